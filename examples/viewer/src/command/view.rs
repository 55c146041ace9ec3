use std::path::Path;

use anyhow::Result;
use clap::Args;

use crate::flags::SceneFlags;
use crate::screen::Backend;
use crate::studio::Studio;
use crate::window;

#[derive(Args)]
pub(crate) struct View {
    #[command(flatten)]
    scene: SceneFlags,
}

impl View {
    pub(super) fn run(self) -> Result<()> {
        self.scene.view.backend.refuse_gpu()?;
        // On a device, `--size` is the panel's, and the window shows it magnified.
        let size = match self.scene.view.backend {
            Backend::Skia => self.scene.view.size(),
            _ => Backend::Skia.usual_size(),
        };
        let title = format!("{} - multiplane", self.scene.recipe.display());
        window::show(Studio::open(self.scene, Path::new(""))?, &title, size)
    }
}
