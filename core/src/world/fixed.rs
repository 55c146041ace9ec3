use core::ops::{Add, Neg, Sub};

/// A position or length in 1/256ths of a pixel.
///
/// Commands hold no floats, so a stream is the same on every CPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Fixed(i32);

impl Fixed {
    /// The bits below the point.
    pub const FRACTION_BITS: u32 = 8;
    /// No length.
    pub const ZERO: Self = Self(0);
    /// One pixel.
    pub const ONE: Self = Self(1 << Self::FRACTION_BITS);
    /// Half a pixel.
    pub const HALF: Self = Self(Self::ONE.0 / 2);

    /// From 1/256ths of a pixel.
    pub const fn from_bits(bits: i32) -> Self {
        Self(bits)
    }

    /// From whole pixels, saturating.
    pub const fn from_int(pixels: i32) -> Self {
        Self(pixels.saturating_mul(Self::ONE.0))
    }

    /// The nearest value to `pixels`, saturating.
    pub fn from_f64(pixels: f64) -> Self {
        Self::saturate((super::floor_scaled(pixels, 9).saturating_add(1)) >> 1)
    }

    /// In 1/256ths of a pixel.
    pub const fn to_bits(self) -> i32 {
        self.0
    }

    /// In pixels.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(Self::ONE.0)
    }

    /// The whole pixels at or below this.
    pub const fn floor(self) -> i32 {
        self.0 >> Self::FRACTION_BITS
    }

    /// The whole pixels at or above this.
    pub const fn ceil(self) -> i32 {
        self.0.saturating_add(Self::ONE.0 - 1) >> Self::FRACTION_BITS
    }

    /// As [`from_bits`](Self::from_bits), saturating.
    pub fn saturate(bits: i64) -> Self {
        Self(bits.clamp(i32::MIN.into(), i32::MAX.into()) as i32)
    }

    /// Multiplies by a factor that has 16 bits below the point.
    #[must_use]
    pub fn scale(self, factor: i32) -> Self {
        // In halves, since a 64-bit product is a slow library call on a Cortex-M0.
        let (high, low) = (self.0 >> 16, self.0 & 0xffff);
        let carry = (low as u32 * (factor as u32 & 0xffff)) >> 16;
        let whole = high
            .wrapping_mul(factor)
            .wrapping_add(low.wrapping_mul(factor >> 16));
        Self(whole.wrapping_add_unsigned(carry))
    }
}

/// Saturates.
impl Add for Fixed {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

/// Saturates.
impl Sub for Fixed {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }
}

/// Saturates.
impl Neg for Fixed {
    type Output = Self;

    fn neg(self) -> Self {
        Self(self.0.saturating_neg())
    }
}
