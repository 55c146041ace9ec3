//! What nearer layers hide.

use core::ops::Range;

use multiplane::Rect;

use super::line::Line;
use crate::keep::spans::{Spans, touching, within};

/// The blocks of one row of the screen through which something farther can still be seen.
pub(super) struct Open {
    columns: Range<i32>,
    blocks: u64,
}

impl Open {
    #[inline(always)]
    pub(super) fn new(columns: Range<i32>) -> Self {
        Self {
            blocks: touching(0..columns.end - columns.start),
            columns,
        }
    }

    pub(super) const fn blocks(&self) -> u64 {
        self.blocks
    }

    pub(super) const fn is_closed(&self) -> bool {
        self.blocks == 0
    }

    /// What can be seen of a fill of some columns. If it `hides`, it then closes them.
    #[inline(always)]
    pub(super) fn fill(&mut self, columns: Range<i32>, hides: bool) -> Line {
        let spans = Spans {
            left: self.columns.start,
            flat: self.blocks,
            ..Spans::default()
        };
        if hides {
            self.close(u64::MAX, &columns);
        }
        Line { columns, spans }
    }

    /// What can be seen of a line. If it `hides`, its solid blocks then close their part.
    #[inline(always)]
    pub(super) fn pass(&mut self, mut line: Line, hides: bool) -> Line {
        // Unless they line up, each of the layer's blocks lies across two of the screen's.
        let lag = u32::from(line.spans.left != self.columns.start);
        let drawn = touching(line.clip());
        let seen = (self.blocks | self.blocks << lag) & drawn;
        if hides && line.spans.solid() != 0 {
            let solid = line.spans.solid() | !drawn;
            self.close(solid & solid >> lag, &line.columns);
        }
        line.spans.flat &= seen;
        line.spans.varying &= seen;
        line
    }

    /// Closes those of `blocks` that `columns` cover.
    #[inline(always)]
    fn close(&mut self, blocks: u64, columns: &Range<i32>) {
        let Range { start, end } = self.columns;
        // The last block may be cut short by the end of the row.
        let right = if columns.end >= end {
            i32::MAX
        } else {
            columns.end - start
        };
        self.blocks &= !(blocks & within(columns.start - start..right));
    }
}

/// The rows of the screen through which something farther can still be seen.
pub(super) struct OpenRows(Rect);

impl OpenRows {
    pub(super) const fn new(screen: Rect) -> Self {
        Self(screen)
    }

    /// Drops the hidden rows of an area, which may leave it empty.
    pub(super) fn trim(&self, area: &mut Rect) {
        (area.top, area.bottom) = (area.top.max(self.0.top), area.bottom.min(self.0.bottom));
    }

    /// Closes the `solid` rows of an area, if they reach from side to side and meet the top or the
    /// bottom, as a ground or a ceiling does.
    pub(super) fn close(&mut self, area: Rect, solid: Range<i32>) {
        let (open, top, bottom) = (
            &mut self.0,
            solid.start.max(area.top),
            solid.end.min(area.bottom),
        );
        if area.left > open.left || area.right < open.right || top >= bottom {
            return;
        }
        if top <= open.top {
            open.top = bottom;
        } else if bottom >= open.bottom {
            open.bottom = top;
        }
    }
}
