//! PNG, JPEG, WebP, GIF, BMP and TGA files, as a browser shows them.

use std::borrow::Cow;
use std::io::Cursor;

use image::codecs::{gif::GifDecoder, png::PngDecoder, webp::WebPDecoder};
use image::metadata::Orientation;
use image::{AnimationDecoder, DynamicImage, Frame, Frames, ImageDecoder, ImageError};
use image::{ImageFormat, ImageReader, ImageResult, Limits};
use multiplane_reader::{Cause, Picture};

use super::film::Film;
use super::{Decoder, profile};

/// Browsers show a frame of up to this many milliseconds for a tenth of a second.
const SHORTEST_DELAY: f64 = 10.0;
/// Flags in the header of an extended WebP file.
const ANIMATED: u8 = 0x02;
const HAS_ALPHA: u8 = 0x10;

/// The size that a bitmap's header gives, before it is turned upright.
pub(crate) fn stored_size(bytes: &[u8], format: ImageFormat) -> Option<[u32; 2]> {
    let size = ImageReader::with_format(Cursor::new(bytes), format).into_dimensions();
    size.ok().map(Into::into)
}

pub(super) fn decode(
    bytes: &[u8],
    format: ImageFormat,
    most_frames: usize,
    limits: &mut Decoder,
) -> Result<Picture, Cause> {
    let explain = |error| explain(&error, format);
    let reader = ImageReader::with_format(Cursor::new(bytes), format);
    let mut decoder = reader.into_decoder().map_err(explain)?;
    let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
    let mut film = Film::new(upright(decoder.dimensions(), orientation), limits)?;
    if is_cut_short(bytes, format) {
        return Err(format!("it is a broken {} file: it is cut short", name(format)).into());
    }
    let icc = decoder.icc_profile().ok().flatten();
    let (animation, gamma) = animation_and_gamma(bytes, format).map_err(explain)?;
    let frames = match animation {
        Some(frames) => frames,
        None => {
            let still = DynamicImage::from_decoder(decoder).map_err(explain)?;
            Frames::new(Box::new([Ok(Frame::new(still.into_rgba8()))].into_iter()))
        }
    };
    for frame in frames.take(most_frames) {
        let frame = frame.map_err(explain)?;
        let (numerator, denominator) = frame.delay().numer_denom_ms();
        let delay = f64::from(numerator) / f64::from(denominator);
        let delay = if delay > SHORTEST_DELAY { delay } else { 100.0 };
        let mut image = DynamicImage::from(frame.into_buffer());
        image.apply_orientation(orientation);
        film.push(image.as_bytes(), delay, limits)?;
    }
    film.finish(profile::of(icc.as_deref(), gamma).as_ref())
}

/// What only some formats have, and so `image` gives only through their own decoders.
fn animation_and_gamma(
    bytes: &[u8],
    format: ImageFormat,
) -> ImageResult<(Option<Frames<'_>>, Option<f64>)> {
    let source = Cursor::new(bytes);
    Ok(match format {
        ImageFormat::Png => {
            let png = PngDecoder::with_limits(source, Limits::default())?;
            // `image` looks for the gamma in a field that its PNG library no longer fills.
            let header = png::Decoder::new(Cursor::new(bytes)).read_info().ok();
            let gamma = header.and_then(|it| Some(it.info().gamma()?.into_value().into()));
            let animation = png.is_apng()?.then(|| png.apng()).transpose()?;
            (animation.map(AnimationDecoder::into_frames), gamma)
        }
        ImageFormat::WebP => {
            // The decoder paints black round an animation's frames unless a flag says that they
            // have alpha. Browsers leave that clear.
            let mut file = Cow::from(bytes);
            if bytes.get(12..16) == Some(b"VP8X")
                && bytes.get(20).is_some_and(|it| it & ANIMATED != 0)
            {
                file.to_mut()[20] |= HAS_ALPHA;
            }
            let webp = WebPDecoder::new(Cursor::new(file))?;
            (webp.has_animation().then(|| webp.into_frames()), None)
        }
        ImageFormat::Gif => {
            let mut gif = GifDecoder::new(source)?;
            gif.set_limits(Limits::default())?;
            (Some(gif.into_frames()), None)
        }
        _ => (None, None),
    })
}

fn upright((width, height): (u32, u32), orientation: Orientation) -> [u32; 2] {
    match orientation.to_exif() {
        ..5 => [width, height],
        _ => [height, width],
    }
}

/// The JPEG and WebP decoders would make up what is missing.
fn is_cut_short(bytes: &[u8], format: ImageFormat) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    const END_OF_IMAGE: [u8; 2] = [0xff, 0xd9];
    match format {
        // The second word counts the bytes that follow it.
        ImageFormat::WebP => bytes.len() - 8 < u32::from_le_bytes(bytes.as_chunks().0[1]) as usize,
        ImageFormat::Jpeg => {
            // The headers are skipped, since a thumbnail in them has an end of its own.
            let mut rest = &bytes[2..];
            while let &[0xff, marker @ ..=0xfe, high, low, ..] = rest
                && marker != START_OF_SCAN
            {
                let length = 2 + usize::from(u16::from_be_bytes([high, low]));
                rest = rest.get(length..).unwrap_or_default();
            }
            !rest.windows(2).rev().any(|pair| pair == END_OF_IMAGE)
        }
        _ => false,
    }
}

fn explain(error: &ImageError, format: ImageFormat) -> Cause {
    let detail = std::error::Error::source(error).map_or(error.to_string(), ToString::to_string);
    let (name, detail) = (name(format), detail.trim());
    // The JPEG decoder calls the rarer kinds of subsampling errors.
    let is_rare = matches!(error, ImageError::Unsupported(_)) || detail.contains("sampl");
    match is_rare {
        true => format!("it is a kind of {name} file that is not read; save it as a PNG file"),
        false => format!("it is a broken {name} file: {detail}"),
    }
    .into()
}

fn name(format: ImageFormat) -> String {
    match format {
        ImageFormat::WebP => "WebP".to_owned(),
        _ => format!("{format:?}").to_uppercase(),
    }
}
