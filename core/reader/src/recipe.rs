use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use bumpalo::Bump;
use multiplane::{Biome, BiomeSource, biomes};
use self_cell::{MutBorrow, self_cell};

use crate::art::{Folder, Place};
use crate::limits::{MAX_ART_FILE_BYTES, MAX_RECIPE_BYTES};
use crate::rust::Built;
use crate::suggest::suggest;
use crate::{Cause, Decode, Error, Picture, Warning, file, read};

type BuiltBiome<'a> = Built<Biome<'a>>;

self_cell!(
    /// A biome, with the arena that it borrows from.
    struct OwnedBiome {
        owner: MutBorrow<Bump>,
        #[covariant]
        dependent: BuiltBiome,
    }
);

/// A checked biome that owns its layers, palettes and art.
///
/// Give it to [`Parallax::register_owned`](multiplane::Parallax::register_owned), or keep it and
/// lend its [`biome`](Self::biome). Registering a recipe again under the same id reloads it in place.
pub struct Recipe {
    biome: OwnedBiome,
    files: Vec<PathBuf>,
    warnings: Vec<Warning>,
}

impl Recipe {
    /// Reads a recipe file that names no art files. With no `id`, it takes the file's name.
    ///
    /// # Errors
    /// If it names any, or as for [`load_with`](Self::load_with).
    pub fn load(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::load_with(path, &mut NoDecoder)
    }

    /// Reads a recipe file, and has `decoder` turn each art file that it names into a picture.
    ///
    /// ```no_run
    /// use multiplane_reader::{Cause, Decode, Picture, Recipe};
    ///
    /// /// Files that hold 16 x 16 pixels of RGBA, and nothing else.
    /// struct Sprites;
    ///
    /// impl Decode for Sprites {
    ///     fn decode(&mut self, bytes: &[u8], _: f64) -> Result<Picture, Cause> {
    ///         Ok(Picture::new(16, 16, bytes.as_chunks().0.to_vec())?)
    ///     }
    /// }
    ///
    /// let recipe = Recipe::load_with("woods.toml", &mut Sprites)?;
    /// # Ok::<(), multiplane_reader::Error>(())
    /// ```
    ///
    /// # Errors
    /// If a file cannot be read, or holds an unknown key, a bad value or anything past a
    /// [limit](crate::limits).
    pub fn load_with(path: impl AsRef<Path>, decoder: &mut dyn Decode) -> Result<Self, Error> {
        let path = path.as_ref();
        let bytes = file::read(path, MAX_RECIPE_BYTES);
        let bytes = bytes.map_err(|error| unreadable(Some(path), error))?;
        let place = path.parent().map_or(Place::Nowhere, Place::Disk);
        Self::read(&bytes, Some(path), place, decoder)
    }

    /// As [`load_with`](Self::load_with), for a recipe and art that are in memory. It touches no file.
    ///
    /// `name` stands for the recipe's path: errors show it, and with no `id` the recipe takes its
    /// stem. `art` is asked for each file by the name that the recipe writes, with `/` between
    /// folders and no `./`.
    ///
    /// # Errors
    /// If `art` lacks a file, or as for `load_with`.
    pub fn from_memory_with<B: AsRef<[u8]>>(
        name: &str,
        recipe: impl AsRef<[u8]>,
        mut art: impl FnMut(&str) -> Option<B>,
        decoder: &mut dyn Decode,
    ) -> Result<Self, Error> {
        let mut find = |name: &str| {
            let bytes = art(name).ok_or("no file of that name was given")?;
            match bytes.as_ref() {
                bytes if bytes.len() <= MAX_ART_FILE_BYTES => Ok(bytes.to_vec()),
                _ => Err(file::too_long(MAX_ART_FILE_BYTES).into()),
            }
        };
        let path = Some(Path::new(name));
        Self::read(recipe.as_ref(), path, Place::Memory(&mut find), decoder)
    }

