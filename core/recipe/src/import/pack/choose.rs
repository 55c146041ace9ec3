//! Finds the layers among all that a pack comes with.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use multiplane::limits::MAX_LAYERS;

use super::names::{self, words};
use crate::Error;
use crate::decode::format::Format;
use crate::decode::{Decoder, stored_size};
use crate::import::art::Art;
use crate::import::files::{ending, is_hidden, stem};
use crate::import::{Importer, admit_layers, advice, is_description};

/// From the best to the worst, for a picture that comes in several.
const ENDINGS: [&str; 9] = [
    "png", "webp", "gif", "tga", "bmp", "jpg", "jpeg", "svg", "svgz",
];
const LAYERED_ENDINGS: [&str; 4] = ["aseprite", "ase", "psd", "psb"];
/// The most folders that are decoded in search of the layers, and the most previews that are tried.
const MOST_TRIES: usize = 6;

/// The files of a pack, sorted by what their names say that they are.
#[derive(Default)]
pub(super) struct Listing {
    /// The images of each folder.
    folders: BTreeMap<PathBuf, Vec<PathBuf>>,
    previews: Vec<PathBuf>,
    pub(super) layered: Vec<PathBuf>,
    pub(super) descriptions: Vec<PathBuf>,
    /// Each file that is no layer, with the reason.
    pub(super) others: Vec<(PathBuf, String)>,
}

impl Listing {
    pub(super) fn of(files: Vec<PathBuf>) -> Self {
        let mut listing = Self::default();
        for file in files {
            let reason = match &*ending(&file) {
                _ if is_hidden(&file) => "it is hidden".to_owned(),
                ending if ENDINGS.contains(&ending) => {
                    let folder = file.parent().unwrap_or(&file).to_owned();
                    listing.folders.entry(folder).or_default().push(file);
                    continue;
                }
                ending if LAYERED_ENDINGS.contains(&ending) => {
                    listing.layered.push(file.clone());
                    "it is a working file; name it to import its layers".to_owned()
                }
                _ if is_description(&file) => {
                    listing.descriptions.push(file.clone());
                    "if it is a map or a sheet, name it to import its layers".to_owned()
                }
                "zip" => "it is a zip file; name it to import its layers".to_owned(),
                _ => advice(&file).unwrap_or("it is not an image".to_owned()),
            };
            listing.others.push((file, reason));
        }
        for (folder, images) in &mut listing.folders {
            let is_for_previews = names::is_preview(&words(&stem(folder)));
            let reasons = reasons_to_leave_out(images);
            let mut reasons = reasons.into_iter();
            images.retain(|file| {
                let reason = reasons.next().flatten();
                if reason == Some(PREVIEW) || is_for_previews {
                    listing.previews.push(file.clone());
                }
                listing
                    .others
                    .extend(reason.map(|it| (file.clone(), it.to_owned())));
                reason.is_none()
            });
        }
        listing.folders.retain(|_, images| !images.is_empty());
        listing
    }

    /// Decodes the likeliest set of layers, and tells whether it looks like one.
    pub(super) fn layers(
        &self,
        importer: &mut Importer<'_>,
        roots: &[&PathBuf],
    ) -> Result<(Vec<Art>, bool), Error> {
        let mut sets: Vec<_> = self.folders.values().cloned().collect();
        if sets.len() > 1 {
            let mut odds = |set: &Vec<PathBuf>| (1e3 * odds(importer, set, roots)) as u64;
            let name = |set: &Vec<PathBuf>| names::numbers(&set[0].to_string_lossy());
            sets.sort_by_cached_key(|set| (std::cmp::Reverse(odds(set)), name(set)));
            let all = sets.concat();
            sets.truncate(MOST_TRIES);
            // Each layer may have a folder of its own.
            sets.extend((all.len() <= MAX_LAYERS).then_some(all));
        }
        let (mut first, warnings) = (None, importer.draft.warnings.len());
        for set in &sets {
            importer.decoder = Decoder::new();
            match decode(importer, set) {
                Ok(images) if is_scene(&images) => return Ok((images, true)),
                // A broken layer must not send the search on to the props.
                Err(error) if first.is_none() && set.len() <= MAX_LAYERS => return Err(error),
                images => _ = first.get_or_insert(images),
            }
            importer
                .draft
                .warnings
                .truncate(if sets.len() > 1 { warnings } else { usize::MAX });
        }
        Ok((first.transpose()?.unwrap_or_default(), false))
    }

    /// The files that may show these layers put together, the likeliest first.
    pub(super) fn previews(
        &self,
        importer: &Importer<'_>,
        layers: &[Art],
        roots: &[&PathBuf],
    ) -> Vec<PathBuf> {
        let Some(folder) = layers.first().and_then(|art| art.source.file.parent()) else {
            return Vec::new();
        };
        let above = folder.ancestors().skip(1).take(2);
        let mut found: Vec<_> = above
            .filter_map(|it| self.folders.get(it))
            .flatten()
            .cloned()
            .collect();
        found.extend_from_slice(&self.previews);
        // The folder above the one that was named may hold anything, unless the names tie the two.
        let around = roots
            .iter()
            .find(|root| **root == folder)
            .and_then(|it| importer.files.around(it));
        if let Some((name, files)) = around {
            let is_tied = |file: &PathBuf| {
                names::folder_odds(&name) > 1.0
                    || names::is_preview(&words(&stem(file)))
                    || stem(file) == name
            };
            found.extend(
                files
                    .into_iter()
                    .filter(|it| ENDINGS.contains(&&*ending(it)) && is_tied(it)),
            );
        }
        found.retain(|file| layers.iter().all(|art| art.source.file != *file));
        found.sort_by_cached_key(|file| {
            let shared = std::iter::zip(folder, file)
                .take_while(|(a, b)| a == b)
                .count();
            let is_named = names::is_preview(&words(&stem(file)));
            (std::cmp::Reverse(shared), !is_named, ending(file) != "png")
        });
        found.dedup();
        found.truncate(MOST_TRIES);
        found
    }

