//! A canvas that lets an observer time or hide each part of a backdrop.

use multiplane::limits::MAX_LAYERS;
use multiplane::{Buffer, Canvas2d, Fill, Rect, Wrapper};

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
}

impl<O: Observer> Wrapper for Tap<'_, O> {
    fn inner(&self) -> &dyn Canvas2d {
        self.canvas
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        self.canvas
    }

    fn on_begin_batch(&mut self) {}

    fn on_end_batch(&mut self) {}

    fn on_fill(&mut self, fill: &Fill) {
        if self.observer.enter(Part::Sky) {
            self.canvas.begin_batch();
            self.canvas.fill(fill);
            self.canvas.end_batch();
            self.observer.leave(Part::Sky);
        }
    }

    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.is_drawing = self
            .observer
            .enter(Part::Layer(buffer.id().index() % MAX_LAYERS));
        if !self.is_drawing {
            return None;
        }
        self.canvas.begin_batch();
        self.canvas.begin(buffer)
    }

    fn on_blit(&mut self, buffer: &Buffer<'_>) {
        if self.is_drawing {
            self.canvas.blit(buffer);
            self.canvas.end_batch();
            self.observer
                .leave(Part::Layer(buffer.id().index() % MAX_LAYERS));
        }
    }
}
