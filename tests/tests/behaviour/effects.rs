//! Gradients, rims, waves, reflections and rotation, each against what the manual says it means.

use std::f64::consts::TAU;

use multiplane::{
    Adjustment, Color, ErrorKind, Feature, Motion, Parallax, StreamWriter, Tint, View,
};
use multiplane_raster::Compositor;
use multiplane_recipe::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Picture, assert_same, crop, flat, is_flat, light, pixel};
use multiplane_tests::specimens::{KINDS, backdrop, recipe, showing, view};

use crate::watch::watch;

const SQUARE: &str = "kind = 'landmark'; family = 'squares'; size = 40";
const FLOOR: &str = "kind = 'ridge'; ground = -1000; height = 0";
const EVERY_EFFECT: &str = "rim = { tint = '#f00', offset = [2, -2] }; wave = { amplitude = 4, wavelength = 30, speed = 9 }; \
     reflection = { at = 20, wave = { amplitude = 3, wavelength = 9, speed = 5 } }";

/// A specimen whose layers take a gradient in place of the usual tint.
fn graded(layers: &[&str], stops: &str) -> Parallax<'static> {
    showing(&recipe(layers).replace("\ntint = '#fff'", &format!("\ngradient = [{stops}]")))
}

#[test]
fn a_gradient_follows_the_layer_s_own_y_and_is_constant_beyond_its_ends() {
    let backdrop = graded(
        &[FLOOR],
        "{ at = -20, tint = '#000' }, { at = 20, tint = '#f0f0f0' }, { at = 20, tint = '#ffffff40' }",
    );
    for (camera, zoom) in [(0.0, 1.0), (13.0, 1.0), (-5.0, 2.0)] {
        let picture = Rig::SKIA.draw(&backdrop, &view([40, 100], [1e9, camera], zoom));
        for row in 0..100 {
            let y = camera + (f64::from(row) + 0.5 - 50.0) / zoom;
            let expected = if y > 20.0 {
                64.0
            } else {
                (6.0 * (y + 20.0)).max(0.0)
            };
            let actual = f64::from(pixel(&picture, 7, row)[1]);
            assert!((actual - expected).abs() <= 1.0, "{actual} at y = {y}");
        }
    }
}

#[test]
fn a_gradient_shows_no_bands_on_rgb565() {
    let backdrop = graded(
        &[FLOOR],
        "{ at = -120, tint = '#101828' }, { at = 120, tint = '#304060' }",
    );
    let picture = Rig::HANDHELD.draw(&backdrop, &view([8, 240], [0.0; 2], 1.0));
    for top in (0..240).step_by(8) {
        let ideal = 24.0 + 40.0 * f64::from(top + 4) / 240.0;
        let mean = light(&crop(&picture, [0, top], [8, 8])) / 64.0;
        assert!((mean - ideal).abs() < 1.0, "{mean} for {ideal}");
    }
}

#[test]
fn an_adjusted_tint_replaces_the_gradient() {
    let graded = graded(
        &[KINDS[0]],
        "{ at = -20, tint = '#f00' }, { at = 20, tint = '#00f' }",
    );
    let (view, white) = (
        view([90, 70], [0.0; 2], 1.0),
        Tint::Color(Color::hex(0xffffff)),
    );
    let adjustments = [Adjustment::layer("layer_0").with_tint(white)];
    let shot = graded.shot(&view).with_adjustments(&adjustments).unwrap();
    let adjusted = Rig::SKIA
        .screen()
        .draw_over(flat([90, 70], [0; 4]), &|canvas| shot.draw(canvas).unwrap());
    assert_same(
        &Rig::SKIA.draw(&backdrop(&[KINDS[0]]), &view),
        &adjusted,
        "tinted white",
    );
    assert!(adjusted != Rig::SKIA.draw(&graded, &view));
}

