//! From lines of runs to the surface's pixels.

use core::iter;

use multiplane::{Buffer, Paint, Rect};

use super::Run;
use super::blends::{Blends, Key, Slots};
use super::level::{SOLID, coverage, quantize};
use super::line::encode;
use crate::blit::{Ink, Screen};
use crate::lanes::bilinear;
use crate::{Dither, PixelFormat};

/// Blits a layer's lines, which must come from the top down.
pub(super) struct Brush<'a, F: PixelFormat> {
    blends: Blends<'a, F>,
    /// What a solid run leaves, if that is the same over any pixel.
    hiding: Option<F::Pixel>,
    paint: Paint,
    shift: Option<[u8; 2]>,
    target: Rect,
}

impl<'a, F: PixelFormat> Brush<'a, F> {
    #[inline(always)]
    pub(super) fn new(buffer: &Buffer<'_>, target: Rect, slots: &'a mut Slots<F::Pixel>) -> Self {
        let paint = buffer.paint();
        let ink = Ink::new(paint.color(), paint.blend());
        Self {
            blends: Blends::new(ink, slots),
            hiding: ink.hides().then(|| F::pack(ink.opaque, Dither::NONE)),
            paint,
            shift: buffer.shift(),
            target,
        }
    }

    /// Smooth motion and a blender both need a byte for each pixel.
    fn needs_bytes(&self) -> bool {
        self.shift.is_some() || !self.paint.blend().is_portable()
    }

    /// Draws freshly painted row `y` of the buffer. `spare` has a word for each of its pixels.
    pub(super) fn painted(
        &mut self,
        y: i32,
        row: &[u8],
        spare: &mut [u8],
        screen: &mut Screen<'_, F>,
    ) {
        if self.needs_bytes() {
            let levels = row.iter().map(|&pixel| quantize(pixel));
            return self.by_pixel(y, levels, spare, screen);
        }
        let line = bytemuck::cast_slice_mut(spare);
        if encode(row, line).is_ok() {
            self.line(y, line, screen.surface.span(self.target, y));
        }
    }

