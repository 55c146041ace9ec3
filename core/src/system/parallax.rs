use super::ahead::Ahead;
use super::color::Frame;
use super::crossfade::{self, Crossfade};
use super::draw::{Director, Pass};
use super::lighting::{Chosen, Lighting};
use super::registry::{Handle, Registry};
use super::stage::{Preparation, Stage};
use crate::art::{Footprint, MaskStore};
use crate::color::Share;
use crate::limits::{DEFAULT_WORK_BUDGET, MAX_WORK_BUDGET};
use crate::{Biome, Canvas2d, Error, Feature, MaskQuality, PaletteChoice, Shot, Slot, Tier, View};

/// The frames over which a canvas paints the buffers of a prepared biome.
const WARMING_FRAMES: u32 = 32;

/// Holds biomes and their masks, and turns the active one into commands for a canvas.
///
/// It has no loop, clock or pixels of its own, and a game may have several. Drawing takes `&self`
/// and never allocates. A call that returns an error has changed nothing, so the biome that was
/// drawing goes on drawing.
///
/// `'a` is the life of what it borrows: lent storage, and biomes and palettes that are not
/// `'static`.
#[derive(Debug)]
pub struct Parallax<'a> {
    registry: Registry<'a>,
    store: MaskStore<'a>,
    /// The biome in use, then the one that it is fading into or that is prepared to follow it.
    stages: heapless::Vec<Stage<'a>, 2>,
    /// How many of the stages are in use.
    in_use: usize,
    /// The work on the last stage, while it is not whole.
    ahead: Option<Ahead>,
    fade: Share,
    crossfade: Option<Crossfade>,
    lighting: Lighting<'a>,
    tier: Tier,
    quality: MaskQuality,
    budget: u32,
}

impl<'a> Parallax<'a> {
    /// A system that keeps its masks on the heap, and knows the [built-in biomes](crate::biomes).
    #[cfg(feature = "alloc")]
    pub fn new() -> Self {
        let mut system = Self::empty();
        for &biome in crate::biomes::ALL {
            system
                .registry
                .insert(Handle::Borrowed(biome))
                .expect("the heap has room");
        }
        system
    }

    /// As [`new`](Self::new), but it knows no biome until one is registered. A program then links
    /// only the built-in art that it names.
    #[cfg(feature = "alloc")]
    pub fn empty() -> Self {
        Self::with_store(MaskStore::Heap(Default::default()))
    }

    /// A system that bakes masks into `storage`, and knows no biome until one is registered.
    ///
    /// [`Biome::storage_needed`] tells how much to lend. Biomes that bring their own masks need
    /// none: pass `&mut []`.
    #[inline(always)]
    pub fn with_storage(storage: &'a mut [u8]) -> Self {
        Self::with_store(MaskStore::lent(storage))
    }

    fn with_store(store: MaskStore<'a>) -> Self {
        Self {
            registry: Registry::new(),
            store,
            stages: heapless::Vec::new(),
            in_use: 0,
            ahead: None,
            fade: Share::NONE,
            crossfade: None,
            lighting: Lighting::DEFAULT,
            tier: Tier::default(),
            quality: MaskQuality::new(),
            budget: DEFAULT_WORK_BUDGET,
        }
    }

    /// Makes a biome known by its id. It replaces any with that id, at once if that one is in use.
    /// Masks that the two share are not baked again.
    ///
    /// # Errors
    /// If the biome is not [valid](Biome::validate), or there is no room for it.
    pub fn register(&mut self, biome: &'a Biome<'a>) -> Result<(), Error> {
        self.admit(Handle::Borrowed(biome))
    }

    /// As [`register`](Self::register), for a biome that the system is to own, such as a recipe.
    #[cfg(all(feature = "alloc", target_has_atomic = "ptr"))]
    pub fn register_owned(
        &mut self,
        source: impl crate::BiomeSource + 'static,
    ) -> Result<(), Error> {
        self.admit(Handle::Owned(alloc::sync::Arc::new(source)))
    }

