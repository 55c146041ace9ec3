//! The copies of an image on a sheet. All sampling of images is here.

mod arrange;
mod fine;
mod sample;
mod spans;
mod whole;

use core::ops::Range;

pub use arrange::Arrangement;
use fine::Fine;
pub use spans::Span;
use whole::Whole;

use super::{CLEAR, Texture, times};
use crate::{Filter, Fingerprint, Rect};

/// An image as it lies on a buffer: repeated, mirrored, extended and scaled.
///
/// [`row`](Self::row) gives its pixels, which depend only on their place on the layer's sheet. This
/// paints it into a buffer of RGBA:
///
/// ```
/// use multiplane::{Rect, Tiling};
///
/// fn paint(tiling: &Tiling, region: Rect, pixels: &mut [[u8; 4]], stride: usize) {
///     let Some(area) = tiling.area().intersect(region) else { return };
///     for y in area.top..area.bottom {
///         let start = y as usize * stride + area.left as usize;
///         tiling.row(area.left, y, &mut pixels[start..][..area.width() as usize]);
///     }
/// }
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tiling<'a> {
    texture: Texture<'a>,
    grid: Grid,
    area: Rect,
    fade: &'a [u8],
    filter: Filter,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Grid {
    /// Each texel is a square of whole pixels.
    Whole([Whole; 2]),
    Fine([Fine; 2]),
}

/// How the ends of a copy meet what lies beyond them, on one axis.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ends {
    pub(crate) repeats: bool,
    pub(crate) mirrors: bool,
    /// Whether the first and the last texel go on for ever. Only a lone copy's can.
    pub(crate) extends: [bool; 2],
}

/// Where the copies of a [`Tiling`] lie along one axis of the buffer, for a GPU to draw them.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Copies {
    /// Where an unflipped copy starts. If they repeat, it is within two pitches before 0.
    pub start: f64,
    /// The pixels that a copy covers.
    pub length: f64,
    /// The pixels from each start to the next, or `None` if there is one copy.
    pub pitch: Option<f64>,
    /// Whether every second copy is flipped on this axis.
    pub mirrors: bool,
    /// Whether the first and the last texel of a lone copy go on for ever.
    pub extends: [bool; 2],
}

