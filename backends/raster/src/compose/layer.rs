//! From a layer's rows to those of the screen.

use core::ops::Range;

use multiplane::{Color, Effects};

use super::colors;
use super::row::{RimLight, RowOffset, RowSpans};
use super::row_blitter::{RowBlitter, clipped};
use super::screen::ColorBlend;
use super::style::BlitStyle;
use super::tone::Tone;
use crate::features::{COLOR, EFFECTS};
use crate::keep::RowSource;
use crate::keep::spans::{BLOCK, BLOCKS, Block, CoverageRows, Spans, each};
use crate::lanes::{Vectors, bilinear, lerp};
use crate::paint::Rgba;

/// Rows of coverage, of which only the blocks being drawn are filled.
#[cfg_attr(feature = "simd", repr(align(64)))]
pub(super) struct RowBuffers {
    own: [Block; BLOCKS],
    /// The row below one that is being sampled.
    lower: [Block; BLOCKS],
    /// What lies toward a rim's light.
    behind: [Block; if EFFECTS { BLOCKS } else { 0 }],
    /// As `own` and `lower`, for a layer in colour.
    pub(super) colors: [[Rgba; if COLOR { BLOCKS * BLOCK } else { 0 }]; 2],
}

impl RowBuffers {
    pub(super) const fn new() -> Self {
        Self {
            own: [[0; BLOCK]; _],
            lower: [[0; BLOCK]; _],
            behind: [[0; BLOCK]; _],
            colors: [[[0; 4]; _]; _],
        }
    }
}

pub(crate) struct LayerRows<'a> {
    pub(crate) source: RowSource<'a>,
    /// Where a rim reads what lies toward its light.
    pub(super) behind: Option<RowSource<'a>>,
    pub(super) style: BlitStyle<'a>,
}

impl<'a> LayerRows<'a> {
    pub(crate) fn new(source: RowSource<'a>, style: BlitStyle<'a>) -> Self {
        let rim = style.effects().and_then(Effects::rim);
        let behind = rim.and_then(|_| source.second_reader());
        Self {
            source,
            behind,
            style,
        }
    }

    pub(crate) fn with_behind(self, behind: RowSource<'a>) -> Self {
        Self {
            behind: Some(behind),
            ..self
        }
    }

    pub(super) fn rim(&self) -> Option<(Color, [i32; 2])> {
        self.style.effects().and_then(Effects::rim)
    }

    /// Its spans on row `y`, for a part of the screen that starts at column `left`.
    #[inline(always)]
    pub(super) fn find_spans(&mut self, left: i32, y: i32, columns: Range<i32>) -> RowSpans {
        RowSpans {
            columns,
            spans: find_spans(&mut self.source, left, self.style.row_offset(y)),
        }
    }

