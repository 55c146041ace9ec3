//! 8-bit coverage that is kept between frames, in rings that scroll.

pub(crate) mod bytes;
mod pool;

use core::ops::Range;

use multiplane::Rect;

use crate::lanes::Vectors;
use crate::paint::Scratch;
use crate::scroll::{Damage, Holding, Scroll};
use bytes::ROWS;
pub(crate) use pool::{Held, Pool};

/// A window on a layer's sheet, stored in lines that wrap around on both axes. When the window
/// moves, what stays in view stays where it is in memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    pub(crate) pitch: usize,
    rows: usize,
    line_bytes: usize,
    /// In buffer coordinates.
    window: Rect,
    /// The column and row that hold the window's top left pixel.
    corner: [usize; 2],
}

impl Ring {
    pub(crate) const fn new([width, height]: [usize; 2], window: Rect) -> Self {
        let pitch = width.next_multiple_of(bytes::BLOCK);
        Self {
            pitch,
            rows: height.next_multiple_of(ROWS),
            line_bytes: bytes::line_bytes(pitch),
            window,
            corner: [0; 2],
        }
    }

    /// Two lines that a tall window passes through, from top to bottom.
    pub(crate) const fn passing(window: Rect) -> Self {
        Self::new([window.width() as usize, 2 * ROWS], window)
    }

    pub(crate) const fn bytes(&self) -> usize {
        self.rows / ROWS * self.line_bytes
    }

    /// Lines this ring up with `old`, so as to reuse its memory as it is. Returns what that leaves
    /// to paint, or `None` if nothing can be reused.
    pub(crate) fn scroll_from(&mut self, old: &Self, was: Holding, now: Holding) -> Option<Damage> {
        if (old.pitch, old.rows) != (self.pitch, self.rows) {
            return None;
        }
        let scroll = Scroll::between((old.window, was), (self.window, now))?;
        let Scroll { before, window, .. } = scroll;
        let wrap =
            |at: usize, by: i32, size: usize| (at as i32 + by).rem_euclid(size as i32) as usize;
        self.corner = [
            wrap(old.corner[0], window.left - before.left, self.pitch),
            wrap(old.corner[1], window.top - before.top, self.rows),
        ];
        Some(scroll.exposed())
    }

    /// Which of the ring's rows holds row `y` of the buffer.
    #[inline]
    fn row(&self, y: i32) -> usize {
        let row = self.corner[1] + (y - self.window.top) as usize;
        // A remainder would be a library call on a Cortex-M0. Only a passing ring wraps twice.
        match self.rows {
            rows if rows.is_power_of_two() => row & (rows - 1),
            rows if row >= rows => row - rows,
            _ => row,
        }
    }

    /// The rows of the buffer that share a line with row `y`.
    #[inline]
    pub(crate) fn line_around(&self, y: i32) -> Range<i32> {
        let rows = ROWS;
        let top = y - (self.row(y) & (rows - 1)) as i32;
        top..top + rows as i32
    }

    /// Where the line that holds row `y` of the buffer lies in the ring's memory.
    #[inline]
    pub(crate) fn line(&self, y: i32) -> Range<usize> {
        let line = self.row(y) / ROWS;
        line * self.line_bytes..(line + 1) * self.line_bytes
    }

    /// That line, from the first byte of the row.
    #[inline]
    pub(crate) fn row_in<'m>(&self, memory: &'m [u8], y: i32) -> &'m [u8] {
        &memory[self.line(y)][(y - self.line_around(y).start) as usize..]
    }

    /// Splits `count` pixels from buffer column `x` where the ring wraps. Gives the ring's column for
    /// each run, and its place among those pixels.
    #[inline]
    pub(crate) fn runs(
        &self,
        x: i32,
        count: usize,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + use<> {
        let column = self.corner[0] + (x - self.window.left) as usize;
        let column = if column >= self.pitch {
            column - self.pitch
        } else {
            column
        };
        let first = count.min(self.pitch - column);
        [(column, 0..first), (0, first..count)]
            .into_iter()
            .filter(|(_, run)| !run.is_empty())
    }

    /// Keeps freshly painted rows, which all lie in one line.
    #[inline]
    pub(crate) fn store(
        &self,
        memory: &mut [u8],
        painted: &Scratch<'_>,
        rows: Range<i32>,
        vectors: Vectors,
    ) {
        let (line, area) = (&mut memory[self.line(rows.start)], painted.area());
        for (column, run) in self.runs(area.left, area.width() as usize) {
            let (top, mut parts) = (self.line_around(rows.start).start, [&[][..]; ROWS]);
            for y in rows.clone() {
                parts[(y - top) as usize] = &painted.row(y)[run.clone()];
            }
            vectors.widen(
                #[inline(always)]
                || bytes::store(line, self.pitch, column, parts),
            );
        }
    }

    /// The coverage in one column of a row. The column after the last is the first.
    #[inline]
    pub(crate) fn read(&self, line: &[u8], column: usize) -> u8 {
        let column = if column == self.pitch { 0 } else { column };
        line[column * ROWS]
    }
}
