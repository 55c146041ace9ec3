//! Stamps a pixel at a time, for CPUs with no vector unit.

use multiplane::{Rect, unite};

use super::mapping::{Bitmap, FRACTION_BITS, Mapping};
use super::scratch::Scratch;
use crate::lanes::bilinear;

pub(super) fn stamp(scratch: &mut Scratch<'_>, mask: &Bitmap<'_>, mapping: &Mapping, area: Rect) {
    // A sideways pan paints a sliver, which has far fewer columns than rows.
    let (lines, length, steps, strides) = if area.width() < area.height() / 4 {
        (
            area.width(),
            area.height(),
            [mapping.down, mapping.across],
            [scratch.stride, 1],
        )
    } else {
        (
            area.height(),
            area.width(),
            [mapping.across, mapping.down],
            [1, scratch.stride],
        )
    };
    let limits = mask.limits();
    let inside = |[u, v]: [i32; 2]| (u as u32) < limits[0] && (v as u32) < limits[1];
    let moved = |[u, v]: [i32; 2], [du, dv]: [i32; 2], by: i32| {
        [
            u.wrapping_add(du.wrapping_mul(by)),
            v.wrapping_add(dv.wrapping_mul(by)),
        ]
    };
    let (corner, offset) = (
        mapping.at(area.left, area.top),
        scratch.offset(area.left, area.top),
    );
    for line in 0..lines as usize {
        // The mask is convex, so the pixels that it covers in a line are one run.
        let (mut start, mut end) = (0, length as usize);
        let mut first = moved(corner, steps[1], line as i32);
        let mut last = moved(first, steps[0], end as i32 - 1);
        while start < end && !inside(first) {
            (first, start) = (moved(first, steps[0], 1), start + 1);
        }
        while start < end && !inside(last) {
            (last, end) = (moved(last, steps[0], -1), end - 1);
        }
        if start < end {
            let place = |along: usize| offset + line * strides[1] + along * strides[0];
            let pixels = &mut scratch.bytes[place(start)..=place(end - 1)];
            stamp_run(pixels, strides[0], mask, first, steps[0]);
        }
    }
}

#[inline(never)]
fn stamp_run(
    pixels: &mut [u8],
    stride: usize,
    mask: &Bitmap<'_>,
    [mut u, mut v]: [i32; 2],
    [du, dv]: [i32; 2],
) {
    // Slices of one length let the compiler check each index once.
    let width = mask.size[0] as usize;
    let below = &mask.texels[width..];
    let above = &mask.texels[..below.len()];
    let mut index = 0;
    while let Some(pixel) = pixels.get_mut(index) {
        let at = (v >> FRACTION_BITS) as usize * width + (u >> FRACTION_BITS) as usize;
        let pair = |texels: &[u8]| [i32::from(texels[at]), i32::from(texels[at + 1])];
        let (upper, lower) = (pair(above), pair(below));
        match upper[0] + upper[1] + lower[0] + lower[1] {
            0 => {}
            1020 => *pixel = 255,
            _ => {
                let between = [
                    u >> (FRACTION_BITS - 8) & 255,
                    v >> (FRACTION_BITS - 8) & 255,
                ];
                *pixel = unite(*pixel, bilinear(upper, lower, between) as u8);
            }
        }
        (u, v, index) = (u + du, v + dv, index + stride);
    }
}
