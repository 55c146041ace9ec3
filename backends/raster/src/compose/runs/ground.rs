//! Blits the first layer over a bare sky. What lies beneath is known, so each level has a result
//! that can be looked up, and no pixel is read.

use multiplane::{Fill, Rect};

use super::blends::Blends;
use super::pen::{self, Pen, fill};
use crate::compose::fill::repeat;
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

    /// Itself, if it is known in all of `area`.
    pub(super) fn under(self, area: Rect) -> Option<Self> {
        match self {
            Self::Flat(top, bottom) | Self::Graded(top, bottom)
                if top <= area.top && area.bottom <= bottom =>
            {
                Some(self)
            }
            _ => None,
        }
    }
}

#[inline(never)]
pub(super) fn over_flat<'l, F: PixelFormat>(
    lines: &'l [u32],
    skipped: u32,
    blends: &mut Blends<'_, F>,
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let mut colors = Flat([surface.span(area, area.top)[0]; 16]);
    // Hidden from the compiler, which would unroll it.
    for level in 1..core::hint::black_box(16) {
        colors.0[level % 16] = blends.level(level as u32, colors.0[0]);
    }
    let rows = surface.spans(area);
    rows.fold(lines, |lines, pixels| colors.line(lines, skipped, pixels))
}

/// The result of each level.
struct Flat<P>([P; 16]);

impl<P: Copy> Flat<P> {
    #[inline(never)]
    fn line<'l>(&mut self, lines: &'l [u32], skipped: u32, pixels: &mut [P]) -> &'l [u32] {
        pen::draw(self, lines, skipped, pixels)
    }
}

impl<P: Copy> Pen<P> for Flat<P> {
    #[inline(always)]
    fn span(&mut self, level: u32, pixels: &mut [P], _: usize) {
        fill(pixels, self.0[level as usize % 16]);
    }

    #[inline(always)]
    fn dot(&mut self, level: u32, pixel: &mut P, _: usize) {
        *pixel = self.0[level as usize % 16];
    }
}

#[inline(never)]
pub(super) fn over_graded<'l, F: PixelFormat>(
    mut lines: &'l [u32],
    skipped: u32,
    (blends, is_soft): (&mut Blends<'_, F>, bool),
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let blank = [surface.span(area, area.top)[0]; PERIOD];
    let mut shades = [Shades {
        stale: [u8::MAX; 16],
        sky: blank,
        colors: [[blank; 2]; 16],
    }; PERIOD];
    for (y, pixels) in (area.top..).zip(surface.spans(area)) {
        let mut pen = Graded {
            shades: &mut shades[y as usize % PERIOD],
            blends,
            soft: is_soft.then_some([area.right, y]),
        };
        lines = pen.line(lines, skipped, pixels);
    }
    lines
}

/// A layer's results on every fourth row. A sky changes slowly, so most last for many rows. Columns
/// count on from the end of the row.
#[derive(Clone, Copy)]
struct Shades<P> {
    /// For each level, a bit for each column whose colour is out of date.
    stale: [u8; 16],
    sky: [P; PERIOD],
    /// Each level's pattern, twice over so that it can be read from any column.
    colors: [[[P; PERIOD]; 2]; 16],
}

struct Graded<'a, 'b, F: PixelFormat> {
    shades: &'a mut Shades<F::Pixel>,
    blends: &'a mut Blends<'b, F>,
    /// For a soft layer, the pixel of the screen just past the row's end.
    soft: Option<[i32; 2]>,
}

const fn column(place: usize) -> usize {
    place.wrapping_neg() % PERIOD
}

impl<F: PixelFormat> Graded<'_, '_, F> {
    #[inline(never)]
    fn line<'l>(&mut self, lines: &'l [u32], skipped: u32, pixels: &mut [F::Pixel]) -> &'l [u32] {
        let mut changed = 0;
        for (x, &new) in pixels.iter().take(PERIOD).enumerate() {
            let column = column(pixels.len() - x);
            changed |=
                u8::from(core::mem::replace(&mut self.shades.sky[column], new) != new) << column;
        }
        if changed != 0 {
            self.shades
                .stale
                .iter_mut()
                .for_each(|stale| *stale |= changed);
        }
        pen::draw(self, lines, skipped, pixels)
    }

    #[inline(always)]
    fn pattern(&mut self, level: u32) -> &[F::Pixel] {
        if self.shades.stale[level as usize % 16] != 0 {
            self.refresh(level % 16);
        }
        self.shades.colors[level as usize % 16].as_flattened()
    }

    #[cold]
    #[inline(never)]
    fn refresh(&mut self, level: u32) {
        let mut stale =
            core::mem::take(&mut self.shades.stale[level as usize % 16]) % (1 << PERIOD);
        let mut column = 0;
        while stale != 0 {
            if stale & 1 != 0 {
                let under = self.shades.sky[column % PERIOD];
                let color = match self.soft {
                    Some([end, y]) => self.blends.dithered(level, under, [end + column as i32, y]),
                    None => self.blends.level(level, under),
                };
                for pattern in &mut self.shades.colors[level as usize % 16] {
                    pattern[column % PERIOD] = color;
                }
            }
            (stale, column) = (stale >> 1, column + 1);
        }
    }
}

impl<F: PixelFormat> Pen<F::Pixel> for Graded<'_, '_, F> {
    #[inline(always)]
    fn span(&mut self, level: u32, pixels: &mut [F::Pixel], place: usize) {
        if let Some(pattern) = self.pattern(level)[column(place)..].first_chunk() {
            repeat(pixels, pattern);
        }
    }

    #[inline(always)]
    fn dot(&mut self, level: u32, pixel: &mut F::Pixel, place: usize) {
        *pixel = self.pattern(level)[column(place)];
    }
}
