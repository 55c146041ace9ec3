use std::path::PathBuf;

use anyhow::Result;
use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::{Args, value_parser};

use crate::flags::{MAX_FRAMES, Point, SceneFlags, Size};
use crate::output::progress;
use crate::save;
use crate::scene::Scene;
use crate::screen::Screen;

#[derive(Args)]
pub(crate) struct Render {
    /// The PNG or GIF file to write, or - for a PNG on standard output
    #[arg(long, short, value_name = "F.png", value_parser = PathBufValueParser::new().try_map(picture_path))]
    out: PathBuf,
    /// The number of frames; more than one makes an animation, which starts again when it ends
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
        let scene = Scene::open_fitted(self.scene.clone())?;
        save::spare_sources(&self.out, &scene.files)?;
        scene.panned(self.pan, self.fps, self.frames - 1)?;
        let screen = &mut Screen::new(self.scene.view.backend, Size::of(&scene.view))?;
        let progress = progress(self.frames);
        save::picture(&self.out, screen, self.frames, self.fps, |screen, frame| {
            let view = scene.panned(self.pan, self.fps, frame)?;
            progress.set_position(frame.into());
            screen.clear();
            screen.draw(&mut |canvas| scene.draw(canvas, &view))
        })
    }
}

/// Refuses a name that promises another format.
fn picture_path(path: PathBuf) -> Result<PathBuf, &'static str> {
    let others = ["jpg", "jpeg", "webp", "bmp", "svg", "mp4", "webm"];
    match others.iter().any(|ending| save::has_ending(&path, ending)) {
        true => Err("only PNG and GIF are written, so end the name in .png or .gif"),
        false => Ok(path),
    }
}
