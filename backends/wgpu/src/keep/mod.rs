//! The textures that layers are kept in from frame to frame.

mod ring;

use multiplane::{Buffer, BufferId, Error};
use wgpu::{TextureFormat, TextureUsages};

use crate::gpu::{Binding, BoundTexture, Gpu};
use ring::MOST_AHEAD;
pub(crate) use ring::{Ring, RingDamage};

/// A layer that has not been drawn for this many frames loses its texture.
const IDLE_FRAMES: u64 = 120;
/// Sides are multiples of this, so that a zoom or a resize seldom needs a new texture.
const STEP: u32 = 64;

#[derive(Debug)]
pub(crate) struct KeptLayer {
    /// The key includes the part of the frame, since two views see one layer at different places.
    name: (usize, BufferId),
    last_frame: u64,
    pub(crate) texture: BoundTexture,
    pub(crate) ring: Ring,
}

#[derive(Debug, Default)]
pub(crate) struct KeptLayers(pub(crate) Vec<KeptLayer>);

pub(crate) const fn format(is_color: bool) -> TextureFormat {
    match is_color {
        true => TextureFormat::Rgba8Unorm,
        false => TextureFormat::R8Unorm,
    }
}

impl KeptLayers {
    /// Finds or makes the texture of a buffer in a `part` of the frame, and returns its position.
    pub(crate) fn claim(
        &mut self,
        gpu: &Gpu,
        part: usize,
        buffer: &Buffer<'_>,
    ) -> Result<usize, Error> {
        let needed = [buffer.bounds().width(), buffer.bounds().height()];
        gpu.check_size(["its width on this GPU", "its height on this GPU"], needed)?;
        let wanted = [0, 1].map(|axis| {
            let side = buffer.capacity()[axis].max(needed[axis]) + MOST_AHEAD;
            side.next_multiple_of(STEP).min(gpu.longest_side)
        });
        let (name, format) = ((part, buffer.id()), format(buffer.is_color()));
        let suits = |kept: &KeptLayer| {
            let size = kept.ring.size.map(i32::unsigned_abs);
            kept.texture.raw.format() == format
                && (0..2).all(|axis| (needed[axis]..=2 * wanted[axis]).contains(&size[axis]))
        };
        let fresh = || {
            let (size, usage) = ([wanted[0], wanted[1], 1], TextureUsages::RENDER_ATTACHMENT);
            KeptLayer {
                name,
                last_frame: gpu.frame,
                texture: gpu.texture(Binding::Picture, format, size, usage),
                ring: Ring::new(wanted),
            }
        };

        // A layer that is drawn twice in one part needs two textures, since both are read later.
        let is_free = |kept: &KeptLayer| kept.name == name && kept.last_frame != gpu.frame;
        let Some(found) = self.0.iter().position(is_free) else {
            self.0.push(fresh());
            return Ok(self.0.len() - 1);
        };
        match &mut self.0[found] {
            kept if suits(kept) => kept.last_frame = gpu.frame,
            kept => *kept = fresh(),
        }
        Ok(found)
    }

    /// Frees idle layers, which changes the indices of the others.
    pub(crate) fn sweep(&mut self, frame: u64) {
        self.0.retain(|kept| frame - kept.last_frame <= IDLE_FRAMES);
    }

    pub(crate) fn bytes(&self) -> usize {
        self.0.iter().map(|kept| kept.texture.bytes()).sum()
    }
}
