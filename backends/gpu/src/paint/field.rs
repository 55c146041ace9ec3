//! Coverage that is described as data, as `paint.wgsl` reads it.

use multiplane::{Field, Fixed, NoiseLevels, Rect};

use super::Kind;
use crate::quads::pair;

/// The shader's kind for a field, if it has one.
pub(super) const fn kind(field: &Field<'_>) -> Option<Kind> {
    match field {
        Field::Rows(_) => Some(Kind::Rows),
        Field::Spot { .. } => Some(Kind::Spot),
        Field::Streak { .. } => Some(Kind::Streak),
        Field::Skyline { .. } => Some(Kind::Skyline),
        Field::Noise { levels, .. } => match levels {
            NoiseLevels::Listed(_) => Some(Kind::ListedNoise),
            NoiseLevels::Fractal { .. } => Some(Kind::FractalNoise),
            _ => None,
        },
        _ => None,
    }
}

/// Appends a field of this `area`. Places are counted from its corner, so they are small at any camera.
pub(super) fn write(field: &Field<'_>, area: Rect, data: &mut Vec<u32>) {
    let corner = [area.left, area.top];
    let pixels = |length: Fixed| length.to_f64() as f32;
    let place =
        |at: [Fixed; 2]| [0, 1].map(|axis| pixels(at[axis] - Fixed::from_int(corner[axis])));
    let mut floats = |all: &[f32]| data.extend(all.iter().map(|it| it.to_bits()));
    match *field {
        Field::Rows(rows) => write_shares(rows, |share| share, data),
        Field::Spot {
            center,
            radii,
            peak,
        } => {
            floats([place(center), radii.map(pixels)].as_flattened());
            floats(&[peak]);
        }
        Field::Streak {
            center,
            direction,
            length,
            radius,
            peak,
        } => {
            floats([place(center), direction].as_flattened());
            floats(&[peak, pixels(length), pixels(radius)]);
        }
        Field::Skyline {
            heights,
            edge,
            hangs,
        } => {
            floats(&[edge, hangs.into(), area.top as f32]);
            floats(heights);
        }
        Field::Noise {
            first,
            spacing,
            size: [columns, _],
            levels,
            rows,
            contrast,
        } => {
            let first = [0, 1].map(|axis| first[axis] - corner[axis]);
            floats(
                [first, spacing]
                    .map(|pair| pair.map(|it| it as f32))
                    .as_flattened(),
            );
            floats(&[contrast]);
            data.extend([columns as u32, rows.len().div_ceil(2) as u32]);
            write_shares(rows, |share| share, data);
            if let NoiseLevels::Listed(levels) = levels {
                write_shares(levels, |level| (level + 7.5) / 16.0, data);
            }
        }
        _ => {}
    }
}

/// Appends what the shader needs to work out levels that are not listed.
pub(super) fn write_fractal(levels: &NoiseLevels<'_>, data: &mut Vec<u32>) {
    if let NoiseLevels::Fractal {
        start,
        steps,
        salt,
        warp,
        amplitudes,
        thresholds,
        steepness,
    } = *levels
    {
        data.extend(
            start
                .map(|it| [it as u32, (it >> 32) as u32])
                .as_flattened(),
        );
        data.extend(salt.into_iter().chain([amplitudes.len() as u32, 0]));
        let floats = [
            steps.as_flattened(),
            &[warp, steepness],
            amplitudes,
            thresholds,
        ];
        data.extend(floats.into_iter().flatten().map(|it| it.to_bits()));
    }
}

/// Appends numbers that `share` puts between 0 and 1, two to a word.
fn write_shares(values: &[f32], share: impl Fn(f32) -> f32, data: &mut Vec<u32>) {
    let half = |&value: &f32| u32::from((share(value) * 65_535.0 + 0.5) as u16);
    data.extend((values.chunks(2)).map(|two| pair([half(&two[0]), two.get(1).map_or(0, half)])));
}
