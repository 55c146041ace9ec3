use multiplane::Paint;

use crate::lanes::Vectors;
use crate::paint::Rgba;

/// What a layer's tint, haze and opacity do to a premultiplied colour. It is [`Paint::apply`] in
/// sixteen bits, with no division.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Tone {
    /// The 256ths of itself, and of the alpha, that each channel takes.
    own: [u16; 4],
    hazy: [u16; 4],
}

impl Tone {
    pub(super) const NONE: Self = Self {
        own: [256; 4],
        hazy: [0; 4],
    };

    #[inline]
    pub(super) fn of(paint: Paint) -> Self {
        let ([r, g, b, a], haze) = (paint.color().to_array(), paint.haze().to_array());
        let share = |channel: u8, whole: u16| {
            (((u32::from(channel) + u32::from(channel >> 7)) * u32::from(whole) + 128) >> 8) as u16
        };
        let opacity = share(a, 256);
        let hazy = share(haze[3], opacity);
        let own = opacity - hazy;
        Self {
            own: [share(r, own), share(g, own), share(b, own), opacity],
            hazy: [
                share(haze[0], hazy),
                share(haze[1], hazy),
                share(haze[2], hazy),
                0,
            ],
        }
    }

    #[inline(always)]
    pub(super) fn on(&self, pixel: Rgba) -> Rgba {
        let word = u32::from_le_bytes(pixel);
        let channel = |c: usize| {
            let sum = (word >> (8 * c) & 255) * u32::from(self.own[c])
                + (word >> 24) * u32::from(self.hazy[c]);
            ((sum + 128) >> 8 & 255) << (8 * c)
        };
        // Compilers vectorise shifts, but not an array of four bytes.
        (channel(0) | channel(1) | channel(2) | channel(3)).to_le_bytes()
    }

    pub(super) fn apply(&self, pixels: &mut [Rgba], vectors: Vectors) {
        if *self != Self::NONE {
            vectors.widen(
                #[inline(always)]
                || pixels.iter_mut().for_each(|pixel| *pixel = self.on(*pixel)),
            );
        }
    }
}
