//! Biomes, and the system that holds them and turns them into commands.

mod ahead;
mod biome;
mod draw;
mod lighting;
mod parallax;
mod registry;
mod sky;
mod stage;

pub use biome::{Biome, BiomeSource};
pub use lighting::PaletteChoice;
pub use parallax::Parallax;
