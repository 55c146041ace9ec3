//! Draws one row's spans, with vectors where the pixels allow.

use core::ops::Range;

use multiplane::Rect;

use super::fill::FillShader;
use super::row::{ColorRows, RimLight, RowPaint, RowSpans};
use super::screen::{BlendTarget, ColorBlend};
use crate::features::EFFECTS;
#[cfg(feature = "simd")]
use crate::keep::spans::BlockRow;
use crate::keep::spans::stretches;
use crate::lanes::Vectors;

/// Draws on some columns of one row of the screen.
pub(super) struct RowBlitter<'a> {
    screen: &'a mut dyn BlendTarget,
    y: i32,
    pub(super) vectors: Vectors,
    #[cfg(feature = "simd")]
    vector_row: Option<super::vector::VectorRow>,
}

impl<'a> RowBlitter<'a> {
    /// `touched` has the blocks that this row draws on. The same are prefetched for a later row.
    #[inline(always)]
    pub(super) fn new(
        screen: &'a mut dyn BlendTarget,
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
            vector_row: super::vector::VectorRow::new(vectors, columns, touched),
        }
    }

    /// Draws a fill on the flat blocks of a line.
    #[inline(always)]
    pub(super) fn fill(&mut self, line: &RowSpans, fill: &FillShader) {
        #[cfg(feature = "simd")]
        if let Some(vector_row) = &mut self.vector_row
            && fill.hides()
            && line.columns == vector_row.columns
            && let Some(words) = &self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            let colors = fill.colors(line.columns.start, self.y);
            let colors = colors.map(|(color, _)| (words.pack)(color));
            return vector_row.hold_fill(line.spans.flat, colors);
        }
        self.settle();
        for columns in clipped(line, line.spans.flat) {
            self.screen.fill(
                fill,
                Rect::new(columns.start, self.y, columns.end, self.y + 1),
            );
        }
    }

    /// Draws any fill that is being held back.
    #[inline(always)]
    fn settle(&mut self) {
        #[cfg(feature = "simd")]
        if let Some(vector_row) = &mut self.vector_row
            && let Some(fill) = vector_row.fill.take()
            && let Some(words) = &mut self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            vector_row.draw_fill(words.pixels, fill);
        }
    }

    #[inline(always)]
    pub(super) fn finish(mut self) {
        self.settle();
        #[cfg(feature = "simd")]
        if let Some(vector_row) = self.vector_row
            && let Some(words) = self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            vector_row.finish(words);
        }
    }

    /// Draws a line if vectors can, and says whether they could.
    #[cfg(feature = "simd")]
    #[inline(always)]
    pub(super) fn vector_line(
        &mut self,
        line: &RowSpans,
        coverage: &BlockRow<'_>,
        row_paint: RowPaint,
        light: Option<RimLight<'_>>,
    ) -> bool {
        if let Some(vector_row) = &mut self.vector_row
            && row_paint.paint.blend().is_portable()
            && let Some(words) = &mut self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            vector_row.line(words, line, coverage, row_paint.paint, light);
            return true;
        }
        false
    }

    /// Draws a line, whose varying blocks have their `coverage`.
    #[inline(always)]
    pub(super) fn line(
        &mut self,
        line: &RowSpans,
        coverage: &mut [u8],
        row_paint: RowPaint,
        light: Option<RimLight<'_>>,
    ) {
        #[cfg(feature = "simd")]
        if self.vector_line(line, &BlockRow::in_order(coverage), row_paint, light) {
            return;
        }
        self.settle();
        let part = |columns: &Range<i32>| {
            (columns.start - line.spans.left) as usize..(columns.end - line.spans.left) as usize
        };
        for columns in clipped(line, line.spans.flat) {
            coverage[part(&columns)].fill(line.spans.level);
        }
        for columns in clipped(line, line.spans.inked()) {
            let (mut x, mut coverage) = (columns.start, &coverage[part(&columns)]);
            let Some(light) = light.filter(|_| EFFECTS) else {
                self.screen.blend([x, self.y], coverage, row_paint);
                continue;
            };
            for alike in light.behind[part(&columns)].chunk_by(|a, b| a == b) {
                let lit = row_paint.with_color(light.on(row_paint.paint.color(), alike[0]));
                self.screen
                    .blend([x, self.y], &coverage[..alike.len()], lit);
                (x, coverage) = (x + alike.len() as i32, &coverage[alike.len()..]);
            }
        }
    }

    /// Draws a line's whole blocks source-over, if vectors can, and gives the blocks that are left.
    #[inline(always)]
    pub(super) fn color_blocks(&mut self, line: &RowSpans, colors: ColorRows<'_>) -> u64 {
        self.settle();
        #[cfg(feature = "simd")]
        if let Some(vector_row) = &mut self.vector_row
            && let Some(words) = self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            return vector_row.color_blocks(words, line, colors);
        }
        let _ = (colors.upper, colors.lower, colors.ahead, colors.hiding);
        line.spans.inked()
    }

    /// Draws premultiplied colours from column `x` on.
    #[inline(always)]
    pub(super) fn colors(&mut self, x: i32, colors: &[[u8; 4]], mode: ColorBlend) {
        self.settle();
        #[cfg(feature = "simd")]
        if let Some(vector_row) = &mut self.vector_row
            && mode.blend.is_portable()
            && let Some(words) = self.screen.row_8888(self.y, vector_row.columns.clone())
        {
            return vector_row.colors(words, x, colors, mode.blend);
        }
        self.screen.blend_colors([x, self.y], colors, mode);
    }
}

/// The columns of each stretch of a line's `blocks`.
pub(super) fn clipped(line: &RowSpans, blocks: u64) -> impl Iterator<Item = Range<i32>> {
    let (left, Range { start, end }) = (line.spans.left, line.columns.clone());
    let clip =
        move |columns: Range<i32>| start.max(left + columns.start)..end.min(left + columns.end);
    stretches(blocks)
        .map(clip)
        .filter(|columns| !columns.is_empty())
}
