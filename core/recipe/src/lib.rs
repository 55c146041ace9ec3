//! Recipe files for [multiplane]: biomes written in TOML, with art in SVG, bitmap, Aseprite and
//! Photoshop files, and baked into Rust for firmware.
//!
//! ```
//! use multiplane::Parallax;
//! use multiplane_recipe::Recipe;
//!
//! let recipe = Recipe::parse(r##"
//!     id = "peaks"
//!     sky = ["#27325c", "#f2a97e"]
//!
//!     [[family]]
//!     id = "peak"
//!     base_density = 2
//!     size = [120, 260]
//!     variants = ["M0 100 L45 30 L100 100 Z"]
//!
//!     [[layer]]
//!     id = "stamp_peaks"
//!     kind = "stamp"
//!     slot = "back"
//!     parallax = 0.2
//!     family = "peak"
//!     tile_size = 200
//!     density = 1
//!     ground = 120
//!     tint = "#3b2f55"
//! "##)?;
//!
//! let mut backdrop = Parallax::new();
//! backdrop.register_owned(recipe)?;
//! backdrop.set_biome("peaks")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! [`Recipe::load`] reads a file and the art beside it. [`Recipe::from_memory`] needs no files.
//! [`bake`] is for build scripts. A game whose recipes name no art files can use
//! [`multiplane_reader`] instead, and build no decoders.

#![forbid(unsafe_code)]

mod bake;
mod decode;
mod import;
pub mod limits;
mod recipe;
mod save;

pub use bake::{BakeOptions, Baked, bake};
#[doc(inline)]
pub use multiplane_reader::{Error, Warning};
pub use recipe::Recipe;

// Shared with the `multiplane` command, and no part of this crate's API.
#[doc(hidden)]
pub use {
    decode::Decoder,
    import::{Import, ImportOptions, Progress, Survey, unzip},
    save::{Interrupts, write_whole},
};
