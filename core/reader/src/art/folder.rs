//! From the name of an art file to its picture.

use std::path::{Path, PathBuf};

use super::{Cause, Decode, Picture};
use crate::file;
use crate::limits::MAX_ART_FILE_BYTES;

/// The folder that a recipe's art is found in, and what has been read from it.
pub(crate) struct Folder<'d> {
    path: Option<PathBuf>,
    files: Vec<PathBuf>,
    decoder: &'d mut dyn Decode,
}

impl<'d> Folder<'d> {
    pub(crate) fn beside(recipe: Option<&Path>, decoder: &'d mut dyn Decode) -> Self {
        Self {
            path: recipe.and_then(Path::parent).map(Path::to_owned),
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
        read(&path)
            .and_then(|bytes| match largest_side {
                Some(side) => self.decoder.decode(&bytes, side),
                None => self.decoder.decode_image(&bytes),
            })
            .and_then(convert)
            .map_err(|cause| format!("cannot use `{}`: {cause}", path.display()))
    }
}

fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    if !path.metadata()?.is_file() {
        return Err("it is not a file".into());
    }
    Ok(file::read(path, MAX_ART_FILE_BYTES)?)
}
