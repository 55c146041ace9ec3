//! Layers move evenly, wherever the camera is and however long the game has run.

use multiplane::{Command, Motion, Parallax, View};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Picture, assert_same, crop, is_flat, light};
use multiplane_tests::specimens::{KINDS, backdrop, commands, view};

const SIZE: [u32; 2] = [96, 80];
const DAY: f64 = 86_400.0;

/// Checks that `after` is `before`, moved left and up.
#[track_caller]
fn assert_moved(before: &Picture, after: &Picture, by: [u32; 2], context: &str) {
    let shared = [SIZE[0] - by[0], SIZE[1] - by[1]];
    assert_same(
        &crop(before, by, shared),
        &crop(after, [0, 0], shared),
        context,
    );
}

/// The place of the view's left edge on the only layer, in 1/256ths of a pixel.
fn left_edge(backdrop: &Parallax<'_>, view: &View) -> i64 {
    let parts = commands(backdrop, view, |command| match command {
        Command::Buffer { origin, .. } => Some(256 * origin[0]),
        Command::Blit { shift, .. } => shift.map(|[x, _]| x.into()),
        _ => None,
    });
    parts.iter().sum()
}

fn endless() -> impl Iterator<Item = &'static str> {
    KINDS.into_iter().filter(|kind| !kind.contains("landmark"))
}

#[test]
fn snapped_layers_never_step_back_or_change_their_spacing() {
    for (kind, parallax) in
        endless().flat_map(|kind| [0.1, 0.33, 0.7].map(|parallax| (kind, parallax)))
    {
        let backdrop = backdrop(&[&format!("{kind}; parallax = {parallax}")]);
        let frames = Vec::from_iter((-20..20).map(|frame| {
            let view = view(SIZE, [0.3 * f64::from(frame), 0.0], 1.0);
            (
                left_edge(&backdrop, &view),
                Rig::SKIA.draw(&backdrop, &view),
            )
        }));
        assert!(frames[39].0 > frames[0].0);
        for pair in frames.windows(2) {
            let step = pair[1].0 - pair[0].0;
            assert!(step == 0 || step == 256, "{kind}");
            assert_moved(&pair[0].1, &pair[1].1, [step as u32 / 256, 0], kind);
        }
    }
}

#[test]
fn crossing_the_origin_is_a_pure_translation() {
    for (kind, rig) in KINDS
        .into_iter()
        .flat_map(|kind| Rig::USUAL.map(|rig| (kind, rig)))
    {
        let (backdrop, mut screen) = (backdrop(&[kind]), rig.screen());
        // Each step is a whole period of the dither.
        let cameras = (-300..=300).rev().step_by(24).map(f64::from);
        let frames =
            Vec::from_iter(cameras.map(|at| screen.draw(&backdrop, &view(SIZE, [at, at], 1.0))));
        frames
            .windows(2)
            .for_each(|pair| assert_moved(&pair[1], &pair[0], [24, 24], kind));
        assert!(!frames.iter().all(is_flat), "{kind}");
    }
}

#[test]
fn quarter_pixel_steps_stay_even_far_from_the_origin() {
    for (kind, far) in endless().flat_map(|kind| [16_777_216.0, 1e9, -1e9].map(|far| (kind, far))) {
        let backdrop = backdrop(&[kind]);
        let views = [0.0, 0.25, 0.5, 0.75, 1.0]
            .map(|step| view(SIZE, [far + step, 0.0], 1.0).with_motion(Motion::Smooth));
        let edges = views.map(|view| left_edge(&backdrop, &view));
        assert!(
            edges.windows(2).all(|pair| pair[1] - pair[0] == 64),
            "{kind}"
        );
        let frames = views.map(|view| Rig::SKIA.draw(&backdrop, &view));
        assert!(frames.windows(2).all(|pair| pair[0] != pair[1]), "{kind}");
        assert_moved(&frames[0], &frames[4], [1, 0], kind);
    }
}

#[test]
fn every_kind_keeps_its_detail_far_from_the_origin() {
    for kind in endless() {
        let backdrop = backdrop(&[kind]);
        let y = if kind.contains("ground") { 0.0 } else { 1.0 };
        let detail = |at: f64| -> f64 {
            let picture = Rig::SKIA.draw(&backdrop, &view([1600, 160], [at, at * y], 1.0));
            picture
                .pixels()
                .windows(2)
                .map(|pair| f64::from(pair[0][1].abs_diff(pair[1][1])))
                .sum()
        };
        for far in [16_777_216.0, 1e9, -1e12] {
            let ratio = detail(far) / detail(0.0);
            assert!((0.75..1.33).contains(&ratio), "{kind} at {far}: {ratio}");
        }
    }
}

