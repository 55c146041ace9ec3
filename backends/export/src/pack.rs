//! The files of a pack.

use std::io::{Cursor, Write};

use multiplane::View;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::encode;
use crate::formats::{self, SheetEntry, SheetList};
use crate::notes::{Note, Notes};
use crate::picture::{MAX_SIDE, RowImage};
use crate::sheet::PackSheet;

/// The most bytes of an id that go into a file's name.
const NAME_BYTES: usize = 64;

/// An exported backdrop. Its files belong together in one folder.
#[derive(Clone, Debug)]
pub struct Pack {
    files: Vec<PackFile>,
    notes: Vec<String>,
}

/// One file of a [`Pack`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackFile {
    /// A name that any system takes, with no folder.
    pub name: String,
    /// What it holds.
    pub bytes: Vec<u8>,
}

impl Pack {
    /// The sheets from far to near, then the preview and the files that describe them.
    pub fn files(&self) -> &[PackFile] {
        &self.files
    }

    /// What the pack, or one engine's file, cannot hold. Each line names the layers that it is about.
    pub fn notes(&self) -> &[String] {
        &self.notes
    }

    /// The files as a zip archive.
    pub fn to_zip(&self) -> Vec<u8> {
        let write = || {
            let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
            // Nearly every byte is in a PNG file, which is compressed already.
            let options = SimpleFileOptions::DEFAULT
                .compression_method(CompressionMethod::Stored)
                .unix_permissions(0o644);
            for file in &self.files {
                zip.start_file(&file.name, options)?;
                zip.write_all(&file.bytes)?;
            }
            zip.finish()
        };
        write()
            .expect("names are unique, and memory takes every write")
            .into_inner()
    }

    pub(crate) fn builder(view: &View) -> PackBuilder {
        PackBuilder {
            size: [view.width(), view.height()],
            entries: Vec::new(),
            files: Vec::new(),
        }
    }
}

pub(crate) struct PackBuilder {
    size: [u32; 2],
    entries: Vec<SheetEntry>,
    files: Vec<PackFile>,
}

impl PackBuilder {
    pub(crate) fn add(&mut self, sheet: Option<PackSheet>, notes: &mut Notes) {
        let Some(mut sheet) = sheet else { return };
        sheet.finish();
        for picture in sheet.picture.split() {
            let id = self.unique(&sheet.layers[0]);
            let size = [picture.width as u32, picture.rows.len() as u32];
            if sheet.style.is_art && size.iter().any(|&side| side > MAX_SIDE) {
                notes.add(Note::Large, &id);
            }
            let entry = SheetEntry {
                name: format!("{:02}-{}", self.entries.len(), file_stem(&id)),
                id,
                layers: sheet.layers.clone(),
                size,
                position: [0, 1]
                    .map(|axis| picture.corner[axis] as f64 - f64::from(self.size[axis]) / 2.0),
                repeats: picture.repeats,
                extends: picture.extends,
                is_level: picture.is_level(),
                style: sheet.style,
            };
            self.push(entry.file(), encode::png(&picture));
            self.entries.push(entry);
        }
    }

    pub(crate) fn finish(mut self, id: &str, preview: &RowImage, mut notes: Notes) -> Pack {
        let list = SheetList {
            id,
            size: self.size,
            entries: &std::mem::take(&mut self.entries),
        };
        self.push("preview.png", encode::png(preview));
        self.push("backdrop.json", formats::json(&list));
        self.push("backdrop.tscn", formats::godot(&list));
        self.push("backdrop.tmx", formats::tiled(&list, &mut notes));
        self.push("backdrop.toml", formats::recipe(&list, &mut notes));
        let notes = notes.into_lines();
        self.push("README.txt", formats::readme(&list, &notes));
        let files = self.files;
        Pack { files, notes }
    }

    fn push(&mut self, name: impl Into<String>, bytes: impl Into<Vec<u8>>) {
        let (name, bytes) = (name.into(), bytes.into());
        self.files.push(PackFile { name, bytes });
    }

    /// The id, numbered if the sky or another piece of the same layer has it.
    fn unique(&self, id: &str) -> String {
        let is_free = |id: &String| self.entries.iter().all(|entry| entry.id != *id);
        let numbered = (2..).map(|nth| format!("{id}_{nth}"));
        let mut names = [id.to_owned()].into_iter().chain(numbered);
        names.find(is_free).expect("the numbers never end")
    }
}

/// An id with only the characters that every file system, and a Godot node's name, can hold.
fn file_stem(id: &str) -> String {
    let fitting = id.char_indices().take_while(|&(at, _)| at < NAME_BYTES);
    let safe = |letter: char| match letter.is_alphanumeric() || letter == '-' {
        true => letter,
        false => '_',
    };
    fitting.map(|(_, letter)| safe(letter)).collect()
}
