//! Stamps that stand on ridges, gather, keep their distance, have weights and play frames.

use std::collections::BTreeSet;

use multiplane::{Adjustment, Fixed, Parallax, PlacedStamp, Pose, Tier};
use multiplane_recipe::Recipe;
use multiplane_tests::pictures::{assert_same, flat, pixel};
use multiplane_tests::specimens::{backdrop, recipe, showing, stamps, view};
use multiplane_tests::{Rig, regions_painted};

const FAMILIES: &str = "
[[family]]
id = 'huts'
base_density = 1
size = [20, 70]
variants = ['M0 0 H100 V100 H0 Z', 'M10 80 L30 0 L60 80 Z', 'M60 0 H95 V100 H60 Z']

[[family]]
id = 'weighted'
base_density = 1
size = [10, 20]
variants = [
  { path = 'M0 0 H100 V100 Z', weight = 4 },
  { frames = ['M0 0 H50 V100 Z', 'M0 0 H70 V100 Z'], weight = 3 },
  { path = 'M0 0 H90 V100 Z', weight = 0 },
  { path = 'M0 0 H80 V100 Z', weight = 2.5 },
  { path = 'M0 0 H60 V100 Z', weight = 0.5 },
]

[[family]]
id = 'birds'
base_density = 1
size = [16, 24]
variants = [{ frames = ['M0 0 H100 L50 50 Z', 'M0 45 H100 V55 Z', 'M0 100 H100 L50 50 Z'], fps = 2 }]
";

const STEEP: &str = "kind = 'ridge'; id = 'hill'; tint = '#0f0'; height = 300; wavelength = 110; \
                     roughness = 0.55; sharpness = 1; parallax = 0.5";

fn world(top: &str, layers: &[&str]) -> Parallax<'static> {
    showing(&format!("{top}\n{}{FAMILIES}", recipe(layers)))
}

/// The stamps of the first layer whose centres lie in a rectangle from the origin's left and middle.
fn census(backdrop: &Parallax<'_>, zoom: f64, [width, height]: [f64; 2]) -> Vec<PlacedStamp> {
    let (shot, mut found) = (backdrop.shot(&view([8, 8], [0.0; 2], zoom)), Vec::new());
    let area = [
        [-100.0, -height / 2.0 - 100.0],
        [width + 100.0, height / 2.0 + 100.0],
    ];
    let layer = shot.layer("layer_0").unwrap();
    layer.stamps(area, |stamp| found.push(stamp)).unwrap();
    found.retain(|it| (0.0..width).contains(&it.center[0]) && it.center[1].abs() < height / 2.0);
    found.sort_by(|a, b| a.center[0].total_cmp(&b.center[0]));
    found
}

fn corners(stamp: &PlacedStamp) -> [[f64; 2]; 4] {
    let ((sin, cos), half) = (stamp.turn.to_radians().sin_cos(), stamp.side / 2.0);
    [[-half, -half], [half, -half], [half, half], [-half, half]].map(|[x, y]| {
        [
            stamp.center[0] + x * cos - y * sin,
            stamp.center[1] + x * sin + y * cos,
        ]
    })
}

