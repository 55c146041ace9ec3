use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use multiplane::{Biome, BiomeSource};
use multiplane_reader as reader;

use crate::decode::Decoder;
use crate::{Error, Warning};

/// A checked biome that owns its layers, palettes and art.
///
/// Give it to [`Parallax::register_owned`](multiplane::Parallax::register_owned), or keep it and
/// lend its [`biome`](Self::biome). Registering a recipe again under the same id reloads it in place.
pub struct Recipe {
    read: reader::Recipe,
    warnings: Vec<Warning>,
}

impl Recipe {
    /// Reads a recipe file and the art that it names. With no `id`, it takes the file's name.
    ///
    /// # Errors
    /// If a file cannot be read, or holds an unknown key, a bad value or anything past a
    /// [limit](crate::limits).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(reader::Recipe::load_with(path, &mut Decoder::new()))
    }

    /// Reads a recipe's text. It touches no file, so its variants must be path data. With no `id`,
    /// it is called `recipe`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::new(reader::Recipe::parse(text))
    }

    /// Opens a recipe file or, if there is no such file, the built-in biome with this id.
    ///
    /// # Errors
    /// If it is neither, or as for [`load`](Self::load).
    pub fn open(file_or_id: impl AsRef<Path>) -> Result<Self, Error> {
        Self::new(reader::Recipe::open_with(file_or_id, &mut Decoder::new()))
    }

    fn new(read: Result<reader::Recipe, reader::Error>) -> Result<Self, Error> {
        let read = read.map_err(Error)?;
        let warnings = read.warnings().iter().cloned().map(Warning).collect();
        Ok(Self { read, warnings })
    }

    /// The biome.
    pub fn biome(&self) -> &Biome<'_> {
        self.read.biome()
    }

    /// The recipe's own file, then its art: what to watch for a reload.
    pub fn files(&self) -> &[PathBuf] {
        self.read.files()
    }

    /// Likely mistakes, in the order of their lines.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The biome as a Rust expression, without its masks.
    pub(crate) fn rust(&self) -> &str {
        self.read.rust()
    }
}

impl FromStr for Recipe {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        Self::parse(text)
    }
}

impl BiomeSource for Recipe {
    fn biome(&self) -> &Biome<'_> {
        self.biome()
    }
}

impl fmt::Debug for Recipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.read.fmt(f)
    }
}
