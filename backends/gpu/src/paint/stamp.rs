//! The pieces that masks are cut into.

use multiplane::{Mask, Rect, TexelMapping};

/// The most texels on a side of a piece. Masks can be larger than a device's textures, and a piece
/// is uploaded only when it first shows.
const PIECE: u32 = 128;

/// A part of a mask. Neighbours share a column or row, so each can be filtered alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct MaskPiece {
    pub(super) first: [u32; 2],
    pub(super) last: [u32; 2],
}

impl MaskPiece {
    pub(super) fn all(mask: &Mask<'_>) -> impl Iterator<Item = Self> + use<> {
        let along = |texels: u32| {
            let firsts = (0..texels.saturating_sub(1)).step_by(PIECE as usize - 1);
            firsts.map(move |first| (first, (first + PIECE).min(texels) - 1))
        };
        let columns = along(mask.width());
        along(mask.height()).flat_map(move |(top, bottom)| {
            columns.clone().map(move |(left, right)| Self {
                first: [left, top],
                last: [right, bottom],
            })
        })
    }

    pub(super) fn size(self) -> [u32; 2] {
        [0, 1].map(|axis| self.last[axis] + 1 - self.first[axis])
    }

    /// The pixels of `area` that it can touch.
    pub(super) fn bounds(self, mapping: &TexelMapping, area: Rect) -> Option<Rect> {
        let steps = [mapping.across(), mapping.down()].map(in_texels);
        let corner = in_texels(mapping.at(area.left, area.top));
        let half = self.size().map(|side| f64::from(side) / 2.0);
        let middle = [0, 1].map(|at| f64::from(self.first[at]) + half[at] - 0.5 - corner[at]);
        // The inverse of a scaled rotation is its transpose, over the square of the scale.
        let squared_scale = steps[0][0].powi(2) + steps[0][1].powi(2);
        let [[left, right], [top, bottom]] =
            [(0, area.left), (1, area.top)].map(|(axis, start)| {
                let [u, v] = steps[axis].map(|step| step / squared_scale);
                let middle = f64::from(start) + middle[0] * u + middle[1] * v;
                let reach = half[0] * u.abs() + half[1] * v.abs();
                [middle - reach, middle + reach + 1.0].map(|edge| edge.ceil() as i32)
            });
        Rect::new(left.saturating_sub(1), top.saturating_sub(1), right, bottom).intersect(area)
    }
}

/// A position or a step of a [`TexelMapping`], in texels.
pub(super) fn in_texels(fixed: [i32; 2]) -> [f64; 2] {
    fixed.map(|along| f64::from(along) / f64::from(1 << TexelMapping::FRACTION_BITS))
}
