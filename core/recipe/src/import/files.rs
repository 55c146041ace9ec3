//! Where an import's bytes are: on disk, in a zip file or in memory.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::iter::zip;
use std::path::{Component, Path, PathBuf};

use multiplane_reader::{Cause, read_art};

use super::archive::Archive;
use super::draft::Draft;
use super::unusable;
use crate::Error;
use crate::limits::MAX_IMPORT_FILES;

/// The longest licence that is unpacked with the art.
const LONGEST_LICENCE: usize = 1 << 20;

pub(super) struct Files {
    /// The real folder of the recipe, if other paths are on disk.
    recipe_folder: Option<PathBuf>,
    /// The folder beside the recipe for what is unpacked or drawn.
    home: PathBuf,
    /// What is not on disk, by its path from the recipe.
    held: BTreeMap<PathBuf, Held>,
    archive: Option<Archive>,
}

enum Held {
    Bytes(Vec<u8>),
    /// The file with this index in the archive.
    Zipped(usize),
}

impl Files {
    pub(super) fn on_disk(recipe: &Path) -> Result<Self, Error> {
        let folder = real_folder(recipe).map_err(|error| {
            Error::new(Some(recipe), format!("cannot open its folder: {error}"))
        })?;
        // A recipe with no ending would have the name of the folder.
        let stem = recipe.extension().and(recipe.file_stem());
        Ok(Self {
            recipe_folder: Some(folder),
            home: stem.unwrap_or("art".as_ref()).into(),
            held: BTreeMap::new(),
            archive: None,
        })
    }

    pub(super) fn in_memory(files: Vec<(PathBuf, Vec<u8>)>) -> Self {
        let held = files
            .into_iter()
            .map(|(path, bytes)| (tidy(&path), Held::Bytes(bytes)));
        Self {
            recipe_folder: None,
            home: "art".into(),
            held: held.collect(),
            archive: None,
        }
    }

    /// Puts a zip file in the place of all else, and gives the folder that its files are in.
    pub(super) fn mount(&mut self, zip: Vec<u8>, draft: &mut Draft) -> Result<PathBuf, Cause> {
        let archive = Archive::open(zip)?;
        for name in &archive.unsafe_names {
            draft.leave_out(
                name.as_ref(),
                "it is a link, or would lie outside its folder",
            );
        }
        let first = archive
            .entries
            .first()
            .and_then(|(path, _)| path.iter().next());
        let wraps =
            |top: &&_| (archive.entries.iter()).all(|(it, _)| it.starts_with(top) && it != *top);
        let wrapper = first.filter(wraps).unwrap_or_default();
        let entries = archive.entries.iter().map(|(path, index)| {
            let inner = path.strip_prefix(wrapper).unwrap_or(path);
            (self.home.join(inner), Held::Zipped(*index))
        });
        (self.held, self.recipe_folder) = (entries.collect(), None);
        self.archive = Some(archive);
        Ok(self.home.clone())
    }

    /// Keeps a picture that was drawn or was inside another file, and gives its path.
    pub(super) fn add(&mut self, name: &str, ending: &str, bytes: Vec<u8>) -> PathBuf {
        let plain = name
            .chars()
            .map(|it| if it.is_alphanumeric() { it } else { '_' });
        let plain = String::from_iter(plain.take(40));
        // `home` may be the folder that is imported, where they would next pass for layers.
        let name = |nth| self.home.join(format!("drawn/{nth}-{plain}.{ending}"));
        let path = (self.held.len() + 1..)
            .map(name)
            .find(|path| !self.holds(path))
            .unwrap_or_default();
        self.held.insert(path.clone(), Held::Bytes(bytes));
        path
    }

    pub(super) fn holds(&self, path: &Path) -> bool {
        self.held.contains_key(path)
    }

    /// The file that `owner` names by a path from its own folder.
    pub(super) fn beside(&self, owner: &Path, name: &str) -> PathBuf {
        let path = owner
            .parent()
            .unwrap_or(owner)
            .join(name.replace('\\', "/"));
        if self.recipe_folder.is_some() {
            path
        } else {
            tidy(&path)
        }
    }

    pub(super) fn read(&mut self, path: &Path) -> Result<Vec<u8>, Error> {
        let bytes = match (self.held.get(path), &mut self.archive) {
            (Some(Held::Bytes(bytes)), _) => Ok(bytes.clone()),
            (Some(&Held::Zipped(index)), Some(archive)) => archive.read(index),
            _ if self.recipe_folder.is_some() => read_art(path),
            _ => Err("no file of that name was given".into()),
        };
        bytes.map_err(|cause| unusable(path, cause))
    }

