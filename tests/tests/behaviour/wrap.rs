//! A world that closes on itself.

use multiplane::{
    Biome, Color, CoverageTile, Fingerprint, Layer, Motion, Painter, Parallax, Plane, Sky, Slot,
    Tint,
};
use multiplane_recipe::Recipe;
use multiplane_tests::pictures::{Picture, assert_same, crop, is_flat, light, pixel};
use multiplane_tests::specimens::{KINDS, recipe, showing, stamps, view};
use multiplane_tests::{Rig, regions_painted};

fn wrapped(size: [u32; 2], layer: &str) -> Parallax<'static> {
    showing(&format!("wrap = {size:?}\n{}", recipe(&[layer])))
}

#[test]
fn cameras_a_lap_apart_give_the_same_bytes() {
    for (kind, rig) in KINDS
        .into_iter()
        .flat_map(|kind| Rig::USUAL.map(|rig| (kind, rig)))
    {
        for parallax in [0.001, 0.13, -0.5, 1.7] {
            let backdrop = wrapped(
                [4000, 1500],
                &format!("{kind}; parallax = {parallax}; drift = [2, 0]"),
            );
            let draw = |laps: [f64; 2]| {
                let camera = [-10.1 + 4000.0 * laps[0], 3.7 + 1500.0 * laps[1]];
                let view = view([101, 80], camera, 0.73).with_time(1.0).unwrap();
                rig.draw(&backdrop, &view.with_motion(Motion::Smooth))
            };
            let first = draw([0.0, 0.0]);
            assert!(!is_flat(&first), "{kind}");
            for laps in [[1.0, 0.0], [-3.0, 1.0], [1e5, -2.0]] {
                assert_same(
                    &first,
                    &draw(laps),
                    format_args!("{kind} at {parallax}, {laps:?}"),
                );
            }
        }
    }
}

/// Steps a game's camera, which it sets back to 0, through a whole lap.
#[track_caller]
fn assert_a_lap_only_scrolls(backdrop: &Parallax<'_>, parallax: f64, axis: usize, name: &str) {
    let (mut size, mut step) = ([25; 2], [0; 2]);
    (size[axis], step[axis]) = (301, (parallax * 100.0_f64).round() as u32);
    let shared = [size[0] - step[0], size[1] - step[1]];
    let (mut screen, mut last, mut shown) = (Rig::SKIA.screen(), None::<Picture>, false);
    for frame in 38..81 {
        let mut camera = [0.0; 2];
        camera[axis] = f64::from(frame * 100 % 4000);
        let now = view(size, camera, 1.0);
        let picture = screen.draw(backdrop, &now);
        let context = format!("{name} at {parallax}, {camera:?}");
        assert_same(&Rig::SKIA.draw(backdrop, &now), &picture, &context);
        if let Some(last) = last.replace(picture.clone()) {
            assert_same(
                &crop(&last, step, shared),
                &crop(&picture, [0, 0], shared),
                context,
            );
        }
        shown |= !is_flat(&picture);
    }
    assert!(shown, "{name}");
}

#[test]
fn each_step_of_a_lap_is_an_ordinary_scroll() {
    for kind in KINDS {
        for (parallax, axis) in [(0.13, 0), (0.5, 0), (1.7, 0), (0.13, 1)] {
            let backdrop = wrapped([4000, 4000], &format!("{kind}; parallax = {parallax}"));
            assert_a_lap_only_scrolls(&backdrop, parallax, axis, kind);
        }
    }
}

/// Stripes that know nothing of wrapping, and do not fit its length.
struct Stripes(Plane<'static>);

impl Layer for Stripes {
    fn plane(&self) -> &Plane<'_> {
        &self.0
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let left = painter.sheet().origin()[0];
        painter.cover(painter.area(), &|tile: &mut CoverageTile<'_>| {
            tile.add_with(tile.area(), |x, _| {
                (left + i64::from(x)).rem_euclid(37) as u8 * 7
            });
        });
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(Fingerprint::of("stripes"))
    }
}

#[test]
fn a_layer_of_the_game_s_own_wraps_unchanged() {
    static STRIPES: Biome = Biome::new(
        "stripes",
        &[&Stripes(Plane::new(
            "stripes",
            Slot::Mid,
            0.5,
            Tint::Color(Color::hex(0xffffff)),
        ))],
    )
    .with_sky(Sky::Solid(Tint::Color(Color::hex(0))))
    .with_wrap([4000.0, 0.0]);
    let mut backdrop = Parallax::new();
    backdrop.register(&STRIPES).unwrap();
    backdrop.set_biome("stripes").unwrap();
    assert_a_lap_only_scrolls(&backdrop, 0.5, 0, "stripes");
}

