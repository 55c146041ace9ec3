//! Finds and hands out the lines of a layer.

use core::ops::Range;

use multiplane::Rect;

use super::cursor::RunCursor;
use super::level::SOLID;
use super::run::CoverageRun;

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
        size_of::<CoverageRun>() * (width.div_ceil(16) + 1) * (height + 1)
    }

    pub(super) fn new(window: Rect, needed: Rect, lines: &[u32]) -> Self {
        let is_solid = |run: u32| {
            CoverageRun(run).level() == SOLID && CoverageRun(run).edge().next().is_none()
        };
        let (mut solid, mut rest) = ([0; 2], lines);
        while let [run, later @ ..] = rest
            && is_solid(*run)
        {
            (solid[0], rest) = (solid[0] + u16::from(CoverageRun(*run).ends_line()), later);
        }
        // From the end, a line is known to be solid when the end of the one above it is reached.
        while let [earlier @ .., run] = rest
            && is_solid(*run)
        {
            let starts_line = earlier
                .last()
                .is_some_and(|&run| CoverageRun(run).ends_line());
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

    /// Calls `read` with the lines from the first of `rows` on. It returns those after the last.
    #[inline(always)]
    pub(crate) fn read(&mut self, rows: Range<i32>, read: impl FnOnce(&'a [u32]) -> &'a [u32]) {
        let rest = read(self.seek(rows.start));
        self.read_to(rows.end, rest);
    }

    /// Notes that `rest` starts with the line of row `y`, which spares a search for it.
    #[inline(always)]
    pub(crate) const fn read_to(&mut self, y: i32, rest: &[u32]) {
        self.runs.cursor = (y, self.lines.len() - rest.len());
    }

    /// The lines from that of row `y` on, unless that one is blank or is not held.
    #[inline(always)]
    pub(crate) fn line(&mut self, y: i32) -> Option<&'a [u32]> {
        let is_held = (self.runs.window.top..self.runs.window.bottom).contains(&y);
        let (row, at) = self.runs.cursor;
        is_held
            .then(|| {
                if row == y {
                    &self.lines[at..]
                } else {
                    self.seek(y)
                }
            })
            .filter(|lines| !CoverageRun(lines[0]).is_blank_line())
    }

    /// A cursor at any pixel of the buffer.
    pub(crate) fn cursor(&mut self, x: i32, y: i32) -> RunCursor<'a> {
        let window = self.runs.window;
        match (self.line(y), u32::try_from(x - window.left)) {
            (Some(lines), Ok(skipped)) if x < window.right => RunCursor::new(lines, skipped),
            (Some(lines), Err(_)) => RunCursor::before(lines, (window.left - x) as usize),
            _ => RunCursor::EMPTY,
        }
    }

    /// The lines from that of row `y` on.
    #[inline(never)]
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

/// The words of the first `count` of some lines.
#[inline(never)]
pub(crate) fn line_length(lines: &[u32], mut count: i32) -> usize {
    let mut rest = lines;
    while count > 0
        && let Some(&run) = rest.split_off_first()
    {
        count -= i32::from(CoverageRun(run).ends_line());
    }
    lines.len() - rest.len()
}

/// Where the last of some lines starts.
#[inline(never)]
pub(super) fn last_line(lines: &[u32]) -> usize {
    let mut earlier = &lines[..lines.len() - 1];
    while let [rest @ .., run] = earlier
        && !CoverageRun(*run).ends_line()
    {
        earlier = rest;
    }
    earlier.len()
}
