use super::crossfade::Interleave;
use super::lighting::{Lighting, StoredChoice};
use super::loaded::LoadedBiome;
use super::prepare::Loader;
#[cfg(feature = "alloc")]
use super::registry::Handle;
use super::registry::Registry;
use crate::art::MaskStore;
use crate::color::Share;
use crate::limits::{DEFAULT_WORK_BUDGET, MAX_WORK_BUDGET};
use crate::{Biome, Error, MaskQuality, PaletteChoice, Tier};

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
    pub(super) registry: Registry<'a>,
    pub(crate) store: MaskStore<'a>,
    /// The biome in use, then the one that it is fading into or that is prepared to follow it.
    pub(crate) loaded: heapless::Vec<LoadedBiome<'a>, 2>,
    /// How many of those are in use.
    pub(super) in_use: usize,
    /// The work on the last biome, while it is not whole.
    pub(super) loader: Option<Loader>,
    pub(crate) fade: Share,
    pub(crate) interleave: Option<Interleave>,
    pub(crate) lighting: Lighting<'a>,
    pub(super) tier: Tier,
    pub(super) quality: MaskQuality,
    pub(crate) budget: u32,
}

impl<'a> Parallax<'a> {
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

    /// A system on the heap that knows these biomes. They are checked when they are first set.
    #[cfg(feature = "alloc")]
    pub(crate) fn knowing(biomes: &[&'a Biome<'a>]) -> Self {
        let mut system = Self::empty();
        for &biome in biomes {
            let inserted = system.registry.insert(Handle::Borrowed(biome));
            inserted.expect("the heap has room");
        }
        system
    }

    fn with_store(store: MaskStore<'a>) -> Self {
        Self {
            registry: Registry::new(),
            store,
            loaded: heapless::Vec::new(),
            in_use: 0,
            loader: None,
            fade: Share::NONE,
            interleave: None,
            lighting: Lighting::DEFAULT,
            tier: Tier::default(),
            quality: MaskQuality::new(),
            budget: DEFAULT_WORK_BUDGET,
        }
    }

    /// Every biome that the system knows, in the order registered.
    pub fn biomes(&self) -> impl Iterator<Item = &Biome<'_>> {
        self.registry.biomes()
    }

    /// Chooses which layers are drawn. It neither prepares nor disposes. The default is high.
    pub fn set_perf_tier(&mut self, tier: Tier) {
        if core::mem::replace(&mut self.tier, tier) != tier {
            self.loaded
                .iter_mut()
                .for_each(|biome| biome.apply_tier(tier));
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
            StoredChoice::new(from.into(), self.biomes())?,
            StoredChoice::new(to.into(), self.biomes())?,
        ];
        self.lighting = Lighting {
            palettes,
            amount: Share::new(amount),
        };
        self.loaded
            .iter_mut()
            .for_each(|biome| biome.apply_lighting(self.lighting));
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
        self.loaded
            .iter_mut()
            .for_each(|biome| biome.apply_budget(budget));
        Ok(())
    }

    /// The active biome: during a crossfade, the one that shows more.
    pub fn active_biome(&self) -> Option<&Biome<'_>> {
        self.active().map(LoadedBiome::biome)
    }

    /// The active biome's id.
    pub fn active_biome_id(&self) -> Option<&str> {
        self.active_biome().map(Biome::id)
    }

    /// The number of the active biome's layers that the tier keeps.
    pub fn active_layer_count(&self) -> usize {
        self.active().map_or(0, |biome| biome.order.len())
    }

    /// The bytes that the masks baked by this system take.
    pub fn mask_bytes(&self) -> usize {
        self.store.bytes_used()
    }

    pub(crate) fn in_use(&self) -> &[LoadedBiome<'a>] {
        &self.loaded[..self.in_use]
    }

    pub(crate) fn active(&self) -> Option<&LoadedBiome<'a>> {
        self.in_use().get(usize::from(self.fade >= Share::HALF))
    }
}
