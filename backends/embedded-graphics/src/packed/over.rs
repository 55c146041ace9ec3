//! Drawing over a game's own one-bit frame.

use bytemuck::Pod;
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::*;
use multiplane::Error;

use crate::format::Gray8;
use crate::{EgCanvas, EgRenderer, PackedFrame, Strip};

/// The pixels after which the dither of what is drawn over a frame repeats.
///
/// The frame's own tones are patterns that repeat every 2, 4 or 8. A dither in step with those
/// would be wrong: a half-black veil over a half-tone would darken only the dots that were black.
const PERIOD: usize = 5;

/// The greys of each four bits, in the order of memory.
const GREYS: [u32; 16] = {
    let (mut greys, mut bits) = ([0; 16], 0);
    while bits < 16 {
        let spread = bits >> 3 | (bits >> 2 & 1) << 8 | (bits >> 1 & 1) << 16 | (bits & 1) << 24;
        greys[bits as usize] = u32::to_le(spread * 255);
        bits += 1;
    }
    greys
};

impl<'s> EgRenderer<'s> {
    /// Draws over what a one-bit `frame` holds, such as the `fg` slot over a game's own drawing.
    ///
    /// Each strip starts as the frame's black and white. Pixels that `draw` leaves alone keep their
    /// bits, and those that it blends are dithered. Like [`draw_strips`](Self::draw_strips), this
    /// runs `draw` once for each strip.
    ///
    /// ```
    /// # use multiplane::{Error, Parallax, Slot, View};
    /// # use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
    /// # use multiplane_embedded_graphics::{EgRenderer, PackedFrame, Strip};
    /// fn frame(backdrop: &Parallax, renderer: &mut EgRenderer, frame: &mut PackedFrame<BinaryColor>, view: &View) -> Result<(), Error> {
    ///     let Ok(()) = frame.fill_solid(&Rectangle::new(Point::new(9, 9), Size::new(20, 30)), BinaryColor::On);
    ///     let mut pixels = [0; 400 * 16];
    ///     renderer.draw_over(&mut Strip::new(&mut pixels), frame, |canvas| backdrop.draw_slot(canvas, Slot::Fg, view))
    /// }
    /// ```
    ///
    /// # Errors
    /// As for [`Strips::compose`](crate::Strips::compose).
    pub fn draw_over(
        &mut self,
        strip: &mut Strip<'_, Gray8>,
        frame: &mut PackedFrame<'_, BinaryColor>,
        mut draw: impl FnMut(&mut EgCanvas<'_, 's, Gray8>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (mut strips, flip) = (self.strips(frame.size()), frame.flip());
        while let Some(rows) = strips.compose(strip, |canvas| {
            let surface = canvas.overwritten();
            for y in surface.area().top..surface.area().bottom {
                unpack(
                    frame.row_mut(y),
                    flip,
                    surface.row_mut(y).unwrap_or_default(),
                );
            }
            draw(canvas)
        })? {
            for (y, greys) in rows.lines() {
                repack(greys, y, flip, frame.row_mut(y));
            }
        }
        Ok(())
    }
}

#[inline(always)]
fn greys_of(byte: u8) -> [u32; 2] {
    [GREYS[usize::from(byte >> 4)], GREYS[usize::from(byte & 15)]]
}

#[inline(never)]
fn unpack(bits: &[u8], flip: u8, greys: &mut [u8]) {
    fn unpack_eights(bits: &[u8], flip: u8, eights: &mut [impl Pod]) {
        for (eight, byte) in eights.iter_mut().zip(bits) {
            *eight = bytemuck::cast(greys_of(byte ^ flip));
        }
    }
    let (whole, rest) = greys.as_chunks_mut::<8>();
    // A small CPU stores a word at once only if it knows that the word is aligned.
    match bytemuck::try_cast_slice_mut::<_, [u32; 2]>(whole) {
        Ok(aligned) => unpack_eights(bits, flip, aligned),
        Err(_) => unpack_eights(bits, flip, whole),
    }
    for (x, grey) in rest.iter_mut().enumerate() {
        *grey = ((bits[whole.len()] ^ flip) >> (7 - x) & 1) * 255;
    }
}

/// Dithers again each byte of row `y` whose greys are no longer those that it was unpacked to.
#[inline(never)]
fn repack(greys: &[u8], y: i32, flip: u8, bits: &mut [u8]) {
    let thresholds = thresholds(y as usize % PERIOD);
    let aligned: &[[u32; 2]] = bytemuck::try_cast_slice(greys.as_chunks::<8>().0).unwrap_or(&[]);
    let mut phase = 0;
    for (at, byte) in bits.iter_mut().enumerate() {
        if aligned.get(at) != Some(&greys_of(*byte ^ flip)) {
            let eight = &greys[8 * at..greys.len().min(8 * at + 8)];
            *byte = dither(eight, &thresholds[phase..], *byte ^ flip) ^ flip;
        }
        // A remainder would take a division.
        phase += 8 - PERIOD;
        phase -= if phase >= PERIOD { PERIOD } else { 0 };
    }
}

/// Puts up to eight `greys` in the top bits of `byte`.
#[inline(never)]
fn dither(greys: &[u8], thresholds: &[u8], byte: u8) -> u8 {
    let dots = greys
        .iter()
        .zip(thresholds)
        .fold(0, |dots, (&grey, &threshold)| {
            dots << 1 | (u32::from(grey) + u32::from(threshold)) >> 8
        });
    (dots << (8 - greys.len()) | u32::from(byte) & 0xff >> greys.len()) as u8
}

/// A row of the dither, long enough to read eight from any phase. Each fifth of the tones adds dots
/// a knight's move apart.
fn thresholds(row: usize) -> &'static [u8; PERIOD + 7] {
    const ROWS: [[u8; PERIOD + 7]; PERIOD] = {
        let (mut rows, mut at) = ([[0; PERIOD + 7]; PERIOD], 0);
        while at < PERIOD * (PERIOD + 7) {
            let (x, y) = (at / PERIOD, at % PERIOD);
            let rank = (x + 2 * y) % PERIOD * PERIOD + (2 * x + y) % PERIOD;
            rows[y][x] = ((2 * rank + 1) * 128 / (PERIOD * PERIOD)) as u8;
            at += 1;
        }
        rows
    };
    &ROWS[row]
}
