//! Turns frames into commands for `src/webgl/driver.ts`.

mod commands;
mod mattes;

use multiplane::{Error, Shot};
use multiplane_gpu::{Encoding, GpuRenderer};

use super::Renderer;
use super::probe::Probe;
use crate::frame::Selection;
pub(crate) use commands::Commands;
use mattes::Mattes;

/// The JSON that `build.rs` makes: each shader's GLSL, and the unit of each of its textures.
pub(crate) const SHADERS: &str = include_str!(concat!(env!("OUT_DIR"), "/shaders.json"));

pub(crate) struct WebGl {
    renderer: GpuRenderer,
    commands: Commands,
    /// `Some` for a canvas of its own, which shows what is behind it. That has one part.
    mattes: Option<Mattes>,
}

impl WebGl {
    pub(crate) fn new(longest_side: u32, is_on_canvas: bool) -> Self {
        Self {
            renderer: GpuRenderer::new(longest_side, Encoding::Plain),
            commands: Commands::default(),
            mattes: is_on_canvas.then(Mattes::new),
        }
    }
}

impl Renderer for WebGl {
    fn draw(&mut self, shot: &Shot<'_>, parts: &[Selection]) -> Result<*const u8, Error> {
        let (renderer, commands) = (&mut self.renderer, &mut self.commands);
        commands.start(parts.len());
        if let Some(mattes) = &mut self.mattes {
            if Probe::of(shot, &parts[0])?.blends_with_page() {
                mattes.draw(renderer, shot, &parts[0], commands)?;
                return Ok(commands.address());
            }
            mattes.resize([0, 0], commands);
        }
        renderer.prepare_parts(|adding| {
            let mut add = |part: &Selection| adding.add(shot.view(), |it| part.draw(shot, it));
            parts.iter().try_for_each(&mut add)?;
            adding.preload(shot);
            Ok::<_, Error>(())
        })?;
        commands.frame(renderer);
        Ok(commands.address())
    }

    fn buffer_bytes(&self) -> usize {
        self.renderer.texture_bytes()
    }
}
