//! What a device cannot do gets an error, and the rest is still drawn.

use multiplane::{
    Biome, Blend, ErrorKind, Image, ImageLayer, Layer, Parallax, Pixels, Plane, Slot, Tint,
};
use multiplane_wgpu::{Target, WgpuRenderer};
use wgpu::TextureFormat;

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
fn a_blend_mode_that_a_gpu_lacks_leaves_out_only_its_layer() {
    let overlay = format!("{}; composite = 'overlay'", SMALL[0]);
    let (mut rig, view) = (Rig::new(), view(200, 120));
    let all = layers(&[SMALL[1], SMALL[2], &overlay]);
    let error = rig.renderer.prepare(&all, &view).unwrap_err();
    assert_eq!(error.kind(), &ErrorKind::UnsupportedBlend(Blend::Overlay));
    assert_eq!(error.layer(), Some("layer_2"));
    let expected = on_cpu(&view, |canvas| layers(&SMALL[1..3]).draw(canvas, &view));
    assert_alike("the other layers", &rig.picture(&view), &expected);
}

#[test]
fn more_masks_than_the_atlas_can_hold_are_drawn_in_turns() {
    let mut rig = Rig::on(Gpu::new(wgpu::Limits {
        max_texture_array_layers: 1,
        ..wgpu::Limits::downlevel_webgl2_defaults()
    }));
    let (backdrop, view) = (biome("forest"), view(1280, 720).with_zoom(1.5).unwrap());
    rig.check("one page", &backdrop, &view);
    rig.check("one page again", &backdrop, &view.with_seed(3));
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
