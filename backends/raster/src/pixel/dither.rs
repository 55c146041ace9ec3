/// The point at which a channel is rounded up to the next level.
///
/// The pattern is fixed to the screen, so the inside of a moving shape holds still.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Dither(u8);

/// A 4 x 4 Bayer matrix, in 256ths of a level.
const THRESHOLDS: [[u8; Dither::PERIOD]; Dither::PERIOD] = [
    [8, 136, 40, 168],
    [200, 72, 232, 104],
    [56, 184, 24, 152],
    [248, 120, 216, 88],
];

impl Dither {
    /// Rounds to the nearest level.
    pub const NONE: Self = Self(128);

    /// The pixels after which the pattern repeats, on each axis.
    pub(crate) const PERIOD: usize = 4;

    /// The ordered dither at a pixel of the screen.
    #[inline(always)]
    pub const fn at(x: i32, y: i32) -> Self {
        Self(THRESHOLDS[y as usize % Self::PERIOD][x as usize % Self::PERIOD])
    }

    /// The dither of a soft layer. It is the sky's turned upside down, so that their errors cancel
    /// where they would otherwise add up.
    #[inline(always)]
    pub(crate) const fn of_layer(x: i32, y: i32) -> Self {
        Self::at(x, !y)
    }

    /// What is added before rounding down, in 256ths of a level.
    #[inline(always)]
    pub const fn threshold(self) -> u8 {
        self.0
    }

    /// Reduces a byte to a level of 1 to 8 `bits`. 0 and 255 always give the lowest and highest.
    #[inline(always)]
    pub const fn quantize(self, value: u8, bits: u32) -> u8 {
        let scaled = value as u32 * ((1 << bits) - 1);
        self.round(scaled + (scaled >> 8))
    }

    /// Drops the eight bits that `value` has below the point.
    #[inline(always)]
    pub(crate) const fn round(self, value: u32) -> u8 {
        ((value + self.0 as u32) >> 8) as u8
    }
}

#[cfg(test)]
mod tests {
    use super::Dither;

    #[test]
    fn a_dithered_block_keeps_the_mean_and_the_ends() {
        for (bits, value) in (1..=8).flat_map(|bits| (0..=255).map(move |value| (bits, value))) {
            let levels = (0..16).map(|i| f64::from(Dither::at(i % 4, i / 4).quantize(value, bits)));
            let exact = f64::from(value) * f64::from((1 << bits) - 1) / 255.0;
            let error = (levels.sum::<f64>() / 16.0 - exact).abs();
            assert!(
                error <= if value % 255 == 0 { 0.0 } else { 0.04 },
                "{value} in {bits} bits"
            );
        }
    }
}
