//! Likely mistakes are pointed out, and sound recipes are left in peace.

use multiplane_recipe::Recipe;

use crate::support::{PLAIN, assert_refused, layer, plain_with};

const SHARDS: &str = "family = 'shards'\ntile_size = 90\ndensity = 1";

#[test]
fn each_likely_mistake_gives_one_warning_on_its_line() {
    let twin = layer("stamp_twin", "stamp", SHARDS);
    for (text, line, advice) in [
        (
            plain_with("stamp_far", "far") + &layer("stars_high", "stars", ""),
            15,
            "call it `stamp_far`, or set `min_tier`",
        ),
        (
            format!("{PLAIN}{}", layer("hills", "ridge", "")),
            24,
            "set `min_tier`",
        ),
        (
            format!("{PLAIN}{twin}"),
            24,
            "same family and seed as `stamp_far`",
        ),
        (
            format!("{PLAIN}composite = 'overlay'"),
            23,
            "handhelds lack the composite `overlay`",
        ),
        (plain_with("64.0", "8"), 20, "too dense"),
        (
            format!("wrap = [2000, 0]\n{PLAIN}"),
            19,
            "repeats every 1000 units in x",
        ),
        (
            format!("wrap = [0, 900]\n{}", plain_with("0.5", "0.001")),
            19,
            "too slow to wrap in y",
        ),
        (
            format!("wrap = [4000, 0]\n{PLAIN}limit_x = [0, 9]"),
            24,
            "once in each lap",
        ),
        (
            format!("wrap = [4000, 0]\n{PLAIN}presence = [[0, 1], [9, 0]]"),
            24,
            "on its first share",
        ),
        (
            plain_with("L80 70", "L180 70"),
            12,
            "leaves the 100 x 100 box",
        ),
        (
            plain_with("family = \"shards\"", "family = 'clouds'"),
            9,
            "no layer uses the family",
        ),
    ] {
        let recipe = Recipe::parse(&text).unwrap();
        let [warning] = recipe.warnings() else {
            panic!("{advice}: {:#?}", recipe.warnings());
        };
        assert_eq!(warning.line(), Some(line), "{warning}");
        assert!(warning.message().contains(advice), "{warning}");

        // What the warning offers silences it, when written in the table that it points at.
        let offer = warning.message().rsplit('`').nth(1).unwrap();
        let mut lines: Vec<_> = text.lines().collect();
        lines.insert(line, offer);
        assert_eq!(Recipe::parse(&lines.join("\n")).unwrap().warnings(), []);
    }
    let blank = Recipe::parse("id = 'blank'").unwrap();
    assert!(blank.warnings()[0].message().contains("nothing is drawn"));
}

#[test]
fn allow_silences_one_warning_in_one_table() {
    let twin = |id, more| layer(id, "stamp", &format!("{SHARDS}\n{more}"));
    let meant = twin("stamp_a", "allow = 'shared-seed'\ncomposite = 'hue'");
    let recipe = Recipe::parse(&(PLAIN.to_owned() + &meant + &twin("stamp_b", ""))).unwrap();
    let keys: Vec<_> = recipe
        .warnings()
        .iter()
        .map(|warning| warning.key())
        .collect();
    assert_eq!(keys, [Some("composite"), Some("id")]);
    assert!(recipe.warnings()[1].message().starts_with("`stamp_b`"));

    let allowing = |name| format!("{PLAIN}allow = ['{name}']").parse();
    assert_refused(allowing("shared_seed"), "did you mean `shared-seed`?");
    assert_refused(allowing("full-box"), "`allow` cannot be `full-box`");
}

#[test]
fn what_was_meant_gives_none() {
    for text in [
        PLAIN.to_owned(),
        format!("{PLAIN}composite = 'screen'"),
        format!(
            "wrap = [4000, 0]\n{PLAIN}limit_y = [0, 9]\npresence = [[0, 1], [9, 0], [4000, 1]]"
        ),
        plain_with("stamp_far", "far") + "min_tier = 'high'",
        // With no prefix in any id, the low tier keeps the first of each kind.
        plain_with("stamp_far", "far") + &layer("second", "stamp", &format!("{SHARDS}\nseed = 1")),
        // The low tier drops these whatever they are called.
        PLAIN.to_owned() + &layer("second", "stamp", &format!("{SHARDS}\nseed = 1")),
        PLAIN.to_owned() + &layer("fine_grain", "fine_grain", ""),
    ] {
        assert_eq!(Recipe::parse(&text).unwrap().warnings(), []);
    }
}