    /// Draws the blocks of a line that culling has left.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        y: i32,
        line: &mut RowSpans,
        buffers: &mut RowBuffers,
        blitter: &mut RowBlitter<'_>,
    ) {
        let (row_offset, row_paint, rim, vectors) = (
            self.style.row_offset(y),
            self.style.row_paint(y),
            self.rim(),
            blitter.vectors,
        );
        if self.style.is_color() {
            let (tone, [upper, lower]) = (Tone::of(row_paint.paint), &mut buffers.colors);
            for columns in clipped(line, line.spans.inked()) {
                colors::read(
                    &self.source,
                    columns.start,
                    columns.len(),
                    row_offset,
                    [upper, lower],
                    vectors,
                );
                tone.apply(&mut upper[..columns.len()], vectors);
                blitter.colors(
                    columns.start,
                    &upper[..columns.len()],
                    ColorBlend::of(row_paint),
                );
            }
            return;
        }
        // Blending hides the wait for tiles that are read where they lie.
        #[cfg(feature = "simd")]
        if let (RowSource::Tiles(tiles), None, [0, 0]) = (&self.source, rim, row_offset.shift)
            && let Some(blocks) = tiles.row(line.spans.left + row_offset.x, row_offset.y)
            && blitter.vector_line(line, &blocks, row_paint, None)
        {
            return;
        }
        let (
            RowBuffers {
                own, lower, behind, ..
            },
            left,
        ) = (buffers, line.spans.left);
        let (mut lit, mut light) = (0, None);
        if let Some(((color, offset), source)) = rim.zip(self.behind.as_mut()) {
            let row_offset = row_offset.moved(offset);
            let spans = find_spans(source, left, row_offset);
            let lag = (left - spans.left) as usize;
            lit = line.spans.inked() & !(spans.solid() & spans.solid() >> u32::from(lag > 0));
            sample(
                source,
                spans.left,
                row_offset,
                lit | lit << 1,
                [behind, lower],
                vectors,
            );
            let behind = &behind.as_flattened()[lag..];
            lit = reached_by_light(lit, behind);
            light = Some(RimLight { color, behind });
        }
        sample(
            &mut self.source,
            left,
            row_offset,
            line.spans.varying | lit,
            [own, lower],
            vectors,
        );
        line.spans.flat &= !lit;
        line.spans.varying &= !lit;
        if lit == 0 || line.spans.inked() != 0 {
            blitter.line(line, own.as_flattened_mut(), row_paint, None);
        }
        if lit != 0 {
            (line.spans.flat, line.spans.varying) = (0, lit);
            blitter.line(line, own.as_flattened_mut(), row_paint, light);
        }
    }
}

/// Those of `blocks` that are not fully covered toward the light. It rules out half of those at an edge.
#[inline(always)]
fn reached_by_light(blocks: u64, behind: &[u8]) -> u64 {
    let (behind, _) = behind.as_chunks::<BLOCK>();
    each(blocks).fold(0, |reached, block| {
        let words: [u64; BLOCK / 8] = bytemuck::cast(behind[block]);
        let all = words.into_iter().fold(u64::MAX, |all, word| all & word);
        reached | u64::from(all != u64::MAX) << block
    })
}

/// The spans of a row of the upright picture, from the block that holds its column `x`.
#[inline(always)]
fn find_spans(source: &mut RowSource<'_>, x: i32, row_offset: RowOffset) -> Spans {
    let [right, down] = row_offset.shift;
    let mut spans = source.spans(x + row_offset.x, row_offset.y);
    let mut inked = spans.inked();
    if down > 0 {
        let lower = source.spans(x + row_offset.x, row_offset.y + 1);
        spans.level = lerp(i32::from(spans.level), lower.level.into(), down.into()) as u8;
        spans.flat &= lower.flat;
        inked |= lower.inked();
    }
    if right > 0 {
        spans.flat &= spans.flat >> 1;
        inked |= inked >> 1;
    }
    Spans {
        left: spans.left - row_offset.x,
        varying: inked & !spans.flat,
        ..spans
    }
}

/// Leaves in `upper` the coverage of some of those `blocks`, the first of which starts at `left`.
#[inline(always)]
fn sample(
    source: &mut RowSource<'_>,
    left: i32,
    row_offset: RowOffset,
    blocks: u64,
    [upper, lower]: [&mut [Block]; 2],
    vectors: Vectors,
) {
    let RowOffset { x, y, shift } = row_offset;
    if blocks == 0 {
        return;
    }
    if shift == [0; 2] {
        return source.gather(left + x, y, blocks, upper);
    }
    let wanted = blocks | blocks << 1;
    source.gather(left + x, y, wanted, upper);
    // With no shift down, the lower row has no weight, whatever it holds.
    if shift[1] > 0 {
        source.gather(left + x, y + 1, wanted, lower);
    }
    shift_blocks(
        upper.as_flattened_mut(),
        lower.as_flattened(),
        blocks,
        shift,
        vectors,
    );
}

/// Samples between the two rows, and between each column and the next.
#[inline(never)]
fn shift_blocks(upper: &mut [u8], lower: &[u8], blocks: u64, shift: [u8; 2], vectors: Vectors) {
    #[cfg(feature = "simd")]
    if let Some(level) = vectors.level {
        return super::vector::shift(level, upper, lower, each(blocks), shift);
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
