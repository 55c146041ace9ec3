use core::fmt;

macro_rules! blends {
    ($($(#[$attribute:meta])* $variant:ident = $name:literal,)*) => {
        /// How a layer combines with what lies behind it: a Canvas 2D blend mode.
        ///
        /// The first four work on every backend. Operators that erase, such as `copy` and `xor`,
        /// have no place here: they would change pixels that the layer does not cover.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Blend {
            $(#[doc = concat!("`", $name, "`")] $(#[$attribute])* $variant,)*
        }

        impl Blend {
            /// Every mode.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The name that Canvas 2D and recipes use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)*
                }
            }
        }
    };
}

// The order is the modes' numbering in command streams, so new ones go last.
blends! {
    #[default]
    SourceOver = "source-over",
    Lighter = "lighter",
    Multiply = "multiply",
    Screen = "screen",
    Overlay = "overlay",
    Darken = "darken",
    Lighten = "lighten",
    ColorDodge = "color-dodge",
    ColorBurn = "color-burn",
    HardLight = "hard-light",
    SoftLight = "soft-light",
    Difference = "difference",
    Exclusion = "exclusion",
    Hue = "hue",
    Saturation = "saturation",
    Color = "color",
    Luminosity = "luminosity",
}

impl Blend {
    /// Whether every backend must draw this mode.
    pub const fn is_portable(self) -> bool {
        matches!(
            self,
            Self::SourceOver | Self::Lighter | Self::Multiply | Self::Screen
        )
    }
}

impl fmt::Display for Blend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
