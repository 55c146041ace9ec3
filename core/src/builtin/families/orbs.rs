//! Suns, moons and planets.

use super::sketch::{Point, Sketch, polar, steps, variants};
use crate::Family;

/// Suns, moons and planets for [landmarks](crate::LandmarkLayer). In order: a disc, a crescent, a
/// cratered moon, a ringed planet, a banded planet and a shattered moon.
pub static ORBS: Family = Family::new(
    "orbs",
    1.0,
    [60.0, 160.0],
    variants![Center, Body: disc, crescent, cratered, ringed, banded, shattered],
);

/// Defines a family of one orb, so that a landmark bakes no other.
macro_rules! lone {
    ($(#[$doc:meta] $name:ident, $id:literal, $draw:expr;)*) => {$(
        #[$doc]
        pub static $name: Family = Family::new($id, 1.0, [100.0; 2], variants![Center, Body: $draw]);
    )*};
}

lone! {
    /// A plain disc, for a sun, a moon or a planet.
    DISC, "disc", disc;
    /// A moon that is breaking up.
    SHATTERED_MOON, "shattered_moon", shattered;
    /// Most of a gas giant, to lay over a [`DISC`] of the same size.
    PLANET_DUSK, "planet_dusk", |s| sunlit(s, 0.42);
    /// The sunlit side of a gas giant, to lay over [`PLANET_DUSK`].
    PLANET_DAY, "planet_day", |s| sunlit(s, -0.12);
    /// Rings for a [`DISC`] of 0.47 times their size.
    PLANET_RINGS, "planet_rings", rings;
}

const RADIUS: f32 = 49.0;
/// The radius of a globe that has rings, and their slope in degrees.
const GLOBE: f32 = 23.0;
const SLOPE: f32 = 17.0;

fn disc(s: Sketch) {
    s.disc(RADIUS);
}

/// The right of a globe, up to a terminator that bulges `phase` of the way to the rim.
fn lune(s: Sketch, radius: f32, phase: f32) {
    let rim = steps(-90.0, 90.0, 40).map(|angle| polar(radius, angle));
    s.polygon(rim.clone().chain(rim.rev().map(|[x, y]| [x * phase, y])));
}

fn crescent(s: Sketch) {
    lune(s.turned(-25.0), RADIUS, 0.45);
}

fn cratered(s: Sketch) {
    s.disc(RADIUS);
    #[rustfmt::skip]
    let craters = [
        (-18.0, 18.0, 12.0), (16.0, -20.0, 9.0), (22.0, 16.0, 6.0), (-20.0, -18.0, 5.0),
        (2.0, 35.0, 4.0), (0.0, -2.0, 3.5), (36.0, -4.0, 3.5), (-4.0, -36.0, 3.0),
    ];
    for (x, y, radius) in craters {
        lune(s.cut().at([x, y]).turned(-40.0), radius, 0.5);
    }
}

/// The left of a gas giant, up to a terminator that its belts of cloud make ragged.
fn sunlit(s: Sketch, phase: f32) {
    let rim = steps(90.0, 270.0, 48).map(|angle| polar(RADIUS, angle));
    let terminator = steps(-88.0, 88.0, 140).map(|angle| {
        let [half, y] = polar(RADIUS, angle);
        let belts = 0.17 * libm::sinf(0.46 * y + phase) + 0.1 * libm::sinf(0.83 * y + 2.0);
        [half * (phase + belts), y]
    });
    s.turned(SLOPE).polygon(rim.chain(terminator));
}

fn ringed(s: Sketch) {
    s.disc(GLOBE);
    rings(s);
}

fn rings(s: Sketch) {
    const TILT: f32 = 0.24;
    let s = s.turned(SLOPE);
    for [inner, outer] in [[29.5, 32.0], [33.5, 42.0], [43.5, 49.0]] {
        // The far side of a ring ends where the globe hides it.
        let edge = |radius: f32| {
            let hidden = (1.0 - GLOBE * GLOBE / (radius * radius)) / (1.0 - TILT * TILT);
            let end = libm::asinf(libm::sqrtf(hidden)).to_degrees();
            let arc = steps(end, -180.0 - end, 64).map(move |angle| polar(radius, angle));
            arc.map(|[x, y]| [x, y * TILT])
        };
        s.polygon(edge(outer).chain(edge(inner).rev()));
    }
}

fn banded(s: Sketch) {
    let s = s.turned(-14.0);
    s.disc(RADIUS);
    for (y, depth) in [
        (30.0, 2.5),
        (16.0, 5.0),
        (2.0, 2.0),
        (-12.0, 6.0),
        (-30.0, 3.0),
    ] {
        let half = libm::sqrtf(RADIUS * RADIUS - y * y) - 2.0;
        let sag = y - half * 0.2;
        (s.cut()).curved([
            [-half, y],
            [0.0, sag + depth],
            [half, y],
            [0.0, sag - depth],
        ]);
    }
}

fn shattered(s: Sketch) {
    #[rustfmt::skip]
    const BREAK: [Point; 9] = [
        [30.0, -7.0], [25.0, -8.0], [21.0, 1.0], [13.0, 3.0], [14.0, 11.0], [7.0, 16.0],
        [9.0, 23.0], [3.0, 28.0], [5.0, 34.0],
    ];
    let rim = |from, to, count| steps(from, to, count).map(|angle| polar(40.0, angle));
    let s = s.at([-6.0, -6.0]);
    s.polygon(rim(88.0, 340.0, 72).chain(BREAK));
    #[rustfmt::skip]
    let shards: [(Point, [f32; 2], &[Point]); 3] = [
        ([3.0, 3.5], [52.0, 86.0], &[[5.0, 34.0], [3.0, 28.0], [9.0, 23.0], [18.0, 24.0]]),
        ([7.0, 4.0], [18.0, 49.0], &[[19.0, 22.0], [15.0, 12.0], [24.0, 13.0], [29.0, 9.0]]),
        ([5.0, 0.0], [-16.0, 12.0], &[[29.0, 6.0], [23.0, 2.0], [26.0, -6.0], [31.0, -5.0]]),
    ];
    for (shift, [from, to], inside) in shards {
        (s.at(shift)).polygon(rim(from, to, 10).chain(inside.iter().copied()));
    }
    for angle in steps(0.0, 72.0, 11) {
        let chip = s.at(polar(s.between(49.5, 54.0), angle));
        let chip = chip.turned(s.jitter(180.0)).scaled(s.between(0.3, 1.1));
        chip.polygon([[-1.6, -1.0], [1.2, -1.4], [1.6, 0.6], [-0.4, 1.6]]);
    }
}
