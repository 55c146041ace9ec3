//! The third stage: finds which spans can be seen, nearest layer first, and then turns them into
//! pixels, farthest first.

mod backlog;
mod brush;
mod colors;
mod cull;
mod fill;
mod image;
mod ink;
mod layer;
mod line;
mod look;
mod memo;
mod rows;
mod runs;
mod screen;
mod step;
mod tone;
mod turned;
#[cfg(feature = "simd")]
mod vector;

pub(crate) use backlog::{Backlog, Origin};
pub(crate) use layer::Layer;
pub(crate) use look::Look;

pub(crate) use runs::{Blit, Ground};
pub use screen::Blender;
pub(crate) use screen::{Pixels, Screen};
