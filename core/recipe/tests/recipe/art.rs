//! SVG and PNG files draw the same silhouette as path data of the same shape.

use std::fs;

use multiplane_recipe::Recipe;
use png::BitDepth::{Eight, One, Sixteen};
use png::ColorType::{Grayscale, GrayscaleAlpha, Indexed, Rgb, Rgba};

use crate::support::{assert_refused, fixture, load, load_art, picture, png, showcase, svg};

/// Two towers on a wall with a window.
const GATE: &str = "M10 10 H30 V50 H70 V10 H90 V100 H10 Z M30 60 V80 H70 V60 Z";

#[track_caller]
pub(crate) fn assert_shape(recipe: &Recipe, path: &str) {
    let expected = picture(&showcase(&format!("'{path}'")).parse().unwrap());
    let drawn = picture(recipe);
    let pairs = expected.pixels().iter().zip(drawn.pixels());
    let worst = pairs
        .map(|(a, b)| a.alpha().abs_diff(b.alpha()))
        .max()
        .unwrap();
    // Each way of drawing a curve places its edge a little differently.
    assert!(worst <= 48, "a pixel is {worst} levels from {path}");
}

#[test]
fn svg_files_from_editors_keep_their_groups_transforms_and_holes() {
    for name in ["art/inkscape.svg", "art/figma.svg"] {
        assert_shape(&load_art(fs::read(fixture(name)).unwrap()).unwrap(), GATE);
    }
}

#[test]
fn basic_shapes_and_style_sheets_are_drawn() {
    for (body, path) in [
        (
            "<circle cx='50' cy='50' r='40'/>",
            "M10 50 A40 40 0 0 0 90 50 A40 40 0 0 0 10 50",
        ),
        (
            "<ellipse cx='50' cy='50' rx='40' ry='9'/>",
            "M10 50 A40 9 0 0 0 90 50 A40 9 0 0 0 10 50",
        ),
        (
            "<polygon points='0,100 50,0 100,100' fill='white'/>",
            "M0 100 L50 0 L100 100",
        ),
        (
            "<style>.no { fill: none }</style><rect class='no' width='99' height='99'/><rect width='9' height='9'/>",
            "M0 0 H9 V9 H0",
        ),
    ] {
        assert_shape(&load_art(svg(body)).unwrap(), path);
    }
}

#[test]
fn a_page_that_is_not_square_keeps_its_shape_and_is_centred() {
    let page = |view_box: &str| {
        let art = svg("<rect x='-999' y='-999' width='9999' height='9999'/>");
        load_art(art.replace("0 0 100 100", view_box)).unwrap()
    };
    assert_shape(&page("5 5 800 400"), "M0 25 H100 V75 H0");
    assert_shape(&page("-1 -1 0.5 1"), "M25 0 H75 V100 H25");
}

/// The samples of [`GATE`] at 200 x 200 pixels.
fn gate(ink: &[u8], paper: &[u8]) -> Vec<u8> {
    let pixel = |at: usize| match (at % 200 / 2, at / 400) {
        (30..70, ..50 | 60..80) => paper,
        (10..90, 10..) => ink,
        _ => paper,
    };
    (0..200 * 200).flat_map(pixel).copied().collect()
}

