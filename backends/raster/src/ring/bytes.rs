//! Lines of 8-bit coverage, with a summary of which blocks are empty or solid.
//!
//! A line holds four rows, column by column. So a block is one cache line, its coverage lines up
//! with four-byte pixels lane for lane, and a sideways scroll touches little memory.
//!
//! After the columns come a copy of the first, padding, and the summary. The summary of a block
//! takes in the column after it too, since smooth motion reads that far.

use crate::prefetch::prefetch;

/// The rows in a line.
pub(crate) const ROWS: usize = 4;
/// The columns that one bit of the summary describes.
pub(crate) const BLOCK: usize = 16;
/// The blocks in one group of the summary.
pub(crate) const GROUP: usize = u64::BITS as usize;
const GROUP_BYTES: usize = 2 * size_of::<u64>();

pub(crate) const fn line_bytes(pitch: usize) -> usize {
    let summary = (pitch / BLOCK).div_ceil(GROUP) * GROUP_BYTES;
    (summary_start(pitch) + summary).next_multiple_of(BLOCK * ROWS)
}

const fn summary_start(pitch: usize) -> usize {
    pitch * ROWS + GROUP_BYTES
}

/// A bit for each block of a group.
#[derive(Clone, Copy)]
pub(crate) struct Summary {
    /// Set where the block has any coverage.
    pub(crate) inked: u64,
    /// Set where it is fully covered.
    pub(crate) solid: u64,
}

impl Summary {
    #[inline(always)]
    pub(crate) fn read(line: &[u8], pitch: usize, group: usize) -> Self {
        let at = summary_start(pitch) + group * GROUP_BYTES;
        let [inked, solid] = bytemuck::pod_read_unaligned(&line[at..at + GROUP_BYTES]);
        Self { inked, solid }
    }

    /// Starts to load the summary that lies two lines after `line`.
    #[inline(always)]
    pub(crate) fn prefetch_ahead(line: &[u8], pitch: usize) {
        prefetch(line, 2 * line.len() + summary_start(pitch));
    }

    fn write(self, line: &mut [u8], pitch: usize, group: usize) {
        let at = summary_start(pitch) + group * GROUP_BYTES;
        line[at..at + GROUP_BYTES].copy_from_slice(bytemuck::bytes_of(&[self.inked, self.solid]));
    }
}

/// The bits of `group` that stand for the blocks from `first` up to `end`.
#[inline(always)]
pub(crate) fn bits_between(group: usize, first: usize, end: usize) -> u64 {
    let from = |block: usize| u64::MAX.unbounded_shl(block.saturating_sub(group * GROUP) as u32);
    from(first) & !from(end)
}

/// Stores some of a line's rows, from `column` on. Each has the same length, or is empty.
#[inline(always)]
pub(super) fn store(line: &mut [u8], pitch: usize, column: usize, rows: [&[u8]; ROWS]) {
    let end = column + rows.iter().map(|row| row.len()).fold(0, usize::max);
    let (columns, _) = line.as_chunks_mut::<ROWS>();
    let stored = &mut columns[column..end];
    if rows.iter().all(|row| row.len() == stored.len()) {
        let [a, b, c, d] = rows;
        for ((((column, &a), &b), &c), &d) in stored.iter_mut().zip(a).zip(b).zip(c).zip(d) {
            // Compilers vectorise shifts, but not an array of four bytes.
            let [a, b, c, d] = [a, b, c, d].map(u32::from);
            *column = (a | b << 8 | c << 16 | d << 24).to_le_bytes();
        }
    } else {
        for (index, row) in rows.into_iter().enumerate() {
            stored
                .iter_mut()
                .zip(row)
                .for_each(|(column, &coverage)| column[index] = coverage);
        }
    }
    if column == 0 {
        columns[pitch] = columns[0];
        summarize(line, pitch, pitch / BLOCK - 1, pitch / BLOCK);
    }
    summarize(
        line,
        pitch,
        column.saturating_sub(1) / BLOCK,
        end.div_ceil(BLOCK),
    );
}

#[inline(always)]
fn summarize(line: &mut [u8], pitch: usize, first: usize, end: usize) {
    for group in first / GROUP..end.div_ceil(GROUP) {
        let blocks = first.max(group * GROUP)..end.min((group + 1) * GROUP);
        let (mut inked, mut solid) = (0, 0);
        for block in blocks.clone().rev() {
            // The lines below are stored next, in the same columns.
            prefetch(line, 2 * line.len() + block * BLOCK * ROWS);
            let bytes = &line[block * BLOCK * ROWS..][..(BLOCK + 1) * ROWS];
            let (block, next) = bytes.split_at(BLOCK * ROWS);
            let next: u32 = bytemuck::pod_read_unaligned(next);
            let block: [u32; BLOCK] = bytemuck::pod_read_unaligned(block);
            let is_all = |value: u32| (block == [value; BLOCK]) & (next == value);
            inked = inked << 1 | u64::from(!is_all(0));
            solid = solid << 1 | u64::from(is_all(u32::MAX));
        }
        Summary::prefetch_ahead(line, pitch);
        let old = Summary::read(line, pitch, group);
        let (kept, shift) = (!bits_between(group, first, end), blocks.start % GROUP);
        let summary = Summary {
            inked: old.inked & kept | inked << shift,
            solid: old.solid & kept | solid << shift,
        };
        summary.write(line, pitch, group);
    }
}
