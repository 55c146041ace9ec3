use core::convert::Infallible;
use core::marker::PhantomData;

use embedded_graphics::image::GetPixel;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use multiplane::limits::MAX_VIEW_SIDE;
use multiplane::{Error, Rect};

use super::one_bit;
use crate::target::{rectangle, visible_rows};

/// A framebuffer of `BinaryColor`, `Gray2` or `Gray4` in borrowed bytes, with a row stride.
///
/// The leftmost pixel of a byte is in its top bits, and white is all ones. Blending over dithered
/// bits would lose the tone beneath, so it is drawn in [strips](crate::EgRenderer::draw_strips) of
/// [`Gray8`](crate::format::Gray8). The pattern is fixed to the screen, so it does not flash as
/// layers move.
///
/// ```
/// use embedded_graphics::pixelcolor::BinaryColor;
/// use multiplane::{Parallax, View};
/// use multiplane_embedded_graphics::{EgRenderer, Layout, PackedFrame, Strip, format};
///
/// const LAYOUT: Layout = EgRenderer::layout(400, 240);
/// let (mut storage, mut pixels) = ([0; LAYOUT.min_bytes()], [0; 400 * 16]);
/// let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
/// let mut strip = Strip::<format::Gray8>::new(&mut pixels);
/// let (backdrop, view) = (Parallax::with_storage(&mut []), View::new(400, 240)?);
///
/// let mut bytes = [0; 52 * 240];
/// let mut frame = PackedFrame::<BinaryColor>::new(&mut bytes, 400, 240, 52)?;
/// renderer.draw_strips(&mut strip, &mut frame, |canvas| backdrop.draw(canvas, &view))?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct PackedFrame<'a, C> {
    bytes: &'a mut [u8],
    stride: usize,
    area: Rect,
    /// What each byte is XORed with: all ones if the frame is inverted.
    flip: u8,
    color: PhantomData<C>,
}

/// A colour of at most eight bits.
pub trait PackedColor:
    PixelColor<Raw: RawData<Storage = u8> + From<Self>> + From<Self::Raw>
{
}

impl<C: PixelColor<Raw: RawData<Storage = u8> + From<C>> + From<C::Raw>> PackedColor for C {}

impl<'a, C: PackedColor> PackedFrame<'a, C> {
    const BITS: usize = C::Raw::BITS_PER_PIXEL;

    /// Views `bytes` as `height` rows of `width` pixels that start `stride` bytes apart. The bits
    /// between rows are never changed.
    ///
    /// # Errors
    /// If there are too few bytes, rows would overlap, or a side is longer than [`MAX_VIEW_SIDE`].
    pub fn new(bytes: &'a mut [u8], width: u32, height: u32, stride: usize) -> Result<Self, Error> {
        let longest = width.max(height).into();
        Error::check("a frame's side", longest, 0.0..=MAX_VIEW_SIDE.into())?;
        // A surface of one byte a pixel holds its rows to the same rules.
        let row = (width * Self::BITS as u32).div_ceil(8);
        crate::Surface::<crate::format::Gray8>::from_bytes(bytes, row, height, stride)?;
        Ok(Self {
            bytes,
            stride,
            area: Rect::new(0, 0, width as i32, height as i32),
            flip: 0,
            color: PhantomData,
        })
    }

    /// Makes white all zeros, for a panel on which a set bit is ink. Colours keep their meaning:
    /// `BinaryColor::On` is still white.
    #[must_use]
    pub const fn inverted(mut self) -> Self {
        self.flip = u8::MAX;
        self
    }

    /// The bytes that the frame was made from.
    pub const fn bytes(&self) -> &[u8] {
        self.bytes
    }

    /// The byte that holds a pixel of the frame, and how far up the pixel lies in it.
    #[inline]
    fn place(&self, x: i32, y: i32) -> (usize, usize) {
        let bit = x as usize * Self::BITS;
        (y as usize * self.stride + bit / 8, 8 - Self::BITS - bit % 8)
    }

    #[inline]
    fn set(&mut self, x: i32, y: i32, color: C) {
        let (at, shift) = self.place(x, y);
        let mask = u8::MAX >> (8 - Self::BITS) << shift;
        let bits = C::Raw::from(color).into_inner() << shift ^ self.flip;
        self.bytes[at] = self.bytes[at] & !mask | bits & mask;
    }
}

impl<'a> PackedFrame<'a, BinaryColor> {
    /// The one-bit frame that `display` is, if it is one. The test costs nothing at run time.
    ///
    /// A `DrawTarget` takes one colour at a time, which costs a Cortex-M0 68 instructions a
    /// pixel where [`store`](Self::store) takes 3, and Rust has no safe way to specialise.
    #[allow(unsafe_code)]
    #[inline(always)]
    pub(crate) fn behind<D>(display: &'a mut D) -> Option<Self> {
        (typeid::of::<D>() == typeid::of::<Self>()).then(|| {
            // SAFETY: `D` is `Self` but for its lifetime, which outlives the borrow `'a`. The
            // reference is used only to borrow the bytes again, so nothing shorter-lived is stored.
            let frame = unsafe { &mut *core::ptr::from_mut(display).cast::<Self>() };
            Self {
                bytes: frame.bytes,
                ..*frame
            }
        })
    }

    /// Dithers the part of row `y` that lies in the frame.
    pub(crate) fn store(&mut self, y: i32, greys: &[u8]) {
        if self.area.contains(0, y) {
            let greys = &greys[..greys.len().min(self.area.width() as usize)];
            one_bit::pack(greys, y, self.flip, self.row_mut(y));
        }
    }

    /// The bytes of row `y`, which the frame must hold.
    pub(super) fn row_mut(&mut self, y: i32) -> &mut [u8] {
        &mut self.bytes[y as usize * self.stride..][..self.area.width().div_ceil(8) as usize]
    }

    pub(super) const fn flip(&self) -> u8 {
        self.flip
    }
}

impl<C> OriginDimensions for PackedFrame<'_, C> {
    fn size(&self) -> Size {
        rectangle(self.area).size
    }
}

impl<C: PackedColor> GetPixel for PackedFrame<'_, C> {
    type Color = C;

    fn pixel(&self, Point { x, y }: Point) -> Option<C> {
        let (at, shift) = self.area.contains(x, y).then(|| self.place(x, y))?;
        Some(C::Raw::from_u32(((self.bytes[at] ^ self.flip) >> shift).into()).into())
    }
}

impl<C: PackedColor> DrawTarget for PackedFrame<'_, C> {
    type Color = C;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<C>>>(&mut self, pixels: I) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, color) in pixels {
            if self.area.contains(x, y) {
                self.set(x, y, color);
            }
        }
        Ok(())
    }

    fn fill_contiguous<I: IntoIterator<Item = C>>(
        &mut self,
        area: &Rectangle,
        colors: I,
    ) -> Result<(), Infallible> {
        let mut colors = colors.into_iter();
        for run in visible_rows(area, self.area) {
            let colors = colors.by_ref().skip(run.skipped);
            for (x, color) in (run.part.left..run.part.right).zip(colors) {
                self.set(x, run.y, color);
            }
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, color: C) -> Result<(), Infallible> {
        for run in visible_rows(area, self.area) {
            (run.part.left..run.part.right).for_each(|x| self.set(x, run.y, color));
        }
        Ok(())
    }
}
