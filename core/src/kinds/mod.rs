//! The built-in kinds of layer. Each uses only what a user's layer could.

mod stamp;

pub use stamp::StampLayer;
