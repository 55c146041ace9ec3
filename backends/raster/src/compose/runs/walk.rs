//! The walk along lines of runs, which every way of drawing them on whole pixels shares.

use multiplane::Rect;

use crate::features::keep_rolled;
use crate::keep::runs::{CoverageRun, EdgeLevels, first_run};
use crate::{PixelFormat, Surface};

/// Draws levels that are not empty. `remaining` counts the pixels from the first one drawn to the row's end.
pub(super) trait SpanBlitter<P> {
    /// Comes before each row that has anything on it.
    fn start(&mut self, y: i32, pixels: &[P]) {
        let _ = (y, pixels);
    }

    fn span(&mut self, level: u32, pixels: &mut [P], remaining: usize);

    fn dot(&mut self, level: u32, pixel: &mut P, remaining: usize);
}

/// Draws a line on each row of `area`, less its first pixels, and gives the rest.
#[inline(never)]
pub(super) fn draw<'l, F: PixelFormat>(
    mut blitter: impl SpanBlitter<F::Pixel>,
    (lines, skipped): (&'l [u32], u32),
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let mut runs = lines.iter().map(|&run| CoverageRun(run));
    let (bytes, stride) = surface.bytes_from(area.left, area.top);
    let (mut start, length) = (0, area.width() as usize * size_of::<F::Pixel>());
    for y in area.top..area.bottom {
        let Some(first) = runs.next() else { break };
        if !first.is_blank_line() {
            let pixels = bytemuck::cast_slice_mut(&mut bytes[start..start + length]);
            blitter.start(y, pixels);
            let mut run = draw_line(
                &mut blitter,
                first_run(first, &mut runs, skipped),
                &mut runs,
                pixels,
            );
            while !run.ends_line()
                && let Some(next) = runs.next()
            {
                run = next;
            }
        }
        start += stride;
    }
    &lines[lines.len() - runs.len()..]
}

/// Gives the last run that it draws.
#[inline(always)]
fn draw_line<P>(
    blitter: &mut impl SpanBlitter<P>,
    mut run: CoverageRun,
    runs: &mut impl Iterator<Item = CoverageRun>,
    mut pixels: &mut [P],
) -> CoverageRun {
    loop {
        let (count, remaining) = (run.count() as usize, pixels.len());
        let (span, rest) = pixels.split_at_mut(count.min(remaining));
        if run.is_inked() {
            blitter.span(run.level(), span, remaining);
        }
        let (mut edge, remaining) = (run.edge(), rest.len());
        // With room for the longest edge, its pixels need no checks.
        if remaining > EdgeLevels::LONGEST {
            let mut drawn = 0;
            while drawn < EdgeLevels::LONGEST
                && let Some(level) = edge.next()
            {
                blitter.dot(level, &mut rest[drawn], remaining - drawn);
                drawn += 1;
            }
            pixels = &mut rest[drawn..];
        } else {
            pixels = rest;
            while !pixels.is_empty()
                && let Some(level) = edge.next()
            {
                let remaining = pixels.len();
                blitter.dot(level, &mut pixels[0], remaining);
                pixels = &mut pixels[1..];
                keep_rolled();
            }
            if pixels.is_empty() {
                return run;
            }
        }
        match runs.next() {
            Some(next) => run = next,
            None => return run,
        }
    }
}

/// As `fill`, for spans that are seldom long.
#[inline(always)]
pub(in crate::compose) fn fill<P: Copy>(mut pixels: &mut [P], color: P) {
    // The last few are drawn first, and some of them twice.
    match pixels {
        [] => return,
        [only] => return *only = color,
        [a, b] | [a, b, _] => {
            (*a, *b) = (color, color);
            return pixels[pixels.len() - 1] = color;
        }
        [.., a, b, c, d] => (*a, *b, *c, *d) = (color, color, color, color),
    }
    while let Some(eight) = pixels.split_off_mut(..8) {
        eight.fill(color);
        keep_rolled();
    }
    if let Some(four) = pixels.first_chunk_mut::<4>() {
        four.fill(color);
    }
}
