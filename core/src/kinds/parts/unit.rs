//! Amounts from 0 to [`ONE`], in arithmetic that needs only a 32-bit multiply.

pub(crate) const BITS: u32 = 15;
pub(crate) const ONE: i32 = 1 << BITS;

pub(crate) const fn from_f64(amount: f64) -> i32 {
    (amount * ONE as f64) as i32
}

/// The product, for factors whose product is below 2.
#[inline(always)]
pub(crate) const fn mul(a: i32, b: i32) -> i32 {
    (a * b) >> BITS
}

/// `amount` of a `whole` of any size.
#[inline(always)]
pub(crate) const fn of(amount: i32, whole: i32) -> i32 {
    (whole >> BITS) * amount + mul(whole & (ONE - 1), amount)
}

#[inline(always)]
pub(crate) const fn lerp([from, to]: [i32; 2], amount: i32) -> i32 {
    from + of(amount, to - from)
}

/// Eases from 0 to 1 with no crease at either end.
#[inline(always)]
pub(crate) const fn smoothstep(t: i32) -> i32 {
    mul(mul(t, t), 3 * ONE - 2 * t)
}

/// A Gaussian's shape, which ends where the square of the distance reaches 1.
#[inline(always)]
pub(crate) fn bell(distance_squared: i32) -> i32 {
    let inside = (ONE - distance_squared).max(0);
    let squared = mul(inside, inside);
    mul(squared, squared)
}

#[inline(always)]
pub(crate) const fn to_coverage(amount: i32) -> u8 {
    ((amount * 255 + ONE / 2) >> BITS) as u8
}

/// The length of a vector, to within 7%.
pub(crate) fn hypot(a: i32, b: i32) -> i32 {
    let (a, b) = (a.abs(), b.abs());
    a.max(b) + a.min(b) / 8 * 3
}

/// A length that distances are measured against, with no division: small CPUs have none.
#[derive(Clone, Copy)]
pub(crate) struct Divisor {
    length: i32,
    /// The shifts that leave the length with exactly [`BITS`] bits.
    up: u8,
    down: u8,
    reciprocal: u16,
}

impl Divisor {
    pub(crate) fn new(length: i32) -> Self {
        let length = length.max(1);
        let bits = length.ilog2() + 1;
        let (up, down) = (BITS.saturating_sub(bits), bits.saturating_sub(BITS));
        let scaled = length << up >> down;
        // Half of the reciprocal: the best straight line, and two rounds of Newton's method.
        let mut half = ONE * 24 / 17 - mul(scaled, ONE * 16 / 17);
        for _ in 0..2 {
            half = mul(half, 2 * ONE - ((half * scaled) >> (BITS - 1)));
        }
        Self {
            length,
            up: up as u8,
            down: down as u8,
            reciprocal: half as u16,
        }
    }

    /// `distance / length`, held between 0 and 1.
    #[inline(always)]
    pub(crate) fn share(self, distance: i32) -> i32 {
        if distance >= self.length {
            return ONE;
        }
        let scaled = distance.max(0) << self.up >> self.down;
        ((scaled * i32::from(self.reciprocal)) >> (BITS - 1)).min(ONE)
    }
}

#[cfg(test)]
mod tests {
    use super::{Divisor, ONE};

    #[test]
    fn a_span_agrees_with_division() {
        for length in (1..70_000).chain([1 << 24, i32::MAX]) {
            for distance in [0, length / 3, length - 1, length] {
                let exact = i64::from(distance) * i64::from(ONE) / i64::from(length);
                let error = i64::from(Divisor::new(length).share(distance)) - exact;
                assert!(error.abs() <= 4, "{distance} / {length} is off by {error}");
            }
        }
    }
}
