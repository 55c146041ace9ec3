//! The frame's fills and blits, as draws.
//!
//! On a plain target, a part whose blend modes are all fixed-function is drawn straight into the
//! game's pass. Any other is composed off screen.

mod blit;
mod offscreen;

use std::ops::Range;

use multiplane::{Blend, Buffer, Fill, Rect, Rotation, View};

use crate::keep::KeptLayer;
use crate::quads::{Quad, Quads};
use crate::recording::{BLANK, BLANK_PAGES, Recording};
use crate::{Blending, Draw, Encoding, Output, Pipeline, Shader, TextureId};
use offscreen::Offscreen;

#[derive(Debug)]
pub(crate) struct Composer {
    encoding: Encoding,
    quads: Quads,
    parts: Vec<PartLayers>,
    layers: Vec<LayerDraw>,
    offscreen: Offscreen,
}

#[derive(Clone, Debug)]
struct PartLayers {
    view: View,
    /// The first of the run of parts with this view, which lie one over another.
    bottom: usize,
    layers: Range<usize>,
    /// The pixels that they touch.
    area: Option<Rect>,
}

#[derive(Clone, Debug)]
struct LayerDraw {
    blend: Blend,
    draw: Draw,
}

/// What `blit.wgsl` writes, by the quad's kind.
const PREMULTIPLIED: u32 = 0;
const DIM: u32 = 1;
const LIFT: u32 = 2;

/// The draws that give a mode exactly by fixed-function blending, over any alpha, if there are any.
///
/// With `S` and `D` the premultiplied source and destination, and `a` and `b` their alphas, a mode is
/// `S (1 - b) + D (1 - a) + a b mix(D / b, S / a)`. So a GPU has those whose mix is linear in `D`.
const fn fixed_function(blend: Blend) -> Option<&'static [(Blending, u32)]> {
    const BEHIND: (Blending, u32) = (Blending::BEHIND, PREMULTIPLIED);
    Some(match blend {
        Blend::SourceOver => &[(Blending::OVER, PREMULTIPLIED)],
        Blend::Lighter => &[(Blending::ADD, PREMULTIPLIED)],
        Blend::Screen => &[(Blending::SCREEN, PREMULTIPLIED)],
        Blend::Exclusion => &[(Blending::EXCLUDE, PREMULTIPLIED)],
        Blend::Multiply => &[(Blending::MULTIPLY, PREMULTIPLIED), BEHIND],
        Blend::HardLight => &[(Blending::DIM, DIM), (Blending::LIFT, LIFT), BEHIND],
        _ => return None,
    })
}

impl PartLayers {
    fn screen(&self) -> Rect {
        Rect::new(0, 0, self.view.width() as i32, self.view.height() as i32)
    }

    fn quad(&self, area: Rect, kind: u32) -> Quad {
        Quad {
            area,
            target_size: [self.view.width(), self.view.height()],
            place: [area.left, area.top],
            kind,
        }
    }
}

impl Composer {
    pub(crate) fn new(recording: &mut Recording, encoding: Encoding) -> Self {
        Self {
            encoding,
            quads: Quads::new(recording),
            parts: Vec::new(),
            layers: Vec::with_capacity(128),
            offscreen: Offscreen::default(),
        }
    }

    pub(crate) fn clear(&mut self) {
        self.parts.clear();
        self.layers.clear();
    }

    pub(crate) const fn part_count(&self) -> usize {
        self.parts.len()
    }

    /// Starts a part, and returns its number.
    pub(crate) fn open(&mut self, view: &View) -> usize {
        let below = self.parts.last().filter(|below| below.view == *view);
        self.parts.push(PartLayers {
            view: *view,
            bottom: below.map_or(self.parts.len(), |below| below.bottom),
            layers: self.layers.len()..self.layers.len(),
            area: None,
        });
        self.parts.len() - 1
    }

    /// A shader cannot read the game's pixels, so the other modes need some of the backdrop behind them.
    pub(crate) fn supports(&self, blend: Blend) -> bool {
        let has_behind =
            |part: &PartLayers| self.parts[part.bottom].layers.start < self.layers.len();
        fixed_function(blend).is_some() || self.parts.last().is_some_and(has_behind)
    }

    pub(crate) fn fill(&mut self, recording: &mut Recording, fill: &Fill) {
        let area = fill.rotation().map_or(fill.area(), Rotation::screen);
        let write = |data: &mut Vec<u32>| blit::write_fill(fill, data);
        self.add(recording, area, (Blend::SourceOver, BLANK), &write);
    }

    pub(crate) fn blit(
        &mut self,
        recording: &mut Recording,
        buffer: &Buffer<'_>,
        kept: &KeptLayer,
    ) {
        let source = (buffer.paint().blend(), kept.texture);
        let write = |data: &mut Vec<u32>| blit::write_layer(buffer, &kept.ring, data);
        self.add(recording, buffer.target(), source, &write);
    }

    fn add(
        &mut self,
        recording: &mut Recording,
        area: Rect,
        (blend, texture): (Blend, TextureId),
        write: &dyn Fn(&mut Vec<u32>),
    ) {
        let part = self.parts.last_mut().expect("a part is open");
        let Some(area) = area.intersect(part.screen()) else {
            return;
        };
        let (shader, draws) = match fixed_function(blend) {
            Some(draws) => (Shader::Blit, draws),
            None => (Shader::Mix, &[(Blending::REPLACE, blend as u32)][..]),
        };
        for &(blending, kind) in draws {
            let pipeline = Pipeline::new(shader, blending, Output::Target);
            let state = (pipeline, [BLANK_PAGES, texture, BLANK, BLANK]);
            let draw = (self.quads).push(recording, part.quad(area, kind), state, write);
            self.layers.push(LayerDraw { blend, draw });
        }
        part.layers.end = self.layers.len();
        part.area = Some(part.area.map_or(area, |all| all.union(area)));
    }

    /// Records the draws of all the parts.
    pub(crate) fn finish(&mut self, recording: &mut Recording) {
        let layers = |part: &PartLayers| &self.layers[part.layers.clone()];
        let is_direct = |part: &PartLayers| {
            self.encoding == Encoding::Plain
                && (layers(part).iter()).all(|layer| layer.draw.pipeline.shader == Shader::Blit)
        };
        for stack in self.parts.chunk_by(|one, next| one.bottom == next.bottom) {
            let mut before = BLANK;
            for (index, part) in stack.iter().enumerate() {
                let (Some(area), number) = (part.area, part.bottom + index) else {
                    continue;
                };
                let mut composing = self.offscreen.composing(recording, &mut self.quads, part);
                if !stack[index..].iter().all(is_direct) {
                    let after = composing.compose(before, layers(part).iter());
                    let pictures = [after, std::mem::replace(&mut before, after)];
                    if !is_direct(part) {
                        composing.present(number, area, layers(part), pictures, self.encoding);
                        continue;
                    }
                }
                recording.open_part(number);
                (layers(part).iter()).for_each(|layer| recording.draw(layer.draw.clone()));
            }
        }
        self.offscreen.sweep(recording);
        self.quads.upload(recording);
    }
}
