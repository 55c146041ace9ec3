//! Biomes that bring packed masks.

use multiplane::{Biome, Error, MaskQuality};

use super::Arena;

/// What `bake --packed` writes for each layer.
pub fn packed_masks<'a>(
    biome: &Biome<'_>,
    quality: MaskQuality,
    arena: &'a Arena,
) -> Result<&'a [&'a [u8]], Error> {
    biome.storage_needed(quality)?;
    let mut masks = Vec::new();
    for layer in biome.layers() {
        let bytes = layer.artwork().map(|artwork| artwork.bake_packed(quality));
        masks.push(&*arena.alloc_slice_copy(&bytes.transpose()?.unwrap_or_default()));
    }
    Ok(arena.alloc_slice_copy(&masks))
}

/// The same biome, with those.
pub fn packed<'a>(
    biome: &Biome<'a>,
    quality: MaskQuality,
    arena: &'a Arena,
) -> Result<&'a Biome<'a>, Error> {
    Ok(arena.alloc(biome.with_masks(packed_masks(biome, quality, arena)?)))
}
