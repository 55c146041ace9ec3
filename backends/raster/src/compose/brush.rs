//! Draws one row's spans, with vectors where the pixels allow.

use core::ops::Range;

use multiplane::{Paint, Rect};

use super::fill::Wash;
use super::line::Line;
use super::screen::Screen;
use crate::keep::spans::stretches;
use crate::lanes::Vectors;

pub(super) struct Brush<'a> {
    screen: &'a mut dyn Screen,
    #[cfg(feature = "simd")]
    vectors: Vectors,
}

impl<'a> Brush<'a> {
    pub(super) fn new(screen: &'a mut dyn Screen, vectors: Vectors) -> Self {
        let _ = vectors;
        Self {
            screen,
            #[cfg(feature = "simd")]
            vectors,
        }
    }

    #[cfg(feature = "simd")]
    #[inline(always)]
    fn wide(&mut self, y: i32, row: &Range<i32>) -> Option<super::vector::Row<'_>> {
        super::vector::Row::new(self.vectors.level?, self.screen.words(y)?, row)
    }

    /// Draws a wash on the flat blocks of a line, which lies within the columns of `row`.
    #[inline(always)]
    pub(super) fn wash(&mut self, y: i32, row: &Range<i32>, line: &Line, wash: &Wash) {
        #[cfg(feature = "simd")]
        if wash.hides()
            && line.columns == *row
            && let Some(wide) = self.wide(y, row)
        {
            return wide.wash(
                line.spans.flat,
                wash.colors(row.start, y).map(|(color, _)| color),
            );
        }
        let _ = row;
        for columns in clipped(line, line.spans.flat) {
            self.screen
                .wash(wash, Rect::new(columns.start, y, columns.end, y + 1));
        }
    }

    /// Draws a line, whose varying blocks have their `coverage`.
    #[inline(always)]
    pub(super) fn line(
        &mut self,
        y: i32,
        row: &Range<i32>,
        line: &Line,
        coverage: &mut [u8],
        paint: Paint,
    ) {
        #[cfg(feature = "simd")]
        if paint.blend().is_portable()
            && let Some(wide) = self.wide(y, row)
        {
            return wide.line(line, coverage, paint);
        }
        let _ = row;
        let part = |columns: &Range<i32>| {
            (columns.start - line.spans.left) as usize..(columns.end - line.spans.left) as usize
        };
        for columns in clipped(line, line.spans.flat) {
            coverage[part(&columns)].fill(line.spans.level);
        }
        for columns in clipped(line, line.spans.inked()) {
            self.screen
                .blend([columns.start, y], &coverage[part(&columns)], paint);
        }
    }
}

/// The columns of each stretch of a line's `blocks`.
fn clipped(line: &Line, blocks: u64) -> impl Iterator<Item = Range<i32>> {
    let (left, Range { start, end }) = (line.spans.left, line.columns.clone());
    let clip =
        move |columns: Range<i32>| start.max(left + columns.start)..end.min(left + columns.end);
    stretches(blocks)
        .map(clip)
        .filter(|columns| !columns.is_empty())
}
