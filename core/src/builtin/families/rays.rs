//! Shafts of light.

use super::sketch::{Sketch, variants};
use crate::Family;

/// Slanting shafts of light, to hang from a ceiling, blurred and translucent.
pub static RAYS: Family = Family::new(
    "rays",
    1.0,
    [600.0, 1000.0],
    variants![Foot, Body:
        |s| shafts(s, &[[0.0, 4.0, 98.0]]),
        |s| shafts(s, &[[-4.0, 2.0, 90.0], [4.0, 1.2, 70.0]]),
        |s| shafts(s, &[[-6.0, 1.2, 64.0], [0.0, 2.6, 96.0], [7.0, 1.0, 78.0]]),
        |s| shafts(s, &[[0.0, 1.6, 84.0]]),
        |s| shafts(s, &[[-5.0, 3.2, 76.0], [5.0, 1.8, 98.0]]),
        |s| shafts(s, &[[-3.0, 1.0, 94.0], [2.0, 1.0, 60.0], [8.0, 2.2, 82.0]]),
    ],
);

const SLANT: f32 = 0.3;

/// Shafts, each given as its place, its half width and its length. They taper, so that blur fades
/// them out.
fn shafts(s: Sketch, shafts: &[[f32; 3]]) {
    for &[x, half, length] in shafts {
        let point = |across: f32, y: f32| [x - 15.0 + across + y * SLANT, y];
        let waist = length * 0.45;
        #[rustfmt::skip]
        s.polygon([
            point(-half, 0.0), point(-half, waist), point(0.0, length), point(half, waist),
            point(half, 0.0),
        ]);
    }
}
