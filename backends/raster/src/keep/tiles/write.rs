//! Classifies freshly painted tiles, and stores those that have an edge.

use multiplane::{Fullness, Rect};

use super::ring::TileRing;
use super::ring_layout::{
    BandHeader, EMPTY, GROUP, ROWS, SOLID, TILE_BYTES, TileBytes, TileIndex, read, write,
};
use crate::keep::spans::{BLOCK, Block, bits};
use crate::lanes::Vectors;
use crate::paint::{ColorScratch, Rgba, Scratch};

/// The tiles across a region that is cut to fit the scratch. Narrow and tall suits ridges, whose
/// skyline is worked out again for each region, and keeps a stamp's rows close in the cache.
const LEAST_COLUMNS: usize = 8;
/// The same for noise, which samples a margin round each region and so wants it nearer to square.
const SOFT_COLUMNS: usize = 20;

/// Takes from `area` the first whole tiles that fit in this many `pixels`, and gives what is left of
/// their bands.
pub(in crate::keep) fn first_part(
    area: &mut Rect,
    pixels: usize,
    is_soft: bool,
) -> (Rect, Option<Rect>) {
    let (room, columns) = (pixels / (BLOCK * ROWS), area.width() as usize / BLOCK);
    let bands = (room / columns.min(if is_soft { SOFT_COLUMNS } else { LEAST_COLUMNS }))
        .clamp(1, area.height() as usize / ROWS);
    let tiles = room / bands;
    let part = Rect {
        right: area.right.min(area.left + (tiles * BLOCK) as i32),
        bottom: area.bottom.min(area.top + (bands * ROWS) as i32),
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

impl TileRing {
    /// Keeps the band of `painted` that starts at row `top`. There must be room for all its tiles.
    pub(in crate::keep) fn store(
        &mut self,
        memory: &mut [u8],
        painted: &Scratch<'_>,
        top: i32,
        vectors: Vectors,
    ) {
        #[cfg(feature = "simd")]
        if let Some(level) = vectors.level {
            use fearless_simd::{dispatch, prelude::*, u8x32};
            return dispatch!(level, simd => self.store_with(memory, painted, top, #[inline(always)] |tile| {
                let (mut any, mut all) = (u8x32::splat(simd, 0), u8x32::splat(simd, u8::MAX));
                for row in tile {
                    let row = u8x32::load_array(simd, *row);
                    (any, all) = (any | row, all & row);
                }
                fullness(any.simd_eq(0).all_true(), all.simd_eq(u8::MAX).all_true())
            }));
        }
        let _ = vectors;
        self.store_with(memory, painted, top, |tile| {
            let is_level = |level| tile.iter().all(|row| is_all(row, level));
            fullness(is_level(0), is_level(u8::MAX))
        });
    }

    #[inline(always)]
    fn store_with(
        &mut self,
        memory: &mut [u8],
        painted: &Scratch<'_>,
        top: i32,
        fullness: impl Fn([&Block; ROWS]) -> Fullness,
    ) {
        let (layout, area) = (self.layout, painted.area());
        let (records, tiles) = memory.split_at_mut(layout.records_bytes());
        let record = &mut records[self.record_at(top)..][..layout.record_bytes()];
        let count = area.width() as usize / BLOCK;
        let rows: [&[Block]; ROWS] =
            core::array::from_fn(|row| &painted.row(top + row as i32).as_chunks().0[..count]);
        let mut header = BandHeader::read(record);
        if header.levels[0] == 0 {
            header = self.begin_band(tiles, rows);
            header.write(record);
        }
        let solid_rows = header.levels.map(|level| level == u8::MAX);

        let (first, mut index) = (self.column(area.left), 0);
        while index < count {
            let group = first.wrapping_add(index);
            let (start, end) = (index, count.min(index + GROUP - group % GROUP));
            let (mut summaries, mut solid) = ([[0_u64; 2]; ROWS], 0);
            while index < end {
                let column = first.wrapping_add(index);
                let fullness = fullness(core::array::from_fn(|row| &rows[row][index]));
                let bit = 1 << (column % GROUP);
                let slot = if fullness == Fullness::Empty {
                    EMPTY
                } else if fullness == Fullness::Solid {
                    solid |= bit;
                    SOLID
                } else {
                    let tile: TileBytes = core::array::from_fn(|row| rows[row][index]);
                    for ((block, level), [flat, varying]) in
                        tile.iter().zip(header.levels).zip(&mut summaries)
                    {
                        let is_flat = is_all(block, level);
                        *flat |= if is_flat { bit } else { 0 };
                        *varying |= if is_flat | is_all(block, 0) { 0 } else { bit };
                    }
                    if header.shared > SOLID
                        && tile == read::<TileBytes>(tiles, header.shared as usize * TILE_BYTES)
                    {
                        header.shared
                    } else {
                        self.has_edges = true;
                        self.add(tiles, &tile)
                    }
                };
                write(record, layout.slot_at(column), slot);
                index += 1;
            }

            let others = !(bits(0..(end - start) as i32) << (group % GROUP));
            for (row, mut new) in summaries.into_iter().enumerate() {
                new[usize::from(!solid_rows[row])] |= solid;
                let at = layout.summary_at(row, group);
                let old: [u64; 2] = read(record, at);
                write(
                    record,
                    at,
                    [old[0] & others | new[0], old[1] & others | new[1]],
                );
            }
        }
    }

    /// As [`store`](Self::store), for a band of `area` that is known to be all empty or all solid.
    pub(in crate::keep) fn store_uniform(
        &mut self,
        memory: &mut [u8],
        area: Rect,
        top: i32,
        is_solid: bool,
    ) {
        let (layout, record) = (self.layout, &mut memory[self.record_at(top)..]);
        let mut header = BandHeader::read(record);
        if header.levels[0] == 0 {
            header.levels = [u8::MAX; ROWS];
            header.write(record);
        }
        let (first, count) = (self.column(area.left), area.width() as usize / BLOCK);
        for index in 0..count {
            let tile = if is_solid { SOLID } else { EMPTY };
            write(record, layout.slot_at(first.wrapping_add(index)), tile);
        }
        let mut index = 0;
        while index < count {
            let column = first.wrapping_add(index);
            let length = (count - index).min(GROUP - column % GROUP);
            let own = bits(0..length as i32) << (column % GROUP);
            for (row, level) in header.levels.into_iter().enumerate() {
                let at = layout.summary_at(row, column);
                let mut summary = read::<[u64; 2]>(record, at).map(|old| old & !own);
                summary[usize::from(level != u8::MAX)] |= if is_solid { own } else { 0 };
                write(record, at, summary);
            }
            index += length;
        }
    }

    /// As [`store`](Self::store), in colour. Only a clear tile takes no memory.
    pub(in crate::keep) fn store_colors(
        &mut self,
        memory: &mut [u8],
        painted: &ColorScratch<'_>,
        top: i32,
    ) {
        let (layout, area) = (self.layout, painted.area());
        let (records, tiles) = memory.split_at_mut(layout.records_bytes());
        let record = &mut records[self.record_at(top)..][..layout.record_bytes()];
        BandHeader {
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
                let (is_opaque, at) = (all >> 24 == 255, layout.summary_at(row, column));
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
            write(record, layout.slot_at(column), slot);
        }
    }

    /// If each row has one value from end to end, as in haze, the band's tiles can share one copy.
    #[inline(always)]
    fn begin_band(&mut self, tiles: &mut [u8], rows: [&[Block]; ROWS]) -> BandHeader {
        let first = rows.map(|row| row[0][0]);
        let mut header = BandHeader {
            levels: [u8::MAX; ROWS],
            shared: EMPTY,
        };
        // Folding vectorises, where comparing would call `memcmp` for each block.
        let is_level = |row: usize| {
            let pixels = rows[row].as_flattened().iter();
            pixels.fold(0, |others, pixel| others | pixel ^ first[row]) == 0
        };
        if first != [0; ROWS] && first != [u8::MAX; ROWS] && (0..ROWS).all(is_level) {
            header.levels = first.map(|level| if level == 0 { u8::MAX } else { level });
            self.has_levels = true;
            header.shared = self.add(tiles, &first.map(|level| [level; BLOCK]));
        }
        header
    }

    #[inline(always)]
    fn add(&mut self, tiles: &mut [u8], tile: &TileBytes) -> TileIndex {
        let slot = self.take(tiles);
        write(tiles, slot as usize * TILE_BYTES, *tile);
        slot
    }
}

#[inline(always)]
const fn fullness(is_empty: bool, is_solid: bool) -> Fullness {
    match (is_empty, is_solid) {
        (true, _) => Fullness::Empty,
        (_, true) => Fullness::Solid,
        _ => Fullness::Mixed,
    }
}

#[inline(always)]
fn is_all(block: &Block, level: u8) -> bool {
    *block == [level; BLOCK]
}
