//! A recipe of image layers, and its text.

use std::collections::HashSet;
use std::fmt::Display;
use std::path::{Path, PathBuf};

use multiplane::limits::{
    MAX_COORDINATE, MAX_DRIFT, MAX_IMAGE_SCALE, MAX_PARALLAX, MIN_IMAGE_SCALE,
};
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
    /// Whether the images do not look like the layers of one scene.
    pub(super) is_loose: bool,
    pub(super) guesses: Vec<String>,
    pub(super) warnings: Vec<String>,
    pub(super) left_out: Vec<String>,
    pub(super) height: Option<u32>,
    pub(super) camera: [f64; 2],
}

/// The keys that say which pixels a layer shows.
#[derive(Clone, Default)]
pub(super) struct Source {
    pub(super) file: PathBuf,
    pub(super) layer: Option<String>,
    pub(super) crop: Option<[u32; 4]>,
    pub(super) transparent: Option<Color>,
    pub(super) frames: Option<Frames>,
}

#[derive(Clone, Copy)]
pub(super) struct Frames {
    pub(super) grid: [u32; 2],
    pub(super) count: u32,
    pub(super) fps: f64,
}

impl From<&Path> for Source {
    fn from(file: &Path) -> Self {
        Self {
            file: file.to_owned(),
            ..Self::default()
        }
    }
}

/// The keys of an image layer.
pub(super) struct Layer {
    /// What its id is made from.
    pub(super) name: String,
    pub(super) source: Source,
    pub(super) slot: Slot,
    pub(super) parallax: [f64; 2],
    pub(super) drift: [f64; 2],
    /// Its own, in place of the draft's.
    pub(super) filter: Option<Filter>,
    pub(super) position: [f64; 2],
    pub(super) scale: f64,
    pub(super) repeats: [bool; 2],
    pub(super) gap: [f64; 2],
    pub(super) mirrors: bool,
    /// Of the top and the bottom.
    pub(super) extends: [bool; 2],
    pub(super) tint: Color,
    pub(super) opacity: f64,
    pub(super) composite: Blend,
}

impl Layer {
    /// With a recipe's defaults.
    pub(super) fn new(name: &str, source: Source) -> Self {
        Self {
            name: name.to_owned(),
            source,
            slot: Slot::Back,
            parallax: [1.0; 2],
            drift: [0.0; 2],
            filter: None,
            position: [0.0; 2],
            scale: 1.0,
            repeats: [true, false],
            gap: [0.0; 2],
            mirrors: false,
            extends: [false; 2],
            tint: UNTINTED,
            opacity: 1.0,
            composite: Blend::SourceOver,
        }
    }

    /// Refuses what a recipe would, so that the one that is written loads.
    pub(super) fn check(&self) -> Result<(), multiplane::Error> {
        let within = |name, value, most: f64| multiplane::Error::check(name, value, -most..=most);
        for axis in 0..2 {
            within("parallax", self.parallax[axis], MAX_PARALLAX)?;
            within("offset", self.position[axis], MAX_COORDINATE)?;
            within("drift", self.drift[axis], MAX_DRIFT)?;
        }
        multiplane::Error::check("scale", self.scale, MIN_IMAGE_SCALE..=MAX_IMAGE_SCALE)?;
        multiplane::Error::check("opacity", self.opacity, 0.0..=1.0)?;
        Ok(())
    }
}

impl Draft {
    pub(super) fn leave_out(&mut self, file: &Path, reason: impl Display) {
        self.left_out
            .push(format!("`{}`: {reason}", file.display()));
    }

    /// The text of a recipe, with no key that has its default. `name_of` says what it calls a file.
    pub(super) fn to_toml(
        &self,
        name_of: impl Fn(&Path) -> Result<String, Error>,
    ) -> Result<String, Error> {
        let mut lines = vec!["# Layers are listed from far to near.".to_owned()];
        lines.extend(
            self.height
                .map(|height| format!("design_height = {height}")),
        );
        lines.extend(self.sky.map(|sky| format!("sky = \"{sky}\"")));
        let mut ids = HashSet::new();
        for layer in &self.layers {
            let repeat = match layer.repeats {
                [true, false] => None,
                [false, true] => Some("y"),
                [true, true] => Some("both"),
                [false, false] => Some("none"),
            };
            let extend = match layer.extends.map(|edge| edge && !layer.repeats[1]) {
                [false, false] => None,
                [true, false] => Some(r#"["top"]"#),
                [false, true] => Some(r#"["bottom"]"#),
                [true, true] => Some(r#"["top", "bottom"]"#),
            };
            let (source, tint, blend) = (&layer.source, layer.tint, layer.composite);
            let (frames, filter) = (source.frames, layer.filter.unwrap_or(self.filter));
            let keys = [
                ("id", Some(quoted(unique(&layer.name, &mut ids)))),
                ("kind", Some(quoted("image"))),
                ("slot", Some(quoted(layer.slot))),
                ("parallax", Some(pair(layer.parallax))),
                ("drift", unless(layer.drift, [0.0; 2]).map(pair)),
                ("file", Some(quoted(name_of(&source.file)?))),
                ("layer", source.layer.as_ref().map(quoted)),
                ("crop", source.crop.map(|crop| format!("{crop:?}"))),
                ("transparent", source.transparent.map(quoted)),
                ("frames", frames.map(|it| format!("{:?}", it.grid))),
                ("frame_count", frames.map(|it| it.count.to_string())),
                ("fps", frames.map(|it| number(it.fps))),
                ("filter", unless(filter, Filter::Smooth).map(quoted)),
                ("position", unless(layer.position, [0.0; 2]).map(pair)),
                ("scale", unless(layer.scale, 1.0).map(number)),
                ("repeat", repeat.map(quoted)),
                ("gap", unless(layer.gap, [0.0; 2]).map(pair)),
                ("mirror", layer.mirrors.then(|| true.to_string())),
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
