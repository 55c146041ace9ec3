//! Draws one row's spans, with vectors where the pixels allow.

use core::ops::Range;

use multiplane::Rect;

use super::fill::Wash;
use super::line::{Colors, Light, Line, Pen};
use super::screen::{Mode, Screen};
use crate::features::EFFECTS;
use crate::keep::spans::stretches;
use crate::lanes::Vectors;

/// For some columns of one row of the screen.
pub(super) struct Brush<'a> {
    screen: &'a mut dyn Screen,
    y: i32,
    pub(super) vectors: Vectors,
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
        let _ = (&columns, touched);
        Self {
            screen,
            y,
            vectors,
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
    pub(super) fn line(
        &mut self,
        line: &Line,
        coverage: &mut [u8],
        pen: Pen,
        light: Option<Light<'_>>,
    ) {
        #[cfg(feature = "simd")]
        if let Some(wide) = &mut self.wide
            && pen.paint.blend().is_portable()
            && let Some(words) = self.screen.words(self.y)
        {
            return wide.line(words, line, coverage, pen.paint, light);
        }
        let part = |columns: &Range<i32>| {
            (columns.start - line.spans.left) as usize..(columns.end - line.spans.left) as usize
        };
        for columns in clipped(line, line.spans.flat) {
            coverage[part(&columns)].fill(line.spans.level);
        }
        for columns in clipped(line, line.spans.inked()) {
            let (mut x, mut coverage) = (columns.start, &coverage[part(&columns)]);
            let Some(light) = light.filter(|_| EFFECTS) else {
                self.screen.blend([x, self.y], coverage, pen);
                continue;
            };
            for alike in light.behind[part(&columns)].chunk_by(|a, b| a == b) {
                let paint = pen.paint.with_color(light.on(pen.paint.color(), alike[0]));
                self.screen
                    .blend([x, self.y], &coverage[..alike.len()], Pen { paint, ..pen });
                (x, coverage) = (x + alike.len() as i32, &coverage[alike.len()..]);
            }
        }
    }

    /// Draws a line's whole blocks source-over, if vectors can, and gives the blocks that are left.
    #[inline(always)]
    pub(super) fn color_blocks(&mut self, line: &Line, colors: Colors<'_>) -> u64 {
        #[cfg(feature = "simd")]
        if let Some(wide) = &mut self.wide
            && let Some(words) = self.screen.words(self.y)
        {
            return wide.color_blocks(words, line, colors);
        }
        let _ = (colors.upper, colors.lower, colors.ahead, colors.hiding);
        line.spans.inked()
    }

    /// Draws premultiplied colours from column `x` on.
    #[inline(always)]
    pub(super) fn colors(&mut self, x: i32, colors: &[[u8; 4]], mode: Mode) {
        #[cfg(feature = "simd")]
        if let Some(wide) = &mut self.wide
            && mode.blend.is_portable()
            && let Some(words) = self.screen.words(self.y)
        {
            return wide.colors(words, x, colors, mode.blend);
        }
        self.screen.blend_colors([x, self.y], colors, mode);
    }
}

/// The columns of each stretch of a line's `blocks`.
pub(super) fn clipped(line: &Line, blocks: u64) -> impl Iterator<Item = Range<i32>> {
    let (left, Range { start, end }) = (line.spans.left, line.columns.clone());
    let clip =
        move |columns: Range<i32>| start.max(left + columns.start)..end.min(left + columns.end);
    stretches(blocks)
        .map(clip)
        .filter(|columns| !columns.is_empty())
}
