use embedded_graphics::pixelcolor::raw::RawU16;
use embedded_graphics::pixelcolor::{
    Bgr555, Bgr565, Bgr666, Bgr888, BinaryColor, Gray2, Gray4, Gray8, Rgb555, Rgb565, Rgb666,
    Rgb888,
};
use embedded_graphics::prelude::*;

use crate::format::{self, Dither, PixelFormat};

/// An embedded-graphics colour that can be drawn on pixels of format `F`, and sent from them to a
/// display.
///
/// `Rgb565` goes with the four RGB565 formats, bit for bit. The other colours go with any format,
/// yours included: RGB is rounded to the nearest colour, and greys are dithered.
pub trait DisplayColor<F: PixelFormat>: PixelColor {
    /// The pixel that stores this colour.
    fn to_pixel(self) -> F::Pixel;

    /// The colour that shows `pixel`, at a place on the screen that has this `dither`.
    fn from_pixel(pixel: F::Pixel, dither: Dither) -> Self;
}

#[inline(always)]
fn pack<F: PixelFormat>(color: Rgb888) -> F::Pixel {
    F::pack([color.r(), color.g(), color.b(), 255], Dither::NONE)
}

macro_rules! exact {
    ($($format:ty => $store:path, $load:path;)*) => {$(
        impl DisplayColor<$format> for Rgb565 {
            #[inline(always)]
            fn to_pixel(self) -> <$format as PixelFormat>::Pixel {
                $store(self.into_storage())
            }

            #[inline(always)]
            fn from_pixel(pixel: <$format as PixelFormat>::Pixel, _: Dither) -> Self {
                RawU16::new($load(pixel)).into()
            }
        }
    )*};
}

exact! {
    format::Rgb565 => u16::from, u16::from;
    format::Rgb565Swapped => u16::swap_bytes, u16::swap_bytes;
    format::Rgb565Le => u16::to_le_bytes, u16::from_le_bytes;
    format::Rgb565Be => u16::to_be_bytes, u16::from_be_bytes;
}

macro_rules! rounded {
    ($($color:ty),*) => {$(
        impl<F: PixelFormat> DisplayColor<F> for $color {
            #[inline(always)]
            fn to_pixel(self) -> F::Pixel {
                pack::<F>(self.into())
            }

            #[inline(always)]
            fn from_pixel(pixel: F::Pixel, _: Dither) -> Self {
                let [r, g, b, _] = F::unpack(pixel);
                Rgb888::new(r, g, b).into()
            }
        }
    )*};
}

rounded!(Rgb555, Bgr555, Bgr565, Rgb666, Bgr666, Rgb888, Bgr888);

macro_rules! dithered {
    ($($color:ty),*) => {$(
        impl<F: PixelFormat> DisplayColor<F> for $color {
            #[inline(always)]
            fn to_pixel(self) -> F::Pixel {
                pack::<F>(self.into())
            }

            #[inline(always)]
            fn from_pixel(pixel: F::Pixel, dither: Dither) -> Self {
                type Raw = <$color as PixelColor>::Raw;
                let luma = format::Gray8::pack(F::unpack(pixel), Dither::NONE);
                Raw::new(dither.quantize(luma, Raw::BITS_PER_PIXEL as u32)).into()
            }
        }
    )*};
}

dithered!(BinaryColor, Gray2, Gray4, Gray8);
