//! From the name of an art file to its picture.

use std::path::{Path, PathBuf};

use multiplane::Color;

use super::{Cause, Decode, Picture};
use crate::file;
use crate::limits::{MAX_ART_FILE_BYTES, MAX_TOTAL_ART_PIXELS};

/// Where a recipe's art is found.
pub(crate) enum Place<'d> {
    Nowhere,
    Disk(&'d Path),
    Memory(&'d mut dyn FnMut(&str) -> Result<Vec<u8>, Cause>),
}

/// Some pixels of a file.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Part<'t> {
    pub(crate) file: &'t str,
    pub(crate) layer: Option<&'t str>,
    pub(crate) crop: Option<[u32; 4]>,
    pub(crate) transparent: Option<Color>,
}

/// The key at fault, unless it is the file's own, and a message that names the file.
type Refusal = (Option<&'static str>, String);

/// A recipe's art, and which of it has been read.
pub(crate) struct Folder<'d> {
    place: Place<'d>,
    files: Vec<PathBuf>,
    decoder: &'d mut dyn Decode,
    /// The last file that was read and the last picture that was cropped, since a recipe names one
    /// file for each of its layers, or for each of a sheet's cells.
    last_file: Option<(PathBuf, Vec<u8>)>,
    last_sheet: Option<(PathBuf, Option<String>, Picture)>,
    cropped_pixels: usize,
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
            last_file: None,
            last_sheet: None,
            cropped_pixels: 0,
        }
    }

    /// The recipe, then each art file that was read or looked for.
    pub(crate) fn into_files(self) -> Vec<PathBuf> {
        self.files
    }

    /// Decodes a part that is shown at up to `largest_side` world units, or else at its own size.
    pub(crate) fn load(
        &mut self,
        part: Part<'_>,
        largest_side: Option<f64>,
    ) -> Result<Picture, Refusal> {
        let path = self.path(part.file).map_err(|message| (None, message))?;
        let refuse = |key, cause| (key, format!("cannot use `{}`: {cause}", path.display()));
        let decode = |folder: &mut Self, side| {
            let (bytes, decoder) = folder.bytes(&path).map_err(|cause| refuse(None, cause))?;
            let picture = match (part.layer, side) {
                (Some(layer), _) => decoder.decode_layer(bytes, layer),
                (None, Some(side)) => decoder.decode(bytes, side),
                (None, None) => decoder.decode_image(bytes),
            };
            picture.map_err(|cause| refuse(part.layer.and(Some("layer")), cause))
        };
        let picture = match part.crop {
            None => decode(self, largest_side)?,
            Some(crop) => {
                let is_same = |it: &(PathBuf, Option<String>, _)| {
                    it.0 == path && it.1.as_deref() == part.layer
                };
                let sheet = match self.last_sheet.take().filter(is_same) {
                    Some(sheet) => sheet,
                    // A crop counts in the file's own pixels.
                    None => (
                        path.clone(),
                        part.layer.map(str::to_owned),
                        decode(self, None)?,
                    ),
                };
                let cropped = self.last_sheet.insert(sheet).2.with_crop(crop);
                let cropped = cropped.map_err(|cause| refuse(Some("crop"), cause))?;
                self.cropped_pixels += cropped.film().len() / 4;
                if self.cropped_pixels > MAX_TOTAL_ART_PIXELS {
                    let cause = format!(
                        "it passes the limit of {MAX_TOTAL_ART_PIXELS} pixels in a recipe's art"
                    );
                    return Err(refuse(None, cause.into()));
                }
                cropped
            }
        };
        Ok(part
            .transparent
            .into_iter()
            .fold(picture, Picture::with_transparent))
    }

    fn path(&mut self, name: &str) -> Result<PathBuf, String> {
        // Build scripts print the name to Cargo, which takes each line for an order. In double
        // quotes, TOML reads the `\t` of `art\tree.svg` as a tab.
        if name.contains(char::is_control) {
            let rule = "it holds a control character; write folders with / and not \\";
            return Err(format!("cannot use {name:?}: {rule}"));
        }
        // A recipe written on Windows must work elsewhere.
        let slashed = name.replace('\\', "/");
        let path = match self.place {
            Place::Nowhere => {
                let rule = "only a recipe that is loaded from a file can name art, \
                            or one that is given its art in memory";
                return Err(format!("cannot use `{name}`: {rule}"));
            }
            Place::Disk(folder) => folder.join(slashed),
            Place::Memory(_) => Vec::from_iter(slashed.split('/').filter(|&step| step != "."))
                .join("/")
                .into(),
        };
        if !self.files.contains(&path) {
            self.files.push(path.clone());
        }
        Ok(path)
    }

    fn bytes(&mut self, path: &Path) -> Result<(&[u8], &mut dyn Decode), Cause> {
        let file = match (
            self.last_file.take().filter(|it| it.0 == path),
            &mut self.place,
        ) {
            (Some(file), _) => file,
            (None, Place::Memory(find)) => (path.to_owned(), find(&path.to_string_lossy())?),
            (None, _) => (path.to_owned(), read(path)?),
        };
        Ok((&self.last_file.insert(file).1, self.decoder))
    }
}

/// The bytes of a plain file that is within the limit for art.
pub fn read(path: &Path) -> Result<Vec<u8>, Cause> {
    let found = path.metadata()?;
    if !found.is_file() {
        return Err("it is not a file".into());
    } else if found.len() > MAX_ART_FILE_BYTES as u64 {
        return Err(file::too_long(MAX_ART_FILE_BYTES).into());
    }
    Ok(file::read(path, MAX_ART_FILE_BYTES)?)
}
