//! Holds the built-in biomes to the releases.
//!
//! `digests.txt` has the streams and pixels that the first release gave, for its six biomes and the
//! two benchmark recipes. `worlds.txt` has the second release's streams in format 2, which sees the
//! art, for all ten biomes. `.ci/release digests` runs these tests on the second release's crates, so
//! they use only its API. Nothing rewrites either file.

mod screens;
mod shots;

use std::fmt::Write;
use std::{fs, thread};

use multiplane::{Motion, Parallax, StreamFormat};
use multiplane_recipe::Recipe;

use screens::{Screens, fnv1a, stream};
use shots::shots;

const RECIPES: [&str; 2] = [
    include_str!("../../../examples/recipes/desktop.toml"),
    include_str!("../../../examples/recipes/handheld.toml"),
];

const FIRST_BIOMES: [&str; 8] = [
    "sunrise",
    "old_earth",
    "forest",
    "cavern",
    "reef",
    "deep_space",
    "desktop",
    "handheld",
];

const SECOND_BIOMES: [&str; 10] = [
    "sunrise",
    "old_earth",
    "forest",
    "cavern",
    "reef",
    "deep_space",
    "alpine_lake",
    "canyon",
    "harbor",
    "pocket",
];

/// The releases drew these wrongly: their ridges' bands jumped by pixels while the layers glided.
fn is_corrected(line: &str) -> bool {
    let (biome, rest) = line.split_once(' ').unwrap_or_default();
    ["old_earth", "forest", "cavern", "reef"].contains(&biome)
        && ["smooth ", "smooth-pan ", "far-smooth "]
            .iter()
            .any(|shot| rest.starts_with(shot))
}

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

/// As [`digests_of`], with the stream as the only screen. Smooth motion shows no other world.
fn world_of(id: &str, next: &str) -> String {
    let (mut backdrop, mut lines) = (Parallax::new(), String::new());
    for shot in shots() {
        if shot.view.motion() == Motion::Snapped {
            shot.stage(&mut backdrop, id, next);
            let digest = fnv1a(&stream(&backdrop, &shot.view, StreamFormat::Two));
            writeln!(lines, "{id} {} stream={digest:08x}", shot.name).unwrap();
        }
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

/// Compares a file with what `lines_of` gives for each biome and the one after it.
fn assert_as_released(released: &str, biomes: &[&str], lines_of: fn(&str, &str) -> String) {
    let drawn: String = thread::scope(|scope| {
        let pairs = biomes.iter().zip(biomes.iter().cycle().skip(1));
        let threads: Vec<_> = pairs
            .map(|(id, next)| scope.spawn(move || lines_of(id, next)))
            .collect();
        let results = threads.into_iter().map(|thread| thread.join().unwrap());
        results.collect()
    });
    let is_promised = |line: &&str| !is_corrected(line);
    if (drawn.lines().filter(is_promised)).eq(released.lines().filter(is_promised)) {
        return;
    }
    let folder = env!("CARGO_TARGET_TMPDIR");
    let path = format!("{folder}/digests-of-{}-biomes.txt", biomes.len());
    fs::write(&path, &drawn).unwrap();
    let changed: Vec<_> = (released.lines().zip(drawn.lines()))
        .filter(|(released, drawn)| released != drawn && !is_corrected(drawn))
        .map(|(released, drawn)| difference(released, drawn))
        .collect();
    panic!(
        "{} shots were drawn, and {} are on file. These differ:\n{}\nWhat was drawn is in {path}",
        drawn.lines().count(),
        released.lines().count(),
        changed.join("\n")
    );
}

#[test]
fn streams_and_pixels_are_those_of_the_first_release() {
    assert_as_released(include_str!("digests.txt"), &FIRST_BIOMES, digests_of);
}

#[test]
fn the_ten_worlds_are_those_of_the_second_release() {
    assert_as_released(include_str!("worlds.txt"), &SECOND_BIOMES, world_of);
}
