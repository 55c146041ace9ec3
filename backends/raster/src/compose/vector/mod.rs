//! Blends a block of four-byte pixels at once, in 16-bit lanes.
//!
//! A pixel's even and odd channels are taken apart, which widens them with no shuffle.

mod colors;
mod turned;

use core::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32, u8x64, u16x32, u32x16};
use multiplane::{Blend, Paint};

use super::row::{RimLight, RowSpans};
use super::screen::Row8888;
use super::solid::SolidColor;
use crate::Dither;
use crate::keep::spans::{BLOCK, BlockRow, each, within};
use crate::lanes::{Vectors, bilinear, blend, gain, light, product, ramp, weight};
use crate::prefetch::prefetch;
pub(super) use colors::shift_colors;
pub(super) use turned::sample_turned;

type Pixel = [u8; 4];
/// The bytes in one vector of pixels. A block is two.
const HALF: usize = 64;
/// How far down the frame is fetched.
const ROWS_AHEAD: usize = 2;

/// Some columns of a row, at least a block of them.
pub(super) struct VectorRow {
    level: Level,
    pub(super) columns: Range<i32>,
    /// The blocks of a later row that are yet to be fetched.
    unfetched: u64,
    /// It waits for the next line, which can then blend over it without its being written and read.
    pub(super) fill: Option<RowFill>,
}

/// Opaque colours that repeat along a row, in the pixels' own order of channels.
#[derive(Clone, Copy)]
pub(super) struct RowFill {
    blocks: u64,
    colors: [Pixel; Dither::PERIOD],
}

struct RowPixels<'a> {
    pixels: &'a mut [Pixel],
    /// The bytes from here to the row that is being fetched.
    ahead: usize,
    unfetched: u64,
}

impl RowPixels<'_> {
    /// The block that starts at pixel `x`.
    #[inline(always)]
    fn at(&mut self, x: usize) -> &mut [[u8; HALF]] {
        // Known to be small, so that one comparison checks its bounds.
        let x = usize::from(x as u16);
        self.pixels[x..x + BLOCK]
            .as_flattened_mut()
            .as_chunks_mut()
            .0
    }

    /// Prefetches one more block of a later row. Spreading these among the blends hides their latency.
    #[inline(always)]
    fn fetch(&mut self) {
        let at = self
            .ahead
            .wrapping_add(self.unfetched.trailing_zeros() as usize * 2 * HALF);
        self.unfetched &= self.unfetched.wrapping_sub(1);
        prefetch(self.pixels, at);
        prefetch(self.pixels, at.wrapping_add(HALF));
    }
}

impl VectorRow {
    #[inline(always)]
    pub(super) fn new(vectors: Vectors, columns: Range<i32>, touched: u64) -> Option<Self> {
        let level = vectors.level.filter(|_| columns.len() >= BLOCK)?;
        Some(Self {
            level,
            columns,
            unfetched: touched,
            fill: None,
        })
    }

