//! Biomes, and the system that holds them and turns them into commands.

mod adjustment;
mod ahead;
pub(crate) mod animated;
mod biome;
mod color;
mod crossfade;
mod draw;
mod lighting;
mod parallax;
mod placed;
mod probe;
mod query;
mod registry;
mod shot;
mod sky;
mod stage;
pub(crate) mod styled;
mod wrap;

pub use adjustment::{Adjustment, Part};
pub use biome::{Biome, BiomeSource};
pub(crate) use color::ColorCode;
pub use lighting::PaletteChoice;
pub use parallax::Parallax;
pub use query::{LayerShot, PlacedStamp};
pub use shot::Shot;
