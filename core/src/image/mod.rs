//! Art in its own colours: how it is packed, and how its copies lie on a sheet.

mod filter;
mod line;
#[cfg(feature = "alloc")]
mod pack;
mod packed;
mod texture;
mod tiling;

pub use filter::Filter;
pub use line::{IndexRun, IndexRuns, Texels};
#[cfg(feature = "alloc")]
pub use pack::Pixels;
pub use packed::Image;
pub use texture::Texture;
pub use tiling::{Arrangement, Copies, Span, Tiling};

/// Red, green, blue and alpha.
pub(crate) type Rgba = [u8; 4];

pub(crate) const CLEAR: Rgba = [0; 4];

/// `a * b / 255`, rounded.
#[inline(always)]
pub(crate) const fn times(a: u8, b: u8) -> u8 {
    let product = a as u16 * b as u16 + 128;
    ((product + (product >> 8)) >> 8) as u8
}

#[inline(always)]
const fn u16_at(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}
