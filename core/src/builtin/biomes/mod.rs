//! The built-in biomes. The source of each is a recipe, which `multiplane new --from ID` writes out.

// To add one, write examples/recipes/ID.toml and an empty generated/ID.rs, run
// `UPDATE_GOLDEN=1 cargo test --workspace --test generated current`, and then list it below.

#![allow(clippy::approx_constant, clippy::unreadable_literal)]
#![allow(clippy::enum_glob_use, clippy::wildcard_imports)]

mod without_shapes;

use crate::Biome;

macro_rules! biomes {
    ($($(#[$doc:meta])* $name:ident from $id:ident,)*) => {
        $(
            mod $id {
                include!(concat!("generated/", stringify!($id), ".rs"));
            }
            $(#[$doc])*
            pub static $name: Biome<'static> = $id::BIOME;
        )*

        /// Every built-in biome. Later versions may add more at the end.
        pub static ALL: &[&Biome<'static>] = &[$(&$name),*];

        /// The same biomes, over families that have no shapes. Baked format 2 names these, so that
        /// firmware links neither the code that draws the shapes nor the code that plans their masks.
        #[doc(hidden)]
        pub mod shapeless {$(
            mod $id {
                #[allow(unused_imports, reason = "a biome may have families of only one kind")]
                use super::super::without_shapes::{ShapelessFamily as Family, families};
                include!(concat!("generated/", stringify!($id), ".rs"));
            }
            pub static $name: crate::Biome<'static> = $id::BIOME;
        )*}
    };
}

biomes! {
    /// `sunrise`: a city of towers at dawn.
    SUNRISE from sunrise,
    /// `old_earth`: overgrown ruins on a golden plain, under a broken moon.
    OLD_EARTH from old_earth,
    /// `deep_space`: a ringed planet in a nebula, behind rocks and wrecks. It is endless on both axes.
    DEEP_SPACE from deep_space,
    /// `forest`: misty pine woods below a mountain range.
    FOREST from forest,
    /// `cavern`: a hall of dripstone, lit by crystals.
    CAVERN from cavern,
    /// `reef`: a coral garden in sunlit water.
    REEF from reef,
    /// `alpine_lake`: ranges fading into haze, and groves above a rippling lake.
    ALPINE_LAKE from alpine_lake,
    /// `canyon`: mesas with strata and rim light, in heat and blown dust.
    CANYON from canyon,
    /// `harbor`: a town on a hill, with its lit windows mirrored in the water.
    HARBOR from harbor,
    /// `pocket`: a few bold shapes, drawn for 128 x 64 pixels at one bit.
    POCKET from pocket,
    /// `neon_city`: a wet street in the rain, under towers and signs that glow and flicker.
    NEON_CITY from neon_city,
    /// `ascent`: a climb from a forest floor at y = 0, past cliffs and clouds, to the stars at y = -20,000.
    ASCENT from ascent,
}
