//! City blocks, each a tower or a few with lower neighbours.

use super::sketch::{Sketch, steps, variants};
use crate::Family;

macro_rules! city {
    ($id:literal, $pass:ident) => {
        Family::new($id, 1.0, [130.0, 200.0], variants![Foot, $pass:
            setbacks, crowned, wedge, bridged, domed, needle, bundled, building_site,
            offices, offices, tenements, tenements,
        ])
    };
}

/// Towers and city blocks, with setbacks, spires and window holes.
pub static BUILDINGS: Family = city!("buildings", Body);

/// The lit windows of [`BUILDINGS`], as its [twin](super#twins).
pub static BUILDING_LIGHTS: Family = city!("building_lights", Light);

/// [`BUILDINGS`] without their windows, for a distant skyline.
pub static SKYLINE: Family = city!("skyline", Mass);

const STOREY: f32 = 3.0;
const BAY: f32 = 2.3;

/// A stretch of wall. Windows come in runs along a floor, some seen through and some lit.
fn storeys(s: Sketch, half: f32, [bottom, top]: [f32; 2]) {
    s.block(half, [bottom, top]);
    let bays = ((2.0 * half - 1.6) / BAY) as u8;
    let reach = f32::from(bays - 1) * BAY / 2.0;
    for floor in 1..((top - bottom) / STOREY) as u8 {
        let y = top - 0.6 - f32::from(floor) * STOREY;
        let mut state = s.between(0.0, 1.0);
        for x in steps(-reach, reach, bays) {
            if s.chance(0.45) {
                state = s.between(0.0, 1.0);
            }
            let window = match state {
                ..0.14 => s.cut(),
                ..0.3 => s.lit(),
                _ => continue,
            };
            window.at([x, y]).block(0.55, [0.0, 1.5]);
        }
    }
}

/// Stacks stretches of wall, each given as its half width and its top.
fn tiers(s: Sketch, tiers: &[[f32; 2]]) {
    let mut bottom = 0.0;
    for &[half, top] in tiers {
        storeys(s, half, [bottom, top]);
        bottom = top;
    }
}

fn mast(s: Sketch, height: f32) {
    let collar = height * 0.4;
    s.lathe(&[[0.7, 0.0], [0.55, collar], [0.3, collar], [0.15, height]]);
}

/// A plain block between two walls, with a parapet and something on its roof.
fn neighbour(s: Sketch, [left, right]: [f32; 2], height: f32) {
    let (s, half) = (s.at([(left + right) / 2.0, 0.0]), (right - left) / 2.0);
    storeys(s, half, [0.0, height]);
    s.block(half + 0.4, [height - 0.7, height]);
    let roof = s.at([s.jitter(half * 0.4), height]);
    match s.between(0.0, 1.0) {
        ..0.35 => {
            roof.lathe(&[[1.7, 1.4], [1.7, 4.4], [2.0, 4.4], [0.0, 5.8]]);
            for leg in roof.both_sides() {
                leg.rect([1.0, 1.5], [0.0, 1.4]);
            }
        }
        ..0.7 => {
            roof.block(half * 0.45, [0.0, 2.2]);
            mast(roof.at([1.0, 2.2]).scaled(0.7), 9.0);
        }
        _ => {
            roof.block(half * 0.55, [0.0, 1.6]);
            roof.block(half * 0.25, [1.6, 3.2]);
        }
    }
}

fn setbacks(s: Sketch) {
    tiers(s, &[[13.0, 24.0], [10.5, 36.0], [8.0, 66.0], [6.2, 73.0]]);
    #[rustfmt::skip]
    s.lathe(&[
        [4.6, 73.0], [4.6, 77.0], [3.0, 77.0], [3.0, 79.0], [1.7, 80.0], [1.3, 87.0], [0.0, 89.0],
    ]);
    mast(s.at([0.0, 88.0]), 12.0);
    neighbour(s, [-28.0, -13.0], 17.0);
    neighbour(s, [13.0, 25.0], 29.0);
}

fn crowned(s: Sketch) {
    tiers(s, &[[11.0, 28.0], [7.5, 60.0]]);
    s.block(8.4, [59.2, 60.0]);
    for (half, base) in steps(6.2, 1.8, 5).zip(steps(60.0, 76.0, 5)) {
        s.at([0.0, base]).lancet(half, 5.0 + half);
        s.lit().at([0.0, base + 1.0]).lancet(half * 0.2, 2.4);
    }
    s.lathe(&[[1.0, 80.0], [0.1, 97.0]]);
    neighbour(s, [-24.0, -11.0], 35.0);
    neighbour(s, [11.0, 29.0], 15.0);
}

fn wedge(s: Sketch) {
    storeys(s, 8.5, [0.0, 62.0]);
    s.polygon([[-8.5, 62.0], [8.5, 62.0], [8.5, 82.0], [-8.5, 69.0]]);
    (s.cut()).polygon([[0.0, 68.0], [6.2, 68.0], [6.2, 77.4], [0.0, 72.7]]);
    neighbour(s, [8.5, 22.0], 41.0);
    neighbour(s, [-26.0, -8.5], 21.0);
}

