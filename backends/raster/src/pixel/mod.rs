//! The last stage: how colours are laid out in memory.

mod bytes;
mod dither;
mod format;
mod narrow;
mod rgb565;
mod surface;

pub use bytes::{Bgra8888, Gray8, Rgb888, Rgba8888};
pub use dither::Dither;
pub use format::PixelFormat;
pub use narrow::{Argb4444, Rgb332, Rgb444};
pub use rgb565::{Rgb565, Rgb565Be, Rgb565Le, Rgb565Swapped};
pub use surface::Surface;