    fn admit(&mut self, handle: Handle<'a>) -> Result<(), Error> {
        handle.biome().validate()?;
        let id = handle.biome().id();
        let replaced = self.held_ids().position(|held| held == id);
        if let Some(replaced) = replaced {
            let mut handles = self.held();
            handles[replaced] = handle.clone();
            self.hold(&handles, self.quality, Some(id))?;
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
            self.free(&|place, stage| place != gone && stage.is_whole());
            self.fade = Share::NONE;
        }
        Ok(())
    }

    /// Every biome that the system knows, in the order registered.
    pub fn biomes(&self) -> impl Iterator<Item = &Biome<'_>> {
        self.registry.biomes()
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
        let is_in_use = self.held_ids().any(|held| held == id);
        if self.next().is_some_and(|next| next.biome().id() != id) {
            self.free_next();
        }
        if is_in_use || self.in_use == self.stages.capacity() {
            return Ok(is_in_use);
        }
        if self.next().is_none() {
            self.stages.extend([Stage::new(handle.clone())]);
            self.ahead = Some(Ahead::new(&self.store));
        }
        let stage = &mut self.stages[self.in_use];
        let Some(ahead) = &mut self.ahead else {
            let rows = stage.warmth.map_or(0, |warmth| warmth.of(WARMING_FRAMES));
            stage.warmth = Some(Share::ratio(WARMING_FRAMES.min(rows + 1), WARMING_FRAMES));
            // The last rows are painted by the draw that follows the call which adds them.
            return Ok(rows == WARMING_FRAMES);
        };
        if let Err(error) = ahead.advance(stage, &mut self.store, self.quality) {
            self.free_next();
            // Only the plans of all the layers tell how much storage it would take.
            let mut handles = self.held();
            handles.extend([handle]);
            return Err(self.plan(&handles, self.quality).err().unwrap_or(error));
        }
        if stage.is_whole() {
            stage.warmth = Some(Share::NONE);
            self.ahead = None;
            self.settle(self.in_use);
        }
        Ok(false)
    }

    /// Disposes of the layers in use and prepares those of biome `id`, baking their masks. It ends
    /// any crossfade, and does nothing if `id` is active, so it may be called on every frame.
    ///
    /// # Errors
    /// If no biome has this id, a shape is past a limit, or the masks would not fit.
    pub fn set_biome(&mut self, id: &str) -> Result<(), Error> {
        if !self.held_ids().eq([id]) {
            self.show(&[self.registry.find(id)?])?;
            self.stages[0].warmth = None;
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
        if !self.held_ids().eq([from, to]) {
            self.show(&[self.registry.find(from)?, self.registry.find(to)?])?;
        }
        self.fade = Share::new(amount);
        self.crossfade = Some(crossfade::layers);
        Ok(())
    }

    /// Disposes of every layer, frees the masks and forgets the active biome. Dropping does so too.
    pub fn dispose(&mut self) {
        self.free(&|_, _| false);
        self.fade = Share::NONE;
    }

    /// Chooses which layers are drawn. It neither prepares nor disposes. The default is high.
    pub fn set_perf_tier(&mut self, tier: Tier) {
        if core::mem::replace(&mut self.tier, tier) != tier {
            self.stages.iter_mut().for_each(|stage| stage.bucket(tier));
        }
    }

    /// The tier in use.
    pub const fn perf_tier(&self) -> Tier {
        self.tier
    }

    /// Swaps the palette. The choice outlasts a change of biome: one that has no palette of that
    /// name shows its default.
    ///
    /// # Errors
    /// If no registered biome has a palette of that name.
    pub fn set_palette<'name>(
        &mut self,
        palette: impl Into<PaletteChoice<'name, 'a>>,
    ) -> Result<(), Error> {
        let palette = palette.into();
        self.blend_palettes(palette, palette, 0.0)
    }

    /// Colours the backdrop `amount` of the way from one palette to another. It bakes and repaints
    /// nothing, so it may be called on every frame.
    ///
    /// # Errors
    /// As for [`set_palette`](Self::set_palette), or unless `amount` lies from 0 to 1.
    pub fn blend_palettes<'name>(
        &mut self,
        from: impl Into<PaletteChoice<'name, 'a>>,
        to: impl Into<PaletteChoice<'name, 'a>>,
        amount: f64,
    ) -> Result<(), Error> {
        Error::check("the palette blend's amount", amount, 0.0..=1.0)?;
        let palettes = [
            Chosen::new(from.into(), self.biomes())?,
            Chosen::new(to.into(), self.biomes())?,
        ];
        self.lighting = Lighting {
            palettes,
            amount: Share::new(amount),
        };
        self.stages
            .iter_mut()
            .for_each(|stage| stage.light(self.lighting));
        Ok(())
    }

    /// Sets how large masks are baked, and bakes those in use again if that changes them.
    ///
    /// # Errors
    /// If the masks in use would no longer fit.
    pub fn set_mask_quality(&mut self, quality: MaskQuality) -> Result<(), Error> {
        if quality != self.quality {
            self.hold(&self.held(), quality, None)?;
            self.quality = quality;
        }
        Ok(())
    }

    /// Sets how many tiles and stamps a layer may expect in a 1920 x 1080 area. As the view zooms
    /// out, a layer starts to fade at half of this, and is gone when it reaches it.
    ///
    /// # Errors
    /// Unless it lies from 1 to [`MAX_WORK_BUDGET`].
    pub fn set_work_budget(&mut self, budget: u32) -> Result<(), Error> {
        Error::check(
            "the work budget",
            budget.into(),
            1.0..=MAX_WORK_BUDGET.into(),
        )?;
        self.budget = budget;
        self.stages
            .iter_mut()
            .for_each(|stage| stage.ration(budget));
        Ok(())
    }

    /// The active biome: during a crossfade, the one that shows more.
    pub fn active_biome(&self) -> Option<&Biome<'_>> {
        self.active_stage().map(Stage::biome)
    }

    /// The active biome's id.
    pub fn active_biome_id(&self) -> Option<&str> {
        self.active_biome().map(Biome::id)
    }

    /// The number of the active biome's layers that the tier keeps.
    pub fn active_layer_count(&self) -> usize {
        self.active_stage().map_or(0, |stage| stage.order.len())
    }

    /// The bytes that the masks baked by this system take.
    pub fn mask_bytes(&self) -> usize {
        self.store.bytes_used()
    }

    /// Draws one slot's layers by ascending depth, after the sky if the slot is `Back`. With no
    /// biome or an empty view it draws nothing.
    ///
    /// # Errors
    /// If the canvas lacks a layer's blend mode. The other layers are still drawn.
    pub fn draw_slot(
        &self,
        canvas: &mut dyn Canvas2d,
        slot: Slot,
        view: &View,
    ) -> Result<(), Error> {
        self.draw_slots(canvas, &[slot], view)
    }

    /// Draws all four slots in order, for a host with nothing to put between them. A software
    /// canvas does this faster than four calls, since it then passes over the frame only once.
    ///
    /// # Errors
    /// As for [`draw_slot`](Self::draw_slot).
    pub fn draw(&self, canvas: &mut dyn Canvas2d, view: &View) -> Result<(), Error> {
        self.draw_slots(canvas, &Slot::ALL, view)
    }

    /// Draws the given slots in turn, as one batch: `[Back, Mid]` before the terrain, say.
    ///
    /// # Errors
    /// As for [`draw_slot`](Self::draw_slot).
    pub fn draw_slots(
        &self,
        canvas: &mut dyn Canvas2d,
        slots: &[Slot],
        view: &View,
    ) -> Result<(), Error> {
        self.pass(canvas, slots, view, None)
    }

    /// One frame under `view`, to adjust, recolour, draw in parts or ask questions of.
    pub const fn shot(&self, view: &View) -> Shot<'_> {
        Shot::new(self, *view)
    }

    pub(super) fn pass(
        &self,
        canvas: &mut dyn Canvas2d,
        slots: &[Slot],
        view: &View,
        director: Option<&dyn Director>,
    ) -> Result<(), Error> {
        let (stage, next, unseen) = match &self.stages[..] {
            _ if view.width() == 0 || view.height() == 0 => return Ok(()),
            [] => return Ok(()),
            [first, ..] if self.in_use == 0 => (None, None, Some(first)),
            [from, to] if self.fade == Share::ALL => (Some(to), None, Some(from)),
            [from, to] if self.fade > Share::NONE => (Some(from), Some(to), None),
            [only, rest @ ..] => (Some(only), None, rest.first()),
        };
        let unseen =
            unseen.filter(|unseen| unseen.warmth.is_some() && canvas.can(Feature::Keeping));
        if stage.is_none() && unseen.is_none() {
            return Ok(());
        }
        let frame = Frame {
            system: self,
            view,
            director,
        };
        let code = self.stages.iter().find_map(Stage::images);
        let images = code.map(|code| (code.images)(&frame));
        let mut pass = Pass {
            images: images.unwrap_or_default(),
            canvas,
            view,
            system: self,
            budget: self.budget,
            director,
            outcome: Ok(()),
        };
        pass.canvas.begin_batch();
        for (nth, &slot) in slots.iter().enumerate() {
            if let Some(stage) = stage {
                if slot == Slot::Back {
                    // A fill brings no way back to the images that came before it.
                    if let Some(images) = images.filter(|_| nth > 0) {
                        pass.canvas.end_batch_with(images);
                        pass.canvas.begin_batch();
                    }
                    pass.sky(stage, next.map(|next| (next, self.fade)));
                }
                match next.zip(self.crossfade) {
                    Some((next, crossfade)) => crossfade(&mut pass, [stage, next], self.fade, slot),
                    None => pass.layers(stage, slot, Share::ALL),
                }
            }
            if let Some(unseen) = unseen {
                pass.warm(unseen, slot);
            }
        }
        match images {
            Some(images) => pass.canvas.end_batch_with(images),
            None => pass.canvas.end_batch(),
        }
        pass.outcome
    }

    pub(super) fn stages(&self) -> &[Stage<'a>] {
        &self.stages
    }

    pub(super) fn in_use(&self) -> &[Stage<'a>] {
        &self.stages[..self.in_use]
    }

    pub(super) const fn fade(&self) -> Share {
        self.fade
    }

    pub(super) const fn lighting(&self) -> Lighting<'a> {
        self.lighting
    }

    pub(super) const fn store(&self) -> &MaskStore<'a> {
        &self.store
    }

    pub(super) fn active_stage(&self) -> Option<&Stage<'a>> {
        self.in_use().get(usize::from(self.fade >= Share::HALF))
    }

    /// The stage that is prepared, or being prepared, to follow.
    fn next(&self) -> Option<&Stage<'a>> {
        self.stages.get(self.in_use)
    }

    fn held(&self) -> heapless::Vec<Handle<'a>, 2> {
        let in_use = self.stages.iter().take(self.in_use);
        in_use.map(|stage| stage.handle.clone()).collect()
    }

    fn held_ids(&self) -> impl Iterator<Item = &str> {
        let in_use = self.stages.iter().take(self.in_use);
        in_use.map(|stage| stage.biome().id())
    }

    fn position(&self, id: &str) -> Option<usize> {
        let mut stages = self.stages.iter();
        stages.position(|stage| stage.biome().id() == id)
    }

    /// Makes `handles` the biomes in use, without looking at a shape if they are all prepared.
    // Inlined, its swap of two stages would deepen every caller's stack by a kilobyte.
    #[inline(never)]
    fn show(&mut self, handles: &[Handle<'a>]) -> Result<(), Error> {
        let place = |handle: &Handle<'_>| self.position(handle.biome().id());
        let is_whole = |handle| place(handle).is_some_and(|at| self.stages[at].is_whole());
        if !handles.iter().all(is_whole) {
            return self.hold(handles, self.quality, None);
        }
        let first = place(&handles[0]).unwrap_or(0);
        self.stages.swap(0, first);
        self.in_use = handles.len();
        for stage in &mut self.stages {
            stage.warmth = stage.warmth.and(Some(Share::ALL));
        }
        // A game that turns back from a prepared crossfade may well turn again.
        if self.next().is_some_and(|next| next.warmth.is_none()) {
            self.free_next();
        }
        Ok(())
    }

    /// Checks that these biomes can be in use together.
    #[inline(never)]
    fn plan(
        &self,
        handles: &[Handle<'a>],
        quality: MaskQuality,
    ) -> Result<heapless::Vec<Preparation, 2>, Error> {
        let mut preparations = heapless::Vec::new();
        for handle in handles {
            preparations.extend([Preparation::new(handle.biome(), quality)?]);
        }
        let plans = preparations.iter().flat_map(Preparation::plans);
        self.store.admit(Footprint::of(plans)?)?;
        Ok(preparations)
    }

    /// Makes `handles` the biomes in use, and frees any other. One that is whole already stays
    /// prepared, unless it is the one being `replaced`.
    fn hold(
        &mut self,
        handles: &[Handle<'a>],
        quality: MaskQuality,
        replaced: Option<&str>,
    ) -> Result<(), Error> {
        let preparations = self.plan(handles, quality)?;
        let plans = preparations.iter().flat_map(Preparation::plans);

        // Nothing can fail from here on.
        self.release(&|_, stage| {
            let id = stage.biome().id();
            let is_wanted = handles.iter().any(|kept| kept.biome().id() == id);
            is_wanted && stage.is_whole() && Some(id) != replaced
        });
        self.store
            .retain(&|key| plans.clone().any(|plan| plan.key == key));
        for (place, (handle, preparation)) in handles.iter().zip(&preparations).enumerate() {
            let biome = handle.biome();
            self.store.bake(preparation.jobs(biome));
            let held = self.position(biome.id());
            if held.is_none() {
                biome.layers().iter().for_each(|layer| layer.prepare());
                self.stages.extend([Stage::new(handle.clone())]);
            }
            let from = held.unwrap_or(self.stages.len() - 1);
            self.stages.swap(place, from);
            self.stages[place].bind(preparation);
            self.settle(place);
        }
        self.in_use = handles.len();
        Ok(())
    }

    /// Applies the system's settings to a stage that has just been bound.
    fn settle(&mut self, place: usize) {
        let stage = &mut self.stages[place];
        stage.bucket(self.tier);
        stage.light(self.lighting);
        stage.ration(self.budget);
    }

    fn free_next(&mut self) {
        let in_use = self.in_use;
        self.free(&|place, _| place < in_use);
    }

    /// Releases each stage that is not to be kept, and frees the masks that only those used.
    fn free(&mut self, keep: Keep<'_>) {
        self.release(keep);
        self.store
            .retain(&|key| self.stages.iter().any(|stage| stage.uses_masks(key)));
    }

    /// Disposes of the layers of each stage that is not to be kept. None that is kept may be
    /// unfinished, since that work does not outlast a change in the store.
    #[inline(never)]
    fn release(&mut self, keep: Keep<'_>) {
        for place in (0..self.stages.len()).rev() {
            if !keep(place, &self.stages[place]) {
                self.stages[place].dispose();
                self.stages.remove(place);
                self.in_use -= usize::from(place < self.in_use);
            }
        }
        self.ahead = None;
    }
}

/// Tells from a stage's place and the stage whether it stays.
type Keep<'k> = &'k dyn Fn(usize, &Stage<'_>) -> bool;

#[cfg(feature = "alloc")]
impl Default for Parallax<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl Drop for Parallax<'_> {
    fn drop(&mut self) {
        self.release(&|_, _| false);
    }
}
