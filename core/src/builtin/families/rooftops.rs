//! What stands on a city's roofs, seen from close by.

use super::sketch::{Sketch, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Roofs with water towers, aerials, chimneys, dishes and washing.
pub static ROOFTOPS: Family = Family::new(
    "rooftops",
    1.0,
    [150.0, 200.0],
    variants![Foot, Body: water_tower, radio_mast, chimneys, dish, washing, skylight],
);

fn roof(s: Sketch, half: f32, height: f32) -> Sketch {
    s.block(half, [0.0, height]);
    s.block(half + 1.5, [height - 2.0, height]);
    s.at([0.0, height])
}

fn railing(s: Sketch, [left, right]: [f32; 2]) {
    s.rect([left, right], [6.0, 6.8]);
    s.rect([left, right], [3.0, 3.5]);
    for x in steps(left, right, ((right - left) / 6.0) as u8 + 1) {
        s.at([x, 0.0]).block(0.4, [0.0, 6.8]);
    }
}

fn aerial(s: Sketch, height: f32) {
    s.block(0.4, [0.0, height]);
    let boom = s.at([0.0, height - 3.0]).turned(8.0);
    boom.rect([-7.0, 9.0], [-0.3, 0.3]);
    for (x, reach) in steps(-6.5, 8.5, 6).zip(steps(3.2, 1.6, 6)) {
        boom.at([x, 0.0]).block(0.25, [-reach, reach]);
    }
}

fn water_tower(s: Sketch) {
    let s = roof(s, 44.0, 18.0);
    railing(s, [8.0, 43.0]);
    let s = s.at([-14.0, 0.0]);
    for side in s.both_sides() {
        side.bar([12.0, 0.0], [9.5, 22.0], 1.4);
        side.bar([12.0, 1.0], [-10.6, 11.0], 0.6);
        side.bar([10.6, 11.0], [-9.5, 21.0], 0.6);
    }
    s.block(1.0, [0.0, 22.0]);
    #[rustfmt::skip]
    s.lathe(&[
        [14.0, 21.0], [14.0, 22.6], [11.8, 22.6], [11.2, 45.0], [13.2, 45.0], [0.8, 54.0],
        [0.3, 58.0],
    ]);
    s.at([14.5, 0.0]).truss([1.2; 2], 44.0, 14, 0.5);
}

fn radio_mast(s: Sketch) {
    let s = roof(s, 36.0, 14.0);
    s.rect([12.0, 30.0], [0.0, 11.0]);
    s.truss([6.0, 0.8], 68.0, 13, 0.9);
    s.lathe(&[[0.7, 67.0], [0.2, 85.0]]);
    for (y, half) in [(42.0, 5.5), (56.0, 4.2)] {
        s.block(half, [y, y + 0.8]);
        for side in s.both_sides() {
            side.rect([half - 1.2, half], [y - 2.5, y + 4.0]);
        }
    }
    s.bar([0.0, 52.0], [-34.0, 0.0], 0.35);
}

fn chimneys(s: Sketch) {
    s.lathe(&[[44.0, 0.0], [44.0, 10.0], [47.0, 10.0], [30.0, 28.0]]);
    for (x, top, pots) in [(-22.0, 39.0, 3), (24.0, 35.0, 2)] {
        let half = f32::from(pots) * 2.0;
        let stack = roof(s.at([x, 0.0]), half, top);
        for x in steps(1.6 - half, half - 1.6, pots) {
            (stack.at([x, 0.0])).lathe(&[[1.3, 0.0], [0.9, s.between(3.5, 6.0)]]);
        }
    }
    aerial(s.at([-13.0, 28.0]), 30.0);
    cat(s.at([7.0, 27.8]));
}

fn cat(s: Sketch) {
    #[rustfmt::skip]
    s.smooth([
        [-3.0, 0.0], [-3.0, 0.0], [-3.6, 3.4], [-0.6, 6.2], [0.6, 8.0], [2.6, 6.4], [2.0, 3.0],
        [2.2, 0.0], [2.2, 0.0],
    ]);
    let head = s.at([1.3, 7.8]);
    head.disc(1.7);
    for side in head.both_sides() {
        side.polygon([[0.2, 1.2], [1.6, 3.0], [1.7, 0.0]]);
    }
    s.limb(QuadCurve([-2.5, 0.6], [-7.5, 0.4], [-6.0, 5.0]), [1.0, 0.7]);
}

fn dish(s: Sketch) {
    let s = roof(s, 40.0, 22.0);
    railing(s, [-39.0, -8.0]);
    let s = s.at([12.0, 0.0]);
    s.lathe(&[[5.0, 0.0], [1.6, 3.0], [1.2, 12.0]]);
    let bowl = s.at([0.0, 14.0]).turned(38.0);
    bowl.curved([[-12.0, 3.0], [0.0, -7.0], [12.0, 3.0], [0.0, 3.0]]);
    for side in bowl.both_sides() {
        side.bar([8.0, 3.0], [0.0, 12.0], 0.5);
    }
    bowl.at([0.0, 12.0]).disc(1.1);
}

fn washing(s: Sketch) {
    let s = roof(s, 46.0, 12.0);
    roof(s.at([33.0, 0.0]), 11.0, 24.0);
    s.at([-40.0, 0.0]).block(0.6, [0.0, 25.0]);
    let line = QuadCurve([-40.0, 23.5], [-9.0, 13.0], [22.0, 21.0]);
    s.limb(line, [0.4; 2]);
    for t in steps(0.16, 0.82, 5) {
        let (half, drop) = (s.between(2.2, 4.2), s.between(6.0, 11.0));
        #[rustfmt::skip]
        s.on(line, t).turned(90.0).curved([
            [-half, 0.0], [0.0, 0.0], [half, 0.0], [half, -drop / 2.0], [half + 2.0, -drop],
            [1.0, -drop + 1.0], [2.0 - half, -drop - 0.6], [-half, -drop / 2.0],
        ]);
    }
}

fn skylight(s: Sketch) {
    let s = roof(s, 42.0, 16.0);
    let lantern = s.at([-12.0, 0.0]);
    lantern.lathe(&[[19.0, 0.0], [19.0, 9.0], [21.0, 9.0], [11.0, 16.0]]);
    for x in steps(-14.0, 14.0, 7) {
        lantern.cut().at([x, 2.0]).arch(1.6, 5.6);
    }
    #[rustfmt::skip]
    s.at([20.0, 0.0]).lathe(&[
        [1.5, 0.0], [1.5, 15.0], [0.5, 15.0], [0.5, 16.0], [3.2, 16.0], [0.0, 19.0],
    ]);
    aerial(s.at([33.0, 0.0]), 36.0);
}
