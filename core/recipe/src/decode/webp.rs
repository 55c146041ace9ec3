//! WebP files, lossy or lossless. An animation gives its first frame.

use std::io::Cursor;

use image_webp::WebPDecoder;
use multiplane_reader::{Cause, Picture};

use super::{Decoder, to_rgba};

pub(super) fn decode(bytes: &[u8], limits: &mut Decoder) -> Result<Picture, Cause> {
    let broken = |error| format!("it is a broken WebP file: {error}");
    // The second word counts the bytes that follow it.
    let promised = u32::from_le_bytes(bytes.as_chunks().0[1]);
    if bytes.len() - 8 < promised as usize {
        return Err("it is a broken WebP file: it is cut short".into());
    }
    let mut decoder = WebPDecoder::new(Cursor::new(bytes)).map_err(broken)?;
    let (width, height) = decoder.dimensions();
    limits.admit(width, height)?;

    let mut samples = vec![0; decoder.output_buffer_size().unwrap_or_default()];
    decoder.read_image(&mut samples).map_err(broken)?;
    let channels = if decoder.has_alpha() { 4 } else { 3 };
    Ok(Picture::new(width, height, to_rgba(&samples, channels))?)
}
