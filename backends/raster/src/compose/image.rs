//! Draws an image straight from its packed spans: the quick way for a small CPU.

use multiplane::{Paint, Rect, Span, Texels, Tiling};

use super::ink::apply_color;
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
                            match color(index)[3] {
                                0 => {}
                                u8::MAX => *pixel = packed[usize::from(index)],
                                _ => blend(color(index), pixel),
                            }
                        })
                    }
                    Texels::Colors(colors) => spread(colors, &span, side, pixels, blend),
                }
            },
        );
    }
}

#[inline(never)]
fn fill<P: Copy>(pixels: &mut [P], color: P) {
    super::fill::repeat(pixels, &[color; Dither::PERIOD]);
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
