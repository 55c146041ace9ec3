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
pub struct Recipe(reader::Recipe);

impl Recipe {
    /// Reads a recipe file and the art that it names. With no `id`, it takes the file's name.
    ///
    /// # Errors
    /// If a file cannot be read, or holds an unknown key, a bad value or anything past a
    /// [limit](crate::limits).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        reader::Recipe::load_with(path, &mut Decoder::new()).map(Self)
    }

    /// As [`load`](Self::load), for a recipe and art that are in memory: in the program, an archive or
    /// a download. It touches no file.
    ///
    /// `name` stands for the recipe's path: errors show it, and with no `id` the recipe takes its
    /// stem. `art` is asked for each file by the name that the recipe writes, with `/` between
    /// folders and no `./`.
    ///
    /// ```
    /// use std::collections::HashMap;
    ///
    /// let text = r#"
    ///     [[family]]
    ///     id = "rocks"
    ///     base_density = 2
    ///     size = [20, 40]
    ///     variants = [{ file = "art/rock.svg" }]
    /// "#;
    /// let rock = r#"<svg viewBox="0 0 9 9"><circle cx="4" cy="5" r="4"/></svg>"#;
    /// let art = HashMap::from([("art/rock.svg", rock)]);
    ///
    /// let recipe = multiplane_recipe::Recipe::from_memory("beach.toml", text, |file| art.get(file))?;
    /// assert_eq!(recipe.biome().id(), "beach");
    /// # Ok::<(), multiplane_recipe::Error>(())
    /// ```
    ///
    /// # Errors
    /// If `art` lacks a file, or as for `load`.
    pub fn from_memory<B: AsRef<[u8]>>(
        name: &str,
        recipe: impl AsRef<[u8]>,
        art: impl FnMut(&str) -> Option<B>,
    ) -> Result<Self, Error> {
        let decoder = &mut Decoder::new();
        reader::Recipe::from_memory_with(name, recipe, art, decoder).map(Self)
    }

    /// Reads a recipe's text. It touches no file, so its variants must be path data. With no `id`,
    /// it is called `recipe`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn parse(text: &str) -> Result<Self, Error> {
        reader::Recipe::parse(text).map(Self)
    }

    /// Opens a recipe file or, if there is no such file, the built-in biome with this id.
    ///
    /// # Errors
    /// If it is neither, or as for [`load`](Self::load).
    pub fn open(file_or_id: impl AsRef<Path>) -> Result<Self, Error> {
        reader::Recipe::open_with(file_or_id, &mut Decoder::new()).map(Self)
    }

    /// The biome.
    pub fn biome(&self) -> &Biome<'_> {
        self.0.biome()
    }

    /// The recipe's own file, then its art: what to watch for a reload.
    pub fn files(&self) -> &[PathBuf] {
        self.0.files()
    }

    /// Likely mistakes, in the order of their lines.
    pub fn warnings(&self) -> &[Warning] {
        self.0.warnings()
    }

    /// The biome as a Rust expression, without its masks.
    pub(crate) fn rust(&self) -> &str {
        self.0.rust()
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
        self.0.fmt(f)
    }
}
