//! One fill or blit, ready to be drawn with others.

use core::ops::Range;

use multiplane::Rect;

use super::cull::VisibleBlocks;
use super::fill::FillShader;
use super::layer::LayerRows;
use super::row::RowSpans;
use crate::keep::spans::{BLOCK, BLOCKS};

/// With vectors, a crossfade of the largest biomes. A small CPU has little RAM.
pub(super) const MAX_STEPS: usize = if cfg!(feature = "simd") { 96 } else { 10 };

/// The most columns that are drawn at once. A layer's blocks may start before them, and sampling
/// and a rim each read one block beyond.
pub(super) const WIDTH: usize = (BLOCKS - 3) * BLOCK;

pub(crate) struct DrawStep<'a> {
    pub(super) area: Rect,
    pub(super) hides: bool,
    /// What can be seen of it in the part being drawn.
    pub(super) line: RowSpans,
    pub(super) kind: StepKind<'a>,
}

#[allow(
    clippy::large_enum_variant,
    reason = "nearly all are layers, and there may be no heap"
)]
pub(super) enum StepKind<'a> {
    Fill(FillShader),
    Blit(LayerRows<'a>),
}

impl<'a> DrawStep<'a> {
    pub(super) fn new(area: Rect, kind: StepKind<'a>) -> Self {
        let hides = match &kind {
            StepKind::Fill(fill) => fill.hides(),
            StepKind::Blit(layer) => layer.style.hides(),
        };
        Self {
            area,
            hides,
            line: RowSpans::default(),
            kind,
        }
    }
}

/// The steps that can be seen in one part, the nearest first.
pub(super) struct VisibleSteps {
    steps: heapless::Vec<u8, MAX_STEPS>,
    /// The blocks that any of them draws on.
    pub(super) touched: u64,
}

impl VisibleSteps {
    pub(super) const fn new() -> Self {
        Self {
            steps: heapless::Vec::new(),
            touched: 0,
        }
    }

    /// Calls `cull` on each step from the nearest, until all of the columns are hidden.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        steps: &mut [DrawStep<'_>],
        columns: Range<i32>,
        mut cull: impl FnMut(&mut DrawStep<'_>, &mut VisibleBlocks) -> Option<RowSpans>,
    ) {
        let mut visible = VisibleBlocks::new(columns);
        self.touched = 0;
        for (index, step) in steps.iter_mut().enumerate().rev() {
            let Some(line) = cull(step, &mut visible).filter(|line| line.spans.inked() != 0) else {
                continue;
            };
            self.touched |= line.spans.inked();
            step.line = line;
            _ = self.steps.push(index as u8);
            if visible.is_all_hidden() {
                break;
            }
        }
    }

    /// The farthest step that is yet to be drawn.
    #[inline(always)]
    pub(super) fn pop(&mut self) -> Option<usize> {
        self.steps.pop().map(usize::from)
    }
}
