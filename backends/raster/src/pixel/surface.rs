use core::fmt;
use core::marker::PhantomData;

use multiplane::limits::MAX_VIEW_SIDE;
use multiplane::{Error, Rect};

use crate::PixelFormat;

/// Borrowed pixels to draw over: the whole view, or some of its rows.
///
/// Its top left pixel is the view's, unless it is moved down. What lies outside it is clipped.
pub struct Surface<'a, F: PixelFormat> {
    bytes: &'a mut [u8],
    stride: usize,
    /// The offset of pixel `(0, 0)` of the view, which wraps if the surface does not hold it.
    origin: usize,
    area: Rect,
    is_strip: bool,
    format: PhantomData<fn() -> F>,
}

impl<'a, F: PixelFormat> Surface<'a, F> {
    const PIXEL: usize = size_of::<F::Pixel>();

    /// Views `pixels` as `height` rows of `width`, with no gaps.
    ///
    /// # Errors
    /// If there are too few pixels, or a side is longer than [`MAX_VIEW_SIDE`].
    pub fn new(pixels: &'a mut [F::Pixel], width: u32, height: u32) -> Result<Self, Error> {
        let stride = (width as usize).saturating_mul(Self::PIXEL);
        Self::from_bytes(bytemuck::cast_slice_mut(pixels), width, height, stride)
    }

    /// Views `bytes` as `height` rows of `width` pixels that start `stride` bytes apart. The bytes
    /// between rows are never touched.
    ///
    /// # Errors
    /// As for [`new`](Self::new), or if rows would overlap or be misaligned for the format.
    pub fn from_bytes(
        bytes: &'a mut [u8],
        width: u32,
        height: u32,
        stride: usize,
    ) -> Result<Self, Error> {
        if width.max(height) > MAX_VIEW_SIDE {
            Error::check(
                "a surface's side",
                width.max(height).into(),
                0.0..=MAX_VIEW_SIDE.into(),
            )?;
        }
        let row = width as usize * Self::PIXEL;
        if stride < row {
            return Err(Error::invalid(
                "the stride",
                "be at least a row's length in bytes",
            ));
        }
        let area = Rect::new(0, 0, width as i32, height as i32);
        if !area.is_empty() {
            let needed = stride
                .saturating_mul(height as usize - 1)
                .saturating_add(row);
            if bytes.len() < needed {
                return Err(Error::storage(needed, bytes.len()));
            }
            if !(bytes.as_ptr().addr() | stride).is_multiple_of(align_of::<F::Pixel>()) {
                return Err(Error::invalid(
                    "each row",
                    "be aligned for the format's pixels",
                ));
            }
        }
        Ok(Self {
            bytes,
            stride,
            origin: 0,
            area,
            is_strip: false,
            format: PhantomData,
        })
    }

    /// Views `pixels` as an `area` anywhere in the upright picture, with the pixel `first` stored
    /// first. A `stride` of less than its width suits a caller that draws only part of each row.
    pub(crate) fn at(
        pixels: &'a mut [F::Pixel],
        area: Rect,
        stride: usize,
        first: [i32; 2],
    ) -> Self {
        let mut surface = Self {
            bytes: bytemuck::cast_slice_mut(pixels),
            stride: stride * Self::PIXEL,
            origin: 0,
            area,
            is_strip: false,
            format: PhantomData,
        };
        surface.origin = surface.offset(first[0], first[1]).wrapping_neg();
        surface
    }

    /// The pixels of a surface made by [`at`](Self::at), its stride, and the index of `(0, 0)`.
    pub(crate) fn pixels(&self) -> (&[F::Pixel], usize, usize) {
        let origin = (self.origin as isize / Self::PIXEL as isize) as usize;
        (
            bytemuck::cast_slice(self.bytes),
            self.stride / Self::PIXEL,
            origin,
        )
    }

    /// Makes this the band of the view that starts at row `top`. The compositor keeps only these
    /// rows, so give each band, and each thread, a compositor of its own.
    #[must_use]
    pub fn into_band(self, top: u32) -> Self {
        let top = top.min(MAX_VIEW_SIDE) as i32;
        let area = Rect {
            top,
            bottom: top + self.area.height() as i32,
            ..self.area
        };
        Self {
            origin: (top as usize).wrapping_mul(self.stride).wrapping_neg(),
            area,
            is_strip: false,
            ..self
        }
    }

    /// Makes this the strip of the view that starts at row `top`. One compositor draws each strip in
    /// turn, and keeps whole layers if it has the room.
    #[must_use]
    pub fn into_strip(self, top: u32) -> Self {
        Self {
            is_strip: true,
            ..self.into_band(top)
        }
    }

    /// The pixels of the view that the surface holds.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// Row `y` of the view, if the surface holds it.
    pub fn row_mut(&mut self, y: i32) -> Option<&mut [F::Pixel]> {
        self.area.contains(0, y).then(|| self.span(self.area, y))
    }

    /// The bytes that the surface was made from.
    pub const fn bytes_mut(&mut self) -> &mut [u8] {
        self.bytes
    }

    #[cfg(feature = "simd")]
    pub(crate) const fn stride(&self) -> usize {
        self.stride
    }

    pub(crate) const fn is_strip(&self) -> bool {
        self.is_strip
    }

    /// The pixels of row `y` that lie in the columns of `part`, which the surface must hold.
    #[inline]
    pub(crate) fn span(&mut self, part: Rect, y: i32) -> &mut [F::Pixel] {
        let [start, end] = [part.left, part.right].map(|x| self.offset(x, y));
        bytemuck::cast_slice_mut(&mut self.bytes[start..end])
    }

    #[inline(always)]
    const fn offset(&self, x: i32, y: i32) -> usize {
        let row = (y as usize)
            .wrapping_mul(self.stride)
            .wrapping_add(self.origin);
        row.wrapping_add((x as usize).wrapping_mul(Self::PIXEL))
    }

    /// The bytes from a pixel on, and the distance between rows.
    #[inline]
    pub(crate) fn bytes_from(&mut self, x: i32, y: i32) -> (&mut [u8], usize) {
        let start = self.offset(x, y);
        (&mut self.bytes[start..], self.stride)
    }

    /// The pixels of each row of `part`, which is not empty.
    #[inline]
    pub(crate) fn spans(&mut self, part: Rect) -> impl Iterator<Item = &mut [F::Pixel]> {
        let first = self.offset(0, part.top);
        let [start, end] = [part.left, part.right].map(|x| x as usize * Self::PIXEL);
        let mut rows = self.bytes[first..].chunks_mut(self.stride);
        // Counting the chunks would take a division.
        (part.top..part.bottom)
            .map_while(move |_| Some(bytemuck::cast_slice_mut(&mut rows.next()?[start..end])))
    }
}

impl<F: PixelFormat> fmt::Debug for Surface<'_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Surface")
            .field("area", &self.area)
            .finish_non_exhaustive()
    }
}
