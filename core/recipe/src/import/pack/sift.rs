//! Tells the layers among a folder's images from what only looks like one.

use std::iter::zip;
use std::path::PathBuf;

use multiplane_reader::Picture;

use super::names;
use crate::import::art::Art;
use crate::import::draft::Draft;

pub(super) fn telling_words(images: &[Art]) -> Vec<Vec<String>> {
    names::telling_words(&Vec::from_iter(images.iter().map(|art| &art.name[..])))
}

/// A twin has another's shape and a longer name, as `hills_night` has beside `hills`.
pub(super) fn leave_out_blanks_and_twins(images: &mut Vec<Art>, draft: &mut Draft) {
    let is_twin = |art: &Art, other: &Art| {
        let alphas = || zip(art.picture.pixels(), other.picture.pixels()).step_by(7);
        let is_longer = art.name.len() > other.name.len() && art.name.starts_with(&other.name);
        let is_word = is_longer && !names::words(&art.name[other.name.len()..]).is_empty();
        is_word
            && art.size() == other.size()
            && !art.is_opaque()
            && alphas().all(|(a, b)| a[3] == b[3])
    };
    let reason = |art: &Art| match images.iter().find(|other| is_twin(art, other)) {
        _ if art.is_wanted => None,
        _ if art.is_blank() => Some("it is wholly transparent".to_owned()),
        twin => twin.map(|twin| format!("it is `{}` in other colours", twin.name)),
    };
    let mut reasons = Vec::from_iter(images.iter().map(reason)).into_iter();
    images.retain(|art| {
        let reason = reasons.next().flatten();
        reason
            .map(|reason| draft.leave_out(&art.source.file, reason))
            .is_none()
    });
}

/// The opaque image that lies behind all the others: one that is called so, or else the plainest of
/// those that are as high as the scene.
pub(super) fn sky(images: &[Art], words: &[Vec<String>]) -> Option<usize> {
    let cutouts = images.iter().filter(|art| !art.is_opaque());
    let tallest = |all: &mut dyn Iterator<Item = &Art>| all.map(|art| art.size()[1]).max();
    let height = tallest(&mut cutouts.into_iter()).or(tallest(&mut images.iter()))?;
    let is_sky = |at: usize| names::is_background(&words[at]);
    let is_tall = |at: usize| 2 * images[at].size()[1] > height || is_sky(at);
    let is_ground =
        |at: usize| images[at].size()[1] < height && names::depth(&words[at]) > Some(4.0);
    let opaque =
        (0..images.len()).filter(|&at| images[at].is_opaque() && is_tall(at) && !is_ground(at));
    opaque.min_by_key(|&at| {
        let (own, is_whole) = (images[at].size()[1], names::is_whole(&words[at]));
        (
            is_whole,
            10 * own < 9 * height,
            (!is_sky(at), !names::is_sky(&words[at])),
            own != height,
            images[at].survey.colors,
        )
    })
}

/// Takes out the opaque images that would hide the sky. They may be previews.
pub(super) fn take_wholes(images: &mut Vec<Art>, draft: &mut Draft) -> Vec<(PathBuf, Picture)> {
    let Some(sky) = sky(images, &telling_words(images)) else {
        return Vec::new();
    };
    let (file, [width, height]) = (images[sky].source.file.clone(), images[sky].size());
    let is_whole = |art: &mut Art| {
        let [across, down] = art.size();
        // A short one is the ground, unless it has the shape of the sky, as a thumbnail does.
        let is_thumbnail = across < width && (across * height - down * width).abs() <= width;
        let is_other = art.source.file != file && !art.is_wanted;
        is_other && art.is_opaque() && (10 * down >= 9 * height || is_thumbnail)
    };
    let mut wholes: Vec<_> = images.extract_if(.., is_whole).collect();
    for art in &wholes {
        let reason = format!("it is opaque, and would hide `{}`", file.display());
        draft.leave_out(&art.source.file, reason);
    }
    wholes.sort_by_key(|art| {
        (
            art.size() != [width, height],
            usize::MAX - art.survey.colors,
        )
    });
    wholes
        .into_iter()
        .take(4)
        .map(|art| (art.source.file, art.picture))
        .collect()
}
