//! The core's commands, turned into painting and into draws for later.

use multiplane::{
    Animation, Blend, Buffer, Canvas2d, Cover, Error, Feature, Fill, Rect, Stamp, Tiling,
};

use crate::GpuRenderer;
use crate::paint::Region;

/// Takes the commands of one part of a frame.
pub(crate) struct PartCanvas<'a> {
    gpu: &'a mut GpuRenderer,
    part: usize,
    /// The open layer's position among those kept, or why it is left out.
    open: Option<Result<usize, Error>>,
    region: Option<Region>,
    /// The first layer that was left out.
    pub(crate) outcome: Result<(), Error>,
}

impl<'a> PartCanvas<'a> {
    pub(crate) const fn new(gpu: &'a mut GpuRenderer, part: usize) -> Self {
        Self {
            gpu,
            part,
            open: None,
            region: None,
            outcome: Ok(()),
        }
    }
}

impl Canvas2d for PartCanvas<'_> {
    fn fill(&mut self, fill: &Fill) {
        self.gpu.composer.fill(&mut self.gpu.recording, fill);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let animation = buffer.animation();
        let (gpu, buffer) = (&mut *self.gpu, animation.map_or(buffer, Animation::buffer));
        (self.open, self.region) = (None, None);
        if buffer.bounds().is_empty() {
            return None;
        }
        let claimed = gpu.layers.claim(&mut gpu.recording, self.part, buffer);
        let kept = &mut gpu.layers.0[*self.open.insert(claimed).as_ref().ok()?];
        kept.ring.follow(buffer, animation, &mut gpu.damage);
        if !gpu.damage.regions.is_empty() {
            gpu.painter.open(&mut gpu.recording, kept, &gpu.damage);
        }
        self.next_region(buffer)
    }

    fn next_region(&mut self, _: &Buffer<'_>) -> Option<Rect> {
        self.region = None;
        let &layer = self.open.as_ref()?.as_ref().ok()?;
        let area = self.gpu.damage.regions.pop()?;
        self.gpu.recording.stats.painted_pixels += area.width() as usize * area.height() as usize;
        self.region = Some(Region::new(&self.gpu.layers.0[layer], area));
        Some(area)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        if let Some(region) = &self.region {
            (self.gpu.painter).stamp(&mut self.gpu.recording, region, stamp);
        }
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(region) = &self.region {
            (self.gpu.painter).cover(&mut self.gpu.recording, region, cover);
        }
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        if let (Some(Ok(layer)), Some(region)) = (&self.open, &self.region)
            && let Err(error) = (self.gpu.painter).image(&mut self.gpu.recording, region, tiling)
        {
            self.gpu.layers.0[*layer].ring.forget();
            self.open = Some(Err(error));
        }
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        let gpu = &mut *self.gpu;
        match self.open.take() {
            // A layer with no opacity is only being painted ahead of a crossfade.
            Some(Ok(layer)) if buffer.paint().color().a > 0 => {
                (gpu.composer).blit(&mut gpu.recording, buffer, &gpu.layers.0[layer]);
            }
            Some(Err(error)) if self.outcome.is_ok() => {
                self.outcome = Err(error.in_layer(buffer.layer()));
            }
            _ => {}
        }
    }

    fn supports(&self, blend: Blend) -> bool {
        self.gpu.composer.supports(blend)
    }

    fn can(&self, feature: Feature) -> bool {
        use Feature::*;
        matches!(
            feature,
            Keeping
                | PaintingAhead
                | Gradient
                | Rim
                | Wave
                | Reflection
                | Rotation
                | Color
                | Nearest
                | PackedMasks
                | Erasing
        )
    }
}
