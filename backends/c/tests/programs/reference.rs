//! Writes into the current folder what the Rust API gives, for the C programs here to compare with.

use std::error::Error;
use std::fs;
use std::path::Path;

use multiplane::{
    Adjustment, Biome, Color, Image, ImageLayer, Layer, MaskQuality, Motion, Palette, Parallax,
    Part, Pixels, Plane, Sheet, Slot, Tier, Tint, View,
};
use multiplane_embedded_graphics::embedded_graphics::pixelcolor::BinaryColor;
use multiplane_embedded_graphics::{EgRenderer, PackedFrame, Strip, Surface, format};
use multiplane_recipe::{BakeOptions, Recipe};
use multiplane_tiny_skia::tiny_skia::Pixmap;
use multiplane_tiny_skia::{SkiaCanvas, SkiaRenderer};

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

const WIDTH: u32 = 203;
const HEIGHT: u32 = 117;

fn main() -> Outcome {
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(
        MaskQuality::new()
            .with_sharp_zoom(0.25)?
            .with_largest_side(48)?,
    )?;
    backdrop.set_biome("forest")?;
    let view = View::new(WIDTH, HEIGHT)?
        .with_zoom(0.2)?
        .with_camera(900.0, 30.0)?;

    formats(&backdrop, &view)?;
    queries(&backdrop, &view)?;
    steering(&mut backdrop, &view)?;
    recipes(&mut backdrop, &view)?;
    own_pixels(&view)?;
    firmware()
}

