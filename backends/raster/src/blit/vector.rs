//! Blends a block of four-byte pixels at once, in 16-bit lanes.
//!
//! Even and odd bytes are taken apart, which widens them with no shuffle. In pixels they are
//! channels, and in a line they are rows.

use bytemuck::Pod;
use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32, u32x16};
use multiplane::Blend;

use super::Ink;
use super::blocks::{self, Band, Block, BlockBrush};
use crate::lanes::{bilinear, blend, weight};
use crate::ring::bytes::{BLOCK, ROWS};
use crate::{Dither, PixelFormat};

pub(super) fn draw<F: PixelFormat>(
    level: Level,
    band: &Band<'_>,
    rows: [&mut [F::Pixel]; ROWS],
    ink: &Ink,
) {
    let color = bytemuck::cast(F::pack(ink.opaque, Dither::NONE));
    // Naming the usual mode gives it a loop of its own, with no choice left inside.
    dispatch!(level, simd => match ink.mode {
        Blend::SourceOver => {
            let ink = Ink { mode: Blend::SourceOver, ..*ink };
            blocks::draw(band, rows, &VectorBrush::new(simd, ink, color));
        }
        _ => blocks::draw(band, rows, &VectorBrush::new(simd, *ink, color)),
    });
}

struct VectorBrush<S: Simd> {
    simd: S,
    ink: Ink,
    color: u16x32<S>,
    gain: u16x32<S>,
}

impl<S: Simd> VectorBrush<S> {
    /// `color` is the ink's, in the pixels' own order of channels.
    #[inline(always)]
    fn new(simd: S, ink: Ink, color: [u8; 4]) -> Self {
        Self {
            simd,
            ink,
            color: u32x16::splat(simd, u32::from_ne_bytes(color)).bitcast(),
            gain: u16x32::splat(simd, ink.gain),
        }
    }

    /// Each pixel has two lanes of `weight`.
    #[inline(always)]
    fn apply<P: Pod>(&self, pixels: Option<&mut [P; BLOCK]>, weight: u16x32<S>) {
        let Some(pixels) = pixels else { return };
        let bytes: &mut [u8] = bytemuck::cast_slice_mut(pixels);
        let under = u8x64::from_slice(self.simd, bytes).bitcast::<u16x32<S>>();
        let alpha = self.spread(under, SECOND) >> 8;
        let even = blend(self.ink.mode, under & 255, alpha, self.color & 255, weight);
        let odd = blend(self.ink.mode, under >> 8, alpha, self.color >> 8, weight);
        (even | odd << 8).to_bytes().store_slice(bytes);
    }

    /// Copies one lane of each pair over the other.
    #[inline(always)]
    fn spread(&self, pairs: u16x32<S>, lane: [u8; 64]) -> u16x32<S> {
        let lane = u8x64::load_array(self.simd, lane);
        pairs.to_bytes().swizzle_dyn_within_blocks(lane).bitcast()
    }

    #[inline(always)]
    fn load(&self, line: &[u8], column: usize) -> u16x32<S> {
        u8x64::from_slice(self.simd, &line[column * ROWS..][..BLOCK * ROWS]).bitcast()
    }

    /// The coverage of rows 0 and 2, that of rows 1 and 3, and that of rows 2 and 4.
    #[inline(always)]
    fn five_rows(&self, [line, below]: [&[u8]; 2], column: usize) -> [u16x32<S>; 3] {
        let (rows, below) = (self.load(line, column), self.load(below, column));
        let later = rows.bitcast::<u32x16<S>>() >> 16 | below.bitcast::<u32x16<S>>() << 16;
        [rows & 255, rows >> 8, later.bitcast::<u16x32<S>>() & 255]
    }

    /// The coverage of a block's even rows, and of its odd rows.
    #[inline(always)]
    fn coverage(&self, Band { run, .. }: &Band<'_>, column: usize) -> [u16x32<S>; 2] {
        let Some([x, y]) = run.shift else {
            let rows = self.load(run.lines[0], column);
            return [rows & 255, rows >> 8];
        };
        let shift = [
            u16x32::splat(self.simd, x.into()),
            u16x32::splat(self.simd, y.into()),
        ];
        let (left, right) = (
            self.five_rows(run.lines, column),
            self.five_rows(run.lines, column + 1),
        );
        [
            bilinear([left[0], right[0]], [left[1], right[1]], shift),
            bilinear([left[1], right[1]], [left[2], right[2]], shift),
        ]
    }
}

impl<S: Simd, P: Pod> BlockBrush<P> for VectorBrush<S> {
    #[inline(always)]
    fn solid(&self, _: &Band<'_>, _: usize, block: Block<'_, P>) {
        if self.ink.hides() {
            for pixels in block.into_iter().flatten() {
                self.color
                    .to_bytes()
                    .store_slice(bytemuck::cast_slice_mut(pixels));
            }
            return;
        }
        let ([a, b, c, d], weight) = (block, weight(u16x32::splat(self.simd, 255), self.gain));
        self.apply(a, weight);
        self.apply(b, weight);
        self.apply(c, weight);
        self.apply(d, weight);
    }

    #[inline(always)]
    fn edge(&self, band: &Band<'_>, column: usize, [a, b, c, d]: Block<'_, P>) {
        let [even, odd] = self.coverage(band, column);
        let (even, odd) = (weight(even, self.gain), weight(odd, self.gain));
        self.apply(a, self.spread(even, FIRST));
        self.apply(b, self.spread(odd, FIRST));
        self.apply(c, self.spread(even, SECOND));
        self.apply(d, self.spread(odd, SECOND));
    }
}

const FIRST: [u8; 64] = lane_of_each_pair(0);
const SECOND: [u8; 64] = lane_of_each_pair(1);

/// A swizzle, which counts bytes in blocks of sixteen.
const fn lane_of_each_pair(lane: u8) -> [u8; 64] {
    let (mut from, mut byte) = ([0; 64], 0);
    while byte < 64 {
        from[byte as usize] = byte % 16 / 4 * 4 + 2 * lane + byte % 2;
        byte += 1;
    }
    from
}
