//! The sixteen levels of 4-bit coverage.

pub(super) const EMPTY: u32 = 0;
pub(super) const SOLID: u32 = 15;

/// The nearest level.
#[inline(always)]
pub(super) const fn quantize(coverage: u8) -> u32 {
    (coverage as u32 * 241 + 2048) >> 12
}

/// Shifts the point at which a row of the sheet rounds up, so that a slow gradient shows no
/// contours. A pattern within the row would do better, but would break up its runs.
pub(super) fn dither(row: &mut [u8], sheet_row: i64) {
    let nudge = [-6, 2, -2, 6][sheet_row as usize % 4];
    for coverage in row {
        *coverage = coverage.saturating_add_signed(nudge);
    }
}

#[inline(always)]
pub(super) const fn coverage(level: u32) -> u8 {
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
