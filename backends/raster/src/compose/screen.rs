//! All that depends on the format of the pixels. The rest of the compositor is compiled only once.

use multiplane::{Blend, Color, Paint, Rect, Tiling};

use super::fill::FillShader;
use super::layer::LayerRows;
use super::row::RowPaint;
use super::runs::{RunBlit, styled};
use super::solid::{SolidColor, apply_color};
use super::turn::TurnedOutline;
use crate::features::{COLOR, EFFECTS, TURNS_BATCHES};
use crate::{Dither, PixelFormat, Surface};

/// Draws the blend modes beyond the four that every backend has.
pub trait Blender<F: PixelFormat> {
    /// Whether it can draw this mode.
    fn supports(&self, blend: Blend) -> bool;

    /// Blends `paint` over `pixels`, through one byte of `coverage` for each.
    fn blend(&mut self, pixels: &mut [F::Pixel], coverage: &[u8], paint: Paint);
}

/// A surface of any format. Each method draws only on pixels that it holds.
pub(crate) trait BlendTarget {
    /// The part of an upright picture that it holds, if it is one.
    fn outline(&self) -> Option<TurnedOutline>;

    fn fill(&mut self, fill: &FillShader, area: Rect);

    /// Blends from a pixel rightward, through a byte of `coverage` for each.
    fn blend(&mut self, start: [i32; 2], coverage: &[u8], row_paint: RowPaint);

    /// Blends premultiplied colours from a pixel rightward.
    fn blend_colors(&mut self, start: [i32; 2], colors: &[[u8; 4]], mode: ColorBlend);

    /// Some columns of row `y`, if vectors can blend its pixels.
    #[cfg(feature = "simd")]
    fn row_8888(&mut self, y: i32, columns: core::ops::Range<i32>) -> Option<Row8888<'_>>;
}

/// A target that also has the quick ways for a small CPU, which take far more code.
pub(crate) trait Screen: BlendTarget {
    /// Draws an image that lies on whole pixels, source-over and undithered, in an opaque paint.
    fn image(&mut self, tiling: &Tiling<'_>, paint: Paint, area: Rect);

    /// Draws the first of `lines`, and gives the rest.
    fn runs<'l>(&mut self, lines: &'l [u32], blit: RunBlit<'_>) -> &'l [u32];

    /// Draws runs that have effects, source-over and not turned.
    fn styled_runs(&mut self, layer: &mut LayerRows<'_>, area: Rect);
}

/// How premultiplied colours are blended.
#[derive(Clone, Copy)]
pub(crate) struct ColorBlend {
    pub(super) blend: Blend,
    pub(super) dithers: bool,
    /// The paint to give a [`Blender`], with each pixel's colour put in.
    pub(super) paint: Option<Paint>,
}

impl ColorBlend {
    pub(super) const fn of_fill(is_graded: bool) -> Self {
        Self {
            blend: Blend::SourceOver,
            dithers: is_graded,
            paint: None,
        }
    }

    pub(super) const fn of(RowPaint { paint, is_graded }: RowPaint) -> Self {
        Self {
            blend: paint.blend(),
            dithers: is_graded || paint.is_soft(),
            paint: Some(paint),
        }
    }
}

/// A row of pixels that have a byte for each channel, with alpha last.
#[cfg(feature = "simd")]
pub(crate) struct Row8888<'a> {
    pub(super) pixels: &'a mut [[u8; 4]],
    /// The bytes between rows.
    pub(super) stride: usize,
    /// Puts a colour's channels in the pixels' order.
    pub(super) pack: fn([u8; 4]) -> [u8; 4],
}

pub(crate) struct SurfaceScreen<'a, F: PixelFormat> {
    pub(crate) surface: Surface<'a, F>,
    pub(crate) blender: Option<&'a mut dyn Blender<F>>,
    pub(crate) outline: Option<&'a TurnedOutline>,
}

impl<F: PixelFormat> BlendTarget for SurfaceScreen<'_, F> {
    fn outline(&self) -> Option<TurnedOutline> {
        self.outline.copied().filter(|_| TURNS_BATCHES)
    }

    fn fill(&mut self, fill: &FillShader, area: Rect) {
        fill.draw(&mut self.surface, area);
    }

    fn blend(
        &mut self,
        [left, y]: [i32; 2],
        coverage: &[u8],
        RowPaint { paint, is_graded }: RowPaint,
    ) {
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
        let ink = SolidColor::of(paint);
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

    fn blend_colors(&mut self, [left, y]: [i32; 2], colors: &[[u8; 4]], mode: ColorBlend) {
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

    #[cfg(feature = "simd")]
    fn row_8888(&mut self, y: i32, columns: core::ops::Range<i32>) -> Option<Row8888<'_>> {
        let row = Rect::new(columns.start, y, columns.end, y + 1);
        F::IS_8888.then(|| Row8888 {
            stride: self.surface.stride(),
            pixels: bytemuck::cast_slice_mut(self.surface.span(row, y)),
            pack: |rgba| bytemuck::cast(F::pack(rgba, Dither::NONE)),
        })
    }
}

impl<F: PixelFormat> Screen for SurfaceScreen<'_, F> {
    fn image(&mut self, tiling: &Tiling<'_>, paint: Paint, area: Rect) {
        if COLOR {
            super::image::blit(tiling, paint, &mut self.surface, area);
        }
    }

    fn runs<'l>(&mut self, lines: &'l [u32], blit: RunBlit<'_>) -> &'l [u32] {
        blit.draw(lines, &mut self.surface)
    }

    fn styled_runs(&mut self, layer: &mut LayerRows<'_>, area: Rect) {
        if EFFECTS {
            styled::draw(layer, &mut self.surface, area);
        }
    }
}
