//! Mountains.

use super::sketch::{Point, Sketch, lerp, steps, variants};
use crate::Family;

macro_rules! range {
    ($id:literal, $pass:ident) => {
        Family::new($id, 1.0, [240.0, 400.0], variants![Foot, $pass:
            |s| massif(s, &[[-2.0, 52.0]]),
            |s| massif(s, &[[-10.0, 44.0], [20.0, 27.0]]),
            |s| massif(s, &[[8.0, 38.0], [-22.0, 22.0]]),
            |s| massif(s, &[[0.0, 47.0], [-24.0, 22.0], [24.0, 25.0]]),
            |s| massif(s, &[[-14.0, 29.0], [16.0, 31.0]]),
            |s| massif(s, &[[4.0, 30.0]]),
        ])
    };
}

/// Mountains of one to three summits.
pub static PEAKS: Family = range!("peaks", Body);

/// The sunlit faces of [`PEAKS`], as its [twin](super#twins).
pub static PEAK_FACES: Family = range!("peak_faces", Light);

const CRAGS: usize = 12;

fn massif(s: Sketch, summits: &[Point]) {
    for &[x, height] in summits {
        mountain(s.at([x, 0.0]), 49.0 - x.abs(), height);
    }
}

fn mountain(s: Sketch, half: f32, height: f32) {
    let [left, right] = [-half, half].map(|foot| slope(s, foot, height));
    s.polygon(left.into_iter().rev().chain(right));

    // The light falls between the skyline and a spur that zigzags down from the summit.
    let spur = steps(0.1, 0.85, 8).enumerate().map(|(bend, t)| {
        let swing = if bend % 2 == 0 { -1.0 } else { 1.0 } * s.between(0.04, 0.2);
        [half * t * (swing + 0.3 * t - 0.05), height * (1.0 - t)]
    });
    s.lit().polygon(right.into_iter().rev().chain(spur));
}

/// A craggy, hollow line from the summit down to the ground at `foot`.
fn slope(s: Sketch, foot: f32, height: f32) -> [Point; CRAGS] {
    core::array::from_fn(|crag| {
        let t = crag as f32 / (CRAGS - 1) as f32;
        let shake = (t * (1.0 - t) * 8.0).min(1.0);
        let drop = lerp(t, t * (2.0 - t), 0.45) + s.jitter(0.035) * shake;
        [foot * (t + s.jitter(0.03) * shake), height * (1.0 - drop)]
    })
}
