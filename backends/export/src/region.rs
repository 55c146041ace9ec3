//! Which pixels of a layer are drawn into its sheet.
//!
//! Pixels are counted from the top left corner of the preview's view, at camera 0, 0.

use std::ops::Range;

use multiplane::limits::MAX_VIEW_SIDE;
use multiplane::{Layer, LayerShot, Plane, View};

use crate::repeat::{Repeats, image};

/// How far from the view's centre a tall window or a zoom out can see, in heights of the view.
const SIGHT: f64 = 2.0;
/// The same in pixels, for a design so small that any window is many times its height.
const LEAST_SIGHT: f64 = 1024.0;
/// How far up or down the camera is expected to go, in heights of the view.
const TRAVEL: f64 = 32.0;
/// The same, where a layer goes on for ever but cannot repeat, so each step costs more pixels.
const SHORT_TRAVEL: f64 = 2.0;

/// What lies beyond one side of a region.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Beyond {
    /// The sheet's next repeat.
    Repeat,
    /// Nothing, once the margin is wide enough for any blur.
    Clear,
    /// The same row for ever, once the margin is wide enough.
    Level,
    /// More of the layer, which is cut off.
    More,
}

/// A region along one axis.
#[derive(Clone)]
pub(crate) struct AxisRegion {
    pub(crate) pixels: Range<i64>,
    pub(crate) beyond: [Beyond; 2],
}

/// A layer's place in the view.
pub(crate) struct LayerPlacement<'a> {
    layer: &'a dyn Layer,
    repeats: &'a Repeats,
    size: [f64; 2],
    /// The pixel that the layer's own origin lies at.
    pub(crate) origin: [f64; 2],
    scale: f64,
}

impl<'a> LayerPlacement<'a> {
    pub(crate) fn new(
        layer: &'a dyn Layer,
        repeats: &'a Repeats,
        shot: &LayerShot<'_>,
        view: &View,
    ) -> Self {
        Self {
            layer,
            repeats,
            size: [view.width(), view.height()].map(f64::from),
            origin: shot.to_screen([0.0; 2]).map(f64::round),
            scale: view.scale(),
        }
    }

    /// The columns and rows to draw, with `margin` more pixels wherever the layer should have ended.
    pub(crate) fn region(&self, margin: i64) -> [AxisRegion; 2] {
        [0, 1].map(|axis| {
            if let Some(side) = self.repeats.pixels[axis] {
                return self.one_repeat(axis, side.into());
            }
            let ends = match axis {
                0 => (self.layer.extent().columns()).map(|x| (self.pixel(0, x), Beyond::Clear)),
                _ => self.top_and_bottom(),
            };
            let [start, end] = ends.map(|(pixel, _)| pixel.round() as i64);
            self.drawable(axis, start - margin..end + margin, ends.map(|end| end.1))
        })
    }

    /// Whether the camera is likely to go where it sees this row.
    pub(crate) fn is_within_travel(&self, row: i64) -> bool {
        let hidden = (row as f64 - self.size[1] / 2.0).abs() - self.size[1] / 2.0;
        hidden < TRAVEL * self.size[1] * self.repeats.parallax[1].abs()
            || self.layer.plane().drift()[1] != 0.0
    }

    /// Whether a ground or a ceiling lies past a side of these rows where the layer is not known to end.
    pub(crate) fn misses_a_horizon(&self, rows: &AxisRegion) -> bool {
        let mut horizons = self.layer.horizons().into_iter().flatten();
        horizons.any(|y| {
            let row = self.pixel(1, y) as i64;
            let end = usize::from(row >= rows.pixels.start);
            !rows.pixels.contains(&row) && rows.beyond[end] != Beyond::Clear
        })
    }

    fn pixel(&self, axis: usize, world: f64) -> f64 {
        self.origin[axis] + world * self.scale
    }

    /// The repeat round the view's centre. An image's starts where the image does.
    fn one_repeat(&self, axis: usize, side: i64) -> AxisRegion {
        let centre = (self.size[axis] / 2.0) as i64;
        let start = match image_edges(self.layer, axis) {
            Some([edge, _]) => {
                let edge = (self.pixel(axis, edge) + 0.5).floor() as i64;
                centre - (centre - edge).rem_euclid(side)
            }
            None => centre - side / 2,
        };
        AxisRegion {
            pixels: start..start + side,
            beyond: [Beyond::Repeat; 2],
        }
    }

