//! The built-in biomes.

use crate::Biome;

/// Every built-in biome.
pub static ALL: &[&Biome<'static>] = &[];
