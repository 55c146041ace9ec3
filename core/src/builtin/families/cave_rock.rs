//! Dripstone and boulders. On a ceiling they hang as stalactites.

use super::sketch::{Sketch, steps, variants};
use crate::Family;

/// Stalagmites, alone and in clusters, with crags and boulders.
pub static CAVE_ROCK: Family = Family::new(
    "cave_rock",
    1.0,
    [90.0, 200.0],
    variants![Foot, Body:
        |s| cluster(s, &[[0.0, 99.0], [-15.0, 38.0], [17.0, 24.0]]),
        |s| cluster(s, &[[-10.0, 80.0], [11.0, 58.0], [26.0, 22.0], [-27.0, 26.0]]),
        |s| cluster(s, &[[-28.0, 30.0], [-13.0, 46.0], [1.0, 34.0], [15.0, 54.0], [30.0, 26.0]]),
        |s| cluster(s, &[[8.0, 70.0], [-6.0, 30.0], [-22.0, 42.0]]),
        crag, boulders, terraces,
    ],
);

/// A spike built up in uneven rings, on a flared foot.
fn stalagmite(s: Sketch, height: f32) {
    let (girth, lean) = (2.5 + height * 0.1, s.jitter(0.04));
    let edge = |t: f32, sign: f32| {
        let rest = 1.0 - t;
        let flare = libm::powf(rest, 7.0) * 0.9;
        let half = girth * (rest * s.between(0.8, 1.15) + flare) + 0.25;
        [sign * half + lean * t * height, t * height]
    };
    let rings = steps(0.0, 1.0, (height / 5.0) as u8 + 4);
    let down = rings.clone().rev().map(|t| edge(t, -1.0));
    s.polygon(rings.map(|t| edge(t, 1.0)).chain(down));
}

fn footing(s: Sketch) {
    #[rustfmt::skip]
    s.rough(&[
        [-49.0, 0.0], [-30.0, 5.0], [-12.0, 12.0], [14.0, 11.0], [32.0, 4.0], [49.0, 0.0],
    ], 6.0);
}

/// Stalagmites, each given as its place and its height.
fn cluster(s: Sketch, spikes: &[[f32; 2]]) {
    footing(s);
    for &[x, height] in spikes {
        stalagmite(s.at([x, 0.0]), height);
    }
}

fn crag(s: Sketch) {
    #[rustfmt::skip]
    s.rough(&[
        [-36.0, 0.0], [-22.0, 16.0], [-18.0, 40.0], [-10.0, 44.0], [-6.0, 66.0], [3.0, 72.0],
        [10.0, 52.0], [13.0, 30.0], [21.0, 24.0], [32.0, 0.0],
    ], 6.0);
    cluster(s, &[[28.0, 36.0]]);
}

fn boulders(s: Sketch) {
    #[rustfmt::skip]
    s.rough(&[
        [-42.0, 0.0], [-35.0, 17.0], [-20.0, 28.0], [-4.0, 25.0], [3.0, 13.0], [14.0, 19.0],
        [28.0, 15.0], [38.0, 0.0],
    ], 7.0);
    cluster(s, &[[-14.0, 48.0]]);
}

/// Flowstone, heaped up in steps.
fn terraces(s: Sketch) {
    #[rustfmt::skip]
    s.rough(&[
        [-47.0, 0.0], [-33.0, 9.0], [-28.0, 21.0], [-15.0, 24.0], [-10.0, 36.0], [7.0, 39.0],
        [14.0, 26.0], [26.0, 21.0], [32.0, 8.0], [47.0, 0.0],
    ], 6.0);
    cluster(s, &[[-1.0, 64.0], [21.0, 40.0]]);
}
