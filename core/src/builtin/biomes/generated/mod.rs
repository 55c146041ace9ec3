//! The biomes whose source is a recipe in `examples/recipes`.

#![allow(clippy::approx_constant, clippy::unreadable_literal)]
#![allow(clippy::enum_glob_use, clippy::wildcard_imports)]

#[rustfmt::skip]
mod alpine_lake;
#[rustfmt::skip]
mod canyon;
#[rustfmt::skip]
mod harbor;
#[rustfmt::skip]
mod pocket;

use crate::Biome;

/// `alpine_lake`: ranges fading into haze, and groves above a rippling lake.
pub static ALPINE_LAKE: Biome<'static> = alpine_lake::BIOME;
/// `canyon`: mesas with strata and rim light, in heat and blown dust.
pub static CANYON: Biome<'static> = canyon::BIOME;
/// `harbor`: a town on a hill, with its lit windows mirrored in the water.
pub static HARBOR: Biome<'static> = harbor::BIOME;
/// `pocket`: a few bold shapes, drawn for 128 x 64 pixels at one bit.
pub static POCKET: Biome<'static> = pocket::BIOME;
