//! PNG files of any colour type and depth.

use std::io::Cursor;

use multiplane_reader::{Cause, Picture};
use png::Transformations;

use super::{Decoder, to_rgba};

pub(super) fn decode(bytes: &[u8], limits: &mut Decoder) -> Result<Picture, Cause> {
    let broken = |error| format!("it is a broken PNG file: {error}");
    let mut decoder = png::Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    limits.admit(width, height)?;

    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    let pixels = to_rgba(&samples[..frame.buffer_size()], frame.color_type.samples());
    Ok(Picture::new(frame.width, frame.height, pixels)?)
}
