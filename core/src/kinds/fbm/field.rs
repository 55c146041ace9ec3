//! The noise itself, at one zoom.

use crate::kinds::parts::unit::{self, ONE};
use crate::kinds::parts::{Cells, Point, Salt};
use crate::limits::MAX_OCTAVES;
use crate::{FbmLayer, Turn};

/// The standard deviation of [`Field::sample`], when no octave is left out.
pub(super) const SPREAD: i32 = 3_400;

/// Each octave's grid is the last one's times the complex number 2 + i: this much finer, and turned
/// by an angle that never comes round again, so that no two grids line up with each other.
const LACUNARITY: f64 = 2.236_067_977_499_79;

/// An octave fades as its cells shrink from twice this many pixels to this many.
const FINEST_CELL: i32 = 6;
/// The closest and widest spacing of samples, as powers of two.
const SPACINGS: [u32; 2] = [2, 6];

const ABREAST: usize = 5;

pub(super) struct Field {
    /// How far one pixel along each axis of the sheet moves along each axis of the grid.
    steps: [[Cells; 2]; 2],
    amplitudes: heapless::Vec<u16, { MAX_OCTAVES as usize }>,
    warp: i32,
    salt: Salt,
    /// The pixels between samples that the finest octave needs on each axis, as powers of two.
    pub(super) spacing: [u32; 2],
    /// The standard deviation of what was left out for being too fine.
    pub(super) lost: i32,
}

impl Field {
    pub(super) fn new(layer: &FbmLayer<'_>, zoom: f64) -> Self {
        let (sin, cos) = Turn::from_degrees(layer.angle).sin_cos();
        // The first octave, too, is one turn away from this grid, and so from the screen's axes.
        let pixels = zoom * (LACUNARITY * 65_536.0);
        let [u, v] = layer.scale.map(|scale| 1.0 / (scale * pixels));
        let step = |cells: f64, share: i32| Cells::new(cells * f64::from(share));
        let mut field = Self {
            steps: [[step(u, cos), step(v, -sin)], [step(u, sin), step(v, cos)]],
            amplitudes: heapless::Vec::new(),
            warp: unit::from_f64(layer.warp),
            salt: Salt::new(layer.seed),
            spacing: [SPACINGS[1]; 2],
            lost: 0,
        };
        field.choose_octaves(layer.octaves, unit::from_f64(layer.gain));
        field
    }

    fn choose_octaves(&mut self, octaves: u32, gain: i32) {
        let strengths = core::iter::successors(Some(ONE), |&last| Some(unit::mul(last, gain)))
            .take(octaves.min(MAX_OCTAVES) as usize);
        let power: i32 = strengths
            .clone()
            .map(|strength| unit::mul(strength, strength))
            .sum();
        let norm = unit::Span::new((power << 11).isqrt() << 2);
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

    /// Adds the noise at evenly spaced places to `sums`.
    pub(super) fn sample(&self, mut at: [Cells; 2], step: [Cells; 2], sums: &mut [i32]) {
        // Each octave drags the next, so one sample is a long chain. A CPU can work on a few at once.
        for sums in sums.chunks_mut(ABREAST) {
            let mut probes = [([Point::STAGGER; 2], [0; 2]); ABREAST];
            for (place, _) in &mut probes[..sums.len()] {
                *place = [
                    at[0].point() + self.salt.start(0),
                    at[1].point() + self.salt.start(1),
                ];
                at = [at[0] + step[0], at[1] + step[1]];
            }
            for &amplitude in &self.amplitudes {
                for (([u, v], drag), sum) in probes.iter_mut().zip(&mut *sums) {
                    (*u, *v) = (u.times(2) + *v + Point::STAGGER, v.times(2) + u.times(-1));
                    let value = self.octave(
                        *u + Point::from_unit(drag[0]),
                        *v + Point::from_unit(drag[1]),
                    );
                    *sum += unit::mul(value, amplitude.into());
                    *drag = [2 * drag[1] + 16 * unit::mul(value, self.warp), -2 * drag[0]];
                }
            }
        }
    }

    /// Gradient noise. Each corner also has a value, or the noise would be zero all over the grid.
    #[inline(always)]
    fn octave(&self, u: Point, v: Point) -> i32 {
        let (x, y) = (u.within(), v.within());
        let corner = |right: u32, down: u32| {
            let [along_x, along_y, value] = self
                .salt
                .corner(u.cell().wrapping_add(right), v.cell().wrapping_add(down));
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
