//! One slot of one biome, as commands.

use super::placed::{Placed, Steering};
use super::sky::Gradient;
use super::stage::Stage;
use crate::canvas::draw_regions;
use crate::color::Share;
use crate::{
    Buffer, BufferId, Canvas2d, Color, Error, ErrorKind, Family, Feature, Images, Paint, Parallax,
    Rect, Slot, Tint, View,
};

/// How a game steers a frame. It is behind a pointer so that firmware which does not links none of it.
pub(super) trait Director: Sync {
    /// A biome's sky, with no stops if it is not to be drawn.
    fn sky(&self, stage: &Stage<'_>) -> Gradient;
    fn color(&self, stage: &Stage<'_>, tint: Tint<'_>) -> Color;
    fn includes(&self, stage: &Stage<'_>, index: usize) -> bool;
    fn steering(&self, stage: &Stage<'_>, index: usize) -> Steering;
}

/// How far beyond the view a layer can be painted, in pixels.
const AHEAD: i32 = 64;

/// What every layer of a frame is drawn with.
pub(super) struct Pass<'a> {
    pub(super) canvas: &'a mut dyn Canvas2d,
    pub(super) view: &'a View,
    pub(super) system: &'a Parallax<'a>,
    pub(super) budget: u32,
    pub(super) director: Option<&'a dyn Director>,
    pub(super) images: Images<'a>,
    /// The first layer that could not be drawn. The others still are.
    pub(super) outcome: Result<(), Error>,
}

/// A layer that is to be drawn.
pub(super) struct Job<'a> {
    pub(super) stage: &'a Stage<'a>,
    pub(super) index: usize,
    pub(super) placed: Placed<'a>,
    pub(super) steering: Steering,
    pub(super) color: Color,
    /// The share of its rows to paint, if it is only being prepared.
    warmth: Option<Share>,
}

impl<'a> Pass<'a> {
    /// Draws a biome's sky, turned some share of the way into the `next` one's.
    // Inlined, its gradients would be on the stack while every layer is drawn.
    #[inline(never)]
    pub(super) fn sky(&mut self, stage: &Stage<'_>, next: Option<(&Stage<'_>, Share)>) {
        let sky = |stage: &Stage<'_>| self.director.map(|director| director.sky(stage));
        let (own, next_own) = (sky(stage), next.and_then(|(next, _)| sky(next)));
        let next = next.map(|(next, fade)| (next_own.as_ref().unwrap_or(&next.sky), fade));
        let sky = own.as_ref().unwrap_or(&stage.sky);
        match self.view.styled() {
            Some(styled) => (styled.sky)(self, sky, next),
            None => sky.draw(next, self.view, &mut |fill| self.canvas.fill(fill)),
        }
    }

    /// What a tint of a biome looks like on this frame.
    pub(super) fn color(&self, stage: &Stage<'_>, tint: Tint<'_>) -> Color {
        match self.director {
            Some(director) => director.color(stage, tint),
            None => self.system.lighting().on(stage.biome())(tint),
        }
    }

    /// Has the canvas paint a slot of a prepared biome that is not being drawn.
    #[inline(never)]
    pub(super) fn warm(&mut self, stage: &Stage<'_>, slot: Slot) {
        // What the canvas lacks is no error until the biome shows.
        let outcome = core::mem::replace(&mut self.outcome, Ok(()));
        self.layers(stage, slot, Share::NONE);
        self.outcome = outcome;
    }

    pub(super) fn layers(&mut self, stage: &Stage<'_>, slot: Slot, fade: Share) {
        for index in stage.in_slot(slot) {
            self.layer(stage, index, self.steering(stage, index), fade);
        }
    }

    pub(super) fn steering(&self, stage: &Stage<'_>, index: usize) -> Steering {
        match self.director {
            Some(director) => director.steering(stage, index),
            None => Steering::none(stage, index, self.view),
        }
    }

