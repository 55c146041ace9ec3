use core::fmt;

use crate::{Buffer, Rect};

/// What a canvas that keeps buffers needs to repaint only the stamps that have changed frame. It comes
/// with [`Canvas2d::begin_animated`](crate::Canvas2d::begin_animated).
///
/// The canvas treats [`buffer`](Self::buffer) as any other that it keeps, and stores the
/// [`time`](Self::time) with it. On a later frame it also asks for the [`changes`](Self::changes)
/// since the stored time, and has those painted again.
#[derive(Clone, Copy)]
pub struct Animation<'a> {
    pub(crate) buffer: &'a Buffer<'a>,
    pub(crate) time: f64,
    pub(crate) changes: Changes<'a>,
}

type Changes<'a> = &'a dyn Fn(f64, Rect, &mut dyn FnMut(Rect));

impl<'a> Animation<'a> {
    /// The layer's buffer, with a [`content`](Buffer::content) for all but the time.
    pub const fn buffer(&self) -> &'a Buffer<'a> {
        self.buffer
    }

    /// The layer's clock on this frame. It may stand still, jump or run backward.
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// Calls `visit` with parts of `area` that between them hold every pixel that differs from what it
    /// was at the time `since`. They may overlap. All are in this frame's buffer coordinates.
    pub fn changes(&self, since: f64, area: Rect, mut visit: impl FnMut(Rect)) {
        if since != self.time && !area.is_empty() {
            (self.changes)(since, area, &mut visit);
        }
    }
}

impl fmt::Debug for Animation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Animation")
            .field("buffer", self.buffer)
            .field("time", &self.time)
            .finish_non_exhaustive()
    }
}
