//! A bad recipe gives an error that names the file, the line, the key and what would be right.

use multiplane::{MaskQuality, Parallax, View};
use multiplane_recipe::{Error, Recipe, Warning};

use crate::support::{PLAIN, assert_refused, backdrop, load, plain_with, stream};

#[test]
fn an_error_shows_its_line_and_the_nearest_name() {
    let error = load(
        format!("\u{feff}{PLAIN}opacty = 0.4\n").replace('\n', "\r\n"),
        &[],
    )
    .unwrap_err();
    let expected = format!(
        "{}:23: `opacty` is not a key of a layer of kind `stamp`; did you mean `opacity`?
   23 | opacty = 0.4
      | ^^^^^^",
        error.files()[0].display()
    );
    assert_eq!(error.to_string(), expected);
}

#[track_caller]
fn assert_blames(text: &str, key: &str, line: usize, advice: &str) {
    let error = Recipe::parse(text).expect_err(text);
    assert_eq!(
        (error.key(), error.line()),
        (Some(key), Some(line)),
        "{error}"
    );
    assert!(error.message().contains(advice), "{error}");
}

#[test]
fn a_bad_optional_key_is_blamed() {
    for (line, advice) in [
        ("blur = 2", "did you mean `blur_px`?"),
        ("Opacity = 1", "did you mean `opacity`?"),
        ("twinkle = 1", "choose from id, kind"),
        ("sky = '#fff'", "move it above the first table"),
        ("opacity = 1.01", "the limits are 0 to 1"),
        ("opacity = '0.5'", "without quotes"),
        ("opacity = nan", "a finite number"),
        ("depth = -inf", "a finite number"),
        ("blur_px = -1", "the limits are 0 to"),
        ("rotate = 'no'", "true or false"),
        ("seed = 1.5", "a whole number"),
        ("seed = 4294967296", "to 4294967295"),
        ("seed = -2147483649", "from -2147483648"),
        ("drift = 3", "two numbers"),
        ("offset = [1, 2, 3]", "two numbers"),
        ("size_scale = [2, 1]", "size_scale"),
        ("band = [5, -5]", "band"),
        ("min_tier = 'medium'", "choose from low, mid, high"),
        ("composite = 'multipy'", "did you mean `multiply`?"),
    ] {
        let key = line.split(' ').next().unwrap();
        assert_blames(&format!("{PLAIN}{line}"), key, 23, advice);
    }
}

#[test]
fn a_bad_required_key_is_blamed() {
    for (old, new, key, line, advice) in [
        ("id = \"plain\"", "format = 2", "format", 1, "must be 1"),
        ("\"day\"", "'dya'", "sky", 2, "did you mean `day`?"),
        ("\"day\"", "[{ at = 2, tint = 'day' }]", "at", 2, "0 to 1"),
        (
            "[palette]",
            "[pallete]",
            "pallete",
            4,
            "did you mean `palette`?",
        ),
        ("#aaccee", "#aacce", "day", 5, "#rrggbb"),
        ("[20.0, 40.0]", "[40, 20]", "size", 11, "size"),
        ("L50 0", "L50 ?", "variants", 12, "malformed"),
        ("M10 90 L50 0 L80 70 Z", "", "variants", 12, "draws nothing"),
        (
            "M10 90 L50 0 L80 70 Z",
            "tree.svg",
            "variants",
            12,
            "{ file = \"tree.svg\" }",
        ),
        ("\"M10 90 L50 0 L80 70 Z\"", "", "variants", 12, "1 to 256"),
        ("[[layer]]", "[layer]", "layer", 14, "[[layer]]"),
        (
            "[[layer]]",
            "[[layers]]",
            "layers",
            14,
            "did you mean `layer`?",
        ),
        (
            "density = 1.0",
            "",
            "density",
            14,
            "needs the key `density`",
        ),
        ("\"stamp\"", "'stamps'", "kind", 16, "did you mean `stamp`?"),
        (
            "\"back\"",
            "'front'",
            "slot",
            17,
            "choose from back, mid, near, fg",
        ),
        (
            "family = \"shards\"",
            "family = 'shard'",
            "family",
            19,
            "did you mean `shards`?",
        ),
        ("64.0", "0", "tile_size", 20, "the limits are 0.1 to"),
        (
            "density = 1.0",
            "density = -1",
            "density",
            21,
            "the limits are 0 to",
        ),
        ("\"rock\"", "'rocks'", "tint", 22, "did you mean `rock`?"),
        ("\"rock\"", "'3b2f55'", "tint", 22, "the colour `#3b2f55`"),
    ] {
        assert_blames(&plain_with(old, new), key, line, advice);
    }
}

