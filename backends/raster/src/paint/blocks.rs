//! Stamps a square of pixels at a time with vectors, and samples only where the mask has an edge.

use bytemuck::pod_read_unaligned;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, i16x32, u8x16, u8x64, u16x32, u64x8};
use multiplane::{Fullness, Mask, Rect, TexelMapping};

use super::scratch::{BLOCK, Scratch};
use super::texels::FRACTION_BITS;
use crate::lanes::{bilinear, product};
use crate::prefetch::prefetch;

pub(super) fn stamp(
    level: Level,
    scratch: &mut Scratch<'_>,
    mask: &Mask<'_>,
    mapping: &TexelMapping,
    area: Rect,
) {
    dispatch!(level, simd => stamp_blocks(simd, scratch, mask, mapping, area));
}

#[inline(always)]
fn stamp_blocks<S: Simd>(
    simd: S,
    scratch: &mut Scratch<'_>,
    mask: &Mask<'_>,
    mapping: &TexelMapping,
    area: Rect,
) {
    let sampler = MaskSampler::new(simd, mask, mapping);
    assert!(sampler.texels.len() >= 16);
    // How far a block's samples lie before and after that of its first pixel.
    let spread = |pick: fn(i32, i32) -> i32| {
        [0, 1].map(|axis| {
            (BLOCK as i32 - 1) * (pick(mapping.across()[axis], 0) + pick(mapping.down()[axis], 0))
        })
    };
    let (before, after) = (spread(Ord::min), spread(Ord::max));
    let on_grid = |along: i32, start: i32| along - (along - start) % BLOCK as i32;
    let stride = scratch.stride;

    for y in (on_grid(area.top, scratch.area.top)..area.bottom).step_by(BLOCK) {
        let left = on_grid(area.left, scratch.area.left);
        let [mut u, mut v] = mapping.at(left - BLOCK as i32, y);
        for x in (left..area.right).step_by(BLOCK) {
            (u, v) = (
                u.wrapping_add(BLOCK as i32 * mapping.across()[0]),
                v.wrapping_add(BLOCK as i32 * mapping.across()[1]),
            );
            let texels = Rect {
                left: (u + before[0]) >> FRACTION_BITS,
                top: (v + before[1]) >> FRACTION_BITS,
                right: ((u + after[0]) >> FRACTION_BITS) + 2,
                bottom: ((v + after[1]) >> FRACTION_BITS) + 2,
            };
            let fullness = mask.fullness(texels);
            if fullness == Fullness::Empty {
                continue;
            }
            let start = scratch.offset(x, y);
            let block = &mut scratch.bytes[start..start + (BLOCK - 1) * stride + BLOCK];
            let mut rows = [u64::MAX; BLOCK];
            if fullness == Fullness::Mixed {
                let mut shared = u64::MAX;
                for (index, row) in rows.iter_mut().enumerate() {
                    *row = pod_read_unaligned(&block[index * stride..][..BLOCK]);
                    shared &= *row;
                }
                if shared == u64::MAX {
                    continue;
                }
                let old = u64x8::load_array(simd, rows).to_bytes();
                rows = sampler.unite(u, v, old).bitcast::<u64x8<S>>().to_array();
            }
            for (index, row) in rows.iter().enumerate() {
                block[index * stride..][..BLOCK].copy_from_slice(&row.to_ne_bytes());
            }
        }
    }
}

/// Whether [`stamp`] can draw a mask. A tiny one has too few bytes after its texels to read ahead.
pub(super) fn suits(mask: &Mask<'_>) -> bool {
    !mask.is_packed() && mask.padded_texels().len() >= mask.texels().len() + 14
}

/// The rows of a block that one vector of 16-bit lanes holds.
const ROWS: usize = 4;
/// The bits of a position below the eight that weigh its texels.
const LOW_BITS: u32 = FRACTION_BITS - 8;

/// Samples with no gather. A mask is at most twice as fine as the screen, so a block's row of eight
/// pixels reads within sixteen columns of texels, from which one shuffle can pick them. That is done
/// for each row of texels that it crosses: two for an upright stamp, and more for a turned one.
struct MaskSampler<'a, S: Simd> {
    simd: S,
    texels: &'a [u8],
    size: [u32; 2],
    across: [i32; 2],
    down: [i32; 2],
    /// For each axis, how far each sample lies from the first, split at [`LOW_BITS`].
    offsets: [[u16x32<S>; 2]; 2],
    /// For each axis, a shuffle that gives every pixel the position of its row's lower end.
    lower_end: [u8x64<S>; 2],
    /// The most steps from one row of texels to the next along a row of pixels.
    crossings: i16,
}

