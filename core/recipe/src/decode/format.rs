//! What a file's first bytes say that it is.

use image::ImageFormat;
use multiplane_reader::Cause;

pub(super) const UNKNOWN: &str =
    "it is not a PNG, JPEG, WebP, GIF, BMP, TGA, SVG, Aseprite or Photoshop file";

/// The marks of files that artists bring and that are not read, each at its offset, with advice.
const UNREAD: [(usize, &[u8], &str); 8] = [
    (38, b"image/openraster", "an OpenRaster file"),
    (38, b"application/x-krita", "a Krita file"),
    (0, b"gimp xcf", "a GIMP file"),
    (0, b"CSFCHUNK", "a Clip Studio file"),
    (0, b"PDN3", "a Paint.NET file"),
    (0, b"%PDF", "a PDF or Illustrator file"),
    (0, b"II*\0", "a TIFF file"),
    (0, b"MM\0*", "a TIFF file"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Format {
    Bitmap(ImageFormat),
    Aseprite,
    Photoshop,
    /// An .svgz file, if it is art.
    Gzip,
    /// An SVG file, if it is art.
    Other,
}

impl Format {
    pub(crate) fn of(bytes: &[u8]) -> Result<Self, Cause> {
        let holds = |at: usize, mark| bytes.get(at..).is_some_and(|rest| rest.starts_with(mark));
        if let Some((.., what)) = UNREAD.iter().find(|&&(at, mark, _)| holds(at, mark)) {
            return Err(export_layers(what).into());
        }
        // It starts with its length, which can spell another format's mark.
        if holds(4, b"\xe0\xa5") && holds(132, b"\xfa\xf1") {
            return Ok(Self::Aseprite);
        }
        let known = image::guess_format(bytes).ok();
        if let Some(format) = known.filter(ImageFormat::reading_enabled) {
            return Ok(Self::Bitmap(format));
        }
        Ok(match bytes {
            [b'8', b'B', b'P', b'S', ..] => Self::Photoshop,
            [0x1f, 0x8b, ..] => Self::Gzip,
            // A TGA file has no mark, so its kinds of palette and image, and its depth, must do.
            [_, 0 | 1, 1..=3 | 9..=11, ..]
                if matches!(bytes.get(16), Some(8 | 15 | 16 | 24 | 32)) =>
            {
                Self::Bitmap(ImageFormat::Tga)
            }
            _ => Self::Other,
        })
    }
}

/// Why a painting program's own file is refused.
pub(crate) fn export_layers(what: &str) -> String {
    format!(
        "it is {what}, which is not read; export each layer as a PNG file, or all as a PSD file"
    )
}
