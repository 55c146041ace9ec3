//! A picture depends on the view, and on nothing that was drawn before.

use std::collections::BTreeSet;

use multiplane::{Command, Motion, Sheet, Tier};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, assert_same, crop, is_flat, light, pixel};
use multiplane_tests::specimens::{
    KINDS, backdrop, built_in, commands, every_kind, recipe, showing, stamps, view,
};

#[test]
fn nothing_pops_in_at_the_edge() {
    let huge = "kind = 'stamp'; family = 'wedges'; tile_size = 64; density = 0.03; size_scale = [6.25, 6.25]; blur_px = 4";
    for kind in KINDS.into_iter().chain([huge]) {
        let (backdrop, mut shown) = (backdrop(&[kind]), false);
        for (rig, zoom) in Rig::USUAL
            .into_iter()
            .flat_map(|rig| [1.2, 2.0, 4.0].map(|zoom| (rig, zoom)))
        {
            // The margins are whole periods of the dither.
            let [small, large] = [[96, 64], [352, 320]]
                .map(|size| rig.draw(&backdrop, &view(size, [21.0, 9.0], zoom)));
            assert_same(
                &crop(&large, [128, 128], [96, 64]),
                &small,
                format_args!("{kind} at {zoom}, {rig:?}"),
            );
            shown |= !is_flat(&small);
        }
        assert!(shown, "{kind}");
    }
}

#[test]
fn the_tiles_walked_are_those_in_view() {
    for zoom in [1.0, 0.5, 0.1] {
        let sheet = Sheet::new(&view([1920, 1080], [-77.7, 1234.5], zoom), [1.0; 2]);
        let walked: Vec<_> = sheet
            .tiles(32.0, sheet.window())
            .map(|tile| tile.index())
            .collect();
        assert!(walked.is_sorted_by_key(|&[x, y]| [y, x]), "row by row");

        let in_view = |axis: usize, side: f64, slack: f64| {
            let edge = |index: i64| index as f64 * 32.0 * zoom - sheet.origin()[axis] as f64;
            Vec::from_iter(
                (-1000..1000)
                    .filter(|&index| edge(index + 1) > -slack && edge(index) < side + slack),
            )
        };
        let [needed, allowed] = [-1e-6, 1e-6].map(|slack| {
            let (columns, rows) = (in_view(0, 1920.0, slack), in_view(1, 1080.0, slack));
            BTreeSet::from_iter(
                rows.iter()
                    .flat_map(|&y| columns.iter().map(move |&x| [x, y])),
            )
        });
        let set = BTreeSet::from_iter(walked.iter().copied());
        assert_eq!(set.len(), walked.len());
        assert!(
            needed.is_subset(&set) && set.is_subset(&allowed),
            "zoom {zoom}"
        );
    }
}

#[test]
fn zooming_keeps_the_centre_still() {
    for (parallax, influence) in [(0.2, 1.0), (0.7, 0.3), (1.3, 1.0)] {
        let (x, y) = (10_000.0 * parallax, 4000.0 * parallax);
        let keys = format!(
            "kind = 'landmark'; family = 'squares'; position = [{x}, {y}]; parallax = {parallax}; zoom_influence = {influence}"
        );
        let backdrop = backdrop(&[&keys]);
        for zoom in (5..=20).map(|tenths| f64::from(tenths) / 10.0) {
            let (_, pose) = stamps(&backdrop, &view([200, 100], [10_000.0, 4000.0], zoom))[0];
            let [x, y] = pose.center.map(|along| along.to_f64());
            assert!(
                (x - 100.0).abs() <= 0.51 && (y - 50.0).abs() <= 0.51,
                "{keys} at {zoom}"
            );
            assert!((pose.side.to_f64() - 40.0 * (1.0 + (zoom - 1.0) * influence)).abs() < 0.01);
        }
    }
}

#[test]
fn zooming_scales_every_kind_about_the_centre() {
    for kind in KINDS {
        let backdrop = backdrop(&[&format!("{kind}; parallax = 0.5; offset = [5000, 2000]")]);
        let [usual, doubled] = [1, 2].map(|zoom| {
            Rig::SKIA.draw(
                &backdrop,
                &view([64 * zoom; 2], [10_000.0, 4000.0], zoom.into()),
            )
        });
        let error = |slid: u32| -> f64 {
            let pixels = (0..60).flat_map(|x| (0..60).map(move |y| (x, y)));
            let shrunk = |x, y| light(&crop(&doubled, [2 * x + slid, 2 * y + slid], [2, 2])) / 4.0;
            pixels
                .map(|(x, y)| (f64::from(pixel(&usual, x, y)[1]) - shrunk(x, y)).abs())
                .sum()
        };
        assert!(error(0) < error(2), "{kind}");
    }
}

