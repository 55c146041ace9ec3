//! The last row of each image, for the rows of the screen that show it again.

use super::line::Line;
use super::tone::Tone;
use crate::keep::ImageRows;
use crate::keep::spans::{BLOCK, BLOCKS, stretches};
use crate::lanes::Vectors;
use crate::paint::Rgba;

/// The images that are remembered at once. Each takes 8 KiB of stack, which a small CPU lacks.
const MEMOS: usize = if cfg!(feature = "simd") { 8 } else { 0 };

#[cfg_attr(feature = "simd", repr(C, align(64)))]
struct Memo {
    pixels: [Rgba; BLOCKS * BLOCK],
    /// The step, the row of its texture, and the column of the first pixel.
    key: (usize, usize, i32),
    /// The blocks that are filled.
    held: u64,
}

/// None is cleared until an image needs it.
pub(super) struct Memos([Option<Memo>; MEMOS]);

impl Memos {
    pub(super) const fn new() -> Self {
        Self([const { None }; MEMOS])
    }

    /// The toned pixels of a step's `line` on row `y`, from its first block on. Only those that it
    /// inks are filled.
    pub(super) fn row(
        &mut self,
        (step, image): (usize, &ImageRows<'_>),
        (y, line): (i32, &Line),
        tone: Tone,
        vectors: Vectors,
    ) -> Option<&[Rgba]> {
        let (left, wanted) = (line.spans.left, line.spans.inked());
        let key = (step, image.tiling.source_row(y)?, left);
        let memo = self.0.get_mut(step.checked_rem(MEMOS)?)?;
        let memo = memo.get_or_insert_with(|| Memo {
            pixels: [[0; 4]; _],
            key,
            held: 0,
        });
        if memo.key != key {
            (memo.key, memo.held) = (key, 0);
        }
        for columns in stretches(wanted & !memo.held) {
            let pixels = &mut memo.pixels[columns.start as usize..columns.end as usize];
            image.tiling.row(left + columns.start, y, pixels);
            tone.apply(pixels, vectors);
        }
        memo.held |= wanted;
        Some(&memo.pixels)
    }
}
