//! The families and biomes that come with the crate.

pub mod biomes;
pub mod families;
