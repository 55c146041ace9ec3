//! From lines of runs to the surface's pixels.

use multiplane::{Paint, Rect};

use super::blends::{Blends, Key, Slots, empty_slots};
use crate::compose::ink::Ink;
use crate::keep::runs::level::SOLID;
use crate::keep::runs::{Run, encode};
use crate::paint::Scratch;
use crate::{Dither, PixelFormat, Surface};

/// Draws the first of `lines` over `area`, and gives the rest.
// Never inlined, so that the blends are on the stack only while they are needed.
#[inline(never)]
pub(in crate::compose) fn blit<'l, F: PixelFormat>(
    lines: &'l [u32],
    paint: Paint,
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let slots = &mut empty_slots::<F>();
    let mut brush = Brush::<F>::new(paint, area.left, slots);
    let rows = (area.top..).zip(surface.spans(area));
    rows.fold(lines, |lines, (y, pixels)| brush.line(y, lines, pixels))
}

/// Draws freshly painted rows. `spare` has a word for each pixel of one.
#[inline(never)]
pub(in crate::compose) fn blit_painted<F: PixelFormat>(
    painted: &Scratch<'_>,
    paint: Paint,
    surface: &mut Surface<'_, F>,
    spare: &mut [u32],
) {
    let (area, slots) = (painted.area(), &mut empty_slots::<F>());
    let mut brush = Brush::<F>::new(paint, area.left, slots);
    for y in area.top..area.bottom {
        if encode(painted.row(y), spare).is_ok() {
            brush.line(y, spare, surface.span(area, y));
        }
    }
}

struct Brush<'a, F: PixelFormat> {
    blends: Blends<'a, F>,
    /// What a solid run leaves, if that is the same over any pixel.
    hiding: Option<F::Pixel>,
    is_soft: bool,
    /// The column of the screen at which each line starts.
    left: i32,
}

impl<'a, F: PixelFormat> Brush<'a, F> {
    #[inline(always)]
    fn new(paint: Paint, left: i32, slots: &'a mut Slots<F::Pixel>) -> Self {
        let ink = Ink::of(paint);
        Self {
            blends: Blends::new(ink, slots),
            hiding: ink.hides().then(|| F::pack(ink.opaque, Dither::NONE)),
            is_soft: paint.is_soft(),
            left,
        }
    }

    #[inline(always)]
    fn line<'l>(&mut self, y: i32, lines: &'l [u32], pixels: &mut [F::Pixel]) -> &'l [u32] {
        if self.is_soft {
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
        let (mut x, left) = (0, self.left);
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
