//! A canvas that lets an observer time or hide each part of a backdrop.

use multiplane::{Animation, Blend, Buffer, Canvas2d, Cover, Feature, Fill, Rect, Stamp, Tiling};

/// Something that a biome draws.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Part {
    Sky,
    /// A position in the biome's layers.
    Layer(usize),
}

pub(crate) trait Observer {
    /// Called before a part is drawn. Returns whether to draw it.
    fn enter(&mut self, part: Part) -> bool;

    /// Called after a part is drawn.
    fn leave(&mut self, _: Part) {}
}

/// It passes each part on as a batch of its own, in place of the system's batches, or the canvas
/// could put a part off until after the observer had left it.
pub(crate) struct Tap<'a, O> {
    canvas: &'a mut dyn Canvas2d,
    observer: &'a mut O,
    is_drawing: bool,
}

impl<'a, O: Observer> Tap<'a, O> {
    pub(crate) fn new(canvas: &'a mut dyn Canvas2d, observer: &'a mut O) -> Self {
        Self {
            canvas,
            observer,
            is_drawing: false,
        }
    }

    /// The canvas to open a layer on, if it is to be drawn.
    fn enter(&mut self, buffer: &Buffer<'_>) -> Option<&mut dyn Canvas2d> {
        self.is_drawing = self.observer.enter(Part::Layer(buffer.id().index()));
        if !self.is_drawing {
            return None;
        }
        self.canvas.begin_batch();
        Some(self.canvas)
    }
}

impl<O: Observer> Canvas2d for Tap<'_, O> {
    fn fill(&mut self, fill: &Fill) {
        if self.observer.enter(Part::Sky) {
            self.canvas.begin_batch();
            self.canvas.fill(fill);
            self.canvas.end_batch();
            self.observer.leave(Part::Sky);
        }
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.enter(buffer)?.begin(buffer)
    }

    fn begin_animated(&mut self, buffer: &Buffer<'_>, animation: &Animation<'_>) -> Option<Rect> {
        self.enter(buffer)?.begin_animated(buffer, animation)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.canvas.stamp(stamp);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.canvas.cover(cover);
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        self.canvas.image(tiling);
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        if self.is_drawing {
            self.canvas.blit(buffer);
            self.canvas.end_batch_with(buffer.images());
            self.observer.leave(Part::Layer(buffer.id().index()));
        }
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.canvas.next_region(buffer)
    }

    fn supports(&self, blend: Blend) -> bool {
        self.canvas.supports(blend)
    }

    fn can(&self, feature: Feature) -> bool {
        self.canvas.can(feature)
    }
}
