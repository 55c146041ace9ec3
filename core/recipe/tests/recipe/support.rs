//! Small recipes, and ways to see what they draw.

use std::path::{Path, PathBuf};
use std::{env, fs};

use multiplane::{Biome, MaskQuality, Parallax, StreamWriter, View};
use multiplane_recipe::{Error, Recipe};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;
use png::{BitDepth, ColorType, Encoder};

/// A recipe with nothing wrong. Its last table is its layer, so keys can be added at the end.
pub(crate) const PLAIN: &str = r##"id = "plain"
sky = "day"

[palette]
day = "#aaccee"
rock = "#3b2f55"

[[family]]
id = "shards"
base_density = 2.0
size = [20.0, 40.0]
variants = ["M10 90 L50 0 L80 70 Z"]

[[layer]]
id = "stamp_far"
kind = "stamp"
slot = "back"
parallax = 0.5
family = "shards"
tile_size = 64.0
density = 1.0
tint = "rock"
"##;

/// [`PLAIN`] with one piece of text replaced.
#[track_caller]
pub(crate) fn plain_with(old: &str, new: &str) -> String {
    assert!(PLAIN.contains(old));
    PLAIN.replacen(old, new, 1)
}

/// A layer's table, with `more` keys after those that every kind needs.
pub(crate) fn layer(id: &str, kind: &str, more: &str) -> String {
    format!(
        "[[layer]]\nid = '{id}'\nkind = '{kind}'\nslot = 'back'\nparallax = 1\ntint = '#000'\n{more}\n"
    )
}

pub(crate) fn fixture(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests/fixtures")
        .join(name)
}

/// The text of a fixture, which `UPDATE_GOLDEN=1` first replaces with `current`.
pub(crate) fn golden(name: &str, current: &str) -> String {
    assert!(
        !name.contains("format-"),
        "a released format's files are frozen"
    );
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(fixture(name), current).unwrap();
    }
    fs::read_to_string(fixture(name)).unwrap().replace('\r', "")
}

/// Loads `recipe` as `recipe.toml` from a new folder that also holds `files`.
pub(crate) fn load(recipe: impl AsRef<[u8]>, files: &[(&str, &[u8])]) -> Result<Recipe, Error> {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in [("recipe.toml", recipe.as_ref())].iter().chain(files) {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    Recipe::load(folder.path().join("recipe.toml"))
}

/// A recipe that shows the first of `variants` with its box filling 100 x 100 pixels.
pub(crate) fn showcase(variants: &str) -> String {
    let family = "[[family]]\nid = 'art'\nbase_density = 1\nsize = [100, 100]";
    let layer = layer("art", "landmark", "family = 'art'");
    format!("{family}\nvariants = [{variants}]\n{layer}")
}

/// Loads the [`showcase`] of one file.
pub(crate) fn load_art(bytes: impl AsRef<[u8]>) -> Result<Recipe, Error> {
    load(
        showcase("{ file = 'my.art' }"),
        &[("my.art", bytes.as_ref())],
    )
}

pub(crate) fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>"#)
}

/// A PNG file. With indexed colour, index 0 is clear and index 1 is red.
pub(crate) fn png(size: [u32; 2], color: ColorType, depth: BitDepth, samples: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = Encoder::new(&mut file, size[0], size[1]);
    encoder.set_color(color);
    encoder.set_depth(depth);
    if color == ColorType::Indexed {
        encoder.set_palette(&[9, 9, 9, 255, 0, 0][..]);
        encoder.set_trns(&[0, 255][..]);
    }
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    file
}

pub(crate) fn backdrop<'a>(biome: &'a Biome<'a>, quality: MaskQuality) -> Parallax<'a> {
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(quality).unwrap();
    backdrop.register(biome).unwrap();
    backdrop.set_biome(biome.id()).unwrap();
    backdrop
}

pub(crate) fn stream(backdrop: &Parallax<'_>, view: &View) -> String {
    let mut writer = StreamWriter::new(String::new());
    backdrop.draw(&mut writer, view).unwrap();
    writer.finish().unwrap()
}

pub(crate) fn draw(backdrop: &Parallax<'_>, view: &View) -> Pixmap {
    draw_on(&mut SkiaRenderer::new(), backdrop, view)
}

pub(crate) fn draw_on(renderer: &mut SkiaRenderer, backdrop: &Parallax<'_>, view: &View) -> Pixmap {
    let mut pixmap = Pixmap::new(view.width(), view.height()).unwrap();
    let canvas = &mut renderer.canvas(&mut pixmap);
    let outcome = backdrop.draw(canvas, view);
    if multiplane::Canvas2d::can(canvas, multiplane::Feature::Color) {
        outcome.unwrap();
    }
    pixmap
}

/// The 100 x 100 pixels around the origin.
pub(crate) fn picture(recipe: &Recipe) -> Pixmap {
    draw(
        &backdrop(recipe.biome(), MaskQuality::new()),
        &View::new(100, 100).unwrap(),
    )
}

/// The messages of the warnings about a [`showcase`]'s file.
pub(crate) fn doubts(recipe: &Recipe) -> Vec<&str> {
    let about_art = recipe
        .warnings()
        .iter()
        .filter(|warning| warning.key() == Some("file"));
    about_art.map(|warning| warning.message()).collect()
}

#[track_caller]
pub(crate) fn assert_refused(outcome: Result<Recipe, Error>, cause: &str) {
    let error = outcome.expect_err(cause).to_string();
    assert!(error.contains(cause), "`{cause}` is not in:\n{error}");
}
