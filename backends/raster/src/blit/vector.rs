//! Blends a block of four-byte pixels at once, in 16-bit lanes.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x64, u16x16, u16x32, u32x16};

use super::blocks::{self, BlockBrush};
use super::{Ink, Run};
use crate::lanes::{bilinear, blend, weight};
use crate::ring::bytes::BLOCK;

type Pixel = [u8; 4];

/// `color` is the ink's, in the pixels' own order of channels.
pub(super) fn draw(level: Level, run: &Run<'_>, pixels: &mut [Pixel], ink: &Ink, color: Pixel) {
    dispatch!(level, simd => blocks::draw(run, pixels, &mut VectorBrush::new(simd, ink, color)));
}

struct VectorBrush<S: Simd> {
    simd: S,
    ink: Ink,
    color: u16x32<S>,
    gain: u16x32<S>,
}

impl<S: Simd> VectorBrush<S> {
    #[inline(always)]
    fn new(simd: S, ink: &Ink, color: Pixel) -> Self {
        let color = u32x16::splat(simd, u32::from_ne_bytes(color)).bitcast();
        Self {
            simd,
            ink: *ink,
            color,
            gain: u16x32::splat(simd, ink.gain),
        }
    }

    /// Even and odd bytes are blended apart, which widens them with no shuffle. Each pixel has two
    /// lanes of `coverage`.
    #[inline(always)]
    fn apply(&self, pixels: &mut [Pixel; BLOCK], coverage: u16x32<S>) {
        let (bytes, weight) = (pixels.as_flattened_mut(), weight(coverage, self.gain));
        let under = u8x64::from_slice(self.simd, bytes);
        let alpha = under.swizzle_dyn_within_blocks(u8x64::load_array(self.simd, ALPHAS));
        let (under, alpha) = (
            under.bitcast::<u16x32<S>>(),
            alpha.bitcast::<u16x32<S>>() >> 8,
        );
        let even = blend(self.ink.mode, under & 255, alpha, self.color & 255, weight);
        let odd = blend(self.ink.mode, under >> 8, alpha, self.color >> 8, weight);
        (even | odd << 8).to_bytes().store_slice(bytes);
    }

    #[inline(always)]
    fn load(&self, line: &[u8], column: usize) -> u8x16<S> {
        u8x16::from_slice(self.simd, &line[column..column + BLOCK])
    }

    /// The coverage of a block, and that of the block one pixel to the right.
    #[inline(always)]
    fn load_pair(&self, line: &[u8], column: usize) -> [u16x16<S>; 2] {
        let (left, right) = self
            .load(line, column)
            .combine(self.load(line, column + 1))
            .widen();
        [left, right]
    }
}

impl<S: Simd> BlockBrush<Pixel> for VectorBrush<S> {
    #[inline(always)]
    fn solid(&mut self, _: &Run<'_>, _: usize, pixels: &mut [Pixel; BLOCK]) {
        if self.ink.hides() {
            self.color.to_bytes().store_slice(pixels.as_flattened_mut());
        } else {
            self.apply(pixels, u16x32::splat(self.simd, 255));
        }
    }

    #[inline(always)]
    fn edge(&mut self, run: &Run<'_>, column: usize, pixels: &mut [Pixel; BLOCK]) {
        let coverage = if let Some([x, y]) = run.shift {
            let shift = [
                u16x16::splat(self.simd, x.into()),
                u16x16::splat(self.simd, y.into()),
            ];
            let (upper, lower) = (
                self.load_pair(run.lines[0], column),
                self.load_pair(run.lines[1], column),
            );
            let (left, right) = bilinear(upper, lower, shift).split();
            left.relaxed_narrow(right)
        } else {
            self.load(run.lines[0], column)
        };
        let spread = u8x64::block_splat(coverage)
            .swizzle_dyn_within_blocks(u8x64::load_array(self.simd, OWNERS));
        self.apply(pixels, spread.bitcast::<u16x32<S>>() >> 8);
    }
}

/// For each byte of a block, the pixel that it belongs to.
const OWNERS: [u8; 64] = {
    let (mut owners, mut byte) = ([0; 64], 0);
    while byte < 64 {
        owners[byte] = byte as u8 / 4;
        byte += 1;
    }
    owners
};

/// For each byte of a block, where its pixel's alpha lies among the sixteen bytes around it.
const ALPHAS: [u8; 64] = {
    let (mut alphas, mut byte) = ([0; 64], 0);
    while byte < 64 {
        alphas[byte] = OWNERS[byte] % 4 * 4 + 3;
        byte += 1;
    }
    alphas
};
