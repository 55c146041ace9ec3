//! `cargo bench` prints every table. `cargo bench -- NAME` prints one.
//!
//! Each table comes from one race, in which its jobs take turns, and its times are medians.
//! `CHART=FILE` also saves the first table as SVG.

mod chart;
mod ours;
mod peers;
mod race;
mod scene;
mod tables;

const TABLES: [(&str, fn()); 4] = [
    ("peers", tables::peers),
    ("biomes", tables::biomes),
    ("growth", tables::growth),
    ("threads", tables::threads),
];

fn main() {
    let wanted: Vec<_> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with('-'))
        .collect();
    for (name, print) in TABLES {
        if wanted.is_empty() || wanted.iter().any(|wanted| wanted == name) {
            println!("\n## {name}\n");
            print();
        }
    }
}
