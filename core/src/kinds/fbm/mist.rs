//! From noise to coverage.
//!
//! Noise is sampled every few pixels, on a lattice that is fixed to the sheet. A quadratic B-spline
//! fills in between, which leaves no creases, and only then is the threshold applied, so that edges
//! are as fine as the pixels. Work for each pixel is in 16 bits, which compilers vectorise well.

use super::field::{Field, SPREAD};
use crate::kinds::parts::unit::{self, ONE};
use crate::kinds::parts::{Cells, Envelope, STRIP, middle, strips};
use crate::{Coverage, CoverageTile, FbmLayer, Fixed, Rect, Sheet};

/// A sample is clear up to this level, and solid from [`RAMP`] above it.
const CLEAR: u16 = 30_720;
const RAMP: u16 = 4_096;

/// The most samples that one row of a strip needs.
const SAMPLES: usize = STRIP / 4 + 3;

pub(super) struct Mist {
    field: Field,
    envelope: Envelope,
    origin: [i64; 2],
    /// The noise at which coverage begins.
    threshold: i32,
    /// The levels for each unit of noise, times 256.
    steepness: i32,
    contrast: i32,
}

impl Mist {
    pub(super) fn new(
        layer: &FbmLayer<'_>,
        sheet: &Sheet,
        envelope: Envelope,
        contrast: i32,
    ) -> Self {
        let field = Field::new(layer, sheet.zoom());
        let width = unit::lerp([SPREAD / 4, SPREAD * 7], unit::from_f64(layer.softness));
        let center = center(unit::from_f64(layer.coverage), width);
        // Detail that is too fine to see softens the edges, as averaging it would.
        let width = (width * width + 20 * field.lost * field.lost).isqrt();
        Self {
            field,
            envelope,
            origin: sheet.origin(),
            threshold: center - width / 2,
            steepness: (i32::from(RAMP) << 8) / width,
            contrast,
        }
    }

    fn write_strip(&self, tile: &mut CoverageTile<'_>, strip: Rect) {
        let width = strip.width() as usize;
        let [columns, rows] = [(0, strip.left), (1, strip.top)]
            .map(|(axis, pixel)| Lattice::new(self.origin[axis], pixel, self.field.spacing[axis]));
        let [across, down] = [(0, columns), (1, rows)]
            .map(|(axis, lattice)| self.field.step(axis, lattice.spacing().into()));
        let mut start = add(
            self.field
                .step(0, self.origin[0] + i64::from(columns.first_sample)),
            self.field
                .step(1, self.origin[1] + i64::from(rows.first_sample)),
        );
        let mut sample_y = rows.first_sample;
        let mut next_line = |line: &mut [u16]| {
            self.sample_line(start, across, sample_y, columns, line);
            start = add(start, down);
            sample_y += rows.spacing();
        };

        let mut lines = [[0; STRIP]; 3];
        let mut lines = lines.each_mut().map(|line| &mut line[..width]);
        lines.iter_mut().for_each(|line| next_line(line));
        let mut coverage = [0; STRIP];
        let coverage = &mut coverage[..width];
        let mut phase = rows.phase;
        for y in strip.top..strip.bottom {
            if phase == rows.spacing() {
                let [oldest, above, below] = lines;
                next_line(oldest);
                (lines, phase) = ([above, below, oldest], 0);
            }
            self.shade(&lines, rows.weights(phase), y, coverage);
            tile.add_row(strip.left, y, coverage);
            phase += 1;
        }
    }

