//! Each format of art file, its animation, and the keys that pick a part of it.

use std::fs;

use multiplane::{MaskQuality, View};
use multiplane_recipe::{Error, Recipe};
use png::{BitDepth, ColorType};

use crate::support::{assert_refused, backdrop, draw, fixture, load, png, showcase};

pub(crate) const CLEAR: [u8; 4] = [0; 4];
pub(crate) const RED: [u8; 4] = [255, 0, 0, 255];
pub(crate) const GREEN: [u8; 4] = [0, 255, 0, 255];
pub(crate) const BLUE: [u8; 4] = [0, 0, 255, 255];

fn input(name: &str) -> Vec<u8> {
    fs::read(fixture("inputs").join(name)).unwrap()
}

pub(crate) fn image(file: &[u8], keys: &str) -> Result<Recipe, Error> {
    let layer =
        "[[layer]]\nid = 'a'\nkind = 'image'\nslot = 'back'\nparallax = 1\nfilter = 'nearest'";
    load(format!("{layer}\nfile = 'art'\n{keys}"), &[("art", file)])
}

fn size(recipe: &Recipe) -> [u32; 2] {
    let layer = recipe.biome().layers()[0].coloring().unwrap().image();
    layer.unwrap().image.size()
}

fn view(recipe: &Recipe, [width, height]: [u32; 2], time: f64) -> Vec<[u8; 4]> {
    let view = View::new(width, height).unwrap().with_time(time).unwrap();
    let pixmap = draw(&backdrop(recipe.biome(), MaskQuality::new()), &view);
    pixmap.data().as_chunks().0.to_vec()
}

/// The premultiplied pixels of a recipe's one image at a time.
pub(crate) fn shown(recipe: &Recipe, time: f64) -> Vec<[u8; 4]> {
    view(recipe, size(recipe), time)
}

/// The middle of a recipe's one stamp, whose mask may round a level down.
fn stamped(recipe: &Recipe, time: f64) -> [u8; 4] {
    view(recipe, [1, 1], time)[0].map(|level| if level > 250 { 255 } else { level })
}

fn row(pixels: &[[u8; 4]]) -> Vec<u8> {
    png(
        [pixels.len() as u32, 1],
        ColorType::Rgba,
        BitDepth::Eight,
        pixels.as_flattened(),
    )
}

/// An animated PNG file of one pixel.
fn blinking(frames: &[([u8; 4], u16)]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 1, 1);
    encoder.set_color(ColorType::Rgba);
    encoder.set_animated(frames.len() as u32, 0).unwrap();
    let mut writer = encoder.write_header().unwrap();
    for (color, milliseconds) in frames {
        writer.set_frame_delay(*milliseconds, 1000).unwrap();
        writer.write_image_data(color).unwrap();
    }
    writer.finish().unwrap();
    file
}

#[test]
fn each_format_shows_what_a_browser_does() {
    let (red, green) = ([220, 40, 40, 255], [40, 200, 60, 255]);
    // Two rows of two pixels in BGRA, the last row first.
    let header = [0, 0, 2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 2, 0, 2, 0, 32, 8];
    let tga = [&header[..], &[0; 8], &[40, 40, 220, 255], &[0; 4]].concat();
    for (name, file, corners) in [
        ("GIF", input("anim.gif"), [red, green]),
        ("BMP", input("still.bmp"), [red; 2]),
        ("TGA", tga, [red; 2]),
        ("PNG", input("anim-hidden-default.png"), [red, green]),
        ("WebP", input("animated-cutout.webp"), [CLEAR; 2]),
    ] {
        let recipe = image(&file, "").unwrap();
        assert_eq!(
            [0.05, 0.15].map(|time| shown(&recipe, time)[0]),
            corners,
            "{name}"
        );
    }
    let turned = image(&input("exif6.png"), "").unwrap();
    assert_eq!((size(&turned), shown(&turned, 0.0)[31]), ([32, 48], red));
}

