//! Undergrowth, for the very front of a scene.

use super::sketch::{Sketch, lerp, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Grass, ferns, reeds, flowers and shrubs.
pub static PLANTS: Family = Family::new(
    "plants",
    1.0,
    [60.0, 140.0],
    variants![Foot, Body:
        |s| grass(s, 55.0),
        |s| grass(s, 34.0),
        fern, reeds, cow_parsley, shrub, boulder,
    ],
);

fn grass(s: Sketch, height: f32) {
    for x in steps(-26.0, 26.0, 20) {
        let rise = height * s.between(0.45, 1.0) * (1.0 - x.abs() / 60.0);
        let tip = [x * 1.3 + s.jitter(12.0), rise];
        s.limb(QuadCurve([x, 0.0], [x, rise * 0.7], tip), [2.8, 0.1]);
    }
}

fn fern(s: Sketch) {
    for [x, y] in [
        [-45.0, 26.0],
        [-30.0, 58.0],
        [8.0, 76.0],
        [36.0, 52.0],
        [45.0, 18.0],
    ] {
        let frond = QuadCurve([0.0; 2], [x * 0.25, y * 0.8 + x.abs() * 0.5], [x, y]);
        s.limb(frond, [1.4, 0.4]);
        for t in steps(0.2, 0.98, 14) {
            let length = lerp(13.0, 2.0, t) * (t * 3.0).min(1.0);
            for side in s.on(frond, t).both_sides() {
                side.turned(-62.0).leaf(length, lerp(3.2, 1.6, t));
            }
        }
    }
}

fn reeds(s: Sketch) {
    grass(s.stretched(0.7, 1.0), 60.0);
    for tip in [[-15.0, 78.0], [3.0, 97.0], [19.0, 70.0]] {
        let stem = QuadCurve([tip[0] * 0.3, 0.0], [tip[0] * 0.3, 45.0], tip);
        s.limb(stem, [1.4, 0.5]);
        s.on(stem, 0.84).stretched(0.3, 1.0).disc(7.0);
    }
}

fn cow_parsley(s: Sketch) {
    grass(s, 28.0);
    for tip in [[-20.0, 52.0], [2.0, 80.0], [22.0, 60.0]] {
        let stem = QuadCurve([0.0; 2], [tip[0] * 0.1, 35.0], tip);
        s.limb(stem, [1.6, 0.9]);
        let head = s.on(stem, 1.0);
        for angle in steps(35.0, 145.0, 6) {
            let end = polar(11.0, angle);
            head.bar([0.0; 2], end, 0.55);
            head.at(end).clump([2.0, 1.3]);
        }
    }
}

fn shrub(s: Sketch) {
    for tip in [[-34.0, 34.0], [-14.0, 62.0], [14.0, 52.0], [34.0, 26.0]] {
        let stem = QuadCurve([0.0; 2], [tip[0] * 0.2, tip[1] * 0.7], tip);
        s.limb(stem, [1.6, 0.6]);
        s.on(stem, 1.0).leaf(11.0, 5.0);
        for t in steps(0.3, 0.9, 4) {
            for side in s.on(stem, t).both_sides() {
                side.turned(s.between(-65.0, -45.0)).leaf(11.5, 5.0);
            }
        }
    }
}

fn boulder(s: Sketch) {
    #[rustfmt::skip]
    s.rough(&[[-36.0, 0.0], [-28.0, 17.0], [-10.0, 26.0], [8.0, 21.0], [20.0, 0.0]], 9.0);
    grass(s.at([20.0, 0.0]).scaled(0.6), 60.0);
}
