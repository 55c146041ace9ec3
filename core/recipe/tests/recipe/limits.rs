//! Each limit admits what lies on it, and refuses the next step with an error that names it.

use std::fmt::Display;
use std::io::Write;

use flate2::Compression;
use flate2::write::GzEncoder;
use multiplane::limits::{
    MAX_IMAGE_SIDE, MAX_LAYERS, MAX_PATH_COORDINATE, MAX_PATH_SEGMENTS, MAX_SKY_STOPS,
    MAX_STAMPS_PER_TILE, MAX_VARIANTS,
};
use multiplane_reader::Decode;
use multiplane_recipe::limits::*;
use multiplane_recipe::{Decoder, Error, Recipe};
use png::BitDepth::{Eight, One};
use png::ColorType::Grayscale;

use crate::support::{
    PLAIN, assert_refused, layer, load, load_art, plain_with, png, showcase, svg,
};

const DOT: &str = "<rect width='9' height='9'/>";

#[track_caller]
fn assert_limit(limit: usize, named: impl Display, load: impl Fn(usize) -> Result<Recipe, Error>) {
    load(limit).unwrap();
    assert_refused(load(limit + 1), &named.to_string());
}

fn numbered(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn the_length_of_a_recipe() {
    let padded = |length: usize| PLAIN.to_owned() + &"#".repeat(length - PLAIN.len());
    assert_limit(MAX_RECIPE_BYTES, "limit of 1 MiB", |n| padded(n).parse());
    assert_limit(MAX_RECIPE_BYTES, "limit of 1 MiB", |n| load(padded(n), &[]));
}

#[test]
fn the_numbers_of_tables_and_entries() {
    assert_limit(MAX_LAYERS, "limit is 64 [[layer]]", |n| {
        numbered(n, |i| layer(&i.to_string(), "stars", "")).parse()
    });
    assert_limit(MAX_FAMILIES, "limit is 64 [[family]]", |n| {
        let rest = "base_density = 1\nsize = [1, 2]\nvariants = ['M0 0 H9 V9']";
        numbered(n, |i| format!("[[family]]\nid = '{i}'\n{rest}\n")).parse()
    });
    assert_limit(MAX_PALETTE_SLOTS, "limit of 256 colours", |n| {
        numbered(n, |i| format!("palette.{i} = '#123'\n")).parse()
    });
    assert_limit(MAX_PALETTES, "limit of 64 palettes", |n| {
        numbered(n, |i| format!("[palettes.{i}]\n")).parse()
    });
    assert_limit(MAX_SKY_STOPS, "to 16", |n| {
        format!("sky = [{}]", "'#123',".repeat(n)).parse()
    });
    assert_limit(MAX_VARIANTS, "to 256", |n| {
        showcase(&"'M0 0 H9 V9',".repeat(n)).parse()
    });
    assert_limit(MAX_STAMPS_PER_TILE as usize, "to 256", |n| {
        plain_with("base_density = 2.0", &format!("base_density = {n}")).parse()
    });
}

#[test]
fn the_length_and_reach_of_a_path() {
    assert_limit(MAX_PATH_SEGMENTS, "to 65536", |n| {
        showcase(&format!("'M0 0{}'", "H9".repeat(n - 1))).parse()
    });
    assert_limit(MAX_PATH_COORDINATE as usize, "to 10000", |n| {
        showcase(&format!("'M1 0 h{} V9'", n - 1)).parse()
    });
}

#[test]
fn the_bytes_of_art() {
    assert_limit(MAX_TEXT_FILE_BYTES, "limit of 16 MiB", |n| {
        load_art(svg(DOT) + &" ".repeat(n - svg(DOT).len()))
    });
    // Memory that is never written to costs nothing.
    let mut longest = vec![0; MAX_ART_FILE_BYTES];
    let dot = png([1, 1], Grayscale, Eight, &[0]);
    longest[..dot.len()].copy_from_slice(&dot);
    let mut decoder = Decoder::new();
    for _ in 0..MAX_TOTAL_ART_BYTES / MAX_ART_FILE_BYTES {
        decoder.decode_image(&longest).unwrap();
    }
    let cause = decoder.decode_image(&dot).unwrap_err().to_string();
    assert!(cause.contains("1073741824 bytes"), "{cause}");
}

#[test]
fn the_bytes_of_an_svg_file_count_each_copy() {
    let heavy = format!(
        "<g id='a' class='{}'/>{DOT}",
        "x".repeat(MAX_TEXT_FILE_BYTES / 16 - 99)
    );
    assert_limit(16, "16777216 bytes, counting each copy", |n| {
        load_art(svg(&(heavy.clone() + &"<use href='#a'/>".repeat(n - 1))))
    });
}

#[test]
fn the_bytes_of_an_svgz_file_count_unpacked() {
    assert_limit(
        MAX_TEXT_FILE_BYTES,
        "unpacked, it is longer than the limit of 16 MiB",
        |n| {
            let mut packed = GzEncoder::new(Vec::new(), Compression::fast());
            let text = svg(DOT) + &" ".repeat(n - svg(DOT).len());
            packed.write_all(text.as_bytes()).unwrap();
            load_art(packed.finish().unwrap())
        },
    );
}

#[test]
fn entities_and_variables_count_each_copy() {
    let long = "x".repeat(MAX_TEXT_FILE_BYTES / 16);
    assert_limit(16, "16777216 bytes, counting each copy", |n| {
        let body = format!("<desc>{}</desc>{DOT}", "&a;".repeat(n));
        load_art(format!(
            "<!DOCTYPE svg [<!ENTITY a '{long}'>]>{}",
            svg(&body)
        ))
    });
    let endless = format!(
        "<style>*{{--a:{}}}</style><g fill='var(--a)'/>",
        "var(--a)".repeat(30)
    );
    assert_refused(
        load_art(svg(&(endless + &"<g fill='var(--a)'/>".repeat(9)))),
        "bytes, counting each copy",
    );
}

#[test]
fn the_side_of_a_png_file() {
    for size in [|n| [n, 1], |n| [1, n]] {
        assert_limit(MAX_IMAGE_SIDE as usize, "limit is 16384 a side", |n| {
            load_art(png(size(n as u32), Grayscale, Eight, &vec![0; n]))
        });
    }
}

#[test]
fn the_pixels_of_art() {
    // A file is counted by its header, so one that is cut short there costs no time.
    let header = |height: u32| {
        png(
            [8192, height],
            Grayscale,
            One,
            &vec![0; 1024 * height as usize],
        )[..99]
            .to_vec()
    };
    let (largest, mut decoder) = (header(4096), Decoder::new());
    let mut cause = |file: &[u8]| decoder.decode_image(file).unwrap_err().to_string();
    assert!(cause(&header(4097)).ends_with("the limit is 32 Mi pixels in all"));
    for _ in 0..MAX_TOTAL_ART_PIXELS >> 25 {
        assert!(cause(&largest).starts_with("it is a broken PNG file"));
    }
    assert!(cause(&largest).contains("limit of 268435456 pixels"));
}

#[test]
fn the_size_of_an_svg_document() {
    assert_limit(MAX_SVG_ELEMENTS, "limit of 20000 elements", |n| {
        load_art(svg(&("<g/>".repeat(n - 2) + DOT)))
    });
    assert_limit(MAX_SVG_DEPTH, "limit of 64 levels", |n| {
        load_art(svg(&("<g>".repeat(n - 2) + DOT + &"</g>".repeat(n - 2))))
    });
    assert_limit(MAX_SVG_STYLE_BYTES, "32768 bytes of style", |n| {
        load_art(svg(&format!("<style>{}</style>{DOT}", " ".repeat(n))))
    });
    assert_limit(MAX_SVG_NAMESPACES, "32 namespaces", |n| {
        load_art(svg(
            &(numbered(n, |i| format!("<g xmlns:n{i}='{i}'/>")) + DOT)
        ))
    });
    for shape in ["<path d='M0 0 H# V9'/>", "<circle r='#'/>"] {
        assert_limit(MAX_SVG_COORDINATE as usize, "to 10,000,000", |n| {
            load_art(svg(&(shape.replace('#', &n.to_string()) + DOT)))
        });
    }
}

#[test]
fn the_work_of_drawing_svg_files() {
    // Each covers the page's 1024 x 1024 pixels, and its edges add a few percent.
    let pages = |share: f64| {
        let count = share * MAX_SVG_WORK / (1024.0 * 1024.0);
        load_art(svg(
            &"<rect width='100' height='100'/>".repeat(count as usize)
        ))
    };
    pages(0.95).unwrap();
    assert_refused(pages(1.0), "limit of 1000000000 pixels of work");
}

#[test]
fn deep_nesting_is_refused_before_it_fills_the_stack() {
    let nest = |open: &str, close: &str| open.repeat(70_000) + &close.repeat(70_000);
    assert_refused(
        format!("sky = {}", nest("[", "]")).parse(),
        "not valid TOML",
    );
    assert_refused(
        format!("sky = {}", nest("{a=", "}")).parse(),
        "not valid TOML",
    );
    assert_refused(format!("{}a = 1", nest("a.", "")).parse(), "not valid TOML");
    assert_refused(load_art(svg(&nest("<g>", "</g>"))), "limit of 64 levels");
}

#[test]
fn small_files_that_ask_for_endless_work_are_refused() {
    let doubling = numbered(30, |i| {
        format!(
            "<g id='a{}'><use href='#a{i}'/><use href='#a{i}'/></g>",
            i + 1
        )
    });
    let blur = "<filter id='f' x='-999' y='-999' width='9999' height='9999'><feGaussianBlur stdDeviation='9'/></filter>";
    let blurs = "blur(3px) ".repeat(3000);
    let rules = "*{fill:red}".repeat(2900);
    for (body, cause) in [
        (
            format!("<circle r='90' style='filter:{blurs}'/>"),
            "pixels of work",
        ),
        (
            format!("<style>{rules}</style>{}", "<g/>".repeat(19_000)),
            "pixels of work",
        ),
        (
            "<style>a * * * * { fill: red }</style>".into(),
            "nested selectors",
        ),
        (
            format!("<g id='a0'>{DOT}</g>{doubling}"),
            "elements, counting each copy",
        ),
        (
            format!("{blur}<g filter='url(#f)'>{DOT}</g>"),
            "pixels of work",
        ),
        (
            "<path d='M0 0 H99' stroke='red' stroke-dasharray='1e-6'/>".into(),
            "pixels of work",
        ),
        (
            "<filter id='f'><feTurbulence numOctaves='999'/></filter><circle r='90' filter='url(#f)'/>".into(),
            "pixels of work",
        ),
        (
            format!("<pattern id='p' width='999' height='999'>{DOT}</pattern><circle r='90' fill='url(#p)'/>"),
            "pixels of work",
        ),
        (
            "<path d='M0 0 A1e30 1e30 0 1 1 9 9'/>".into(),
            "a path coordinate",
        ),
    ] {
        assert_refused(load_art(svg(&body)), cause);
    }
    let closes = format!("'M0 0 H9 V9 {}'", "Z".repeat(500_000));
    assert_refused(showcase(&closes).parse(), "closes again and again");
    let arcs = format!("'M0 0 {} H9 V9'", "a1 1 0 0 0 0 0".repeat(70_000));
    assert_refused(showcase(&arcs).parse(), "path");
}
