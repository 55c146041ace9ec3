//! Fits a pack's images to a picture of them all: first their places, and then their order.

use std::iter::zip;

use multiplane_reader::Picture;

use super::scene::{Place, Sample, Scene, over};
use crate::import::art::{self, Art};

/// Colours this close in each channel are the same, but for compression or scaling.
const TOLERANCE: u8 = 12;
/// A sample that is farther off counts no more, since a preview may also hold a title or a hero.
const WORST_ERROR: f32 = 64.0;
/// An image is moved in the order only to mend more than this.
const LEAST_GAIN: f32 = 1.5 * WORST_ERROR;
/// The search for a place takes about as many steps down a scene of any size.
const SEARCH_STEPS: i64 = 180;
const MOST_PROBES: usize = 96;

pub(super) struct Fit {
    pub(super) scene: Scene,
    /// From far to near.
    pub(super) order: Vec<usize>,
    /// The share of what lies before the sky that is as in the preview.
    pub(super) agreement: f64,
}

/// A preview at some scale.
#[derive(Clone, Copy)]
struct Preview<'a> {
    picture: &'a Picture,
    /// Its pixels for each of the scene's.
    scale: f64,
    /// In the scene's pixels.
    size: [i64; 2],
}

/// The best fit at any likely scale. Where the preview says nothing, the `order` stays.
pub(super) fn fit(
    picture: &Picture,
    images: &[Art],
    words: &[Vec<String>],
    sky: Option<usize>,
    order: &[usize],
) -> Option<Fit> {
    let (own, size) = (
        Scene::size_of(images),
        picture.size().map(|side| side as f64),
    );
    let (mut best, mut tried) = (None::<Fit>, Vec::new());
    for scale in [size[1] / own[1] as f64, 1.0, size[0] / own[0] as f64] {
        let size = size.map(|side| (side / scale).round().max(1.0) as i64);
        let is_likely =
            size[0] <= 4 * own[0].max(own[1]) && (own[1] / 2..=2 * own[1]).contains(&size[1]);
        if !is_likely || tried.contains(&size) || best.as_ref().is_some_and(|it| it.agreement > 0.9)
        {
            continue;
        }
        tried.push(size);
        let preview = Preview {
            picture,
            scale,
            size,
        };
        let mut scene = Scene::new(images, words, size);
        for (art, place) in zip(images, &mut scene.places) {
            *place = preview.locate(art, *place).unwrap_or(*place);
        }
        let samples = scene.samples(images);
        let wanted: Vec<_> = scene.points().map(|at| preview.pixel(at)).collect();
        let order = best_order(order.to_vec(), &samples, &wanted);
        let agreement = agreement(&order, sky, &samples, &wanted);
        if best.as_ref().is_none_or(|best| agreement > best.agreement) {
            best = Some(Fit {
                scene,
                order,
                agreement,
            });
        }
    }
    best
}

/// Two near points of an image that differ, of which the first is opaque.
#[derive(Clone, Copy)]
struct Probe {
    points: [[i64; 2]; 2],
    colors: [[u8; 4]; 2],
}

impl Preview<'_> {
    fn pixel(&self, at: [i64; 2]) -> [u8; 4] {
        art::pixel(
            self.picture,
            at.map(|along| ((along as f64 + 0.5) * self.scale).floor() as i64),
        )
    }

    /// How many probes the preview bears out, with the image's corner here and copies `pitch` apart.
    fn hits(&self, probes: &[Probe], corner: [i64; 2], pitch: Option<i64>) -> usize {
        let is_hit = |Probe { points, colors }: &&Probe| {
            let x = points[0][0] + corner[0];
            let shift = corner[0] + pitch.map_or(0, |pitch| x.rem_euclid(pitch) - x);
            let seen =
                |nth: usize| self.pixel([points[nth][0] + shift, points[nth][1] + corner[1]]);
            is_alike(seen(0), colors[0])
                && match colors[1][3] {
                    255 => is_alike(seen(1), colors[1]),
                    _ => seen(1)[3] > 0 && !is_alike(seen(1), colors[0]),
                }
        };
        probes.iter().filter(is_hit).count()
    }

    /// Where the preview shows an image, if it clearly does.
    fn locate(&self, art: &Art, usual: Place) -> Option<Place> {
        let (size, step) = (art.size(), (self.size[1] / SEARCH_STEPS).max(1));
        let blur = self.scale.recip().ceil() as i64;
        let (coarse, fine) = (probes(art, blur.max(2 * step - 1)), probes(art, blur));
        let is_narrow = 4 * size[0] < 3 * self.size[0];
        let pitch = (!is_narrow).then_some(size[0]);
        let at_usual = self.hits(&coarse, usual.corner, pitch);
        let room = self.size[1] - size[1];
        if coarse.is_empty() || room == 0 && !is_narrow && 4 * at_usual >= coarse.len() {
            return None;
        }
        let columns = match is_narrow {
            true => -size[0] / 2..self.size[0] - size[0] / 2,
            false => 0..size[0],
        };
        let overhang = if is_narrow && room > 0 {
            size[1] / 2
        } else {
            0
        };
        let rows = (room.min(0) - overhang..=room.max(0) + overhang).step_by(step as usize);
        let corners =
            rows.flat_map(|y| columns.clone().step_by(step as usize).map(move |x| [x, y]));
        let nearness =
            |[x, y]: [i64; 2]| -((x - usual.corner[0]).abs() + (y - usual.corner[1]).abs());
        let [x, y] = corners.max_by_key(|&at| (self.hits(&coarse, at, pitch), nearness(at)))?;

        let (reach, all) = (step - 1 + blur - 1, [coarse, fine].concat());
        let rows = if room == 0 {
            0..=0
        } else {
            y - reach..=y + reach
        };
        let around = rows.flat_map(|y| (x - reach..=x + reach).map(move |x| [x, y]));
        let hits = |at| self.hits(&all, at, pitch);
        let best = around.max_by_key(|&at| (hits(at), nearness(at)))?;
        // Art that stretches sideways fits about as well anywhere, and is best left in line.
        let is_as_good = |&at: &[i64; 2]| 5 * hits(at) >= 4 * hits(best);
        let in_line = [usual.corner, [0, best[1]]]
            .into_iter()
            .find(|at| !usual.is_lone && is_as_good(at));
        let corner = in_line.unwrap_or(best);
        let beside = [-size[0], size[0]].map(|shift| hits([corner[0] + shift, corner[1]]));
        (hits(corner) >= (all.len() / 5).max(6)).then_some(Place {
            corner,
            is_lone: is_narrow && room != 0 && 3 * beside[0].max(beside[1]) < hits(corner),
            is_known: true,
        })
    }
}

