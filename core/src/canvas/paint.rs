use crate::image::times;
use crate::{Blend, Color};

/// How a buffer's coverage becomes colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Paint {
    pub(crate) color: Color,
    pub(crate) blend: Blend,
    pub(crate) soft: bool,
    pub(crate) nearest: bool,
    pub(crate) haze: Color,
    /// A small CPU then copies it by words. `repr(align)` would bar it from a user's packed struct.
    pub(crate) aligned: [u32; 0],
}

impl Paint {
    /// The tint. Its alpha is the layer's whole opacity, and multiplies the coverage.
    pub const fn color(&self) -> Color {
        self.color
    }

    /// The same in another colour, as one row of a gradient is.
    #[must_use]
    pub const fn with_color(self, color: Color) -> Self {
        Self { color, ..self }
    }

    /// The same in another blend mode.
    #[must_use]
    pub const fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// What a [buffer of colour](crate::Buffer::is_color) is mixed toward, with the amount in its alpha.
    pub const fn haze(&self) -> Color {
        self.haze
    }

    /// What a premultiplied pixel of a [buffer of colour](crate::Buffer::is_color) is blended as. It is
    /// multiplied by the tint, mixed toward the haze, and then faded by the tint's alpha.
    #[inline]
    pub fn apply(&self, pixel: [u8; 4]) -> [u8; 4] {
        let (tint, haze) = (self.color.to_array(), self.haze.to_array());
        let channel = |at: usize| {
            let own = u32::from(pixel[at]) * u32::from(tint[at]) * u32::from(255 - haze[3]);
            let hazy = u32::from(pixel[3]) * u32::from(haze[at]) * u32::from(haze[3]);
            let exact = (own + hazy) * u32::from(tint[3]);
            ((exact + 255 * 255 * 255 / 2) / (255 * 255 * 255)) as u8
        };
        [channel(0), channel(1), channel(2), times(pixel[3], tint[3])]
    }

    /// Whether the layer is pixel art, which a wave or a rotation should not smooth.
    pub const fn is_nearest(&self) -> bool {
        self.nearest
    }

    /// The blend mode.
    pub const fn blend(&self) -> Blend {
        self.blend
    }

    /// Whether the layer is a field of slow gradients, which shallow displays should dither.
    pub const fn is_soft(&self) -> bool {
        self.soft
    }
}
