//! Blits runs as they are, with no pixel of coverage written out: the quick way for a small CPU.

mod background;
mod blends;
mod blit;
mod blitters;
mod mixer;
mod smooth;
pub(super) mod styled;
mod walk;

pub(crate) use background::Background;
pub(crate) use blends::BlendCache;
pub(crate) use blit::RunBlit;
pub(super) use walk::fill;
