//! Draws several steps together, a row at a time. The row stays in the cache, so the frame crosses
//! the memory bus once, and what is hidden is dropped before any pixel is touched.

use multiplane::Rect;

use super::image_cache::ImageCache;
use super::layer::RowBuffers;
use super::row_blitter::RowBlitter;
use super::screen::BlendTarget;
use super::step::{DrawStep, StepKind, VisibleSteps, WIDTH};
use crate::lanes::Vectors;

/// Draws `steps`, which go from the farthest to the nearest.
#[inline(never)]
pub(super) fn draw(steps: &mut [DrawStep<'_>], screen: &mut dyn BlendTarget, vectors: Vectors) {
    let (mut buffers, mut image_cache, mut seen) =
        (RowBuffers::new(), ImageCache::new(), VisibleSteps::new());
    let area = steps.iter().map(|step| step.area).reduce(Rect::union);
    let (area, outline) = (area.unwrap_or_default(), screen.outline());
    let rows = (area.top..area.bottom).filter_map(|y| {
        let row = Rect::new(area.left, y, area.right, y + 1);
        outline.map_or(Some(row), |outline| outline.clip(row))
    });
    let chunks = |row: Rect| {
        let chunk = move |left: i32| (left, row.right.min(left + WIDTH as i32), row.top);
        (row.left..row.right).step_by(WIDTH).map(chunk)
    };
    for (left, right, y) in rows.flat_map(chunks) {
        seen.find(
            steps,
            left..right,
            #[inline(always)]
            |DrawStep {
                 area, hides, kind, ..
             },
             visible| {
                let columns = area.left.max(left)..area.right.min(right);
                if y < area.top || y >= area.bottom || columns.is_empty() {
                    return None;
                }
                Some(match kind {
                    StepKind::Fill(_) => visible.fill(columns, *hides),
                    StepKind::Blit(layer) => {
                        visible.pass(layer.find_spans(left, y, columns), *hides)
                    }
                })
            },
        );
        let mut blitter = RowBlitter::new(screen, y, left..right, seen.touched, vectors);
        while let Some(index) = seen.pop() {
            let DrawStep { line, kind, .. } = &mut steps[index];
            match kind {
                StepKind::Fill(fill) => blitter.fill(line, fill),
                StepKind::Blit(layer) => {
                    if !image_cache.draw((index, layer), y, line, &mut buffers, &mut blitter) {
                        layer.draw(y, line, &mut buffers, &mut blitter);
                    }
                }
            }
        }
        blitter.finish();
    }
}
