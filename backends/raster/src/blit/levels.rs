//! Blits 4-bit lines a word at a time, remembering blends.
//!
//! With sixteen levels over a few flat colours, the same blend comes up again and again, and on a
//! small CPU looking it up is several times cheaper than working it out.

use super::{Ink, Run};
use crate::ring::nibbles::{LEVELS, WORD, coverage, level};
use crate::{Dither, PixelFormat};

/// A pixel, and what it became.
type Memo<P> = Option<(P, P)>;

pub(super) struct LevelBrush<F: PixelFormat> {
    ink: Ink,
    /// The last blend at each level, in each column of the dither's pattern.
    memos: [[Memo<F::Pixel>; LEVELS]; Dither::PERIOD],
}

impl<F: PixelFormat> LevelBrush<F> {
    pub(super) fn new(ink: Ink) -> Self {
        Self {
            ink,
            memos: [[None; LEVELS]; Dither::PERIOD],
        }
    }

    pub(super) fn draw(&mut self, run: &Run<'_>, pixels: &mut [F::Pixel]) {
        if run.shift.is_some() {
            for (column, pixel) in (run.column..).zip(pixels) {
                *pixel = self
                    .ink
                    .apply::<F>(*pixel, run.coverage(column), run.dither(column));
            }
            return;
        }
        if run.is_soft {
            self.memos = [[None; LEVELS]; Dither::PERIOD];
        }
        let first = run.column.div_ceil(WORD);
        let (head, body) = pixels.split_at_mut((first * WORD - run.column).min(pixels.len()));
        let (groups, tail) = body.as_chunks_mut::<WORD>();
        for (start, part) in [(run.column, head), ((first + groups.len()) * WORD, tail)] {
            for (column, pixel) in (start..).zip(part) {
                self.pixel(run, column, level(run.lines[0], column), pixel);
            }
        }

        let hiding = self
            .ink
            .hides()
            .then(|| [F::pack(self.ink.opaque, Dither::NONE); WORD]);
        let words: &[u32] = bytemuck::cast_slice(run.lines[0]);
        for (&word, group) in words[first..].iter().zip(groups) {
            match (u32::from_le(word), hiding) {
                (0, _) => {}
                (u32::MAX, Some(color)) => *group = color,
                (word, _) => self.word(run, word, group),
            }
        }
    }

    #[inline]
    fn word(&mut self, run: &Run<'_>, word: u32, pixels: &mut [F::Pixel; WORD]) {
        // A word starts on a multiple of the dither's period, so it can stand for column 0.
        for (column, pixel) in pixels.iter_mut().enumerate() {
            self.pixel(run, column, (word >> (4 * column)) as usize % LEVELS, pixel);
        }
    }

    #[inline(always)]
    fn pixel(&mut self, run: &Run<'_>, column: usize, level: usize, pixel: &mut F::Pixel) {
        if level == 0 {
            return;
        }
        *pixel = match self.memos[column % Dither::PERIOD][level] {
            Some((before, after)) if before == *pixel => after,
            _ => self.blend(run, column, level, *pixel),
        };
    }

    #[inline(never)]
    fn blend(&mut self, run: &Run<'_>, column: usize, level: usize, before: F::Pixel) -> F::Pixel {
        let after = self
            .ink
            .apply::<F>(before, coverage(level), run.dither(column));
        self.memos[column % Dither::PERIOD][level] = Some((before, after));
        after
    }
}
