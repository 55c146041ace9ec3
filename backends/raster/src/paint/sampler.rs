//! Samples a block of pixels from a mask with vectors.

use fearless_simd::prelude::*;
use fearless_simd::{i16x32, i32x8, u8x16, u8x64, u16x8, u16x32};
use multiplane::{Mask, TexelMapping};

use super::scratch::BLOCK;
use super::texels::FRACTION_BITS;
use crate::lanes::{bilinear, product};

/// Rows of texels that hold all that a block samples, and at least fourteen bytes after the last of that.
#[derive(Clone, Copy)]
pub(super) struct Bitmap<'a> {
    pub(super) texels: &'a [u8],
    pub(super) stride: i32,
    /// Where the mask's first texel lies among them, or would.
    pub(super) origin: i32,
}

impl Bitmap<'_> {
    /// Picks `pairs` from the sixteen texels at each of the `starts`.
    #[inline(always)]
    fn pick<S: Simd>(self, [a, b, c, d]: [i32; ROWS], pairs: u8x64<S>) -> u16x32<S> {
        let simd = pairs.simd;
        let upper = self.sixteen(simd, a).combine(self.sixteen(simd, b));
        let all = upper.combine(self.sixteen(simd, c).combine(self.sixteen(simd, d)));
        all.swizzle_dyn_within_blocks(pairs).bitcast()
    }

    /// What lies past the texels is never used.
    #[inline(always)]
    fn sixteen<S: Simd>(self, simd: S, start: i32) -> u8x16<S> {
        let start = start as u32 as usize;
        match self.texels.get(start..start.wrapping_add(16)) {
            Some(texels) => u8x16::from_slice(simd, texels),
            None => u8x16::splat(simd, 0),
        }
    }
}

/// The rows of a block that one vector of 16-bit lanes holds.
const ROWS: usize = 4;
/// The bits of a position below the eight that weigh its texels.
const LOW_BITS: u32 = FRACTION_BITS - 8;

/// Samples with no gather. A mask is at most twice as fine as the screen, so a block's row of eight
/// pixels reads within sixteen columns of texels, from which one shuffle can pick them. That is done
/// for each row of texels that it crosses.
pub(super) struct MaskSampler<S: Simd> {
    simd: S,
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

impl<S: Simd> MaskSampler<S> {
    #[inline(always)]
    pub(super) fn new(simd: S, mask: &Mask<'_>, mapping: &TexelMapping) -> Self {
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
    pub(super) fn unite(&self, bitmap: Bitmap<'_>, [u, v]: [i32; 2], old: u8x64<S>) -> u8x64<S> {
        let [upper, lower] = if self.across[1] == 0 && self.down[0] == 0 {
            self.upright(bitmap, u, v)
        } else {
            let [right, down] = [ROWS as i32 * self.down[0], ROWS as i32 * self.down[1]];
            [
                self.four_rows(bitmap, u, v),
                self.four_rows(bitmap, u + right, v + down),
            ]
        };
        let (old_upper, old_lower) = old.widen();
        (old_upper + upper - product(old_upper, upper))
            .relaxed_narrow(old_lower + lower - product(old_lower, lower))
    }

    /// A block of an upright stamp, where each row reads the same columns of two rows of texels.
    #[inline(always)]
    fn upright(&self, bitmap: Bitmap<'_>, u: i32, v: i32) -> [u16x32<S>; 2] {
        let (columns, x) = self.along(0, u, self.across[0]);
        let (rows, y) = self.along(1, v, self.down[1]);
        let lowest = (u + (BLOCK as i32 - 1) * self.across[0].min(0)) >> FRACTION_BITS;
        let first_column = lowest.min(self.size[0] as i32 - 1).max(0);
        let pairs = narrow(columns - first_column) * 0x0101 + 0x0100;
        let (pairs, x) = (
            u16x32::block_splat(pairs).to_bytes(),
            u16x32::block_splat(x),
        );
        let y = u16x32::block_splat(y).to_bytes();
        let above = rows * bitmap.stride + (bitmap.origin + first_column);
        let [above, below] = [above.to_array(), (above + bitmap.stride).to_array()];

        let mut halves = [x; 2];
        for (nth, half) in halves.iter_mut().enumerate() {
            let upper = bitmap.pick(above.as_chunks().0[nth], pairs);
            let lower = bitmap.pick(below.as_chunks().0[nth], pairs);
            let each_row = u8x64::load_array(self.simd, EACH_ROW) + (2 * ROWS * nth) as u8;
            let y = y.swizzle_dyn_within_blocks(each_row).bitcast();
            *half = bilinear([upper & 255, upper >> 8], [lower & 255, lower >> 8], [x, y]);
        }
        halves
    }

    /// The texel of each of eight samples, and the 256ths by which it lies past that. One that lies outside
    /// the mask is moved to its border, which is as empty.
    #[inline(always)]
    fn along(&self, axis: usize, start: i32, step: i32) -> (i32x8<S>, u16x8<S>) {
        let places = i32x8::load_array(self.simd, [0, 1, 2, 3, 4, 5, 6, 7]) * step + start;
        let places = places
            .min((self.size[axis] as i32 - 1) << FRACTION_BITS)
            .max(0);
        (places >> FRACTION_BITS, narrow((places >> LOW_BITS) & 255))
    }

    #[inline(always)]
    fn four_rows(&self, bitmap: Bitmap<'_>, u: i32, v: i32) -> u16x32<S> {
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
            (first + (BLOCK as i32 - 1) * self.across[axis].min(0)) >> FRACTION_BITS
        };
        let width = bitmap.stride;
        let mut starts: [i32; ROWS] = core::array::from_fn(|row| {
            bitmap.origin + lowest(v, 1, row) * width + lowest(u, 0, row).max(0)
        });

        let mut below = bitmap.pick(starts, pairs);
        let (mut upper, mut lower) = (zero, zero);
        for crossed in 0..self.crossings + 1 {
            starts = [
                starts[0] + width,
                starts[1] + width,
                starts[2] + width,
                starts[3] + width,
            ];
            let above = core::mem::replace(&mut below, bitmap.pick(starts, pairs));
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
}

#[inline(always)]
fn narrow<S: Simd>(values: i32x8<S>) -> u16x8<S> {
    let (low, high) = values.split();
    low.saturating_narrow(high).bitcast()
}

/// A swizzle that spreads the first four 16-bit lanes over a row of pixels each.
const EACH_ROW: [u8; 64] = {
    let (mut from, mut byte) = ([0; 64], 0);
    while byte < 64 {
        from[byte as usize] = byte / 16 * 2 + byte % 2;
        byte += 1;
    }
    from
};
