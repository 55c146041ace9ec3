//! Scenes for colour and pixel art. A canvas that lacks either skips those.

use multiplane::{
    Blend, Edge, Error, Family, Filter, Image, ImageLayer, Layer, Motion, Pixels, Plane,
    Reflection, Repeat, Shape, Slot, StampLayer, Tint, Wave,
};

use super::props::{biome, plane, view};
use crate::session::{Scene, Session};

const SIZE: [u32; 2] = [46, 21];
const PLANE: Plane = Plane::new("picture", Slot::Mid, 1.0, Tint::NONE);
const WAVE: Wave = Wave::new(5.0, 22.0).with_speed(9.0);
const WATER: Reflection = Reflection::new(46.0).with_opacity(0.6).with_wave(WAVE);

/// A slope with flat, varied, veiled and clear parts. No flip or swap of channels leaves it the same.
fn art(session: &Session<'_>, has_few_colors: bool) -> Vec<u8> {
    let pixel = |x: u32, y: u32| {
        let alpha = match 3 * y + x {
            ..20 => 0,
            20..32 => 110,
            _ => 255,
        };
        let [u, v] = match (y, has_few_colors) {
            (17.., _) => [9, 3],
            (_, true) => [x % 24 / 3 * 5, y / 4 * 4],
            (_, false) => [x, y],
        };
        let [r, g, b] = [30 + 4 * u, 230 - 8 * v - u, 20 + 11 * v].map(|channel| channel as u8);
        if session.is_grey() {
            [g, g, g, alpha]
        } else {
            [r, g, b, alpha]
        }
    };
    let places = (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x, y)));
    places.flat_map(|(x, y)| pixel(x, y)).collect()
}

/// A short pan under each motion, with time passing and the palette changing.
fn play(session: &mut Session<'_>, layers: &[&dyn Layer], degrees: f64) -> Result<(), Error> {
    let biomes = [biome("color", layers)];
    let mut backdrop = session.backdrop(&biomes)?;
    let steps = [
        (65.5, 37.5, Motion::Snapped),
        (72.5, 35.5, Motion::Snapped),
        (41.5, 44.5, Motion::Snapped),
        (43.8, 43.1, Motion::Smooth),
        (47.2, 41.7, Motion::Smooth),
    ];
    for (nth, (x, y, motion)) in (0..).zip(steps) {
        backdrop.set_palette(session.palettes()[usize::from(nth == 2)])?;
        let view = view()?.with_camera(x, y)?.with_motion(motion);
        session.compare(
            &backdrop,
            view.with_time(f64::from(nth) / 12.0)?
                .with_rotation(degrees)?,
        );
    }
    Ok(())
}

type ImageSetup = for<'a> fn(Image<'a>) -> ImageLayer<'a>;

/// An image with a palette, and then one without.
fn image(name: &str, hint: &'static str, degrees: f64, frames: u32, style: ImageSetup) -> Scene {
    Scene::new(name, hint, move |session| {
        [true, false].into_iter().try_for_each(|has_few_colors| {
            let art = art(session, has_few_colors);
            let packed = Pixels::new(SIZE[0], SIZE[1], &art)
                .with_frames([frames, 1])
                .pack()?;
            play(
                session,
                &[&style(Image::new(&packed)).with_position([20.0, 34.0])],
                degrees,
            )
        })
    })
}

fn stamps(
    name: &str,
    hint: &'static str,
    is_color: bool,
    style: for<'a> fn(StampLayer<'a>) -> StampLayer<'a>,
) -> Scene {
    Scene::new(name, hint, move |session| {
        let art = art(session, false);
        let alpha: Vec<_> = art.iter().copied().skip(3).step_by(4).collect();
        let (shapes, plane) = match is_color {
            true => ([Shape::color(SIZE[0], SIZE[1], &art)], PLANE),
            false => ([Shape::coverage(SIZE[0], SIZE[1], &alpha)], plane("dark")),
        };
        let family = Family::new("slopes", 1.5, [40.0, 100.0], &shapes);
        play(
            session,
            &[&style(StampLayer::new(
                plane.with_opacity(0.8),
                &family,
                56.0,
                1.0,
            ))],
            0.0,
        )
    })
}

