//! A decoded image, and what the guesses need to know of it.

use std::collections::HashSet;
use std::path::Path;

use multiplane::{Blend, Color, Filter};
use multiplane_reader::{Decode, Edges, Picture};

use super::draft::Source;
use super::files::stem;
use super::{Importer, unusable};
use crate::Error;

/// Colours are counted no further, and in no more rows.
const MANY_COLORS: usize = 4_096;
const MOST_ROWS: usize = 256;
/// Pixel art has no soft edges. If it is larger than this, it also has a palette.
const MOST_PIXEL_ART_ALPHAS: usize = 8;
const TALLEST_FREE_PIXEL_ART: usize = 400;
const MOST_PIXEL_ART_COLORS: usize = 512;

/// What an image is like.
#[derive(Clone, Debug)]
pub struct Survey {
    /// The width and the height.
    pub size: [usize; 2],
    /// Its cover, seams and cuts.
    pub edges: Edges,
    /// The mean alpha of the left, right, top and bottom edges, from 0 to 1.
    pub borders: [f64; 4],
    /// How many colours it has, up to a few thousand.
    pub colors: usize,
    /// Whether its solid parts have more than one hue or tone, which a silhouette would lose.
    pub is_colored: bool,
    alphas: usize,
}

impl Survey {
    /// Looks at the first frame.
    pub fn of(picture: &Picture) -> Self {
        let (pixels, [width, height]) = (picture.pixels(), picture.size());
        let (mut colors, mut alphas) = (HashSet::new(), [false; 256]);
        for row in pixels.chunks(width).step_by(height.div_ceil(MOST_ROWS)) {
            for &[pixel, ..] in row
                .chunk_by(|a, b| a == b)
                .filter_map(<[_]>::first_chunk::<1>)
            {
                alphas[usize::from(pixel[3])] = true;
                if pixel[3] > 0 && colors.len() < MANY_COLORS {
                    colors.insert(u32::from_le_bytes(pixel));
                }
            }
        }
        let border = |(start, step, length): (usize, usize, usize)| {
            let line = pixels[start..].iter().step_by(step).take(length);
            line.map(|pixel| f64::from(pixel[3])).sum::<f64>() / (255 * length) as f64
        };
        let solids = colors.iter().filter(|&&color| color >> 24 == 255);
        let tones: HashSet<_> = solids.map(|color| color & 0xe0e0e0).collect();
        let last_row = pixels.len() - width;
        let lines = [
            (0, width, height),
            (width - 1, width, height),
            (0, 1, width),
            (last_row, 1, width),
        ];
        Self {
            size: [width, height],
            edges: Edges::of(picture, [1; 2]),
            borders: lines.map(border),
            colors: colors.len(),
            is_colored: tones.len() > 1,
            alphas: alphas.iter().filter(|&&is_used| is_used).count(),
        }
    }

    /// Whether next to nothing shows through it.
    pub fn is_opaque(&self) -> bool {
        self.edges.cover() > 0.995
    }

    /// Whether it has hard edges, and is small or has few colours.
    pub fn is_pixel_art(&self) -> bool {
        // An opaque image has no edges to go by.
        let is_small_cutout = self.size[1] <= TALLEST_FREE_PIXEL_ART && !self.is_opaque();
        self.alphas <= MOST_PIXEL_ART_ALPHAS
            && (is_small_cutout || self.colors <= MOST_PIXEL_ART_COLORS)
    }

    /// Whether it runs on past both of its sides, as a strip of scenery does and a lone thing does not.
    pub fn runs_across(&self) -> bool {
        self.borders[0].min(self.borders[1]) > 0.6 * self.edges.cover()
    }
}

/// An image that may become a layer.
pub(super) struct Art {
    pub(super) name: String,
    pub(super) source: Source,
    pub(super) picture: Picture,
    pub(super) survey: Survey,
    /// Where its file puts its top left corner, and the size of the page there.
    pub(super) page: Option<([i64; 2], [i64; 2])>,
    pub(super) composite: Blend,
    /// Whether the user or the file asked for it, so that it is never left out.
    pub(super) is_wanted: bool,
}

impl Art {
    pub(super) fn new(name: &str, source: Source, picture: Picture) -> Self {
        Self {
            name: name.to_owned(),
            source,
            survey: Survey::of(&picture),
            picture,
            page: None,
            composite: Blend::SourceOver,
            is_wanted: true,
        }
    }

