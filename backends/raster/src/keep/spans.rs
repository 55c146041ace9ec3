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