    #[inline(always)]
    fn row<'a>(&self, Row8888 { pixels, stride, .. }: Row8888<'a>) -> RowPixels<'a> {
        RowPixels {
            pixels,
            ahead: stride.wrapping_mul(ROWS_AHEAD),
            unfetched: self.unfetched,
        }
    }

    /// Takes a fill from end to end of the row. Only some `blocks` of it can be seen.
    #[inline(always)]
    pub(super) fn hold_fill(&mut self, blocks: u64, colors: [Pixel; Dither::PERIOD]) {
        self.fill = Some(RowFill { blocks, colors });
    }

    #[inline(never)]
    pub(super) fn draw_fill(&self, pixels: &mut [Pixel], RowFill { blocks, colors }: RowFill) {
        let (whole, rest) = pixels.as_chunks_mut::<BLOCK>();
        if blocks >> whole.len() != 0 {
            super::fill::repeat(rest, &colors);
        }
        dispatch!(self.level, simd => {
            let colors = repeated(simd, colors).to_bytes();
            for block in each(blocks & ((1 << whole.len()) - 1)) {
                for half in whole[block].as_flattened_mut().as_chunks_mut::<HALF>().0 {
                    colors.store_slice(half);
                }
            }
        });
    }

    /// Draws a line in a portable mode. Its varying blocks have their `coverage`.
    #[inline(never)]
    pub(super) fn line(
        &mut self,
        words: &mut Row8888<'_>,
        line: &RowSpans,
        coverage: &BlockRow<'_>,
        paint: Paint,
        rim: Option<RimLight<'_>>,
    ) {
        let (ink, lag) = (
            SolidColor::of(paint),
            (self.columns.start - line.spans.left) as usize,
        );
        let mut under = None;
        if let Some(mut fill) = self.fill.take() {
            if ink.mode == Blend::SourceOver && rim.is_none() {
                // Unless they line up, each of the row's blocks lies across two of the line's.
                let covered = line.spans.inked() & within(line.clip());
                fill.blocks &= !(covered & covered >> u32::from(lag > 0));
                let column = |x: usize| x.wrapping_sub(lag) % Dither::PERIOD;
                under = Some(core::array::from_fn(|x| fill.colors[column(x)]));
            }
            self.draw_fill(words.pixels, fill);
        }
        let (pack, stride) = (words.pack, words.stride);
        let row = self.row(Row8888 {
            pixels: words.pixels,
            stride,
            pack,
        });
        let color = pack(ink.opaque);
        if let Some(rim) = rim {
            let rim_color = pack(rim.color.with_alpha(u8::MAX).to_array());
            self.unfetched = dispatch!(self.level, simd => {
                let lit = VectorRim { color: splat(simd, rim_color), gain: u16x32::splat(simd, gain(rim.color.a)), behind: rim.behind };
                match ink.mode {
                    Blend::SourceOver => BlockBlender::new(simd, Blend::SourceOver, ink, color).lit(lit).line(row, lag, line, coverage),
                    mode => BlockBlender::new(simd, mode, ink, color).lit(lit).line(row, lag, line, coverage),
                }
            });
            return;
        }
        // Passing the usual modes as constants gives each its own loops, with no branch inside.
        self.unfetched = dispatch!(self.level, simd => {
            match ink.mode {
                Blend::SourceOver => BlockBlender::new(simd, Blend::SourceOver, ink, color).over(under).line(row, lag, line, coverage),
                Blend::Screen => BlockBlender::new(simd, Blend::Screen, ink, color).line(row, lag, line, coverage),
                mode => BlockBlender::new(simd, mode, ink, color).line(row, lag, line, coverage),
            }
        });
    }

    pub(super) fn finish(self, words: Row8888<'_>) {
        let mut row = self.row(words);
        while row.unfetched != 0 {
            row.fetch();
        }
    }
}

/// A rim's light, ready to blend.
#[derive(Clone, Copy)]
struct VectorRim<'a, S: Simd> {
    color: u16x32<S>,
    gain: u16x32<S>,
    behind: &'a [u8],
}

struct BlockBlender<'a, S: Simd> {
    lit: Option<VectorRim<'a, S>>,
    /// What lies under each half of a whole block, if that has not been written.
    under: Option<u16x32<S>>,
    simd: S,
    ink: SolidColor,
    color: u16x32<S>,
    gain: u16x32<S>,
}

impl<'a, S: Simd> BlockBlender<'a, S> {
    /// `color` is the ink's, in the pixels' own order of channels.
    #[inline(always)]
    fn new(simd: S, mode: Blend, ink: SolidColor, color: Pixel) -> Self {
        Self {
            simd,
            ink: SolidColor { mode, ..ink },
            lit: None,
            under: None,
            color: splat(simd, color),
            gain: u16x32::splat(simd, ink.gain),
        }
    }

    /// For a line that has only varying blocks.
    #[inline(always)]
    fn lit(self, lit: VectorRim<'a, S>) -> Self {
        Self {
            lit: Some(lit),
            ..self
        }
    }

    #[inline(always)]
    fn over(self, colors: Option<[Pixel; Dither::PERIOD]>) -> Self {
        let mut under = None;
        if let Some(colors) = colors {
            under = Some(repeated(self.simd, colors));
        }
        Self { under, ..self }
    }