/// Red is stamp and green is ridge. No hut overhangs, so whatever is under one must be ridge.
#[test]
fn no_foot_has_sky_beneath_it() {
    let huts = "kind = 'stamp'; family = 'huts'; tile_size = 60; density = 1; mirror = true; \
                stand_on = 'hill'; tint = '#f00'; composite = 'lighter'; depth = 1";
    for (top, more, zoom, seed) in [
        ("", "ground = 150", 1.0, 0),
        ("", "ceiling = -150", 1.0, 0),
        (
            "",
            "ground = 150; drift = [9, 0]; offset = [31, 7]",
            0.37,
            5,
        ),
        (
            "",
            "ground = 150; presence = [[0, 1], [9000, 0], [20000, 1]]",
            0.5,
            0,
        ),
        ("wrap = [3001, 0]", "ground = 150", 0.73, 0),
        ("# snapped", "ground = 150", 0.5, 0),
        ("# snapped", "ceiling = -150", 0.5, 0),
    ] {
        let huts = format!("{huts}; snap = {}", top.ends_with("snapped"));
        let backdrop = world(top, &[&huts, &format!("{STEEP}; {more}")]);
        let (hangs, height) = (more.starts_with("ceiling"), (480.0 * zoom) as u32);
        let (mut feet, mut clear) = (0, 0);
        for step in 0..4 {
            let width = (2500.0 * zoom) as u32;
            let view = view([width, height], [f64::from(step) * 5000.0, 0.0], zoom);
            let picture = Rig::SKIA.draw(&backdrop, &view.with_seed(seed).with_time(3.0).unwrap());
            for (x, y) in (0..width).flat_map(|x| (1..height - 1).map(move |y| (x, y))) {
                let [here, next] =
                    [y, if hangs { y - 1 } else { y + 1 }].map(|y| pixel(&picture, x, y));
                clear += u32::from(here[0] == 255 && here[1] == 0);
                if here[0] >= 128 && next[0] < 64 {
                    assert!(
                        next[1] >= 250,
                        "{more}: sky under ({x}, {y}) of view {step}"
                    );
                    feet += 1;
                }
            }
        }
        assert!(f64::from(feet) > 2000.0 * zoom, "{more}: {feet} feet");
        assert!(
            f64::from(clear) > 30_000.0 * zoom * zoom,
            "{more}: buried, but for {clear}"
        );
    }
}

#[test]
fn a_snapped_stamp_has_no_soft_edge() {
    let boxes = "kind = 'stamp'; family = 'squares'; tile_size = 90; density = 1; rotate = false";
    let boxes = format!("{boxes}; depth = 1");
    for more in ["seed = 0", "ground = 0", "stand_on = 'hill'"] {
        let [loose, snapped] = [false, true]
            .map(|snap| world("", &[&format!("{boxes}; {more}; snap = {snap}"), STEEP]));
        let [is_soft, is_still_soft] = [&loose, &snapped].map(|backdrop| {
            let picture = Rig::SKIA.draw(backdrop, &view([600, 500], [0.3, 0.0], 1.0));
            picture.pixels().iter().any(|it| it[0] % 255 != 0)
        });
        assert!(is_soft && !is_still_soft, "{more}");
    }
}

#[test]
fn a_leaning_foot_rests_on_the_slope() {
    for (side, lean) in [("ground", 1.0), ("ground", 0.4), ("ceiling", 1.0)] {
        let boxes = "kind = 'stamp'; family = 'squares'; tile_size = 60; density = 1";
        let boxes = format!("{boxes}; stand_on = 'hill'; lean = {lean}");
        let backdrop = world("", &[&boxes, &format!("{STEEP}; {side} = 0")]);
        let shot = backdrop.shot(&view([8, 8], [0.0; 2], 1.0));
        let (hill, hangs) = (shot.layer("hill").unwrap(), side == "ceiling");
        let edge = |x| {
            if hangs {
                hill.roofline(x)
            } else {
                hill.skyline(x)
            }
            .unwrap()
        };
        let found = census(&backdrop, 1.0, [10_000.0, 1000.0]);
        assert!(found.len() > 140);
        for stamp in found {
            let [a, b, c, d] = corners(&stamp);
            let [from, to] = if hangs { [a, b] } else { [d, c] };
            let depths = (0..=40).map(|step| {
                let [x, y] =
                    [0, 1].map(|it| from[it] + (to[it] - from[it]) * f64::from(step) / 40.0);
                (y - edge(x)) * if hangs { -1.0 } else { 1.0 }
            });
            let least = depths.fold(f64::MAX, f64::min);
            assert!((0.0..25.0).contains(&least), "{stamp:?} is {least} deep");

            let (x, (sin, cos)) = (stamp.center[0], stamp.turn.to_radians().sin_cos());
            let slope = ((edge(x + 20.0) - edge(x - 20.0)) / 40.0).atan();
            assert!(
                (sin.atan2(cos) - lean * slope).abs() < 0.15,
                "{stamp:?} on {slope}"
            );
        }
    }
}

