use std::path::PathBuf;

use anyhow::Result;
use clap::Args;
use multiplane::{Error, Tier};
use multiplane_recipe::{BakeOptions, Baked, Recipe};

use crate::output::{note, note_doubtful_art};
use crate::{flags, save};

#[derive(Args)]
pub(crate) struct Bake {
    /// A recipe file, or the id of a built-in biome
    recipe: PathBuf,
    /// The Rust file to write, or - for standard output
    #[arg(long, short, value_name = "F.rs")]
    out: PathBuf,
    /// The zoom up to which stamps stay sharp
    #[arg(
        long,
        value_name = "Z",
        default_value_t = 1.0,
        allow_hyphen_values = true
    )]
    zoom: f64,
    /// The highest tier that the device will draw
    #[arg(long, default_value_t, value_parser = flags::tier())]
    tier: Tier,
    /// The largest side of a mask, in texels [default: enough for the zoom]
    #[arg(long, value_name = "N")]
    mask_size: Option<u32>,
    /// Write baked format 2, whose packed masks take far less flash
    #[arg(long)]
    packed: bool,
}

impl Bake {
    pub(super) fn run(self) -> Result<()> {
        let options = options(self.zoom, self.tier, self.mask_size)?.with_packed(self.packed);
        let recipe = Recipe::open(&self.recipe)?;
        note_doubtful_art(recipe.warnings());
        save::spare_sources(&self.out, recipe.files())?;
        let baked = Baked::new(&recipe, options)?;
        save::file(&self.out, |out| Ok(write!(out, "{baked}")?))?;
        let (out, bytes) = (self.out.display(), baked.mask_bytes());
        note(format_args!("{out}: the masks take {bytes} bytes of flash"));
        if let bytes @ 1.. = baked.image_bytes() {
            note(format_args!(
                "{out}: the images take {bytes} bytes of flash"
            ));
        }
        Ok(())
    }
}

pub(super) fn options(zoom: f64, tier: Tier, mask_size: Option<u32>) -> Result<BakeOptions, Error> {
    let options = BakeOptions::new().with_tier(tier);
    let quality = options.quality().with_sharp_zoom(zoom)?;
    let side = mask_size.unwrap_or(quality.largest_side());
    Ok(options.with_quality(quality.with_largest_side(side)?))
}
