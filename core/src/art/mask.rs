//! One baked bitmap, however it is held.

use core::fmt;

use super::packed::Packed;
#[cfg(feature = "simd")]
use super::sparse::SparseMask;
use super::summary::{CELL, Fullness, byte_count, scan};
use crate::Rect;

/// Names a mask's bytes: equal keys mean equal masks, in any system and on any CPU. A GPU backend
/// uploads a mask when it first sees its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct MaskKey(u64);

impl MaskKey {
    pub(crate) const fn new(atlas: u64, variant: u8, level: u8) -> Self {
        Self(atlas << 16 | (variant as u64) << 8 | level as u64)
    }

    /// The shape's position in its family. It is the variant's too, unless some variant has frames.
    pub const fn variant(self) -> usize {
        (self.0 >> 8) as u8 as usize
    }

    /// How many times the variant's largest mask was halved to make this one.
    pub const fn level(self) -> u32 {
        self.0 as u8 as u32
    }

    /// The key as an integer.
    pub const fn to_bits(self) -> u64 {
        self.0
    }
}

/// One variant's coverage at one resolution, blurred and trimmed to its shape.
///
/// Its outermost texels are always zero, so a sampler may clamp or stop at the edge.
#[derive(Clone, Copy)]
pub struct Mask<'a> {
    pub(crate) key: MaskKey,
    pub(crate) size: [u16; 2],
    pub(crate) center: [i16; 2],
    pub(crate) box_side: u32,
    pub(crate) style: MaskStyle,
    /// See [`Stamp::erases`](crate::Stamp::erases). It is here so that a recording keeps it.
    pub(crate) erases: bool,
    /// The texels, then a byte for each cell, then padding. In colour, four times as many follow.
    /// A packed mask has its own form, and a sparse one has none.
    pub(super) bytes: &'a [u8],
    #[cfg(feature = "simd")]
    pub(super) sparse: Option<&'a SparseMask>,
}

/// The key stands for the texels, however they are held.
impl PartialEq for Mask<'_> {
    fn eq(&self, other: &Self) -> bool {
        (self.key, self.erases) == (other.key, other.erases)
    }
}

impl Eq for Mask<'_> {}

/// Whether masks are in colour, whether they are pixel art and whether they are packed, as bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MaskStyle(pub(super) u8);

impl MaskStyle {
    pub(super) const PLAIN: Self = Self(0);
    /// Only plain masks are ever packed.
    pub(super) const PACKED: Self = Self(4);

    pub(crate) const fn is_packed(self) -> bool {
        self.0 == Self::PACKED.0
    }

    pub(super) const fn new(is_color: bool, is_nearest: bool) -> Self {
        Self(is_color as u8 | (is_nearest as u8) << 1)
    }

    pub(super) const fn is_color(self) -> bool {
        self.0 & 1 != 0
    }

    pub(crate) const fn is_nearest(self) -> bool {
        self.0 & 2 != 0
    }

    /// The bytes that a mask takes for each that a plain one would.
    pub(super) const fn depth(self) -> usize {
        1 + 4 * self.is_color() as usize
    }
}

impl<'a> Mask<'a> {
    /// The mask's stable name.
    pub const fn key(&self) -> MaskKey {
        self.key
    }

    /// The bitmap's width in texels.
    pub const fn width(&self) -> u32 {
        self.size[0] as u32
    }

    /// The bitmap's height in texels.
    pub const fn height(&self) -> u32 {
        self.size[1] as u32
    }

