//! Scale, shake, seed, anchors, limits, adjustments, palettes and ranges.

use multiplane::{
    Adjustment, Color, Command, Motion, Palette, Parallax, Part, Shot, Slot, Tint, View,
};
use multiplane_tests::pictures::{Picture, assert_same, crop, flat, is_flat, light, pixel};
use multiplane_tests::specimens::{KINDS, backdrop, commands, recipe, showing, stamps, view};
use multiplane_tests::{Rig, Screen, regions_painted};

const SIZE: [u32; 2] = [160, 100];

fn shoot(screen: &mut Screen, shot: &Shot<'_>) -> Picture {
    let under = flat([shot.view().width(), shot.view().height()], [0; 4]);
    screen.draw_over(under, &|canvas| shot.draw(canvas).unwrap())
}

fn adjusted(rig: Rig, backdrop: &Parallax<'_>, view: &View, all: &[Adjustment<'_>]) -> Picture {
    shoot(
        &mut rig.screen(),
        &backdrop.shot(view).with_adjustments(all).unwrap(),
    )
}

/// Each kind on each usual backend.
fn cases() -> impl Iterator<Item = (&'static str, Rig)> {
    KINDS
        .into_iter()
        .flat_map(|kind| Rig::USUAL.map(|rig| (kind, rig)))
}

#[test]
fn the_sun_stays_put_on_a_dense_screen() {
    for kind in KINDS.into_iter().filter(|kind| !kind.contains("grain")) {
        let backdrop = backdrop(&[&format!("{kind}; zoom_influence = 0; offset = [20, -8]")]);
        let plain = Rig::SKIA.draw(&backdrop, &view(SIZE, [30.0, 4.0], 0.7));
        let dense = view([320, 200], [30.0, 4.0], 0.7)
            .with_design_height(100.0)
            .unwrap();
        let dense = Rig::SKIA.draw(&backdrop, &dense);
        let halved = Picture::from_fn(160, 100, |x, y| {
            let four =
                [0, 1, 2, 3].map(|n| u32::from(pixel(&dense, 2 * x + n % 2, 2 * y + n / 2)[1]));
            [(four.iter().sum::<u32>() / 4) as u8; 4]
        });
        let pairs = plain.pixels().iter().zip(halved.pixels());
        let error: f64 = pairs.map(|(a, b)| f64::from(a[1].abs_diff(b[1]))).sum();
        // Points of light are a pixel or two wide, so sharpness is much of what they are.
        let allowed = if kind.contains("tile_size = 4") {
            0.6
        } else {
            0.06
        };
        assert!(
            error < allowed * light(&plain),
            "{kind}: {}",
            error / light(&plain)
        );
    }
}

#[test]
fn a_dense_screen_fades_a_crowded_layer_as_a_plain_one_does() {
    let backdrop = backdrop(&["kind = 'stars'; tile_size = 40"]);
    let alpha = |view: View| {
        commands(&backdrop, &view, |command| match command {
            Command::Blit { paint, .. } => Some(paint.color().a),
            _ => None,
        })
    };
    let plain = view(SIZE, [0.0; 2], 0.55);
    assert!(matches!(alpha(plain)[..], [1..=254]));
    assert_eq!(alpha(plain.with_scale(2.0).unwrap()), alpha(plain));
}

#[test]
fn a_shake_moves_every_layer_alike_and_not_the_sky() {
    for (kind, rig) in cases().filter(|(_, rig)| !rig.dithers()) {
        let slow = format!("{kind}; parallax = 0.13; opacity = 0.5");
        let backdrop = backdrop(&[&slow, &format!("{kind}; parallax = 1.7; opacity = 0.5")]);
        let still = view(SIZE, [3.3, 1.1], 1.3);
        let shaken = rig.draw(&backdrop, &still.with_shake(5.4, -2.6).unwrap());
        let still = crop(&rig.draw(&backdrop, &still), [0, 3], [155, 97]);
        assert_same(&still, &crop(&shaken, [5, 0], [155, 97]), kind);
    }
    let sky = showing("sky = ['#000', '#fff']");
    let still = view(SIZE, [0.0; 2], 1.0);
    assert!(
        Rig::SKIA.draw(&sky, &still) == Rig::SKIA.draw(&sky, &still.with_shake(0.0, 9.0).unwrap())
    );
}

