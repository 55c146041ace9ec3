//! The third stage: finds which spans can be seen, nearest layer first, and then turns them into
//! pixels, farthest first.

mod colors;
mod cull;
mod fill;
mod image;
mod image_cache;
mod layer;
mod queue;
mod row;
mod row_blitter;
mod rows;
mod runs;
mod screen;
pub(crate) mod single;
mod solid;
mod step;
mod style;
mod tone;
mod turn;
#[cfg(feature = "simd")]
mod vector;

pub(crate) use layer::LayerRows;
pub(crate) use queue::{BlitSource, DrawQueue};
pub(crate) use style::BlitStyle;

pub(crate) use runs::{Background, RunBlit};
pub use screen::Blender;
pub(crate) use screen::{Screen, SurfaceScreen};
pub(crate) use turn::{Member, TurnedOutline, UprightPicture};
