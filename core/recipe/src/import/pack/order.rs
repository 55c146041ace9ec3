//! Guesses which of a pack's images lie behind which, when no preview shows it.

use std::collections::BTreeMap;

use super::names;
use super::scene::{Sample, shares_in_sight};
use crate::import::art::Art;

/// An image with less of itself in sight is as good as hidden.
pub(super) const HIDDEN: f64 = 0.02;
const UNKNOWN_DEPTH: f64 = 5.5;
const FLOATING_DEPTH: f64 = 2.0;
/// The depths that a series of bare numbers is spread over.
const SERIES_DEPTHS: [f64; 2] = [3.5, 8.5];

pub(super) struct Order {
    /// The indices of the images, from far to near.
    pub(super) images: Vec<usize>,
    /// Whether one series of numbers gave the place of all but the sky.
    pub(super) is_counted: bool,
    /// The images whose names say nothing of their depth.
    pub(super) unknown: Vec<usize>,
}

/// Sorts by the words and numbers in the names, and where those say nothing, by how much each covers.
pub(super) fn by_names(
    images: &[Art],
    words: &[Vec<String>],
    sky: Option<usize>,
    samples: &[Vec<Sample>],
) -> Order {
    let ground = |at: usize| images[at].is_opaque().then_some(SERIES_DEPTHS[1]);
    let named = |at: usize| match sky == Some(at) {
        true => Some(f64::NEG_INFINITY),
        false => names::depth(&words[at]).or(ground(at)),
    };
    let mut depths: Vec<_> = (0..images.len()).map(named).collect();
    let mut all_series = BTreeMap::<_, Vec<usize>>::new();
    for (at, art) in images.iter().enumerate() {
        if let Some(series) = names::series(&art.name) {
            all_series.entry(series).or_default().push(at);
        }
    }
    let mut is_counted = false;
    for mut series in all_series.into_values() {
        let numbers = |&at: &usize| names::numbers(&images[at].name);
        series.sort_by_cached_key(numbers);
        // The same number in each is a size or a version.
        if numbers(&series[0]) == numbers(&series[series.len() - 1]) {
            continue;
        } else if counts_from_the_front(&series, &depths, samples) {
            series.reverse();
        }
        is_counted |= (0..images.len()).all(|at| sky == Some(at) || series.contains(&at));
        series.retain(|&at| sky != Some(at));
        // The series keeps its own order, at the depths that its words give.
        let [far, near] = SERIES_DEPTHS;
        let spread = |nth: usize| far + (near - far) * (nth as f64 + 0.5) / series.len() as f64;
        let own = series
            .iter()
            .enumerate()
            .map(|(nth, &at)| depths[at].unwrap_or(spread(nth)));
        let mut own: Vec<_> = own.collect();
        own.sort_by(f64::total_cmp);
        for (nth, (&at, depth)) in series.iter().zip(own).enumerate() {
            depths[at] = Some(depth + 1e-3 * nth as f64);
        }
    }
    // What floats in the upper part of the scene is likely a sun or a cloud.
    let floats = |at: usize| {
        let lower = &samples[at][samples[at].len() * 3 / 5..];
        lower.iter().all(|sample| sample[3] == 0.0) && images[at].survey.borders[2] < 0.3
    };
    let guessed = |at: usize| {
        if floats(at) {
            FLOATING_DEPTH
        } else {
            UNKNOWN_DEPTH
        }
    };
    let placed: Vec<_> = (0..images.len())
        .map(|at| depths[at].unwrap_or_else(|| guessed(at)))
        .collect();
    let depth = |at: usize| placed[at];
    let cover = |at: usize| samples[at].iter().map(|sample| sample[3]).sum::<f32>();
    let covers: Vec<_> = (0..images.len()).map(cover).collect();
    let mut order: Vec<_> = (0..images.len()).collect();
    order.sort_by(|&a, &b| {
        depth(a)
            .total_cmp(&depth(b))
            .then(covers[b].total_cmp(&covers[a]))
    });
    let is_tied =
        |at: usize| (0..images.len()).any(|other| other != at && depths[other] == depths[at]);
    let unknown = order
        .iter()
        .copied()
        .filter(|&at| depths[at].is_none() || is_tied(at));
    Order {
        unknown: unknown.collect(),
        images: order,
        is_counted,
    }
}

/// Artists count from either end. The far one has the sky, or the farther name, or would be hidden.
fn counts_from_the_front(
    series: &[usize],
    depths: &[Option<f64>],
    samples: &[Vec<Sample>],
) -> bool {
    let [first, last] = [0, series.len() - 1].map(|nth| depths[series[nth]]);
    let is_sky = |depth: Option<f64>| depth.is_some_and(f64::is_infinite);
    if is_sky(first) || is_sky(last) {
        return is_sky(last);
    }
    let sight = |order: &[usize]| {
        let shares = shares_in_sight(samples, order);
        shares
            .iter()
            .map(|share| (share + HIDDEN).ln())
            .sum::<f64>()
    };
    let reversed: Vec<_> = series.iter().rev().copied().collect();
    let gain = sight(&reversed) - sight(series);
    match first.zip(last) {
        Some((first, last)) if (first - last).abs() > 1.0 => first > last,
        _ => gain > 0.7,
    }
}

/// Brings each hidden image forward until it shows, where that leaves fewer hidden. Gives those
/// that it moved.
pub(super) fn uncover(
    order: &mut Vec<usize>,
    sky: Option<usize>,
    samples: &[Vec<Sample>],
) -> Vec<usize> {
    let hidden = |shares: &[f64]| shares.iter().filter(|&&share| share < HIDDEN).count();
    let mut moved = Vec::new();
    for image in order
        .clone()
        .into_iter()
        .rev()
        .filter(|&image| Some(image) != sky)
    {
        let before = shares_in_sight(samples, order);
        let from = order.iter().position(|&at| at == image).unwrap_or_default();
        if before[from] >= HIDDEN {
            continue;
        }
        let mut tried = order.clone();
        for to in from + 1..order.len() {
            tried.swap(to - 1, to);
            let after = shares_in_sight(samples, &tried);
            if hidden(&after) < hidden(&before) && after[to] >= HIDDEN {
                *order = tried;
                moved.push(image);
                break;
            }
        }
    }
    moved
}