fn save(
    name: &str,
    draw: impl FnOnce(&mut SkiaCanvas<'_>) -> Result<(), multiplane::Error>,
) -> Outcome {
    let mut pixmap = Pixmap::new(WIDTH, HEIGHT).ok_or("the size is empty")?;
    draw(&mut SkiaRenderer::new().canvas(&mut pixmap))?;
    fs::write(format!("{name}.rgba"), pixmap.data())?;
    pixmap
        .data_mut()
        .chunks_mut(4)
        .for_each(|pixel| pixel.swap(0, 2));
    Ok(fs::write(format!("{name}.bgra"), pixmap.data())?)
}

fn save_small<F: format::PixelFormat>(name: &str, backdrop: &Parallax<'_>, view: &View) -> Outcome {
    let stride = WIDTH as usize * size_of::<F::Pixel>();
    let mut bytes = vec![0; stride * HEIGHT as usize];
    let surface = Surface::<F>::from_bytes(&mut bytes, WIDTH, HEIGHT, stride)?;
    backdrop.draw(&mut EgRenderer::new().canvas(surface)?, view)?;
    Ok(fs::write(name, bytes)?)
}

fn formats(backdrop: &Parallax<'_>, view: &View) -> Outcome {
    save("forest", |canvas| backdrop.draw(canvas, view))?;
    save_small::<format::Rgb565>("forest.rgb565", backdrop, view)?;
    save_small::<format::Rgb565Swapped>("forest.swapped", backdrop, view)?;
    save_small::<format::Gray8>("forest.gray", backdrop, view)?;

    let stride = WIDTH.div_ceil(8) as usize;
    let (mut bits, mut grays) = (vec![0; stride * HEIGHT as usize], [0; 16 * WIDTH as usize]);
    let mut frame = PackedFrame::<BinaryColor>::new(&mut bits, WIDTH, HEIGHT, stride)?;
    let mut strip = Strip::<format::Gray8>::new(&mut grays);
    EgRenderer::new().draw_strips(&mut strip, &mut frame, |canvas| backdrop.draw(canvas, view))?;
    Ok(fs::write("forest.bits", bits)?)
}

fn queries(backdrop: &Parallax<'_>, view: &View) -> Outcome {
    let view = view.with_rotation(7.0)?;
    let shot = backdrop.shot(&view);
    let (pines, sheet) = (shot.layer("near_pines")?, Sheet::new(&view, [0.5; 2]));
    let area = pines.visible_area();
    let sky = shot.color("sky").ok_or("there is no sky")?;

    let mut answers = vec![pines.zoom()];
    answers.extend(
        [sky, pines.color()]
            .iter()
            .flat_map(|color| color.to_array().map(f64::from)),
    );
    answers.extend(area.as_flattened());
    answers.extend([pines.to_screen([3.0, 4.0]), pines.to_world([5.0, 6.0])].as_flattened());
    answers.extend([sheet.to_screen([3.0, 4.0]), sheet.to_world([5.0, 6.0])].as_flattened());
    pines.stamps(area, |pine| {
        let ([x, y], id) = (pine.center, pine.id);
        answers.extend(
            [
                (id >> 32) as u32,
                id as u32,
                pine.variant as u32,
                pine.frame as u32,
            ]
            .map(f64::from),
        );
        answers.extend(pine.flip.map(f64::from));
        answers.extend([x, y, pine.side, pine.turn.to_radians().to_degrees()]);
        answers.extend(pines.skyline(x));
    })?;
    assert!(answers.len() > 40, "too few stamps are in view");
    save_numbers("forest.answers", &answers)
}

fn save_numbers(name: &str, numbers: &[f64]) -> Outcome {
    let bytes: Vec<_> = numbers
        .iter()
        .flat_map(|number| number.to_ne_bytes())
        .collect();
    Ok(fs::write(name, bytes)?)
}

fn steering(backdrop: &mut Parallax<'_>, view: &View) -> Outcome {
    let moved = view
        .with_scale(1.5)?
        .with_time(12.5)?
        .with_shake(3.25, -1.5)?
        .with_rotation(-4.0)?;
    let moved = moved.with_seed(-7).with_motion(Motion::Smooth);
    save("moved", |canvas| backdrop.draw(canvas, &moved))?;

    let adjustments = [
        Adjustment::layer("clouds")
            .with_time(612.5)
            .with_tint(Tint::Named("near_pines")),
        Adjustment::layer("near_pines").with_tint(Tint::Color(Color::rgba(200, 40, 10, 220))),
        Adjustment::slot(Slot::Mid)
            .with_opacity(0.5)
            .with_offset([40.0, -25.0]),
    ];
    let hour = [
        ("horizon", Color::hex(0xff8040)),
        ("zenith", Color::hex(0x102030)),
    ];
    let flash = [("sky", Color::hex(0xffffff))];
    let shot = backdrop.shot(view).with_palette(Palette::new(&hour), 1.0)?;
    let shot = shot
        .with_palette(Palette::new(&flash), 0.4)?
        .with_adjustments(&adjustments)?;
    save("steered", |canvas| shot.draw(canvas))?;
    save("slots", |canvas| {
        backdrop.draw_slots(canvas, &[Slot::Mid, Slot::Near], view)
    })?;
    let (clouds, pines) = (Part::Layer("clouds"), Part::Layer("near_pines"));
    save("range", |canvas| {
        backdrop.shot(view).draw_range(canvas, clouds..pines)
    })?;

    backdrop.crossfade("forest", "cavern", 0.3)?;
    backdrop.blend_palettes("default", "night", 0.25)?;
    backdrop.set_perf_tier(Tier::Mid);
    backdrop.set_work_budget(400)?;
    save("fading", |canvas| backdrop.draw(canvas, view))?;
    backdrop.set_palette("default")?;
    backdrop.set_perf_tier(Tier::High);
    Ok(backdrop.set_work_budget(50_000)?)
}

fn load(path: &str) -> Outcome<Recipe> {
    Ok(Recipe::load(
        Path::new(env!("CARGO_MANIFEST_DIR")).join(path),
    )?)
}

fn recipes(backdrop: &mut Parallax<'_>, view: &View) -> Outcome {
    for (id, folder) in [
        ("desert", "../../examples/recipes"),
        ("glen", "../../examples/recipes"),
        ("lake", "tests/programs"),
    ] {
        backdrop.register_owned(load(&format!("{folder}/{id}.toml"))?)?;
        backdrop.set_biome(id)?;
        save(id, |canvas| backdrop.draw(canvas, view))?;
    }
    let shot = backdrop.shot(view);
    let repeat = shot.layer("hills")?.repeat()[0].ok_or("the hills are endless")?;
    let roof = shot
        .layer("roof")?
        .roofline(40.0)
        .ok_or("there is no roof")?;
    save_numbers("lake.answers", &[repeat, 0.0, roof])
}

fn own_pixels(view: &View) -> Outcome {
    let rgba: Vec<_> = (0..4 * 64 * 48)
        .map(|at: u32| (at * 7 + at / 256) as u8)
        .collect();
    let packed = Pixels::new(64, 48, &rgba).pack()?;
    let layer = ImageLayer::new(
        Plane::new("own", Slot::Mid, 0.4, Tint::NONE),
        Image::new(&packed),
    );
    let layers: [&dyn Layer; 1] = [&layer];
    let biome = Biome::new("own", &layers);
    let mut backdrop = Parallax::new();
    backdrop.register(&biome)?;
    backdrop.set_biome("own")?;
    save("own", |canvas| backdrop.draw(canvas, view))
}

/// The checksum that firmware/main.c prints, from whole frames of the recipe that it has baked.
fn firmware() -> Outcome {
    let (mut backdrop, mut renderer) = (Parallax::new(), EgRenderer::new());
    backdrop.set_mask_quality(BakeOptions::new().quality())?;
    backdrop.register_owned(load("../../examples/recipes/handheld.toml")?)?;
    backdrop.set_biome("handheld")?;

    let (mut pixels, mut checksum) = (vec![0; 240 * 240], 0_u32);
    for frame in (0..40).map(f64::from) {
        let view = View::new(240, 240)?.with_camera(4.0 * frame, frame)?;
        let mut draw = |pixels: &mut [u16], slots: &[Slot]| {
            let surface = Surface::<format::Rgb565>::new(pixels, 240, 240)?;
            backdrop.draw_slots(&mut renderer.canvas(surface)?, slots, &view)
        };
        draw(&mut pixels, &[Slot::Back, Slot::Mid])?;
        for (at, pixel) in (0_i32..).zip(&mut pixels) {
            if (at % 240 - 120).pow(2) + (at / 240 - 120).pow(2) <= 144 {
                *pixel = 0xffe0;
            }
        }
        draw(&mut pixels, &[Slot::Near, Slot::Fg])?;
        let add = |sum: u32, &pixel: &u16| sum.wrapping_mul(0x9e37_79b5).wrapping_add(pixel.into());
        checksum = pixels.iter().fold(checksum, add);
    }
    Ok(fs::write("firmware.checksum", format!("{checksum:08x}\n"))?)
}
