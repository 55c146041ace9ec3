//! Draws the layers that have a [`Coloring`](crate::Coloring). Only those name this code, so other firmware links
//! none of it.

use core::panic::RefUnwindSafe;

use super::draw::{Director, Job, Pass};
use super::placed::{Placed, Steering};
use super::stage::Stage;
use crate::art::MaskStore;
use crate::canvas::{FindImage, lacking_for_color};
use crate::color::Share;
use crate::image::times;
use crate::limits::MAX_LAYERS;
use crate::linked::Linked;
use crate::{
    Biome, Buffer, BufferId, Canvas2d, Color, Cover, Error, Feature, Fill, Images, Layer, Motion,
    Paint, Parallax, Rect, Stamp, Tiling, View,
};

pub(crate) struct ColorCode {
    pub(super) validate: fn(&Biome<'_>, &dyn Layer) -> Result<(), Error>,
    /// A feature that the layer needs and the canvas lacks.
    pub(super) lacking: fn(&dyn Canvas2d, &dyn Layer) -> Option<Feature>,
    pub(super) place: Place,
    pub(super) send: fn(&mut Pass<'_>, &Job<'_>, &Buffer<'_>),
    pub(super) images: for<'a> fn(&'a Frame<'a>) -> Images<'a>,
}

type Place = for<'a> fn(&'a Stage<'_>, usize, &'a MaskStore<'_>, &View, &Steering) -> Placed<'a>;

impl ColorCode {
    pub(crate) const LINKED: Linked<Self> = Linked(&Self {
        validate,
        lacking,
        place,
        send,
        images: |frame| Images(Some(frame)),
    });
}

/// All that it takes to place any layer of a batch again.
pub(super) struct Frame<'a> {
    pub(super) system: &'a Parallax<'a>,
    pub(super) view: &'a View,
    pub(super) director: Option<&'a dyn Director>,
}

/// It is only read, and only what built-in layers hold is handed out.
impl RefUnwindSafe for Frame<'_> {}

impl FindImage for Frame<'_> {
    fn find(&self, id: BufferId) -> Option<Tiling<'_>> {
        let mut stages = self.system.stages().iter();
        let stage = stages.find(|stage| stage.buffer_set == id.set())?;
        let index = Some(id.index()).filter(|&index| index < stage.layers.len())?;
        let steering = match self.director {
            Some(director) => director.steering(stage, index),
            None => Steering::none(stage, index, self.view),
        };
        let placed = Placed::new(stage, index, self.system.store(), self.view, &steering);
        let image = placed.layer.coloring()?.image?;
        image.direct(&placed.sheet, steering.time)
    }
}

/// A layer's haze and the colour of its ground. Each is clear if it has none.
fn tints(pass: &Pass<'_>, stage: &Stage<'_>, index: usize) -> [Color; 2] {
    let coloring = stage.biome().layers()[index].coloring();
    let haze = coloring.and_then(|coloring| coloring.haze);
    let haze = haze.map(|(tint, amount)| pass.color(stage, tint).faded(Share::new(amount)));
    let ground = coloring.and_then(|coloring| coloring.ground);
    [haze, ground.map(|tint| pass.color(stage, tint))].map(Option::unwrap_or_default)
}

/// As [`tints`], part of the way from the other biome's if a crossfade shares the layer.
fn faded_tints(pass: &Pass<'_>, job: &Job<'_>) -> [Color; 2] {
    let own = tints(pass, job.stage, job.index);
    let from = pass
        .system
        .in_use()
        .first()
        .filter(|_| job.steering.is_shared);
    let id = job.placed.layer.plane().id();
    let Some(old) = from.and_then(|from| Some(tints(pass, from, from.position(id)?))) else {
        return own;
    };
    // A tint that is not there must not darken the one that is.
    let seen = |color: Color, other: Color| {
        if color.a == 0 {
            other.with_alpha(0)
        } else {
            color
        }
    };
    [0, 1].map(|at| seen(old[at], own[at]).lerp(seen(own[at], old[at]), pass.system.fade()))
}

fn validate(biome: &Biome<'_>, layer: &dyn Layer) -> Result<(), Error> {
    let Some(coloring) = layer.coloring() else {
        return Ok(());
    };
    let haze = coloring.haze.map(|(tint, _)| tint);
    for (key, tint) in [("haze", haze), ("ground_tint", coloring.ground)] {
        let Some(tint) = tint else { continue };
        if !coloring.is_color {
            return Err(Error::invalid(key, "be on a layer in colour"));
        }
        biome
            .validate_tint(tint)
            .map_err(|error| error.with_key(key))?;
    }
    let style = layer.plane().style();
    for (key, is_set) in [
        ("gradient", style.gradient.is_some()),
        ("rim", style.rim.is_some()),
    ] {
        if is_set && coloring.is_color {
            return Err(Error::invalid(
                key,
                "be on a layer of one tint, not on one in colour",
            ));
        }
    }
    if coloring.is_nearest && layer.artwork().is_some_and(|art| art.blur_ratio() > 0.0) {
        return Err(Error::invalid("blur_px", "be 0 under the nearest filter"));
    }
    let amount = coloring.haze.map_or(0.0, |(_, amount)| amount);
    Error::check("the amount of haze", amount, 0.0..=1.0).map_err(|error| error.with_key("haze"))
}