    /// The bitmap: a byte for each texel, row by row, where 255 is solid. A mask that
    /// [is packed](Self::is_packed) gives none.
    ///
    /// With the feature `simd`, a system keeps only the edges of its large masks. The first call for
    /// such a mask allocates its bitmap, which then lasts as long as the mask. A backend that only
    /// copies the texels saves that memory with [`unpack`](Self::unpack).
    #[inline]
    pub fn texels(&self) -> &'a [u8] {
        match self.is_packed() {
            true => &[],
            false => &self.padded_texels()[..usize::from(self.size[0]) * usize::from(self.size[1])],
        }
    }

    /// The texels and whatever follows them, for vector code that reads ahead.
    #[doc(hidden)]
    #[inline]
    pub fn padded_texels(&self) -> &'a [u8] {
        #[cfg(feature = "simd")]
        if let Some(sparse) = self.sparse {
            return sparse.plain();
        }
        self.bytes
    }

    #[cfg(feature = "simd")]
    #[doc(hidden)]
    pub const fn sparse(&self) -> Option<&'a SparseMask> {
        self.sparse
    }

    /// Whether it is in baked format 2, and must be [unpacked](Self::unpack). Only a canvas that has
    /// [`Feature::PackedMasks`](crate::Feature::PackedMasks) is sent such a mask.
    pub const fn is_packed(&self) -> bool {
        self.style.is_packed()
    }

    /// Writes the bitmap of any mask, packed or not, as far as there is room. It never allocates.
    pub fn unpack(&self, texels: &mut [u8]) {
        #[cfg(feature = "simd")]
        if let Some(sparse) = self.sparse {
            return sparse.unpack(texels);
        }
        if !self.is_packed() {
            let count = texels.len().min(self.texels().len());
            return texels[..count].copy_from_slice(&self.texels()[..count]);
        }
        texels
            .iter_mut()
            .zip(self.unpacked())
            .for_each(|(to, from)| *to = from);
    }

    pub(crate) fn unpacked(&self) -> impl Iterator<Item = u8> + use<'a> {
        let ([width, height], texel) = (self.size.map(usize::from), self.reader());
        (0..height).flat_map(move |y| (0..width).map(move |x| texel([x, y])))
    }

    /// Reads any texel of the bitmap.
    pub(crate) fn reader(&self) -> impl Fn([usize; 2]) -> u8 + Copy + use<'a> {
        let (packed, mask) = (self.packed(), *self);
        move |[x, y]| {
            #[cfg(feature = "simd")]
            if let Some(sparse) = mask.sparse {
                return sparse.texel([x, y]);
            }
            let plain = || mask.bytes[y * usize::from(mask.size[0]) + x];
            packed.map_or_else(plain, |packed| packed.texel([x, y]))
        }
    }

    #[doc(hidden)]
    #[inline]
    pub fn packed(&self) -> Option<Packed<'a>> {
        self.is_packed()
            .then(|| Packed::new(self.bytes, self.size))?
    }

    /// The premultiplied red, green, blue and alpha of each texel, if the mask is in colour. The
    /// alpha is that of [`texels`](Self::texels), so the summary holds for both.
    #[inline]
    pub fn colors(&self) -> Option<&'a [[u8; 4]]> {
        let [width, height] = self.size.map(usize::from);
        let colors = || &self.bytes[byte_count(width, height)..].as_chunks().0[..width * height];
        self.style.is_color().then(colors)
    }

    /// The centre of the stamp's box, in texels from the bitmap's top left corner.
    pub const fn center(&self) -> [i32; 2] {
        [self.center[0] as i32, self.center[1] as i32]
    }

    /// The side of the stamp's box, in 1/65,536ths of a texel. It is at most twice the side of any
    /// stamp that uses the mask.
    pub const fn box_side(&self) -> u32 {
        self.box_side
    }

    /// Tells from a coarse summary whether a rectangle of texels is all empty or all solid.
    /// Texels outside the bitmap count as empty.
    #[inline(always)]
    pub fn fullness(&self, texels: Rect) -> Fullness {
        let [width, height] = self.size.map(usize::from);
        let bitmap = Rect::new(0, 0, width as i32, height as i32);
        let Some(inside) = texels.intersect(bitmap) else {
            return Fullness::Empty;
        };
        #[cfg(feature = "simd")]
        if let Some(sparse) = self.sparse {
            return scan::<{ SparseMask::CELL }, 2>(sparse.map.as_flattened(), width, inside);
        }
        match self.is_packed() {
            true => Fullness::Mixed,
            false => scan::<CELL, 1>(&self.bytes[width * height..], width, inside),
        }
    }

    pub(crate) const fn erasing(self, erases: bool) -> Self {
        Self { erases, ..self }
    }

    /// The same mask, over a copy of its bytes.
    pub(crate) const fn moved_to<'b>(&self, bytes: &'b [u8]) -> Mask<'b> {
        Mask {
            key: self.key,
            size: self.size,
            center: self.center,
            box_side: self.box_side,
            style: self.style,
            erases: self.erases,
            bytes,
            #[cfg(feature = "simd")]
            sparse: None,
        }
    }
}

impl fmt::Debug for Mask<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Mask")
            .field("key", &self.key)
            .field("size", &self.size)
            .finish_non_exhaustive()
    }
}
