use crate::{Fixed, Turn};

/// A wave at one instant. Its rows are those of a buffer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Ripple {
    pub(crate) amplitude: Fixed,
    /// The phase at row 0, and its change with each row, in 2^-32 of a revolution.
    pub(crate) phase: u32,
    pub(crate) step: u32,
    /// The row at which it is still.
    pub(crate) still: Fixed,
    /// The amplitude that it gains with each row from there, times 2^16, or 0 if it is never still.
    pub(crate) growth: i32,
}

impl Ripple {
    /// How far it moves a row to the right, if that may be no more than `most`.
    pub(super) fn shift(&self, row: Fixed, most: Fixed) -> Fixed {
        let mut amplitude = self.amplitude.min(most);
        if self.growth > 0 {
            let distance = i64::from((row - self.still).to_bits().unsigned_abs());
            amplitude = amplitude.min(Fixed::saturate((distance * i64::from(self.growth)) >> 16));
        }
        let along = (i64::from(row.to_bits()) * i64::from(self.step)) >> Fixed::FRACTION_BITS;
        let phase = self.phase.wrapping_add(along as u32);
        amplitude.scale(Turn::from_bits((phase >> 16) as u16).sin_cos().0)
    }
}
