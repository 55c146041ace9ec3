//! The built-in families.
//!
//! # Twins
//!
//! A layer has one tint, so a second colour takes a second layer. Some families have a twin that
//! holds only their lit parts. Give its layer the same tile size, density, seed, sizes, blur and
//! motion as the first, and each highlight lands on its silhouette. On a ground, also give it a
//! [band](crate::Plane::with_band) that ends at the line, or it fills the ground too.

mod asteroids;
mod birds;
mod broadleaf;
mod buildings;
mod cave_rock;
mod clouds;
mod conifers;
mod coral;
mod crystals;
mod fish;
mod kelp;
mod orbs;
mod peaks;
mod plants;
mod rays;
mod rooftops;
mod ruins;
mod sketch;
mod strokes;
mod wreckage;

pub use asteroids::{ASTEROID_FACES, ASTEROIDS};
pub use birds::BIRDS;
pub use broadleaf::BROADLEAF;
pub use buildings::{BUILDING_LIGHTS, BUILDINGS, SKYLINE};
pub use cave_rock::CAVE_ROCK;
pub use clouds::CLOUDS;
pub use conifers::CONIFERS;
pub use coral::CORAL;
pub use crystals::{CRYSTAL_FACETS, CRYSTALS};
pub use fish::{FISH, WHALE};
pub use kelp::KELP;
pub use orbs::{DISC, ORBS, PLANET_DAY, PLANET_DUSK, PLANET_RINGS, SHATTERED_MOON};
pub use peaks::{PEAK_FACES, PEAKS};
pub use plants::PLANTS;
pub use rays::RAYS;
pub use rooftops::ROOFTOPS;
pub use ruins::RUINS;
pub use wreckage::WRECKAGE;

use crate::Family;

/// Every built-in family.
pub static ALL: &[&Family<'static>] = &[
    &BUILDINGS,
    &BUILDING_LIGHTS,
    &SKYLINE,
    &ROOFTOPS,
    &RUINS,
    &CONIFERS,
    &BROADLEAF,
    &PLANTS,
    &PEAKS,
    &PEAK_FACES,
    &CLOUDS,
    &BIRDS,
    &ORBS,
    &ASTEROIDS,
    &ASTEROID_FACES,
    &WRECKAGE,
    &CAVE_ROCK,
    &CRYSTALS,
    &CRYSTAL_FACETS,
    &CORAL,
    &KELP,
    &FISH,
    &RAYS,
    &DISC,
    &SHATTERED_MOON,
    &PLANET_DUSK,
    &PLANET_DAY,
    &PLANET_RINGS,
    &WHALE,
];
