//! What is known of one layer on one row.

use core::ops::Range;

use multiplane::{Color, Paint};

use crate::keep::spans::Spans;
use crate::lanes::{gain, lerp, light};
use crate::paint::Rgba;

/// What one layer has to draw on one row of the screen.
#[derive(Clone, Default)]
pub(super) struct RowSpans {
    /// The columns that it may draw on.
    pub(super) columns: Range<i32>,
    /// In the screen's columns.
    pub(super) spans: Spans,
}

impl RowSpans {
    /// Its columns, counted from its first block.
    #[inline(always)]
    pub(super) const fn clip(&self) -> Range<i32> {
        self.columns.start - self.spans.left..self.columns.end - self.spans.left
    }
}

/// Where a row of the upright picture lies in a buffer.
#[derive(Clone, Copy, Default)]
pub(crate) struct RowOffset {
    /// What to add to each column.
    pub(crate) x: i32,
    pub(crate) y: i32,
    /// The 256ths of a pixel beyond those.
    pub(crate) shift: [u8; 2],
}

impl RowOffset {
    pub(crate) const fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self {
            x: self.x + x,
            y: self.y + y,
            ..self
        }
    }
}

/// The colour of a row.
#[derive(Clone, Copy)]
pub(crate) struct RowPaint {
    pub(super) paint: Paint,
    /// Whether it is part of a gradient, so that even its solid pixels are dithered.
    pub(super) is_graded: bool,
}

impl RowPaint {
    pub(super) const fn with_color(self, color: Color) -> Self {
        Self {
            paint: self.paint.with_color(color),
            ..self
        }
    }

    pub(super) const fn dithers(self) -> bool {
        self.is_graded || self.paint.is_soft()
    }
}

/// The colours of a line, from its first block on.
#[derive(Clone, Copy)]
pub(super) struct ColorRows<'a> {
    pub(super) upper: &'a [Rgba],
    /// If they are to be sampled between pixels: the row below, and the shift.
    pub(super) lower: Option<(&'a [Rgba], [u8; 2])>,
    /// For each block, texels that a later row will read.
    pub(super) ahead: &'a [&'a [Rgba]],
    /// The blocks that hide what is behind them.
    pub(super) hiding: u64,
}

/// A rim's light on a line.
#[derive(Clone, Copy)]
pub(super) struct RimLight<'a> {
    pub(super) color: Color,
    /// For each pixel, the coverage that lies toward the light.
    pub(super) behind: &'a [u8],
}

impl RimLight<'_> {
    /// `color` as the rim lights it, where the coverage toward the light is `behind`.
    #[inline(always)]
    pub(super) fn on(&self, color: Color, behind: u8) -> Color {
        let share = light(i32::from(behind), gain(self.color.a).into());
        let turn = |from: u8, to: u8| lerp(i32::from(from), to.into(), share) as u8;
        let Color { r, g, b, .. } = self.color;
        Color::rgba(
            turn(color.r, r),
            turn(color.g, g),
            turn(color.b, b),
            color.a,
        )
    }
}
