//! All that depends on the format of the pixels. The rest of the compositor is compiled only once.

use multiplane::{Blend, Color, Paint, Rect, Tiling};

use super::fill::Wash;
use super::ink::{Ink, apply_color};
use super::line::Pen;
use super::look::Look;
use super::runs::{Blit, styled};
use crate::features::{COLOR, EFFECTS};
use crate::keep::runs::RunRows;
use crate::{Dither, PixelFormat, Surface};

/// Draws the blend modes beyond the four that every backend has.
pub trait Blender<F: PixelFormat> {
    /// Whether it can draw this mode.
    fn supports(&self, blend: Blend) -> bool;

    /// Blends `paint` over `pixels`, through one byte of `coverage` for each.
    fn blend(&mut self, pixels: &mut [F::Pixel], coverage: &[u8], paint: Paint);
}

/// A surface of any format. Each method draws only on pixels that it holds.
pub(crate) trait Screen {
    fn wash(&mut self, wash: &Wash, area: Rect);

    /// Blends from a pixel rightward, through a byte of `coverage` for each.
    fn blend(&mut self, start: [i32; 2], coverage: &[u8], pen: Pen);

    /// Blends premultiplied colours from a pixel rightward.
    fn blend_colors(&mut self, start: [i32; 2], colors: &[[u8; 4]], mode: Mode);

    /// Draws an image that lies on whole pixels, source-over and undithered, in an opaque paint.
    fn image(&mut self, tiling: &Tiling<'_>, paint: Paint, area: Rect);

    /// Draws the first of `lines`, and gives the rest.
    fn runs<'l>(&mut self, lines: &'l [u32], blit: Blit<'_>) -> &'l [u32];

    /// Draws runs that have effects, in a portable mode and not turned.
    fn styled_runs(&mut self, rows: &mut RunRows<'_>, look: Look<'_>, area: Rect);

    /// Row `y`, if vectors can blend its pixels.
    #[cfg(feature = "simd")]
    fn words(&mut self, y: i32) -> Option<Words<'_>>;
}

/// How premultiplied colours are blended.
#[derive(Clone, Copy)]
pub(crate) struct Mode {
    pub(super) blend: Blend,
    pub(super) dithers: bool,
    /// What a blender is told, but for the colour.
    pub(super) paint: Option<Paint>,
}

impl Mode {
    pub(super) const fn of(Pen { paint, is_graded }: Pen) -> Self {
        Self {
            blend: paint.blend(),
            dithers: is_graded || paint.is_soft(),
            paint: Some(paint),
        }
    }
}

/// A row of pixels that have a byte for each channel, with alpha last.
#[cfg(feature = "simd")]
pub(crate) struct Words<'a> {
    pub(super) pixels: &'a mut [[u8; 4]],
    /// The bytes between rows.
    pub(super) stride: usize,
    /// Puts a colour's channels in the pixels' order.
    pub(super) pack: fn([u8; 4]) -> [u8; 4],
}

pub(crate) struct Pixels<'a, F: PixelFormat> {
    pub(crate) surface: Surface<'a, F>,
    pub(crate) blender: Option<&'a mut dyn Blender<F>>,
}

impl<F: PixelFormat> Screen for Pixels<'_, F> {
    fn wash(&mut self, wash: &Wash, area: Rect) {
        wash.draw(&mut self.surface, area);
    }

    fn blend(&mut self, [left, y]: [i32; 2], coverage: &[u8], Pen { paint, is_graded }: Pen) {
        let is_graded = EFFECTS && is_graded;
        let area = Rect::new(left, y, left + coverage.len() as i32, y + 1);
        let pixels = self.surface.span(area, y);
        if let Some(blender) = self
            .blender
            .as_mut()
            .filter(|_| !paint.blend().is_portable())
        {
            return blender.blend(pixels, coverage, paint);
        }
        let ink = Ink::of(paint);
        let hiding = ink
            .hides()
            .then(|| ink.hiding_row::<F>(is_graded.then_some(y)));
        // Much of a layer is one level over one colour.
        let mut last = None;
        for ((x, pixel), &coverage) in (left..).zip(pixels).zip(coverage) {
            match (coverage, &hiding, last) {
                (0, ..) => {}
                (u8::MAX, Some(colors), _) => *pixel = colors[x as usize % Dither::PERIOD],
                (.., Some((before, after))) if before == (coverage, *pixel) => *pixel = after,
                _ => {
                    let dither = (is_graded || paint.is_soft()).then(|| Dither::of_layer(x, y));
                    let after = ink.apply::<F>(*pixel, coverage, dither);
                    last = dither.is_none().then_some(((coverage, *pixel), after));
                    *pixel = after;
                }
            }
        }
    }

    fn blend_colors(&mut self, [left, y]: [i32; 2], colors: &[[u8; 4]], mode: Mode) {
        if !EFFECTS {
            return;
        }
        let pixels = self
            .surface
            .span(Rect::new(left, y, left + colors.len() as i32, y + 1), y);
        let blender = self.blender.as_mut().filter(|_| !mode.blend.is_portable());
        let mut blender = blender.zip(mode.paint);
        for ((x, pixel), &color) in (left..)
            .zip(pixels)
            .zip(colors)
            .filter(|(_, color)| color[3] > 0)
        {
            let (alpha, dither) = (color[3], mode.dithers.then(|| Dither::of_layer(x, y)));
            if let Some((blender, paint)) = &mut blender {
                let [r, g, b, _] = color.map(|channel| {
                    ((u32::from(channel) * 255 + u32::from(alpha / 2)) / u32::from(alpha)).min(255)
                        as u8
                });
                blender.blend(
                    core::slice::from_mut(pixel),
                    &[alpha],
                    paint.with_color(Color::rgb(r, g, b)),
                );
            } else {
                *pixel = apply_color::<F>(*pixel, color, mode.blend, dither);
            }
        }
    }

    fn image(&mut self, tiling: &Tiling<'_>, paint: Paint, area: Rect) {
        if COLOR {
            super::image::blit(tiling, paint, &mut self.surface, area);
        }
    }

    fn runs<'l>(&mut self, lines: &'l [u32], blit: Blit<'_>) -> &'l [u32] {
        blit.draw(lines, &mut self.surface)
    }

    fn styled_runs(&mut self, rows: &mut RunRows<'_>, look: Look<'_>, area: Rect) {
        if EFFECTS {
            styled::draw(rows, look, &mut self.surface, area);
        }
    }

    #[cfg(feature = "simd")]
    fn words(&mut self, y: i32) -> Option<Words<'_>> {
        let stride = self.surface.stride();
        let row = self.surface.row_mut(y).filter(|_| F::IS_8888)?;
        Some(Words {
            pixels: bytemuck::cast_slice_mut(row),
            stride,
            pack: |rgba| bytemuck::cast(F::pack(rgba, Dither::NONE)),
        })
    }
}
