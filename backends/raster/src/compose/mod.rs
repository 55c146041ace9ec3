//! The third stage: finds which spans can be seen, nearest layer first, and then turns them into
//! pixels, farthest first.

mod backlog;
mod brush;
mod cull;
mod fill;
mod ink;
mod layer;
mod line;
mod rows;
mod runs;
mod screen;
#[cfg(feature = "simd")]
mod vector;

pub(crate) use backlog::{Backlog, Work};
pub(crate) use layer::Look;
pub(crate) use rows::draw_painted;
pub use screen::Blender;
pub(crate) use screen::{Pixels, Screen};
