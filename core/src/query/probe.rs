//! A canvas that measures a layer instead of drawing it.

use crate::{Buffer, Canvas2d, Cover, CoverageTile, Fill, Rect, Stamp};

/// Collects the coverage of one column of pixels.
pub(super) struct Probe<'a>(Option<CoverageTile<'a>>);

impl<'a> Probe<'a> {
    /// The rows to measure at a time.
    pub(super) const ROWS: usize = 256;

    pub(super) fn new(column: Rect, coverage: &'a mut [u8]) -> Self {
        Self(CoverageTile::new(column, coverage, 1))
    }
}

impl Canvas2d for Probe<'_> {
    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let Some(tile) = &mut self.0 else { return };
        let mask = stamp.mask();
        let (read, [width, height]) = (
            mask.reader(),
            [mask.width(), mask.height()].map(|side| side as i32),
        );
        let texel = |x: i32, y: i32| {
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            if is_inside {
                f32::from(read([x as usize, y as usize]))
            } else {
                0.0
            }
        };
        let [corner, right, _, below] = stamp.corners();
        tile.add_with(stamp.bounds(), |x, y| {
            let from_corner = [x as f32 + 0.5 - corner[0], y as f32 + 0.5 - corner[1]];
            let [(x, across), (y, down)] =
                [(right, width), (below, height)].map(|(end, texels)| {
                    let side = [end[0] - corner[0], end[1] - corner[1]];
                    let at = dot(from_corner, side) / dot(side, side) * texels as f32 - 0.5;
                    let whole = libm::floorf(at).clamp(-2.0, texels as f32);
                    (whole as i32, at - whole)
                });
            let row = |y| texel(x, y) + (texel(x + 1, y) - texel(x, y)) * across;
            (row(y) + (row(y + 1) - row(y)) * down + 0.5) as u8
        });
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(tile) = &mut self.0 {
            cover.write(tile);
        }
    }

    fn fill(&mut self, _: &Fill) {}

    fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        None
    }

    fn blit(&mut self, _: &Buffer<'_>) {}
}

fn dot(a: [f32; 2], b: [f32; 2]) -> f32 {
    a[0] * b[0] + a[1] * b[1]
}