#[test]
fn a_landmark_stands_on_its_ridge_in_any_lap() {
    for (top, x) in [
        ("", 333.0),
        ("wrap = [3001, 0]", 333.0),
        ("wrap = [3001, 0]", 900_000.0),
    ] {
        let tower = format!(
            "kind = 'landmark'; family = 'squares'; stand_on = 'hill'; position = [{x}, 0]"
        );
        let backdrop = world(top, &[&tower, STEEP]);
        let shot = backdrop.shot(&view([8, 8], [0.0; 2], 1.0));
        let tower = census(&backdrop, 1.0, [1500.0, 1000.0])[0];
        let hill = shot.layer("hill").unwrap();
        let ground = (-20..20).map(|dx| hill.skyline(tower.center[0] + f64::from(dx)).unwrap());
        let depth = tower.center[1] + 20.0 - ground.fold(f64::MIN, f64::max);
        assert!((0.0..20.0).contains(&depth), "{top} {x}: {depth}");
    }
}

#[test]
fn a_layer_goes_where_its_ridge_does() {
    let huts = "kind = 'stamp'; family = 'huts'; tile_size = 60; density = 1; stand_on = 'hill'; min_tier = 'low'";
    let hill = format!("{STEEP}; drift = [10, 0]");
    let (mut backdrop, view) = (world("", &[huts, &hill]), view([300, 700], [0.0; 2], 1.0));
    let moved = [Adjustment::layer("hill")
        .with_offset([30.0, 12.0])
        .with_time(2.0)];
    let shot = backdrop.shot(&view).with_adjustments(&moved).unwrap();
    let draw = |canvas: &mut dyn multiplane::Canvas2d| shot.draw(canvas).unwrap();
    let adjusted = Rig::SKIA
        .screen()
        .draw_over(flat([300, 700], [0; 4]), &draw);
    let expected = Rig::SKIA.draw(&backdrop, &view.with_camera(-100.0, -24.0).unwrap());
    assert_same(&expected, &adjusted, "adjusted");

    assert!(!stamps(&backdrop, &view).is_empty());
    backdrop.set_perf_tier(Tier::Low);
    assert!(stamps(&backdrop, &view).is_empty());
}

#[test]
fn mistakes_are_named() {
    let boxes = "kind = 'stamp'; family = 'squares'; tile_size = 60; density = 1";
    for (keys, advice) in [
        ("stand_on = 'hil'", "is called `hil`; did you mean `hill`?"),
        (
            "stand_on = 'layer_0'",
            "no layer of kind `ridge` is called `layer_0`; choose from hill",
        ),
        (
            "stand_on = 'hill'; ground = 0",
            "ground must be left out with stand_on",
        ),
        ("lean = 0.5", "lean must go with stand_on"),
        ("clump = 3", "such as { size = 600, strength = 0.8 }"),
    ] {
        let error = Recipe::parse(&recipe(&[&format!("{boxes}; {keys}"), STEEP])).unwrap_err();
        assert!(error.message().ends_with(advice), "{error}");
    }
    let recipe = Recipe::parse(&recipe(&[&format!("{boxes}; stand_on = 'hill'"), STEEP])).unwrap();
    let unheeded = "`parallax` does nothing, since the layer moves as `hill` does";
    assert!(
        recipe
            .warnings()
            .iter()
            .any(|it| it.to_string().contains(unheeded))
    );
}

