//! A canvas that measures a layer instead of drawing it.

use crate::{Buffer, Canvas2d, Cover, CoverageTile, Fill, Rect, Stamp, TexelMapping};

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
                i32::from(read([x as usize, y as usize]))
            } else {
                0
            }
        };
        let mapping = stamp.mapping();
        tile.add_with(stamp.bounds(), |x, y| {
            let position = mapping.at(x, y);
            if stamp.is_nearest() {
                let [x, y] = TexelMapping::nearest(position);
                return texel(x, y) as u8;
            }
            let [x, y] = position.map(|along| along >> TexelMapping::FRACTION_BITS);
            let [across, down] =
                position.map(|along| along >> (TexelMapping::FRACTION_BITS - 8) & 255);
            let row = |y| (texel(x, y) << 8) + (texel(x + 1, y) - texel(x, y)) * across;
            (((row(y) << 8) + (row(y + 1) - row(y)) * down + (1 << 15)) >> 16) as u8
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
