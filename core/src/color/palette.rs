use crate::Color;

/// Colours by name, for layers and skies to refer to.
///
/// ```
/// use multiplane::{Color, Palette};
///
/// const NIGHT: Palette = Palette::new(&[("sky", Color::hex(0x101828))]);
/// assert_eq!(NIGHT.get("sky"), Some(Color::rgb(16, 24, 40)));
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Palette<'a> {
    slots: &'a [(&'a str, Color)],
}

impl<'a> Palette<'a> {
    /// A palette of these slots.
    pub const fn new(slots: &'a [(&'a str, Color)]) -> Self {
        Self { slots }
    }

    /// The colour of the first slot with this name.
    #[inline(never)]
    pub fn get(&self, name: &str) -> Option<Color> {
        self.slots
            .iter()
            .find(|(slot, _)| *slot == name)
            .map(|&(_, color)| color)
    }

    /// Every slot, in order.
    pub const fn slots(&self) -> &'a [(&'a str, Color)] {
        self.slots
    }
}

/// The colour of a layer or a sky. Its alpha multiplies the layer's opacity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Tint<'a> {
    /// Whatever the active palette holds under this name.
    Named(&'a str),
    /// This colour, under every palette.
    Color(Color),
}

impl Tint<'_> {
    /// White, which leaves the art of a layer in colour as it is.
    pub const NONE: Self = Self::Color(Color::hex(0xffffff));
}

/// Says what tints look like on one frame.
pub(crate) trait TintSource {
    fn color(&self, tint: Tint<'_>) -> Color;
}

/// A layer's tints. One that both biomes of a crossfade have also has the `old` biome's, and how far
/// the fade has gone.
#[derive(Clone, Copy)]
pub(crate) struct Tints<'a> {
    pub(crate) own: &'a dyn TintSource,
    pub(crate) old: Option<(&'a dyn TintSource, super::Share)>,
}

impl TintSource for Tints<'_> {
    fn color(&self, tint: Tint<'_>) -> Color {
        let own = self.own.color(tint);
        self.old
            .map_or(own, |(old, fade)| old.color(tint).lerp(own, fade))
    }
}
