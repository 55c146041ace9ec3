//! The built-in biomes once more, over families that have no shapes. Baked format 2 names these, so
//! that firmware links neither the code that draws the shapes nor the code that plans their masks.

#![allow(clippy::duplicate_mod, reason = "one source gives both forms")]
#![allow(clippy::approx_constant, clippy::unreadable_literal)]
#![allow(clippy::enum_glob_use, clippy::wildcard_imports)]

use super::kit;
use crate::{Biome, Shape};

#[path = "cavern.rs"]
mod cavern;
#[path = "deep_space.rs"]
mod deep_space;
#[path = "forest.rs"]
mod forest;
#[path = "old_earth.rs"]
mod old_earth;
#[path = "reef.rs"]
mod reef;
#[path = "sunrise.rs"]
mod sunrise;

pub use cavern::CAVERN;
pub use deep_space::DEEP_SPACE;
pub use forest::FOREST;
pub use old_earth::OLD_EARTH;
pub use reef::REEF;
pub use sunrise::SUNRISE;

#[allow(dead_code, reason = "any biome may come to use any of them")]
mod families {
    pub(super) use crate::families::GLOBE_SHARE;

    macro_rules! shapeless {
        ($($name:ident)*) => {$(
            pub(super) const $name: crate::Family = crate::families::$name.without_shapes();
        )*};
    }

    shapeless! {
        ASTEROID_FACES ASTEROIDS BIRDS BROADLEAF BUILDING_LIGHTS BUILDINGS CAVE_ROCK CLOUDS CONIFERS
        CORAL CRYSTAL_FACETS CRYSTALS DISC FISH KELP ORBS PEAK_FACES PEAKS PLANET_DAY PLANET_DUSK
        PLANET_RINGS PLANTS RAYS ROOFTOPS RUINS SHATTERED_MOON SKYLINE WHALE WRECKAGE
    }
}

/// Stands in for the real one, where a generated biome defines a family of its own.
struct Family;

impl Family {
    #[allow(clippy::new_ret_no_self, reason = "it has the real one's signature")]
    const fn new(
        id: &'static str,
        base_density: f64,
        size: [f64; 2],
        shapes: &[Shape<'_>],
    ) -> crate::Family<'static> {
        crate::Family::baked(id, base_density, size, shapes.len())
    }
}

macro_rules! generated {
    ($($name:ident from $module:ident,)*) => {$(
        mod $module {
            #[allow(unused_imports, reason = "a biome may have families of only one kind")]
            use super::{Family, families};
            include!(concat!("generated/", stringify!($module), ".rs"));
        }
        pub static $name: Biome<'static> = $module::BIOME;
    )*};
}

generated! {
    ALPINE_LAKE from alpine_lake,
    CANYON from canyon,
    HARBOR from harbor,
    POCKET from pocket,
}
