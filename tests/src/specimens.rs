//! Small biomes that tests share.

use multiplane::Segment::{Line, Move};
use multiplane::Shape;

/// The whole box.
pub const SQUARE: Shape = Shape::path(&[
    Move([0.0, 0.0]),
    Line([100.0, 0.0]),
    Line([100.0, 100.0]),
    Line([0.0, 100.0]),
]);
