//! Fills an outline by exact area, with no heap.
//!
//! Each edge adds the change of winding that it causes to the texels that it crosses. A running
//! sum along each row then gives the coverage.

use core::ops::Range;

use super::{Effort, MaskBitmap};
use crate::art::shape::{BOX, Merge, Outline};
use crate::{Rect, Segment};

type Point = [f32; 2];

/// One whole winding, in the units of the sums.
const WINDING: i32 = 256;

/// The [`Effort`] of finding an edge, and of each texel that it crosses.
const EDGE_EFFORT: usize = 32;

/// Adds edges to the sums in `scratch`, after the first `done`, until the effort is spent. Returns
/// whether it reached the last edge.
pub(super) fn add_edges(
    outline: Outline<'_>,
    side: u32,
    bounds: Rect,
    scratch: &mut [u8],
    done: &mut usize,
    effort: &mut Effort,
) -> bool {
    let [width, height] = super::size(bounds);
    let changes = &mut scratch.as_chunks_mut().0[..width * height];
    let local = |[x, y]: Point| [x - bounds.left as f32, y - bounds.top as f32];
    // Each call traces the outline from its start and skips the edges that are done. Adding at least
    // as many edges as it skips keeps the total time linear.
    let allowed = effort.left().max(*done * EDGE_EFFORT);
    let (mut edges, mut spent) = (0, 0_usize);
    flatten(outline, side as f32 / BOX, &mut |from, to| {
        if edges == *done && spent < allowed {
            add_edge(changes, width, local(from), local(to));
            let crossed = (to[0] - from[0]).abs() + (to[1] - from[1]).abs();
            spent = spent.saturating_add((2 + (crossed as usize).min(side as usize)) * EDGE_EFFORT);
            *done += 1;
        }
        edges += 1;
    });
    effort.spend(spent.saturating_add(edges * EDGE_EFFORT));
    edges <= *done
}

/// Turns these rows of the sums into coverage.
pub(super) fn sum_rows(
    scratch: &[u8],
    bounds: Rect,
    rows: Range<usize>,
    merge: Option<Merge>,
    bitmap: &mut MaskBitmap<'_>,
) {
    let width = bounds.width() as usize;
    for row in rows {
        let changes = &scratch.as_chunks().0[row * width..][..width];
        let texels = bitmap.row_mut(bounds, bounds.top + row as i32);
        let Some(merge) = merge else {
            sum_row(changes, texels);
            continue;
        };
        let mut winding = 0_i16;
        for (texel, &change) in texels.iter_mut().zip(changes) {
            winding = winding.wrapping_add(i16::from_ne_bytes(change));
            *texel = merge(*texel, coverage(winding));
        }
    }
}

/// Calls `edge` for each straight piece of the outline, in texels from the box's centre.
pub(super) fn flatten(outline: Outline<'_>, scale: f32, edge: &mut dyn FnMut(Point, Point)) {
    let place = |point: Point| point.map(|along| (along - BOX / 2.0) * scale);
    let mut start = place([0.0; 2]);
    let mut at = start;
    let mut line_to = |at: &mut Point, to: Point| {
        if *at != to {
            edge(core::mem::replace(at, to), to);
        }
    };
    outline.trace(&mut |segment| match segment {
        Segment::Move(to) => {
            line_to(&mut at, start);
            start = place(to);
            at = start;
        }
        Segment::Line(to) => line_to(&mut at, place(to)),
        Segment::Quad(control, to) => {
            let (control, to) = (place(control), place(to));
            let curve = [
                at,
                lerp(at, control, 2.0 / 3.0),
                lerp(to, control, 2.0 / 3.0),
                to,
            ];
            curve_points(curve).for_each(|point| line_to(&mut at, point));
        }
        Segment::Cubic(first, second, to) => {
            let curve = [at, place(first), place(second), place(to)];
            curve_points(curve).for_each(|point| line_to(&mut at, point));
        }
        Segment::Close => line_to(&mut at, start),
    });
    line_to(&mut at, start);
}

