//! Drawing on one bit. Layers are blended over rows of grey, which are then dithered once.

use multiplane::Error;
use multiplane_raster::{Dither, Gray8, Surface};

use crate::surface::{Framebuffer, multiplane_rows};

/// Scratch memory for the rows of grey.
pub(crate) enum GrayRows {
    #[cfg(feature = "std")]
    Heap(std::vec::Vec<u8>),
    Lent(&'static mut [u8]),
}

impl GrayRows {
    /// Returns `wanted` bytes, or as many as there are.
    fn take(&mut self, wanted: usize) -> &mut [u8] {
        let bytes = match self {
            #[cfg(feature = "std")]
            Self::Heap(bytes) => {
                const MOST: usize = 4 << 20;
                bytes.resize(wanted.min(MOST).max(bytes.len()), 0);
                &mut bytes[..]
            }
            Self::Lent(bytes) => &mut bytes[..],
        };
        let length = wanted.min(bytes.len());
        &mut bytes[..length]
    }

    /// Has `draw` draw over the target's bits, as many rows at a time as there is room for. Its first
    /// error is returned after the last row, so that one bad layer does not blank the display.
    pub(crate) fn draw(
        &mut self,
        target: Framebuffer<'_>,
        mut draw: impl FnMut(Surface<'_, Gray8>) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (width, height) = (target.width as usize, target.height as usize);
        if width == 0 || height == 0 {
            return draw(target.surface()?);
        }
        let grays = self.take(width * height);
        let at_once = grays.len() / width;
        if at_once == 0 {
            return Err(Error::invalid(
                "the layout's one_bit_rows",
                "hold a row of the surface",
            ));
        }

        let mut outcome = Ok(());
        for first in (0..height).step_by(at_once) {
            let (count, top) = (at_once.min(height - first), target.top + first as u32);
            let (grays, bits) = (
                &mut grays[..width * count],
                &mut target.bytes[first * target.stride..],
            );
            for (grays, bits) in grays.chunks_mut(width).zip(bits.chunks(target.stride)) {
                unpack(bits, grays);
            }
            let strip = Framebuffer {
                bytes: grays,
                height: count as u32,
                stride: width,
                top,
                rows: if count < height {
                    multiplane_rows::Strip
                } else {
                    target.rows
                },
                ..target
            };
            outcome = outcome.and(draw(strip.surface()?));
            let rows = grays.chunks(width).zip(bits.chunks_mut(target.stride));
            for (y, (grays, bits)) in (top as i32..).zip(rows) {
                pack(grays, y, bits);
            }
        }
        outcome
    }
}

fn unpack(bits: &[u8], grays: &mut [u8]) {
    for (grays, byte) in grays.chunks_mut(8).zip(bits) {
        for (x, gray) in grays.iter_mut().enumerate() {
            *gray = if byte & 0x80 >> x == 0 { 0 } else { 255 };
        }
    }
}

/// Black and white stay as they are, so whatever no layer touched comes back unchanged.
fn pack(grays: &[u8], y: i32, bits: &mut [u8]) {
    // The pattern repeats within a byte.
    let dithers: [Dither; 8] = core::array::from_fn(|x| Dither::at(x as i32, y));
    for (grays, byte) in grays.chunks(8).zip(bits) {
        let past_the_row = *byte & (0xff_u32 >> grays.len()) as u8;
        let pixels = grays.iter().zip(dithers).enumerate();
        *byte = pixels.fold(past_the_row, |byte, (x, (&gray, dither))| {
            byte | dither.quantize(gray, 1) << (7 - x)
        });
    }
}