    /// Draws the first of `lines` as `rows` of the buffer, and gives the rest.
    #[inline(always)]
    pub(super) fn lines<'l>(
        &mut self,
        rows: Rect,
        mut lines: &'l [u32],
        spare: &mut [u8],
        screen: &mut Screen<'_, F>,
    ) -> &'l [u32] {
        if !self.needs_bytes() {
            let rows = (rows.top..).zip(screen.surface.spans(rows));
            return rows.fold(lines, |lines, (y, pixels)| self.line(y, lines, pixels));
        }
        for y in rows.top..rows.bottom {
            let line;
            (line, lines) = lines.split_at(super::line_length(lines));
            let levels = line.iter().flat_map(|&run| {
                let run = Run(run);
                iter::repeat_n(run.level(), run.count() as usize).chain(run.edge())
            });
            self.by_pixel(y, levels, spare, screen);
        }
        lines
    }

    #[inline(always)]
    fn line<'l>(&mut self, y: i32, lines: &'l [u32], pixels: &mut [F::Pixel]) -> &'l [u32] {
        if self.paint.is_soft() {
            self.soft(lines, pixels, y)
        } else {
            self.sharp(lines, pixels)
        }
    }

    #[inline(never)]
    fn sharp<'l>(&mut self, mut lines: &'l [u32], pixels: &mut [F::Pixel]) -> &'l [u32] {
        let mut x = 0;
        while let Some(run) = lines.split_off_first().copied().map(Run) {
            if run.is_inked() {
                let end = x + run.count() as usize;
                self.span(run.level(), &mut pixels[x..end]);
                x = end;
            } else {
                x += run.count() as usize;
            }
            for level in run.edge() {
                let pixel = &mut pixels[x];
                match self.blends.find(Key::plain(level, *pixel)) {
                    Some(blend) => *pixel = blend,
                    None => self.miss(level, pixel),
                }
                x += 1;
            }
            if run.ends_line() {
                break;
            }
        }
        lines
    }

    #[inline(never)]
    fn span(&mut self, level: u32, pixels: &mut [F::Pixel]) {
        if let (SOLID, Some(color)) = (level, self.hiding) {
            return pixels.fill(color);
        }
        let Some(&before) = pixels.first() else {
            return;
        };
        let Some(after) = self.blends.find(Key::plain(level, before)) else {
            return self.each(level, pixels);
        };
        let mut rest = pixels;
        while let [a, b, ..] = rest
            && *a == before
            && *b == before
        {
            (*a, *b) = (after, after);
            rest = &mut rest[2..];
        }
        match rest {
            [] => {}
            [last] if *last == before => *last = after,
            _ => self.each(level, rest),
        }
    }

    #[cold]
    #[inline(never)]
    fn miss(&mut self, level: u32, pixel: &mut F::Pixel) {
        *pixel = self
            .blends
            .add(Key::plain(level, *pixel), level, *pixel, None);
    }

    #[cold]
    #[inline(never)]
    fn each(&mut self, level: u32, pixels: &mut [F::Pixel]) {
        let mut rest = pixels;
        while let Some(&before) = rest.first() {
            let key = Key::plain(level, before);
            let after = self
                .blends
                .find(key)
                .unwrap_or_else(|| self.blends.add(key, level, before, None));
            while let [pixel, ..] = rest
                && *pixel == before
            {
                *pixel = after;
                rest = &mut rest[1..];
            }
        }
    }

    #[inline(never)]
    fn soft<'l>(&mut self, mut lines: &'l [u32], pixels: &mut [F::Pixel], y: i32) -> &'l [u32] {
        let (mut x, left) = (0, self.target.left);
        while let Some(run) = lines.split_off_first().copied().map(Run) {
            let end = x + run.count() as usize;
            if run.is_inked() {
                self.soft_span(run.level(), &mut pixels[x..end], [left + x as i32, y]);
            }
            x = end;
            for level in run.edge() {
                pixels[x] = self.dithered(level, pixels[x], [left + x as i32, y]);
                x += 1;
            }
            if run.ends_line() {
                break;
            }
        }
        lines
    }

    /// A sky repeats with the dither, so four blends are usually all that a run needs.
    #[inline(never)]
    fn soft_span(&mut self, level: u32, mut pixels: &mut [F::Pixel], [x, y]: [i32; 2]) {
        while let Some(&before) = pixels.first_chunk::<{ Dither::PERIOD }>() {
            let mut after = before;
            for (x, pixel) in (x..).zip(&mut after) {
                *pixel = self.dithered(level, *pixel, [x, y]);
            }
            pixels = replace_leading(pixels, &before, &after);
        }
        for (x, pixel) in (x..).zip(pixels) {
            *pixel = self.dithered(level, *pixel, [x, y]);
        }
    }

    #[inline(always)]
    fn dithered(&mut self, level: u32, under: F::Pixel, [x, y]: [i32; 2]) -> F::Pixel {
        let key = Key::dithered(level, under, [x, y]);
        self.blends.find(key).unwrap_or_else(|| {
            self.blends
                .add(key, level, under, Some(Dither::of_layer(x, y)))
        })
    }

    /// `spare` holds two rows, and carries one over to the next call.
    #[inline(never)]
    fn by_pixel(
        &mut self,
        mut y: i32,
        levels: impl Iterator<Item = u32>,
        spare: &mut [u8],
        screen: &mut Screen<'_, F>,
    ) {
        let width = self.target.width() as usize;
        let (mut row, mut above) = spare.split_at_mut(width + 1);
        if y % 2 == 1 {
            (row, above) = (above, row);
        }
        levels
            .enumerate()
            .for_each(|(x, level)| row[x] = coverage(level));
        if let Some(shift) = self.shift {
            // A row of the screen lies between the line above and this one.
            y -= 1;
            if y < self.target.top {
                return;
            }
            for x in 0..width {
                let [upper, lower] = [[above[x], above[x + 1]], [row[x], row[x + 1]]];
                if upper[0] | upper[1] | lower[0] | lower[1] != 0 {
                    above[x] = bilinear(
                        upper.map(i32::from),
                        lower.map(i32::from),
                        shift.map(i32::from),
                    ) as u8;
                }
            }
            row = above;
        }

        let (pixels, row) = (screen.surface.span(self.target, y), &row[..width]);
        if let Some(blender) = screen
            .blender
            .as_mut()
            .filter(|_| !self.paint.blend().is_portable())
        {
            return blender.blend(pixels, row, self.paint);
        }
        for ((x, pixel), &coverage) in (self.target.left..).zip(pixels).zip(row) {
            if coverage != 0 {
                let dither = self.paint.is_soft().then(|| Dither::of_layer(x, y));
                *pixel = self.blends.ink.apply::<F>(*pixel, coverage, dither);
            }
        }
    }
}

/// Turns each leading four of `pixels` that is `before` into `after`, and gives the rest.
#[inline(never)]
fn replace_leading<'p, P: Copy + PartialEq>(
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
