//! A typing mistake gets advice on its own line, and the advice works.

use multiplane_recipe::Recipe;

use crate::support::layer;

/// A ridge with `line` as its line 7, and more keys and a second layer below that.
fn recipe(line: &str) -> String {
    let more = format!("{line}\n\n# A comment.\nseed = 4");
    layer("a", "ridge", &more) + &layer("b", "stars", "")
}

#[test]
fn advice_gives_the_line_as_it_should_be() {
    for (typed, meant) in [
        ("height = 170px", "height = 170"),
        ("height = 170px # tall", "height = 170"),
        ("offset = [10px, -4px]", "offset = [10, -4]"),
        ("opacity = 35%", "opacity = 0.35"),
        ("opacity = .35", "opacity = 0.35"),
        ("drift = [-.5, 2.]", "drift = [-0.5, 2]"),
        ("height = 070", "height = 70"),
        ("opacity = 0,35", "opacity = 0.35"),
        ("opacity = 0,125", "opacity = 0.125"),
        ("wavelength = 1,200", "wavelength = 1200"),
        ("band = [0, 90", "band = [0, 90]"),
        ("band = [0, 90 # low", "band = [0, 90]"),
        ("band = 0, 90", "band = [0, 90]"),
        ("band = (0, 90)", "band = [0, 90]"),
        ("band = [0 90]", "band = [0, 90]"),
        (
            "presence = [[0, 1], [90, 0]",
            "presence = [[0, 1], [90, 0]]",
        ),
        ("reflection = { at = 0", "reflection = { at = 0 }"),
        (
            "rim = { tint = '#fff', offset = [1, 2 }",
            "rim = { tint = '#fff', offset = [1, 2] }",
        ),
        (
            "rim = { tint = #fff, offset = [1, 2] }",
            "rim = { tint = \"#fff\", offset = [1, 2] }",
        ),
        ("anchor = top", "anchor = \"top\""),
        ("anchor = \"top", "anchor = \"top\""),
        ("anchor = “top”", "anchor = \"top\""),
        ("allow = [seam, repeats]", "allow = [\"seam\", \"repeats\"]"),
        ("ground = −40", "ground = -40"),
        ("ground =\u{a0}40", "ground = 40"),
        ("height: 170", "height = 170"),
        ("height = 170;", "height = 170"),
        ("height = 170 // tall", "height = 170 # tall"),
    ] {
        for ending in ["\n", "\r\n"] {
            let error = Recipe::parse(&recipe(typed).replace('\n', ending)).expect_err(typed);
            assert_eq!(error.line(), Some(7), "{error}");
            assert!(
                error.message().ends_with(&format!("; write `{meant}`")),
                "{error}"
            );
        }
        Recipe::parse(&recipe(meant)).unwrap();
    }
}

#[test]
fn other_mistakes_are_named_on_their_line() {
    let two = recipe("");
    for (text, line, advice) in [
        (recipe("opacity ="), 7, "`opacity` has no value"),
        (
            recipe("height = 1px\nopacity = .5\nband = [0, 9"),
            7,
            "`height = 1`",
        ),
        (
            recipe("presence = [\n  [0, 1],\n  [9, 0],"),
            9,
            "a `]` is missing",
        ),
        (
            recipe("presence = [\n  [0, 1]\n  [9, 0],\n]"),
            8,
            "a comma is missing",
        ),
        (
            layer("a", "ridge", "band = [0, 9") + &layer("b", "stars", ""),
            7,
            "a `]` is missing",
        ),
        (two.replace("[[layer]]", "[layer]"), 1, "write `[[layer]]`"),
        (
            two.replacen("[[layer]]", "[layer]", 1),
            1,
            "write `[[layer]]`",
        ),
        (
            two.replacen("[[layer]]", "[[layer]", 1),
            1,
            "write `[[layer]]`",
        ),
        (two.clone() + "[layer]", 18, "write `[[layer]]`"),
        (layer("a", "stamp", "mirror = True"), 7, "`mirror = true`"),
        (
            layer("a", "image", r#"file = "art\hill.png""#),
            7,
            "art/hill.png",
        ),
        (format!("```toml\n{two}```"), 1, "remove the lines of ```"),
        (recipe("speed = 3"), 7, "use `parallax`"),
        (recipe("speed = 3"), 7, "or `drift`"),
        (recipe("colour = '#fff'"), 7, "use `tint`"),
    ] {
        let error = Recipe::parse(&text).expect_err(&text);
        assert_eq!(error.line(), Some(line), "{error}");
        assert!(error.message().contains(advice), "{error}");
    }
}
