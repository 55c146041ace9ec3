use multiplane::{Blend, Color};

use crate::lanes::{FULL_WEIGHT, blend, gain, weight};
use crate::{Dither, PixelFormat};

/// A colour and a blend mode, ready to be applied to one pixel of any format.
#[derive(Clone, Copy)]
pub(crate) struct Ink {
    pub(super) opaque: [u8; 4],
    pub(super) gain: u16,
    pub(super) mode: Blend,
}

impl Ink {
    pub(crate) const fn new(color: Color, mode: Blend) -> Self {
        Self {
            opaque: color.with_alpha(255).to_array(),
            gain: gain(color.a),
            mode,
        }
    }

    /// Whether full coverage leaves nothing of what was there.
    #[inline(always)]
    pub(super) fn hides(&self) -> bool {
        self.gain == gain(255) && self.mode == Blend::SourceOver
    }

    #[inline(always)]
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
        let under = F::unpack(pixel).map(i32::from);
        let mixed = core::array::from_fn(|channel| {
            blend(
                self.mode,
                under[channel],
                under[3],
                self.opaque[channel].into(),
                weight,
            ) as u8
        });
        dither.map_or_else(|| F::pack_blended(mixed), |dither| F::pack(mixed, dither))
    }
}
