//! The tables that set this tree beside the release, with a row for each desktop biome.

mod duel;

use crate::Options;
use crate::player::BIOMES;
use crate::tables::heading;
use duel::Duel;

/// The frames of the walk that times a pan, and of the one that other tables count in.
const LONG_WALK: u32 = 600;
const SHORT_WALK: u32 = 120;

/// Prints a row for each biome, and the geometric mean of each column over those that the release has.
fn table<const N: usize>(
    options: &Options,
    columns: [&str; N],
    row: impl Fn(&mut Duel, &str) -> [f64; N],
) {
    let print = |name: &str, figures: [f64; N]| {
        let cells = String::from_iter(figures.map(|figure| format!(" {figure:.2} |")));
        println!("| {name} |{}", cells.replace("NaN ", ""));
    };
    let mut duel = Duel::new(options);
    heading(&[&["Biome"], &columns[..]].concat());
    let (mut logs, mut count) = ([0.0; N], 0.0);
    for biome in options.biomes.iter().filter(|&&id| id != "pocket") {
        let figures = row(&mut duel, biome);
        print(biome, figures);
        if BIOMES.contains(biome) {
            logs = std::array::from_fn(|column| logs[column] + figures[column].ln());
            count += 1.0;
        }
    }
    print("Geometric mean", logs.map(|log| (log / count).exp()));
}

pub(crate) fn pan(options: &Options) {
    let columns = [
        "Release, ms",
        "Now, ms",
        "Speed-up",
        "Release, frame copies",
        "Now, frame copies",
        "Release's worst, ms",
        "Now, worst, ms",
    ];
    table(options, columns, |duel, biome| {
        let copies = duel.play("copy", BIOMES[0], SHORT_WALK);
        let copy = (copies[0].mean() + copies[1].mean()) / 2.0;
        let pans = duel.play("pan", biome, LONG_WALK);
        let [release, now] = pans.each_ref().map(|pan| pan.mean());
        let [was, is] = pans.map(|pan| pan.worst());
        [
            release,
            now,
            release / now,
            release / copy,
            now / copy,
            was,
            is,
        ]
    });
}

pub(crate) fn jump(options: &Options) {
    mean_frame(options, "jump", 30);
}

pub(crate) fn zoom(options: &Options) {
    mean_frame(options, "zoom", 30);
}

pub(crate) fn turn(options: &Options) {
    mean_frame(options, "turn", 30);
}

fn mean_frame(options: &Options, script: &str, frames: u32) {
    table(
        options,
        ["Release, ms", "Now, ms", "Speed-up"],
        |duel, biome| {
            let [release, now] = duel.play(script, biome, frames).map(|times| times.mean());
            [release, now, release / now]
        },
    );
}

pub(crate) fn tier(options: &Options) {
    hitch(options, "tier");
}

pub(crate) fn resize(options: &Options) {
    hitch(options, "resize");
}

fn hitch(options: &Options, script: &str) {
    let columns = [
        "Release's worst, ms",
        "Now, worst, ms",
        "Release, its pans",
        "Now, its pans",
    ];
    table(options, columns, |duel, biome| {
        let pans = duel.play("pan", biome, SHORT_WALK).map(|pan| pan.mean());
        let [release, now] = duel.play(script, biome, 36).map(|times| times.worst());
        [release, now, release / pans[0], now / pans[1]]
    });
}

pub(crate) fn crossfade(options: &Options) {
    let columns = [
        "Release's worst, ms",
        "Release, over its median",
        "Now, worst, ms",
        "Now, over its median",
        "Frames of preparing",
        "Their worst, ms",
    ];
    table(options, columns, |duel, biome| {
        let [release, now] = duel.play("crossfade", biome, 90);
        let [_, preparing] = duel.play("preparing", biome, 0);
        [
            release.worst(),
            release.worst() / release.median(),
            now.worst(),
            now.worst() / now.median(),
            preparing.0.len() as f64,
            preparing.worst(),
        ]
    });
}

/// The system and the renderer, after a crossfade into the biome and a pan. The frame is left out.
pub(crate) fn heap(options: &Options) {
    let columns = [
        "Release, MB without the frame",
        "Now, MB",
        "Share",
        "Release's peak, MB",
        "Now, peak, MB",
    ];
    table(options, columns, |duel, biome| {
        let heaps = duel.play("heap", biome, LONG_WALK);
        let [release, now] = heaps.map(|heap| [heap.0[0] / 1e6, heap.0[1] / 1e6]);
        [release[0], now[0], now[0] / release[0], release[1], now[1]]
    });
}
