//! Formats with a byte for each channel.

use crate::{Dither, PixelFormat};

/// Red, green, blue and alpha bytes, in that order, premultiplied.
#[derive(Clone, Copy, Debug)]
pub struct Rgba8888;

impl PixelFormat for Rgba8888 {
    type Pixel = [u8; 4];
    const IS_8888: bool = true;

    #[inline(always)]
    fn pack(rgba: [u8; 4], _: Dither) -> [u8; 4] {
        rgba
    }

    #[inline(always)]
    fn unpack(rgba: [u8; 4]) -> [u8; 4] {
        rgba
    }
}

/// Blue, green, red and alpha bytes, in that order, premultiplied: a little-endian `0xAARRGGBB`.
#[derive(Clone, Copy, Debug)]
pub struct Bgra8888;

impl PixelFormat for Bgra8888 {
    type Pixel = [u8; 4];
    const IS_8888: bool = true;

    #[inline(always)]
    fn pack([r, g, b, a]: [u8; 4], _: Dither) -> [u8; 4] {
        [b, g, r, a]
    }

    #[inline(always)]
    fn unpack([b, g, r, a]: [u8; 4]) -> [u8; 4] {
        [r, g, b, a]
    }
}

/// Red, green and blue bytes, in that order.
#[derive(Clone, Copy, Debug)]
pub struct Rgb888;

impl PixelFormat for Rgb888 {
    type Pixel = [u8; 3];

    #[inline(always)]
    fn pack([r, g, b, _]: [u8; 4], _: Dither) -> [u8; 3] {
        [r, g, b]
    }

    #[inline(always)]
    fn unpack([r, g, b]: [u8; 3]) -> [u8; 4] {
        [r, g, b, 255]
    }
}

/// One byte of Rec. 601 luma. Shallower greys are composed in this and dithered once.
#[derive(Clone, Copy, Debug)]
pub struct Gray8;

impl PixelFormat for Gray8 {
    type Pixel = u8;

    #[inline(always)]
    fn pack([r, g, b, _]: [u8; 4], _: Dither) -> u8 {
        Dither::NONE.round(77 * u32::from(r) + 150 * u32::from(g) + 29 * u32::from(b))
    }

    #[inline(always)]
    fn unpack(luma: u8) -> [u8; 4] {
        [luma, luma, luma, 255]
    }
}
