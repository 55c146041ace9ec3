//! Where stamps are placed, and how they merge.

use std::f64::consts::TAU;

use multiplane::{
    Biome, Color, Command, Family, Layer, MaskQuality, Parallax, Plane, Slot, StampLayer, Tint,
};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{mottled, pixel};
use multiplane_tests::specimens::{SQUARE, backdrop, commands, stamps, view};

#[test]
fn a_tile_holds_its_published_stamps() {
    static FAMILY: Family = Family::new("six", 1.5, [80.0, 200.0], &[SQUARE; 6]);
    const PLANE: Plane = Plane::new("stamps", Slot::Mid, 1.0, Tint::Color(Color::hex(0)));
    const LAYERS: &[&dyn Layer] = &[&StampLayer::new(PLANE, &FAMILY, 256.0, 1.0)
        .with_size_scale([1.0, 2.0])
        .with_seed(7)];
    static BIOME: Biome = Biome::new("table", LAYERS);
    let mut backdrop = Parallax::new();
    backdrop.register(&BIOME).unwrap();
    backdrop.set_biome("table").unwrap();

    // The view is exactly tile (-3, 5).
    let mut found = stamps(&backdrop, &view([256, 256], [-640.0, 1408.0], 1.0));
    found.retain(|(_, pose)| {
        pose.center
            .iter()
            .all(|along| (0..256).contains(&along.floor()))
    });
    let published = [
        ([-576.378, 1520.193], 5, 268.878, 0.02593, false),
        ([-766.495, 1519.675], 2, 144.358, 0.96471, true),
    ];
    assert_eq!(found.len(), published.len());
    for ((variant, pose), ([x, y], wanted, side, turn, flipped)) in found.into_iter().zip(published)
    {
        assert_eq!((variant, pose.flip), (wanted, [flipped; 2]));
        for (got, wanted) in [
            (pose.center[0], x + 768.0),
            (pose.center[1], y - 1280.0),
            (pose.side, side),
        ] {
            assert!(
                (got.to_f64() - wanted).abs() < 0.01,
                "{got:?} is not {wanted}"
            );
        }
        assert!((pose.turn.to_radians() / TAU - turn).abs() < 3e-5);
    }
}

#[test]
fn overlaps_are_no_darker_than_a_lone_stamp() {
    for rig in Rig::USUAL {
        let brightest = |keys: &str| {
            let layer = format!("family = 'squares'; opacity = 0.4; blur_px = 2; {keys}");
            let picture = rig.draw(&backdrop(&[&layer]), &view([120, 90], [0.0; 2], 1.0));
            picture.pixels().iter().copied().max().unwrap()
        };
        let lone = brightest("kind = 'landmark'");
        assert!(lone[1].abs_diff(102) <= 4, "{rig:?}: {lone:?}");
        assert_eq!(
            brightest("kind = 'stamp'; tile_size = 40; density = 4"),
            lone,
            "{rig:?}"
        );
    }
}

#[test]
fn only_stamps_near_the_view_are_emitted() {
    let layer = backdrop(&[
        "kind = 'stamp'; family = 'squares'; tile_size = 20; density = 1; rotate = false",
    ]);
    let found = stamps(&layer, &view([100, 100], [0.0; 2], 1.0));
    assert!(found.len() > 25);
    // Half of a side, and a little for sampling.
    let near = -23..123;
    assert!(
        found
            .iter()
            .flat_map(|(_, pose)| pose.center)
            .all(|along| near.contains(&along.floor()))
    );
}

#[test]
fn upright_stamps_flip_only_when_mirrored() {
    for mirror in [false, true] {
        let keys = format!(
            "kind = 'stamp'; family = 'wedges'; tile_size = 30; density = 1; rotate = false; mirror = {mirror}"
        );
        let found = stamps(&backdrop(&[&keys]), &view([300, 300], [0.0; 2], 1.0));
        assert!(
            found
                .iter()
                .all(|(_, pose)| pose.turn.to_bits() == 0 && !pose.flip[1])
        );
        let flipped =
            found.iter().filter(|(_, pose)| pose.flip[0]).count() as f64 / found.len() as f64;
        assert!((flipped - f64::from(mirror) / 2.0).abs() <= 0.15 * f64::from(mirror));
    }
}

#[test]
fn a_stamp_samples_the_smallest_mask_that_is_at_least_its_size() {
    let mut square = backdrop(&["kind = 'landmark'; family = 'squares'; size = 200"]);
    let width = |square: &Parallax<'_>, zoom| {
        commands(
            square,
            &view([64, 64], [0.0; 2], zoom),
            |command| match command {
                Command::Stamp { mask_size, .. } => Some(f64::from(mask_size[0])),
                _ => None,
            },
        )[0]
    };
    // A mask has a border of up to two empty texels on each side.
    for zoom in [0.05, 0.13, 0.4, 1.0, 1.1, 2.0] {
        assert!(
            (200.0 * zoom..400.0 * zoom + 4.0).contains(&width(&square, zoom)),
            "zoom {zoom}"
        );
    }
    assert_eq!(
        width(&square, 8.0),
        width(&square, 2.0),
        "past the largest it is magnified"
    );
    square
        .set_mask_quality(MaskQuality::new().with_largest_side(64).unwrap())
        .unwrap();
    assert!(width(&square, 2.0) <= 68.0);
}

