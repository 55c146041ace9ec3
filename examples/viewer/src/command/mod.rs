//! One module for each command.

mod bake;
mod commands;
mod list;
mod render;

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Draw a frame, or an animation, into a PNG file
    Render(render::Render),
    /// Write a recipe and its masks as Rust constants, for firmware
    Bake(bake::Bake),
    /// Print a frame's command stream
    Commands(commands::Commands),
    /// List the built-in biomes or families
    List(list::List),
}

impl Command {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::Render(render) => render.run(),
            Self::Bake(bake) => bake.run(),
            Self::Commands(commands) => commands.run(out),
            Self::List(list) => list.run(out),
        }
    }
}
