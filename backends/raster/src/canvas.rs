use core::fmt;

use multiplane::{Animation, Blend, Buffer, Canvas2d, Cover, Feature, Fill, Rect, Stamp, Tiling};

use crate::compose::SurfaceScreen;
use crate::engine::Engine;
use crate::features::{COLOR, EFFECTS};
use crate::{Blender, PixelFormat, Surface};

/// A [`Canvas2d`] that draws over a [`Surface`]. Made by [`Compositor::canvas`](crate::Compositor::canvas).
///
/// A slot is on the surface as soon as its call returns, so the host can draw between slots.
pub struct Canvas<'a, 's, F: PixelFormat> {
    engine: &'a mut Engine<'s>,
    pixels: SurfaceScreen<'a, F>,
}

impl<'a, 's, F: PixelFormat> Canvas<'a, 's, F> {
    pub(crate) fn new(engine: &'a mut Engine<'s>, surface: Surface<'a, F>) -> Self {
        engine.start(surface.area(), surface.is_strip());
        Self {
            engine,
            pixels: SurfaceScreen {
                surface,
                blender: None,
                outline: None,
            },
        }
    }

    /// Adds the blend modes that `blender` supports.
    #[must_use]
    pub fn with_blender(mut self, blender: &'a mut dyn Blender<F>) -> Self {
        self.pixels.blender = Some(blender);
        self
    }

    /// The pixels being drawn over.
    pub const fn surface(&self) -> &Surface<'a, F> {
        &self.pixels.surface
    }

    /// The pixels being drawn over, for the host's own drawing.
    pub const fn surface_mut(&mut self) -> &mut Surface<'a, F> {
        &mut self.pixels.surface
    }
}

impl<F: PixelFormat> Canvas2d for Canvas<'_, '_, F> {
    fn fill(&mut self, fill: &Fill) {
        self.engine.fill(fill, &mut self.pixels);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let animation = buffer.animation().filter(|_| EFFECTS);
        let buffer = animation.map_or(buffer, Animation::buffer);
        self.engine.begin(buffer, animation, &mut self.pixels)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.engine.stamp(stamp);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.engine.cover(cover);
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        self.engine.image(tiling);
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.engine.next_region(buffer, &mut self.pixels)
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.engine.blit(buffer, &mut self.pixels);
        if COLOR && buffer.images().expire() {
            self.engine.flush(buffer.images(), &mut self.pixels);
        }
    }

    fn begin_batch(&mut self) {
        self.engine.begin_batch();
    }

    fn end_batch(&mut self) {
        self.engine.end_batch(&mut self.pixels);
    }

    fn supports(&self, blend: Blend) -> bool {
        let blender = self.pixels.blender.as_ref();
        blend.is_portable() || blender.is_some_and(|blender| blender.supports(blend))
    }

    fn can(&self, feature: Feature) -> bool {
        self.engine.can(feature)
    }
}

impl<F: PixelFormat> fmt::Debug for Canvas<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Canvas")
            .field("surface", &self.pixels.surface)
            .finish_non_exhaustive()
    }
}
