//! A recipe of image layers, and its text.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::iter::zip;
use std::path::{Component, Path, PathBuf};

use multiplane::{Blend, Color, Filter, Slot};
use toml_writer::ToTomlValue;

use crate::Error;

pub(super) const UNTINTED: Color = Color::hex(0xffffff);

/// All that an import found.
#[derive(Default)]
pub(super) struct Draft {
    pub(super) sky: Option<Color>,
    pub(super) filter: Filter,
    /// From far to near.
    pub(super) layers: Vec<Layer>,
    pub(super) guesses: Vec<String>,
    pub(super) left_out: Vec<String>,
    pub(super) height: Option<u32>,
    pub(super) camera: [f64; 2],
}

/// The keys of an image layer.
pub(super) struct Layer {
    /// What its id is made from.
    pub(super) name: String,
    pub(super) file: PathBuf,
    pub(super) slot: Slot,
    pub(super) parallax: [f64; 2],
    pub(super) position: [f64; 2],
    pub(super) repeats: [bool; 2],
    /// Of the top and the bottom.
    pub(super) extends: [bool; 2],
    pub(super) tint: Color,
    pub(super) opacity: f64,
    pub(super) composite: Blend,
}

impl Layer {
    /// With a recipe's defaults.
    pub(super) fn new(name: String, file: PathBuf) -> Self {
        Self {
            name,
            file,
            slot: Slot::Back,
            parallax: [1.0; 2],
            position: [0.0; 2],
            repeats: [true, false],
            extends: [false; 2],
            tint: UNTINTED,
            opacity: 1.0,
            composite: Blend::SourceOver,
        }
    }
}

impl Draft {
    /// The text of a recipe at `destination`, with no key that has its default.
    pub(super) fn to_toml(&self, destination: &Path) -> Result<String, Error> {
        let folder = real_folder(destination).map_err(|error| {
            Error::new(
                Some(destination),
                format!("cannot open its folder: {error}"),
            )
        })?;
        let mut lines = vec!["# Layers are listed from far to near.".to_owned()];
        lines.extend(self.sky.map(|sky| format!("sky = \"{sky}\"")));
        let mut ids = HashSet::new();
        for layer in &self.layers {
            let file = name_from(&folder, &layer.file)?;
            let repeat = match layer.repeats {
                [true, false] => None,
                [false, true] => Some("y"),
                [true, true] => Some("both"),
                [false, false] => Some("none"),
            };
            let extend = match layer.extends {
                [false, false] => None,
                [true, false] => Some(r#"["top"]"#),
                [false, true] => Some(r#"["bottom"]"#),
                [true, true] => Some(r#"["top", "bottom"]"#),
            };
            let (tint, blend) = (layer.tint, layer.composite);
            let keys = [
                ("id", Some(quoted(unique(&layer.name, &mut ids)))),
                ("kind", Some(quoted("image"))),
                ("slot", Some(quoted(layer.slot))),
                ("parallax", Some(pair(layer.parallax))),
                ("file", Some(quoted(file))),
                ("filter", unless(self.filter, Filter::Smooth).map(quoted)),
                ("position", unless(layer.position, [0.0; 2]).map(pair)),
                ("repeat", repeat.map(quoted)),
                ("extend", extend.map(str::to_owned)),
                ("tint", unless(tint, UNTINTED).map(quoted)),
                ("opacity", unless(layer.opacity, 1.0).map(number)),
                ("composite", unless(blend, Blend::SourceOver).map(quoted)),
            ];
            let line = |(key, value): (_, Option<_>)| Some(format!("{key} = {}", value?));
            lines.push("\n[[layer]]".to_owned());
            lines.extend(keys.into_iter().filter_map(line));
        }
        Ok(lines.join("\n") + "\n")
    }
}

fn unless<T: PartialEq>(value: T, default: T) -> Option<T> {
    (value != default).then_some(value)
}

fn quoted(text: impl ToString) -> String {
    text.to_string().to_toml_value()
}

/// Without the stray digits that a product of decimals leaves, or the sign of a zero.
fn number(value: f64) -> String {
    match (value * 1e9).round() / 1e9 + 0.0 {
        near if near.abs() < 1e6 => near.to_string(),
        _ => value.to_toml_value(),
    }
}

fn pair([x, y]: [f64; 2]) -> String {
    format!("[{}, {}]", number(x), number(y))
}

/// The name, numbered if it is among those `taken`, which it then joins.
fn unique(name: &str, taken: &mut HashSet<String>) -> String {
    let name = if name.is_empty() { "layer" } else { name };
    let mut id = name.to_owned();
    for nth in 2.. {
        if taken.insert(id.clone()) {
            break;
        }
        id = format!("{name}_{nth}");
    }
    id
}

/// The folder that holds a file, with no links, so that `..` leads where it seems to.
fn real_folder(file: &Path) -> io::Result<PathBuf> {
    let folder = file.parent().filter(|&folder| folder != Path::new(""));
    fs::canonicalize(folder.unwrap_or(Path::new(".")))
}

/// What a recipe in `folder` calls a file.
fn name_from(folder: &Path, file: &Path) -> Result<String, Error> {
    let refuse = |cause: String| Error::new(Some(file), cause);
    let real = real_folder(file).map_err(|error| refuse(error.to_string()))?;
    let real = real.join(file.file_name().unwrap_or_default());
    let shared = zip(folder, &real).take_while(|(a, b)| a == b).count();
    let up = folder
        .components()
        .skip(shared)
        .map(|_| Component::ParentDir);
    let path: PathBuf = match shared {
        // It is on another drive.
        0 => real,
        _ => up.chain(real.components().skip(shared)).collect(),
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
