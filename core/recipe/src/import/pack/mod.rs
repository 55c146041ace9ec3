//! From plain images to layers.
//!
//! `choose` finds the images. Their order and places then come from the pack's own `preview`, from
//! what hides what, and from their `names`, in that order of trust.

mod choose;
mod motion;
pub(super) mod names;
mod order;
mod preview;
mod scene;
mod sift;

use std::path::{Path, PathBuf};

use multiplane::limits::MAX_LAYERS;
use multiplane_reader::Picture;

use super::art::Art;
use super::draft::Draft;
use super::{Importer, admit_layers};
use crate::Error;
use crate::decode::Decoder;
use choose::Listing;
use order::{HIDDEN, Order};
use preview::Fit;
use scene::{Scene, shares_in_sight};

/// A picture is the pack's preview if it agrees with so much of the layers.
const LEAST_AGREEMENT: f64 = 0.6;
/// With more, it is trusted for what it lacks too.
const FULL_AGREEMENT: f64 = 0.9;
const HOW_TO_REORDER: &str =
    "; if that is wrong, name the files from far to near, with --keep-order";

/// Imports the files that are named, and the likeliest set of layers in the folders.
pub(super) fn draft(importer: &mut Importer<'_>, sources: &[PathBuf]) -> Result<(), Error> {
    let (roots, named): (Vec<_>, Vec<_>) =
        sources.iter().partition(|it| importer.files.is_folder(it));
    admit_layers(named.len(), "images", None)?;
    let mut files = Vec::new();
    for root in &roots {
        files.extend(importer.files.list(root)?);
    }
    files.retain(|file| !named.contains(&file));
    let mut listing = Listing::of(files);
    let (mut images, is_scene) = listing.layers(importer, &roots)?;
    let chosen: Vec<_> = images.iter().map(|art| art.source.file.clone()).collect();

    let better = named
        .is_empty()
        .then(|| import_better(importer, &listing, &chosen, is_scene));
    let better = better.flatten();
    listing.leave_out_the_rest(&chosen);
    for (file, reason) in listing
        .others
        .iter()
        .filter(|(file, _)| Some(file) != better.as_ref())
    {
        importer.draft.leave_out(file, reason);
    }
    if better.is_some() {
        return Ok(());
    }

    let previews = listing.previews(importer, &images, &roots);
    for (nth, file) in named.iter().enumerate() {
        (importer.progress)(nth, named.len());
        images.push(importer.art(file)?.keyed());
    }
    // A folder's images go by their numbers, and all by the order of the sources.
    images.sort_by_cached_key(|art| {
        let source = sources
            .iter()
            .position(|it| art.source.file.starts_with(it));
        (source, names::numbers(&art.name))
    });
    sift::leave_out_blanks_and_twins(&mut images, &mut importer.draft);
    admit_layers(images.len(), "images", None)?;
    if images.is_empty() {
        let lines = importer.draft.left_out.iter().take(MAX_LAYERS);
        let reasons: String = lines.map(|line| format!("\n  left out {line}")).collect();
        let message = format!("there is no image to import{reasons}");
        return Err(Error::new(sources.first().map(AsRef::as_ref), message));
    }
    importer.draft.is_loose = !is_scene && !choose::is_scene(&images);
    if !is_scene && named.is_empty() && chosen.len() > 1 {
        let warning =
            "these images do not look like the layers of one scene; name the files that are";
        importer.draft.warnings.push(warning.to_owned());
    }
    arrange(importer, images, &previews, false);
    Ok(())
}

/// Imports a map or a sheet that places all the `chosen` files, or else a working file if those are
/// no scene. Gives the one that it used.
fn import_better(
    importer: &mut Importer<'_>,
    listing: &Listing,
    chosen: &[PathBuf],
    is_scene: bool,
) -> Option<PathBuf> {
    const MOST_TRIES: usize = 8;
    let mut places_all = |file: &&PathBuf| {
        let bytes = importer.files.read(file).unwrap_or_default();
        let (text, name) = (String::from_utf8_lossy(&bytes), Path::file_name);
        chosen
            .iter()
            .all(|image| text.contains(&*name(image).unwrap_or_default().to_string_lossy()))
    };
    let descriptions = listing
        .descriptions
        .iter()
        .take(MOST_TRIES)
        .filter(&mut places_all);
    let layered = listing
        .layered
        .iter()
        .take(MOST_TRIES)
        .filter(|_| !is_scene);
    for file in Vec::from_iter(layered.chain(descriptions)) {
        let before = std::mem::take(&mut importer.draft);
        importer.decoder = Decoder::new();
        let is_read = importer.file(file).is_ok();
        let count = importer.draft.layers.len();
        if is_read && count >= chosen.len().min(2) {
            importer
                .draft
                .guesses
                .insert(0, format!("that `{}` has the layers", file.display()));
            importer.draft.left_out.extend(before.left_out);
            return Some(file.clone());
        }
        importer.draft = before;
    }
    None
}

