//! What every kind of layer shares, and what each one's keys do.

use multiplane::{Buffer, Canvas2d, Cover, Fill, Fingerprint, Rect, Stamp};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, Picture, assert_same, crop, light, pixel};
use multiplane_tests::specimens::{KINDS, backdrop, view};

fn draw(keys: &str, size: [u32; 2], camera: [f64; 2]) -> Picture {
    Rig::SKIA.draw(&backdrop(&[keys]), &view(size, camera, 1.0))
}

/// The mean coverage of a large area, from 0 to 1.
fn share(keys: &str) -> f64 {
    light(&draw(keys, [800, 800], [0.0; 2])) / (255.0 * 800.0 * 800.0)
}

fn seeded() -> impl Iterator<Item = &'static str> {
    KINDS.into_iter().filter(|kind| !kind.contains("landmark"))
}

#[test]
fn an_offset_moves_a_layer_as_the_camera_would() {
    for kind in KINDS {
        let moved = draw(&format!("{kind}; offset = [17, -9]"), [96, 96], [0.0; 2]);
        assert_same(&draw(kind, [96, 96], [-17.0, 9.0]), &moved, kind);
    }
}

#[test]
fn nothing_is_drawn_outside_a_band() {
    for kind in KINDS {
        let picture = draw(&format!("{kind}; band = [-60, 50]"), [400, 200], [0.0; 2]);
        let inside = light(&crop(&picture, [0, 40], [400, 110]));
        assert!(inside > 0.0 && inside == light(&picture), "{kind}");
    }
}

#[test]
fn with_no_zoom_influence_a_layer_keeps_its_size() {
    for kind in KINDS {
        let backdrop = backdrop(&[&format!("{kind}; zoom_influence = 0")]);
        assert_same(
            &draw(kind, [96, 96], [5.0, 0.0]),
            &Rig::SKIA.draw(&backdrop, &view([96, 96], [5.0, 0.0], 3.0)),
            kind,
        );
    }
}

/// A canvas that notes what a backend would key the last buffer by.
struct Content(Option<Fingerprint>);

impl Canvas2d for Content {
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.0 = buffer.content();
        None
    }

    fn fill(&mut self, _: &Fill) {}
    fn stamp(&mut self, _: &Stamp<'_>) {}
    fn cover(&mut self, _: &Cover<'_>) {}
    fn blit(&mut self, _: &Buffer<'_>) {}
}

#[test]
fn noise_keeps_its_buffer_through_a_zoom_only_with_no_zoom_influence() {
    for (influence, is_kept) in [(0.0, true), (0.5, false)] {
        let backdrop = backdrop(&[&format!("kind = 'fbm'; zoom_influence = {influence}")]);
        let [near, far] = [3.0, 1.0].map(|zoom| {
            let mut canvas = Content(None);
            let view = view([96, 96], [5.0, 0.0], zoom);
            backdrop.draw(&mut canvas, &view).unwrap();
            canvas.0.unwrap()
        });
        assert_eq!(near == far, is_kept, "{influence}");
    }
}

#[test]
fn each_seed_gives_another_world() {
    for kind in seeded() {
        let [a, b, c] =
            [0, 1, -1].map(|seed| draw(&format!("{kind}; seed = {seed}"), [200, 96], [0.0; 2]));
        assert!(a != b && b != c && a != c, "{kind}");
    }
}

#[test]
fn no_kind_repeats_at_a_power_of_two_of_its_tile() {
    for kind in seeded() {
        let backdrop = backdrop(&[kind]);
        let at = |x| Rig::SKIA.draw(&backdrop, &view([128, 96], [x, 0.0], 1.0));
        let here = at(0.0);
        // The factor is a multiple of each specimen's tile, scale and wavelength. Cells are hashed
        // in 32 bits, so the finest do repeat, but only past 6e9.
        for far in (0..20).map(|power| 6720.0 * f64::from(1 << power)) {
            assert!(
                Difference::between(&here, &at(far)).worst > 20.0,
                "{kind} at {far}"
            );
        }
    }
}

#[test]
fn density_sets_the_light_of_stars_and_streaks() {
    for kind in ["stars", "dust_streaks"] {
        let [sparse, dense] = [1, 3].map(|density| {
            share(&format!(
                "kind = '{kind}'; tile_size = 50; density = {density}"
            ))
        });
        assert!(
            (2.4..3.6).contains(&(dense / sparse)),
            "{kind}: {sparse} and {dense}"
        );
    }
}

#[test]
fn noise_covers_about_the_share_that_it_is_given() {
    for coverage in [0.0, 0.25, 0.5, 0.75, 1.0] {
        let got = share(&format!(
            "kind = 'fbm'; scale = 40; softness = 0; coverage = {coverage}"
        ));
        assert!((got - coverage).abs() < 0.1, "{got} is not {coverage}");
    }
}

#[test]
fn grain_is_no_stronger_than_its_strength() {
    let picture = draw(
        "kind = 'fine_grain'; size = 4; strength = 0.4",
        [300, 300],
        [0.0; 2],
    );
    let strongest = picture.pixels().iter().map(|pixel| pixel[1]).max().unwrap();
    assert!((85..=103).contains(&strongest), "{strongest}");
}

#[test]
fn streaks_lie_along_their_angle() {
    for (angle, [along, across]) in [(0, [[4, 0], [0, 4]]), (90, [[0, 4], [4, 0]])] {
        let picture = draw(
            &format!("kind = 'dust_streaks'; tile_size = 60; angle = {angle}"),
            [204, 204],
            [0.0; 2],
        );
        let change = |by| {
            Difference::between(
                &crop(&picture, [0, 0], [200; 2]),
                &crop(&picture, by, [200; 2]),
            )
            .mean
        };
        assert!(4.0 * change(along) < change(across), "{angle} degrees");
    }
}

#[test]
fn a_ridge_is_one_unbroken_line_within_its_height() {
    let picture = draw(
        "kind = 'ridge'; ground = 50; height = 100; wavelength = 300",
        [4000, 120],
        [0.0; 2],
    );
    let heights = Vec::from_iter((0..4000).map(|x| {
        assert!(
            (0..120).map(|y| pixel(&picture, x, y)[1]).is_sorted(),
            "column {x} has a hole"
        );
        light(&crop(&picture, [x, 0], [1, 120])) / 255.0 - 10.0
    }));
    assert!(heights.iter().all(|height| (0.0..=100.0).contains(height)));
    assert!(
        heights
            .windows(2)
            .all(|pair| (pair[0] - pair[1]).abs() < 3.0)
    );
    assert!((35.0..65.0).contains(&(heights.iter().sum::<f64>() / 4000.0)));
}
