//! Crystals that grow from rock.

use super::sketch::{Sketch, variants};
use crate::Family;

macro_rules! druse {
    ($id:literal, $pass:ident) => {
        Family::new($id, 1.0, [50.0, 120.0], variants![Foot, $pass:
            |s| cluster(s, &[[2.0, 92.0], [30.0, 52.0], [-28.0, 60.0], [-58.0, 32.0]]),
            |s| cluster(s, &[[-14.0, 84.0], [22.0, 44.0], [55.0, 28.0]]),
            |s| cluster(s, &[[12.0, 62.0], [-16.0, 68.0], [42.0, 42.0], [-46.0, 44.0]]),
            |s| cluster(s, &[[8.0, 96.0], [-30.0, 34.0]]),
            |s| cluster(s, &[[0.0, 46.0], [34.0, 38.0], [-32.0, 36.0], [64.0, 28.0], [-62.0, 26.0]]),
            |s| cluster(s, &[[24.0, 76.0], [-6.0, 50.0], [-40.0, 46.0]]),
        ])
    };
}

/// Clusters of pointed prisms.
pub static CRYSTALS: Family = druse!("crystals", Body);

/// The bright facets of [`CRYSTALS`], as its [twin](super#twins).
pub static CRYSTAL_FACETS: Family = druse!("crystal_facets", Light);

/// Prisms, each given as its lean in degrees and its length.
fn cluster(s: Sketch, prisms: &[[f32; 2]]) {
    s.rough(&[[-26.0, 0.0], [-15.0, 7.0], [14.0, 7.0], [26.0, 0.0]], 6.0);
    for &[lean, length] in prisms {
        prism(s.at([-lean * 0.2, 4.0]).turned(lean), length);
    }
}

fn prism(s: Sketch, length: f32) {
    let half = 3.5 + length * 0.085;
    let (root, shoulder) = (half * 0.72, length - half * 1.6);
    let tip = [s.jitter(half * 0.25), length];
    let left = [-half, shoulder + s.jitter(half * 0.3)];
    s.polygon([[-root, 0.0], left, tip, [half, shoulder], [root, 0.0]]);
    let ridge = [half * 0.05, shoulder - half * 0.4];
    s.lit()
        .polygon([[-root, 4.0], left, tip, ridge, [-root * 0.4, 4.0]]);
}
