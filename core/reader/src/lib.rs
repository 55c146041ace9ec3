//! Reads recipes for [multiplane], with no image decoders.
//!
//! It is all that a game needs if its recipes name no art files: path data, the built-in families
//! and every kind of layer work. `multiplane-recipe` adds SVG, PNG, JPEG and WebP art, and baking.
//!
//! ```
//! use multiplane::Parallax;
//! use multiplane_reader::Recipe;
//!
//! let recipe = Recipe::parse(r##"
//!     id = "dunes"
//!     sky = ["#27325c", "#f2a97e"]
//!
//!     [[layer]]
//!     id = "dunes"
//!     kind = "ridge"
//!     slot = "back"
//!     parallax = 0.2
//!     tint = "#3b2f55"
//! "##)?;
//!
//! let mut backdrop = Parallax::new();
//! backdrop.register_owned(recipe)?;
//! backdrop.set_biome("dunes")?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A game that has a decoder of its own can lend it to [`Recipe::load_with`], or to
//! [`Recipe::from_memory_with`] for art that is not in files.

#![forbid(unsafe_code)]

mod art;
mod error;
mod file;
pub mod limits;
mod read;
mod recipe;
mod rust;
#[doc(hidden)]
pub mod schema;
mod suggest;
mod syntax;

pub use art::{Cause, Decode, Picture};
pub use error::{Error, Warning};
pub use recipe::Recipe;

// Shared with `multiplane-recipe`, and no part of this crate's API.
#[doc(hidden)]
pub use {
    art::{Edges, read_art, vet_path_data},
    rust::{image_name, indent},
};
