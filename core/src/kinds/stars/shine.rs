//! How one star is drawn.

#[cfg(feature = "alloc")]
use {
    crate::{Field, Rect},
    alloc::vec::Vec,
};

use crate::kinds::parts::unit::{self, Divisor, ONE};
use crate::kinds::parts::{Item, LANES, around, middle, strips};
use crate::{Coverage, CoverageTile, Fixed, Painter, StarsLayer, Turn};

/// The number of each of a star's rolls.
const RANK: u32 = 0;
const TWINKLE: [u32; 2] = [1, 2];

/// The radius of a star's core, for each unit of its width at half brightness.
const CORE: f64 = 1.25;
/// The radii of the halo and the rays, in radii of the core.
const HALO: i32 = 6;
const RAYS: i32 = 8;

/// The smallest radius whose samples add up to the same light wherever its centre falls.
const SHARPEST: i32 = 2 * Fixed::ONE.to_bits();

/// A layer's numbers at one zoom and time, in integers.
pub(super) struct StarStyle {
    radius: [i32; 2],
    brightness: [i32; 2],
    glow: i32,
    glint: i32,
    twinkle: i32,
    /// An average star's twinkles so far, with 24 bits below the point. Each star's rate is a whole
    /// number of 256ths of the average, so none jumps when this wraps.
    clock: u32,
}

impl StarStyle {
    /// From tip to tip of a star's rays, in widths of the star.
    pub(super) const WIDEST: f64 = 2.0 * CORE * RAYS as f64;

    pub(super) fn new(layer: &StarsLayer<'_>, painter: &Painter<'_>) -> Self {
        let twinkle = unit::from_f64(layer.twinkle);
        let clock = || (painter.time() * layer.twinkle_speed * f64::from(1 << 24)) as i64 as u32;
        Self {
            radius: layer
                .size
                .map(|size| painter.sheet().length(size * CORE).to_bits()),
            brightness: layer.brightness.map(unit::from_f64),
            glow: unit::from_f64(layer.glow),
            glint: unit::from_f64(layer.glint),
            twinkle,
            clock: if twinkle > 0 { clock() } else { 0 },
        }
    }

    /// The farthest that any star's light reaches.
    pub(super) fn reach(&self) -> Fixed {
        let radii = match (self.glow, self.glint) {
            (0, 0) => 1,
            (_, 0) => HALO,
            _ => RAYS,
        };
        Fixed::from_bits((self.radius[1] * radii).max(SHARPEST))
    }

    pub(super) fn draw(&self, painter: &mut Painter<'_>, star: &Item) {
        let rank = star.amount(RANK);
        let [squared, fourth, eighth] = {
            let mut power = rank;
            [(); 3].map(|()| {
                power = unit::mul(power, power);
                power
            })
        };
        let radius = unit::lerp(self.radius, unit::mul(eighth, (fourth + ONE) / 2));
        let steady = unit::mul(unit::lerp(self.brightness, squared), star.presence);
        let light = unit::mul(steady, self.flicker(star));
        let mut add =
            |radii, strength| spot(painter, star.center, radii, unit::mul(light, strength));
        add([radius; 2], ONE);

        // The top eighth of the ranks glow, and the top thirty-second glint.
        let glow = unit::mul(self.glow, (ONE - (ONE - rank) * 8).max(0));
        add([radius * HALO; 2], glow / 5);
        add([radius * 5 / 2; 2], glow / 2);
        let glint = unit::mul(self.glint, (ONE - (ONE - rank) * 32).max(0));
        add([radius * RAYS, radius / 3], glint);
        add([radius / 3, radius * RAYS], glint);
    }

    /// The share of its light that a star has now: two waves, so that it keeps no steady beat.
    fn flicker(&self, star: &Item) -> i32 {
        if self.twinkle == 0 {
            return ONE;
        }
        let [first, second] = TWINKLE.map(|n| {
            let roll = star.roll(n).to_bits();
            let rate = 128 + (roll >> 16);
            let phase = (self.clock.wrapping_mul(rate) >> 16).wrapping_add(roll);
            Turn::from_bits(phase as u16).sin_cos().0
        });
        ONE - unit::mul(
            self.twinkle,
            unit::smoothstep(ONE / 2 + (first + second) / 8),
        )
    }
}

/// Draws an upright, bell-shaped spot. One too thin to sample is widened, and dimmed to match.
fn spot(painter: &mut Painter<'_>, center: [Fixed; 2], radii: [i32; 2], peak: i32) {
    if peak == 0 {
        return;
    }
    let drawn = radii.map(|radius| radius.max(SHARPEST));
    let Some(area) = around(center, drawn.map(Fixed::from_bits)).intersect(painter.area()) else {
        return;
    };
    let peak = radii
        .iter()
        .fold(peak, |peak, &radius| peak * radius.min(SHARPEST) / SHARPEST);
    if unit::to_coverage(peak) == 0 {
        return;
    }
    painter.cover(
        area,
        &Spot {
            center,
            radii: drawn,
            peak,
        },
    );
}

struct Spot {
    center: [Fixed; 2],
    radii: [i32; 2],
    peak: i32,
}

impl Coverage for Spot {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let (&Self { center, peak, .. }, spans) = (self, self.radii.map(Divisor::new));
        let squared = |axis: usize, pixel: i32| {
            let distance =
                spans[axis].share((middle(pixel).to_bits() - center[axis].to_bits()).abs());
            unit::mul(distance, distance)
        };
        let light =
            |across: i32, down: i32| unit::to_coverage(unit::mul(peak, unit::bell(across + down)));
        tile.widen(
            #[inline(always)]
            |tile| {
                for strip in strips::<LANES>(tile.area()) {
                    // Lanes past the strip lie outside the bell, and so add nothing.
                    let mut columns = [ONE; LANES];
                    for (x, across) in (strip.left..strip.right).zip(&mut columns) {
                        *across = squared(0, x);
                    }
                    for y in strip.top..strip.bottom {
                        let (down, mut row) = (squared(1, y), [0; LANES]);
                        for (pixel, &across) in row.iter_mut().zip(&columns) {
                            *pixel = light(across, down);
                        }
                        tile.add_lanes(strip.left, y, row);
                    }
                }
            },
            |tile| tile.add_with(tile.area(), |x, y| light(squared(0, x), squared(1, y))),
        );
    }

    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, _: Rect, _: &'v mut Vec<f32>) -> Option<Field<'v>> {
        Some(Field::Spot {
            center: self.center,
            radii: self.radii.map(Fixed::from_bits),
            peak: self.peak as f32 / ONE as f32,
        })
    }
}
