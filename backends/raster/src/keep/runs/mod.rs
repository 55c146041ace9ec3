//! 4-bit coverage for small CPUs, kept as runs of equal pixels.
//!
//! Silhouettes are mostly empty or solid, so a layer takes about a tenth of a byte for each pixel,
//! and its blit has nothing to search for. The lines lie end to end. To scroll, they are all
//! rewritten in one pass, which is cheap because they are so short.

mod cursor;
pub(crate) mod level;
mod line;
mod read;
mod rewrite;
mod run;

pub(crate) use cursor::RunCursor;
pub(crate) use line::{encode, line_bytes};
pub(crate) use read::{RunRows, Runs, line_length};
pub(super) use rewrite::Rewrite;
pub(crate) use run::{CoverageRun, EdgeLevels, first_run};
