//! Draws runs with a gradient, a rim, a wave or a reflection. Each row has its own place and colour,
//! and is cut into stretches over which neither its coverage nor its light changes.

use multiplane::{Effects, Rect};

use super::brush::{replace_each, replace_leading};
use crate::compose::fill::repeat;
use crate::compose::ink::Ink;
use crate::compose::line::{Light, Pen, Place};
use crate::compose::look::Look;
use crate::keep::runs::{Cursor, RunRows};
use crate::lanes::{bilinear, lerp};
use crate::{Dither, PixelFormat, Surface};

const PERIOD: usize = Dither::PERIOD;

/// Draws an `area` of the screen, which is not turned, in a portable mode.
#[inline(never)]
pub(in crate::compose) fn draw<F: PixelFormat>(
    rows: &mut RunRows<'_>,
    look: Look<'_>,
    surface: &mut Surface<'_, F>,
    area: Rect,
) {
    let (rim, mut rows_behind) = (look.effects().and_then(Effects::rim), *rows);
    for (y, mut pixels) in (area.top..).zip(surface.spans(area)) {
        let place = look.place(y);
        let mut own = Stretches::new(rows, area.left, place);
        if own.coverage == 0 && own.count >= pixels.len() {
            continue;
        }
        let pen = look.pen(y);
        let mut nib = Nib::<F>::new(pen, y);
        let mut lit = rim.map(|(color, offset)| {
            let behind = Stretches::new(&mut rows_behind, area.left, place.moved(offset));
            (Light { color, behind: &[] }, behind)
        });
        while !pixels.is_empty() {
            let x = area.right - pixels.len() as i32;
            let mut count = own.count.min(pixels.len());
            match &lit {
                _ if own.coverage == 0 => {}
                None => nib.draw(own.coverage, x, &mut pixels[..count]),
                Some((light, behind)) => {
                    count = count.min(behind.count);
                    let pixels = &mut pixels[..count];
                    if behind.coverage == u8::MAX {
                        nib.draw(own.coverage, x, pixels);
                    } else {
                        let paint = pen
                            .paint
                            .with_color(light.on(pen.paint.color(), behind.coverage));
                        Nib::<F>::new(Pen { paint, ..pen }, y).span(own.coverage, x, pixels);
                    }
                }
            }
            pixels = &mut pixels[count..];
            own.skip(count);
            if let Some((_, behind)) = &mut lit {
                behind.skip(count);
            }
        }
    }
}

/// A row of the upright picture, sampled from two lines.
struct Stretches<'l> {
    coverage: u8,
    /// The pixels from here on that have it.
    count: usize,
    /// They stand just past those pixels.
    upper: Cursor<'l>,
    lower: Cursor<'l>,
    shift: [i32; 2],
}

impl<'l> Stretches<'l> {
    #[inline(never)]
    fn new(rows: &mut RunRows<'l>, left: i32, Place { x, y, shift }: Place) -> Self {
        let mut stretches = Self {
            coverage: 0,
            count: 0,
            upper: rows.cursor(left + x, y),
            lower: match shift[1] {
                0 => Cursor::EMPTY,
                _ => rows.cursor(left + x, y + 1),
            },
            shift: shift.map(i32::from),
        };
        stretches.read();
        stretches
    }

    #[inline(always)]
    fn skip(&mut self, mut pixels: usize) {
        while pixels >= self.count {
            pixels -= self.count;
            self.read();
        }
        self.count -= pixels;
    }

    #[inline(never)]
    fn read(&mut self) {
        let Self {
            upper,
            lower,
            shift,
            ..
        } = self;
        let (left, alike) = (
            [upper.coverage, lower.coverage],
            upper.count.min(lower.count),
        );
        // Between pixels, the last of them also reads what follows.
        let inside = alike - usize::from(shift[0] != 0);
        self.count = inside.max(1);
        upper.advance(self.count);
        if shift[1] != 0 {
            lower.advance(self.count);
        }
        self.coverage = match (inside, shift[1]) {
            (0, _) => bilinear([left[0], upper.coverage], [left[1], lower.coverage], *shift),
            (_, 0) => left[0],
            (_, down) => lerp(left[0], left[1], down),
        } as u8;
    }
}

/// One colour on one row.
struct Nib<F: PixelFormat> {
    ink: Ink,
    y: i32,
    is_graded: bool,
    dithers: bool,
    /// What full coverage leaves, if it hides. It is twice over, to be read from any column.
    hiding: Option<[[F::Pixel; PERIOD]; 2]>,
}

impl<F: PixelFormat> Nib<F> {
    #[inline(always)]
    const fn new(Pen { paint, is_graded }: Pen, y: i32) -> Self {
        Self {
            ink: Ink::of(paint),
            y,
            is_graded,
            dithers: is_graded || paint.is_soft(),
            hiding: None,
        }
    }

    /// Draws pixels from column `x` on.
    #[inline(always)]
    fn draw(&mut self, coverage: u8, x: i32, pixels: &mut [F::Pixel]) {
        match pixels {
            [only] if coverage < u8::MAX => *only = self.blend(*only, coverage, x),
            _ => self.span(coverage, x, pixels),
        }
    }

    #[inline(never)]
    fn span(&mut self, coverage: u8, x: i32, pixels: &mut [F::Pixel]) {
        if coverage == u8::MAX && self.ink.hides() {
            let (ink, y, is_graded) = (self.ink, self.y, self.is_graded);
            let hiding = self
                .hiding
                .get_or_insert_with(|| [ink.hiding_row::<F>(is_graded.then_some(y)); 2]);
            if let Some(pattern) = hiding.as_flattened()[x as usize % PERIOD..].first_chunk() {
                repeat(pixels, pattern);
            }
        } else if let [only] = pixels {
            *only = self.blend(*only, coverage, x);
        } else if self.dithers {
            self.dither(coverage, x, pixels);
        } else {
            replace_each(pixels, |under| self.ink.apply::<F>(under, coverage, None));
        }
    }

    #[inline(always)]
    fn blend(&self, under: F::Pixel, coverage: u8, x: i32) -> F::Pixel {
        let dither = self.dithers.then(|| Dither::of_layer(x, self.y));
        self.ink.apply::<F>(under, coverage, dither)
    }

    /// What lies beneath mostly repeats with the dither, so a blend is redone only where that changes.
    #[inline(never)]
    fn dither(&self, coverage: u8, x: i32, mut pixels: &mut [F::Pixel]) {
        let (mut before, mut after): ([F::Pixel; PERIOD], [F::Pixel; PERIOD]) =
            bytemuck::Zeroable::zeroed();
        let mut is_known = false;
        while !pixels.is_empty() {
            let (four, rest) = pixels.split_at_mut(pixels.len().min(PERIOD));
            for ((x, pixel), (before, after)) in
                (x..).zip(four).zip(before.iter_mut().zip(&mut after))
            {
                if *before != *pixel || !is_known {
                    (*before, *after) = (*pixel, self.blend(*pixel, coverage, x));
                }
                *pixel = *after;
            }
            (pixels, is_known) = (replace_leading(rest, &before, &after), true);
        }
    }
}
