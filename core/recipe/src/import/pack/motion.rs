//! Gives images that are placed and in order their speeds, their axes and their edges.

use super::scene::Scene;
use crate::import::Importer;
use crate::import::art::Art;
use crate::import::draft::Layer;

const NEAREST_PARALLAX: f64 = 0.8;
const FARTHEST_PARALLAX: f64 = 0.04;
/// How many times as fast a layer moves as the one behind it, if there is room.
const PARALLAX_RATIO: f64 = 1.8;

pub(super) fn add_layers(
    importer: &mut Importer<'_>,
    images: &[Art],
    order: &[usize],
    scene: &Scene,
    sky: Option<usize>,
) {
    let used: Vec<_> = order.iter().map(|&at| &images[at]).collect();
    let axes = importer.options.scroll.unwrap_or_else(|| axes(&used));
    let speeds = speeds(order.len());
    let listed = Vec::from_iter(speeds.iter().map(f64::to_string)).join(", ");
    let way = match axes {
        [true, true] => "across and down",
        [false, true] => "down",
        _ => "across",
    };
    let is_guessed = axes[1] && importer.options.scroll.is_none();
    let reason = if is_guessed {
        ", since the top and bottom edges meet (see --scroll)"
    } else {
        ""
    };
    importer
        .draft
        .guesses
        .push(format!("the parallax {way}{reason}: {listed}"));
    importer.choose_filter(used.iter().map(|art| &art.survey));

    // A preview that is cropped does not make the scene any lower.
    let spans = order
        .iter()
        .filter(|&&at| images[at].size()[1] > scene.size[1]);
    let tallest = spans.max_by_key(|&&at| images[at].size()[1]);
    let (top, height) = tallest.map_or((0, scene.size[1]), |&at| {
        (scene.places[at].corner[1], images[at].size()[1])
    });
    importer.draft.height = Some(height as u32);

    for (&at, speed) in order.iter().zip(speeds) {
        let (art, place, is_sky) = (&images[at], scene.places[at], sky == Some(at));
        let (size, corner) = (art.size(), [place.corner[0], place.corner[1] - top]);
        let view = [scene.size[0], height];
        let gap_below = if axes[1] && !art.is_opaque() {
            height - size[1]
        } else {
            0
        };
        let gap = [scene.pitch(art, place) - size[0], gap_below];
        let ([cut_above, cut_below], seams) = (art.survey.edges.cuts(), art.survey.edges.seams());
        let shows_a_join = |axis: usize| axes[axis] && gap[axis] == 0 && seams[axis];
        let layer = Layer {
            // Layers that are drawn to line up would part if they moved on the other axis.
            parallax: axes.map(|moves| if moves { speed } else { 0.0 }),
            position: [0, 1]
                .map(|axis| corner[axis] as f64 + (size[axis] - view[axis]) as f64 / 2.0),
            // A wider window must show no hole beside the sky.
            repeats: [axes[0] || is_sky || !seams[0] && !place.is_lone, axes[1]],
            gap: [if axes[0] { gap[0] as f64 } else { 0.0 }, gap[1] as f64],
            mirrors: shows_a_join(0) || shows_a_join(1),
            extends: [
                is_sky || cut_above && corner[1] <= 0,
                is_sky || cut_below && corner[1] + size[1] >= height,
            ],
            composite: art.composite,
            ..Layer::new(&art.name, art.source.clone())
        };
        if layer.mirrors {
            let guess = format!(
                "that `{}` needs `mirror`, since its edges do not meet",
                art.name
            );
            importer.draft.guesses.push(guess);
        }
        if art.source.transparent.is_some() {
            let guess = format!("that magenta is clear in `{}`", art.name);
            importer.draft.guesses.push(guess);
        }
        importer.draft.layers.push(layer);
    }
}

/// Art scrolls down if all of it meets at the top and the bottom, and not merely by being empty there.
fn axes(images: &[&Art]) -> [bool; 2] {
    let meets = |axis: usize| images.iter().all(|art| !art.survey.edges.seams()[axis]);
    let crosses = |art: &&Art| {
        let [width, height] = art.size();
        let varies = |y| (1..width).any(|x| art.pixel([x, y]) != art.pixel([0, y]));
        let [.., top, bottom] = art.survey.borders;
        top.min(bottom) > 0.0 && varies(0) && varies(height - 1)
    };
    let [width, height] =
        [0, 1].map(|axis| images.iter().map(|art| art.size()[axis]).max().unwrap_or(1));
    let is_level = images
        .iter()
        .all(|art| art.size()[1] == height || !art.survey.runs_across());
    let down = meets(1) && is_level && (height >= width || images.iter().any(crosses));
    [!down || meets(0) && 4 * height < 5 * width, down]
}

/// The parallax of each of so many layers, from far to near.
fn speeds(count: usize) -> Vec<f64> {
    let steps = (count - 1) as f64;
    let ratio = PARALLAX_RATIO.min((NEAREST_PARALLAX / FARTHEST_PARALLAX).powf(steps.recip()));
    let speed = |behind: usize| (1e3 * NEAREST_PARALLAX / ratio.powi(behind as i32)).round() / 1e3;
    (0..count).rev().map(speed).collect()
}
