//! A frame's steps and draws, as they are gathered.

use std::ops::Range;

use multiplane::Error;

use crate::{Draw, Step, TextureId, TextureKind};

/// What the last frame that was prepared asks of the GPU.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Stats {
    /// The bytes written to textures.
    pub upload_bytes: usize,
    /// The draw calls off screen, and those that rendering all of the frame once takes.
    pub draw_calls: usize,
    /// The pixels of kept layers that were painted.
    pub painted_pixels: usize,
}

/// One clear texel, for a binding that a draw does not read.
pub(crate) const BLANK: TextureId = 0;
pub(crate) const BLANK_PAGES: TextureId = 1;

/// A [`Step`], with ranges in the place of its slices.
#[derive(Clone, Debug)]
enum Upload {
    Plain(Step<'static>),
    Write(TextureId, [u32; 3], [u32; 2], Range<usize>),
}

/// Where a run of draws goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Destination {
    Texture { target: TextureId, clears: bool },
    Part(usize),
}

#[derive(Debug, Default)]
pub(crate) struct Recording {
    /// The longest side of a texture.
    pub(crate) longest_side: u32,
    /// How many frames have been prepared: the clock by which unused textures age.
    pub(crate) frame: u64,
    pub(crate) stats: Stats,
    uploads: Vec<Upload>,
    /// The bytes of the writes, held as words so that each starts aligned.
    staging: Vec<u32>,
    runs: Vec<(Destination, Range<usize>)>,
    draws: Vec<Draw>,
    /// The bytes of each texture in use.
    sizes: Vec<(TextureId, usize)>,
    /// To be freed before the next frame, since draws of this one may still read them.
    retired: Vec<TextureId>,
    next_id: TextureId,
}

impl Recording {
    /// Staging memory past this many words is given back after the frame that needed it.
    const KEPT_STAGING: usize = 1 << 18;

    pub(crate) fn new(longest_side: u32) -> Self {
        let mut recording = Self {
            longest_side: longest_side.min(u16::MAX.into()),
            ..Self::default()
        };
        recording.create(TextureKind::Color, [1, 1, 1]);
        recording.create(TextureKind::CoveragePages, [1, 1, 2]);
        recording
    }

    pub(crate) fn start_frame(&mut self) {
        // The first frame also makes the textures that the renderer was built with.
        if self.frame > 0 {
            self.uploads.clear();
        }
        self.frame += 1;
        self.stats = Stats::default();
        (self.staging).shrink_to(Self::KEPT_STAGING.max(4 * self.staging.len()));
        self.staging.clear();
        self.runs.clear();
        self.draws.clear();
        let freed = self.retired.drain(..).map(Step::Free);
        self.uploads.extend(freed.map(Upload::Plain));
    }

    /// Refuses a width and a height, so named, that no texture of the device can have.
    pub(crate) fn check_size(&self, names: [&'static str; 2], size: [u32; 2]) -> Result<(), Error> {
        let limits = 1.0..=self.longest_side.into();
        (0..2).try_for_each(|axis| Error::check(names[axis], size[axis].into(), limits.clone()))
    }

    pub(crate) fn create(&mut self, kind: TextureKind, size: [u32; 3]) -> TextureId {
        let texture = self.next_id;
        self.next_id += 1;
        self.define(texture, kind, size);
        texture
    }

    /// Makes a texture again at another size, for all of this frame's draws.
    pub(crate) fn resize(&mut self, texture: TextureId, kind: TextureKind, size: [u32; 3]) {
        self.sizes.retain(|&(id, _)| id != texture);
        self.uploads.push(Upload::Plain(Step::Free(texture)));
        self.define(texture, kind, size);
    }

    fn define(&mut self, texture: TextureId, kind: TextureKind, size: [u32; 3]) {
        let texels: usize = size.iter().map(|&side| side as usize).product();
        self.sizes.push((texture, texels * kind.texel_bytes()));
        self.uploads.push(Upload::Plain(Step::Create {
            texture,
            kind,
            size,
        }));
    }

    pub(crate) fn retire(&mut self, texture: TextureId) {
        self.sizes.retain(|&(id, _)| id != texture);
        self.retired.push(texture);
    }

    pub(crate) fn texture_bytes(&self) -> usize {
        self.sizes.iter().map(|(_, bytes)| bytes).sum()
    }

    /// Uploads a rectangle of texels at a column, row and page. Returns them, to be filled in.
    pub(crate) fn write<T: bytemuck::Pod>(
        &mut self,
        texture: TextureId,
        origin: [u32; 3],
        size: [u32; 2],
    ) -> &mut [T] {
        let len = size[0] as usize * size[1] as usize * size_of::<T>();
        let bytes = 4 * self.staging.len()..4 * self.staging.len() + len;
        self.stats.upload_bytes += len;
        self.staging.resize(bytes.end.div_ceil(4), 0);
        (self.uploads).push(Upload::Write(texture, origin, size, bytes.clone()));
        bytemuck::cast_slice_mut(&mut bytemuck::cast_slice_mut::<_, u8>(&mut self.staging)[bytes])
    }

    /// Starts a run of draws into a texture.
    pub(crate) fn open_pass(&mut self, target: TextureId, clears: bool) {
        self.open(Destination::Texture { target, clears });
    }

    /// Starts a part's run of draws into the game's pass.
    pub(crate) fn open_part(&mut self, part: usize) {
        self.open(Destination::Part(part));
    }

    fn open(&mut self, destination: Destination) {
        (self.runs).push((destination, self.draws.len()..self.draws.len()));
    }

    /// Adds to the open run, in the same call as the draw before if it can.
    pub(crate) fn draw(&mut self, draw: Draw) {
        let (_, run) = self.runs.last_mut().expect("a run is open");
        match self.draws[run.clone()].last_mut() {
            Some(last)
                if (last.pipeline, last.textures) == (draw.pipeline, draw.textures)
                    && last.vertices.end == draw.vertices.start =>
            {
                last.vertices.end = draw.vertices.end;
            }
            _ => {
                self.draws.push(draw);
                self.stats.draw_calls += 1;
                run.end += 1;
            }
        }
    }

    pub(crate) fn steps(&self) -> impl Iterator<Item = Step<'_>> {
        let uploads = self.uploads.iter().map(|upload| match *upload {
            Upload::Plain(step) => step,
            Upload::Write(texture, origin, size, ref bytes) => Step::Write {
                texture,
                origin,
                size,
                bytes: &bytemuck::cast_slice(&self.staging)[bytes.clone()],
            },
        });
        let passes = self.runs.iter().filter_map(|(to, draws)| match *to {
            Destination::Texture { target, clears } => Some(Step::Pass {
                target,
                clears,
                draws: &self.draws[draws.clone()],
            }),
            Destination::Part(_) => None,
        });
        uploads.chain(passes)
    }

    pub(crate) fn draws(&self, part: usize) -> &[Draw] {
        let run = (self.runs.iter()).find(|(to, _)| *to == Destination::Part(part));
        run.map_or(&[], |(_, draws)| &self.draws[draws.clone()])
    }
}
