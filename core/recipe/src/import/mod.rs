//! Writes a recipe for the art that a game already has: images, a folder of them, or a Tiled map.

mod draft;
mod order;
mod pack;
mod survey;
mod tiled;
mod tmx;

use std::path::{Path, PathBuf};

use multiplane::Filter;

use crate::{Error, Recipe};
use draft::Draft;

/// What to take as given, and not guess.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportOptions {
    /// Whether the images are named from far to near.
    pub keeps_order: bool,
    /// How every image is sampled.
    pub filter: Option<Filter>,
}

/// A recipe that loads, and is yet to be saved.
#[derive(Debug)]
pub struct Import {
    /// The recipe as TOML.
    pub text: String,
    /// What that text gives.
    pub recipe: Recipe,
    /// The art that it names.
    pub files: Vec<PathBuf>,
    /// Each thing that was guessed, with the reason.
    pub guesses: Vec<String>,
    /// Each thing that the recipe lacks, with the reason.
    pub left_out: Vec<String>,
    /// The height of a pack's scene. A map has none.
    pub height: Option<u32>,
    /// The camera at which the layers lie as they were drawn.
    pub camera: [f64; 2],
}

impl Import {
    /// Reads `sources`, for a recipe that will be saved at `destination`. Nothing is written.
    ///
    /// # Errors
    /// If a file is missing, broken or past a [limit](crate::limits), or there is no image.
    pub fn new(
        sources: &[PathBuf],
        destination: &Path,
        options: ImportOptions,
    ) -> Result<Self, Error> {
        let draft = match (sources, sources.iter().find(|source| tiled::is_map(source))) {
            ([_], Some(map)) => tiled::draft(map, options)?,
            (_, Some(map)) => return Err(Error::new(Some(map), "import a map by itself")),
            (_, None) => pack::draft(sources, options)?,
        };
        let text = draft.to_toml(destination)?;
        let Draft {
            layers,
            guesses,
            left_out,
            height,
            camera,
            ..
        } = draft;
        Ok(Self {
            recipe: Recipe::parse_at(&text, destination)?,
            text,
            files: layers.into_iter().map(|layer| layer.file).collect(),
            guesses,
            left_out,
            height,
            camera,
        })
    }
}
