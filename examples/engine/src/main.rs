//! The window's loop.

use std::error::Error;

use hopper::{Game, GpuCanvas, Input, window};
use macroquad::prelude::*;

/// After a stall the game slows down, so that the player cannot pass through a wall.
const LONGEST_STEP: f64 = 0.1;

#[macroquad::main(window)]
async fn main() -> Result<(), Box<dyn Error>> {
    let mut canvas = GpuCanvas::new()?;
    let mut game = Game::new()?;
    while !is_key_pressed(KeyCode::Escape) {
        game.update(input(), LONGEST_STEP.min(get_frame_time().into()))?;
        let view = game.view(screen_width() as u32, screen_height() as u32)?;
        game.draw(&mut canvas, &view)?;
        canvas.end_frame();
        next_frame().await;
    }
    Ok(())
}

fn input() -> Input {
    let axis = |less, more| f64::from(is_key_down(more)) - f64::from(is_key_down(less));
    Input {
        run: axis(KeyCode::Left, KeyCode::Right),
        // A tap can begin and end within one frame.
        jump: is_key_down(KeyCode::Space) || is_key_pressed(KeyCode::Space),
        zoom: axis(KeyCode::Down, KeyCode::Up),
        switch_light: is_key_pressed(KeyCode::N),
    }
}