#[test]
fn a_seed_gives_another_world_in_which_twins_stay_twins_and_landmarks_stay() {
    let usual = view(SIZE, [0.0; 2], 1.0);
    for (kind, rig) in cases() {
        let (backdrop, mut screen) = (backdrop(&[kind]), rig.screen());
        let [first, second, third] =
            [0, 1, 0].map(|seed| screen.draw(&backdrop, &usual.with_seed(seed)));
        assert_eq!(first == second, kind.contains("landmark"), "{kind}");
        assert_same(&first, &third, kind);
    }
    let twins = stamps(&backdrop(&[KINDS[0], KINDS[0]]), &usual.with_seed(77));
    let (towers, windows) = twins.split_at(twins.len() / 2);
    assert!(!towers.is_empty() && towers == windows);
    // Nor does a small seed merely hand one layer's arrangement to the next.
    let next = backdrop(&[&format!("{}; seed = 1", KINDS[0])]);
    assert_ne!(
        stamps(&backdrop(&[KINDS[0]]), &usual.with_seed(1)),
        stamps(&next, &usual)
    );
}

#[test]
fn the_ground_keeps_its_distance_from_the_edge_of_a_tall_window() {
    for (kind, rig) in cases().filter(|(_, rig)| !rig.dithers()) {
        for (anchor, offset, top) in [("bottom", -60, 900 - 240), ("top", 60, 0)] {
            let backdrop = backdrop(&[&format!(
                "{kind}; anchor = '{anchor}'; offset = [0, {offset}]"
            )]);
            let [short, tall] =
                [240, 900].map(|rows| rig.draw(&backdrop, &view([64, rows], [0.0, 7.0], 1.2)));
            assert!(!is_flat(&short));
            assert_same(
                &short,
                &crop(&tall, [0, top], [64, 240]),
                format_args!("{kind}, {anchor}"),
            );
        }
    }
}

#[test]
fn limits_clamp_the_camera_that_a_layer_sees() {
    for kind in KINDS {
        let free = backdrop(&[&format!("{kind}; parallax = 0.5")]);
        let held = backdrop(&[&format!(
            "{kind}; parallax = 0.5; limit_x = [-10, 30]; limit_y = [4, 6]"
        )]);
        for (camera, seen) in [
            ([99.0, 5.0], [30.0, 5.0]),
            ([-99.0, -99.0], [-10.0, 4.0]),
            ([8.0, 50.0], [8.0, 6.0]),
        ] {
            let expected = Rig::SKIA.draw(&free, &view(SIZE, seen, 1.0));
            assert_same(
                &expected,
                &Rig::SKIA.draw(&held, &view(SIZE, camera, 1.0)),
                kind,
            );
        }
    }
}

#[test]
fn adjustments_draw_what_the_same_keys_would() {
    let all = [
        Adjustment::slot(Slot::Mid)
            .with_opacity(0.5)
            .with_offset([4.0, 1.0])
            .with_time(9.0),
        Adjustment::slot(Slot::Fg).with_opacity(0.0),
        Adjustment::layer("layer_0")
            .with_tint(Tint::Color(Color::hex(0x40ff80)))
            .with_opacity(0.8),
        Adjustment::layer("layer_0")
            .with_offset([-9.0, 2.0])
            .with_time(3.0),
    ];
    let now = view(SIZE, [5.0, 0.0], 1.5);
    for (kind, rig) in cases() {
        let plain = backdrop(&[&format!(
            "{kind}; drift = [3, 1]; opacity = 0.9; offset = [1, 1]"
        )]);
        let keys = "drift = [3, 1]; opacity = 0.36; offset = [-4, 4]; tint = '#40ff80'";
        let expected = rig.draw(
            &backdrop(&[&format!("{kind}; {keys}")]),
            &now.with_time(3.0).unwrap(),
        );
        assert_same(&expected, &adjusted(rig, &plain, &now, &all), kind);
    }
}

