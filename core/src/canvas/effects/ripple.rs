use crate::{Fixed, Turn};

/// A wave at one instant. It moves a row of a buffer to the right by its amplitude there, times the sine
/// of its phase there.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Ripple {
    /// The most that it moves a row.
    pub amplitude: Fixed,
    /// The phase at row 0, in 2^-32 of a revolution.
    pub phase: u32,
    /// What each row adds to the phase.
    pub step: u32,
    /// The row at which it is still.
    pub still: Fixed,
    /// The amplitude that it gains with each row from there, times 2^16, or 0 if it is never still.
    pub growth: i32,
}

impl Ripple {
    /// How far it moves a row to the right, if that may be no more than `most`. All are in 1/256ths.
    /// Products are taken in parts, since one of 64 bits is a slow library call on a Cortex-M0.
    #[inline]
    pub(super) fn shift(&self, row: i32, most: i32) -> i32 {
        let mut amplitude = self.amplitude.to_bits().min(most);
        if self.growth > 0 {
            let distance = row.abs_diff(self.still.to_bits()).min(i32::MAX as u32);
            let grown = match (distance | self.growth as u32) >> 16 {
                0 => u64::from((distance * self.growth as u32) >> 16),
                _ => (u64::from(distance) * self.growth as u64) >> 16,
            };
            amplitude = amplitude.min(grown.min(i32::MAX as u64) as i32);
        }
        let (rows, part) = ((row >> Fixed::FRACTION_BITS) as u32, row as u32 & 255);
        let of_part = part * (self.step >> 8) + ((part * (self.step & 255)) >> 8);
        let phase = (self.phase.wrapping_add(rows.wrapping_mul(self.step))).wrapping_add(of_part);
        let (sin, _) = Turn::from_bits((phase >> 16) as u16).sin_cos();
        Fixed::from_bits(amplitude).scale(sin).to_bits()
    }
}
