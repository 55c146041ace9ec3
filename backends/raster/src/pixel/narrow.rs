//! Formats with four bits a channel, or fewer.
//!
//! A sharp layer's blends are rounded to the nearest colour, which in so few bits can be far off.
//! Where the pixels need not be read back, compose in more bits and dither into these once.

use crate::{Dither, PixelFormat};

/// `0xARGB` in a `u16`, premultiplied.
#[derive(Clone, Copy, Debug)]
pub struct Argb4444;

impl PixelFormat for Argb4444 {
    type Pixel = u16;

    #[inline(always)]
    fn pack(rgba: [u8; 4], dither: Dither) -> u16 {
        u16::from(dither.quantize(rgba[3], 4)) << 12 | Rgb444::pack(rgba, dither)
    }

    #[inline(always)]
    fn unpack(pixel: u16) -> [u8; 4] {
        [8, 4, 0, 12].map(|shift| (pixel >> shift & 15) as u8 * 17)
    }
}

/// `0x0RGB` in a `u16`. The top four bits are ignored, and written as zero.
#[derive(Clone, Copy, Debug)]
pub struct Rgb444;

impl PixelFormat for Rgb444 {
    type Pixel = u16;

    #[inline(always)]
    fn pack([r, g, b, _]: [u8; 4], dither: Dither) -> u16 {
        let level = |channel| u16::from(dither.quantize(channel, 4));
        level(r) << 8 | level(g) << 4 | level(b)
    }

    #[inline(always)]
    fn unpack(pixel: u16) -> [u8; 4] {
        Argb4444::unpack(pixel | 0xf000)
    }
}

/// Three bits of red, three of green and two of blue in a byte, with red at the top.
#[derive(Clone, Copy, Debug)]
pub struct Rgb332;

impl PixelFormat for Rgb332 {
    type Pixel = u8;

    #[inline(always)]
    fn pack([r, g, b, _]: [u8; 4], dither: Dither) -> u8 {
        dither.quantize(r, 3) << 5 | dither.quantize(g, 3) << 2 | dither.quantize(b, 2)
    }

    #[inline(always)]
    fn unpack(pixel: u8) -> [u8; 4] {
        let widen = |level: u8| level << 5 | level << 2 | level >> 1;
        [
            widen(pixel >> 5),
            widen(pixel >> 2 & 7),
            (pixel & 3) * 85,
            255,
        ]
    }
}

#[cfg(test)]
mod tests {
    use super::{Argb4444, Dither, PixelFormat, Rgb332, Rgb444};

    #[test]
    fn channels_lie_where_the_names_say() {
        let color = [0x11, 0x77, 0xaa, 0xcc];
        assert_eq!(Argb4444::pack(color, Dither::NONE), 0xc17a);
        assert_eq!(Rgb444::pack(color, Dither::NONE), 0x017a);
        assert_eq!(
            Rgb332::pack([255, 73, 85, 255], Dither::NONE),
            7 << 5 | 2 << 2 | 1
        );
    }

    #[test]
    fn a_stored_colour_is_kept_under_any_dither() {
        for dither in (0..16).map(|at| Dither::at(at % 4, at / 4)) {
            assert!((0..=255).all(|pixel| Rgb332::pack(Rgb332::unpack(pixel), dither) == pixel));
            assert!((0..4096).all(|pixel| Rgb444::pack(Rgb444::unpack(pixel), dither) == pixel));
            let kept = |pixel| Argb4444::pack(Argb4444::unpack(pixel), dither) == pixel;
            assert!((0..=u16::MAX).all(kept));
        }
    }
}
