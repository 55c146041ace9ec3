//! Packs, as a stranger's engine would read them.

mod engines;
mod format;
mod pictures;
mod sheets;
mod support;
