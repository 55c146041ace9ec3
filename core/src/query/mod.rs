//! One frame as a game steers it, and questions about what it shows.

mod adjustment;
mod layer_shot;
mod probe;
mod range;
mod shot;

pub use adjustment::{Adjustment, Part};
pub use layer_shot::{LayerShot, PlacedStamp};
pub use shot::Shot;
