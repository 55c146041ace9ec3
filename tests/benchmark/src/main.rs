//! `cargo bench` prints every table. Words after `--` choose among the tables and the biomes, and
//! `quick` makes each table take seconds: `cargo bench -- pan jump forest quick`.
//!
//! Within a table the jobs take turns. `CHART=FILE` also saves the `peers` table as SVG.

mod chart;
mod images;
mod light;
mod ours;
mod peers;
mod player;
mod race;
mod release;
mod scene;
mod steering;
mod tables;

use std::process::ExitCode;

/// The argument that makes this program the player.
const PLAY: &str = "--play";

type Table = fn(&Options);

const TABLES: [(&str, Table); 15] = [
    ("peers", tables::peers),
    ("biomes", tables::biomes),
    ("growth", tables::growth),
    ("threads", tables::threads),
    ("steering", steering::steering),
    ("images", images::images),
    ("light", light::light),
    ("pan", release::pan),
    ("jump", release::jump),
    ("zoom", release::zoom),
    ("turn", release::turn),
    ("tier", release::tier),
    ("resize", release::resize),
    ("crossfade", release::crossfade),
    ("heap", release::heap),
];

struct Options {
    biomes: Vec<&'static str>,
    is_quick: bool,
}

fn main() -> ExitCode {
    let mut words = Vec::from_iter(std::env::args().skip(1));
    if words == [PLAY] {
        player::serve();
        return ExitCode::SUCCESS;
    }
    words.retain(|word| !word.starts_with('-'));
    let tables = TABLES.map(|(name, _)| name);
    let biomes = Vec::from_iter(multiplane::biomes::ALL.iter().map(|biome| biome.id()));
    let known = [&tables[..], &biomes, &["quick"]].concat();
    if let Some(word) = words.iter().find(|word| !known.contains(&word.as_str())) {
        eprintln!("`{word}` is none of: {}", known.join(", "));
        return ExitCode::FAILURE;
    }
    let options = Options {
        biomes: chosen(&biomes, &words),
        is_quick: words.iter().any(|word| word == "quick"),
    };
    let tables = chosen(&tables, &words);
    for (name, print) in TABLES.iter().filter(|(name, _)| tables.contains(name)) {
        println!("\n## {name}\n");
        print(&options);
    }
    ExitCode::SUCCESS
}

/// The names that are among the words, or all of them if none is.
fn chosen<'a>(names: &[&'a str], words: &[String]) -> Vec<&'a str> {
    let mut named = names.to_vec();
    named.retain(|name| words.iter().any(|word| word == name));
    if named.is_empty() {
        names.to_vec()
    } else {
        named
    }
}
