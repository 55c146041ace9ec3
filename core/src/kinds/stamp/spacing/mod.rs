//! Stamps that keep their distance.
//!
//! Such a layer rolls its stamps on tiles of a size that suits its density, so that each has only a few
//! others to look at. Distances are in shares of a tile, so no zoom can change who gives way.

mod queue;
mod scattered;

use core::f64::consts::SQRT_2;

use super::placement::{Placement, Sides, Visitor};
use crate::digest::Digest;
use crate::limits::{MAX_SPACING, MAX_TILE_SIZE, MIN_TILE_SIZE};
use crate::linked::Linked;
use crate::{Error, Fingerprint, Fixed, Rect, Roll, StampLayer, Tiles};

#[derive(Clone, Copy, Debug)]
pub(super) struct Spacing {
    share: f64,
    pub(super) ops: Linked<SpacingOps>,
}

pub(super) struct SpacingOps {
    pub(super) validate: fn(&Spacing) -> Result<(), Error>,
    /// The side of the layer's tiles, and the stamps to roll in each.
    pub(super) tiling: fn(&StampLayer<'_>) -> (f64, f64),
    /// How far from a band's edge a stamp of this side is kept. Unlike pixels, it scales with the zoom.
    pub(super) reach: fn(&StampLayer<'_>, Fixed) -> Fixed,
    /// As [`Placement::visit`].
    pub(super) visit: fn(&Placement<'_>, Tiles, Option<i64>, Rect, Visitor<'_>),
}

impl Spacing {
    pub(super) const fn new(share: f64) -> Option<Self> {
        let ops = Linked(&SpacingOps {
            validate: |spacing| Error::check("spacing", spacing.share, 0.0..=MAX_SPACING),
            tiling,
            reach: |layer, side| side.scale((reach_share(layer) * 65_536.0) as i32),
            visit,
        });
        if share == 0.0 {
            None
        } else {
            Some(Self { share, ops })
        }
    }
}

impl Digest for Spacing {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        self.share.digest(so_far)
    }
}

/// The side of the box that a stamp keeps to itself, as a share of its own.
fn room(layer: &StampLayer<'_>) -> f64 {
    layer.spacing.map_or(0.0, |spacing| spacing.share) * layer.stance.widening()
}

/// How far a stamp reaches from its centre, as a share of its side.
fn reach_share(layer: &StampLayer<'_>) -> f64 {
    let upright = 0.5 + 3.0 * layer.blur_px / layer.family.size()[1];
    upright * if layer.turns() { SQRT_2 } else { 1.0 }
}

/// Rolling stamps much closer than they may stand would only cost time.
fn tiling(layer: &StampLayer<'_>) -> (f64, f64) {
    let (widest, rolled) = (room(layer) * layer.largest(), layer.rolled_per_tile());
    let within_limits = |side: f64| side.clamp(MIN_TILE_SIZE, MAX_TILE_SIZE);
    if layer.is_row() {
        let pitch = (layer.tile_size / rolled).max(widest / 4.0);
        let side = within_limits(queue::PLACES * pitch);
        (side, side / pitch)
    } else {
        let pitch = (layer.tile_size / libm::sqrt(rolled)).max(widest / 2.0);
        let side = within_limits(pitch);
        (side, (side / pitch) * (side / pitch))
    }
}

fn visit(placement: &Placement<'_>, tiles: Tiles, row: Option<i64>, near: Rect, to: Visitor<'_>) {
    let grid = SpacingGrid::new(placement, &tiles);
    match row {
        Some(row) => queue::visit(&grid, tiles, row, near, to),
        None => scattered::visit(&grid, tiles, near, to),
    }
}

/// The side of a tile that no wrap has stretched, in the unit of every length here.
const TILE: i64 = 1 << 22;

/// A walk's tiles, measured in that unit.
struct SpacingGrid<'a> {
    placement: &'a Placement<'a>,
    /// A tile's width and height.
    pitch: [i64; 2],
    /// The tiles after which each axis repeats.
    counts: [Option<i64>; 2],
    mean_count: u64,
    /// Half of the sides of the boxes that stamps keep to themselves.
    halves: Sides,
}

impl<'a> SpacingGrid<'a> {
    fn new(placement: &'a Placement<'a>, tiles: &Tiles) -> Self {
        let repeats = [0, 1].map(|axis| tiles.repeat(axis));
        let pitch = |(_, stretch)| ((TILE >> 16) * i64::from(stretch)).max(1);
        Self {
            placement,
            pitch: repeats.map(|repeat| repeat.map_or(TILE, pitch)),
            counts: repeats.map(|repeat| repeat.map(|(count, _)| count)),
            mean_count: tiles.mean(placement.mean_count),
            halves: Self::sides(placement, room(placement.layer) / 2.0),
        }
    }

    /// A share of each of the layer's sides, rounded up.
    fn sides(placement: &Placement<'_>, share: f64) -> Sides {
        let unit = share * TILE as f64 / placement.tile_size;
        Sides::new(placement.layer, unit, |side| (side + 3.0) as i32)
    }

    /// The index of the tile that lies some steps from another.
    fn step(&self, axis: usize, from: i64, steps: i64) -> i64 {
        let index = from.wrapping_add(steps);
        self.counts[axis].map_or(index, |count| index.rem_euclid(count))
    }

    /// How far into its tile a roll puts a stamp.
    const fn along(&self, axis: usize, roll: Roll) -> i64 {
        (self.pitch[axis] * roll.to_bits() as i64) >> Roll::BITS
    }
}
