//! Every key of a recipe, with its type, range, default and meaning. It comes from the tables that
//! read them, and is shared with the `multiplane` command and the tests. It is no part of the API.

#[cfg(feature = "json-schema")]
mod json;

#[cfg(feature = "json-schema")]
pub use json::json;

pub use crate::read::{Key, Value, schema as recipe};
