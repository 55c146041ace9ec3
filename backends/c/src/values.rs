//! The small values that several calls share. None of them will ever grow.

use core::mem::MaybeUninit;

use multiplane::{Color, Motion, Slot};

use crate::boundary::enum_value;
use crate::error::Failure;

/// A point, or a pair of numbers for the two axes. `y` grows downward.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_point {
    /// Rightward.
    pub x: f64,
    /// Downward.
    pub y: f64,
}

/// An upright rectangle.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_area {
    /// The least x.
    pub left: f64,
    /// The least y.
    pub top: f64,
    /// The greatest x.
    pub right: f64,
    /// The greatest y.
    pub bottom: f64,
}

/// An sRGB colour with straight alpha.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct multiplane_color {
    /// Red.
    pub r: u8,
    /// Green.
    pub g: u8,
    /// Blue.
    pub b: u8,
    /// Alpha, where 255 is opaque.
    pub a: u8,
}

/// One of the four points in a frame at which the game draws layers.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_slot {
    /// The sky and the farthest layers.
    Back = 0,
    /// Before the terrain.
    Mid = 1,
    /// After the terrain and before the sprites.
    Near = 2,
    /// After the sprites and before the HUD.
    Fg = 3,
}

/// How layers move between whole pixels.
#[repr(u32)]
#[derive(Clone, Copy)]
pub enum multiplane_motion {
    /// By whole pixels: the crispest and the fastest.
    Snapped = 0,
    /// By fractions of a pixel, so that slow layers glide.
    Smooth = 1,
}

impl multiplane_slot {
    pub(crate) unsafe fn read(slot: MaybeUninit<Self>) -> Result<Slot, Failure> {
        // SAFETY: passed on to the caller.
        unsafe { enum_value("slot", slot, &Slot::ALL) }
    }
}

impl multiplane_motion {
    pub(crate) unsafe fn read(motion: MaybeUninit<Self>) -> Result<Motion, Failure> {
        // SAFETY: passed on to the caller.
        unsafe { enum_value("motion", motion, &[Motion::Snapped, Motion::Smooth]) }
    }
}

impl From<multiplane_point> for [f64; 2] {
    fn from(multiplane_point { x, y }: multiplane_point) -> Self {
        [x, y]
    }
}

impl From<[f64; 2]> for multiplane_point {
    fn from([x, y]: [f64; 2]) -> Self {
        Self { x, y }
    }
}

impl From<multiplane_color> for Color {
    fn from(multiplane_color { r, g, b, a }: multiplane_color) -> Self {
        Self::rgba(r, g, b, a)
    }
}

impl From<Color> for multiplane_color {
    fn from(color: Color) -> Self {
        let [r, g, b, a] = color.to_array();
        Self { r, g, b, a }
    }
}
