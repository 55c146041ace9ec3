//! What nearer layers hide.

use core::ops::Range;

use multiplane::Rect;

use super::row::RowSpans;
use crate::features::EFFECTS;
use crate::keep::spans::{Spans, touching, within};

/// The blocks of one row of the screen through which something farther can still be seen.
pub(super) struct VisibleBlocks {
    columns: Range<i32>,
    blocks: u64,
}

impl VisibleBlocks {
    #[inline(always)]
    pub(super) fn new(columns: Range<i32>) -> Self {
        Self {
            blocks: touching(0..columns.end - columns.start),
            columns,
        }
    }

    pub(super) const fn is_all_hidden(&self) -> bool {
        self.blocks == 0
    }

    /// The visible blocks of a fill of some columns. If it `hides`, they are hidden from farther steps.
    #[inline(always)]
    pub(super) fn fill(&mut self, columns: Range<i32>, hides: bool) -> RowSpans {
        let spans = Spans {
            left: self.columns.start,
            flat: self.blocks,
            ..Spans::default()
        };
        if hides {
            self.hide(u64::MAX, &columns);
        }
        RowSpans { columns, spans }
    }

    /// The visible blocks of a line. If it `hides`, its solid blocks are hidden from farther steps.
    #[inline(always)]
    pub(super) fn pass(&mut self, mut line: RowSpans, hides: bool) -> RowSpans {
        // Unless they line up, each of the layer's blocks lies across two of the screen's.
        let lag = u32::from(line.spans.left != self.columns.start);
        let drawn = touching(line.clip());
        let seen = (self.blocks | self.blocks << lag) & drawn;
        if hides && line.spans.solid() != 0 {
            let solid = line.spans.solid() | !drawn;
            self.hide(solid & solid >> lag, &line.columns);
        }
        line.spans.flat &= seen;
        line.spans.varying &= seen;
        line
    }

    /// Hides those of `blocks` that `columns` wholly cover.
    #[inline(always)]
    fn hide(&mut self, blocks: u64, columns: &Range<i32>) {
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
#[derive(Clone, Copy)]
pub(super) struct VisibleRows {
    area: Rect,
    /// The first and the end of some hidden rows in the middle, such as a shore and its reflection.
    gap: [i32; 2],
}

impl VisibleRows {
    pub(super) const fn new(screen: Rect) -> Self {
        Self {
            area: screen,
            gap: [screen.bottom; 2],
        }
    }

    /// Drops the hidden rows at the top and the bottom of an area, which may leave it empty. Gives the gap.
    pub(super) fn trim(&self, area: &mut Rect) -> [i32; 2] {
        area.top = area.top.max(self.area.top);
        area.bottom = area.bottom.min(self.area.bottom);
        self.gap
    }

    /// Hides the `solid` rows of an area, if they reach from side to side.
    pub(super) fn hide(&mut self, area: Rect, solid: Range<i32>) {
        let (visible, [gap_top, gap_bottom]) = (&mut self.area, self.gap);
        let (mut top, mut bottom) = (solid.start.max(area.top), solid.end.min(area.bottom));
        if area.left > visible.left || area.right < visible.right || top >= bottom {
            return;
        }
        if EFFECTS && top <= gap_bottom && gap_top <= bottom {
            (top, bottom) = (top.min(gap_top), bottom.max(gap_bottom));
        }
        if top <= visible.top {
            visible.top = bottom;
        } else if bottom >= visible.bottom {
            visible.bottom = top;
        } else if EFFECTS && bottom - top > gap_bottom - gap_top {
            self.gap = [top, bottom];
        }
    }
}
