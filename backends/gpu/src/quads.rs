//! The rectangles that are drawn, as `quad.wgsl` reads them. WebGL2 has neither storage buffers nor
//! a first instance, so they lie in textures, and a vertex finds its own by its index.

use multiplane::Rect;

use crate::recording::Recording;
use crate::{Draw, Pipeline, TextureId, TextureKind};

/// The words in a row of a texture. The shaders know it too.
const ROW: usize = 1024;
/// The most words of data that one quad may have: half of WebGL2's tallest texture.
const MOST_DATA: usize = ROW * 1024;
const HEADER_WORDS: usize = 5;
const VERTICES: u32 = 6;

/// What every shader knows of a quad.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Quad {
    /// The texels of the target that it covers.
    pub(crate) area: Rect,
    pub(crate) target_size: [u32; 2],
    /// The shader's `place` at the area's top left corner.
    pub(crate) place: [i32; 2],
    /// Up to 255. Each shader has its own kinds.
    pub(crate) kind: u32,
}

#[derive(Debug)]
pub(crate) struct Quads {
    headers: WordTexture,
    data: WordTexture,
}

impl Quads {
    pub(crate) fn new(recording: &mut Recording) -> Self {
        Self {
            headers: WordTexture::new(recording),
            data: WordTexture::new(recording),
        }
    }

    /// Adds a quad, whose data `write` appends, and returns a draw of it with these `textures` at
    /// bindings 2 to 5.
    pub(crate) fn push(
        &mut self,
        recording: &mut Recording,
        quad: Quad,
        (pipeline, [pages, source, behind, alone]): (Pipeline, [TextureId; 4]),
        write: impl FnOnce(&mut Vec<u32>),
    ) -> Draw {
        if self.headers.words.len().max(self.data.words.len()) >= MOST_DATA {
            self.upload(recording);
            recording.retire(self.headers.texture);
            recording.retire(self.data.texture);
            *self = Self::new(recording);
        }
        let first = (self.headers.words.len() / HEADER_WORDS) as u32 * VERTICES;
        let header: [u32; HEADER_WORDS] = [
            pair([quad.area.left, quad.area.top].map(i32::cast_unsigned)),
            pair([quad.area.width(), quad.area.height()]),
            pair(quad.target_size),
            pair(quad.place.map(i32::cast_unsigned)),
            (self.data.words.len() as u32) << 8 | quad.kind,
        ];
        self.headers.words.extend(header);
        write(&mut self.data.words);
        let (headers, data) = (self.headers.texture, self.data.texture);
        Draw {
            pipeline,
            textures: [headers, data, pages, source, behind, alone],
            vertices: first..first + VERTICES,
        }
    }

    /// Sends them to the GPU, and starts a new list.
    pub(crate) fn upload(&mut self, recording: &mut Recording) {
        self.headers.upload(recording);
        self.data.upload(recording);
    }
}

/// Two numbers of sixteen bits in a word.
pub(crate) const fn pair([low, high]: [u32; 2]) -> u32 {
    high << 16 | low
}

#[derive(Debug)]
struct WordTexture {
    texture: TextureId,
    rows: usize,
    words: Vec<u32>,
    /// What the texture holds, so that a still picture uploads nothing.
    uploaded: Vec<u32>,
}

impl WordTexture {
    fn new(recording: &mut Recording) -> Self {
        let rows = 16;
        Self {
            texture: recording.create(TextureKind::Words, [ROW as u32, rows as u32, 1]),
            rows,
            words: Vec::with_capacity(rows * ROW),
            uploaded: Vec::with_capacity(rows * ROW),
        }
    }

    fn upload(&mut self, recording: &mut Recording) {
        if !self.uploaded.starts_with(&self.words) {
            if self.words.len() > self.rows * ROW {
                self.rows = self.words.len().div_ceil(ROW).next_power_of_two();
                let size = [ROW as u32, self.rows as u32, 1];
                recording.resize(self.texture, TextureKind::Words, size);
            }
            let (rows, rest) = self.words.as_chunks::<ROW>();
            let parts = [(0, rows.as_flattened()), (rows.len() as u32, rest)];
            for (top, words) in parts.into_iter().filter(|(_, words)| !words.is_empty()) {
                let size = [words.len().min(ROW), words.len().div_ceil(ROW)].map(|it| it as u32);
                (recording.write(self.texture, [0, top, 0], size)).copy_from_slice(words);
            }
            std::mem::swap(&mut self.words, &mut self.uploaded);
        }
        self.words.clear();
    }
}