#[test]
fn a_far_zoom_out_fades_within_the_budget() {
    let backdrop = backdrop(&["kind = 'stamp'; family = 'squares'; tile_size = 64; density = 1"]);
    let alpha = |size, zoom| {
        let blits = commands(
            &backdrop,
            &view(size, [0.0; 2], zoom),
            |command| match command {
                Command::Blit { paint, .. } => Some(paint.color().a),
                _ => None,
            },
        );
        blits.first().copied().unwrap_or(0)
    };
    let mut alphas = Vec::new();
    for zoom in (0..=65).map(|step| 0.9_f64.powi(step)) {
        // The budget is for 1920x1080, which is a quarter of this.
        assert!(stamps(&backdrop, &view([3840, 2160], [0.0; 2], zoom)).len() <= 4 * 50_000);
        assert_eq!(alpha([3840, 2160], zoom), alpha([16, 16], zoom));
        alphas.push(alpha([16, 16], zoom));
    }
    assert!(
        alphas.is_sorted_by(|a, b| a >= b) && alphas.iter().any(|alpha| (1..255).contains(alpha))
    );
    assert_eq!([alphas[0], alphas[65]], [255, 0]);
}

#[test]
fn no_kind_works_without_bound_when_zoomed_far_out() {
    for kind in KINDS {
        let count = commands(
            &backdrop(&[kind]),
            &view([1920, 1080], [0.0; 2], 0.001),
            |_| Some(()),
        )
        .len();
        assert!(count <= 50_000, "{kind}: {count} commands");
    }
}

#[test]
fn an_odd_view_stays_locked_to_a_sprite() {
    let backdrop = backdrop(&["kind = 'landmark'; family = 'squares'; position = [20, 20]"]);
    for (rig, step) in Rig::USUAL
        .into_iter()
        .flat_map(|rig| (-8..8).map(move |step| (rig, step)))
    {
        let view = view(
            [239, 241],
            [f64::from(step) * 0.25, f64::from(step) * 0.7],
            1.0,
        );
        let corner = Sheet::new(&view, [1.0; 2]).to_screen([0.0, 0.0]);
        assert_eq!(corner[0], -(view.camera()[0] - 119.5 + 0.5).floor());
        let (picture, [x, y]) = (rig.draw(&backdrop, &view), corner.map(|along| along as u32));
        assert_eq!(
            light(&crop(&picture, [x, y], [40, 40])),
            255.0 * 1600.0,
            "{view:?}"
        );
        assert_eq!(light(&picture), 255.0 * 1600.0, "{view:?}");
    }
}

#[test]
fn noise_of_no_contrast_is_flat() {
    let backdrop = backdrop(&["kind = 'fbm'; contrast = 0; opacity = 0.5"]);
    for (zoom, motion) in [0.73, 1.37]
        .into_iter()
        .flat_map(|zoom| [Motion::Snapped, Motion::Smooth].map(|motion| (zoom, motion)))
    {
        for rig in [Rig::SKIA, Rig::LEAN] {
            let mut screen = rig.screen();
            for step in 0..4 {
                let view = view([700, 300], [f64::from(step) * 33.3, -f64::from(step)], zoom)
                    .with_motion(motion);
                let picture = screen.draw(&backdrop, &view);
                assert!(
                    is_flat(&picture) && pixel(&picture, 0, 0)[1].abs_diff(128) <= 1,
                    "{view:?}"
                );
            }
        }
    }
}

