//! The colours that the scenes are drawn in, and drawn over.

use multiplane::{Color, Palette, View};

use crate::picture::Picture;

type Slots = [(&'static str, Color); 6];

/// Two palettes, in colours or in greys.
#[derive(Debug)]
pub(crate) struct Palettes {
    palettes: [Slots; 2],
    pub(crate) is_grey: bool,
}

pub(crate) const DAY: Slots = [
    ("light", Color::hex(0xfff3c4)),
    ("warm", Color::hex(0xe8743b)),
    ("cool", Color::hex(0x2f6fd0)),
    ("dark", Color::hex(0x140c26)),
    ("veil", Color::rgba(250, 220, 40, 200)),
    ("clear", Color::rgba(10, 30, 160, 20)),
];

impl Palettes {
    pub(crate) const COLORS: Self = Self::new(false);
    pub(crate) const GREYS: Self = Self::new(true);

    /// In the second palette, each slot has its neighbour's colour.
    const fn new(is_grey: bool) -> Self {
        let mut palettes = [DAY; 2];
        let mut slot = 0;
        while slot < DAY.len() {
            let Color { g, a, .. } = DAY[slot].1;
            let grey = Color::rgba(g, g, g, a);
            let color = if is_grey { grey } else { DAY[slot].1 };
            palettes[0][slot].1 = color;
            palettes[1][slot ^ 1].1 = color;
            slot += 1;
        }
        Self { palettes, is_grey }
    }

    pub(crate) fn palettes(&self) -> [Palette<'_>; 2] {
        [0, 1].map(|which| Palette::new(&self.palettes[which]))
    }

    /// What the target holds before each frame. No flip or swap of channels leaves it the same.
    pub(crate) fn background(&self, view: &View, is_transparent: bool) -> Picture {
        let (width, height) = (view.width(), view.height());
        Picture::from_fn(width, height, |x, y| {
            let (across, down) = (x * 160 / width, y * 160 / height);
            let g = 40 + (across + 3 * down) / 4;
            let [r, b] = match self.is_grey {
                true => [g; 2],
                false => [20 + across, 230 - down],
            };
            let alpha = match is_transparent {
                true => (x * 400 / width).saturating_sub(100).min(255),
                false => 255,
            };
            [r, g, b, 255].map(|part| (part * alpha / 255) as u8)
        })
    }
}
