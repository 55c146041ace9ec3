/// A clockwise angle in 1/65,536ths of a revolution.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Turn(u16);

impl Turn {
    /// Upright.
    pub const ZERO: Self = Self(0);

    /// From 1/65,536ths of a revolution.
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// From degrees, clockwise.
    pub const fn from_degrees(degrees: f64) -> Self {
        Self((degrees * (65_536.0 / 360.0)) as i64 as u16)
    }

    /// In 1/65,536ths of a revolution.
    pub const fn to_bits(self) -> u16 {
        self.0
    }

    /// In radians, clockwise on a screen whose y grows downward.
    pub fn to_radians(self) -> f64 {
        f64::from(self.0) * (core::f64::consts::TAU / 65_536.0)
    }

    /// The sine and cosine, times 65,536. They come from a table, so they are quick with no FPU.
    pub fn sin_cos(self) -> (i32, i32) {
        (sine(self.0), sine(self.0.wrapping_add(QUARTER)))
    }
}

const QUARTER: u16 = 1 << 14;
const STEP_BITS: u32 = 6;
const STEPS: usize = QUARTER as usize >> STEP_BITS;

fn sine(turn: u16) -> i32 {
    let within_half = turn % (2 * QUARTER);
    let within_quarter = within_half.min(2 * QUARTER - within_half);
    let step = usize::from(within_quarter >> STEP_BITS);
    let between = i32::from(within_quarter) % (1 << STEP_BITS);
    let (low, high) = (QUARTER_SINE[step], QUARTER_SINE[step + 1]);
    let size = low + (((high - low) * between + (1 << (STEP_BITS - 1))) >> STEP_BITS);
    if turn < 2 * QUARTER { size } else { -size }
}

/// libm cannot run at compile time, so the table sums the Taylor series.
const QUARTER_SINE: [i32; STEPS + 2] = {
    let mut table = [0; STEPS + 2];
    let mut step = 0;
    while step < table.len() {
        let x = step as f64 * core::f64::consts::FRAC_PI_2 / STEPS as f64;
        let (mut sum, mut term, mut power) = (0.0, x, 1.0);
        while power < 20.0 {
            sum += term;
            term *= -x * x / ((power + 1.0) * (power + 2.0));
            power += 2.0;
        }
        table[step] = (sum * 65_536.0 + 0.5) as i32;
        step += 1;
    }
    table
};

#[cfg(test)]
mod tests {
    use super::Turn;

    #[test]
    fn the_table_agrees_with_libm_at_every_angle() {
        for turn in (0..=u16::MAX).map(Turn::from_bits) {
            let (sin, cos) = turn.sin_cos();
            let (exact_sin, exact_cos) = libm::sincos(turn.to_radians());
            assert!(
                (f64::from(sin) - exact_sin * 65_536.0).abs() < 1.5,
                "{turn:?}"
            );
            assert!(
                (f64::from(cos) - exact_cos * 65_536.0).abs() < 1.5,
                "{turn:?}"
            );
        }
    }
}
