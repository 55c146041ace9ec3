use multiplane::{Blend, Color, Paint};

use crate::lanes::{FULL_WEIGHT, blend, gain, over, weight};
use crate::{Dither, PixelFormat};

/// A colour and a blend mode, ready to be applied to one pixel of any format.
#[derive(Clone, Copy, PartialEq, Eq)]
// A small CPU then copies and compares it by words.
#[repr(align(4))]
pub(crate) struct SolidColor {
    pub(crate) opaque: [u8; 4],
    pub(super) gain: u16,
    pub(super) mode: Blend,
}

impl SolidColor {
    pub(crate) const fn new(color: Color, mode: Blend) -> Self {
        Self {
            opaque: color.with_alpha(255).to_array(),
            gain: gain(color.a),
            mode,
        }
    }

    #[inline(always)]
    pub(crate) const fn of(paint: Paint) -> Self {
        Self::new(paint.color(), paint.blend())
    }

    /// Whether full coverage leaves nothing of what was there.
    #[inline(always)]
    pub(crate) fn hides(&self) -> bool {
        self.gain == gain(255) && self.mode == Blend::SourceOver
    }

    /// What full coverage leaves, if it [hides](Self::hides).
    #[inline(always)]
    pub(crate) fn hiding<F: PixelFormat>(&self) -> Option<F::Pixel> {
        self.hides().then(|| F::pack(self.opaque, Dither::NONE))
    }

    /// The same for each column of the dither pattern. Only a gradient's row, at y = `graded`, is dithered.
    #[inline(always)]
    pub(super) fn hiding_row<F: PixelFormat>(
        &self,
        graded: Option<i32>,
    ) -> [F::Pixel; Dither::PERIOD] {
        let dither = |x| graded.map_or(Dither::NONE, |y| Dither::of_layer(x, y));
        [0, 1, 2, 3].map(|x| F::pack(self.opaque, dither(x)))
    }

    // Firmware has room for only one copy.
    #[cfg_attr(feature = "simd", inline(always))]
    #[cfg_attr(not(feature = "simd"), inline(never))]
    pub(crate) fn apply<F: PixelFormat>(
        &self,
        pixel: F::Pixel,
        coverage: u8,
        dither: Option<Dither>,
    ) -> F::Pixel {
        let weight = weight(coverage.into(), self.gain.into());
        if weight == 0 {
            return pixel;
        }
        if weight == FULL_WEIGHT && self.mode == Blend::SourceOver {
            return F::pack(self.opaque, Dither::NONE);
        }
        let under = F::unpack(pixel);
        let mixed = match self.mode {
            // With the mode known, each channel is a few instructions.
            Blend::SourceOver => self.mix(Blend::SourceOver, under, weight),
            mode => self.mix(mode, under, weight),
        };
        dither.map_or_else(|| F::pack_blended(mixed), |dither| F::pack(mixed, dither))
    }

    #[inline(always)]
    fn mix(&self, mode: Blend, mut pixel: [u8; 4], weight: i32) -> [u8; 4] {
        let alpha = pixel[3].into();
        for (channel, ink) in pixel.iter_mut().zip(self.opaque) {
            *channel = blend(mode, (*channel).into(), alpha, ink.into(), weight) as u8;
        }
        pixel
    }
}

/// Blends a premultiplied colour into one pixel of any format.
pub(super) fn apply_color<F: PixelFormat>(
    pixel: F::Pixel,
    color: [u8; 4],
    mode: Blend,
    dither: Option<Dither>,
) -> F::Pixel {
    match color[3] {
        0 => pixel,
        u8::MAX if mode == Blend::SourceOver => F::pack(color, dither.unwrap_or(Dither::NONE)),
        alpha => {
            let under = F::unpack(pixel).map(i32::from);
            let mixed = core::array::from_fn(|c| {
                over(mode, [under[c], under[3]], [color[c].into(), alpha.into()]) as u8
            });
            dither.map_or_else(|| F::pack_blended(mixed), |dither| F::pack(mixed, dither))
        }
    }
}
