//! Needle-leaved trees.

use super::sketch::{Sketch, lerp, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Firs, spruces and pines.
pub static CONIFERS: Family = Family::new(
    "conifers",
    1.0,
    [110.0, 200.0],
    variants![Foot, Body:
        |s| fir(s, 21.0, 8.0, 15),
        |s| fir(s, 15.0, 10.0, 19),
        |s| fir(s, 18.0, 22.0, 14),
        |s| fir(s.scaled(0.8), 25.0, 6.0, 12),
        |s| fir(s, 13.0, 36.0, 13),
        weathered,
        pair,
    ],
);

/// A tree whose `whorls` of boughs start `clear` above the ground, and reach `spread` there.
fn fir(s: Sketch, spread: f32, clear: f32, whorls: u8) {
    s.lathe(&[[2.4, 0.0], [1.5, 3.0], [1.0, 60.0], [0.1, 100.0]]);
    let pitch = (96.0 - clear) / f32::from(whorls);
    for side in s.both_sides() {
        for t in steps(0.0, 1.0, whorls) {
            // Whorls crowd together toward the tip.
            let y = lerp(clear + pitch, 95.0, t * (1.25 - 0.25 * t)) + s.jitter(pitch * 0.25);
            let reach = lerp(spread, 1.8, t) * s.between(0.75, 1.12);
            bough(side.at([0.0, y]), reach, pitch * lerp(1.25, 0.6, t));
        }
        for y in steps(clear * 0.55, clear * 0.95, (clear / 10.0) as u8) {
            let (y, reach) = (y + s.jitter(3.0), s.between(3.0, 7.0));
            side.limb(QuadCurve([0.0, y], [3.0, y], [reach, y - 2.0]), [0.9, 0.2]);
        }
    }
}

/// A bough that sweeps down and out, with a ragged fringe beneath.
fn bough(s: Sketch, reach: f32, depth: f32) {
    let tip = [reach, -depth * 0.3 - reach * 0.12];
    let top = QuadCurve([0.0, depth * 0.8], [reach * 0.4, tip[1] * 0.4], tip);
    let teeth = (reach / 3.2) as u8 + 1;
    let fringe = steps(0.84, 0.2, teeth).flat_map(|t| {
        let y = tip[1] - depth * 0.25 * (1.0 - t);
        let drop = s.between(0.5, 1.7) * depth / 6.0;
        [[reach * t, y + 0.3], [reach * t - 0.2, y - drop]]
    });
    let back = steps(0.0, 1.0, 5).map(|t| top.point(t));
    s.polygon(back.chain(fringe).chain([[0.0, -depth * 0.5]]));
}

fn weathered(s: Sketch) {
    let trunk = QuadCurve([0.0, 0.0], [-2.5, 50.0], [1.5, 98.0]);
    s.limb(trunk, [3.6, 0.3]);
    for t in steps(0.3, 0.95, 14) {
        for side in s.on(trunk, t + s.jitter(0.015)).both_sides() {
            let reach = lerp(22.0, 2.0, t) * s.between(0.55, 1.15);
            if t > 0.75 || s.chance(0.7) {
                bough(side, reach, 4.0);
            } else {
                side.limb(QuadCurve([0.0; 2], [3.0, 0.5], [6.0, -1.5]), [0.8, 0.2]);
            }
        }
    }
}

fn pair(s: Sketch) {
    fir(s.at([-8.0, 0.0]).scaled(0.94), 17.0, 12.0, 14);
    fir(s.at([14.0, 0.0]).scaled(0.52), 24.0, 7.0, 9);
}
