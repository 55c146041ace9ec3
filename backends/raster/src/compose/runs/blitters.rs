//! From lines of runs to the surface's pixels, whatever those hold.

use super::blends::Blends;
use super::walk::{SpanBlitter, fill};
use crate::keep::runs::level::SOLID;
use crate::{Dither, PixelFormat};

/// Draws a layer that is not dithered.
pub(super) struct Undithered<'a, F: PixelFormat> {
    blends: Blends<'a, F>,
    /// What a solid run leaves, if that is the same over any pixel.
    hiding: Option<F::Pixel>,
}

impl<'a, F: PixelFormat> Undithered<'a, F> {
    pub(super) fn new(blends: Blends<'a, F>) -> Self {
        let hiding = blends.ink.hiding::<F>();
        Self { blends, hiding }
    }
}

impl<F: PixelFormat> SpanBlitter<F::Pixel> for Undithered<'_, F> {
    #[inline(always)]
    fn span(&mut self, level: u32, pixels: &mut [F::Pixel], _: usize) {
        match (pixels, self.hiding) {
            ([only], _) => *only = self.blends.level(level, *only),
            (pixels, Some(color)) if level == SOLID => cover(pixels, color),
            (pixels, _) => tint(&mut self.blends, level, pixels),
        }
    }

    #[inline(always)]
    fn dot(&mut self, level: u32, pixel: &mut F::Pixel, _: usize) {
        *pixel = self.blends.level(level, *pixel);
    }
}

#[inline(never)]
pub(super) fn cover<P: Copy>(pixels: &mut [P], color: P) {
    fill(pixels, color);
}

#[inline(never)]
fn tint<F: PixelFormat>(blends: &mut Blends<'_, F>, level: u32, pixels: &mut [F::Pixel]) {
    replace_each(pixels, |under| blends.level(level, under));
}

/// Asks for a `blend` once for each stretch of equal pixels.
#[inline(always)]
pub(super) fn replace_each<P: Copy + PartialEq>(
    mut pixels: &mut [P],
    mut blend: impl FnMut(P) -> P,
) {
    while let Some(first) = pixels.split_off_first_mut() {
        let before = *first;
        let after = blend(before);
        *first = after;
        while let [a, b, ..] = pixels
            && *a == before
            && *b == before
        {
            (*a, *b) = (after, after);
            pixels = &mut pixels[2..];
        }
        if pixels.first() == Some(&before) {
            pixels[0] = after;
            pixels = &mut pixels[1..];
        }
    }
}

/// Draws a soft layer.
pub(super) struct Dithered<'a, 'b, F: PixelFormat> {
    pub(super) blends: &'a mut Blends<'b, F>,
    /// The pixel of the screen just past the row's end.
    pub(super) end: [i32; 2],
}

impl<F: PixelFormat> SpanBlitter<F::Pixel> for Dithered<'_, '_, F> {
    fn start(&mut self, y: i32, _: &[F::Pixel]) {
        self.end[1] = y;
    }

    /// A sky repeats with the dither, so four blends are usually all that a run needs.
    #[inline(never)]
    fn span(&mut self, level: u32, mut pixels: &mut [F::Pixel], remaining: usize) {
        while let Some(&before) = pixels.first_chunk::<{ Dither::PERIOD }>() {
            let mut after = before;
            for (nth, pixel) in after.iter_mut().enumerate() {
                self.dot(level, pixel, remaining.wrapping_sub(nth));
            }
            pixels = replace_leading(pixels, &before, &after);
        }
        for (nth, pixel) in pixels.iter_mut().enumerate() {
            self.dot(level, pixel, remaining.wrapping_sub(nth));
        }
    }

    #[inline(never)]
    fn dot(&mut self, level: u32, pixel: &mut F::Pixel, remaining: usize) {
        let [end, y] = self.end;
        *pixel = self
            .blends
            .dithered(level, *pixel, [end.wrapping_sub(remaining as i32), y]);
    }
}

/// Turns each leading four of `pixels` that is `before` into `after`, and gives the rest.
#[inline(never)]
pub(super) fn replace_leading<'p, P: Copy + PartialEq>(
    mut pixels: &'p mut [P],
    before: &[P; 4],
    after: &[P; 4],
) -> &'p mut [P] {
    while let [a, b, c, d, ..] = pixels
        && *a == before[0]
        && *b == before[1]
        && *c == before[2]
        && *d == before[3]
    {
        (*a, *b, *c, *d) = (after[0], after[1], after[2], after[3]);
        pixels = &mut pixels[4..];
    }
    pixels
}
