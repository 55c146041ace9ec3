use core::ops::Range;

use crate::keep::spans::Spans;

/// What one layer has to draw on one row of the screen.
#[derive(Clone, Default)]
pub(super) struct Line {
    /// The columns that it may draw on.
    pub(super) columns: Range<i32>,
    /// In the screen's columns.
    pub(super) spans: Spans,
}

impl Line {
    /// Its columns, counted from its first block.
    #[inline(always)]
    pub(super) const fn clip(&self) -> Range<i32> {
        self.columns.start - self.spans.left..self.columns.end - self.spans.left
    }
}