#[test]
fn blur_has_the_given_sigma_and_is_not_cut_off() {
    let square = backdrop(&["kind = 'landmark'; family = 'squares'; size = 100; blur_px = 6"]);
    let picture = Rig::SKIA.draw(&square, &view([201, 201], [0.5; 2], 1.0));
    // The normal distribution, at whole sigmas from the edge, which lies at x = 150.
    for (sigmas, share) in [(-3, 0.999), (-1, 0.841), (0, 0.5), (1, 0.159), (2, 0.023)] {
        let [left, right] =
            [149, 150].map(|x| f64::from(pixel(&picture, (x + 6 * sigmas) as u32, 100)[1]));
        assert!(
            ((left + right) / 510.0 - share).abs() < 0.02,
            "{sigmas} sigmas: {left}, {right}"
        );
    }
}

#[test]
fn stamps_stand_on_the_ground_and_hang_from_the_ceiling() {
    let keys = "kind = 'stamp'; family = 'squares'; tile_size = 90; density = 1; blur_px = 0.5; ground = 50; ceiling = -50";
    let picture = Rig::SKIA.draw(&backdrop(&[keys]), &view([900, 140], [0.0; 2], 1.0));
    let white = |x, y| pixel(&picture, x, y)[1] > 240;
    for (beyond, middle, gap) in [(124, 100, 100..125), (15, 40, 15..40)] {
        assert!((0..900).all(|x| white(x, beyond)));
        let columns: Vec<_> = (0..900).filter(|&x| white(x, middle)).collect();
        assert!((100..800).contains(&columns.len()));
        assert!(
            columns
                .iter()
                .all(|&x| gap.clone().all(|y| pixel(&picture, x, y)[1] > 230)),
            "one floats"
        );
    }
}

#[test]
fn with_no_sky_the_hosts_pixels_show_through() {
    const PLANE: Plane =
        Plane::new("block", Slot::Fg, 1.0, Tint::Color(Color::hex(0xff0000))).with_opacity(0.5);
    static FAMILY: Family = Family::new("square", 1.0, [20.0; 2], &[SQUARE]);
    static BIOME: Biome = Biome::new("bare", &[&multiplane::LandmarkLayer::new(PLANE, &FAMILY)]);
    let mut backdrop = Parallax::new();
    backdrop.register(&BIOME).unwrap();
    backdrop.set_biome("bare").unwrap();

    let (host, view) = (mottled([60, 60]), view([60, 60], [0.0; 2], 1.0));
    let drawn = Rig::SKIA.screen().draw_over(host.clone(), &|canvas| {
        backdrop.draw(canvas, &view).unwrap()
    });
    for (x, y) in (0..60).flat_map(|x| (0..60).map(move |y| (x, y))) {
        let (under, got) = (pixel(&host, x, y), pixel(&drawn, x, y));
        if [x, y].iter().all(|along| (20..40).contains(along)) {
            let halfway = |c: usize| (u16::from(under[c]) + [255, 0, 0, 255][c]) / 2;
            assert!(
                (0..4).all(|c| halfway(c).abs_diff(got[c].into()) <= 1),
                "({x}, {y})"
            );
        } else {
            assert_eq!(got, under, "({x}, {y})");
        }
    }
}

#[test]
fn enlarged_stamps_meet_their_ground_with_no_hairline() {
    for (zoom, mask_side) in [(11.25, 1126), (5.3, 128), (8.0, 128), (3.4, 200), (2.5, 64)] {
        let mut pocket = multiplane_tests::specimens::built_in("pocket");
        let quality = multiplane::MaskQuality::new()
            .with_sharp_zoom(16.0)
            .unwrap();
        pocket
            .set_mask_quality(quality.with_largest_side(mask_side).unwrap())
            .unwrap();
        let [width, height] = [100.0, 64.0].map(|side: f64| (side * zoom) as u32);
        let picture = Rig::SKIA.draw(&pocket, &view([width, height], [0.0; 2], zoom));
        // The peaks stand on y = -3. A hairline is a row of sky between two that are snow.
        let (line, red) = (f64::from(height) / 2.0 - 3.0 * zoom, |x, y| {
            pixel(&picture, x, y)[0]
        });
        for y in line as u32 - 3..line as u32 + 2 {
            let is_gap = |&x: &u32| red(x, y) < 232 && red(x, y - 4).min(red(x, y + 4)) > 238;
            let gaps = (0..width).filter(is_gap).count() as u32;
            assert!(
                gaps < width / 8,
                "{gaps} of {width} pixels in row {y}, at zoom {zoom}"
            );
        }
    }
}
