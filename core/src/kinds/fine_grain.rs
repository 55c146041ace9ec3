//! Specks a pixel or two wide, which give flat colour a texture.

use super::parts::unit::{self, ONE};
use super::parts::{
    Cells, Envelope, Feather, LANES, NoiseSeed, SLIVER, STRIP, WIDE_STRIP, add_padded,
    padded_width, slid, strips,
};
use crate::Seam;
use crate::digest::fingerprint;
use crate::limits::{MAX_NOISE_SCALE, MIN_NOISE_SCALE};
use crate::{Coverage, CoverageTile, Error, Fingerprint, Layer, Painter, Plane, Rect};

/// Grain like that of film or paper. It is best at a low [opacity](Plane::with_opacity).
///
/// It fades away as a zoom makes its specks smaller than a pixel.
///
/// ```
/// use multiplane::{FineGrainLayer, Plane, Slot, Tint};
///
/// const PLANE: Plane = Plane::new("fine_grain", Slot::Fg, 1.0, Tint::Named("dust"));
/// static GRAIN: FineGrainLayer = FineGrainLayer::new(PLANE).with_size(2.0).with_strength(0.1);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FineGrainLayer<'a> {
    plane: Plane<'a>,
    size: f64,
    coverage: f64,
    strength: f64,
    feather: Feather,
    seed: i32,
}

impl<'a> FineGrainLayer<'a> {
    /// A faint, even grain.
    pub const fn new(plane: Plane<'a>) -> Self {
        Self {
            plane,
            size: 1.5,
            coverage: 0.5,
            strength: 0.15,
            feather: Feather(None),
            seed: 0,
        }
    }

    /// Sets the width of a speck, in world units. The default is 1.5.
    #[must_use]
    pub const fn with_size(mut self, size: f64) -> Self {
        self.size = size;
        self
    }

    /// Sets roughly how much of the plane the specks touch, from 0 to 1. The default is 0.5.
    #[must_use]
    pub const fn with_coverage(mut self, coverage: f64) -> Self {
        self.coverage = coverage;
        self
    }

    /// Sets the opacity of the strongest specks, from 0 to 1. The default is 0.15.
    #[must_use]
    pub const fn with_strength(mut self, strength: f64) -> Self {
        self.strength = strength;
        self
    }

    /// Sets the distances inside the top and the bottom of a [band](Plane::with_band) over which
    /// the grain fades. By default each is half of the band's height, up to 200.
    #[must_use]
    pub const fn with_feather(mut self, feather: [f64; 2]) -> Self {
        self.feather = Feather(Some(feather));
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(mut self, seed: i32) -> Self {
        self.seed = seed;
        self
    }
}

impl Layer for FineGrainLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "fine_grain"
    }

    fn hard_edges(&self) -> [bool; 2] {
        self.feather.hard_edges()
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let sheet = painter.sheet();
        let step = Cells::new(1.0 / (self.size * sheet.zoom()));
        // From one cell in a pixel to two, the grain fades away.
        let visible = (2 * ONE - (step.size() >> (24 - unit::BITS))).clamp(0, ONE);
        let grain = Grain {
            step,
            origin: sheet.origin(),
            salt: NoiseSeed::new(sheet.seed(self.seed)),
            floor: ONE - 2 * unit::from_f64(self.coverage),
            strength: unit::mul(unit::from_f64(self.strength), visible),
            envelope: self.feather.envelope(&self.plane, sheet),
        };
        if grain.strength == 0 || grain.floor >= ONE {
            return;
        }
        let mut plain = painter.area();
        if let Some(seam) = sheet.seam([self.size; 2]) {
            plain = seam.plain(grain.origin);
            painter.cover(painter.area(), &|tile: &mut CoverageTile<'_>| {
                grain.mend(&seam, plain, tile)
            });
        }
        painter.cover(plain, &grain);
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(fingerprint!("fine_grain", self, {
            size, coverage, strength, feather, seed
        } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        Error::check("size", self.size, MIN_NOISE_SCALE..=MAX_NOISE_SCALE)?;
        Error::check("coverage", self.coverage, 0.0..=1.0)?;
        Error::check("strength", self.strength, 0.0..=1.0)?;
        self.feather.validate()
    }
}

/// Random values on a grid whose rows are each slid sideways, so that no columns show.
struct Grain {
    step: Cells,
    origin: [i64; 2],
    salt: NoiseSeed,
    /// The value, from -1 to 1, below which there is no speck.
    floor: i32,
    strength: i32,
    envelope: Envelope,
}

