//! The built-in biomes.

mod cavern;
mod deep_space;
mod forest;
mod generated;
mod kit;
mod old_earth;
mod reef;
#[doc(hidden)]
pub mod shapeless;
mod sunrise;

pub use cavern::CAVERN;
pub use deep_space::DEEP_SPACE;
pub use forest::FOREST;
pub use generated::{ALPINE_LAKE, CANYON, HARBOR, POCKET};
pub use old_earth::OLD_EARTH;
pub use reef::REEF;
pub use sunrise::SUNRISE;

use crate::{Biome, families};

/// Every built-in biome. Later versions may add more at the end.
pub static ALL: &[&Biome<'static>] = &[
    &SUNRISE,
    &OLD_EARTH,
    &DEEP_SPACE,
    &FOREST,
    &CAVERN,
    &REEF,
    &ALPINE_LAKE,
    &CANYON,
    &HARBOR,
    &POCKET,
];
