//! Making, cutting and comparing pictures.

use std::fmt::Display;

pub use multiplane_conformance::{Difference, Picture};

/// A picture of one colour.
pub fn flat([width, height]: [u32; 2], color: [u8; 4]) -> Picture {
    Picture::from_fn(width, height, |_, _| color)
}

/// A host's own pixels: every alpha, under colours that change from one pixel to the next.
pub fn mottled([width, height]: [u32; 2]) -> Picture {
    Picture::from_fn(width, height, |x, y| {
        let alpha = [255, (x * 29 + y * 13) % 256, 0, 255][((x / 11 + y / 7) % 4) as usize];
        let [r, g, b] = [x * 7, y * 11, x * y].map(|part| (part % 256 * alpha / 255) as u8);
        [r, g, b, alpha as u8]
    })
}

/// The pixel at column `x` and row `y`.
pub fn pixel(picture: &Picture, x: u32, y: u32) -> [u8; 4] {
    assert!(x < picture.width(), "column {x} is outside {picture:?}");
    picture.pixels()[(y * picture.width() + x) as usize]
}

/// The part of `picture` whose top left pixel is `[left, top]`.
pub fn crop(picture: &Picture, [left, top]: [u32; 2], [width, height]: [u32; 2]) -> Picture {
    Picture::from_fn(width, height, |x, y| pixel(picture, left + x, top + y))
}

/// The sum of the green channel.
pub fn light(picture: &Picture) -> f64 {
    picture
        .pixels()
        .iter()
        .map(|pixel| f64::from(pixel[1]))
        .sum()
}

/// Whether the picture has at most one colour.
pub fn is_flat(picture: &Picture) -> bool {
    picture.pixels().windows(2).all(|pair| pair[0] == pair[1])
}

/// Fails unless the pictures have the same bytes, and tells where they first differ.
#[track_caller]
pub fn assert_same(expected: &Picture, actual: &Picture, context: impl Display) {
    if expected == actual {
        return;
    }
    let [wanted, got] = [expected, actual].map(|picture| [picture.width(), picture.height()]);
    assert_eq!(wanted, got, "{context}: the sizes differ");
    let pairs = expected.pixels().iter().zip(actual.pixels());
    let wrong: Vec<_> = (0..).zip(pairs).filter(|(_, (a, b))| a != b).collect();
    let (index, (wanted, got)) = wrong[0];
    let (x, y) = (index % expected.width(), index / expected.width());
    panic!(
        "{context}: {} pixels differ; the first, at ({x}, {y}), is {got:?} and not {wanted:?}",
        wrong.len()
    );
}
