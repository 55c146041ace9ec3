//! What a biome needs baked, worked out before anything is freed.

use super::Biome;
use crate::art::{BakeInput, BakePlan, Footprint};
use crate::limits::MAX_LAYERS;
use crate::{Error, MaskQuality};

/// A biome that has been checked, with a plan for each layer whose masks must be baked.
#[derive(Default)]
pub(super) struct BakePlans(pub(super) heapless::Vec<Option<BakePlan>, MAX_LAYERS>);

impl BakePlans {
    /// Plans in place, since each move would take another kilobyte of a small CPU's stack.
    #[inline(never)]
    pub(super) fn fill(
        &mut self,
        biome: &Biome<'_>,
        quality: MaskQuality,
    ) -> Result<Footprint, Error> {
        biome.validate()?;
        for (index, layer) in biome.layers().iter().enumerate() {
            let plan = Self::unbaked(biome, index).and_then(|artwork| {
                artwork
                    .map(|artwork| BakePlan::new(&artwork, quality))
                    .transpose()
            });
            self.0
                .extend([plan.map_err(|error| error.in_layer(layer.plane().id()))?]);
        }
        Footprint::of(self.plans()).map_err(|error| {
            let cost = |index: usize| self.0[index].as_ref().map_or(0.0, BakePlan::cost);
            biome.blame_costliest(error, &cost)
        })
    }

    /// A layer's artwork, unless the biome brings its masks, which are then checked.
    pub(super) fn unbaked<'b>(
        biome: &Biome<'b>,
        layer: usize,
    ) -> Result<Option<BakeInput<'b>>, Error> {
        match (biome.layers()[layer].artwork(), biome.baked_masks(layer)) {
            (Some(artwork), Some(bytes)) => artwork.check_masks(bytes).map(|()| None),
            (artwork, _) => Ok(artwork.map(|artwork| artwork.bake_input())),
        }
    }

    pub(super) fn plans(&self) -> impl Iterator<Item = &BakePlan> + Clone {
        self.0.iter().flatten()
    }

    pub(super) fn jobs<'p>(
        &'p self,
        biome: &Biome<'p>,
    ) -> impl Iterator<Item = (BakeInput<'p>, &'p BakePlan)> {
        let layers = biome.layers().iter().zip(&self.0);
        layers.filter_map(|(layer, plan)| Some((layer.artwork()?.bake_input(), plan.as_ref()?)))
    }
}

impl Biome<'_> {
    /// The bytes to lend [`Parallax::with_storage`](crate::Parallax::with_storage) so that it can
    /// bake this biome: 0 if the biome brings its masks. For a crossfade, add those of both biomes.
    ///
    /// # Errors
    /// Whatever else would make `set_biome` refuse the biome.
    pub fn storage_needed(&self, quality: MaskQuality) -> Result<usize, Error> {
        BakePlans::default()
            .fill(self, quality)
            .map(Footprint::to_bake)
    }
}
