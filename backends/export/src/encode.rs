//! From premultiplied pixels to a PNG file in straight alpha.
//!
//! An engine's filter mixes a pixel's colour into its neighbours even if it is clear. So each pixel
//! takes the colour of what it borders, as far as its own premultiplied value leaves that open.

use std::io::Write;

use png::{BitDepth, ColorType, DeflateCompression, Encoder, EncodingError, Filter};

use crate::picture::{Pixel, RowImage};

pub(crate) fn png(picture: &RowImage) -> Vec<u8> {
    let mut file = Vec::new();
    write(picture, &mut file).expect("a picture is never empty, and memory takes every write");
    file
}

fn write(picture: &RowImage, file: &mut Vec<u8>) -> Result<(), EncodingError> {
    let mut encoder = Encoder::new(file, picture.width as u32, picture.rows.len() as u32);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    encoder.set_deflate_compression(DeflateCompression::Level(5));
    encoder.set_filter(Filter::Sub);
    let mut writer = encoder.write_header()?;
    let mut stream = writer.stream_writer_with_size(1 << 16)?;

    let mut color = first_color(picture);
    let mut row = vec![[0; 4]; picture.width];
    // The most opaque of each column's three pixels, with one more column at either end.
    let mut strongest = vec![0; picture.width + 2];
    for y in picture.span(1) {
        strongest.fill(0);
        // The row itself comes last, so that it is left in `row`.
        for y in [y - 1, y + 1, y] {
            picture.row(y).copy_to(0, &mut row);
            for (strongest, pixel) in strongest[1..].iter_mut().zip(&row) {
                *strongest = by_alpha(*pixel).max(*strongest);
            }
        }
        if picture.repeats[0] {
            (strongest[0], strongest[picture.width + 1]) = (strongest[picture.width], strongest[1]);
        }
        for (pixel, near) in row.iter_mut().zip(strongest.windows(3)) {
            let neighbour = near[0].max(near[1]).max(near[2]);
            if pixel[3] == 255 {
                color = *pixel;
            } else if neighbour != 0 {
                color = fitted(fitted(color, neighbour.to_le_bytes()), *pixel);
            }
            *pixel = [color[0], color[1], color[2], pixel[3]];
        }
        stream.write_all(row.as_flattened())?;
    }
    stream.finish()?;
    writer.finish()
}

/// A number that is greater for a more opaque pixel.
const fn by_alpha(pixel: Pixel) -> u32 {
    u32::from_le_bytes(pixel)
}

/// The colour of the most opaque pixel among a sample of the rows, for the clear ones that come first.
fn first_color(picture: &RowImage) -> Pixel {
    let rows = picture.rows.iter().step_by(picture.rows.len().div_ceil(32));
    let pixels = rows.flat_map(|row| (0..picture.width).map(|x| by_alpha(row.pixel(x))));
    fitted([255; 4], pixels.max().unwrap_or_default().to_le_bytes())
}

/// The colour nearest to `color` that gives `pixel` when it is premultiplied.
fn fitted(mut color: Pixel, pixel: Pixel) -> Pixel {
    let alpha = u32::from(pixel[3]);
    for (channel, wanted) in color.iter_mut().zip(&pixel[..3]) {
        let (product, wanted) = (u32::from(*channel) * alpha, u32::from(*wanted) * 255);
        if product > wanted + 127 {
            *channel = ((wanted + 127) / alpha) as u8;
        } else if product + 127 < wanted && alpha > 0 {
            *channel = (wanted - 127).div_ceil(alpha).min(255) as u8;
        }
    }
    color
}