#[test]
fn a_rim_lights_a_pixel_as_far_as_the_point_at_its_offset_is_bare() {
    for (kind, rig) in KINDS
        .into_iter()
        .flat_map(|kind| [Rig::SKIA, Rig::SKIA.plain()].map(|rig| (kind, rig)))
    {
        let coverage = rig.draw(&backdrop(&[kind]), &view([110, 90], [0.0; 2], 1.0));
        let lit = backdrop(&[&format!(
            "{kind}; tint = '#f00'; rim = {{ tint = '#0f0', offset = [3, -5] }}"
        )]);
        let lit = rig.draw(&lit, &view([100, 80], [0.0; 2], 1.0));
        for (x, y) in (0..100).flat_map(|x| (0..80).map(move |y| (x, y))) {
            let [own, behind] =
                [(x + 5, y + 5), (x + 8, y)].map(|(x, y)| f64::from(pixel(&coverage, x, y)[0]));
            let expected = [own * behind / 255.0, own * (1.0 - behind / 255.0)];
            let close = |channel: usize| {
                (f64::from(pixel(&lit, x, y)[channel]) - expected[channel]).abs() <= 2.0
            };
            assert!(close(0) && close(1), "{kind} at {x}, {y}");
        }
    }
}

/// The mean x of a row's light.
fn middle(picture: &Picture, y: u32) -> f64 {
    let weight = |x| f64::from(pixel(picture, x, y)[1]);
    let columns = 0..picture.width();
    columns
        .clone()
        .map(|x| weight(x) * (f64::from(x) + 0.5))
        .sum::<f64>()
        / columns.map(weight).sum::<f64>()
}

#[test]
fn a_wave_is_a_moving_sine_that_grows_from_its_still_row() {
    let keys = [
        ("", None),
        (", still = 18", Some(16.0)),
        (", still = 18, reach = 30", Some(30.0)),
    ];
    for ((more, reach), time) in keys
        .into_iter()
        .flat_map(|keys| [0.0, 0.3, 2_592_000.7].map(|time| (keys, time)))
    {
        let backdrop = backdrop(&[&format!(
            "{SQUARE}; wave = {{ amplitude = 5, wavelength = 16, speed = 7{more} }}"
        )]);
        let picture = Rig::SKIA.draw(
            &backdrop,
            &view([160, 100], [0.0, 2.0], 2.0).with_time(time).unwrap(),
        );
        for row in 10..82 {
            let y = 2.0 + (f64::from(row) + 0.5 - 50.0) / 2.0;
            let growth = reach.map_or(1.0, |reach| ((y - 18.0).abs() / reach).min(1.0));
            let expected = 80.0 + 10.0 * growth * (TAU * (y - 7.0 * time) / 16.0).sin();
            assert!(
                (middle(&picture, row) - expected).abs() < 0.1,
                "row {row} at {time} s with{more}"
            );
        }
    }
}

#[test]
fn a_reflection_is_the_exact_mirror_even_of_what_is_out_of_view() {
    for (kind, rig) in KINDS
        .into_iter()
        .flat_map(|kind| [Rig::SKIA, Rig::LEAN].map(|rig| (kind, rig)))
    {
        let above = rig.draw(&backdrop(&[kind]), &view([90, 120], [0.0, -50.0], 1.0));
        let mirrored = backdrop(&[&format!("{kind}; reflection = {{ at = 10 }}")]);
        for camera in [-20, 10, 45, 80] {
            let expected = Picture::from_fn(90, 80, |x, row| {
                let y = camera - 40 + row as i32;
                pixel(&above, x, (y.min(19 - y) + 110) as u32)
            });
            let actual = rig.draw(&mirrored, &view([90, 80], [0.0, camera.into()], 1.0));
            assert_same(
                &expected,
                &actual,
                format_args!("{kind} at {camera} on {rig:?}"),
            );
        }
    }
}

