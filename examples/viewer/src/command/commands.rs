use std::io::Write;

use anyhow::Result;
use clap::Args;
use multiplane::StreamWriter;

use crate::flags::SceneFlags;
use crate::output::Witness;
use crate::scene::Scene;

#[derive(Args)]
pub(crate) struct Commands {
    #[command(flatten)]
    scene: SceneFlags,
}

impl Commands {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        let Scene { backdrop, view, .. } = Scene::open(&self.scene)?;
        let mut out = Witness::new(out);
        backdrop.draw(&mut StreamWriter::new(&mut out), &view)?;
        Ok(out.finish()?)
    }
}
