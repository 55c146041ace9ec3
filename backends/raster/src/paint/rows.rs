//! Stamps a pixel at a time, for CPUs with no vector unit.

use multiplane::{Mask, Rect, unite};

use super::Scratch;
use super::mapping::{FRACTION_BITS, Mapping, limits};
use crate::lanes::bilinear;

pub(super) fn stamp(scratch: &mut Scratch<'_>, mask: &Mask<'_>, mapping: &Mapping, area: Rect) {
    let limits = limits(mask);
    let inside = |[u, v]: [i32; 2]| (u as u32) < limits[0] && (v as u32) < limits[1];
    let [du, dv] = mapping.across;
    for y in area.top..area.bottom {
        // The mask is convex, so the pixels that it covers in a row are one run.
        let (mut left, mut right) = (area.left, area.right);
        let mut first = mapping.at(left, y);
        while left < right && !inside(first) {
            first = [first[0] + du, first[1] + dv];
            left += 1;
        }
        let mut last = mapping.at(right - 1, y);
        while left < right && !inside(last) {
            last = [last[0] - du, last[1] - dv];
            right -= 1;
        }
        let run = scratch.offset(left, y)..scratch.offset(right, y);
        stamp_run(&mut scratch.bytes[run], mask, first, mapping.across);
    }
}

fn stamp_run(pixels: &mut [u8], mask: &Mask<'_>, [mut u, mut v]: [i32; 2], [du, dv]: [i32; 2]) {
    let (texels, width) = (mask.texels(), mask.width() as usize);
    for pixel in pixels {
        let at = (v >> FRACTION_BITS) as usize * width + (u >> FRACTION_BITS) as usize;
        let pair = |at: usize| [texels[at], texels[at + 1]].map(i32::from);
        let (upper, lower) = (pair(at), pair(at + width));
        if upper[0] & upper[1] & lower[0] & lower[1] == 255 {
            *pixel = 255;
        } else if upper[0] | upper[1] | lower[0] | lower[1] != 0 {
            let between = [u, v].map(|along| along >> (FRACTION_BITS - 8) & 255);
            *pixel = unite(*pixel, bilinear(upper, lower, between) as u8);
        }
        (u, v) = (u + du, v + dv);
    }
}
