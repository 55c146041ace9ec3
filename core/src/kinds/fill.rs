//! Plain colour.

use super::parts::Feather;
use crate::digest::fingerprint;
use crate::{Coloring, Error, Fingerprint, Layer, Painter, Plane, Tier};

/// Its plane's tint or gradient, over all of the plane or within its band. With some parallax in y, it
/// is a sky that changes as the player climbs.
///
/// It is drawn as fills, with no buffer, unless it has a blend mode, a presence, a rim or a reflection.
///
/// ```
/// use multiplane::{FillLayer, GradientStop, Plane, Slot, Tint};
///
/// static AIR: FillLayer = FillLayer::new(Plane::new("air", Slot::Back, 0.1, Tint::NONE).with_gradient(&[
///     GradientStop::new(-2000.0, Tint::Named("space")),
///     GradientStop::new(0.0, Tint::Named("day")),
/// ]));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FillLayer<'a> {
    plane: Plane<'a>,
    feather: [f64; 2],
}

impl<'a> FillLayer<'a> {
    /// Every tier draws it, unless the plane has a [`min_tier`](Plane::with_min_tier).
    pub const fn new(plane: Plane<'a>) -> Self {
        let plane = match plane.min_tier() {
            Some(_) => plane,
            None => plane.with_min_tier(Tier::Low),
        };
        Self {
            plane,
            feather: [0.0; 2],
        }
    }

    /// Sets the distances inside the top and the bottom of a [band](Plane::with_band) over which it
    /// fades. By default its edges are hard.
    #[must_use]
    pub const fn with_feather(self, feather: [f64; 2]) -> Self {
        Self { feather, ..self }
    }
}

impl Layer for FillLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "fill"
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let envelope = Feather(Some(self.feather)).envelope(&self.plane, painter.sheet());
        painter.cover(painter.area(), &envelope);
    }

    fn coloring(&self) -> Option<Coloring<'_>> {
        Some(Coloring::fill(self.feather))
    }

    fn hard_edges(&self) -> [bool; 2] {
        Feather(Some(self.feather)).hard_edges()
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(fingerprint!("fill", self, { feather } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        Feather(Some(self.feather)).validate()
    }

    fn is_soft(&self) -> bool {
        true
    }

    fn paints_ahead(&self) -> bool {
        true
    }
}
