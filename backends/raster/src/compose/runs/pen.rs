//! The walk along lines of runs, which every way of drawing them on whole pixels shares.

use multiplane::Rect;

use crate::features::keep_rolled;
use crate::keep::runs::{Edge, Run, first_run};
use crate::{PixelFormat, Surface};

/// Draws levels that are not empty. A place is the number of pixels from there to the row's end.
pub(super) trait Pen<P> {
    /// Comes before each row that has anything on it.
    fn start(&mut self, y: i32, pixels: &[P]) {
        let _ = (y, pixels);
    }

    fn span(&mut self, level: u32, pixels: &mut [P], place: usize);

    fn dot(&mut self, level: u32, pixel: &mut P, place: usize);
}

/// Draws a line on each row of `area`, less its first pixels, and gives the rest.
#[inline(never)]
pub(super) fn draw<'l, F: PixelFormat>(
    mut pen: impl Pen<F::Pixel>,
    (lines, skipped): (&'l [u32], u32),
    surface: &mut Surface<'_, F>,
    area: Rect,
) -> &'l [u32] {
    let mut runs = lines.iter().map(|&run| Run(run));
    let (bytes, stride) = surface.bytes_from(area.left, area.top);
    let (mut start, length) = (0, area.width() as usize * size_of::<F::Pixel>());
    for y in area.top..area.bottom {
        let Some(first) = runs.next() else { break };
        if !first.is_blank_line() {
            let pixels = bytemuck::cast_slice_mut(&mut bytes[start..start + length]);
            pen.start(y, pixels);
            let mut run = draw_line(
                &mut pen,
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
    pen: &mut impl Pen<P>,
    mut run: Run,
    runs: &mut impl Iterator<Item = Run>,
    mut pixels: &mut [P],
) -> Run {
    loop {
        let (count, place) = (run.count() as usize, pixels.len());
        let (span, rest) = pixels.split_at_mut(count.min(place));
        if run.is_inked() {
            pen.span(run.level(), span, place);
        }
        let (mut edge, place) = (run.edge(), rest.len());
        // With room for the longest edge, its pixels need no checks.
        if place > Edge::LONGEST {
            let mut drawn = 0;
            while drawn < Edge::LONGEST
                && let Some(level) = edge.next()
            {
                pen.dot(level, &mut rest[drawn], place - drawn);
                drawn += 1;
            }
            pixels = &mut rest[drawn..];
        } else {
            pixels = rest;
            while !pixels.is_empty()
                && let Some(level) = edge.next()
            {
                let place = pixels.len();
                pen.dot(level, &mut pixels[0], place);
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
