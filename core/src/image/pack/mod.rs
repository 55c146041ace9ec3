//! From a game's pixels to a packed [`Image`](crate::Image).

mod halve;
mod runs;

use alloc::vec::Vec;
use core::fmt;

use hashbrown::HashMap;

use super::packed::{self, MAGIC, level_size, most_levels};
use super::{Rgba, texture, times};
use crate::limits::{MAX_IMAGE_FRAMES, MAX_IMAGE_PIXELS, MAX_IMAGE_SIDE};
use crate::{Error, Filter, Fingerprint};

/// Pixels that a game has decoded, on their way to becoming an [`Image`](crate::Image).
///
/// ```
/// use multiplane::{Image, Pixels};
///
/// let rgba = [255, 0, 0, 255, 0, 0, 255, 128];
/// let packed = Pixels::new(2, 1, &rgba).pack()?;
/// assert_eq!(Image::new(&packed).size(), [2, 1]);
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy)]
pub struct Pixels<'a> {
    size: [u32; 2],
    rgba: &'a [u8],
    frames: [u32; 2],
    frame_count: Option<u32>,
    durations: &'a [u32],
    filter: Filter,
}

impl<'a> Pixels<'a> {
    /// `width * height` pixels, row by row, each of red, green, blue and straight alpha.
    pub const fn new(width: u32, height: u32, rgba: &'a [u8]) -> Self {
        Self {
            size: [width, height],
            rgba,
            frames: [1; 2],
            frame_count: None,
            durations: &[],
            filter: Filter::Smooth,
        }
    }

    /// Cuts them into `[columns, rows]` frames of an animation, read row by row.
    #[must_use]
    pub const fn with_frames(self, frames: [u32; 2]) -> Self {
        Self { frames, ..self }
    }

    /// Uses only so many of the [frames](Self::with_frames). By default, blank ones at the end are
    /// left out, unless that would leave a still picture.
    #[must_use]
    pub const fn with_frame_count(mut self, count: u32) -> Self {
        self.frame_count = Some(count);
        self
    }

    /// Gives the milliseconds that each frame is shown for, unless its layer is given an `fps`.
    /// There are as many frames as durations.
    #[must_use]
    pub const fn with_durations(self, durations: &'a [u32]) -> Self {
        Self { durations, ..self }
    }

    /// Says how they will be sampled. [`Filter::Nearest`] needs none of the reduced copies that
    /// keep a smooth image steady when it is small, and so packs far smaller.
    #[must_use]
    pub const fn with_filter(self, filter: Filter) -> Self {
        Self { filter, ..self }
    }

    /// Packs them with no loss, but for the colour under transparency: as runs, and with a palette
    /// if 256 colours will do.
    ///
    /// # Errors
    /// If the bytes or the frames do not fit the size, or it is past a [limit](crate::limits).
    pub fn pack(&self) -> Result<Vec<u8>, Error> {
        self.validate()?;
        let size = [0, 1].map(|axis| self.size[axis] / self.frames[axis]);
        let frames = self.used_frames(size);
        let levels = match self.filter {
            Filter::Smooth => most_levels(size),
            Filter::Nearest => 1,
        };
        let mut bytes = alloc::vec![0; packed::HEADER_BYTES + 4 * (frames * levels + 1) as usize];
        let mut starts = Vec::new();
        let [mut top, mut bottom] = [size[1], 0];
        for nth in 0..frames {
            let mut frame = self.frame(nth, size);
            for (y, row) in (0..).zip(frame.rows()) {
                if row.iter().any(|texel| texel[3] > 0) {
                    (top, bottom) = (top.min(y), bottom.max(y + 1));
                }
            }
            for level in 0..levels {
                if level > 0 {
                    frame = halve::reduced(&frame, level_size(size, level));
                }
                starts.push(bytes.len() as u32);
                frame.write(&mut bytes);
            }
        }
        starts.push(bytes.len() as u32);
        let (textures_end, mut time) = (bytes.len(), 0_u32);
        for &duration in self.durations.iter().take(frames as usize) {
            time = time.saturating_add(duration);
            bytes.extend(time.to_le_bytes());
        }

        let fields = [size[0], size[1], frames, levels, top.min(bottom), bottom];
        let shape = [self.size[0], self.frames[0], self.frames[1]].map(f64::from);
        let mut key = Fingerprint::of("image")
            .floats(&shape)
            .int(levels.into())
            .bytes(self.rgba);
        if time > 0 || frames != self.frames[0] * self.frames[1] {
            key = key.int(frames.into()).bytes(&bytes[textures_end..]);
        }
        let header = (MAGIC.into_iter().chain(key.to_bits().to_le_bytes()))
            .chain(
                fields
                    .into_iter()
                    .flat_map(|field| (field as u16).to_le_bytes()),
            )
            .chain(starts.into_iter().flat_map(u32::to_le_bytes));
        (bytes.iter_mut().zip(header)).for_each(|(to, from)| *to = from);
        bytes.shrink_to_fit();
        Ok(bytes)
    }

