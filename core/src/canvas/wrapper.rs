use crate::{Blend, Buffer, Canvas2d, Cover, Feature, Fill, Rect, Stamp, Tiling};

/// A canvas that passes commands on to another. Implement this and it is a [`Canvas2d`] with all the
/// inner one's features: each call that it does not override reaches the inner canvas.
///
/// ```
/// use multiplane::{Canvas2d, Stamp, Wrapper};
///
/// struct StampCounter<'a>(&'a mut dyn Canvas2d, u32);
///
/// impl Wrapper for StampCounter<'_> {
///     fn inner(&self) -> &dyn Canvas2d {
///         self.0
///     }
///     fn inner_mut(&mut self) -> &mut dyn Canvas2d {
///         self.0
///     }
///     fn on_stamp(&mut self, stamp: &Stamp) {
///         self.1 += 1;
///         self.0.stamp(stamp);
///     }
/// }
/// ```
pub trait Wrapper {
    /// Set this if the wrapper never drops a buffer or ends a batch of its own. The inner canvas may
    /// then defer [direct images](Buffer::image), which is faster.
    const PASSES_EVERY_BLIT: bool = false;

    /// The canvas that is wrapped.
    fn inner(&self) -> &dyn Canvas2d;

    /// The same canvas.
    fn inner_mut(&mut self) -> &mut dyn Canvas2d;

    /// Takes [`Canvas2d::fill`].
    fn on_fill(&mut self, fill: &Fill) {
        self.inner_mut().fill(fill);
    }

    /// Takes [`Canvas2d::begin`].
    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.inner_mut().begin(buffer)
    }

    /// Takes [`Canvas2d::stamp`].
    fn on_stamp(&mut self, stamp: &Stamp<'_>) {
        self.inner_mut().stamp(stamp);
    }

    /// Takes [`Canvas2d::cover`].
    fn on_cover(&mut self, cover: &Cover<'_>) {
        self.inner_mut().cover(cover);
    }

    /// Takes [`Canvas2d::image`].
    fn on_image(&mut self, tiling: &Tiling<'_>) {
        self.inner_mut().image(tiling);
    }

    /// Takes [`Canvas2d::next_region`].
    fn on_next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.inner_mut().next_region(buffer)
    }

    /// Takes [`Canvas2d::blit`].
    fn on_blit(&mut self, buffer: &Buffer<'_>) {
        self.inner_mut().blit(buffer);
    }

    /// Takes [`Canvas2d::begin_batch`].
    fn on_begin_batch(&mut self) {
        self.inner_mut().begin_batch();
    }

    /// Takes [`Canvas2d::end_batch`].
    fn on_end_batch(&mut self) {
        self.inner_mut().end_batch();
    }
}

impl<W: Wrapper> Canvas2d for W {
    fn fill(&mut self, fill: &Fill) {
        self.on_fill(fill);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.on_begin(buffer)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.on_stamp(stamp);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.on_cover(cover);
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        self.on_image(tiling);
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.on_next_region(buffer)
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        if W::PASSES_EVERY_BLIT {
            return self.on_blit(buffer);
        }
        // The wrapper may drop the last buffer that lends the images, so each says that it is the last.
        let mut buffer = *buffer;
        buffer.images.are_lent_again = false;
        self.on_blit(&buffer);
    }

    fn begin_batch(&mut self) {
        self.on_begin_batch();
    }

    fn end_batch(&mut self) {
        self.on_end_batch();
    }

    fn supports(&self, blend: Blend) -> bool {
        self.inner().supports(blend)
    }

    fn can(&self, feature: Feature) -> bool {
        self.inner().can(feature)
    }
}
