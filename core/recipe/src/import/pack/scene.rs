//! Where a pack's images lie, and samples of what they show there.

use super::names;
use crate::import::art::Art;

/// About as many points are sampled in a scene of any size.
const SAMPLES: f64 = 16_000.0;

/// Premultiplied, from 0 to 255.
pub(super) type Sample = [f32; 4];

/// The view that a pack was drawn for, in its own pixels.
#[derive(Clone)]
pub(super) struct Scene {
    pub(super) size: [i64; 2],
    /// One for each image.
    pub(super) places: Vec<Place>,
}

#[derive(Clone, Copy)]
pub(super) struct Place {
    /// From the scene's top left corner to the image's.
    pub(super) corner: [i64; 2],
    /// Whether it is a lone thing, which comes once in each width of the scene.
    pub(super) is_lone: bool,
    /// Whether a file or the preview gave the place.
    pub(super) is_known: bool,
}

impl Scene {
    /// The size that the images themselves suggest: the sky's width, unless that is a mere strip.
    pub(super) fn size_of(images: &[Art]) -> [i64; 2] {
        let page = |art: &Art| art.page.map_or(art.size(), |(_, size)| size);
        let most = |axis: usize| images.iter().map(|art| page(art)[axis]).max().unwrap_or(1);
        let opaque = images.iter().filter(|art| art.is_opaque()).map(page);
        let sky = opaque.max_by_key(|size| size[1]).map(|size| size[0]);
        let width = sky.filter(|&width| width >= most(1) || 2 * width >= most(0));
        [width.unwrap_or(most(0)), most(1)]
    }

    /// With left edges in line, and each short image at the top or the bottom.
    pub(super) fn new(images: &[Art], words: &[Vec<String>], size: [i64; 2]) -> Self {
        let is_lone = |art: &Art| {
            let [width, height] = art.size();
            4 * width < 3 * size[0] && height < size[1] && !art.survey.runs_across()
        };
        let (lone, mut seen) = (images.iter().filter(|art| is_lone(art)).count() as i64, 0);
        let mut place = |(art, words): (&Art, &Vec<String>)| {
            let room = [0, 1].map(|axis| size[axis] - art.size()[axis]);
            let [.., top, bottom] = art.survey.borders;
            let stands = match art.survey.edges.cuts() {
                [_, true] if !is_lone(art) => true,
                [true, false] if !is_lone(art) => false,
                _ if names::is_in_the_heavens(words) => false,
                _ => bottom > top || bottom == top && names::depth(words).is_some(),
            };
            seen += i64::from(is_lone(art));
            let corner = match (is_lone(art), stands) {
                (true, true) => [room[0] * seen / (lone + 1), room[1]],
                (true, false) => [room[0] * seen / (lone + 1), room[1] / 5],
                (false, true) => [0, room[1]],
                (false, false) => [0, 0],
            };
            Place {
                corner: art.page.map_or(corner, |(corner, _)| corner),
                is_lone: art
                    .page
                    .map_or(is_lone(art), |(_, page)| art.size()[0] < page[0]),
                is_known: art.page.is_some(),
            }
        };
        let places = images.iter().zip(words).map(&mut place).collect();
        Self { size, places }
    }

    /// The pixels from one copy of an image to the next.
    pub(super) fn pitch(&self, art: &Art, place: Place) -> i64 {
        art.size()[0].max(if place.is_lone { self.size[0] } else { 0 })
    }

    pub(super) fn points(&self) -> impl Iterator<Item = [i64; 2]> + use<> {
        let [width, height] = self.size;
        let step = ((width * height) as f64 / SAMPLES).sqrt().ceil() as usize;
        let along = move |side: i64| ((step as i64 / 2).min(side / 2)..side).step_by(step);
        along(height).flat_map(move |y| along(width).map(move |x| [x, y]))
    }

    /// What each image shows at each of the [`points`](Self::points).
    pub(super) fn samples(&self, images: &[Art]) -> Vec<Vec<Sample>> {
        let samples = |(art, &place): (&Art, &Place)| {
            let (pitch, [left, top]) = (self.pitch(art, place), place.corner);
            let is_solid = art.composite == multiplane::Blend::SourceOver;
            let sample = |[x, y]: [i64; 2]| {
                let [r, g, b, a] = art
                    .pixel([(x - left).rem_euclid(pitch), y - top])
                    .map(f32::from);
                // A layer that is blended in another way hides nothing.
                let a = if is_solid { a } else { a.min(1.0) };
                [r * a / 255.0, g * a / 255.0, b * a / 255.0, a]
            };
            self.points().map(sample).collect()
        };
        images.iter().zip(&self.places).map(samples).collect()
    }
}

pub(super) fn over(above: Sample, below: Sample) -> Sample {
    let through = 1.0 - above[3] / 255.0;
    [0, 1, 2, 3].map(|at| above[at] + below[at] * through)
}

/// The share of each image in `order` that those after it leave in sight.
pub(super) fn shares_in_sight(samples: &[Vec<Sample>], order: &[usize]) -> Vec<f64> {
    let mut through = vec![1.0; samples[0].len()];
    let mut share = |&image: &usize| {
        let (mut seen, mut all) = (0.0, 0.0);
        for (through, sample) in through.iter_mut().zip(&samples[image]) {
            let alpha = sample[3] / 255.0;
            (seen, all) = (seen + alpha * *through, all + alpha);
            *through *= 1.0 - alpha;
        }
        if all > 0.0 {
            f64::from(seen / all)
        } else {
            1.0
        }
    };
    let mut shares: Vec<_> = order.iter().rev().map(&mut share).collect();
    shares.reverse();
    shares
}
