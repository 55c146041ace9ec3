//! From a layer's rows to those of the screen.

use core::ops::Range;

use multiplane::{Color, Effects};

use super::brush::{Brush, clipped};
use super::colors;
use super::line::{Light, Line, Place};
use super::look::Look;
use super::screen::Mode;
use super::tone::Tone;
use crate::features::{COLOR, EFFECTS};
use crate::keep::Source;
use crate::keep::spans::{BLOCK, BLOCKS, Block, Rows, Spans, each, touching};
use crate::lanes::{Vectors, bilinear, lerp};
use crate::paint::Rgba;

/// Rows of coverage, of which only the blocks being drawn are filled.
#[cfg_attr(feature = "simd", repr(align(64)))]
pub(super) struct Samples {
    own: [Block; BLOCKS],
    /// The row below one that is being sampled.
    lower: [Block; BLOCKS],
    /// What lies toward a rim's light.
    behind: [Block; if EFFECTS { BLOCKS } else { 0 }],
    /// The first two, for a layer in colour.
    pub(super) colors: [[Rgba; if COLOR { BLOCKS * BLOCK } else { 0 }]; 2],
}

impl Samples {
    pub(super) const fn new() -> Self {
        Self {
            own: [[0; BLOCK]; _],
            lower: [[0; BLOCK]; _],
            behind: [[0; BLOCK]; _],
            colors: [[[0; 4]; _]; _],
        }
    }

    /// Room for the coverage of a line that has no varying block.
    pub(super) fn spare(&mut self) -> &mut [u8] {
        self.own.as_flattened_mut()
    }
}

pub(crate) struct Layer<'a> {
    pub(super) source: Source<'a>,
    /// Where a rim reads what lies toward its light.
    behind: Option<Source<'a>>,
    pub(super) look: Look<'a>,
}

impl<'a> Layer<'a> {
    pub(crate) fn new(source: Source<'a>, look: Look<'a>) -> Self {
        let behind = look.effects().and_then(|_| source.twin());
        Self {
            source,
            behind,
            look,
        }
    }

    pub(crate) fn with_behind(self, behind: Source<'a>) -> Self {
        Self {
            behind: Some(behind),
            ..self
        }
    }

    pub(super) fn rim(&self) -> Option<(Color, [i32; 2])> {
        self.look.effects().and_then(Effects::rim)
    }

    /// What it has on row `y`, for a part of the screen that starts at column `left`.
    #[inline(always)]
    pub(super) fn survey(&mut self, left: i32, y: i32, columns: Range<i32>) -> Line {
        Line {
            columns,
            spans: survey(&mut self.source, left, self.look.place(y)),
        }
    }

    /// Draws what is left of a line that it surveyed.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        y: i32,
        line: &mut Line,
        samples: &mut Samples,
        brush: &mut Brush<'_>,
    ) {
        let (place, pen, rim, vectors) = (
            self.look.place(y),
            self.look.pen(y),
            self.rim(),
            brush.vectors,
        );
        if self.look.is_color() {
            let (tone, [upper, lower]) = (Tone::of(pen.paint), &mut samples.colors);
            for columns in clipped(line, line.spans.inked()) {
                colors::read(
                    &self.source,
                    columns.start,
                    columns.len(),
                    place,
                    [upper, lower],
                    vectors,
                );
                tone.apply(&mut upper[..columns.len()], vectors);
                brush.colors(columns.start, &upper[..columns.len()], Mode::of(pen));
            }
            return;
        }
        let (
            Samples {
                own, lower, behind, ..
            },
            left,
        ) = (samples, line.spans.left);
        let (mut lit, mut light) = (0, None);
        if let Some(((color, offset), source)) = rim.zip(self.behind.as_mut()) {
            let place = place.moved(offset);
            let spans = survey(source, left, place);
            let lag = (left - spans.left) as usize;
            lit = line.spans.inked() & !(spans.solid() & spans.solid() >> u32::from(lag > 0));
            sample(
                source,
                spans.left,
                place,
                lit | lit << 1,
                [behind, lower],
                vectors,
            );
            let behind = &behind.as_flattened()[lag..];
            lit = reached_by_light(lit, behind);
            light = Some(Light { color, behind });
        }
        sample(
            &mut self.source,
            left,
            place,
            line.spans.varying | lit,
            [own, lower],
            vectors,
        );
        line.spans.flat &= !lit;
        line.spans.varying &= !lit;
        if lit == 0 || line.spans.inked() != 0 {
            brush.line(line, own.as_flattened_mut(), pen, None);
        }
        if lit != 0 {
            (line.spans.flat, line.spans.varying) = (0, lit);
            brush.line(line, own.as_flattened_mut(), pen, light);
        }
    }

    /// Writes row `y` of the upright picture from column `left` on: its coverage, or with the rim's
    /// `offset` what lies toward the light.
    pub(super) fn copy_row(
        &mut self,
        [left, y]: [i32; 2],
        offset: Option<[i32; 2]>,
        row: &mut [u8],
        samples: &mut Samples,
        vectors: Vectors,
    ) {
        let (place, Samples { own, lower, .. }) = (self.look.place(y), samples);
        let (source, place) = match offset.zip(self.behind.as_mut()) {
            Some((offset, behind)) => (behind, place.moved(offset)),
            None => (&mut self.source, place),
        };
        let spans = survey(source, left, place);
        let lag = left - spans.left;
        let wanted = touching(lag..lag + row.len() as i32);
        if spans.inked() & wanted == 0 {
            row.fill(0);
        } else if spans.flat & wanted == wanted {
            row.fill(spans.level);
        } else {
            sample(source, spans.left, place, wanted, [own, lower], vectors);
            row.copy_from_slice(&own.as_flattened()[lag as usize..][..row.len()]);
        }
    }
}

/// Those of `blocks` that have anything bare toward the light. Half of those near an edge do not.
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
fn survey(source: &mut Source<'_>, x: i32, place: Place) -> Spans {
    let [right, down] = place.shift;
    let mut spans = source.spans(x + place.x, place.y);
    let mut inked = spans.inked();
    if down > 0 {
        let lower = source.spans(x + place.x, place.y + 1);
        spans.level = lerp(i32::from(spans.level), lower.level.into(), down.into()) as u8;
        spans.flat &= lower.flat;
        inked |= lower.inked();
    }
    if right > 0 {
        spans.flat &= spans.flat >> 1;
        inked |= inked >> 1;
    }
    Spans {
        left: spans.left - place.x,
        varying: inked & !spans.flat,
        ..spans
    }
}

/// Leaves in `upper` the coverage of some of those `blocks`, the first of which starts at `left`.
#[inline(always)]
fn sample(
    source: &mut Source<'_>,
    left: i32,
    place: Place,
    blocks: u64,
    [upper, lower]: [&mut [Block]; 2],
    vectors: Vectors,
) {
    let Place { x, y, shift } = place;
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
