//! The rows of a layer that is not kept, straight from the scratch that it was painted in.

use super::spans::{BLOCK, BLOCKS, Block, CoverageRows, Spans, bits, each, touching};
use crate::paint::Scratch;

impl Scratch<'_> {
    /// The block that starts at `(x, y)`.
    fn block(&self, x: i32, y: i32) -> Block {
        let (area, mut block) = (self.area(), [0; BLOCK]);
        let (from, to) = (x.max(area.left), area.right.min(x + BLOCK as i32));
        if from < to && (area.top..area.bottom).contains(&y) {
            let row = &self.row(y)[(from - area.left) as usize..];
            match row.first_chunk() {
                Some(&whole) if from == x => return whole,
                _ => block[(from - x) as usize..(to - x) as usize]
                    .copy_from_slice(&row[..(to - from) as usize]),
            }
        }
        block
    }
}

impl CoverageRows for Scratch<'_> {
    fn spans(&mut self, left: i32, y: i32) -> Spans {
        let (area, level) = (self.area(), u8::MAX);
        let (mut flat, mut varying) = (0, 0);
        for index in each(touching(area.left - left..area.right - left) & bits(0..BLOCKS as i32)) {
            let words: [u32; BLOCK / 4] =
                bytemuck::cast(self.block(left + (index * BLOCK) as i32, y));
            if words.iter().fold(u32::MAX, |all, word| all & word) == u32::MAX {
                flat |= 1 << index;
            } else if words.iter().fold(0, |any, word| any | word) != 0 {
                varying |= 1 << index;
            }
        }
        Spans {
            left,
            flat,
            varying,
            level,
        }
    }

    fn gather(&mut self, left: i32, y: i32, wanted: u64, blocks: &mut [Block]) {
        for index in each(wanted) {
            blocks[index] = self.block(left + (index * BLOCK) as i32, y);
        }
    }
}
