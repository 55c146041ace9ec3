//! Rocks adrift.

use super::sketch::{Point, Sketch, around, mix, polar, variants};
use crate::Family;

macro_rules! belt {
    ($id:literal, $pass:ident) => {
        Family::new($id, 1.0, [30.0, 120.0], variants![Center, $pass:
            |s| rock(s, 44.0),
            |s| rock(s.stretched(1.0, 0.62), 46.0),
            |s| rock(s.stretched(0.8, 1.0), 42.0),
            contact_binary, with_moonlets, rubble,
        ])
    };
}

/// Pitted rocks, alone and in clusters.
pub static ASTEROIDS: Family = belt!("asteroids", Body);

/// The lit facets and crater rims of [`ASTEROIDS`], as its [twin](super#twins). The light comes
/// from the upper left, so both layers should be upright.
pub static ASTEROID_FACES: Family = belt!("asteroid_faces", Light);

const CORNERS: usize = 20;

fn rock(s: Sketch, radius: f32) {
    let [twist, lobes] = [s.jitter(180.0), s.jitter(180.0)];
    let mut angles = around(CORNERS as u8);
    let rim: [Point; CORNERS] = core::array::from_fn(|_| {
        let angle = angles.next().unwrap_or_default() + s.jitter(6.0);
        let swell = polar(0.07, 2.0 * angle + twist)[0] + polar(0.07, 3.0 * angle + lobes)[0];
        polar(radius * (0.88 + swell + s.jitter(0.06)), angle + 45.0)
    });
    s.polygon(rim);

    let sunward = &rim[..=CORNERS / 2];
    let terminator = (sunward[1..CORNERS / 2].iter().rev())
        .map(|&corner| mix(corner, [0.0; 2], s.between(0.16, 0.46)));
    s.lit().polygon(sunward.iter().copied().chain(terminator));
    if radius > 20.0 {
        for (reach, angle, size) in [
            (0.2, 0.0, 0.2),
            (0.52, 120.0, 0.09),
            (0.56, 165.0, 0.06),
            (0.55, 250.0, 0.11),
        ] {
            let crater = s.at(polar(radius * reach, angle + twist));
            let wall = crater.turned(45.0).scaled(radius * size).lit();
            wall.curved([[-1.0, 0.0], [0.0, -1.5], [1.0, 0.0], [0.0, -0.85]]);
        }
    }
}

fn contact_binary(s: Sketch) {
    rock(s.at([-14.0, -10.0]), 32.0);
    rock(s.at([23.0, 16.0]), 22.0);
}

fn with_moonlets(s: Sketch) {
    rock(s.at([-6.0, 4.0]), 34.0);
    rock(s.at([36.0, -24.0]), 9.0);
    rock(s.at([-32.0, -36.0]), 6.0);
}

fn rubble(s: Sketch) {
    #[rustfmt::skip]
    let stones = [
        (-20.0, 16.0, 22.0), (22.0, -14.0, 15.0), (24.0, 28.0, 8.0), (-16.0, -28.0, 9.0),
        (6.0, -40.0, 4.0),
    ];
    for (x, y, radius) in stones {
        rock(s.at([x, y]), radius);
    }
}
