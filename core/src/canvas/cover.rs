//! Coverage that a layer computes: noise, grain, ridges and ground.

use core::fmt;

#[cfg(feature = "alloc")]
use {crate::Field, alloc::vec::Vec};

use crate::Rect;

/// Merges two coverages as `a + b - a * b`, so that overlaps never pass solid.
///
/// ```
/// assert_eq!(multiplane::unite(128, 128), 192);
/// assert_eq!(multiplane::unite(255, 40), 255);
/// ```
#[inline(always)]
pub const fn unite(a: u8, b: u8) -> u8 {
    let product = a as u16 * b as u16 + 128;
    (a as u16 + b as u16 - ((product + (product >> 8)) >> 8)) as u8
}

/// Something that computes coverage when a canvas asks for it. Closures do.
///
/// A pixel's coverage must not depend on which tile it is asked for in.
pub trait Coverage {
    /// Adds the coverage of every pixel in [`CoverageTile::area`].
    fn write(&self, tile: &mut CoverageTile<'_>);

    /// The coverage of `area` as data, if a [`Field`] can say it. Its lists go in `values`, which is empty.
    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, area: Rect, values: &'v mut Vec<f32>) -> Option<Field<'v>> {
        let _ = (area, values);
        None
    }
}

impl<F: Fn(&mut CoverageTile<'_>)> Coverage for F {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        self(tile);
    }
}

/// A rectangle of computed coverage for the open buffer.
///
/// It is computed straight into the backend's memory, so the core needs no room for it.
#[derive(Clone, Copy)]
pub struct Cover<'a> {
    pub(crate) area: Rect,
    /// `None` is solid.
    pub(crate) source: Option<&'a dyn Coverage>,
}

impl Cover<'_> {
    /// The pixels covered, in buffer coordinates.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// Whether every pixel is fully covered, so that a plain rectangle would do.
    pub const fn is_solid(&self) -> bool {
        self.source.is_none()
    }

    /// The coverage as data, for the built-in noise, stars, streaks and ridges. Any other, and any that
    /// a presence fades, must be [written](Self::write). Reuse `values`, and it soon stops allocating.
    #[cfg(feature = "alloc")]
    pub fn field<'v>(&self, values: &'v mut Vec<f32>) -> Option<Field<'v>> {
        values.clear();
        self.source?.describe(self.area, values)
    }

    /// Merges the coverage into the part of `tile` that it overlaps.
    pub fn write(&self, tile: &mut CoverageTile<'_>) {
        let Some(mut tile) = tile.clip(self.area) else {
            return;
        };
        match self.source {
            Some(source) => source.write(&mut tile),
            None => tile.add_rect(self.area, 255),
        }
    }
}

impl fmt::Debug for Cover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cover")
            .field("area", &self.area)
            .field("solid", &self.is_solid())
            .finish()
    }
}

/// Borrowed bytes of coverage for an area of a buffer. Whatever is added is clipped to the area
/// and merged by [`unite`].
///
/// ```
/// use multiplane::{CoverageTile, Rect};
///
/// let mut bytes = [0; 4];
/// let mut tile = CoverageTile::new(Rect::new(10, 0, 14, 1), &mut bytes, 4).unwrap();
/// tile.add_row(9, 0, &[1, 128, 128]);
/// tile.add(11, 0, 128);
/// assert_eq!(bytes, [128, 192, 0, 0]);
/// ```
#[derive(Debug)]
pub struct CoverageTile<'a> {
    area: Rect,
    bytes: &'a mut [u8],
    stride: usize,
    #[cfg(feature = "simd")]
    allows_vectors: bool,
}

impl<'a> CoverageTile<'a> {
    /// Views `bytes` as `area`, with rows `stride` bytes apart. Returns `None` if the area is empty
    /// or does not fit.
    pub fn new(area: Rect, bytes: &'a mut [u8], stride: usize) -> Option<Self> {
        let (width, height) = (area.width() as usize, area.height() as usize);
        let needed = height
            .checked_sub(1)?
            .checked_mul(stride)?
            .checked_add(width)?;
        let fits = (1..=stride).contains(&width) && needed <= bytes.len();
        fits.then_some(Self {
            area,
            bytes,
            stride,
            #[cfg(feature = "simd")]
            allows_vectors: false,
        })
    }

    /// Says whether the built-in kinds may use the CPU's vector instructions, and about 20 KiB of
    /// stack. The bytes are the same either way. It takes the `simd` feature, and is off by default.
    #[must_use]
    pub const fn with_vectors(self, allowed: bool) -> Self {
        let _ = allowed;
        Self {
            #[cfg(feature = "simd")]
            allows_vectors: allowed,
            ..self
        }
    }

