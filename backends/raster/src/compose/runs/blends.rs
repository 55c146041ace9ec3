//! A cache of one layer's blends.
//!
//! With sixteen levels over a few flat colours, the same blend comes up again and again, and on a
//! small CPU looking it up is several times cheaper than working it out.

use crate::compose::ink::Ink;
use crate::keep::runs::level::coverage;
use crate::{Dither, PixelFormat};

/// Names a blend: a level in the top four bits, then a place in the dither's pattern, then the
/// pixel beneath. Its top byte is its slot. A pixel of more than three bytes has no key.
#[derive(Clone, Copy)]
pub(super) struct Key(Option<u32>);

impl Key {
    /// The pixel is spread over the slots by an odd factor, which keeps its low bits unique.
    #[inline(always)]
    pub(super) fn plain(level: u32, under: impl bytemuck::Pod) -> Self {
        Self(bits(under).map(|bits| bits.wrapping_mul(0x9e37_79b5) ^ level << 28))
    }

    /// Each level and place has a slot to itself, since a soft layer uses most of them.
    #[inline(always)]
    pub(super) fn dithered(level: u32, under: impl bytemuck::Pod, [x, y]: [i32; 2]) -> Self {
        let place = (y as u32 % 4) << 2 | (x as u32 % 4);
        Self(bits(under).map(|bits| bits | place << 24 | level << 28))
    }
}

#[inline(always)]
fn bits(pixel: impl bytemuck::Pod) -> Option<u32> {
    let (bytes, mut word) = (bytemuck::bytes_of(&pixel), [0; 4]);
    word[..3].get_mut(..bytes.len())?.copy_from_slice(bytes);
    Some(u32::from_le_bytes(word))
}

/// The cache's memory. It stands alone so that it is made in place, and never copied on the stack.
pub(super) struct Slots<P> {
    keys: [u32; 256],
    blends: [P; 256],
}

/// No key is zero, since the empty level is never blended.
#[inline(always)]
pub(super) fn empty_slots<F: PixelFormat>() -> Slots<F::Pixel> {
    // Seen to be zero, this would become the `memset` of a bare-metal target, which takes twice as long.
    let (key, blend) = core::hint::black_box((0, bytemuck::Zeroable::zeroed()));
    Slots {
        keys: [key; _],
        blends: [blend; _],
    }
}

pub(super) struct Blends<'a, F: PixelFormat> {
    slots: &'a mut Slots<F::Pixel>,
    ink: Ink,
}

impl<'a, F: PixelFormat> Blends<'a, F> {
    pub(super) const fn new(ink: Ink, slots: &'a mut Slots<F::Pixel>) -> Self {
        Self { slots, ink }
    }

    #[inline(always)]
    pub(super) fn find(&self, Key(key): Key) -> Option<F::Pixel> {
        let slot = (key? >> 24) as usize;
        (self.slots.keys[slot] == key?).then(|| self.slots.blends[slot])
    }

    /// Works out the blend that `key` names, and keeps it.
    #[inline(never)]
    pub(super) fn add(
        &mut self,
        Key(key): Key,
        level: u32,
        under: F::Pixel,
        dither: Option<Dither>,
    ) -> F::Pixel {
        let result = self.ink.apply::<F>(under, coverage(level), dither);
        if let Some(key) = key {
            let slot = (key >> 24) as usize;
            (self.slots.keys[slot], self.slots.blends[slot]) = (key, result);
        }
        result
    }
}
