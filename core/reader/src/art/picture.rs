//! Art as colours, whatever file it came from.

use std::fmt;

use multiplane::limits::{MAX_COVERAGE_SIDE, MAX_IMAGE_FRAMES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use multiplane::{Color, Error};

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

    /// Decodes the layer or group that a recipe's `layer` key names, on a page of the file's size.
    /// Write this only for a format that has layers.
    ///
    /// # Errors
    /// If there is no such layer, or as for [`decode`](Self::decode).
    fn decode_layer(&mut self, bytes: &[u8], layer: &str) -> Result<Picture, Cause> {
        let _ = (bytes, layer);
        Err("it has no layers".into())
    }
}

/// Decoded art: sRGB pixels with straight alpha, upright and row by row. It may be an animation.
#[derive(Clone, PartialEq, Eq)]
pub struct Picture {
    width: u32,
    height: u32,
    /// Each frame in turn.
    pixels: Vec<[u8; 4]>,
    /// The milliseconds of each frame. A still picture has none.
    durations: Vec<u32>,
    omission: Option<String>,
}

impl Picture {
    /// Takes `width * height` pixels of red, green, blue and alpha.
    ///
    /// # Errors
    /// If there are more or fewer, a side is 0 or above [`MAX_IMAGE_SIDE`], or there are more than
    /// [`MAX_IMAGE_PIXELS`].
    pub fn new(width: u32, height: u32, pixels: Vec<[u8; 4]>) -> Result<Self, Error> {
        Self::animated(width, height, pixels, Vec::new())
    }

    /// Takes the pixels of one frame after another, and the milliseconds that each is shown for.
    ///
    /// # Errors
    /// As for [`new`](Self::new), with the pixels of all the frames counted, or if there are more
    /// than [`MAX_IMAGE_FRAMES`].
    pub fn animated(
        width: u32,
        height: u32,
        pixels: Vec<[u8; 4]>,
        mut durations: Vec<u32>,
    ) -> Result<Self, Error> {
        for side in [width, height] {
            Error::check("a picture's side", side.into(), 1.0..=MAX_IMAGE_SIDE.into())?;
        }
        let frames = durations.len().max(1) as f64;
        Error::check(
            "the number of frames",
            frames,
            1.0..=MAX_IMAGE_FRAMES.into(),
        )?;
        let area = f64::from(width * height) * frames;
        Error::check("the number of pixels", area, 1.0..=MAX_IMAGE_PIXELS.into())?;
        Error::check("the number of pixels", pixels.len() as f64, area..=area)?;
        if durations.len() == 1 {
            durations.clear();
        }
        Ok(Self {
            width,
            height,
            pixels,
            durations,
            omission: None,
        })
    }

    /// The part of each frame at `[x, y, width, height]`.
    ///
    /// # Errors
    /// If that is empty, or reaches outside the picture.
    pub fn with_crop(&self, crop: [u32; 4]) -> Result<Self, Cause> {
        let [x, y, width, height] = crop.map(|number| number as usize);
        let fits = |start: usize, length, side| length > 0 && start.saturating_add(length) <= side;
        let [across, down] = self.size();
        if !fits(x, width, across) || !fits(y, height, down) {
            return Err(format!("`crop` must lie within its {across} x {down} pixels").into());
        }
        let rows = (self.frames()).flat_map(|frame| frame.chunks(across).skip(y).take(height));
        let pixels = rows.flat_map(|row| &row[x..][..width]).copied().collect();
        Ok(self.with_pixels([width, height], pixels))
    }

    /// Clears every pixel of this colour, whatever the alpha of either.
    #[must_use]
    pub fn with_transparent(mut self, color: Color) -> Self {
        let key = color.to_array();
        for pixel in (self.pixels.iter_mut()).filter(|pixel| pixel[..3] == key[..3]) {
            *pixel = [0; 4];
        }
        self
    }

    /// Each frame as a still picture, reduced by the least whole factor that fits it in a stamp.
    pub(crate) fn stamp_frames(&self) -> impl Iterator<Item = Self> {
        let factor = self.width.max(self.height).div_ceil(MAX_COVERAGE_SIDE) as usize;
        let size = self.size().map(|side| side.div_ceil(factor));
        self.frames().map(move |frame| Self {
            durations: Vec::new(),
            ..self.with_pixels(size, reduced(frame, self.size()[0], factor))
        })
    }

    fn with_pixels(&self, [width, height]: [usize; 2], pixels: Vec<[u8; 4]>) -> Self {
        Self {
            width: width as u32,
            height: height as u32,
            pixels,
            durations: self.durations.clone(),
            omission: self.omission.clone(),
        }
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

    /// Red, green, blue and alpha, row by row. An animation gives its first frame.
    pub fn pixels(&self) -> &[[u8; 4]] {
        &self.pixels[..(self.width * self.height) as usize]
    }

    /// The pixels of each frame.
    pub fn frames(&self) -> impl ExactSizeIterator<Item = &[[u8; 4]]> {
        self.pixels.chunks_exact(self.pixels().len())
    }

    /// The milliseconds that each frame is shown for. A still picture has none.
    pub fn durations(&self) -> &[u32] {
        &self.durations
    }

    /// What the file holds and the picture lacks.
    pub fn omission(&self) -> Option<&str> {
        self.omission.as_deref()
    }

    /// The bytes of every frame, one below another.
    pub fn film(&self) -> &[u8] {
        self.pixels.as_flattened()
    }
}

/// Averages each square of `factor` pixels a side, weighting colours by their alpha.
fn reduced(pixels: &[[u8; 4]], width: usize, factor: usize) -> Vec<[u8; 4]> {
    if factor == 1 {
        return pixels.to_vec();
    }
    let mut result = Vec::new();
    for band in pixels.chunks(width * factor) {
        result.extend((0..width).step_by(factor).map(|x| {
            let square = (band.chunks(width)).flat_map(|row| &row[x..width.min(x + factor)]);
            let (mut sum, mut alpha, mut count) = ([0; 3], 0, 0);
            for pixel in square.map(|pixel| pixel.map(u32::from)) {
                sum = [0, 1, 2].map(|at| sum[at] + pixel[at] * pixel[3]);
                (alpha, count) = (alpha + pixel[3], count + 1);
            }
            let [r, g, b] = sum.map(|sum: u32| (sum / alpha.max(1)) as u8);
            [r, g, b, (alpha / count) as u8]
        }));
    }
    result
}

impl fmt::Debug for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Picture")
            .field("width", &self.width)
            .field("height", &self.height)
            .finish_non_exhaustive()
    }
}
