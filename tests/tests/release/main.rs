//! Holds the six biomes and the two benchmark recipes to the streams and pixels of the first
//! release, commit a58b313.
//!
//! `digests.txt` was written by that commit's own crates: `.ci/release digests` copies this folder
//! into a checkout of it, and runs the test there. So the test uses only the released API. Nothing
//! rewrites the file. After adding a shot, run that command, and take the file that it names.

mod screens;
mod shots;

use std::fmt::Write;
use std::{fs, thread};

use multiplane::Parallax;
use multiplane_recipe::Recipe;

use screens::Screens;
use shots::shots;

const DIGESTS: &str = include_str!("digests.txt");

const RECIPES: [&str; 2] = [
    include_str!("../../../examples/recipes/desktop.toml"),
    include_str!("../../../examples/recipes/handheld.toml"),
];

const BIOMES: [&str; 8] = [
    "sunrise",
    "old_earth",
    "forest",
    "cavern",
    "reef",
    "deep_space",
    "desktop",
    "handheld",
];

/// A line for each shot: the biome, the shot, and then `screen=digest` for each screen.
fn digests_of(id: &str, next: &str) -> String {
    let mut backdrop = Parallax::new();
    for recipe in RECIPES {
        let recipe = Recipe::parse(recipe).unwrap();
        backdrop.register_owned(recipe).unwrap();
    }
    // The screens keep their buffers from one shot to the next, as a game's do.
    let (mut screens, mut lines) = (Screens::new(), String::new());
    for shot in shots() {
        shot.stage(&mut backdrop, id, next);
        write!(lines, "{id} {}", shot.name).unwrap();
        for (screen, digest) in screens.draw(&backdrop, &shot.view) {
            write!(lines, " {screen}={digest:08x}").unwrap();
        }
        lines.push('\n');
    }
    lines
}

/// Names the shot, and the screens that show it otherwise than the release did.
fn difference(released: &str, drawn: &str) -> String {
    let shot: Vec<_> = drawn.split(' ').take(2).collect();
    let screens: Vec<_> = (drawn.split(' ').skip(2))
        .filter(|digest| !released.split(' ').any(|kept| kept == *digest))
        .filter_map(|digest| digest.split('=').next())
        .collect();
    format!("{}: {}", shot.join(" "), screens.join(", "))
}

#[test]
fn streams_and_pixels_are_those_of_the_first_release() {
    let drawn: String = thread::scope(|scope| {
        let pairs = BIOMES.iter().zip(BIOMES.iter().cycle().skip(1));
        let threads: Vec<_> = pairs
            .map(|(id, next)| scope.spawn(|| digests_of(id, next)))
            .collect();
        let results = threads.into_iter().map(|thread| thread.join().unwrap());
        results.collect()
    });
    if drawn.lines().eq(DIGESTS.lines()) {
        return;
    }
    let path = concat!(env!("CARGO_TARGET_TMPDIR"), "/release-digests.txt");
    fs::write(path, &drawn).unwrap();
    let changed: Vec<_> = (DIGESTS.lines().zip(drawn.lines()))
        .filter(|(released, drawn)| released != drawn)
        .map(|(released, drawn)| difference(released, drawn))
        .collect();
    panic!(
        "{} shots were drawn, and {} are on file. These differ:\n{}\nWhat was drawn is in {path}",
        drawn.lines().count(),
        DIGESTS.lines().count(),
        changed.join("\n")
    );
}
