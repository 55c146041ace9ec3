//! Enums that recipes and flags spell by name.

/// Gives an enum `ALL`, `name`, `FromStr` and `Display`.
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

        impl core::str::FromStr for $kind {
            type Err = $crate::Error;

            fn from_str(name: &str) -> Result<Self, Self::Err> {
                let found = Self::ALL.into_iter().find(|known| known.name() == name);
                found.ok_or_else(|| $crate::Error::invalid($field, $rule))
            }
        }

        impl core::fmt::Display for $kind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(self.name())
            }
        }
    };
}
pub(crate) use named;
