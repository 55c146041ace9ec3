//! Numbers from 0 to 1.

use multiplane::Color;

pub(super) fn lerp(from: f64, to: f64, amount: f64) -> f64 {
    from + (to - from) * amount
}

pub(super) fn unit(byte: u8) -> f64 {
    f64::from(byte) / 255.0
}

pub(super) fn units(color: Color) -> [f64; 4] {
    color.to_array().map(unit)
}