#[test]
fn operators_that_are_not_blend_modes_are_refused_by_name() {
    let sides =
        ["in", "out", "atop"].map(|how| [format!("source-{how}"), format!("destination-{how}")]);
    let others = ["copy", "xor", "clear", "destination-over"].map(String::from);
    for name in sides.into_iter().flatten().chain(others) {
        let text = format!("{PLAIN}composite = '{name}'");
        assert_blames(&text, "composite", 23, &format!("`{name}`"));
        assert_blames(&text, "composite", 23, "lighter, multiply");
    }
}

#[test]
fn other_faults_name_their_cause() {
    let layer = &PLAIN[PLAIN.find("[[layer]]").unwrap()..];
    for (text, cause) in [
        (String::new(), "the recipe is empty"),
        (plain_with("\"rock\"", "#3b2f55"), "put a colour in quotes"),
        (plain_with("0.5", "0,5"), "write `parallax = 0.5`"),
        (
            plain_with("kind = \"stamp\"", ""),
            "needs a `kind`: stamp, stars",
        ),
        (
            format!("{PLAIN}density = 2"),
            "line 23: this is not valid TOML: duplicate key",
        ),
        (
            format!("{PLAIN}{layer}"),
            "an earlier layer has the id `stamp_far`",
        ),
        (
            format!("{PLAIN}[palettes.night]\nrocks = '#000'"),
            "did you mean `rock`?",
        ),
    ] {
        assert_refused(Recipe::parse(&text), cause);
    }
    assert_refused(
        Recipe::open("no/such.toml"),
        "no/such.toml: cannot read the recipe",
    );
    assert_refused(Recipe::open("sunrse"), "did you mean `sunrise`?");
}

#[test]
fn a_recipe_cannot_steer_the_terminal() {
    let error = Recipe::parse(&format!("{PLAIN}\"\\u001b[2J\" = 1")).unwrap_err();
    assert!(error.to_string().contains("[2J` is not a key"));
    assert!(!error.to_string().contains('\u{1b}'));
}

#[test]
fn a_reload_replaces_the_picture_and_a_refused_one_leaves_it() {
    let view = View::new(200, 200).unwrap();
    let mut system = Parallax::new();
    system
        .register_owned(Recipe::parse(PLAIN).unwrap())
        .unwrap();
    system.set_biome("plain").unwrap();

    let reseeded = Recipe::parse(&format!("{PLAIN}seed = 5")).unwrap();
    let expected = stream(&backdrop(reseeded.biome(), MaskQuality::new()), &view);
    assert_ne!(stream(&system, &view), expected);
    system.register_owned(reseeded).unwrap();
    assert_eq!(stream(&system, &view), expected);

    // It reads well, but its masks would not fit.
    let many = "'M0 0 H100 V100 H0 Z',".repeat(256);
    let huge = plain_with("\"M10 90 L50 0 L80 70 Z\"", &many)
        .replace("40.0]", "2000]")
        .replace("64.0", "2000");
    let error = system
        .register_owned(Recipe::parse(&huge).unwrap())
        .unwrap_err();
    assert!(error.to_string().contains("limit"), "{error}");
    assert_eq!(stream(&system, &view), expected);
}

const _: () = {
    const fn can_cross_threads<T: Send + Sync>() {}
    can_cross_threads::<(Recipe, Warning, Error)>();
};
