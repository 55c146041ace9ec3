//! The core's commands, turned into painting and into draws for later.

use multiplane::{
    Animation, Blend, Buffer, Canvas2d, Cover, Error, Feature, Fill, Rect, Stamp, Tiling,
};

use crate::compose::{self, Composer};
use crate::gpu::Gpu;
use crate::keep::{KeptLayers, RingDamage};
use crate::paint::{QuadPainter, Region};

/// All that a renderer keeps.
#[derive(Debug)]
pub(crate) struct GpuState {
    pub(crate) gpu: Gpu,
    pub(crate) layers: KeptLayers,
    pub(crate) painter: QuadPainter,
    pub(crate) composer: Composer,
    /// What the open layer still lacks.
    pub(crate) damage: RingDamage,
}

/// Takes the commands of one part of a frame.
pub(crate) struct PartCanvas<'a> {
    engine: &'a mut GpuState,
    part: usize,
    view_size: [u32; 2],
    /// The open layer's position among those kept, or why it is left out.
    open: Option<Result<usize, Error>>,
    region: Option<Region>,
    /// The first layer that was left out.
    pub(crate) outcome: Result<(), Error>,
}

impl<'a> PartCanvas<'a> {
    pub(crate) const fn new(engine: &'a mut GpuState, part: usize, view_size: [u32; 2]) -> Self {
        Self {
            engine,
            part,
            view_size,
            open: None,
            region: None,
            outcome: Ok(()),
        }
    }

    fn open(&mut self, buffer: &Buffer<'_>, animation: Option<&Animation<'_>>) -> Option<Rect> {
        let GpuState {
            gpu,
            layers,
            painter,
            damage,
            ..
        } = self.engine;
        (self.open, self.region) = (None, None);
        if buffer.bounds().is_empty() {
            return None;
        }
        let claimed = self.open.insert(layers.claim(gpu, self.part, buffer));
        let kept = &mut layers.0[*claimed.as_ref().ok()?];
        kept.ring.follow(buffer, animation, damage);
        if !damage.regions.is_empty() {
            painter.open(kept, buffer.is_color(), damage);
        }
        self.next_region(buffer)
    }
}

impl Canvas2d for PartCanvas<'_> {
    fn fill(&mut self, fill: &Fill) {
        self.engine.composer.fill(self.part, fill, self.view_size);
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let animation = buffer.animation();
        self.open(animation.map_or(buffer, Animation::buffer), animation)
    }

    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.region = None;
        let &layer = self.open.as_ref()?.as_ref().ok()?;
        let area = self.engine.damage.regions.pop()?;
        self.engine.gpu.stats.painted_pixels += area.width() as usize * area.height() as usize;
        self.region = Some(Region {
            area,
            ring: self.engine.layers.0[layer].ring,
            is_color: buffer.is_color(),
        });
        Some(area)
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        if let Some(region) = &self.region {
            (self.engine.painter).stamp(&mut self.engine.gpu, region, stamp);
        }
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        if let Some(region) = &self.region {
            (self.engine.painter).cover(&mut self.engine.gpu, region, cover);
        }
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        if let (Some(Ok(layer)), Some(region)) = (&self.open, &self.region)
            && let Err(error) = (self.engine.painter).image(&mut self.engine.gpu, region, tiling)
        {
            self.engine.layers.0[*layer].ring.forget();
            self.open = Some(Err(error));
        }
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        let GpuState {
            layers, composer, ..
        } = self.engine;
        let outcome = match self.open.take() {
            // A layer with no opacity is only being painted ahead of a crossfade.
            Some(Ok(layer)) if buffer.paint().color().a > 0 => {
                composer.blit(self.part, buffer, &layers.0[layer])
            }
            Some(Err(error)) => Err(error),
            _ => Ok(()),
        };
        if self.outcome.is_ok() {
            self.outcome = outcome.map_err(|error| error.in_layer(buffer.layer()));
        }
    }

    fn supports(&self, blend: Blend) -> bool {
        compose::supports(blend)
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