    /// The line's first block starts `lag` pixels before the row. Gives what is left to fetch.
    #[inline(always)]
    fn line(
        &self,
        row: RowPixels<'_>,
        lag: usize,
        line: &RowSpans,
        coverage: &BlockRow<'_>,
    ) -> u64 {
        // Local copies can stay in registers.
        let (mut row, coverage) = (RowPixels { ..row }, *coverage);
        let plain = Self {
            under: None,
            ..*self
        };
        // Each case gets loops of its own.
        match self.under {
            Some(_) => self.whole_blocks(&mut row, lag, line, coverage),
            None => plain.whole_blocks(&mut row, lag, line, coverage),
        }
        plain.cut_blocks(&mut row, lag, line, coverage);
        row.unfetched
    }

    #[inline(always)]
    fn whole_blocks(
        &self,
        row: &mut RowPixels<'_>,
        lag: usize,
        line: &RowSpans,
        coverage: BlockRow<'_>,
    ) {
        let (spans, uncut) = (line.spans, within(line.clip()));
        let level = u16x32::splat(self.simd, spans.level.into());
        // A loop for each kind leaves the branch predictor only their ends to guess.
        let flat = if self.lit.is_none() {
            spans.flat & uncut
        } else {
            0
        };
        if spans.level == u8::MAX && self.ink.hides() {
            for block in each(flat) {
                for half in row.at(block * BLOCK - lag) {
                    self.color.to_bytes().store_slice(half);
                }
            }
        } else {
            let weight = weight(level, self.gain);
            for block in each(flat) {
                row.fetch();
                for half in row.at(block * BLOCK - lag) {
                    self.apply(half, weight, None);
                }
            }
        }
        for block in each(spans.varying & uncut) {
            row.fetch();
            let (start, coverage) = (block * BLOCK, load(self.simd, coverage.block(block), 0));
            self.through(row.at(start - lag), start, coverage);
        }
    }

    #[inline(always)]
    fn cut_blocks(
        &self,
        row: &mut RowPixels<'_>,
        lag: usize,
        line: &RowSpans,
        coverage: BlockRow<'_>,
    ) {
        let (spans, clip) = (line.spans, line.clip());
        for block in each(spans.inked() & !within(line.clip())) {
            // A block that is cut short is moved to lie within the row, and masked to its own columns.
            let own = (block * BLOCK) as i32;
            let start = (block * BLOCK).clamp(lag, lag + row.pixels.len() - BLOCK);
            let column = u16x32::load_array(self.simd, core::array::from_fn(|lane| lane as u16))
                + start as u16;
            let is_own = column.simd_ge(own.max(clip.start) as u16)
                & column.simd_lt(clip.end.min(own + BLOCK as i32) as u16);
            let coverage = if spans.flat >> block & 1 != 0 {
                u16x32::splat(self.simd, spans.level.into())
            } else {
                let lanes = u8x32::load_array(self.simd, core::array::from_fn(|lane| lane as u8));
                let moved = u8x32::load_array(self.simd, *coverage.block(block))
                    .swizzle_dyn((lanes + (start % BLOCK) as u8) & (BLOCK as u8 - 1));
                let (left, right) = moved.widen();
                left.combine(right)
            };
            self.through(
                row.at(start - lag),
                start,
                is_own.select(coverage, u16x32::splat(self.simd, 0)),
            );
        }
    }

    /// Draws the block that lies `start` pixels along the line.
    #[inline(always)]
    fn through(&self, block: &mut [[u8; HALF]], start: usize, coverage: u16x32<S>) {
        let weight = weight(coverage, self.gain);
        let (mut first, mut second) = (None, None);
        if let Some(lit) = self.lit {
            let share = light(load(self.simd, lit.behind, start), lit.gain);
            (first, second) = (
                Some((lit.color, share.zip_low(share))),
                Some((lit.color, share.zip_high(share))),
            );
        }
        self.apply(&mut block[0], weight.zip_low(weight), first);
        self.apply(&mut block[1], weight.zip_high(weight), second);
    }