/// Makes layers of some images, which may be in order already.
pub(super) fn arrange(
    importer: &mut Importer<'_>,
    mut images: Vec<Art>,
    previews: &[PathBuf],
    is_ordered: bool,
) {
    let is_ordered = is_ordered || importer.options.keeps_order;
    let mut pictures = sift::take_wholes(&mut images, &mut importer.draft);
    let mut guess = Guess::new(&images, is_ordered);

    // A flat picture of the cut-outs passes for their sky, if the pack has none.
    let sky = guess
        .sky
        .filter(|&sky| !images[sky].is_wanted && images.len() > 2);
    if let Some(at) = sky.filter(|_| pictures.is_empty()) {
        let sky = images.remove(at);
        let without = Guess::new(&images, is_ordered);
        match without
            .fit(&sky.picture, &images)
            .is_some_and(|fit| fit.agreement > 0.98)
        {
            true => {
                importer
                    .draft
                    .leave_out(&sky.source.file, "it shows the other images put together");
                pictures.push((sky.source.file, sky.picture));
                guess = without;
            }
            false => images.insert(at, sky),
        }
    }

    let decoded = previews.iter().filter_map(|file| {
        let picture = Decoder::new()
            .still(&importer.files.read(file).ok()?)
            .ok()?;
        Some((file.clone(), picture))
    });
    let mut best = None::<(PathBuf, Fit)>;
    for (file, picture) in pictures
        .into_iter()
        .chain(decoded)
        .filter(|_| images.len() > 1)
    {
        let least = best
            .as_ref()
            .map_or(LEAST_AGREEMENT, |(_, fit)| fit.agreement);
        if let Some(fit) = guess
            .fit(&picture, &images)
            .filter(|fit| fit.agreement > least)
            && best.insert((file, fit)).1.agreement > FULL_AGREEMENT
        {
            break;
        }
    }

    let draft = &mut importer.draft;
    let is_weak = best.is_none() && !guess.order.is_counted;
    let reason = match best {
        Some((file, fit)) => guess.follow(fit, &file, &images, is_ordered, draft),
        None if is_ordered => String::new(),
        None => guess.settle(&images, draft),
    };
    guess.leave_out_props(&images, draft);
    let Guess {
        scene, order, sky, ..
    } = guess;
    let order = order.images;
    if !is_ordered && order.len() > 1 {
        let names = Vec::from_iter(order.iter().map(|&at| &images[at].name[..])).join(", ");
        let advice = if is_weak { HOW_TO_REORDER } else { "" };
        draft.guesses.push(format!(
            "the order from far to near, by {reason}: {names}{advice}"
        ));
    }
    for (&at, share) in order
        .iter()
        .zip(shares_in_sight(&scene.samples(&images), &order))
    {
        if share < HIDDEN {
            let warning =
                "is hidden by the layers in front of it; move its table down, or delete it";
            draft
                .warnings
                .push(format!("`{}` {warning}", images[at].name));
        }
    }
    motion::add_layers(importer, &images, &order, &scene, sky);
}

/// The order and the places of some images, as far as they are known.
struct Guess {
    words: Vec<Vec<String>>,
    sky: Option<usize>,
    scene: Scene,
    order: Order,
}

impl Guess {
    fn new(images: &[Art], is_ordered: bool) -> Self {
        let words = sift::telling_words(images);
        let sky = sift::sky(images, &words).filter(|&sky| !is_ordered || sky == 0);
        let scene = Scene::new(images, &words, Scene::size_of(images));
        let mut order = order::by_names(images, &words, sky, &scene.samples(images));
        if is_ordered {
            order.images.sort_unstable();
        }
        Self {
            words,
            sky,
            scene,
            order,
        }
    }

