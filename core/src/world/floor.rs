//! From floats to integers. With no FPU, reading the bits is ten times cheaper than float arithmetic.

/// `floor(value)`, saturating.
pub(crate) fn floor(value: f64) -> i64 {
    floor_scaled(value, 0)
}

/// `floor(value * 2^bits)`, saturating. NaN gives 0.
#[inline(never)]
pub(crate) fn floor_scaled(value: f64, bits: i32) -> i64 {
    const FRACTION: u64 = (1 << 52) - 1;
    let exponent = (value.to_bits() >> 52) as i32 & 0x7ff;
    let digits = (value.to_bits() & FRACTION | u64::from(exponent > 0) << 52) as i64;
    let digits = if value.is_sign_negative() {
        -digits
    } else {
        digits
    };
    match exponent - 1075 + bits {
        up @ ..=0 => digits >> up.unsigned_abs().min(63),
        up @ ..=10 => digits << up,
        _ if value.is_nan() => 0,
        _ if digits < 0 => i64::MIN,
        _ => i64::MAX,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_agrees_with_float_arithmetic_at_every_exponent() {
        let fractions = [0, 1, 1 << 51, 0x5_3a7c_91e2_d04b, (1 << 52) - 1];
        for (top, fraction) in
            (0..1 << 12).flat_map(|top| fractions.map(|fraction| (top, fraction)))
        {
            let value = f64::from_bits(top << 52 | fraction);
            for bits in [0, 8, 9] {
                let expected = libm::floor(value * f64::from(1 << bits)) as i64;
                assert_eq!(
                    super::floor_scaled(value, bits),
                    expected,
                    "{value:e} by {bits} bits"
                );
            }
        }
    }
}