#[test]
fn a_layer_at_no_opacity_sends_nothing_and_other_adjustments_repaint_nothing() {
    let (backdrop, now) = (backdrop(&[KINDS[0], KINDS[4]]), view(SIZE, [0.0; 2], 1.0));
    let painted = |frames: &[&[Adjustment<'_>]]| {
        regions_painted(SIZE, frames.len(), |frame, canvas| {
            backdrop
                .shot(&now)
                .with_adjustments(frames[frame])?
                .draw(canvas)
        })
    };
    let mid = Adjustment::slot(Slot::Mid);
    assert_eq!(painted(&[&[mid.with_opacity(0.0)]]), [0]);
    let tinted = mid
        .with_opacity(0.3)
        .with_tint(Tint::Color(Color::hex(0xff0000)));
    let pixels = painted(&[
        &[],
        &[tinted],
        &[mid.with_time(4.0)],
        &[mid.with_offset([1.0, 0.0])],
    ]);
    assert!(
        pixels[1..3] == [0, 0] && pixels[3] < pixels[0] / 3,
        "{pixels:?}"
    );
}

#[test]
fn a_change_of_wind_moves_no_cloud_farther_than_the_new_speed() {
    for kind in KINDS.into_iter().filter(|kind| !kind.contains("twinkle")) {
        let backdrop = backdrop(&[&format!("{kind}; drift = [60, 0]; offset = [-36000, 0]")]);
        let (mut screen, mut clock) = (Rig::SKIA.screen(), 600.0 - 3.0 / 60.0);
        let mut last: Option<Picture> = None;
        for (frame, speed) in (0..).zip([1, 1, 1, 3, 3, 3]) {
            clock += f64::from(speed) / 60.0;
            let now = view(SIZE, [0.0; 2], 1.0)
                .with_time(600.0 + f64::from(frame) / 60.0)
                .unwrap();
            let wind = [Adjustment::layer("layer_0").with_time(clock)];
            let picture = shoot(
                &mut screen,
                &backdrop.shot(&now).with_adjustments(&wind).unwrap(),
            );
            if let Some(last) = last.replace(picture.clone()) {
                assert!(!is_flat(&last));
                assert_same(
                    &crop(&last, [0, 0], [150, 100]),
                    &crop(&picture, [speed, 0], [150, 100]),
                    kind,
                );
            }
        }
    }
}

#[test]
fn a_bad_adjustment_is_refused_by_name() {
    let backdrop = backdrop(&[&format!("{}; id = 'dust_streaks_rain'", KINDS[5]), KINDS[0]]);
    let layer = Adjustment::layer("layer_1");
    for (adjustment, message) in [
        (
            Adjustment::layer("Layer-1"),
            "there is no layer `Layer-1`; did you mean `layer_1`?",
        ),
        (
            Adjustment::layer("rain"),
            "there is no layer `rain`; did you mean `dust_streaks_rain`?",
        ),
        (Adjustment::layer("moon"), "there is no layer `moon`"),
        (
            layer.with_opacity(f64::NAN),
            "layer `layer_1`: opacity is NaN, but the limits are 0 to 1",
        ),
        (
            layer.with_time(2e9),
            "layer `layer_1`: time is 2,000,000,000, but the limits are -1,000,000,000 to 1,000,000,000",
        ),
        (
            layer.with_tint(Tint::Named("fog")),
            "layer `layer_1`: the palette has no slot `fog`",
        ),
        (
            Adjustment::slot(Slot::Fg).with_offset([0.0, f64::INFINITY]),
            "offset is inf, but the limits are -1,000,000,000,000 to 1,000,000,000,000",
        ),
    ] {
        let all = [adjustment];
        let refused = backdrop
            .shot(&view(SIZE, [0.0; 2], 1.0))
            .with_adjustments(&all);
        assert_eq!(refused.unwrap_err().to_string(), message);
    }
}

#[test]
fn palettes_are_laid_over_one_another_and_can_be_read_back() {
    let mut backdrop = showing(
        "sky = 'air'
        palette = { air = '#000', rock = '#000' }
        palettes.night = { air = '#000040', rock = '#002000' }
        layer = [{ id = 'hill', kind = 'ridge', height = 0, slot = 'mid', parallax = 1, tint = 'rock' }]",
    );
    backdrop.set_palette("night").unwrap();
    let (dusk, flash) = (
        [("air", Color::hex(0x8000c0))],
        [("air", Color::hex(0xc0c0c0))],
    );
    let shot = backdrop.shot(&view(SIZE, [0.0; 2], 1.0));
    assert_eq!(shot.color("air"), Some(Color::hex(0x000040)));
    let shot = shot.with_palette(Palette::new(&dusk), 0.5).unwrap();
    let shot = shot.with_palette(Palette::new(&flash), 0.25).unwrap();

    let picture = shoot(&mut Rig::SKIA.screen(), &shot);
    for (slot, row, color) in [
        ("air", 0, Color::hex(0x603090)),
        ("rock", 99, Color::hex(0x002000)),
    ] {
        assert_eq!(shot.color(slot), Some(color));
        assert_eq!(pixel(&picture, 0, row), color.to_array());
    }
    assert_eq!(shot.layer("hill").unwrap().color(), Color::hex(0x002000));
    assert_eq!(shot.color("sea"), None);
    assert!(shot.with_palette(Palette::default(), f64::NAN).is_err());
    assert!(
        (0..3)
            .try_fold(shot, |shot, _| shot.with_palette(Palette::default(), 1.0))
            .is_err()
    );
}

fn two_biomes(first: &[&str], second: &[&str]) -> Parallax<'static> {
    let mut backdrop = backdrop(first);
    let other = recipe(second).replace("specimen", "other");
    backdrop
        .register_owned(other.parse::<multiplane_recipe::Recipe>().unwrap())
        .unwrap();
    backdrop
}

