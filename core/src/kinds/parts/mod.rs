//! What the computed kinds share. Stored worlds depend on every bit of it.

mod clump;
mod feather;
mod grid;
mod scatter;
pub(super) mod unit;

pub use clump::Clump;
pub(super) use clump::Groves;
pub(super) use feather::{Envelope, Feather};
pub(super) use grid::{Cells, NoiseSeed, Point, slid};
pub(super) use scatter::{Item, Scatter};

use crate::digest::Digest;
use crate::{CoverageTile, Family, Fingerprint, Fixed, Rect};

impl Digest for Family<'_> {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        so_far.and(self.fingerprint())
    }
}

/// The middle of a row or column of pixels.
pub(super) const fn middle(pixel: i32) -> Fixed {
    Fixed::from_bits((pixel << Fixed::FRACTION_BITS) + Fixed::ONE.to_bits() / 2)
}

/// The pixels whose middles lie within `reach` of `center` on each axis.
pub(super) fn around(center: [Fixed; 2], reach: [Fixed; 2]) -> Rect {
    let [x, y] = center.map(|along| along - middle(0));
    Rect::new(
        (x - reach[0]).ceil(),
        (y - reach[1]).ceil(),
        (x + reach[0]).floor() + 1,
        (y + reach[1]).floor() + 1,
    )
}

/// The columns that a kind works on at once. Its rows of scratch fit a microcontroller's stack.
pub(super) const STRIP: usize = 64;

/// The columns that a kind works on at once when it may use vectors.
pub(super) const WIDE_STRIP: usize = 1024;
/// The columns of the slivers that a pan paints. Vector code takes them as a strip of [`LANES`].
pub(super) const SLIVER: usize = 8;
/// The pixels in one step of vector code.
pub(super) const LANES: usize = 16;

/// An area, cut into upright strips of at most `COLUMNS`.
pub(super) fn strips<const COLUMNS: usize>(area: Rect) -> impl Iterator<Item = Rect> {
    (0..area.width().div_ceil(COLUMNS as u32)).map(move |index| {
        let left = area.left + (index * COLUMNS as u32) as i32;
        let right = area.right.min(left + COLUMNS as i32);
        Rect::new(left, area.top, right, area.bottom)
    })
}

/// The columns to compute for a strip. Filling a last vector is quicker than finishing one by one.
#[inline(always)]
pub(super) const fn padded_width<const COLUMNS: usize>(strip: Rect) -> usize {
    match COLUMNS {
        LANES => LANES,
        WIDE_STRIP => (strip.width() as usize).next_multiple_of(LANES),
        _ => strip.width() as usize,
    }
}

/// Adds row `y` of a strip, from coverage of its [`padded_width`].
#[inline(always)]
pub(super) fn add_padded<const COLUMNS: usize>(
    tile: &mut CoverageTile<'_>,
    strip: Rect,
    y: i32,
    coverage: &[u8],
) {
    match coverage.first_chunk::<SLIVER>() {
        Some(&lanes) if COLUMNS == LANES => {
            let inside = u64::MAX >> (8 * (SLIVER as u32 - strip.width()));
            tile.add_lanes(
                strip.left,
                y,
                (u64::from_le_bytes(lanes) & inside).to_le_bytes(),
            );
        }
        _ => tile.add_row(strip.left, y, coverage),
    }
}
