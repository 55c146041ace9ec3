//! The render passes that paint kept layers, as they wait to be submitted.

use std::ops::Range;

use wgpu::BlendFactor::{One, OneMinusDstAlpha, OneMinusSrc, Zero};
use wgpu::{BindGroup, RenderPipeline, TextureView};

use super::quad::Quad;
use crate::Target;
use crate::arrays::{CORNERS, Instance, Instances, sum};
use crate::gpu::{Binding, BoundTexture, Gpu, LABEL};
use crate::keep;

/// What a run of quads needs bound.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Bindings {
    /// Clears what it covers.
    Eraser,
    /// Masks of one tint, covers and solids.
    Coverage,
    /// Masks that take coverage away.
    ErasingMasks,
    ColorMasks,
    Image(BindGroup),
}

/// A kept layer, as a pass draws into it.
#[derive(Clone, Debug)]
pub(super) struct PassTarget {
    pub(super) view: TextureView,
    pub(super) is_color: bool,
    pub(super) starts_clear: bool,
}

/// What the quads read, besides images.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) words: &'a BoundTexture,
    pub(super) masks: &'a BoundTexture,
    pub(super) color_masks: &'a BoundTexture,
}

#[derive(Debug)]
pub(super) struct Passes {
    /// For coverage and for colour: the pipelines that clear, that paint and that take coverage away.
    pipelines: [[RenderPipeline; 3]; 2],
    no_image: BoundTexture,
    quads: Instances<Quad>,
    draws: Vec<(Bindings, Range<u32>)>,
    /// Each with its draws.
    targets: Vec<(PassTarget, Range<usize>)>,
}

impl Passes {
    pub(super) fn new(gpu: &Gpu) -> Self {
        let module = (gpu.device).create_shader_module(wgpu::include_wgsl!("paint.wgsl"));
        let layout = gpu.pipeline_layout([Binding::Words, Binding::Pages, Binding::Picture]);
        // Coverage is united as `a + b - a * b`, and colours go under what is there.
        let inks = [
            (false, sum(One, OneMinusSrc)),
            (true, sum(OneMinusDstAlpha, One)),
        ];
        let pipelines = inks.map(|(is_color, ink)| {
            [
                ("erase", sum(Zero, Zero)),
                ("paint", ink),
                ("paint", sum(Zero, OneMinusSrc)),
            ]
            .map(|(fragment, color)| {
                let (alpha, target) = (color, Target::new(keep::format(is_color)));
                let blend = wgpu::BlendState { color, alpha };
                Quad::pipeline(gpu, (&module, &layout), fragment, blend, target)
            })
        });
        Self {
            pipelines,
            no_image: gpu.blank(Binding::Picture),
            quads: Instances::new(gpu, 4096),
            draws: Vec::with_capacity(256),
            targets: Vec::with_capacity(64),
        }
    }

    pub(super) const fn quad_count(&self) -> u32 {
        self.quads.len()
    }

    pub(super) fn open(&mut self, target: PassTarget) {
        (self.targets).push((target, self.draws.len()..self.draws.len()));
    }

    /// The last target that was opened, set to load its pixels and not to clear them.
    pub(super) fn resumed(&self) -> Option<PassTarget> {
        self.targets.last().map(|(target, _)| PassTarget {
            starts_clear: false,
            ..target.clone()
        })
    }

    /// Adds a quad to the last target that was opened.
    pub(super) fn push(&mut self, bindings: Bindings, quad: Quad) {
        let Some((_, draws)) = self.targets.last_mut() else {
            return;
        };
        let added = self.quads.push(quad);
        match self.draws[draws.clone()].last_mut() {
            Some((last, quads)) if *last == bindings => quads.end = added.end,
            _ => self.draws.push((bindings, added)),
        }
        draws.end = self.draws.len();
    }

    pub(super) fn submit(&mut self, gpu: &mut Gpu, sources: Sources<'_>) {
        self.quads.upload(gpu);
        let commands = (!self.targets.is_empty()).then(|| {
            let mut encoder = gpu.encoder();
            for (target, draws) in &self.targets {
                let mut pass = target.begin_pass(&mut encoder);
                self.draw(&mut pass, target, &self.draws[draws.clone()], sources);
            }
            encoder.finish()
        });
        gpu.queue.submit(commands);
        gpu.stats.draw_calls += self.draws.len();
        self.draws.clear();
        self.targets.clear();
    }

    fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        target: &PassTarget,
        draws: &[(Bindings, Range<u32>)],
        sources: Sources<'_>,
    ) {
        let [erase, paint, take_away] = &self.pipelines[usize::from(target.is_color)];
        self.quads.bind(pass);
        pass.set_bind_group(0, &sources.words.group, &[]);
        for (bindings, quads) in draws {
            let (pipeline, masks, image) = match bindings {
                Bindings::Eraser => (erase, sources.masks, &self.no_image.group),
                Bindings::Coverage => (paint, sources.masks, &self.no_image.group),
                Bindings::ErasingMasks => (take_away, sources.masks, &self.no_image.group),
                Bindings::ColorMasks => (paint, sources.color_masks, &self.no_image.group),
                Bindings::Image(image) => (paint, sources.masks, image),
            };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(1, &masks.group, &[]);
            pass.set_bind_group(2, image, &[]);
            pass.draw(CORNERS, quads.clone());
        }
    }
}

impl PassTarget {
    fn begin_pass<'a>(&self, encoder: &'a mut wgpu::CommandEncoder) -> wgpu::RenderPass<'a> {
        let load = match self.starts_clear {
            true => wgpu::LoadOp::Clear(wgpu::Color::TRANSPARENT),
            false => wgpu::LoadOp::Load,
        };
        let store = wgpu::StoreOp::Store;
        encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
            label: LABEL,
            color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                view: &self.view,
                depth_slice: None,
                resolve_target: None,
                ops: wgpu::Operations { load, store },
            })],
            ..Default::default()
        })
    }
}