#[test]
fn clumping_keeps_the_mean_density_and_leaves_clearings() {
    let boxes = "kind = 'stamp'; family = 'weighted'; tile_size = 50; density = 4";
    for (top, more, size) in [
        ("", "ground = 0", [1e6, 200.0]),
        ("wrap = [1000000, 0]", "ground = 0", [1e6, 200.0]),
        ("", "rotate = true", [9000.0; 2]),
    ] {
        let [even, half, whole] = [0.0, 0.5, 1.0].map(|strength| {
            let layer = format!("{boxes}; {more}; clump = {{ size = 200, strength = {strength} }}");
            census(&world(top, &[&layer]), 0.25, size)
        });
        for clumped in [&half, &whole] {
            let ratio = clumped.len() as f64 / even.len() as f64;
            assert!((ratio - 1.0).abs() < 0.04, "{more}: {ratio}");
        }
        if more.starts_with("ground") {
            let [even, whole] = [even, whole].map(|found| {
                let gaps = found
                    .windows(2)
                    .map(|two| two[1].center[0] - two[0].center[0]);
                Vec::from_iter(gaps.filter(|&gap| gap > 100.0))
            });
            let bare: f64 = whole.iter().sum();
            assert!(
                even.is_empty() && (0.2..0.5).contains(&(bare / size[0])),
                "{bare}"
            );
            assert!(
                (150.0..330.0).contains(&(bare / whole.len() as f64)),
                "{}",
                whole.len()
            );
        }
    }
}

#[test]
fn clumped_stars_give_the_same_light() {
    let [even, clumped] = ["seed = 0", "clump = { size = 40, strength = 1 }"].map(|more| {
        let stars = format!("kind = 'stars'; density = 30; glow = 0; glint = 0; {more}");
        Rig::SKIA.draw(&backdrop(&[&stars]), &view([1600, 1600], [0.0; 2], 0.7))
    });
    let [light, gathered] = [&even, &clumped].map(multiplane_tests::pictures::light);
    assert!(
        even != clumped && (gathered / light - 1.0).abs() < 0.06,
        "{gathered} for {light}"
    );
}

/// By the separating axis theorem, to within rounding.
fn overlap(a: &PlacedStamp, b: &PlacedStamp) -> bool {
    let [a, b] = [a, b].map(corners);
    [a, b]
        .iter()
        .flat_map(|it| [[it[0], it[1]], [it[1], it[2]]])
        .all(|[from, to]| {
            let (x, y) = (to[0] - from[0], to[1] - from[1]);
            let [a, b] = [a, b].map(|it| it.map(|at| (at[0] * x + at[1] * y) / x.hypot(y)));
            let [low, high] = [f64::min, f64::max]
                .map(|end| [a, b].map(|it| it.into_iter().reduce(end).unwrap()));
            high[0].min(high[1]) - low[0].max(low[1]) > 0.05
        })
}

#[test]
fn a_spacing_of_one_leaves_no_overlap_and_no_twins() {
    for (top, more, is_row) in [
        ("", "density = 1; ground = 0", true),
        ("", "density = 40; ground = 0", true),
        ("wrap = [2777, 0]", "density = 3; ground = 0", true),
        ("", "density = 3; stand_on = 'hill'; lean = 1", true),
        ("", "density = 0.5", false),
        ("", "density = 40; rotate = false", false),
        (
            "",
            "density = 4; clump = { size = 300, strength = 1 }",
            false,
        ),
        ("", "density = 9; band = [-70, 90]", false),
        ("wrap = [777, 555]", "density = 4", false),
        ("wrap = [777, 555]", "density = 4; band = [200, 400]", false),
    ] {
        let huts = format!("kind = 'stamp'; family = 'huts'; tile_size = 90; spacing = 1; {more}");
        let (backdrop, size) = (world(top, &[&huts, STEEP]), [20_000.0, 900.0]);
        let found = census(&backdrop, 1.0, size);
        assert!(found.len() > 100, "{more}: {}", found.len());
        for (nth, a) in found.iter().enumerate() {
            let near = found[nth + 1..]
                .iter()
                .take_while(|b| b.center[0] - a.center[0] < 150.0);
            for b in near {
                assert!(!overlap(a, b), "{more}: {a:?} overlaps {b:?}");
                let apart = (a.center[0] - b.center[0]).hypot(a.center[1] - b.center[1]);
                let is_beside = apart < 0.74 * (a.side + b.side);
                assert!(
                    is_row || !is_beside || a.variant != b.variant,
                    "{more}: {a:?}, {b:?}"
                );
            }
        }
        let twins = found
            .windows(2)
            .filter(|two| two[0].variant == two[1].variant);
        assert!(!is_row || twins.count() == 0, "{more}");

        let inner = found
            .iter()
            .filter(|it| (it.center[0] - 1e4).abs() < 9e3 && it.center[1].abs() < 420.0);
        let zoomed: BTreeSet<_> = census(&backdrop, 0.31, size)
            .iter()
            .map(|it| it.id)
            .collect();
        let lost = inner.filter(|it| !zoomed.contains(&it.id)).count();
        assert_eq!(lost, 0, "{more}: a zoom changed the arrangement");
    }
}

