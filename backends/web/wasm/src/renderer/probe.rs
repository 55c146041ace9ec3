//! Finds out how a frame must be drawn.

use multiplane::{Blend, Buffer, Canvas2d, Cover, Error, Feature, Fill, Rect, Shot, Stamp};

use crate::frame::Selection;

/// A canvas that paints nothing.
#[derive(Default)]
pub(super) struct Probe {
    /// `None` if there is no sky.
    has_opaque_sky: Option<bool>,
    /// Whether a layer has a blend mode other than source-over.
    has_blend: bool,
}

impl Probe {
    pub(super) fn of(shot: &Shot<'_>, part: &Selection) -> Result<Self, Error> {
        let mut probe = Self::default();
        part.draw(shot, &mut probe)?;
        Ok(probe)
    }

    pub(super) fn is_opaque(&self) -> bool {
        self.has_opaque_sky == Some(true)
    }

    /// Whether a blend mode would act on what is behind the canvas, if it could see that.
    pub(super) fn blends_with_page(&self) -> bool {
        self.has_blend && !self.is_opaque()
    }
}

impl Canvas2d for Probe {
    /// Only a sky is drawn with fills, and together they cover the view.
    fn fill(&mut self, fill: &Fill) {
        *self.has_opaque_sky.get_or_insert(true) &= fill.top().a.min(fill.bottom().a) == u8::MAX;
    }

    fn begin(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        None
    }

    fn stamp(&mut self, _: &Stamp<'_>) {}

    fn cover(&mut self, _: &Cover<'_>) {}

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.has_blend |= buffer.paint().blend() != Blend::SourceOver;
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, _: Feature) -> bool {
        true
    }
}
