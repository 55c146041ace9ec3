//! From the bytes of an art file to its picture. The content, not the name, tells the format.

mod budget;
mod jpeg;
mod png;
mod svg;
#[cfg(test)]
mod tests;
mod webp;

use std::panic::{AssertUnwindSafe, catch_unwind};

use multiplane::limits::MAX_COVERAGE_SIDE;
use multiplane_reader::{Cause, Decode, Picture};

use crate::limits::{MAX_SVG_WORK, MAX_TOTAL_ART_BYTES, MAX_TOTAL_ART_PIXELS};
use budget::Budget;

/// Decodes one recipe's files, within the limits that they share.
pub(crate) struct Decoder {
    bytes: Budget,
    pixels: Budget,
    svg_work: Budget,
}

impl Decoder {
    pub(crate) fn new() -> Self {
        Self {
            bytes: Budget::new(MAX_TOTAL_ART_BYTES as f64, "bytes in a recipe's art"),
            pixels: Budget::new(MAX_TOTAL_ART_PIXELS as f64, "pixels in a recipe's art"),
            svg_work: Budget::new(
                MAX_SVG_WORK,
                "pixels of work in drawing a recipe's SVG files",
            ),
        }
    }

    /// Each format asks this before it takes the memory for its pixels.
    fn admit(&mut self, width: u32, height: u32) -> Result<(), Cause> {
        if width.max(height) > MAX_COVERAGE_SIDE {
            let limit = format!("the limit is {MAX_COVERAGE_SIDE} a side");
            return Err(format!("it is {width} x {height} pixels, but {limit}").into());
        }
        self.pixels.spend((width * height).into())
    }
}

impl Decode for Decoder {
    fn decode(&mut self, bytes: &[u8], largest_side: f64) -> Result<Picture, Cause> {
        self.picture(bytes, Some(largest_side))
    }

    fn decode_image(&mut self, bytes: &[u8]) -> Result<Picture, Cause> {
        self.picture(bytes, None)
    }
}

impl Decoder {
    fn picture(&mut self, bytes: &[u8], largest_side: Option<f64>) -> Result<Picture, Cause> {
        self.bytes.spend(bytes.len() as f64)?;
        let decode = || match bytes {
            [0x89, b'P', b'N', b'G', ..] => png::decode(bytes, self),
            [0xff, 0xd8, 0xff, ..] => jpeg::decode(bytes, self),
            [
                b'R',
                b'I',
                b'F',
                b'F',
                _,
                _,
                _,
                _,
                b'W',
                b'E',
                b'B',
                b'P',
                ..,
            ] => webp::decode(bytes, self),
            [0x1f, 0x8b, ..] => svg::draw(&svg::inflate(bytes, self)?, largest_side, self),
            _ => svg::draw(bytes, largest_side, self),
        };
        // A fault in a decoder must not take a game down with it.
        catch_unwind(AssertUnwindSafe(decode)).map_err(|_| "it cannot be drawn")?
    }
}

/// Pixels from samples of grey, grey and alpha, RGB or RGBA.
fn to_rgba(samples: &[u8], channels: usize) -> Vec<[u8; 4]> {
    match channels {
        1 => samples.iter().map(|&v| [v, v, v, 255]).collect(),
        2 => widen(samples, |[v, alpha]| [v, v, v, alpha]),
        3 => widen(samples, |[r, g, b]| [r, g, b, 255]),
        _ => samples.as_chunks().0.to_vec(),
    }
}

fn widen<const N: usize>(samples: &[u8], pixel: impl Fn([u8; N]) -> [u8; 4]) -> Vec<[u8; 4]> {
    samples.as_chunks().0.iter().copied().map(pixel).collect()
}