#[test]
fn png_files_of_every_colour_type_are_drawn() {
    let pack = |bits: &[u8]| bits.iter().fold(0, |byte, bit| byte << 1 | bit);
    let packed = |samples: Vec<u8>| samples.chunks(8).map(pack).collect();
    for (color, depth, samples) in [
        (Rgba, Eight, gate(&[255, 255, 255, 255], &[0, 0, 0, 0])),
        (Rgba, Eight, gate(&[0, 0, 90, 255], &[255; 4])),
        (
            Rgba,
            Sixteen,
            gate(&[255; 8], &[255, 255, 0, 0, 0, 0, 0, 0]),
        ),
        (Rgb, Eight, gate(&[20, 90, 30], &[250, 245, 235])),
        (Indexed, Eight, gate(&[1], &[0])),
        (Indexed, One, packed(gate(&[1], &[0]))),
        (GrayscaleAlpha, Eight, gate(&[128, 255], &[128, 0])),
        (Grayscale, Eight, gate(&[0], &[255])),
        (Grayscale, Eight, gate(&[255], &[0])),
        (Grayscale, Sixteen, gate(&[0, 255], &[255, 0])),
        (Grayscale, One, packed(gate(&[0], &[1]))),
    ] {
        assert_shape(
            &load_art(png([200; 2], color, depth, &samples)).unwrap(),
            GATE,
        );
    }
}

#[test]
fn ink_overrides_the_guess() {
    let file = png([200; 2], Grayscale, Eight, &gate(&[0], &[255]));
    let inked = |ink: &str| {
        let recipe = showcase(&format!("{{ file = 'a.png', ink = '{ink}' }}"));
        load(recipe, &[("a.png", &file)]).unwrap()
    };
    assert_shape(&inked("dark"), GATE);
    assert_shape(&inked("light"), &format!("M0 0 V100 H100 V0 Z {GATE}"));
    assert_shape(&inked("alpha"), "M0 0 H100 V100 H0");
}

#[test]
fn broken_art_is_named_with_its_cause() {
    let whole = png([200; 2], Grayscale, Eight, &gate(&[0], &[255]));
    let entities = |list: &str| format!("<!DOCTYPE svg [{list}]>{}", svg("")).into();
    for (bytes, cause) in [
        (whole[..whole.len() / 2].to_vec(), "it is a broken PNG file"),
        (b"\xff\xd8\xff\xe0JFIF".to_vec(), "it is a broken JPEG file"),
        (Vec::new(), "it is empty"),
        (
            b"hello".to_vec(),
            "it is not a PNG, JPEG, WebP, GIF, BMP, TGA, SVG, Aseprite or Photoshop file",
        ),
        (b"\xff\xfe<\0".to_vec(), "it is UTF-16"),
        (b"\x1f\x8b\x08\0".to_vec(), "it is a broken .svgz file"),
        (svg("<g>").into(), "it is not valid SVG"),
        (b"<html/>".to_vec(), "it is XML, but not SVG"),
        (
            entities("<!ENTITY a 'b'><!ENTITY c '&a;&a;'>"),
            "it has XML entities made of other",
        ),
        (
            entities("<!ENTITY a SYSTEM 'other.xml'>"),
            "it has an XML entity that is not plain",
        ),
        (
            entities("<!ENTITY a '<g/>'>"),
            "it has an XML entity that is not plain",
        ),
        (svg("").into(), "it is blank"),
        (
            svg("\n<text>Hi</text>").into(),
            "its line 2 has text; convert it to paths",
        ),
        (
            svg("<image href='other.png'/>").into(),
            "its line 1 has a bitmap",
        ),
        (
            svg("<g id='a'><use href='#a'/></g>").into(),
            "it refers to itself",
        ),
    ] {
        assert_refused(load_art(bytes), &format!("my.art`: {cause}"));
    }
}

#[test]
fn missing_art_is_named_and_can_be_watched_for() {
    let error = load(showcase("{ file = 'art/gone.svg' }"), &[]).unwrap_err();
    assert_eq!((error.line(), error.key()), (Some(5), Some("file")));
    assert!(error.message().contains("gone.svg"), "{error}");
    assert!(error.files()[1].ends_with("art/gone.svg"));

    assert_refused(load(showcase("{ file = '.' }"), &[]), "it is not a file");
    assert_refused(
        load(showcase(r#"{ file = "art\tree.svg" }"#), &[]),
        "write folders with /",
    );
    assert_refused(showcase("{ file = 'a.svg' }").parse(), "loaded from a file");
}
