//! Applies a camera's components to a `Parallax` system. The main world and the render world each have
//! a system of their own, so neither waits for the other.

use multiplane::{BiomeSource, Error, Palette, Parallax, Shot, Tier, View};

use crate::asset::Baked;
use crate::steering::{core_color, share};
use crate::{Adjustment, BackdropPalette, PaletteOverlay};

/// All that decides one frame of a backdrop, but for the view.
#[derive(Clone)]
pub(crate) struct Scene {
    /// The same one twice, unless they are crossfading.
    pub(crate) biomes: [Baked; 2],
    pub(crate) fade: f64,
    pub(crate) tier: Tier,
    pub(crate) unit: f32,
    pub(crate) palette: BackdropPalette,
    pub(crate) overlay: PaletteOverlay,
    pub(crate) adjustments: Vec<Adjustment>,
}

impl Scene {
    pub(crate) fn load_biomes(&self, system: &mut Parallax<'static>) -> Result<(), Error> {
        for baked in &self.biomes {
            if !system.biomes().any(|it| it.id() == baked.biome().id()) {
                system.register_owned(baked.clone())?;
            }
        }
        let ids = self.biomes.each_ref().map(|baked| baked.biome().id());
        system.crossfade(ids[0], ids[1], self.fade)?;
        system.set_perf_tier(self.tier);
        let known = system.biomes().map(|biome| biome.id());
        let unused = Vec::from_iter(known.filter(|id| !ids.contains(id)).map(str::to_owned));
        unused.iter().try_for_each(|id| system.unregister(id))
    }

    /// Leaves the default palette if it fails.
    pub(crate) fn load_palette(&self, system: &mut Parallax<'static>) -> Result<(), Error> {
        let BackdropPalette { from, to, amount } = &self.palette;
        (system.blend_palettes(&**from, &**to, share(*amount)))
            .or_else(|error| system.set_palette("default").and(Err(error)))
    }

    /// A shot borrows lists that are made here, so it cannot be returned.
    pub(crate) fn with_shot<T>(
        &self,
        system: &Parallax<'_>,
        view: &View,
        take: impl FnOnce(Shot<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let colors = self.overlay.colors.iter();
        let colors = Vec::from_iter(colors.map(|(slot, color)| (&**slot, core_color(*color))));
        let adjustments = Vec::from_iter(self.adjustments.iter().map(|it| it.to_core(self.unit)));
        let shot = system.shot(view).with_adjustments(&adjustments)?;
        take(shot.with_palette(Palette::new(&colors), share(self.overlay.amount))?)
    }
}
