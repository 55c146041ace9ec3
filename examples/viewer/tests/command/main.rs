//! The `multiplane` command, run as a user runs it.

mod failures;
mod motions;
mod render;
mod reports;
mod support;
