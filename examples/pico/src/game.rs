//! The game, which knows nothing of the board. The host draws it too, to check the firmware.

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use multiplane::{Error, Parallax, Slot, View};
use multiplane_embedded_graphics::format::PixelFormat;
use multiplane_embedded_graphics::{DisplayColor, EgCanvas};

// From build.rs: `BIOME` with its masks, `TIER` and `ZOOM`.
include!(env!("SCENE"));

/// The width and height of the panel.
pub const SIDE: u32 = 240;

/// The frames in a second.
pub const RATE: u32 = 60;

/// Places and speeds are in sixteenths of a pixel.
const FINE: i32 = 16;
const ACCELERATION: i32 = 4;

/// How far the camera can rise or sink, in pixels.
const CLIMB: i32 = 60;

/// A balloon, as the half width of each row and its colour.
const BALLOON: [(u32, Rgb565); 16] = {
    const RED: Rgb565 = Rgb565::new(27, 16, 8);
    const CREAM: Rgb565 = Rgb565::new(31, 59, 25);
    const WICKER: Rgb565 = Rgb565::new(9, 11, 5);
    let halves = [2, 4, 5, 6, 6, 6, 6, 6, 5, 4, 3, 2, 1, 0, 2, 2];
    let (mut rows, mut row) = ([(0, RED); 16], 0);
    while row < rows.len() {
        let color = match row {
            5..8 => CREAM,
            12.. => WICKER,
            _ => RED,
        };
        rows[row] = (halves[row], color);
        row += 1;
    }
    rows
};

/// The buttons that are down.
#[derive(Clone, Copy, Debug, Default)]
pub struct Buttons {
    pub left: bool,
    pub right: bool,
    pub up: bool,
    pub down: bool,
    pub run: bool,
    pub pause: bool,
}

/// A balloon that drifts the way that it was last steered.
pub struct Game {
    backdrop: Parallax<'static>,
    screen: View,
    place: [i32; 2],
    speed: [i32; 2],
    /// 1 to the right, or -1 to the left.
    heading: i32,
    frames: u32,
    is_paused: bool,
    pause_was_down: bool,
}

impl Game {
    pub fn new() -> Result<Self, Error> {
        let mut backdrop = Parallax::with_storage(&mut []);
        backdrop.set_perf_tier(TIER);
        backdrop.register(&BIOME)?;
        backdrop.set_biome(BIOME.id())?;
        Ok(Self {
            backdrop,
            screen: View::new(SIDE, SIDE)?.with_zoom(ZOOM)?,
            place: [0; 2],
            speed: [0; 2],
            heading: 1,
            frames: 0,
            is_paused: false,
            pause_was_down: false,
        })
    }

    /// Plays one frame, and gives its view.
    pub fn step(&mut self, buttons: Buttons) -> Result<View, Error> {
        self.is_paused ^= buttons.pause && !self.pause_was_down;
        self.pause_was_down = buttons.pause;
        if !self.is_paused {
            self.fly(buttons);
        }
        let [x, y] = self
            .place
            .map(|fine| f64::from(fine) * (1.0 / FINE as f64 / ZOOM));
        let seconds = f64::from(self.frames) * (1.0 / RATE as f64);
        self.screen.with_camera(x, y)?.with_time(seconds)
    }

    fn fly(&mut self, buttons: Buttons) {
        let steer = i32::from(buttons.right) - i32::from(buttons.left);
        let climb = i32::from(buttons.down) - i32::from(buttons.up);
        if steer != 0 {
            self.heading = steer;
        }
        let pace = FINE * if buttons.run { 2 } else { 1 };
        let wanted = [(self.heading + 2 * steer) * pace, climb * pace];
        for ((place, speed), wanted) in self.place.iter_mut().zip(&mut self.speed).zip(wanted) {
            *speed += (wanted - *speed).clamp(-ACCELERATION, ACCELERATION);
            *place = place.wrapping_add(*speed);
        }
        self.place[1] = self.place[1].clamp(-CLIMB * FINE, CLIMB * FINE);
        self.frames = self.frames.wrapping_add(1);
    }

    /// Draws the balloon behind the backdrop's `fg` slot, and before the others.
    pub fn draw<F: PixelFormat>(
        &self,
        canvas: &mut EgCanvas<'_, '_, F>,
        view: &View,
    ) -> Result<(), Error>
    where
        Rgb565: DisplayColor<F>,
    {
        self.backdrop
            .draw_slots(canvas, &[Slot::Back, Slot::Mid, Slot::Near], view)?;
        let top = Point::new(SIDE as i32 / 2 + self.speed[0] / 4, 90 + self.speed[1] / 4);
        let strip = canvas.area().rows();
        for (y, (half, color)) in (top.y..).zip(BALLOON).filter(|(y, _)| strip.contains(y)) {
            let row = Rectangle::new(Point::new(top.x - half as i32, y), Size::new(2 * half, 1));
            let Ok(()) = canvas.target().fill_solid(&row, color);
        }
        self.backdrop.draw_slot(canvas, Slot::Fg, view)
    }
}
