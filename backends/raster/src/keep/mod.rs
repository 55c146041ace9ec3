//! The second stage: stores that scroll, and hand out their rows as spans. They know nothing of
//! colour.

mod image;
mod memory;
mod painted;
mod pool;
pub(crate) mod runs;
mod schedule;
mod scroll;
mod shift;
mod source;
pub(crate) mod spans;
pub(crate) mod tiles;
mod update;
mod window;

pub(crate) use image::ImageRows;
pub(crate) use memory::{Memory, OutOfRoom};
pub(crate) use pool::Pool;
pub(crate) use source::RowSource;
pub(crate) use update::{Opened, Update};