#[test]
fn weights_are_met_within_sampling_error() {
    for more in ["seed = 0", "spacing = 1"] {
        let row = format!(
            "kind = 'stamp'; family = 'weighted'; tile_size = 25; density = 1; ground = 0; {more}"
        );
        let found = census(&world("", &[&row]), 1.0, [400_000.0, 200.0]);
        let all = found.len() as f64;
        for (variant, share) in [0.4, 0.3, 0.0, 0.25, 0.05].into_iter().enumerate() {
            let count = found.iter().filter(|it| it.variant == variant).count() as f64;
            let sigma = (all * share * (1.0 - share)).sqrt();
            assert!(
                (count - all * share).abs() <= 3.5 * sigma,
                "{more}: {count} of {all} are {variant}"
            );
        }
    }
}

/// Every key at once, in a row on a ridge and scattered.
const ALL_KEYS: [&str; 2] = [
    "kind = 'stamp'; family = 'weighted'; tile_size = 20; density = 1; spacing = 0.6; \
     clump = { size = 200, strength = 0.8 }; stand_on = 'hill'; lean = 0.7",
    "kind = 'stamp'; family = 'weighted'; tile_size = 60; density = 1; spacing = 0.6; \
     clump = { size = 200, strength = 0.8 }; snap = true",
];

#[test]
fn a_world_with_every_key_wraps_and_takes_a_seed() {
    let water = "reflection = { at = 60, wave = { amplitude = 3, wavelength = 9, speed = 4 } }";
    for keys in ALL_KEYS {
        let backdrop = world("wrap = [1777, 0]", &[&format!("{keys}; {water}"), STEEP]);
        let draw = |x, seed| {
            let view = view([400, 400], [x, 0.0], 0.8).with_seed(seed);
            Rig::SKIA.draw(&backdrop, &view.with_time(2.2).unwrap())
        };
        for seed in [0, 9] {
            assert_same(&draw(30.0, seed), &draw(30.0 - 3.0 * 1777.0, seed), keys);
        }
        assert!(draw(30.0, 0) != draw(30.0, 9), "{keys}");
    }
}

#[test]
fn presence_drops_stamps_and_moves_none() {
    for keys in ALL_KEYS {
        let [whole, half] = [1.0, 0.5].map(|share| {
            let layer = format!("{keys}; presence = [[0, {share}]]");
            census(&world("", &[&layer, STEEP]), 1.0, [20_000.0, 700.0])
        });
        let share = half.len() as f64 / whole.len() as f64;
        assert!((0.44..0.56).contains(&share), "{keys}: {share}");
        assert!(half.iter().all(|stamp| whole.contains(stamp)), "{keys}");
    }
}

