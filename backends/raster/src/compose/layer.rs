//! From a layer's rows to those of the screen.

use core::ops::Range;

use multiplane::{Buffer, Paint, Rect};

use super::line::Line;
use crate::keep::Source;
use crate::keep::spans::{BLOCK, BLOCKS, Block, Rows, each};
use crate::lanes::{Vectors, bilinear, lerp};

/// How a buffer reaches the screen.
#[derive(Clone, Copy)]
pub(crate) struct Look {
    pub(crate) paint: Paint,
    pub(super) shift: Option<[u8; 2]>,
}

impl Look {
    pub(crate) const fn of(buffer: &Buffer<'_>) -> Self {
        Self {
            paint: buffer.paint(),
            shift: buffer.shift(),
        }
    }

    /// Whether each pixel of the buffer lands on one of the screen, in a mode that every backend has.
    pub(crate) const fn is_plain(&self) -> bool {
        self.shift.is_none() && self.paint.blend().is_portable()
    }

    /// The pixels of the buffer that a blit to `target` reads.
    pub(crate) const fn source(&self, target: Rect) -> Rect {
        let spare = self.shift.is_some() as i32;
        Rect {
            right: target.right + spare,
            bottom: target.bottom + spare,
            ..target
        }
    }
}

/// Two rows of coverage, of which only the blocks being drawn are filled.
#[cfg_attr(feature = "simd", repr(align(64)))]
pub(super) struct Samples {
    pub(super) upper: [Block; BLOCKS],
    lower: [Block; BLOCKS],
}

impl Samples {
    pub(super) const fn new() -> Self {
        Self {
            upper: [[0; BLOCK]; BLOCKS],
            lower: [[0; BLOCK]; BLOCKS],
        }
    }
}

pub(super) struct Layer<'a> {
    pub(super) source: Source<'a>,
    pub(super) look: Look,
}

impl Layer<'_> {
    /// What it has on row `y`, for a part of the screen that starts at column `left`.
    #[inline(always)]
    pub(super) fn survey(&mut self, left: i32, y: i32, columns: Range<i32>) -> Line {
        let [right, down] = self.look.shift.unwrap_or_default();
        let mut spans = self.source.spans(left, y);
        let mut inked = spans.inked();
        if down > 0 {
            let lower = self.source.spans(left, y + 1);
            spans.level = lerp(i32::from(spans.level), lower.level.into(), down.into()) as u8;
            spans.flat &= lower.flat;
            inked |= lower.inked();
        }
        if right > 0 {
            spans.flat &= spans.flat >> 1;
            inked |= inked >> 1;
        }
        spans.varying = inked & !spans.flat;
        Line { columns, spans }
    }

    /// Leaves the coverage of a line's varying blocks in the upper row of `samples`.
    #[inline(always)]
    pub(super) fn sample(&mut self, y: i32, line: &Line, samples: &mut Samples, vectors: Vectors) {
        let (left, varying) = (line.spans.left, line.spans.varying);
        let Some(shift) = self.look.shift.filter(|&shift| shift != [0; 2]) else {
            return self.source.gather(left, y, varying, &mut samples.upper);
        };
        let wanted = varying | varying << 1;
        self.source.gather(left, y, wanted, &mut samples.upper);
        self.source.gather(left, y + 1, wanted, &mut samples.lower);
        shift_blocks(samples, varying, shift, vectors);
    }
}

/// Samples between the two rows, and between each column and the next.
#[inline(never)]
fn shift_blocks(
    Samples { upper, lower }: &mut Samples,
    blocks: u64,
    shift: [u8; 2],
    vectors: Vectors,
) {
    let (upper, lower) = (upper.as_flattened_mut(), lower.as_flattened());
    #[cfg(feature = "simd")]
    if let Some(level) = vectors.level {
        return super::vector::shift(level, upper, lower, blocks, shift);
    }
    let _ = vectors;
    let shift = shift.map(i32::from);
    for start in each(blocks).map(|block| block * BLOCK) {
        let (upper, lower) = (
            &mut upper[start..=start + BLOCK],
            &lower[start..=start + BLOCK],
        );
        for x in 0..BLOCK {
            let ([a, b], [c, d]) = ([upper[x], upper[x + 1]], [lower[x], lower[x + 1]]);
            if (a ^ b) | (a ^ c) | (a ^ d) != 0 {
                upper[x] = bilinear([a.into(), b.into()], [c.into(), d.into()], shift) as u8;
            }
        }
    }
}