#[test]
fn a_crossfade_leaves_a_shared_layer_alone() {
    let now = view(SIZE, [9.0, 0.0], 1.0)
        .with_time(1.0)
        .unwrap()
        .with_motion(Motion::Smooth);
    for (kind, rig) in cases() {
        let shared = format!("{kind}; id = 'shared'; opacity = 0.8");
        let far_off = "kind = 'landmark'; family = 'wedges'; position = [900, 0]";
        let mut backdrop = two_biomes(&[&shared], &[far_off, &shared]);
        let alone = rig.draw(&backdrop, &now);
        for amount in [0.01, 0.5, 0.99, 1.0] {
            backdrop.crossfade("specimen", "other", amount).unwrap();
            assert_same(
                &alone,
                &rig.draw(&backdrop, &now),
                format_args!("{kind} at {amount}"),
            );
        }
    }
}

/// The id and the colour of each layer that `draw` draws, and "sky" for the sky.
fn drawn(
    draw: impl FnOnce(&mut multiplane::Recorder<'_>) -> Result<(), multiplane::Error>,
) -> String {
    let mut recorder = multiplane::Recorder::new().without_pixels();
    draw(&mut recorder).unwrap();
    let words = recorder
        .recording()
        .unwrap()
        .commands()
        .filter_map(|command| match command {
            Command::Fill(_) => Some("sky".to_owned()),
            Command::Buffer { layer, .. } => Some(layer.to_owned()),
            Command::Blit { paint, .. } if paint.color() != Color::hex(0xffffff) => {
                Some(paint.color().to_string())
            }
            _ => None,
        });
    words.collect::<Vec<_>>().join(" ")
}

fn hill(id: &str, more: &str) -> String {
    format!("kind = 'ridge'; id = '{id}'; {more}")
}

#[test]
fn a_shared_layer_keeps_its_place_in_both_biomes_and_changes_colour() {
    let first = [
        hill("a", "seed = 1"),
        hill("s", "tint = '#000'"),
        hill("b", "seed = 2"),
        hill("t", "seed = 5"),
    ];
    let second = [
        hill("c", "seed = 3"),
        hill("s", "tint = '#808080'"),
        hill("t", "seed = 6"),
    ];
    let mut backdrop = two_biomes(
        &first.each_ref().map(|it| &**it),
        &second.each_ref().map(|it| &**it),
    );
    backdrop.crossfade("specimen", "other", 0.5).unwrap();
    let order = drawn(|canvas| backdrop.draw(canvas, &view(SIZE, [0.0; 2], 1.0)));
    assert_eq!(
        order.replace(" #ffffffbf", "*"),
        "sky a* c* s #404040 b* t* t*"
    );
}

#[test]
fn a_frame_can_be_cut_between_any_two_layers() {
    let first = [
        hill("a", "slot = 'back'"),
        hill("c", "depth = 1"),
        hill("b", "parallax = 0.5"),
        hill("d", "slot = 'fg'"),
    ];
    let second = [
        hill("far", "parallax = 0.2"),
        hill("near", "parallax = 0.9"),
    ];
    let mut backdrop = two_biomes(
        &first.each_ref().map(|it| &**it),
        &second.each_ref().map(|it| &**it),
    );
    let now = view(SIZE, [0.0; 2], 1.0);
    let (shot, [a, b]) = (backdrop.shot(&now), ["a", "b"].map(Part::Layer));
    assert_eq!(drawn(|canvas| shot.draw_range(canvas, ..)), "sky a b c d");
    assert_eq!(drawn(|canvas| shot.draw_range(canvas, ..a)), "sky");
    assert_eq!(drawn(|canvas| shot.draw_range(canvas, a..=b)), "a b");
    assert_eq!(drawn(|canvas| shot.draw_after(canvas, b)), "c d");
    assert_eq!(
        drawn(|canvas| shot.draw_range(canvas, b..=Part::Slot(Slot::Mid))),
        "b c"
    );
    assert_eq!(
        drawn(|canvas| shot.draw_range(canvas, Part::Slot(Slot::Back)..Part::Slot(Slot::Mid))),
        "sky a"
    );
    let error = shot.draw_range(&mut multiplane::Recorder::new(), ..Part::Layer("zz"));
    assert_eq!(error.unwrap_err().to_string(), "there is no layer `zz`");

    backdrop.crossfade("specimen", "other", 0.5).unwrap();
    let (shot, bare) = (backdrop.shot(&now), |order: String| {
        order.replace(" #ffffffbf", "")
    });
    assert_eq!(
        bare(drawn(|canvas| shot.draw_range(canvas, ..=b))),
        "sky a b far"
    );
    assert_eq!(bare(drawn(|canvas| shot.draw_after(canvas, b))), "c near d");
}
