//! Blits the first layer over a bare sky. What lies beneath is known, so each level has a result
//! that can be looked up, and no pixel is read.

use multiplane::{Fill, Paint, Rect};

use crate::compose::fill::repeat;
use crate::compose::ink::Ink;
use crate::keep::runs::level::coverage;
use crate::keep::runs::{Edge, Run};
use crate::{Dither, PixelFormat, Surface};

const PERIOD: usize = Dither::PERIOD;

/// What is known of a surface's pixels.
#[derive(Clone, Copy, Default)]
pub(crate) enum Ground {
    #[default]
    Unknown,
    /// The rows from the first up to the second are all of one colour.
    Flat(i32, i32),
    /// Each of those rows repeats with the dither.
    Graded(i32, i32),
}

impl Ground {
    /// After `fill` has been drawn on `area` of a surface that holds `whole`.
    pub(in crate::compose) fn filled(self, fill: &Fill, area: Rect, whole: Rect) -> Self {
        match self {
            _ if fill.top().a & fill.bottom().a != 255 || area.width() != whole.width() => {
                Self::Unknown
            }
            Self::Flat(top, end) | Self::Graded(top, end) if end == area.top => {
                Self::Graded(top, area.bottom)
            }
            _ if fill.top() == fill.bottom() => Self::Flat(area.top, area.bottom),
            _ => Self::Graded(area.top, area.bottom),
        }
    }

    /// Draws the first of `lines` over `area`, and gives the rest. Gives `None`, having drawn
    /// nothing, if this is no help.
    pub(in crate::compose) fn blit<'l, F: PixelFormat>(
        self,
        lines: &'l [u32],
        paint: Paint,
        surface: &mut Surface<'_, F>,
        area: Rect,
    ) -> Option<&'l [u32]> {
        match self {
            Self::Unknown => None,
            Self::Flat(top, bottom) | Self::Graded(top, bottom)
                if top > area.top || bottom < area.bottom =>
            {
                None
            }
            Self::Flat(..) if !paint.is_soft() => Some(over_flat(lines, paint, surface, area)),
            _ => Some(over_graded(lines, paint, surface, area)),
        }
    }
}

#[inline(never)]
fn over_flat<'l, F: PixelFormat>(
    lines: &'l [u32],
    paint: Paint,
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let ink = Ink::of(paint);
    let mut colors = [surface.span(area, area.top)[0]; 16];
    for (level, color) in (0..).zip(&mut colors) {
        *color = ink.apply::<F>(*color, coverage(level), None);
    }
    surface
        .spans(area)
        .fold(lines, |lines, pixels| flat_line(&colors, lines, pixels))
}

#[inline(never)]
fn flat_line<'l, P: Copy>(colors: &[P; 16], mut lines: &'l [u32], pixels: &mut [P]) -> &'l [u32] {
    let mut x = 0;
    while let Some(run) = lines.split_off_first().copied().map(Run) {
        if run.is_inked() {
            let end = x + run.count() as usize;
            pixels[x..end].fill(colors[run.level() as usize]);
            x = end;
        } else {
            x += run.count() as usize;
        }
        let mut edge = run.edge();
        // With room for the longest edge, its pixels need no checks.
        if let Some(room) = pixels
            .get_mut(x..)
            .and_then(<[P]>::first_chunk_mut::<{ Edge::LONGEST }>)
        {
            for (pixel, level) in room.iter_mut().zip(&mut edge) {
                *pixel = colors[level as usize];
                x += 1;
            }
        } else {
            for level in edge {
                pixels[x] = colors[level as usize];
                x += 1;
            }
        }
        if run.ends_line() {
            break;
        }
    }
    lines
}

#[inline(never)]
fn over_graded<'l, F: PixelFormat>(
    mut lines: &'l [u32],
    paint: Paint,
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let blank = [surface.span(area, area.top)[0]; PERIOD];
    let mut shades: [Shades<F>; PERIOD] = core::array::from_fn(|row| Shades {
        ink: Ink::of(paint),
        dithers: core::array::from_fn(|x| {
            paint
                .is_soft()
                .then(|| Dither::of_layer(area.left + x as i32, row as i32))
        }),
        sky: blank,
        colors: [[blank; 2]; 16],
        stale: [u8::MAX; 16],
    });
    for (y, pixels) in (area.top..).zip(surface.spans(area)) {
        lines = shades[y as usize % PERIOD].line(lines, pixels);
    }
    lines
}

/// A layer's results on every fourth row. A sky changes slowly, so most last for many rows.
struct Shades<F: PixelFormat> {
    /// For each level, a bit for each column whose colour is out of date.
    stale: [u8; 16],
    sky: [F::Pixel; PERIOD],
    /// Each level's pattern, twice over so that it can be read from any column.
    colors: [[[F::Pixel; PERIOD]; 2]; 16],
    dithers: [Option<Dither>; PERIOD],
    ink: Ink,
}

impl<F: PixelFormat> Shades<F> {
    #[inline(never)]
    fn line<'l>(&mut self, mut lines: &'l [u32], pixels: &mut [F::Pixel]) -> &'l [u32] {
        for (column, (old, &new)) in self.sky.iter_mut().zip(&*pixels).enumerate() {
            if core::mem::replace(old, new) != new {
                self.stale
                    .iter_mut()
                    .for_each(|stale| *stale |= 1 << column);
            }
        }
        let mut x = 0;
        while let Some(run) = lines.split_off_first().copied().map(Run) {
            let end = x + run.count() as usize;
            if run.is_inked() {
                self.span(run.level(), x, &mut pixels[x..end]);
            }
            x = end;
            for level in run.edge() {
                pixels[x] = self.pattern(level)[x % PERIOD];
                x += 1;
            }
            if run.ends_line() {
                break;
            }
        }
        lines
    }

    #[inline(never)]
    fn span(&mut self, level: u32, x: usize, pixels: &mut [F::Pixel]) {
        if let Some(&pattern) = self.pattern(level)[x % PERIOD..].first_chunk() {
            repeat(pixels, pattern);
        }
    }

    #[inline(always)]
    fn pattern(&mut self, level: u32) -> &[F::Pixel] {
        if self.stale[level as usize] != 0 {
            self.refresh(level);
        }
        self.colors[level as usize].as_flattened()
    }

    #[cold]
    #[inline(never)]
    fn refresh(&mut self, level: u32) {
        let stale = core::mem::take(&mut self.stale[level as usize]);
        for column in (0..PERIOD).filter(|column| stale >> column & 1 != 0) {
            let color =
                self.ink
                    .apply::<F>(self.sky[column], coverage(level), self.dithers[column]);
            for pattern in &mut self.colors[level as usize] {
                pattern[column] = color;
            }
        }
    }
}
