//! Writes a recipe for the art that a game already has: a pack of images in a folder or a zip file, a
//! layered working file, a sheet or a Tiled map.
//!
//! `files` gives the bytes, wherever they are. `pack`, `layered`, `sheet` and `tiled` each fill in
//! a `draft`, from the decoded `art`.

mod archive;
mod art;
mod draft;
mod files;
mod layered;
mod pack;
mod sheet;
mod tiled;

use std::collections::BTreeSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use multiplane::Filter;
use multiplane::limits::MAX_LAYERS;
use serde_json::Value;

use crate::Error;
use crate::decode::format::{Format, export_layers};
use crate::decode::{Decoder, admit_text};
pub use archive::unzip;
pub use art::Survey;
use draft::Draft;
use files::{Files, ending};

/// What to take as given, and not guess.
#[derive(Clone, Copy, Debug, Default)]
pub struct ImportOptions {
    /// Whether the images are named from far to near.
    pub keeps_order: bool,
    /// How every image is sampled.
    pub filter: Option<Filter>,
    /// Whether the layers move and repeat across, and whether down.
    pub scroll: Option<[bool; 2]>,
}

/// Is told how many images have been read, and out of how many.
pub type Progress<'a> = &'a mut dyn FnMut(usize, usize);

/// A recipe that is yet to be saved.
#[derive(Debug)]
pub struct Import {
    /// The recipe as TOML.
    pub text: String,
    /// The art on disk that it names.
    pub files: Vec<PathBuf>,
    /// The art that it names and that is not on disk, by its path from the recipe: what was
    /// unpacked, with any licence, and what was drawn.
    pub new_files: Vec<(PathBuf, Vec<u8>)>,
    /// The names of its layers, from far to near.
    pub layers: Vec<String>,
    /// Whether the images look like the layers of one scene, and not like things to stamp.
    pub is_scene: bool,
    /// Each thing that was guessed, with the reason.
    pub guesses: Vec<String>,
    /// Each thing that may well be wrong, with the way to correct it.
    pub warnings: Vec<String>,
    /// Each thing that the recipe lacks, with the reason.
    pub left_out: Vec<String>,
    /// The height of the scene. Most maps have none.
    pub height: Option<u32>,
    /// A camera that shows the layers.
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
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        Importer::new(Files::on_disk(destination)?, options, progress).run(sources)
    }

    /// As [`new`](Self::new), with the `sources` among the paths of some files in memory. An empty
    /// path is the folder that holds them all. It touches no file, so all of its art is in
    /// [`new_files`](Self::new_files).
    ///
    /// # Errors
    /// As for `new`.
    pub fn from_memory(
        files: Vec<(PathBuf, Vec<u8>)>,
        sources: &[PathBuf],
        options: ImportOptions,
        progress: Progress<'_>,
    ) -> Result<Self, Error> {
        Importer::new(Files::in_memory(files), options, progress).run(sources)
    }
}

/// One import, as it goes.
struct Importer<'a> {
    files: Files,
    options: ImportOptions,
    progress: Progress<'a>,
    decoder: Decoder,
    draft: Draft,
}

impl<'a> Importer<'a> {
    fn new(files: Files, options: ImportOptions, progress: Progress<'a>) -> Self {
        Self {
            files,
            options,
            progress,
            decoder: Decoder::new(),
            draft: Draft::default(),
        }
    }

    fn run(mut self, sources: &[PathBuf]) -> Result<Import, Error> {
        let is_whole = |source: &&PathBuf| is_description(source) || ending(source) == "zip";
        match (sources, sources.iter().find(is_whole)) {
            ([source], _) if !self.files.is_folder(source) => self.file(source)?,
            ([_, _, ..], Some(whole)) => {
                return Err(Error::new(
                    Some(whole),
                    "import a map, a sheet or a zip file by itself",
                ));
            }
            _ => pack::draft(&mut self, sources)?,
        }
        let Self {
            mut files, draft, ..
        } = self;
        let text = draft.to_toml(|file| files.name_in_recipe(file))?;
        let used = draft.layers.iter().map(|layer| layer.source.file.clone());
        let used: BTreeSet<_> = used.chain(files.licences()).collect();
        let (held, on_disk): (Vec<_>, _) = used.into_iter().partition(|file| files.holds(file));
        let new_files = held
            .into_iter()
            .map(|file| Ok((file.clone(), files.read(&file)?)));
        Ok(Import {
            text,
            files: on_disk,
            new_files: new_files.collect::<Result<_, Error>>()?,
            layers: draft.layers.into_iter().map(|layer| layer.name).collect(),
            is_scene: !draft.is_loose,
            guesses: draft.guesses,
            warnings: draft.warnings,
            left_out: draft.left_out,
            height: draft.height,
            camera: draft.camera,
        })
    }

