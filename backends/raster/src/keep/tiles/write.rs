//! Sorts freshly painted tiles, and keeps those that have an edge.

use multiplane::Rect;

use super::ring::Tiles;
use super::shape::{EMPTY, GROUP, Header, ROWS, SOLID, Slot, TILE_BYTES, Tile, read, write};
use crate::keep::spans::{BLOCK, Block, bits};
use crate::paint::{ColorScratch, Rgba, Scratch};

/// A block is sorted a word at a time, which keeps it in registers.
const WORDS: usize = BLOCK / size_of::<u64>();

/// Takes from `area` the first whole tiles that fit in this many `pixels`, and gives what is left of its band.
pub(in crate::keep) fn first_part(area: &mut Rect, pixels: usize) -> (Rect, Option<Rect>) {
    let tiles = pixels / (BLOCK * ROWS);
    let bands = tiles / (area.width() as usize / BLOCK);
    let part = Rect {
        right: area.right.min(area.left + (tiles * BLOCK) as i32),
        bottom: area.bottom.min(area.top + (bands.max(1) * ROWS) as i32),
        ..*area
    };
    area.top = part.bottom;
    let rest = Rect {
        left: part.right,
        right: area.right,
        ..part
    };
    (part, Some(rest).filter(|rest| !rest.is_empty()))
}

impl Tiles {
    /// Keeps the band of `painted` that starts at row `top`. There must be room for all its tiles.
    #[inline(always)]
    pub(in crate::keep) fn store(&mut self, memory: &mut [u8], painted: &Scratch<'_>, top: i32) {
        let (shape, area) = (self.shape, painted.area());
        let (records, tiles) = memory.split_at_mut(shape.records_bytes());
        let record = &mut records[self.record_at(top)..][..shape.record_bytes()];
        let rows: [&[Block]; ROWS] =
            core::array::from_fn(|row| painted.row(top + row as i32).as_chunks().0);
        let mut header = Header::read(record);
        if header.levels[0] == 0 {
            header = self.begin_band(tiles, rows);
            header.write(record);
        }
        let solid_rows = header.levels.map(|level| level == u8::MAX);

        let (first, count, mut index) = (self.column(area.left), rows[0].len(), 0);
        while index < count {
            let group = first.wrapping_add(index);
            let (start, end) = (index, count.min(index + GROUP - group % GROUP));
            let (mut summaries, mut solid) = ([[0_u64; 2]; ROWS], 0);
            while index < end {
                let column = first.wrapping_add(index);
                let (mut any, mut all) = ([0; WORDS], [u64::MAX; WORDS]);
                for row in rows {
                    let words: [u64; WORDS] = bytemuck::cast(row[index]);
                    any = core::array::from_fn(|word| any[word] | words[word]);
                    all = core::array::from_fn(|word| all[word] & words[word]);
                }
                let bit = 1 << (column % GROUP);
                let slot = if any == [0; WORDS] {
                    EMPTY
                } else if all == [u64::MAX; WORDS] {
                    solid |= bit;
                    SOLID
                } else {
                    let tile: Tile = core::array::from_fn(|row| rows[row][index]);
                    for ((block, level), [flat, varying]) in
                        tile.iter().zip(header.levels).zip(&mut summaries)
                    {
                        let is_flat = is_all(block, level);
                        *flat |= if is_flat { bit } else { 0 };
                        *varying |= if is_flat | is_all(block, 0) { 0 } else { bit };
                    }
                    if header.shared > SOLID
                        && tile == read::<Tile>(tiles, header.shared as usize * TILE_BYTES)
                    {
                        header.shared
                    } else {
                        self.has_edges = true;
                        self.add(tiles, &tile)
                    }
                };
                write(record, shape.slot_at(column), slot);
                index += 1;
            }

            let others = !(bits(0..(end - start) as i32) << (group % GROUP));
            for (row, mut new) in summaries.into_iter().enumerate() {
                new[usize::from(!solid_rows[row])] |= solid;
                let at = shape.summary_at(row, group);
                let old: [u64; 2] = read(record, at);
                write(
                    record,
                    at,
                    [old[0] & others | new[0], old[1] & others | new[1]],
                );
            }
        }
    }

    /// As [`store`](Self::store), in colour. Only a clear tile takes no memory.
    pub(in crate::keep) fn store_colors(
        &mut self,
        memory: &mut [u8],
        painted: &ColorScratch<'_>,
        top: i32,
    ) {
        let (shape, area) = (self.shape, painted.area());
        let (records, tiles) = memory.split_at_mut(shape.records_bytes());
        let record = &mut records[self.record_at(top)..][..shape.record_bytes()];
        Header {
            levels: [u8::MAX; ROWS],
            shared: EMPTY,
        }
        .write(record);
        let rows: [&[[Rgba; BLOCK]]; ROWS] =
            core::array::from_fn(|row| painted.row(top + row as i32).as_chunks().0);
        for index in 0..rows[0].len() {
            let (column, mut is_inked) = (self.column(area.left).wrapping_add(index), false);
            let bit = 1 << (column % GROUP);
            for (row, blocks) in rows.iter().enumerate() {
                let words = blocks[index].iter().map(|&pixel| u32::from_le_bytes(pixel));
                let (any, all) =
                    words.fold((0, u32::MAX), |(any, all), word| (any | word, all & word));
                let (is_opaque, at) = (all >> 24 == 255, shape.summary_at(row, column));
                let [flat, varying] = read::<[u64; 2]>(record, at).map(|old| old & !bit);
                write(
                    record,
                    at,
                    [
                        flat | if is_opaque { bit } else { 0 },
                        varying | if is_opaque || any == 0 { 0 } else { bit },
                    ],
                );
                is_inked |= any != 0;
            }
            let slot = if is_inked { self.take(tiles) } else { EMPTY };
            for (row, blocks) in rows.iter().enumerate().filter(|_| is_inked) {
                write(
                    tiles,
                    (slot as usize * ROWS + row) * size_of::<[Rgba; BLOCK]>(),
                    blocks[index],
                );
            }
            write(record, shape.slot_at(column), slot);
        }
    }

    /// A row that is level from end to end is taken to stay so, as one of haze does.
    #[inline(always)]
    fn begin_band(&mut self, tiles: &mut [u8], rows: [&[Block]; ROWS]) -> Header {
        let first = rows.map(|row| row[0][0]);
        let mut header = Header {
            levels: [u8::MAX; ROWS],
            shared: EMPTY,
        };
        let is_level = |row: usize| rows[row].iter().all(|block| is_all(block, first[row]));
        if first != [0; ROWS] && first != [u8::MAX; ROWS] && (0..ROWS).all(is_level) {
            header.levels = first.map(|level| if level == 0 { u8::MAX } else { level });
            self.has_levels = true;
            header.shared = self.add(tiles, &first.map(|level| [level; BLOCK]));
        }
        header
    }

    #[inline(always)]
    fn add(&mut self, tiles: &mut [u8], tile: &Tile) -> Slot {
        let slot = self.take(tiles);
        write(tiles, slot as usize * TILE_BYTES, *tile);
        slot
    }
}

#[inline(always)]
fn is_all(block: &Block, level: u8) -> bool {
    *block == [level; BLOCK]
}
