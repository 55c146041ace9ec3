//! Where things are: the view, the transform, the tile walk and the hash that places by it.

mod anchor;
mod fixed;
mod floor;
mod hash;
mod period;
mod rect;
mod sheet;
mod tiles;
mod turn;
mod view;

pub use anchor::Anchor;
pub use fixed::Fixed;
pub use hash::{Roll, TileDice, hash3i};
pub use rect::Rect;
pub use sheet::Sheet;
pub use tiles::{Tile, Tiles};
pub use turn::Turn;
pub use view::{Motion, View};

pub(crate) use floor::{floor, floor_scaled};
pub(crate) use period::{Period, Periods, Seam};
pub(crate) use sheet::zoomed;
