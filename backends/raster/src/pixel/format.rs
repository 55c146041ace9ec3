use super::dither::Dither;

/// A way to store a colour in a pixel. Two functions add a format:
///
/// ```
/// use multiplane_raster::{Dither, PixelFormat};
///
/// struct Bgr233;
///
/// impl PixelFormat for Bgr233 {
///     type Pixel = u8;
///
///     fn pack([r, g, b, _]: [u8; 4], dither: Dither) -> u8 {
///         dither.quantize(b, 2) << 6 | dither.quantize(g, 3) << 3 | dither.quantize(r, 3)
///     }
///
///     fn unpack(pixel: u8) -> [u8; 4] {
///         let widen = |level: u8, top: u16| (u16::from(level) * 255 / top) as u8;
///         [widen(pixel & 7, 7), widen(pixel >> 3 & 7, 7), widen(pixel >> 6, 3), 255]
///     }
/// }
///
/// assert_eq!(Bgr233::unpack(Bgr233::pack([255, 0, 90, 255], Dither::NONE)), [255, 0, 85, 255]);
/// ```
pub trait PixelFormat {
    /// One pixel: an unsigned integer or an array of bytes.
    type Pixel: bytemuck::Pod + PartialEq;

    /// Whether a pixel is four channels of one byte each, with premultiplied alpha last. Vector
    /// code blends such pixels without unpacking them.
    const IS_8888: bool = false;

    /// For this crate's RGB565 formats, whether a pixel's bytes are the reverse of the CPU's order.
    #[doc(hidden)]
    const RGB565_IS_SWAPPED: Option<bool> = None;

    /// Stores premultiplied red, green, blue and alpha, using `dither` for any bits that are lost.
    fn pack(rgba: [u8; 4], dither: Dither) -> Self::Pixel;

    /// Loads premultiplied red, green, blue and alpha. A format with no alpha gives 255.
    fn unpack(pixel: Self::Pixel) -> [u8; 4];

    /// Stores the result of an undithered blend, which more blends may follow. A format whose
    /// channels differ in depth can round here so that their errors do not add up to a tint.
    #[inline(always)]
    fn pack_blended(rgba: [u8; 4]) -> Self::Pixel {
        Self::pack(rgba, Dither::NONE)
    }
}
