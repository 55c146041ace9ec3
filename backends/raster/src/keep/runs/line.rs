//! Builds one row of runs, from left to right.

use super::level::quantize;
use super::run::Run;
use crate::keep::Full;

/// A line being written. It is never empty.
pub(super) struct Line<'a> {
    words: &'a mut [u32],
    /// The words before `last`.
    length: usize,
    last: Run,
}

impl<'a> Line<'a> {
    #[inline(always)]
    pub(super) const fn new(words: &'a mut [u32], first: Run) -> Self {
        Self {
            words,
            length: 0,
            last: first,
        }
    }

    /// Starts with some pixels of 8-bit coverage.
    #[inline(always)]
    pub(super) fn painted(words: &'a mut [u32], coverage: &[u8]) -> Result<Self, Full> {
        let mut line = Self::new(words, Run::new(quantize(coverage[0])));
        line.paint(&coverage[1..])?;
        Ok(line)
    }

    /// Adds a run as it is.
    #[inline(always)]
    fn start(&mut self, run: Run) -> Result<(), Full> {
        *self.words.get_mut(self.length).ok_or(Full)? = self.last.0;
        (self.length, self.last) = (self.length + 1, run);
        Ok(())
    }

    #[inline(always)]
    fn push(&mut self, level: u32, mut count: u32) -> Result<(), Full> {
        while count > 0 {
            count -= match self.last.take(level, count) {
                0 => self.start(Run::new(level)).map(|()| 1)?,
                taken => taken,
            };
        }
        Ok(())
    }

    #[inline(always)]
    pub(super) fn paint(&mut self, coverage: &[u8]) -> Result<(), Full> {
        for &pixel in coverage {
            if pixel == 0 && self.last.lengthen_gap() {
                continue;
            }
            let level = quantize(pixel);
            if self.last.take(level, 1) == 0 {
                self.start(Run::new(level))?;
            }
        }
        Ok(())
    }

    /// Adds the pixels of a run, packed as if they had been painted here. Tells whether that came
    /// to adding it as it is, as it then will for the runs that followed it.
    #[inline(always)]
    pub(super) fn join(&mut self, run: Run) -> Result<bool, Full> {
        let before = self.length;
        let was_full = { self.last }.take(run.level(), 1) == 0;
        self.push(run.level(), run.count())?;
        run.edge().try_for_each(|level| self.push(level, 1))?;
        self.last = self.last.ending_line(run.ends_line());
        Ok(was_full && self.length == before + 1)
    }

    /// Unless it has ended, adds `runs` as they are up to one that ends a line. Gives their number.
    #[inline(always)]
    pub(super) fn copy_rest(&mut self, runs: &[u32]) -> Result<usize, Full> {
        if self.has_ended() {
            return Ok(0);
        }
        self.start(self.last)?;
        let (free, mut at) = (&mut self.words[self.length..], 0);
        let room = free.len().min(runs.len());
        let (runs, free) = (&runs[..room], &mut free[..room]);
        loop {
            self.last = Run(*runs.get(at).ok_or(Full)?);
            if self.last.ends_line() {
                self.length += at;
                return Ok(at + 1);
            }
            free[at] = self.last.0;
            at += 1;
        }
    }

    /// Whether the last run is marked as the end of its line.
    #[inline(always)]
    pub(super) const fn has_ended(&self) -> bool {
        self.last.ends_line()
    }

    /// Takes back its end, and fewer pixels than it has.
    #[inline(always)]
    pub(super) fn reopen(&mut self, mut pixels: u32) {
        self.last = self.last.ending_line(false);
        while pixels > 0
            && let Some(rest) = self.last.drop_right(pixels)
        {
            self.length -= 1;
            (self.last, pixels) = (Run(self.words[self.length]), rest);
        }
    }

    /// Ends the line, and gives its length in words.
    #[inline(always)]
    pub(super) fn finish(self) -> Result<usize, Full> {
        *self.words.get_mut(self.length).ok_or(Full)? = self.last.ending_line(true).0;
        Ok(self.length + 1)
    }
}

/// The most that a line of this many pixels can take.
pub(crate) const fn line_bytes(width: usize) -> usize {
    size_of::<Run>() * (width + 1)
}

/// Makes a line of a whole row of 8-bit coverage, and gives its length in words.
#[inline(never)]
pub(crate) fn encode(coverage: &[u8], words: &mut [u32]) -> Result<usize, Full> {
    let (head, mut fours, tail) = bytemuck::pod_align_to::<u8, u32>(coverage);
    let mut line = match fours.split_off_first() {
        Some(first) if head.is_empty() => Line::painted(words, bytemuck::bytes_of(first))?,
        _ => return Line::painted(words, coverage)?.finish(),
    };
    loop {
        // Most of a row is passed over four pixels at a time.
        let level = line.last.level();
        let same = fours.iter().position(|&four| four != level * 0x1111_1111);
        let same = fours
            .split_off(..same.unwrap_or(fours.len()))
            .unwrap_or_default();
        line.push(level, 4 * same.len() as u32)?;
        let Some(four) = fours.split_off_first() else {
            line.paint(tail)?;
            return line.finish();
        };
        line.paint(bytemuck::bytes_of(four))?;
    }
}
