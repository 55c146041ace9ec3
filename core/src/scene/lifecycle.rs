//! Brings biomes into use and out of it. A call that fails changes nothing.

use super::bake_plans::BakePlans;
use super::crossfade::interleave;
use super::loaded::LoadedBiome;
use super::prepare::Loader;
use super::registry::Handle;
use crate::art::Footprint;
use crate::color::Share;
use crate::{Biome, Error, MaskQuality, Parallax};

/// The frames over which a canvas paints the buffers of a prepared biome.
const PREPAINT_FRAMES: u32 = 32;

impl<'a> Parallax<'a> {
    /// Makes a biome known by its id. It replaces any with that id, at once if that one is in use.
    /// Masks that the two share are not baked again.
    ///
    /// # Errors
    /// If the biome is not [valid](Biome::validate), or there is no room for it.
    pub fn register(&mut self, biome: &'a Biome<'a>) -> Result<(), Error> {
        self.add(Handle::Borrowed(biome))
    }

    /// As [`register`](Self::register), for a biome that the system is to own, such as a recipe.
    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    pub fn register_owned(
        &mut self,
        source: impl crate::BiomeSource + 'static,
    ) -> Result<(), Error> {
        self.add(Handle::Owned(alloc::sync::Arc::new(source)))
    }

    fn add(&mut self, handle: Handle<'a>) -> Result<(), Error> {
        handle.biome().validate()?;
        let id = handle.biome().id();
        let replaced = self.ids_in_use().position(|held| held == id);
        if let Some(replaced) = replaced {
            let mut handles = self.handles_in_use();
            handles[replaced] = handle.clone();
            self.load(&handles, self.quality, Some(id))?;
        } else if self.position(id).is_some() {
            self.free_next();
        }
        self.registry.insert(handle)
    }

    /// Forgets a biome, and frees its masks and whatever else the system owns of it. If it was in
    /// use, the other biome of a crossfade is left active, or else none is.
    ///
    /// # Errors
    /// If no biome has this id.
    pub fn unregister(&mut self, id: &str) -> Result<(), Error> {
        self.registry.remove(id)?;
        if let Some(gone) = self.position(id) {
            self.free(&|place, biome| place != gone && biome.is_whole());
            self.fade = Share::NONE;
        }
        Ok(())
    }

    /// Does a small share of the work that biome `id` needs, so that a later
    /// [`crossfade`](Self::crossfade) or [`set_biome`](Self::set_biome) has none left. Call it on
    /// each frame for a few seconds beforehand. It returns whether the biome is ready.
    ///
    /// It first bakes the masks. Then each draw has a canvas that
    /// [keeps buffers](crate::Feature::Keeping) paint a few more rows of the biome's layers, unseen,
    /// and scroll them from then on. The picture never changes.
    ///
    /// One biome is held ready, until it is set or another is prepared. Naming the active biome
    /// frees it. During a crossfade, a third biome must wait.
    ///
    /// ```
    /// # let mut backdrop = multiplane::Parallax::new();
    /// # backdrop.set_mask_quality(multiplane::MaskQuality::new().with_sharp_zoom(0.1)?)?;
    /// backdrop.set_biome("sunrise")?;
    /// while !backdrop.prepare("cavern")? {
    ///     // Draw a frame.
    /// }
    /// backdrop.crossfade("sunrise", "cavern", 0.01)?;
    /// # Ok::<(), multiplane::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for `crossfade`, when the work reaches the cause. What was prepared is then freed.
    pub fn prepare(&mut self, id: &str) -> Result<bool, Error> {
        let handle = self.registry.find(id)?;
        let is_in_use = self.ids_in_use().any(|held| held == id);
        if self.next().is_some_and(|next| next.biome().id() != id) {
            self.free_next();
        }
        if is_in_use || self.in_use == self.loaded.capacity() {
            return Ok(is_in_use);
        }
        if self.next().is_none() {
            self.loaded.extend([LoadedBiome::new(handle.clone())]);
            self.loader = Some(Loader::new(&self.store));
        }
        let biome = &mut self.loaded[self.in_use];
        let Some(loader) = &mut self.loader else {
            let rows = biome
                .prepainted
                .map_or(0, |prepainted| prepainted.of(PREPAINT_FRAMES));
            biome.prepainted = Some(Share::ratio(PREPAINT_FRAMES.min(rows + 1), PREPAINT_FRAMES));
            // The last rows are painted by the draw that follows the call which adds them.
            return Ok(rows == PREPAINT_FRAMES);
        };
        if let Err(error) = loader.advance(biome, &mut self.store, self.quality) {
            self.free_next();
            // Only the plans of all the layers tell how much storage it would take.
            let mut handles = self.handles_in_use();
            handles.extend([handle]);
            return Err(self
                .plan_bakes(&handles, self.quality, &mut Default::default())
                .err()
                .unwrap_or(error));
        }
        if biome.is_whole() {
            biome.prepainted = Some(Share::NONE);
            self.loader = None;
            self.apply_settings(self.in_use);
        }
        Ok(false)
    }

