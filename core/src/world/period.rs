//! Sheets that repeat: their tiles stretch to fit, and their noise is mended at the seam.

use super::{floor, floor_scaled};
use crate::linked::Linked;
use crate::{Rect, Sheet, Tiles, Turn};

/// How far a sheet runs along one axis before it repeats.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Period {
    pub(crate) units: f64,
    /// A whole number, so that each repeat has the same pixels.
    pub(crate) pixels: i64,
}

impl Period {
    pub(crate) fn new(units: f64, zoom: f64) -> Self {
        let pixels = floor(units * zoom + 0.5).max(1);
        Self { units, pixels }
    }

    /// The pixels for each unit: the zoom, stretched by less than a pixel in the whole period.
    pub(crate) fn zoom(self) -> f64 {
        self.pixels as f64 / self.units
    }

    /// The same place in the repeat that is centred on the origin, in units.
    pub(crate) fn reduce(self, world: f64) -> f64 {
        libm::remainder(world, self.units)
    }

    /// How many pixels into a repeat one lies. The first repeat is centred on the origin.
    fn phase(self, pixel: i64) -> i64 {
        (pixel + self.pixels / 2).rem_euclid(self.pixels)
    }
}

/// The periods of a sheet that repeats on one axis or both.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Periods {
    pub(crate) axes: [Option<Period>; 2],
    code: Linked<Code>,
}

struct Code {
    tiles: fn(&Sheet, f64, Rect) -> Tiles,
    plain: fn(&Seam, [i64; 2]) -> Rect,
    mend: fn(&Seam, [i64; 2], i32, &mut [i32], Noise<'_>),
}

impl Periods {
    pub(crate) const fn new(axes: [Option<Period>; 2]) -> Self {
        let code = Linked(&Code {
            tiles: Tiles::stretched,
            plain: Seam::find_plain,
            mend: Seam::mend,
        });
        Self { axes, code }
    }

    pub(super) fn tiles(&self, sheet: &Sheet, tile_size: f64, area: Rect) -> Tiles {
        (self.code.tiles)(sheet, tile_size, area)
    }
}

/// Fills a row of samples with noise that averages 0, the first of which is at this pixel of the sheet.
pub(crate) type Noise<'a> = &'a dyn Fn([i64; 2], &mut [i32]);

/// Makes any noise repeat with a sheet, by turning the end of a period into what precedes its start.
#[derive(Clone, Copy)]
pub(crate) struct Seam {
    pub(super) periods: Periods,
    /// The world units over which it does so, on each axis.
    pub(super) width: [f64; 2],
}

impl Seam {
    const CHUNK: usize = 32;

    /// As calling `noise`, for samples that are `step` pixels apart.
    pub(crate) fn sample(&self, first: [i64; 2], step: i32, sums: &mut [i32], noise: Noise<'_>) {
        (self.periods.code.mend)(self, first, step, sums, noise);
    }

    /// The pixels of a buffer at `origin` where that would change nothing.
    pub(crate) fn plain(&self, origin: [i64; 2]) -> Rect {
        (self.periods.code.plain)(self, origin)
    }

    fn find_plain(&self, origin: [i64; 2]) -> Rect {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let join = Join::new(self, axis);
            let first = join
                .period
                .map_or(-Join::NEVER, |period| -(period.pixels / 2));
            [first, join.start].map(|edge| (edge - origin[axis]).clamp(-1 << 30, 1 << 30) as i32)
        });
        Rect::new(left, top, right, bottom)
    }

    fn mend(&self, [mut x, y]: [i64; 2], step: i32, mut sums: &mut [i32], noise: Noise<'_>) {
        let step = i64::from(step);
        let [across, down] = [0, 1].map(|axis| Join::new(self, axis));
        let y = down.reduce(y);
        while !sums.is_empty() {
            x = across.reduce(x);
            let is_plain = x < across.start && y < down.start;
            let (end, most) = if is_plain {
                (across.start, sums.len())
            } else {
                (across.end, sums.len().min(Self::CHUNK))
            };
            let count = ((end - x - 1) / step + 1).min(most as i64);
            let (run, rest) = sums.split_at_mut(count as usize);
            if is_plain {
                noise([x, y], run);
            } else {
                run.fill(0);
                for (row, column) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
                    let vertical = down.weights(y)[row];
                    if vertical == 0 || column == 1 && x + (count - 1) * step < across.start {
                        continue;
                    }
                    let values = &mut [0; Self::CHUNK][..run.len()];
                    noise([x - across.back(column), y - down.back(row)], values);
                    for (nth, (sum, value)) in (0..).zip(run.iter_mut().zip(values)) {
                        let weight = (vertical * across.weights(x + nth * step)[column]) >> 16;
                        *sum += ((i64::from(*value) * weight) >> 16) as i32;
                    }
                }
            }
            (x, sums) = (x + count * step, rest);
        }
    }
}

/// The pixels at the end of the first repeat along one axis, over which two noises are mixed.
#[derive(Clone, Copy)]
struct Join {
    period: Option<Period>,
    start: i64,
    end: i64,
}

impl Join {
    /// Past any pixel of a sheet, and short of overflow.
    const NEVER: i64 = 1 << 61;

    fn new(seam: &Seam, axis: usize) -> Self {
        let period = seam.periods.axes[axis];
        let [start, end] = period.map_or([Self::NEVER; 2], |period| {
            let end = period.pixels - period.pixels / 2;
            let width = floor_scaled(seam.width[axis] * period.zoom(), 0);
            [end - width.clamp(1, period.pixels), end]
        });
        Self { period, start, end }
    }

    fn reduce(self, pixel: i64) -> i64 {
        let reduced = |period: Period| period.phase(pixel) - period.pixels / 2;
        self.period.map_or(pixel, reduced)
    }

    fn back(self, periods: usize) -> i64 {
        self.period.map_or(0, |period| period.pixels) * periods as i64
    }

    /// The weights, times 2^16, of the noise here and a period back. Their squares add up to 1, or
    /// the mix would be flatter than either.
    fn weights(self, pixel: i64) -> [i64; 2] {
        if pixel < self.start {
            return [1 << 16, 0];
        }
        let t = ((pixel - self.start) << 14) / (self.end - self.start);
        let eased = (t * t * ((3 << 14) - 2 * t)) >> 28;
        let (sin, cos) = Turn::from_bits(eased as u16).sin_cos();
        [cos.into(), sin.into()]
    }
}
