//! Stamps on a ridge, and stamps that play frames.

use multiplane::{Clump, Family, Layer, RidgeLayer, StampLayer, Variant};

use super::props::{FLAGS, PENNANTS, biome, plane, view};
use crate::session::Scene;

const WAVING: Family = FLAGS.with_variants(&[Variant::new().with_frames(2).with_fps(1.0)]);
const MOSTLY_SMALL: Family =
    PENNANTS.with_variants(&[Variant::new().with_weight(0.3), Variant::new()]);

pub(super) fn all() -> Vec<Scene> {
    let hillside = Scene::new(
        "hillside",
        "A stamp on a slope is turned by a small angle, and may reach into several regions.",
        |session| {
            let hill = RidgeLayer::new(plane("dark")).with_ground(74.0);
            let hill = hill.with_height(40.0).with_wavelength(60.0);
            let grove = StampLayer::new(plane("warm"), &MOSTLY_SMALL, 16.0, 1.0)
                .with_stand_on(&hill)
                .with_lean(0.7)
                .with_clump(Clump::new(70.0, 0.6))
                .with_spacing(0.5);
            let layers: [&dyn Layer; 2] = [&grove, &hill];
            let biomes = [biome("hillside", &layers)];
            let backdrop = session.backdrop(&biomes)?;
            for x in [65.5, 71.5, 160.5] {
                session.compare(&backdrop, view()?.with_camera(x, 37.5)?);
            }
            Ok(())
        },
    );
    let frames = Scene::new(
        "frames",
        "A canvas that follows `Buffer::animation` must clear and ask for all that \
         `Animation::changes` gives, since the time that it last painted that buffer at.",
        |session| {
            let flags = StampLayer::new(plane("light"), &WAVING, 48.0, 1.0)
                .with_spacing(0.6)
                .with_snap(true);
            let layers: [&dyn Layer; 1] = [&flags];
            let biomes = [biome("frames", &layers)];
            let backdrop = session.backdrop(&biomes)?;
            for (x, time) in [
                (0.5, 0.0),
                (0.5, 0.3),
                (9.5, 0.7),
                (9.5, 0.7),
                (-40.5, 9.1),
                (-40.5, 2.2),
            ] {
                session.compare(&backdrop, view()?.with_camera(x, 37.5)?.with_time(time)?);
            }
            Ok(())
        },
    );
    vec![hillside, frames]
}
