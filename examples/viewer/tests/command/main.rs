//! The `multiplane` command, run as a user runs it.

mod failures;
mod render;
mod reports;
mod support;