fn lacking(canvas: &dyn Canvas2d, layer: &dyn Layer) -> Option<Feature> {
    let coloring = layer.coloring()?;
    // An image is sampled here, so only stamps ask the canvas for their filter.
    lacking_for_color(
        canvas,
        coloring.is_color,
        coloring.is_nearest && coloring.image.is_none(),
    )
}

/// Pixel art moves by whole pixels, or it would blur.
fn place<'a>(
    stage: &'a Stage<'_>,
    index: usize,
    store: &'a MaskStore<'_>,
    view: &View,
    steering: &Steering,
) -> Placed<'a> {
    let coloring = stage.biome().layers()[index].coloring();
    let is_nearest = coloring.is_some_and(|coloring| coloring.is_nearest);
    let motion = if is_nearest {
        Motion::Snapped
    } else {
        view.motion()
    };
    let mut placed = Placed::plain(stage, index, store, &view.with_motion(motion), steering);
    if let Some(atlas) = placed.atlas.as_mut().filter(|_| is_nearest) {
        atlas.fit_to_pixels();
    }
    placed
}

/// `usual` is the buffer that a plain layer would have.
fn send(pass: &mut Pass<'_>, job: &Job<'_>, usual: &Buffer<'_>) {
    let Job { placed, .. } = job;
    let Some(coloring) = placed.layer.coloring() else {
        return;
    };
    let [haze, ground] = faded_tints(pass, job);
    let plain = Paint {
        nearest: coloring.is_nearest,
        ..usual.paint
    };
    let mut buffer = Buffer {
        is_color: coloring.is_color,
        paint: Paint { haze, ..plain },
        ..*usual
    };
    let mut direct = None;
    if let Some(image) = coloring.image {
        let (time, is_unbent) = (job.steering.time, buffer.effects.is_none());
        buffer.content = buffer.content.map(|own| own.int(image.frame(time).into()));
        direct = is_unbent
            .then(|| image.direct(&placed.sheet, time))
            .flatten();
    }
    buffer.image = direct.as_ref();
    if !coloring.is_color || coloring.image.is_some() {
        return job.draw(pass.canvas, &buffer, |canvas, area| {
            placed.paint(&mut placed.painter(canvas, area));
        });
    }

    if ground.a > 0 && buffer.effects.is_none() {
        trim_to_horizons(&mut buffer, placed);
    }
    draw_part(pass.canvas, &buffer, job);
    if ground.a > 0 {
        let color = hazed(ground, plain.color, haze);
        let effects = usual.effects.map(|effects| effects.recolored(color));
        let ground = Buffer {
            effects: effects.as_ref(),
            id: BufferId {
                index: buffer.id.index + MAX_LAYERS as u8,
                ..buffer.id
            },
            content: buffer.content.map(|own| own.int(MAX_LAYERS as i64)),
            paint: Paint { color, ..plain },
            ..*usual
        };
        draw_part(pass.canvas, &ground, job);
    }
}

/// What a layer's `tint` and `haze` make of a colour.
fn hazed(color: Color, tint: Color, haze: Color) -> Color {
    let [color, tint] = [color, tint].map(Color::to_array);
    let [r, g, b, a] = core::array::from_fn(|channel| times(color[channel], tint[channel]));
    let amount = Share::ratio(haze.a.into(), 255);
    Color::rgb(r, g, b).lerp(haze, amount).with_alpha(a)
}

/// Cuts off the feet that a sharp ground hides, which would show through one that is not opaque.
fn trim_to_horizons(buffer: &mut Buffer<'_>, placed: &Placed<'_>) {
    let Placed { layer, sheet, .. } = placed;
    let is_sharp = layer.artwork().is_some_and(|art| art.blur_ratio() == 0.0);
    if !is_sharp || sheet.repeats(1) {
        return;
    }
    let [ground, ceiling] = layer.horizons().map(|line| Some(sheet.buffer_y(line?)));
    let spare = i32::from(buffer.shift.is_some());
    for rect in [&mut buffer.bounds, &mut buffer.reach] {
        rect.top = ceiling.map_or(rect.top, |line| rect.top.max(line.floor() - spare));
        rect.bottom = ground.map_or(rect.bottom, |line| rect.bottom.min(line.ceil() + spare));
    }
}

/// Draws a layer's stamps into a buffer of colour, or else its covers.
fn draw_part(canvas: &mut dyn Canvas2d, buffer: &Buffer<'_>, job: &Job<'_>) {
    let placed = &job.placed;
    if buffer.target().is_empty() {
        return;
    }
    job.draw(canvas, buffer, |canvas, area| {
        let is_color = buffer.is_color;
        let mut sieve = Sieve { canvas, is_color };
        let mut painter = placed.painter(&mut sieve, area);
        painter.is_split = true;
        placed.paint(&mut painter);
    });
}

/// Passes on the commands that belong in one of a layer's two buffers.
struct Sieve<'a> {
    canvas: &'a mut dyn Canvas2d,
    is_color: bool,
}

impl Canvas2d for Sieve<'_> {
    fn stamp(&mut self, stamp: &Stamp<'_>) {
        if self.is_color {
            self.canvas.stamp(stamp);
        }
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if !self.is_color {
            self.canvas.cover(cover);
        }
    }

    fn fill(&mut self, _: &Fill) {}

    fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        None
    }

    fn blit(&mut self, _: &Buffer<'_>) {}
}
