//! PNG files of any colour type and depth.

use std::io::Cursor;

use multiplane::limits::MAX_COVERAGE_SIDE;
use png::{Decoder, Transformations};

use super::Cause;
use super::ink::{Picture, Pixel};

pub(super) const SIGNATURE: &[u8] = b"\x89PNG";

pub(super) fn decode(bytes: &[u8]) -> Result<Picture, Cause> {
    let broken = |error| format!("it is a broken PNG file: {error}");
    let mut decoder = Decoder::new(Cursor::new(bytes));
    decoder.set_ignore_text_chunk(true);
    decoder.set_ignore_iccp_chunk(true);
    decoder.set_transformations(Transformations::normalize_to_color8());
    let (width, height) = decoder.read_header_info().map_err(broken)?.size();
    if width.max(height) > MAX_COVERAGE_SIDE {
        let limit = format!("the limit is {MAX_COVERAGE_SIDE} a side");
        return Err(format!("it is {width} x {height} pixels, but {limit}").into());
    }

    let mut reader = decoder.read_info().map_err(broken)?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples).map_err(broken)?;
    let pixel = |samples: &[u8]| match *samples {
        [grey] => [grey, grey, grey, 255],
        [grey, alpha] => [grey, grey, grey, alpha],
        [r, g, b] => [r, g, b, 255],
        _ => [samples[0], samples[1], samples[2], samples[3]],
    };
    let pixels = samples[..frame.buffer_size()].chunks_exact(frame.color_type.samples());
    Ok(Picture {
        width: frame.width,
        height: frame.height,
        pixels: pixels.map(pixel).map(Pixel::new).collect(),
    })
}