#[test]
fn colour_profiles_and_gamma_are_applied() {
    for (name, expected) in [("p3.png", [84, 203, 56]), ("lin.png", [128; 3])] {
        let color = shown(&image(&input(name), "").unwrap(), 0.0)[0];
        assert!(
            (0..3).all(|at| color[at].abs_diff(expected[at]) <= 1),
            "{name}: {color:?}"
        );
    }
}

#[test]
fn a_grey_profile_leaves_colours_alone() {
    let mut info = png::Info::with_size(1, 1);
    info.color_type = ColorType::Rgba;
    info.icc_profile = Some(
        moxcms::ColorProfile::new_gray_with_gamma(1.0)
            .encode()
            .unwrap()
            .into(),
    );
    let mut file = Vec::new();
    let writer = png::Encoder::with_info(&mut file, info)
        .unwrap()
        .write_header();
    writer.unwrap().write_image_data(&RED).unwrap();
    assert_eq!(shown(&image(&file, "").unwrap(), 0.0), [RED]);
}

#[test]
fn an_svg_file_has_the_size_of_its_page_and_may_have_text_off_it() {
    for (name, expected) in [
        ("page-em.svg", [48, 32]),
        ("page-none.svg", [48, 32]),
        ("page-onlyw.svg", [48, 32]),
        ("text-off-page.svg", [100, 100]),
    ] {
        assert_eq!(size(&image(&input(name), "").unwrap()), expected, "{name}");
    }
    let on_the_page = String::from_utf8(input("text-off-page.svg"))
        .unwrap()
        .replace("430", "300");
    assert_refused(image(on_the_page.as_bytes(), ""), "text; convert it");
}

#[test]
fn a_rare_kind_of_jpeg_is_not_called_broken() {
    assert_refused(
        image(&input("samp-3x1.jpg"), ""),
        "a kind of JPEG file that is not read",
    );
}

#[test]
fn an_animation_plays_at_its_own_timing_unless_it_is_given_a_rate() {
    for name in ["blink.png", "blink.webp"] {
        let recipe = image(&input(name), "").unwrap();
        let colors = [0.0, 0.3, 0.5, 0.75, -0.1].map(|time| shown(&recipe, time)[0]);
        assert_eq!(colors, [RED, GREEN, BLUE, RED, BLUE], "{name}");
    }
    let uneven = blinking(&[(RED, 700), (GREEN, 100), (BLUE, 200)]);
    let at =
        |keys, times: [f64; 4]| times.map(|time| shown(&image(&uneven, keys).unwrap(), time)[0]);
    assert_eq!(at("", [0.699, 0.7, 0.8, 1.0]), [RED, GREEN, BLUE, RED]);
    assert_eq!(
        at("fps = 10", [0.0, 0.1, 0.2, 0.3]),
        [RED, GREEN, BLUE, RED]
    );
    assert_eq!(
        at("frame_count = 2", [0.0, 0.75, 0.8, 0.9]),
        [RED, GREEN, RED, RED]
    );
}

#[test]
fn a_stamp_plays_an_animated_file_too() {
    let file = blinking(&[(RED, 700), (GREEN, 100), (BLUE, 200)]);
    for (keys, expected) in [("", [21, 3, 6]), (", fps = 3", [10; 3])] {
        let text =
            showcase(&format!("{{ file = 'art', ink = 'color'{keys} }}")).replace("#000", "#fff");
        let recipe = load(text, &[("art", &file)]).unwrap();
        let colors =
            Vec::from_iter((0..30).map(|nth| stamped(&recipe, (f64::from(nth) + 0.37) / 30.0)));
        let count = |color| colors.iter().filter(|&&it| it == color).count();
        assert_eq!([RED, GREEN, BLUE].map(count), expected, "{keys}");
    }
}

