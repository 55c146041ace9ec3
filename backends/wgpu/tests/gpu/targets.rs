//! Passes with other formats, more samples and depth.

use multiplane::{Blend, Parallax, Slot, View};
use multiplane_conformance::Picture;
use multiplane_wgpu::wgpu::TextureFormat;
use multiplane_wgpu::{Target, WgpuRenderer};

use crate::rig::{
    BLACK, Gpu, PLAIN, SMALL, assert_alike, biome, difference, flat, layers, on_cpu, view,
};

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

fn to_level(linear: f64) -> u8 {
    let encoded = match linear {
        ..=0.003_130_8 => linear * 12.92,
        _ => 1.055 * linear.powf(1.0 / 2.4) - 0.055,
    };
    (encoded * 255.0).round() as u8
}

const SRGB: TextureFormat = TextureFormat::Rgba8UnormSrgb;
const FLOATS: TextureFormat = TextureFormat::Rgba16Float;

/// Every slot in turn, over black, as levels.
fn drawn(
    renderer: &mut WgpuRenderer,
    format: TextureFormat,
    backdrop: &Parallax<'_>,
    view: &View,
) -> Picture {
    let gpu = Gpu::shared();
    let target = gpu.texture([view.width(), view.height()], format, 1);
    renderer.prepare(backdrop, view).unwrap();
    gpu.pass(&target, None, None, |pass| {
        renderer.render(pass, &Slot::ALL)
    });
    let mut bytes = gpu.read(&target);
    if format == FLOATS {
        // A positive half float is a single's bits, moved down and with a smaller bias.
        let widen = |half: &[u8; 2]| {
            f64::from(f32::from_bits(u32::from(u16::from_le_bytes(*half)) << 13)) * 2_f64.powi(112)
        };
        bytes = bytes
            .as_chunks()
            .0
            .iter()
            .map(widen)
            .map(to_level)
            .collect();
    }
    let mut picture = flat(view, BLACK);
    picture.bytes_mut().copy_from_slice(&bytes);
    picture
}

#[test]
fn srgb_and_float_targets_show_the_authored_picture() {
    let view = view(320, 180).with_scale(0.2).unwrap();
    let mut renderers = [SRGB, FLOATS].map(|it| (it, Gpu::shared().renderer(Target::new(it))));
    for id in ["cavern", "deep_space", "alpine_lake", "neon_city"] {
        let backdrop = biome(id);
        let expected = on_cpu(&view, |canvas| backdrop.draw(canvas, &view));
        for (format, renderer) in &mut renderers {
            let actual = drawn(renderer, *format, &backdrop, &view);
            assert_alike(&format!("{id} in {format:?}"), &actual, &expected);
        }
    }
}

#[test]
fn every_blend_mode_works_within_a_slot_and_across_slots() {
    let view = view(120, 80);
    let mut renderers = [PLAIN, SRGB].map(|it| (it, Gpu::shared().renderer(Target::new(it))));
    for (blend, slot) in Blend::ALL
        .iter()
        .flat_map(|it| [(it, "back"), (it, "near")])
    {
        let wedges = SMALL[2]
            .replace("#10182080", "#40c090d0")
            .replace("near", slot);
        let wedges = format!("{wedges}; composite = '{blend}'");
        let backdrop = layers(&[SMALL[0], SMALL[1], &wedges, SMALL[3]]);
        let expected = on_cpu(&view, |canvas| backdrop.draw(canvas, &view));
        for (format, renderer) in &mut renderers {
            let actual = drawn(renderer, *format, &backdrop, &view);
            assert_alike(
                &format!("{blend} at {slot} in {format:?}"),
                &actual,
                &expected,
            );
        }
    }
}

/// What docs/gpu.md says of a sprite under a layer, where the backdrop behind it is of any colour.
#[test]
fn the_games_pixels_between_slots_are_near_the_authored_picture() {
    let (gpu, view) = (Gpu::shared(), view(120, 80));
    let mut renderer = gpu.renderer(Target::new(SRGB));
    for (keys, most) in [
        ("tint = '#0000'", 0),
        ("tint = '#3060c0'", 1),
        ("tint = '#ffffff33'", 14),
        ("tint = '#00002080'", 14),
        ("tint = '#8090e0'; composite = 'multiply'", 14),
    ] {
        let backdrop = layers(&[
            SMALL[1],
            &format!("kind = 'fill'; slot = 'fg'; parallax = 0; {keys}"),
        ]);
        renderer.prepare(&backdrop, &view).unwrap();
        let mut actual = flat(&view, [90, 160, 200, 255]);
        let mut expected = actual.clone();
        gpu.draw_over(&mut actual, SRGB, |pass| renderer.render(pass, &[Slot::Fg]));
        (expected.draw_reference(|canvas| backdrop.draw_slot(canvas, Slot::Fg, &view))).unwrap();
        let (_, worst) = difference(&actual, &expected);
        println!("{keys}: {worst}");
        assert!(worst <= most, "{keys}: {worst}");
    }
}