    /// Samples one row of the lattice, and spreads it over a strip's columns.
    fn sample_line(
        &self,
        at: [Cells; 2],
        step: [Cells; 2],
        y: i32,
        columns: Lattice,
        line: &mut [u16],
    ) {
        // Toward a band's edges the threshold rises, so that clouds break up as they fade.
        let erosion = unit::mul(ONE - self.envelope.at(Fixed::from_int(y)), 2 * SPREAD);
        let mut samples = [-self.threshold - erosion; SAMPLES];
        let count = ((columns.phase as usize + line.len() - 1) >> columns.shift) + 3;
        self.field.sample(at, step, &mut samples[..count]);
        for above in &mut samples[..count] {
            *above =
                (i32::from(CLEAR) + ((*above * self.steepness) >> 8)).clamp(0, u16::MAX.into());
        }
        for (x, level) in (columns.phase..).zip(line) {
            let near = &samples[(x >> columns.shift) as usize..][..3];
            *level = blend(
                [near[0] as u16, near[1] as u16, near[2] as u16],
                columns.weights(x & (columns.spacing() - 1)),
            );
        }
    }

    #[inline(always)]
    fn shade(&self, lines: &[&mut [u16]; 3], weights: [u16; 3], y: i32, coverage: &mut [u8]) {
        // Coverage here has six bits below the point, and `noisy` has eight.
        let full = unit::mul(self.envelope.at(middle(y)), 255 << 8);
        let noisy = unit::mul(full, self.contrast);
        let (even, noisy) = (((full - noisy) / 4 + 32) as u16, noisy as u16);
        let [above, level, below] = lines;
        let columns = above.iter().zip(level.iter()).zip(below.iter());
        for (pixel, ((&above, &level), &below)) in coverage.iter_mut().zip(columns) {
            let level = blend([above, level, below], weights);
            let t = level.saturating_sub(CLEAR).min(RAMP - 1) << 4;
            let eased = high(high(t, t), 49_152 - t / 2);
            *pixel = ((even + high(eased, noisy)) >> 6) as u8;
        }
    }
}

impl Coverage for Mist {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        strips(tile.area()).for_each(|strip| self.write_strip(tile, strip));
    }
}

/// The middle of an edge of this `width`, such that about `coverage` of the noise lies above it.
fn center(coverage: i32, width: i32) -> i32 {
    let bare = ONE - 2 * coverage;
    // 1.28 (x + x^7) is near the normal distribution's quantile, and ends where the noise does.
    let seventh = (1..7).fold(bare, |power, _| unit::mul(power, bare));
    unit::mul(bare + seventh, SPREAD * 32 / 25) + unit::mul(bare, width / 2)
}

/// The lattice along one axis, from a strip's first pixel.
#[derive(Clone, Copy)]
struct Lattice {
    shift: u32,
    /// How many pixels into its cell of the lattice the first pixel lies.
    phase: i32,
    /// The buffer coordinate of the first sample that it needs: the middle of the cell before.
    first_sample: i32,
}

impl Lattice {
    fn new(origin: i64, pixel: i32, shift: u32) -> Self {
        let phase = (origin as i32).wrapping_add(pixel) & ((1 << shift) - 1);
        Self {
            shift,
            phase,
            first_sample: pixel - phase - (1 << shift) / 2,
        }
    }

    const fn spacing(self) -> i32 {
        1 << self.shift
    }

    /// The spline's weights, times 2^16, for the middle of the pixel that is `phase` into its cell.
    #[inline(always)]
    fn weights(self, phase: i32) -> [u16; 3] {
        let t = (2 * phase + 1) << (7 - self.shift);
        let [before, after] = [256 - t, t].map(|t| (t * t) >> 1);
        [
            before as u16,
            (65_536 - before - after) as u16,
            after as u16,
        ]
    }
}

#[inline(always)]
fn add(a: [Cells; 2], b: [Cells; 2]) -> [Cells; 2] {
    [a[0] + b[0], a[1] + b[1]]
}

#[inline(always)]
fn blend(levels: [u16; 3], weights: [u16; 3]) -> u16 {
    high(levels[0], weights[0]) + high(levels[1], weights[1]) + high(levels[2], weights[2])
}

/// The upper half of the product, which is one instruction for a whole vector.
#[inline(always)]
fn high(a: u16, b: u16) -> u16 {
    ((u32::from(a) * u32::from(b)) >> 16) as u16
}
