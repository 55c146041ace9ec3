//! Fits an image of coverage to a mask.

use core::ops::Range;

use super::MaskBitmap;
use crate::Rect;
use crate::art::shape::ShapeImage;

/// Positions in the image have this many steps to a pixel.
const PIXEL: i32 = 256;

/// The [`Effort`](super::Effort) that one texel takes.
pub(super) fn effort(image: ShapeImage<'_>, side: u32) -> usize {
    let pixels = (image.width.max(image.height) / side) as usize + 2;
    2 * pixels * (pixels + 2)
}

/// Each texel averages the image under it, over at least one pixel. That is an area filter when
/// shrinking and a bilinear one when magnifying.
///
/// The filter is separable: for each row of texels, the image is summed down its columns, and those
/// sums are then summed across. All is in integers, so the order changes no result.
pub(super) fn resample(
    image: ShapeImage<'_>,
    side: u32,
    bounds: Rect,
    rows: Range<usize>,
    bitmap: &mut MaskBitmap<'_>,
) {
    let side = if image.is_exact {
        image.width.max(image.height)
    } else {
        side
    };
    let scale = (image.width.max(image.height) as i32 * PIXEL) as f32 / side as f32;
    let span = (scale as i32).max(PIXEL);
    // The part of the image that lies under a texel.
    let footprint = |texel: i32, pixels: u32| {
        let centred = if image.is_exact { pixels & !1 } else { pixels };
        let start = ((texel as f32 + 0.5) * scale) as i32 + (centred as i32 * PIXEL - span) / 2;
        let end = (start + span).min(pixels as i32 * PIXEL);
        start.max(0) as u32..end.max(start).max(0) as u32
    };
    let whole = u64::from(span.unsigned_abs()).pow(2);
    // The most that a footprint lies past the last, with room for rounding.
    let step = scale as u32 + 3;
    for y in rows.map(|row| bounds.top + row as i32) {
        let mut columns = ColumnSums::new(image, footprint(y, image.height));
        let (row, mut done) = (bitmap.row_mut(bounds, y), 0);
        while done < row.len() {
            let under = footprint(bounds.left + done as i32, image.width);
            let texel = ((columns.across(under.clone()) + whole / 2) / whole) as u8;
            row[done] = texel;
            done += 1;
            // The next texels are the same for as long as the image is flat.
            if under.len() == span as usize
                && let Some(room) = columns.flat_after(under)
            {
                let end = row.len().min(done + (room / step) as usize);
                row[done..end].fill(texel);
                done = end;
            }
        }
    }
}

/// The weighted sums down an image's columns, for one row of texels. With no heap, it holds only a
/// window of them, which moves to the right.
struct ColumnSums<'a> {
    image: ShapeImage<'a>,
    rows: Range<u32>,
    window: Range<usize>,
    sums: [u32; 64],
    /// Whether the window's sums are all equal, as they are inside and outside of a silhouette.
    is_flat: bool,
}

impl<'a> ColumnSums<'a> {
    fn new(image: ShapeImage<'a>, rows: Range<u32>) -> Self {
        Self {
            image,
            rows,
            window: 0..0,
            sums: [0; _],
            is_flat: false,
        }
    }

    /// How much of the window lies past a footprint, if the window is flat and holds all of it.
    fn flat_after(&self, footprint: Range<u32>) -> Option<u32> {
        let [start, end] = [self.window.start, self.window.end].map(|at| at as u32 * PIXEL as u32);
        (end.checked_sub(footprint.end)).filter(|_| self.is_flat && start <= footprint.start)
    }

    /// The weighted sum of the columns under a footprint.
    #[inline]
    fn across(&mut self, footprint: Range<u32>) -> u64 {
        let weighted = |(column, weight): (usize, u32)| {
            if !self.window.contains(&column) {
                self.move_to(column.saturating_sub(1));
            }
            u64::from(self.sums[column - self.window.start]) * u64::from(weight)
        };
        weights(footprint).map(weighted).sum()
    }

    fn move_to(&mut self, first: usize) {
        let (image, width) = (self.image, self.image.width as usize);
        self.window = first..width.min(first + self.sums.len());
        let sums = &mut self.sums[..self.window.len()];
        sums.fill(0);
        for (row, weight) in weights(self.rows.clone()) {
            let start = row * width + first;
            // A plain slice lets the compiler use vectors.
            if image.pixel_bytes() == 1 {
                for (sum, &ink) in sums.iter_mut().zip(&image.bytes[start..]) {
                    *sum += u32::from(ink) * weight;
                }
            } else {
                for (sum, nth) in sums.iter_mut().zip(start..) {
                    *sum += u32::from(image.ink(nth)) * weight;
                }
            }
        }
        self.is_flat = sums.iter().fold(0, |bits, sum| bits | (sum ^ sums[0])) == 0;
    }
}

/// Each pixel that a footprint overlaps, and by how much.
fn weights(Range { start, end }: Range<u32>) -> impl Iterator<Item = (usize, u32)> {
    const STEPS: u32 = PIXEL as u32;
    let last = if start < end { end.div_ceil(STEPS) } else { 0 };
    (start / STEPS..last).map(move |pixel| {
        let overlap = end.min((pixel + 1) * STEPS) - start.max(pixel * STEPS);
        (pixel as usize, overlap)
    })
}