    pub(super) fn layer(
        &mut self,
        stage: &Stage<'_>,
        index: usize,
        steering: Steering,
        fade: Share,
    ) {
        if self
            .director
            .is_some_and(|director| !director.includes(stage, index))
        {
            return;
        }
        let (view, layer, staged) = (
            self.view,
            stage.biome().layers()[index],
            &stage.layers[index],
        );
        let plane = layer.plane();
        if !self.canvas.supports(plane.composite()) {
            return self.refuse(plane.id(), ErrorKind::UnsupportedBlend(plane.composite()));
        }
        if let Some(feature) = stage
            .coloring(index)
            .and_then(|code| (code.lacking)(self.canvas, layer))
        {
            return self.refuse(plane.id(), ErrorKind::UnsupportedFeature(feature));
        }
        if steering.color.a == 0 {
            return;
        }
        // Made in place, since a small CPU is slow to move it.
        let job = &mut Job {
            stage,
            index,
            placed: Placed::new(stage, index, self.system.store(), view, &steering),
            steering,
            color: steering.color,
            warmth: None,
        };
        if job.placed.atlas.is_some_and(|atlas| atlas.is_packed())
            && !self.canvas.can(Feature::PackedMasks)
        {
            return self.refuse(
                plane.id(),
                ErrorKind::UnsupportedFeature(Feature::PackedMasks),
            );
        }
        let strength = job
            .placed
            .strength(view, staged.unfaded_octave, self.budget);
        job.color = steering.color.faded(fade.times(strength));
        if job.color.a == 0 {
            // A layer that only the fade hides is about to show, if its biome was prepared.
            job.warmth = stage.warmth.filter(|_| {
                staged.is_steady
                    && steering.color.faded(strength).a > 0
                    && self.canvas.can(Feature::Keeping)
            });
            if job.warmth.is_none() {
                return;
            }
        }
        if let Some(styled) = plane.styled().or(view.styled()) {
            (styled.layer)(self, job);
        } else {
            self.plain(job);
        }
    }

    /// Draws a layer that has no effects.
    #[inline(always)]
    pub(super) fn plain(&mut self, job: &Job<'_>) {
        if let Some(part) = job.placed.confine(job.placed.sheet.window()) {
            self.send(job, &self.buffer(job, part));
        }
    }

    /// A layer's buffer, for the part of its sheet's window that it is confined to.
    #[inline(always)]
    pub(super) fn buffer<'j>(
        &self,
        job: &Job<'j>,
        (mut bounds, capacity): (Rect, [u32; 2]),
    ) -> Buffer<'j>
    where
        'a: 'j,
    {
        let Job {
            stage,
            index,
            ref placed,
            color,
            warmth,
            ..
        } = *job;
        let (view, layer, sheet, staged) =
            (self.view, placed.layer, &placed.sheet, &stage.layers[index]);
        let plane = layer.plane();
        if let Some(warmth) = warmth {
            // To the canvas, each frame's further rows are an ordinary scroll.
            bounds.bottom = bounds.top + warmth.of(bounds.height()) as i32;
        }
        let mut reach = bounds;
        if self.canvas.can(Feature::PaintingAhead) && layer.paints_ahead() {
            let ahead = placed.confine(sheet.window().grow(AHEAD, AHEAD));
            reach = ahead.map_or(bounds, |(reach, _)| reach);
        }
        Buffer {
            layer: plane.id(),
            id: BufferId {
                set: stage.buffer_set,
                index: index as u8,
            },
            content: staged.is_steady.then(|| placed.content(staged.content)),
            origin: sheet.origin(),
            period: sheet.period(),
            view_size: [view.width(), view.height()],
            capacity,
            bounds,
            reach,
            shift: placed.shift(),
            paint: Paint {
                color,
                blend: plane.composite(),
                soft: layer.is_soft(),
                nearest: false,
                haze: Color::default(),
                aligned: [],
            },
            effects: None,
            is_color: false,
            image: None,
            images: self.images,
        }
    }

    #[inline(always)]
    pub(super) fn send(&mut self, job: &Job<'_>, buffer: &Buffer<'_>) {
        if buffer.target().is_empty() {
            return;
        }
        if let Some(code) = job.stage.coloring(job.index) {
            return (code.send)(self, job, buffer);
        }
        job.draw(self.canvas, buffer, |canvas, area| {
            job.placed.paint(&mut job.placed.painter(canvas, area));
        });
    }

    /// Leaves a layer out, and keeps the reason if it is the first.
    #[cold]
    #[inline(never)]
    pub(super) fn refuse(&mut self, id: &str, reason: ErrorKind) {
        if self.outcome.is_ok() {
            self.outcome = Err(Error::from(reason).in_layer(id));
        }
    }
}

impl Job<'_> {
    /// Runs the canvas's side of the layer, calling `paint` for each region that it asks for.
    #[inline(always)]
    pub(super) fn draw(
        &self,
        canvas: &mut dyn Canvas2d,
        buffer: &Buffer<'_>,
        paint: impl FnMut(&mut dyn Canvas2d, Rect),
    ) {
        let family = buffer
            .content
            .map_or_else(|| self.placed.layer.plays(), |_| None);
        let first = match family.and_then(Family::animator) {
            Some(animator) => (animator.begin)(canvas, self, buffer),
            None => canvas.begin(buffer),
        };
        draw_regions(canvas, buffer, first, paint);
    }
}
