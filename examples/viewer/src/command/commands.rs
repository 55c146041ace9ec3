use std::io::{self, Write};

use anyhow::Result;
use clap::Args;
use multiplane::{StreamFormat, StreamWriter};

use crate::flags::SceneFlags;
use crate::output::Witness;
use crate::scene::Scene;

#[derive(Args)]
pub(crate) struct Commands {
    #[command(flatten)]
    scene: SceneFlags,
    /// The stream's format: 1 does not see the art. A frame that needs 2 is printed in 2
    #[arg(long, value_name = "1|2", default_value_t, value_parser = stream_format)]
    format: StreamFormat,
}

fn stream_format(text: &str) -> Result<StreamFormat, &'static str> {
    let number = text.parse().ok();
    number
        .and_then(StreamFormat::from_number)
        .ok_or("the formats are 1 and 2")
}

impl Commands {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        let scene = Scene::open(&self.scene)?;
        // A first pass finds the format that the frame needs, so that all of it is printed in one.
        let mut nowhere = io::sink();
        let mut trial = StreamWriter::new(Witness::new(&mut nowhere)).with_format(self.format);
        scene.draw(&mut trial, &scene.view)?;
        let format = trial.format();

        let mut out = Witness::new(out);
        scene.draw(
            &mut StreamWriter::new(&mut out).with_format(format),
            &scene.view,
        )?;
        Ok(out.finish()?)
    }
}
