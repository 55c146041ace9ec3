//! The game's state, and the two places where it meets the backdrop: `update` and `draw`.

use std::collections::HashSet;

use multiplane::{Canvas2d, Error, Motion, PaletteChoice, Parallax, Slot, View};

use crate::player::{Player, RADIUS};
use crate::{level, scenery};

/// What the player asks for on one frame.
#[derive(Clone, Copy, Debug, Default)]
pub struct Input {
    /// From -1, for left, to 1.
    pub run: f64,
    /// Whether to jump.
    pub jump: bool,
    /// From -1, to zoom out, to 1.
    pub zoom: f64,
    /// Whether to turn day into night, or night into day.
    pub switch_light: bool,
}

/// Everything but the window.
#[derive(Debug)]
pub struct Game {
    /// The backdrop.
    pub backdrop: Parallax<'static>,
    /// The player.
    pub player: Player,
    /// The columns whose sparks have been collected.
    pub collected: HashSet<i32>,
    camera: [f64; 2],
    zoom: f64,
    time: f64,
    is_night: bool,
    darkness: f64,
}

impl Game {
    /// A new game.
    pub fn new() -> Result<Self, Error> {
        let mut game = Self {
            backdrop: Parallax::new(),
            player: Player::at(4.0 * level::COLUMN),
            collected: HashSet::new(),
            camera: [4.0 * level::COLUMN, 0.0],
            zoom: 1.0,
            time: 0.0,
            is_night: false,
            darkness: 0.0,
        };
        game.update(Input::default(), 0.0)?;
        Ok(game)
    }

    /// Moves on by `seconds`.
    pub fn update(&mut self, input: Input, seconds: f64) -> Result<(), Error> {
        self.time += seconds;
        self.player.step(input.run, input.jump, seconds);
        let [x, y] = self.player.position;
        let column = level::column_at(x);
        let is_near = |[across, down]: [f64; 2]| (across - x).hypot(down - (y - RADIUS)) < 32.0;
        if level::spark(column).is_some_and(is_near) {
            self.collected.insert(column);
        }

        // The camera keeps the ground at one height on the screen, whatever the zoom.
        self.zoom = (self.zoom * (input.zoom * seconds).exp()).clamp(0.6, 2.0);
        let goal = [
            x + 80.0 * self.player.facing,
            0.8 * level::LOWEST_GROUND + 0.2 * y,
        ];
        let ease = 1.0 - (-4.0 * seconds).exp();
        self.camera[0] += (goal[0] - self.camera[0]) * ease;
        self.camera[1] = goal[1] - level::LOWEST_GROUND / self.zoom;

        self.is_night ^= input.switch_light;
        let dusk = if self.is_night { seconds } else { -seconds };
        self.darkness = (self.darkness + dusk).clamp(0.0, 1.0);

        // None of these does any work when nothing has changed, so the game tracks no changes.
        match level::biomes_at(self.camera[0]) {
            (here, _, 0.0) => self.backdrop.set_biome(here)?,
            (here, next, amount) => self.backdrop.crossfade(here, next, amount)?,
        }
        self.backdrop
            .blend_palettes(PaletteChoice::Default, "night", self.darkness)
    }

    /// What a window of this size shows.
    pub fn view(&self, width: u32, height: u32) -> Result<View, Error> {
        View::new(width, height)?
            .with_motion(Motion::Smooth)
            .with_camera(self.camera[0], self.camera[1])?
            .with_zoom(self.zoom)?
            .with_time(self.time)
    }

    /// Draws a frame.
    pub fn draw(&self, canvas: &mut dyn Canvas2d, view: &View) -> Result<(), Error> {
        self.backdrop.draw_slot(canvas, Slot::Back, view)?;
        self.backdrop.draw_slot(canvas, Slot::Mid, view)?;
        scenery::terrain(view);
        self.backdrop.draw_slot(canvas, Slot::Near, view)?;
        scenery::sprites(self, view);
        self.backdrop.draw_slot(canvas, Slot::Fg, view)?;
        scenery::hud(self, view);
        Ok(())
    }
}
