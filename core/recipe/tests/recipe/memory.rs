//! Recipes and art that are in no file.

use std::path::Path;

use multiplane_recipe::Recipe;
use multiplane_recipe::limits::{MAX_ART_FILE_BYTES, MAX_RECIPE_BYTES};
use png::{BitDepth, ColorType};

use crate::support::{PLAIN, assert_refused, load, picture, plain_with, png, showcase, svg};

fn from_memory(
    text: impl AsRef<[u8]>,
    files: &[(&str, &[u8])],
) -> Result<Recipe, multiplane_recipe::Error> {
    let find = |name: &str| files.iter().find(|file| file.0 == name).map(|file| file.1);
    Recipe::from_memory("pack/woods.toml", text, find)
}

#[test]
fn art_from_memory_draws_as_it_does_from_files() {
    let disc = svg(r#"<circle cx="50" cy="50" r="30"/>"#);
    let samples = [200, 40, 10, 255, 0, 90, 250, 77];
    let dots = png([2, 1], ColorType::Rgba, BitDepth::Eight, &samples);
    let files = [("disc.svg", disc.as_bytes()), ("dots.png", &dots)];
    let image =
        "[[layer]]\nid = 'dots'\nkind = 'image'\nslot = 'fg'\nparallax = 1\nfile = 'dots.png'";
    let text = format!("{}\n{image}", showcase("{ file = 'disc.svg' }"));

    let recipe = from_memory(&text, &files).unwrap();
    assert!(picture(&recipe) == picture(&load(&text, &files).unwrap()));
    let names = ["pack/woods.toml", "disc.svg", "dots.png"];
    assert_eq!(recipe.files(), names.map(Path::new));
}

#[test]
fn art_is_asked_for_by_one_spelling_of_its_name() {
    let disc = svg(r#"<circle cx="50" cy="50" r="30"/>"#);
    for name in ["art/disc.svg", "./art/disc.svg", r".\art\disc.svg"] {
        let text = showcase(&format!("{{ file = '{name}' }}"));
        from_memory(text, &[("art/disc.svg", disc.as_bytes())]).unwrap();
    }
}

#[test]
fn the_name_gives_the_id_and_is_shown_in_errors() {
    let recipe = from_memory(format!("\u{feff}{}", plain_with("id = \"plain\"", "")), &[]);
    assert_eq!(recipe.unwrap().biome().id(), "woods");

    let error = from_memory(plain_with("parallax = 0.5", "parallax = 'é'"), &[]).unwrap_err();
    assert_eq!((error.line(), error.column()), (Some(18), Some(12)));
    assert!(error.to_string().starts_with("pack/woods.toml:18: "));
}

#[test]
fn a_file_that_was_not_given_is_not_read_from_the_disk() {
    let text = plain_with("\"M10 90 L50 0 L80 70 Z\"", "{ file = 'Cargo.toml' }");
    let error = Recipe::from_memory("woods.toml", text, |_| None::<&[u8]>).unwrap_err();
    let message = "cannot use `Cargo.toml`: no file of that name was given";
    assert_eq!((error.line(), error.message()), (Some(12), message));
}

#[test]
fn the_limits_on_files_hold_in_memory() {
    let long = format!("{PLAIN}{}", " ".repeat(MAX_RECIPE_BYTES));
    assert_refused(from_memory(long, &[]), "limit of 1 MiB");
    assert_refused(from_memory(b"\n# caf\xe9", &[]), "line 2 is not UTF-8");

    let huge = vec![0; MAX_ART_FILE_BYTES + 1];
    let text = showcase("{ file = 'huge.png' }");
    assert_refused(
        from_memory(text, &[("huge.png", &huge)]),
        "limit of 512 MiB",
    );
}
