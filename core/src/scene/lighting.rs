//! The active palette, and how a tint is resolved against it.

use crate::color::Share;
use crate::{Biome, Color, Error, ErrorKind, Fingerprint, Name, Palette, Tint};

/// A palette for [`Parallax::set_palette`](crate::Parallax::set_palette): a name such as `"night"`,
/// a [`Palette`] of your own, or the default. A slot that it lacks keeps its default colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum PaletteChoice<'name, 'a> {
    /// The biome's default palette. The name `"default"` means this too.
    #[default]
    Default,
    /// One of the biome's other palettes.
    Named(&'name str),
    /// The host's own colours.
    Custom(Palette<'a>),
}

impl<'name> From<&'name str> for PaletteChoice<'name, '_> {
    fn from(name: &'name str) -> Self {
        Self::Named(name)
    }
}

impl<'a> From<Palette<'a>> for PaletteChoice<'_, 'a> {
    fn from(palette: Palette<'a>) -> Self {
        Self::Custom(palette)
    }
}

/// A [`PaletteChoice`] that does not borrow its name, so that it can be kept.
#[derive(Clone, Copy, Debug)]
pub(super) enum StoredChoice<'a> {
    Named(Fingerprint),
    Custom(Palette<'a>),
}

impl<'a> StoredChoice<'a> {
    const DEFAULT: Self = Self::Custom(Palette::new(&[]));

    /// Refuses a name that none of `biomes` knows.
    pub(super) fn new<'b>(
        choice: PaletteChoice<'_, 'a>,
        biomes: impl Iterator<Item = &'b Biome<'b>>,
    ) -> Result<Self, Error> {
        let mut known = biomes
            .flat_map(Biome::other_palettes)
            .map(|&(name, _)| name);
        match choice {
            PaletteChoice::Custom(palette) => Ok(Self::Custom(palette)),
            PaletteChoice::Named(name) if known.any(|known| known == name) => {
                Ok(Self::Named(Fingerprint::of(name)))
            }
            PaletteChoice::Default | PaletteChoice::Named("default") => Ok(Self::DEFAULT),
            PaletteChoice::Named(name) => Err(ErrorKind::UnknownPalette(Name::new(name)).into()),
        }
    }

    #[inline(never)]
    fn palette(self, biome: &Biome<'a>) -> Palette<'a> {
        match self {
            Self::Custom(palette) => palette,
            Self::Named(wanted) => {
                let mut palettes = biome.other_palettes().iter();
                let found = palettes.find(|(name, _)| Fingerprint::of(name) == wanted);
                found.map(|&(_, palette)| palette).unwrap_or_default()
            }
        }
    }
}

/// Two palettes, and how far the first has turned into the second.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lighting<'a> {
    pub(super) palettes: [StoredChoice<'a>; 2],
    pub(super) amount: Share,
}

impl<'a> Lighting<'a> {
    pub(super) const DEFAULT: Self = Self {
        palettes: [StoredChoice::DEFAULT; 2],
        amount: Share::NONE,
    };

    /// What each of a biome's tints looks like in this light.
    pub(crate) fn on(self, biome: &Biome<'a>) -> impl Fn(Tint<'_>) -> Color + use<'a> {
        let (palettes, default) = (
            self.palettes.map(|chosen| chosen.palette(biome)),
            biome.palette(),
        );
        move |tint| match tint {
            Tint::Color(color) => color,
            Tint::Named(slot) => {
                let default = default.get(slot).unwrap_or_default();
                let [from, to] = palettes.map(|palette| palette.get(slot).unwrap_or(default));
                from.lerp(to, self.amount)
            }
        }
    }
}
