//! Samples and blends premultiplied colours.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x64, u16x32, u32x16};
use multiplane::Blend;

use super::{HALF, Pixel, RowPixels, VectorRow, alpha};
use crate::compose::row::{ColorRows, RowSpans};
use crate::compose::screen::Row8888;
use crate::keep::spans::{BLOCK, each, within};
use crate::lanes::{bilinear, over};
use crate::prefetch::prefetch;

impl VectorRow {
    /// Draws premultiplied colours from column `x` on, in a portable mode.
    #[inline(never)]
    pub(in crate::compose) fn colors(
        &mut self,
        words: Row8888<'_>,
        x: i32,
        colors: &[Pixel],
        mode: Blend,
    ) {
        let order = u32::from_ne_bytes((words.pack)([0, 1, 2, 3]));
        let (start, row) = ((x - self.columns.start) as usize, self.row(words));
        self.unfetched = dispatch!(self.level, simd => match mode {
            Blend::SourceOver => blend_colors(simd, row, start, colors, order, Blend::SourceOver),
            mode => blend_colors(simd, row, start, colors, order, mode),
        });
    }

    /// Samples a line's whole blocks and draws them source-over, in one pass. Gives those that are cut.
    #[inline(never)]
    pub(in crate::compose) fn color_blocks(
        &mut self,
        words: Row8888<'_>,
        line: &RowSpans,
        colors: ColorRows<'_>,
    ) -> u64 {
        let order = u32::from_ne_bytes((words.pack)([0, 1, 2, 3]));
        let (lag, row) = (
            (self.columns.start - line.spans.left) as usize,
            self.row(words),
        );
        let whole = line.spans.inked() & within(line.clip());
        // Naming each case gives it loops of its own.
        self.unfetched = dispatch!(self.level, simd => match colors.lower {
            None => draw_blocks(simd, row, lag, whole, ColorRows { lower: None, ..colors }, order),
            Some(_) => draw_blocks(simd, row, lag, whole, colors, order),
        });
        line.spans.inked() & !whole
    }
}

/// The line's first block starts `lag` pixels before the row. Gives what is left to fetch.
#[inline(always)]
fn draw_blocks<S: Simd>(
    simd: S,
    row: RowPixels<'_>,
    lag: usize,
    blocks: u64,
    colors: ColorRows<'_>,
    order: u32,
) -> u64 {
    let (mut row, order) = (RowPixels { ..row }, swizzle(simd, order));
    for (blocks, hides) in [
        (blocks & colors.hiding, true),
        (blocks & !colors.hiding, false),
    ] {
        for start in each(blocks).map(|block| block * BLOCK) {
            row.fetch();
            if let Some(texels) = colors.ahead.get(start / BLOCK) {
                prefetch(texels, 0);
                prefetch(texels, HALF);
            }
            for (half, start) in row
                .at(start - lag)
                .iter_mut()
                .zip([start, start + BLOCK / 2])
            {
                let upper = colors.upper[start..].as_flattened();
                let source = match colors.lower {
                    Some((lower, shift)) => {
                        between(simd, upper, lower[start..].as_flattened(), shift)
                    }
                    None => u8x64::from_slice(simd, &upper[..HALF]),
                };
                let source = source.swizzle_dyn_within_blocks(order);
                match hides {
                    true => source.store_slice(half),
                    false => blend_vector(simd, half, source.bitcast(), Blend::SourceOver),
                }
            }
        }
    }
    row.unfetched
}

