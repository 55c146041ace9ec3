//! A world that closes on itself.
//!
//! A layer is only ever asked for one period of its sheet, which is then tiled. So any layer repeats
//! exactly, and its tiles and noise have only to make the joins look right.

use super::movement::Moment;
use crate::art::Atlas;
use crate::limits::{MAX_WRAP, MIN_REPEAT, MIN_WRAP};
use crate::linked::Linked;
use crate::world::{Period, floor};
use crate::{Error, Fingerprint, Layer, Painter, Rect, Sheet, View};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Wrap {
    /// How far the camera goes on each axis before it is back where it was.
    pub(crate) lengths: [Option<f64>; 2],
    /// Whether the lengths are instead those of every layer's own sheet, and the world is endless.
    pub(crate) is_tiling: bool,
    pub(crate) ops: Linked<WrapOps>,
}

pub(crate) struct WrapOps {
    pub(crate) validate: fn(&Wrap, &[&dyn Layer]) -> Result<(), Error>,
    pub(crate) place: fn(&Wrap, &dyn Layer, &View, &Moment) -> WrappedSheet,
    /// What the repeats in 1920 x 1080 pixels cost at a zoom, counted in stamps.
    pub(crate) work: fn(&Sheet, f64) -> f64,
    pub(crate) fingerprint: fn(&Sheet, Fingerprint) -> Fingerprint,
    pub(crate) paint: fn(&dyn Layer, &mut Painter<'_>),
}

/// A sheet, and the whole periods, in world units, that were subtracted from its position.
type WrappedSheet = (Sheet, [f64; 2]);

impl Wrap {
    pub(crate) const fn new([width, height]: [f64; 2], is_tiling: bool) -> Option<Self> {
        const fn length(side: f64) -> Option<f64> {
            if side == 0.0 { None } else { Some(side) }
        }
        match [length(width), length(height)] {
            [None, None] => None,
            lengths => Some(Self {
                lengths,
                is_tiling,
                ops: Linked(&WrapOps {
                    validate: Self::validate,
                    place: Self::place,
                    work,
                    fingerprint,
                    paint,
                }),
            }),
        }
    }

    /// The width and height of the world, on each axis where it closes on itself.
    pub(crate) const fn world(&self) -> [Option<f64>; 2] {
        if self.is_tiling {
            [None; 2]
        } else {
            self.lengths
        }
    }

    fn validate(&self, layers: &[&dyn Layer]) -> Result<(), Error> {
        // A tiling is made for one layer, and the others are not drawn under it.
        if self.is_tiling {
            return Ok(());
        }
        let check = |side| Error::check("a side of wrap that is not 0", side, MIN_WRAP..=MAX_WRAP);
        let checked = self.lengths.into_iter().flatten().try_for_each(check);
        checked.map_err(|error| error.with_key("wrap"))?;
        let slides = |layer: &&&dyn Layer| {
            (layer.carrier())
                .is_some_and(|carrier| self.repeats(carrier.layer) != self.repeats(**layer))
        };
        layers.iter().find(slides).map_or(Ok(()), |layer| {
            let rule = "name a ridge that the wrap repeats after no less than a quarter of a stamp";
            Err(Error::invalid("stand_on", rule).in_layer(layer.plane().id()))
        })
    }

    /// The world units after which a layer repeats on each axis.
    pub(crate) fn repeats(&self, layer: &dyn Layer) -> [Option<f64>; 2] {
        let blurred = layer.artwork().map_or(0.0, |artwork| {
            artwork.largest() * (1.0 + 6.0 * artwork.blur_ratio())
        });
        // Any shorter, and a shape would pile up on its own copies without bound.
        let shortest = MIN_REPEAT.max(blurred.max(layer.widest()) / 4.0);
        [0, 1].map(|axis| {
            let speed = layer.plane().parallax()[axis].abs();
            let units = self.lengths[axis]? * if self.is_tiling { 1.0 } else { speed };
            (units >= shortest).then_some(units)
        })
    }

