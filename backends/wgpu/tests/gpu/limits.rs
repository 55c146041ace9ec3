//! What a device cannot do gets an error, and the rest is still drawn.

use multiplane::{
    Biome, Blend, Canvas2d, ErrorKind, Image, ImageLayer, Layer, Parallax, Pixels, Plane, Slot,
    Tint,
};
use multiplane_wgpu::wgpu::TextureFormat;
use multiplane_wgpu::{Target, WgpuRenderer};

use crate::rig::{BLACK, Gpu, PLAIN, Rig, SMALL, assert_alike, biome, flat, layers, on_cpu, view};

#[test]
fn a_view_may_be_as_large_as_a_texture_and_no_larger() {
    let (mut rig, backdrop) = (Rig::new(), layers(&SMALL));
    for x in [0.0, 5.0, 30.0, -20.0] {
        let widest = view(2048, 40).with_camera(x, 0.0).unwrap();
        rig.check("the widest view", &backdrop, &widest);
    }
    let error = rig.renderer.prepare(&backdrop, &view(2049, 40));
    assert_eq!(
        error.unwrap_err().to_string(),
        "the view's width on this GPU is 2049, but the limits are 1 to 2048"
    );
    let small = view(8, 8);
    assert_alike("nothing", &rig.picture(&small), &flat(&small, BLACK));
}

#[test]
fn a_layer_that_a_rotation_makes_too_large_is_named() {
    let turned = view(2000, 2000).with_rotation(45.0).unwrap();
    let error = (Rig::new().renderer.prepare(&layers(&SMALL[3..]), &turned)).unwrap_err();
    assert_eq!(error.layer(), Some("layer_0"));
    assert!(error.to_string().contains("its width on this GPU is 28"));
}

#[test]
fn an_image_larger_than_a_texture_is_named_on_every_frame() {
    let bytes = [200, 30, 30, 255].repeat(2049 * 2);
    let packed = Pixels::new(2049, 2, &bytes).pack().unwrap();
    let plane = Plane::new("banner", Slot::Mid, 1.0, Tint::NONE);
    let layer = ImageLayer::new(plane, Image::new(&packed));
    let all = [&layer as &dyn Layer];
    let biome = Biome::new("wide", &all);
    let mut backdrop = Parallax::new();
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("wide").unwrap();

    let (mut rig, view) = (Rig::new(), view(64, 32));
    for _ in 0..2 {
        let error = rig.renderer.prepare(&backdrop, &view).unwrap_err();
        assert_eq!(error.layer(), Some("banner"));
        let reason = "the width of its image on this GPU is 2049, but the limits are 1 to 2048";
        assert!(error.to_string().ends_with(reason), "{error}");
        assert_alike("no image", &rig.picture(&view), &flat(&view, BLACK));
    }
}

#[test]
fn a_blend_mode_with_no_backdrop_behind_it_leaves_out_only_its_layer() {
    let overlay = format!("{}; composite = 'overlay'", SMALL[1]);
    let (mut rig, view) = (Rig::new(), view(200, 120));
    let (all, slots) = (layers(&[&overlay, SMALL[2]]), [Slot::Mid, Slot::Near]);
    let draw = |canvas: &mut dyn Canvas2d| all.draw_slots(canvas, &slots, &view);
    let error = (rig.renderer.prepare_parts(|parts| parts.add(&view, draw))).unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::UnsupportedBlend(Blend::Overlay));
    assert_eq!(error.layer(), Some("layer_0"));
    let expected = on_cpu(&view, |canvas| all.draw_slot(canvas, Slot::Near, &view));
    assert_alike("the other layer", &rig.picture(&view), &expected);
}

#[test]
fn an_atlas_that_fills_in_the_middle_of_a_frame_loses_nothing() {
    let (mut rig, backdrop) = (Rig::new(), biome("neon_city"));
    let place = |step: u32| {
        let far = view(1280, 720)
            .with_camera(1e4 * f64::from(step), 0.0)
            .unwrap();
        far.with_zoom([0.7, 1.0, 1.4, 2.0][step as usize % 4])
            .unwrap()
    };
    rig.renderer.prepare(&backdrop, &place(0)).unwrap();
    let filled = (1..100).map(place).find(|view| {
        let before = rig.renderer.texture_bytes();
        rig.renderer.prepare(&backdrop, view).unwrap();
        // It goes from 16 MiB to 64.
        rig.renderer.texture_bytes() > before + (40 << 20)
    });
    let view = filled.expect("the atlas fills");
    let expected = on_cpu(&view, |canvas| backdrop.draw(canvas, &view));
    assert_alike("two atlases", &rig.picture(&view), &expected);
}

#[test]
fn a_target_that_no_pass_could_have_is_refused() {
    let Gpu { device, queue } = Gpu::shared();
    for (target, key) in [
        (Target::new(TextureFormat::Rgba8Uint), "the target's format"),
        (
            Target::new(TextureFormat::Depth16Unorm),
            "the target's format",
        ),
        (
            Target::new(TextureFormat::Bc1RgbaUnorm),
            "the target's format",
        ),
        (Target::new(PLAIN).with_sample_count(3), "the sample count"),
        (Target::new(PLAIN).with_depth(PLAIN), "the depth format"),
        // These need features that the device was not asked for.
        (
            Target::new(TextureFormat::Rgba16Unorm),
            "the target's format",
        ),
        (
            Target::new(PLAIN).with_depth(TextureFormat::Depth32FloatStencil8),
            "the depth format",
        ),
    ] {
        let error = WgpuRenderer::new(&device, &queue, target).unwrap_err();
        assert_eq!(error.key(), Some(key));
    }
}

#[test]
fn a_sample_count_that_the_device_lacks_is_refused() {
    let gpu = Gpu::shared();
    for count in [2, 8, 16] {
        let target = Target::new(PLAIN).with_sample_count(count);
        match WgpuRenderer::new(&gpu.device, &gpu.queue, target) {
            // wgpu panics here if the device lacks the count.
            Ok(_) => drop(gpu.texture([1, 1], PLAIN, count)),
            Err(error) => assert_eq!(error.key(), Some("the sample count")),
        }
    }
}
