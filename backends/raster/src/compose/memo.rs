//! Draws images from memos of their last rows. Pixel art shows a row several times, and a smooth
//! image samples each for two rows of the screen.

use core::iter::zip;

use multiplane::{Blend, Texels, Tiling};

use super::brush::{Brush, clipped};
use super::colors;
use super::layer::{Layer, Samples};
use super::line::{Colors, Line};
use super::screen::Mode;
use super::tone::Tone;
use crate::keep::Source;
use crate::keep::spans::{BLOCK, BLOCKS, stretches};
use crate::paint::Rgba;

/// The rows that are remembered at once. Each takes 8 KiB of stack, which a small CPU lacks.
const MEMOS: usize = if cfg!(feature = "simd") { 10 } else { 0 };

#[cfg_attr(feature = "simd", repr(C, align(64)))]
struct Memo {
    pixels: [Rgba; BLOCKS * BLOCK],
    /// The step, the row of its texture, and the column of the first pixel.
    key: (usize, Option<usize>, i32),
    /// The blocks that are filled.
    held: u64,
}

/// A step's pixels from `[left, y]` on. Only the `wanted` blocks are sure to be filled, and each has
/// been through `prepare` once.
#[inline(always)]
fn recall<'m>(
    memo: &'m mut Option<Memo>,
    (step, tiling): (usize, &Tiling<'_>),
    [left, y]: [i32; 2],
    wanted: u64,
    prepare: impl Fn(&mut [Rgba]),
) -> &'m [Rgba] {
    let key = (step, tiling.source_row(y), left);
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
        tiling.row(left + columns.start, y, pixels);
        prepare(pixels);
    }
    memo.held |= wanted;
    &memo.pixels
}

/// Where each of a line's blocks has its texels on row `y`, or else `nowhere`. Painted art is too
/// large for the cache, and waiting for it would take a third of the time.
fn texels<'a>(
    tiling: &Tiling<'a>,
    y: i32,
    line: &Line,
    nowhere: &'a [Rgba],
) -> [&'a [Rgba]; BLOCKS] {
    let mut blocks = [nowhere; BLOCKS];
    for columns in clipped(line, line.spans.inked()) {
        tiling.spans(y, columns, |columns, span| {
            if let Texels::Colors(colors) = span.texels {
                let first = (columns.start - line.spans.left) as usize / BLOCK;
                zip(&mut blocks[first..], colors.chunks(BLOCK))
                    .for_each(|(block, texels)| *block = texels);
            }
        });
    }
    blocks
}

/// None is cleared until an image needs it.
pub(super) struct Memos([Option<Memo>; MEMOS]);

impl Memos {
    pub(super) const fn new() -> Self {
        Self([const { None }; MEMOS])
    }

    /// As [`Layer::draw`], if the layer is an image that is drawn straight from its source. It says
    /// whether it was.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        (step, layer): (usize, &Layer<'_>),
        y: i32,
        line: &Line,
        samples: &mut Samples,
        brush: &mut Brush<'_>,
    ) -> bool {
        let (Source::Image(image), None) = (&layer.source, layer.look.effects()) else {
            return false;
        };
        let places = [step, step + MEMOS / 2].map(|at| at.checked_rem(MEMOS).unwrap_or_default());
        let Ok([first, second]) = self.0.get_disjoint_mut(places) else {
            return false;
        };
        let (image, left, inked) = ((step, &image.tiling), line.spans.left, line.spans.inked());
        let (shift, pen) = (layer.look.shift.unwrap_or_default(), layer.look.pen(y));
        let (tone, mode, vectors) = (Tone::of(pen.paint), Mode::of(pen), brush.vectors);
        let (upper, lower) = if shift == [0; 2] {
            let toned = |pixels: &mut [Rgba]| tone.apply(pixels, vectors);
            (recall(first, image, [left, y], inked, toned), None)
        } else {
            // The two take turns, so that each row is read once.
            let (above, below) = if y % 2 == 0 {
                (first, second)
            } else {
                (second, first)
            };
            let [upper, lower] = [(above, y), (below, y + 1)]
                .map(|(memo, y)| recall(memo, image, [left, y], inked | inked << 1, |_| {}));
            (upper, Some((lower, shift)))
        };

        let mut blocks = inked;
        if mode.blend == Blend::SourceOver && (lower.is_none() || tone == Tone::NONE) {
            let hiding = if layer.look.hides() {
                line.spans.solid()
            } else {
                0
            };
            let is_large = image.1.palette().is_empty() && image.1.magnification() == Some(1);
            let ahead = is_large.then(|| texels(image.1, y + 2, line, upper));
            blocks = brush.color_blocks(
                line,
                Colors {
                    upper,
                    lower,
                    ahead: ahead.as_ref().map_or(&[], |ahead| ahead),
                    hiding,
                },
            );
        }
        for columns in clipped(line, blocks) {
            let (start, count) = ((columns.start - left) as usize, columns.len());
            let mut row = &upper[start..];
            if let Some((lower, shift)) = lower {
                let [own, _] = &mut samples.colors;
                own[..=count].copy_from_slice(&row[..=count]);
                colors::between(own, &lower[start..], count, shift, vectors);
                tone.apply(&mut own[..count], vectors);
                row = own;
            }
            brush.colors(columns.start, &row[..count], mode);
        }
        true
    }
}
