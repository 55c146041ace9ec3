//! What the guesses need to know of an image.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use multiplane::Filter;
use multiplane_reader::{Decode, Edges, read_art};

use crate::Error;
use crate::decode::Decoder;

/// Pixel art has a palette, and no soft edges.
const MOST_PIXEL_ART_COLORS: usize = 256;
const MOST_PIXEL_ART_ALPHAS: usize = 8;
/// Colours are counted no further.
const MANY_COLORS: usize = 1 << 16;

/// An image file, less its pixels.
pub(super) struct Survey {
    pub(super) file: PathBuf,
    pub(super) size: [u32; 2],
    /// The mean alpha, from 0 to 1.
    pub(super) cover: f64,
    /// Whether the top and the bottom cut through the art.
    pub(super) cuts: [bool; 2],
    pub(super) colors: usize,
    alphas: usize,
}

impl Survey {
    pub(super) fn of(file: &Path, decoder: &mut Decoder) -> Result<Self, Error> {
        let picture = read_art(file).and_then(|bytes| decoder.decode_image(&bytes));
        let picture = picture.map_err(|cause| {
            Error::new(None, format!("cannot use `{}`: {cause}", file.display()))
        })?;
        let (mut colors, mut alphas, mut ink) = (HashSet::new(), [false; 256], 0);
        for same in picture.pixels().chunk_by(|a, b| a == b) {
            let alpha = same[0][3];
            alphas[usize::from(alpha)] = true;
            ink += u64::from(alpha) * same.len() as u64;
            if alpha > 0 && colors.len() < MANY_COLORS {
                colors.insert(u32::from_le_bytes(same[0]));
            }
        }
        Ok(Self {
            file: file.to_owned(),
            size: picture.size().map(|side| side as u32),
            cover: ink as f64 / (255.0 * picture.pixels().len() as f64),
            cuts: Edges::of(&picture, [1; 2]).cuts(),
            colors: colors.len(),
            alphas: alphas.iter().filter(|&&is_used| is_used).count(),
        })
    }

    /// The file's name, less its ending.
    pub(super) fn name(&self) -> String {
        let stem = self.file.file_stem().unwrap_or_default();
        stem.to_string_lossy().into_owned()
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.cover == 1.0
    }
}

/// The filter that is `given`, or else one for all of these images, which joins the `guesses`.
pub(super) fn filter(
    images: &[Survey],
    given: Option<Filter>,
    guesses: &mut Vec<String>,
) -> Filter {
    if let Some(filter) = given {
        return filter;
    }
    // A sky says little: a painted one may be flat, and a pixel artist's a smooth gradient.
    let are_all_opaque = images.iter().all(Survey::is_opaque);
    let telling = images
        .iter()
        .filter(|image| are_all_opaque || !image.is_opaque());
    let (crisp, soft): (Vec<_>, Vec<_>) = telling.partition(|image| {
        image.colors <= MOST_PIXEL_ART_COLORS && image.alphas <= MOST_PIXEL_ART_ALPHAS
    });
    let (filter, reason) = match crisp.len() > soft.len() {
        true => (Filter::Nearest, "few colours and hard edges"),
        false => (Filter::Smooth, "many colours or soft edges"),
    };
    guesses.push(format!("the filter: {filter}, since the art has {reason}"));
    filter
}
