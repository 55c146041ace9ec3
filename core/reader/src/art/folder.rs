//! From the name of an art file to its picture.

use std::path::{Path, PathBuf};

use super::{Cause, Decode, Picture};
use crate::file;
use crate::limits::MAX_ART_FILE_BYTES;

/// Where a recipe's art is found.
pub(crate) enum Place<'d> {
    Nowhere,
    Disk(&'d Path),
    Memory(&'d mut dyn FnMut(&str) -> Result<Vec<u8>, Cause>),
}

/// A recipe's art, and which of it has been read.
pub(crate) struct Folder<'d> {
    place: Place<'d>,
    files: Vec<PathBuf>,
    decoder: &'d mut dyn Decode,
}

impl<'d> Folder<'d> {
    pub(crate) fn new(
        recipe: Option<&Path>,
        place: Place<'d>,
        decoder: &'d mut dyn Decode,
    ) -> Self {
        Self {
            place,
            files: recipe.map(Path::to_owned).into_iter().collect(),
            decoder,
        }
    }

    /// The recipe, then each art file that was read or looked for.
    pub(crate) fn into_files(self) -> Vec<PathBuf> {
        self.files
    }

    /// Decodes a file that is shown at up to `largest_side` world units, or else at its own size, and
    /// gives it to `convert`. An error from either step names the file.
    pub(crate) fn load<T>(
        &mut self,
        name: &str,
        largest_side: Option<f64>,
        convert: impl FnOnce(Picture) -> Result<T, Cause>,
    ) -> Result<T, String> {
        // Build scripts print the name to Cargo, which takes each line for an order. In double
        // quotes, TOML reads the `\t` of `art\tree.svg` as a tab.
        if name.contains(char::is_control) {
            let rule = "it holds a control character; write folders with / and not \\";
            return Err(format!("cannot use {name:?}: {rule}"));
        }
        // A recipe written on Windows must work elsewhere.
        let slashed = name.replace('\\', "/");
        let (path, bytes) = match &mut self.place {
            Place::Nowhere => {
                let rule = "only a recipe that is loaded from a file can name art, \
                            or one that is given its art in memory";
                return Err(format!("cannot use `{name}`: {rule}"));
            }
            Place::Disk(folder) => {
                let path = folder.join(slashed);
                let bytes = read(&path);
                (path, bytes)
            }
            Place::Memory(find) => {
                let steps: Vec<_> = slashed.split('/').filter(|&step| step != ".").collect();
                let name = steps.join("/");
                (PathBuf::from(&name), find(&name))
            }
        };
        if !self.files.contains(&path) {
            self.files.push(path.clone());
        }
        bytes
            .and_then(|bytes| match largest_side {
                Some(side) => self.decoder.decode(&bytes, side),
                None => self.decoder.decode_image(&bytes),
            })
            .and_then(convert)
            .map_err(|cause| format!("cannot use `{}`: {cause}", path.display()))
    }
}

/// The bytes of a plain file that is within the limit for art.
pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    if !path.metadata()?.is_file() {
        return Err("it is not a file".into());
    }
    Ok(file::read(path, MAX_ART_FILE_BYTES)?)
}