    fn fit(&self, picture: &Picture, images: &[Art]) -> Option<Fit> {
        preview::fit(picture, images, &self.words, self.sky, &self.order.images)
    }

    /// Takes the places and the order from a preview, and says so.
    fn follow(
        &mut self,
        fit: Fit,
        file: &Path,
        images: &[Art],
        is_ordered: bool,
        draft: &mut Draft,
    ) -> String {
        let (preview, samples) = (
            format!("the preview `{}`", file.display()),
            fit.scene.samples(images),
        );
        self.scene = fit.scene;
        if is_ordered {
            return preview;
        }
        // The fit has hidden each image that the preview lacks.
        let (mut order, shares) = (fit.order.clone(), shares_in_sight(&samples, &fit.order));
        let by_names = &self.order.images;
        let in_sight = shares_in_sight(&samples, by_names);
        for (nth, &image) in by_names.iter().enumerate() {
            let place = fit
                .order
                .iter()
                .position(|&at| at == image)
                .unwrap_or_default();
            if shares[place] >= HIDDEN && Some(image) != self.sky {
                continue;
            }
            order.retain(|&at| at != image);
            let cover = samples[image]
                .iter()
                .map(|it| f64::from(it[3]))
                .sum::<f64>()
                / (255 * samples[image].len()) as f64;
            let is_other = fit.agreement > FULL_AGREEMENT && cover * in_sight[nth] > 0.05;
            if Some(image) == self.sky {
                order.insert(0, image);
            } else if is_other && !images[image].is_wanted && !self.order.is_counted {
                let reason = format!("{preview} does not show it; name it too, to import it");
                draft.leave_out(&images[image].source.file, reason);
            } else {
                let behind = order.iter().rposition(|at| by_names[..nth].contains(at));
                order.insert(behind.map_or(0, |at| at + 1), image);
                let name = &images[image].name;
                draft.warnings.push(format!(
                    "{preview} does not show `{name}`, so its place is a guess"
                ));
            }
        }
        self.order.images = order;
        preview
    }

    /// Mends the order by what hides what, and says what it went by.
    fn settle(&mut self, images: &[Art], draft: &mut Draft) -> String {
        let moved = order::uncover(
            &mut self.order.images,
            self.sky,
            &self.scene.samples(images),
        );
        let unknown = self
            .order
            .unknown
            .iter()
            .map(|&at| format!("`{}`", images[at].name));
        let unknown = Vec::from_iter(unknown).join(", ");
        if !unknown.is_empty() && images.len() - usize::from(self.sky.is_some()) > 1 {
            let warning =
                format!("no preview or name gives the depth of {unknown}, so it is a guess");
            draft.warnings.push(warning);
        }
        match (moved.is_empty(), self.order.is_counted) {
            (false, _) => "what hides what, and the names",
            (true, true) => "the numbers in the names",
            (true, false) => "the names, and how much each image covers",
        }
        .to_owned()
    }

    /// Leaves out the small things that nothing places, and owns up to the other guesses of a place.
    fn leave_out_props(&mut self, images: &[Art], draft: &mut Draft) {
        let (scene, words) = (&self.scene, &self.words);
        let has_scenery = self
            .order
            .images
            .iter()
            .any(|&at| !scene.places[at].is_lone);
        self.order.images.retain(|&at| {
            let (art, place) = (&images[at], scene.places[at]);
            let is_layer =
                art.is_wanted || self.order.is_counted || names::is_in_the_heavens(&words[at]);
            let [.., top, bottom] = art.survey.borders;
            let floats = art.size()[1] < scene.size[1] && top.max(bottom) < 0.5;
            if place.is_known || !(place.is_lone || floats) {
                return true;
            } else if place.is_lone && !is_layer && has_scenery {
                let reason =
                    "it is a small thing that nothing gives a place; name it too, to import it";
                draft.leave_out(&art.source.file, reason);
                return false;
            }
            let warning =
                "is smaller than the scene, and no preview gives its place; set its `position`";
            draft.warnings.push(format!("`{}` {warning}", art.name));
            true
        });
    }
}
