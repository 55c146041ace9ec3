//! How a layer fades toward the edges of its band.

#[cfg(feature = "alloc")]
use {crate::Field, alloc::vec::Vec};

use super::unit::{self, Divisor, ONE};
use crate::digest::Digest;
use crate::limits::MAX_FEATHER;
use crate::{Coverage, CoverageTile, Error, Fingerprint, Fixed, Plane, Rect, Sheet};

/// The distances from the top and the bottom of a band over which a layer fades, if they were set.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Feather(pub(crate) Option<[f64; 2]>);

impl Feather {
    /// Unless it is set, the feather is half of the band's height, up to this.
    const USUAL: f64 = 200.0;

    pub(crate) fn validate(self) -> Result<(), Error> {
        let mut distances = self.0.into_iter().flatten();
        distances.try_for_each(|distance| Error::check("feather", distance, 0.0..=MAX_FEATHER))
    }

    pub(crate) fn hard_edges(self) -> [bool; 2] {
        self.0
            .map_or([false; 2], |distances| distances.map(|it| it == 0.0))
    }

    pub(crate) fn envelope(self, plane: &Plane<'_>, sheet: &Sheet) -> Envelope {
        Envelope(plane.band().map(|band| {
            let usual = || [((band[1] - band[0]) * 0.5).min(Self::USUAL); 2];
            let distances = self.0.unwrap_or_else(usual);
            [0, 1].map(|edge| FeatheredEdge {
                y: sheet.buffer_y(band[edge]),
                fade: Divisor::new(sheet.length(distances[edge]).to_bits()),
            })
        }))
    }
}

impl Digest for Feather {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        self.0.digest(so_far)
    }
}

/// A feathered band in buffer coordinates.
pub(crate) struct Envelope(Option<[FeatheredEdge; 2]>);

struct FeatheredEdge {
    y: Fixed,
    fade: Divisor,
}

impl Envelope {
    #[cfg(feature = "alloc")]
    pub(crate) fn list_rows(&self, area: Rect, values: &mut Vec<f32>) {
        values.extend((area.top..area.bottom).map(|y| self.of_row(y) as f32 / ONE as f32));
    }

    /// How much of a row of pixels is left. The system cuts a hard edge, which may lie a row further out.
    #[inline]
    pub(crate) fn of_row(&self, y: i32) -> i32 {
        let (y, inside) = (Fixed::from_int(y) + Fixed::HALF, Fixed::from_bits(1));
        self.at(self.0.as_ref().map_or(y, |[top, bottom]| {
            y.min(bottom.y - inside).max(top.y + inside)
        }))
    }

    /// How much of the layer is left at `y`.
    #[inline]
    pub(crate) fn at(&self, y: Fixed) -> i32 {
        let Some([top, bottom]) = &self.0 else {
            return ONE;
        };
        let eased = |edge: &FeatheredEdge, inside: Fixed| {
            unit::smoothstep(edge.fade.share(inside.to_bits()))
        };
        unit::mul(eased(top, y - top.y), eased(bottom, bottom.y - y))
    }
}

/// Solid, but for the feather.
impl Coverage for Envelope {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let area = tile.area();
        for y in area.top..area.bottom {
            let row = Rect::new(area.left, y, area.right, y + 1);
            tile.add_rect(row, unit::to_coverage(self.of_row(y)));
        }
    }

    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, area: Rect, values: &'v mut Vec<f32>) -> Option<Field<'v>> {
        self.list_rows(area, values);
        Some(Field::Rows(values))
    }
}
