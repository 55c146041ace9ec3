//! The noise itself, at one zoom.

use crate::kinds::parts::unit::{self, ONE};
use crate::kinds::parts::{Cells, NoiseSeed, Point, slid};
use crate::limits::MAX_OCTAVES;
use crate::{FbmLayer, Turn};

/// The standard deviation of [`FractalNoise::sample`], when no octave is left out.
pub(super) const SPREAD: i32 = 3_400;

/// Each octave's grid is the last one's times the complex number 2 + i: this much finer, and turned
/// by an angle that never comes round again, so that no two grids line up with each other.
const LACUNARITY: f64 = 2.236_067_977_499_79;

/// An octave fades as its cells shrink from twice this many pixels to this many.
const FINEST_CELL: i32 = 6;
/// The closest and widest spacing of samples, as powers of two.
pub(super) const SPACINGS: [u32; 2] = [2, 6];

/// Each octave drags the next, so one sample is a long chain. A CPU can work on this many at once,
pub(super) const SCALAR_BATCH: usize = 5;
/// and on this many with vectors.
pub(super) const VECTOR_BATCH: usize = 64;

pub(super) struct FractalNoise {
    /// How far one pixel along each axis of the sheet moves along each axis of the grid.
    steps: [[Cells; 2]; 2],
    pub(super) amplitudes: heapless::Vec<u16, { MAX_OCTAVES as usize }>,
    pub(super) warp: i32,
    pub(super) salt: NoiseSeed,
    /// The pixels between samples that the finest octave needs on each axis, as powers of two.
    pub(super) spacing: [u32; 2],
    /// The standard deviation of what was left out for being too fine.
    pub(super) lost: i32,
}

impl FractalNoise {
    pub(super) fn new(layer: &FbmLayer<'_>, zoom: f64, seed: i32) -> Self {
        let (sin, cos) = Turn::from_degrees(layer.angle).sin_cos();
        // The first octave, too, is one turn away from this grid, and so from the screen's axes.
        let pixels = zoom * (LACUNARITY * 65_536.0);
        let [u, v] = layer.scale.map(|scale| 1.0 / (scale * pixels));
        let step = |cells: f64, share: i32| Cells::new(cells * f64::from(share));
        let mut noise = Self {
            steps: [[step(u, cos), step(v, -sin)], [step(u, sin), step(v, cos)]],
            amplitudes: heapless::Vec::new(),
            warp: unit::from_f64(layer.warp),
            salt: NoiseSeed::new(seed),
            spacing: [SPACINGS[1]; 2],
            lost: 0,
        };
        noise.choose_octaves(layer.octaves, unit::from_f64(layer.gain));
        noise
    }

    fn choose_octaves(&mut self, octaves: u32, gain: i32) {
        let strengths = core::iter::successors(Some(ONE), |&last| Some(unit::mul(last, gain)))
            .take(octaves.min(MAX_OCTAVES) as usize);
        let power: i32 = strengths
            .clone()
            .map(|strength| unit::mul(strength, strength))
            .sum();
        let norm = unit::Divisor::new((power << 11).isqrt() << 2);
        // Cells in a pixel along each axis, with 24 bits below the point.
        let mut fineness = self.steps.map(|[u, v]| unit::hypot(u.size(), v.size()));
        let mut lost = 0;
        for strength in strengths.map(|strength| norm.share(strength)) {
            fineness = fineness.map(|cells| {
                (cells + unit::of(unit::from_f64(LACUNARITY / 2.0 - 1.0), cells)).min(1 << 23) * 2
            });
            let finest = fineness[0].max(fineness[1]) >> (24 - unit::BITS);
            let shown = (2 * (ONE - finest * FINEST_CELL)).clamp(0, ONE);
            let amplitude = unit::mul(strength, shown);
            lost += unit::mul(strength, strength) - unit::mul(amplitude, amplitude);
            if amplitude > 0 {
                self.amplitudes.extend([amplitude as u16]);
                // At least two samples for each cell.
                self.spacing = fineness.map(|cells| {
                    (22 - cells.max(1).ilog2().min(22)).clamp(SPACINGS[0], SPACINGS[1])
                });
            }
        }
        self.lost = unit::mul(SPREAD, (lost << unit::BITS).isqrt());
    }

    /// The distance on the grid that `pixels` along one axis of the sheet make.
    pub(super) fn step(&self, axis: usize, pixels: i64) -> [Cells; 2] {
        self.steps[axis].map(|step| step.times(pixels))
    }

