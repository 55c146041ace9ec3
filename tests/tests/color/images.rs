//! Faults that image layers are known for, and how they are steered.

use multiplane::{
    Adjustment, Anchor, Biome, Canvas2d, Color, Edge, Feature, Filter, Image, ImageLayer, Layer,
    Motion, Palette, Parallax, Pixels, Recorder, Repeat, Rim, StreamWriter, Tier, Tint, View,
};
use multiplane_conformance::Picture;
use multiplane_tests::pictures::{assert_same, flat, pixel};

use crate::support::{Art, PLANE, draw, over, shoot, view, with_biome, with_layer};

const WHITE: [u8; 4] = [255; 4];

fn ramp() -> Vec<u8> {
    let art = Art::new([37, 20], |x, y| [7 * x as u8, 12 * y as u8, 90, 255]);
    art.source().pack().unwrap()
}

fn stream(backdrop: &Parallax<'_>, view: &View) -> String {
    let mut writer = StreamWriter::new(String::new());
    backdrop.draw(&mut writer, view).unwrap();
    writer.finish().unwrap()
}

#[test]
fn copies_of_an_opaque_strip_meet_with_no_seam() {
    const GREEN: [u8; 4] = [40, 200, 90, 255];
    let packed = Art::new([53, 31], |_, _| GREEN).source().pack().unwrap();
    for (filter, mirror) in Filter::ALL
        .into_iter()
        .flat_map(|it| [(it, false), (it, true)])
    {
        let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_repeat(Repeat::Both);
        let layer = layer.with_filter(filter).with_mirror(mirror);
        let layers: [&dyn Layer; 1] = [&layer];
        for wrap in [0.0, 400.0] {
            with_biome(
                &Biome::new("strip", &layers).with_wrap([wrap; 2]),
                |backdrop| {
                    for zoom in [0.73, 1.37, 0.11, 1.0, 13.3] {
                        for x in [0.3, -26.6, 1e9 + 0.3] {
                            let view = view(120, 50)
                                .with_zoom(zoom)
                                .unwrap()
                                .with_camera(x, 14.7)
                                .unwrap();
                            let picture = shoot(backdrop, &view.with_motion(Motion::Smooth));
                            assert_same(
                                &flat([120, 50], GREEN),
                                &picture,
                                format_args!("{filter} {view:?}"),
                            );
                        }
                    }
                },
            );
        }
    }
}

#[test]
fn white_art_on_transparent_black_has_no_dark_fringe() {
    let art = Art::new([29, 23], |x, y| {
        if (x / 3 + y / 2) % 3 == 0 {
            WHITE
        } else {
            [0; 4]
        }
    });
    let packed = art.source().pack().unwrap();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_gap([2.5, 0.0]);
    for zoom in [0.2, 0.73, 1.37, 6.0] {
        let view = view(90, 60).with_zoom(zoom).unwrap();
        assert!(
            draw(&layer, &view)
                .pixels()
                .iter()
                .any(|it| (1..255).contains(&it[3]))
        );
        assert_same(&flat([90, 60], WHITE), &over(WHITE, &layer, &view), zoom);
    }
}

#[test]
fn an_enlarged_image_has_no_soft_rim() {
    let packed = ramp();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_repeat(Repeat::None);
    let picture = draw(&layer.with_scale(4.0), &view(148, 80));
    assert!(picture.pixels().iter().all(|pixel| pixel[3] == 255));
}

#[test]
fn fine_detail_turns_to_an_even_tone_when_small() {
    let art = Art::new([100, 60], |x, y| {
        if (x + y) % 2 == 0 {
            WHITE
        } else {
            [0, 0, 0, 255]
        }
    });
    let packed = art.source().pack().unwrap();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_repeat(Repeat::Both);
    for zoom in [0.49, 0.3, 0.13, 0.02, 0.001] {
        let picture = draw(&layer, &view(80, 40).with_zoom(zoom).unwrap());
        assert!(
            picture
                .pixels()
                .iter()
                .all(|it| it[0].abs_diff(128) <= 1 && it[3] == 255),
            "{zoom}"
        );
    }
}

