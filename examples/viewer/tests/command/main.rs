//! The `multiplane` command, run as a user runs it.

mod export;
mod failures;
mod gpu;
mod import;
mod motions;
mod new;
mod output;
mod packs;
mod render;
mod reports;
mod starters;
mod steering;
mod support;
mod tiled;
