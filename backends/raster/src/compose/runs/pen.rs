//! The walk along a line of runs, which every way of drawing one shares.

use crate::keep::runs::{Edge, Run, first_run, line_length};

/// Draws levels that are not empty. A place is the number of pixels from there to the line's end.
pub(super) trait Pen<P> {
    fn span(&mut self, level: u32, pixels: &mut [P], place: usize);

    fn dot(&mut self, level: u32, pixel: &mut P, place: usize);
}

/// Draws the first of `lines` on `pixels`, from some of its own on, and gives the rest.
#[inline(always)]
pub(super) fn draw<'l, P>(
    pen: &mut impl Pen<P>,
    lines: &'l [u32],
    skipped: u32,
    mut pixels: &mut [P],
) -> &'l [u32] {
    let (mut run, mut lines) = first_run(lines, skipped);
    loop {
        let (count, place) = (run.count() as usize, pixels.len());
        // With room for the longest edge, its pixels need no checks.
        if count + Edge::LONGEST < place {
            let (span, rest) = pixels.split_at_mut(count);
            if run.is_inked() {
                pen.span(run.level(), span, place);
            }
            let (mut edge, mut drawn) = (run.edge(), 0);
            while drawn < Edge::LONGEST
                && let Some(level) = edge.next()
            {
                pen.dot(level, &mut rest[drawn], place - count - drawn);
                drawn += 1;
            }
            pixels = &mut rest[drawn..];
        } else {
            pixels = draw_clipped(pen, run, pixels);
            if pixels.is_empty() {
                let rest = if run.ends_line() {
                    0
                } else {
                    line_length(lines, 1)
                };
                return &lines[rest..];
            }
        }
        match lines.split_off_first() {
            Some(&next) => run = Run(next),
            None => return lines,
        }
    }
}

/// Draws as much of a run as there are pixels for, and gives the rest of those.
#[inline(always)]
fn draw_clipped<'p, P>(pen: &mut impl Pen<P>, run: Run, mut pixels: &'p mut [P]) -> &'p mut [P] {
    let (mut level, mut count, mut edge) = (run.level(), run.count() as usize, run.edge());
    loop {
        let (place, span);
        place = pixels.len();
        (span, pixels) = pixels.split_at_mut(count.min(place));
        if level != 0 {
            pen.span(level, span, place);
        }
        match edge.next() {
            Some(next) if !pixels.is_empty() => (level, count) = (next, 1),
            _ => return pixels,
        }
    }
}

/// As `fill`, in a third of the code that the compiler unrolls that to.
#[inline(always)]
pub(super) fn fill<P: Copy>(mut pixels: &mut [P], color: P) {
    while let Some(eight) = pixels.split_off_mut(..8) {
        eight.fill(color);
    }
    if let Some(four) = pixels.split_off_mut(..4) {
        four.fill(color);
    }
    if let [first, ..] = pixels {
        *first = color;
        if let [.., a, b] = pixels {
            (*a, *b) = (color, color);
        }
    }
}