#[test]
fn a_thin_line_keeps_its_light_at_every_zoom() {
    let art = Art::new([200, 9], |x, _| if x == 77 { WHITE } else { [0; 4] });
    let packed = art.source().pack().unwrap();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_repeat(Repeat::Y);
    for zoom in (10..100).map(|percent| f64::from(percent) / 100.0) {
        let picture = draw(&layer, &view(220, 1).with_zoom(zoom).unwrap());
        let light: f64 = picture
            .pixels()
            .iter()
            .map(|pixel| f64::from(pixel[3]))
            .sum();
        assert!((light - 255.0 * zoom).abs() <= 3.0, "{light} at {zoom}");
    }
}

#[test]
fn frames_are_read_row_by_row_and_loop() {
    let art = Art::new([9, 4], |x, y| [(x / 3 + y / 2 * 3) as u8, 0, 0, 255]);
    let packed = art.source().with_frames([3, 2]).pack().unwrap();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_repeat(Repeat::Both);
    for tenths in -7..14_i32 {
        let view = view(12, 9).with_time(f64::from(tenths) / 10.0).unwrap();
        let expected = flat([12, 9], [tenths.rem_euclid(6) as u8, 0, 0, 255]);
        assert_same(
            &expected,
            &draw(&layer.with_fps(10.0).with_scale(1.3), &view),
            tenths,
        );
    }
}

#[test]
fn the_tint_multiplies_and_the_haze_then_mixes() {
    let packed = Pixels::new(1, 1, &[200, 100, 40, 255]).pack().unwrap();
    let plane =
        multiplane::Plane::new("art", PLANE.slot(), 1.0, Tint::Named("light")).with_opacity(0.5);
    let layer = ImageLayer::new(plane, Image::new(&packed)).with_haze(Tint::Named("air"), 0.2);
    let slots = [
        ("light", Color::rgb(255, 51, 0)),
        ("air", Color::rgb(0, 120, 250)),
    ];
    let layers: [&dyn Layer; 1] = [&layer];
    with_biome(
        &Biome::new("lit", &layers).with_palette(Palette::new(&slots)),
        |backdrop| {
            let view = view(1, 1);
            assert_eq!(shoot(backdrop, &view).pixels(), [[80, 20, 25, 128]]);

            let (night, adjustments) = (
                [("air", Color::rgb(0, 0, 0))],
                [Adjustment::layer("art").with_tint(Tint::NONE)],
            );
            let shot = backdrop
                .shot(&view)
                .with_palette(Palette::new(&night), 1.0)
                .unwrap();
            let mut picture = flat([1, 1], [0; 4]);
            picture
                .draw_reference(|canvas| shot.with_adjustments(&adjustments)?.draw(canvas))
                .unwrap();
            assert_eq!(picture.pixels(), [[80, 40, 16, 128]]);
        },
    );
}

#[test]
fn a_crossfade_changes_only_the_haze_of_an_image_that_both_biomes_have() {
    let packed = Pixels::new(1, 1, &[200, 100, 40, 255]).pack().unwrap();
    let clear = ImageLayer::new(PLANE, Image::new(&packed));
    let hazy = clear.with_haze(Tint::Color(Color::rgb(0, 200, 240)), 1.0);
    let layers: [[&dyn Layer; 1]; 2] = [[&clear], [&hazy]];
    let biomes = [
        Biome::new("clear", &layers[0]),
        Biome::new("hazy", &layers[1]),
    ];
    let mut backdrop = Parallax::new();
    biomes
        .iter()
        .for_each(|biome| backdrop.register(biome).unwrap());
    backdrop.crossfade("clear", "hazy", 0.2).unwrap();
    assert_eq!(
        shoot(&backdrop, &view(1, 1)).pixels(),
        [[160, 120, 80, 255]]
    );
}

#[test]
fn presence_fades_an_image_along_the_level() {
    let packed = Pixels::new(1, 1, &WHITE).pack().unwrap();
    let plane = PLANE.with_presence(&[[-255.0, 1.0], [255.0, 0.0]]);
    let picture = draw(&ImageLayer::new(plane, Image::new(&packed)), &view(600, 1));
    for x in 0..600 {
        let expected = ((555.0 - f64::from(x) - 0.5) / 2.0).clamp(0.0, 255.0);
        assert!(
            (f64::from(pixel(&picture, x, 0)[3]) - expected).abs() <= 0.5,
            "{x}"
        );
    }
}

