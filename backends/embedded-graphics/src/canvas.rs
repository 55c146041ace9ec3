use core::fmt;

use embedded_graphics::primitives::Rectangle;
use multiplane::{Animation, Buffer, Canvas2d, Cover, Feature, Fill, Images, Rect, Stamp, Tiling};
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
}

impl<'a, 's, F: PixelFormat> EgCanvas<'a, 's, F> {
    pub(crate) const fn new(canvas: Canvas<'a, 's, F>, screen: Rect) -> Self {
        Self { canvas, screen }
    }

    /// A `DrawTarget` for the host's own drawables. Its colour type is theirs.
    pub fn target<C: DisplayColor<F>>(&mut self) -> Target<'_, 'a, F, C> {
        Target::new(self.canvas.surface_mut(), self.screen)
    }

    /// The pixels being drawn now: the strip, or the whole frame. A host saves time by leaving out
    /// what lies wholly outside it.
    pub fn area(&self) -> Rectangle {
        rectangle(self.canvas.surface().area())
    }

    /// The pixels themselves, for a host with its own blitter.
    pub const fn surface_mut(&mut self) -> &mut Surface<'a, F> {
        self.canvas.surface_mut()
    }
}

impl<F: PixelFormat> Canvas2d for EgCanvas<'_, '_, F> {
    fn fill(&mut self, fill: &Fill) {
        self.canvas.fill(fill);
    }

    fn can(&self, feature: Feature) -> bool {
        self.canvas.can(feature)
    }

    fn begin_batch(&mut self) {
        self.canvas.begin_batch();
    }

    fn end_batch_with(&mut self, images: Images<'_>) {
        self.canvas.end_batch_with(images);
    }

    fn end_batch(&mut self) {
        self.canvas.end_batch();
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.canvas.begin(buffer)
    }

    fn begin_animated(&mut self, buffer: &Buffer<'_>, animation: &Animation<'_>) -> Option<Rect> {
        self.canvas.begin_animated(buffer, animation)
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
        self.canvas.blit(buffer);
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.canvas.next_region(buffer)
    }
}

impl<F: PixelFormat> fmt::Debug for EgCanvas<'_, '_, F> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("EgCanvas").field(&self.canvas).finish()
    }
}
