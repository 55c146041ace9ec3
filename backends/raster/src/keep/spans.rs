//! How every store hands out a row.

use core::ops::Range;

use multiplane::Rect;

/// The pixels that one bit of [`Spans`] describes.
pub(crate) const BLOCK: usize = 32;
/// The most blocks that are handed out at once. A small CPU has little stack to hold them.
pub(crate) const BLOCKS: usize = if cfg!(feature = "simd") { 64 } else { 13 };

/// The coverage of one block.
pub(crate) type Block = [u8; BLOCK];

/// Some blocks of a row, with a bit for each. One that is in neither set is empty.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Spans {
    /// The column at which the first block starts.
    pub(crate) left: i32,
    /// The blocks whose pixels are all at `level`.
    pub(crate) flat: u64,
    /// The blocks that may hold anything.
    pub(crate) varying: u64,
    pub(crate) level: u8,
}

impl Spans {
    /// Row `y` of a `window` from column `left` on, with every block counted as varying.
    pub(super) fn unsorted(window: Rect, left: i32, y: i32) -> Self {
        let is_held = (window.top..window.bottom).contains(&y);
        let varying = if is_held {
            touching(window.left - left..window.right - left)
        } else {
            0
        };
        Self {
            left,
            varying,
            ..Self::default()
        }
    }

    pub(crate) const fn inked(self) -> u64 {
        self.flat | self.varying
    }

    /// The blocks that are fully covered.
    pub(crate) const fn solid(self) -> u64 {
        if self.level == u8::MAX { self.flat } else { 0 }
    }
}

/// The blocks of a row, read where they lie.
#[cfg(feature = "simd")]
#[derive(Clone, Copy)]
pub(crate) struct BlockRow<'a> {
    /// The row's block in the tile of slot `n` is at `n << tile_bits`.
    pub(super) blocks: &'a [Block],
    pub(super) tile_bits: u32,
    /// A ring of slots, whose length is a power of two, and where the row starts in it.
    pub(super) slots: &'a [[u8; 4]],
    pub(super) first: usize,
    /// The same for a later row, to prefetch: its slots, and the bytes from this row to it in a tile.
    pub(super) later: (&'a [[u8; 4]], usize),
}

#[cfg(feature = "simd")]
impl<'a> BlockRow<'a> {
    /// For blocks that have been gathered.
    pub(crate) fn in_order(coverage: &'a [u8]) -> Self {
        static SLOTS: [[u8; 4]; BLOCKS] = {
            let (mut slots, mut nth) = ([[0; 4]; BLOCKS], 0);
            while nth < BLOCKS {
                slots[nth] = (nth as u32).to_ne_bytes();
                nth += 1;
            }
            slots
        };
        Self {
            blocks: coverage.as_chunks().0,
            tile_bits: 0,
            slots: &SLOTS,
            first: 0,
            later: (&SLOTS, 0),
        }
    }

    /// One of the row's varying blocks.
    #[inline(always)]
    pub(crate) fn block(&self, index: usize) -> &'a Block {
        let column = self.first.wrapping_add(index) & (self.slots.len() - 1);
        let place = |slots: &[_]| (u32::from_ne_bytes(slots[column]) as usize) << self.tile_bits;
        let ahead = place(&self.later.0[..self.slots.len()]).wrapping_mul(BLOCK);
        crate::prefetch::prefetch(self.blocks, ahead.wrapping_add(self.later.1));
        &self.blocks[place(self.slots)]
    }
}

/// A window on a layer's coverage. All that lies outside it is empty.
pub(crate) trait CoverageRows {
    /// Row `y`, from the block that holds column `x`.
    fn spans(&mut self, x: i32, y: i32) -> Spans;

    /// Copies the `wanted` blocks of row `y`, counted from a [`Spans::left`].
    fn gather(&mut self, left: i32, y: i32, wanted: u64, blocks: &mut [Block]);
}

/// The bits from `range.start` up to `range.end`, either of which may lie outside the word.
#[inline(always)]
pub(crate) fn bits(range: Range<i32>) -> u64 {
    let from = |bit: i32| u64::MAX.unbounded_shl(bit.max(0) as u32);
    from(range.start) & !from(range.end)
}

/// The blocks that hold any of these columns, if the first block starts at column 0.
#[inline(always)]
pub(crate) fn touching(columns: Range<i32>) -> u64 {
    const SHIFT: u32 = BLOCK.ilog2();
    bits(columns.start >> SHIFT..((columns.end - 1) >> SHIFT) + 1)
}

/// The blocks that lie wholly within these columns.
#[inline(always)]
pub(crate) fn within(columns: Range<i32>) -> u64 {
    const SHIFT: u32 = BLOCK.ilog2();
    bits(((columns.start - 1) >> SHIFT) + 1..columns.end >> SHIFT)
}

/// The position of each set bit.
#[inline(always)]
pub(crate) fn each(mut bits: u64) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// The columns of each unbroken stretch of blocks, if the first block starts at column 0.
pub(crate) fn stretches(mut blocks: u64) -> impl Iterator<Item = Range<i32>> {
    core::iter::from_fn(move || {
        let start = (blocks != 0).then(|| blocks.trailing_zeros())?;
        let end = start + (blocks >> start).trailing_ones();
        blocks &= u64::MAX.unbounded_shl(end);
        Some((start as usize * BLOCK) as i32..(end as usize * BLOCK) as i32)
    })
}
