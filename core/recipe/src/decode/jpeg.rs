//! JPEG files, turned upright as their EXIF data asks.

use std::io::Cursor;

use exif::{In, Tag};
use multiplane_reader::{Cause, Picture};
use zune_jpeg::JpegDecoder;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::{Decoder, to_rgba};

const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];

pub(super) fn decode(bytes: &[u8], limits: &mut Decoder) -> Result<Picture, Cause> {
    let broken =
        |error: DecodeErrors| format!("it is a broken JPEG file: {}", error.to_string().trim());
    // Our own limit gives the better message. Browsers forgive small faults, and so do we.
    let options = (DecoderOptions::default().set_strict_mode(false))
        .set_max_width(usize::MAX)
        .set_max_height(usize::MAX);
    let mut cursor = Cursor::new(bytes);
    let mut headers = JpegDecoder::new_with_options(&mut cursor, options);
    headers.decode_headers().map_err(broken)?;
    let (width, height) = headers.dimensions().unwrap_or_default();
    let orientation = headers.exif().and_then(|exif| orientation(exif));
    limits.admit(width as u32, height as u32)?;
    // The decoder would fill in what is missing. A thumbnail in the headers has an end of its own.
    let scans = bytes.get(cursor.position() as usize..).unwrap_or_default();
    if !scans.windows(2).any(|pair| pair == END_OF_IMAGE) {
        return Err("it is a broken JPEG file: it is cut short".into());
    }

    let mut decoder = JpegDecoder::new_with_options(Cursor::new(bytes), options);
    let samples = decoder.decode().map_err(broken)?;
    let pixels = to_rgba(&samples, samples.len() / (width * height).max(1));
    upright(pixels, [width, height], orientation.unwrap_or(1))
}

/// Cameras write much that is malformed beside it, which is passed over.
fn orientation(exif: &[u8]) -> Option<u32> {
    let mut reader = exif::Reader::new();
    let fields = reader.continue_on_error(true).read_raw(exif.to_vec());
    let fields = fields
        .or_else(|error| error.distill_partial_result(drop))
        .ok()?;
    fields
        .get_field(Tag::Orientation, In::PRIMARY)?
        .value
        .get_uint(0)
}

fn upright(
    stored: Vec<[u8; 4]>,
    [width, height]: [usize; 2],
    orientation: u32,
) -> Result<Picture, Cause> {
    if !(2..=8).contains(&orientation) {
        return Ok(Picture::new(width as u32, height as u32, stored)?);
    }
    let is_on_its_side = orientation >= 5;
    let [across, down] = if is_on_its_side {
        [height, width]
    } else {
        [width, height]
    };
    let shown = |at: usize| {
        let [x, y] = [at % across, at / across];
        let [x, y] = if is_on_its_side { [y, x] } else { [x, y] };
        let x = if matches!(orientation, 2 | 3 | 7 | 8) {
            width - 1 - x
        } else {
            x
        };
        let y = if matches!(orientation, 3 | 4 | 6 | 7) {
            height - 1 - y
        } else {
            y
        };
        stored[y * width + x]
    };
    let pixels = (0..across * down).map(shown).collect();
    Ok(Picture::new(across as u32, down as u32, pixels)?)
}
