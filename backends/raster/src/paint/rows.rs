//! Stamps a pixel at a time, for CPUs with no vector unit, and for packed masks.

use multiplane::{Mask, Packed, PackedCell, Rect, TexelMapping, unite};

use super::scratch::Scratch;
use super::texels::FRACTION_BITS;
use crate::features::keep_rolled;
use crate::lanes::{bilinear, lerp};

/// How a position in the mask changes along a line of pixels.
#[derive(Clone, Copy)]
struct Stepper {
    step: [i32; 2],
    /// On each axis, the pixels that it takes to cross sixteen texels, or fewer.
    pixels_per_16_texels: [u32; 2],
    /// The bytes from one pixel to the next.
    stride: usize,
}

impl Stepper {
    fn new(step: [i32; 2], stride: usize) -> Self {
        let pixels_per_16_texels = |step: i32| match step.unsigned_abs() {
            ..=0x1000 => 1 << 10,
            step => (16 << FRACTION_BITS) / step,
        };
        Self {
            step,
            pixels_per_16_texels: [pixels_per_16_texels(step[0]), pixels_per_16_texels(step[1])],
            stride,
        }
    }

    /// A lower bound on the steps that fit in `distance` along an axis.
    #[inline(always)]
    fn within(&self, axis: usize, distance: u32) -> u32 {
        ((distance >> (FRACTION_BITS - 4)) * self.pixels_per_16_texels[axis]) >> 8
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

pub(super) fn stamp(
    scratch: &mut Scratch<'_>,
    mask: &Mask<'_>,
    mapping: &TexelMapping,
    area: Rect,
) {
    let (mut size, mut steps, mut strides) = (
        [area.width(), area.height()],
        [mapping.across(), mapping.down()],
        [1, scratch.stride],
    );
    // A sideways pan paints a sliver, which has far fewer columns than rows.
    if size[0] < size[1] / 2 {
        size.swap(0, 1);
        steps.swap(0, 1);
        strides.swap(0, 1);
    }
    let ([length, lines], stepper) = (size, Stepper::new(steps[0], strides[0]));
    // Below these positions all four texels of a sample lie in the mask, whose border is empty.
    let limits = [mask.width(), mask.height()].map(|side| (side - 1) << FRACTION_BITS);
    let packed = mask.packed();
    let (corner, offset) = (
        mapping.at(area.left, area.top),
        scratch.offset(area.left, area.top),
    );
    for line in 0..lines {
        // The mask is convex, so the pixels that it covers in a line are one run.
        let first = moved(corner, steps[1], line);
        let start = stepper.outside(first, 1, limits, length);
        if start == length {
            continue;
        }
        let last = length - 1;
        let last =
            last - stepper.outside(moved(first, stepper.step, last), -1, limits, last - start);
        let place =
            |along: u32| offset + line as usize * strides[1] + along as usize * stepper.stride;
        let (pixels, first) = (
            &mut scratch.bytes[place(start)..=place(last)],
            moved(first, stepper.step, start),
        );
        match &packed {
            Some(packed) => stamp_packed(pixels, packed, first[0], first[1], &stepper),
            None => stamp_plain(pixels, mask, first, &stepper),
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
fn stamp_plain(pixels: &mut [u8], mask: &Mask<'_>, at: [i32; 2], stepper: &Stepper) {
    #[cfg(feature = "simd")]
    if let Some(sparse) = mask.sparse() {
        return stamp_each(pixels, at, stepper, |[x, y]| {
            [y, y + 1].map(|y| [sparse.texel([x, y]), sparse.texel([x + 1, y])])
        });
    }
    // Slices of one length let the compiler check each index once.
    let width = mask.width() as usize;
    let below = &mask.texels()[width..];
    let above = &mask.texels()[..below.len()];
    stamp_each(pixels, at, stepper, |[x, y]| {
        [above, below].map(|row| [row[y * width + x], row[y * width + x + 1]])
    });
}

/// `corners` gives a texel and the next, and the two below them.
#[inline(always)]
fn stamp_each(
    pixels: &mut [u8],
    mut at: [i32; 2],
    stepper: &Stepper,
    corners: impl Fn([usize; 2]) -> [[u8; 2]; 2],
) {
    let (mut index, Stepper { step, stride, .. }) = (0, *stepper);
    while let Some(pixel) = pixels.get_mut(index) {
        let corners = corners(texel(at));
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
fn stamp_packed(pixels: &mut [u8], mask: &Packed<'_>, u: i32, v: i32, stepper: &Stepper) {
    let (mut at, mut index, Stepper { step, stride, .. }) = ([u, v], 0, *stepper);
    while index < pixels.len() {
        match mask.cell(texel(at)) {
            PackedCell::Flat { is_solid, reach } => {
                let alike = |axis: usize| {
                    let to_side = (at[axis] ^ !step[axis] >> 31) as u32 % CELL;
                    stepper.within(axis, to_side + (u32::from(reach) << FRACTION_BITS))
                };
                let count = 1 + alike(0).min(alike(1));
                let end = index + count as usize * stride;
                if is_solid {
                    fill_solid(pixels, index, end, stride);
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
fn fill_solid(pixels: &mut [u8], mut index: usize, end: usize, stride: usize) {
    let end = end.min(pixels.len());
    while let Some(pixel) = pixels[..end].get_mut(index) {
        (*pixel, index) = (255, index + stride);
        keep_rolled();
    }
}

/// As [`merge`], with the upper and the lower row in the two halves of a word.
#[inline(never)]
fn stamp_edge(pixel: &mut u8, corners: u32, u: i32, v: i32) {
    let [left, right] = Packed::coverage(corners);
    let [x, y] = [u, v].map(|along| along as u32 >> (FRACTION_BITS - 8) & 255);
    let rows = right
        .wrapping_sub(left)
        .wrapping_mul(x)
        .wrapping_add((left << 8) + 0x007f_007f);
    let sample = lerp(i32::from((rows >> 8) as u8), (rows >> 24) as i32, y as i32) as u8;
    *pixel = match *pixel {
        0 => sample,
        old => unite(old, sample),
    };
}