    /// Disposes of the layers in use and prepares those of biome `id`, baking their masks. It ends
    /// any crossfade, and does nothing if `id` is active, so it may be called on every frame.
    ///
    /// # Errors
    /// If no biome has this id, a shape is past a limit, or the masks would not fit.
    pub fn set_biome(&mut self, id: &str) -> Result<(), Error> {
        if !self.ids_in_use().eq([id]) {
            self.show(&[self.registry.find(id)?])?;
            self.loaded[0].prepainted = None;
        }
        self.fade = Share::NONE;
        Ok(())
    }

    /// Holds two biomes and draws `amount` of the way from one to the other.
    ///
    /// At 0 and 1 the picture is exactly that of `from` and of `to`. Only the first call prepares
    /// anything, so call it on every frame of the fade, then [`set_biome`](Self::set_biome) to free
    /// the other biome.
    ///
    /// A layer that is the same in both but for its colour, id included, is not faded: only its
    /// colour changes.
    ///
    /// # Errors
    /// As for `set_biome`, or unless `amount` lies from 0 to 1.
    pub fn crossfade(&mut self, from: &str, to: &str, amount: f64) -> Result<(), Error> {
        Error::check("the crossfade's amount", amount, 0.0..=1.0)?;
        if from == to {
            return self.set_biome(from);
        }
        if !self.ids_in_use().eq([from, to]) {
            self.show(&[self.registry.find(from)?, self.registry.find(to)?])?;
        }
        self.fade = Share::new(amount);
        self.interleave = Some(interleave);
        Ok(())
    }

    /// Disposes of every layer, frees the masks and forgets the active biome. Dropping does so too.
    pub fn dispose(&mut self) {
        self.free(&|_, _| false);
        self.fade = Share::NONE;
    }

    /// Sets how large masks are baked, and bakes those in use again if that changes them.
    ///
    /// # Errors
    /// If the masks in use would no longer fit.
    pub fn set_mask_quality(&mut self, quality: MaskQuality) -> Result<(), Error> {
        if quality != self.quality {
            self.load(&self.handles_in_use(), quality, None)?;
            self.quality = quality;
        }
        Ok(())
    }

