use core::fmt;

use multiplane::{Error, Motion};

use crate::lanes::Vectors;
use crate::ring::Pool;
use crate::{Canvas, Depth, Layout, PixelFormat, Surface};

/// What a software canvas keeps between frames: each layer's coverage, and room to paint in.
///
/// Keep one for each view, as long as the view lasts. What it holds affects only speed, never the
/// picture, and it frees the buffers of biomes that are no longer drawn.
pub struct Compositor<'s> {
    pub(crate) pool: Pool<'s>,
    pub(crate) depth: Depth,
    pub(crate) vectors: Vectors,
}

#[cfg(feature = "alloc")]
impl Compositor<'static> {
    /// The most that [`new`](Self::new) keeps in buffers, in bytes.
    pub const DEFAULT_HEAP_LIMIT: usize = 512 << 20;

    /// A compositor with 8-bit coverage, which allocates a layer's buffer when it is first drawn at
    /// a size, and nothing after that.
    pub fn new() -> Self {
        Self::on_heap(Depth::Eight, Self::DEFAULT_HEAP_LIMIT)
    }

    /// A compositor that keeps at most `limit` bytes of buffers. Layers that do not fit are
    /// repainted on every frame, so 0 suits drawing a single picture.
    pub fn on_heap(depth: Depth, limit: usize) -> Self {
        Self {
            pool: Pool::on_heap(limit),
            depth,
            vectors: Vectors::detect(),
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
    pub fn with_storage(layout: Layout, storage: &'s mut [u8]) -> Result<Self, Error> {
        if storage.len() < layout.min_bytes() {
            return Err(Error::storage(layout.min_bytes(), storage.len()));
        }
        let (_, words, _) = bytemuck::pod_align_to_mut(storage);
        let (scratch, rings) = words.split_at_mut(layout.scratch_bytes() / 4);
        Ok(Self {
            pool: Pool::lent(scratch, rings),
            depth: layout.depth,
            vectors: Vectors::detect(),
        })
    }

    /// Uses no vector code. The bytes drawn are the same.
    #[must_use]
    pub fn without_simd(self) -> Self {
        Self {
            vectors: Vectors::default(),
            ..self
        }
    }

    /// A canvas that draws over `surface`. It is cheap: make one for each frame, slot or strip.
    ///
    /// # Errors
    /// If the storage was lent with a layout too narrow to paint even one row of the surface.
    pub fn canvas<'a, F: PixelFormat>(
        &'a mut self,
        surface: Surface<'a, F>,
    ) -> Result<Canvas<'a, 's, F>, Error> {
        let area = surface.area();
        let layout = Layout::new(area.width(), area.height()).with_depth(self.depth);
        // Enough rows that few stamps are cut in two, and few enough to stay in the cache.
        let rows = (area.height() / 8).clamp(8, 64).next_multiple_of(8);
        self.pool.grow_scratch(
            layout
                .with_motion(Motion::Smooth)
                .with_paint_rows(rows)
                .scratch_bytes(),
        );

        let least = layout.with_paint_rows(1);
        if self.pool.scratch_bytes() < least.scratch_bytes() {
            return Err(Error::storage(least.min_bytes(), self.pool.scratch_bytes()));
        }
        Ok(Canvas::new(self, surface))
    }

    /// The bytes in use for buffers and for painting.
    pub fn buffer_bytes(&self) -> usize {
        self.pool.bytes_used()
    }

    /// The number of layers that have a buffer, and so scroll.
    pub fn buffer_count(&self) -> usize {
        self.pool.ring_count()
    }
}

impl fmt::Debug for Compositor<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Compositor")
            .field("depth", &self.depth)
            .field("buffer_count", &self.buffer_count())
            .field("buffer_bytes", &self.buffer_bytes())
            .finish()
    }
}