#[test]
fn a_handheld_keeps_the_same_bytes_across_a_seam_of_any_length() {
    let (backdrop, mut screen) = (wrapped([203, 101], KINDS[4]), Rig::HANDHELD.screen());
    for step in 0..30 {
        let now = view([64, 64], [f64::from(step) * 9.0; 2], 1.0);
        assert_same(
            &Rig::HANDHELD.draw(&backdrop, &now),
            &screen.draw(&backdrop, &now),
            step,
        );
    }
}

#[test]
fn no_step_of_a_lap_repaints_the_view() {
    let backdrop = wrapped([4000, 0], &format!("{}; parallax = 0.5", KINDS[0]));
    let painted = regions_painted([640, 100], 202, |frame, canvas| {
        backdrop.draw(
            canvas,
            &view([640, 100], [(frame * 20 % 4000) as f64, 0.0], 1.0),
        )
    });
    assert!(
        painted[1..].iter().all(|&pixels| pixels < painted[0] / 6),
        "{painted:?}"
    );
}

#[test]
fn the_joins_do_not_show() {
    for kind in [
        "kind = 'fbm'; scale = 90; octaves = 3; coverage = 0.5",
        "kind = 'fine_grain'; size = 14; strength = 1; coverage = 0.8",
        "kind = 'ridge'; ground = 100; height = 200; wavelength = 260; octaves = 2",
        "kind = 'stamp'; family = 'wedges'; tile_size = 47; density = 1; blur_px = 3",
        "kind = 'stars'; tile_size = 60; size = [9, 12]; density = 3",
    ] {
        // How much each of the 333 columns or rows of a repeat differs from the next, in many worlds.
        for axis in 0..if kind.contains("ridge") { 1 } else { 2 } {
            let (backdrop, mut steps) = (wrapped([333, 333], kind), [0.0; 333]);
            for seed in 0..8 {
                let picture = Rig::SKIA.draw(
                    &backdrop,
                    &view([334; 2], [50.0, 20.0], 1.0).with_seed(seed),
                );
                for (along, across) in
                    (0..333).flat_map(|along| (0..333).map(move |across| (along, across)))
                {
                    let at = |along| {
                        [
                            pixel(&picture, along, across),
                            pixel(&picture, across, along),
                        ][axis][1]
                    };
                    steps[along as usize] += f64::from(at(along).abs_diff(at(along + 1)));
                }
            }
            let mean = steps.iter().sum::<f64>() / 333.0;
            let most = steps.into_iter().fold(0.0, f64::max);
            assert!(
                mean > 0.0 && most < 2.5 * mean,
                "{kind}, axis {axis}: {}",
                most / mean
            );
        }
    }
}

#[test]
fn stretched_tiles_keep_their_density() {
    let layer = "kind = 'stamp'; family = 'wedges'; tile_size = 400; density = 100";
    for size in [[130, 0], [590, 0], [590, 210]] {
        let backdrop = wrapped(size, layer);
        let now = view([1180, 840], [0.0; 2], 1.0);
        let inside = stamps(&backdrop, &now).into_iter().filter(|(_, pose)| {
            (0..1180).contains(&pose.center[0].floor())
                && (0..840).contains(&pose.center[1].floor())
        });
        let share = inside.count() as f64 / (100.0 * 1180.0 * 840.0 / 400.0 / 400.0);
        assert!((0.9..1.1).contains(&share), "{size:?}: {share}");
    }
}

#[test]
fn a_landmark_comes_round_once_in_each_lap_wherever_it_stands() {
    let at = |x| {
        wrapped(
            [1000, 0],
            &format!("{}; parallax = 0.3; position = [{x}, 0]", KINDS[8]),
        )
    };
    let now = view([900, 100], [0.0; 2], 1.0);
    let near = Rig::SKIA.draw(&at(20), &now);
    assert_same(
        &near,
        &Rig::SKIA.draw(&at(20 + 7 * 300), &now),
        "seven repeats on",
    );
    let alone = Rig::SKIA.draw(&showing(&recipe(&[KINDS[8]])), &now);
    assert_eq!(light(&near), 3.0 * light(&alone));
}

#[test]
fn a_wrap_out_of_range_is_refused_by_name() {
    for size in ["[63, 0]", "[0, -4000]", "[2e9, 0]"] {
        let error = Recipe::parse(&format!("sky = '#000'\nwrap = {size}")).unwrap_err();
        assert_eq!((error.key(), error.line()), (Some("wrap"), Some(2)));
        assert!(
            error
                .message()
                .ends_with("the limits are 64 to 1,000,000,000"),
            "{error}"
        );
    }
    let error = Biome::new("a", &[])
        .with_wrap([f64::NAN, 0.0])
        .validate()
        .unwrap_err();
    assert_eq!(error.key(), Some("wrap"));
}
