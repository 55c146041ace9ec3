//! Clouds, seen from the side.

use super::sketch::{Sketch, steps, variants};
use crate::Family;

/// Heaped clouds with flat bases, and long streaks.
pub static CLOUDS: Family = Family::new(
    "clouds",
    1.0,
    [160.0, 300.0],
    variants![Center, Body:
        |s| cumulus(s, 24.0, -0.2),
        |s| cumulus(s, 15.0, 0.3),
        |s| cumulus(s, 10.0, -0.4),
        bank, streaks, streaks,
    ],
);

/// A sliver of cloud, pointed at both ends.
fn wisp(s: Sketch, half: f32, depth: f32) {
    let crest = s.jitter(half * 0.4);
    #[rustfmt::skip]
    s.smooth([
        [-half, 0.0], [-half, 0.0], [crest - half * 0.4, depth * 0.4], [crest, depth * 1.3],
        [crest + half * 0.4, depth * 0.4], [half, 0.0], [half, 0.0], [0.0, -depth * 0.5],
    ]);
}

/// Billows heaped on a flat base, highest at `summit`, from -1 on the left to 1 on the right.
fn cumulus(s: Sketch, height: f32, summit: f32) {
    let s = s.at([0.0, -height / 2.0]);
    wisp(s, 49.0, 2.6);
    for t in steps(-0.92, 0.92, 15) {
        let slope = (t - summit)
            / if t < summit {
                1.0 + summit
            } else {
                1.0 - summit
            };
        let swell = (1.0 - slope * slope) * (1.0 - slope.abs() * 0.6);
        let top = 1.6 + height * swell * s.between(0.72, 1.0);
        let radius = (1.4 + top * s.between(0.2, 0.32)).min(top);
        let billow = s.at([t * 38.0 + s.jitter(1.5), 0.0]).stretched(1.3, 1.0);
        billow.arch(radius, top);
    }
    wisp(s.at([s.jitter(18.0), -3.4]), 24.0, 1.3);
}

fn bank(s: Sketch) {
    cumulus(s.at([-14.0, 4.0]).scaled(0.7), 15.0, 0.1);
    cumulus(s.at([17.0, -3.0]).scaled(0.62), 10.0, -0.1);
}

fn streaks(s: Sketch) {
    for y in steps(-4.5, 4.5, 4) {
        let half = s.between(20.0, 40.0);
        wisp(s.at([s.jitter(49.0 - half), y]), half, s.between(1.3, 2.6));
    }
}
