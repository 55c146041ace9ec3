//! Running and jumping.

use crate::level;

/// Half of the player's width, in world units.
pub const RADIUS: f64 = 13.0;

const SPEED: f64 = 420.0;
const JUMP_SPEED: f64 = 700.0;
const GRAVITY: f64 = 1900.0;

/// The one who hops.
#[derive(Debug)]
pub struct Player {
    /// The point between the feet.
    pub position: [f64; 2],
    /// World units a second.
    pub velocity: [f64; 2],
    /// 1 for right, and -1 for left.
    pub facing: f64,
}

impl Player {
    /// A player standing at `x`.
    pub fn at(x: f64) -> Self {
        Self {
            position: [x, floor_under(x)],
            velocity: [0.0; 2],
            facing: 1.0,
        }
    }

    /// Moves on by `seconds`. `run` lies from -1, for left, to 1.
    pub fn step(&mut self, run: f64, jump: bool, seconds: f64) {
        let ([x, y], [speed, fall]) = (&mut self.position, &mut self.velocity);
        if run != 0.0 {
            self.facing = run.signum();
        }
        *speed += (run * SPEED - *speed) * (1.0 - (-12.0 * seconds).exp());
        if *y <= floor_under(*x + *speed * seconds) {
            *x += *speed * seconds;
        }

        let floor = floor_under(*x);
        if *y >= floor {
            *fall = if jump { -JUMP_SPEED } else { 0.0 };
        } else {
            *fall += GRAVITY * seconds;
        }
        *y = floor.min(*y + *fall * seconds);
    }
}

/// The higher of the columns under the player's two sides.
fn floor_under(x: f64) -> f64 {
    let [left, right] = [x - RADIUS, x + RADIUS].map(|side| level::ground(level::column_at(side)));
    left.min(right)
}
