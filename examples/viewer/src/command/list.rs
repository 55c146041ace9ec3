use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use multiplane::{Tier, biomes, families};

use super::family_picture;
use crate::save;
use crate::scene::palette_names;

#[derive(Args)]
pub(crate) struct List {
    /// List the families, and not the biomes
    #[arg(long)]
    families: bool,
    /// Draw the families into this PNG file
    #[arg(long, short, value_name = "F.png", requires = "families")]
    out: Option<PathBuf>,
}

impl List {
    pub(super) fn run(self, out: &mut dyn Write) -> Result<()> {
        if let Some(path) = &self.out {
            let png = family_picture::draw().encode_png()?;
            return save::file(path, |out| Ok(out.write_all(&png)?));
        }
        if self.families {
            for family in families::ALL {
                let (id, variants) = (family.id(), family.variant_count());
                let ([min, max], density) = (family.size(), family.base_density());
                let numbers = format!("size {min} to {max}, base density {density}");
                writeln!(out, "{id:<16} {variants:>2} variants, {numbers}")?;
            }
            return Ok(());
        }
        for biome in biomes::ALL {
            let (id, palettes) = (biome.id(), palette_names(biome).join(", "));
            let [low, mid, high] = Tier::ALL.map(|tier| biome.draw_order(tier).count());
            let layers = format!("{high:>2} layers (mid {mid:>2}, low {low:>2})");
            writeln!(out, "{id:<16} {layers}, palettes: {palettes}")?;
        }
        Ok(())
    }
}
