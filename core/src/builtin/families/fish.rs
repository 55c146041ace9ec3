//! Swimmers. All face right.

use super::sketch::{Sketch, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Shoals, reef fish, a shark, a turtle and a jellyfish, all swimming to the right.
pub static FISH: Family = Family::new(
    "fish",
    1.0,
    [60.0, 120.0],
    variants![Center, Body: shoal, shoal, trio, angelfish, shark, turtle, jellyfish],
);

/// A whale alone, for a landmark.
pub static WHALE: Family = Family::new("whale", 1.0, [100.0; 2], variants![Center, Body: whale]);

/// A plain fish, 20 long.
#[rustfmt::skip]
fn fish(s: Sketch) {
    s.curved([
        [10.0, 0.0], [4.0, 6.5], [-6.0, 0.8], [-8.0, 3.0], [-10.5, 3.8], [-8.0, 0.0],
        [-10.5, -3.8], [-8.0, -3.0], [-6.0, -0.8], [4.0, -6.0],
    ]);
    s.polygon([[4.0, 2.5], [-0.5, 5.2], [-1.5, 2.0]]);
}

fn shoal(s: Sketch) {
    // A sunflower's spiral spaces them evenly, with no rows.
    for member in (0..17_u8).map(f32::from) {
        let [x, y] = polar(10.0 * libm::sqrtf(member + 0.3), member * 137.5);
        let place = [x + s.jitter(2.0), y * 0.55 + x * 0.15 + s.jitter(1.5)];
        fish(
            s.at(place)
                .turned(8.0 + s.jitter(10.0))
                .scaled(s.between(0.42, 0.62)),
        );
    }
}

fn trio(s: Sketch) {
    for (x, y, size) in [(24.0, 4.0, 1.4), (-16.0, 18.0, 1.1), (-22.0, -14.0, 1.2)] {
        fish(s.at([x, y]).turned(s.jitter(8.0)).scaled(size));
    }
}

fn angelfish(s: Sketch) {
    for s in [
        s.at([18.0, -8.0]).scaled(0.8),
        s.at([-22.0, 10.0]).scaled(0.58),
    ] {
        #[rustfmt::skip]
        s.curved([
            [22.0, -2.0], [15.0, 2.0], [12.0, 9.0], [2.0, 28.0], [-24.0, 30.0], [-4.0, 20.0],
            [-12.0, 2.0], [-16.0, 4.0], [-22.0, 8.0], [-19.0, 0.0], [-22.0, -8.0], [-16.0, -4.0],
            [-12.0, -2.0], [-8.0, -10.0], [-12.0, -21.0], [6.0, -18.0], [13.0, -7.0], [16.0, -4.0],
        ]);
        s.cut().at([11.5, 2.0]).disc(1.4);
        s.cut()
            .curved([[2.0, 16.0], [9.0, 2.0], [3.0, -12.0], [3.0, 2.0]]);
    }
}

#[rustfmt::skip]
fn shark(s: Sketch) {
    s.curved([
        [48.0, 0.0], [34.0, 8.5], [14.0, 8.5], [8.0, 17.0], [0.0, 20.0], [3.0, 12.0], [-1.0, 8.0],
        [-18.0, 6.0], [-33.0, 2.0], [-40.0, 13.0], [-49.0, 17.0], [-44.0, 8.0], [-41.0, 0.0],
        [-42.0, -5.0], [-45.0, -10.0], [-38.0, -7.0], [-33.0, -2.0], [-10.0, -6.5], [14.0, -7.5],
        [12.0, -13.0], [7.0, -18.0], [19.0, -14.0], [24.0, -7.0], [40.0, -6.0],
    ]);
    s.polygon([[-16.0, 5.0], [-23.0, 9.0], [-23.0, 3.0]]);
    s.polygon([[-10.0, -5.0], [-18.0, -9.5], [-17.0, -3.0]]);
}

#[rustfmt::skip]
fn turtle(s: Sketch) {
    let s = s.turned(12.0).scaled(0.75);
    s.curved([[-32.0, -1.0], [-4.0, 28.0], [22.0, 2.0], [0.0, -13.0]]);
    s.limb(QuadCurve([16.0, 0.0], [24.0, 0.0], [30.0, 4.0]), [8.0, 6.0]);
    s.at([32.0, 4.5]).stretched(1.5, 1.0).disc(4.6);
    s.curved([[16.0, -1.0], [20.0, -22.0], [-8.0, -30.0], [9.0, -17.0], [6.0, -3.0], [10.0, 0.0]]);
    s.curved([[16.0, 5.0], [20.0, 20.0], [4.0, 27.0], [11.0, 16.0], [8.0, 7.0], [10.0, 5.0]]);
    s.at([-20.0, -2.0]).turned(118.0).leaf(20.0, 7.0);
}

fn jellyfish(s: Sketch) {
    let s = s.at([6.0, 14.0]).turned(-18.0).scaled(0.75);
    s.arch(15.0, 16.0);
    for x in steps(-12.0, 12.0, 6) {
        s.at([x, 0.0]).disc(3.0);
        let knee = [x * 0.8, -s.between(16.0, 26.0)];
        let tip = [knee[0] + s.jitter(3.0), knee[1] * 2.0];
        s.limb(
            QuadCurve([x, 0.0], [x + 4.0, knee[1] * 0.5], knee),
            [2.0, 1.4],
        );
        s.limb(
            QuadCurve(knee, [knee[0] - 4.0, knee[1] * 1.5], tip),
            [1.4, 0.4],
        );
    }
}

#[rustfmt::skip]
fn whale(s: Sketch) {
    let s = s.turned(9.0);
    s.curved([
        [48.0, 3.0], [47.0, 7.0], [36.0, 8.5], [14.0, 13.0], [-8.0, 8.0], [-11.0, 10.0],
        [-14.5, 10.2], [-13.5, 8.0], [-15.0, 6.2], [-27.0, 2.5], [-37.0, 3.0], [-41.0, 10.0],
        [-48.5, 11.5], [-45.0, 7.0], [-43.5, 2.6], [-45.5, -1.0], [-47.0, -6.5], [-40.0, -5.0],
        [-36.5, -0.5], [-24.0, -4.0], [-10.0, -7.0], [10.0, -12.5], [28.0, -8.5], [45.0, -4.5],
    ]);
    s.curved([[24.0, -7.0], [17.0, -20.0], [1.0, -25.0], [11.0, -16.0], [14.0, -7.0], [19.0, -5.0]]);
    s.curved([[30.0, -6.0], [28.0, -14.0], [21.0, -18.5], [24.5, -12.0], [24.0, -7.0], [27.0, -5.0]]);
    s.cut().curved([[46.5, 2.6], [36.0, 3.6], [28.0, -0.8], [36.0, 2.6]]);
    s.cut().at([26.0, 0.8]).disc(0.6);
}
