//! The bounds on recipe files, beyond those in [`multiplane::limits`].

/// The longest recipe, in bytes.
pub const MAX_RECIPE_BYTES: usize = 1 << 20;
/// The most families that a recipe can define.
pub const MAX_FAMILIES: usize = 64;
/// The most slots in a palette.
pub const MAX_PALETTE_SLOTS: usize = 256;
/// The most palettes besides the default.
pub const MAX_PALETTES: usize = 64;

/// The longest art file, in bytes.
pub const MAX_ART_FILE_BYTES: usize = 512 << 20;
/// The most bytes in all of a recipe's art files together. A decoder is to hold them to it.
pub const MAX_TOTAL_ART_BYTES: usize = 1 << 30;
/// The most pixels in all of a recipe's art together. A decoder is to hold them to it.
pub const MAX_TOTAL_ART_PIXELS: usize = 256 << 20;
