//! Makes noise repeat with its sheet.

use super::{Period, floor_scaled};
use crate::linked::Linked;
use crate::{Rect, Turn};

/// Fills a row of samples with noise that averages 0, the first of which is at this pixel of the sheet.
type Noise<'a> = &'a dyn Fn([i64; 2], &mut [i32]);

/// Makes any noise repeat with a sheet, by crossfading the end of each period into what precedes its
/// start. Made by [`Sheet::seam`](crate::Sheet::seam).
#[derive(Clone, Copy, Debug)]
pub struct Seam {
    pub(super) periods: [Option<Period>; 2],
    /// The world units over which it crossfades, on each axis.
    pub(super) width: [f64; 2],
    pub(super) ops: Linked<SeamOps>,
}

pub(super) struct SeamOps {
    plain: fn(&Seam, [i64; 2]) -> Rect,
    sample: fn(&Seam, [i64; 2], i32, &mut [i32], Noise<'_>),
}

pub(super) const SEAM_OPS: Linked<SeamOps> = Linked(&SeamOps {
    plain: Seam::find_plain,
    sample: Seam::crossfade,
});

impl Seam {
    const CHUNK: usize = 32;

    /// Fills `sums` with a row of repeating noise, `step` pixels apart from the sheet's pixel `first`.
    /// `noise` must do the same for the endless noise, whose mean is 0.
    pub fn sample(&self, first: [i64; 2], step: i32, sums: &mut [i32], noise: Noise<'_>) {
        (self.ops.sample)(self, first, step, sums, noise);
    }

    /// The pixels of a buffer at `origin` where the two noises are the same.
    pub fn plain(&self, origin: [i64; 2]) -> Rect {
        (self.ops.plain)(self, origin)
    }

    fn find_plain(&self, origin: [i64; 2]) -> Rect {
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let overlap = Overlap::new(self, axis);
            let first = overlap
                .period
                .map_or(-Overlap::NEVER, |period| -(period.pixels / 2));
            [first, overlap.start].map(|edge| (edge - origin[axis]).clamp(-1 << 30, 1 << 30) as i32)
        });
        Rect::new(left, top, right, bottom)
    }

    fn crossfade(&self, [mut x, y]: [i64; 2], step: i32, mut sums: &mut [i32], noise: Noise<'_>) {
        let step = i64::from(step);
        let [across, down] = [0, 1].map(|axis| Overlap::new(self, axis));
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
struct Overlap {
    period: Option<Period>,
    start: i64,
    end: i64,
}

impl Overlap {
    /// Past any pixel of a sheet, and short of overflow.
    const NEVER: i64 = 1 << 61;

    fn new(seam: &Seam, axis: usize) -> Self {
        let period = seam.periods[axis];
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
