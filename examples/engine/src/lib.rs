//! Hopper, a small macroquad game that draws its backdrop on the GPU.
//!
//! [`GpuCanvas`] is the backend, and [`Game::draw`] calls the four slots.

mod canvas;
mod game;
pub mod level;
mod player;
mod quads;
pub mod scenery;

pub use canvas::GpuCanvas;
pub use game::{Game, Input};
pub use player::Player;

use macroquad::conf::Conf;

/// The game's window.
pub fn window() -> Conf {
    let mut conf = Conf::default();
    conf.miniquad_conf.window_title = "Hopper".into();
    conf.miniquad_conf.window_width = 1280;
    conf.miniquad_conf.window_height = 720;
    // macroquad keeps buffers of this size for each change of texture, and stamps make many.
    conf.draw_call_vertex_capacity = 512;
    conf.draw_call_index_capacity = 768;
    conf
}
