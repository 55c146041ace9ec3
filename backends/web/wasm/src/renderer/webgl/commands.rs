//! A frame's steps as words, which `src/webgl/driver.ts` reads from memory.
//!
//! There is a list of commands for the work before the game's pass, and then one for each part. The
//! first words tell where each list starts, and where the last one ends.

use std::ops::Range;

use multiplane_gpu::{Blending, Draw, Factor, GpuRenderer, Step, TextureId};

const CREATE: u32 = 0;
const FREE: u32 = 1;
const WRITE: u32 = 2;
const PASS: u32 = 3;
const DRAW: u32 = 4;

#[derive(Default)]
pub(crate) struct Commands {
    words: Vec<u32>,
    ended_lists: usize,
}

impl Commands {
    pub(crate) fn start(&mut self, parts: usize) {
        self.words.clear();
        self.words.resize(parts + 2, parts as u32 + 2);
        self.ended_lists = 0;
    }

    /// Adds all that `renderer` has prepared.
    pub(crate) fn frame(&mut self, renderer: &GpuRenderer) {
        renderer.steps().for_each(|step| self.step(step));
        self.end_list();
        for part in 0..renderer.part_count() {
            self.draws(renderer.draws(part));
            self.end_list();
        }
    }

    pub(crate) fn address(&self) -> *const u8 {
        self.words.as_ptr().cast()
    }

    pub(super) fn end_list(&mut self) {
        self.ended_lists += 1;
        self.words[self.ended_lists] = self.words.len() as u32;
    }

    pub(super) fn step(&mut self, step: Step<'_>) {
        match step {
            Step::Create {
                texture,
                kind,
                size: [width, height, pages],
            } => {
                self.push(&[CREATE, texture, kind as u32, width, height, pages]);
            }
            Step::Free(texture) => self.push(&[FREE, texture]),
            Step::Write {
                texture,
                origin: [x, y, page],
                size: [width, height],
                bytes,
            } => {
                let address = bytes.as_ptr().addr() as u32;
                self.push(&[WRITE, texture, x, y, page, width, height, address]);
            }
            Step::Pass {
                target,
                clears,
                draws,
            } => {
                self.push(&[PASS, target, clears.into()]);
                self.draws(draws);
            }
        }
    }

    pub(super) fn draw(
        &mut self,
        shader: u32,
        blending: Blending,
        textures: [TextureId; 6],
        vertices: Range<u32>,
    ) {
        self.push(&[DRAW, shader, vertices.start, vertices.len() as u32]);
        self.push(
            [blending.color, blending.alpha]
                .map(|pair| pair.map(gl_factor))
                .as_flattened(),
        );
        self.push(&textures);
    }

    fn draws(&mut self, draws: &[Draw]) {
        for Draw {
            pipeline,
            textures,
            vertices,
        } in draws
        {
            self.draw(
                pipeline.shader as u32,
                pipeline.blending,
                *textures,
                vertices.clone(),
            );
        }
    }

    #[inline(never)]
    fn push(&mut self, words: &[u32]) {
        self.words.extend_from_slice(words);
    }
}

const fn gl_factor(factor: Factor) -> u32 {
    match factor {
        Factor::Zero => 0,
        Factor::One => 1,
        Factor::Src => 0x300,
        Factor::OneMinusSrc => 0x301,
        Factor::OneMinusSrcAlpha => 0x303,
        Factor::DstAlpha => 0x304,
        Factor::OneMinusDstAlpha => 0x305,
        Factor::Dst => 0x306,
        Factor::OneMinusDst => 0x307,
    }
}