fn blended(blend: Blend) -> Scene {
    let hint = "A buffer of colour is blended as a tint is, but with each pixel's own colour.";
    Scene::new(format!("image_{blend}"), hint, move |session| {
        let packed = Pixels::new(SIZE[0], SIZE[1], &art(session, false)).pack()?;
        let layer = ImageLayer::new(
            PLANE.with_composite(blend).with_opacity(0.8),
            Image::new(&packed),
        );
        play(session, &[&layer.with_repeat(Repeat::Both)], 0.0)
    })
}

pub(super) fn all() -> Vec<Scene> {
    let mut scenes = vec![
        image(
            "image",
            "A buffer of colour holds premultiplied RGBA, which `Tiling::row` gives.",
            0.0,
            1,
            |image| ImageLayer::new(PLANE, image).with_extend(&[Edge::Bottom]),
        ),
        image(
            "image_spans",
            "A span may be reversed and magnified, and its first texel may be cut short.",
            0.0,
            1,
            |image| {
                let layer = ImageLayer::new(PLANE, image)
                    .with_filter(Filter::Nearest)
                    .with_scale(3.0);
                layer.with_mirror(true).with_gap([5.0, 0.0])
            },
        ),
        image(
            "image_tint",
            "Colours are multiplied by the tint, then mixed toward the haze, as `Paint::apply` does. Neither changes the content.",
            0.0,
            1,
            |image| {
                let layer = ImageLayer::new(plane("light").with_opacity(0.7), image);
                layer
                    .with_haze(Tint::Named("cool"), 0.4)
                    .with_repeat(Repeat::Both)
            },
        ),
        image(
            "image_frames",
            "A new frame of an image is a new content, and a new texture.",
            0.0,
            2,
            |image| ImageLayer::new(PLANE, image).with_scale(1.7),
        ),
        image(
            "image_presence",
            "A buffer may get several tilings. Paint each only in its `Tiling::area`, with its fade.",
            0.0,
            1,
            |image| {
                let plane = PLANE.with_presence(&[[10.0, 1.0], [110.0, 0.0]]);
                ImageLayer::new(plane, image)
                    .with_scale(0.6)
                    .with_repeat(Repeat::Both)
            },
        ),
        image(
            "image_effects",
            "A buffer of colour is waved, mirrored and turned as coverage is.",
            17.0,
            1,
            |image| ImageLayer::new(PLANE.with_reflection(&WATER), image),
        ),
        image(
            "pixel_art_effects",
            "If `Paint::is_nearest`, waves and rotation take the nearest pixel.",
            17.0,
            1,
            |image| {
                ImageLayer::new(PLANE.with_reflection(&WATER), image).with_filter(Filter::Nearest)
            },
        ),
        stamps(
            "color_stamps",
            "A stamp's `Mask::colors` go under what is in the buffer: the first placed stays on top.",
            true,
            |layer| layer,
        ),
        stamps(
            "color_ground",
            "The ground of a layer in colour is a second buffer, with an index of MAX_LAYERS or more.",
            true,
            |layer| {
                layer
                    .with_ground(55.0)
                    .with_ground_tint(Tint::Named("cool"))
            },
        ),
        stamps(
            "pixel_stamps",
            "If `Stamp::is_nearest`, each pixel takes the texel under its middle.",
            false,
            |layer| {
                layer
                    .with_filter(Filter::Nearest)
                    .with_rotate(false)
                    .with_mirror(true)
            },
        ),
        stamps(
            "color_pixel_stamps",
            "If `Stamp::is_nearest`, each pixel takes the colour under its middle.",
            true,
            |layer| {
                layer
                    .with_filter(Filter::Nearest)
                    .with_rotate(false)
                    .with_mirror(true)
            },
        ),
    ];
    scenes.extend(
        [
            Blend::Lighter,
            Blend::Multiply,
            Blend::Screen,
            Blend::Overlay,
        ]
        .map(blended),
    );
    scenes
}
