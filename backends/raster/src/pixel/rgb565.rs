//! Five bits of red, six of green and five of blue, in each byte order.

use crate::{Dither, PixelFormat};

/// RGB565 as a `u16` in the CPU's own byte order, with red in the top bits.
#[derive(Clone, Copy, Debug)]
pub struct Rgb565;

impl PixelFormat for Rgb565 {
    type Pixel = u16;
    const RGB565_IS_SWAPPED: Option<bool> = Some(false);

    #[inline(always)]
    fn pack([r, g, b, _]: [u8; 4], dither: Dither) -> u16 {
        join(
            dither.quantize(r, 5),
            dither.quantize(g, 6),
            dither.quantize(b, 5),
        )
    }

    #[inline(always)]
    fn unpack(pixel: u16) -> [u8; 4] {
        let green = (pixel >> 5 & 63) as u8;
        [
            widen((pixel >> 11) as u8),
            green << 2 | green >> 4,
            widen(pixel as u8 & 31),
            255,
        ]
    }

    /// Green follows the rounding of red and blue. On its own it would keep moving under faint
    /// layers after they had stuck, and greys would turn green or magenta.
    #[inline(always)]
    fn pack_blended([r, g, b, _]: [u8; 4]) -> u16 {
        let [red, blue] = [r, b].map(|channel| Dither::NONE.quantize(channel, 5));
        let error = i32::from(widen(red)) - i32::from(r) + i32::from(widen(blue)) - i32::from(b);
        // The nearest colour to a grey can be six levels from it, and that must not wander further.
        let g = if r == b && g.abs_diff(r) <= 6 { r } else { g };
        let green = (i32::from(g) + error / 2).clamp(0, 255) as u8;
        join(red, Dither::NONE.quantize(green, 6), blue)
    }
}

#[inline(always)]
fn join(red: u8, green: u8, blue: u8) -> u16 {
    u16::from(red) << 11 | u16::from(green) << 5 | u16::from(blue)
}

#[inline(always)]
fn widen(five_bits: u8) -> u8 {
    five_bits << 3 | five_bits >> 2
}

macro_rules! byte_order {
    ($(#[$doc:meta])* $name:ident($pixel:ty), $store:path, $load:path, $is_swapped:expr) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug)]
        pub struct $name;

        impl PixelFormat for $name {
            type Pixel = $pixel;
            const RGB565_IS_SWAPPED: Option<bool> = Some($is_swapped);

            #[inline(always)]
            fn pack(rgba: [u8; 4], dither: Dither) -> $pixel {
                $store(Rgb565::pack(rgba, dither))
            }

            #[inline(always)]
            fn unpack(pixel: $pixel) -> [u8; 4] {
                Rgb565::unpack($load(pixel))
            }

            #[inline(always)]
            fn pack_blended(rgba: [u8; 4]) -> $pixel {
                $store(Rgb565::pack_blended(rgba))
            }
        }
    };
}

byte_order! {
    /// [`Rgb565`] with its bytes swapped: on a little-endian CPU, ready for DMA to an SPI panel.
    Rgb565Swapped(u16), u16::swap_bytes, u16::swap_bytes, true
}
byte_order! {
    /// RGB565 as two bytes, low first, at any alignment.
    Rgb565Le([u8; 2]), u16::to_le_bytes, u16::from_le_bytes, cfg!(target_endian = "big")
}
byte_order! {
    /// RGB565 as two bytes, high first, at any alignment.
    Rgb565Be([u8; 2]), u16::to_be_bytes, u16::from_be_bytes, cfg!(target_endian = "little")
}
