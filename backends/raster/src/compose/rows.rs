//! Draws several steps together, a row at a time. The row stays in the cache, so the frame crosses
//! the memory bus once, and what is hidden is dropped before any pixel is touched.

use multiplane::Rect;

use super::brush::Brush;
use super::layer::Samples;
use super::memo::Memos;
use super::screen::Screen;
use super::step::{Seen, Step, What, parts};
use crate::lanes::Vectors;

/// Draws `steps`, which go from the farthest to the nearest.
#[inline(never)]
pub(super) fn draw(steps: &mut [Step<'_>], screen: &mut dyn Screen, vectors: Vectors) {
    let (mut samples, mut memos, mut seen) = (Samples::new(), Memos::new(), Seen::new());
    for Rect {
        left,
        top: y,
        right,
        ..
    } in parts(steps, 1)
    {
        seen.find(
            steps,
            left..right,
            #[inline(always)]
            |Step {
                 area, hides, what, ..
             },
             open| {
                let columns = area.left.max(left)..area.right.min(right);
                if y < area.top || y >= area.bottom || columns.is_empty() {
                    return None;
                }
                Some(match what {
                    What::Wash(_) => open.fill(columns, *hides),
                    What::Layer(layer) => open.pass(layer.survey(left, y, columns), *hides),
                })
            },
        );
        let mut brush = Brush::new(screen, y, left..right, seen.touched, vectors);
        while let Some(index) = seen.pop() {
            let Step { line, what, .. } = &mut steps[index];
            match what {
                What::Wash(wash) => brush.wash(line, wash),
                What::Layer(layer) => {
                    if !memos.draw((index, layer), y, line, &mut samples, &mut brush) {
                        layer.draw(y, line, &mut samples, &mut brush);
                    }
                }
            }
        }
        brush.finish();
    }
}
