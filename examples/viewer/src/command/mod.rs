//! One module for each command.

mod bake;
mod bench;
mod check;
mod commands;
mod export;
mod family_picture;
mod import;
mod list;
mod new;
mod render;
mod view;

use std::io::Write;

use anyhow::Result;
use clap::Subcommand;
use multiplane_reader::schema;

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Write a recipe to start from
    New(new::New),
    /// Draw a frame, or an animation, into a PNG or GIF file
    Render(render::Render),
    /// Show a recipe in a window, and reload it on each save
    View(view::View),
    /// Report a recipe's errors, its likely mistakes and the memory that it needs
    Check(check::Check),
    /// Time a pan, layer by layer
    Bench(bench::Bench),
    /// Write a recipe and its masks as Rust constants, for firmware
    Bake(bake::Bake),
    /// Write a recipe from images, a folder of them, or a Tiled map
    Import(import::Import),
    /// Write repeating layers and their speeds, for Godot, Tiled or any other engine
    Export(export::Export),
    /// Print a frame's command stream
    Commands(commands::Commands),
    /// List the built-in biomes or families
    List(list::List),
    /// Print the JSON Schema of recipes, for editors
    Schema,
}

impl Command {
    pub(crate) fn run(self, out: &mut dyn Write) -> Result<()> {
        match self {
            Self::New(new) => new.run(),
            Self::Render(render) => render.run(),
            Self::View(view) => view.run(),
            Self::Check(check) => check.run(out),
            Self::Bench(bench) => bench.run(out),
            Self::Bake(bake) => bake.run(),
            Self::Import(import) => import.run(),
            Self::Export(export) => export.run(),
            Self::Commands(commands) => commands.run(out),
            Self::List(list) => list.run(out),
            Self::Schema => Ok(out.write_all(schema::json().as_bytes())?),
        }
    }
}