#[test]
fn a_reflection_s_opacity_and_wave_leave_what_is_above_the_water_alone() {
    let water =
        "reflection = { at = 20, opacity = 0.5, wave = { amplitude = 4, wavelength = 12 } }";
    let picture = Rig::SKIA.draw(
        &backdrop(&[&format!("{SQUARE}; {water}")]),
        &view([80, 80], [0.0, 20.0], 1.0),
    );
    for row in 2..78 {
        let (y, is_under) = (f64::from(row) - 19.5, row >= 40);
        let shift = if is_under {
            (2.0 * (y - 20.0)).min(4.0) * (TAU * y / 12.0).sin()
        } else {
            0.0
        };
        assert!(
            (middle(&picture, row) - 40.0 - shift).abs() < 0.1,
            "row {row}"
        );
        assert!(
            row.abs_diff(40) < 2 || pixel(&picture, 40, row)[1] == if is_under { 128 } else { 255 }
        );
    }
}

#[test]
fn a_quarter_turn_is_the_upright_picture_turned_clockwise_sky_included() {
    let text = recipe(&[
        KINDS[0],
        &format!("{}; tint = '#f00'; {EVERY_EFFECT}", KINDS[8]),
    ]);
    let backdrop = showing(&text.replace("sky = '#000'", "sky = ['#004', '#080', '#600']"));
    let view = view([80, 80], [5.0, 3.0], 1.0);
    let upright = Rig::SKIA.draw(&backdrop, &view);
    let turned = Rig::SKIA.draw(&backdrop, &view.with_rotation(90.0).unwrap());
    for (x, y) in (0..80).flat_map(|x| (0..80).map(move |y| (x, y))) {
        let mut channels = pixel(&turned, 79 - y, x)
            .into_iter()
            .zip(pixel(&upright, x, y));
        assert!(channels.all(|(a, b)| a.abs_diff(b) <= 2), "at {x}, {y}");
    }
}

#[test]
fn a_thin_turned_view_paints_little_more_than_it_shows() {
    let thin = view([4000, 2], [0.0; 2], 1.0).with_rotation(45.0).unwrap();
    let (painted, _, outcome) = watch(&mut Compositor::new(), true, &backdrop(&[KINDS[4]]), &thin);
    // The upright picture round it has eight million pixels.
    assert!(
        outcome.is_ok() && (8000..2_000_000).contains(&painted),
        "{painted}"
    );
}

#[test]
fn no_corner_is_bare_under_roll() {
    let backdrop = backdrop(&[KINDS[0], "kind = 'fbm'; scale = 200; opacity = 0.5"]);
    for degrees in [1.0, 45.0, 90.0, 179.0] {
        let turned = |size| {
            Rig::SKIA.draw(
                &backdrop,
                &view(size, [300.0, 70.0], 1.0)
                    .with_rotation(degrees)
                    .unwrap(),
            )
        };
        let picture = turned([1920, 400]);
        assert_same(
            &crop(&turned([2000, 520]), [40, 60], [1920, 400]),
            &picture,
            degrees,
        );
        assert!(picture.pixels().iter().all(|pixel| pixel[3] == 255));
        assert!(
            [[0, 0], [1820, 0], [0, 300], [1820, 300]]
                .into_iter()
                .all(|corner| !is_flat(&crop(&picture, corner, [100; 2])))
        );
    }
}

#[test]
fn neither_time_nor_a_change_of_angle_repaints() {
    let (backdrop, mut compositor) = (
        backdrop(&[&format!("{}; {EVERY_EFFECT}", KINDS[0])]),
        Compositor::new(),
    );
    let view = view([600, 400], [0.0; 2], 1.0).with_motion(Motion::Smooth);
    let (first, ..) = watch(&mut compositor, true, &backdrop, &view);
    for frame in (1..60).map(f64::from) {
        assert_eq!(
            watch(
                &mut compositor,
                true,
                &backdrop,
                &view.with_time(frame).unwrap()
            )
            .0,
            0
        );
    }
    for degrees in (1..60).map(f64::from) {
        let (painted, ..) = watch(
            &mut compositor,
            true,
            &backdrop,
            &view.with_rotation(degrees).unwrap(),
        );
        assert!(
            painted < first / 4,
            "{painted} of {first} at {degrees} degrees"
        );
    }
}

