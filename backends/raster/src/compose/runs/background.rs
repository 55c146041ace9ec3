//! Blits the first layer over a bare sky. What lies beneath is known, so each level has a result
//! that can be looked up, and no pixel is read.

use multiplane::{Fill, Rect};

use super::blends::Blends;
use super::walk::{self, SpanBlitter, fill};
use crate::compose::fill::repeat;
use crate::features::keep_rolled;
use crate::keep::runs::level::{SOLID, coverage};
use crate::{Dither, PixelFormat, Surface};

const PERIOD: usize = Dither::PERIOD;
const LEVELS: usize = SOLID as usize + 1;
/// `trailing_zeros` of four bits, for which a Cortex-M0 has no instruction.
const LOWEST_BIT: [u8; 16] = [0, 0, 1, 0, 2, 0, 1, 0, 3, 0, 1, 0, 2, 0, 1, 0];

/// What is known of a surface's pixels.
#[derive(Clone, Copy, Default)]
pub(crate) enum Background {
    #[default]
    Unknown,
    /// The rows from the first up to the second are all of one colour.
    Flat(i32, i32),
    /// Each of those rows repeats with the dither.
    Graded(i32, i32),
}

impl Background {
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

    /// `Some(self)` if it describes all of `area`.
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

/// The result of each level over one colour.
pub(super) struct OverFlat<P>([P; 16]);

impl<P: Copy> OverFlat<P> {
    #[inline(always)]
    pub(super) fn new<F: PixelFormat<Pixel = P>>(sky: P, blends: &mut Blends<'_, F>) -> Self {
        let mut colors = [sky; 16];
        for level in 1..=SOLID {
            colors[level as usize] = blends.level(level, sky);
            keep_rolled();
        }
        Self(colors)
    }
}

impl<P: Copy> SpanBlitter<P> for OverFlat<P> {
    #[inline(always)]
    fn span(&mut self, level: u32, pixels: &mut [P], _: usize) {
        fill(pixels, self.0[level as usize % 16]);
    }

    #[inline(always)]
    fn dot(&mut self, level: u32, pixel: &mut P, _: usize) {
        *pixel = self.0[level as usize % 16];
    }
}

// Never inlined, so that the table is on the stack only while it is needed.
#[inline(never)]
pub(super) fn over_gradient<'l, F: PixelFormat>(
    sky: F::Pixel,
    (blends, is_soft): (&mut Blends<'_, F>, bool),
    from: (&'l [u32], u32),
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let table = &mut BlendTable {
        stale: [u8::MAX; _],
        sky: [[sky; PERIOD]; PERIOD],
        colors: bytemuck::Zeroable::zeroed(),
    };
    let soft = is_soft.then_some(area.right);
    walk::draw(
        OverGradient {
            table,
            row: 0,
            blends,
            soft,
        },
        from,
        surface,
        area,
    )
}

/// A layer's results on each row of the dither's pattern. A sky changes slowly, so most last for many
/// rows. Columns count on from the end of the row.
struct BlendTable<P> {
    /// For each row and level, a bit for each column whose colour is out of date.
    stale: [u8; PERIOD * LEVELS],
    sky: [[P; PERIOD]; PERIOD],
    /// Each one's pattern, twice over so that it can be read from any column.
    colors: [[[P; PERIOD]; 2]; PERIOD * LEVELS],
}

struct OverGradient<'a, 'b, F: PixelFormat> {
    table: &'a mut BlendTable<F::Pixel>,
    row: usize,
    blends: &'a mut Blends<'b, F>,
    /// For a soft layer, the column of the screen just past the row's end.
    soft: Option<i32>,
}

const fn column(remaining: usize) -> usize {
    remaining.wrapping_neg() % PERIOD
}

impl<F: PixelFormat> OverGradient<'_, '_, F> {
    #[inline(always)]
    fn pattern(&mut self, level: u32) -> &[F::Pixel] {
        let at = (self.row * LEVELS + level as usize) % (PERIOD * LEVELS);
        if self.table.stale[at] != 0 {
            self.refresh(at);
        }
        self.table.colors[at].as_flattened()
    }

    #[cold]
    #[inline(never)]
    fn refresh(&mut self, at: usize) {
        let (row, level) = (at / LEVELS % PERIOD, at % LEVELS);
        let mut stale =
            core::mem::take(&mut self.table.stale[row * LEVELS + level]) % (1 << PERIOD);
        while stale != 0 {
            let column = usize::from(LOWEST_BIT[usize::from(stale)]) % PERIOD;
            let under = self.table.sky[row][column];
            let color = match self.soft {
                Some(end) => {
                    let dither = Dither::of_layer(end + column as i32, row as i32);
                    self.blends
                        .ink
                        .apply::<F>(under, coverage(level as u32), Some(dither))
                }
                None => self.blends.level(level as u32, under),
            };
            let [once, twice] = &mut self.table.colors[row * LEVELS + level];
            (once[column], twice[column], stale) = (color, color, stale & (stale - 1));
        }
    }
}

impl<F: PixelFormat> SpanBlitter<F::Pixel> for OverGradient<'_, '_, F> {
    #[inline(never)]
    fn start(&mut self, y: i32, pixels: &[F::Pixel]) {
        let (row, mut changed) = (y as usize % PERIOD, 0);
        for (x, &new) in pixels.iter().take(PERIOD).enumerate() {
            let column = column(pixels.len() - x);
            let old = core::mem::replace(&mut self.table.sky[row][column], new);
            changed |= u8::from(old != new) << column;
        }
        if changed != 0 {
            let stale = &mut self.table.stale[row * LEVELS..][..LEVELS];
            stale.iter_mut().for_each(|stale| *stale |= changed);
        }
        self.row = row;
    }

    #[inline(always)]
    fn span(&mut self, level: u32, pixels: &mut [F::Pixel], remaining: usize) {
        if let Some(pattern) = self.pattern(level)[column(remaining)..].first_chunk() {
            repeat(pixels, pattern);
        }
    }

    #[inline(always)]
    fn dot(&mut self, level: u32, pixel: &mut F::Pixel, remaining: usize) {
        *pixel = self.pattern(level)[column(remaining)];
    }
}
