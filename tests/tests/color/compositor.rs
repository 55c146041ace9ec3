//! The compositor draws images as the reference canvas does, by whichever way it takes.

use multiplane::{
    Biome, Color, Filter, Image, ImageLayer, Layer, Motion, Plane, Reflection, Repeat, Slot, Tint,
    Wave,
};
use multiplane_raster::{Compositor, Rgb565, Surface};
use multiplane_tests::Rig;
use multiplane_tests::pictures::assert_same;
use multiplane_tests::random::{self, for_each_seed};

use crate::support::{Art, PLANE, shoot, view, with_biome, with_layer};

#[test]
fn every_rig_draws_images_as_its_plainest_does_and_that_as_the_reference() {
    const WATER: Reflection = Reflection::new(9.0)
        .with_opacity(0.6)
        .with_wave(Wave::new(3.0, 11.0));
    for_each_seed(150, |mut dice, _| {
        let dice = &mut dice;
        let filters = [(); 3].map(|()| dice.pick(&[Filter::Nearest, Filter::Smooth]));
        let packed = filters.map(|filter| {
            Art::random(dice)
                .source()
                .with_filter(filter)
                .pack()
                .unwrap()
        });
        let layers = [0, 1, 2].map(|nth| {
            let tint = dice.pick(&[
                Tint::NONE,
                Tint::NONE,
                Tint::Color(Color::hex(0xc08040)),
                Tint::Color(Color::rgba(9, 200, 255, 140)),
            ]);
            let plane = Plane::new(["a", "b", "c"][nth], Slot::Mid, dice.float(0.1..=1.0), tint);
            ImageLayer::new(
                dice.maybe(5, plane, |plane, _| plane.with_reflection(&WATER)),
                Image::new(&packed[nth]),
            )
            .with_filter(filters[nth])
            .with_repeat(dice.pick(&[Repeat::X, Repeat::Both]))
            .with_mirror(dice.one_in(2))
            .with_scale(dice.pick(&[1.0, 1.0, 3.0, 1.3]))
        });
        let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
        let rig = random::rig(dice);
        let view = view(150, 70).with_motion(dice.pick(&[Motion::Snapped, Motion::Smooth]));
        let view = view
            .with_rotation(dice.pick(&[0.0, 0.0, 0.0, 20.0]))
            .unwrap();

        with_biome(&Biome::new("three", &layers), |backdrop| {
            let mut screen = rig.screen();
            for step in [0.0, 5.3, 47.9] {
                let view = view.with_camera(step, step / 4.0).unwrap();
                assert_same(
                    &rig.plain().draw(backdrop, &view),
                    &screen.draw(backdrop, &view),
                    format_args!("{rig:?}"),
                );
            }
            // The reference turns each layer by itself. The conformance kit checks turned images.
            let upright = view.with_rotation(0.0).unwrap();
            let (ours, exact) = (
                Rig::SKIA.draw(backdrop, &upright),
                shoot(backdrop, &upright),
            );
            let worst = ours
                .bytes()
                .iter()
                .zip(exact.bytes())
                .map(|(a, b)| a.abs_diff(*b))
                .max();
            assert!(worst <= Some(5), "{worst:?}");
            // The quick way of a small CPU gives the bytes of the usual one.
            let eight = Rig {
                depth: Rig::SKIA.depth,
                ..Rig::HANDHELD
            };
            assert_same(
                &eight.draw(backdrop, &upright),
                &Rig::HANDHELD.draw(backdrop, &upright),
                "RGB565",
            );
        });
    });
}

#[test]
fn an_image_on_whole_pixels_needs_no_buffer() {
    let art = Art::new([40, 30], |x, y| [x as u8, y as u8, 9, 255]);
    for (filter, scale, motion, buffers) in [
        (Filter::Smooth, 1.0, Motion::Snapped, 0),
        (Filter::Smooth, 1.0, Motion::Smooth, 0),
        (Filter::Nearest, 4.0, Motion::Smooth, 0),
        (Filter::Smooth, 1.5, Motion::Snapped, 1),
    ] {
        let packed = art.source().with_filter(filter).pack().unwrap();
        let layer = ImageLayer::new(PLANE, Image::new(&packed))
            .with_filter(filter)
            .with_scale(scale);
        let (mut compositor, mut pixels) = (Compositor::new(), vec![0; 200 * 100]);
        let canvas = &mut compositor
            .canvas(Surface::<Rgb565>::new(&mut pixels, 200, 100).unwrap())
            .unwrap();
        with_layer(&layer, |backdrop| {
            backdrop.draw(canvas, &view(200, 100).with_motion(motion))
        })
        .unwrap();
        assert_eq!(
            compositor.buffer_count(),
            buffers,
            "{filter:?} at {scale}, {motion:?}"
        );
        assert!(pixels.iter().any(|&pixel| pixel != 0));
    }
}

#[test]
fn a_painted_image_is_dithered_on_rgb565_and_pixel_art_is_not() {
    let art = Art::new([8, 8], |_, _| [103, 103, 103, 255]);
    let packed = art.source().pack().unwrap();
    for (filter, is_dithered) in [(Filter::Smooth, true), (Filter::Nearest, false)] {
        let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_filter(filter);
        let frame = with_layer(&layer, |backdrop| {
            Rig::HANDHELD.draw(backdrop, &view(64, 8))
        });
        let mut pixels = frame.pixels().iter();
        assert_eq!(pixels.any(|pixel| *pixel != frame.pixels()[0]), is_dithered);
    }
}

#[test]
fn remembered_rows_of_many_images_are_never_mixed_up() {
    for_each_seed(6, |mut dice, _| {
        let dice = &mut dice;
        let ids: [_; 11] = std::array::from_fn(|nth| nth.to_string());
        let packed = [(); 11].map(|()| Art::random(dice).source().pack().unwrap());
        let layers: [_; 11] = std::array::from_fn(|nth| {
            let plane = Plane::new(&ids[nth], Slot::Mid, 1.0, Tint::NONE).with_opacity(0.5);
            ImageLayer::new(plane, Image::new(&packed[nth]))
                .with_filter(Filter::Nearest)
                .with_scale(nth as f64 + 1.0)
        });
        let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
        with_biome(&Biome::new("many", &layers), |backdrop| {
            // Wider than the compositor draws at once.
            let view = view(2100, 24);
            // The reference turns each layer by itself. The conformance kit checks turned images.
            let upright = view.with_rotation(0.0).unwrap();
            let (ours, exact) = (
                Rig::SKIA.draw(backdrop, &upright),
                shoot(backdrop, &upright),
            );
            let errors = ours.bytes().iter().zip(exact.bytes());
            assert!(errors.map(|(a, b)| a.abs_diff(*b)).max() <= Some(4));
        });
    });
}
