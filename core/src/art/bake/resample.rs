//! Fits an image of coverage to a mask.

use core::ops::Range;

use super::Bitmap;
use crate::Rect;
use crate::art::shape::Image;

/// Positions in the image have this many steps to a pixel.
const PIXEL: i32 = 256;

/// The [`Effort`](super::Effort) that one texel takes.
pub(super) fn effort(image: Image<'_>, side: u32) -> usize {
    let pixels = (image.width.max(image.height) / side) as usize + 2;
    8 * pixels * pixels
}

/// Each texel averages the image under it, over at least one pixel. That is an area filter when
/// shrinking and a bilinear one when magnifying.
pub(super) fn resample(
    image: Image<'_>,
    side: u32,
    bounds: Rect,
    rows: Range<usize>,
    bitmap: &mut Bitmap<'_>,
) {
    let side = if image.is_exact {
        image.width.max(image.height)
    } else {
        side
    };
    let scale = (image.width.max(image.height) as i32 * PIXEL) as f32 / side as f32;
    let span = (scale as i32).max(PIXEL);
    let footprint = |texel: i32, pixels: u32| {
        let pixels = if image.is_exact { pixels & !1 } else { pixels };
        let start = ((texel as f32 + 0.5) * scale) as i32 + (pixels as i32 * PIXEL - span) / 2;
        start..start + span
    };
    let whole = u64::from(span.unsigned_abs()).pow(2);
    for y in rows.map(|row| bounds.top + row as i32) {
        for (x, texel) in (bounds.left..).zip(bitmap.row_mut(bounds, y)) {
            let mut sum = 0;
            for (row, row_weight) in weights(footprint(y, image.height), image.height) {
                let row = row * image.width as usize;
                let columns = weights(footprint(x, image.width), image.width);
                let ink: u32 = columns
                    .map(|(column, weight)| u32::from(image.ink(row + column)) * weight)
                    .sum();
                sum += u64::from(ink) * u64::from(row_weight);
            }
            *texel = ((sum + whole / 2) / whole) as u8;
        }
    }
}

/// Each pixel that a footprint overlaps, and by how much.
fn weights(footprint: Range<i32>, pixels: u32) -> impl Iterator<Item = (usize, u32)> {
    let (start, end) = (
        footprint.start.max(0),
        footprint.end.min(pixels as i32 * PIXEL),
    );
    (start / PIXEL..(end + PIXEL - 1) / PIXEL).map(move |pixel| {
        let overlap = end.min((pixel + 1) * PIXEL) - start.max(pixel * PIXEL);
        (pixel as usize, overlap.max(0) as u32)
    })
}