/// Pairs of points this far apart, spread over the edges in an image.
fn probes(art: &Art, distance: i64) -> Vec<Probe> {
    const LINES: i64 = 48;
    let (size, mut found) = (art.size(), Vec::new());
    for axis in 0..2 {
        let (length, breadth) = (size[axis], size[1 - axis]);
        for line in (0..breadth).step_by((breadth / LINES).max(1) as usize) {
            let point = |along| {
                if axis == 0 {
                    [along, line]
                } else {
                    [line, along]
                }
            };
            for along in (0..length - distance).step_by(distance as usize) {
                let mut points = [point(along), point(along + distance)];
                points.sort_by_key(|&at| art.pixel(at)[3] < 255);
                let colors = points.map(|at| art.pixel(at));
                let differs = |at: usize| colors[0][at].abs_diff(colors[1][at]) > 2 * TOLERANCE;
                if colors[0][3] == 255
                    && (colors[1][3] < 128 || colors[1][3] == 255 && (0..3).any(differs))
                {
                    found.push(Probe { points, colors });
                }
            }
        }
    }
    let apart = found.len().div_ceil(MOST_PROBES).max(1);
    found.into_iter().step_by(apart).collect()
}

fn is_alike(a: [u8; 4], b: [u8; 4]) -> bool {
    zip(a, b).all(|(a, b)| a.abs_diff(b) <= TOLERANCE)
}

/// How far a sample is from the preview, if both are opaque there.
fn error(drawn: Sample, wanted: [u8; 4]) -> Option<f32> {
    let along = |at: usize| (drawn[at] - f32::from(wanted[at])).abs();
    (drawn[3] > 250.0 && wanted[3] > 250)
        .then(|| along(0).max(along(1)).max(along(2)).min(WORST_ERROR))
}

/// Takes each image out in turn, and puts it back where the picture is most like the preview.
fn best_order(mut order: Vec<usize>, samples: &[Vec<Sample>], wanted: &[[u8; 4]]) -> Vec<usize> {
    const MOST_ROUNDS: usize = 8;
    for _ in 0..MOST_ROUNDS {
        let before = order.clone();
        for &image in &before {
            let from = order.iter().position(|&at| at == image).unwrap_or_default();
            order.remove(from);
            let errors = errors_by_place(image, &order, samples, wanted);
            let least = errors.iter().copied().fold(f32::INFINITY, f32::min);
            let good = (0..errors.len()).filter(|&to| errors[to] <= least + LEAST_GAIN);
            order.insert(
                good.min_by_key(|to| to.abs_diff(from)).unwrap_or(from),
                image,
            );
        }
        if order == before {
            break;
        }
    }
    order
}

/// The whole error with an image put at each place among the `others`.
fn errors_by_place(
    image: usize,
    others: &[usize],
    samples: &[Vec<Sample>],
    wanted: &[[u8; 4]],
) -> Vec<f32> {
    let mut errors = vec![0.0; others.len() + 1];
    let mut in_front = vec![[0.0; 4]; others.len() + 1];
    for (point, &own) in samples[image]
        .iter()
        .enumerate()
        .filter(|(_, own)| own[3] > 0.0)
    {
        for (nth, &other) in others.iter().enumerate().rev() {
            in_front[nth] = over(in_front[nth + 1], samples[other][point]);
        }
        let mut behind = [0.0; 4];
        for (nth, total) in errors.iter_mut().enumerate() {
            *total +=
                error(over(in_front[nth], over(own, behind)), wanted[point]).unwrap_or_default();
            behind = others
                .get(nth)
                .map_or(behind, |&other| over(samples[other][point], behind));
        }
    }
    errors
}

fn agreement(
    order: &[usize],
    sky: Option<usize>,
    samples: &[Vec<Sample>],
    wanted: &[[u8; 4]],
) -> f64 {
    // What the fit has put behind the sky is not in the preview.
    let shown = order
        .iter()
        .position(|&image| Some(image) == sky)
        .unwrap_or(0);
    let (mut covered, mut counted, mut alike) = (0, 0, 0);
    for (point, &wanted) in wanted.iter().enumerate() {
        let covers = |&image: &usize| Some(image) != sky && samples[image][point][3] > 32.0;
        covered += usize::from(order.iter().any(covers));
        let drawn = order
            .iter()
            .fold([0.0; 4], |below, &image| over(samples[image][point], below));
        if let Some(error) = error(drawn, wanted).filter(|_| order[shown..].iter().any(covers)) {
            counted += 1;
            alike += usize::from(error <= TOLERANCE.into());
        }
    }
    alike as f64 / counted.max(covered / 3).max(1) as f64
}
