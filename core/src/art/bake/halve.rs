//! Makes each mip level from the next larger one.

use core::ops::Range;

use super::MaskBitmap;
use crate::Rect;

/// Averages each square of four texels, for these rows inside the border. The larger mask's border
/// supplies any that are missing.
pub(super) fn halve(larger: &MaskBitmap<'_>, rows: Range<usize>, smaller: &mut MaskBitmap<'_>) {
    let ink = smaller.area.grow(-1, -1);
    let source = Rect {
        left: 2 * ink.left,
        right: 2 * ink.right,
        ..ink
    };
    let pair_sum = |pair: &[u8; 2]| {
        let pair = u16::from_le_bytes(*pair);
        (pair & 255) + (pair >> 8)
    };
    for y in rows.map(|row| ink.top + row as i32) {
        let [upper, lower] = [2 * y, 2 * y + 1].map(|y| larger.row(source, y).as_chunks().0);
        for (texel, (upper, lower)) in smaller
            .row_mut(ink, y)
            .iter_mut()
            .zip(upper.iter().zip(lower))
        {
            *texel = ((pair_sum(upper) + pair_sum(lower) + 2) / 4) as u8;
        }
    }
}
