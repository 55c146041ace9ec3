//! 8-bit coverage, kept as tiles. Only a tile with an edge in it takes memory: the empty, the solid
//! and the level ones are each held once.
//!
//! The tiles that a window touches form a ring, so a scroll moves nothing. It frees those that
//! leave, and whole tiles are painted for those that come.

mod read;
mod retile;
mod ring;
mod shape;
mod stale;
mod write;

pub(crate) use read::TileRows;
pub(super) use retile::Retile;
pub(crate) use retile::Retiler;
pub(crate) use ring::{Span, Tiles};
pub(crate) use shape::ROWS;
pub(super) use write::first_part;
