//! Where things are: the view, the transform, the tile walk and the hash that places by it.

mod fixed;
mod hash;
mod rect;
mod sheet;
mod tiles;
mod turn;
mod view;

pub use fixed::Fixed;
pub use hash::{Roll, TileDice, hash3i};
pub use rect::Rect;
pub use sheet::Sheet;
pub use tiles::{Tile, Tiles};
pub use turn::Turn;
pub use view::{Motion, View};

/// `floor(value)`, saturating. Cheaper than `libm::floor` and a cast on a CPU with no FPU.
pub(crate) fn floor(value: f64) -> i64 {
    let toward_zero = value as i64;
    toward_zero.saturating_sub(i64::from(
        value.is_sign_negative() && toward_zero as f64 > value,
    ))
}
