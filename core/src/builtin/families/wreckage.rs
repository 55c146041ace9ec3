//! What is left of spacecraft.

use super::sketch::{Sketch, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Broken hulls, stations, satellites and girders.
pub static WRECKAGE: Family = Family::new(
    "wreckage",
    1.0,
    [80.0, 200.0],
    variants![Center, Body: prow, stern, wheel, satellite, girder, shuttle],
);

/// Scraps scattered about the origin.
fn debris(s: Sketch, reach: f32) {
    for _ in 0..6 {
        let scrap = s.at([s.jitter(reach), s.jitter(reach)]);
        let scrap = scrap.turned(s.jitter(180.0)).scaled(s.between(0.4, 1.1));
        scrap.polygon([[-2.0, -1.0], [2.2, -0.8], [0.6, 1.2], [-1.6, 0.8]]);
    }
}

fn portholes(s: Sketch, [left, right]: [f32; 2]) {
    for x in steps(left, right, ((right - left) / 3.2) as u8 + 1) {
        if s.chance(0.8) {
            s.cut().at([x, 0.0]).block(0.9, [-0.6, 0.6]);
        }
    }
}

/// The bare frame that sticks out of a torn hull, along the x axis.
fn ribs(s: Sketch, half: f32) {
    for y in steps(-half, half, 4) {
        let reach = s.between(10.0, 19.0);
        let spar = QuadCurve([-4.0, y], [reach * 0.7, y], [reach, y + s.jitter(3.0)]);
        s.limb(spar, [1.3, 0.6]);
    }
    for x in [4.0, 9.0] {
        s.bar([x, -half], [x, half * s.between(0.2, 1.0)], 0.9);
    }
    debris(s.at([20.0, 0.0]), 7.0);
}

fn prow(s: Sketch) {
    #[rustfmt::skip]
    s.polygon([
        [-49.0, -2.0], [-44.0, 2.0], [-20.0, 6.0], [-17.0, 9.0], [-4.0, 10.0], [-1.0, 17.0],
        [-4.0, 18.0], [-4.0, 20.5], [10.0, 20.5], [11.0, 11.0], [21.0, 11.0], [16.0, 6.0],
        [20.0, 2.0], [14.0, -2.0], [19.0, -6.0], [15.0, -11.0], [-6.0, -11.0], [-9.0, -8.0],
        [-36.0, -6.0],
    ]);
    s.bar([6.0, 20.0], [6.0, 31.0], 0.7);
    s.bar([2.0, 20.0], [2.0, 26.0], 0.7);
    s.rect([-16.0, -10.0], [9.0, 12.0]);
    s.bar([-14.0, 11.0], [-25.0, 13.0], 0.9);
    portholes(s, [-32.0, 10.0]);
    portholes(s.at([0.0, 5.0]), [-10.0, 10.0]);
    ribs(s.at([18.0, 0.0]), 9.0);
}

fn stern(s: Sketch) {
    #[rustfmt::skip]
    s.polygon([
        [-32.0, -13.0], [-32.0, 13.0], [-28.0, 14.0], [-35.0, 31.0], [-28.0, 31.0], [-11.0, 13.0],
        [4.0, 11.0], [16.0, 11.0], [10.0, 5.0], [15.0, 1.0], [9.0, -4.0], [13.0, -11.0],
        [-12.0, -13.0], [-20.0, -22.0], [-24.0, -19.0], [-27.0, -22.0], [-27.0, -14.0],
    ]);
    for y in [-9.0, 0.0, 9.0] {
        let nozzle = s.at([-32.0, y]).turned(90.0);
        nozzle.lathe(&[[2.0, 0.0], [1.5, 3.0], [3.2, 6.0], [4.0, 12.0]]);
    }
    portholes(s.at([0.0, 5.0]), [-22.0, 4.0]);
    (s.cut().at([-6.0, -5.0])).rough(&[[-5.0, 1.0], [1.0, 4.0], [5.0, -1.0], [-1.0, -4.0]], 3.0);
    ribs(s.at([14.0, 0.0]), 9.0);
}

fn wheel(s: Sketch) {
    let arc = |radius, from, to| steps(from, to, 40).map(move |angle| polar(radius, angle));
    s.polygon(arc(43.0, 62.0, 338.0).chain(arc(36.0, 346.0, 70.0)));
    for angle in steps(84.0, 324.0, 21) {
        (s.cut().turned(angle).at([39.5, 0.0])).block(0.8, [-1.4, 1.4]);
    }
    for angle in [0.0, 90.0, 180.0] {
        let spoke = s.turned(angle + 22.0);
        spoke.truss([1.7; 2], 36.5, 9, 1.0);
        spoke.block(4.5, [41.5, 46.0]);
    }
    s.turned(292.0).truss([1.7; 2], 21.0, 5, 1.0);
    s.disc(8.0);
    debris(s.at(polar(38.0, 28.0)), 9.0);
}

fn satellite(s: Sketch) {
    s.lathe(&[
        [3.0, -16.0],
        [2.0, -12.0],
        [6.0, -10.0],
        [6.0, 8.0],
        [1.0, 10.0],
        [1.0, 15.0],
    ]);
    s.curved([[-11.0, 21.0], [0.0, 8.0], [11.0, 21.0], [0.0, 21.0]]);
    s.bar([0.0, 20.0], [0.0, 29.0], 0.8);
    let wings = [(s.turned(180.0), 5_u8), (s.at([3.0, 0.0]).turned(-24.0), 3)];
    for (wing, panels) in wings {
        wing.bar([0.0; 2], [12.0 + 7.0 * f32::from(panels), 0.0], 1.0);
        for panel in 0..panels {
            let x = 12.0 + 7.0 * f32::from(panel);
            wing.rect([x, x + 6.2], [1.0, 8.0]);
            if panel + 1 < panels {
                wing.rect([x, x + 6.2], [-8.0, -1.0]);
            }
        }
    }
    debris(s.at([38.0, -22.0]), 7.0);
}

fn girder(s: Sketch) {
    let s = s.at([-4.0, -44.0]);
    s.truss([4.5; 2], 54.0, 7, 1.5);
    s.at([0.0, 54.0])
        .turned(-32.0)
        .truss([4.5, 3.5], 34.0, 5, 1.5);
    for (x, y) in [(-10.0, 20.0), (10.0, 24.0)] {
        s.at([x, y]).arch(5.0, 16.0);
        s.at([x, y]).turned(180.0).arch(5.0, 8.0);
    }
    s.limb(
        QuadCurve([-4.0, 54.0], [-22.0, 58.0], [-17.0, 76.0]),
        [0.8, 0.5],
    );
    debris(s.at([-6.0, 74.0]), 8.0);
}

fn shuttle(s: Sketch) {
    s.at([0.0, -28.0]).stretched(1.0, 2.0).lancet(7.0, 35.0);
    for side in s.both_sides() {
        side.cut()
            .polygon([[0.6, 30.0], [0.6, 26.0], [4.0, 23.0], [3.2, 27.5]]);
        side.at([3.6, -28.0]).lathe(&[[1.6, 0.0], [3.0, -7.0]]);
    }
    s.polygon([
        [-7.0, 16.0],
        [-13.0, -4.0],
        [-36.0, -21.0],
        [-36.0, -27.0],
        [-7.0, -24.0],
    ]);
    #[rustfmt::skip]
    s.polygon([[7.0, 16.0], [13.0, -4.0], [18.0, -8.0], [14.0, -12.0], [18.0, -17.0], [13.0, -25.0], [7.0, -24.0]]);
    let tip = s.at([26.0, -22.0]).turned(-20.0);
    tip.polygon([
        [0.0, 10.0],
        [17.0, -3.0],
        [17.0, -9.0],
        [-3.0, -7.0],
        [1.0, -1.0],
        [-3.0, 4.0],
    ]);
    debris(s.at([26.0, -2.0]), 7.0);
}
