use std::fmt;
use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use multiplane::StreamWriter;

use crate::flags::SceneFlags;
use crate::scene::Scene;

#[derive(Args)]
pub(crate) struct Commands {
    #[command(flatten)]
    scene: SceneFlags,
}

impl Commands {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        let Scene { backdrop, view } = Scene::open(&self.scene)?;
        let mut text = Text {
            out,
            outcome: Ok(()),
        };
        backdrop.draw(&mut StreamWriter::new(&mut text), &view)?;
        Ok(text.outcome?)
    }
}

/// Passes text on as it comes, and keeps the error that `fmt::Write` has no room for.
struct Text<'a> {
    out: &'a mut dyn Write,
    outcome: io::Result<()>,
}

impl fmt::Write for Text<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.out.write_all(text.as_bytes()).map_err(|error| {
            self.outcome = Err(error);
            fmt::Error
        })
    }
}
