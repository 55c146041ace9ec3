//! Scenes of several frames, which find faults in what a backend keeps between them.

use multiplane::{Error, Fingerprint, Layer, Motion, Parallax, Rect, StampLayer, Tier};

use super::props::{FLAGS, FunctionLayer, PENNANTS, biome, plane, stripes, view};
use crate::session::{Scene, Session};

type CameraScript = fn(&mut Session<'_>, &mut Parallax<'_>) -> Result<(), Error>;

/// Plays `script` in a small world of two biomes, `flags` and `pennants`, whose layers have the
/// same ids.
fn sequence(name: &str, hint: &'static str, script: CameraScript) -> Scene {
    Scene::new(name, hint, move |session| {
        let far = plane("warm").with_parallax([0.4, 0.3]).with_opacity(0.7);
        let far = StampLayer::new(far, &FLAGS, 40.0, 1.0).with_blur(1.0);
        let near = plane("dark").with_min_tier(Tier::Low);
        let near = [&FLAGS, &PENNANTS].map(|family| StampLayer::new(near, family, 56.0, 1.0));
        let band = plane("light").with_parallax([0.7; 2]);
        let band = FunctionLayer {
            fingerprint: Some(Fingerprint::of("stripes")),
            ..FunctionLayer::new(band.with_band([8.0, 34.0]), stripes)
        };
        let clock = FunctionLayer::new(plane("cool"), |painter| {
            let left = 10 + 20 * painter.time() as i32;
            painter.solid(Rect::new(left, 2, left + 12, 14));
        });
        let layers =
            (near.each_ref()).map(|near| -> [&dyn Layer; 4] { [&far, &band, near, &clock] });
        let biomes = [biome("flags", &layers[0]), biome("pennants", &layers[1])];
        let mut backdrop = session.backdrop(&biomes)?;
        script(session, &mut backdrop)
    })
}

/// Small steps each way, a step of nearly the view's size, a pause, and jumps.
fn pan(session: &mut Session<'_>, backdrop: &Parallax<'_>, motion: Motion) -> Result<(), Error> {
    const CAMERAS: [[f64; 2]; 12] = [
        [0.3, 0.6],
        [4.55, 1.2],
        [21.8, 1.2],
        [21.8, 19.4],
        [-9.1, 30.7],
        [-14.0, -40.25],
        [110.5, 28.0],
        [110.5, 28.0],
        [-5000.4, 3000.9],
        [1e9, 10.0],
        [1e9 + 7.25, 13.5],
        [0.3, 0.6],
    ];
    for [x, y] in CAMERAS {
        session.compare(backdrop, view()?.with_camera(x, y)?.with_motion(motion));
    }
    Ok(())
}

pub(super) fn all() -> Vec<Scene> {
    vec![
        sequence(
            "smooth_shift",
            "Under smooth motion, screen pixel (x, y) samples the buffer bilinearly at (x, y) plus \
             `shift` / 256. The buffer is one pixel larger than `target`.",
            |session, backdrop| {
                let view = view()?.with_camera(65.8, 38.2)?;
                session.compare(backdrop, view.with_motion(Motion::Smooth));
                Ok(())
            },
        ),
        sequence(
            "scroll",
            "A kept buffer moves by the change in `Buffer::origin`. Clear and ask for every pixel \
             that comes into `bounds`, and clip what is painted to the region.",
            |session, backdrop| pan(session, backdrop, Motion::Snapped),
        ),
        sequence(
            "scroll_smooth",
            "Under smooth motion a kept buffer scrolls by `origin`, and only the blit uses `shift`.",
            |session, backdrop| pan(session, backdrop, Motion::Smooth),
        ),
        sequence(
            "zoom",
            "A kept buffer is stale as soon as `Buffer::content` changes, as it does with the zoom.",
            |session, backdrop| {
                for zoom in [1.0, 1.02, 2.0, 5.0, 0.4, 1.0] {
                    session.compare(backdrop, view()?.with_zoom(zoom)?);
                }
                Ok(())
            },
        ),
        Scene::new(
            "wrap",
            "Where a world wraps, `Buffer::origin` jumps by `Buffer::period`. Take the change \
             modulo the period, or else treat it as any other jump.",
            |session| {
                let layer = StampLayer::new(plane("warm"), &FLAGS, 40.0, 1.0);
                let layers: [&dyn Layer; 1] = [&layer];
                let biomes = [biome("round", &layers).with_wrap([307.0, 101.0])];
                let backdrop = session.backdrop(&biomes)?;
                for (step, seed) in [(0, 0), (1, 0), (2, 0), (3, 0), (1, 0), (1, 7)] {
                    let [x, y] = [140.0, 41.0].map(|start| start + 8.0 * f64::from(step));
                    session.compare(&backdrop, view()?.with_camera(x, y)?.with_seed(seed));
                }
                Ok(())
            },
        ),
        sequence(
            "resize",
            "Buffers follow `Buffer::view_size`, and a change of motion changes their size too.",
            |session, backdrop| {
                for (width, height) in [(64, 48), (160, 96), (24, 16), (1100, 9), (64, 48)] {
                    for motion in [Motion::Snapped, Motion::Smooth] {
                        let view = view()?.with_size(width, height)?;
                        session.compare(backdrop, view.with_motion(motion));
                    }
                }
                Ok(())
            },
        ),
        sequence(
            "animation",
            "A buffer whose `content` is `None` must be painted afresh on every frame.",
            |session, backdrop| {
                for time in [0.0, 1.0, 2.0] {
                    session.compare(backdrop, view()?.with_time(time)?);
                }
                Ok(())
            },
        ),
        sequence(
            "palette",
            "The paint may change while the content stays the same: keep coverage, not colour.",
            |session, backdrop| {
                let [day, night] = session.palettes();
                for amount in [0.0, 0.5, 1.0] {
                    backdrop.blend_palettes(day, night, amount)?;
                    session.compare(backdrop, view()?);
                }
                Ok(())
            },
        ),
        sequence(
            "biomes",
            "Layers of two biomes may share an id and a position, even within one frame. Only \
             `Buffer::content` tells whether a kept buffer is still right.",
            |session, backdrop| {
                for amount in [0.0, 1.0, 0.3, 0.6] {
                    backdrop.crossfade("flags", "pennants", amount)?;
                    session.compare(backdrop, view()?);
                }
                for tier in [Tier::Low, Tier::High] {
                    backdrop.set_biome("flags")?;
                    backdrop.set_perf_tier(tier);
                    session.compare(backdrop, view()?);
                }
                Ok(())
            },
        ),
    ]
}