    fn top_and_bottom(&self) -> [(f64, Beyond); 2] {
        let (layer, plane, centre) = (self.layer, self.layer.plane(), self.size[1] / 2.0);
        let reach = |travel: f64| {
            let sight = (SIGHT * self.size[1]).max(LEAST_SIGHT);
            sight + travel * self.size[1] * self.repeats.parallax[1].abs()
        };
        let [mut top, mut bottom] = layer.extent().rows();
        if let Some([first, last]) = plane.band() {
            [top, bottom] = [top.max(first), bottom.min(last)];
        }
        // A row or a ridge takes the share at its line, and its ground goes on.
        let presence = presence_rows(layer.plane());
        if let ([[first, above], ..], [.., [last, below]]) = (&presence[..], &presence[..])
            && layer.horizons() == [None; 2]
        {
            top = if *above == 0.0 { top.max(*first) } else { top };
            bottom = if *below == 0.0 {
                bottom.min(*last)
            } else {
                bottom
            };
        }
        let mut marks = fixed_rows(layer);
        marks.extend([top, bottom]);
        if let Some(water) = plane.reflection() {
            top = top.min(water.at());
            bottom = 2.0 * water.at() - top;
            marks = (marks.iter().flat_map(|y| [*y, 2.0 * water.at() - y])).collect();
        }
        // A band may run far past anything that can be seen. Art and landmarks are kept wherever they lie.
        let is_art = image(layer).is_some_and(|image| !image.repeats[1]);
        let is_whole = is_art || self.repeats.pixels[0].is_none() || plane.drift()[1] != 0.0;
        let nearest = centre.max(self.pixel(1, top)).min(self.pixel(1, bottom));
        let is_kept =
            |row: &f64| row.is_finite() && (is_whole || (row - nearest).abs() <= reach(TRAVEL));
        let marks = marks.iter().map(|&y| self.pixel(1, y)).filter(is_kept);
        let has_ground = is_art || layer.horizons() != [None; 2];

        [(top, -1.0), (bottom, 1.0)].map(|(end, outward)| {
            let end = self.pixel(1, end);
            let outermost = marks.clone().map(|row| row * outward).reduce(f64::max);
            match outermost {
                _ if is_kept(&end) => (end, Beyond::Clear),
                Some(row) if has_ground => (row * outward, Beyond::Level),
                _ => {
                    let cut = nearest * outward + reach(SHORT_TRAVEL);
                    let cut = outermost.map_or(cut, |row| cut.max(row + reach(0.0)));
                    (cut * outward, Beyond::More)
                }
            }
        })
    }

    /// As much of a span as one view can hold, nearest to the centre.
    fn drawable(&self, axis: usize, pixels: Range<i64>, beyond: [Beyond; 2]) -> AxisRegion {
        let length = (pixels.end - pixels.start).clamp(1, MAX_VIEW_SIDE.into());
        let centred = (self.size[axis] as i64 - length) / 2;
        let start = centred.min(pixels.end - length).max(pixels.start);
        let is_cut = [start > pixels.start, start + length < pixels.end];
        AxisRegion {
            pixels: start..start + length,
            beyond: [0, 1].map(|end| {
                if is_cut[end] {
                    Beyond::More
                } else {
                    beyond[end]
                }
            }),
        }
    }
}

/// Each y of the layer's world at which its look changes. A layer that has any cannot repeat in y.
pub(crate) fn fixed_rows(layer: &dyn Layer) -> Vec<f64> {
    let plane = layer.plane();
    let mut rows: Vec<_> = layer.horizons().into_iter().flatten().collect();
    rows.extend(plane.band().into_iter().flatten());
    rows.extend(plane.gradient().iter().map(|stop| stop.at()));
    rows.extend(plane.reflection().map(|water| water.at()));
    rows.extend(plane.wave().and_then(|wave| wave.still()));
    if layer.horizons() == [None; 2] {
        rows.extend(presence_rows(plane).iter().map(|[y, _]| y));
    }
    if image(layer).is_some_and(|image| !image.repeats[1]) {
        rows.extend(image_edges(layer, 1).into_iter().flatten());
    }
    rows
}

/// The `[y, share]` points of a presence by y in the layer's own world, from the top down. There are
/// none if the layer stands still or drifts in y, since it then fades whole.
pub(crate) fn presence_rows(plane: &Plane<'_>) -> Vec<[f64; 2]> {
    let ([_, parallax], [_, offset]) = (plane.parallax(), plane.offset());
    if parallax == 0.0 || plane.drift()[1] != 0.0 {
        return Vec::new();
    }
    let points = plane.presence_y().iter();
    let mut rows = Vec::from_iter(points.map(|&[y, share]| [y * parallax - offset, share]));
    if parallax < 0.0 {
        rows.reverse();
    }
    rows
}

/// Those of one copy, in the layer's world.
pub(crate) fn image_edges(layer: &dyn Layer, axis: usize) -> Option<[f64; 2]> {
    let image = image(layer)?;
    let half = f64::from(image.image.size()[axis]) * image.scale / 2.0;
    Some([-half, half].map(|edge| image.position[axis] + edge))
}
