use core::fmt;

use multiplane::{Error, Rect};

#[cfg(feature = "alloc")]
use crate::Depth;
use crate::engine::Engine;
use crate::keep::Memory;
use crate::lanes::Vectors;
use crate::{Canvas, Layout, PixelFormat, Surface};

/// What a software canvas keeps between frames: each layer's coverage, and room to paint in.
///
/// Keep one for each view, as long as the view lasts. What it holds affects only speed, never the
/// picture, and it frees the buffers of biomes that are no longer drawn.
///
/// Under a rotation, one with eight bits and a heap draws each batch upright and turns it once, in a
/// picture of twice the surface's pixels. Any other turns each layer by itself, which is several
/// times slower and differs along edges.
pub struct Compositor<'s> {
    engine: Engine<'s>,
}

#[cfg(feature = "alloc")]
impl Compositor<'static> {
    /// The most that [`new`](Self::new) keeps in buffers, in bytes.
    pub const DEFAULT_HEAP_LIMIT: usize = 512 << 20;

    /// A compositor with 8-bit coverage, which allocates a layer's buffer when it is first drawn. It
    /// leaves room to spare, and allocates again only for a larger view or a far busier one.
    pub fn new() -> Self {
        Self::on_heap(Depth::Eight, Self::DEFAULT_HEAP_LIMIT)
    }

    /// A compositor that keeps at most `limit` bytes of buffers. Layers that do not fit are
    /// repainted on every frame, so 0 suits drawing a single picture.
    pub fn on_heap(depth: Depth, limit: usize) -> Self {
        Self {
            engine: Engine::new(Memory::on_heap(limit), depth),
        }
    }
}

#[cfg(feature = "alloc")]
impl Default for Compositor<'static> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'s> Compositor<'s> {
    /// A compositor that works in `storage` and never allocates.
    ///
    /// # Errors
    /// If `storage` is shorter than [`Layout::min_bytes`].
    // Inlined, so that a constant layout links only the store of its depth.
    #[inline(always)]
    pub fn with_storage(layout: Layout, storage: &'s mut [u8]) -> Result<Self, Error> {
        if storage.len() < layout.min_bytes() {
            return Err(Error::storage(layout.min_bytes(), storage.len()));
        }
        let (_, words, _) = bytemuck::pod_align_to_mut(storage);
        Ok(Self {
            engine: Engine::new(Memory::lent(words, layout.scratch_bytes()), layout.depth),
        })
    }

    /// Uses no vector code. The bytes drawn are the same.
    #[must_use]
    pub fn without_simd(mut self) -> Self {
        self.engine.vectors = Vectors::default();
        self
    }

    /// A canvas that draws over `surface`. It is cheap: make one for each frame, slot or strip.
    ///
    /// # Errors
    /// If the storage was lent with a layout too narrow to paint even one row of the surface.
    pub fn canvas<'a, F: PixelFormat>(
        &'a mut self,
        surface: Surface<'a, F>,
    ) -> Result<Canvas<'a, 's, F>, Error> {
        self.make_room(surface.area())?;
        Ok(Canvas::new(&mut self.engine, surface))
    }

    /// Makes sure that the scratch is large enough to paint for a surface.
    fn make_room(&mut self, area: Rect) -> Result<(), Error> {
        let (memory, depth) = (&mut self.engine.pool.memory, self.engine.depth);
        let layout = |width| Layout::new(width, area.height()).with_depth(depth);
        // Large enough that few stamps are cut in two, and small enough to stay in the cache.
        let rows = (area.height() / 7).clamp(8, 160).next_multiple_of(8);
        let whole_tiles = layout(area.width().next_multiple_of(32) + 64);
        memory.grow_scratch(
            whole_tiles
                .with_paint_rows(rows)
                .with_effects()
                .scratch_bytes(),
        );

        let least = layout(area.width()).with_paint_rows(1);
        if memory.scratch_bytes() < least.scratch_bytes() {
            return Err(Error::storage(least.min_bytes(), memory.scratch_bytes()));
        }
        Ok(())
    }

    /// The bytes in use for buffers, for painting and for turning.
    pub fn buffer_bytes(&self) -> usize {
        let upright = self.engine.upright.first();
        self.engine.pool.memory.bytes_used() + upright.map_or(0, |upright| upright.bytes())
    }

    /// Roughly, the further bytes that would let every layer scroll. While it is not 0, whatever does
    /// not fit is repainted on every frame.
    pub fn shortfall(&self) -> usize {
        self.engine.pool.shortfall()
    }

    /// The number of layers that are wholly in a buffer, and so scroll.
    pub fn buffer_count(&self) -> usize {
        self.engine.pool.count()
    }
}

impl fmt::Debug for Compositor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compositor")
            .field("depth", &self.engine.depth)
            .field("buffer_count", &self.buffer_count())
            .field("buffer_bytes", &self.buffer_bytes())
            .finish()
    }
}