#[test]
fn queries_find_the_stamps_that_are_drawn() {
    for keys in ALL_KEYS {
        let backdrop = world("", &[keys, STEEP]);
        let view = view([900, 700], [0.0; 2], 1.0)
            .with_seed(4)
            .with_time(1.3)
            .unwrap();
        let (shot, drawn, mut found) = (backdrop.shot(&view), stamps(&backdrop, &view), 0);
        let check = |stamp: PlacedStamp| {
            let is_it = |(_, pose): &&(usize, Pose)| {
                let [x, y] = pose.center.map(Fixed::to_f64);
                (x - 450.0 - stamp.center[0]).hypot(y - 350.0 - stamp.center[1]) < 0.01
            };
            // The second variant has two frames, and so takes two of the family's shapes.
            let shape = stamp.variant + stamp.frame + usize::from(stamp.variant > 1);
            assert_eq!(
                drawn.iter().find(is_it).map(|it| it.0),
                Some(shape),
                "{stamp:?}"
            );
            found += 1;
        };
        let layer = shot.layer("layer_0").unwrap();
        layer
            .stamps([[-400.0, -300.0], [400.0, 300.0]], check)
            .unwrap();
        assert!(found > 20, "{keys}: {found}");
    }
}

const BIRDS: &str = "kind = 'stamp'; family = 'birds'; tile_size = 200; density = 1";

#[test]
fn each_stamp_loops_at_its_own_phase() {
    let backdrop = world("", &[BIRDS]);
    let [first, next, looped] = [-0.2, 0.3, 1.3].map(|time| {
        let shot = backdrop.shot(&view([4000, 4000], [0.0; 2], 1.0).with_time(time).unwrap());
        let (layer, mut found) = (shot.layer("layer_0").unwrap(), Vec::new());
        let add = |it: PlacedStamp| found.push((it.id, it.center, it.frame));
        layer.stamps(layer.visible_area(), add).unwrap();
        found.retain(|(_, center, _)| center.iter().all(|along| along.abs() < 1900.0));
        found
    });
    assert_eq!(first, looped);
    assert_eq!(
        next,
        Vec::from_iter(
            first
                .iter()
                .map(|&(id, at, frame)| (id, at, (frame + 1) % 3))
        )
    );
    for frame in 0..3 {
        assert!(first.iter().filter(|it| it.2 == frame).count() > first.len() / 4);
    }
}

#[test]
fn an_animated_variant_repaints_only_where_its_stamps_are() {
    let (backdrop, size) = (world("", &[BIRDS]), [1920, 1080]);
    let at = |time| view(size, [0.0; 2], 1.0).with_time(time).unwrap();
    let times = [0.0, 0.0, 0.5, 0.5 + 1.0 / 60.0, 2.0 + 1.0 / 60.0];
    let painted = regions_painted(size, 5, |nth, canvas| {
        backdrop.draw(canvas, &at(times[nth]))
    });
    // No bird, turned, touches more than three tiles by six.
    let most = stamps(&backdrop, &at(0.0)).len() as u32 * (3 * 32) * (6 * 8);
    println!("{painted:?}");
    assert_eq!([painted[0], painted[1], painted[4]], [1920 * 1080, 0, 0]);
    assert!(
        (1..most).contains(&painted[2]) && painted[3] < most / 10,
        "{painted:?}"
    );
}

#[test]
fn a_kept_animation_equals_a_fresh_one() {
    let crowd = "kind = 'stamp'; family = 'birds'; tile_size = 70; density = 1; opacity = 0.6";
    for top in ["", "wrap = [300, 0]"] {
        let backdrop = world(
            top,
            &[crowd, &format!("{BIRDS}; band = [-40, 10]; drift = [7, 3]")],
        );
        for rig in Rig::USUAL {
            let mut screen = rig.screen();
            for frame in (0..120).map(f64::from) {
                let camera = [
                    (frame / 9.0).sin() * frame * 3.0,
                    (frame / 14.0).floor() * 11.0 - 40.0,
                ];
                let view = view([200, 120], camera, 1.0)
                    .with_time((frame / 30.0).sin() * 2.0)
                    .unwrap();
                let kept = screen.draw(&backdrop, &view);
                assert_same(
                    &rig.draw(&backdrop, &view),
                    &kept,
                    format!("{rig:?}, frame {frame}"),
                );
            }
        }
    }
}
