//! Samples colours and pixel art, a pixel at a time.

use multiplane::TexelMapping;

use crate::lanes::bilinear;

pub(super) const FRACTION_BITS: u32 = TexelMapping::FRACTION_BITS;

/// The texel nearest to a position, if a bitmap of this size has it.
#[inline(always)]
pub(super) fn nearest([width, height]: [u32; 2], position: [i32; 2]) -> Option<usize> {
    let [u, v] = TexelMapping::nearest(position).map(|along| along as u32);
    (u < width && v < height).then(|| (v * width + u) as usize)
}

/// The colour at a position. All that lies outside the texels is clear.
#[inline(always)]
pub(super) fn sample_colors(
    texels: &[[u8; 4]],
    size: [u32; 2],
    position: [i32; 2],
    is_nearest: bool,
) -> [u8; 4] {
    if is_nearest {
        return nearest(size, position).map_or([0; 4], |at| texels[at]);
    }
    let [u, v] = position.map(|along| (along >> FRACTION_BITS) as u32);
    if u >= size[0] - 1 || v >= size[1] - 1 {
        return [0; 4];
    }
    let (at, width) = ((v * size[0] + u) as usize, size[0] as usize);
    let [a, b, c, d] = [at, at + 1, at + width, at + width + 1].map(|at| texels[at]);
    if a == b && a == c && a == d {
        return a;
    }
    let between = position.map(|along| along >> (FRACTION_BITS - 8) & 255);
    core::array::from_fn(|n| {
        bilinear(
            [a[n].into(), b[n].into()],
            [c[n].into(), d[n].into()],
            between,
        ) as u8
    })
}
