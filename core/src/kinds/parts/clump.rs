//! Groves and clearings.
//!
//! A layer rolls more things than it wants, and keeps them by a noise that is as often above its mean
//! as below. The noise is read at a thing's place among the tiles, so no zoom can change a verdict.

use super::NoiseSeed;
use super::unit::{self, ONE};
use crate::digest::Digest;
use crate::limits::{MAX_NOISE_SCALE, MIN_NOISE_SCALE};
use crate::linked::Linked;
use crate::{Error, Fingerprint, Roll, Tiles};

/// Gathers a layer's stamps or stars into groves, with clearings between. The mean density stays.
///
/// Layers with one seed and one size have their groves in the same places.
///
/// ```
/// use multiplane::{Clump, Plane, Slot, StampLayer, Tint, families};
///
/// const PLANE: Plane = Plane::new("stamp_firs", Slot::Mid, 0.4, Tint::Named("fir"));
/// static FIRS: StampLayer = StampLayer::new(PLANE, &families::CONIFERS, 100.0, 2.0)
///     .with_ground(120.0)
///     .with_clump(Clump::new(600.0, 0.9));
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Clump {
    size: f64,
    strength: f64,
    ops: Linked<ClumpOps>,
}

struct ClumpOps {
    validate: fn(&Clump) -> Result<(), Error>,
    lay: fn(&Clump, f64, &Tiles, i32, bool) -> Groves,
    keeps: fn(&Groves, [i64; 2], [Roll; 3]) -> bool,
}

impl Clump {
    /// Groves about `size` world units across. At a `strength` of 0 nothing changes, and at 1
    /// clearings are bare and groves twice as dense.
    pub const fn new(size: f64, strength: f64) -> Self {
        let ops = Linked(&ClumpOps {
            validate: Self::check,
            lay: Groves::new,
            keeps: Groves::judge,
        });
        Self {
            size,
            strength,
            ops,
        }
    }

    /// How far across a grove is, in world units.
    pub const fn size(&self) -> f64 {
        self.size
    }

    /// How much of the clearings' share goes to the groves.
    pub const fn strength(&self) -> f64 {
        self.strength
    }

    fn check(&self) -> Result<(), Error> {
        let sizes = MIN_NOISE_SCALE..=MAX_NOISE_SCALE;
        Error::check("the size of clump", self.size, sizes)
            .and(Error::check(
                "the strength of clump",
                self.strength,
                0.0..=1.0,
            ))
            .map_err(|error| error.with_key("clump"))
    }

    pub(crate) fn validate(clump: Option<&Self>) -> Result<(), Error> {
        clump.map_or(Ok(()), |clump| (clump.ops.validate)(clump))
    }

    /// The things to roll in a tile, so that a mean of `density` are kept.
    pub(crate) const fn densest(clump: Option<&Self>, density: f64) -> f64 {
        match clump {
            Some(clump) => density * (1.0 + clump.strength),
            None => density,
        }
    }

    /// The groves over a walk of `tiles`, or along each of its rows apart.
    pub(crate) fn over(&self, tile_size: f64, tiles: &Tiles, seed: i32, in_rows: bool) -> Groves {
        (self.ops.lay)(self, tile_size, tiles, seed, in_rows)
    }
}

impl Digest for Clump {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        [self.size, self.strength].digest(so_far)
    }
}

/// A clump's noise, on a grid of cells.
#[derive(Clone, Copy)]
pub(crate) struct Groves {
    /// The cells in a tile, times 2^32.
    steps: [u64; 2],
    /// The cells after which each axis repeats, or 0.
    counts: [u32; 2],
    in_rows: bool,
    strength: i32,
    salt: NoiseSeed,
    ops: Linked<ClumpOps>,
}

impl Groves {
    /// The noise keeps its sign for a little more than a cell.
    const CELL: f64 = 0.85;
    /// Makes about a third of the ground all clearing, and a third all grove.
    const CONTRAST: i32 = 4;

    fn new(clump: &Clump, tile_size: f64, tiles: &Tiles, seed: i32, in_rows: bool) -> Self {
        let (mut steps, mut counts) = ([0; 2], [0; 2]);
        for axis in 0..2 {
            let mut step = tile_size / (clump.size * Self::CELL);
            if let Some((count, stretch)) = tiles.repeat(axis) {
                let wanted = count as f64 * step * f64::from(stretch) / 65_536.0;
                counts[axis] = ((wanted + 0.5) as u32).max(2);
                step = f64::from(counts[axis]) / count as f64;
            }
            steps[axis] = (step * (1_u64 << 32) as f64) as u64;
        }
        if in_rows {
            (steps[1], counts[1]) = (1 << 32, 0);
        }
        Self {
            steps,
            counts,
            in_rows,
            strength: unit::from_f64(clump.strength),
            salt: NoiseSeed::new(seed ^ 0x5bd1_e995),
            ops: clump.ops,
        }
    }

    /// Whether a thing is kept, given its tile and its rolls: for x, for y, and one for this alone.
    pub(crate) fn keeps(&self, tile: [i64; 2], rolls: [Roll; 3]) -> bool {
        (self.ops.keeps)(self, tile, rolls)
    }

    fn judge(&self, tile: [i64; 2], [x, y, chance]: [Roll; 3]) -> bool {
        let within = [x.to_bits(), if self.in_rows { 0 } else { y.to_bits() }];
        let place = [0, 1].map(|axis| {
            let step = self.steps[axis];
            let start = step.wrapping_mul(tile[axis] as u64);
            start.wrapping_add((step >> 12) * u64::from(within[axis] >> 12))
        });
        let level = (Self::CONTRAST * self.noise(place)).clamp(-ONE, ONE);
        let chance = (chance.to_bits() >> (Roll::BITS - unit::BITS)) as i32;
        unit::mul(chance, ONE + self.strength) < ONE + unit::mul(self.strength, level)
    }

    /// Each corner has a value and a slope, which together hide the grid.
    fn noise(&self, place: [u64; 2]) -> i32 {
        let [x, y] = place.map(|place| (place as u32 >> (32 - unit::BITS)) as i32);
        let cell = |axis: usize, next: i32| {
            let cell = ((place[axis] >> 32) as u32).wrapping_add_signed(next);
            cell.checked_rem(self.counts[axis]).unwrap_or(cell)
        };
        let corner = |right: i32, down: i32| {
            let numbers = self.salt.corner(cell(0, right), cell(1, down));
            let [value, across, along] = numbers.map(|number| 2 * number + 1);
            value * (ONE >> 8) + ((across * (x - right * ONE) + along * (y - down * ONE)) >> 7)
        };
        let row = |down| unit::lerp([corner(0, down), corner(1, down)], unit::smoothstep(x));
        if y == 0 {
            return row(0);
        }
        unit::lerp([row(0), row(1)], unit::smoothstep(y))
    }
}