impl<'a> Tiling<'a> {
    /// The pixels that it paints, in buffer coordinates. Those of one buffer never overlap.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The frame and level that are sampled.
    pub const fn texture(&self) -> &Texture<'a> {
        &self.texture
    }

    /// The colours that [`Texels`](crate::Texels)' indices stand for.
    pub fn palette(&self) -> &'a [[u8; 4]] {
        self.texture.palette()
    }

    /// How the texture is sampled. A smooth pixel averages a square as large as itself or a texel,
    /// whichever is larger. Copies with no gap are sampled as one picture, and any other edge is cut
    /// sharp, with no blur beyond the pixel that it crosses.
    pub const fn filter(&self) -> Filter {
        self.filter
    }

    /// What the layer's presence leaves of each column of the [`area`](Self::area), out of 255. It
    /// is empty if all are whole.
    pub const fn fade(&self) -> &'a [u8] {
        self.fade
    }

    /// Where the copies lie, across and down.
    pub fn copies(&self) -> [Copies; 2] {
        match &self.grid {
            Grid::Whole(axes) => axes.each_ref().map(Whole::copies),
            Grid::Fine(axes) => axes.each_ref().map(Fine::copies),
        }
    }

    /// The columns of the texture that column `x` of the buffer averages, each with a weight out of
    /// 256. A GPU that multiplies them by the [`row_taps`](Self::row_taps) draws what
    /// [`row`](Self::row) does, before the [`fade`](Self::fade).
    pub fn column_taps(&self, x: i32) -> [(usize, u32); 3] {
        self.taps(0, x)
    }

    /// The same for row `y`. Under [`Filter::Nearest`] only the first tap of either has any weight.
    pub fn row_taps(&self, y: i32) -> [(usize, u32); 3] {
        self.taps(1, y)
    }

    fn taps(&self, axis: usize, pixel: i32) -> [(usize, u32); 3] {
        let texel = match (&self.grid, self.filter) {
            (Grid::Whole(axes), _) => axes[axis].texel(pixel),
            (Grid::Fine(axes), Filter::Nearest) => axes[axis].texel(axes[axis].place(pixel)),
            (Grid::Fine(axes), Filter::Smooth) => return axes[axis].taps(axes[axis].place(pixel)),
        };
        [texel.map_or((0, 0), |texel| (texel, 256)), (0, 0), (0, 0)]
    }

    /// The side of the square of whole pixels that each texel covers, if it does and there is no
    /// fade. Only then can it be walked by [`spans`](Self::spans).
    pub const fn magnification(&self) -> Option<u32> {
        match &self.grid {
            Grid::Whole([across, _]) if self.fade.is_empty() => Some(across.magnification),
            _ => None,
        }
    }

    /// Writes the premultiplied pixels of a run that starts at `(x, y)` and goes right. Those
    /// outside the [`area`](Self::area) are clear.
    pub fn row(&self, x: i32, y: i32, pixels: &mut [[u8; 4]]) {
        let right = x.saturating_add(pixels.len().try_into().unwrap_or(i32::MAX));
        let Some(Range { start, end }) = self.clip(y, x..right) else {
            return pixels.fill(CLEAR);
        };
        let (before, rest) = pixels.split_at_mut(start.abs_diff(x) as usize);
        let (pixels, after) = rest.split_at_mut(end.abs_diff(start) as usize);
        before.fill(CLEAR);
        after.fill(CLEAR);
        match (&self.grid, self.filter) {
            (Grid::Whole(axes), _) => spans::row(&self.texture, axes, [start, y], pixels),
            (Grid::Fine(axes), Filter::Nearest) => {
                sample::nearest(&self.texture, axes, [start, y], pixels);
            }
            (Grid::Fine(axes), Filter::Smooth) => {
                sample::smooth(&self.texture, axes, [start, y], pixels);
            }
        }
        let fade = self.fade.get(start.abs_diff(self.area.left) as usize..);
        for (pixel, &share) in pixels.iter_mut().zip(fade.unwrap_or_default()) {
            *pixel = pixel.map(|channel| times(channel, share));
        }
    }

    /// The part of some `columns` of row `y` that lies in the area.
    #[inline(always)]
    fn clip(&self, y: i32, columns: Range<i32>) -> Option<Range<i32>> {
        let columns = columns.start.max(self.area.left)..columns.end.min(self.area.right);
        ((self.area.top..self.area.bottom).contains(&y) && !columns.is_empty()).then_some(columns)
    }

    /// The same pixels in a part of the area, which it must hold.
    pub(crate) fn within(&self, area: Rect) -> Self {
        let first = area.left.abs_diff(self.area.left) as usize;
        let fade = self.fade.get(first..first + area.width() as usize);
        Self {
            area,
            fade: fade.unwrap_or_default(),
            ..*self
        }
    }

    /// The same copies over other bytes: a copy of the texture's, and a share for each column.
    pub(crate) const fn moved_to<'b>(&self, texture: &'b [u8], fade: &'b [u8]) -> Tiling<'b> {
        Tiling {
            texture: self.texture.moved_to(texture),
            grid: self.grid,
            area: self.area,
            fade,
            filter: self.filter,
        }
    }

    /// A digest of where the copies lie and how they fade.
    pub(crate) fn placement(&self) -> u32 {
        let add = |so_far: Fingerprint, copies: Copies| {
            let flags = [copies.mirrors, copies.extends[0], copies.extends[1]];
            let lengths = [copies.start, copies.length, copies.pitch.unwrap_or(0.0)];
            so_far.floats(&lengths).bytes(&flags.map(u8::from))
        };
        let start = Fingerprint::of(self.filter.name()).bytes(self.fade);
        self.copies().into_iter().fold(start, add).to_bits() as u32
    }
}
