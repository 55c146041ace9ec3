//! Reads a line a stretch of equal pixels at a time.

use super::level::coverage;
use super::run::{Edge, Run, first_run};

/// A place in a line. Beyond both of its ends there is no coverage.
pub(crate) struct Cursor<'l> {
    pub(crate) coverage: i32,
    /// The pixels from here on that have it.
    pub(crate) count: usize,
    edge: Edge,
    /// The runs that follow in its line, and perhaps other lines.
    rest: &'l [u32],
}

impl<'l> Cursor<'l> {
    pub(crate) const EMPTY: Self = Self::before(&[], usize::MAX);

    /// At `gap` pixels to the left of the first of some `lines`.
    pub(super) const fn before(lines: &'l [u32], gap: usize) -> Self {
        Self {
            coverage: 0,
            count: gap,
            edge: Edge::NONE,
            rest: lines,
        }
    }

    /// In the first of some `lines`, after its first pixels.
    #[inline(always)]
    pub(crate) fn new(lines: &'l [u32], skipped: u32) -> Self {
        let mut rest = lines[1..].iter();
        let run = first_run(
            Run(lines[0]),
            &mut rest.by_ref().map(|&run| Run(run)),
            skipped,
        );
        Self::at(run, rest.as_slice())
    }

    #[inline(always)]
    fn at(run: Run, rest: &'l [u32]) -> Self {
        Self {
            coverage: coverage(run.level()).into(),
            count: run.count() as usize,
            edge: run.edge(),
            rest: if run.ends_line() { &[] } else { rest },
        }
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
        } else if let [run, rest @ ..] = self.rest {
            *self = Self::at(Run(*run), rest);
        } else {
            (self.coverage, self.count) = (0, usize::MAX);
        }
    }
}
