//! 8-bit coverage, kept as tiles. Only a tile with an edge in it takes memory: the empty, the solid
//! and the level ones are each held once.
//!
//! The tiles that a window touches form a ring, so a scroll moves nothing. It frees those that
//! leave, and whole tiles are painted for those that come.

mod read;
mod ring;
mod ring_layout;
mod stale;
mod update;
mod write;

pub(crate) use read::TileRows;
pub(crate) use ring::{GridSize, TileRing};
pub(crate) use ring_layout::ROWS;
pub(crate) use update::TileCode;
pub(super) use update::TileUpdate;
pub(super) use write::first_part;
