//! From plain images to layers.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use multiplane::limits::MAX_LAYERS;

use super::draft::{Draft, Layer};
use super::survey::{self, Survey};
use super::{ImportOptions, order};
use crate::Error;
use crate::decode::Decoder;

const ENDINGS: [&str; 6] = ["png", "webp", "jpg", "jpeg", "svg", "svgz"];

const NEAREST_PARALLAX: f64 = 0.8;
const FARTHEST_PARALLAX: f64 = 0.04;
/// How many times as fast a layer moves as the one behind it, if there is room.
const PARALLAX_RATIO: f64 = 1.8;

pub(super) fn draft(sources: &[PathBuf], options: ImportOptions) -> Result<Draft, Error> {
    let mut draft = Draft::default();
    let mut files = Vec::new();
    for source in sources {
        match source.is_dir() {
            true => files.extend(list(source, &mut draft.left_out).map_err(|error| {
                Error::new(Some(source), format!("cannot read the folder: {error}"))
            })?),
            false => files.push(source.clone()),
        }
    }
    if files.len() > MAX_LAYERS {
        let count = files.len();
        let message = format!("there are {count} images, but the limit is {MAX_LAYERS} layers");
        return Err(Error::new(None, message));
    }
    let decoder = &mut Decoder::new();
    let images = files.iter().map(|file| Survey::of(file, decoder));
    let mut images: Vec<_> = images.collect::<Result<_, _>>()?;
    let tallest = images.iter().map(|image| image.size[1]).max();
    let fills = |image: &Survey| image.is_opaque() && Some(2 * image.size[1]) > tallest;

    // A file that is named is wanted, but a folder holds whatever came with the pack.
    let skies = images.iter().filter(|image| fills(image));
    let sky = skies.min_by_key(|image| (!order::is_called_sky(&image.name()), image.colors));
    let sky = sky.map(|image| image.file.clone());
    images.retain(|image| {
        let reason = match &sky {
            _ if sources.contains(&image.file) => return true,
            _ if image.cover == 0.0 => "it is wholly transparent".to_owned(),
            Some(sky) if fills(image) && *sky != image.file => {
                format!("it is opaque, and would hide `{}`", sky.display())
            }
            _ => return true,
        };
        draft.left_out.push(left_out(&image.file, &reason));
        false
    });
    if images.is_empty() {
        let reasons = draft
            .left_out
            .iter()
            .map(|line| format!("\n  left out {line}"));
        let reasons: String = reasons.take(MAX_LAYERS).collect();
        let message = format!("there is no image to import{reasons}");
        return Err(Error::new(sources.first().map(AsRef::as_ref), message));
    }

    if !options.keeps_order && images.len() > 1 {
        let reason = order::sort(&mut images, fills);
        let names = Vec::from_iter(images.iter().map(Survey::name)).join(", ");
        let guess = format!("the order from far to near, by {reason}: {names}");
        draft.guesses.push(guess);
    }
    let speeds = speeds(images.len());
    let listed = Vec::from_iter(speeds.iter().map(f64::to_string)).join(", ");
    draft.guesses.push(format!("the parallax across: {listed}"));
    draft.filter = survey::filter(&images, options.filter, &mut draft.guesses);
    draft.height = images.iter().map(|image| image.size[1]).max();
    let scene = [images[0].size[0], draft.height.unwrap_or_default()];
    for (nth, (image, speed)) in images.iter().zip(speeds).enumerate() {
        let is_sky = nth == 0 && image.is_opaque();
        draft.layers.push(layer(image, speed, is_sky, scene));
    }
    Ok(draft)
}

/// The images in a folder, by name.
fn list(folder: &Path, omissions: &mut Vec<String>) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut files: Vec<_> = entries.collect::<io::Result<_>>()?;
    files.sort();
    files.retain(|file| {
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let ending = file.extension().unwrap_or_default().to_ascii_lowercase();
        let reason = match ending.to_str().unwrap_or_default() {
            _ if name.starts_with('.') => "it is hidden",
            _ if file.is_dir() => "it is a folder; name it to import its images",
            "tmx" => "it is a map; name it to import its layers",
            ending if !ENDINGS.contains(&ending) => "it is not a PNG, JPEG, WebP or SVG file",
            _ if order::is_called_preview(&name) => "its name says that it is a preview",
            _ => return true,
        };
        omissions.push(left_out(file, reason));
        false
    });
    Ok(files)
}

fn left_out(file: &Path, reason: &str) -> String {
    format!("`{}`: {reason}", file.display())
}

/// The parallax of each of so many layers, from far to near.
fn speeds(count: usize) -> Vec<f64> {
    let steps = (count - 1) as f64;
    let ratio = PARALLAX_RATIO.min((NEAREST_PARALLAX / FARTHEST_PARALLAX).powf(steps.recip()));
    let speed = |behind: usize| (1e3 * NEAREST_PARALLAX / ratio.powi(behind as i32)).round() / 1e3;
    (0..count).rev().map(speed).collect()
}

/// An image in the bottom left corner of a `scene` of this size, or in the top left if it stands on
/// nothing.
fn layer(image: &Survey, speed: f64, is_sky: bool, scene: [u32; 2]) -> Layer {
    let [across, down] = [0, 1].map(|axis| f64::from(image.size[axis]) - f64::from(scene[axis]));
    let [is_cut_above, stands] = image.cuts;
    let reaches_the_top = !stands || down == 0.0 && !image.is_opaque();
    Layer {
        // The layers were drawn to line up, and would part if they moved up and down.
        parallax: [speed, 0.0],
        position: [across / 2.0, if stands { -down } else { down } / 2.0],
        extends: [is_sky || is_cut_above && reaches_the_top, stands],
        ..Layer::new(image.name(), image.file.clone())
    }
}
