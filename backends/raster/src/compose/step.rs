//! One fill or blit, ready to be drawn with others.

use core::ops::Range;

use multiplane::Rect;

use super::cull::Open;
use super::fill::Wash;
use super::layer::Layer;
use super::line::Line;
use crate::keep::spans::{BLOCK, BLOCKS};

/// With vectors, a crossfade of the largest biomes. A small CPU has little RAM.
pub(super) const MAX_STEPS: usize = if cfg!(feature = "simd") { 96 } else { 10 };

/// The most columns that are drawn at once. A layer's blocks may start before them, and sampling
/// and a rim each read one block beyond.
const WIDTH: usize = (BLOCKS - 3) * BLOCK;

pub(super) struct Step<'a> {
    pub(super) area: Rect,
    pub(super) hides: bool,
    /// What can be seen of it in the part being drawn.
    pub(super) line: Line,
    pub(super) what: What<'a>,
}

#[allow(
    clippy::large_enum_variant,
    reason = "nearly all are layers, and there may be no heap"
)]
pub(super) enum What<'a> {
    Wash(Wash),
    Layer(Layer<'a>),
}

impl<'a> Step<'a> {
    pub(super) fn new(area: Rect, what: What<'a>) -> Self {
        let hides = match &what {
            What::Wash(wash) => wash.hides(),
            What::Layer(layer) => layer.look.hides(),
        };
        Self {
            area,
            hides,
            line: Line::default(),
            what,
        }
    }
}

/// All that `steps` draw on, from the top down, in parts of at most `rows`.
pub(super) fn parts(steps: &[Step<'_>], rows: usize) -> impl Iterator<Item = Rect> + use<> {
    let hull = |a: Rect, b: Rect| {
        Rect::new(
            a.left.min(b.left),
            a.top.min(b.top),
            a.right.max(b.right),
            a.bottom.max(b.bottom),
        )
    };
    let area = steps
        .iter()
        .map(|step| step.area)
        .reduce(hull)
        .unwrap_or_default();
    let (mut left, mut top) = (area.left, area.top);
    core::iter::from_fn(move || {
        let part = Rect::new(left, top, left + WIDTH as i32, top + rows as i32).intersect(area)?;
        (left, top) = if part.right < area.right {
            (part.right, top)
        } else {
            (area.left, part.bottom)
        };
        Some(part)
    })
}

/// The steps that can be seen in one part, the nearest first.
pub(super) struct Seen {
    steps: heapless::Vec<u8, MAX_STEPS>,
    /// The blocks that any of them draws on.
    pub(super) touched: u64,
}

impl Seen {
    pub(super) const fn new() -> Self {
        Self {
            steps: heapless::Vec::new(),
            touched: 0,
        }
    }

    /// Has `cull` find what can be seen of each step in some columns, until nothing more can be.
    #[inline(always)]
    pub(super) fn find(
        &mut self,
        steps: &mut [Step<'_>],
        columns: Range<i32>,
        mut cull: impl FnMut(&mut Step<'_>, &mut Open) -> Option<Line>,
    ) {
        let mut open = Open::new(columns);
        self.touched = 0;
        for (index, step) in steps.iter_mut().enumerate().rev() {
            let Some(line) = cull(step, &mut open).filter(|line| line.spans.inked() != 0) else {
                continue;
            };
            self.touched |= line.spans.inked();
            step.line = line;
            _ = self.steps.push(index as u8);
            if open.is_closed() {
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
