use multiplane::limits::MAX_VIEW_SIDE;
use multiplane::{Canvas2d, Wrapper};
use multiplane_raster::{Canvas, Compositor, Depth, Rgba8888, Surface};
use tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut};

use crate::blender::SkiaBlender;

/// Keeps layers' buffers from one frame to the next, so that a pan paints only what is new.
///
/// Keep one for each view. What it holds affects only speed, never the picture.
#[derive(Debug)]
pub struct SkiaRenderer {
    compositor: Compositor<'static>,
    blender: SkiaBlender,
}

impl SkiaRenderer {
    /// A renderer that allocates a layer's buffer when it is first drawn at a size, and nothing
    /// after that.
    pub fn new() -> Self {
        Self::with_buffer_limit(Compositor::DEFAULT_HEAP_LIMIT)
    }

    /// A renderer that keeps at most this many bytes of buffers. Layers that do not fit are
    /// repainted on every frame, so 0 suits drawing a single picture.
    pub fn with_buffer_limit(bytes: usize) -> Self {
        Self {
            compositor: Compositor::on_heap(Depth::Eight, bytes),
            blender: SkiaBlender::default(),
        }
    }

    /// Uses no vector code. The bytes drawn are the same.
    #[must_use]
    pub fn without_simd(self) -> Self {
        Self {
            compositor: self.compositor.without_simd(),
            ..self
        }
    }

    /// A canvas that draws over whatever `pixmap` holds. It is cheap: make one for each frame.
    pub fn canvas<'a>(&'a mut self, pixmap: impl Into<SkiaTarget<'a>>) -> SkiaCanvas<'a> {
        self.band(pixmap, 0)
    }

    /// A canvas for the rows of the view that start at `top`, which `pixmap` holds. Threads can
    /// draw bands side by side, each with a renderer of its own.
    pub fn band<'a>(&'a mut self, pixmap: impl Into<SkiaTarget<'a>>, top: u32) -> SkiaCanvas<'a> {
        let SkiaTarget { size, bytes } = pixmap.into();
        // No view reaches past the limit, so a larger pixmap loses nothing by being cut to it.
        let [width, height] = size.map(|side| side.min(MAX_VIEW_SIDE));
        let stride = size[0] as usize * BYTES_PER_PIXEL;
        let canvas = Surface::from_bytes(bytes, width, height, stride)
            .and_then(|surface| self.compositor.canvas(surface.into_band(top)))
            .expect("a pixmap holds all of its rows, and the heap has room to paint them");
        SkiaCanvas {
            canvas: canvas.with_blender(&mut self.blender),
            size,
        }
    }

    /// The bytes in use for buffers and for painting.
    pub fn buffer_bytes(&self) -> usize {
        self.compositor.buffer_bytes()
    }
}

impl Default for SkiaRenderer {
    fn default() -> Self {
        Self::new()
    }
}

/// A borrowed pixmap: either `&mut Pixmap` or `&mut PixmapMut`.
#[derive(Debug)]
pub struct SkiaTarget<'a> {
    size: [u32; 2],
    bytes: &'a mut [u8],
}

impl<'a> From<&'a mut Pixmap> for SkiaTarget<'a> {
    fn from(pixmap: &'a mut Pixmap) -> Self {
        Self {
            size: [pixmap.width(), pixmap.height()],
            bytes: pixmap.data_mut(),
        }
    }
}

impl<'a> From<&'a mut PixmapMut<'_>> for SkiaTarget<'a> {
    fn from(pixmap: &'a mut PixmapMut<'_>) -> Self {
        Self {
            size: [pixmap.width(), pixmap.height()],
            bytes: pixmap.data_mut(),
        }
    }
}

/// A [`Canvas2d`] over a pixmap, with every blend mode. Made by [`SkiaRenderer::canvas`].
#[derive(Debug)]
pub struct SkiaCanvas<'a> {
    canvas: Canvas<'a, 'static, Rgba8888>,
    size: [u32; 2],
}

impl SkiaCanvas<'_> {
    /// The pixmap, for the host's own drawing between slots.
    pub fn pixmap_mut(&mut self) -> PixmapMut<'_> {
        let [width, height] = self.size;
        PixmapMut::from_bytes(self.canvas.surface_mut().bytes_mut(), width, height)
            .expect("the bytes came from a pixmap of this size")
    }
}

impl Wrapper for SkiaCanvas<'_> {
    const PASSES_EVERY_BLIT: bool = true;

    fn inner(&self) -> &dyn Canvas2d {
        &self.canvas
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        &mut self.canvas
    }
}
