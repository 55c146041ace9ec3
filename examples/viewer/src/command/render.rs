use std::path::PathBuf;

use anyhow::{Context, Result};
use clap::{Args, value_parser};
use multiplane_recipe::write_whole;

use crate::flags::{MAX_FRAMES, Point, SceneFlags, Size};
use crate::output::{Png, progress};
use crate::scene::Scene;
use crate::screen::Screen;

#[derive(Args)]
pub(crate) struct Render {
    /// The PNG file to write
    #[arg(long, short, value_name = "F.png")]
    out: PathBuf,
    /// The number of frames; more than one makes an animated PNG
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u32).range(1..=MAX_FRAMES))]
    frames: u32,
    /// How far the camera moves on each frame, in world units
    #[arg(
        long,
        value_name = "DX,DY",
        default_value = "0,0",
        allow_hyphen_values = true
    )]
    pan: Point,
    /// Frames a second, which also sets how fast time passes
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = value_parser!(u16).range(1..=1000))]
    fps: u16,
    #[command(flatten)]
    scene: SceneFlags,
}

impl Render {
    pub(super) fn run(self) -> Result<()> {
        let scene = Scene::open(&self.scene)?;
        scene.panned(self.pan, self.fps, self.frames - 1)?;
        let size = Size::of(&scene.view);
        let mut screen = Screen::new(self.scene.view.backend, size)?;
        let progress = progress(self.frames);
        let written = write_whole(&self.out, |out| {
            let mut png = Png::new(out, size, self.frames, self.fps)?;
            for frame in 0..self.frames {
                let view = scene.panned(self.pan, self.fps, frame)?;
                screen.clear();
                screen.draw(&mut |canvas| scene.backdrop.draw(canvas, &view))?;
                png.add(screen.finish())?;
                progress.inc(1);
            }
            anyhow::Ok(png.finish()?)
        });
        written.with_context(|| format!("cannot write {}", self.out.display()))
    }
}
