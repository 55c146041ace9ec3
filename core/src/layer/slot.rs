//! When a layer is drawn, and on which devices.

use crate::named::named;

/// One of the four points in a frame at which the host draws layers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Slot {
    /// The sky and the farthest layers.
    Back,
    /// Before the terrain.
    Mid,
    /// After the terrain and before the sprites.
    Near,
    /// After the sprites and before the HUD.
    Fg,
}

/// How much of a biome a device draws.
///
/// A layer with a [`min_tier`](crate::Plane::with_min_tier) is drawn at that tier and above. It
/// stands outside the rules below, and takes no other layer's place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Tier {
    /// Of what `Mid` keeps, the first drawn in each slot for each of the id prefixes `stamp_`,
    /// `fbm_` and `stars_`. In a biome with no such id and no `min_tier`, the first of each
    /// [kind](crate::Layer::kind) but streaks and grain.
    Low,
    /// All layers but those whose id contains `dust_streaks` or `fine_grain`.
    Mid,
    /// Every layer.
    #[default]
    High,
}

named!(
    Slot,
    "slot",
    "be back, mid, near or fg",
    4,
    Back = "back",
    Mid = "mid",
    Near = "near",
    Fg = "fg"
);
named!(
    Tier,
    "tier",
    "be low, mid or high",
    3,
    Low = "low",
    Mid = "mid",
    High = "high"
);