    /// Names each image, or folder of images, that is not among the `chosen`.
    pub(super) fn leave_out_the_rest(&mut self, chosen: &[PathBuf]) {
        for (folder, images) in &self.folders {
            match &images[..] {
                _ if images.iter().any(|file| chosen.contains(file)) => {}
                [only] => self
                    .others
                    .push((only.clone(), "it lies apart from the layers".to_owned())),
                _ => {
                    let count = images.len();
                    let reason = format!(
                        "its {count} images are another set; import that folder to use them"
                    );
                    self.others.push((folder.clone(), reason));
                }
            }
        }
    }
}

const PREVIEW: &str = "its name says that it is a preview";

/// Why each of a folder's images is no layer, if its name says so.
fn reasons_to_leave_out(images: &[PathBuf]) -> Vec<Option<&'static str>> {
    let stems: Vec<_> = images.iter().map(|file| stem(file)).collect();
    let rank = |file| ENDINGS.iter().position(|known| *known == ending(file));
    let (mut best, mut series) = (BTreeMap::new(), BTreeMap::<_, usize>::new());
    for (file, name) in std::iter::zip(images, &stems) {
        let best = best.entry(&name[..]).or_insert(rank(file));
        *best = rank(file).min(*best);
        *series.entry(names::series(name)).or_default() += 1;
    }
    let words = names::telling_words(&Vec::from_iter(stems.iter().map(String::as_str)));
    let reason = |at: usize| {
        let (name, own) = (&stems[at], names::series(&stems[at]));
        let is_counted = own.as_ref().is_some_and(|it| !names::is_extra(it)) && series[&own] > 1;
        let is_larger = name
            .rsplit_once('@')
            .is_some_and(|(plain, _)| best.contains_key(plain));
        if names::is_preview(&words[at]) {
            Some(PREVIEW)
        } else if names::is_extra(&words[at]) && !is_counted {
            Some("its name says that it is no layer; name it too, if it is one")
        } else {
            (is_larger || best[&name[..]] != rank(&images[at]))
                .then_some("it is a copy in another size or format")
        }
    };
    (0..images.len()).map(reason).collect()
}

/// How likely a folder's images are to be the layers, by their headers and its name. Layers are
/// large, and several share a height or a width.
fn odds(importer: &mut Importer<'_>, set: &[PathBuf], roots: &[&PathBuf]) -> f64 {
    const ENOUGH: usize = 4;
    let mut size = |file: &PathBuf| {
        let bytes = importer.files.read(file).ok()?;
        match Format::of(&bytes).ok()? {
            Format::Bitmap(format) => stored_size(&bytes, format),
            _ => Some([256; 2]),
        }
    };
    let sizes: Vec<_> = set.iter().take(2 * ENOUGH).filter_map(&mut size).collect();
    let score = |&[width, height]: &[u32; 2]| {
        let alike = sizes
            .iter()
            .filter(|size| size[0] == width || size[1] == height);
        let side = (f64::from(width) * f64::from(height)).sqrt();
        alike.take(ENOUGH).count().pow(2) as f64 * side.min(1024.0)
    };
    let folder = set[0].parent().unwrap_or(Path::new(""));
    let root = roots.iter().find(|root| folder.starts_with(root));
    let inner = root
        .and_then(|root| folder.strip_prefix(root).ok())
        .unwrap_or(folder);
    let odds = inner
        .iter()
        .map(|name| names::folder_odds(&name.to_string_lossy()));
    // The folder that was named is likelier than any but one that is called `layers`.
    odds.reduce(|outer, own| outer.min(1.0) * own)
        .unwrap_or(3.0)
        * sizes.iter().map(score).fold(0.0, f64::max)
}

fn decode(importer: &mut Importer<'_>, set: &[PathBuf]) -> Result<Vec<Art>, Error> {
    admit_layers(set.len(), "images", set[0].parent())?;
    let (is_film, mut images) = (|file: &PathBuf| ending(file) == "gif", Vec::new());
    for (nth, file) in set.iter().enumerate() {
        (importer.progress)(nth, set.len());
        match importer.art(file) {
            Ok(art) => images.push(Art {
                is_wanted: false,
                ..art.keyed()
            }),
            // Beside stills it is a demo, and those often pass the limits.
            Err(error) if is_film(file) && !set.iter().all(is_film) => {
                let warning = format!("{}; it is left out", error.message());
                importer.draft.warnings.push(warning);
            }
            Err(error) => return Err(error),
        }
    }
    Ok(images)
}

/// Whether some image can lie over another that is scenery too, and is as high or as wide.
pub(super) fn is_scene(images: &[Art]) -> bool {
    let lies_over = |above: &Art, below: &Art| {
        let fits = (0..2).any(|axis| above.size()[axis] == below.size()[axis]);
        let is_small = (0..2).all(|axis| above.size()[axis] <= below.size()[axis]);
        let is_strip = above.survey.runs_across() && below.survey.runs_across();
        !std::ptr::eq(above, below) && (fits && below.survey.runs_across() || is_small && is_strip)
    };
    let mut cutouts = images.iter().filter(|art| !art.is_opaque());
    cutouts.any(|above| images.iter().any(|below| lies_over(above, below)))
}
