//! Paints stamps and covers.

use multiplane::{Cover, CoverageTile, Mask, Rect, Stamp, TexelMapping, unite};

use super::scratch::Scratch;
#[cfg(feature = "simd")]
use super::{blocks, scratch::BLOCK};
use super::{rows, texels};
use crate::features::{COLOR, EFFECTS};
use crate::lanes::Vectors;

impl Scratch<'_> {
    pub(crate) fn cover(&mut self, cover: &Cover<'_>, vectors: Vectors) {
        if let Some(tile) = CoverageTile::new(self.area, self.bytes, self.stride) {
            cover.write(&mut tile.with_vectors(vectors.are_used()));
        }
    }

    pub(crate) fn stamp(&mut self, stamp: &Stamp<'_>, vectors: Vectors) {
        let Some(area) = stamp.bounds().intersect(self.area) else {
            return;
        };
        // Erasing is uniting with the complement. Most stamps lie over nothing, and have nothing to erase.
        let erases = EFFECTS && stamp.erases();
        if erases && !self.invert_unless_clear(area) {
            return;
        }
        self.unite_stamp(stamp, area, vectors);
        if erases {
            self.invert(area);
        }
    }

    fn invert_unless_clear(&mut self, area: Rect) -> bool {
        let row = |y| &self.bytes[self.offset(area.left, y)..self.offset(area.right, y)];
        let has_ink =
            (area.top..area.bottom).any(|y| row(y).iter().fold(0, |any, byte| any | byte) != 0);
        if has_ink {
            self.invert(area);
        }
        has_ink
    }

    fn invert(&mut self, area: Rect) {
        for y in area.top..area.bottom {
            let row = self.offset(area.left, y)..self.offset(area.right, y);
            self.bytes[row].iter_mut().for_each(|byte| *byte = !*byte);
        }
    }

    #[inline(always)]
    fn unite_stamp(&mut self, stamp: &Stamp<'_>, area: Rect, vectors: Vectors) {
        let (mask, mapping) = (stamp.mask(), stamp.mapping());
        if COLOR && stamp.is_nearest() {
            return self.stamp_nearest(mask, &mapping, area);
        }
        #[cfg(feature = "simd")]
        if let Some(level) = vectors.level
            && blocks::suits(mask)
            && self.bytes.len()
                >= self.stride * (self.area.height() as usize).next_multiple_of(BLOCK)
        {
            return blocks::stamp(level, self, mask, &mapping, area);
        }
        let _ = vectors;
        rows::stamp(self, mask, &mapping, area);
    }

    fn stamp_nearest(&mut self, mask: &Mask<'_>, mapping: &TexelMapping, area: Rect) {
        let (skipped, size) = (
            (area.left - self.area.left) as usize,
            [mask.width(), mask.height()],
        );
        for y in area.top..area.bottom {
            for (x, pixel) in (area.left..area.right).zip(&mut self.row_mut(y)[skipped..]) {
                if let Some(at) = texels::nearest(size, mapping.at(x, y)) {
                    *pixel = unite(*pixel, mask.texels()[at]);
                }
            }
        }
    }
}
