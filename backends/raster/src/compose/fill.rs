//! Skies: solid and graded rectangles.

use core::ops::Range;

use bytemuck::Pod;
use multiplane::{Blend, Color, Fill, Rect};

use super::solid::SolidColor;
use crate::features::keep_rolled;
use crate::lanes::product;
use crate::{Dither, PixelFormat, Rgba8888, Surface};

/// A fill, ready to give the colours of any row.
pub(crate) struct FillShader {
    pub(super) rows: Range<i32>,
    /// Channels have 16 bits below the point, and change by `step` on each row.
    from: [i32; 4],
    step: [i32; 4],
    pub(super) is_graded: bool,
    is_opaque: bool,
}

impl FillShader {
    pub(super) fn new(fill: &Fill) -> Self {
        let (top, bottom) = (fill.top(), fill.bottom());
        let from = top.to_array().map(|channel| i32::from(channel) << 16);
        let mut step = [0; 4];
        for ((step, from), to) in step
            .iter_mut()
            .zip(from)
            .zip(bottom.to_array())
            .filter(|_| top != bottom)
        {
            *step = ((i32::from(to) << 16) - from) / fill.area().height() as i32;
        }
        Self {
            rows: fill.area().top..fill.area().bottom,
            from,
            step,
            is_graded: top != bottom,
            is_opaque: top.a & bottom.a == 255,
        }
    }

    pub(super) const fn hides(&self) -> bool {
        self.is_opaque
    }

    #[inline(always)]
    fn exact(&self, y: i32) -> [i32; 4] {
        let half_rows = 2 * (y - self.rows.start) + 1;
        core::array::from_fn(|c| self.from[c] + self.step[c] * half_rows / 2)
    }

    /// The colours that repeat along row `y` from column `left`, and the dither of each.
    #[inline(always)]
    pub(super) fn colors(&self, left: i32, y: i32) -> [([u8; 4], Dither); Dither::PERIOD] {
        let exact = self.exact(y);
        let dithers: [Dither; Dither::PERIOD] =
            core::array::from_fn(|x| Dither::at(left + x as i32, y));
        dithers.map(|dither| (exact.map(|c| dither.round(c as u32 >> 8)), dither))
    }

    /// As [`draw`](Self::draw) on clear pixels, in far less code.
    pub(super) fn draw_premultiplied(&self, patch: &mut Surface<'_, Rgba8888>, area: Rect) {
        for y in area.top..area.bottom {
            let [r, g, b, a] = self.exact(y).map(|channel| (channel + (1 << 15)) >> 16);
            let color = [r, g, b, 255].map(|channel| product(channel, a) as u8);
            for pixel in patch.span(area, y) {
                *pixel = color;
                keep_rolled();
            }
        }
    }

    /// Draws the part that lies in `area`, which both it and the surface must hold.
    #[inline(always)]
    pub(super) fn draw<F: PixelFormat>(&self, surface: &mut Surface<'_, F>, area: Rect) {
        if self.is_opaque && !self.is_graded {
            let color = self.from.map(|channel| (channel >> 16) as u8);
            let pattern = [F::pack(color, Dither::NONE); Dither::PERIOD];
            for y in area.top..area.bottom {
                repeat_row(surface.span(area, y), pattern);
            }
            return;
        }
        for y in area.top..area.bottom {
            let (colors, row) = (self.colors(area.left, y), surface.span(area, y));
            if self.is_opaque {
                repeat_row(row, colors.map(|(rgba, dither)| F::pack(rgba, dither)));
                continue;
            }
            let inks = colors.map(|([r, g, b, a], dither)| {
                (
                    SolidColor::new(Color::rgba(r, g, b, a), Blend::SourceOver),
                    self.is_graded.then_some(dither),
                )
            });
            for (pixel, (ink, dither)) in row.iter_mut().zip(inks.iter().cycle()) {
                *pixel = ink.apply::<F>(*pixel, 255, *dither);
            }
        }
    }
}

#[inline(never)]
fn repeat_row<P: Pod>(mut row: &mut [P], pattern: [P; Dither::PERIOD]) {
    // A small CPU stores a word as fast as a pixel, if it knows that the word is aligned.
    if let Ok([a, b]) = bytemuck::try_cast::<_, [u32; 2]>(pattern)
        && row.as_ptr().addr().is_multiple_of(align_of::<u32>())
    {
        while let Some(block) = row.split_off_mut(..48) {
            let block = bytemuck::try_cast_slice_mut::<_, [u32; 2]>(block);
            block
                .unwrap_or_default()
                .iter_mut()
                .for_each(|pair| *pair = [a, b]);
            keep_rolled();
        }
    }
    repeat(row, &pattern);
}

#[inline(always)]
pub(super) fn repeat<P: Copy>(row: &mut [P], &[a, b, c, d]: &[P; Dither::PERIOD]) {
    let (whole, rest) = row.as_chunks_mut::<{ Dither::PERIOD }>();
    for [first, second, third, fourth] in whole {
        (*first, *second, *third, *fourth) = (a, b, c, d);
        keep_rolled();
    }
    // Not a loop, which would become a call to `memcpy`.
    for (nth, color) in [a, b, c].into_iter().enumerate() {
        let Some(pixel) = rest.get_mut(nth) else {
            return;
        };
        *pixel = color;
    }
}
