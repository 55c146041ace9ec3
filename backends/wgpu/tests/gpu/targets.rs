//! Passes with other formats, more samples and depth.

use multiplane::Slot;
use multiplane_conformance::Picture;
use multiplane_wgpu::Target;
use wgpu::TextureFormat;

use crate::rig::{BLACK, Gpu, PLAIN, SMALL, assert_alike, flat, layers, on_cpu, view};

#[test]
fn samples_and_depth_change_nothing() {
    let (gpu, backdrop, view) = (Gpu::shared(), layers(&SMALL), view(200, 120));
    let depth = TextureFormat::Depth24Plus;
    let mut renderer = gpu.renderer(Target::new(PLAIN).with_sample_count(4).with_depth(depth));
    renderer.prepare(&backdrop, &view).unwrap();
    let [color, resolved, depth] = [(PLAIN, 4), (PLAIN, 1), (depth, 4)]
        .map(|(format, samples)| gpu.texture([200, 120], format, samples));
    gpu.pass(&color, Some(&resolved), Some(&depth), |pass| {
        renderer.render(pass, &Slot::ALL);
    });
    let mut actual = flat(&view, BLACK);
    actual.bytes_mut().copy_from_slice(&gpu.read(&resolved));
    let expected = on_cpu(&view, |canvas| backdrop.draw(canvas, &view));
    assert_alike("four samples", &actual, &expected);
}

fn to_linear(level: u8) -> f64 {
    match f64::from(level) / 255.0 {
        dark @ ..=0.04045 => dark / 12.92,
        light => ((light + 0.055) / 1.055).powf(2.4),
    }
}

fn to_level(linear: f64) -> u8 {
    let encoded = match linear {
        ..=0.003_130_8 => linear * 12.92,
        _ => 1.055 * linear.powf(1.0 / 2.4) - 0.055,
    };
    (encoded * 255.0).round() as u8
}

/// What docs/gpu.md says of such targets.
#[test]
fn srgb_and_float_targets_have_the_same_colours_and_blend_them_in_linear_light() {
    let (backdrop, view) = (layers(&SMALL[..1]), view(200, 120));
    let sky = on_cpu(&view, |canvas| layers(&[]).draw(canvas, &view));
    let mut mist = flat(&view, [0; 4]);
    let unlit = layers(&[&SMALL[0].replace("back", "mid")]);
    (mist.draw_reference(|canvas| unlit.draw_slot(canvas, Slot::Mid, &view))).unwrap();
    let mut expected = sky.clone();
    for (pixel, mist) in expected.pixels_mut().iter_mut().zip(mist.pixels()) {
        let alpha = f64::from(mist[3]) / 255.0;
        for (level, tint) in pixel.iter_mut().zip([0xc0, 0x80, 0xff]) {
            *level = to_level(to_linear(*level) * (1.0 - alpha) + to_linear(tint) * alpha);
        }
    }

    let gpu = Gpu::shared();
    let draw = |format: TextureFormat| {
        let (mut renderer, target) = (
            gpu.renderer(Target::new(format)),
            gpu.texture([200, 120], format, 1),
        );
        renderer.prepare(&backdrop, &view).unwrap();
        gpu.pass(&target, None, None, |pass| {
            renderer.render(pass, &Slot::ALL)
        });
        gpu.read(&target)
    };
    let picture = |bytes: Vec<u8>| {
        Picture::from_fn(200, 120, |x, y| bytes.as_chunks().0[(y * 200 + x) as usize])
    };
    assert_alike(
        "sRGB",
        &picture(draw(TextureFormat::Rgba8UnormSrgb)),
        &expected,
    );

    // A positive half float is a single's bits, moved down and with a smaller bias.
    let widen = |half: &[u8; 2]| {
        f64::from(f32::from_bits(u32::from(u16::from_le_bytes(*half)) << 13)) * 2_f64.powi(112)
    };
    let halves = draw(TextureFormat::Rgba16Float);
    let levels = halves.as_chunks().0.iter().map(widen).map(to_level);
    assert_alike("floats", &picture(levels.collect()), &expected);
}
