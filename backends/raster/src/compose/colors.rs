//! From the rows of a layer in colour to those of the screen.

use super::row::RowOffset;
use crate::keep::RowSource;
use crate::lanes::{Vectors, bilinear};
use crate::paint::Rgba;

/// Leaves in `upper` some pixels of a row of the upright picture, from column `left` on. Both rows
/// must have room for a block more.
pub(super) fn read(
    source: &RowSource<'_>,
    left: i32,
    count: usize,
    RowOffset { x, y, shift }: RowOffset,
    [upper, lower]: [&mut [Rgba]; 2],
    vectors: Vectors,
) {
    if shift == [0; 2] {
        return source.colors(left + x, y, &mut upper[..count]);
    }
    source.colors(left + x, y, &mut upper[..=count]);
    if shift[1] > 0 {
        source.colors(left + x, y + 1, &mut lower[..=count]);
    }
    between(upper, lower, count, shift, vectors);
}

/// Samples the first `count` pixels of `upper` between themselves, `lower` and the next pixel. With
/// no shift down, `lower` has no weight, whatever it holds.
pub(super) fn between(
    upper: &mut [Rgba],
    lower: &[Rgba],
    count: usize,
    shift: [u8; 2],
    vectors: Vectors,
) {
    let (upper, lower) = (upper.as_flattened_mut(), lower.as_flattened());
    #[cfg(feature = "simd")]
    if let Some(level) = vectors.level {
        return super::vector::shift_colors(level, upper, lower, count, shift);
    }
    let _ = vectors;
    for at in 0..4 * count {
        let [a, b, c, d] = [upper[at], upper[at + 4], lower[at], lower[at + 4]].map(i32::from);
        upper[at] = bilinear([a, b], [c, d], shift.map(i32::from)) as u8;
    }
}
