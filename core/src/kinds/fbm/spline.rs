//! The quadratic B-spline that fills in between samples of noise.

use super::noise::SPACINGS;
use crate::kinds::parts::WIDE_STRIP;

/// The lattice along one axis, from a strip's first pixel.
#[derive(Clone, Copy)]
pub(super) struct Lattice {
    shift: u32,
    /// How many pixels into its cell of the lattice the first pixel lies.
    pub(super) phase: i32,
    /// The buffer coordinate of the first sample that it needs: the middle of the cell before.
    pub(super) first_sample: i32,
}

impl Lattice {
    pub(super) fn new(origin: i64, pixel: i32, shift: u32) -> Self {
        let phase = (origin as i32).wrapping_add(pixel) & ((1 << shift) - 1);
        Self {
            shift,
            phase,
            first_sample: pixel - phase - (1 << shift) / 2,
        }
    }

    pub(super) const fn spacing(self) -> i32 {
        1 << self.shift
    }

    /// The samples that this many pixels need.
    pub(super) const fn samples(self, pixels: u32) -> usize {
        ((self.phase as usize + pixels as usize - 1) >> self.shift) + 3
    }

    /// The spline's weights, times 2^16, for the middle of the pixel that is `phase` into its cell.
    #[inline(always)]
    pub(super) fn weights(self, phase: i32) -> [u16; 3] {
        let t = (2 * phase + 1) << (7 - self.shift);
        let (before, after) = (((256 - t) * (256 - t)) >> 1, (t * t) >> 1);
        [
            before as u16,
            (65_536 - before - after) as u16,
            after as u16,
        ]
    }
}

/// A way to spread a row of samples, each of which fits 16 bits, over a strip's columns.
pub(super) trait Spread {
    fn over(columns: Lattice, width: usize) -> Self;

    fn spread(&mut self, samples: &[i32], line: &mut [u16]);
}

impl Spread for Lattice {
    fn over(columns: Lattice, _: usize) -> Self {
        columns
    }

    #[inline(always)]
    fn spread(&mut self, samples: &[i32], line: &mut [u16]) {
        for (x, level) in (self.phase..).zip(line) {
            let near = &samples[(x >> self.shift) as usize..][..3];
            *level = blend(
                [near[0] as u16, near[1] as u16, near[2] as u16],
                self.weights(x & (self.spacing() - 1)),
            );
        }
    }
}

/// Lays out weights and samples a pixel at a time, since vectors are slow to look things up.
pub(super) struct Tables {
    columns: Lattice,
    weights: [[u16; WIDE_STRIP]; 3],
    /// Each sample, once for each pixel of its cell.
    repeated: [u16; WIDE_STRIP + (4 << SPACINGS[1])],
}

impl Spread for Tables {
    #[inline(always)]
    fn over(columns: Lattice, width: usize) -> Self {
        let mut tables = Self {
            columns,
            weights: [[0; _]; _],
            repeated: [0; _],
        };
        for x in 0..width.min(WIDE_STRIP) {
            let [before, own, after] =
                columns.weights((columns.phase + x as i32) & (columns.spacing() - 1));
            tables.weights[0][x] = before;
            tables.weights[1][x] = own;
            tables.weights[2][x] = after;
        }
        tables
    }

    #[inline(always)]
    fn spread(&mut self, samples: &[i32], line: &mut [u16]) {
        let spacing = self.columns.spacing() as usize;
        if spacing == 4 {
            for (cell, &sample) in self.repeated.as_chunks_mut().0.iter_mut().zip(samples) {
                *cell = [sample as u16; 4];
            }
        } else {
            for (cell, &sample) in self.repeated.chunks_exact_mut(spacing).zip(samples) {
                cell.as_chunks_mut().0.fill([sample as u16; 8]);
            }
        }
        let (width, repeated) = (line.len(), &self.repeated[self.columns.phase as usize..]);
        let near = |cell: usize| &repeated[cell * spacing..][..width];
        let weights = |cell: usize| &self.weights[cell][..width];
        let ([a, b, c], [p, q, r]) = (
            [near(0), near(1), near(2)],
            [weights(0), weights(1), weights(2)],
        );
        for x in 0..width {
            line[x] = blend([a[x], b[x], c[x]], [p[x], q[x], r[x]]);
        }
    }
}

#[inline(always)]
pub(super) fn blend(levels: [u16; 3], weights: [u16; 3]) -> u16 {
    high(levels[0], weights[0]) + high(levels[1], weights[1]) + high(levels[2], weights[2])
}

/// The upper half of the product, which is one instruction for a whole vector.
#[inline(always)]
pub(super) fn high(a: u16, b: u16) -> u16 {
    ((u32::from(a) * u32::from(b)) >> 16) as u16
}