    pub(super) fn size(&self) -> [i64; 2] {
        self.picture.size().map(|side| side as i64)
    }

    /// Clear outside the image.
    pub(super) fn pixel(&self, at: [i64; 2]) -> [u8; 4] {
        pixel(&self.picture, at)
    }

    pub(super) fn is_blank(&self) -> bool {
        self.picture.frames().flatten().all(|pixel| pixel[3] == 0)
    }

    /// Whether it hides all that lies behind it.
    pub(super) fn is_opaque(&self) -> bool {
        self.survey.is_opaque() && self.composite == Blend::SourceOver
    }

    /// Art from before alpha channels is magenta where it is meant to be clear.
    pub(super) fn keyed(self) -> Self {
        const MAGENTA: Color = Color::hex(0xff00ff);
        let some = self.picture.pixels().iter().step_by(61);
        let keyed = some.clone().filter(|&&it| it == MAGENTA.to_array()).count();
        if !self.is_opaque() || !(some.len() / 20 + 1..some.len()).contains(&keyed) {
            return self;
        }
        let source = Source {
            transparent: Some(MAGENTA),
            ..self.source
        };
        Self::new(&self.name, source, self.picture.with_transparent(MAGENTA))
    }
}

/// Clear outside the picture.
pub(super) fn pixel(picture: &Picture, [x, y]: [i64; 2]) -> [u8; 4] {
    let [width, height] = picture.size().map(|side| side as i64);
    match (0..width).contains(&x) && (0..height).contains(&y) {
        true => picture.pixels()[(y * width + x) as usize],
        false => [0; 4],
    }
}

/// A PNG file of these frames of RGBA, each with its milliseconds.
pub(super) fn encode([width, height]: [u32; 2], frames: &[(Vec<u8>, u16)]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, width, height);
    encoder.set_color(png::ColorType::Rgba);
    let write = || {
        if frames.len() > 1 {
            encoder.set_animated(frames.len() as u32, 0)?;
        }
        let mut writer = encoder.write_header()?;
        for (rgba, milliseconds) in frames {
            if frames.len() > 1 {
                writer.set_frame_delay(*milliseconds, 1000)?;
            }
            writer.write_image_data(rgba)?;
        }
        writer.finish()
    };
    write().expect("the frames have the size that is given");
    file
}

impl Importer<'_> {
    pub(super) fn picture(&mut self, file: &Path) -> Result<Picture, Error> {
        let picture = self.decoder.decode_image(&self.files.read(file)?);
        let picture = picture.map_err(|cause| unusable(file, cause))?;
        self.note_omission(file, &picture);
        Ok(picture)
    }

    pub(super) fn art(&mut self, file: &Path) -> Result<Art, Error> {
        Ok(Art::new(&stem(file), file.into(), self.picture(file)?))
    }

    pub(super) fn note_omission(&mut self, file: &Path, picture: &Picture) {
        let warning = |lack| format!("`{}` is not drawn in full: {lack}", file.display());
        self.draft.warnings.extend(picture.omission().map(warning));
    }

    /// Sets the filter that is given, or else one for all of these images.
    pub(super) fn choose_filter<'s>(&mut self, images: impl Iterator<Item = &'s Survey> + Clone) {
        // A sky says little: a painted one may be flat, and a pixel artist's a smooth gradient.
        let are_all_opaque = images.clone().all(Survey::is_opaque);
        let telling = images.filter(|image| are_all_opaque || !image.is_opaque());
        let (crisp, soft): (Vec<_>, Vec<_>) = telling.partition(|image| image.is_pixel_art());
        // Pixel artists paint light and mist softly.
        let is_small = crisp
            .iter()
            .any(|image| image.size[1] <= TALLEST_FREE_PIXEL_ART);
        let (filter, reason) = match crisp.len() + usize::from(is_small) > soft.len() {
            true => (Filter::Nearest, "few colours and hard edges"),
            false => (Filter::Smooth, "many colours or soft edges"),
        };
        self.draft.filter = self.options.filter.unwrap_or(filter);
        if self.options.filter.is_none() {
            let guess = format!("the filter: {filter}, since the art has {reason}");
            self.draft.guesses.push(guess);
        }
    }
}
