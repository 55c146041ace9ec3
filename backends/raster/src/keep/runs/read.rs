//! Finds and hands out the lines of a layer.

use core::ops::Range;

use multiplane::Rect;

use super::cursor::Cursor;
use super::level::{SOLID, coverage};
use super::run::Run;
use crate::keep::spans::{BLOCK, Block, Rows, Spans};

/// A window on a layer's sheet, as lines of runs at the start of its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs {
    /// In buffer coordinates.
    pub(crate) window: Rect,
    /// What was last asked for. The window may have margins round it, or lack its last rows.
    pub(in crate::keep) needed: Rect,
    pub(in crate::keep) words: usize,
    /// A row and where its line starts, so that each strip reads on from the last.
    pub(crate) cursor: (i32, usize),
    /// How many lines at the top, and how many at the bottom, are solid from end to end.
    solid: [u16; 2],
}

impl Runs {
    /// Room for an edge in every sixteen pixels, which is several times what most layers have.
    pub(crate) const fn ample_bytes(width: usize, height: usize) -> usize {
        // A rewrite needs room for one more line.
        size_of::<Run>() * (width.div_ceil(16) + 1) * (height + 1)
    }

    pub(super) fn new(window: Rect, needed: Rect, lines: &[u32]) -> Self {
        let is_solid = |run: u32| Run(run).level() == SOLID && Run(run).edge().next().is_none();
        let (mut solid, mut rest) = ([0; 2], lines);
        while let [run, later @ ..] = rest
            && is_solid(*run)
        {
            (solid[0], rest) = (solid[0] + u16::from(Run(*run).ends_line()), later);
        }
        // From the end, a line is known to be solid when the end of the one above it is reached.
        while let [earlier @ .., run] = rest
            && is_solid(*run)
        {
            let starts_line = earlier.last().is_some_and(|&run| Run(run).ends_line());
            (solid[1], rest) = (solid[1] + u16::from(starts_line), earlier);
        }
        Self {
            window,
            needed,
            words: lines.len(),
            cursor: (window.top, 0),
            solid,
        }
    }

    /// The same lines, in a buffer where their pixels have moved.
    pub(in crate::keep) const fn moved_to(self, window: Rect, needed: Rect) -> Self {
        let cursor = (self.cursor.0 + window.top - self.window.top, self.cursor.1);
        Self {
            window,
            needed,
            cursor,
            ..self
        }
    }

    pub(in crate::keep) fn lacking_rows(&self) -> usize {
        (self.needed.bottom - self.window.bottom).max(0) as usize
    }

    /// The rows at the top, and those at the bottom, that are solid in all the columns of `area`.
    pub(crate) fn solid_rows(&self, area: Rect) -> [Range<i32>; 2] {
        let spans = self.window.left <= area.left && area.right <= self.window.right;
        let ([head, tail], Rect { top, bottom, .. }) = (
            self.solid.map(|rows| i32::from(spans) * i32::from(rows)),
            self.window,
        );
        [top..top + head, bottom - tail..bottom]
    }
}

#[derive(Clone, Copy)]
pub(crate) struct RunRows<'a> {
    pub(crate) runs: Runs,
    lines: &'a [u32],
}

impl<'a> RunRows<'a> {
    pub(in crate::keep) fn new(runs: Runs, memory: &'a [u8]) -> Self {
        Self {
            runs,
            lines: bytemuck::cast_slice(memory),
        }
    }

    /// Has `read` take the lines of `rows`, which the window holds, and give back the rest.
    #[inline(always)]
    pub(crate) fn read(&mut self, rows: Range<i32>, read: impl FnOnce(&'a [u32]) -> &'a [u32]) {
        let rest = read(self.seek(rows.start));
        self.runs.cursor = (rows.end, self.lines.len() - rest.len());
    }

    /// A cursor at any pixel of the buffer.
    pub(crate) fn cursor(&mut self, x: i32, y: i32) -> Cursor<'a> {
        let window = self.runs.window;
        if y < window.top || y >= window.bottom || x >= window.right {
            return Cursor::EMPTY;
        }
        let lines = self.seek(y);
        match u32::try_from(x - window.left) {
            _ if Run(lines[0]).is_blank_line() => Cursor::EMPTY,
            Ok(skipped) => Cursor::new(lines, skipped),
            Err(_) => Cursor::before(lines, (window.left - x) as usize),
        }
    }

    /// The lines from that of row `y` on.
    fn seek(&mut self, y: i32) -> &'a [u32] {
        let top = self.runs.window.top;
        let (mut row, mut at) = self.runs.cursor;
        if y - top < row - y {
            (row, at) = (top, 0);
        }
        while y < row {
            (row, at) = (row - 1, last_line(&self.lines[..at]));
        }
        if row < y {
            at += line_length(&self.lines[at..], y - row);
        }
        self.runs.cursor = (y, at);
        &self.lines[at..]
    }
}

impl Rows for RunRows<'_> {
    /// Blocks are too coarse for a small screen to gain from sorting them.
    fn spans(&mut self, left: i32, y: i32) -> Spans {
        Spans::unsorted(self.runs.window, left, y)
    }

    fn gather(&mut self, left: i32, y: i32, wanted: u64, blocks: &mut [Block]) {
        let count = (u64::BITS - wanted.leading_zeros()) as usize;
        let (pixels, window) = (
            &mut blocks.as_flattened_mut()[..count * BLOCK],
            self.runs.window,
        );
        pixels.fill(0);
        if !(window.top..window.bottom).contains(&y) {
            return;
        }
        let (mut x, end) = (window.left - left, pixels.len() as i32);
        for run in self.seek(y).iter().copied().map(Run) {
            let after = x + run.count() as i32;
            if run.is_inked() && after > 0 {
                pixels[x.clamp(0, end) as usize..after.min(end) as usize]
                    .fill(coverage(run.level()));
            }
            x = after;
            for level in run.edge() {
                if let Some(pixel) = pixels.get_mut(x as usize) {
                    *pixel = coverage(level);
                }
                x += 1;
            }
            if run.ends_line() || x >= end {
                break;
            }
        }
    }
}

/// The words of the first `count` of some lines.
#[inline(never)]
pub(crate) fn line_length(lines: &[u32], mut count: i32) -> usize {
    let mut rest = lines;
    while count > 0
        && let Some(&run) = rest.split_off_first()
    {
        count -= i32::from(Run(run).ends_line());
    }
    lines.len() - rest.len()
}

/// Where the last of some lines starts.
#[inline(never)]
pub(super) fn last_line(lines: &[u32]) -> usize {
    let mut earlier = &lines[..lines.len() - 1];
    while let [rest @ .., run] = earlier
        && !Run(*run).ends_line()
    {
        earlier = rest;
    }
    earlier.len()
}
