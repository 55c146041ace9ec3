use embedded_graphics::framebuffer::Framebuffer;
use embedded_graphics::pixelcolor::raw::{BigEndian, RawU8, RawU16, RawU24};
use embedded_graphics::pixelcolor::{Gray8, Rgb565, Rgb888, raw::LittleEndian};
use multiplane::Error;

use crate::Surface;
use crate::format::{self, PixelFormat};

/// Borrowed pixels that can be read as well as written, and so blended over.
///
/// That is a [`Surface`] over your own memory, or an embedded-graphics `Framebuffer` of RGB565,
/// big-endian RGB888 or 8-bit grey.
pub trait Frame<'a> {
    /// How its pixels are stored.
    type Format: PixelFormat;

    /// Views the pixels.
    ///
    /// # Errors
    /// As for [`Surface::new`].
    fn into_surface(self) -> Result<Surface<'a, Self::Format>, Error>;
}

impl<'a, F: PixelFormat> Frame<'a> for Surface<'a, F> {
    type Format = F;

    fn into_surface(self) -> Result<Self, Error> {
        Ok(self)
    }
}

macro_rules! framebuffers {
    ($($color:ty, $raw:ty, $order:ty => $format:ty;)*) => {$(
        impl<'a, const WIDTH: usize, const HEIGHT: usize, const N: usize> Frame<'a>
            for &'a mut Framebuffer<$color, $raw, $order, WIDTH, HEIGHT, N>
        {
            type Format = $format;

            fn into_surface(self) -> Result<Surface<'a, $format>, Error> {
                let stride = WIDTH * size_of::<<$format as PixelFormat>::Pixel>();
                Surface::from_bytes(self.data_mut(), WIDTH as u32, HEIGHT as u32, stride)
            }
        }
    )*};
}

framebuffers! {
    Rgb565, RawU16, LittleEndian => format::Rgb565Le;
    Rgb565, RawU16, BigEndian => format::Rgb565Be;
    Rgb888, RawU24, BigEndian => format::Rgb888;
    Gray8, RawU8, LittleEndian => format::Gray8;
    Gray8, RawU8, BigEndian => format::Gray8;
}
