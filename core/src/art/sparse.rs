//! Large masks on the heap, as cells of 8 x 8 texels. Silhouettes are mostly empty or solid, and
//! straight edges repeat, so each different cell is held once. No texel changes.

use alloc::boxed::Box;
use alloc::vec::Vec;
use std::sync::OnceLock;

use super::summary::{CELL, HAS_GAP, HAS_INK, WORD, byte_count, summarize};

pub(super) const SIDE: usize = SparseMask::CELL;
/// The bits of a place in the map that say whether its cell has ink and whether it has a gap. The
/// others number the cell.
pub(super) const FLAG_BITS: u32 = 2;
pub(super) const EMPTY: u16 = HAS_GAP as u16;
pub(super) const SOLID: u16 = 1 << FLAG_BITS | HAS_INK as u16;

pub(super) type SparseCell = [[u8; SIDE]; SIDE];

/// A mask in cells, for `multiplane-raster`. Other backends call [`Mask::unpack`](crate::Mask::unpack).
#[doc(hidden)]
#[derive(Debug)]
pub struct SparseMask {
    size: [usize; 2],
    /// A place for each cell, row by row and low byte first, and then padding.
    pub(super) map: Vec<[u8; 2]>,
    pub(super) cells: Vec<SparseCell>,
    /// The whole bitmap and its summary, once a canvas has asked for them.
    plain: OnceLock<Box<[u8]>>,
}

impl SparseMask {
    /// The side of a cell, in texels.
    pub const CELL: usize = 8;

    /// One that is all empty.
    pub(super) fn new(size: [usize; 2]) -> Self {
        let places = size[0].div_ceil(SIDE) * size[1].div_ceil(SIDE) + WORD / 2;
        Self {
            size,
            map: alloc::vec![EMPTY.to_le_bytes(); places],
            cells: alloc::vec![[[0; SIDE]; SIDE], [[u8::MAX; SIDE]; SIDE]],
            plain: OnceLock::new(),
        }
    }

    /// The cell that holds a texel, and the next three. Past the bitmap's right edge they mean nothing.
    #[inline(always)]
    pub fn four_cells(&self, [x, y]: [usize; 2]) -> [&SparseCell; 4] {
        let places = &self.map[self.place_of([x, y])..][..4];
        let cell = |nth| self.cell(places[nth]);
        [cell(0), cell(1), cell(2), cell(3)]
    }

    #[inline(always)]
    pub(super) const fn place_of(&self, [x, y]: [usize; 2]) -> usize {
        y / SIDE * self.size[0].div_ceil(SIDE) + x / SIDE
    }

    #[inline(always)]
    fn cell(&self, place: [u8; 2]) -> &SparseCell {
        &self.cells[usize::from(u16::from_le_bytes(place) >> FLAG_BITS)]
    }

    /// One texel of the bitmap.
    #[inline]
    pub fn texel(&self, [x, y]: [usize; 2]) -> u8 {
        self.cell(self.map[self.place_of([x, y])])[y % SIDE][x % SIDE]
    }

    pub(super) fn unpack(&self, texels: &mut [u8]) {
        for (y, row) in (0..self.size[1]).zip(texels.chunks_mut(self.size[0])) {
            for (part, &place) in row.chunks_mut(SIDE).zip(&self.map[self.place_of([0, y])..]) {
                let texels = &self.cell(place)[y % SIDE];
                match part.first_chunk_mut() {
                    Some(whole) => *whole = *texels,
                    None => part.copy_from_slice(&texels[..part.len()]),
                }
            }
        }
    }

    /// The bytes of the same mask in baked format 1.
    pub(super) fn plain(&self) -> &[u8] {
        self.plain.get_or_init(|| {
            let [width, height] = self.size;
            let mut bytes = alloc::vec![0; byte_count(width, height)];
            self.unpack(&mut bytes);
            summarize(&mut bytes, self.size, 0..height.div_ceil(CELL));
            bytes.into()
        })
    }

    pub(super) fn bytes_used(&self) -> usize {
        let plain = self.plain.get().map_or(0, |bytes| bytes.len());
        size_of_val(&*self.map) + size_of_val(&*self.cells) + plain
    }
}

/// One mask of an atlas that has been split up.
#[derive(Debug)]
pub(super) enum HeapMask {
    Plain(Box<[u8]>),
    Sparse(SparseMask),
}

impl HeapMask {
    pub(super) fn bytes_used(&self) -> usize {
        match self {
            Self::Plain(bytes) => bytes.len(),
            Self::Sparse(mask) => mask.bytes_used(),
        }
    }
}
