//! Art as colours, whatever file it came from.

use std::fmt;

use multiplane::Error;
use multiplane::limits::MAX_COVERAGE_SIDE;

/// Why some art was refused, as a clause that can follow its name: "it is cut short".
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// Turns the bytes of a recipe's art files into pictures.
pub trait Decode {
    /// Decodes one file. It will be shown at up to `largest_side` world units, which matters only
    /// to a format that has no pixels of its own.
    ///
    /// # Errors
    /// If the file is broken, too large or of an unknown format.
    fn decode(&mut self, bytes: &[u8], largest_side: f64) -> Result<Picture, Cause>;

    /// Decodes the file of an image layer, which shows a unit for each pixel. Write this only for a
    /// format that has no pixels of its own, to draw it at the size of its page.
    ///
    /// # Errors
    /// As for [`decode`](Self::decode).
    fn decode_image(&mut self, bytes: &[u8]) -> Result<Picture, Cause> {
        self.decode(bytes, MAX_COVERAGE_SIDE.into())
    }
}

/// Decoded art: sRGB pixels with straight alpha, upright and row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    pixels: Vec<[u8; 4]>,
    omission: Option<String>,
}

impl Picture {
    /// Takes `width * height` pixels of red, green, blue and alpha.
    ///
    /// # Errors
    /// If there are more or fewer, or a side is 0 or above [`MAX_COVERAGE_SIDE`].
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Result<Self, Error> {
        for side in [width, height] {
            Error::check(
                "a picture's side",
                side.into(),
                1.0..=MAX_COVERAGE_SIDE.into(),
            )?;
        }
        let area = f64::from(width * height);
        Error::check("the number of pixels", pixels.len() as f64, area..=area)?;
        Ok(Self {
            width,
            height,
            pixels,
            omission: None,
        })
    }

    /// The longer side, in pixels, at which to draw vector art for stamps of up to `largest_side`.
    #[doc(hidden)]
    pub fn side_for_vectors(largest_side: f64) -> f64 {
        (4.0 * largest_side).clamp(1024.0, 2048.0)
    }

    /// Says what the file holds and the picture lacks, as a [clause](Cause) that becomes a warning.
    #[must_use]
    pub fn with_omission(self, omission: impl Into<String>) -> Self {
        let omission = Some(omission.into());
        Self { omission, ..self }
    }

    /// The width and the height.
    pub fn size(&self) -> [usize; 2] {
        [self.width as usize, self.height as usize]
    }

    /// Red, green, blue and alpha, row by row.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels
    }

    pub(crate) fn omission(&self) -> Option<&str> {
        self.omission.as_deref()
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}
