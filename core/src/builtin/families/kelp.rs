//! Seaweed.

use super::sketch::{Point, Sketch, lerp, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Tall leafy kelp and ribbons of sea grass, leaning with the current.
pub static KELP: Family = Family::new(
    "kelp",
    1.0,
    [120.0, 240.0],
    variants![Foot, Body:
        |s| stipe(s, 92.0),
        |s| stand(s, stipe, &[[-7.0, 90.0], [8.0, 58.0]]),
        |s| stand(s, stipe, &[[-11.0, 48.0], [3.0, 76.0]]),
        |s| stand(s, blade, &[[-5.0, 70.0], [0.0, 98.0], [6.0, 54.0]]),
        |s| stand(s, blade, &[[-10.0, 34.0], [-4.0, 58.0], [2.0, 46.0], [9.0, 64.0]]),
        |s| stand(s, blade, &[[-12.0, 22.0], [-6.0, 36.0], [0.0, 28.0], [6.0, 40.0], [12.0, 24.0]]),
    ],
);

/// Plants, each given as its place and its height.
fn stand(s: Sketch, plant: fn(Sketch, f32), plants: &[[f32; 2]]) {
    for &[x, height] in plants {
        plant(s.at([x, 0.0]), height);
    }
}

/// A line that waves more as it rises: the point at each height.
fn sway(s: Sketch) -> impl Fn(f32) -> Point + Copy + use<> {
    let (phase, lean) = (s.jitter(180.0), s.between(-0.04, 0.14));
    move |y| {
        let wave = polar((y * 0.12).min(3.6), phase + y * 6.5)[1];
        [wave + lean * y, y]
    }
}

/// A strip along `spine`, as wide at each share of its height as `width` says.
fn strip(s: Sketch, spine: impl Fn(f32) -> Point, height: f32, width: impl Fn(f32) -> f32) {
    let edge = |t: f32, sign: f32| {
        let [x, y] = spine(t * height);
        [x + sign * width(t) / 2.0, y]
    };
    let up = [0.0].into_iter().chain(steps(0.0, 1.0, 14));
    let down = up.clone().rev().map(|t| edge(t, -1.0));
    s.smooth(up.map(|t| edge(t, 1.0)).chain(down));
}

fn blade(s: Sketch, height: f32) {
    strip(s, sway(s), height, |t| (1.0 - t) * (1.6 + 9.0 * t));
}

fn stipe(s: Sketch, height: f32) {
    let spine = sway(s);
    strip(s, spine, height, |t| lerp(1.4, 0.6, t));
    for (leaf, y) in steps(6.0, height - 1.0, (height / 4.2) as u8).enumerate() {
        let length = s.between(10.0, 15.0) * lerp(1.1, 0.55, y / 92.0);
        let side = s.at(spine(y)).both_sides()[leaf % 2];
        let tip = polar(length, s.between(42.0, 70.0));
        let frond = QuadCurve([0.0; 2], [tip[0] * 0.95, tip[1] * 0.25], tip);
        side.ribbon(frond, 5, |t| 0.3 + length * t * (1.0 - t));
    }
}