    pub(super) fn is_folder(&self, path: &Path) -> bool {
        match self.recipe_folder {
            Some(_) => path.is_dir(),
            None => !self.holds(path) && self.held.keys().any(|file| file.starts_with(path)),
        }
    }

    /// The files in a folder and its subfolders, by name. A hidden folder, or a link to a folder,
    /// is listed as a file is.
    pub(super) fn list(&self, folder: &Path) -> Result<Vec<PathBuf>, Error> {
        if self.recipe_folder.is_none() {
            return Ok(Vec::from_iter(
                self.held
                    .keys()
                    .filter(|it| it.starts_with(folder))
                    .cloned(),
            ));
        }
        let refuse = |cause| Error::new(Some(folder), format!("cannot read the folder: {cause}"));
        let (mut folders, mut files) = (vec![folder.to_owned()], Vec::new());
        let mut count = 0;
        while let Some(folder) = folders.pop() {
            for entry in fs::read_dir(folder)
                .map_err(|error| refuse(error.to_string()))?
                .flatten()
            {
                let path = entry.path();
                match entry.file_type().is_ok_and(|it| it.is_dir()) && !is_hidden(&path) {
                    true => folders.push(path),
                    false => files.push(path),
                }
                count += 1;
                if count > MAX_IMPORT_FILES {
                    return Err(refuse(format!(
                        "it passes the limit of {MAX_IMPORT_FILES} files"
                    )));
                }
            }
        }
        files.sort();
        Ok(files)
    }

    /// The name of a folder on disk, and the files in the folder above it.
    pub(super) fn around(&self, folder: &Path) -> Option<(String, Vec<PathBuf>)> {
        let real = self
            .recipe_folder
            .as_ref()
            .and_then(|_| folder.canonicalize().ok())?;
        let entries = fs::read_dir(folder.join(".."))
            .ok()?
            .flatten()
            .take(MAX_IMPORT_FILES);
        let mut files: Vec<_> = entries.map(|entry| entry.path()).collect();
        files.sort();
        Some((real.file_name()?.to_string_lossy().into_owned(), files))
    }

    /// The terms of the art in a zip file, which should stay with it.
    pub(super) fn licences(&mut self) -> Vec<PathBuf> {
        let is_licence = |path: &&PathBuf| {
            let name = stem(path).to_lowercase();
            let is_named = ["licen", "credit", "copying"]
                .iter()
                .any(|word| name.contains(word));
            is_named && matches!(&*ending(path), "" | "txt" | "md" | "pdf")
        };
        let zipped = self.held.keys().filter(|_| self.archive.is_some());
        let mut found: Vec<_> = zipped.filter(is_licence).take(4).cloned().collect();
        found.retain(|path| self.read(path).is_ok_and(|it| it.len() <= LONGEST_LICENCE));
        found
    }

    pub(super) fn name_in_recipe(&self, file: &Path) -> Result<String, Error> {
        let refuse = |cause: String| Error::new(Some(file), cause);
        let path = match self.recipe_folder.as_ref().filter(|_| !self.holds(file)) {
            Some(folder) => path_from(folder, file).map_err(|error| refuse(error.to_string()))?,
            None => file.to_owned(),
        };
        let name = path
            .to_str()
            .map(|name| name.replace(std::path::MAIN_SEPARATOR, "/"));
        name.filter(|name| !name.contains(|letter: char| letter == '\\' || letter.is_control()))
            .ok_or_else(|| {
                let rule = "a recipe names files in UTF-8, with no \\ or control character";
                refuse(format!("rename it, since {rule}"))
            })
    }
}

/// A file's name, less its ending.
pub(super) fn stem(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// In lower case, with no dot.
pub(super) fn ending(path: &Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

pub(super) fn is_hidden(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with('.') || name == "__MACOSX"
}

/// Without `.`, and with each `..` taken back.
fn tidy(path: &Path) -> PathBuf {
    let mut tidy = PathBuf::new();
    for step in path.components() {
        match step {
            Component::Normal(name) => tidy.push(name),
            Component::ParentDir => _ = tidy.pop(),
            _ => {}
        }
    }
    tidy
}

/// The folder that holds a file, with no links, so that `..` leads where it seems to.
fn real_folder(file: &Path) -> io::Result<PathBuf> {
    let folder = file.parent().filter(|&folder| folder != Path::new(""));
    fs::canonicalize(folder.unwrap_or(Path::new(".")))
}

/// The way to a file from a real folder.
fn path_from(folder: &Path, file: &Path) -> io::Result<PathBuf> {
    let real = real_folder(file)?.join(file.file_name().unwrap_or_default());
    let shared = zip(folder, &real).take_while(|(a, b)| a == b).count();
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    Ok(match shared {
        // It is on another drive.
        0 => real,
        _ => up.chain(real.components().skip(shared)).collect(),
    })
}
