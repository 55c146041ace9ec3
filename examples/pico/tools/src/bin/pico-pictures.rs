//! Plays the firmware's game on the host, over a plain framebuffer.
//!
//! Each line of standard input names the buttons that are down in a frame. Each frame goes to
//! standard output as big-endian RGB565.

#[path = "../../../src/game.rs"]
mod game;

use std::error::Error;
use std::io::{self, Write};

use multiplane_embedded_graphics::{EgRenderer, Layout, Surface, format::Rgb565Be};

use crate::game::{Buttons, Game, SIDE};

const LAYOUT: Layout = EgRenderer::layout(SIDE, SIDE);

fn main() -> Result<(), Box<dyn Error>> {
    let mut game = Game::new()?;
    let mut storage = vec![0; 1 << 20];
    let mut renderer = EgRenderer::with_storage(LAYOUT, &mut storage)?;
    for line in io::stdin().lines() {
        let line = line?;
        let [left, right, up, down, run, pause] =
            ["left", "right", "up", "down", "run", "pause"].map(|name| line.contains(name));
        let view = game.step(Buttons {
            left,
            right,
            up,
            down,
            run,
            pause,
        })?;

        let mut pixels = vec![[0; 2]; (SIDE * SIDE) as usize];
        let surface = Surface::<Rgb565Be>::new(&mut pixels, SIDE, SIDE)?;
        game.draw(&mut renderer.canvas(surface)?, &view)?;
        io::stdout().write_all(pixels.as_flattened())?;
    }
    Ok(())
}
