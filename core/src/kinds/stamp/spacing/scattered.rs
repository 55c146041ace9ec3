//! Spacing over the plane: each stamp has a rank, and gives way to any higher one that is too near.

use super::{SpacingGrid, TILE, reach_share};
use crate::kinds::stamp::placement::{Candidate, RollFor, Sides, Visitor};
use crate::{Rect, Tiles, Turn};

pub(super) fn visit(grid: &SpacingGrid<'_>, tiles: Tiles, near: Rect, visit: Visitor<'_>) {
    let neighbourhood = Neighbourhood::new(grid);
    for tile in tiles {
        let first = Candidate::first(grid.placement, tile.index());
        for index in 0..first.dice.count(grid.mean_count) {
            let candidate = first.sibling(index);
            let [x, y] = [
                tile.x(candidate.roll(RollFor::X)),
                tile.y(candidate.roll(RollFor::Y)),
            ];
            if near.contains(x.floor(), y.floor())
                && candidate.is_present(x)
                && neighbourhood.has_room_for(&candidate)
            {
                visit(&candidate, &tile, x);
            }
        }
    }
}

struct Neighbourhood<'a> {
    grid: &'a SpacingGrid<'a>,
    band: Option<GridBand>,
}

/// A layer's band, which moves stamps and so must be known to keep them apart.
struct GridBand {
    top: i64,
    height: i64,
    reaches: Sides,
}

/// The box that a stamp keeps to itself.
struct Claim {
    /// From the corner of the tile whose stamp is being judged.
    centre: [i64; 2],
    half: i64,
}

impl<'a> Neighbourhood<'a> {
    fn new(grid: &'a SpacingGrid<'a>) -> Self {
        let placement = grid.placement;
        let measure = |y: f64| libm::floor(y * TILE as f64 / placement.tile_size) as i64;
        let band = placement.layer.plane.band().map(|[top, bottom]| GridBand {
            top: measure(top),
            height: measure(bottom - top),
            reaches: SpacingGrid::sides(placement, reach_share(placement.layer)),
        });
        Self { grid, band }
    }

    fn has_room_for(&self, stamp: &Candidate<'_>) -> bool {
        let grid = self.grid;
        let Some(own) = self.claim(stamp, [0; 2]) else {
            return false;
        };
        if !stamp.is_in_a_grove(stamp.roll(RollFor::X)) {
            return false;
        }
        let (rank, variant) = (stamp.roll(RollFor::Rank), stamp.variant());
        let shuns_twins = !grid.placement.layer.family.must_repeat(variant);
        let mut reach = own.half + i64::from(grid.halves.largest());
        for is_wider in [shuns_twins, grid.placement.turned] {
            reach += if is_wider { reach / 2 } else { 0 };
        }
        let moved = self.band.as_ref().map_or(0, |band| band.reaches.largest());
        // Outward from its own tile, where a rival is likeliest.
        let steps = |axis: usize, reach: i64| {
            let [first, last] = [-reach, reach].map(|by| own.centre[axis] + by);
            let [first, last] = [first, last].map(|end| end.div_euclid(grid.pitch[axis]));
            (first.max(0)..=last).chain((first..=last.min(-1)).rev())
        };
        let columns = steps(0, reach);
        for down in steps(1, reach + i64::from(moved)) {
            for right in columns.clone() {
                let tile =
                    [0, 1].map(|axis| grid.step(axis, stamp.tile[axis], [right, down][axis]));
                let first = Candidate::first(grid.placement, tile);
                for index in 0..first.dice.count(grid.mean_count) {
                    let rival = first.sibling(index);
                    if (right, down, index) == (0, 0, stamp.index)
                        || rival.roll(RollFor::Rank) < rank
                    {
                        continue;
                    }
                    let Some(other) = self.claim(&rival, [right, down]) else {
                        continue;
                    };
                    let is_twin = shuns_twins && rival.variant() == variant;
                    if self.meet([(&own, stamp), (&other, &rival)], is_twin)
                        && rival.is_in_a_grove(rival.roll(RollFor::X))
                    {
                        return false;
                    }
                }
            }
        }
        true
    }

    /// `None` if the band leaves the stamp out.
    fn claim(&self, stamp: &Candidate<'_>, steps: [i64; 2]) -> Option<Claim> {
        let grid = self.grid;
        let (x, mut y) = (
            grid.along(0, stamp.roll(RollFor::X)),
            grid.along(1, stamp.roll(RollFor::Y)),
        );
        if let Some(band) = &self.band {
            let start = stamp.tile[1].wrapping_mul(grid.pitch[1]);
            let mut depth = start.wrapping_add(y).wrapping_sub(band.top);
            if let Some(count) = grid.counts[1] {
                depth = depth.rem_euclid(count.saturating_mul(grid.pitch[1]));
            }
            if !(0..band.height).contains(&depth) {
                return None;
            }
            let reach = i64::from(band.reaches.of(stamp));
            let push = |gap: i64| (reach - gap / 2).max(0);
            y += push(depth) - push(band.height - depth);
        }
        Some(Claim {
            centre: [x + steps[0] * grid.pitch[0], y + steps[1] * grid.pitch[1]],
            half: grid.halves.of(stamp).into(),
        })
    }

    /// Whether two turned squares overlap: whether no side of either has the other wholly beyond it.
    /// Twins count as half as large again.
    fn meet(&self, pair: [(&Claim, &Candidate<'_>); 2], are_twins: bool) -> bool {
        let [x, y] = [0, 1].map(|axis| pair[1].0.centre[axis] - pair[0].0.centre[axis]);
        let halves = pair.map(|(claim, _)| claim.half + if are_twins { claim.half / 2 } else { 0 });
        let (apart, touching) = (x.abs().max(y.abs()), halves[0] + halves[1]);
        if !self.grid.placement.turned || apart >= touching + touching / 2 {
            return apart < touching;
        }
        let turns = pair.map(|(_, stamp)| stamp.roll(RollFor::Turn).to_turn());
        let (sin, cos) =
            Turn::from_bits(turns[0].to_bits().wrapping_sub(turns[1].to_bits())).sin_cos();
        let slanted = i64::from(sin.abs() + cos.abs());
        (0..2).all(|own| {
            let (sin, cos) = turns[own].sin_cos();
            let [sin, cos] = [sin, cos].map(i64::from);
            let apart = (x * cos + y * sin).abs().max((y * cos - x * sin).abs());
            apart < (halves[own] << 16) + halves[1 - own] * slanted
        })
    }
}
