//! The images that have been uploaded, and the taps that say how a tiling samples one.

use std::collections::HashMap;

use multiplane::{Error, Filter, Rect, Tiling};
use wgpu::{TextureFormat, TextureUsages};

use super::atlas::IDLE_FRAMES;
use crate::arrays::WordTexture;
use crate::gpu::{Binding, BoundTexture, Gpu};

#[derive(Debug, Default)]
pub(super) struct ImageTextures(HashMap<u64, Uploaded>);

#[derive(Debug)]
struct Uploaded {
    texture: BoundTexture,
    last_frame: u64,
}

impl ImageTextures {
    /// The texture for an image's texels. Those long out of use are freed when a new one comes.
    pub(super) fn get(
        &mut self,
        gpu: &mut Gpu,
        source: &multiplane::Texture<'_>,
    ) -> Result<&BoundTexture, Error> {
        let (key, last_frame) = (source.key(), gpu.frame);
        if !self.0.contains_key(&key) {
            let names = [
                "the width of its image on this GPU",
                "the height of its image on this GPU",
            ];
            gpu.check_size(names, source.size())?;
            (self.0).retain(|_, old| last_frame - old.last_frame <= IDLE_FRAMES);
        }
        let uploaded = self.0.entry(key).or_insert_with(|| Uploaded {
            texture: upload(gpu, source),
            last_frame,
        });
        uploaded.last_frame = last_frame;
        Ok(&uploaded.texture)
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.values().map(|it| it.texture.bytes()).sum()
    }
}

fn upload(gpu: &mut Gpu, source: &multiplane::Texture<'_>) -> BoundTexture {
    let [width, height] = source.size();
    let mut texels = vec![[0; 4]; width as usize * height as usize];
    for (y, row) in (0..).zip(texels.chunks_mut(width as usize)) {
        source.row(y, row);
    }
    let (format, usage) = (TextureFormat::Rgba8Unorm, TextureUsages::COPY_DST);
    let texture = gpu.texture(Binding::Picture, format, [width, height, 1], usage);
    gpu.write_texture(&texture, [0; 3], [width, height], (&texels, width));
    texture
}

/// Adds the taps of each column of an `area`, and then of each row. The core works them out, so the
/// GPU picks the very texels that a CPU does, however far the camera has gone.
///
/// Returns whether each has one tap, and not three.
pub(super) fn write_taps(tiling: &Tiling<'_>, area: Rect, words: &mut WordTexture) -> bool {
    let is_nearest = tiling.filter() == Filter::Nearest || tiling.magnification().is_some();
    let count = if is_nearest { 1 } else { 3 };
    let share = |x: i32| {
        let column = x.abs_diff(tiling.area().left) as usize;
        tiling.fade().get(column).copied().unwrap_or(u8::MAX)
    };
    let columns = (area.left..area.right).map(|x| (tiling.column_taps(x), share(x)));
    let rows = (area.top..area.bottom).map(|y| (tiling.row_taps(y), u8::MAX));
    let words = words.extend(count * (area.width() + area.height()) as usize);
    for (words, (taps, share)) in words.chunks_mut(count).zip(columns.chain(rows)) {
        for (word, (texel, weight)) in words.iter_mut().zip(taps) {
            *word = (weight * u32::from(share)) << 16 | texel as u32;
        }
    }
    is_nearest
}
