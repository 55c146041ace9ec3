//! The images that have been uploaded, and the taps that say how a tiling samples one.

use multiplane::{Error, Filter, Rect, Texture, Tiling};

use super::IDLE_FRAMES;
use crate::quads::pair;
use crate::recording::Recording;
use crate::{TextureId, TextureKind};

#[derive(Debug, Default)]
pub(super) struct ImageTextures(Vec<Uploaded>);

#[derive(Debug)]
struct Uploaded {
    key: u64,
    texture: TextureId,
    last_frame: u64,
}

impl ImageTextures {
    /// The texture for an image's texels. Those long out of use are freed when a new one comes.
    pub(super) fn get(
        &mut self,
        recording: &mut Recording,
        image: &Texture<'_>,
    ) -> Result<TextureId, Error> {
        let (key, size @ [width, height], frame) = (image.key(), image.size(), recording.frame);
        if let Some(uploaded) = self.0.iter_mut().find(|it| it.key == key) {
            uploaded.last_frame = frame;
            return Ok(uploaded.texture);
        }
        let names = [
            "the width of its image on this GPU",
            "the height of its image on this GPU",
        ];
        recording.check_size(names, size)?;
        for idle in (self.0).extract_if(.., |old| frame - old.last_frame > IDLE_FRAMES) {
            recording.retire(idle.texture);
        }
        let texture = recording.create(TextureKind::Color, [width, height, 1]);
        let texels = recording.write(texture, [0; 3], size);
        for (y, row) in (0..).zip(texels.chunks_mut(width as usize)) {
            image.row(y, row);
        }
        self.0.push(Uploaded {
            key,
            texture,
            last_frame: frame,
        });
        Ok(texture)
    }
}

/// Adds the taps of each column of an `area`, and then of each row. The core works them out, so the
/// GPU picks the very texels that a CPU does, however far the camera has gone.
pub(super) fn write_taps(tiling: &Tiling<'_>, area: Rect, data: &mut Vec<u32>) {
    let is_nearest = tiling.filter() == Filter::Nearest || tiling.magnification().is_some();
    let count = if is_nearest { 1 } else { 3 };
    data.extend([area.width(), count as u32]);
    let share = |x: i32| {
        let column = x.abs_diff(tiling.area().left) as usize;
        tiling.fade().get(column).copied().unwrap_or(u8::MAX)
    };
    let columns = (area.left..area.right).map(|x| (tiling.column_taps(x), share(x)));
    let rows = (area.top..area.bottom).map(|y| (tiling.row_taps(y), u8::MAX));
    for (taps, share) in columns.chain(rows) {
        let word = |(texel, weight)| pair([texel as u32, weight * u32::from(share)]);
        data.extend(taps.map(word).into_iter().take(count));
    }
}
