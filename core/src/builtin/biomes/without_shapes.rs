//! What `Family` and `families` mean when a biome's generated source is included in `shapeless`.

use crate::{Family, Shape};

#[allow(dead_code, reason = "any biome may come to use any of them")]
pub(super) mod families {
    macro_rules! shapeless {
        ($($name:ident)*) => {$(
            pub(crate) const $name: crate::Family = crate::families::$name.without_shapes();
        )*};
    }

    shapeless! {
        ASTEROID_FACES ASTEROIDS BIRDS BROADLEAF BUILDING_LIGHTS BUILDINGS CAVE_ROCK CLOUDS CONIFERS
        CORAL CRYSTAL_FACETS CRYSTALS DISC FISH KELP ORBS PEAK_FACES PEAKS PLANET_DAY PLANET_DUSK
        PLANET_RINGS PLANTS RAYS ROOFTOPS RUINS SHATTERED_MOON SKYLINE WHALE WRECKAGE
    }
}

/// Stands in for [`Family`] where a biome defines one of its own, and keeps only the count of shapes.
pub(super) struct ShapelessFamily;

impl ShapelessFamily {
    #[allow(clippy::new_ret_no_self, reason = "it has the real one's signature")]
    pub(super) const fn new(
        id: &'static str,
        base_density: f64,
        size: [f64; 2],
        shapes: &[Shape<'_>],
    ) -> Family<'static> {
        Family::baked(id, base_density, size, shapes.len())
    }
}
