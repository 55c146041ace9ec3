//! Splits a baked atlas into its masks, and makes the large ones sparse. It can stop at any row of cells.

use alloc::vec::Vec;

use super::mask::MaskStyle;
use super::sparse::{FLAG_BITS, HeapMask, SIDE, SOLID, SparseCell, SparseMask};
use super::summary::{HAS_GAP, HAS_INK};
use super::{Atlas, Effort};
use crate::{Fullness, Mask, Rect};

const MOST_CELLS: usize = 1 << (u16::BITS - FLAG_BITS);

/// A small mask stays plain, which is quicker to sample.
const fn is_large(mask: &Mask<'_>) -> bool {
    mask.width() * mask.height() >= 1 << 15
}

#[derive(Default)]
pub(super) struct Splitter {
    masks: Vec<HeapMask>,
    /// The next mask, and the rows of texels that it has so far.
    unfinished: Option<(SparseMask, usize)>,
    /// The number of each of its cells that hold an edge.
    numbers: hashbrown::HashMap<SparseCell, u16>,
}

impl Splitter {
    /// Goes on until the effort is spent. At the end it leaves in `bytes` only the headers and entries,
    /// and gives the masks. Colours, pixel art and small art stay as they are, and it gives none.
    pub(super) fn advance(
        &mut self,
        bytes: &mut Vec<u8>,
        effort: &mut Effort,
    ) -> Option<Vec<HeapMask>> {
        let atlas = Atlas::new(bytes).filter(|atlas| {
            atlas.header.style == MaskStyle::PLAIN && atlas.masks().any(|mask| is_large(&mask))
        });
        let parts = core::iter::successors(atlas, Atlas::halo);
        for mask in parts.clone().flat_map(Atlas::masks).skip(self.masks.len()) {
            let held = self.hold(&mask, effort)?;
            self.masks.push(held);
        }
        if atlas.is_some() {
            *bytes = Vec::from_iter(parts.map(|part| part.table())).concat();
        }
        Some(core::mem::take(self).masks)
    }

    fn hold(&mut self, mask: &Mask<'_>, effort: &mut Effort) -> Option<HeapMask> {
        let size @ [width, height] = mask.size.map(usize::from);
        if effort.is_spent() {
            return None;
        }
        if is_large(mask) {
            let (mut sparse, mut y) =
                (self.unfinished.take()).unwrap_or_else(|| (SparseMask::new(size), 0));
            // A mask that is mostly edge would gain little.
            let most = MOST_CELLS.min(sparse.map.len() / 2);
            while sparse.cells.len() <= most {
                if y >= height {
                    self.numbers.clear();
                    sparse.cells.shrink_to_fit();
                    return Some(HeapMask::Sparse(sparse));
                }
                if effort.is_spent() {
                    self.unfinished = Some((sparse, y));
                    return None;
                }
                self.add_row(mask, &mut sparse, y);
                effort.spend(SIDE * width);
                y += SIDE;
            }
            self.numbers.clear();
        }
        effort.spend(mask.bytes.len());
        Some(HeapMask::Plain(mask.bytes.into()))
    }

    /// Adds the cells that start at row `y`.
    fn add_row(&mut self, mask: &Mask<'_>, sparse: &mut SparseMask, y: usize) {
        let (width, first) = (mask.width() as usize, sparse.place_of([0, y]));
        for (x, place) in (0..width).step_by(SIDE).zip(&mut sparse.map[first..]) {
            let [left, top, right, bottom] = [x, y, x + SIDE, y + SIDE].map(|at| at as i32);
            match mask.fullness(Rect::new(left, top, right, bottom)) {
                Fullness::Empty => {}
                Fullness::Solid => *place = SOLID.to_le_bytes(),
                Fullness::Mixed => {
                    let (mut cell, count) = ([[0; SIDE]; SIDE], SIDE.min(width - x));
                    let rows = mask.texels()[y * width..].chunks(width);
                    for (to, row) in cell.iter_mut().zip(rows) {
                        to[..count].copy_from_slice(&row[x..x + count]);
                    }
                    let number = *self.numbers.entry(cell).or_insert_with(|| {
                        sparse.cells.push(cell);
                        sparse.cells.len() as u16 - 1
                    });
                    *place = (number << FLAG_BITS | u16::from(HAS_INK | HAS_GAP)).to_le_bytes();
                }
            }
        }
    }
}
