//! What gradients and rims add to a pan.

use crate::Options;
use crate::ours::Ours;
use crate::race::race;
use crate::scene::{example, follow, full_hd, pan_along_horizon};
use crate::tables::heading;

const RIM: &str = "rim = { tint = '#ffe0b0', offset = [3, -3] }\n";

pub(crate) fn light(options: &Options) {
    heading(&[
        "Recipe",
        "Flat, ms",
        "Gradients, times flat",
        "With rims, times flat",
    ]);
    let view = full_hd();
    for name in ["desktop", "city", "hills"] {
        let [flat, graded, lit] = [None, Some(""), Some(RIM)].map(|more| {
            example(name, |text| {
                more.map_or(text.clone(), |more| graded(&text, more))
            })
        });
        let [a, b, c] = &mut [&view; 3].map(Ours::new);
        let cases = [(&flat, a), (&graded, b), (&lit, c)];
        let jobs = cases.map(|(backdrop, ours)| follow(pan_along_horizon, view, backdrop, ours));
        let [flat, graded, lit] = race(options, jobs).map(|times| times.median());
        println!(
            "| {name} | {flat:.2} | {:.2} | {:.2} |",
            graded / flat,
            lit / flat
        );
    }
}

/// A recipe in which each layer's tint is a gradient down the whole view, with `more` keys after it.
fn graded(recipe: &str, more: &str) -> String {
    let line = |line: &str| match line.strip_prefix("tint = ") {
        Some(tint) => format!(
            "gradient = [{{ at = -600, tint = {tint} }}, {{ at = 600, tint = '#c8b8d8' }}]\n{more}"
        ),
        None => format!("{line}\n"),
    };
    recipe.lines().map(line).collect()
}
