//! Stamps in several inks, and their glow.

use multiplane::Segment::{Line, Move};
use multiplane::{Family, Glow, Layer, Shape, StampLayer, Tint};

use super::props::{biome, plane, view};
use crate::session::Scene;

const HUT: Shape<'_> = Shape::paths(&[
    &[Move([5.0, 95.0]), Line([50.0, 5.0]), Line([95.0, 95.0])],
    &[Move([30.0, 85.0]), Line([45.0, 45.0]), Line([70.0, 80.0])],
]);
const HUTS: Family<'_> = Family::new("huts", 3.0, [30.0, 60.0], &[HUT]).with_inks(2);

pub(super) fn all() -> Vec<Scene> {
    let hint = "A stamp that `erases` leaves `old * (1 - new)`, in the order given.";
    let scene = Scene::new("stamp_inks", hint, |session| {
        for opacity in [1.0, 0.6] {
            let huts = StampLayer::new(plane("cool").with_opacity(opacity), &HUTS, 48.0, 1.0)
                .with_ink_tints(&[Tint::Named("light")])
                .with_glow(Glow::new(5.0).with_ink(1).with_opacity(0.25));
            let layers = [&huts as &dyn Layer];
            let biomes = [biome("inks", &layers)];
            let backdrop = session.backdrop(&biomes)?;
            for x in [0.0, 13.0] {
                session.compare(&backdrop, view()?.with_camera(x, 0.0)?);
            }
        }
        Ok(())
    });
    vec![scene]
}
