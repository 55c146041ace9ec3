//! Random biomes, views, backends and calls.

mod art;
mod biome;
mod calls;
mod color;
mod dice;
mod effects;
mod layers;
mod packed;
mod steering;

use std::env;
use std::panic::{self, AssertUnwindSafe};

pub use art::{family, outline};
pub use biome::{Features, biome};
pub use bumpalo::Bump as Arena;
pub use calls::{Game, rig, view};
pub use color::pixels;
pub use dice::Dice;
pub use packed::{packed, packed_masks};

/// Runs `case` with the dice of each of `count` seeds, and names the seed that fails.
///
/// `MULTIPLANE_SEEDS=7..8` runs that seed alone, and `MULTIPLANE_SEEDS=0..100000` searches on.
pub fn for_each_seed(count: u64, mut case: impl FnMut(Dice<'_>, &Arena)) {
    let seeds = env::var("MULTIPLANE_SEEDS").map_or(0..count, |seeds| {
        let (first, end) = seeds.split_once("..").expect("seeds are written 7..8");
        first.parse().unwrap()..end.parse().unwrap()
    });
    for seed in seeds {
        let run = AssertUnwindSafe(|| case(Dice::seeded(seed), &Arena::new()));
        if let Err(failure) = panic::catch_unwind(run) {
            eprintln!("run it alone with MULTIPLANE_SEEDS={seed}..{}", seed + 1);
            panic::resume_unwind(failure);
        }
    }
}
