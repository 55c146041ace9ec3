//! A cache of blends.
//!
//! With sixteen levels over a few flat colours, the same blend comes up again and again, and on a
//! small CPU looking it up is ten times cheaper than working it out.
//!
//! A slot holds a destination pixel and the blended result. Its index is a hash of that pixel XORed
//! with a one-byte blend id, so the id need not be stored. No id is zero, so a cleared slot never hits.

use bytemuck::{Pod, Zeroable};

use crate::compose::solid::SolidColor;
use crate::features::keep_rolled;
use crate::keep::runs::level::coverage;
use crate::{Dither, PixelFormat};

const SLOTS: usize = 256;
/// The hash's multiplier, and its inverse modulo 256.
const SPREAD: [u8; 2] = [157, 181];

/// What a blend id is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum KeyKind {
    /// The index of one of several colours, and a level. Layers and strips then share the cache.
    Shared,
    /// A place in the dither's pattern, and a level.
    Dithered,
    /// Eight bits of coverage.
    Fine,
}

/// Lasts from one strip of a frame to the next.
pub(crate) struct BlendCache {
    /// The slots, for a pixel of up to two bytes. It starts empty, so that a compositor is made in place.
    words: heapless::Vec<u32, SLOTS>,
    /// The colours that the slots are for, under [`KeyKind::Shared`].
    inks: heapless::Vec<SolidColor, 8>,
    /// A fixed colour packed in the slots' format, which detects a change of format.
    sample: u32,
}

impl BlendCache {
    #[inline(always)]
    pub(crate) const fn new() -> Self {
        Self {
            words: heapless::Vec::new(),
            inks: heapless::Vec::new(),
            sample: 0,
        }
    }

    pub(crate) fn forget(&mut self) {
        self.inks.clear();
    }

    /// Calls `work` with the cache set up for one colour.
    #[inline(always)]
    pub(super) fn with<F: PixelFormat, T>(
        &mut self,
        ink: SolidColor,
        key_kind: KeyKind,
        work: impl FnOnce(Blends<'_, F>) -> T,
    ) -> T {
        let mut own;
        let (slots, (nth, is_stale)) = if size_of::<F::Pixel>() <= 2 {
            let sample = bits(F::pack([0x9c, 0x45, 0xd7, 0xe0], Dither::NONE));
            let admitted = self.admit(ink, key_kind, sample);
            let slots = bytemuck::cast_slice_mut(&mut self.words).first_chunk_mut();
            (slots.expect("a slot is at most a word"), admitted)
        } else {
            own = [Zeroable::zeroed(); SLOTS];
            (&mut own, (0, true))
        };
        if is_stale {
            clear(slots);
        }
        let base = nth << 4;
        work(Blends { slots, base, ink })
    }

    /// The index of a colour, and whether the slots must be cleared for it.
    #[inline(never)]
    fn admit(&mut self, ink: SolidColor, key_kind: KeyKind, sample: u32) -> (u32, bool) {
        if self.words.is_empty() {
            _ = self.words.resize(SLOTS, 0);
        }
        if core::mem::replace(&mut self.sample, sample) != sample || key_kind != KeyKind::Shared {
            self.forget();
        }
        if let Some(nth) = self.inks.iter().position(|&known| known == ink) {
            return (nth as u32, false);
        }
        if self.inks.is_full() {
            self.forget();
        }
        let nth = self.inks.len() as u32;
        self.inks
            .extend((key_kind == KeyKind::Shared).then_some(ink));
        (nth, nth == 0)
    }
}

#[inline(always)]
fn bits(pixel: impl Pod) -> u32 {
    let bytes = bytemuck::bytes_of(&pixel);
    let pair = |pair: &[u8]| u32::from(pair[0]) | u32::from(*pair.get(1).unwrap_or(&0)) << 8;
    bytes.chunks(2).map(pair).fold(0, |bits, pair| bits ^ pair)
}

/// A pixel's first byte times the multiplier, plus its second.
#[inline(always)]
fn hash(pixel: impl Pod) -> u32 {
    bits(pixel).wrapping_mul(u32::from(SPREAD[0]) << 24 | 1 << 16) >> 24
}

/// Fills each slot with a pixel whose hash is the slot's index, which only the id 0 could hit.
#[inline(never)]
fn clear<P: Pod>(slots: &mut [[P; 2]; SLOTS]) {
    let mut byte = 0_u8;
    for [under, _] in slots {
        *under = P::zeroed();
        if let Some(first) = bytemuck::bytes_of_mut(under).first_mut() {
            *first = byte;
        }
        byte = byte.wrapping_add(SPREAD[1]);
        keep_rolled();
    }
}

pub(super) struct Blends<'a, F: PixelFormat> {
    slots: &'a mut [[F::Pixel; 2]; SLOTS],
    /// The colour's part of a blend id.
    base: u32,
    pub(super) ink: SolidColor,
}

impl<F: PixelFormat> Blends<'_, F> {
    /// Under [`KeyKind::Shared`], for a level that is not empty.
    #[inline(always)]
    pub(super) fn level(&mut self, level: u32, under: F::Pixel) -> F::Pixel {
        let slot = self.slot(self.base ^ level, under);
        match self.slots[slot] {
            [known, blend] if known == under => blend,
            _ => self.add(slot, under, coverage(level)),
        }
    }

    /// Under [`KeyKind::Fine`], for some coverage.
    #[inline(always)]
    pub(super) fn fine(&mut self, coverage: u8, under: F::Pixel) -> F::Pixel {
        let slot = self.slot(coverage.into(), under);
        match self.slots[slot] {
            [known, blend] if known == under => blend,
            _ => self.add(slot, under, coverage),
        }
    }

    /// Under [`KeyKind::Dithered`], for a level that is not empty, at a pixel of the screen.
    #[inline(always)]
    pub(super) fn dithered(&mut self, level: u32, under: F::Pixel, [x, y]: [i32; 2]) -> F::Pixel {
        let slot = self.slot((y as u32 % 4) << 6 | (x as u32 % 4) << 4 | level, under);
        let [known, blend] = &mut self.slots[slot];
        if core::mem::replace(known, under) != under {
            *blend = (self.ink).apply::<F>(under, coverage(level), Some(Dither::of_layer(x, y)));
        }
        *blend
    }

    #[inline(always)]
    fn slot(&self, name: u32, under: F::Pixel) -> usize {
        (hash(under) ^ name) as usize % SLOTS
    }

    #[cold]
    #[inline(never)]
    fn add(&mut self, slot: usize, under: F::Pixel, coverage: u8) -> F::Pixel {
        let blend = self.ink.apply::<F>(under, coverage, None);
        self.slots[slot % SLOTS] = [under, blend];
        blend
    }
}