    fn validate(&self) -> Result<(), Error> {
        let [width, height] = self.size.map(f64::from);
        let [across, down] = self.frames.map(|cells| f64::from(cells.max(1)));
        let longest = f64::from(MAX_IMAGE_SIDE);
        Error::check("an image's width", width, 1.0..=longest * across)?;
        Error::check("an image's height", height, 1.0..=longest * down)?;
        let (pixels, most) = (width * height, MAX_IMAGE_PIXELS.into());
        Error::check("the number of an image's pixels", pixels, 1.0..=most)?;
        if self.rgba.len() as f64 != 4.0 * pixels {
            return Err(Error::invalid("an image", "hold width * height * 4 bytes"));
        }
        if (0..2).any(|axis| !self.size[axis].is_multiple_of(self.frames[axis])) {
            let rule = "divide the image's width and height evenly";
            return Err(Error::invalid("frames", rule));
        }
        let frames = self.frames.map(f64::from).iter().product();
        Error::check(
            "the number of frames",
            frames,
            1.0..=MAX_IMAGE_FRAMES.into(),
        )
        .map_err(|error| error.with_key("frames"))?;
        let timed = (!self.durations.is_empty()).then_some(self.durations.len() as f64);
        Error::check(
            "the number of durations",
            timed.unwrap_or(1.0),
            1.0..=frames,
        )?;
        let count = self.frame_count.unwrap_or(1).into();
        Error::check("frame_count", count, 1.0..=timed.unwrap_or(frames))?;
        Ok(())
    }

    fn used_frames(&self, size: [u32; 2]) -> u32 {
        let cells = self.frames[0] * self.frames[1];
        let is_marked = |&nth: &u32| self.rows(nth, size).flatten().any(|pixel| pixel[3] > 0);
        match (self.frame_count, self.durations.len()) {
            (Some(count), _) => count,
            (None, 0) => (1..cells).rfind(is_marked).map_or(cells, |last| last + 1),
            (None, timed) => timed as u32,
        }
    }

    fn rows(&self, nth: u32, size: [u32; 2]) -> impl Iterator<Item = &[Rgba]> {
        let [width, height] = size.map(|side| side as usize);
        let [column, row] = [nth % self.frames[0], nth / self.frames[0]].map(|at| at as usize);
        let rows = self.rgba.as_chunks().0.chunks(self.size[0] as usize);
        (rows.skip(row * height).take(height)).map(move |row| &row[column * width..][..width])
    }

    fn frame(&self, nth: u32, size: [u32; 2]) -> Raster {
        let [width, height] = size.map(|side| side as usize);
        let mut texels = Vec::with_capacity(width * height);
        for row in self.rows(nth, size) {
            let premultiplied = |&[r, g, b, a]: &Rgba| [times(r, a), times(g, a), times(b, a), a];
            texels.extend(row.iter().map(premultiplied));
        }
        Raster { width, texels }
    }
}

impl fmt::Debug for Pixels<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Pixels")
            .field("size", &self.size)
            .field("frames", &self.frames)
            .finish_non_exhaustive()
    }
}

/// Premultiplied texels, row by row.
struct Raster {
    width: usize,
    texels: Vec<Rgba>,
}

/// Each colour's index.
type Indices = HashMap<u32, u8>;

impl Raster {
    fn rows(&self) -> impl ExactSizeIterator<Item = &[Rgba]> {
        self.texels.chunks_exact(self.width)
    }

    /// The colours in the order met, or none if there are too many.
    fn palette(&self) -> (Vec<Rgba>, Indices) {
        let (mut colors, mut indices) = (Vec::new(), Indices::new());
        for same in self.texels.chunk_by(|a, b| a == b) {
            let word = u32::from_le_bytes(same[0]);
            if !indices.contains_key(&word) {
                let Ok(index) = u8::try_from(colors.len()) else {
                    return Default::default();
                };
                indices.insert(word, index);
                colors.push(same[0]);
            }
        }
        (colors, indices)
    }

    /// The top and bottom of the longest stretch of opaque rows.
    fn opaque_rows(&self) -> [usize; 2] {
        let (mut top, mut longest) = (0, 0..0);
        for (y, row) in self.rows().enumerate() {
            if row.iter().any(|texel| texel[3] < 255) {
                top = y + 1;
            } else if y + 1 - top > longest.len() {
                longest = top..y + 1;
            }
        }
        [longest.start, longest.end]
    }

    /// Appends it as a [`Texture`](crate::Texture).
    fn write(&self, bytes: &mut Vec<u8>) {
        let (start, height) = (bytes.len(), self.rows().len());
        let (colors, indices) = self.palette();
        let [top, bottom] = self.opaque_rows();
        let is_cutout = self.texels.iter().all(|texel| matches!(texel[3], 0 | 255));
        let header = [
            self.width,
            height,
            colors.len(),
            top,
            bottom,
            is_cutout.into(),
        ];
        bytes.extend(
            header
                .into_iter()
                .flat_map(|field| (field as u16).to_le_bytes()),
        );
        debug_assert_eq!(bytes.len() - start, texture::HEADER_BYTES);
        bytes.extend(colors.as_flattened());

        let table = bytes.len();
        bytes.resize(table + 4 * height, 0);
        let mut written = HashMap::new();
        for (y, row) in self.rows().enumerate() {
            let line = *written.entry(row.as_flattened()).or_insert_with(|| {
                let line = (bytes.len() - start) as u32;
                runs::write(row, &indices, bytes);
                line
            });
            bytes[table + 4 * y..][..4].copy_from_slice(&line.to_le_bytes());
        }
    }
}
