//! From the bytes of an art file to its picture. The content, not the name, tells the format.

mod bitmap;
mod budget;
mod film;
pub(crate) mod format;
mod layered;
mod profile;
mod svg;

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;

use multiplane::Fingerprint;
use multiplane::limits::{MAX_IMAGE_FRAMES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use multiplane_reader::{Cause, Decode, Picture};

use crate::limits::{
    MAX_FLATTEN_WORK, MAX_SVG_WORK, MAX_TEXT_FILE_BYTES, MAX_TOTAL_ART_BYTES, MAX_TOTAL_ART_PIXELS,
};
pub(crate) use bitmap::stored_size;
use budget::Budget;
use format::Format;
pub(crate) use layered::{Document, Layer as DocumentLayer, blend};

/// Decodes one recipe's files, within the limits that they share.
pub struct Decoder {
    bytes: Budget,
    pixels: Budget,
    svg_work: Budget,
    flatten_work: Budget,
    /// The last layered file, since a recipe names one for each of its layers.
    document: Option<(Fingerprint, Rc<Document>)>,
}

impl Decoder {
    /// With none of the limits spent.
    pub fn new() -> Self {
        Self {
            bytes: Budget::new(MAX_TOTAL_ART_BYTES as f64, "bytes in a recipe's art"),
            pixels: Budget::new(MAX_TOTAL_ART_PIXELS as f64, "pixels in a recipe's art"),
            svg_work: Budget::new(
                MAX_SVG_WORK,
                "pixels of work in drawing a recipe's SVG files",
            ),
            flatten_work: Budget::new(
                MAX_FLATTEN_WORK,
                "pixels of work in flattening a recipe's layered files",
            ),
            document: None,
        }
    }

    /// Each format asks this before it takes the memory for the `nth` frame, counted from 1.
    fn admit(&mut self, size: [u32; 2], nth: usize) -> Result<(), Cause> {
        admit_size(size, nth)?;
        self.reserve(size, 1)
    }

    /// Counts the pixels of frames that are cut or drawn elsewhere.
    pub(crate) fn reserve(
        &mut self,
        [width, height]: [u32; 2],
        frames: usize,
    ) -> Result<(), Cause> {
        (self.pixels).spend(f64::from(width) * f64::from(height) * frames as f64)
    }

    /// The first frame of a file, however long its animation is.
    pub(crate) fn still(&mut self, bytes: &[u8]) -> Result<Picture, Cause> {
        match Format::of(bytes)? {
            Format::Bitmap(format) => guarded(|| bitmap::decode(bytes, format, 1, self)),
            _ => self.decode_image(bytes),
        }
    }

    /// The layers of an Aseprite or Photoshop file.
    pub(crate) fn document(&mut self, bytes: &[u8]) -> Result<Rc<Document>, Cause> {
        let key = Fingerprint::of("document").bytes(bytes);
        if let Some((_, document)) = self.document.as_ref().filter(|(last, _)| *last == key) {
            return Ok(Rc::clone(document));
        }
        self.document = None;
        self.bytes.spend(bytes.len() as f64)?;
        let document = Rc::new(guarded(|| Document::read(bytes))?);
        self.document = Some((key, Rc::clone(&document)));
        Ok(document)
    }

    /// One layer of a document, or all that is visible.
    pub(crate) fn flatten(
        &mut self,
        file: &Document,
        layer: Option<&str>,
    ) -> Result<Picture, Cause> {
        guarded(|| file.picture(layer, self))
    }

    /// Decodes a file. Vector art is drawn with a longer side of so many pixels, or else at the size
    /// of its page.
    ///
    /// # Errors
    /// If the file is broken, too large or of an unknown format.
    pub fn picture(&mut self, bytes: &[u8], side: Option<f64>) -> Result<Picture, Cause> {
        let format = Format::of(bytes)?;
        if matches!(format, Format::Aseprite | Format::Photoshop) {
            let document = self.document(bytes)?;
            return self.flatten(&document, None);
        }
        self.bytes.spend(bytes.len() as f64)?;
        guarded(|| match format {
            Format::Bitmap(format) => bitmap::decode(bytes, format, usize::MAX, self),
            Format::Gzip => svg::draw(&svg::inflate(bytes, self)?, side, self),
            _ => svg::draw(bytes, side, self),
        })
    }
}

impl Decode for Decoder {
    fn decode(&mut self, bytes: &[u8], largest_side: f64) -> Result<Picture, Cause> {
        self.picture(bytes, Some(Picture::side_for_vectors(largest_side)))
    }

    fn decode_image(&mut self, bytes: &[u8]) -> Result<Picture, Cause> {
        self.picture(bytes, None)
    }

    fn decode_layer(&mut self, bytes: &[u8], layer: &str) -> Result<Picture, Cause> {
        let document = self.document(bytes)?;
        self.flatten(&document, Some(layer))
    }
}

impl Default for Decoder {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for Decoder {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Decoder").finish_non_exhaustive()
    }
}

/// A fault in a decoder must not take a game down with it.
fn guarded<T>(decode: impl FnOnce() -> Result<T, Cause>) -> Result<T, Cause> {
    catch_unwind(AssertUnwindSafe(decode))
        .map_err(|_| "it is damaged, or of a kind that is not read")?
}

/// Refuses so many frames of this size if they are past the limits on one picture.
pub(crate) fn admit_size([width, height]: [u32; 2], frames: usize) -> Result<(), Cause> {
    let pixels = f64::from(width) * f64::from(height) * frames as f64;
    let limit = if width.max(height) > MAX_IMAGE_SIDE {
        format!("{MAX_IMAGE_SIDE} a side")
    } else if pixels > MAX_IMAGE_PIXELS.into() {
        format!("{} Mi pixels in all", MAX_IMAGE_PIXELS >> 20)
    } else if frames > MAX_IMAGE_FRAMES as usize {
        format!("{MAX_IMAGE_FRAMES} frames")
    } else if pixels == 0.0 {
        return Err("its page has no size".into());
    } else {
        return Ok(());
    };
    let length = match frames {
        1 => String::new(),
        _ => format!(" in each of {frames} frames or more"),
    };
    Err(format!("it is {width} x {height} pixels{length}, but the limit is {limit}").into())
}

/// Refuses text that is too long to parse quickly.
pub(crate) fn admit_text(bytes: &[u8]) -> Result<(), Cause> {
    let limit = MAX_TEXT_FILE_BYTES >> 20;
    match bytes.len() <= MAX_TEXT_FILE_BYTES {
        true => Ok(()),
        false => Err(format!("it is longer than the limit of {limit} MiB").into()),
    }
}
