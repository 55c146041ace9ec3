//! Composed rows, and the forms in which displays take them.

use core::fmt;
use core::ops::Range;

use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;

use crate::format::{Dither, Gray8, PixelFormat, Rgb444};
use crate::{ColorTable, DisplayColor, PackedFrame};

/// Whole rows of the picture, ready to go to a display. Made by
/// [`Strips::compose`](crate::Strips::compose).
pub struct Rows<'a, F: PixelFormat> {
    pixels: &'a [F::Pixel],
    area: Rectangle,
}

impl<'a, F: PixelFormat> Rows<'a, F> {
    pub(crate) const fn new(pixels: &'a [F::Pixel], area: Rectangle) -> Self {
        Self { pixels, area }
    }

    /// Where the rows lie on the screen. It is never empty.
    pub const fn area(&self) -> Rectangle {
        self.area
    }

    /// The pixels, from the top left, with no gaps.
    pub const fn pixels(&self) -> &'a [F::Pixel] {
        self.pixels
    }

    /// The same as bytes. Those of [`Rgb565Swapped`](crate::format::Rgb565Swapped) are what an SPI
    /// panel takes.
    pub fn bytes(&self) -> &'a [u8] {
        bytemuck::cast_slice(self.pixels)
    }

    /// The colours that show the pixels.
    pub fn colors<C: DisplayColor<F>>(&self) -> impl Iterator<Item = C> + use<'a, F, C> {
        self.map(C::from_pixel)
    }

    /// The pixels in a shallower format `G`, such as [`Rgb332`](crate::format::Rgb332).
    ///
    /// This dithers once, so it is truer than blending each layer in `G`.
    pub fn dithered<G: PixelFormat>(&self) -> impl Iterator<Item = G::Pixel> + use<'a, F, G> {
        self.map(|pixel, dither| G::pack(F::unpack(pixel), dither))
    }

    /// The pixels dithered to RGB444, in three bytes for each two: what an ST7789 or ST7735 takes
    /// in its 12-bit mode. An odd pixel at the end takes two bytes.
    pub fn rgb444_bytes(&self) -> impl Iterator<Item = u8> + use<'a, F> {
        let mut pixels = self.dithered::<Rgb444>();
        let pairs = core::iter::from_fn(move || {
            let pair = u32::from(pixels.next()?) << 12 | u32::from(pixels.next().unwrap_or(0));
            let [_, bytes @ ..] = pair.to_be_bytes();
            Some(bytes)
        });
        pairs.flatten().take((3 * self.pixels.len()).div_ceil(2))
    }

    /// The pixels dithered to the colours of `table`, as their indices.
    pub fn indices<'t, 'c>(
        &self,
        table: &'t mut ColorTable<'c>,
    ) -> impl Iterator<Item = u8> + use<'a, 't, 'c, F> {
        self.map(|pixel, dither| {
            let [r, g, b, _] = F::unpack(pixel);
            table.index(Rgb888::new(r, g, b), dither)
        })
    }

    /// Draws the rows on `display`, in one `fill_contiguous`. Grey goes into a one-bit
    /// [`PackedFrame`] eight pixels at a time.
    ///
    /// # Errors
    /// The display's own.
    pub fn send_to<D>(&self, display: &mut D) -> Result<(), D::Error>
    where
        D: DrawTarget<Color: DisplayColor<F>>,
    {
        if typeid::of::<F>() == typeid::of::<Gray8>()
            && let Some(mut frame) = PackedFrame::behind(display)
        {
            self.lines().for_each(|(y, greys)| frame.store(y, greys));
            return Ok(());
        }
        let area = self.area.translate(display.bounding_box().top_left);
        display.fill_contiguous(&area, self.colors())
    }

    /// A subset of the rows, given by their numbers on the screen.
    pub(crate) fn part(&self, rows: Range<i32>) -> Self {
        let width = self.area.size.width;
        let [start, end] = [rows.start, rows.end].map(|y| (y - self.area.top_left.y) as usize);
        let area = Rectangle::new(
            Point::new(0, rows.start),
            Size::new(width, rows.len() as u32),
        );
        Self::new(
            &self.pixels[start * width as usize..end * width as usize],
            area,
        )
    }

    /// The number of each row on the screen, and its bytes.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (i32, &'a [u8])> + use<'a, F> {
        let length = self.area.size.width as usize * size_of::<F::Pixel>();
        (self.area.top_left.y..).zip(self.bytes().chunks(length))
    }

    /// What `show` makes of each pixel and the dither at its place.
    fn map<T, S>(&self, mut show: S) -> impl Iterator<Item = T> + use<'a, F, T, S>
    where
        S: FnMut(F::Pixel, Dither) -> T,
    {
        // One flat loop, whose counters are optimised away for a colour that takes no dither.
        let (mut x, mut y, width) = (0, self.area.top_left.y, self.area.size.width as i32);
        self.pixels.iter().map(move |&pixel| {
            let shown = show(pixel, Dither::at(x, y));
            x += 1;
            if x == width {
                (x, y) = (0, y + 1);
            }
            shown
        })
    }
}

impl<F: PixelFormat> Clone for Rows<'_, F> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<F: PixelFormat> Copy for Rows<'_, F> {}

impl<F: PixelFormat> fmt::Debug for Rows<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Rows")
            .field("area", &self.area)
            .finish_non_exhaustive()
    }
}
