//! Where things are: the transform, the tile walk and the hash that places by it.

mod anchor;
mod fixed;
mod floor;
mod hash;
mod period;
mod pose;
mod rect;
mod seam;
mod sheet;
mod tiles;
mod turn;

pub use anchor::Anchor;
pub use fixed::Fixed;
pub use hash::{Roll, TileDice, hash3i};
pub use pose::Pose;
pub use rect::Rect;
pub use seam::Seam;
pub use sheet::Sheet;
pub use tiles::{Tile, Tiles};
pub use turn::Turn;

pub(crate) use floor::{floor, floor_scaled};
pub(crate) use period::Period;
pub(crate) use sheet::zoomed;