#[test]
fn an_image_follows_the_scale_the_shake_and_its_anchor() {
    let packed = ramp();
    let layer = |plane| ImageLayer::new(plane, Image::new(&packed)).with_filter(Filter::Nearest);
    let standing = layer(PLANE.with_anchor(Anchor::Bottom)).with_position([0.0, -10.0]);
    for height in [40, 90] {
        let view = view(74, height)
            .with_scale(2.0)
            .unwrap()
            .with_shake(4.0, 0.0)
            .unwrap();
        let expected = Picture::from_fn(74, height, |x, y| match (y + 40).checked_sub(height) {
            Some(y) => [7 * ((x + 70) / 2 % 37) as u8, 12 * (y / 2) as u8, 90, 255],
            None => [0; 4],
        });
        assert_same(&expected, &draw(&standing, &view), height);
    }
}

#[test]
fn a_wrapped_world_holds_whole_copies_and_repeats_a_lone_one() {
    let packed = ramp();
    let layer = ImageLayer::new(PLANE, Image::new(&packed)).with_filter(Filter::Nearest);
    for (repeat, copies) in [(Repeat::X, 5), (Repeat::None, 1)] {
        let layers: [&dyn Layer; 1] = [&layer.with_repeat(repeat)];
        with_biome(
            &Biome::new("ring", &layers).with_wrap([200.0, 0.0]),
            |backdrop| {
                let picture = shoot(backdrop, &view(401, 1));
                let row = picture.pixels();
                assert_eq!(row[..200], row[200..400]);
                let ends = row[..201]
                    .windows(2)
                    .filter(|pair| pair[0][0] == 252 && pair[1][0] == 0);
                assert_eq!(ends.count(), copies, "{repeat}");
            },
        );
    }
}

#[test]
fn a_stream_tells_of_colour_and_changes_with_the_art_and_its_place() {
    let (first, second) = (
        ramp(),
        Art::new([37, 20], |_, _| WHITE).source().pack().unwrap(),
    );
    let layer = |packed| ImageLayer::new(PLANE, Image::new(packed)).with_filter(Filter::Nearest);
    let layers = [
        layer(&first),
        layer(&second),
        layer(&first).with_mirror(true),
    ];
    let [a, b, c] =
        layers.map(|layer| with_layer(&layer, |backdrop| stream(backdrop, &view(50, 10))));
    let words: Vec<_> = a.lines().flat_map(|line| line.split(' ').next()).collect();
    assert_eq!(
        words,
        ["format", "buffer", "color", "nearest", "image", "blit"]
    );
    assert!(
        a.contains("\nimage 0 0 50 10 37 20 ") && a != b && a != c,
        "{a}"
    );
}

/// A canvas of the first release.
struct Old;

impl Canvas2d for Old {
    fn begin(&mut self, _: &multiplane::Buffer<'_>) -> Option<multiplane::Rect> {
        panic!("it was sent a layer in colour")
    }

