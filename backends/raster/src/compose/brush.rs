//! Draws one row's spans, with vectors where the pixels allow.

use core::ops::Range;

use multiplane::{Paint, Rect};

use super::fill::Wash;
use super::line::Line;
use super::screen::Screen;
use crate::keep::spans::stretches;
use crate::lanes::Vectors;

/// For some columns of one row of the screen.
pub(super) struct Brush<'a> {
    screen: &'a mut dyn Screen,
    y: i32,
    #[cfg(feature = "simd")]
    wide: Option<super::vector::Wide>,
}

impl<'a> Brush<'a> {
    /// The blocks that will be `touched` are a guess at those of the rows below.
    #[inline(always)]
    pub(super) fn new(
        screen: &'a mut dyn Screen,
        y: i32,
        columns: Range<i32>,
        touched: u64,
        vectors: Vectors,
    ) -> Self {
        let _ = (&columns, touched, vectors);
        Self {
            screen,
            y,
            #[cfg(feature = "simd")]
            wide: super::vector::Wide::new(vectors, columns, touched),
        }
    }

    /// Draws a wash on the flat blocks of a line.
    #[inline(always)]
    pub(super) fn wash(&mut self, line: &Line, wash: &Wash) {
        #[cfg(feature = "simd")]
        if let Some(wide) = &mut self.wide
            && wash.hides()
            && line.columns == wide.columns
            && let Some(words) = self.screen.words(self.y)
        {
            let colors = wash
                .colors(line.columns.start, self.y)
                .map(|(color, _)| color);
            return wide.wash(words, line.spans.flat, colors);
        }
        for columns in clipped(line, line.spans.flat) {
            self.screen.wash(
                wash,
                Rect::new(columns.start, self.y, columns.end, self.y + 1),
            );
        }
    }

    #[inline(always)]
    pub(super) fn finish(self) {
        #[cfg(feature = "simd")]
        if let Some((wide, words)) = self.wide.zip(self.screen.words(self.y)) {
            wide.finish(words);
        }
    }

    /// Draws a line, whose varying blocks have their `coverage`.
    #[inline(always)]
    pub(super) fn line(&mut self, line: &Line, coverage: &mut [u8], paint: Paint) {
        #[cfg(feature = "simd")]
        if let Some(wide) = &mut self.wide
            && paint.blend().is_portable()
            && let Some(words) = self.screen.words(self.y)
        {
            return wide.line(words, line, coverage, paint);
        }
        let part = |columns: &Range<i32>| {
            (columns.start - line.spans.left) as usize..(columns.end - line.spans.left) as usize
        };
        for columns in clipped(line, line.spans.flat) {
            coverage[part(&columns)].fill(line.spans.level);
        }
        for columns in clipped(line, line.spans.inked()) {
            self.screen
                .blend([columns.start, self.y], &coverage[part(&columns)], paint);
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
