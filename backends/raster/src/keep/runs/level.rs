//! The sixteen levels of 4-bit coverage.

use multiplane::Buffer;

use crate::features::keep_rolled;
use crate::paint::Scratch;

pub(super) const EMPTY: u32 = 0;
pub(crate) const SOLID: u32 = 15;

/// The nearest level.
#[inline(always)]
pub(super) const fn quantize(coverage: u8) -> u32 {
    (coverage as u32 * 241 + 2048) >> 12
}

/// For a soft layer, shifts the point at which each row of the sheet rounds up, so that it shows no
/// contours. A pattern within the row would do better, but would break up its runs.
#[inline(never)]
pub(crate) fn dither(painted: &mut Scratch<'_>, buffer: &Buffer<'_>) {
    if !buffer.paint().is_soft() {
        return;
    }
    for y in painted.area().top..painted.area().bottom {
        let row = buffer.origin()[1] + i64::from(y);
        // A row that is kept across the seam of a wrapped sheet must be rounded as it was.
        let row = buffer.period()[1].map_or(row, |period| row.rem_euclid(period.get() as i64));
        let nudge = [-6, 2, -2, 6][row as usize % 4];
        for coverage in painted.row_mut(y) {
            *coverage = coverage.saturating_add_signed(nudge);
            keep_rolled();
        }
    }
}

/// Leaves the coverage that keeping it as runs would.
pub(crate) fn round(painted: &mut Scratch<'_>) {
    for y in painted.area().top..painted.area().bottom {
        for pixel in painted.row_mut(y) {
            *pixel = coverage(quantize(*pixel));
            keep_rolled();
        }
    }
}

#[inline(always)]
pub(crate) const fn coverage(level: u32) -> u8 {
    level as u8 * 17
}

#[cfg(test)]
mod tests {
    #[test]
    fn each_coverage_takes_the_nearest_level() {
        for exact in 0..=255 {
            assert!(super::coverage(super::quantize(exact)).abs_diff(exact) <= 8);
        }
    }
}
