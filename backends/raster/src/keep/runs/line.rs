//! Builds one row of runs, from left to right.

use super::level::{EMPTY, SOLID, quantize};
use super::run::Run;
use crate::keep::Full;

/// A line being written. What does not fit is dropped, and only [`finish`](Self::finish) tells.
pub(super) struct Line<'a> {
    words: &'a mut [u32],
    /// Where `last` belongs. Before the first run, it is no index at all.
    at: usize,
    last: Run,
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub(super) const fn new(words: &'a mut [u32]) -> Self {
        Self {
            words,
            at: usize::MAX,
            last: Run::CLOSED,
        }
    }

    /// Adds a run as it is.
    #[inline(always)]
    pub(super) fn start(&mut self, run: Run) {
        if let Some(word) = self.words.get_mut(self.at) {
            *word = self.last.0;
        }
        (self.at, self.last) = (self.at.wrapping_add(1), run);
    }

    /// Adds 8-bit coverage, which starts on a word of memory.
    #[inline(never)]
    pub(super) fn paint(&mut self, coverage: &[u8]) {
        // A copy stays in registers.
        let mut line = Line {
            words: &mut *self.words,
            ..*self
        };
        let (fours, tail) = coverage.split_at(coverage.len() & !3);
        let mut fours: &[u32] = bytemuck::cast_slice(fours);
        loop {
            let (mut pixels, count) = match fours.split_off_first() {
                // Most of a row is passed over four pixels at a time.
                Some(&four) if four == four.rotate_right(8) => {
                    let before = fours.len();
                    while let [next, rest @ ..] = fours
                        && *next == four
                    {
                        fours = rest;
                    }
                    line.add_many(quantize(four as u8), 4 * (before + 1 - fours.len()) as u32);
                    continue;
                }
                Some(four) => (bytemuck::bytes_of(four), 4),
                None => (tail, 0),
            };
            while let Some(&pixel) = pixels.split_off_first() {
                line.add(quantize(pixel));
            }
            if count == 0 {
                break;
            }
        }
        (self.at, self.last) = (line.at, line.last);
    }

    #[inline(always)]
    fn add(&mut self, level: u32) {
        if self.last.room_for(level) > 0 {
            self.last.0 += 1;
        } else if matches!(level, EMPTY | SOLID) || !self.last.add_edge(level) {
            self.start(Run::new(level));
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
            self.start(Run::new(level));
            count -= room + 1;
        }
    }

    /// Adds a run, in the same word as the last if it can.
    #[inline(always)]
    pub(super) fn join(&mut self, run: Run) {
        match self.last.joined(run) {
            Some(both) => self.last = both,
            None => self.start(run),
        }
    }

    /// Unless it has ended, adds `runs` as they are up to one that ends a line. Gives their number.
    #[inline(always)]
    pub(super) fn copy_rest(&mut self, runs: &[u32]) -> Result<usize, Full> {
        let free = self.words.get_mut(self.at..).ok_or(Full)?;
        let mut count = 0;
        for (word, &next) in free.iter_mut().zip(runs) {
            if self.last.ends_line() {
                break;
            }
            (*word, self.last, count) = (self.last.0, Run(next), count + 1);
        }
        self.at += count;
        self.last.ends_line().then_some(count).ok_or(Full)
    }

    /// Takes back its end, and fewer pixels than it has.
    #[inline(always)]
    pub(super) fn reopen(&mut self, mut pixels: u32) {
        self.last = self.last.ending_line(false);
        while pixels > 0
            && let Some(rest) = self.last.drop_right(pixels)
        {
            self.at -= 1;
            (self.last, pixels) = (Run(self.words[self.at]), rest);
        }
    }

    /// Ends the line, and gives its length in words.
    #[inline(always)]
    pub(super) fn finish(self) -> Result<usize, Full> {
        *self.words.get_mut(self.at).ok_or(Full)? = self.last.ending_line(true).0;
        Ok(self.at + 1)
    }
}

/// The most that a line of this many pixels can take.
pub(crate) const fn line_bytes(width: usize) -> usize {
    size_of::<Run>() * (width + 1)
}

/// Makes a line of a whole row of the scratch, and gives its length in words.
pub(crate) fn encode(coverage: &[u8], words: &mut [u32]) -> Result<usize, Full> {
    let mut line = Line::new(words);
    line.paint(coverage);
    line.finish()
}