    /// Sets `sums` to the noise at the next places of a walk, `LANES` at a time.
    #[inline(always)]
    pub(super) fn sample<const LANES: usize>(&self, walk: &mut Walk, sums: &mut [i32]) {
        for sums in sums.chunks_mut(LANES) {
            let mut batch = Samples::<LANES>::new();
            let count = sums.len();
            for lane in 0..count {
                let [u, v] = walk.advance();
                batch.places[0][lane] = u + self.salt.start(0);
                batch.places[1][lane] = v + self.salt.start(1);
            }
            for &amplitude in &self.amplitudes {
                if LANES == VECTOR_BATCH {
                    // In one loop, the 64-bit places would halve the lanes of all the rest.
                    let (mut cells, mut withins) = ([[0; LANES]; 2], [[0; LANES]; 2]);
                    for lane in 0..LANES {
                        let [u, v] = batch.refine(lane);
                        (cells[0][lane], withins[0][lane]) = (u.cell(), u.within());
                        (cells[1][lane], withins[1][lane]) = (v.cell(), v.within());
                    }
                    for lane in 0..LANES {
                        let u = (cells[0][lane], withins[0][lane]);
                        let v = (cells[1][lane], withins[1][lane]);
                        self.add_octave(&mut batch, lane, [u, v], amplitude);
                    }
                } else {
                    for lane in 0..count {
                        let [u, v] = batch.refine(lane);
                        let place = [(u.cell(), u.within()), (v.cell(), v.within())];
                        self.add_octave(&mut batch, lane, place, amplitude);
                    }
                }
            }
            sums.copy_from_slice(&batch.sums[..count]);
        }
    }

    /// Adds an octave to one sample, given its cell on each axis and how far across that it lies.
    #[inline(always)]
    fn add_octave<const LANES: usize>(
        &self,
        batch: &mut Samples<LANES>,
        lane: usize,
        [u, v]: [(u32, i32); 2],
        amplitude: u16,
    ) {
        let drag = [batch.drags[0][lane], batch.drags[1][lane]];
        let value = self.octave(slid(u, drag[0]), slid(v, drag[1]));
        batch.sums[lane] += unit::mul(value, amplitude.into());
        batch.drags[0][lane] = 2 * drag[1] + 16 * unit::mul(value, self.warp);
        batch.drags[1][lane] = -2 * drag[0];
    }

    /// Gradient noise. Each corner also has a value, or the noise would be zero all over the grid.
    #[inline(always)]
    fn octave(&self, (column, x): (u32, i32), (row, y): (u32, i32)) -> i32 {
        let corner = |right: u32, down: u32| {
            let [along_x, along_y, value] = self
                .salt
                .corner(column.wrapping_add(right), row.wrapping_add(down));
            let (x, y) = (x - right as i32 * ONE, y - down as i32 * ONE);
            (along_x * x + along_y * y + value * (ONE / 4)) >> 8
        };
        let blend = |from: i32, to: i32, eased: i32| {
            from + (((to - from) * (eased >> 1)) >> (unit::BITS - 1))
        };
        let across = unit::smoothstep(x);
        let top = blend(corner(0, 0), corner(1, 0), across);
        let bottom = blend(corner(0, 1), corner(1, 1), across);
        blend(top, bottom, unit::smoothstep(y))
    }
}

/// Samples under way, a lane for each.
#[cfg_attr(feature = "simd", repr(align(64)))]
struct Samples<const LANES: usize> {
    places: [[Point; LANES]; 2],
    drags: [[i32; LANES]; 2],
    sums: [i32; LANES],
}

impl<const LANES: usize> Samples<LANES> {
    #[inline(always)]
    const fn new() -> Self {
        Self {
            places: [[Point::ZERO; LANES]; 2],
            drags: [[0; LANES]; 2],
            sums: [0; LANES],
        }
    }

    /// Moves a sample to the next octave's grid, and gives its place there.
    #[inline(always)]
    fn refine(&mut self, lane: usize) -> [Point; 2] {
        let [u, v] = [self.places[0][lane], self.places[1][lane]];
        let [u, v] = [u.times(2) + v + Point::STAGGER, v.times(2) + u.times(-1)];
        (self.places[0][lane], self.places[1][lane]) = (u, v);
        [u, v]
    }
}

/// The places of a lattice on the grid, row by row. A batch of samples may span rows, so that even a
/// narrow strip fills the lanes.
pub(super) struct Walk {
    at: [Cells; 2],
    row_start: [Cells; 2],
    /// To the next column, and to the next row.
    steps: [[Cells; 2]; 2],
    columns: usize,
    column: usize,
}

impl Walk {
    pub(super) const fn new(start: [Cells; 2], steps: [[Cells; 2]; 2], columns: usize) -> Self {
        Self {
            at: start,
            row_start: start,
            steps,
            columns,
            column: 0,
        }
    }

    #[inline(always)]
    fn advance(&mut self) -> [Point; 2] {
        let place = [self.at[0].point(), self.at[1].point()];
        self.column += 1;
        if self.column < self.columns {
            self.at = add(self.at, self.steps[0]);
        } else {
            self.row_start = add(self.row_start, self.steps[1]);
            (self.at, self.column) = (self.row_start, 0);
        }
        place
    }
}

#[inline(always)]
pub(super) fn add(a: [Cells; 2], b: [Cells; 2]) -> [Cells; 2] {
    [a[0] + b[0], a[1] + b[1]]
}
