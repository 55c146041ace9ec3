//! Draws an image straight from its packed spans: the quick way for a small CPU.

use multiplane::{IndexRun, IndexRuns, Paint, Rect, Span, Texels, Tiling};

use super::runs;
use super::solid::apply_color;
use super::tone::Tone;
use crate::paint::Rgba;
use crate::{Dither, PixelFormat, Surface};

/// Draws an `area` of an image source-over, undithered, in a paint that is opaque.
#[inline(never)]
pub(super) fn blit<F: PixelFormat>(
    tiling: &Tiling<'_>,
    paint: Paint,
    surface: &mut Surface<'_, F>,
    area: Rect,
) {
    let (tone, palette) = (Tone::of(paint), tiling.palette());
    let pack = |color: Rgba| F::pack(tone.on(color), Dither::NONE);
    let mut packed: [F::Pixel; 256] = [bytemuck::Zeroable::zeroed(); _];
    packed
        .iter_mut()
        .zip(palette)
        .for_each(|(pixel, &color)| *pixel = pack(color));
    let side = tiling.magnification().unwrap_or(1) as usize;
    let blend = |color: Rgba, pixel: &mut F::Pixel| {
        *pixel = apply_color::<F>(*pixel, tone.on(color), paint.blend(), None)
    };

    let packed_palette = PackedPalette {
        packed: &packed,
        palette,
        blend: &blend,
    };
    if tiling.index_runs(area, |row, runs| {
        packed_palette.draw(runs, surface.span(row, row.top))
    }) {
        return;
    }
    for (y, row) in (area.top..).zip(surface.spans(area)) {
        tiling.spans(
            y,
            area.left..area.right,
            #[inline(always)]
            |columns, span| {
                let pixels = &mut row
                    [(columns.start - area.left) as usize..(columns.end - area.left) as usize];
                let color = |index: u8| palette[usize::from(index)];
                match span.texels {
                    Texels::Index(index) if span.is_opaque => {
                        fill(pixels, packed[usize::from(index)])
                    }
                    Texels::Color(color) if span.is_opaque => fill(pixels, pack(color)),
                    Texels::Index(index) => pixels
                        .iter_mut()
                        .for_each(|pixel| blend(color(index), pixel)),
                    Texels::Color(color) => pixels.iter_mut().for_each(|pixel| blend(color, pixel)),
                    Texels::Indices(indices) if span.is_opaque => {
                        spread(indices, &span, side, pixels, |index, pixel| {
                            *pixel = packed[usize::from(index)]
                        });
                    }
                    Texels::Indices(indices) => {
                        spread(indices, &span, side, pixels, |index, pixel| {
                            packed_palette.dot(index, pixel)
                        })
                    }
                    Texels::Colors(colors) => spread(colors, &span, side, pixels, blend),
                }
            },
        );
    }
}

/// A palette, ready to draw with.
struct PackedPalette<'a, P> {
    packed: &'a [P; 256],
    palette: &'a [Rgba],
    blend: &'a dyn Fn(Rgba, &mut P),
}

impl<P: Copy> PackedPalette<'_, P> {
    #[inline(never)]
    fn draw(&self, runs: IndexRuns<'_>, mut row: &mut [P]) {
        for (length, run) in runs {
            let (pixels, rest) = row.split_at_mut(length.min(row.len()));
            match run {
                IndexRun::Clear => {}
                IndexRun::Flat(index) => self.flat(index, pixels),
                IndexRun::Opaque(indices) => self.opaque(indices, pixels),
                IndexRun::Mixed(indices) => self.mixed(indices, pixels),
            }
            if rest.is_empty() {
                return;
            }
            row = rest;
        }
    }

    #[inline(never)]
    fn flat(&self, index: u8, pixels: &mut [P]) {
        match self.palette[usize::from(index)] {
            [.., u8::MAX] => runs::fill(pixels, self.packed[usize::from(index)]),
            color => pixels
                .iter_mut()
                .for_each(|pixel| (self.blend)(color, pixel)),
        }
    }

    #[inline(never)]
    fn opaque(&self, indices: &[u8], pixels: &mut [P]) {
        for (pixel, &index) in pixels.iter_mut().zip(indices) {
            *pixel = self.packed[usize::from(index)];
        }
    }

    #[inline(never)]
    fn mixed(&self, indices: &[u8], pixels: &mut [P]) {
        for (pixel, &index) in pixels.iter_mut().zip(indices) {
            self.dot(index, pixel);
        }
    }

    #[inline(always)]
    fn dot(&self, index: u8, pixel: &mut P) {
        match self.palette[usize::from(index)] {
            [.., 0] => {}
            [.., u8::MAX] => *pixel = self.packed[usize::from(index)],
            color => (self.blend)(color, pixel),
        }
    }
}

#[inline(never)]
fn fill<P: Copy>(pixels: &mut [P], color: P) {
    runs::fill(pixels, color);
}

/// Has `draw` put each texel on the pixels that show it.
#[inline(always)]
fn spread<T: Copy, P>(
    texels: &[T],
    span: &Span<'_>,
    side: usize,
    pixels: &mut [P],
    draw: impl Fn(T, &mut P),
) {
    if side == 1 && !span.is_reversed {
        return texels
            .iter()
            .zip(pixels)
            .for_each(|(&texel, pixel)| draw(texel, pixel));
    }
    let (mut texels, mut left) = (texels.iter(), side - span.skipped as usize);
    let mut next = || {
        if span.is_reversed {
            texels.next_back()
        } else {
            texels.next()
        }
    };
    let mut texel = next();
    for pixel in pixels {
        if left == 0 {
            (texel, left) = (next(), side);
        }
        texel.into_iter().for_each(|&texel| draw(texel, pixel));
        left -= 1;
    }
}
