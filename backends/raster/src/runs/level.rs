//! The sixteen levels of 4-bit coverage.

pub(super) const EMPTY: u32 = 0;
pub(super) const SOLID: u32 = 15;

/// The nearest level.
#[inline(always)]
pub(super) const fn quantize(coverage: u8) -> u32 {
    (coverage as u32 * 241 + 2048) >> 12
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
