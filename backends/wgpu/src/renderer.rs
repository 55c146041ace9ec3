//! What a game holds.

use multiplane::{Blend, Canvas2d, Error, Parallax, Slot, View};

use crate::canvas::{GpuState, PartCanvas};
use crate::compose::{self, Composer};
use crate::gpu::Gpu;
use crate::keep::{KeptLayers, RingDamage};
use crate::paint::QuadPainter;
use crate::{Stats, Target};

/// Prepares backdrops, and renders them into passes of one [`Target`].
///
/// It holds nothing that cannot be made again. After a resize, just pass the new view. After the loss
/// of a device, make a new renderer.
#[derive(Debug)]
pub struct WgpuRenderer {
    engine: GpuState,
}

impl WgpuRenderer {
    /// Makes every pipeline that it will need.
    ///
    /// # Errors
    /// If no pass on this device could have this target, or its format cannot be blended.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: Target) -> Result<Self, Error> {
        target.validate(device)?;
        let gpu = Gpu::new(device, queue);
        let engine = GpuState {
            layers: KeptLayers::default(),
            painter: QuadPainter::new(&gpu),
            composer: Composer::new(&gpu, target),
            damage: RingDamage::default(),
            gpu,
        };
        Ok(Self { engine })
    }

    /// Whether it can draw a layer in this mode: source-over, lighter, multiply, screen, hard light
    /// or exclusion.
    pub const fn supports(blend: Blend) -> bool {
        compose::supports(blend)
    }

    /// Gets a frame ready to [`render`](Self::render), in the place of the last.
    ///
    /// It submits its own painting, so a frame that is never rendered does no harm. Submit the passes
    /// that render a frame before you prepare the next.
    ///
    /// # Errors
    /// If the view is larger than the device's textures, and then nothing is drawn. If a layer has a
    /// blend mode that is not [supported](Self::supports), or it or its image is larger than those
    /// textures, and then the others still are.
    pub fn prepare(&mut self, backdrop: &Parallax<'_>, view: &View) -> Result<(), Error> {
        self.prepare_parts(|parts| {
            let add = |slot| parts.add(view, |canvas| backdrop.draw_slot(canvas, slot, view));
            Slot::ALL.map(add).into_iter().collect()
        })
    }

    /// Draws these slots of what [`prepare`](Self::prepare) made, in the order given.
    ///
    /// The view fills the pass's viewport, within its scissor rectangle. The pipeline, bind groups 0
    /// to 2 and vertex buffer 0 are left changed.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>, slots: &[Slot]) {
        for &slot in slots {
            self.render_part(pass, slot as usize);
        }
    }

    /// As [`prepare`](Self::prepare), for a frame of any parts: several views, a
    /// [`Shot`](multiplane::Shot), or ranges of layers. It returns what `add_parts` does.
    ///
    /// ```
    /// use multiplane::{Error, Parallax, View};
    /// use multiplane_wgpu::{WgpuRenderer, wgpu};
    ///
    /// fn split_screen(
    ///     renderer: &mut WgpuRenderer,
    ///     backdrop: &Parallax,
    ///     [left, right]: &[View; 2],
    ///     pass: &mut wgpu::RenderPass,
    /// ) -> Result<(), Error> {
    ///     renderer.prepare_parts(|parts| {
    ///         parts.add(left, |canvas| backdrop.draw(canvas, left))?;
    ///         parts.add(right, |canvas| backdrop.draw(canvas, right))
    ///     })?;
    ///     let (width, height) = (left.width() as f32, left.height() as f32);
    ///     for (part, x) in [(0, 0.0), (1, width)] {
    ///         pass.set_viewport(x, 0.0, width, height, 0.0, 1.0);
    ///         renderer.render_part(pass, part);
    ///     }
    ///     Ok(())
    /// }
    /// ```
    pub fn prepare_parts<T>(&mut self, add_parts: impl FnOnce(&mut Parts<'_>) -> T) -> T {
        let engine = &mut self.engine;
        engine.gpu.frame += 1;
        engine.gpu.stats = Stats::default();
        engine.layers.sweep(engine.gpu.frame);
        engine.composer.clear();
        let outcome = add_parts(&mut Parts { engine, count: 0 });
        engine.composer.upload(&mut engine.gpu);
        engine.painter.submit(&mut engine.gpu);
        outcome
    }

    /// As [`render`](Self::render), for a part of what [`prepare_parts`](Self::prepare_parts) made. They
    /// count from 0, in the order that they were added. One that was not added draws nothing.
    pub fn render_part(&self, pass: &mut wgpu::RenderPass<'_>, part: usize) {
        self.engine.composer.render(pass, part);
    }

    /// What the last frame that was prepared asks of the GPU.
    pub const fn stats(&self) -> Stats {
        self.engine.gpu.stats
    }

    /// The bytes of all its textures: kept layers, masks and images.
    pub fn texture_bytes(&self) -> usize {
        self.engine.layers.bytes() + self.engine.painter.bytes() + self.engine.composer.bytes()
    }
}

/// The parts of a frame that is being [prepared](WgpuRenderer::prepare_parts).
#[derive(Debug)]
pub struct Parts<'a> {
    engine: &'a mut GpuState,
    count: usize,
}

impl Parts<'_> {
    /// Adds a part: all that `draw` draws under `view`. Layers are kept under the part's number, so
    /// add the parts in the same order on each frame.
    ///
    /// # Errors
    /// As for [`WgpuRenderer::prepare`], or what `draw` returns. The part has its number all the same.
    pub fn add(
        &mut self,
        view: &View,
        draw: impl FnOnce(&mut dyn Canvas2d) -> Result<(), Error>,
    ) -> Result<(), Error> {
        let (part, size) = (self.count, [view.width(), view.height()]);
        self.count += 1;
        if !size.contains(&0) {
            let names = [
                "the view's width on this GPU",
                "the view's height on this GPU",
            ];
            self.engine.gpu.check_size(names, size)?;
        }
        let mut canvas = PartCanvas::new(self.engine, part, size);
        draw(&mut canvas).and(canvas.outcome)
    }
}
