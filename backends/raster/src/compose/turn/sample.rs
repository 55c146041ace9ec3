use multiplane::Rotation;

use super::Turning;
use crate::lanes::Vectors;
use crate::paint::Rgba;
use crate::{Rgba8888, Surface};

/// Samples upright pixels along a row of the screen. Positions are those of [`Rotation::upright`].
pub(in crate::compose) struct TurnSampler<'a> {
    pub(in crate::compose) pixels: &'a [Rgba],
    pub(in crate::compose) stride: usize,
    /// The index of pixel `(0, 0)`, which wraps if the pixels do not include it.
    pub(in crate::compose) origin: usize,
    /// From one pixel of the screen to the next.
    pub(in crate::compose) step: [i32; 2],
    /// Masks the eight bits between pixels. It is 0 for the nearest filter.
    pub(in crate::compose) fraction: i32,
    /// From a pixel's index to that of one that a later row of the screen will read.
    #[cfg(feature = "simd")]
    pub(in crate::compose) ahead: usize,
    /// Room for each sample's upper pair of pixels, and for its lower pair.
    #[cfg(feature = "simd")]
    pub(in crate::compose) pairs: [[u64; super::CHUNK]; 2],
}

const BITS: u32 = Rotation::FRACTION_BITS;

impl<'a> TurnSampler<'a> {
    pub(super) fn new(upright: &'a Surface<'_, Rgba8888>, turning: Turning) -> Self {
        let (sin, cos) = turning.rotation.turn().sin_cos();
        let (pixels, stride, origin) = upright.pixels();
        Self {
            pixels,
            stride,
            origin,
            step: [cos, -sin],
            fraction: if turning.is_nearest { 0 } else { 255 },
            // Eight rows down.
            #[cfg(feature = "simd")]
            ahead: ((cos >> (BITS - 3)) as isize * stride as isize + (sin >> (BITS - 3)) as isize)
                as usize,
            #[cfg(feature = "simd")]
            pairs: [[0; _]; _],
        }
    }

    /// Fills `colors` from a position on. Returns whether any is not clear.
    pub(super) fn row(&mut self, start: [i32; 2], colors: &mut [Rgba], vectors: Vectors) -> bool {
        let [mut u, mut v] =
            start.map(|along| along + (i32::from(self.fraction == 0) << (BITS - 1)));
        #[cfg(feature = "simd")]
        if let Some(level) = vectors.level {
            return crate::compose::vector::sample_turned(level, self, [u, v], colors);
        }
        let (_, mut any) = (vectors, 0);
        for color in colors {
            let row = ((v >> BITS) as usize).wrapping_mul(self.stride);
            let at = row
                .wrapping_add(self.origin)
                .wrapping_add((u >> BITS) as usize);
            // The nearest filter may read past the last pixel, but gives that no weight.
            let pixel = |at: usize| self.pixels.get(at).map_or(0, |&it| u32::from_ne_bytes(it));
            let [x, y] = [u, v].map(|along| (along >> (BITS - 8) & self.fraction) as u32);
            let between = |at: usize| mix(pixel(at), pixel(at + 1), x, 127);
            let sample = mix(between(at), between(at + self.stride), y, 128);
            (*color, any) = (sample.to_ne_bytes(), any | sample);
            (u, v) = (u + self.step[0], v + self.step[1]);
        }
        any != 0
    }
}

/// One step of [`bilinear`](crate::lanes::bilinear), for two channels at a time.
#[inline(always)]
fn mix(from: u32, to: u32, weight: u32, rounding: u32) -> u32 {
    const EVEN: u32 = 0x00ff_00ff;
    if from == to {
        return from;
    }
    let pair = |from: u32, to: u32| {
        (from & EVEN) * (256 - weight) + (to & EVEN) * weight + rounding * 0x0001_0001
    };
    pair(from, to) >> 8 & EVEN | pair(from >> 8, to >> 8) & !EVEN
}
