use core::convert::Infallible;

use embedded_graphics::pixelcolor::Rgb565;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::Checksum;

/// Stands in for a display driver, which QEMU has no panel for. Where a driver would write a pixel
/// to its bus, this adds it to a checksum.
#[derive(Debug)]
pub struct Panel {
    /// Its width and height.
    pub size: Size,
    /// Of every pixel sent so far.
    pub checksum: Checksum,
}

impl OriginDimensions for Panel {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Panel {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<Rgb565>>,
    {
        let colors = pixels.into_iter().map(|Pixel(_, color)| color);
        self.fill_contiguous(&Rectangle::zero(), colors)
    }

    #[inline(never)]
    fn fill_contiguous<I>(&mut self, _: &Rectangle, colors: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Rgb565>,
    {
        let words = colors.into_iter().map(IntoStorage::into_storage);
        self.checksum = words.fold(self.checksum, Checksum::and);
        Ok(())
    }
}
