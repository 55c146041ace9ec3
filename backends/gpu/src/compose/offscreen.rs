//! Parts that are composed in plain colour off screen, and then drawn once. That gives the authored
//! picture on a target that blends in linear light, and the blend modes that must read what is behind.
//!
//! A part is composed over the picture of the parts behind it. `present.wgsl` then draws what turns
//! the one picture into the other, so that the game's sprites between them still show.

use multiplane::{Blend, Rect};

use super::{LayerDraw, PartLayers};
use crate::quads::Quads;
use crate::recording::{BLANK, BLANK_PAGES, Recording};
use crate::{Blending, Encoding, Output, Pipeline, Shader, TextureId, TextureKind};

/// What `present.wgsl` writes, by the quad's kind.
const COPY: u32 = 0;
const OVER: u32 = 1;
const DIM: u32 = 2;
const ADD: u32 = 3;
/// Added to a kind, for a target in linear light.
const LINEAR: u32 = 4;

/// A picture that has not been used for this many frames is freed. It is short, since each step of a
/// window's resize leaves some.
const IDLE_FRAMES: u64 = 2;

/// The pictures, which are used again on each frame.
#[derive(Debug, Default)]
pub(super) struct Offscreen(Vec<PooledPicture>);

#[derive(Debug)]
struct PooledPicture {
    texture: TextureId,
    size: [u32; 3],
    last_frame: u64,
}

impl Offscreen {
    pub(super) const fn composing<'a>(
        &'a mut self,
        recording: &'a mut Recording,
        quads: &'a mut Quads,
        part: &'a PartLayers,
    ) -> Composing<'a> {
        Composing {
            pool: &mut self.0,
            recording,
            quads,
            part,
        }
    }

    pub(super) fn sweep(&mut self, recording: &mut Recording) {
        let frame = recording.frame;
        for idle in (self.0).extract_if(.., |it| frame - it.last_frame >= IDLE_FRAMES) {
            recording.retire(idle.texture);
        }
    }
}

/// The work on one part.
pub(super) struct Composing<'a> {
    pool: &'a mut Vec<PooledPicture>,
    recording: &'a mut Recording,
    quads: &'a mut Quads,
    part: &'a PartLayers,
}

impl Composing<'_> {
    /// Returns a picture of some layers over another picture.
    pub(super) fn compose<'l>(
        &mut self,
        before: TextureId,
        layers: impl Iterator<Item = &'l LayerDraw>,
    ) -> TextureId {
        let (picture, mut copy) = (self.claim(), None);
        self.start_as(picture, before);
        for layer in layers {
            let mut draw = layer.draw.clone();
            draw.pipeline.output = Output::Color;
            if draw.pipeline.shader == Shader::Mix {
                // A pass cannot read its own target.
                let behind = *copy.get_or_insert_with(|| self.claim());
                self.start_as(behind, picture);
                self.recording.open_pass(picture, false);
                draw.textures[4] = behind;
            }
            self.recording.draw(draw);
        }
        picture
    }

    /// Gives part `number` the draws that turn the picture `before` it into that `after` it.
    pub(super) fn present(
        &mut self,
        number: usize,
        area: Rect,
        layers: &[LayerDraw],
        [after, before]: [TextureId; 2],
        encoding: Encoding,
    ) {
        // What the part hides of the game's sprites.
        let hiding = layers.iter().filter(|it| it.blend == Blend::SourceOver);
        let alone = match before {
            BLANK => after,
            _ => self.compose(BLANK, hiding),
        };
        // One draw dims every channel alike, which would not do for a mode that filters by colour.
        let filters = |it: &LayerDraw| {
            !matches!(it.blend, Blend::SourceOver | Blend::Lighter | Blend::Screen)
        };
        let draws: &[_] = match layers.iter().any(filters) {
            true => &[(Blending::DIM, DIM), (Blending::ADD_COLOR, ADD)],
            false => &[(Blending::OVER, OVER)],
        };
        self.recording.open_part(number);
        for &(blending, kind) in draws {
            let kind = kind
                + if encoding == Encoding::Linear {
                    LINEAR
                } else {
                    0
                };
            let pipeline = Pipeline::new(Shader::Present, blending, Output::Target);
            self.draw(area, kind, pipeline, [after, before, alone]);
        }
    }

    /// Opens a pass that starts `target` as a copy of `source`.
    fn start_as(&mut self, target: TextureId, source: TextureId) {
        self.recording.open_pass(target, true);
        if source != BLANK {
            let pipeline = Pipeline::new(Shader::Present, Blending::REPLACE, Output::Color);
            self.draw(self.part.screen(), COPY, pipeline, [source, BLANK, BLANK]);
        }
    }

    fn draw(&mut self, area: Rect, kind: u32, pipeline: Pipeline, [a, b, c]: [TextureId; 3]) {
        let (quad, state) = (
            self.part.quad(area, kind),
            (pipeline, [BLANK_PAGES, a, b, c]),
        );
        let draw = self.quads.push(self.recording, quad, state, |_| {});
        self.recording.draw(draw);
    }

    fn claim(&mut self) -> TextureId {
        let (size, frame) = (
            [self.part.view.width(), self.part.view.height(), 1],
            self.recording.frame,
        );
        let is_free = |it: &&mut PooledPicture| it.size == size && it.last_frame != frame;
        if let Some(free) = self.pool.iter_mut().find(is_free) {
            free.last_frame = frame;
            return free.texture;
        }
        let texture = self.recording.create(TextureKind::Color, size);
        self.pool.push(PooledPicture {
            texture,
            size,
            last_frame: frame,
        });
        texture
    }
}
