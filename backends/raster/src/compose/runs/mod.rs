//! Blits runs as they are, with no pixel of coverage written out: the quick way for a small CPU.

mod blends;
mod blit;
mod brush;
mod ground;
mod pen;
mod smooth;
pub(super) mod styled;

pub(crate) use blends::BlendCache;
pub(crate) use blit::Blit;
pub(crate) use ground::Ground;
pub(super) use pen::fill;
