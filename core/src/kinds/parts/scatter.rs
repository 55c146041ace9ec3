//! Small things strewn over the plane, by the same tiles and rolls as stamps.

use super::unit::{self, ONE};
use super::{Clump, Feather};
use crate::digest::{Digest, fingerprint};
use crate::limits::{MAX_OVERDRAW, MAX_STAMPS_PER_TILE, MAX_TILE_SIZE, MIN_TILE_SIZE};
use crate::{Error, Fingerprint, Fixed, Painter, Plane, Roll, TileDice};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Scatter {
    pub(crate) tile_size: f64,
    pub(crate) density: f64,
    pub(crate) feather: Feather,
    pub(crate) seed: i32,
    pub(crate) clump: Option<Clump>,
}

/// One thing of one tile.
pub(crate) struct Item {
    pub(crate) center: [Fixed; 2],
    /// Less than 1 where a band's feather is thinning the layer out.
    pub(crate) presence: i32,
    dice: TileDice,
    index: u32,
}

impl Item {
    const X: u32 = 0;
    const Y: u32 = 1;
    const THINNING: u32 = 2;
    /// Well past the rolls of any kind.
    const PRESENCE: u32 = 31;
    const GROVE: u32 = 30;
    const PRESENCE_Y: u32 = 29;

    /// The kind's own roll number `n`.
    pub(crate) fn roll(&self, n: u32) -> Roll {
        self.dice.item_roll(self.index, Self::THINNING + 1 + n)
    }

    /// The same roll, as an amount.
    pub(crate) fn amount(&self, n: u32) -> i32 {
        amount(self.roll(n))
    }
}

const fn amount(roll: Roll) -> i32 {
    (roll.to_bits() >> (Roll::BITS - unit::BITS)) as i32
}

impl Scatter {
    pub(crate) const fn new(tile_size: f64, density: f64) -> Self {
        Self {
            tile_size,
            density,
            feather: Feather(None),
            seed: 0,
            clump: None,
        }
    }

    const fn rolled_per_tile(&self) -> f64 {
        Clump::densest(self.clump.as_ref(), self.density)
    }

    /// Calls `draw` for each item whose centre lies within `reach` of the painter's area.
    pub(crate) fn draw(
        &self,
        plane: &Plane<'_>,
        painter: &mut Painter<'_>,
        reach: [Fixed; 2],
        draw: &dyn Fn(&mut Painter<'_>, &Item),
    ) {
        let sheet = painter.sheet();
        let envelope = self.feather.envelope(plane, sheet);
        let mean = (self.rolled_per_tile() * f64::from(1 << Roll::BITS)) as u64;
        let near = painter.area().grow(reach[0].ceil(), reach[1].ceil());
        let (tiles, along_level) = (sheet.tiles(self.tile_size, near), painter.take_presence());
        let (mean, by_height) = (tiles.mean(mean), painter.take_presence_y());
        let over = |clump: &Clump| clump.over(self.tile_size, &tiles, sheet.seed(self.seed), false);
        let groves = self.clump.as_ref().map(over);
        for tile in tiles {
            let dice = tile.dice(self.seed);
            for index in 0..dice.count(mean) {
                let x = tile.x(dice.item_roll(index, Item::X));
                if !(near.left..near.right).contains(&x.floor()) {
                    continue;
                }
                let y = tile.y(dice.item_roll(index, Item::Y));
                if !(near.top..near.bottom).contains(&y.floor()) {
                    continue;
                }
                if let Some(groves) = &groves {
                    let rolls = [Item::X, Item::Y, Item::GROVE].map(|n| dice.item_roll(index, n));
                    if !groves.keeps(tile.index(), rolls) {
                        continue;
                    }
                }
                let presence = match envelope.at(y) {
                    ONE => ONE,
                    // Each item fades over a third of the feather, and each over a different third.
                    left => (3 * left - 2 * amount(dice.item_roll(index, Item::THINNING))).min(ONE),
                };
                if presence > 0
                    && along_level.keeps(x, || dice.item_roll(index, Item::PRESENCE))
                    && by_height.keeps(y, || dice.item_roll(index, Item::PRESENCE_Y))
                {
                    let center = [x, y];
                    draw(
                        painter,
                        &Item {
                            center,
                            presence,
                            dice,
                            index,
                        },
                    );
                }
            }
        }
    }

    /// Checks the fields, and the [`overdraw`](Self::overdraw) that they give.
    pub(crate) fn validate(&self, overdraw: f64) -> Result<(), Error> {
        Error::check("tile_size", self.tile_size, MIN_TILE_SIZE..=MAX_TILE_SIZE)?;
        Error::check("density", self.density, 0.0..=MAX_STAMPS_PER_TILE)?;
        self.feather.validate()?;
        Clump::validate(self.clump.as_ref())?;
        Error::check(
            "the overdraw (tiles and items that reach one point; raise tile_size)",
            overdraw,
            0.0..=MAX_OVERDRAW,
        )
        .map_err(|error| error.with_key("tile_size"))
    }

    /// For items that are at most `across` world units across.
    pub(crate) fn overdraw(&self, across: f64) -> f64 {
        let tiles = across / self.tile_size;
        libm::ceil(tiles * tiles * (1.0 + self.rolled_per_tile()))
    }

    pub(crate) fn work(&self, zoom: f64) -> f64 {
        let tile = self.tile_size * zoom;
        1920.0 * 1080.0 * (1.0 + self.rolled_per_tile()) / (tile * tile)
    }
}

impl Digest for Scatter {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        so_far.and(fingerprint!("scatter", self, { tile_size, density, feather, seed, clump }))
    }
}
