//! Scrolls a layer's lines, and adds what was painted to them.

use multiplane::Rect;

use super::line::{Line, encode};
use super::read::{Runs, line_length};
use super::run::Run;
use crate::keep::Full;
use crate::keep::scroll::Scroll;
use crate::keep::shift::shift;
use crate::paint::Scratch;

/// One pass down a window. The old lines wait at the end of the memory while the new ones are
/// written from its start.
pub(in crate::keep) struct Rewrite {
    pub(in crate::keep) window: Rect,
    /// The part of the window that the old lines hold. It reaches the left or the right side.
    kept: Rect,
    /// The pixels of each old line that have scrolled out on the left and on the right.
    lost: [u32; 2],
    /// The next row to write.
    row: i32,
    written: usize,
    /// Where the next old line starts.
    unread: usize,
}

impl Rewrite {
    /// For a window that is all to be painted.
    pub(in crate::keep) fn fresh(window: Rect, memory: &[u32]) -> Self {
        Self {
            window,
            kept: Rect::default(),
            lost: [0; 2],
            row: window.top,
            written: 0,
            unread: memory.len(),
        }
    }

    /// One pass can add to only one end of each line.
    pub(in crate::keep) fn can_follow(Scroll { kept, window, .. }: &Scroll) -> bool {
        kept.left == window.left || kept.right == window.right
    }

    /// For a window that keeps part of `old`.
    pub(in crate::keep) fn scrolled(old: &Runs, scroll: Scroll, memory: &mut [u32]) -> Self {
        let Scroll {
            before,
            kept,
            window,
        } = scroll;
        let first = (before.top..kept.top).fold(0, |at, _| at + line_length(&memory[at..]));
        let unread = memory.len() - (old.words - first);
        shift(memory, first..old.words, unread);
        let lost = [kept.left - before.left, before.right - kept.right].map(i32::unsigned_abs);
        Self {
            kept,
            lost,
            unread,
            ..Self::fresh(window, memory)
        }
    }

    /// Spares painting a region when even blank lines would not fit.
    pub(in crate::keep) fn has_room(&self, memory: &[u32]) -> Result<(), Full> {
        (memory.len() >= self.window.height() as usize)
            .then_some(())
            .ok_or(Full)
    }

    /// Adds a painted region. Regions must come from the top down.
    pub(in crate::keep) fn add(
        &mut self,
        memory: &mut [u32],
        painted: &Scratch<'_>,
        region: Rect,
    ) -> Result<(), Full> {
        self.carry(memory, region.top)?;
        if self.kept.top > region.top || self.kept.bottom < region.bottom {
            return (region.top..region.bottom)
                .try_for_each(|y| self.write_whole(memory, painted.row(y)));
        }
        self.splice_to(region.bottom, memory, painted.rows())
    }

    pub(in crate::keep) fn finish(&mut self, memory: &mut [u32]) -> Result<Runs, Full> {
        self.carry(memory, self.window.bottom)?;
        Ok(Runs::new(self.window, &memory[..self.written]))
    }

    /// Writes the lines above `bottom` that nothing was painted for.
    fn carry(&mut self, memory: &mut [u32], bottom: i32) -> Result<(), Full> {
        self.splice_to(bottom, memory, (&[], 0, 0))
    }

    /// Writes a line that was painted from end to end.
    fn write_whole(&mut self, memory: &mut [u32], painted: &[u8]) -> Result<(), Full> {
        let end = if self.row < self.kept.bottom {
            self.unread
        } else {
            memory.len()
        };
        self.written += encode(painted, &mut memory[self.written..end])?;
        self.row += 1;
        Ok(())
    }

    /// Writes the old lines above `bottom`, each with `width` of the bytes of a painted row.
    #[inline(never)]
    fn splice_to(
        &mut self,
        bottom: i32,
        memory: &mut [u32],
        (painted, stride, width): (&[u8], usize, usize),
    ) -> Result<(), Full> {
        let (mut written, mut unread, mut at) = (self.written, self.unread, 0);
        let is_leftward = self.kept.left > self.window.left;
        for _ in self.row..bottom {
            let (new, old) = memory.split_at_mut(unread);
            let (painted, free) = (&painted[at..at + width], &mut new[written..]);
            let (read, length) = self.splice(old, painted, is_leftward, free)?;
            (written, unread, at) = (written + length, unread + read, at + stride);
        }
        (self.written, self.unread, self.row) = (written, unread, bottom.max(self.row));
        Ok(())
    }

    /// Makes a line of what is left of the first `old` one, and what was painted beside it. Gives
    /// the words that it read and those that it wrote.
    #[inline(always)]
    fn splice(
        &self,
        old: &[u32],
        painted: &[u8],
        is_leftward: bool,
        free: &mut [u32],
    ) -> Result<(usize, usize), Full> {
        let mut runs = old.iter();
        let mut next = || runs.next().copied().map(Run).ok_or(Full);
        let (mut first, mut lost) = (next()?, self.lost[0]);
        while let Some(rest) = first.drop_left(lost) {
            (first, lost) = (next()?, rest);
        }

        let (mut line, after) = if !is_leftward {
            (Line::new(free, first), painted)
        } else {
            let mut line = Line::painted(free, painted)?;
            while !line.join(first)? && !line.has_ended() {
                first = next()?;
            }
            (line, &[][..])
        };
        let joined = old.len() - runs.len();
        let read = joined + line.copy_rest(&old[joined..])?;
        line.reopen(self.lost[1]);
        line.paint(after)?;
        Ok((read, line.finish()?))
    }
}
