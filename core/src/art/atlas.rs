//! Baked formats 1 and 2: every mask of one artwork as one run of bytes.
//!
//! The baker writes this form, and lent storage and flash hold it. The heap may take the masks out,
//! and keep the rest. Numbers are little-endian. A
//! [`Header`] comes first, then an [`Entry`] for each level of each variant, then the masks.
//!
//! A family in inks has a variant for each shape and ink, ink by ink. A glow's masks follow as a second
//! atlas.
//!
//! The third letter of the magic is later in the alphabet by the masks' [`MaskStyle`]. In format 2
//! the masks are [`Packed`], and each variant's [sole](Atlas::sole) comes before them.

use super::mask::MaskStyle;
use super::packed::Packed;
#[cfg(feature = "simd")]
use super::sparse::HeapMask;
use super::summary::byte_count;
use crate::limits::{MAX_MASK_SIDE, MAX_VARIANTS};
use crate::linked::Linked;
use crate::{Error, Fingerprint, Fixed, Mask, MaskKey, Pose};

const fn magic(style: MaskStyle) -> [u8; 4] {
    [b'M', b'P', b'M' + style.0, b'1' + style.is_packed() as u8]
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Header {
    pub(super) style: MaskStyle,
    pub(super) key: Fingerprint,
    pub(super) variants: u16,
    /// The box's side in the largest mask, in texels.
    pub(super) top_side: u16,
    /// The texels by which the largest mask may reach beyond the box.
    pub(super) margin: u16,
}

impl Header {
    pub(super) const BYTES: usize = 18;

    /// Halving goes on below one texel, so that distant stamps dim and do not sparkle.
    pub(super) const fn levels(&self) -> usize {
        self.top_side.ilog2() as usize + 3
    }

    pub(super) const fn entry_offset(entry: usize) -> usize {
        Self::BYTES + entry * Entry::BYTES
    }

    pub(super) fn write(&self, bytes: &mut [u8]) {
        let [variants, side, margin] =
            [self.variants, self.top_side, self.margin].map(u16::to_le_bytes);
        write(
            bytes,
            &[
                &magic(self.style),
                &self.key.to_bits().to_le_bytes(),
                &variants,
                &side,
                &margin,
            ],
        );
    }

    fn read(bytes: &[u8; Self::BYTES]) -> Self {
        Self {
            style: MaskStyle(bytes[2].wrapping_sub(b'M')),
            key: Fingerprint::from_bits(u64::from_le_bytes(field(bytes, 4))),
            variants: u16::from_le_bytes(field(bytes, 12)),
            top_side: u16::from_le_bytes(field(bytes, 14)),
            margin: u16::from_le_bytes(field(bytes, 16)),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub(super) offset: u32,
    pub(super) size: [u16; 2],
    pub(super) center: [i16; 2],
    /// How far below the box's centre the unblurred shape ends, in texels of the largest mask.
    /// At levels 1 and 2 of pixel art, it is the art's width and its height instead.
    pub(super) foot: i16,
}

impl Entry {
    const BYTES: usize = 14;

    pub(super) fn write(&self, bytes: &mut [u8]) {
        let [width, height] = self.size.map(u16::to_le_bytes);
        let [x, y, foot] = [self.center[0], self.center[1], self.foot].map(i16::to_le_bytes);
        write(
            bytes,
            &[&self.offset.to_le_bytes(), &width, &height, &x, &y, &foot],
        );
    }

    fn read(bytes: &[u8; Self::BYTES]) -> Self {
        Self {
            offset: u32::from_le_bytes(field(bytes, 0)),
            size: [4, 6].map(|at| u16::from_le_bytes(field(bytes, at))),
            center: [8, 10].map(|at| i16::from_le_bytes(field(bytes, at))),
            foot: i16::from_le_bytes(field(bytes, 12)),
        }
    }
}

#[inline(always)]
fn field<const N: usize>(bytes: &[u8], at: usize) -> [u8; N] {
    core::array::from_fn(|index| bytes[at + index])
}

fn write(bytes: &mut [u8], fields: &[&[u8]]) {
    bytes
        .iter_mut()
        .zip(fields.iter().copied().flatten())
        .for_each(|(to, from)| *to = *from);
}

/// The masks of one artwork: a halving ladder for each variant.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Atlas<'a> {
    pub(super) header: Header,
    levels: usize,
    pub(super) margin: i32,
    pub(super) pixel_art: Option<Linked<PixelArtOps>>,
    bytes: &'a [u8],
    /// A mask for each entry and then those of a glow, unless they are among the bytes.
    #[cfg(feature = "simd")]
    masks: &'a [HeapMask],
}

/// Puts stamps of pixel art on whole pixels.
pub(crate) struct PixelArtOps {
    pub(super) pose: fn(&Atlas<'_>, usize, Pose) -> Pose,
    pub(super) foot: fn(&Atlas<'_>, usize, Fixed) -> Fixed,
}

impl<'a> Atlas<'a> {
    /// Reads the header of bytes that were baked here or have passed [`Self::checked`].
    pub(crate) fn new(bytes: &'a [u8]) -> Option<Self> {
        let header = Header::read(bytes.first_chunk()?);
        let sound = (1..=MAX_MASK_SIDE).contains(&header.top_side.into());
        sound.then(|| Self {
            header,
            levels: header.levels(),
            margin: (i32::from(header.margin) << 16) / i32::from(header.top_side) + 1,
            pixel_art: None,
            bytes,
            #[cfg(feature = "simd")]
            masks: &[],
        })
    }

    #[cfg(feature = "simd")]
    pub(super) const fn with_masks(self, masks: &'a [HeapMask]) -> Self {
        Self { masks, ..self }
    }

    /// The masks, in the order of their entries.
    #[cfg(feature = "simd")]
    pub(super) fn masks(self) -> impl Iterator<Item = Mask<'a>> {
        (0..self.entry_count()).filter_map(move |at| self.mask(at / self.levels, at % self.levels))
    }

    /// The header and the entries.
    #[cfg(feature = "simd")]
    pub(super) fn table(&self) -> &'a [u8] {
        &self.bytes[..Header::entry_offset(self.entry_count())]
    }

    const fn entry_count(&self) -> usize {
        self.header.variants as usize * self.levels
    }

    /// Reads bytes that were baked elsewhere, which should hold this many variants in this style.
    pub(super) fn checked(
        bytes: &'a [u8],
        variants: usize,
        style: MaskStyle,
    ) -> Result<Self, Error> {
        let is_in = |style| bytes.first_chunk() == Some(&magic(style));
        if !(is_in(style) || style == MaskStyle::PLAIN && is_in(MaskStyle::PACKED)) {
            return Err(Error::invalid("baked masks", "be in baked format 1 or 2"));
        }
        let is_whole = |atlas: &Self| {
            let mut places = (0..variants).flat_map(|v| (0..atlas.levels).map(move |l| (v, l)));
            usize::from(atlas.header.variants) == variants
                && places.all(|(v, l)| atlas.mask(v, l).is_some_and(|mask| atlas.fits(&mask)))
        };
        let atlas = Self::new(bytes).filter(is_whole);
        atlas.ok_or(Error::invalid(
            "baked masks",
            "be whole, and baked for this layer's family",
        ))
    }

    /// Whether the mask lies within the box and its margin, as the arithmetic on stamps assumes.
    fn fits(&self, mask: &Mask<'_>) -> bool {
        let Header {
            top_side, margin, ..
        } = self.header;
        let reach = i32::from(top_side / 2 + margin.min(64)) / (1 << mask.key.level()) + 3;
        (0..2).all(|axis| {
            let (size, center) = (i32::from(mask.size[axis]), mask.center()[axis]);
            margin < 64 && size >= 2 && center <= reach && size - center <= reach
        })
    }

    pub(crate) const fn fit_to_pixels(&mut self, ops: Linked<PixelArtOps>) {
        self.pixel_art = Some(ops);
        // Rounding enlarges a stamp by up to a third, so it reaches a sixth of its side further.
        self.margin += (1 << 16) / 6 + 1;
    }

    pub(crate) const fn key(&self) -> Fingerprint {
        self.header.key
    }

    /// The smallest mask that is at least `side` pixels, or else the largest. A stamp too small for
    /// any mask is too faint to draw.
    pub(crate) fn select(&self, variant: usize, side: Fixed) -> Option<Mask<'a>> {
        let side = u32::try_from(side.to_bits())
            .ok()
            .filter(|&side| side > 0)?;
        let top = u32::from(self.header.top_side) << Fixed::FRACTION_BITS;
        let level = (0..self.levels).find(|&level| top >> (level + 1) < side)?;
        self.mask(variant, level)
    }

    /// Each mask that stamps of up to `side` pixels can [`select`](Self::select).
    pub(crate) fn masks_up_to(self, side: Fixed) -> impl Iterator<Item = Mask<'a>> {
        let largest = self.select(0, side).map(|mask| mask.key.level() as usize);
        let entries = 0..self.entry_count();
        entries
            .filter(move |at| largest.is_some_and(|level| at % self.levels >= level))
            .filter_map(move |at| self.mask(at / self.levels, at % self.levels))
    }

    pub(super) fn entry(&self, variant: usize, level: usize) -> Option<Entry> {
        if variant >= usize::from(self.header.variants).min(MAX_VARIANTS) {
            return None;
        }
        let offset = Header::entry_offset(variant * self.levels + level);
        Some(Entry::read(self.bytes.get(offset..)?.first_chunk()?))
    }

    pub(super) fn mask(&self, variant: usize, level: usize) -> Option<Mask<'a>> {
        let Entry {
            offset,
            size,
            center,
            ..
        } = self.entry(variant, level)?;
        let mask = Mask {
            key: MaskKey::new(self.header.key.to_bits(), variant as u8, level as u8),
            size,
            center,
            box_side: u32::from(self.header.top_side) << 16 >> level,
            style: self.header.style,
            erases: false,
            bytes: &[],
            #[cfg(feature = "simd")]
            sparse: None,
        };
        #[cfg(feature = "simd")]
        if let Some(held) = self.masks.get(variant * self.levels + level) {
            return Some(match held {
                HeapMask::Plain(bytes) => mask.moved_to(bytes),
                HeapMask::Sparse(sparse) => Mask {
                    sparse: Some(sparse),
                    ..mask
                },
            });
        }
        let [width, height] = size.map(|side| usize::from(side.min(1 << 14)));
        let bytes = self.bytes.get(offset as usize..)?;
        let count = match self.is_packed() {
            true => Packed::new(bytes, size)?.byte_count(),
            false => byte_count(width, height) * self.header.style.depth(),
        };
        Some(mask.moved_to(bytes.get(..count)?))
    }

    /// The blurred masks of a glow, which follow the last of these.
    pub(crate) fn halo(&self) -> Option<Self> {
        #[cfg(feature = "simd")]
        if let Some(masks) = self.masks.get(self.entry_count()..) {
            return Some(Self::new(&self.bytes[self.table().len()..])?.with_masks(masks));
        }
        let (variant, level) = (
            usize::from(self.header.variants).checked_sub(1)?,
            self.levels - 1,
        );
        let end =
            self.entry(variant, level)?.offset as usize + self.mask(variant, level)?.bytes.len();
        Self::new(self.bytes.get(end..)?)
    }

    pub(super) const fn bytes(&self) -> &'a [u8] {
        self.bytes
    }

    pub(crate) const fn is_packed(&self) -> bool {
        self.header.style.is_packed()
    }

    /// How far below its box's centre the variant's shape ends, in a stamp of `side` pixels.
    pub(crate) fn foot(&self, variant: usize, side: Fixed) -> Fixed {
        match self.pixel_art {
            Some(ops) => (ops.foot)(self, variant, side),
            None => self.foot_in_box(variant, side),
        }
    }

    pub(super) fn foot_in_box(&self, variant: usize, side: Fixed) -> Fixed {
        side.scale((self.foot_texels(variant) << 16) / self.top_side())
    }

    pub(super) fn foot_texels(&self, variant: usize) -> i32 {
        self.entry(variant, 0).map_or(0, |entry| entry.foot.into())
    }

    pub(crate) fn filtered_texel(&self, side: Fixed) -> Fixed {
        match self.header.style.is_nearest() {
            true => Fixed::ZERO,
            false => Fixed::from_bits(side.to_bits() / self.top_side()),
        }
    }

    pub(super) fn top_side(&self) -> i32 {
        self.header.top_side.into()
    }

    /// The width and height of a variant of pixel art.
    pub(super) fn art_size(&self, variant: usize) -> [i32; 2] {
        [1, 2].map(|level| {
            self.entry(variant, level)
                .map_or(1, |entry| entry.foot.max(1).into())
        })
    }

    /// The pose of a variant's box that draws it as `pose` asks.
    #[inline]
    pub(crate) fn fitted(&self, variant: usize, pose: Pose) -> Pose {
        self.pixel_art
            .map_or(pose, |ops| (ops.pose)(self, variant, pose))
    }

    /// What a shape stands on: the left and right ends of the ink in its lowest part, and where that
    /// part starts. Each is from the box's centre, as a share of the side times 2^16.
    pub(crate) fn sole(&self, variant: usize) -> [i32; 3] {
        const THICKNESS: i32 = (1 << 16) / 32;
        if self.is_packed() {
            let stored = self
                .bytes
                .get(Header::entry_offset(self.entry_count()) + 12 * variant..);
            let stored = stored
                .and_then(<[u8]>::first_chunk::<12>)
                .unwrap_or(&[0; 12]);
            return [0, 4, 8]
                .map(|at| i32::from_le_bytes(field(stored, at)).clamp(-1 << 17, 1 << 17));
        }
        let top = self
            .foot_in_box(variant, Fixed::from_bits(1 << 16))
            .to_bits()
            - THICKNESS;
        // One mask serves every zoom, so that zooming moves nothing.
        let Some(mask) = self.select(variant, Fixed::from_int(64)) else {
            return [0, 0, top];
        };
        let (side, width) = ((mask.box_side >> 8) as i32, mask.width() as usize);
        let first_row = mask.center()[1] + ((top * side) >> 24);
        let rows = mask.texels().chunks(width).skip(first_row.max(0) as usize);
        let rows = rows.take((side >> 13) as usize + 2);
        // Blur may have left no texel of a thin trunk solid.
        let least = rows.clone().flatten().max().map_or(0, |most| most / 4);
        let ends = rows.filter_map(|row| {
            let is_ink = |&texel: &u8| texel > least;
            Some([
                row.iter().position(is_ink)?,
                row.iter().rposition(is_ink)? + 1,
            ])
        });
        let ends = ends.reduce(|a, b| [a[0].min(b[0]), a[1].max(b[1])]);
        let share = |x: usize| ((x as i32 - mask.center()[0]) << 20) / (side >> 4);
        let [left, right] = ends.map_or([0; 2], |ends| ends.map(share));
        [left, right, top]
    }

    /// How far a mask may reach beyond its box, as a share of the box's side times 2^16. Smaller
    /// masks than the largest may add up to [`Self::SLACK`] pixels.
    pub(crate) const fn margin(&self) -> i32 {
        self.margin
    }

    pub(crate) const SLACK: i32 = 4;
}
