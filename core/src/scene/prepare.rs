//! Loads a biome over many frames.

use super::bake_plans::BakePlans;
use super::loaded::LoadedBiome;
use crate::art::{BakeInput, BakePlan, Baker, Effort, Footprint, MaskStore};
use crate::{Error, MaskQuality};

/// The work on the first layer that a biome still lacks.
#[derive(Debug)]
pub(super) struct Loader {
    /// The masks in the store, and those of this layer once they are planned.
    footprint: Footprint,
    progress: Option<Progress>,
}

#[derive(Debug)]
struct Progress {
    plan: BakePlan,
    /// How many of the family's shapes the plan holds.
    surveyed: usize,
    baker: Option<Baker>,
}

impl Loader {
    pub(super) fn new(store: &MaskStore<'_>) -> Self {
        Self {
            footprint: store.footprint(),
            progress: None,
        }
    }

    /// Does a frame's share of adding layers to `loaded`.
    pub(super) fn advance(
        &mut self,
        loaded: &mut LoadedBiome<'_>,
        store: &mut MaskStore<'_>,
        quality: MaskQuality,
    ) -> Result<(), Error> {
        let (handle, effort) = (loaded.handle.clone(), &mut Effort::of_a_frame(quality));
        let biome = handle.biome();
        for (index, layer) in biome.layers().iter().enumerate().skip(loaded.layers.len()) {
            let named = |error: Error| error.in_layer(layer.plane().id());
            let mut plan = None;
            if let Some(artwork) = BakePlans::unbaked(biome, index).map_err(named)? {
                if !self.survey(&artwork, quality, effort).map_err(named)? {
                    break;
                }
                plan = self.bake(&artwork, store, effort).map_err(named)?;
                if plan.is_none() {
                    break;
                }
            }
            layer.prepare();
            loaded.add_layer(plan.as_ref());
        }
        Ok(())
    }

    /// Goes on with the plan, and tells whether it is whole.
    fn survey(
        &mut self,
        artwork: &BakeInput<'_>,
        quality: MaskQuality,
        effort: &mut Effort,
    ) -> Result<bool, Error> {
        let progress = match &mut self.progress {
            Some(progress) => progress,
            none => none.insert(Progress {
                plan: BakePlan::empty(artwork, quality)?,
                surveyed: 0,
                baker: None,
            }),
        };
        for shape in &artwork.shapes[progress.surveyed..] {
            if effort.is_spent() {
                return Ok(false);
            }
            effort.spend(progress.plan.add(artwork, shape)?);
            progress.surveyed += 1;
        }
        Ok(true)
    }

    /// Goes on baking, and gives the plan once the store holds its masks.
    fn bake(
        &mut self,
        artwork: &BakeInput<'_>,
        store: &mut MaskStore<'_>,
        effort: &mut Effort,
    ) -> Result<Option<BakePlan>, Error> {
        if let Some(Progress { plan, baker, .. }) = &mut self.progress
            && store.get(plan.key).is_none()
        {
            if baker.is_none() {
                self.footprint = self.footprint.with(plan).checked()?;
                store.admit(self.footprint)?;
            }
            if !store.bake_some(artwork, plan, baker.get_or_insert_default(), effort) {
                return Ok(None);
            }
        }
        Ok(self.progress.take().map(|progress| progress.plan))
    }
}
