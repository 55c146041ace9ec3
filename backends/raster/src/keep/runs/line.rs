//! Builds one row of runs, from left to right.

use super::level::{EMPTY, SOLID, quantize};
use super::run::CoverageRun;
use crate::features::keep_rolled;
use crate::keep::OutOfRoom;

/// A line being written. What does not fit is dropped, and only [`finish`](Self::finish) tells.
pub(super) struct LineWriter<'a> {
    words: &'a mut [u32],
    /// The index at which `last` will be written. It is `usize::MAX` before the first run.
    at: usize,
    last: CoverageRun,
}

impl<'a> LineWriter<'a> {
    #[inline(always)]
    pub(super) const fn new(words: &'a mut [u32]) -> Self {
        Self {
            words,
            at: usize::MAX,
            last: CoverageRun::CLOSED,
        }
    }

    /// Adds a run as it is.
    #[inline(always)]
    pub(super) fn start(&mut self, run: CoverageRun) {
        if let Some(word) = self.words.get_mut(self.at) {
            *word = self.last.0;
        }
        (self.at, self.last) = (self.at.wrapping_add(1), run);
    }

    /// Adds 8-bit coverage. That is quickest if it starts on a word of memory.
    #[inline(always)]
    pub(super) fn paint(&mut self, coverage: &[u8]) {
        // Much of what scrolls into view only lengthens a gap.
        if coverage.len() <= self.last.room_for(EMPTY) as usize && is_blank(coverage) {
            self.last.0 += coverage.len() as u32;
            return;
        }
        (self.at, self.last) = LineWriter::painted(self.words, (self.at, self.last), coverage);
    }

    // The state goes in and out by value, so that both this and its caller keep it in registers.
    #[inline(never)]
    fn painted(
        words: &mut [u32],
        (at, last): (usize, CoverageRun),
        coverage: &[u8],
    ) -> (usize, CoverageRun) {
        let mut line = LineWriter { words, at, last };
        let fours: &[u32] =
            bytemuck::try_cast_slice(&coverage[..coverage.len() & !3]).unwrap_or_default();
        let mut x = 0;
        while let Some(&pixel) = coverage.get(x) {
            if pixel.wrapping_add(1) > 1 {
                line.add(quantize(pixel));
                x += 1;
                x += line.last.continue_edge(&coverage[x..]);
                continue;
            }
            // Most of a row is empty or solid, and is passed over four pixels at a time.
            let (start, four) = (x, u32::from(pixel) * 0x0101_0101);
            loop {
                x += 1;
                if x % 4 == 0 {
                    x += 4 * leading(four, fours.get(x / 4..).unwrap_or_default());
                }
                if coverage.get(x) != Some(&pixel) {
                    break;
                }
            }
            line.add_many(u32::from(pixel) & SOLID, (x - start) as u32);
        }
        (line.at, line.last)
    }

    #[inline(always)]
    fn add(&mut self, level: u32) {
        if self.last.room_for(level) > 0 {
            self.last.0 += 1;
        } else if matches!(level, EMPTY | SOLID) || !self.last.add_edge(level) {
            self.start(CoverageRun::new(level));
        }
    }

    #[inline(always)]
    fn add_many(&mut self, level: u32, mut count: u32) {
        loop {
            let room = self.last.room_for(level);
            if count <= room {
                self.last.0 += count;
                return;
            }
            self.last.0 += room;
            self.start(CoverageRun::new(level));
            count -= room + 1;
        }
    }

    /// Adds a run, in the same word as the last if it can.
    #[inline(always)]
    pub(super) fn join(&mut self, run: CoverageRun) {
        match self.last.joined(run) {
            Some(both) => self.last = both,
            None => self.start(run),
        }
    }

    /// Unless it has ended, adds `runs` as they are up to one that ends a line.
    #[inline(always)]
    pub(super) fn copy_rest(
        &mut self,
        runs: &mut impl Iterator<Item = CoverageRun>,
    ) -> Result<(), OutOfRoom> {
        let mut free = self.words.get_mut(self.at..).ok_or(OutOfRoom)?.iter_mut();
        while !self.last.ends_line() {
            *free.next().ok_or(OutOfRoom)? = self.last.0;
            self.last = runs.next().ok_or(OutOfRoom)?;
            keep_rolled();
        }
        let left = free.len();
        self.at = self.words.len() - left;
        Ok(())
    }

    /// Removes the end-of-line mark and the last `pixels`, which must be fewer than the line has.
    #[inline(always)]
    pub(super) fn reopen(&mut self, mut pixels: u32) {
        self.last = self.last.ending_line(false);
        while pixels > 0
            && let Some(rest) = self.last.drop_right(pixels)
        {
            self.at -= 1;
            (self.last, pixels) = (CoverageRun(self.words[self.at]), rest);
        }
    }

    /// Ends the line, and gives its length in words.
    #[inline(always)]
    pub(super) fn finish(self) -> Result<usize, OutOfRoom> {
        *self.words.get_mut(self.at).ok_or(OutOfRoom)? = self.last.ending_line(true).0;
        Ok(self.at + 1)
    }
}

#[inline(always)]
fn is_blank(coverage: &[u8]) -> bool {
    let (fours, rest) = coverage.split_at(coverage.len() & !3);
    let is_zero = |word: u32| {
        keep_rolled();
        word == 0
    };
    bytemuck::try_cast_slice(fours).is_ok_and(|fours| fours.iter().copied().all(is_zero))
        && rest.iter().all(|&pixel| is_zero(pixel.into()))
}

#[inline(always)]
fn leading(word: u32, words: &[u32]) -> usize {
    words.iter().take_while(|&&next| next == word).count()
}

/// The most that a line of this many pixels can take.
pub(crate) const fn line_bytes(width: usize) -> usize {
    size_of::<CoverageRun>() * (width + 1)
}

/// Makes a line of a whole row of the scratch, and gives its length in words.
pub(crate) fn encode(coverage: &[u8], words: &mut [u32]) -> Result<usize, OutOfRoom> {
    let mut line = LineWriter::new(words);
    line.paint(coverage);
    line.finish()
}