/// Points along a cubic curve, close enough that its chords stray by under a twentieth of a texel.
fn curve_points([a, b, c, d]: [Point; 4]) -> impl Iterator<Item = Point> {
    let bend = |p: Point, q: Point, r: Point| {
        (p[0] - 2.0 * q[0] + r[0]).abs() + (p[1] - 2.0 * q[1] + r[1]).abs()
    };
    let steps = (libm::sqrtf(15.0 * bend(a, b, c).max(bend(b, c, d))) as u16).min(255) + 1;
    let between = (1..steps).map(move |step| {
        let t = f32::from(step) / f32::from(steps);
        let (ab, bc, cd) = (lerp(a, b, t), lerp(b, c, t), lerp(c, d, t));
        lerp(lerp(ab, bc, t), lerp(bc, cd, t), t)
    });
    between.chain([d])
}

fn lerp(from: Point, to: Point, t: f32) -> Point {
    [
        from[0] + (to[0] - from[0]) * t,
        from[1] + (to[1] - from[1]) * t,
    ]
}

fn add_edge(changes: &mut [[u8; 2]], width: usize, from: Point, to: Point) {
    // Heights are rounded once, at the corners, so that every row's changes cancel exactly.
    let height = (changes.len() / width) as i32;
    let level = |y: f32| ((y * WINDING as f32 + 0.5) as i32).clamp(0, height * WINDING);
    let (direction, upper, lower) = if from[1] < to[1] {
        (1, from, to)
    } else {
        (-1, to, from)
    };
    let (mut y, end) = (level(upper[1]), level(lower[1]));
    let slope = (lower[0] - upper[0]) / (lower[1] - upper[1]);
    let x_at = |y: i32| {
        let x = upper[0] + (y as f32 / WINDING as f32 - upper[1]) * slope;
        x.max(from[0].min(to[0])).min(from[0].max(to[0]))
    };
    let mut x = x_at(y);
    while y < end {
        let row = y / WINDING;
        let next_y = end.min((row + 1) * WINDING);
        let next_x = x_at(next_y);
        let changes = &mut changes[row as usize * width..][..width];
        add_crossing(
            changes,
            x.min(next_x),
            x.max(next_x),
            direction * (next_y - y),
        );
        (x, y) = (next_x, next_y);
    }
}

/// Spreads `winding` over the texels that an edge crosses between `left` and `right` in one row.
fn add_crossing(changes: &mut [[u8; 2]], left: f32, right: f32, winding: i32) {
    let ramp_area = |t: f32| {
        if t > 1.0 {
            t - 0.5
        } else {
            t.max(0.0) * t / 2.0
        }
    };
    let mut given = 0;
    for (column, change) in changes.iter_mut().enumerate().skip(left as usize) {
        let edge = (column + 1) as f32;
        let share = if edge >= right + 1.0 {
            1.0
        } else if right - left < 0.02 {
            edge - (left + right) / 2.0
        } else {
            (ramp_area(edge - left) - ramp_area(edge - right)) / (right - left)
        };
        let due = (share.clamp(0.0, 1.0) * winding.abs() as f32 + 0.5) as i32 * winding.signum();
        *change = i16::from_ne_bytes(*change)
            .wrapping_add((due - given) as i16)
            .to_ne_bytes();
        given = due;
        if given == winding {
            break;
        }
    }
}

fn sum_row(changes: &[[u8; 2]], texels: &mut [u8]) {
    const RUN: usize = 8;
    let mut winding = 0_i16;
    let sum = |winding: &mut i16, changes: &[[u8; 2]], texels: &mut [u8]| {
        for (texel, &change) in texels.iter_mut().zip(changes) {
            *winding = winding.wrapping_add(i16::from_ne_bytes(change));
            *texel = coverage(*winding);
        }
    };
    let (change_runs, last_changes) = changes.as_chunks::<RUN>();
    let (texel_runs, last_texels) = texels.as_chunks_mut::<RUN>();
    for (changes, texels) in change_runs.iter().zip(texel_runs) {
        if *changes == [[0; 2]; RUN] {
            *texels = [coverage(winding); RUN];
        } else {
            sum(&mut winding, changes, texels);
        }
    }
    sum(&mut winding, last_changes, last_texels);
}

fn coverage(winding: i16) -> u8 {
    winding.unsigned_abs().min(255) as u8
}
