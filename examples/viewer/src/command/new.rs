use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use clap::Args;
use clap::builder::PossibleValuesParser;
use multiplane::biomes;

use crate::output::note;
use crate::save;

/// The id and the text of each recipe in examples/recipes.
const RECIPES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/recipes.rs"));

#[derive(Args)]
pub(crate) struct New {
    /// The recipe to write, or - for standard output
    #[arg(value_name = "NAME.toml")]
    out: PathBuf,
    /// Start from this built-in biome, and not from a short, commented recipe
    #[arg(long, value_name = "ID", value_parser = PossibleValuesParser::new(biomes::ALL.iter().map(|biome| biome.id())))]
    from: Option<String>,
    /// Replace the file if it exists
    #[arg(long)]
    force: bool,
}

impl New {
    pub(super) fn run(mut self) -> Result<()> {
        let text = match &self.from {
            Some(wanted) => {
                let found = RECIPES.iter().find(|(id, _)| id == wanted);
                found.context("this build has no recipe for it")?.1
            }
            None => include_str!("new.toml"),
        };
        let is_file = !save::is_standard_output(&self.out);
        if is_file && self.out.extension().is_none() {
            self.out.set_extension("toml");
        }
        let name = self.out.display();
        ensure!(
            !is_file || self.force || self.out.symlink_metadata().is_err(),
            "{name} exists; choose another name, or pass --force to replace it"
        );
        save::file(&self.out, |out| Ok(out.write_all(text.as_bytes())?))?;
        if is_file {
            note(format_args!(
                "wrote {name}; `multiplane view` shows it as you edit"
            ));
        }
        Ok(())
    }
}
