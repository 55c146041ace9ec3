//! Lays out as rows the cells of a sparse mask that one block of pixels samples.

use fearless_simd::prelude::*;
use fearless_simd::{u8x32, u8x64, u64x8};
use multiplane::{Fullness, Mask, Rect, SparseMask};

use super::sampler::Bitmap;

const CELL: usize = SparseMask::CELL;
/// A mask is at most twice as fine as the screen, so even a turned block reads within 22 texels, which
/// lie in four cells.
const SIDE: usize = 4 * CELL;

#[repr(C, align(64))]
pub(super) struct UnpackedCells<'a> {
    /// The last is there to be read ahead into.
    rows: [[u8; SIDE]; SIDE + 1],
    mask: &'a SparseMask,
    bounds: Rect,
}

impl<'a> UnpackedCells<'a> {
    #[inline(always)]
    pub(super) fn of(mask: &Mask<'a>) -> Option<Self> {
        Some(Self {
            mask: mask.sparse()?,
            bounds: Rect::new(0, 0, mask.width() as i32, mask.height() as i32),
            rows: [[0; _]; _],
        })
    }

    /// Gives these `texels` and what they hold. Cells are coarse, so that is often no edge.
    #[inline(always)]
    pub(super) fn read<S: Simd>(&mut self, simd: S, texels: Rect) -> (Bitmap<'_>, Fullness) {
        let inside = texels.intersect(self.bounds).unwrap_or_default();
        let [left, top] = [inside.left, inside.top].map(|along| along as usize / CELL * CELL);
        let bands = self.rows.as_chunks_mut::<CELL>().0;
        for (y, band) in (top..inside.bottom as usize).step_by(CELL).zip(bands) {
            let [a, b, c, d] = self.mask.four_cells([left, y]);
            let (ac, bd) = (
                rows_of(simd, a).interleave(rows_of(simd, c)),
                rows_of(simd, b).interleave(rows_of(simd, d)),
            );
            let ((first, second), (third, fourth)) = (ac.0.interleave(bd.0), ac.1.interleave(bd.1));
            let pairs = band.as_flattened_mut().as_chunks_mut::<{ 2 * SIDE }>().0;
            for (pair, rows) in pairs.iter_mut().zip([first, second, third, fourth]) {
                rows.to_bytes().store_slice(pair);
            }
        }

        let (mut any, mut all) = (u8x32::splat(simd, 0), u8x32::splat(simd, u8::MAX));
        for row in &self.rows[inside.top as usize - top..inside.bottom as usize - top] {
            let row = u8x32::load_array(simd, *row);
            (any, all) = (any | row, all & row);
        }
        let columns = ((1 << inside.width()) - 1) << (inside.left as usize - left);
        let fullness = match [any.simd_eq(0), all.simd_eq(u8::MAX)] {
            [empty, _] if !empty.to_bitmask() & columns == 0 => Fullness::Empty,
            [_, solid] if !solid.to_bitmask() & columns == 0 => Fullness::Solid,
            _ => Fullness::Mixed,
        };
        let bitmap = Bitmap {
            texels: self.rows.as_flattened(),
            stride: SIDE as i32,
            origin: -((top * SIDE + left) as i32),
        };
        (bitmap, fullness)
    }
}

#[inline(always)]
fn rows_of<S: Simd>(simd: S, cell: &[[u8; CELL]; CELL]) -> u64x8<S> {
    u8x64::from_slice(simd, cell.as_flattened()).bitcast()
}