#[test]
fn blank_cells_at_the_end_of_a_sheet_are_no_frames() {
    let frames = |file: &[u8], keys| {
        let recipe = image(file, keys).unwrap();
        let layer = recipe.biome().layers()[0].coloring().unwrap().image();
        layer.unwrap().image.frames()
    };
    let seven = input("seven-frames.png");
    assert_eq!(frames(&seven, "frames = [3, 3]"), 7);
    assert_eq!(frames(&seven, "frames = [3, 3]\nframe_count = 9"), 9);
    assert_eq!(frames(&seven, "frames = [3, 3]\nframe_count = 4"), 4);
    // One picture and then nothing is a blink.
    assert_eq!(frames(&row(&[RED, CLEAR]), "frames = [2, 1]\nfps = 2"), 2);
    for count in ["0", "10", "1.5"] {
        let error = image(&seven, &format!("frames = [3, 3]\nframe_count = {count}")).unwrap_err();
        assert!(
            error.key() == Some("frame_count") && error.message().contains("to 9"),
            "{error}"
        );
    }
}

#[test]
fn a_crop_and_a_clear_colour_work_for_images_and_variants() {
    let file = row(&[RED, GREEN, BLUE, GREEN]);
    let recipe = image(&file, "crop = [1, 0, 3, 1]\ntransparent = '#00f'").unwrap();
    assert_eq!(shown(&recipe, 0.0), [GREEN, CLEAR, GREEN]);
    let variant = "{ file = 'art', crop = [2, 0, 1, 1], ink = 'color' }, { file = 'art', crop = [1, 0, 1, 1], transparent = '#0f0' }";
    let stamps = |variants| {
        load(
            showcase(variants).replace("#000", "#fff"),
            &[("art", &file)],
        )
    };
    assert_eq!(
        stamped(
            &stamps(variant.split_inclusive('}').next().unwrap()).unwrap(),
            0.0
        ),
        BLUE
    );
    assert_refused(stamps(variant), "it is blank");
    for (keys, key, cause) in [
        (
            "crop = [2, 0, 3, 1]",
            "crop",
            "must lie within its 4 x 1 pixels",
        ),
        ("crop = [0, 0, 0, 1]", "crop", "must lie within"),
        ("crop = [0, 0, 1]", "crop", "be [x, y, width, height]"),
        ("transparent = 'pink'", "transparent", "be a colour"),
        (
            "layer = 'sky'",
            "layer",
            "only an Aseprite or Photoshop file has layers",
        ),
    ] {
        let error = image(&file, keys).unwrap_err();
        assert!(
            error.key() == Some(key) && error.message().contains(cause),
            "{error}"
        );
    }
}

#[test]
fn the_widest_image_keeps_every_column() {
    // Flat, clear and mixed runs, with a palette and with none.
    for levels in [7, 251] {
        let pixel = |x: usize| match x / 700 % 3 {
            0 => [(x / 700) as u8, 9, 9, 255],
            1 => CLEAR,
            _ => [(x % levels) as u8, (x / 700) as u8, 0, 255],
        };
        let pixels: Vec<_> = (0..16_384).map(pixel).collect();
        assert!(
            shown(&image(&row(&pixels), "").unwrap(), 0.0) == pixels,
            "{levels}"
        );
    }
}

#[test]
fn one_copy_covers_any_view_at_any_zoom() {
    let quarters = [RED, GREEN, BLUE, [255; 4]];
    let file = png(
        [2, 2],
        ColorType::Rgba,
        BitDepth::Eight,
        quarters.as_flattened(),
    );
    for (keys, rows) in [
        ("", [0, 1]),
        ("anchor = 'bottom'", [1, 1]),
        ("anchor = 'top'", [0, 0]),
    ] {
        let recipe = image(&file, &format!("fit = 'cover'\nrepeat = 'none'\n{keys}")).unwrap();
        let backdrop = backdrop(recipe.biome(), MaskQuality::new());
        for (width, zoom) in [(40, 1.0), (4000, 0.01), (90, 30.0)] {
            let view = View::new(width, 20).unwrap().with_zoom(zoom).unwrap();
            let pixmap = draw(&backdrop, &view.with_camera(500.0, -70.0).unwrap());
            for (at, pixel) in (0..).zip(pixmap.data().as_chunks::<4>().0) {
                let (column, row) = (2 * (at % width) / width, rows[(at / width / 10) as usize]);
                assert_eq!(
                    *pixel,
                    quarters[2 * row + column as usize],
                    "{keys} {width} {at}"
                );
            }
        }
    }
}
