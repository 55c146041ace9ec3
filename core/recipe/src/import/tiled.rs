//! From a Tiled map to layers. The camera is the centre of the view, in the map's pixels.

use std::path::Path;

use multiplane::Slot;
use multiplane::limits::{MAX_COORDINATE, MAX_LAYERS, MAX_PARALLAX};
use multiplane_reader::read_art;

use super::ImportOptions;
use super::draft::{Draft, Layer};
use super::survey::{self, Survey};
use super::tmx::{self, Content, Image, Map};
use crate::Error;
use crate::decode::Decoder;

/// Whether a file is named as one of Tiled's maps is, in a format that is read or not.
pub(super) fn is_map(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    matches!(ending.to_str(), Some("tmx" | "xml" | "tmj" | "json"))
}

pub(super) fn draft(path: &Path, options: ImportOptions) -> Result<Draft, Error> {
    let refuse = |message: String| Error::new(Some(path), message);
    let map = read_art(path).and_then(|bytes| Map::parse(&bytes));
    let map = map.map_err(|cause| refuse(format!("cannot read the map: {cause}")))?;
    let mut draft = Draft {
        sky: map.background,
        camera: map.origin,
        ..Draft::default()
    };
    let shown = shown_images(&map, &mut draft.left_out);
    if shown.is_empty() {
        return Err(refuse("it has no image layer that shows a file".to_owned()));
    } else if shown.len() > MAX_LAYERS {
        let (count, limit) = (shown.len(), MAX_LAYERS);
        return Err(refuse(format!(
            "it has {count} image layers, but the limit is {limit}"
        )));
    }

    let (decoder, mut surveys) = (&mut Decoder::new(), Vec::<Survey>::new());
    for (index, image) in shown {
        let tmx::Layer { name, look, .. } = &map.layers[index];
        let blame = |cause: &str| refuse(format!("layer `{name}`: {cause}"));
        let file = path.parent().unwrap_or(path).join(&image.source);
        let earlier = surveys.iter().position(|survey| survey.file == file);
        if earlier.is_none() {
            surveys.push(Survey::of(&file, decoder).map_err(|error| blame(error.message()))?);
        }
        let size = surveys[earlier.unwrap_or(surveys.len() - 1)].size;
        // Tiled moves a layer by `(1 - parallax) * (camera - origin)`.
        let position = [0, 1].map(|axis| {
            let centre = look.offset[axis] + f64::from(size[axis]) / 2.0;
            centre - (1.0 - look.parallax[axis]) * map.origin[axis]
        });
        let layer = Layer {
            slot: slot(&map.layers, index),
            parallax: look.parallax,
            position,
            repeats: image.repeats,
            tint: look.tint,
            opacity: look.opacity,
            composite: image.blend,
            ..Layer::new(name.clone(), file)
        };
        check(&layer).map_err(|error| blame(&error.to_string()))?;
        draft.layers.push(layer);
    }
    draft.filter = survey::filter(&surveys, options.filter, &mut draft.guesses);
    Ok(draft)
}

/// The layers that show a file, with their places in the map.
fn shown_images<'m>(map: &'m Map, left_out: &mut Vec<String>) -> Vec<(usize, &'m Image)> {
    let mut shown = Vec::new();
    for (index, layer) in map.layers.iter().enumerate() {
        let name = &layer.name;
        let omission = match &layer.content {
            Content::Tiles => format!("`{name}`: it is a tile layer"),
            Content::Objects => format!("`{name}`: it is an object layer"),
            Content::Blank => format!("`{name}`: it names no image file"),
            Content::Image(_) if !layer.look.is_visible => format!("`{name}`: it is hidden"),
            Content::Image(image) => {
                shown.push((index, image));
                if !image.has_color_key {
                    continue;
                }
                format!("the transparent colour of `{name}`: erase it from the file")
            }
        };
        left_out.push(omission);
    }
    shown
}

/// Keeps an image on its side of the game's own terrain and sprites, which are the tiles and objects.
fn slot(layers: &[tmx::Layer], index: usize) -> Slot {
    let has = |layers: &[tmx::Layer], is_wanted: fn(&Content) -> bool| {
        let mut shown = layers.iter().filter(|layer| layer.look.is_visible);
        shown.any(|layer| is_wanted(&layer.content))
    };
    let (behind, ahead) = layers.split_at(index);
    let is_tiles = |content: &Content| matches!(content, Content::Tiles);
    let is_objects = |content: &Content| matches!(content, Content::Objects);
    match [has(behind, is_tiles), has(behind, is_objects)] {
        [false, false] => Slot::Back,
        _ if has(ahead, is_tiles) => Slot::Mid,
        [_, true] if !has(ahead, is_objects) => Slot::Fg,
        _ => Slot::Near,
    }
}

/// The recipe would refuse these too, but on a line of a file that is never written.
fn check(layer: &Layer) -> Result<(), multiplane::Error> {
    let within = |name, value, most: f64| multiplane::Error::check(name, value, -most..=most);
    for axis in 0..2 {
        within("parallax", layer.parallax[axis], MAX_PARALLAX)?;
        within("offset", layer.position[axis], MAX_COORDINATE)?;
    }
    multiplane::Error::check("opacity", layer.opacity, 0.0..=1.0)?;
    Ok(())
}
