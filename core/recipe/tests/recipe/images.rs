//! The files of image layers, and the warnings about them.

use std::fs;

use multiplane_recipe::Recipe;
use png::{BitDepth, ColorType};

use crate::support::{fixture, layer, load, png};

fn art(pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let pixels: Vec<_> = (0..64 * 40).map(|at| pixel(at % 64, at / 64)).collect();
    png(
        [64, 40],
        ColorType::Rgba,
        BitDepth::Eight,
        pixels.as_flattened(),
    )
}

/// Ground below a skyline, with noise in the colour of what is transparent.
fn land(skyline: impl Fn(u32) -> u32) -> Vec<u8> {
    art(|x, y| match y >= skyline(x) {
        true => [40, 120, 60, 255],
        false => [4 * x as u8, 0, 0, 0],
    })
}

fn image(id: &str, file: &str, keys: &str) -> String {
    layer(id, "image", &format!("file = '{file}'\n{keys}"))
}

/// The name under which each of a recipe's warnings can be allowed.
fn lints(text: &str) -> Vec<String> {
    let files = [
        ("hills", land(|x| 8 + x.abs_diff(32) / 2)),
        ("slope", land(|x| 8 + x / 3)),
        ("ceiling", art(|_, y| [255 * u8::from(y < 9); 4])),
        ("dawn", art(|_, y| [6 * y as u8, 90, 200, 255])),
        (
            "checks",
            art(|x, y| [255 * u8::from((x < 32) == (y < 20)), 0, 0, 255]),
        ),
    ];
    let recipe = load(text, &files.each_ref().map(|(name, art)| (*name, &art[..]))).unwrap();
    let name = |message: &str| message.rsplit('"').nth(1).unwrap().to_owned();
    let warnings = recipe.warnings().iter();
    warnings.map(|warning| name(warning.message())).collect()
}

#[track_caller]
fn assert_lints(cases: &[(String, &[&str])]) {
    for (text, expected) in cases {
        assert_eq!(lints(text), *expected, "{text}");
    }
}

#[test]
fn edges_that_do_not_meet_are_a_warning_only_where_copies_touch() {
    let slope = |keys: &str| image("a", "slope", &format!("extend = 'bottom'\n{keys}"));
    assert_lints(&[
        (slope(""), &["edges"]),
        (slope("mirror = true"), &[]),
        (slope("gap = [9, 0]"), &[]),
        (slope("repeat = 'none'"), &[]),
        (slope("allow = 'edges'"), &[]),
        (image("a", "hills", "extend = 'bottom'"), &[]),
        (image("a", "dawn", "repeat = 'both'"), &["edges"]),
        (image("a", "checks", "repeat = 'both'"), &[]),
    ]);
}

#[test]
fn a_cut_edge_is_a_hole_unless_it_is_extended_hidden_or_out_of_reach() {
    let hills = |keys| image("a", "hills", keys);
    let behind = |keys| hills("") + &image("b", "hills", keys);
    let ridge = |keys: &str| hills("") + &layer("b", "ridge", &format!("min_tier = 'low'\n{keys}"));
    assert_lints(&[
        (hills(""), &["hole"]),
        (hills("extend = 'top'"), &["hole"]),
        (hills("allow = 'hole'"), &[]),
        (hills("anchor = 'bottom'\nposition = [0, -20]"), &[]),
        (hills("anchor = 'bottom'\nposition = [0, -21]"), &["hole"]),
        (image("a", "ceiling", ""), &["hole"]),
        (image("a", "ceiling", "extend = 'top'"), &[]),
        (image("a", "dawn", "extend = 'bottom'"), &["hole"]),
        (
            format!("sky = '#fff'\n{}", image("a", "dawn", "extend = 'bottom'")),
            &[],
        ),
        (behind("extend = 'bottom'"), &[]),
        (behind("extend = 'bottom'\nposition = [0, 30]"), &["hole"]),
        (behind("extend = 'bottom'\nopacity = 0.5"), &["hole"]),
        (behind("extend = 'bottom'\ndepth = -1"), &["hole"]),
        (ridge("ground = 10"), &[]),
        (ridge("ground = 300"), &["hole"]),
    ]);
}

#[test]
fn pixel_art_at_a_fraction_is_a_warning() {
    let hills = |keys: &str| image("a", "hills", &format!("extend = 'bottom'\n{keys}"));
    let wrapped = |lap| format!("wrap = [{lap}, 0]\n{}", hills("filter = 'nearest'"));
    assert_lints(&[
        (hills("filter = 'nearest'\nscale = 2.5"), &["fraction"]),
        (hills("filter = 'nearest'\nscale = 3"), &[]),
        (hills("scale = 2.5"), &[]),
        (wrapped(2000), &["fraction"]),
        (wrapped(2048), &[]),
    ]);
}

/// The size of a recipe's image, and the colour in the middle of each quarter.
fn quarters(recipe: &Recipe) -> ([u32; 2], [[u8; 4]; 4]) {
    let layer = recipe.biome().layers()[0].coloring().unwrap().image();
    let texture = layer.unwrap().image.texture(0, 0).unwrap();
    let [width, height] = texture.size();
    let color = |[x, y]: [u32; 2]| {
        let mut row = [[0; 4]; 32];
        texture.row(y * height / 4, &mut row);
        row[(x * width / 4) as usize]
    };
    (texture.size(), [[1, 1], [3, 1], [1, 3], [3, 3]].map(color))
}

#[test]
fn an_image_layer_shows_each_format_as_a_browser_does() {
    const COLORS: [[u8; 4]; 4] = [
        [200, 30, 30, 255],
        [30, 200, 30, 255],
        [30, 30, 200, 255],
        [240, 240, 240, 255],
    ];
    let file = |name| fs::read(fixture(&format!("art/quarters{name}"))).unwrap();
    let exif =
        b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
    let mut turned = file(".jpg");
    turned.splice(2..2, *exif);
    for (bytes, size, order, tolerance) in [
        (file("-palette.png"), [32, 16], [0, 1, 2, 3], 0),
        (file("-interlaced-16.png"), [32, 16], [0, 1, 2, 3], 0),
        (file(".webp"), [32, 16], [0, 1, 2, 3], 0),
        (turned, [16, 32], [2, 0, 3, 1], 6),
    ] {
        let shown = quarters(&load(image("a", "art", ""), &[("art", &bytes)]).unwrap());
        let expected = order.map(|at| COLORS[at]);
        let mut channels = shown.1.as_flattened().iter().zip(expected.as_flattened());
        let is_alike = channels.all(|(a, b)| a.abs_diff(*b) <= tolerance);
        assert!(shown.0 == size && is_alike, "{shown:?}");
    }
}