    fn place(&self, layer: &dyn Layer, view: &View, moment: &Moment) -> WrappedSheet {
        let (plane, mut camera, mut laps) = (layer.plane(), view.camera(), [0.0; 2]);
        let zoom = plane.movement.zoom(view);
        let periods = self
            .repeats(layer)
            .map(|units| Some(Period::new(units?, zoom)));
        for (axis, limit) in [plane.limit_x(), plane.limit_y()].into_iter().enumerate() {
            let Some(length) = self.world()[axis] else {
                continue;
            };
            let given = camera[axis];
            camera[axis] = match (periods[axis], limit) {
                (None, _) => 0.0,
                // The layer must jump back somewhere, so let that be far from its limits.
                (_, Some([min, max])) => within_lap(given, (min + max - length) / 2.0, length),
                (_, None) => within_lap(given, 0.0, length),
            };
            if periods[axis].is_some() {
                laps[axis] = (given - camera[axis]) * plane.parallax()[axis];
            }
        }
        let mut centre = plane.movement.centre(camera, moment);
        for (axis, period) in periods.into_iter().enumerate() {
            let Some(period) = period else { continue };
            let near = period.reduce(centre[axis]);
            laps[axis] =
                libm::round((laps[axis] + centre[axis] - near) / period.units) * period.units;
            // The millionth keeps a whole pixel from being rounded to the one before.
            centre[axis] = (near * period.zoom() + 1e-6) / zoom;
        }
        let sheet = plane.movement.sheet(view, centre, zoom, moment.is_smooth);
        (
            sheet.repeating(periods, self.world().map(|it| it.is_some())),
            laps,
        )
    }
}

/// The same place in the lap from `start`. It is rounded to a millionth of a unit, since the last bits
/// of a float change with each lap that is added to it.
fn within_lap(camera: f64, start: f64, length: f64) -> f64 {
    const STEPS: f64 = (1 << 20) as f64;
    let along = libm::fmod(camera - start, length);
    let along = libm::round(if along < 0.0 { along + length } else { along } * STEPS) / STEPS;
    start + if along < length { along } else { 0.0 }
}

fn work(sheet: &Sheet, zoom: f64) -> f64 {
    const OF_A_REPEAT: f64 = 8.0;
    let repeats = |(period, side): (Option<Period>, f64)| {
        period.map_or(1.0, |period| side / (period.units * zoom).max(1.0))
    };
    let sides = sheet.periods().into_iter().zip([1920.0, 1080.0]);
    OF_A_REPEAT * sides.map(repeats).product::<f64>()
}

fn fingerprint(sheet: &Sheet, so_far: Fingerprint) -> Fingerprint {
    so_far.floats(
        &sheet
            .periods()
            .map(|period| period.map_or(0.0, |period| period.units)),
    )
}

fn paint(layer: &dyn Layer, painter: &mut Painter<'_>) {
    let (sheet, region) = (painter.sheet(), painter.area());
    let reach = layer.artwork().map_or(0, |artwork| {
        painter.stamp_reach(sheet.length(artwork.largest()), true)
    });
    let near = region.grow(reach, reach);
    let columns = repeats((layer, sheet), 0, [near.left, near.right]);
    for (y, [top, bottom]) in repeats((layer, sheet), 1, [near.top, near.bottom]) {
        for (x, [left, right]) in columns.clone() {
            let repeat = Rect::new(left, top, right, bottom);
            if let Some(area) = repeat.grow(reach, reach).intersect(region) {
                let mut painter = Painter {
                    sheet: &sheet.with_origin([x, y]),
                    area,
                    clip: painter.clip.intersect(repeat).unwrap_or_default(),
                    repeat: Some(repeat),
                    ..painter.reborrow()
                };
                super::paint(layer, &mut painter);
            }
        }
    }
}

/// The repeats that overlap some of the buffer along one axis: for each, the origin that the layer
/// is to see, and where it starts and ends.
fn repeats(
    (layer, sheet): (&dyn Layer, &Sheet),
    axis: usize,
    [from, to]: [i32; 2],
) -> impl Iterator<Item = (i64, [i32; 2])> + Clone + use<> {
    /// Farther than any stamp reaches.
    const FAR: i64 = 1 << 29;
    let origin = sheet.origin()[axis];
    let part = match sheet.periods()[axis] {
        Some(period) => RepeatedPart::new(layer, sheet.zoom(), axis, period),
        None => RepeatedPart {
            start: origin - FAR,
            length: 2 * FAR,
            moved: 0,
            shown: [origin - FAR, origin + FAR],
        },
    };
    let [first, last] = [from, to - 1]
        .map(|along| (origin + i64::from(along) + part.moved - part.start).div_euclid(part.length));
    (first..=last).map(move |nth| {
        let origin = origin + part.moved - nth * part.length;
        (
            origin,
            part.shown
                .map(|edge| (edge - origin).clamp(-FAR, FAR) as i32),
        )
    })
}

/// The part of a layer's own sheet that is repeated, in pixels along one axis.
#[derive(Clone, Copy)]
struct RepeatedPart {
    start: i64,
    length: i64,
    /// From where it lies on the sheet that repeats, to where the layer draws it.
    moved: i64,
    /// What a band leaves of it.
    shown: [i64; 2],
}

impl RepeatedPart {
    fn new(layer: &dyn Layer, zoom: f64, axis: usize, period: Period) -> Self {
        let length = period.pixels;
        let band = layer.plane().band().filter(|_| axis == 1);
        let [top, bottom] = band.unwrap_or([f64::NEG_INFINITY, f64::INFINITY]);
        let [low, high] = layer.extent().axes[axis];
        let slack = i64::from(Atlas::SLACK).min(length / 2);
        // A place that the part must hold, and the pixels before it.
        let (place, before) = match (low.is_finite(), high.is_finite()) {
            (true, true) => ((low + high) / 2.0, length / 2),
            (true, false) => (low.max(top), slack),
            (false, true) => (high.min(bottom), length - slack),
            (false, false) => (band.map_or(0.0, |_| (top + bottom) / 2.0), length / 2),
        };
        let pixel = |world: f64| floor(world * zoom + 0.5);
        let start = pixel(place) - before;
        Self {
            start,
            length,
            moved: pixel(place) - floor(period.reduce(place) * period.zoom() + 0.5),
            shown: [top, bottom].map(|edge| pixel(edge).clamp(start, start + length)),
        }
    }
}
