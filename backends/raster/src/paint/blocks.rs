//! Stamps a square of pixels at a time with vectors, and samples only where the mask has an edge.

use bytemuck::pod_read_unaligned;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32, u32x16, u64x8};
use multiplane::{Fullness, Rect};

use super::mapping::{Bitmap, FRACTION_BITS, Mapping};
use super::scratch::{BLOCK, Scratch};
use crate::lanes::{bilinear, product};

pub(super) fn stamp(
    level: Level,
    scratch: &mut Scratch<'_>,
    mask: &Bitmap<'_>,
    mapping: &Mapping,
    area: Rect,
) {
    dispatch!(level, simd => stamp_blocks(simd, scratch, mask, mapping, area));
}

#[inline(always)]
fn stamp_blocks<S: Simd>(
    simd: S,
    scratch: &mut Scratch<'_>,
    mask: &Bitmap<'_>,
    mapping: &Mapping,
    area: Rect,
) {
    let sampler = Sampler::new(simd, mask, mapping);
    // How far a block's samples lie before and after that of its first pixel.
    let spread = |pick: fn(i32, i32) -> i32| {
        [0, 1].map(|axis| {
            (BLOCK as i32 - 1) * (pick(mapping.across[axis], 0) + pick(mapping.down[axis], 0))
        })
    };
    let (before, after) = (spread(Ord::min), spread(Ord::max));
    let on_grid = |along: i32, start: i32| along - (along - start) % BLOCK as i32;
    let stride = scratch.stride;

    for y in (on_grid(area.top, scratch.area.top)..area.bottom).step_by(BLOCK) {
        for x in (on_grid(area.left, scratch.area.left)..area.right).step_by(BLOCK) {
            let [u, v] = mapping.at(x, y);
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
                rows = sampler.unite([u, v], old).bitcast::<u64x8<S>>().to_array();
            }
            for (index, row) in rows.iter().enumerate() {
                block[index * stride..][..BLOCK].copy_from_slice(&row.to_ne_bytes());
            }
        }
    }
}

struct Sampler<'a, S: Simd> {
    simd: S,
    texels: &'a [u8],
    width: u32,
    limits: [u32; 2],
    /// For each axis, how far the samples of two rows lie from that of their first pixel.
    offsets: [u32x16<S>; 2],
    down: [i32; 2],
}

impl<'a, S: Simd> Sampler<'a, S> {
    #[inline(always)]
    fn new(simd: S, mask: &Bitmap<'a>, mapping: &Mapping) -> Self {
        let column = u32x16::load_array(simd, core::array::from_fn(|lane| (lane % BLOCK) as u32));
        let row = u32x16::load_array(simd, core::array::from_fn(|lane| (lane / BLOCK) as u32));
        let Mapping { across, down, .. } = *mapping;
        let offsets = [
            column * across[0] as u32 + row * down[0] as u32,
            column * across[1] as u32 + row * down[1] as u32,
        ];
        Self {
            simd,
            texels: mask.texels,
            width: mask.size[0],
            limits: mask.limits(),
            offsets,
            down,
        }
    }

    /// Merges the samples of the block whose first pixel samples `start` into its `old` coverage.
    #[inline(always)]
    fn unite(&self, start: [i32; 2], old: u8x64<S>) -> u8x64<S> {
        let (old_upper, old_lower) = old.widen();
        let (upper, lower) = (self.four_rows(start, 0), self.four_rows(start, 4));
        (old_upper + upper - product(old_upper, upper))
            .relaxed_narrow(old_lower + lower - product(old_lower, lower))
    }

    #[inline(always)]
    fn four_rows(&self, start: [i32; 2], row: i32) -> u16x32<S> {
        let (first, second) = (self.two_rows(start, row), self.two_rows(start, row + 2));
        let (upper, lower) = self.gather([first.0.to_array(), second.0.to_array()].as_flattened());
        let between = [
            first.1[0].relaxed_narrow(second.1[0]),
            first.1[1].relaxed_narrow(second.1[1]),
        ];
        bilinear(
            [upper & 255, upper >> 8],
            [lower & 255, lower >> 8],
            between,
        )
    }

    /// Each pixel's top left texel, and how far past it the sample lies on each axis.
    #[inline(always)]
    fn two_rows(&self, start: [i32; 2], row: i32) -> (u32x16<S>, [u32x16<S>; 2]) {
        let u = self.offsets[0] + (start[0] + row * self.down[0]) as u32;
        let v = self.offsets[1] + (start[1] + row * self.down[1]) as u32;
        // A sample outside the mask takes its first texel, which is always empty.
        let inside = u.simd_lt(self.limits[0]) & v.simd_lt(self.limits[1]);
        let zero = u32x16::splat(self.simd, 0);
        let (u, v) = (inside.select(u, zero), inside.select(v, zero));
        let texel = (v >> FRACTION_BITS) * self.width + (u >> FRACTION_BITS);
        (
            texel,
            [
                (u >> (FRACTION_BITS - 8)) & 255,
                (v >> (FRACTION_BITS - 8)) & 255,
            ],
        )
    }

    /// The pair of texels at each index, and the pair below it.
    #[inline(always)]
    fn gather(&self, indices: &[u32]) -> (u16x32<S>, u16x32<S>) {
        // Slices of one length, and a clamp that never acts, leave no branch in the loop.
        let below = &self.texels[self.width as usize..];
        let above = &self.texels[..below.len()];
        let last = below.len().checked_sub(2).expect("a mask has a border");
        let (mut upper, mut lower) = ([0; 32], [0; 32]);
        for ((upper, lower), &at) in upper.iter_mut().zip(&mut lower).zip(indices) {
            let at = (at as usize).min(last);
            *upper = u16::from_le(pod_read_unaligned(&above[at..at + 2]));
            *lower = u16::from_le(pod_read_unaligned(&below[at..at + 2]));
        }
        (
            u16x32::load_array(self.simd, upper),
            u16x32::load_array(self.simd, lower),
        )
    }
}
