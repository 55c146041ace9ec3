//! The render passes that paint kept layers, as they wait to be submitted.

use std::ops::Range;

use wgpu::BlendFactor::{One, OneMinusDstAlpha, OneMinusSrc, Zero};
use wgpu::{BindGroup, RenderPipeline, TextureView};

use super::quad::Quad;
use crate::Target;
use crate::arrays::{CORNERS, Instance, Instances, sum};
use crate::gpu::{Binding, Gpu, LABEL, Texture};
use crate::keep;

/// What a run of quads needs bound.
#[derive(Clone, Debug, PartialEq)]
pub(super) enum Brush {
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
pub(super) struct Sheet {
    pub(super) view: TextureView,
    pub(super) is_color: bool,
    pub(super) starts_clear: bool,
}

/// What the quads read, besides images.
#[derive(Clone, Copy)]
pub(super) struct Sources<'a> {
    pub(super) words: &'a Texture,
    pub(super) masks: &'a Texture,
    pub(super) color_masks: &'a Texture,
}

#[derive(Debug)]
pub(super) struct Passes {
    /// For coverage and for colour: the pipelines that clear, that paint and that take coverage away.
    pipelines: [[RenderPipeline; 3]; 2],
    no_image: Texture,
    quads: Instances<Quad>,
    draws: Vec<(Brush, Range<u32>)>,
    /// Each with its draws.
    sheets: Vec<(Sheet, Range<usize>)>,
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
            sheets: Vec::with_capacity(64),
        }
    }

    pub(super) const fn quad_count(&self) -> u32 {
        self.quads.len()
    }

    pub(super) fn open(&mut self, sheet: Sheet) {
        (self.sheets).push((sheet, self.draws.len()..self.draws.len()));
    }

    /// The last sheet that was opened, as a further pass on it would find it.
    pub(super) fn resumed(&self) -> Option<Sheet> {
        self.sheets.last().map(|(sheet, _)| Sheet {
            starts_clear: false,
            ..sheet.clone()
        })
    }

    /// Adds a quad to the last sheet that was opened.
    pub(super) fn push(&mut self, brush: Brush, quad: Quad) {
        let Some((_, draws)) = self.sheets.last_mut() else {
            return;
        };
        let added = self.quads.push(quad);
        match self.draws[draws.clone()].last_mut() {
            Some((last, quads)) if *last == brush => quads.end = added.end,
            _ => self.draws.push((brush, added)),
        }
        draws.end = self.draws.len();
    }

    pub(super) fn submit(&mut self, gpu: &mut Gpu, sources: Sources<'_>) {
        self.quads.upload(gpu);
        let commands = (!self.sheets.is_empty()).then(|| {
            let mut encoder = gpu.encoder();
            for (sheet, draws) in &self.sheets {
                let mut pass = sheet.begin_pass(&mut encoder);
                self.draw(&mut pass, sheet, &self.draws[draws.clone()], sources);
            }
            encoder.finish()
        });
        gpu.queue.submit(commands);
        gpu.stats.draw_calls += self.draws.len();
        self.draws.clear();
        self.sheets.clear();
    }

    fn draw(
        &self,
        pass: &mut wgpu::RenderPass<'_>,
        sheet: &Sheet,
        draws: &[(Brush, Range<u32>)],
        sources: Sources<'_>,
    ) {
        let [erase, paint, take_away] = &self.pipelines[usize::from(sheet.is_color)];
        self.quads.bind(pass);
        pass.set_bind_group(0, &sources.words.group, &[]);
        for (brush, quads) in draws {
            let (pipeline, masks, image) = match brush {
                Brush::Eraser => (erase, sources.masks, &self.no_image.group),
                Brush::Coverage => (paint, sources.masks, &self.no_image.group),
                Brush::ErasingMasks => (take_away, sources.masks, &self.no_image.group),
                Brush::ColorMasks => (paint, sources.color_masks, &self.no_image.group),
                Brush::Image(image) => (paint, sources.masks, image),
            };
            pass.set_pipeline(pipeline);
            pass.set_bind_group(1, &masks.group, &[]);
            pass.set_bind_group(2, image, &[]);
            pass.draw(CORNERS, quads.clone());
        }
    }
}

impl Sheet {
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