    /// Imports one file, whatever it is.
    fn file(&mut self, path: &Path) -> Result<(), Error> {
        if let Some(advice) = advice(path) {
            return Err(Error::new(Some(path), advice));
        }
        let bytes = self.files.read(path)?;
        let refuse = |cause: &dyn Display| Error::new(Some(path), cause);
        if is_description(path) {
            return match parse_text(&bytes).map_err(|cause| refuse(&cause))? {
                json if json.get("frames").is_some() => sheet::draft(self, path, &json),
                map => tiled::draft(self, path, &map),
            };
        }
        match Format::of(&bytes).map_err(|cause| refuse(&cause))? {
            Format::Aseprite | Format::Photoshop => layered::draft(self, path, &bytes),
            _ if bytes.starts_with(b"PK") => {
                let folder = self.files.mount(bytes, &mut self.draft);
                pack::draft(self, &[folder.map_err(|cause| refuse(&cause))?])
            }
            _ => pack::draft(self, &[path.to_owned()]),
        }
    }
}

/// Whether a file is named as a map or a sheet's list is.
fn is_description(path: &Path) -> bool {
    matches!(&*ending(path), "tmx" | "xml" | "tmj" | "json")
}

/// A file of JSON, or one of Tiled's XML in the shape of its JSON.
fn parse_text(bytes: &[u8]) -> Result<Value, multiplane_reader::Cause> {
    admit_text(bytes)?;
    let text = str::from_utf8(bytes).map_err(|_| "it is not UTF-8; save it as UTF-8")?;
    let text = text.trim_start_matches('\u{feff}');
    match text.trim_start().starts_with(['{', '[']) {
        true => Ok(serde_json::from_str(text).map_err(|it| format!("it is not valid JSON: {it}"))?),
        false => tiled::parse_xml(text),
    }
}

/// What to do with a file that holds a scene and is not read.
fn advice(path: &Path) -> Option<String> {
    let by_hand = |what: &str, speed: &str| {
        format!(
            "it is {what}, which is not read; import the folder of its images, \
             and copy each layer's {speed} to `parallax`"
        )
    };
    Some(match &*ending(path) {
        "tscn" | "scn" | "tres" | "godot" => {
            by_hand("a Godot scene", "`scroll_scale` or `motion_scale`")
        }
        "unity" | "prefab" => by_hand("a Unity scene", "speed"),
        "ldtk" | "ldtkl" => "it is an LDtk project, which is not read; have LDtk export one PNG \
                             file for each layer, and import that folder"
            .to_owned(),
        "ora" => export_layers("an OpenRaster file"),
        "kra" => export_layers("a Krita file"),
        "xcf" => export_layers("a GIMP file"),
        "rar" | "7z" | "tar" | "tgz" | "unitypackage" => {
            "it is an archive, but only zip files are read; unpack it, and import the folder"
                .to_owned()
        }
        "toml" => "it is a recipe already".to_owned(),
        _ => return None,
    })
}

/// Refuses more layers than a recipe can hold.
fn admit_layers(count: usize, things: &str, file: Option<&Path>) -> Result<(), Error> {
    let message = format!("there are {count} {things}, but the limit is {MAX_LAYERS} layers");
    match count <= MAX_LAYERS {
        true => Ok(()),
        false => Err(Error::new(file, message)),
    }
}

/// An error that names a file of art.
fn unusable(file: &Path, cause: impl Display) -> Error {
    Error::new(None, format!("cannot use `{}`: {cause}", file.display()))
}
