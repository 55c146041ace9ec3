//! Scrolls a layer's lines, and adds what was painted to them.

use multiplane::Rect;

use super::line::{Full, Line, encode};
use super::{Run, Runs, line_length};
use crate::paint::Scratch;
use crate::scroll::Scroll;

/// One pass down a window. The old lines wait at the end of the memory while the new ones are
/// written from its start.
pub(super) struct Rewrite {
    pub(super) window: Rect,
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
    pub(super) fn fresh(window: Rect, memory: &[u32]) -> Self {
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
    pub(super) fn can_follow(Scroll { kept, window, .. }: &Scroll) -> bool {
        kept.left == window.left || kept.right == window.right
    }

    /// For a window that keeps part of `old`.
    pub(super) fn scrolled(old: &Runs, scroll: Scroll, memory: &mut [u32]) -> Self {
        let Scroll {
            before,
            kept,
            window,
        } = scroll;
        let first = (before.top..kept.top).fold(0, |at, _| at + line_length(&memory[at..]));
        let unread = memory.len() - (old.words - first);
        memory.copy_within(first..old.words, unread);
        let lost = [kept.left - before.left, before.right - kept.right].map(i32::unsigned_abs);
        Self {
            kept,
            lost,
            unread,
            ..Self::fresh(window, memory)
        }
    }

    /// Spares painting a region when even blank lines would not fit.
    pub(super) fn has_room(&self, memory: &[u32]) -> Result<(), Full> {
        (memory.len() >= self.window.height() as usize)
            .then_some(())
            .ok_or(Full)
    }

    /// Adds a painted region. Regions must come from the top down.
    pub(super) fn add(
        &mut self,
        memory: &mut [u32],
        painted: &Scratch<'_>,
        region: Rect,
    ) -> Result<(), Full> {
        self.carry(memory, region.top)?;
        (region.top..region.bottom).try_for_each(|y| self.write(memory, painted.row(y)))
    }

    pub(super) fn finish(&mut self, memory: &mut [u32]) -> Result<Runs, Full> {
        self.carry(memory, self.window.bottom)?;
        Ok(Runs {
            window: self.window,
            words: self.written,
            cursor: (self.window.top, 0),
        })
    }

    /// Writes the lines above `bottom` that nothing was painted for.
    fn carry(&mut self, memory: &mut [u32], bottom: i32) -> Result<(), Full> {
        (self.row..bottom).try_for_each(|_| self.write(memory, &[]))
    }

    #[inline(always)]
    fn write(&mut self, memory: &mut [u32], painted: &[u8]) -> Result<(), Full> {
        self.written += if self.row >= self.kept.bottom {
            encode(painted, &mut memory[self.written..])?
        } else {
            let (new, old) = memory.split_at_mut(self.unread);
            let free = &mut new[self.written..];
            if self.row < self.kept.top {
                encode(painted, free)?
            } else {
                self.splice(old, painted, free)?
            }
        };
        self.row += 1;
        Ok(())
    }

    /// Makes a line of what is left of the next old one, and what was painted beside it.
    #[inline(never)]
    fn splice(&mut self, old: &[u32], painted: &[u8], free: &mut [u32]) -> Result<usize, Full> {
        let mut runs = old.iter();
        let mut next = || runs.next().copied().map(Run).ok_or(Full);
        let (mut first, mut lost) = (next()?, self.lost[0]);
        while let Some(rest) = first.drop_left(lost) {
            (first, lost) = (next()?, rest);
        }

        let (mut line, after) = if self.kept.left == self.window.left {
            (Line::new(free, first), painted)
        } else {
            let mut line = Line::painted(free, painted)?;
            while !line.join(first)? && !line.has_ended() {
                first = next()?;
            }
            (line, &[][..])
        };
        while !line.has_ended() {
            line.start(next()?)?;
        }
        self.unread += old.len() - runs.len();
        line.reopen(self.lost[1]);
        line.paint(after)?;
        line.finish()
    }
}
