use crate::{Fixed, Turn};

/// Where a stamp's box lies in a buffer. The shape is flipped first, then turned.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pose {
    /// The box's centre, in buffer coordinates.
    pub center: [Fixed; 2],
    /// The box's side.
    pub side: Fixed,
    /// The clockwise turn about the centre.
    pub turn: Turn,
    /// Whether the shape is flipped left to right, and top to bottom.
    pub flip: [bool; 2],
}

impl Pose {
    /// An upright, unflipped box.
    pub const fn new(center: [Fixed; 2], side: Fixed) -> Self {
        Self {
            center,
            side,
            turn: Turn::ZERO,
            flip: [false; 2],
        }
    }

    /// Sets the turn.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        Self { turn, ..self }
    }

    /// Sets the flips.
    #[must_use]
    pub const fn flipped(self, x: bool, y: bool) -> Self {
        Self {
            flip: [x, y],
            ..self
        }
    }
}
