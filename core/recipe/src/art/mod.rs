//! Variants from path data, SVG files and PNG files.

mod ink;
mod outline;
mod png;
mod svg;

use std::path::{Path, PathBuf};

use crate::file;
use crate::limits::{MAX_ART_FILE_BYTES, MAX_SVG_WORK, MAX_TOTAL_ART_BYTES, MAX_TOTAL_ART_PIXELS};
pub(crate) use ink::{Image, Ink};
pub(crate) use outline::Outline;

/// Why some art was refused, as a clause that can follow its name.
type Cause = Box<dyn std::error::Error + Send + Sync>;

/// The folder that a recipe's art is found in, and what has been read from it.
pub(crate) struct Folder {
    path: Option<PathBuf>,
    files: Vec<PathBuf>,
    bytes: Budget,
    pixels: Budget,
    svg_work: Budget,
}

impl Folder {
    pub(crate) fn beside(recipe: Option<&Path>) -> Self {
        Self {
            path: recipe.and_then(Path::parent).map(Path::to_owned),
            files: recipe.map(Path::to_owned).into_iter().collect(),
            bytes: Budget::new(MAX_TOTAL_ART_BYTES as f64, "bytes in a recipe's art"),
            pixels: Budget::new(MAX_TOTAL_ART_PIXELS as f64, "pixels in a recipe's art"),
            svg_work: Budget::new(
                MAX_SVG_WORK,
                "pixels of work in drawing a recipe's SVG files",
            ),
        }
    }

    /// The recipe, then each art file that was read or looked for.
    pub(crate) fn into_files(self) -> Vec<PathBuf> {
        self.files
    }

    /// Loads a file for a family whose stamps are up to `largest_side` world units.
    pub(crate) fn load(
        &mut self,
        name: &str,
        ink: Option<Ink>,
        largest_side: f64,
    ) -> Result<Image, String> {
        let Some(folder) = &self.path else {
            let rule = "only a recipe that is loaded from a file can name art";
            return Err(format!("cannot use `{name}`: {rule}"));
        };
        // Build scripts print the name to Cargo, which takes each line for an order. In double
        // quotes, TOML reads the `\t` of `art\tree.svg` as a tab.
        if name.contains(char::is_control) {
            let rule = "it holds a control character; write folders with / and not \\";
            return Err(format!("cannot use {name:?}: {rule}"));
        }
        // A recipe written on Windows must work elsewhere.
        let path = folder.join(name.replace('\\', "/"));
        if !self.files.contains(&path) {
            self.files.push(path.clone());
        }
        self.decode(&path, ink, largest_side)
            .map_err(|cause| format!("cannot use `{}`: {cause}", path.display()))
    }

    fn decode(&mut self, path: &Path, ink: Option<Ink>, largest_side: f64) -> Result<Image, Cause> {
        if !path.metadata()?.is_file() {
            return Err("it is not a file".into());
        }
        let bytes = file::read(path, MAX_ART_FILE_BYTES)?;
        self.bytes.spend(bytes.len() as f64)?;
        let picture = if bytes.starts_with(png::SIGNATURE) {
            png::decode(&bytes)?
        } else {
            svg::draw(&bytes, largest_side, &mut self.svg_work)?
        };
        self.pixels.spend(picture.pixels.len() as f64)?;
        picture.into_image(ink)
    }
}

/// What is left of a limit that several files share.
struct Budget {
    limit: f64,
    spent: f64,
    unit: &'static str,
}

impl Budget {
    const fn new(limit: f64, unit: &'static str) -> Self {
        let spent = 0.0;
        Self { limit, spent, unit }
    }

    fn spend(&mut self, amount: f64) -> Result<(), Cause> {
        self.spent += amount;
        if self.spent <= self.limit {
            return Ok(());
        }
        Err(format!("it passes the limit of {} {}", self.limit, self.unit).into())
    }
}
