//! What colour things are: colours, palettes and skies.

mod palette;
mod rgba;
mod sky;

pub use palette::{Palette, Tint};
pub(crate) use palette::{TintSource, Tints};
pub use rgba::Color;
pub use sky::{Sky, SkyStop};

/// An amount from 0 to 1, held in integers so that drawing needs no floats.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Share(u32);

impl Share {
    pub(crate) const BITS: u32 = 15;
    pub(crate) const NONE: Self = Self(0);
    pub(crate) const HALF: Self = Self(1 << (Self::BITS - 1));
    pub(crate) const ALL: Self = Self(1 << Self::BITS);

    /// Clamps `amount` to the range 0 to 1.
    #[inline(never)]
    pub(crate) const fn new(amount: f64) -> Self {
        Self((amount.clamp(0.0, 1.0) * Self::ALL.0 as f64 + 0.5) as u32)
    }

    /// `part / whole`, for a `part` no greater than a `whole` below 2^17.
    pub(crate) const fn ratio(part: u32, whole: u32) -> Self {
        Self((part << Self::BITS) / whole)
    }

    pub(crate) const fn from_bits(bits: u32) -> Self {
        Self(bits)
    }

    pub(crate) const fn rest(self) -> Self {
        Self(Self::ALL.0 - self.0)
    }

    pub(crate) const fn times(self, other: Self) -> Self {
        Self(self.of(other.0))
    }

    /// Smoothstep.
    pub(crate) const fn eased(self) -> Self {
        Self(self.times(self).of(3 * Self::ALL.0 - 2 * self.0))
    }

    /// This share of a `whole` below 2^17, rounded.
    pub(crate) const fn of(self, whole: u32) -> u32 {
        (whole * self.0 + Self::HALF.0) >> Self::BITS
    }

    pub(crate) const fn lerp(self, from: u8, to: u8) -> u8 {
        ((from as u32 * self.rest().0 + to as u32 * self.0 + Self::HALF.0) >> Self::BITS) as u8
    }
}