fn bridged(s: Sketch) {
    for side in s.both_sides() {
        let tower = side.at([10.5, 0.0]);
        tiers(tower, &[[6.0, 50.0], [4.9, 60.0], [3.7, 66.0]]);
        tower.lathe(&[[2.6, 66.0], [2.6, 69.0], [1.6, 69.0], [0.5, 74.0]]);
        mast(tower.at([0.0, 73.0]), 10.0);
        side.bar([4.7, 31.0], [0.0, 39.0], 0.6);
    }
    s.block(4.5, [39.0, 41.0]);
    s.block(4.5, [0.0, 14.0]);
    neighbour(s, [16.5, 31.0], 18.0);
}

fn domed(s: Sketch) {
    tiers(s, &[[20.0, 17.0], [10.0, 30.0]]);
    s.block(11.0, [29.2, 30.4]);
    s.block(7.5, [30.4, 38.0]);
    for x in steps(-5.0, 5.0, 5) {
        s.cut().at([x, 31.5]).arch(0.7, 5.0);
    }
    s.block(8.4, [37.4, 38.4]);
    s.at([0.0, 38.0]).arch(7.2, 9.0);
    s.at([0.0, 46.0]).arch(1.5, 5.0);
    mast(s.at([0.0, 50.0]), 7.0);
    for side in s.both_sides() {
        (side.at([17.0, 17.0])).lathe(&[[2.4, 0.0], [2.4, 6.0], [3.0, 6.0], [0.0, 13.0]]);
    }
}

fn needle(s: Sketch) {
    #[rustfmt::skip]
    s.lathe(&[
        [4.0, 0.0], [2.2, 26.0], [1.4, 60.0], [3.4, 62.0], [6.6, 65.0], [6.6, 66.0], [5.4, 66.4],
        [5.4, 68.4], [2.6, 70.4], [1.1, 71.0], [1.0, 78.0], [2.0, 79.0], [2.0, 80.4], [0.7, 81.5],
    ]);
    for x in steps(-3.9, 3.9, 5) {
        s.lit().at([x, 66.5]).block(0.65, [0.0, 1.3]);
    }
    mast(s.at([0.0, 81.0]), 18.0);
    neighbour(s, [-22.0, -4.0], 24.0);
    neighbour(s, [4.0, 19.0], 14.0);
}

fn bundled(s: Sketch) {
    storeys(s, 5.5, [0.0, 76.0]);
    storeys(s.at([-8.5, 0.0]), 3.0, [0.0, 62.0]);
    storeys(s.at([9.0, 0.0]), 3.5, [0.0, 47.0]);
    s.block(4.2, [76.0, 77.5]);
    mast(s.at([-2.6, 77.0]), 15.0);
    mast(s.at([2.6, 77.0]), 12.0);
    neighbour(s, [-27.0, -11.5], 27.0);
    neighbour(s, [12.5, 28.0], 19.0);
}

fn building_site(s: Sketch) {
    storeys(s, 10.0, [0.0, 26.0]);
    for (top, right) in [(29.5, 10.0), (33.0, 10.0), (36.5, 2.0)] {
        s.rect([-10.0, right], [top - 0.8, top]);
        for x in steps(-9.4, 9.4, 6).filter(|&x| x < right) {
            s.at([x, top]).block(0.35, [-3.5, 1.4]);
        }
    }
    let crane = s.at([14.0, 0.0]);
    crane.truss([1.1; 2], 54.0, 18, 0.55);
    let head = crane.at([0.0, 51.0]);
    (head.at([8.0, 0.0]).turned(90.0)).truss([0.8, 0.5], 38.0, 16, 0.45);
    head.lathe(&[[1.3, 0.0], [0.2, 8.0]]);
    head.bar([0.0, 7.5], [-21.0, 0.6], 0.3);
    head.bar([0.0, 7.5], [7.5, 0.6], 0.3);
    head.rect([5.0, 8.0], [-3.0, 0.0]);
    head.bar([-25.0, 0.0], [-25.0, -9.0], 0.3);
    head.rect([-28.0, -22.0], [-9.8, -9.0]);
    neighbour(s, [-25.0, -10.0], 16.0);
}

fn offices(s: Sketch) {
    neighbour(s, [-9.0, 9.0], s.between(44.0, 58.0));
    neighbour(s, [9.0, 23.0], s.between(28.0, 38.0));
    neighbour(s, [-27.0, -9.0], s.between(16.0, 26.0));
}

fn tenements(s: Sketch) {
    for walls in [[-34.0, -17.0], [-17.0, -3.0], [-3.0, 17.0], [17.0, 32.0]] {
        neighbour(s, walls, s.between(13.0, 33.0));
    }
}
