//! Frames of several pixels to a byte.

mod frame;
mod one_bit;
mod over;

pub use frame::{PackedColor, PackedFrame};
