//! Frames of several pixels to a byte.

mod frame;
mod one_bit;

pub use frame::{PackedColor, PackedFrame};