impl<'a, S: Simd> MaskSampler<'a, S> {
    #[inline(always)]
    fn new(simd: S, mask: &Mask<'a>, mapping: &TexelMapping) -> Self {
        let (across, down) = (mapping.across(), mapping.down());
        let (mut offsets, mut lower_end) = ([[[0; 32]; 2]; 2], [[0; 64]; 2]);
        for axis in 0..2 {
            let end = if across[axis] < 0 { BLOCK as u8 - 1 } else { 0 };
            lower_end[axis] = core::array::from_fn(|byte| 2 * end + byte as u8 % 2);
            let offset = |lane: usize| {
                (lane % BLOCK) as i32 * across[axis] + (lane / BLOCK) as i32 * down[axis]
            };
            offsets[axis] = [
                core::array::from_fn(|lane| (offset(lane) >> LOW_BITS) as u16),
                core::array::from_fn(|lane| offset(lane) as u16 % (1 << LOW_BITS)),
            ];
        }
        let [[u_high, u_low], [v_high, v_low]] = offsets;
        let reach = (BLOCK as u32 - 1) * across[1].unsigned_abs();
        Self {
            simd,
            texels: mask.padded_texels(),
            size: [mask.width(), mask.height()],
            across,
            down,
            offsets: [
                [
                    u16x32::load_array(simd, u_high),
                    u16x32::load_array(simd, u_low),
                ],
                [
                    u16x32::load_array(simd, v_high),
                    u16x32::load_array(simd, v_low),
                ],
            ],
            lower_end: [
                u8x64::load_array(simd, lower_end[0]),
                u8x64::load_array(simd, lower_end[1]),
            ],
            crossings: reach.div_ceil(1 << FRACTION_BITS) as i16,
        }
    }

    /// Merges the samples of the block whose first pixel samples `(u, v)` into its `old` coverage.
    #[inline(always)]
    fn unite(&self, u: i32, v: i32, old: u8x64<S>) -> u8x64<S> {
        let (old_upper, old_lower) = old.widen();
        let upper = self.four_rows(u, v);
        let lower = self.four_rows(
            u + ROWS as i32 * self.down[0],
            v + ROWS as i32 * self.down[1],
        );
        (old_upper + upper - product(old_upper, upper))
            .relaxed_narrow(old_lower + lower - product(old_lower, lower))
    }

    #[inline(always)]
    fn four_rows(&self, u: i32, v: i32) -> u16x32<S> {
        let ((column, x), (row, y)) = (self.texels_on(0, u), self.texels_on(1, v));
        let zero = u16x32::splat(self.simd, 0);
        let inside = column
            .bitcast::<u16x32<S>>()
            .simd_lt(self.size[0] as u16 - 1)
            & row.bitcast::<u16x32<S>>().simd_lt(self.size[1] as u16 - 1);
        let first_column = self.at_lower_end(0, column).max(0);
        let pairs = ((column - first_column) * 0x0101 + 0x0100).to_bytes();
        let rows_down = row - self.at_lower_end(1, row);

        // The same two numbers for each row of pixels, as the index of a texel.
        let lowest = |start: i32, axis: usize, row: usize| {
            let first = start + row as i32 * self.down[axis];
            ((first + (BLOCK as i32 - 1) * self.across[axis].min(0)) >> FRACTION_BITS) as isize
        };
        let width = self.size[0] as isize;
        let mut starts: [isize; ROWS] =
            core::array::from_fn(|row| lowest(v, 1, row) * width + lowest(u, 0, row).max(0));

        // An edge usually goes on into the block below, and large masks are not in the cache.
        let ahead = |axis: usize| ((BLOCK as i32 * self.down[axis]) >> FRACTION_BITS) as isize;
        for start in starts.map(|start| start + ahead(1) * width + ahead(0)) {
            prefetch(self.texels, start as usize);
            prefetch(self.texels, (start + width) as usize);
        }

        let mut below = self.pick(starts, pairs);
        let (mut upper, mut lower) = (zero, zero);
        for crossed in 0..self.crossings + 1 {
            starts = [
                starts[0] + width,
                starts[1] + width,
                starts[2] + width,
                starts[3] + width,
            ];
            let above = core::mem::replace(&mut below, self.pick(starts, pairs));
            let is_here = rows_down.simd_eq(crossed);
            (upper, lower) = (is_here.select(above, upper), is_here.select(below, lower));
        }
        let sampled = bilinear([upper & 255, upper >> 8], [lower & 255, lower >> 8], [x, y]);
        inside.select(sampled, zero)
    }

    /// On one axis, each pixel's first texel and the 256ths by which its sample lies past that.
    #[inline(always)]
    fn texels_on(&self, axis: usize, start: i32) -> (i16x32<S>, u16x32<S>) {
        let ([high, low], within) = (self.offsets[axis], start & ((1 << FRACTION_BITS) - 1));
        let carry = (low + within as u16 % (1 << LOW_BITS)) >> LOW_BITS;
        let place = high + (within >> LOW_BITS) as u16 + carry;
        let texel = (place.bitcast::<i16x32<S>>() >> 8) + (start >> FRACTION_BITS) as i16;
        (texel, place & 255)
    }

    #[inline(always)]
    fn at_lower_end(&self, axis: usize, texels: i16x32<S>) -> i16x32<S> {
        let bytes = texels.to_bytes();
        bytes
            .swizzle_dyn_within_blocks(self.lower_end[axis])
            .bitcast()
    }

    /// Picks `pairs` from the sixteen texels at each of the `starts`.
    #[inline(always)]
    fn pick(&self, [a, b, c, d]: [isize; ROWS], pairs: u8x64<S>) -> u16x32<S> {
        let upper = self.sixteen(a).combine(self.sixteen(b));
        let all = upper.combine(self.sixteen(c).combine(self.sixteen(d)));
        all.swizzle_dyn_within_blocks(pairs).bitcast()
    }

    /// What lies past the texels is never used, so only the bounds of the mask's bytes matter.
    #[inline(always)]
    fn sixteen(&self, start: isize) -> u8x16<S> {
        let start = (start as usize).min(self.texels.len() - 16);
        u8x16::from_slice(self.simd, &self.texels[start..start + 16])
    }
}
