//! Packed images: one run of bytes, on the heap or in flash. Numbers are little-endian.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 4, 8 | `MPI1`, and a digest of the art |
//! | 2 each | A frame's width and height; the frames; the levels of each; the rows that any frame marks, as top and bottom |
//! | 4 each | Where each level of each frame starts, and where the last ends |
//! | Up to that end | Those [textures](Texture) |
//! | 4 each, or none | The millisecond at which each frame ends, if the image has its own timing |

use core::fmt;

use super::{Texture, u16_at};
use crate::limits::{MAX_IMAGE_FRAMES, MAX_IMAGE_SIDE};
use crate::world::floor;
use crate::{Error, Fingerprint};

pub(super) const MAGIC: [u8; 4] = *b"MPI1";
pub(super) const HEADER_BYTES: usize = 24;

/// Art for an [`ImageLayer`](crate::ImageLayer), in the bytes that `Pixels::pack` gave or that a
/// baked file holds. It is drawn straight from them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Image<'a>(&'a [u8]);

impl<'a> Image<'a> {
    /// Borrows packed bytes. They are checked when a biome that uses them is registered.
    pub const fn new(packed: &'a [u8]) -> Self {
        Self(packed)
    }

    /// The packed bytes.
    pub const fn bytes(&self) -> &'a [u8] {
        self.0
    }

    /// The width and height of one frame, in pixels.
    pub const fn size(&self) -> [u32; 2] {
        [self.field(0), self.field(1)]
    }

    /// The number of frames.
    pub const fn frames(&self) -> u32 {
        self.field(2)
    }

    /// The number of sizes that each frame is held at. Each is half of the last.
    pub const fn levels(&self) -> u32 {
        self.field(3)
    }

    /// One frame at one level, where 0 is its own size.
    pub fn texture(&self, frame: u32, level: u32) -> Option<Texture<'a>> {
        if frame >= self.frames() || level >= self.levels() {
            return None;
        }
        let nth = frame * self.levels() + level;
        let (table, _) = self.0.get(HEADER_BYTES..)?.as_chunks();
        let [start, end] = table.get(nth as usize..)?.first_chunk()?;
        let [start, end] = [start, end].map(|&place| u32::from_le_bytes(place) as usize);
        let key = self.key().to_bits().wrapping_add(nth.into());
        Texture::new(key, self.0.get(start..end)?)
    }

    /// The frame that shows at a time in seconds, if the image has its own timing.
    pub(crate) fn frame_at(&self, time: f64) -> Option<u32> {
        let (table, _) = self.0.get(HEADER_BYTES..)?.as_chunks();
        let last = table.get((self.frames() * self.levels()) as usize)?;
        let (ends, _) = self
            .0
            .get(u32::from_le_bytes(*last) as usize..)?
            .as_chunks();
        let length = u32::from_le_bytes(*ends.get(self.frames() as usize - 1)?);
        // The millionth keeps 0.7 seconds from falling short of 700 milliseconds.
        let now = floor(time * 1000.0 + 1e-6).checked_rem_euclid(length.into())? as u32;
        let mut ends = ends.iter().map(|&end| u32::from_le_bytes(end));
        ends.position(|end| now < end).map(|frame| frame as u32)
    }

    /// The top and bottom of the rows that are not clear in every frame.
    pub(crate) const fn marked_rows(&self) -> [u32; 2] {
        [self.field(4), self.field(5)]
    }

    pub(crate) fn key(&self) -> Fingerprint {
        let bytes = self.0.get(MAGIC.len()..).and_then(<[u8]>::first_chunk);
        Fingerprint::from_bits(bytes.map_or(0, |&bytes| u64::from_le_bytes(bytes)))
    }

    /// Bytes too few for a header give zeros.
    const fn field(&self, nth: usize) -> u32 {
        if self.0.len() < HEADER_BYTES {
            return 0;
        }
        u16_at(self.0, 12 + 2 * nth) as u32
    }

    /// Checks all that sampling assumes.
    pub(crate) fn validate(&self) -> Result<(), Error> {
        let fits = |side| (1..=MAX_IMAGE_SIDE).contains(&side);
        let is_whole = |frame, level| {
            self.texture(frame, level).is_some_and(|texture| {
                texture.size() == level_size(self.size(), level) && texture.is_sound()
            })
        };
        let is_sound = self.0.starts_with(&MAGIC)
            && self.size().into_iter().all(fits)
            && (1..=MAX_IMAGE_FRAMES).contains(&self.frames())
            && (1..=most_levels(self.size())).contains(&self.levels())
            && self.marked_rows().is_sorted()
            && (0..self.frames()).all(|frame| (0..self.levels()).all(|at| is_whole(frame, at)));
        if is_sound {
            return Ok(());
        }
        Err(Error::invalid("an image", "be whole, as it was packed").with_key("file"))
    }
}

/// Every level covers the whole frame, so one of an odd size is not quite halved.
pub(super) fn level_size(size: [u32; 2], level: u32) -> [u32; 2] {
    size.map(|side| ((side - 1) >> level) + 1)
}

/// The levels down to one texel.
pub(super) fn most_levels([width, height]: [u32; 2]) -> u32 {
    width.max(height).next_power_of_two().ilog2() + 1
}

impl fmt::Debug for Image<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Image")
            .field("size", &self.size())
            .field("frames", &self.frames())
            .field("bytes", &self.0.len())
            .finish()
    }
}
