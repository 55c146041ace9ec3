//! From a recipe's text to a biome that borrows from an arena.

mod allow;
mod biome;
mod color;
mod colors;
mod family;
mod field;
mod file;
mod image_lint;
mod inks;
mod keys;
mod kinds;
mod layer;
mod lint;
mod plane;
mod scope;
mod style;
mod table;
mod variant;

pub(crate) use biome::read;
pub use biome::schema;
pub use keys::{Key, Value};
use scope::Scope;
use table::Result;
