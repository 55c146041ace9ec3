//! Draws runs between pixels. Two lines are walked together, and only where either changes is
//! anything sampled.

use multiplane::Rect;

use super::blends::Blends;
use super::blitters::{Dithered, cover, replace_each};
use super::walk::SpanBlitter;
use crate::keep::runs::level::coverage;
use crate::keep::runs::{CoverageRun, RunCursor, line_length};
use crate::lanes::{bilinear, lerp};
use crate::{Dither, PixelFormat, Surface};

pub(super) struct SubpixelBlit<'a, 'b, F: PixelFormat> {
    pub(super) blends: &'a mut Blends<'b, F>,
    pub(super) shift: [u8; 2],
    /// For a soft layer, the pixel of the screen just past the row's end.
    pub(super) soft: Option<[i32; 2]>,
}

impl<F: PixelFormat> SubpixelBlit<'_, '_, F> {
    /// Draws each row of `area` from a line and the next, and gives the lines from the last of those.
    #[inline(never)]
    pub(super) fn draw<'l>(
        mut self,
        (mut upper, skipped): (&'l [u32], u32),
        surface: &mut Surface<'_, F>,
        area: Rect,
    ) -> &'l [u32] {
        for y in area.top..area.bottom {
            let lower = &upper[line_length(upper, 1)..];
            if !(CoverageRun(upper[0]).is_blank_line() && CoverageRun(lower[0]).is_blank_line()) {
                self.soft = self.soft.map(|[end, _]| [end, y]);
                self.line([upper, lower], skipped, surface.span(area, y));
            }
            upper = lower;
        }
        upper
    }

    /// Draws what lies between the first of some `upper` lines and the first of some `lower` ones.
    #[inline(never)]
    fn line(&mut self, lines: [&[u32]; 2], skipped: u32, mut pixels: &mut [F::Pixel]) {
        let mut upper = RunCursor::new(lines[0], skipped);
        let mut lower = RunCursor::new(lines[1], skipped);
        let (shift, mut count) = (self.shift.map(i32::from), 1);
        while !pixels.is_empty() {
            let left = [upper.coverage, lower.coverage];
            upper.advance(count);
            lower.advance(count);
            let (right, remaining) = ([upper.coverage, lower.coverage], pixels.len());
            count = upper.count.min(lower.count).min(remaining);
            let Some([first, rest @ ..]) = pixels.split_off_mut(..count) else {
                return;
            };
            match bilinear([left[0], right[0]], [left[1], right[1]], shift) as u8 {
                0 => {}
                coverage if self.soft.is_none() => *first = self.blends.fine(coverage, *first),
                coverage => self.span(coverage, core::slice::from_mut(first), remaining),
            }
            if !rest.is_empty() && right != [0; 2] {
                self.span(
                    lerp(right[0], right[1], shift[1]) as u8,
                    rest,
                    remaining - 1,
                );
            }
        }
    }

    #[inline(never)]
    fn span(&mut self, share: u8, pixels: &mut [F::Pixel], remaining: usize) {
        let (blends, level) = (&mut *self.blends, u32::from(share >> 4));
        match (self.soft, blends.ink.hiding::<F>()) {
            _ if share == 0 => {}
            (_, Some(color)) if share == u8::MAX => cover(pixels, color),
            (None, _) => replace_each(pixels, |under| blends.fine(share, under)),
            (Some(end), _) if coverage(level) == share => {
                Dithered { blends, end }.span(level, pixels, remaining)
            }
            (Some([end, y]), _) => {
                for (x, pixel) in (end - remaining as i32..).zip(pixels) {
                    *pixel = blends
                        .ink
                        .apply::<F>(*pixel, share, Some(Dither::of_layer(x, y)));
                }
            }
        }
    }
}
