//! Scrolls a layer's lines, and adds what was painted to them.

use multiplane::Rect;

use super::line::LineWriter;
use super::read::{Runs, last_line, line_length};
use super::run::{CoverageRun, first_run};
use crate::keep::OutOfRoom;
use crate::keep::scroll::Scroll;
use crate::keep::shift::shift;
use crate::paint::Scratch;

/// The fewest words that are freed at a time, since all the old lines must move to free any.
const LEAST_FREED: usize = 32;

/// One pass down a window. The old lines wait at the end of the memory while the new ones are
/// written from its start. If the two meet, the window loses rows from its bottom.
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
        let first = line_length(memory, kept.top - before.top);
        let end = (kept.bottom..before.bottom).fold(old.words, |end, _| last_line(&memory[..end]));
        let unread = memory.len() - (end - first);
        shift(memory, first..end, unread);
        let lost = [kept.left - before.left, before.right - kept.right].map(i32::unsigned_abs);
        Self {
            kept,
            lost,
            unread,
            ..Self::fresh(window, memory)
        }
    }

    /// Adds a painted region. Regions must come from the top down.
    pub(in crate::keep) fn add(&mut self, memory: &mut [u32], painted: &Scratch<'_>) {
        self.carry(memory, painted.area().top);
        self.write_to(painted.area().bottom, memory, painted.rows());
    }

    pub(in crate::keep) fn finish(&mut self, memory: &mut [u32], needed: Rect) -> Runs {
        self.carry(memory, self.window.bottom);
        Runs::new(self.window, needed, &memory[..self.written])
    }

    /// Writes the lines above `bottom` that nothing was painted for.
    #[inline(never)]
    fn carry(&mut self, memory: &mut [u32], bottom: i32) {
        let rows = bottom.min(self.window.bottom) - self.row;
        if self.lost != [0; 2] {
            self.write_to(bottom, memory, (&[], 0, 0));
        } else if rows > 0 {
            let length = line_length(&memory[self.unread..], rows);
            shift(memory, self.unread..self.unread + length, self.written);
            self.row += rows;
            (self.written, self.unread) = (self.written + length, self.unread + length);
        }
    }

    /// Writes the lines above `bottom`, each with `width` of the bytes of a painted row.
    #[inline(never)]
    fn write_to(
        &mut self,
        bottom: i32,
        memory: &mut [u32],
        (painted, stride, width): (&[u8], usize, usize),
    ) {
        let (is_whole, mut start) = (width == self.window.width() as usize, 0);
        while self.row < bottom.min(self.window.bottom) {
            let row = &painted[start..start + width];
            match self.write_line(memory, row, is_whole) {
                Ok(()) => (self.row, start) = (self.row + 1, start + stride),
                Err(OutOfRoom) => self.give_up_rows(memory),
            }
        }
    }

    /// Makes a line of what was `painted`, and unless that is whole, what is left of the next old one.
    #[inline(always)]
    fn write_line(
        &mut self,
        memory: &mut [u32],
        painted: &[u8],
        is_whole: bool,
    ) -> Result<(), OutOfRoom> {
        let (new, old) = memory.split_at_mut(self.unread);
        let (mut line, mut runs) = (
            LineWriter::new(&mut new[self.written..]),
            old.iter().map(|&run| CoverageRun(run)),
        );
        let is_leftward = self.kept.left > self.window.left;
        if is_leftward || is_whole {
            line.paint(painted);
        }
        if !is_whole {
            let first = first_run(runs.next().ok_or(OutOfRoom)?, &mut runs, self.lost[0]);
            match is_leftward {
                true => line.join(first),
                false => line.start(first),
            }
            line.copy_rest(&mut runs)?;
            line.reopen(self.lost[1]);
            if !is_leftward {
                line.paint(painted);
            }
        }
        self.written += line.finish()?;
        self.unread += old.len() - runs.len();
        Ok(())
    }

    /// Drops the last few old lines. With none left, it ends the window where it has got to.
    #[cold]
    fn give_up_rows(&mut self, memory: &mut [u32]) {
        let old = &memory[self.unread..];
        let mut end = old.len();
        self.window.bottom = self.row;
        while end > 0 && old.len() - end < LEAST_FREED {
            end = last_line(&old[..end]);
            self.kept.bottom -= 1;
            self.window.bottom = self.kept.bottom;
        }
        let unread = memory.len() - end;
        shift(memory, self.unread..self.unread + end, unread);
        self.unread = unread;
    }
}
