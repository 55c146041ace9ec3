//! Spacing along a row.
//!
//! Each tile is filled from left to right, with every stamp that clears the one before. Its last
//! stamps then give way to the first of the next tile, which depends on nothing before it.

use super::SpacingGrid;
use crate::kinds::stamp::placement::{Candidate, RollFor, Visitor};
use crate::{Rect, Roll, Tiles};

/// The places in a tile where a stamp may stand.
pub(super) const PLACES: f64 = 32.0;

struct RowStamp<'a> {
    candidate: Candidate<'a>,
    along: Roll,
    /// The ends of its box, from the start of its tile.
    ends: [i64; 2],
}

pub(super) fn visit(
    grid: &SpacingGrid<'_>,
    tiles: Tiles,
    row: i64,
    near: Rect,
    visit: Visitor<'_>,
) {
    let family = grid.placement.layer.family;
    for tile in tiles {
        let column = tile.index()[0];
        let next = queue(grid, [grid.step(0, column, 1), row]).next();
        let end = next.as_ref().map(|next| grid.pitch[0] + next.ends[0]);
        let next = next.map(|next| next.candidate.variant());
        let mut queue = queue(grid, [column, row])
            .take_while(|stamp| end.is_none_or(|end| stamp.ends[1] <= end))
            .peekable();
        while let Some(stamp) = queue.next() {
            let (x, variant) = (tile.x(stamp.along), stamp.candidate.variant());
            let is_twin = Some(variant) == next && !family.must_repeat(variant);
            if x.floor() >= near.right || is_twin && queue.peek().is_none() {
                break;
            }
            if x.floor() >= near.left && stamp.candidate.is_present(x) {
                visit(&stamp.candidate, &tile, x);
            }
        }
    }
}

/// The stamps of a tile, before any gives way to the next tile.
fn queue<'a>(grid: &'a SpacingGrid<'a>, tile: [i64; 2]) -> impl Iterator<Item = RowStamp<'a>> {
    let first = Candidate::first(grid.placement, tile);
    let count = first.dice.count(grid.mean_count);
    let (mut free_from, mut last) = (i64::MIN, None);
    (0..count).filter_map(move |index| {
        let mut candidate = first.sibling(index);
        let along = candidate.roll(RollFor::X).in_part(index, count);
        let (centre, half) = (grid.along(0, along), i64::from(grid.halves.of(&candidate)));
        if centre - half < free_from || !candidate.is_in_a_grove(along) {
            return None;
        }
        let family = grid.placement.layer.family;
        let rolls = || [RollFor::Variant, RollFor::Follow].map(|purpose| candidate.roll(purpose));
        let variant = last.map_or_else(
            || candidate.variant(),
            |last| family.pick_after(last, rolls()),
        );
        (free_from, last) = (centre + half, Some(variant));
        candidate.variant = last;
        Some(RowStamp {
            candidate,
            along,
            ends: [centre - half, centre + half],
        })
    })
}
