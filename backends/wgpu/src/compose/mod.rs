//! The frame's fills and blits, as draws for the game's pass.

mod blends;
mod blit;
mod rows;

use std::ops::Range;

use multiplane::{Blend, Buffer, Error, Fill};
use wgpu::{BindGroup, RenderPipeline};

use crate::Target;
use crate::arrays::{CORNERS, Instance, Instances};
use crate::gpu::{Binding, BoundTexture, Gpu};
use crate::keep::KeptLayer;
use blends::BlendStep;
use blit::Blit;
use rows::RowTables;

#[derive(Debug)]
pub(crate) struct Composer {
    /// One for each step. All are made at the start, so that no new layer stalls a frame.
    pipelines: [RenderPipeline; BlendStep::ALL.len()],
    is_linear: bool,
    no_layer: BoundTexture,
    blits: Instances<Blit>,
    rows: RowTables,
    draws: Vec<Draw>,
}

#[derive(Debug)]
struct Draw {
    part: usize,
    step: BlendStep,
    /// `None` for fills.
    layer: Option<BindGroup>,
    blits: Range<u32>,
}

pub(crate) const fn supports(blend: Blend) -> bool {
    !BlendStep::of(blend).is_empty()
}

impl Composer {
    pub(crate) fn new(gpu: &Gpu, target: Target) -> Self {
        let module = (gpu.device).create_shader_module(wgpu::include_wgsl!("compose.wgsl"));
        let layout = gpu.pipeline_layout([Binding::Words, Binding::Words, Binding::Picture]);
        let pipeline = |step: BlendStep| {
            let blend = step.state(target);
            Blit::pipeline(gpu, (&module, &layout), step.fragment(), blend, target)
        };
        Self {
            pipelines: BlendStep::ALL.map(pipeline),
            is_linear: target.is_linear(),
            no_layer: gpu.blank(Binding::Picture),
            blits: Instances::new(gpu, 128),
            rows: RowTables::new(gpu),
            draws: Vec::with_capacity(128),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.draws.clear();
    }

    pub(crate) fn fill(&mut self, part: usize, fill: &Fill, view_size: [u32; 2]) {
        let blit = Blit::fill(fill, view_size).in_linear_light(self.is_linear);
        let blits = self.blits.push(blit);
        match self.draws.last_mut() {
            Some(last) if last.part == part && last.layer.is_none() => last.blits.end = blits.end,
            _ => self.draws.push(Draw {
                part,
                step: BlendStep::Over,
                layer: None,
                blits,
            }),
        }
    }

    pub(crate) fn blit(
        &mut self,
        part: usize,
        buffer: &Buffer<'_>,
        kept: &KeptLayer,
    ) -> Result<(), Error> {
        let mut blit = Blit::layer(buffer, &kept.ring).in_linear_light(self.is_linear);
        if let Some(effects) = buffer.effects() {
            blit = blit.with_effects(effects, &self.rows.add(buffer, effects)?);
        }
        let blits = self.blits.push(blit);
        let steps = BlendStep::of(buffer.paint().blend());
        self.draws.extend(steps.iter().map(|&step| Draw {
            part,
            step,
            layer: Some(kept.texture.group.clone()),
            blits: blits.clone(),
        }));
        Ok(())
    }

    pub(crate) fn upload(&mut self, gpu: &mut Gpu) {
        self.blits.upload(gpu);
        self.rows.colors.upload(gpu);
        self.rows.offsets.upload(gpu);
        gpu.stats.draw_calls += self.draws.len();
    }

    pub(crate) fn render(&self, pass: &mut wgpu::RenderPass<'_>, part: usize) {
        self.blits.bind(pass);
        pass.set_bind_group(0, &self.rows.colors.words.texture.group, &[]);
        pass.set_bind_group(1, &self.rows.offsets.words.texture.group, &[]);
        for draw in self.draws.iter().filter(|draw| draw.part == part) {
            pass.set_pipeline(&self.pipelines[draw.step as usize]);
            pass.set_bind_group(2, draw.layer.as_ref().unwrap_or(&self.no_layer.group), &[]);
            pass.draw(CORNERS, draw.blits.clone());
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.rows.colors.words.texture.bytes() + self.rows.offsets.words.texture.bytes()
    }
}
