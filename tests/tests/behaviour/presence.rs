//! How much of a layer there is along a level.

use multiplane::Parallax;
use multiplane_recipe::Recipe;
use multiplane_tests::Rig;
use multiplane_tests::pictures::{assert_same, is_flat, light, pixel};
use multiplane_tests::specimens::{KINDS, backdrop, recipe, showing, stamps, view};

const SIZE: [u32; 2] = [200, 120];
const THINNING: &str = "presence = [[1000, 1], [3000, 0]]";

#[test]
fn a_layer_is_whole_before_its_presence_falls_and_gone_after() {
    for (kind, rig) in KINDS
        .into_iter()
        .flat_map(|kind| Rig::USUAL.map(|rig| (kind, rig)))
    {
        for motion in [
            "parallax = 0.5; offset = [30, 0]",
            "parallax = -0.5",
            "parallax = 0",
            "drift = [9, 0]",
        ] {
            let whole = backdrop(&[&format!("{kind}; {motion}")]);
            let thinned = backdrop(&[&format!("{kind}; {motion}; {THINNING}")]);
            let before = view(SIZE, [0.0; 2], 1.0);
            assert_same(
                &rig.draw(&whole, &before),
                &rig.draw(&thinned, &before),
                kind,
            );
            let after = rig.draw(&thinned, &view([200, 20], [3400.0, 0.0], 1.0));
            assert!(is_flat(&after) && light(&after) == 0.0, "{kind}; {motion}");
        }
    }
}

#[test]
fn stamps_are_dropped_whole_in_their_share_and_the_rest_stay_put() {
    let dense = "kind = 'stamp'; family = 'wedges'; tile_size = 30; density = 3; parallax = 0.4; offset = [500, 0]";
    let (whole, thinned) = (
        backdrop(&[dense]),
        backdrop(&[&format!("{dense}; {THINNING}")]),
    );
    for (camera, share) in [(1500.0, 0.75), (2600.0, 0.2)] {
        let now = view([60, 3000], [camera, 0.0], 1.0);
        let (all, kept) = (stamps(&whole, &now), stamps(&thinned, &now));
        assert!(kept.iter().all(|stamp| all.contains(stamp)));
        let found = kept.len() as f64 / all.len() as f64;
        assert!((found - share).abs() < 0.05, "{found} at {camera}");
    }
}

#[test]
fn stars_and_streaks_are_dropped_and_not_dimmed() {
    for kind in [KINDS[2], KINDS[5]] {
        let now = view([600, 600], [0.0; 2], 1.0);
        let whole = Rig::SKIA.draw(&backdrop(&[kind]), &now);
        let half = Rig::SKIA.draw(
            &backdrop(&[&format!("{kind}; presence = [[0, 0.5]]")]),
            &now,
        );
        let bright = whole
            .pixels()
            .iter()
            .zip(half.pixels())
            .filter(|(whole, _)| whole[1] > 60);
        let untouched = bright.clone().filter(|(whole, half)| whole == half).count();
        let share = untouched as f64 / bright.count() as f64;
        assert!((0.35..0.6).contains(&share), "{kind}: {share}");
    }
}

#[test]
fn noise_fades_column_by_column() {
    for kind in [KINDS[4], KINDS[6], "kind = 'fbm'; contrast = 0"] {
        let now = view(SIZE, [40.0, 0.0], 2.0);
        let whole = Rig::SKIA.draw(&backdrop(&[&format!("{kind}; parallax = 0.5")]), &now);
        let faded = backdrop(&[&format!(
            "{kind}; parallax = 0.5; presence = [[0, 0], [40, 1], [80, 0.5]]"
        )]);
        let faded = Rig::SKIA.draw(&faded, &now);
        for (x, y) in (0..200).flat_map(|x| (0..120).map(move |y| (x, y))) {
            // A pixel is a unit of the camera here, and column 100 is where it is at 40.
            let camera = f64::from(x) + 0.5 - 60.0;
            let share = (camera / 40.0).min((1.5 - camera / 80.0).max(0.5)).max(0.0);
            let expected = share * f64::from(pixel(&whole, x, y)[1]);
            assert!(
                (f64::from(pixel(&faded, x, y)[1]) - expected).abs() <= 0.6,
                "{kind} at {x}, {y}"
            );
        }
    }
}

#[test]
fn a_ridge_sinks_to_its_ground() {
    let now = view(SIZE, [0.0; 2], 1.0);
    let height = |backdrop: &Parallax<'_>, x| {
        30.0 - backdrop
            .shot(&now)
            .layer("layer_0")
            .unwrap()
            .skyline(x)
            .unwrap()
    };
    let (whole, sunk) = (
        backdrop(&[KINDS[7]]),
        backdrop(&[&format!("{}; {THINNING}", KINDS[7])]),
    );
    for (x, share) in [(900.0, 1.0), (1500.0, 0.75), (2500.0, 0.25), (3100.0, 0.0)] {
        assert!(
            (height(&sunk, x) - share * height(&whole, x)).abs() < 0.25,
            "at {x}"
        );
    }
}

#[test]
fn a_layer_with_no_place_in_the_level_fades_with_the_camera() {
    for motion in ["parallax = [0, 1]", "drift = [30, 0]"] {
        let at = |keys: &str, wrap, x| {
            let backdrop = showing(&format!(
                "wrap = [{wrap}, 0]\n{}",
                recipe(&[&format!("{}; {motion}; {keys}", KINDS[0])])
            ));
            Rig::SKIA.draw(
                &backdrop,
                &view(SIZE, [x, 0.0], 1.0).with_time(600.0).unwrap(),
            )
        };
        assert_same(
            &at("opacity = 0.25", 0, 2500.0),
            &at(THINNING, 0, 2500.0),
            motion,
        );
        assert_same(
            &at("opacity = 0.25", 4000, 2500.0),
            &at(THINNING, 4000, -1500.0),
            motion,
        );
    }
}

#[test]
fn a_presence_comes_round_with_a_world_that_wraps() {
    let layer =
        "kind = 'fbm'; contrast = 0; parallax = 0.5; presence = [[2800, 0], [3000, 1], [3200, 0]]";
    let backdrop = showing(&format!("wrap = [4000, 0]\n{}", recipe(&[layer])));
    for (camera, level) in [(3000.0, 255), (-1000.0, 255), (7100.0, 128), (1000.0, 0)] {
        let centre = pixel(
            &Rig::SKIA.draw(&backdrop, &view(SIZE, [camera, 0.0], 1.0)),
            100,
            0,
        );
        assert!(centre[1].abs_diff(level) <= 2, "{centre:?} at {camera}");
    }
}

#[test]
fn a_bad_presence_or_limit_is_refused_by_name() {
    for (line, advice) in [
        ("presence = [[5, 1], [4, 0]]", "from left to right"),
        ("presence = [[0, 1.5]]", "0 to 1"),
        ("presence = [[nan, 1]]", "finite"),
        ("presence = []", "1 to 1024"),
        ("presence = [0, 1]", "[x, share] points"),
        (
            &format!("presence = [{}]", "[0, 1],".repeat(1025)),
            "1 to 1024",
        ),
        ("limit_x = [5, 4]", "smaller number first"),
        ("limit_y = [0, inf]", "finite"),
        ("anchor = 'centre'", "did you mean `center`?"),
    ] {
        let error = Recipe::parse(&recipe(&[&format!("{}; {line}", KINDS[0])])).unwrap_err();
        assert_eq!(error.key(), line.split(' ').next(), "{error}");
        assert!(error.message().contains(advice), "{error}");
    }
}
