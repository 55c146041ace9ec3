//! Random biomes, views, backends and calls.

mod art;
mod biome;
mod calls;
mod color;
mod dice;
mod effects;
mod layers;
mod packed;
mod recipes;
mod steering;

use std::io::{self, Write};
use std::panic::{self, AssertUnwindSafe};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{env, process, thread};

pub use art::{family, outline};
pub use biome::{Features, biome};
pub use bumpalo::Bump as Arena;
pub use calls::{Game, rig, view};
pub use color::pixels;
pub use dice::Dice;
pub use packed::{packed, packed_masks};
pub use recipes::{edit, panel};

/// A case that takes this long has hung. Most take milliseconds, and the wildest ten seconds.
const TIME_LIMIT: Duration = Duration::from_secs(600);

/// Runs `case` with the dice of each of `count` seeds, and names the seed that fails or hangs.
///
/// `MULTIPLANE_SEEDS=7..8` runs that seed alone, and `MULTIPLANE_SEEDS=0..100000` searches on.
pub fn for_each_seed(count: u64, mut case: impl FnMut(Dice<'_>, &Arena)) {
    let seeds = env::var("MULTIPLANE_SEEDS").map_or(0..count, |seeds| {
        let (first, end) = seeds.split_once("..").expect("seeds are written 7..8");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let started = watchdog();
    for seed in seeds {
        started.send(seed).expect("the watchdog runs");
        let run = AssertUnwindSafe(|| case(Dice::seeded(seed), &Arena::new()));
        if let Err(failure) = panic::catch_unwind(run) {
            eprintln!("run it alone with MULTIPLANE_SEEDS={seed}..{}", seed + 1);
            panic::resume_unwind(failure);
        }
    }
}

/// Ends the process if no new seed is sent in time, since a thread that hangs cannot be stopped.
fn watchdog() -> mpsc::Sender<u64> {
    let (started, seeds) = mpsc::channel();
    let test = thread::current().name().unwrap_or_default().to_owned();
    thread::spawn(move || {
        let mut last = 0;
        loop {
            match seeds.recv_timeout(TIME_LIMIT) {
                Ok(seed) => last = seed,
                Err(RecvTimeoutError::Disconnected) => return,
                Err(RecvTimeoutError::Timeout) => {
                    // `eprintln` would be captured, and lost.
                    _ = writeln!(io::stderr(), "{test} hangs on seed {last}");
                    process::exit(101);
                }
            }
        }
    });
    started
}
