//! Biomes, and the system that holds them: tiers, palettes, crossfades and the masks in use.

mod bake_plans;
mod biome;
mod crossfade;
mod fit;
mod lifecycle;
mod lighting;
mod loaded;
mod parallax;
mod prepare;
mod registry;
mod sky;
mod tiers;

pub use biome::{Biome, BiomeSource};
pub(crate) use crossfade::Appearance;
pub use lighting::PaletteChoice;
pub(crate) use loaded::{Changes, LoadedBiome, LoadedLayer, octave, within_budget};
pub use parallax::Parallax;
pub(crate) use sky::SkyGradient;
