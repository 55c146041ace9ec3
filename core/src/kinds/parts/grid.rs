//! The endless grids that noise is made on.

use core::ops::Add;

use super::unit;
use crate::TileDice;

/// A distance in cells of a grid, with 64 bits below the point.
///
/// A step of one pixel is multiplied by the pixel's place on the sheet. The product is exact, so it
/// is the same from every region, and the step is fine enough that far places hold still in a zoom.
#[derive(Clone, Copy)]
pub(crate) struct Cells(i128);

impl Cells {
    pub(crate) fn new(cells: f64) -> Self {
        Self((cells * (1_u128 << 64) as f64) as i128)
    }

    pub(crate) fn times(self, count: i64) -> Self {
        Self(self.0.wrapping_mul(count.into()))
    }

    /// The size with 24 bits below the point, up to 4 cells: by then nothing is left to see.
    pub(crate) fn size(self) -> i32 {
        (self.0.unsigned_abs() >> 40).min(4 << 24) as i32
    }

    #[cfg(feature = "alloc")]
    pub(crate) fn to_f32(self) -> f32 {
        self.0 as f32 / (1_u128 << 64) as f32
    }

    #[inline(always)]
    pub(crate) const fn point(self) -> Point {
        Point((self.0 >> 32) as u64)
    }
}

impl Add for Cells {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// A place along one axis of a grid, with 32 bits below the point. It wraps as the hash does, so
/// whole multiples and sums of places have no seam.
#[derive(Clone, Copy)]
pub(crate) struct Point(pub(crate) u64);

impl Point {
    /// Moves a finer grid off the lines of a coarser one.
    pub(crate) const STAGGER: Self = Self(0x3c6e_f372_9e37_79b9);

    pub(crate) const ZERO: Self = Self(0);

    #[inline(always)]
    pub(crate) const fn times(self, factor: i64) -> Self {
        Self(self.0.wrapping_mul(factor as u64))
    }

    #[inline(always)]
    pub(crate) const fn cell(self) -> u32 {
        (self.0 >> 32) as u32
    }

    /// How far across its cell the place lies.
    #[inline(always)]
    pub(crate) const fn within(self) -> i32 {
        (self.0 as u32 >> (32 - unit::BITS)) as i32
    }
}

impl Add for Point {
    type Output = Self;

    #[inline(always)]
    fn add(self, other: Self) -> Self {
        Self(self.0.wrapping_add(other.0))
    }
}

/// A [cell](Point::cell) and a place [within](Point::within) it, moved by an amount of one cell.
#[inline(always)]
pub(crate) const fn slid((cell, within): (u32, i32), amount: i32) -> (u32, i32) {
    let moved = within + amount;
    (
        cell.wrapping_add_signed(moved >> unit::BITS),
        moved & (unit::ONE - 1),
    )
}

/// A layer's seed, ready to hash the corners of a grid.
///
/// Noise needs several corners for each sample and only three bytes from each, so this takes a
/// quarter of the multiplies that [`TileDice`] does.
#[derive(Clone, Copy)]
pub(crate) struct NoiseSeed(pub(crate) [u32; 2]);

impl NoiseSeed {
    pub(crate) fn new(seed: i32) -> Self {
        let dice = TileDice::new(0, 0, seed);
        Self([1, 2].map(|z| dice.roll(z).to_bits().wrapping_mul(0x9e37_79b9)))
    }

    /// A place that depends on the seed, so that no two layers' grids line up.
    pub(crate) const fn start(self, axis: usize) -> Point {
        Point(self.0[axis] as u64)
    }

    /// Three numbers from -128 to 127.
    #[inline(always)]
    pub(crate) fn corner(self, x: u32, y: u32) -> [i32; 3] {
        let x = x.wrapping_mul(0x8da6_b343).wrapping_add(self.0[0]);
        let y = y.wrapping_mul(0xd816_3841).wrapping_add(self.0[1]);
        let hash = x ^ y;
        let hash = (hash ^ hash >> 15).wrapping_mul(0x846c_a68b) as i32;
        [hash >> 24, hash << 8 >> 24, hash << 16 >> 24]
    }
}
