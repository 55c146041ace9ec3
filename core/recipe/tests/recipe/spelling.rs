//! However a recipe is saved, it draws the same picture.

use multiplane_recipe::Recipe;

use crate::support::{PLAIN, assert_refused, load, picture, plain_with, showcase, svg};

#[test]
fn other_spellings_draw_the_same_picture() {
    let clean = picture(&PLAIN.parse().unwrap());
    assert!(clean.pixels().iter().any(|pixel| pixel.red() == 0x3b));
    let spellings = [
        format!("\u{feff}{PLAIN}"),
        PLAIN.replace('\n', "\r\n"),
        format!("\u{feff}# Café\n{PLAIN}").replace('\n', "\r\n"),
        PLAIN.replace(".0", ""),
        PLAIN.replace('"', "'").replace(" = ", "\t=\t"),
        PLAIN
            .replace("rock", "岩")
            .replace("岩 =", "'岩' =")
            .replace("shards", "éclats"),
        PLAIN.trim_end().to_owned(),
        format!("format = 1\n{PLAIN}"),
        format!("format = 1.0\n{PLAIN}seed = 0.0\nopacity = 1"),
        plain_with("#3b2f55", "#3B2F55"),
        plain_with("#aaccee", "#AcE"),
        plain_with("tint = \"rock\"", "tint = \"#3b2f55FF\""),
        plain_with("parallax = 0.5", "parallax = [0.5, 5e-1]"),
        plain_with("64.0", "0x40"),
    ];
    for text in spellings {
        assert!(picture(&load(&text, &[]).unwrap()) == clean, "{text}");
    }
}

#[test]
fn a_seed_may_be_written_signed_or_unsigned() {
    let seeded = |seed: &str| picture(&format!("{PLAIN}seed = {seed}").parse().unwrap());
    assert!(seeded("-2") == seeded("4294967294"));
    assert!(seeded("-2") != seeded("2"));
}

#[test]
fn art_may_lie_in_any_folder_and_be_saved_on_any_system() {
    let art = svg("\n<circle cx='50' cy='50' r='30'/>\n");
    let clean = load(showcase("{ file = 'a.svg' }"), &[("a.svg", art.as_bytes())]);
    let clean = picture(&clean.unwrap());
    let art = format!("\u{feff}<?xml version='1.0'?>\n{art}").replace('\n', "\r\n");
    let files = [("my art/Höhle 1.SVG", art.as_bytes())];
    for variant in [
        "{ file = 'my art/Höhle 1.SVG' }",
        r"{ file = 'my art\Höhle 1.SVG' }",
        "{ svg = './my art/Höhle 1.SVG' }",
    ] {
        assert!(picture(&load(showcase(variant), &files).unwrap()) == clean);
    }
}

#[test]
fn other_encodings_are_refused_by_name() {
    let wide = format!("\u{feff}{PLAIN}");
    let wide: Vec<_> = wide.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(load(wide, &[]), "save the file as UTF-8");
    assert_refused(load(b"id = 'a'\n# caf\xe9", &[]), "line 2 is not UTF-8");
}

#[test]
fn a_recipe_with_no_id_takes_its_file_s_name() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("dusk.toml");
    std::fs::write(&path, "sky = '#123'").unwrap();
    assert_eq!(Recipe::open(&path).unwrap().biome().id(), "dusk");
    assert_eq!(Recipe::open("sunrise").unwrap().biome().id(), "sunrise");
}

#[test]
fn a_recipe_s_own_family_hides_a_built_in_one() {
    let renamed = PLAIN.replace("shards", "clouds").parse().unwrap();
    assert!(picture(&renamed) == picture(&PLAIN.parse().unwrap()));
    let built_in = plain_with("family = \"shards\"", "family = 'clouds'");
    assert!(picture(&renamed) != picture(&built_in.parse().unwrap()));
}