impl Coverage for Grain {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        tile.widen(
            #[inline(always)]
            |tile| {
                if tile.area().width() as usize <= SLIVER {
                    return self.write_strip::<LANES>(tile, tile.area());
                }
                for strip in strips::<WIDE_STRIP>(tile.area()) {
                    self.write_strip::<WIDE_STRIP>(tile, strip);
                }
            },
            |tile| {
                for strip in strips::<STRIP>(tile.area()) {
                    self.write_strip::<STRIP>(tile, strip);
                }
            },
        );
    }
}

impl Grain {
    #[inline(always)]
    fn write_strip<const COLUMNS: usize>(&self, tile: &mut CoverageTile<'_>, strip: Rect) {
        let width = padded_width::<COLUMNS>(strip);
        let (cells, withins) = (&mut [0; COLUMNS][..width], &mut [0; COLUMNS][..width]);
        let mut across = self.step.times(self.origin[0] + i64::from(strip.left));
        for (cell, within) in cells.iter_mut().zip(&mut *withins) {
            (*cell, *within) = (across.point().cell(), across.point().within() as u16);
            across = across + self.step;
        }
        let mut down = self.step.times(self.origin[1] + i64::from(strip.top));
        let (mut above, mut below) = (&mut [0; COLUMNS][..width], &mut [0; COLUMNS][..width]);
        let coverage = &mut [0; COLUMNS][..width];
        let mut held: Option<u32> = None;
        for y in strip.top..strip.bottom {
            let row = down.point().cell();
            let lacking = held.map_or(2, |held| row.wrapping_sub(held).min(2));
            for side in 2 - lacking..2 {
                core::mem::swap(&mut above, &mut below);
                self.sample(row.wrapping_add(side), (cells, withins), below);
            }
            held = Some(row);
            let [upper, lower] = weights(down.point().within());
            let strength = unit::mul(self.strength, self.envelope.of_row(y));
            for ((pixel, &above), &below) in coverage.iter_mut().zip(&*above).zip(&*below) {
                let value = (i32::from(above) * upper + i32::from(below) * lower) >> 7;
                *pixel = self.shade(value, strength);
            }
            add_padded::<COLUMNS>(tile, strip, y, coverage);
            down = down + self.step;
        }
    }

    #[inline(always)]
    fn shade(&self, value: i32, strength: i32) -> u8 {
        unit::to_coverage(unit::mul((value - self.floor).clamp(0, ONE), strength))
    }

    /// Writes the pixels outside `plain`, where a sheet that wraps is joined up.
    fn mend(&self, seam: &Seam, plain: Rect, tile: &mut CoverageTile<'_>) {
        let area = tile.area();
        for y in area.top..area.bottom {
            let mut x = area.left;
            while x < area.right {
                if plain.contains(x, y) {
                    x = plain.right;
                    continue;
                }
                let (at, mut value) = (
                    [self.origin[0] + i64::from(x), self.origin[1] + i64::from(y)],
                    [0],
                );
                seam.sample(at, 1, &mut value, &|at, value| value[0] = self.value(at));
                let strength = unit::mul(self.strength, self.envelope.of_row(y));
                tile.add(x, y, self.shade(value[0], strength));
                x += 1;
            }
        }
    }

    /// The value at one pixel of the sheet.
    fn value(&self, pixel: [i64; 2]) -> i32 {
        let [across, down] = pixel.map(|along| self.step.times(along).point());
        let weighed = (0..).zip(weights(down.within())).map(|(side, weight)| {
            let (place, mut value) = ((&[across.cell()][..], &[across.within() as u16][..]), [0]);
            self.sample(down.cell().wrapping_add(side), place, &mut value);
            i32::from(value[0]) * weight
        });
        weighed.sum::<i32>() >> 7
    }

    /// One row of the grid, at each pixel's cell and its place within that.
    #[inline(always)]
    fn sample(&self, row: u32, (cells, withins): (&[u32], &[u16]), values: &mut [i16]) {
        let slide = self.salt.corner(row, row)[1] << 7;
        for ((value, &cell), &within) in values.iter_mut().zip(cells).zip(withins) {
            let (cell, within) = slid((cell, within.into()), slide);
            let left = self.salt.corner(cell, row)[0];
            let right = self.salt.corner(cell.wrapping_add(1), row)[0];
            let weights = weights(within);
            *value = unit::mul(left * weights[0] + right * weights[1], 1) as i16;
        }
    }
}

/// Weights for two neighbours whose squares add up to about 1. Plain blending would lose contrast
/// between the grid's lines, and show them.
#[inline(always)]
fn weights(t: i32) -> [i32; 2] {
    let weight = |t: i32| {
        let eased = unit::mul(t, t);
        unit::mul(ONE - eased, ONE - unit::mul(eased, eased))
    };
    [weight(t), weight(ONE - t)]
}
