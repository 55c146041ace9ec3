use multiplane::Error;
use multiplane_raster::Compositor;

use crate::{Depth, EgCanvas, Frame, Layout};

/// Keeps layers' buffers from one frame to the next, so that a pan paints only what is new.
///
/// More storage buys speed: the rows that fit in it scroll, and the others are repainted on every
/// frame. The picture is the same either way. Keep one renderer for each view.
#[derive(Debug)]
pub struct EgRenderer<'s> {
    pub(crate) compositor: Compositor<'s>,
}

#[cfg(feature = "alloc")]
impl EgRenderer<'static> {
    /// A renderer that keeps its buffers on the heap. It draws the same picture as one that was
    /// lent storage with the usual [`layout`](Self::layout).
    pub fn new() -> Self {
        Self {
            compositor: Compositor::on_heap(Depth::Four, Compositor::DEFAULT_HEAP_LIMIT),
        }
    }
}

#[cfg(feature = "alloc")]
impl Default for EgRenderer<'static> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'s> EgRenderer<'s> {
    /// The usual layout for a small display, with four bits of coverage. Ask it how much to lend.
    pub const fn layout(width: u32, height: u32) -> Layout {
        Layout::new(width, height).with_depth(Depth::Four)
    }

    /// A renderer that works in `storage` and never allocates.
    ///
    /// # Errors
    /// If `storage` is shorter than [`Layout::min_bytes`]. The error says how much is needed.
    #[inline(always)]
    pub fn with_storage(layout: Layout, storage: &'s mut [u8]) -> Result<Self, Error> {
        let compositor = Compositor::with_storage(layout, storage)?;
        Ok(Self { compositor })
    }

    /// A canvas that draws over whatever `frame` holds. It is cheap: make one for each frame.
    ///
    /// # Errors
    /// If the frame is so much wider than the layout that not one of its rows can be painted.
    pub fn canvas<'a, T: Frame<'a>>(
        &'a mut self,
        frame: T,
    ) -> Result<EgCanvas<'a, 's, T::Format>, Error> {
        let surface = frame.into_surface()?;
        let screen = surface.area();
        Ok(EgCanvas::new(self.compositor.canvas(surface)?, screen))
    }

    /// The bytes in use for buffers and for painting.
    pub fn buffer_bytes(&self) -> usize {
        self.compositor.buffer_bytes()
    }

    /// Roughly, the further bytes of storage that would let every layer scroll. While it is not 0, the
    /// rows that do not fit are repainted on every frame, and a game might lower the tier.
    pub fn shortfall(&self) -> usize {
        self.compositor.shortfall()
    }

    /// The number of layers that are wholly in a buffer, and so scroll.
    pub fn buffer_count(&self) -> usize {
        self.compositor.buffer_count()
    }
}
