//! From noise to coverage.
//!
//! Noise is sampled every few pixels, on a lattice that is fixed to the sheet. A quadratic B-spline
//! fills in between, which leaves no creases, and only then is the threshold applied, so that edges
//! are as fine as the pixels. Work for each pixel is in 16 bits, which compilers vectorise well.

#[cfg(feature = "alloc")]
use {
    crate::{Field, NoiseLevels},
    alloc::vec::Vec,
};

use super::noise::{FractalNoise, SCALAR_BATCH, SPREAD, VECTOR_BATCH, Walk, add};
use super::spline::{Lattice, Spread, Tables, blend, high};
use crate::Seam;
use crate::kinds::parts::unit::{self, ONE};
use crate::kinds::parts::{
    Envelope, LANES, SLIVER, STRIP, WIDE_STRIP, add_padded, padded_width, strips,
};
use crate::{Coverage, CoverageTile, FbmLayer, Fixed, Rect, Sheet};

/// A sample is clear up to this level, and solid from [`RAMP`] above it.
const CLEAR: u16 = 30_720;
const RAMP: u16 = 4_096;

/// The most samples that one row of a strip needs.
const SAMPLES: usize = STRIP / 4 + 3;

pub(super) struct NoiseCoverage {
    noise: FractalNoise,
    envelope: Envelope,
    origin: [i64; 2],
    seam: Option<Seam>,
    /// The noise at which coverage begins.
    threshold: i32,
    /// The levels for each unit of noise, times 256.
    steepness: i32,
    contrast: i32,
}

impl NoiseCoverage {
    pub(super) fn new(
        layer: &FbmLayer<'_>,
        sheet: &Sheet,
        envelope: Envelope,
        contrast: i32,
    ) -> Self {
        let noise = FractalNoise::new(layer, sheet.zoom(), sheet.seed(layer.seed));
        let width = unit::lerp([SPREAD / 4, SPREAD * 7], unit::from_f64(layer.softness));
        let center = center(unit::from_f64(layer.coverage), width);
        // Detail that is too fine to see softens the edges, as averaging it would.
        let width = (width * width + 20 * noise.lost * noise.lost).isqrt();
        Self {
            noise,
            envelope,
            origin: sheet.origin(),
            seam: sheet.seam(layer.scale),
            threshold: center - width / 2,
            steepness: (i32::from(RAMP) << 8) / width,
            contrast,
        }
    }

    #[inline(always)]
    fn write_strip<S: Spread, const COLUMNS: usize, const SAMPLES: usize, const AT_ONCE: usize>(
        &self,
        tile: &mut CoverageTile<'_>,
        strip: Rect,
    ) {
        let width = padded_width::<COLUMNS>(strip);
        let [columns, rows] = self.lattices(strip);
        let (across, down) = (columns.samples(strip.width()), rows.samples(strip.height()));
        let first = [(0, columns), (1, rows)]
            .map(|(axis, lattice)| self.origin[axis] + i64::from(lattice.first_sample));
        let mut walk = self.walk(first, [columns, rows], across);
        let crosses_seam = self.crosses_seam(strip, [columns, rows]);
        let mut spread = S::over(columns, width);

        // The samples from `next` to `end` have been taken and not yet spread.
        let (mut samples, mut next, mut end) = ([0; SAMPLES], 0, 0);
        let mut lines = [[0; COLUMNS]; 3];
        let mut lines = lines.each_mut().map(|line| &mut line[..width]);
        let coverage = &mut [0; COLUMNS][..width];
        let (mut y, mut phase) = (strip.top, rows.phase);
        for row in 0..down {
            if crosses_seam {
                let first = [first[0], first[1] + row as i64 * i64::from(rows.spacing())];
                self.sample_row(first, [columns, rows], &mut samples[..across]);
                next = 0;
            } else if next + across > end {
                samples.copy_within(next..end, 0);
                let kept = end - next;
                let room = if AT_ONCE == SCALAR_BATCH {
                    across
                } else {
                    kept + (SAMPLES - kept) / AT_ONCE * AT_ONCE
                };
                (next, end) = (0, room.min(across * (down - row)));
                if AT_ONCE == SCALAR_BATCH {
                    self.sample_few(&mut walk, &mut samples[kept..end]);
                } else {
                    self.noise
                        .sample::<AT_ONCE>(&mut walk, &mut samples[kept..end]);
                }
            }
            let samples = &mut samples[next..next + across];
            next += across;
            self.level(samples, rows.first_sample + row as i32 * rows.spacing());
            let [oldest, above, below] = lines;
            spread.spread(samples, oldest);
            lines = [above, below, oldest];
            if row < 2 {
                continue;
            }
            while phase < rows.spacing() && y < strip.bottom {
                self.shade::<COLUMNS>(&lines, rows.weights(phase), y, coverage);
                add_padded::<COLUMNS>(tile, strip, y, coverage);
                (y, phase) = (y + 1, phase + 1);
            }
            phase = 0;
        }
    }