/// Draws `colors` from pixel `start` on. Byte `n` of `order` names the channel that goes there.
#[inline(always)]
fn blend_colors<S: Simd>(
    simd: S,
    row: RowPixels<'_>,
    start: usize,
    colors: &[Pixel],
    order: u32,
    mode: Blend,
) -> u64 {
    let mut row = RowPixels { ..row };
    let order = swizzle(simd, order);
    let (whole, rest) = colors.as_flattened().as_chunks::<HALF>();
    for (index, colors) in whole.iter().enumerate() {
        if index % 2 == 0 {
            row.fetch();
        }
        let pixels = &mut row.pixels.as_flattened_mut()[4 * start + index * HALF..][..HALF];
        blend_half(simd, pixels, colors, order, mode);
    }
    if !rest.is_empty() {
        let pixels =
            &mut row.pixels.as_flattened_mut()[4 * start + whole.len() * HALF..][..rest.len()];
        let [mut under, mut colors] = [[0; HALF]; 2];
        under[..rest.len()].copy_from_slice(pixels);
        colors[..rest.len()].copy_from_slice(rest);
        blend_half(simd, &mut under, &colors, order, mode);
        pixels.copy_from_slice(&under[..rest.len()]);
    }
    row.unfetched
}

#[inline(always)]
fn blend_half<S: Simd>(
    simd: S,
    pixels: &mut [u8],
    colors: &[u8; HALF],
    order: u8x64<S>,
    mode: Blend,
) {
    let source = u8x64::from_slice(simd, colors)
        .swizzle_dyn_within_blocks(order)
        .bitcast::<u16x32<S>>();
    // Most of an image is opaque.
    if mode == Blend::SourceOver
        && (source.bitcast::<u32x16<S>>() >> 24)
            .simd_eq(255)
            .all_true()
    {
        return source.to_bytes().store_slice(pixels);
    }
    blend_vector(simd, pixels, source, mode);
}

#[inline(always)]
fn blend_vector<S: Simd>(simd: S, pixels: &mut [u8], source: u16x32<S>, mode: Blend) {
    let under = u8x64::from_slice(simd, pixels).bitcast::<u16x32<S>>();
    let even = over(
        mode,
        [under & 255, alpha(under)],
        [source & 255, alpha(source)],
    );
    let odd = over(
        mode,
        [under >> 8, alpha(under)],
        [source >> 8, alpha(source)],
    );
    (even | odd << 8).to_bytes().store_slice(pixels);
}

/// The swizzle that puts every pixel's channels in this `order`.
#[inline(always)]
fn swizzle<S: Simd>(simd: S, order: u32) -> u8x64<S> {
    let fours = core::array::from_fn(|pixel| pixel as u32 % 4 * 0x0404_0404);
    (u32x16::load_array(simd, fours) + order).to_bytes()
}

/// Samples the first `count` pixels of `upper`, and up to a vector more, between themselves, `lower`
/// and the next pixel.
pub(in crate::compose) fn shift_colors(
    level: Level,
    upper: &mut [u8],
    lower: &[u8],
    count: usize,
    shift: [u8; 2],
) {
    dispatch!(level, simd => {
        for start in (0..4 * count).step_by(HALF) {
            between(simd, &upper[start..], &lower[start..], shift).store_slice(&mut upper[start..start + HALF]);
        }
    });
}

/// Samples the first pixels of two rows.
#[inline(always)]
fn between<S: Simd>(simd: S, upper: &[u8], lower: &[u8], [x, y]: [u8; 2]) -> u8x64<S> {
    let shift = [u16x32::splat(simd, x.into()), u16x32::splat(simd, y.into())];
    let ([a, b], [c, d]) = (neighbours(simd, upper), neighbours(simd, lower));
    let even = bilinear([a & 255, b & 255], [c & 255, d & 255], shift);
    let odd = bilinear([a >> 8, b >> 8], [c >> 8, d >> 8], shift);
    (even | odd << 8).to_bytes()
}

/// The first pixels of a row, and the one to the right of each.
#[inline(always)]
fn neighbours<S: Simd>(simd: S, row: &[u8]) -> [u16x32<S>; 2] {
    let row = &row[..HALF + size_of::<Pixel>()];
    [
        u8x64::from_slice(simd, &row[..HALF]).bitcast(),
        u8x64::from_slice(simd, &row[size_of::<Pixel>()..]).bitcast(),
    ]
}
