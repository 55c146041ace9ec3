//! Birds on the wing.

use super::sketch::{Point, Sketch, variants};
use crate::Family;

/// Lone birds, pairs and skeins.
pub static BIRDS: Family = Family::new(
    "birds",
    1.0,
    [50.0, 100.0],
    variants![Center, Body:
        |s| bird(s.scaled(0.55), 20.0),
        |s| flock(s, 0.36, &[[-22.0, -10.0], [24.0, 12.0]]),
        |s| flock(s, 0.3, &[[-30.0, 6.0], [2.0, -16.0], [30.0, 18.0]]),
        |s| flock(s, 0.22, &[[36.0, 0.0], [14.0, 13.0], [-10.0, 25.0], [8.0, -13.0], [-20.0, -22.0]]),
        |s| flock(s, 0.24, &[[-35.0, -22.0], [-12.0, -8.0], [12.0, 2.0], [35.0, 20.0]]),
        |s| flock(s, 0.2, &[[-36.0, 8.0], [-16.0, -14.0], [-6.0, 22.0], [10.0, 0.0], [34.0, -18.0], [36.0, 14.0]]),
    ],
);

fn flock(s: Sketch, size: f32, places: &[Point]) {
    for &place in places {
        let s = s.at(place).turned(s.jitter(16.0));
        bird(s.scaled(size * s.between(0.8, 1.1)), s.between(-12.0, 34.0));
    }
}

/// A gull with a span of 100, whose wing tips are raised by `lift`.
fn bird(s: Sketch, lift: f32) {
    let wrist = 12.0 + lift * 0.35;
    for side in s.both_sides() {
        #[rustfmt::skip]
        side.curved([
            [0.0, 2.0], [8.0, wrist], [20.0, wrist], [36.0, wrist + lift * 0.2], [50.0, lift],
            [34.0, wrist - 6.0], [21.0, wrist - 9.0], [12.0, wrist - 11.0], [0.0, -9.0], [0.0, 0.0],
        ]);
    }
    let body = s.turned(-20.0);
    body.at([0.0, -13.0]).leaf(23.0, 9.0);
    body.lathe(&[[1.5, -8.0], [5.0, -18.0]]);
}
