//! Fallen architecture, going back to the wild.

use super::sketch::{Point, Sketch, add, around, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Temples, aqueducts, abbeys and towers, broken and overgrown.
pub static RUINS: Family = Family::new(
    "ruins",
    1.0,
    [140.0, 200.0],
    variants![Foot, Body: temple, aqueduct, abbey, keep, gateway, rotunda, columns, high_rise],
);

/// A mound of rubble and scrub, which ties a ruin to the ground.
fn rubble(s: Sketch, half: f32) {
    #[rustfmt::skip]
    s.rough(&[[-half, 0.0], [-half * 0.7, 3.5], [half * 0.7, 3.5], [half, 0.0]], 4.0);
    for x in steps(-half * 0.8, half * 0.8, 4) {
        let spot = s.at([x + s.jitter(3.0), 4.0]);
        if s.chance(0.5) {
            spot.clump([s.between(3.0, 5.0), 2.8]);
        } else {
            spot.turned(s.jitter(30.0)).block(2.4, [-2.0, 1.6]);
        }
    }
}

/// Ivy that hangs from the origin.
fn ivy(s: Sketch, length: f32) {
    let stem = QuadCurve([0.0, 0.0], [s.jitter(1.5), -length / 2.0], [0.0, -length]);
    s.limb(stem, [0.5, 0.25]);
    for (leaf, t) in steps(0.1, 1.0, (length / 1.8) as u8).enumerate() {
        let angle = if leaf % 2 == 0 { 50.0 } else { -50.0 };
        s.on(stem, t).turned(angle).leaf(2.4 - t, 1.1);
    }
}

fn scrub(s: Sketch, size: f32) {
    s.clump([size, size * 0.55]);
    s.at([size * 0.4, size * 0.4]).clump([size * 0.55; 2]);
}

fn sapling(s: Sketch) {
    s.limb(QuadCurve([0.0, -1.0], [-1.0, 5.0], [2.0, 9.0]), [1.4, 0.6]);
    s.limb(QuadCurve([0.0, 3.0], [-1.0, 6.0], [-4.0, 7.0]), [0.8, 0.4]);
    s.at([2.5, 10.5]).clump([5.0, 2.8]);
    s.at([-4.0, 8.0]).clump([3.6, 2.0]);
}

/// A wall through `corners`, whose slopes are stepped like broken courses of stone.
fn masonry(s: Sketch, corners: &[Point]) {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    s.polygon(sides.flat_map(|(&from, &to)| {
        let [run, rise] = [to[0] - from[0], to[1] - from[1]];
        let courses = (run.abs().min(rise.abs()) / 2.2) as u8 + 1;
        let mut y = from[1];
        let along = steps(0.0, 1.0, courses + 1).skip(1);
        along.flat_map(move |t| {
            let slack = if t < 1.0 {
                0.4 / f32::from(courses)
            } else {
                0.0
            };
            let x = from[0] + run * (t + s.jitter(slack));
            let next = from[1] + rise * (t + s.jitter(slack));
            [[x, core::mem::replace(&mut y, next)], [x, next]]
        })
    }));
}

fn column(s: Sketch, height: f32) {
    #[rustfmt::skip]
    s.lathe(&[
        [3.4, 0.0], [3.4, 1.4], [2.4, 2.4], [1.9, height - 3.2], [3.2, height - 1.4],
        [3.4, height],
    ]);
}

fn stump(s: Sketch, height: f32) {
    s.block(3.4, [0.0, 1.6]);
    #[rustfmt::skip]
    s.polygon([
        [-2.4, 0.0], [-2.1, height], [-0.6, height - 0.6], [0.4, height - 2.6],
        [2.2, height - 3.4], [2.4, 0.0],
    ]);
}

fn temple(s: Sketch) {
    rubble(s, 49.0);
    s.block(42.0, [0.0, 5.0]);
    s.block(39.0, [5.0, 7.5]);
    for x in steps(-33.0, 6.0, 4) {
        column(s.at([x, 7.5]), 36.0);
    }
    stump(s.at([19.0, 7.5]), 25.0);
    stump(s.at([32.0, 7.5]), 13.0);
    #[rustfmt::skip]
    s.polygon([
        [-37.0, 43.5], [-37.0, 48.5], [-40.0, 49.5], [-40.0, 51.0], [-4.0, 63.0], [-2.5, 59.0],
        [1.0, 58.0], [2.0, 53.5], [7.0, 52.0], [8.0, 48.5], [12.5, 47.0], [10.5, 43.5],
    ]);
    s.cut().at([-9.0, 54.5]).disc(2.3);
    scrub(s.at([5.0, 53.0]), 4.0);
    ivy(s.at([11.0, 46.0]), 17.0);
    ivy(s.at([-14.0, 44.0]), 11.0);
}

fn aqueduct(s: Sketch) {
    #[rustfmt::skip]
    masonry(s, &[
        [-44.0, 0.0], [-44.0, 34.0], [-36.0, 52.0], [8.0, 52.0], [19.0, 35.0], [34.0, 35.0],
        [43.0, 28.0], [31.0, 20.0], [29.0, 0.0],
    ]);
    for x in steps(-30.0, 14.0, 3) {
        s.cut().at([x, 0.0]).arch(8.0, 29.0);
    }
    for x in steps(-30.0, 3.0, 4) {
        s.cut().at([x, 35.0]).arch(3.4, 12.0);
    }
    rubble(s, 49.0);
    sapling(s.at([-20.0, 52.0]));
    scrub(s.at([26.0, 36.0]), 4.5);
    ivy(s.at([40.0, 28.0]), 15.0);
    ivy(s.at([-10.0, 29.0]), 10.0);
}

fn abbey(s: Sketch) {
    #[rustfmt::skip]
    masonry(s, &[
        [-29.0, 0.0], [-27.0, 30.0], [-25.0, 62.0], [-19.0, 62.0], [-4.0, 84.0], [0.0, 84.0],
        [13.0, 58.0], [16.0, 40.0], [30.0, 37.0], [44.0, 12.0], [44.0, 0.0],
    ]);
    (s.at([-22.5, 60.0])).lathe(&[[2.6, 0.0], [2.6, 9.0], [3.4, 9.0], [0.0, 23.0]]);
    let rose = s.at([-5.0, 61.0]).cut();
    rose.disc(1.6);
    for angle in around(8) {
        (rose.turned(angle).at([0.0, 2.6])).leaf(6.4, 3.4);
    }
    for (x, half, height) in [(-15.0, 3.0, 30.0), (-5.0, 4.6, 40.0), (5.0, 3.0, 30.0)] {
        s.cut().at([x, 8.0]).lancet(half, height);
    }
    s.cut().at([22.0, 0.0]).lancet(5.0, 29.0);
    rubble(s.at([5.0, 0.0]), 44.0);
    scrub(s.at([25.0, 39.0]), 4.5);
    ivy(s.at([-6.5, 46.0]), 12.0);
}

fn keep(s: Sketch) {
    #[rustfmt::skip]
    masonry(s, &[
        [-16.0, 0.0], [-14.0, 18.0], [-13.0, 70.0], [-16.0, 73.0], [-16.0, 84.0], [-12.0, 84.0],
        [-12.0, 80.0], [-8.5, 80.0], [-8.5, 84.0], [-4.0, 84.0], [-3.0, 77.0], [10.0, 58.0],
        [11.0, 28.0], [24.0, 27.0], [38.0, 8.0], [38.0, 0.0],
    ]);
    for (x, y) in [(-6.0, 60.0), (2.0, 42.0), (-5.0, 24.0)] {
        s.cut().at([x, y]).arch(2.0, 9.0);
    }
    s.cut().at([18.0, 0.0]).arch(5.0, 19.0);
    rubble(s.at([8.0, 0.0]), 38.0);
    sapling(s.at([7.0, 61.0]).turned(-25.0));
    ivy(s.at([-15.5, 73.0]), 20.0);
}

fn gateway(s: Sketch) {
    let curve = |radius, from, to| {
        steps(from, to, 14).map(move |angle| add([0.0, 36.0], polar(radius, angle)))
    };
    s.polygon(curve(25.0, 180.0, 0.0).chain(curve(18.5, 0.0, 180.0)));
    s.at([0.0, 53.0]).lathe(&[[2.0, 0.0], [3.2, 10.5]]);
    for side in s.both_sides() {
        side.rect([18.5, 27.0], [0.0, 36.0]);
        side.rect([17.0, 28.5], [33.5, 36.0]);
        side.rect([17.0, 28.5], [0.0, 8.0]);
    }
    #[rustfmt::skip]
    masonry(s, &[
        [-42.0, 0.0], [-31.0, 26.0], [-28.0, 60.0], [-20.0, 66.0], [-9.0, 58.0], [-20.0, 44.0],
        [-22.0, 0.0],
    ]);
    rubble(s, 47.0);
    scrub(s.at([14.0, 57.0]), 4.5);
    for (x, y, length) in [(-8.0, 54.0, 17.0), (-3.5, 55.0, 9.0), (10.0, 53.0, 12.0)] {
        ivy(s.at([x, y]), length);
    }
}

fn rotunda(s: Sketch) {
    rubble(s, 42.0);
    s.block(29.0, [0.0, 7.0]);
    for x in [-22.0, -10.5, 10.5, 22.0] {
        column(s.at([x, 7.0]), 29.0);
    }
    s.block(26.0, [36.0, 40.0]);
    s.block(27.5, [40.0, 41.5]);
    let shell = steps(180.0, 82.0, 12).map(|angle| add([0.0, 41.5], polar(23.0, angle)));
    #[rustfmt::skip]
    s.polygon(shell.chain([
        [0.5, 60.5], [-4.0, 59.0], [-3.0, 54.0], [2.0, 52.0], [3.0, 47.0], [10.0, 45.5],
        [15.0, 47.0], [17.0, 52.0], [19.5, 53.5], [22.0, 48.0], [23.0, 41.5],
    ]));
    s.limb(
        QuadCurve([19.0, 52.0], [15.5, 59.0], [9.0, 62.0]),
        [1.5, 0.9],
    );
    s.cut().at([-13.0, 44.0]).arch(2.0, 7.0);
    scrub(s.at([-24.0, 43.0]), 4.0);
    ivy(s.at([-2.0, 36.0]), 13.0);
    ivy(s.at([27.0, 41.0]), 18.0);
}

fn columns(s: Sketch) {
    rubble(s, 42.0);
    for x in [-20.0, -7.0] {
        column(s.at([x, 3.0]), 42.0);
    }
    s.rough(
        &[[-26.0, 45.0], [-24.0, 51.0], [-4.0, 51.0], [0.0, 45.0]],
        3.0,
    );
    stump(s.at([8.0, 3.0]), 22.0);
    column(s.at([34.0, 3.0]).turned(56.0), 29.0);
    stump(s.at([-32.0, 2.0]), 12.0);
    scrub(s.at([-17.0, 52.0]), 3.5);
    ivy(s.at([-1.5, 46.0]), 14.0);
}

fn high_rise(s: Sketch) {
    rubble(s, 38.0);
    let s = s.at([-5.0, 1.6]).turned(-6.0);
    #[rustfmt::skip]
    masonry(s, &[[-13.0, 0.0], [-13.0, 86.0], [-6.0, 86.0], [13.0, 56.0], [13.0, 0.0]]);
    for y in steps(10.0, 76.0, 12) {
        for x in steps(-9.0, 9.0, 5) {
            if y < 68.0 - 1.6 * x && s.chance(0.6) {
                s.cut().at([x, y]).block(1.3, [0.0, 3.4]);
            }
        }
    }
    for (x, top) in [(-12.4, 95.0), (-4.0, 91.0), (4.0, 82.0), (12.4, 73.0)] {
        s.at([x, 0.0]).block(0.45, [top - 18.0, top]);
        s.rect([x - 8.0_f32.min(x + 13.0), x], [top - 4.0, top - 3.2]);
    }
    scrub(s.at([13.0, 56.0]), 4.0);
    scrub(s.at([-13.0, 38.0]), 3.0);
    ivy(s.at([15.0, 55.0]).turned(6.0), 22.0);
}
