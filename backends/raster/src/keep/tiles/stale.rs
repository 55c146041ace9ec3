//! Tiles that an animation has changed. Their slots say so, so any number of them takes no memory.

use multiplane::Rect;

use super::ring::TileRing;
use super::ring_layout::{ROWS, STALE, TileIndex, read, write};
use crate::keep::spans::BLOCK;

impl TileRing {
    /// Frees the tiles that `area` touches, and marks them. It lies within the window.
    pub(super) fn mark_stale(&mut self, memory: &mut [u8], area: Rect) {
        let area = self.outward(area);
        self.free(memory, area, false);
        for y in (area.top..area.bottom).step_by(ROWS) {
            for x in (area.left..area.right).step_by(BLOCK) {
                write(memory, self.slot_at(x, y), STALE);
            }
        }
        self.stale_from = Some(self.stale_from.map_or(area.top, |top| top.min(area.top)));
    }

    /// The first rectangle of marked tiles. Storing what is painted for it removes the marks.
    pub(super) fn next_stale(&mut self, memory: &[u8]) -> Option<Rect> {
        let (from, all) = (self.stale_from.take()?, self.outward(self.window));
        let is_stale = |x, y| read::<TileIndex>(memory, self.slot_at(x, y)) == STALE;
        let columns = |from, to| (from..to).step_by(BLOCK);
        let bands = |from| (from..all.bottom).step_by(ROWS);
        let (left, top) = bands(from.max(all.top))
            .find_map(|y| Some((columns(all.left, all.right).find(|&x| is_stale(x, y))?, y)))?;
        let right = columns(left, all.right).find(|&x| !is_stale(x, top));
        let right = right.unwrap_or(all.right);
        let bottom = bands(top).find(|&y| !columns(left, right).all(|x| is_stale(x, y)));
        self.stale_from = Some(top);
        Some(Rect::new(left, top, right, bottom.unwrap_or(all.bottom)))
    }

    fn slot_at(&self, x: i32, y: i32) -> usize {
        self.record_at(y) + self.layout.slot_at(self.column(x))
    }
}
