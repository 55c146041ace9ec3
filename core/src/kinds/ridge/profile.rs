//! How high the hills are at each place.

use crate::RidgeLayer;
use crate::kinds::parts::unit::{self, Divisor, ONE};
use crate::kinds::parts::{Cells, NoiseSeed, Point};
use crate::limits::MAX_OCTAVES;

/// A slow swell under the first octave gathers peaks into ranges. It is this many times as long.
const SWELL: i64 = 3;
/// The swell's height, as a share of the first octave's.
const SWELL_STRENGTH: i32 = ONE / 2;

/// An octave fades as its hills narrow from twice this many pixels to this many.
const FINEST_HILL: i32 = 3;

/// A layer's skyline at one zoom. Lengths are in 1/256ths of a pixel.
pub(super) struct Profile {
    /// The swell's cells in one pixel.
    pub(super) step: Cells,
    /// Half of the height of the swell, and then of each octave.
    amplitudes: heapless::Vec<i32, { MAX_OCTAVES as usize + 1 }>,
    pub(super) mean: i32,
    sharpness: i32,
    salt: NoiseSeed,
}

impl Profile {
    pub(super) fn new(
        layer: &RidgeLayer<'_>,
        zoom: f64,
        height: i32,
        blur: i32,
        seed: i32,
    ) -> Self {
        let step = Cells::new(1.0 / (layer.wavelength * zoom * SWELL as f64));
        let roughness = unit::from_f64(layer.roughness);
        let octaves = core::iter::successors(Some(ONE), |&last| Some(unit::mul(last, roughness)));
        let strengths = core::iter::once(SWELL_STRENGTH)
            .chain(octaves.take(layer.octaves.min(MAX_OCTAVES) as usize));
        let total = Divisor::new(strengths.clone().sum());
        // Blur wipes out hills as smallness does.
        let finest = i64::from(FINEST_HILL * 256 + 2 * blur);

        let mut amplitudes = heapless::Vec::new();
        let mut fineness = i64::from(step.size()) + 1;
        for (octave, strength) in strengths.enumerate() {
            let shown = (2 * (i64::from(ONE) - ((fineness * finest) >> 17))).clamp(0, ONE.into());
            if shown == 0 {
                break;
            }
            let amplitude = unit::of(shown as i32, unit::of(total.share(strength), height / 2));
            amplitudes.extend([amplitude]);
            fineness *= if octave == 0 { SWELL } else { 2 };
        }
        Self {
            step,
            amplitudes,
            mean: height / 2,
            sharpness: unit::from_f64(layer.sharpness),
            salt: NoiseSeed::new(seed),
        }
    }

    #[inline(never)]
    pub(super) fn height(&self, at: Cells) -> i32 {
        self.heights::<1>(at)[0]
    }

    /// The heights from a place on, a pixel apart.
    #[inline(always)]
    pub(super) fn heights<const LANES: usize>(&self, mut at: Cells) -> [i32; LANES] {
        let (mut places, mut heights) = ([Point::ZERO; LANES], [self.mean; LANES]);
        for place in &mut places {
            (*place, at) = (at.point() + self.salt.start(0), at + self.step);
        }
        for (octave, &amplitude) in (0..).zip(&self.amplitudes) {
            let is_swell = octave == 0;
            // In one loop, the 64-bit places would halve the lanes of all the rest.
            let (mut cells, mut withins) = ([0; LANES], [0; LANES]);
            for (lane, at) in places.iter_mut().enumerate() {
                (cells[lane], withins[lane]) = (at.cell(), at.within());
                *at = if is_swell {
                    at.times(SWELL)
                } else {
                    at.times(2)
                } + Point::STAGGER;
            }
            let sharpness = if is_swell { 0 } else { self.sharpness };
            for lane in 0..LANES {
                let hill = self.hill((cells[lane], withins[lane]), octave, sharpness);
                heights[lane] += unit::of(hill, amplitude);
            }
        }
        heights.map(|height| height.min(2 * self.mean).max(0))
    }

    /// From -1 to 1. Each cell has a valley at either end and a summit somewhere between.
    #[inline(always)]
    fn hill(&self, (cell, t): (u32, i32), octave: u32, sharpness: i32) -> i32 {
        let [valley, summit, lean] = self.salt.corner(cell, octave);
        let t = t + ((unit::mul(t, ONE - t) * lean * 3) >> 9);
        let (valley, climb) = if t < ONE / 2 {
            (valley, 2 * t)
        } else {
            (
                self.salt.corner(cell.wrapping_add(1), octave)[0],
                2 * (ONE - t),
            )
        };
        let rounded = unit::smoothstep(climb);
        let pointed = (climb + unit::mul(climb, climb)) / 2;
        let shape = rounded + unit::mul(pointed - rounded, sharpness);
        let (valley, summit) = (valley * 128 - ONE / 2, summit * 128 + ONE / 2);
        valley + unit::mul(summit - valley, shape)
    }
}
