//! When a layer is drawn, and on which devices.

use core::fmt;
use core::str::FromStr;

use crate::Error;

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
    /// `fbm_` and `stars_`.
    Low,
    /// All layers but those whose id contains `dust_streaks` or `fine_grain`.
    Mid,
    /// Every layer.
    #[default]
    High,
}

macro_rules! named {
    ($kind:ident, $field:literal, $rule:literal, $count:literal, $($variant:ident = $name:literal),*) => {
        impl $kind {
            /// Every one, in order.
            pub const ALL: [Self; $count] = [$(Self::$variant),*];

            /// The name that recipes use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }

        impl FromStr for $kind {
            type Err = Error;

            fn from_str(name: &str) -> Result<Self, Error> {
                let found = Self::ALL.into_iter().find(|known| known.name() == name);
                found.ok_or_else(|| Error::invalid($field, $rule))
            }
        }

        impl fmt::Display for $kind {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                f.pad(self.name())
            }
        }
    };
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
