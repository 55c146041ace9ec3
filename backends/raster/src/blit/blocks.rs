//! Blits 8-bit lines by their summary: empty blocks are skipped, and solid ones read no coverage.

use core::marker::PhantomData;

use super::{Ink, Run};
use crate::PixelFormat;
use crate::ring::bytes::{BLOCK, GROUP, Summary, bits_between};

/// Draws over one block of pixels, which starts at `column` of the ring.
pub(super) trait BlockBrush<P> {
    fn solid(&mut self, run: &Run<'_>, column: usize, pixels: &mut [P; BLOCK]);
    fn edge(&mut self, run: &Run<'_>, column: usize, pixels: &mut [P; BLOCK]);
}

#[inline(always)]
pub(super) fn draw<P: bytemuck::Pod>(
    run: &Run<'_>,
    pixels: &mut [P],
    brush: &mut impl BlockBrush<P>,
) {
    let skipped = run.column % BLOCK;
    let (head, body) = pixels.split_at_mut(((BLOCK - skipped) % BLOCK).min(pixels.len()));
    let (blocks, tail) = body.as_chunks_mut::<BLOCK>();
    let first = run.column.div_ceil(BLOCK);
    let end = first + blocks.len();

    for (block, offset, part) in [(run.column / BLOCK, skipped, head), (end, 0, tail)] {
        if !part.is_empty() && summary(run, block / GROUP).inked >> (block % GROUP) & 1 != 0 {
            let mut whole = [P::zeroed(); BLOCK];
            whole[offset..][..part.len()].copy_from_slice(part);
            brush.edge(run, block * BLOCK, &mut whole);
            part.copy_from_slice(&whole[offset..][..part.len()]);
        }
    }
    if blocks.is_empty() {
        return;
    }
    for group in first / GROUP..end.div_ceil(GROUP) {
        let (Summary { inked, solid }, wanted) =
            (summary(run, group), bits_between(group, first, end));
        // A loop for each kind leaves the branch predictor only their ends to guess.
        for block in set_bits(solid & wanted).map(|bit| group * GROUP + bit) {
            brush.solid(run, block * BLOCK, &mut blocks[block - first]);
        }
        for block in set_bits(inked & !solid & wanted).map(|bit| group * GROUP + bit) {
            brush.edge(run, block * BLOCK, &mut blocks[block - first]);
        }
    }
}

#[inline(always)]
fn summary(run: &Run<'_>, group: usize) -> Summary {
    let upper = Summary::read(run.lines[0], run.ring.pitch, group);
    let lower = Summary::read(run.lines[1], run.ring.pitch, group);
    Summary {
        inked: upper.inked | lower.inked,
        solid: upper.solid & lower.solid,
    }
}

#[inline(always)]
fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

pub(super) struct ScalarBrush<'a, F>(&'a Ink, PhantomData<F>);

impl<'a, F> ScalarBrush<'a, F> {
    pub(super) const fn new(ink: &'a Ink) -> Self {
        Self(ink, PhantomData)
    }
}

impl<F: PixelFormat> BlockBrush<F::Pixel> for ScalarBrush<'_, F> {
    fn solid(&mut self, run: &Run<'_>, column: usize, pixels: &mut [F::Pixel; BLOCK]) {
        for (column, pixel) in (column..).zip(pixels) {
            *pixel = self.0.apply::<F>(*pixel, 255, run.dither(column));
        }
    }

    fn edge(&mut self, run: &Run<'_>, column: usize, pixels: &mut [F::Pixel; BLOCK]) {
        for (column, pixel) in (column..).zip(pixels) {
            *pixel = self
                .0
                .apply::<F>(*pixel, run.coverage(column), run.dither(column));
        }
    }
}
