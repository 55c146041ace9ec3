//! The second stage: stores that scroll, and hand out their rows as spans. They know nothing of
//! colour.

mod image;
mod memory;
mod painted;
mod pool;
mod room;
pub(crate) mod runs;
mod scroll;
mod shift;
mod source;
pub(crate) mod spans;
pub(crate) mod tiles;
mod turns;
mod update;

pub(crate) use image::ImageRows;
pub(crate) use memory::{Full, Memory};
pub(crate) use pool::Pool;
pub(crate) use source::Source;
pub(crate) use update::{Opened, Update};
