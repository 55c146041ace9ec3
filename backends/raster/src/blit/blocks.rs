//! Blits 8-bit lines by their summary: empty blocks are skipped, and solid ones read no coverage.

use core::marker::PhantomData;

use super::{Ink, Run};
use crate::PixelFormat;
use crate::backlog::BAND_ROWS;
use crate::prefetch::prefetch;
use crate::ring::bytes::{BLOCK, GROUP, ROWS, Summary, bits_between};

/// How far down the screen to prefetch: past the rows that a backlog is working on.
const ROWS_AHEAD: usize = BAND_ROWS as usize + ROWS;

pub(super) struct Band<'a> {
    /// The run of a line's top row, but with the whole of that line and of the one below it.
    pub(super) run: Run<'a>,
    /// The bytes between rows of the screen.
    pub(super) stride: usize,
}

impl<'a> Band<'a> {
    #[inline(always)]
    fn row(&self, row: usize) -> Run<'a> {
        let Run {
            lines: [line, below],
            screen: [x, y],
            ..
        } = self.run;
        let next = if row + 1 < ROWS {
            &line[row + 1..]
        } else {
            below
        };
        Run {
            lines: [&line[row..], next],
            screen: [x, y + row as i32],
            ..self.run
        }
    }

    #[inline(always)]
    fn summary(&self, group: usize) -> Summary {
        let upper = Summary::read(self.run.lines[0], self.run.ring.pitch, group);
        let lower = Summary::read(self.run.lines[1], self.run.ring.pitch, group);
        Summary {
            inked: upper.inked | lower.inked,
            solid: upper.solid & lower.solid,
        }
    }
}

/// A block's pixels in each row that is being drawn.
pub(super) type Block<'a, P> = [Option<&'a mut [P; BLOCK]>; ROWS];

/// Draws over one block of pixels, which starts at `column` of the ring.
pub(super) trait BlockBrush<P> {
    fn solid(&self, band: &Band<'_>, column: usize, block: Block<'_, P>);
    fn edge(&self, band: &Band<'_>, column: usize, block: Block<'_, P>);
}

/// Draws a line over its rows of the screen. Each has the same length, or is empty and left out.
#[inline(always)]
pub(super) fn draw<P: bytemuck::Pod>(
    band: &Band<'_>,
    mut rows: [&mut [P]; ROWS],
    brush: &impl BlockBrush<P>,
) {
    let (start, line) = (band.run.column, band.run.lines[1]);
    Summary::prefetch_ahead(line, band.run.ring.pitch);
    let end = start + rows.iter().map(|row| row.len()).fold(0, usize::max);
    let ahead = band.stride.wrapping_mul(ROWS_AHEAD);

    for group in start / (BLOCK * GROUP)..end.div_ceil(BLOCK * GROUP) {
        let Summary { inked, solid } = band.summary(group);
        let inked = inked & bits_between(group, start / BLOCK, end.div_ceil(BLOCK));
        let uncut = bits_between(group, start.div_ceil(BLOCK), end / BLOCK);
        let columns = |bits| set_bits(bits).map(move |bit| (group * GROUP + bit) * BLOCK);

        // A loop for each kind leaves the branch predictor only their ends to guess.
        for column in columns(inked & uncut & solid) {
            brush.solid(band, column, block_at(&mut rows, column - start, ahead));
        }
        for column in columns(inked & uncut & !solid) {
            // Edges run on from one line into the next.
            prefetch(line, line.len() + column * ROWS);
            brush.edge(band, column, block_at(&mut rows, column - start, ahead));
        }
        for column in columns(inked & !uncut) {
            let (from, to) = (column.max(start), (column + BLOCK).min(end));
            let (part, place) = (from - start..to - start, from - column..to - column);
            let mut block = [[P::zeroed(); BLOCK]; ROWS];
            for (row, copy) in rows
                .iter()
                .zip(&mut block)
                .filter(|(row, _)| !row.is_empty())
            {
                copy[place.clone()].copy_from_slice(&row[part.clone()]);
            }
            let [a, b, c, d] = &mut block;
            brush.edge(band, column, [Some(a), Some(b), Some(c), Some(d)]);
            for (row, copy) in rows
                .iter_mut()
                .zip(&block)
                .filter(|(row, _)| !row.is_empty())
            {
                row[part.clone()].copy_from_slice(&copy[place.clone()]);
            }
        }
    }
}

#[inline(always)]
fn block_at<'a, P>(
    [a, b, c, d]: &'a mut [&mut [P]; ROWS],
    start: usize,
    ahead: usize,
) -> Block<'a, P> {
    // Known to be small, so that one comparison a row checks its bounds.
    let start = usize::from(start as u16);
    let block = |row: &'a mut [P]| {
        // Spread among the blends like this, the wait for later rows is hidden.
        prefetch(row, ahead.wrapping_add(start * size_of::<P>()));
        row.get_mut(start..start + BLOCK)?.first_chunk_mut()
    };
    [block(a), block(b), block(c), block(d)]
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

impl<F: PixelFormat> ScalarBrush<'_, F> {
    #[inline(always)]
    fn apply(
        &self,
        band: &Band<'_>,
        column: usize,
        block: Block<'_, F::Pixel>,
        coverage: impl Fn(&Run<'_>, usize) -> u8,
    ) {
        for (row, pixels) in block.into_iter().enumerate() {
            let run = band.row(row);
            for (column, pixel) in (column..).zip(pixels.into_iter().flatten()) {
                *pixel = self
                    .0
                    .apply::<F>(*pixel, coverage(&run, column), run.dither(column));
            }
        }
    }
}

impl<F: PixelFormat> BlockBrush<F::Pixel> for ScalarBrush<'_, F> {
    fn solid(&self, band: &Band<'_>, column: usize, block: Block<'_, F::Pixel>) {
        self.apply(band, column, block, |_, _| 255);
    }

    fn edge(&self, band: &Band<'_>, column: usize, block: Block<'_, F::Pixel>) {
        self.apply(band, column, block, |run, column| run.coverage(column));
    }
}
