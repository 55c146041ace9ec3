//! Scenes of one frame, each about one rule.

use multiplane::{Artwork, Blend, Layer, Painter, Rect, Sky, SkyStop, Tint};

use super::props::{FLAGS, FunctionLayer, PENNANTS, biome, compute, plane, pose, stripes, view};
use crate::session::Scene;

const fn stop(at: f64, ink: &'static str) -> SkyStop<'static> {
    SkyStop::new(at, Tint::Named(ink))
}

const VEIL: Sky = Sky::Gradient(&[stop(0.2, "veil"), stop(0.9, "clear")]);

fn still(
    name: impl Into<String>,
    hint: &'static str,
    sky: Option<Sky<'static>>,
    sketches: Vec<FunctionLayer>,
) -> Scene {
    Scene::new(name, hint, move |session| {
        let layers: Vec<_> = sketches.iter().map(|layer| layer as &dyn Layer).collect();
        let bare = biome("still", &layers);
        let biomes = [sky.map_or(bare, |sky| bare.with_sky(sky))];
        let backdrop = session.backdrop(&biomes)?;
        session.compare(&backdrop, view()?);
        Ok(())
    })
}

/// One opaque layer.
fn sketch(name: &str, hint: &'static str, draw: fn(&mut Painter<'_>)) -> Scene {
    still(
        name,
        hint,
        None,
        vec![FunctionLayer::new(plane("light"), draw)],
    )
}

pub(super) fn fills() -> Vec<Scene> {
    const DAWN: Sky = Sky::Gradient(&[
        stop(0.0, "cool"),
        stop(0.5, "dark"),
        stop(0.55, "light"),
        stop(1.0, "warm"),
    ]);
    let sky = |name, hint, sky| still(name, hint, Some(sky), vec![]);
    vec![
        still(
            "untouched",
            "This frame has no commands, so the fault is in loading the picture or reading it back.",
            None,
            vec![],
        ),
        sky(
            "fill_solid",
            "`fill` must colour every pixel of its area. Colours are sRGB bytes, used as they are.",
            Sky::Solid(Tint::Named("warm")),
        ),
        sky(
            "fill_gradient",
            "A fill runs from `top` at its top edge to `bottom` at its bottom edge, and each row \
             takes the colour at its middle.",
            DAWN,
        ),
        sky(
            "fill_translucent",
            "A fill is drawn source-over. Its colours are straight: interpolate each channel, \
             alpha too, and premultiply afterward.",
            VEIL,
        ),
    ]
}

fn boxes(painter: &mut Painter<'_>) {
    painter.solid(Rect::new(-5, -5, 40, 21));
    painter.solid(Rect::new(53, 30, 54, 70));
    painter.solid(Rect::new(70, 41, 140, 80));
}

/// From no coverage at the left to solid at the right.
fn ramp(painter: &mut Painter<'_>) {
    compute(painter, Rect::new(3, 6, 129, 66), |x, y| 3 * x - y - 20);
}

pub(super) fn covers() -> Vec<Scene> {
    let soft = FunctionLayer {
        is_soft: true,
        ..FunctionLayer::new(plane("dark").with_opacity(0.7), ramp)
    };
    vec![
        sketch(
            "cover_solid",
            "A solid `cover` fills its area of the buffer, and `blit` draws buffer pixel (x, y) on \
             screen pixel (x, y) in the paint's colour. `right` and `bottom` lie outside a `Rect`.",
            boxes,
        ),
        sketch(
            "cover_computed",
            "`Cover::write` computes into a tile in buffer coordinates. Zero the tile first, or let \
             it be the buffer itself. Coverage is the blit's alpha, with no gamma.",
            ramp,
        ),
        sketch(
            "cover_overlap",
            "Coverage merges with what the buffer holds as a + b - a * b: it does not replace it, \
             add to it or take the larger.",
            |painter| {
                compute(painter, Rect::new(5, 5, 90, 50), |_, _| 120);
                compute(painter, Rect::new(40, 25, 125, 70), |x, _| (x - 50) * 4);
            },
        ),
        still(
            "blit_opacity",
            "The paint's colour is straight. Its alpha multiplies the coverage once, in `blit`.",
            None,
            vec![FunctionLayer::new(plane("light").with_opacity(0.45), boxes)],
        ),
        still(
            "blit_soft",
            "A soft layer may be dithered, but must keep its tone.",
            None,
            vec![soft],
        ),
        still(
            "blit_layers",
            "`begin` must clear the region that it returns, and layers are drawn in order.",
            None,
            vec![
                FunctionLayer::new(plane("light"), boxes),
                FunctionLayer::new(plane("dark"), ramp),
            ],
        ),
        still(
            "blit_band",
            "`Buffer::bounds` need not start at (0, 0), and `blit` draws only over `target`.",
            None,
            vec![
                FunctionLayer::new(plane("light"), boxes),
                FunctionLayer::new(plane("dark").with_band([23.0, 52.0]), stripes),
            ],
        ),
    ]
}