#[test]
fn even_noise_has_no_seams() {
    let backdrop =
        backdrop(&["kind = 'fbm'; scale = 300; octaves = 2; softness = 1; coverage = 0.5"]);
    for (zoom, motion) in [0.73, 1.37]
        .into_iter()
        .flat_map(|zoom| [Motion::Snapped, Motion::Smooth].map(|motion| (zoom, motion)))
    {
        let [mut screen, mut strips] = [Rig::SKIA, Rig::LEAN].map(Rig::screen);
        for step in (0..4).map(f64::from) {
            let view = view([700, 300], [step * 33.3, step * -7.0], zoom).with_motion(motion);
            let picture = screen.draw(&backdrop, &view);
            let level = |x, y| i32::from(pixel(&picture, x, y)[1]);
            let places = || (1..699).flat_map(|x| (1..299).map(move |y| (x, y)));
            let levels = || places().map(|(x, y)| level(x, y));
            assert!(levels().max().unwrap() - levels().min().unwrap() > 100);

            // A seam is a step in the slope. Rounding alone makes steps of 2.
            for (x, y) in places() {
                let across = level(x - 1, y) + level(x + 1, y) - 2 * level(x, y);
                let down = level(x, y - 1) + level(x, y + 1) - 2 * level(x, y);
                assert!(across.abs().max(down.abs()) <= 3, "({x}, {y}) of {view:?}");
            }
            // Four bits are all steps, so they are held to within one of the smooth picture.
            let coarse = Difference::between(&picture, &strips.draw(&backdrop, &view));
            assert!(coarse.worst <= 17.0, "{coarse} in {view:?}");
        }
    }
}

#[test]
fn a_resize_leaves_no_holes() {
    let backdrop = every_kind();
    for rig in Rig::USUAL {
        let mut screen = rig.screen();
        for size in [[640, 480], [2560, 1440], [0, 0], [1, 1], [640, 480]] {
            let view = view(size, [40.0, 0.0], 1.0);
            assert_same(
                &rig.draw(&backdrop, &view),
                &screen.draw(&backdrop, &view),
                format_args!("{size:?}, {rig:?}"),
            );
        }
    }
}

#[test]
fn split_screen_views_do_not_interfere() {
    let backdrop = every_kind();
    for rig in Rig::USUAL {
        let mut screens = [rig.screen(), rig.screen()];
        for frame in (0..5).map(f64::from) {
            let views = [
                view([90, 70], [3.0 * frame, 0.0], 1.0),
                view([60, 80], [900.0, -frame], 0.6),
            ];
            for (screen, view) in screens.iter_mut().zip(views) {
                assert_same(
                    &rig.draw(&every_kind(), &view),
                    &screen.draw(&backdrop, &view),
                    format_args!("{rig:?}"),
                );
            }
        }
    }
}

#[test]
fn a_closed_path_through_the_biomes_leaves_nothing_behind() {
    let stops = [
        ("sunrise", Tier::High, 0.0, [0.0, 0.0], 1.0),
        ("sunrise", Tier::Low, 0.3, [9e8, 40.0], 0.4),
        ("deep_space", Tier::Mid, 1.0, [-300.0, -7e5], 0.4),
        ("deep_space", Tier::High, 0.0, [0.0, 0.0], 2.0),
        ("sunrise", Tier::High, 0.0, [0.0, 0.0], 1.0),
    ];
    let (mut travelling, mut screens) = (built_in("reef"), Rig::USUAL.map(Rig::screen));
    for (id, tier, dusk, [x, y], zoom) in stops {
        let mut fresh = built_in(id);
        for backdrop in [&mut travelling, &mut fresh] {
            backdrop.set_biome(id).unwrap();
            backdrop.set_perf_tier(tier);
            backdrop
                .blend_palettes(multiplane::PaletteChoice::Default, "night", dusk)
                .unwrap();
        }
        for view in [0.0, 13.0, -30.0].map(|step| view([150, 110], [x + step, y + step], zoom)) {
            for (rig, screen) in Rig::USUAL.into_iter().zip(&mut screens) {
                assert_same(
                    &rig.draw(&fresh, &view),
                    &screen.draw(&travelling, &view),
                    format_args!("{id}, {rig:?}"),
                );
            }
        }
    }
}

#[test]
fn horizons_meet_on_one_row() {
    let kinds = [
        "kind = 'stamp'; family = 'squares'; tile_size = 64; density = 0",
        "kind = 'ridge'; height = 0",
    ];
    for (kind, parallax) in kinds
        .into_iter()
        .flat_map(|kind| [0.2, 0.5, 0.8].map(|parallax| (kind, parallax)))
    {
        let backdrop = showing(&recipe(&[&format!(
            "{kind}; ground = 0; parallax = {parallax}"
        )]));
        for (rig, height) in Rig::USUAL
            .into_iter()
            .flat_map(|rig| [2, 239, 240, 1081].map(|height| (rig, height)))
        {
            let picture = rig.draw(&backdrop, &view([8, height], [1234.5, 0.0], 1.0));
            for y in 0..height {
                let wanted = if y < height / 2 { 0 } else { 255 };
                assert_eq!(
                    pixel(&picture, 3, y)[1],
                    wanted,
                    "{kind}, {parallax}, row {y} of {height}"
                );
            }
        }
    }
}
