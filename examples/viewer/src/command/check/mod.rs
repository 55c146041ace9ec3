mod memory;
mod notes;
mod walk;

use std::io::Write;

use anyhow::{Result, ensure};
use clap::Args;
use multiplane::{Biome, ErrorKind, Tier};
use multiplane_recipe::Recipe;

use crate::flags::{SceneFlags, Size};
use crate::output::{Bytes, printable};
use crate::scene::{Scene, check_palette};
use crate::screen::Backend;

#[derive(Args)]
pub(crate) struct Check {
    /// Fail if there is any warning
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    scene: SceneFlags,
}

impl Check {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        self.scene.view.backend.refuse_gpu()?;
        let flags = &self.scene.view;
        let view = flags.to_view()?;
        let recipe = Recipe::open(&self.scene.recipe)?;
        let (biome, warnings) = (recipe.biome(), recipe.warnings());
        check_palette(biome, flags.palette.as_deref())?;
        check_blends(biome, flags.backend, flags.tier)?;
        if !flags.settings.is_empty() {
            Scene::open(&self.scene)?;
        }
        let needs = memory::needs(&self.scene, &recipe, &view)?;

        for warning in warnings {
            writeln!(out, "warning: {warning}\n")?;
        }
        let [low, mid, high] = Tier::ALL.map(|tier| biome.draw_order(tier).count());
        let (id, layers) = (printable(biome.id()), counted(high, "layer"));
        let doubts = counted(warnings.len(), "warning");
        writeln!(out, "{id}: {layers} (mid {mid}, low {low}), {doubts}\n")?;

        let (size, backend, tier) = (Size::of(&view), flags.backend, flags.tier);
        writeln!(out, "Memory at {size} on {backend}, {tier} tier:")?;
        for (purpose, bytes, remark) in needs {
            writeln!(
                out,
                "  {purpose:<20} {bytes:>10} bytes {:>10}  {remark}",
                Bytes(bytes)
            )?;
        }
        notes::write_fades(out, biome, tier, &view)?;
        notes::write_repeats(out, biome, tier, &view)?;
        notes::write_fractions(out, biome, tier, &view)?;
        out.flush()?;
        ensure!(
            !self.strict || warnings.is_empty(),
            "{doubts}, and --strict allows none"
        );
        Ok(())
    }
}

/// A blend mode that handhelds lack is only a warning, unless it is one that is being checked for.
fn check_blends(biome: &Biome<'_>, backend: Backend, tier: Tier) -> Result<()> {
    for plane in biome.draw_order(tier).map(|at| biome.layers()[at].plane()) {
        let (id, blend) = (printable(plane.id()), plane.composite());
        ensure!(
            backend == Backend::Skia || blend.is_portable(),
            "layer `{id}`: {}",
            ErrorKind::UnsupportedBlend(blend)
        );
    }
    Ok(())
}

fn counted(count: usize, noun: &str) -> String {
    match count {
        1 => format!("1 {noun}"),
        _ => format!("{count} {noun}s"),
    }
}
