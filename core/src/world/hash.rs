//! The hash that places everything. Stored worlds depend on every bit of it.

use crate::Turn;

/// A number in [0, 1) that depends only on `x`, `y` and `z`.
///
/// ```
/// assert_eq!(multiplane::hash3i(1, 2, 3).to_bits(), 11_147_506);
/// ```
#[inline]
pub const fn hash3i(x: i32, y: i32, z: i32) -> Roll {
    TileDice::new(x as i64, y as i64, 0).roll(z)
}

#[inline]
const fn mix(mut h: u32) -> u32 {
    h = (h ^ h >> 16).wrapping_mul(0x7feb_352d);
    h = (h ^ h >> 15).wrapping_mul(0x846c_a68b);
    h ^ h >> 16
}

/// A hash's result: a number in [0, 1) with 24 bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Roll(u32);

impl Roll {
    /// The bits below the point.
    pub const BITS: u32 = 24;

    /// The lowest roll.
    pub const ZERO: Self = Self(0);

    /// The same roll, squeezed into part number `nth` of `count` equal ones. `count` is at most 4,096.
    #[must_use]
    pub const fn in_part(self, nth: u32, count: u32) -> Self {
        Self(((nth << (Self::BITS - 4) | self.0 >> 4) / count) << 4)
    }

    /// The roll times 2^24.
    pub const fn to_bits(self) -> u32 {
        self.0
    }

    /// The roll as a float, exactly.
    pub fn to_f64(self) -> f64 {
        f64::from(self.0) / f64::from(1 << Self::BITS)
    }

    /// `floor(roll * count)`: an even choice among `count` things.
    #[inline]
    pub const fn below(self, count: u32) -> u32 {
        (self.times(count) >> Self::BITS) as u32
    }

    /// The roll's bits times a number.
    #[inline(always)]
    pub(crate) const fn times(self, factor: u32) -> u64 {
        // A 64-bit product is a slow library call on a Cortex-M0, and most factors are small.
        if cfg!(target_arch = "arm") && factor < 1 << 20 {
            let (high, low) = ((self.0 >> 12) * factor, (self.0 & 0xfff) * factor);
            return ((high as u64) << 12) + low as u64;
        }
        self.0 as u64 * factor as u64
    }

    /// `floor(lerp(from, to, roll))`.
    #[cfg_attr(target_arch = "arm", inline(never))]
    pub const fn between(self, from: i32, to: i32) -> i32 {
        if from <= to {
            return from.wrapping_add_unsigned(self.below(to.abs_diff(from)));
        }
        (from as i64 + (((to as i64 - from as i64) * self.0 as i64) >> Self::BITS)) as i32
    }

    /// Whether the roll is below one half.
    pub const fn is_low(self) -> bool {
        self.0 < 1 << (Self::BITS - 1)
    }

    /// The roll as a share of a revolution.
    pub const fn to_turn(self) -> Turn {
        Turn::from_bits((self.0 >> (Self::BITS - 16)) as u16)
    }
}

/// The rolls of one tile under one seed.
///
/// `roll(z)` is `hash3i(x + seed * 1009, y + seed * 2003, z + seed * 3001)`, with the half of the
/// work that the rolls share done once.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TileDice {
    tile: u32,
    salt: i32,
}

impl TileDice {
    /// The dice of tile `(x, y)`. Both wrap at 32 bits.
    #[inline]
    pub const fn new(x: i64, y: i64, seed: i32) -> Self {
        let x = (x as i32).wrapping_add(seed.wrapping_mul(1009)) as u32;
        let y = (y as i32).wrapping_add(seed.wrapping_mul(2003)) as u32;
        Self {
            tile: mix(mix(x ^ 0x9e37_79b9) ^ y),
            salt: seed.wrapping_mul(3001),
        }
    }

    /// The tile's roll number `z`.
    #[inline]
    pub const fn roll(self, z: i32) -> Roll {
        // Without the second mix, some pairs of rolls are measurably dependent.
        Roll(mix(mix(self.tile ^ z.wrapping_add(self.salt) as u32)) >> 8)
    }

    /// How many items the tile holds: `floor(mean + roll(0))`, for a mean given times 2^24.
    #[inline]
    pub const fn count(self, mean: u64) -> u32 {
        (mean.saturating_add(self.roll(0).0 as u64) >> Roll::BITS) as u32
    }

    /// Roll number `n` of the tile's item number `item`. No two items share a roll.
    #[inline]
    pub const fn item_roll(self, item: u32, n: u32) -> Roll {
        self.roll(item.wrapping_mul(3).wrapping_add(n.wrapping_add(1) << 16) as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::{TileDice, hash3i};

    #[test]
    fn the_hash_gives_its_published_values() {
        assert_eq!(hash3i(0, 0, 0).to_bits(), 4_322_206);
        assert_eq!(hash3i(1, 2, 3).to_bits(), 11_147_506);
        assert_eq!(hash3i(-1, -1, 65_536).to_bits(), 6_104_784);
        assert_eq!(hash3i(i32::MAX, i32::MIN, 3001).to_bits(), 7_455_943);
    }

    #[test]
    fn dice_are_the_seeded_hash() {
        let dice = TileDice::new(-3, 5, 7);
        assert_eq!(
            dice.item_roll(2, 4),
            hash3i(-3 + 7063, 5 + 14_021, 6 + 5 * 65_536 + 21_007)
        );
    }
}
