//! Aseprite and Photoshop files, as one tree of layers.

mod aseprite;
mod flatten;
mod photoshop;

use std::collections::HashSet;

use ah_asefile::AsepriteFile;
use moxcms::ColorProfile;
use multiplane::Blend;
use multiplane_reader::{Cause, Picture};

use super::Decoder;
use super::film::Film;
use super::format::Format;
use crate::limits::{MAX_FILE_DEPTH, MAX_FILE_LAYERS};

pub(crate) struct Document {
    size: [u32; 2],
    /// From the bottom to the top.
    pub(crate) layers: Vec<Layer>,
    /// The milliseconds of each frame.
    durations: Vec<u32>,
    profile: Option<ColorProfile>,
    /// Where the cels are.
    sprite: Option<AsepriteFile>,
    /// Photoshop's own picture of all that is visible.
    merged: Option<Vec<u8>>,
}

pub(crate) struct Layer {
    /// No other in the file has it: see [`Names`].
    pub(crate) name: String,
    pub(crate) is_visible: bool,
    pub(crate) blend: Blend,
    /// Whether it shows only on the nearest layer below it that is not clipped.
    pub(crate) is_clipped: bool,
    /// Those of a group, from the bottom to the top.
    pub(crate) children: Vec<Self>,
    /// What it has that cannot be drawn.
    pub(crate) lack: Option<&'static str>,
    /// Whether a group's layers blend with what lies under the group.
    pub(crate) passes_through: bool,
    opacity: f32,
    content: Content,
    mask: Option<Mask>,
}

enum Content {
    None,
    Pixels(Patch),
    /// The cels of the Aseprite layer with this index.
    Cels(u32),
}

/// RGBA with straight alpha, at its place on the page.
struct Patch {
    corner: [i32; 2],
    size: [u32; 2],
    rgba: Vec<u8>,
}

/// How much of a layer shows: the first channel of a patch, and one level beyond it.
struct Mask {
    patch: Patch,
    outside: u8,
}

impl Layer {
    /// Whether it is a group that only holds its layers, and does nothing to them.
    pub(crate) fn is_folder(&self) -> bool {
        let is_plain =
            self.opacity == 1.0 && self.mask.is_none() && self.blend == Blend::SourceOver;
        is_plain && !self.children.is_empty()
    }
}

/// Tells layers of one name apart: from the bottom, they are `Hills`, `Hills #2` and so on.
#[derive(Default)]
struct Names(HashSet<String>);

impl Names {
    fn add(&mut self, name: &str, depth: usize) -> Result<String, Cause> {
        if self.0.len() >= MAX_FILE_LAYERS || depth > MAX_FILE_DEPTH {
            let limit = format!("{MAX_FILE_LAYERS} layers, or {MAX_FILE_DEPTH} levels of groups");
            return Err(format!("it passes the limit of {limit}").into());
        }
        let name = if name.is_empty() { "Layer" } else { name };
        let mut unique = name.to_owned();
        for nth in 2.. {
            if self.0.insert(unique.clone()) {
                break;
            }
            unique = format!("{name} #{nth}");
        }
        Ok(unique)
    }
}

impl Document {
    pub(super) fn read(bytes: &[u8]) -> Result<Self, Cause> {
        match Format::of(bytes)? {
            Format::Aseprite => aseprite::read(bytes),
            Format::Photoshop => photoshop::read(bytes),
            _ => Err("only an Aseprite or Photoshop file has layers; leave `layer` out".into()),
        }
    }

    /// The layer or group of this name, even if it is hidden, or else all that is visible.
    pub(super) fn picture(
        &self,
        name: Option<&str>,
        limits: &mut Decoder,
    ) -> Result<Picture, Cause> {
        let layers = match name {
            Some(name) => find(&self.layers, name).ok_or_else(|| self.no_layer(name))?,
            None => &self.layers,
        };
        let mut film = Film::new(self.size, limits)?;
        let lack = lack(layers, name.is_some());
        let is_beyond_us = name.is_none() && (lack.is_some() || layers.is_empty());
        if let Some(merged) = self.merged.as_ref().filter(|_| is_beyond_us) {
            film.push(merged, 0.0, limits)?;
            return film.finish(self.profile.as_ref());
        }
        for (frame, &duration) in (0..).zip(&self.durations) {
            let work = &mut limits.flatten_work;
            let rgba = flatten::page(self, layers, name.is_some(), frame, work)?;
            film.push(&rgba, duration.into(), limits)?;
        }
        let picture = film.finish(self.profile.as_ref())?;
        Ok(lack.into_iter().fold(picture, Picture::with_omission))
    }

    fn no_layer(&self, name: &str) -> String {
        let mut layers: Vec<_> = self.layers.iter().rev().collect();
        let mut names = Vec::new();
        while let Some(layer) = layers.pop().filter(|_| names.len() < 24) {
            names.push(format!("`{}`", layer.name));
            layers.extend(layer.children.iter().rev());
        }
        let more = if layers.is_empty() { "" } else { " and more" };
        match names.is_empty() {
            true => "it has no layers; leave `layer` out".to_owned(),
            false => format!(
                "it has no layer `{name}`, but has {}{more}",
                names.join(", ")
            ),
        }
    }
}

/// The layer that a name or a path such as `group/layer` means, then those that are clipped to it.
fn find<'d>(layers: &'d [Layer], name: &str) -> Option<&'d [Layer]> {
    fn by_name<'d>(layers: &'d [Layer], name: &str) -> Option<&'d [Layer]> {
        let own = layers.iter().position(|layer| layer.name == name);
        let inner = || (layers.iter()).find_map(|layer| by_name(&layer.children, name));
        own.map(|at| with_clipped(&layers[at..])).or_else(inner)
    }
    let step = |layers: &'d [Layer], step: &str| {
        let is_meant = |layer: &Layer| match layer.name.strip_prefix(step) {
            Some(number) => number.is_empty() || number.starts_with(" #"),
            None => false,
        };
        Some(with_clipped(&layers[layers.iter().position(is_meant)?..]))
    };
    by_name(layers, name).or_else(|| {
        let (groups, last) = name.rsplit_once('/')?;
        let enter = |layers, group| Some(&step(layers, group)?[0].children[..]);
        step(groups.split('/').try_fold(layers, enter)?, last)
    })
}

fn with_clipped(layers: &[Layer]) -> &[Layer] {
    let clipped = layers[1..].iter().take_while(|layer| layer.is_clipped);
    &layers[..=clipped.count()]
}

/// The first thing that shows in these layers and cannot be drawn.
fn lack(layers: &[Layer], shows_first: bool) -> Option<String> {
    let shown = (0..)
        .zip(layers)
        .filter(|(nth, it)| it.is_visible || shows_first && *nth == 0);
    shown.into_iter().find_map(|(_, layer)| {
        let own = layer.lack.map(|lack| {
            let name = &layer.name;
            format!("its layer `{name}` has {lack}; merge or rasterize that in the editor")
        });
        own.or_else(|| lack(&layer.children, false))
    })
}

/// Editors name the modes much as CSS does, each in its own case.
pub(crate) fn blend(name: &str) -> Option<Blend> {
    let name = name.to_lowercase().replace(['-', '_', ' '], "");
    match name.trim_start_matches("hsl") {
        "normal" | "passthrough" => Some(Blend::SourceOver),
        "add" | "addition" | "additive" | "lineardodge" => Some(Blend::Lighter),
        name => (Blend::ALL.iter().copied()).find(|blend| blend.name().replace('-', "") == name),
    }
}

const RARE_BLEND: &str = "a blend mode that is drawn as normal";