    /// Reads a recipe's text. It touches no file, so its variants must be path data. With no `id`,
    /// it is called `recipe`.
    ///
    /// # Errors
    /// As for [`load`](Self::load).
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::read(text.as_bytes(), None, Place::Nowhere, &mut NoDecoder)
    }

    /// Opens a recipe file or, if there is no such file, the built-in biome with this id.
    #[doc(hidden)]
    pub fn open_with(
        file_or_id: impl AsRef<Path>,
        decoder: &mut dyn Decode,
    ) -> Result<Self, Error> {
        let path = file_or_id.as_ref();
        let is_word = path.extension().is_none() && path.components().count() == 1;
        let Some(id) = path.to_str().filter(|_| is_word && !path.is_file()) else {
            return Self::load_with(path, decoder);
        };
        let Some(&biome) = biomes::ALL.iter().find(|biome| biome.id() == id) else {
            let hint = suggest(id, biomes::ALL.iter().map(|biome| biome.id()));
            let message = format!("`{id}` is neither a recipe file nor a built-in biome; {hint}");
            return Err(Error::new(None, message));
        };
        let built = Built::new(*biome, format!("biomes::{}", id.to_uppercase()));
        Ok(Self {
            biome: OwnedBiome::new(MutBorrow::new(Bump::new()), |_| built),
            files: Vec::new(),
            warnings: Vec::new(),
        })
    }

    fn read<'d>(
        bytes: &[u8],
        path: Option<&Path>,
        place: Place<'d>,
        decoder: &'d mut dyn Decode,
    ) -> Result<Self, Error> {
        if bytes.len() > MAX_RECIPE_BYTES {
            return Err(unreadable(path, file::too_long(MAX_RECIPE_BYTES)));
        }
        let text = str::from_utf8(bytes).map_err(|error| {
            let line = bytes[..error.valid_up_to()].split(|&byte| byte == b'\n');
            let line = line.count();
            let cause = format!("line {line} is not UTF-8; save the file as UTF-8");
            unreadable(path, cause)
        })?;
        let text = text.strip_prefix('\u{feff}').unwrap_or(text);
        let stem = path.and_then(Path::file_stem);
        let default_id = stem.map_or("recipe".into(), |stem| stem.to_string_lossy());
        let (mut folder, mut warnings) = (Folder::new(path, place, decoder), Vec::new());
        let biome = OwnedBiome::try_new(MutBorrow::new(Bump::new()), |arena| {
            let arena = arena.borrow_mut();
            read::read(text, &default_id, arena, &mut folder, &mut warnings)
        });
        let files = folder.into_files();
        warnings.sort_by_key(|warning| warning.span.as_ref().map(|span| span.start));
        let warn = |warning| Warning::at(warning, text, path);
        match biome {
            Ok(biome) => Ok(Self {
                biome,
                files,
                warnings: warnings.into_iter().map(warn).collect(),
            }),
            Err(remark) => Err(Error::at(remark, text, path, files)),
        }
    }

    /// The biome.
    pub fn biome(&self) -> &Biome<'_> {
        &self.biome.borrow_dependent().value
    }

    /// The recipe's own file, then its art: what to watch for a reload.
    pub fn files(&self) -> &[PathBuf] {
        &self.files
    }

    /// Likely mistakes, in the order of their lines.
    pub fn warnings(&self) -> &[Warning] {
        &self.warnings
    }

    /// The biome as a Rust expression, without its masks.
    #[doc(hidden)]
    pub fn rust(&self) -> &str {
        &self.biome.borrow_dependent().rust
    }
}

fn unreadable(path: Option<&Path>, cause: impl fmt::Display) -> Error {
    Error::new(path, format!("cannot read the recipe: {cause}"))
}

struct NoDecoder;

impl Decode for NoDecoder {
    fn decode(&mut self, _: &[u8], _: f64) -> Result<Picture, Cause> {
        Err("multiplane-reader decodes no art; load the recipe with multiplane-recipe".into())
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
        f.debug_struct("Recipe")
            .field("id", &self.biome().id())
            .field("files", &self.files)
            .finish_non_exhaustive()
    }
}
