//! One slot of one biome, as commands.

use super::stage::{Stage, strength};
use crate::art::{Atlas, MaskStore};
use crate::canvas::draw_buffer;
use crate::color::Share;
use crate::{
    Buffer, BufferId, Canvas2d, Error, ErrorKind, Feature, Layer, Motion, Paint, Painter, Rect,
    Sheet, Slot, View,
};

/// How far beyond the view a layer can be painted, in pixels.
const AHEAD: i32 = 64;

/// What every layer of a frame is drawn with.
pub(super) struct Pass<'a> {
    pub(super) canvas: &'a mut dyn Canvas2d,
    pub(super) view: &'a View,
    pub(super) store: &'a MaskStore<'a>,
    pub(super) budget: u32,
    /// The first layer that could not be drawn. The others still are.
    pub(super) outcome: Result<(), Error>,
}

impl Pass<'_> {
    /// Draws a slot of a biome, and of the `next` one that it has faded into by some share.
    pub(super) fn slot(
        &mut self,
        stage: &Stage<'_>,
        next: Option<(&Stage<'_>, Share)>,
        slot: Slot,
    ) {
        if slot == Slot::Back {
            let next_sky = next.map(|(next, fade)| (&next.sky, fade));
            stage.sky.draw(next_sky, self.canvas, self.view);
        }
        let Some((next, fade)) = next else {
            return self.layers(stage, slot, Share::ALL);
        };
        // Each biome is still three-quarters there at halfway, so that shared ground stays solid.
        let [leaving, coming] = [fade, fade.rest()].map(|gone| gone.times(gone).rest());
        self.layers(stage, slot, leaving);
        self.layers(next, slot, coming);
    }

    /// Has the canvas paint a slot of a prepared biome that is not being drawn.
    pub(super) fn warm(&mut self, stage: &Stage<'_>, slot: Slot) {
        // What the canvas lacks is no error until the biome shows.
        let outcome = core::mem::replace(&mut self.outcome, Ok(()));
        self.layers(stage, slot, Share::NONE);
        self.outcome = outcome;
    }

    fn layers(&mut self, stage: &Stage<'_>, slot: Slot, fade: Share) {
        for &index in &stage.order {
            let layer = stage.biome().layers()[usize::from(index)];
            let plane = layer.plane();
            if plane.slot() != slot {
                continue;
            }
            if self.canvas.supports(plane.composite()) {
                self.layer(stage, index, layer, fade);
            } else if self.outcome.is_ok() {
                let error = Error::from(ErrorKind::UnsupportedBlend(plane.composite()));
                self.outcome = Err(error.in_layer(plane.id()));
            }
        }
    }

    fn layer(&mut self, stage: &Stage<'_>, index: u8, layer: &dyn Layer, fade: Share) {
        let (view, plane, staged) = (self.view, layer.plane(), &stage.layers[usize::from(index)]);
        let sheet = plane.sheet(view);
        let mut rationed = Share::ALL;
        if sheet.zoom() < staged.unfaded_zoom.into() {
            rationed = strength(layer, sheet.zoom(), self.budget);
        }
        let color = staged.color.faded(fade.times(rationed));
        // A layer that only the fade hides is about to show, if its biome was prepared.
        let warmth = stage.warmth.filter(|_| {
            color.a == 0
                && staged.is_steady
                && staged.color.faded(rationed).a > 0
                && self.canvas.can(Feature::Keeping)
        });
        if color.a == 0 && warmth.is_none() {
            return;
        }
        let atlas = stage.atlas(index.into(), self.store);
        let Some((mut bounds, capacity)) = confine(layer, &sheet, sheet.window(), atlas.as_ref())
        else {
            return;
        };
        if let Some(warmth) = warmth {
            // To the canvas, each frame's further rows are an ordinary scroll.
            bounds.bottom = bounds.top + warmth.of(bounds.height()) as i32;
        }
        let mut reach = bounds;
        if self.canvas.can(Feature::PaintingAhead) && layer.paints_ahead() {
            let ahead = confine(
                layer,
                &sheet,
                sheet.window().grow(AHEAD, AHEAD),
                atlas.as_ref(),
            );
            reach = ahead.map_or(bounds, |(reach, _)| reach);
        }
        let buffer = Buffer {
            layer: plane.id(),
            id: BufferId {
                set: stage.buffer_set,
                index,
            },
            content: staged.content(sheet.zoom()),
            origin: sheet.origin(),
            period: [None; 2],
            view_size: [view.width(), view.height()],
            capacity,
            bounds,
            reach,
            shift: (view.motion() == Motion::Smooth).then_some(sheet.shift()),
            paint: Paint {
                color,
                blend: plane.composite(),
                soft: layer.is_soft(),
            },
        };
        if buffer.target().is_empty() {
            return;
        }
        draw_buffer(self.canvas, &buffer, |canvas, area| {
            let (atlas, time) = (atlas.as_ref(), view.time());
            layer.draw(&mut Painter {
                canvas,
                sheet: &sheet,
                atlas,
                area,
                time,
            });
        });
    }
}

/// The part of a `window` that a layer can touch, and the largest size that the part can take.
fn confine(
    layer: &dyn Layer,
    sheet: &Sheet,
    window: Rect,
    atlas: Option<&Atlas<'_>>,
) -> Option<(Rect, [u32; 2])> {
    let extent = layer.extent().axes;
    let margin = || {
        let blur = layer.artwork().zip(atlas).map_or(0, |(artwork, atlas)| {
            sheet.length(artwork.largest()).scale(atlas.margin()).ceil()
        });
        // Twice the blur allows for a turned box.
        i64::from(2 * blur + Atlas::SLACK)
    };
    let nearest = |axis: usize, world: f64| sheet.wide(axis, world).saturating_add(128) >> 8;
    let window =
        [[window.left, window.right], [window.top, window.bottom]].map(|ends| ends.map(i64::from));
    let [(left, right, width), (top, bottom, height)] = [0, 1].map(|axis| {
        let [mut low, mut high] = [i64::MIN, i64::MAX];
        if extent[axis][0].is_finite() {
            low = nearest(axis, extent[axis][0]) - margin();
        }
        if extent[axis][1].is_finite() {
            high = nearest(axis, extent[axis][1]) + margin();
        }
        if let Some([top, bottom]) = layer.plane().band().filter(|_| axis == 1) {
            (low, high) = (low.max(nearest(1, top)), high.min(nearest(1, bottom)));
        }
        let [start, end] = window[axis];
        let within = |along: i64| along.max(start).min(end) as i32;
        (
            within(low),
            within(high),
            high.saturating_sub(low).max(0).min(end - start) as u32,
        )
    });
    let bounds = Rect::new(left, top, right, bottom);
    (!bounds.is_empty()).then_some((bounds, [width, height]))
}
