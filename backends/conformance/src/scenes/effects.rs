//! Scenes for the effects of a blit. A canvas that lacks one skips its scenes.

use multiplane::{
    GradientStop, Layer, Motion, Plane, Reflection, RidgeLayer, Rim, Sky, SkyStop, StampLayer,
    Tint, Wave,
};

use super::props::{FLAGS, biome, plane, view};
use crate::session::Scene;

const GRADIENT: &[GradientStop] = &[
    GradientStop::new(10.0, Tint::Named("light")),
    GradientStop::new(40.0, Tint::Named("warm")),
    GradientStop::new(40.0, Tint::Named("cool")),
    GradientStop::new(70.0, Tint::Named("veil")),
];
const RIM: Rim = Rim::new(Tint::Named("light"), [3.0, -2.0]);
const WAVE: Wave = Wave::new(5.0, 22.0).with_speed(9.0);
const SWAY: Wave = WAVE.with_still(60.0);
const WATER: Reflection = Reflection::new(46.0).with_opacity(0.6);
const RIPPLES: Reflection = WATER.with_wave(WAVE);
const SKY: Sky = Sky::Gradient(&[
    SkyStop::new(0.1, Tint::Named("cool")),
    SkyStop::new(0.9, Tint::Named("light")),
]);

/// Hills and flags in a style, which pan a little under each motion and at each of some angles.
fn scene(
    name: &str,
    hint: &'static str,
    degrees: &'static [f64],
    style: fn(Plane<'static>) -> Plane<'static>,
) -> Scene {
    Scene::new(name, hint, move |session| {
        let hills = RidgeLayer::new(style(plane("dark")))
            .with_ground(56.0)
            .with_height(40.0)
            .with_wavelength(50.0);
        let flags = StampLayer::new(style(plane("warm").with_opacity(0.8)), &FLAGS, 56.0, 1.0);
        let layers: [&dyn Layer; 2] = [&hills, &flags];
        let bare = biome("effects", &layers);
        let biomes = [if degrees == [0.0] {
            bare
        } else {
            bare.with_sky(SKY)
        }];
        let backdrop = session.backdrop(&biomes)?;
        for (step, &degrees) in (0..).map(f64::from).zip(degrees) {
            for (time, motion) in [(0.0, Motion::Snapped), (0.7, Motion::Smooth)] {
                let view =
                    view()?.with_camera(65.5 + 9.0 * step + 10.0 * time, 37.5 + 6.0 * time)?;
                session.compare(
                    &backdrop,
                    view.with_time(time)?
                        .with_motion(motion)
                        .with_rotation(degrees)?,
                );
            }
        }
        Ok(())
    })
}

pub(super) fn all() -> Vec<Scene> {
    vec![
        scene(
            "gradient",
            "Each row takes `Effects::color`, alpha included, in place of the paint's colour.",
            &[0.0],
            |plane| plane.with_gradient(GRADIENT),
        ),
        scene(
            "rim",
            "A pixel's colour turns toward the rim's as far as the buffer is bare at its offset. Its coverage stays.",
            &[0.0],
            |plane| plane.with_rim(&RIM),
        ),
        scene(
            "wave",
            "Each row samples the buffer `Effects::offset` away. The bounds then reach to negative coordinates.",
            &[0.0],
            |plane| plane.with_wave(&SWAY),
        ),
        scene(
            "reflection",
            "`Effects::offset` also moves rows up and down, and the target reaches beyond the bounds.",
            &[0.0],
            |plane| plane.with_reflection(&WATER),
        ),
        scene(
            "rotation",
            "Each pixel of a fill or a blit shows the upright picture at `Rotation::upright`. Layers may be turned one by one, or together.",
            &[3.0, 45.0, 90.0, -161.0],
            |plane| plane,
        ),
        scene(
            "all_effects",
            "The upright picture has all the other effects, and is turned last.",
            &[0.0, 17.0],
            |plane| {
                plane
                    .with_gradient(GRADIENT)
                    .with_rim(&RIM)
                    .with_wave(&SWAY)
                    .with_reflection(&RIPPLES)
            },
        ),
    ]
}
