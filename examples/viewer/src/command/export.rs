use std::fs;
use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use clap::{Args, value_parser};
use multiplane::Tier;
use multiplane_export::Pack;
use multiplane_recipe::Recipe;

use crate::flags::{seed, tier};
use crate::output::{Bytes, note, note_doubtful_art, progress_in};
use crate::scene::check_palette;
use crate::{folder, save};

const LIST: &str = "backdrop.json";

#[derive(Args)]
pub(crate) struct Export {
    /// A recipe file, or the id of a built-in biome
    recipe: PathBuf,
    /// The folder to write, or an archive if it ends in .zip
    #[arg(long, short, value_name = "DIR")]
    out: PathBuf,
    /// The pixels after which a sheet repeats
    #[arg(long, value_name = "W", default_value_t = multiplane_export::Export::DEFAULT_WIDTH, value_parser = within(multiplane_export::Export::WIDTHS))]
    width: u32,
    /// The height of the game's view in pixels, which the scene is scaled to [default: its design height]
    #[arg(long, value_name = "H", value_parser = within(multiplane_export::Export::HEIGHTS))]
    height: Option<u32>,
    /// One of the biome's palettes
    #[arg(long, value_name = "NAME", default_value = "default")]
    palette: String,
    /// How many of the layers are exported
    #[arg(long, default_value_t, value_parser = tier())]
    tier: Tier,
    /// Another world from the same biome
    #[arg(long, value_name = "N", default_value_t = 0, allow_hyphen_values = true, value_parser = seed())]
    seed: i32,
    /// Replace the pack that is there. Other files in the folder stay
    #[arg(long)]
    force: bool,
}

impl Export {
    pub(super) fn run(self) -> Result<()> {
        let recipe = Recipe::open(&self.recipe)?;
        note_doubtful_art(recipe.warnings());
        check_palette(recipe.biome(), Some(&self.palette))?;
        let pack = self.draw(&recipe)?;
        if save::is_stream(&self.out) || save::has_ending(&self.out, "zip") {
            self.write_archive(&pack, recipe.files())?;
        } else {
            self.write_folder(&pack, recipe.files())?;
        }

        for line in pack.notes() {
            note(format_args!("note: {line}"));
        }
        let (count, out) = (pack.files().len(), self.out.display());
        let size = Bytes(pack.files().iter().map(|file| file.bytes.len()).sum());
        note(format_args!(
            "wrote {out}: {count} files, {size}; README.txt says how to use them"
        ));
        Ok(())
    }

    fn draw(&self, recipe: &Recipe) -> Result<Pack> {
        let bar = progress_in("layers");
        let show = |done: usize, all: usize| {
            bar.set_length(all as u64);
            bar.set_position(done as u64);
        };
        let export = multiplane_export::Export::new(recipe.biome())
            .with_width(self.width)
            .with_palette(&self.palette)
            .with_tier(self.tier)
            .with_seed(self.seed)
            .with_progress(&show);
        let export = self.height.map_or(export, |it| export.with_height(it));
        (export.run()).with_context(|| self.recipe.display().to_string())
    }

    fn write_archive(&self, pack: &Pack, sources: &[PathBuf]) -> Result<()> {
        if save::is_standard_output(&self.out) {
            ensure!(
                !io::stdout().is_terminal(),
                "a terminal cannot show a zip file; send standard output to a file or a pipe"
            );
        } else if exists(&self.out) && !save::is_stream(&self.out) {
            self.check_replaceable(&self.out, sources)?;
        }
        save::file(&self.out, |out| Ok(out.write_all(&pack.to_zip())?))
    }

    fn write_folder(&self, pack: &Pack, sources: &[PathBuf]) -> Result<()> {
        let out = &self.out;
        ensure!(
            out.is_dir() || !exists(out),
            "{} is not a folder; choose another --out",
            out.display()
        );
        let names = pack.files().iter().map(|file| file.name.clone());
        let mut old: Vec<_> = names
            .chain(old_sheets(out))
            .map(|it| out.join(it))
            .collect();
        old.retain(|path| exists(path));
        old.sort();
        old.dedup();
        for path in &old {
            ensure!(
                exists(&out.join(LIST)),
                "{} exists, and is no part of a pack; choose another --out",
                path.display()
            );
            self.check_replaceable(path, sources)?;
        }
        folder::write(out, pack.files(), &old)
            .with_context(|| format!("cannot write {}", out.display()))
    }

    fn check_replaceable(&self, path: &Path, sources: &[PathBuf]) -> Result<()> {
        save::spare_sources(path, sources)?;
        let (name, found) = (path.display(), path.symlink_metadata()?);
        ensure!(!found.is_dir(), "{name} is a folder; choose another --out");
        ensure!(self.force, "{name} exists; add --force to replace it");
        ensure!(
            !found.permissions().readonly(),
            "cannot write {name}: it is read-only"
        );
        Ok(())
    }
}

fn within(
    range: std::ops::RangeInclusive<u32>,
) -> impl clap::builder::TypedValueParser<Value = u32> {
    value_parser!(u32).range(i64::from(*range.start())..=i64::from(*range.end()))
}

/// A link to nothing counts too.
fn exists(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

/// The sheets that an earlier export listed, which must not be left among the new ones.
fn old_sheets(folder: &Path) -> Vec<String> {
    let list = fs::read(folder.join(LIST)).unwrap_or_default();
    let list: serde_json::Value = serde_json::from_slice(&list).unwrap_or_default();
    let layers = list["layers"].as_array().into_iter().flatten();
    // Only names that an export gives, since the list may have been edited to name the user's own art.
    let is_ours = |name: &&str| {
        let numbered = name.split_once('-');
        numbered.is_some_and(|(number, _)| number.parse::<u32>().is_ok())
            && name.ends_with(".png")
            && !name.contains(['/', '\\'])
    };
    let names = layers.filter_map(|layer| layer["file"].as_str());
    names.filter(is_ours).map(str::to_owned).collect()
}
