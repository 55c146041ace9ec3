//! Blits runs as they are, with no pixel of coverage written out: the quick way for a small CPU.

mod blends;
mod brush;
mod ground;

pub(super) use brush::{blit, blit_painted};
pub(crate) use ground::Ground;
