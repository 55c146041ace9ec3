//! The ways to draw a frame. Each is a piece of its own, so nothing here may name one.

pub(crate) mod panel;
pub(crate) mod pixels;
mod probe;
pub(crate) mod webgl;

use multiplane::{Error, Shot};

use crate::frame::Selection;

pub(crate) trait Renderer {
    /// Draws the `parts` of a frame, and gives the address of the result.
    fn draw(&mut self, shot: &Shot<'_>, parts: &[Selection]) -> Result<*const u8, Error>;

    /// The bytes that it keeps between frames.
    fn buffer_bytes(&self) -> usize;
}

fn resized<T: Copy + Default>(pixels: &mut Vec<T>, area: usize) -> Result<&mut [T], Error> {
    if pixels
        .try_reserve(area.saturating_sub(pixels.len()))
        .is_err()
    {
        return Err(Error::invalid("the frame", "fit in memory"));
    }
    pixels.resize(area, T::default());
    Ok(pixels)
}
