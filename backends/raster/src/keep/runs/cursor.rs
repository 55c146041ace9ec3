//! Reads a line a stretch of equal pixels at a time.

use super::level::coverage;
use super::run::{CoverageRun, EdgeLevels, first_run};
use crate::features::EFFECTS;
use crate::paint::Scratch;

/// A position in a row of coverage. Beyond both of the row's ends there is none.
pub(crate) struct RunCursor<'l> {
    pub(crate) coverage: i32,
    /// How many pixels from here on have that coverage.
    pub(crate) count: usize,
    /// The single pixels that follow those.
    edge: EdgeLevels,
    /// The runs that follow in its line, and perhaps other lines.
    rest: &'l [u32],
    /// In place of runs, the rest of a row that has just been painted.
    painted: &'l [u8],
}

impl<'l> RunCursor<'l> {
    pub(crate) const EMPTY: Self = Self::before(&[], usize::MAX);

    /// At `gap` pixels to the left of the first of some `lines`.
    pub(super) const fn before(lines: &'l [u32], gap: usize) -> Self {
        Self {
            coverage: 0,
            count: gap,
            edge: EdgeLevels::NONE,
            rest: lines,
            painted: &[],
        }
    }

    /// In the first of some `lines`, after its first pixels.
    #[inline(always)]
    pub(crate) fn new(lines: &'l [u32], skipped: u32) -> Self {
        let mut rest = lines[1..].iter();
        let run = first_run(
            CoverageRun(lines[0]),
            &mut rest.by_ref().map(|&run| CoverageRun(run)),
            skipped,
        );
        let mut cursor = Self::EMPTY;
        cursor.enter(run, rest.as_slice());
        cursor
    }

    /// At any pixel of the buffer, of which a part has been `painted`.
    #[inline(never)]
    pub(crate) fn in_scratch(painted: &'l Scratch<'_>, x: i32, y: i32) -> Self {
        let (area, mut cursor) = (painted.area(), Self::EMPTY);
        if area.contains(x.max(area.left), y) {
            cursor.painted = &painted.row(y)[(x - area.left).max(0) as usize..];
            match x < area.left {
                true => cursor.count = (area.left - x) as usize,
                false => cursor.next_painted(),
            }
        }
        cursor
    }

    #[inline(always)]
    fn enter(&mut self, run: CoverageRun, rest: &'l [u32]) {
        (self.coverage, self.count) = (coverage(run.level()).into(), run.count() as usize);
        (self.edge, self.rest) = (run.edge(), if run.ends_line() { &[] } else { rest });
    }

    /// Goes on by no more than its count.
    #[inline(always)]
    pub(crate) fn advance(&mut self, pixels: usize) {
        self.count -= pixels;
        if self.count > 0 {
            return;
        }
        if let Some(level) = self.edge.next() {
            (self.coverage, self.count) = (coverage(level).into(), 1);
        } else if EFFECTS && self.rest.is_empty() && !self.painted.is_empty() {
            self.next_painted();
        } else if let [run, rest @ ..] = self.rest {
            self.enter(CoverageRun(*run), rest);
        } else {
            (self.coverage, self.count) = (0, usize::MAX);
        }
    }

    #[inline(always)]
    fn next_painted(&mut self) {
        self.coverage = self.painted[0].into();
        self.count = equal_bytes(self.painted);
        self.painted = &self.painted[self.count..];
    }
}

#[inline(never)]
fn equal_bytes(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|&&byte| byte == bytes[0]).count()
}