#[test]
fn drift_is_as_even_after_a_year_as_at_first() {
    for kind in endless() {
        let backdrop = backdrop(&[&format!("{kind}; drift = [200, 0]")]);
        for start in [0.0, 3600.0, DAY, 30.0 * DAY, 365.0 * DAY] {
            let at = |frame: u32| {
                view(SIZE, [0.0; 2], 1.0)
                    .with_time(start + f64::from(frame) / 60.0)
                    .unwrap()
                    .with_motion(Motion::Smooth)
            };
            for frame in 0..6 {
                let step = left_edge(&backdrop, &at(frame)) - left_edge(&backdrop, &at(frame + 1));
                assert!(
                    (step as f64 - 256.0 * 200.0 / 60.0).abs() < 1.0,
                    "{kind} at {start}"
                );
            }
            if !kind.contains("twinkle") {
                let [before, after] = [0, 15].map(|frame| Rig::SKIA.draw(&backdrop, &at(frame)));
                assert_moved(&after, &before, [50, 0], kind);
            }
        }
    }
}

#[test]
fn twinkling_is_as_smooth_after_a_year_as_at_first() {
    let backdrop = backdrop(&["kind = 'stars'; tile_size = 40; twinkle = 0.8"]);
    let change = |start: f64| -> f64 {
        let frame = |time| {
            Rig::SKIA.draw(
                &backdrop,
                &view([400, 400], [0.0; 2], 1.0).with_time(time).unwrap(),
            )
        };
        let (before, after) = (frame(start), frame(start + 1.0 / 60.0));
        before
            .bytes()
            .iter()
            .zip(after.bytes())
            .map(|(a, b)| f64::from(a.abs_diff(*b)))
            .sum()
    };
    let ratio = change(365.0 * DAY) / change(10.0);
    assert!((0.75..1.33).contains(&ratio), "{ratio}");
}

#[test]
fn the_frame_rate_changes_nothing() {
    let layers = KINDS.map(|kind| format!("{kind}; drift = [1.7, -0.3]; opacity = 0.4"));
    let backdrop = backdrop(&layers.each_ref().map(String::as_str));
    let at = |time| view([24, 16], [0.0; 2], 1.0).with_time(time).unwrap();
    for (rig, rate) in [Rig::SKIA, Rig::HANDHELD]
        .into_iter()
        .flat_map(|rig| [30, 60, 144, 1000].map(|rate| (rig, rate)))
    {
        let mut screen = rig.screen();
        let frames = (0..=10 * rate)
            .map(|frame| screen.draw(&backdrop, &at(f64::from(frame) / f64::from(rate))));
        let last = frames.reduce(|_, next| next).unwrap();
        assert_same(
            &rig.draw(&backdrop, &at(10.0)),
            &last,
            format_args!("{rate} Hz"),
        );
    }
}

#[test]
fn small_stars_keep_their_light_as_they_glide() {
    let backdrop = backdrop(&["kind = 'stars'; tile_size = 200; density = 1; size = [3, 6]"]);
    let mut screen = Rig::SKIA.screen();
    let frames = Vec::from_iter((0..=10).map(|frame| {
        let along = 0.4 * f64::from(frame);
        screen.draw(
            &backdrop,
            &view([320, 320], [along, along], 0.25).with_motion(Motion::Smooth),
        )
    }));
    let mut stars = 0;
    for (x, y) in (0..300)
        .step_by(8)
        .flat_map(|x| (0..300).step_by(8).map(move |y| (x, y)))
    {
        let lights = Vec::from_iter(
            frames
                .iter()
                .map(|frame| light(&crop(frame, [x, y], [16, 16]))),
        );
        // Only a square with a dark rim holds its stars whole on every frame.
        if lights[0] > 0.0 && light(&crop(&frames[0], [x + 2, y + 2], [12, 12])) == lights[0] {
            stars += 1;
            assert!(
                lights
                    .iter()
                    .all(|light| (light - lights[0]).abs() <= 4.0 + 0.02 * lights[0]),
                "{lights:?}"
            );
        }
    }
    assert!(stars > 20);
}
