//! After how many pixels a layer's sheet repeats.

use multiplane::{Arrangement, Biome, Error, Layer};

use crate::cover;
use crate::picture::MAX_SIDE;
use crate::region::fixed_rows;

/// A narrower image is laid side by side with itself, so that an engine draws fewer copies.
const SHORTEST_IMAGE: f64 = 16.0;
/// The same for an image that must stretch to a whole number of pixels, so that it stretches little.
const SHORTEST_STRETCHED_IMAGE: f64 = 256.0;

/// How a layer repeats in the pack, on each axis.
#[derive(Clone, Copy, Default)]
pub(crate) struct Repeats {
    /// The sheet's side, where it repeats.
    pub(crate) pixels: [Option<u32>; 2],
    /// What to give `Biome::with_tiling` while the layer is drawn.
    pub(crate) units: [f64; 2],
    /// The layer's own, unless a limit or a world that wraps changes it.
    pub(crate) parallax: [f64; 2],
    /// In pixels a second.
    pub(crate) drift: [f64; 2],
    /// Whether the world wraps after more pixels than a sheet can hold.
    pub(crate) is_lap_lost: bool,
}

impl Repeats {
    pub(crate) fn of(
        layer: &dyn Layer,
        biome: &Biome<'_>,
        scale: f64,
        width: u32,
    ) -> Result<Self, Error> {
        let (plane, image) = (layer.plane(), image(layer));
        let mut repeats = Self::default();
        let is_free =
            [plane.limit_x(), plane.limit_y()].map(|it| it.is_none_or(|[min, max]| min < max));
        if let Some(image) = cover::image(layer) {
            // It moves by a pixel for each unit at any scale, and only where it repeats.
            for axis in (0..2).filter(|&axis| image.repeats[axis] && biome.wrap() == [0.0; 2]) {
                if is_free[axis] {
                    repeats.parallax[axis] = plane.parallax()[axis] / scale;
                }
                repeats.drift[axis] = plane.drift()[axis];
            }
            return Ok(repeats);
        }
        repeats.drift = plane.drift().map(|units| units * scale);
        for (axis, is_free) in is_free.into_iter().enumerate() {
            // In a world that wraps, whole sheets must fit a lap, or the game would jump at its seam.
            let lap = biome.repeat(layer)[axis].map(|units| units * scale);
            let fitted = |side: f64| lap.map_or(side, |lap| lap / (lap / side).round().max(1.0));
            let usual = fitted([width, width.min(MAX_SIDE)][axis].into());
            let side = match (is_endless(layer, axis), image) {
                (true, Some(image)) => Some(widened(fitted(cycle(image, axis) * scale), lap)),
                (true, None) => Some(usual),
                (false, _) => lap.filter(|&lap| lap <= MAX_SIDE.into()),
            };
            let side = side.map(|side| side.round().max(1.0));
            repeats.pixels[axis] = side.map(|side| side as u32);
            repeats.is_lap_lost |= lap.is_some() && side.is_none();

            // A landmark has to find its ridge where the ridge's own sheet has it.
            let of_ridge = (axis == 0 && layer.carrier().is_some()).then(|| usual.round());
            repeats.units[axis] = side.or(of_ridge).unwrap_or_default() / scale;

            let is_held = biome.wrap()[axis] != 0.0 && lap.is_none();
            if is_free && !is_held {
                let stretch = lap.zip(side).map_or(1.0, |(lap, side)| stretch(lap, side));
                repeats.parallax[axis] = plane.parallax()[axis] * stretch;
            }
        }

        let given = biome.with_tiling(repeats.units).repeat(layer);
        let is_refused = |axis: usize| repeats.units[axis] != 0.0 && given[axis].is_none();
        if image.is_none() && (is_refused(0) || is_refused(1)) {
            let rule = "be at least a quarter of the widest shape, at this height";
            return Err(Error::invalid("width", rule).in_layer(plane.id()));
        }
        Ok(repeats)
    }
}

pub(crate) fn image(layer: &dyn Layer) -> Option<&Arrangement<'_>> {
    layer.coloring()?.image()
}

/// Whether the layer goes on in the same way for ever, in both directions.
fn is_endless(layer: &dyn Layer, axis: usize) -> bool {
    let ends = [layer.extent().columns(), layer.extent().rows()][axis];
    let is_bounded = ends.into_iter().any(f64::is_finite);
    !is_bounded && (axis == 0 || fixed_rows(layer).is_empty())
}

/// The units after which an image repeats by itself.
fn cycle(image: &Arrangement<'_>, axis: usize) -> f64 {
    let copy = f64::from(image.image.size()[axis]) * image.scale + image.gap[axis];
    if image.mirror { 2.0 * copy } else { copy }
}

fn widened(cycle: f64, lap: Option<f64>) -> f64 {
    let shortest = match (cycle - cycle.round()).abs() < 1e-6 {
        true => SHORTEST_IMAGE,
        false => SHORTEST_STRETCHED_IMAGE,
    };
    match lap {
        Some(_) => cycle,
        None => cycle * (shortest / cycle).ceil(),
    }
}

/// What the speed is multiplied by, so that sheets of a whole number of pixels still fill a lap.
fn stretch(lap: f64, side: f64) -> f64 {
    let filled = (lap / side).round() * side;
    match (filled - lap).abs() <= 0.5 {
        true => 1.0,
        false => filled / lap,
    }
}
