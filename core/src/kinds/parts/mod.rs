//! What the computed kinds share. Stored worlds depend on every bit of it.

mod feather;
mod grid;
mod scatter;
pub(super) mod unit;

pub(super) use feather::{Envelope, Feather};
pub(super) use grid::{Cells, Point, Salt, slid};
pub(super) use scatter::{Item, Scatter};

use crate::{Fixed, Rect};

/// The middle of a row or column of pixels.
pub(super) const fn middle(pixel: i32) -> Fixed {
    Fixed::from_bits((pixel << Fixed::FRACTION_BITS) + Fixed::ONE.to_bits() / 2)
}

/// Row `y` of an area.
pub(super) const fn row(area: Rect, y: i32) -> Rect {
    Rect::new(area.left, y, area.right, y + 1)
}

/// The pixels whose middles lie within `reach` of `center` on each axis.
pub(super) fn around(center: [Fixed; 2], reach: [Fixed; 2]) -> Rect {
    let [x, y] = center.map(|along| along - middle(0));
    Rect::new(
        (x - reach[0]).ceil(),
        (y - reach[1]).ceil(),
        (x + reach[0]).floor() + 1,
        (y + reach[1]).floor() + 1,
    )
}

/// The columns that a kind works on at once. Its rows of scratch fit a microcontroller's stack.
pub(super) const STRIP: usize = 64;

/// The columns that a kind works on at once when it may use vectors.
pub(super) const WIDE_STRIP: usize = 1024;

/// An area, cut into upright strips of at most `COLUMNS`.
pub(super) fn strips<const COLUMNS: usize>(area: Rect) -> impl Iterator<Item = Rect> {
    (0..area.width().div_ceil(COLUMNS as u32)).map(move |index| {
        let left = area.left + (index * COLUMNS as u32) as i32;
        let right = area.right.min(left + COLUMNS as i32);
        Rect::new(left, area.top, right, area.bottom)
    })
}

/// The columns to compute for a strip. Filling a last vector is quicker than finishing one by one.
#[inline(always)]
pub(super) const fn padded_width<const COLUMNS: usize>(strip: Rect) -> usize {
    let lanes = if COLUMNS == WIDE_STRIP { 16 } else { 1 };
    (strip.width() as usize).next_multiple_of(lanes)
}