pub(super) fn stamps() -> Vec<Scene> {
    let pair = |painter: &mut Painter<'_>| {
        painter.stamp(0, pose(30.0, 22.0, 40.0, 0.0));
        painter.stamp(1, pose(90.0, 20.0, 40.0, 0.0));
    };
    let other_family = FunctionLayer {
        artwork: Artwork::new(&PENNANTS),
        ..FunctionLayer::new(plane("dark").with_opacity(0.6), pair)
    };
    let heap = FunctionLayer {
        artwork: Artwork::new(&FLAGS).with_blur(2.5),
        ..FunctionLayer::new(plane("dark").with_opacity(0.85), |painter| {
            for step in 0..5 {
                let along = f64::from(step);
                painter.stamp(
                    step as usize % 2,
                    pose(40.0 + 11.0 * along, 36.0, 64.0, 0.0),
                );
            }
        })
    };
    vec![
        sketch(
            "stamp_upright",
            "A mask is trimmed, so it does not fill the pose's box: map it onto `Stamp::corners`. \
             The centres of pixels and of texels lie at halves.",
            pair,
        ),
        sketch(
            "stamp_subpixel",
            "Sample masks bilinearly. A stamp's centre and side have fractions of a pixel, which \
             must not be rounded.",
            |painter| {
                for step in (0..5).map(f64::from) {
                    painter.stamp(0, pose(16.0 + 25.2 * step, 30.0 + 3.3 * step, 27.7, 0.0));
                }
            },
        ),
        sketch(
            "stamp_turned",
            "A turn is clockwise on a screen whose y grows downward, about the pose's centre.",
            |painter| {
                for (step, degrees) in (0..).zip([3.0, 45.0, 90.0, 160.0, 180.0, 291.0]) {
                    let [x, y] = [step % 3, step / 3].map(f64::from);
                    painter.stamp(0, pose(22.0 + 43.0 * x, 19.0 + 37.0 * y, 33.0, degrees));
                }
            },
        ),
        sketch(
            "stamp_flipped",
            "A shape is flipped first, then turned. A flip reverses the quad's winding, so a GPU \
             must not cull it.",
            |painter| {
                for step in 0..8 {
                    let [x, y] = [step % 4, step / 4].map(f64::from);
                    let pose = pose(17.0 + 32.0 * x, 19.0 + 37.0 * y, 29.0, 35.0 * y);
                    painter.stamp(0, pose.flipped(step & 1 != 0, step & 2 != 0));
                }
            },
        ),
        sketch(
            "stamp_magnified",
            "Past its largest mask a stamp is magnified, bilinearly, and may reach far outside the \
             buffer. Clip it to the region.",
            |painter| {
                painter.stamp(0, pose(150.0, -20.0, 420.0, 12.0));
                painter.stamp(1, pose(-270.0, -1030.0, 4000.0, 200.0));
            },
        ),
        sketch(
            "stamp_small",
            "Each size has a mask of its own, whose rows are `width` bytes with no padding.",
            |painter| {
                for step in (0..10).map(f64::from) {
                    let side = 1.5 * 1.4_f64.powf(step);
                    painter.stamp(0, pose(4.0 + 3.6 * side, 38.0, side, 10.0 * step));
                }
            },
        ),
        still(
            "stamp_overlap",
            "Stamps merge in the buffer as a + b - a * b, and opacity applies once, at the blit.",
            None,
            vec![heap],
        ),
        still(
            "stamp_keys",
            "Key a cache of masks by the whole `MaskKey`: families share variants and levels.",
            None,
            vec![FunctionLayer::new(plane("light"), pair), other_family],
        ),
        sketch(
            "stamp_crowd",
            "A layer may hold thousands of stamps, mixed with covers: flush a batch that is full.",
            |painter| {
                for step in 0..3000 {
                    let (x, y) = (step % 60 * 2, step / 60 * 3 / 2);
                    let pose = pose((5 + x).into(), y.into(), 2.5, (step * 7).into());
                    painter.stamp(step as usize % 2, pose);
                    if step % 70 == 0 {
                        compute(painter, Rect::new(x, y, x + 9, y + 1), |x, _| x * 2);
                    }
                }
            },
        ),
    ]
}

fn blended(blend: Blend) -> Vec<FunctionLayer> {
    [("warm", [4.0, 36.0]), ("cool", [38.0, 70.0])]
        .map(|(ink, band)| plane(ink).with_band(band).with_opacity(0.9))
        .map(|plane| FunctionLayer::new(plane.with_composite(blend), ramp))
        .into()
}

pub(super) fn blends() -> Vec<Scene> {
    let scene = |&blend: &Blend| {
        let hint = match blend {
            Blend::SourceOver => "With a = coverage * alpha, source-over is c * a + d * (1 - a).",
            Blend::Lighter => "With a = coverage * alpha, lighter is c * a + d, at most 1.",
            Blend::Multiply => "With a = coverage * alpha, multiply is c * a * d + d * (1 - a).",
            Blend::Screen => "With a = coverage * alpha, screen is c * a + d * (1 - c * a).",
            _ => "Draw this mode as Canvas 2D does, or have `supports` refuse it.",
        };
        still(format!("blend_{blend}"), hint, None, blended(blend))
    };
    Blend::ALL.iter().map(scene).collect()
}

pub(super) fn transparency() -> Vec<Scene> {
    let hint = "The target is premultiplied and its alpha is blended too. Where it is transparent, \
                every blend mode shows the layer's own colour.";
    let fill = still("transparent_fill", hint, Some(VEIL), vec![]);
    let blits = (Blend::ALL.iter())
        .map(|&blend| still(format!("transparent_{blend}"), hint, None, blended(blend)));
    let over_nothing = |scene| Scene {
        is_transparent: true,
        ..scene
    };
    [fill].into_iter().chain(blits).map(over_nothing).collect()
}
