//! Each built-in biome and the pack of images, against the CPU's picture.

use multiplane::{Artwork, Biome, MaskQuality, Motion, Parallax};

use crate::rig::{BLACK, Rig, assert_alike, biome, flat, view, walk};

macro_rules! each {
    ($($id:ident at $scale:literal),*) => {
        $(#[test]
        fn $id() {
            play(stringify!($id), $scale);
        })*

        #[test]
        fn none_is_left_out() {
            let tested = [$(stringify!($id)),*];
            assert!(multiplane::biomes::ALL.iter().all(|biome| tested.contains(&biome.id())));
        }
    };
}

each!(
    sunrise at 1.0, forest at 1.0, cavern at 1.0, reef at 1.0, old_earth at 1.0, deep_space at 1.0,
    alpine_lake at 1.0, canyon at 1.0, harbor at 1.0, pocket at 4.0, glen at 6.0,
    neon_city at 1.0, ascent at 1.0
);

fn play(id: &str, scale: f64) {
    let (mut rig, backdrop) = (Rig::new(), biome(id));
    let small = view(480, 270).with_scale(scale / 3.5).unwrap();
    rig.check(&format!("{id}, fresh"), &backdrop, &small);

    let far = small.with_camera(1e9, 0.0).unwrap();
    for frame in 0..40 {
        let view = walk(far.with_motion(Motion::Smooth), frame);
        rig.renderer.prepare(&backdrop, &view).unwrap();
    }
    let last = walk(far.with_motion(Motion::Smooth), 40);
    rig.check(&format!("{id}, gliding at 1e9"), &backdrop, &last);
    let turned = last.with_rotation(-17.0).unwrap();
    rig.renderer.prepare(&backdrop, &turned).unwrap();
    // The reference turns each layer's coverage, as the GPU does. tiny-skia turns the whole frame.
    let mut expected = flat(&turned, BLACK);
    (expected.draw_reference(|canvas| backdrop.draw(canvas, &turned))).unwrap();
    assert_alike(&format!("{id}, turned"), &rig.picture(&turned), &expected);

    let full = view(1920, 1080).with_scale(scale).unwrap();
    for frame in (0..400).step_by(16) {
        rig.renderer.prepare(&backdrop, &walk(full, frame)).unwrap();
    }
    rig.check(&format!("{id}, panned"), &backdrop, &walk(full, 400));
}

#[test]
fn packed_masks_are_unpacked() {
    let plain = &multiplane::biomes::FOREST;
    let quality = MaskQuality::new().with_largest_side(300).unwrap();
    let pack = |art: Artwork<'_>| art.bake_packed(quality).unwrap();
    let atlases = (plain.layers().iter()).map(|it| it.artwork().map(pack).unwrap_or_default());
    let atlases = Vec::from_iter(atlases);
    let masks = Vec::from_iter(atlases.iter().map(Vec::as_slice));
    let packed = Biome::new("packed", plain.layers()).with_palette(plain.palette());
    let packed = packed.with_masks(&masks);
    let mut backdrop = Parallax::new();
    backdrop.register(&packed).unwrap();
    backdrop.set_biome("packed").unwrap();

    let (mut rig, view) = (Rig::new(), view(480, 270).with_scale(0.4).unwrap());
    rig.renderer.prepare(&backdrop, &view).unwrap();
    let mut expected = flat(&view, BLACK);
    (expected.draw_reference(|canvas| backdrop.draw(canvas, &view))).unwrap();
    assert_alike("packed masks", &rig.picture(&view), &expected);
}
