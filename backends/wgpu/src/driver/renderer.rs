//! What a game holds.

use std::collections::HashMap;

use multiplane::{Error, Parallax, Slot, View};
use multiplane_gpu::{Draw, GpuRenderer, Parts, Pipeline, Stats, Step};

use super::textures::Textures;
use super::{LABEL, Target, pipelines, wgpu};

/// Prepares backdrops, and renders them into passes of one [`Target`].
///
/// It holds nothing that cannot be made again. After a resize, just pass the new view. After the loss
/// of a device, make a new renderer.
#[derive(Debug)]
pub struct WgpuRenderer {
    device: wgpu::Device,
    queue: wgpu::Queue,
    gpu: GpuRenderer,
    pipelines: HashMap<Pipeline, wgpu::RenderPipeline>,
    textures: Textures,
}

impl WgpuRenderer {
    /// Makes every pipeline that it will need.
    ///
    /// # Errors
    /// If no pass on this device could have this target, or its format cannot be blended.
    pub fn new(device: &wgpu::Device, queue: &wgpu::Queue, target: Target) -> Result<Self, Error> {
        target.validate(device)?;
        let textures = Textures::new(device);
        Ok(Self {
            device: device.clone(),
            queue: queue.clone(),
            gpu: GpuRenderer::new(device.limits().max_texture_dimension_2d, target.encoding()),
            pipelines: pipelines::all(device, &textures.layout, target),
            textures,
        })
    }

    /// Gets a frame ready to [`render`](Self::render), in the place of the last.
    ///
    /// It submits its own passes, so a frame that is never rendered does no harm. Submit the passes
    /// that render a frame before you prepare the next.
    ///
    /// # Errors
    /// As for [`Parts::add`].
    pub fn prepare(&mut self, backdrop: &Parallax<'_>, view: &View) -> Result<(), Error> {
        self.prepare_parts(|parts| parts.add_slots(backdrop, view))
    }

    /// Draws these slots of what [`prepare`](Self::prepare) made, in the order given.
    ///
    /// The view fills the pass's viewport, within its scissor rectangle. The pipeline and bind group 0
    /// are left changed.
    pub fn render(&self, pass: &mut wgpu::RenderPass<'_>, slots: &[Slot]) {
        for &slot in slots {
            self.render_part(pass, slot as usize);
        }
    }

    /// As [`prepare`](Self::prepare), for a frame of any parts: several views, a
    /// [`Shot`](multiplane::Shot), or ranges of layers. It returns what `add_parts` does.
    pub fn prepare_parts<T>(&mut self, add_parts: impl FnOnce(&mut Parts<'_>) -> T) -> T {
        let descriptor = wgpu::CommandEncoderDescriptor { label: LABEL };
        let mut encoder = self.device.create_command_encoder(&descriptor);
        let outcome = self.record_parts(&mut encoder, add_parts);
        self.queue.submit([encoder.finish()]);
        outcome
    }

    /// As [`prepare_parts`](Self::prepare_parts), but the passes go in your encoder, and nothing is
    /// submitted. You must submit it before you prepare another frame, since later frames build on it.
    pub fn record_parts<T>(
        &mut self,
        encoder: &mut wgpu::CommandEncoder,
        add_parts: impl FnOnce(&mut Parts<'_>) -> T,
    ) -> T {
        let outcome = self.gpu.prepare_parts(add_parts);
        for step in self.gpu.steps() {
            match step {
                Step::Create { texture, kind, size } => self.textures.create(texture, kind, size),
                Step::Free(texture) => self.textures.free(texture),
                Step::Write { texture, origin, size, bytes } => {
                    self.textures.write(&self.queue, texture, (origin, size), bytes);
                }
                Step::Pass { target, clears, draws } => {
                    self.textures.bind(draws);
                    self.draw(&mut begin_pass(encoder, &self.textures.views[&target], clears), draws);
                }
            }
        }
        for part in 0..self.gpu.part_count() {
            self.textures.bind(self.gpu.draws(part));
        }
        outcome
    }

    /// As [`render`](Self::render), for a part of what [`prepare_parts`](Self::prepare_parts) made. They
    /// count from 0, in the order that they were added. One that was not added draws nothing.
    pub fn render_part(&self, pass: &mut wgpu::RenderPass<'_>, part: usize) {
        self.draw(pass, self.gpu.draws(part));
    }

    /// What the last frame that was prepared asks of the GPU.
    pub const fn stats(&self) -> Stats {
        self.gpu.stats()
    }

    /// The bytes of all its textures: kept layers, masks, images and parts composed off screen.
    pub fn texture_bytes(&self) -> usize {
        self.gpu.texture_bytes()
    }

    fn draw(&self, pass: &mut wgpu::RenderPass<'_>, draws: &[Draw]) {
        for draw in draws {
            pass.set_pipeline(&self.pipelines[&draw.pipeline]);
            pass.set_bind_group(0, &self.textures.groups[&draw.textures], &[]);
            pass.draw(draw.vertices.clone(), 0..1);
        }
    }
}

fn begin_pass<'a>(
    encoder: &'a mut wgpu::CommandEncoder,
    view: &wgpu::TextureView,
    clears: bool,
) -> wgpu::RenderPass<'a> {
    let load = match clears {
        true => wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
        false => wgpu::LoadOp::Load,
    };
    let store = wgpu::StoreOp::Store;
    encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
        label: LABEL,
        color_attachments: &[Some(wgpu::RenderPassColorAttachment {
            view,
            depth_slice: None,
            resolve_target: None,
            ops: wgpu::Operations { load, store },
        })],
        ..Default::default()
    })
}
