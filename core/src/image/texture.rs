//! One frame of a packed image at one size.
//!
//! | Bytes | Hold |
//! |---|---|
//! | 2 each | The width and height; the colours in the palette, or 0; the longest stretch of opaque rows, as top and bottom; 1 if every texel is opaque or clear |
//! | 4 each | The palette |
//! | 4 each | Where each row's [line](Line) starts. Equal rows share one |
//! | The rest | The lines |

use core::fmt;
use core::hash::{Hash, Hasher};
use core::ops::Range;

use super::line::Line;
use super::{CLEAR, Rgba, u16_at};

pub(super) const HEADER_BYTES: usize = 12;

/// The texels that a [`Tiling`](crate::Tiling) samples. A GPU backend uploads them when it first
/// sees their [`key`](Self::key).
#[derive(Clone, Copy)]
pub struct Texture<'a> {
    key: u64,
    size: [u16; 2],
    colors: u16,
    bytes: &'a [u8],
}

impl<'a> Texture<'a> {
    pub(super) fn new(key: u64, bytes: &'a [u8]) -> Option<Self> {
        let header: &[u8; HEADER_BYTES] = bytes.first_chunk()?;
        let [width, height, colors] = [0, 2, 4].map(|at| u16_at(header, at));
        let tables = HEADER_BYTES + 4 * (usize::from(colors) + usize::from(height));
        (tables <= bytes.len()).then_some(Self {
            key,
            size: [width, height],
            colors,
            bytes,
        })
    }

    /// Names the texels: equal keys mean equal textures, in any system and on any CPU.
    pub const fn key(&self) -> u64 {
        self.key
    }

    /// The width and height in texels.
    pub const fn size(&self) -> [u32; 2] {
        [self.size[0] as u32, self.size[1] as u32]
    }

    /// The premultiplied colours that indices stand for: up to 256, or none if the texels are
    /// colours themselves.
    #[inline]
    pub fn palette(&self) -> &'a [[u8; 4]] {
        &self.words()[..self.colors.into()]
    }

    /// Whether every texel is either opaque or wholly clear, so that none needs blending.
    pub const fn is_cutout(&self) -> bool {
        u16_at(self.bytes, 10) == 1
    }

    /// Writes the premultiplied texels of row `y`, from the left. What lies outside is clear.
    pub fn row(&self, y: u32, texels: &mut [[u8; 4]]) {
        let (inside, outside) = texels.split_at_mut(texels.len().min(self.size[0].into()));
        outside.fill(CLEAR);
        match self.line(y as usize) {
            Some(line) => line.read(0, inside),
            None => inside.fill(CLEAR),
        }
    }

    pub(super) const fn opaque_rows(&self) -> Range<u16> {
        u16_at(self.bytes, 6)..u16_at(self.bytes, 8)
    }

    #[inline]
    pub(super) fn line(&self, y: usize) -> Option<Line<'a>> {
        let (palette, rest) = self.words().split_at(self.colors.into());
        let start = u32::from_le_bytes(*rest[..self.size[1].into()].get(y)?);
        Line::new(self.bytes.get(start as usize..)?, palette)
    }

    #[inline]
    fn words(&self) -> &'a [Rgba] {
        self.bytes[HEADER_BYTES..].as_chunks().0
    }

    pub(super) fn is_sound(&self) -> bool {
        let [width, height] = self.size.map(usize::from);
        self.colors <= 256
            && self.palette().iter().all(super::line::is_premultiplied)
            && self.opaque_rows().end <= self.size[1]
            && (0..height).all(|y| self.line(y).is_some_and(|line| line.is_sound(width)))
    }

    pub(crate) const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    /// The same texture, over a copy of its bytes.
    pub(crate) const fn moved_to<'b>(&self, bytes: &'b [u8]) -> Texture<'b> {
        Texture { bytes, ..*self }
    }
}

impl PartialEq for Texture<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

impl Eq for Texture<'_> {}

impl Hash for Texture<'_> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key.hash(state);
    }
}

impl fmt::Debug for Texture<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Texture")
            .field("key", &self.key)
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
