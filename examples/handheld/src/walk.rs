//! The camera's path in every case: a player who walks, runs, stops, turns back and bobs.

use multiplane::{Error, Motion, Parallax, StreamWriter, View};

use crate::Checksum;

/// Where each third of a walk starts.
const PLACES: [[i32; 2]; 3] = [[0, 0], [-37_000, 30], [1_000_000, -20]];

/// The frames of each leg, and the speed that it works up to, in units a frame. They repeat.
const LEGS: [(u32, i32); 7] = [
    (30, 3),
    (80, 9),
    (10, 0),
    (90, -8),
    (40, -3),
    (30, 0),
    (120, 6),
];

/// Positions and speeds are in sixteenths of a unit.
const FINE: i32 = 16;
const ACCELERATION: i32 = 6;

/// How the camera follows the path.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Gait {
    /// By whole pixels.
    Snapped,
    /// Between pixels.
    Smooth,
    /// With a jump on each frame, so that nothing can be kept.
    Jumping,
}

impl Gait {
    /// How many of a walk's frames are worth drawing. Each jump is like any other, and slow.
    pub const fn share_of(self, frames: u32) -> u32 {
        match self {
            Self::Jumping => frames / 18 * PLACES.len() as u32,
            Self::Snapped | Self::Smooth => frames,
        }
    }
}

/// One frame of a walk.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    frame: u32,
    camera: [i32; 2],
    is_smooth: bool,
}

impl Step {
    /// Whether the camera has just been put down at a new place.
    pub const fn is_first(self) -> bool {
        self.frame == 0
    }

    /// The view of a `screen`, at 60 frames a second.
    #[inline(never)]
    pub fn view(self, screen: View) -> Result<View, Error> {
        let [x, y] = self.camera.map(|fine| f64::from(fine) / f64::from(FINE));
        let motion = if self.is_smooth {
            Motion::Smooth
        } else {
            Motion::Snapped
        };
        screen
            .with_motion(motion)
            .with_camera(x, y)?
            .with_time(f64::from(self.frame) * (1.0 / 60.0))
    }
}

/// A walk of this many frames, and a first one at each place.
pub fn steps(gait: Gait, frames: u32) -> impl Iterator<Item = Step> {
    PLACES.into_iter().flat_map(move |[x, y]| {
        let speeds = LEGS.iter().cycle();
        let speeds = speeds.flat_map(|&(frames, speed)| (0..frames).map(move |_| speed * FINE));
        let frames = (0..=frames / PLACES.len() as u32).zip(speeds);
        frames.scan((x * FINE, 0), move |(x, speed), (frame, wanted)| {
            *speed += (wanted - *speed).clamp(-ACCELERATION, ACCELERATION);
            *x += *speed + i32::from(gait == Gait::Jumping) * 5_003 * FINE;
            let (bob, hills) = (zigzag(frame, 32, 10), zigzag(frame, 512, 48));
            Some(Step {
                frame,
                camera: [*x, y * FINE + bob + hills],
                is_smooth: gait == Gait::Smooth,
            })
        })
    })
}

/// Swings `reach` units to each side of zero, once in a `period` of frames.
fn zigzag(frame: u32, period: u32, reach: i32) -> i32 {
    let phase = ((frame + period / 4) % period * 4) as i32;
    (period as i32 - (phase - 2 * period as i32).abs()) * reach * FINE / period as i32
}

/// A checksum of the text of the command stream of every fortieth frame.
pub fn stream_checksum(
    backdrop: &Parallax<'_>,
    screen: View,
    steps: impl Iterator<Item = Step>,
) -> Result<Checksum, Error> {
    let mut writer =
        StreamWriter::new(Checksum::default()).with_format(multiplane::StreamFormat::One);
    for step in steps.step_by(40) {
        backdrop.draw(&mut writer, &step.view(screen)?)?;
    }
    Ok(writer.finish().expect("a checksum takes any text"))
}