    /// The biome that is prepared, or being prepared, to follow.
    fn next(&self) -> Option<&LoadedBiome<'a>> {
        self.loaded.get(self.in_use)
    }

    fn handles_in_use(&self) -> heapless::Vec<Handle<'a>, 2> {
        let in_use = self.loaded.iter().take(self.in_use);
        in_use.map(|biome| biome.handle.clone()).collect()
    }

    fn ids_in_use(&self) -> impl Iterator<Item = &str> {
        let in_use = self.loaded.iter().take(self.in_use);
        in_use.map(|biome| biome.biome().id())
    }

    fn position(&self, id: &str) -> Option<usize> {
        let mut loaded = self.loaded.iter();
        loaded.position(|biome| biome.biome().id() == id)
    }

    /// Makes `handles` the biomes in use, without looking at a shape if they are all prepared.
    // Inlined, its swap of two biomes would deepen every caller's stack by a kilobyte.
    #[inline(never)]
    fn show(&mut self, handles: &[Handle<'a>]) -> Result<(), Error> {
        let place = |handle: &Handle<'_>| self.position(handle.biome().id());
        let is_whole = |handle| place(handle).is_some_and(|at| self.loaded[at].is_whole());
        if !handles.iter().all(is_whole) {
            return self.load(handles, self.quality, None);
        }
        let first = place(&handles[0]).unwrap_or(0);
        self.loaded.swap(0, first);
        self.in_use = handles.len();
        for biome in &mut self.loaded {
            biome.prepainted = biome.prepainted.and(Some(Share::ALL));
        }
        // A game that turns back from a prepared crossfade may well turn again.
        if self.next().is_some_and(|next| next.prepainted.is_none()) {
            self.free_next();
        }
        Ok(())
    }

    /// Checks that these biomes can be in use together.
    #[inline(never)]
    fn plan_bakes(
        &self,
        handles: &[Handle<'a>],
        quality: MaskQuality,
        bakes: &mut [BakePlans; 2],
    ) -> Result<(), Error> {
        for (handle, bake) in handles.iter().zip(&mut *bakes) {
            bake.fill(handle.biome(), quality)?;
        }
        let plans = bakes.iter().flat_map(BakePlans::plans);
        self.store.admit(Footprint::of(plans)?)
    }

    /// Makes `handles` the biomes in use, and frees any other. One that is whole already stays
    /// prepared, unless it is the one being `replaced`.
    fn load(
        &mut self,
        handles: &[Handle<'a>],
        quality: MaskQuality,
        replaced: Option<&str>,
    ) -> Result<(), Error> {
        let mut bakes = Default::default();
        self.plan_bakes(handles, quality, &mut bakes)?;
        let plans = bakes.iter().flat_map(BakePlans::plans);

        // Nothing can fail from here on.
        self.release(&|_, biome| {
            let id = biome.biome().id();
            let is_wanted = handles.iter().any(|kept| kept.biome().id() == id);
            is_wanted && biome.is_whole() && Some(id) != replaced
        });
        self.store
            .retain(&|key| plans.clone().any(|plan| plan.key == key));
        for (place, (handle, bake)) in handles.iter().zip(&bakes).enumerate() {
            let biome = handle.biome();
            self.store.bake(bake.jobs(biome));
            let held = self.position(biome.id());
            if held.is_none() {
                biome.layers().iter().for_each(|layer| layer.prepare());
                self.loaded.extend([LoadedBiome::new(handle.clone())]);
            }
            let from = held.unwrap_or(self.loaded.len() - 1);
            self.loaded.swap(place, from);
            self.loaded[place].layers.clear();
            for plan in &bake.0 {
                self.loaded[place].add_layer(plan.as_ref());
            }
            self.apply_settings(place);
        }
        self.in_use = handles.len();
        Ok(())
    }

    /// Applies the system's settings to a biome that has just been loaded.
    fn apply_settings(&mut self, place: usize) {
        let biome = &mut self.loaded[place];
        biome.apply_tier(self.tier);
        biome.apply_lighting(self.lighting);
        biome.apply_budget(self.budget);
    }

    fn free_next(&mut self) {
        let in_use = self.in_use;
        self.free(&|place, _| place < in_use);
    }

    /// Releases each biome that is not to be kept, and frees the masks that only those used.
    fn free(&mut self, keep: Keep<'_>) {
        self.release(keep);
        self.store
            .retain(&|key| self.loaded.iter().any(|biome| biome.uses_masks(key)));
    }

    /// Disposes of the layers of each biome that is not to be kept. None that is kept may be
    /// unfinished, since that work does not outlast a change in the store.
    #[inline(never)]
    fn release(&mut self, keep: Keep<'_>) {
        for place in (0..self.loaded.len()).rev() {
            if !keep(place, &self.loaded[place]) {
                self.loaded[place].dispose();
                self.loaded.remove(place);
                self.in_use -= usize::from(place < self.in_use);
            }
        }
        self.loader = None;
    }
}

/// Tells whether the loaded biome at a position stays.
type Keep<'k> = &'k dyn Fn(usize, &LoadedBiome<'_>) -> bool;

impl Drop for Parallax<'_> {
    fn drop(&mut self) {
        self.release(&|_, _| false);
    }
}