    #[inline(always)]
    fn lattices(&self, area: Rect) -> [Lattice; 2] {
        [(0, area.left), (1, area.top)]
            .map(|(axis, pixel)| Lattice::new(self.origin[axis], pixel, self.noise.spacing[axis]))
    }

    #[inline(always)]
    fn crosses_seam(&self, area: Rect, [columns, rows]: [Lattice; 2]) -> bool {
        self.seam.is_some_and(|seam| {
            let sampled = area.grow(2 * columns.spacing(), 2 * rows.spacing());
            seam.plain(self.origin).intersect(sampled) != Some(sampled)
        })
    }

    /// One row of samples from a pixel of the sheet, across any seam.
    fn sample_row(&self, first: [i64; 2], lattices: [Lattice; 2], samples: &mut [i32]) {
        let endless = |first, sums: &mut [i32]| {
            self.sample_few(&mut self.walk(first, lattices, sums.len()), sums);
        };
        match &self.seam {
            Some(seam) => seam.sample(first, lattices[0].spacing(), samples, &endless),
            None => endless(first, samples),
        }
    }

    /// Out of line, so that firmware has one copy.
    #[inline(never)]
    fn sample_few(&self, walk: &mut Walk, sums: &mut [i32]) {
        self.noise.sample::<SCALAR_BATCH>(walk, sums);
    }

    /// The walk over a lattice from a pixel of the sheet, with `across` samples in each row.
    fn walk(&self, first: [i64; 2], [columns, rows]: [Lattice; 2], across: usize) -> Walk {
        let steps = [(0, columns), (1, rows)]
            .map(|(axis, lattice)| self.noise.step(axis, lattice.spacing().into()));
        let start = add(self.noise.step(0, first[0]), self.noise.step(1, first[1]));
        Walk::new(start, steps, across)
    }

    /// The noise at which coverage begins in row `y`. It rises toward a band's edges, so that clouds
    /// break up as they fade.
    #[inline(always)]
    fn threshold(&self, y: i32) -> i32 {
        self.threshold + unit::mul(ONE - self.envelope.at(Fixed::from_int(y)), 2 * SPREAD)
    }

    /// Turns the noise along row `y` into levels of 16 bits.
    #[inline(always)]
    fn level(&self, samples: &mut [i32], y: i32) {
        let threshold = self.threshold(y);
        for sample in samples {
            let above = *sample - threshold;
            *sample =
                (i32::from(CLEAR) + ((above * self.steepness) >> 8)).clamp(0, u16::MAX.into());
        }
    }

    #[inline(always)]
    fn shade<const COLUMNS: usize>(
        &self,
        lines: &[&mut [u16]; 3],
        weights: [u16; 3],
        y: i32,
        coverage: &mut [u8],
    ) {
        // Coverage here has six bits below the point, and `noisy` has eight.
        let full = unit::mul(self.envelope.of_row(y), 255 << 8);
        let noisy = unit::mul(full, self.contrast);
        let (even, noisy) = (((full - noisy) / 4 + 32) as u16, noisy as u16);
        let [above, level, below] = lines;
        let columns = above.iter().zip(level.iter()).zip(below.iter());
        // Mixing in zeros that the compiler cannot see keeps each product in lanes of 16 bits. It would
        // otherwise widen the factors, and take twice as long.
        let zeros = match COLUMNS {
            WIDE_STRIP => core::hint::black_box(&[0; COLUMNS]),
            _ => &[0; COLUMNS],
        };
        for ((pixel, ((&above, &level), &below)), &zero) in
            coverage.iter_mut().zip(columns).zip(zeros)
        {
            let zero = if COLUMNS == WIDE_STRIP { zero } else { 0 };
            let level = blend([above, level, below], weights.map(|weight| weight | zero));
            let t = level.saturating_sub(CLEAR).min(RAMP - 1) << 4;
            let eased = high(high(t, t) ^ zero, 49_152 - t / 2) ^ zero;
            *pixel = ((even + high(eased, noisy | zero)) >> 6) as u8;
        }
    }
}

