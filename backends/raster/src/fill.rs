//! Skies: solid and graded rectangles.

use bytemuck::Pod;
use multiplane::{Blend, Color, Fill, Rect};

use crate::blit::Ink;
use crate::{Dither, PixelFormat, Surface};

/// Draws the part of a fill that lies in `area`, which both it and the surface must hold.
#[inline(always)]
pub(crate) fn fill<F: PixelFormat>(surface: &mut Surface<'_, F>, fill: &Fill, area: Rect) {
    let (top, bottom) = (fill.top(), fill.bottom());
    if top == bottom && top.a == 255 {
        let pattern = [F::pack(top.to_array(), Dither::NONE); Dither::PERIOD];
        for y in area.top..area.bottom {
            repeat_row(surface.span(area, y), pattern);
        }
        return;
    }

    // Channels have 16 bits below the point, and change by `step` on each row.
    let (from, to) = (
        top.to_array().map(i32::from),
        bottom.to_array().map(i32::from),
    );
    let step: [i32; 4] =
        core::array::from_fn(|c| ((to[c] - from[c]) << 16) / fill.area().height() as i32);
    for y in area.top..area.bottom {
        let half_rows = 2 * (y - fill.area().top) + 1;
        let exact: [i32; 4] = core::array::from_fn(|c| (from[c] << 16) + step[c] * half_rows / 2);
        let dithers: [Dither; Dither::PERIOD] =
            core::array::from_fn(|x| Dither::at(area.left + x as i32, y));
        let colors = dithers.map(|dither| (exact.map(|c| dither.round(c as u32 >> 8)), dither));
        let row = surface.span(area, y);
        if top.a == 255 && bottom.a == 255 {
            repeat_row(row, colors.map(|(rgba, dither)| F::pack(rgba, dither)));
            continue;
        }
        let inks = colors.map(|([r, g, b, a], dither)| {
            (
                Ink::new(Color::rgba(r, g, b, a), Blend::SourceOver),
                (top != bottom).then_some(dither),
            )
        });
        for (pixel, (ink, dither)) in row.iter_mut().zip(inks.iter().cycle()) {
            *pixel = ink.apply::<F>(*pixel, 255, *dither);
        }
    }
}

#[inline(always)]
fn repeat_row<P: Pod>(mut row: &mut [P], pattern: [P; Dither::PERIOD]) {
    // A small CPU stores a word as fast as a pixel, if it knows that the word is aligned.
    if let Ok([a, b]) = bytemuck::try_cast::<_, [u32; 2]>(pattern)
        && row.as_ptr().addr().is_multiple_of(align_of::<u32>())
    {
        let (blocks, rest) = row.split_at_mut(row.len() - row.len() % 16);
        for block in bytemuck::cast_slice_mut::<_, [u32; 8]>(blocks) {
            *block = [a, b, a, b, a, b, a, b];
        }
        row = rest;
    }
    repeat(row, pattern);
}

#[inline(always)]
pub(crate) fn repeat<P: Copy>(row: &mut [P], pattern: [P; Dither::PERIOD]) {
    let (whole, rest) = row.as_chunks_mut();
    for pixels in whole {
        *pixels = pattern;
    }
    // Not a loop, which would become a call to `memcpy`.
    match rest {
        [a] => *a = pattern[0],
        [a, b] => (*a, *b) = (pattern[0], pattern[1]),
        [a, b, c] => (*a, *b, *c) = (pattern[0], pattern[1], pattern[2]),
        _ => {}
    }
}
