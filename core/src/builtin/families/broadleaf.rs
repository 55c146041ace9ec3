//! Broad-leaved trees.

use super::sketch::{Point, Sketch, add, around, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// An oak, an elm, a poplar, an acacia, a willow, a birch and a windswept thorn.
pub static BROADLEAF: Family = Family::new(
    "broadleaf",
    1.0,
    [120.0, 200.0],
    variants![Foot, Body: oak, elm, poplar, acacia, willow, birch, thorn],
);

/// A mass of foliage, with loose leaves round its edge.
fn foliage(s: Sketch, [across, up]: [f32; 2]) {
    s.clump([across, up]);
    for angle in around((across * 0.8) as u8) {
        let angle = angle + s.jitter(16.0);
        let [x, y] = polar(s.between(0.95, 1.12), angle);
        let leaf = s.at([x * across, y * up]);
        leaf.turned(angle - 90.0 + s.jitter(60.0)).leaf(2.8, 1.5);
    }
}

/// A trunk with flared roots, which forks at `fork` into a limb for each mass of foliage.
fn tree(s: Sketch, girth: f32, fork: Point, size: [f32; 2], masses: &[Point]) {
    let trunk = QuadCurve([0.0, 0.5], [0.0, fork[1] * 0.6], fork);
    s.limb(trunk, [girth, girth * 0.75]);
    #[rustfmt::skip]
    s.curved([
        [girth * 1.3, 0.0], [girth * 0.45, 1.0], [girth * 0.42, girth * 1.4], [0.0, girth],
        [-girth * 0.42, girth * 1.4], [-girth * 0.45, 1.0], [-girth * 1.3, 0.0], [0.0, 0.0],
    ]);
    for &mass in masses {
        let [run, rise] = [mass[0] - fork[0], mass[1] - fork[1]];
        let elbow = add(fork, [run * s.between(0.1, 0.45), rise * 0.6]);
        let limb = QuadCurve(trunk.point(0.9), elbow, mass);
        s.limb(limb, [girth * 0.5, 0.6]);
        let scale = s.between(0.85, 1.1);
        foliage(s.at(mass), size.map(|side| side * scale));
    }
}

#[rustfmt::skip]
fn oak(s: Sketch) {
    tree(s, 8.0, [1.0, 22.0], [11.5, 7.5], &[
        [-33.0, 33.0], [-29.0, 48.0], [-17.0, 61.0], [-1.0, 70.0], [16.0, 65.0], [28.0, 53.0],
        [33.0, 38.0], [-11.0, 46.0], [9.0, 52.0], [19.0, 36.0],
    ]);
}

#[rustfmt::skip]
fn elm(s: Sketch) {
    tree(s, 5.5, [-1.0, 30.0], [10.5, 7.5], &[
        [-25.0, 58.0], [-22.0, 73.0], [-9.0, 85.0], [8.0, 87.0], [21.0, 77.0], [27.0, 63.0],
        [-3.0, 71.0], [12.0, 62.0], [-15.0, 46.0],
    ]);
}

#[rustfmt::skip]
fn poplar(s: Sketch) {
    tree(s, 3.4, [0.0, 14.0], [6.0, 11.0], &[
        [-4.0, 27.0], [4.5, 31.0], [-5.0, 43.0], [5.0, 48.0], [-3.5, 60.0], [3.0, 66.0],
        [-1.0, 75.0], [0.5, 83.0],
    ]);
}

#[rustfmt::skip]
fn acacia(s: Sketch) {
    tree(s, 4.4, [-3.0, 22.0], [14.0, 3.6], &[
        [-30.0, 51.0], [-17.0, 59.0], [2.0, 63.0], [19.0, 59.0], [30.0, 53.0], [21.0, 42.0],
    ]);
}

fn willow(s: Sketch) {
    #[rustfmt::skip]
    tree(s, 7.0, [3.0, 26.0], [11.0, 7.0], &[
        [-22.0, 54.0], [-11.0, 66.0], [6.0, 69.0], [21.0, 59.0], [0.0, 56.0],
    ]);
    for x in steps(-35.0, 35.0, 24).filter(|x| x.abs() > 6.0) {
        let top = 68.0 - x * x / 75.0;
        let end = [x * 1.08 + 1.0, s.between(10.0, 28.0) + 12.0 - x.abs() / 3.0];
        let withy = QuadCurve([x * 0.7, top + 2.0], [x * 1.1, top], end);
        s.ribbon(withy, 7, |t| 2.3 - 2.0 * t * t);
    }
}

fn birch(s: Sketch) {
    for (foot, tip) in [(-2.0, [-10.0, 90.0]), (3.0, [19.0, 68.0])] {
        let trunk = QuadCurve([foot, 0.0], [foot, tip[1] * 0.5], tip);
        s.limb(trunk, [2.8, 0.5]);
        foliage(s.at(tip), [4.5, 5.5]);
        for (branch, t) in steps(0.45, 0.85, 6).enumerate() {
            let reach = (19.0 - 15.0 * t) * if branch % 2 == 0 { -1.0 } else { 1.0 };
            let s = s.on(trunk, t);
            s.limb(
                QuadCurve([0.0; 2], [reach * 0.3, 5.0], [reach, 8.0]),
                [1.0, 0.4],
            );
            foliage(s.at([reach, 8.0]), [6.5, 4.6]);
        }
    }
}

#[rustfmt::skip]
fn thorn(s: Sketch) {
    tree(s.at([-20.0, 0.0]), 6.0, [8.0, 24.0], [12.0, 5.0], &[
        [-3.0, 46.0], [13.0, 56.0], [31.0, 58.0], [49.0, 52.0], [28.0, 46.0], [46.0, 37.0],
    ]);
}
