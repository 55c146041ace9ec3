//! Hands out the rows of a ring of tiles.

use multiplane::Rect;

use super::ring::TileRing;
use super::ring_layout::{EMPTY, ROWS, TileIndex, read};
#[cfg(feature = "simd")]
use crate::keep::spans::BlockRow;
use crate::keep::spans::{BLOCK, Block, CoverageRows, Spans, each, touching};
use crate::paint::Rgba;
use crate::prefetch::prefetch;

/// How many rows ahead blocks are prefetched.
const ROWS_AHEAD: i32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct TileRows<'a> {
    ring: &'a TileRing,
    records: &'a [u8],
    blocks: &'a [Block],
}

impl<'a> TileRows<'a> {
    pub(in crate::keep) fn new(ring: &'a TileRing, memory: &'a [u8]) -> Self {
        let (records, tiles) = memory.split_at(ring.layout.records_bytes());
        Self {
            ring,
            records,
            blocks: tiles.as_chunks().0,
        }
    }

    /// Whether every tile that an area touches is empty.
    pub(crate) fn is_empty(&self, area: Rect) -> bool {
        let Some(held) = area.intersect(self.ring.window) else {
            return true;
        };
        let columns = self.ring.column(held.left)..self.ring.column(held.right - 1) + 1;
        let top = held.top - (held.top - self.ring.anchor[1]) % ROWS as i32;
        (top..held.bottom).step_by(ROWS).all(|y| {
            let slots = self.slots(&self.records[self.ring.record_at(y)..]);
            let slot = |column: usize| TileIndex::from_ne_bytes(slots[column & (slots.len() - 1)]);
            columns.clone().all(|column| slot(column) == EMPTY)
        })
    }

    /// Copies the pixels of a ring in colour from `(x, y)` on.
    pub(crate) fn colors(&self, mut x: i32, y: i32, mut pixels: &mut [Rgba]) {
        let Some((record, row)) = self.record(y) else {
            return pixels.fill([0; 4]);
        };
        let blocks: &[[Rgba; BLOCK]] = bytemuck::cast_slice(self.blocks.as_chunks::<4>().0);
        let (later, later_row) = self.record(y + 2).unwrap_or((record, row));
        let (slots, later, window) = (self.slots(record), self.slots(later), self.ring.window);
        while !pixels.is_empty() {
            let skipped = (x - self.ring.anchor[0]) as usize % BLOCK;
            let (left, column) = (x - skipped as i32, self.ring.column(x) & (slots.len() - 1));
            let place = |slots: &[_], row: usize| {
                (TileIndex::from_ne_bytes(slots[column]) as usize).wrapping_mul(ROWS) + row
            };
            let is_held = left < window.right && window.left < left + BLOCK as i32;
            let block = &blocks[if is_held {
                place(slots, row)
            } else {
                EMPTY as usize
            }];
            let ahead = place(later, later_row).wrapping_mul(size_of_val(block));
            prefetch(blocks, ahead);
            prefetch(blocks, ahead + size_of_val(block) / 2);
            let (part, rest) = pixels.split_at_mut(pixels.len().min(BLOCK - skipped));
            match part.first_chunk_mut() {
                Some(whole) => *whole = *block,
                None => part.copy_from_slice(&block[skipped..][..part.len()]),
            }
            (x, pixels) = (left + BLOCK as i32, rest);
        }
    }

    /// Row `y`, from a [`Spans::left`] on.
    #[cfg(feature = "simd")]
    #[inline(always)]
    pub(crate) fn row(&self, left: i32, y: i32) -> Option<BlockRow<'a>> {
        let (record, row) = self.record(y)?;
        let (later, later_row) = self.record(y + ROWS_AHEAD).unwrap_or((record, row));
        Some(BlockRow {
            blocks: &self.blocks[row..],
            tile_bits: ROWS.ilog2(),
            slots: self.slots(record),
            first: self.ring.column(left),
            later: (
                self.slots(later),
                later_row.wrapping_sub(row).wrapping_mul(BLOCK),
            ),
        })
    }

    /// The record of row `y`, and which of its rows that is.
    #[inline(always)]
    fn record(&self, y: i32) -> Option<(&'a [u8], usize)> {
        let TileRing { window, anchor, .. } = self.ring;
        let row = (y - anchor[1]) as usize % ROWS;
        (window.top..window.bottom)
            .contains(&y)
            .then(|| (&self.records[self.ring.record_at(y)..], row))
    }

    /// The blocks that the window holds, counted from column `left`.
    #[inline(always)]
    fn held(&self, left: i32) -> u64 {
        touching(self.ring.window.left - left..self.ring.window.right - left)
    }

    #[inline(always)]
    fn slots(&self, record: &'a [u8]) -> &'a [[u8; size_of::<TileIndex>()]] {
        let layout = self.ring.layout;
        &record[layout.slot_at(0)..].as_chunks().0[..layout.columns.into()]
    }
}

impl CoverageRows for TileRows<'_> {
    #[inline(always)]
    fn spans(&mut self, x: i32, y: i32) -> Spans {
        let left = x - ((x - self.ring.anchor[0]) & (BLOCK as i32 - 1));
        let Some((record, row)) = self.record(y) else {
            return Spans {
                left,
                ..Spans::default()
            };
        };
        let layout = self.ring.layout;
        // The next band's record, a cache line for each of this one's rows.
        prefetch(record, layout.record_bytes() + 64 * row);
        let [flat, varying] = layout.summary(record, row, self.ring.column(left));
        let held = self.held(left);
        Spans {
            left,
            flat: flat & held,
            varying: varying & held,
            level: read(record, row),
        }
    }

    #[inline(always)]
    fn gather(&mut self, left: i32, y: i32, wanted: u64, blocks: &mut [Block]) {
        let record = self.record(y);
        let held = record.map_or(0, |_| self.held(left));
        for index in each(wanted & !held) {
            blocks[index] = self.blocks[EMPTY as usize];
        }
        let Some((record, row)) = record else { return };
        let (later, later_row) = self.record(y + ROWS_AHEAD).unwrap_or((record, row));
        let (slots, later, first) = (
            self.slots(record),
            self.slots(later),
            self.ring.column(left),
        );
        let last = slots.len() - 1;
        for index in each(wanted & held) {
            let column = first.wrapping_add(index) & last;
            let place = |slots: &[_], row: usize| {
                TileIndex::from_ne_bytes(slots[column]) as usize * ROWS + row
            };
            prefetch(self.blocks, place(later, later_row) * BLOCK);
            blocks[index] = self.blocks[place(slots, row)];
        }
    }
}
