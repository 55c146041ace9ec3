//! How a layer fades toward the edges of its band.

use super::unit::{self, ONE, Span};
use crate::fingerprint::Digest;
use crate::limits::MAX_FEATHER;
use crate::{Error, Fingerprint, Fixed, Plane, Sheet};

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

    pub(crate) fn envelope(self, plane: &Plane<'_>, sheet: &Sheet) -> Envelope {
        Envelope(plane.band().map(|band| {
            let usual = || [((band[1] - band[0]) * 0.5).min(Self::USUAL); 2];
            let distances = self.0.unwrap_or_else(usual);
            [0, 1].map(|edge| Edge {
                y: sheet.buffer_y(band[edge]),
                fade: Span::new(sheet.length(distances[edge]).to_bits()),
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
pub(crate) struct Envelope(Option<[Edge; 2]>);

struct Edge {
    y: Fixed,
    fade: Span,
}

impl Envelope {
    /// How much of the layer is left at `y`.
    #[inline]
    pub(crate) fn at(&self, y: Fixed) -> i32 {
        let Some([top, bottom]) = &self.0 else {
            return ONE;
        };
        let eased =
            |edge: &Edge, inside: Fixed| unit::smoothstep(edge.fade.share(inside.to_bits()));
        unit::mul(eased(top, y - top.y), eased(bottom, bottom.y - y))
    }
}
