//! Lines of 8-bit coverage, with a summary of which blocks are empty or solid.
//!
//! A line is its pixels, then a copy of the first pixel and padding, then the summary. The summary
//! of a block takes in the pixel after it too, since smooth motion reads that far.

/// The pixels that one bit of the summary describes.
pub(crate) const BLOCK: usize = 16;
/// The blocks in one group of the summary.
pub(crate) const GROUP: usize = u64::BITS as usize;
const GROUP_BYTES: usize = 2 * size_of::<u64>();

pub(super) const fn line_bytes(pitch: usize) -> usize {
    summary_start(pitch) + (pitch / BLOCK).div_ceil(GROUP) * GROUP_BYTES
}

const fn summary_start(pitch: usize) -> usize {
    pitch + BLOCK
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

    fn write(self, line: &mut [u8], pitch: usize, group: usize) {
        let at = summary_start(pitch) + group * GROUP_BYTES;
        line[at..at + GROUP_BYTES].copy_from_slice(bytemuck::bytes_of(&[self.inked, self.solid]));
    }
}

/// The bits of `group` that stand for the blocks from `first` up to `end`, which overlap it.
#[inline(always)]
pub(crate) fn bits_between(group: usize, first: usize, end: usize) -> u64 {
    let start = group * GROUP;
    u64::MAX << first.saturating_sub(start) & u64::MAX >> (start + GROUP).saturating_sub(end)
}

pub(super) fn store(line: &mut [u8], pitch: usize, column: usize, coverage: &[u8]) {
    let end = column + coverage.len();
    line[column..end].copy_from_slice(coverage);
    if column == 0 {
        line[pitch] = line[0];
        summarize(line, pitch, pitch / BLOCK - 1, pitch / BLOCK);
    }
    summarize(
        line,
        pitch,
        column.saturating_sub(1) / BLOCK,
        end.div_ceil(BLOCK),
    );
}

#[inline]
fn summarize(line: &mut [u8], pitch: usize, first: usize, end: usize) {
    for group in first / GROUP..end.div_ceil(GROUP) {
        let blocks = first.max(group * GROUP)..end.min((group + 1) * GROUP);
        let (mut inked, mut solid) = (0, 0);
        for block in blocks.clone().rev() {
            let pixels = &line[block * BLOCK..][..=BLOCK];
            let word = |at: usize| bytemuck::pod_read_unaligned::<u64>(&pixels[at..at + 8]);
            let (a, b, c) = (word(0), word(8), word(9));
            inked = inked << 1 | u64::from(a | b | c != 0);
            solid = solid << 1 | u64::from(a & b & c == u64::MAX);
        }
        let (old, kept) = (
            Summary::read(line, pitch, group),
            !bits_between(group, first, end),
        );
        let shift = blocks.start % GROUP;
        let summary = Summary {
            inked: old.inked & kept | inked << shift,
            solid: old.solid & kept | solid << shift,
        };
        summary.write(line, pitch, group);
    }
}