    /// Runs `wide`, compiled for the CPU's vectors, if they are allowed, and otherwise `narrow`.
    /// Only what is inlined into `wide` is widened, so it must be marked `#[inline(always)]`.
    #[doc(hidden)]
    #[inline(always)]
    pub fn widen<T>(
        &mut self,
        wide: impl FnOnce(&mut Self) -> T,
        narrow: impl FnOnce(&mut Self) -> T,
    ) -> T {
        #[cfg(feature = "simd")]
        if self.allows_vectors {
            return fearless_simd::dispatch!(fearless_simd::Level::new(), _ => wide(self));
        }
        let _ = wide;
        narrow(self)
    }

    /// The pixels that the tile holds, in buffer coordinates.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// Adds coverage to one pixel.
    #[inline]
    pub fn add(&mut self, x: i32, y: i32, coverage: u8) {
        if self.area.contains(x, y) {
            let pixel = &mut self.bytes[offset(self.area, self.stride, x, y)];
            *pixel = unite(*pixel, coverage);
        }
    }

    /// Adds a run of pixels that starts at `(x, y)` and goes right.
    #[cfg_attr(feature = "simd", inline(always))]
    #[cfg_attr(not(feature = "simd"), inline)]
    pub fn add_row(&mut self, x: i32, y: i32, coverage: &[u8]) {
        let right = x.saturating_add(coverage.len().try_into().unwrap_or(i32::MAX));
        let Some(run) = Rect::new(x, y, right, y.saturating_add(1)).intersect(self.area) else {
            return;
        };
        let start = offset(self.area, self.stride, run.left, y);
        let pixels = &mut self.bytes[start..start + run.width() as usize];
        for (pixel, &added) in pixels
            .iter_mut()
            .zip(&coverage[run.left.abs_diff(x) as usize..])
        {
            *pixel = unite(*pixel, added);
        }
    }

    /// As [`add_row`](Self::add_row) in one vector step. Lanes past the area must be zero, which
    /// leaves those bytes as they are.
    ///
    /// # Panics
    /// May panic unless `(x, y)` is in the area.
    #[doc(hidden)]
    #[inline(always)]
    pub fn add_lanes<const N: usize>(&mut self, x: i32, y: i32, coverage: [u8; N]) {
        let pixels = &mut self.bytes[offset(self.area, self.stride, x, y)..];
        let merge = |(pixel, added): (&mut u8, u8)| *pixel = unite(*pixel, added);
        match pixels.first_chunk_mut::<N>() {
            Some(pixels) => pixels.iter_mut().zip(coverage).for_each(merge),
            None => pixels.iter_mut().zip(coverage).for_each(merge),
        }
    }

    /// Adds `coverage(x, y)` to every pixel of a rectangle. It is called only for those in the tile.
    #[inline]
    pub fn add_with(&mut self, rect: Rect, coverage: impl Fn(i32, i32) -> u8) {
        let Some(rect) = rect.intersect(self.area) else {
            return;
        };
        for y in rect.top..rect.bottom {
            let start = offset(self.area, self.stride, rect.left, y);
            let row = &mut self.bytes[start..start + rect.width() as usize];
            for (x, pixel) in (rect.left..).zip(row) {
                *pixel = unite(*pixel, coverage(x, y));
            }
        }
    }

    /// Adds the same coverage to every pixel of a rectangle.
    pub fn add_rect(&mut self, rect: Rect, coverage: u8) {
        let Some(tile) = self.clip(rect) else { return };
        let width = tile.area.width() as usize;
        for row in tile
            .bytes
            .chunks_mut(tile.stride)
            .take(tile.area.height() as usize)
        {
            match coverage {
                0 => return,
                // A call to `memset` costs far more than one store.
                255 if width == 1 => row[0] = 255,
                255 => row[..width].fill(255),
                _ => row[..width]
                    .iter_mut()
                    .for_each(|pixel| *pixel = unite(*pixel, coverage)),
            }
        }
    }

    fn clip(&mut self, rect: Rect) -> Option<CoverageTile<'_>> {
        let area = self.area.intersect(rect)?;
        let start = offset(self.area, self.stride, area.left, area.top);
        Some(CoverageTile {
            area,
            bytes: &mut self.bytes[start..],
            ..*self
        })
    }
}

#[inline]
fn offset(area: Rect, stride: usize, x: i32, y: i32) -> usize {
    y.wrapping_sub(area.top) as usize * stride + x.wrapping_sub(area.left) as usize
}
