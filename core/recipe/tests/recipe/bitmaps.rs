//! Each format gives the colours that a browser shows.

use std::fs;

use multiplane_reader::{Decode, Picture};
use multiplane_recipe::Decoder;

const COLORS: [[u8; 4]; 4] = [
    [200, 30, 30, 255],
    [30, 200, 30, 255],
    [30, 30, 200, 255],
    [240, 240, 240, 255],
];

/// 32 x 16 pixels, with one of [`COLORS`] in each quarter.
const QUARTERS: [&str; 7] = [
    "quarters.jpg",
    "quarters-progressive.jpg",
    "quarters-cmyk.jpg",
    "quarters.webp",
    "quarters-lossy.webp",
    "quarters-palette.png",
    "quarters-interlaced-16.png",
];

fn file(name: &str) -> Vec<u8> {
    fs::read(format!(
        "{}/tests/fixtures/art/{name}",
        env!("CARGO_MANIFEST_DIR")
    ))
    .unwrap()
}

fn decode(bytes: &[u8]) -> Result<Picture, String> {
    Decoder::new()
        .decode(bytes, 100.0)
        .map_err(|cause| cause.to_string())
}

/// Which of [`COLORS`] is in the middle of each quarter, row by row.
fn quarters(picture: &Picture) -> [Option<usize>; 4] {
    let [width, height] = picture.size();
    [[1, 1], [3, 1], [1, 3], [3, 3]].map(|[x, y]| {
        let pixel = picture.pixels()[y * height / 4 * width + x * width / 4];
        COLORS
            .iter()
            .position(|color| (0..4).all(|at| color[at].abs_diff(pixel[at]) <= 6))
    })
}

#[test]
fn every_format_keeps_its_colours() {
    for name in QUARTERS {
        let picture = decode(&file(name)).unwrap();
        assert_eq!(
            (picture.size(), quarters(&picture)),
            ([32, 16], [0, 1, 2, 3].map(Some)),
            "{name}"
        );
    }
}

#[test]
fn a_jpeg_file_is_turned_as_its_exif_data_asks() {
    // As Chromium shows them. 0 and 9 mean nothing.
    let shown = [
        [0, 1, 2, 3],
        [0, 1, 2, 3],
        [1, 0, 3, 2],
        [3, 2, 1, 0],
        [2, 3, 0, 1],
        [0, 2, 1, 3],
        [2, 0, 3, 1],
        [3, 1, 2, 0],
        [1, 3, 0, 2],
        [0, 1, 2, 3],
    ];
    for (orientation, expected) in (0..).zip(shown) {
        let start = b"\xff\xe1\0\x22Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0";
        let mut bytes = file("quarters.jpg");
        bytes.splice(2..2, [&start[..], &[orientation], &[0; 6]].concat());
        let picture = decode(&bytes).unwrap();
        let size = if (5..=8).contains(&orientation) {
            [16, 32]
        } else {
            [32, 16]
        };
        assert_eq!(
            (picture.size(), quarters(&picture)),
            (size, expected.map(Some)),
            "{orientation}"
        );
    }
}

#[test]
fn a_file_that_is_cut_short_is_refused() {
    for name in QUARTERS {
        let bytes = file(name);
        // A PNG file's pixels are whole without its last 20 bytes.
        let spare = if name.ends_with("png") { 24 } else { 0 };
        for length in 12..bytes.len() - spare {
            let cause = decode(&bytes[..length]).unwrap_err();
            assert!(
                cause.starts_with("it is a broken"),
                "{name}, {length}: {cause}"
            );
        }
    }
}

#[test]
fn a_file_that_is_too_large_is_refused_by_its_header() {
    let mut jpeg = file("quarters.jpg");
    let frame = jpeg
        .windows(2)
        .position(|mark| mark == [0xff, 0xc0])
        .unwrap();
    jpeg[frame + 5..][..4].fill(0xff);
    let cause = "it is 65535 x 65535 pixels, but the limit is 16384 a side";
    assert_eq!(decode(&jpeg), Err(cause.to_owned()));
}
