//! Draws images from a cache of their last decoded rows. Pixel art shows a row several times, and a smooth
//! image samples each for two rows of the screen.

use core::iter::zip;

use multiplane::{Blend, Texels, Tiling};

use super::colors;
use super::layer::{LayerRows, RowBuffers};
use super::row::{ColorRows, RowSpans};
use super::row_blitter::{RowBlitter, clipped};
use super::screen::ColorBlend;
use super::tone::Tone;
use crate::keep::RowSource;
use crate::keep::spans::{BLOCK, BLOCKS, stretches};
use crate::paint::Rgba;

/// The rows that are cached at once. Each takes 8 KiB of stack, which a small CPU lacks.
const CACHED_ROWS: usize = if cfg!(feature = "simd") { 10 } else { 0 };

#[cfg_attr(feature = "simd", repr(C, align(64)))]
struct CachedRow {
    pixels: [Rgba; BLOCKS * BLOCK],
    /// The step, the row of its texture, and the column of the first pixel.
    key: (usize, Option<usize>, i32),
    /// The blocks that are filled.
    held: u64,
}

/// A step's pixels from `[left, y]` on. Only the `wanted` blocks are sure to be filled, and each has
/// been through `prepare` once.
#[inline(always)]
fn cached_row<'m>(
    cached: &'m mut Option<CachedRow>,
    (step, tiling): (usize, &Tiling<'_>),
    [left, y]: [i32; 2],
    wanted: u64,
    prepare: impl Fn(&mut [Rgba]),
) -> &'m [Rgba] {
    let key = (step, tiling.source_row(y), left);
    let cached = cached.get_or_insert_with(|| CachedRow {
        pixels: [[0; 4]; _],
        key,
        held: 0,
    });
    if cached.key != key {
        (cached.key, cached.held) = (key, 0);
    }
    for columns in stretches(wanted & !cached.held) {
        let pixels = &mut cached.pixels[columns.start as usize..columns.end as usize];
        tiling.row(left + columns.start, y, pixels);
        prepare(pixels);
    }
    cached.held |= wanted;
    &cached.pixels
}

/// Where each of a line's blocks has its texels on row `y`, or else `nowhere`. Painted art is too
/// large for the cache, and waiting for it would take a third of the time.
fn texels<'a>(
    tiling: &Tiling<'a>,
    y: i32,
    line: &RowSpans,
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

/// Rows start as `None`, so that a frame with no image does not clear 80 KiB.
pub(super) struct ImageCache([Option<CachedRow>; CACHED_ROWS]);

impl ImageCache {
    pub(super) const fn new() -> Self {
        Self([const { None }; CACHED_ROWS])
    }

    /// As [`LayerRows::draw`], if the layer is an image that is drawn straight from its source. It says
    /// whether it was.
    #[inline(always)]
    pub(super) fn draw(
        &mut self,
        (step, layer): (usize, &LayerRows<'_>),
        y: i32,
        line: &RowSpans,
        buffers: &mut RowBuffers,
        blitter: &mut RowBlitter<'_>,
    ) -> bool {
        let (RowSource::Image(image), None) = (&layer.source, layer.style.effects()) else {
            return false;
        };
        let places = [step, step + CACHED_ROWS / 2]
            .map(|at| at.checked_rem(CACHED_ROWS).unwrap_or_default());
        let Ok([first, second]) = self.0.get_disjoint_mut(places) else {
            return false;
        };
        let (image, left, inked) = ((step, &image.tiling), line.spans.left, line.spans.inked());
        let (shift, row_paint) = (
            layer.style.shift.unwrap_or_default(),
            layer.style.row_paint(y),
        );
        let (tone, mode, vectors) = (
            Tone::of(row_paint.paint),
            ColorBlend::of(row_paint),
            blitter.vectors,
        );
        let (upper, lower) = if shift == [0; 2] {
            let toned = |pixels: &mut [Rgba]| tone.apply(pixels, vectors);
            (cached_row(first, image, [left, y], inked, toned), None)
        } else {
            // The two cached rows alternate, so that each row of the image is decoded once.
            let (above, below) = if y % 2 == 0 {
                (first, second)
            } else {
                (second, first)
            };
            let [upper, lower] = [(above, y), (below, y + 1)].map(|(cached, y)| {
                cached_row(cached, image, [left, y], inked | inked << 1, |_| {})
            });
            (upper, Some((lower, shift)))
        };

        let mut blocks = inked;
        if mode.blend == Blend::SourceOver && (lower.is_none() || tone == Tone::NONE) {
            let hiding = if layer.style.hides() {
                line.spans.solid()
            } else {
                0
            };
            let is_large = image.1.palette().is_empty() && image.1.magnification() == Some(1);
            let ahead = is_large.then(|| texels(image.1, y + 2, line, upper));
            blocks = blitter.color_blocks(
                line,
                ColorRows {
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
                let [own, _] = &mut buffers.colors;
                own[..=count].copy_from_slice(&row[..=count]);
                colors::between(own, &lower[start..], count, shift, vectors);
                tone.apply(&mut own[..count], vectors);
                row = own;
            }
            blitter.colors(columns.start, &row[..count], mode);
        }
        true
    }
}
