//! Fills and blits that are put off, and then done together over a few rows at a time. Those rows
//! stay in the cache, so the frame crosses the memory bus once, and not once for each layer.

use multiplane::{BufferId, Fill, Rect};

use crate::blit::{Blit, Screen};
use crate::ring::Ring;
use crate::{Compositor, PixelFormat};

/// A CPU with no vector unit has no cache to speak of, and little stack.
const PUTS_OFF: bool = cfg!(feature = "simd");
const CAPACITY: usize = if PUTS_OFF { 32 } else { 0 };
/// Those of a 4K frame fit in a second-level cache.
pub(crate) const BAND_ROWS: i32 = 16;

/// One pass over an area of the surface.
pub(crate) struct Pass {
    pub(crate) area: Rect,
    pub(crate) work: Work,
}

pub(crate) enum Work {
    Fill(Fill),
    Blit(BufferId, Ring, Blit),
}

impl Pass {
    #[inline]
    fn draw<F: PixelFormat>(
        &self,
        compositor: &mut Compositor<'_>,
        screen: &mut Screen<'_, F>,
        area: Rect,
    ) {
        match &self.work {
            Work::Fill(fill) => compositor.vectors.widen(
                #[inline(always)]
                || crate::fill::fill(&mut screen.surface, fill, area),
            ),
            Work::Blit(id, ring, blit) => {
                let (_, lines) = compositor.pool.memory(compositor.pool.find(*id));
                blit.draw((ring, lines), screen, area);
            }
        }
    }

    /// Draws what is left above row `ready`, and returns the row above which later passes may draw.
    /// A blit stops at the end of a line, since a part of one costs nearly as much as the whole.
    fn draw_until<F: PixelFormat>(
        &mut self,
        ready: i32,
        compositor: &mut Compositor<'_>,
        screen: &mut Screen<'_, F>,
    ) -> i32 {
        let Rect { top, bottom, .. } = self.area;
        let reached = match &self.work {
            Work::Blit(_, ring, _) if (top..bottom).contains(&ready) => {
                ring.line_around(ready).start.max(top)
            }
            _ => ready,
        };
        let done = Rect {
            bottom: reached.min(bottom),
            ..self.area
        };
        if !done.is_empty() {
            self.draw(compositor, screen, done);
            self.area.top = done.bottom;
        }
        reached
    }
}

pub(crate) struct Backlog {
    passes: heapless::Vec<Pass, CAPACITY>,
    pub(crate) is_open: bool,
}

impl Backlog {
    pub(crate) const fn new() -> Self {
        Self {
            passes: heapless::Vec::new(),
            is_open: false,
        }
    }

    /// Puts a pass off if the backlog is open, and otherwise draws it.
    #[inline]
    pub(crate) fn add<F: PixelFormat>(
        &mut self,
        pass: Pass,
        compositor: &mut Compositor<'_>,
        screen: &mut Screen<'_, F>,
    ) {
        if !(PUTS_OFF && self.is_open) {
            return pass.draw(compositor, screen, pass.area);
        }
        if self.passes.is_full() {
            self.flush(compositor, screen);
        }
        self.passes.extend([pass]);
    }

    /// Whether a pass is yet to read this layer's ring.
    #[inline]
    pub(crate) fn reads(&self, layer: BufferId) -> bool {
        let reads = |pass: &Pass| matches!(pass.work, Work::Blit(id, ..) if id == layer);
        PUTS_OFF && self.passes.iter().any(reads)
    }

    #[inline]
    pub(crate) fn flush<F: PixelFormat>(
        &mut self,
        compositor: &mut Compositor<'_>,
        screen: &mut Screen<'_, F>,
    ) {
        if !PUTS_OFF || self.passes.is_empty() {
            return;
        }
        let Rect {
            top: mut front,
            bottom,
            ..
        } = screen.surface.area();
        while front < bottom {
            front += BAND_ROWS;
            let mut ready = front;
            for pass in &mut self.passes {
                ready = pass.draw_until(ready, compositor, screen);
            }
        }
        self.passes.clear();
    }
}
