//! The summary that lets a backend skip most of a mask: which cells have ink, and which have a gap.

use core::ops::Range;

use crate::Rect;

/// What a part of a mask holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fullness {
    /// Only zeros.
    Empty,
    /// Only 255.
    Solid,
    /// Perhaps anything.
    Mixed,
}

/// The side of the squares of texels that the summary describes.
pub(super) const CELL: usize = 4;
pub(super) const HAS_INK: u8 = 1;
pub(super) const HAS_GAP: u8 = 2;
/// Cells are read a word at a time, so the last needs room after it.
pub(super) const WORD: usize = size_of::<u64>();

/// The bytes that a plain mask of this size takes, summary included.
pub(super) const fn byte_count(width: usize, height: usize) -> usize {
    width * height + width.div_ceil(CELL) * height.div_ceil(CELL) + WORD - 1
}

/// Reads the part of a summary that describes some `texels`. It has `BYTES` for each cell, of which the
/// first holds the flags.
#[inline(always)]
pub(super) fn scan<const SIDE: usize, const BYTES: usize>(
    summary: &[u8],
    width: usize,
    texels: Rect,
) -> Fullness {
    let cell = |texel: i32| texel as usize / SIDE;
    let stride = BYTES * width.div_ceil(SIDE);
    let (mut at, end) = (
        BYTES * cell(texels.left),
        BYTES * (cell(texels.right - 1) + 1),
    );
    let mut found = 0;
    while at < end {
        let mut word = 0;
        for row in cell(texels.top)..cell(texels.bottom - 1) + 1 {
            let cells = summary[at + row * stride..].first_chunk();
            word |= cells.map_or(u64::MAX, |&cells| u64::from_le_bytes(cells));
        }
        found |= word << (8 * WORD.saturating_sub(end - at));
        at += WORD;
    }
    let each_cell = u64::MAX / ((1 << (8 * BYTES)) - 1);
    let any = |flag: u8| found & (each_cell * u64::from(flag)) != 0;
    match (any(HAS_INK), any(HAS_GAP)) {
        (false, _) => Fullness::Empty,
        (true, false) => Fullness::Solid,
        (true, true) => Fullness::Mixed,
    }
}

/// Writes these rows of the summary that follows a mask's texels, over zeros.
pub(super) fn summarize(bytes: &mut [u8], [width, height]: [usize; 2], part: Range<usize>) {
    let (texels, cells) = bytes.split_at_mut(width * height);
    let flags = |ink: bool, gap: bool| u8::from(ink) * HAS_INK + u8::from(gap) * HAS_GAP;
    for (rows, cells) in texels
        .chunks(width * CELL)
        .zip(cells.chunks_mut(width.div_ceil(CELL)))
        .take(part.end)
        .skip(part.start)
    {
        for row in rows.chunks(width) {
            let (whole, rest) = row.as_chunks::<CELL>();
            for (cell, &texels) in cells.iter_mut().zip(whole) {
                let texels = u32::from_ne_bytes(texels);
                *cell |= flags(texels != 0, texels != u32::MAX);
            }
            if !rest.is_empty() {
                cells[whole.len()] |= flags(rest.iter().any(|&texel| texel != 0), true);
            }
        }
    }
}