    /// `weight` has two lanes for each pixel. `rim` is the rim's colour and its weight, likewise.
    #[inline(always)]
    fn apply(
        &self,
        bytes: &mut [u8; HALF],
        weight: u16x32<S>,
        rim: Option<(u16x32<S>, u16x32<S>)>,
    ) {
        let (mut even, mut odd) = (self.color & 255, self.color >> 8);
        if let Some((color, share)) = rim {
            (even, odd) = (ramp(even, color & 255, share), ramp(odd, color >> 8, share));
        }
        let under = match self.under {
            Some(under) => under,
            None => u8x64::from_slice(self.simd, bytes).bitcast(),
        };
        let (under_even, under_odd) = (under & 255, under >> 8);
        let blended = match self.ink.mode {
            Blend::SourceOver => moved(under, [even - under_even, odd - under_odd], weight),
            Blend::Screen => {
                let (even, odd) = (
                    even - product(even, under_even),
                    odd - product(odd, under_odd),
                );
                moved(under, [even, odd], weight)
            }
            mode => {
                let even = blend(mode, under_even, alpha(under), even, weight);
                (even | blend(mode, under_odd, alpha(under), odd, weight) << 8).to_bytes()
            }
        };
        blended.store_slice(bytes);
    }
}

/// Moves the even and the odd channels by `weight` 256ths of a change, which may be negative. It is
/// [`lerp`](crate::lanes::lerp) with half of the products, since a byte that wraps comes out right.
#[inline(always)]
fn moved<S: Simd>(pixels: u16x32<S>, [even, odd]: [u16x32<S>; 2], weight: u16x32<S>) -> u8x64<S> {
    let steps = ((even * weight + 128) >> 8) | ((odd * weight + 128) & 0xff00);
    pixels.to_bytes() + steps.to_bytes()
}

/// Each pixel's alpha, in both of its lanes.
#[inline(always)]
fn alpha<S: Simd>(pixels: u16x32<S>) -> u16x32<S> {
    let second = u8x64::load_array(pixels.simd, SECOND_LANES);
    pixels
        .to_bytes()
        .swizzle_dyn_within_blocks(second)
        .bitcast::<u16x32<S>>()
        >> 8
}

#[inline(always)]
fn repeated<S: Simd>(simd: S, colors: [Pixel; Dither::PERIOD]) -> u16x32<S> {
    u8x64::block_splat(u8x16::load_array(simd, bytemuck::cast(colors))).bitcast()
}

#[inline(always)]
fn splat<S: Simd>(simd: S, color: Pixel) -> u16x32<S> {
    u32x16::splat(simd, u32::from_ne_bytes(color)).bitcast()
}

/// Samples some blocks of `upper` between themselves, `lower` and the next pixel.
pub(super) fn shift(
    level: Level,
    upper: &mut [u8],
    lower: &[u8],
    blocks: impl Iterator<Item = usize>,
    [x, y]: [u8; 2],
) {
    dispatch!(level, simd => {
        let shift = [u16x32::splat(simd, x.into()), u16x32::splat(simd, y.into())];
        for start in blocks.map(|block| block * BLOCK) {
            let above = [load(simd, upper, start), load(simd, upper, start + 1)];
            let below = [load(simd, lower, start), load(simd, lower, start + 1)];
            let (left, right) = bilinear(above, below, shift).split();
            left.relaxed_narrow(right).store_slice(&mut upper[start..start + BLOCK]);
        }
    });
}

#[inline(always)]
fn load<S: Simd>(simd: S, coverage: &[u8], start: usize) -> u16x32<S> {
    let (left, right) = u8x32::from_slice(simd, &coverage[start..start + BLOCK]).widen();
    left.combine(right)
}

/// A swizzle that copies the second lane of each pair over the first. It counts bytes in sixteens.
const SECOND_LANES: [u8; 64] = {
    let (mut from, mut byte) = ([0; 64], 0);
    while byte < 64 {
        from[byte as usize] = byte % 16 / 4 * 4 + 2 + byte % 2;
        byte += 1;
    }
    from
};