impl Coverage for NoiseCoverage {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        tile.widen(
            #[inline(always)]
            |tile| {
                if tile.area().width() as usize <= SLIVER {
                    return self
                        .write_strip::<Tables, LANES, WIDE_STRIP, VECTOR_BATCH>(tile, tile.area());
                }
                for strip in strips::<WIDE_STRIP>(tile.area()) {
                    self.write_strip::<Tables, WIDE_STRIP, WIDE_STRIP, VECTOR_BATCH>(tile, strip);
                }
            },
            |tile| {
                for strip in strips::<STRIP>(tile.area()) {
                    self.write_strip::<Lattice, STRIP, SAMPLES, SCALAR_BATCH>(tile, strip);
                }
            },
        );
    }

    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, area: Rect, values: &'v mut Vec<f32>) -> Option<Field<'v>> {
        let lattices @ [columns, rows] = self.lattices(area);
        let size @ [across, down] = [columns.samples(area.width()), rows.samples(area.height())];
        let ys = (0..down as i32).map(|row| rows.first_sample + row * rows.spacing());
        let on_sheet =
            |[x, y]: [i32; 2]| [self.origin[0] + i64::from(x), self.origin[1] + i64::from(y)];
        let (first, spacing) = (
            lattices.map(|it| it.first_sample),
            lattices.map(Lattice::spacing),
        );
        let share = |amount: i32| amount as f32 / ONE as f32;

        self.envelope.list_rows(area, values);
        let start = values.len();
        let levels = if self.crosses_seam(area, lattices) {
            for y in ys {
                for column in (0..across).step_by(STRIP) {
                    let samples = &mut [0; STRIP][..STRIP.min(across - column)];
                    let x = first[0] + column as i32 * spacing[0];
                    self.sample_row(on_sheet([x, y]), lattices, samples);
                    self.level(samples, y);
                    let level = |&it: &i32| (it - i32::from(CLEAR)) as f32 / f32::from(RAMP);
                    values.extend(samples.iter().map(level));
                }
            }
            NoiseLevels::Listed(&values[start..])
        } else {
            let noise = &self.noise;
            values.extend(ys.map(|y| share(self.threshold(y))));
            values.extend(noise.amplitudes.iter().map(|&it| share(it.into())));
            let [x, y] = on_sheet(first);
            let place = add(noise.step(0, x), noise.step(1, y));
            let (thresholds, amplitudes) = values[start..].split_at(down);
            NoiseLevels::Fractal {
                start: [0, 1].map(|axis| (place[axis].point() + noise.salt.start(axis)).0),
                steps: [0, 1]
                    .map(|axis| noise.step(axis, spacing[axis].into()).map(|it| it.to_f32())),
                salt: noise.salt.0,
                warp: share(noise.warp),
                amplitudes,
                thresholds,
                steepness: self.steepness as f32 / 256.0 / share(RAMP.into()),
            }
        };
        Some(Field::Noise {
            first,
            spacing,
            size,
            levels,
            rows: &values[..start],
            contrast: share(self.contrast),
        })
    }
}

/// The middle of an edge of this `width`, such that about `coverage` of the noise lies above it.
fn center(coverage: i32, width: i32) -> i32 {
    let bare = ONE - 2 * coverage;
    // 1.28 (x + x^7) is near the normal distribution's quantile, and ends where the noise does.
    let seventh = (1..7).fold(bare, |power, _| unit::mul(power, bare));
    unit::mul(bare + seventh, SPREAD * 32 / 25) + unit::mul(bare, width / 2)
}
