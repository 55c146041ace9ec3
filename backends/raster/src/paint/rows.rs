//! Stamps a pixel at a time, for CPUs with no vector unit, and for packed masks.

use multiplane::{Packed, PackedCell, Rect, unite};

use super::mapping::{Bitmap, FRACTION_BITS, Mapping};
use super::scratch::Scratch;
use crate::features::keep_rolled;
use crate::lanes::bilinear;

/// How a position in the mask changes along a line of pixels.
#[derive(Clone, Copy)]
struct Pace {
    step: [i32; 2],
    /// On each axis, the pixels that it takes to cross sixteen texels, or fewer.
    slowness: [u32; 2],
    /// The bytes from one pixel to the next.
    stride: usize,
}

impl Pace {
    fn new(step: [i32; 2], stride: usize) -> Self {
        let slowness = |step: i32| match step.unsigned_abs() {
            ..=0x1000 => 1 << 10,
            step => (16 << FRACTION_BITS) / step,
        };
        Self {
            step,
            slowness: [slowness(step[0]), slowness(step[1])],
            stride,
        }
    }

    /// Some number of steps that go no farther than `distance` along an axis.
    #[inline(always)]
    fn within(&self, axis: usize, distance: u32) -> u32 {
        ((distance >> (FRACTION_BITS - 4)) * self.slowness[axis]) >> 8
    }

    /// How many of `count` pixels lie outside `limits`, from a position on. A `sign` of -1 goes backward.
    #[inline(always)]
    fn outside(&self, start: [i32; 2], sign: i32, limits: [u32; 2], count: u32) -> u32 {
        let mut skipped = 0;
        // What is inside on the first axis stays so, or is never inside again.
        for axis in [0, 1] {
            let step = sign * self.step[axis];
            loop {
                let at = start[axis].wrapping_add(step.wrapping_mul(skipped as i32));
                let distance = match at {
                    _ if (at as u32) < limits[axis] => break,
                    _ if skipped >= count => return count,
                    ..0 if step > 0 => !at as u32,
                    0.. if step < 0 => at as u32 - limits[axis],
                    _ => return count,
                };
                skipped += self.within(axis, distance) + 1;
            }
        }
        let across = start[0].wrapping_add(sign * self.step[0].wrapping_mul(skipped as i32));
        if (across as u32) < limits[0] {
            skipped.min(count)
        } else {
            count
        }
    }
}

#[inline(always)]
fn moved([u, v]: [i32; 2], [du, dv]: [i32; 2], by: u32) -> [i32; 2] {
    [
        u.wrapping_add(du.wrapping_mul(by as i32)),
        v.wrapping_add(dv.wrapping_mul(by as i32)),
    ]
}

pub(super) fn stamp(scratch: &mut Scratch<'_>, mask: &Bitmap<'_>, mapping: &Mapping, area: Rect) {
    let (mut size, mut steps, mut strides) = (
        [area.width(), area.height()],
        [mapping.across, mapping.down],
        [1, scratch.stride],
    );
    // A sideways pan paints a sliver, which has far fewer columns than rows.
    if size[0] < size[1] / 2 {
        size.swap(0, 1);
        steps.swap(0, 1);
        strides.swap(0, 1);
    }
    let ([length, lines], pace) = (size, Pace::new(steps[0], strides[0]));
    let (limits, packed) = (mask.limits(), mask.packed());
    let (corner, offset) = (
        mapping.at(area.left, area.top),
        scratch.offset(area.left, area.top),
    );
    for line in 0..lines {
        // The mask is convex, so the pixels that it covers in a line are one run.
        let first = moved(corner, steps[1], line);
        let start = pace.outside(first, 1, limits, length);
        if start == length {
            continue;
        }
        let last = length - 1;
        let last = last - pace.outside(moved(first, pace.step, last), -1, limits, last - start);
        let place = |along: u32| offset + line as usize * strides[1] + along as usize * pace.stride;
        let (pixels, first) = (
            &mut scratch.bytes[place(start)..=place(last)],
            moved(first, pace.step, start),
        );
        match &packed {
            Some(packed) => stamp_packed(pixels, packed, first[0], first[1], &pace),
            None => stamp_plain(pixels, mask, first, &pace),
        }
    }
}

#[inline(always)]
fn texel(position: [i32; 2]) -> [usize; 2] {
    position.map(|along| (along as u32 >> FRACTION_BITS) as usize)
}

#[inline(always)]
fn merge(pixel: &mut u8, [upper, lower]: [[u8; 2]; 2], position: [i32; 2]) {
    let between = position.map(|along| along >> (FRACTION_BITS - 8) & 255);
    let sample = bilinear(upper.map(i32::from), lower.map(i32::from), between) as u8;
    *pixel = match *pixel {
        0 => sample,
        old => unite(old, sample),
    };
}

#[inline(never)]
fn stamp_plain(pixels: &mut [u8], mask: &Bitmap<'_>, mut at: [i32; 2], pace: &Pace) {
    // Slices of one length let the compiler check each index once.
    let width = mask.size[0] as usize;
    let below = &mask.texels[width..];
    let above = &mask.texels[..below.len()];
    let (mut index, Pace { step, stride, .. }) = (0, *pace);
    while let Some(pixel) = pixels.get_mut(index) {
        let [x, y] = texel(at);
        let corners = [above, below].map(|row| [row[y * width + x], row[y * width + x + 1]]);
        match corners.as_flattened().iter().map(|&it| u32::from(it)).sum() {
            0_u32 => {}
            1020 => *pixel = 255,
            _ => merge(pixel, corners, at),
        }
        (at, index) = (moved(at, step, 1), index + stride);
    }
}

const CELL: u32 = Packed::CELL << FRACTION_BITS;

// A position is passed as two numbers, since an array would be kept in memory.
#[inline(never)]
fn stamp_packed(pixels: &mut [u8], mask: &Packed<'_>, u: i32, v: i32, pace: &Pace) {
    let (mut at, mut index, Pace { step, stride, .. }) = ([u, v], 0, *pace);
    while index < pixels.len() {
        match mask.cell(texel(at)) {
            PackedCell::Flat { is_solid, reach } => {
                let alike = |axis: usize| {
                    let to_side = (at[axis] ^ !step[axis] >> 31) as u32 % CELL;
                    pace.within(axis, to_side + (u32::from(reach) << FRACTION_BITS))
                };
                let count = 1 + alike(0).min(alike(1));
                let end = index + count as usize * stride;
                while is_solid && let Some(pixel) = pixels.get_mut(index).filter(|_| index != end) {
                    (*pixel, index) = (255, index + stride);
                    keep_rolled();
                }
                (at, index) = (moved(at, step, count), end);
            }
            PackedCell::Stored(cell) => {
                while let Some(pixel) = pixels.get_mut(index) {
                    match mask.corners(cell, texel(at)) {
                        0 => {}
                        Packed::SOLID_CORNERS => *pixel = 255,
                        corners => stamp_edge(pixel, corners, at[0], at[1]),
                    }
                    let before = at;
                    (at, index) = (moved(at, step, 1), index + stride);
                    if ((before[0] ^ at[0]) | (before[1] ^ at[1])) as u32 >= CELL {
                        break;
                    }
                }
            }
        }
    }
}

#[inline(never)]
fn stamp_edge(pixel: &mut u8, corners: u32, u: i32, v: i32) {
    merge(pixel, Packed::coverage(corners), [u, v]);
}
