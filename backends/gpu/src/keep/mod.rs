//! The textures that layers are kept in from frame to frame.

mod ring;

use multiplane::{Buffer, BufferId, Error};

use crate::recording::Recording;
use crate::{TextureId, TextureKind};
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
    pub(crate) texture: TextureId,
    pub(crate) is_color: bool,
    pub(crate) ring: Ring,
}

#[derive(Debug, Default)]
pub(crate) struct KeptLayers(pub(crate) Vec<KeptLayer>);

impl KeptLayers {
    /// Finds or makes the texture of a buffer in a `part` of the frame, and returns its position.
    pub(crate) fn claim(
        &mut self,
        recording: &mut Recording,
        part: usize,
        buffer: &Buffer<'_>,
    ) -> Result<usize, Error> {
        let needed = [buffer.bounds().width(), buffer.bounds().height()];
        recording.check_size(["its width on this GPU", "its height on this GPU"], needed)?;
        let wanted = [0, 1].map(|axis| {
            let side = buffer.capacity()[axis].max(needed[axis]) + MOST_AHEAD;
            side.next_multiple_of(STEP).min(recording.longest_side)
        });
        let (name, is_color) = ((part, buffer.id()), buffer.is_color());

        // A layer that is drawn twice in one part needs two textures, since both are read later.
        let is_free = |kept: &KeptLayer| kept.name == name && kept.last_frame != recording.frame;
        if let Some(found) = self.0.iter().position(is_free) {
            let kept = &mut self.0[found];
            let size = kept.ring.size.map(i32::unsigned_abs);
            let fits = |axis: usize| (needed[axis]..=2 * wanted[axis]).contains(&size[axis]);
            if kept.is_color == is_color && fits(0) && fits(1) {
                kept.last_frame = recording.frame;
                return Ok(found);
            }
            recording.retire(self.0.swap_remove(found).texture);
        }
        let kind = match is_color {
            true => TextureKind::Color,
            false => TextureKind::Coverage,
        };
        self.0.push(KeptLayer {
            name,
            last_frame: recording.frame,
            texture: recording.create(kind, [wanted[0], wanted[1], 1]),
            is_color,
            ring: Ring::new(wanted),
        });
        Ok(self.0.len() - 1)
    }

    /// Frees idle layers, which changes the indices of the others.
    pub(crate) fn sweep(&mut self, recording: &mut Recording) {
        let frame = recording.frame;
        for idle in (self.0).extract_if(.., |kept| frame - kept.last_frame > IDLE_FRAMES) {
            recording.retire(idle.texture);
        }
    }
}