    fn fill(&mut self, _: &multiplane::Fill) {}
    fn stamp(&mut self, _: &multiplane::Stamp<'_>) {}
    fn cover(&mut self, _: &multiplane::Cover<'_>) {}
    fn blit(&mut self, _: &multiplane::Buffer<'_>) {}
}

#[test]
fn a_canvas_without_colour_is_told_which_layer_it_lacks() {
    let (packed, mut recorder) = (ramp(), Recorder::new());
    let direct = with_layer(&ImageLayer::new(PLANE, Image::new(&packed)), |backdrop| {
        backdrop.draw(&mut recorder, &view(9, 9)).unwrap();
        backdrop.draw(&mut Old, &view(9, 9))
    });
    assert!(!Old.can(Feature::Color));
    for outcome in [direct, recorder.recording().unwrap().replay(&mut Old)] {
        let message = outcome.unwrap_err().to_string();
        assert!(
            message.starts_with("layer `art`: ") && message.contains("colour"),
            "{message}"
        );
    }
}

#[test]
fn every_tier_draws_an_image_unless_it_is_told_otherwise() {
    let packed = ramp();
    for (plane, count) in [(PLANE, 1), (PLANE.with_min_tier(Tier::Mid), 0)] {
        let layers: [&dyn Layer; 1] = [&ImageLayer::new(plane, Image::new(&packed))];
        assert_eq!(
            Biome::new("low", &layers).draw_order(Tier::Low).count(),
            count
        );
    }
}

#[test]
fn a_bad_key_is_named() {
    let packed = ramp();
    let (layer, rim) = (
        ImageLayer::new(PLANE, Image::new(&packed)),
        Rim::new(Tint::NONE, [1.0; 2]),
    );
    for (key, layer) in [
        ("scale", layer.with_scale(0.0)),
        ("gap", layer.with_gap([-1.0, 0.0])),
        ("position", layer.with_position([0.0, f64::NAN])),
        (
            "extend",
            layer.with_repeat(Repeat::Y).with_extend(&[Edge::Top]),
        ),
        ("fps", layer.with_fps(4.0)),
        ("haze", layer.with_haze(Tint::NONE, 1.5)),
        ("haze", layer.with_haze(Tint::Named("air"), 0.5)),
        (
            "rim",
            ImageLayer::new(
                PLANE.with_rim(&rim),
                layer.coloring().unwrap().image().unwrap().image,
            ),
        ),
        ("file", ImageLayer::new(PLANE, Image::new(&[]))),
    ] {
        let error = Biome::new("bad", &[&layer]).validate().unwrap_err();
        assert_eq!(
            (error.key(), error.layer()),
            (Some(key), Some("art")),
            "{error}"
        );
    }
    for (pixels, cause) in [
        (Pixels::new(2, 2, &[0; 15]), "width * height * 4 bytes"),
        (Pixels::new(0, 2, &[]), "width is 0"),
        (Pixels::new(8192, 8192, &[]), "limits are 1 to 33,554,432"),
        (
            Pixels::new(2, 2, &[0; 16]).with_frames([3, 1]),
            "frames must divide",
        ),
        (
            Pixels::new(2, 2, &[0; 16]).with_frames([0, 1]),
            "frames must divide",
        ),
    ] {
        let message = pixels.pack().unwrap_err().to_string();
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn damaged_bytes_are_refused_or_drawn_without_a_panic() {
    let art = Art::new([40, 3], |x, y| {
        [(x / 12 * x % 5) as u8, y as u8, 0, (x / 7 % 3 * 127) as u8]
    });
    let (packed, mut refused) = (art.source().pack().unwrap(), 0);
    let cut = (0..packed.len()).map(|length| packed[..length].to_vec());
    let changed = (0..packed.len() * 3).map(|nth| {
        let mut bytes = packed.clone();
        bytes[nth / 3] ^= [1, 0x24, 0xff][nth % 3];
        bytes
    });
    for bytes in cut.chain(changed) {
        let layer = ImageLayer::new(PLANE, Image::new(&bytes)).with_mirror(true);
        if layer.validate().is_err() {
            refused += 1;
            continue;
        }
        for zoom in [1.0, 0.7, 0.3] {
            draw(&layer, &view(70, 3).with_zoom(zoom).unwrap());
        }
    }
    assert!(refused > 2 * packed.len(), "{refused} of {}", packed.len());
}

#[test]
fn drawing_an_image_allocates_nothing() {
    struct Sampler(u32);

    impl Canvas2d for Sampler {
        fn begin(&mut self, buffer: &multiplane::Buffer<'_>) -> Option<multiplane::Rect> {
            Some(buffer.bounds())
        }

        fn image(&mut self, tiling: &multiplane::Tiling<'_>) {
            let mut row = [[0; 4]; 50];
            tiling.row(0, 5, &mut row);
            self.0 += u32::from(row[9][3]);
        }

        fn can(&self, feature: Feature) -> bool {
            feature == Feature::Color
        }

        fn fill(&mut self, _: &multiplane::Fill) {}
        fn stamp(&mut self, _: &multiplane::Stamp<'_>) {}
        fn cover(&mut self, _: &multiplane::Cover<'_>) {}
        fn blit(&mut self, _: &multiplane::Buffer<'_>) {}
    }

    let (packed, mut sampler) = (ramp(), Sampler(0));
    with_layer(&ImageLayer::new(PLANE, Image::new(&packed)), |backdrop| {
        let counted = allocation_counter::measure(|| {
            for zoom in [1.0, 0.7] {
                backdrop
                    .draw(&mut sampler, &view(50, 10).with_zoom(zoom).unwrap())
                    .unwrap();
            }
        });
        assert_eq!((counted.count_total, sampler.0), (0, 510));
    });
}
