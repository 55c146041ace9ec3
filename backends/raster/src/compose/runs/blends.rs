//! A cache of blends.
//!
//! With sixteen levels over a few flat colours, the same blend comes up again and again, and on a
//! small CPU looking it up is ten times cheaper than working it out.
//!
//! A slot holds a pixel and what it becomes. Its place is a hash of that pixel, crossed with a byte
//! that names the rest of the blend, so it need not hold the name. No blend is named zero.

use bytemuck::{Pod, Zeroable};

use crate::compose::ink::Ink;
use crate::features::keep_rolled;
use crate::keep::runs::level::coverage;
use crate::{Dither, PixelFormat};

const SLOTS: usize = 256;
/// An odd factor, and the one that undoes it in a byte.
const SPREAD: [u8; 2] = [157, 181];

/// What the byte that names a blend is made of.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Naming {
    /// One of several inks, and a level. Layers and strips then share the cache.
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
    /// The inks that the slots are for, if they are shared.
    inks: heapless::Vec<Ink, 8>,
    /// One colour in the format that they are for.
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

    /// Lends `work` the blends of an ink.
    #[inline(always)]
    pub(super) fn with<F: PixelFormat, T>(
        &mut self,
        ink: Ink,
        naming: Naming,
        work: impl FnOnce(Blends<'_, F>) -> T,
    ) -> T {
        let mut own;
        let (slots, (nth, is_stale)) = if size_of::<F::Pixel>() <= 2 {
            let sample = bits(F::pack([0x9c, 0x45, 0xd7, 0xe0], Dither::NONE));
            let admitted = self.admit(ink, naming, sample);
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

    /// The number of an ink, and whether the slots must be cleared for it.
    #[inline(never)]
    fn admit(&mut self, ink: Ink, naming: Naming, sample: u32) -> (u32, bool) {
        if self.words.is_empty() {
            _ = self.words.resize(SLOTS, 0);
        }
        if core::mem::replace(&mut self.sample, sample) != sample || naming != Naming::Shared {
            self.forget();
        }
        if let Some(nth) = self.inks.iter().position(|&known| known == ink) {
            return (nth as u32, false);
        }
        if self.inks.is_full() {
            self.forget();
        }
        let nth = self.inks.len() as u32;
        self.inks.extend((naming == Naming::Shared).then_some(ink));
        (nth, nth == 0)
    }
}

#[inline(always)]
fn bits(pixel: impl Pod) -> u32 {
    let bytes = bytemuck::bytes_of(&pixel);
    let pair = |pair: &[u8]| u32::from(pair[0]) | u32::from(*pair.get(1).unwrap_or(&0)) << 8;
    bytes.chunks(2).map(pair).fold(0, |bits, pair| bits ^ pair)
}

/// The first byte of a pixel times the factor, and its second.
#[inline(always)]
fn hash(pixel: impl Pod) -> u32 {
    bits(pixel).wrapping_mul(u32::from(SPREAD[0]) << 24 | 1 << 16) >> 24
}

/// Gives each slot the pixel whose hash is its place.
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
    /// The ink's part of a name.
    base: u32,
    pub(super) ink: Ink,
}

impl<F: PixelFormat> Blends<'_, F> {
    /// Under [`Naming::Shared`], for a level that is not empty.
    #[inline(always)]
    pub(super) fn level(&mut self, level: u32, under: F::Pixel) -> F::Pixel {
        let slot = self.slot(self.base ^ level, under);
        match self.slots[slot] {
            [known, blend] if known == under => blend,
            _ => self.add(slot, under, coverage(level)),
        }
    }

    /// Under [`Naming::Fine`], for some coverage.
    #[inline(always)]
    pub(super) fn fine(&mut self, coverage: u8, under: F::Pixel) -> F::Pixel {
        let slot = self.slot(coverage.into(), under);
        match self.slots[slot] {
            [known, blend] if known == under => blend,
            _ => self.add(slot, under, coverage),
        }
    }

    /// Under [`Naming::Dithered`], for a level that is not empty, at a pixel of the screen.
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
