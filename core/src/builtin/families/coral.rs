//! What grows on a reef.

use super::sketch::{Sketch, add, polar, steps, variants};
use super::strokes::QuadCurve;
use crate::Family;

/// Staghorn, fan, table and finger corals, tube sponges and an anemone, each on its rock.
pub static CORAL: Family = Family::new(
    "coral",
    1.0,
    [80.0, 160.0],
    variants![Foot, Body: staghorn, fan, tables, sponges, anemone, fingers, brain],
);

fn rock(s: Sketch, half: f32, height: f32) {
    let crown = steps(165.0, 15.0, 9).map(|angle| {
        let [x, y] = polar(s.between(0.8, 1.1), angle);
        [x * half * 0.85, y * height]
    });
    let foot = [[half, 0.0], [half, 0.0], [-half, 0.0], [-half, 0.0]];
    s.smooth(crown.chain(foot));
}

/// A branch that forks `forks` more times, by about `spread` degrees to each side.
fn branch(s: Sketch, length: f32, width: f32, spread: f32, forks: u8) {
    let stem = QuadCurve(
        [0.0; 2],
        [s.jitter(length * 0.2), length / 2.0],
        [0.0, length],
    );
    let tip = width * 0.78;
    s.limb(stem, [width, tip]);
    if forks == 0 {
        s.at(stem.2)
            .smooth([0.0, 90.0, 180.0, 270.0].map(|angle| polar(tip * 0.7, angle)));
        return;
    }
    for side in s.at([0.0, length - tip * 0.3]).both_sides() {
        let shoot = side.turned(spread * s.between(0.5, 1.3));
        branch(
            shoot,
            length * s.between(0.62, 0.92),
            tip,
            spread,
            forks - 1,
        );
    }
}

fn staghorn(s: Sketch) {
    rock(s, 32.0, 12.0);
    for (lean, length) in [(34.0, 15.0), (0.0, 24.0), (-36.0, 14.0)] {
        branch(s.at([-lean * 0.15, 6.0]).turned(lean), length, 5.6, 25.0, 3);
    }
}

fn fan(s: Sketch) {
    rock(s, 26.0, 10.0);
    s.block(2.0, [0.0, 18.0]);
    for lean in steps(-48.0, 48.0, 4) {
        let length = 21.0 - lean.abs() * 0.14;
        branch(s.at([0.0, 16.0]).turned(lean), length * 0.95, 3.0, 16.0, 4);
    }
}

fn tables(s: Sketch) {
    rock(s, 34.0, 14.0);
    for (x, y, half) in [(-4.0, 54.0, 28.0), (22.0, 35.0, 24.0), (-26.0, 25.0, 20.0)] {
        s.limb(
            QuadCurve([x * 0.2, 4.0], [x * 0.3, y * 0.6], [x, y - 3.0]),
            [8.0, 5.0],
        );
        let table = s.at([x, y]).turned(-x * 0.2);
        #[rustfmt::skip]
        table.curved([
            [-half, 0.0], [0.0, 2.0], [half, 0.0], [4.0, -4.0], [-x * 0.3, -14.0], [-4.0, -4.0],
        ]);
        for x in steps(-half * 0.85, half * 0.85, 9) {
            table
                .at([x, 0.8])
                .stretched(1.5, 1.0)
                .disc(s.between(1.8, 2.6));
        }
    }
}

fn sponges(s: Sketch) {
    rock(s, 30.0, 11.0);
    for tip in [
        [-27.0, 36.0],
        [-13.0, 66.0],
        [4.0, 84.0],
        [18.0, 54.0],
        [30.0, 28.0],
    ] {
        let tube = QuadCurve([tip[0] * 0.3, 4.0], [tip[0] * 0.85, tip[1] * 0.4], tip);
        s.limb(tube, [5.0, 9.0]);
        let mouth = s.on(tube, 1.0).at([0.0, 1.6]).stretched(1.0, 0.5);
        mouth.disc(5.8);
        mouth.cut().at([0.0, 0.8]).stretched(1.0, 0.7).disc(3.6);
    }
}

fn anemone(s: Sketch) {
    rock(s, 30.0, 12.0);
    s.lathe(&[[11.0, 6.0], [8.0, 16.0], [12.0, 27.0], [5.0, 31.0]]);
    for angle in steps(-5.0, 185.0, 19) {
        let root = add([0.0, 23.0], polar(7.0, angle));
        let reach = s.between(22.0, 32.0);
        let tip = add(root, add(polar(reach, angle), [6.0, 5.0]));
        s.limb(
            QuadCurve(root, add(root, polar(reach * 0.7, angle + 14.0)), tip),
            [3.2, 1.4],
        );
        s.at(tip).disc(1.3);
    }
}

fn fingers(s: Sketch) {
    rock(s, 40.0, 14.0);
    for x in steps(-22.0, 22.0, 5) {
        let length = s.between(17.0, 24.0) - x.abs() * 0.25;
        branch(s.at([x, 6.0]).turned(-x * 1.2), length, 5.4, 26.0, 2);
    }
}

fn brain(s: Sketch) {
    rock(s, 46.0, 12.0);
    let dome = s.at([-10.0, 12.0]);
    dome.arch(23.0, 25.0);
    for angle in steps(20.0, 160.0, 7) {
        let groove = QuadCurve(
            polar(9.0, angle),
            polar(15.0, angle + 14.0),
            polar(22.0, angle),
        );
        dome.cut().ribbon(groove, 5, |t| 5.0 * t * (1.0 - t));
    }
    s.at([-10.0, 0.0]).lathe(&[[17.0, 0.0], [23.0, 12.0]]);
    branch(s.at([24.0, 4.0]).turned(-14.0), 15.0, 3.6, 24.0, 3);
}