#[test]
fn a_canvas_that_lacks_a_feature_draws_the_other_layers_and_is_told_which() {
    let view = view([60, 60], [0.0; 2], 1.0);
    let with = |keys: &str| backdrop(&[KINDS[0], &format!("{SQUARE}; {keys}")]);
    let cases = [
        (
            with("rim = { tint = '#f00', offset = [2, 2] }"),
            view,
            Feature::Rim,
            "layer_1",
            1,
        ),
        (
            with("wave = { amplitude = 2, wavelength = 9 }"),
            view,
            Feature::Wave,
            "layer_1",
            1,
        ),
        (
            with("reflection = { at = 0 }"),
            view,
            Feature::Reflection,
            "layer_1",
            1,
        ),
        (
            graded(&[SQUARE], "{ at = 0, tint = '#f00' }"),
            view,
            Feature::Gradient,
            "layer_0",
            0,
        ),
        (
            with("opacity = 1"),
            view.with_rotation(5.0).unwrap(),
            Feature::Rotation,
            "layer_0",
            0,
        ),
    ];
    for (backdrop, view, feature, layer, drawn) in cases {
        let (_, blits, outcome) = watch(&mut Compositor::new(), false, &backdrop, &view);
        let error = outcome.unwrap_err();
        assert_eq!(
            (error.kind(), error.layer(), blits),
            (&ErrorKind::UnsupportedFeature(feature), Some(layer), drawn)
        );
    }
}

#[test]
fn effects_are_written_in_format_2_unasked() {
    let backdrop = graded(
        &[&format!("{SQUARE}; {EVERY_EFFECT}")],
        "{ at = 0, tint = '#f00' }",
    );
    let mut writer = StreamWriter::new(String::new()).with_format(multiplane::StreamFormat::One);
    backdrop
        .draw(
            &mut writer,
            &view([60, 60], [0.0; 2], 1.0).with_rotation(90.0).unwrap(),
        )
        .unwrap();
    let text = writer.finish().unwrap();
    assert!(text.starts_with("format 2\n"), "{text}");
    for line in [
        "stop 7680 255 0 0 255\n",
        "rim 2 -2 255 0 0 255\n",
        "wave 1024 ",
        "reflect 50 255\n",
        "ripple 768 ",
        "rotate 16384\n",
    ] {
        assert!(text.contains(&format!("\n{line}")), "no {line} in {text}");
    }
}

#[test]
fn bad_values_name_their_key() {
    for (keys, key, advice) in [
        ("gradient = [{ at = 0, tint = '#000' }]", "tint", "not both"),
        (
            "rim = { tint = 'sun', offset = [1, 1] }",
            "tint",
            "no slot `sun`",
        ),
        (
            "rim = { tint = '#fff', offset = [1, nan] }",
            "offset",
            "number",
        ),
        (
            "wave = { amplitude = 9, wavelength = 2 }",
            "wave",
            "limits are 0 to 8",
        ),
        (
            "wave = { amplitude = 1, wavelenght = 2 }",
            "wavelenght",
            "`wavelength`",
        ),
        (
            "wave = { amplitude = 1, wavelength = 2, reach = 5 }",
            "wave",
            "go with `still`",
        ),
        ("reflection = 40", "reflection", "be written { at = "),
        (
            "reflection = { at = 0, opacity = 2 }",
            "reflection",
            "limits are 0 to 1",
        ),
    ] {
        let error = Recipe::parse(&recipe(&[&format!("{SQUARE}; {keys}")])).unwrap_err();
        assert!(
            error.key() == Some(key) && error.message().contains(advice),
            "{keys}: {:?} {error}",
            error.key()
        );
    }
    assert!(View::new(9, 9).unwrap().with_rotation(f64::NAN).is_err());
}
