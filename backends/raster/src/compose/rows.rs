//! Draws several passes together, a row at a time. The row stays in the cache, so the frame crosses
//! the memory bus once, and what is hidden is dropped before any pixel is touched.

use core::ops::Range;

use multiplane::Rect;

use super::brush::Brush;
use super::cull::Open;
use super::fill::Wash;
use super::ink::Ink;
use super::layer::{Layer, Look, Samples};
use super::line::Line;
use super::screen::Screen;
use crate::keep::Source;
use crate::keep::runs::RunRows;
use crate::keep::spans::{BLOCK, BLOCKS};
use crate::lanes::Vectors;
use crate::paint::Scratch;

/// The most columns that are drawn at once. A layer's blocks may start before them, and sampling
/// reads one block beyond.
const WIDTH: usize = (BLOCKS - 2) * BLOCK;

/// With vectors, a crossfade of the largest biomes. A small CPU has little RAM.
pub(super) const MAX_STEPS: usize = if cfg!(feature = "simd") { 96 } else { 10 };

pub(super) struct Step<'a> {
    area: Rect,
    hides: bool,
    /// What can be seen of it on the row being drawn.
    line: Line,
    what: What<'a>,
}

pub(super) enum What<'a> {
    Wash(Wash),
    Layer(Layer<'a>),
}

impl<'a> Step<'a> {
    pub(super) fn new(area: Rect, what: What<'a>) -> Self {
        let hides = match &what {
            What::Wash(wash) => wash.hides(),
            What::Layer(layer) => Ink::of(layer.look.paint).hides(),
        };
        Self {
            area,
            hides,
            line: Line::default(),
            what,
        }
    }

    /// Finds what can be seen of it on a row, and gives those blocks.
    #[inline(always)]
    fn cull(&mut self, y: i32, row: &Range<i32>, open: &mut Open) -> u64 {
        let columns = self.area.left.max(row.start)..self.area.right.min(row.end);
        if y < self.area.top || y >= self.area.bottom || columns.is_empty() {
            return 0;
        }
        let line = match &mut self.what {
            What::Wash(_) => open.fill(columns, self.hides),
            What::Layer(layer) => open.pass(layer.survey(row.start, y, columns), self.hides),
        };
        let seen = line.spans.inked();
        self.line = line;
        seen
    }
}

/// Draws `steps`, which go from the farthest to the nearest.
#[inline(never)]
pub(super) fn draw(steps: &mut [Step<'_>], screen: &mut dyn Screen, vectors: Vectors) {
    let hull = |a: Rect, b: Rect| {
        Rect::new(
            a.left.min(b.left),
            a.top.min(b.top),
            a.right.max(b.right),
            a.bottom.max(b.bottom),
        )
    };
    let Some(area) = steps.iter().map(|step| step.area).reduce(hull) else {
        return;
    };
    let mut samples = Samples::new();
    for y in area.top..area.bottom {
        for left in (area.left..area.right).step_by(WIDTH) {
            let row = left..area.right.min(left + WIDTH as i32);
            let (mut open, mut touched) = (Open::new(row.clone()), 0);
            let mut seen = heapless::Vec::<u8, MAX_STEPS>::new();
            for (index, step) in steps.iter_mut().enumerate().rev() {
                let blocks = step.cull(y, &row, &mut open);
                if blocks != 0 {
                    touched |= blocks;
                    _ = seen.push(index as u8);
                    if open.is_closed() {
                        break;
                    }
                }
            }
            let mut brush = Brush::new(screen, y, row, touched, vectors);
            while let Some(index) = seen.pop() {
                let Step { line, what, .. } = &mut steps[usize::from(index)];
                match what {
                    What::Wash(wash) => brush.wash(line, wash),
                    What::Layer(layer) => {
                        if line.spans.varying != 0 {
                            layer.sample(y, line, &mut samples, vectors);
                        }
                        brush.line(line, samples.upper.as_flattened_mut(), layer.look.paint);
                    }
                }
            }
            brush.finish();
        }
    }
}

/// Draws an `area` of the screen from a layer that is not kept.
pub(crate) fn draw_painted(
    painted: Scratch<'_>,
    look: Look,
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    let layer = Layer {
        source: Source::Painted(painted),
        look,
    };
    draw(&mut [Step::new(area, What::Layer(layer))], screen, vectors);
}

/// Draws an `area` of the screen from runs, and gives them back at the last row read.
#[inline(never)]
pub(super) fn draw_runs<'a>(
    runs: RunRows<'a>,
    look: Look,
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) -> RunRows<'a> {
    let layer = Layer {
        source: Source::Runs(runs),
        look,
    };
    let mut steps = [Step::new(area, What::Layer(layer))];
    draw(&mut steps, screen, vectors);
    match steps {
        [
            Step {
                what:
                    What::Layer(Layer {
                        source: Source::Runs(runs),
                        ..
                    }),
                ..
            },
        ] => runs,
        _ => unreachable!("drawing changes no step's kind"),
    }
}
