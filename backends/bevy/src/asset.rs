//! A biome with its masks baked. Cameras share them, so showing one takes no time.

use std::fmt;
use std::sync::Arc;

use bevy::asset::uuid::Uuid;
use bevy::prelude::*;
use bevy::tasks::AsyncComputeTaskPool;
use bumpalo::Bump;
use multiplane::{Biome, BiomeSource, Error, MaskQuality};
use self_cell::{MutBorrow, self_cell};

/// A biome that is ready to draw. [`AssetServer::load`] reads one from a recipe, and
/// [`add_biome`](AddBiome::add_biome) takes one that is built in or written in Rust.
#[derive(Asset, TypePath, Clone)]
pub struct BiomeAsset(pub(crate) Baked);

impl BiomeAsset {
    /// Bakes a biome's masks on the [`AsyncComputeTaskPool`]. Give it to [`AssetServer::add_async`].
    ///
    /// # Errors
    /// If the biome is not valid, or its masks would be past a [limit](multiplane::limits).
    pub async fn bake(
        source: impl BiomeSource + 'static,
        quality: MaskQuality,
    ) -> Result<Self, Error> {
        let owner = Owner {
            source: Box::new(source),
            arena: MutBorrow::new(Bump::new()),
        };
        let bake = async move {
            BakedCell::try_new(owner, |owner| {
                with_masks(owner.source.biome(), owner.arena.borrow_mut(), quality)
            })
        };
        let cell = AsyncComputeTaskPool::get().spawn(bake).await?;
        Ok(Self(Baked(Arc::new(cell))))
    }

    /// The biome, with its id, layers and palettes.
    pub fn biome(&self) -> &Biome<'_> {
        self.0.0.borrow_owner().source.biome()
    }
}

impl fmt::Debug for BiomeAsset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("BiomeAsset")
            .field(&self.biome().id())
            .finish()
    }
}

/// Lets an [`AssetServer`] take a biome that is in no file.
pub trait AddBiome {
    /// [Bakes](BiomeAsset::bake) a biome at the default quality. An error is logged.
    fn add_biome(&self, source: impl BiomeSource + 'static) -> Handle<BiomeAsset>;
}

impl AddBiome for AssetServer {
    fn add_biome(&self, source: impl BiomeSource + 'static) -> Handle<BiomeAsset> {
        self.add_async(BiomeAsset::bake(source, MaskQuality::new()))
    }
}

/// The biome as a `Parallax` is given it: with its masks.
#[derive(Clone)]
pub(crate) struct Baked(Arc<BakedCell>);

impl BiomeSource for Baked {
    fn biome(&self) -> &Biome<'_> {
        self.0.borrow_dependent()
    }
}

struct Owner {
    source: Box<dyn BiomeSource>,
    arena: MutBorrow<Bump>,
}

self_cell!(
    struct BakedCell {
        owner: Owner,
        #[covariant]
        dependent: Biome,
    }
);

fn with_masks<'a>(
    biome: &Biome<'a>,
    arena: &'a Bump,
    quality: MaskQuality,
) -> Result<Biome<'a>, Error> {
    let has_stamps = biome.layers().iter().any(|it| it.artwork().is_some());
    if biome.storage_needed(quality)? == 0 && has_stamps {
        // It came from `multiplane bake`, with masks and no shapes.
        return Ok(*biome);
    }
    let mut masks = Vec::<&[u8]>::new();
    for layer in biome.layers() {
        let baked = layer.artwork().map(|artwork| artwork.bake(quality));
        let baked = baked.transpose()?.unwrap_or_default();
        let twin = masks.iter().copied().find(|&other| other == baked);
        masks.push(twin.unwrap_or_else(|| arena.alloc_slice_copy(&baked)));
    }
    // A system tells biomes apart by id, and two recipes, or two saves of one, may have the same.
    let id = arena.alloc_str(&Uuid::new_v4().to_string());
    Ok(biome.with_id(id).with_masks(arena.alloc_slice_copy(&masks)))
}
