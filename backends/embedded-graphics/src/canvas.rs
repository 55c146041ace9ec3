use core::{fmt, mem};

use embedded_graphics::primitives::Rectangle;
use multiplane::{Buffer, Canvas2d, Fill, Rect, Wrapper};
use multiplane_raster::Canvas;

use crate::format::PixelFormat;
use crate::target::rectangle;
use crate::{DisplayColor, Surface, Target};

/// A [`Canvas2d`] over a framebuffer or a strip. Made by [`EgRenderer`](crate::EgRenderer).
///
/// Each layer is in the pixels as soon as it is drawn, so the host can draw between slots.
pub struct EgCanvas<'a, 's, F: PixelFormat> {
    canvas: Canvas<'a, 's, F>,
    screen: Rect,
    /// The rows from this one down still hold the last strip. They are cleared only if no sky
    /// comes to hide them.
    stale_from: i32,
}

impl<'a, 's, F: PixelFormat> EgCanvas<'a, 's, F> {
    pub(crate) const fn new(canvas: Canvas<'a, 's, F>, screen: Rect) -> Self {
        Self {
            canvas,
            screen,
            stale_from: i32::MAX,
        }
    }

    /// A canvas that starts black, over a strip with no gaps. End with [`clear_stale_rows`](Self::clear_stale_rows).
    pub(crate) const fn blank(canvas: Canvas<'a, 's, F>, screen: Rect) -> Self {
        Self {
            stale_from: canvas.surface().area().top,
            canvas,
            screen,
        }
    }

    /// Clears the rows that still hold the last strip.
    #[inline(always)]
    pub(crate) fn clear_stale_rows(&mut self) {
        if let Some(bytes) = self.take_stale() {
            clear(bytes);
        }
    }

    /// The pixels as they are, for a caller that will set every one.
    pub(crate) const fn overwritten(&mut self) -> &mut Surface<'a, F> {
        self.stale_from = i32::MAX;
        self.canvas.surface_mut()
    }

    /// The bytes of the stale rows, which the caller must clear.
    #[inline(always)]
    const fn take_stale(&mut self) -> Option<&mut [u8]> {
        let area = self.canvas.surface().area();
        if self.stale_from >= area.bottom {
            return None;
        }
        let hidden = (mem::replace(&mut self.stale_from, i32::MAX) - area.top) as usize;
        let row = area.width() as usize * size_of::<F::Pixel>();
        let bytes = self.canvas.surface_mut().bytes_mut();
        let (rows, _) = bytes.split_at_mut(area.height() as usize * row);
        Some(rows.split_at_mut(hidden * row).1)
    }

    /// A `DrawTarget` for the host's own drawables. Its colour type is theirs.
    pub fn target<C: DisplayColor<F>>(&mut self) -> Target<'_, 'a, F, C> {
        self.clear_stale_rows();
        Target::new(self.canvas.surface_mut(), self.screen)
    }

    /// The pixels being drawn now: the strip, or the whole frame. A host saves time by leaving out
    /// what lies wholly outside it.
    pub fn area(&self) -> Rectangle {
        rectangle(self.canvas.surface().area())
    }

    /// The pixels themselves, for a host with its own blitter.
    pub const fn surface_mut(&mut self) -> &mut Surface<'a, F> {
        // As `clear_stale_rows`, using only what a `const fn` may.
        if let Some(mut bytes) = self.take_stale() {
            while let [byte, rest @ ..] = bytes {
                (*byte, bytes) = (0, rest);
            }
        }
        self.canvas.surface_mut()
    }
}

impl<F: PixelFormat> Wrapper for EgCanvas<'_, '_, F> {
    const PASSES_EVERY_BLIT: bool = true;

    fn inner(&self) -> &dyn Canvas2d {
        &self.canvas
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        &mut self.canvas
    }

    fn on_fill(&mut self, fill: &Fill) {
        let area = fill.area();
        let hides = fill.top().a & fill.bottom().a == u8::MAX && fill.rotation().is_none();
        let spans = area.left <= 0 && area.right >= self.screen.right;
        if hides && spans && area.top <= self.stale_from {
            self.stale_from = self.stale_from.max(area.bottom);
        } else {
            self.clear_stale_rows();
        }
        self.canvas.fill(fill);
    }

    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.clear_stale_rows();
        self.canvas.begin(buffer)
    }
}

impl<F: PixelFormat> fmt::Debug for EgCanvas<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EgCanvas").field(&self.canvas).finish()
    }
}

#[inline(never)]
fn clear(bytes: &mut [u8]) {
    // If the compiler saw the zero it would call `memset`, which is half as fast on bare metal.
    let zero = core::hint::black_box(0);
    let (head, words, tail) = bytemuck::pod_align_to_mut::<_, [u32; 8]>(bytes);
    words.iter_mut().for_each(|eight| *eight = [zero; 8]);
    head.iter_mut().chain(tail).for_each(|byte| *byte = 0);
}
