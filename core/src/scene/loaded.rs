//! A biome in use: all that is worked out once, so that a frame need not.

use super::lighting::Lighting;
use super::registry::Handle;
use super::sky::SkyGradient;
use super::tiers::{Order, draw_order};
use crate::art::{Atlas, BakePlan, MaskStore};
use crate::color::Share;
use crate::limits::{MAX_LAYERS, MAX_ZOOM, MIN_ZOOM};
use crate::{Biome, Color, Extent, Fingerprint, Layer, Slot, Tier};

#[derive(Debug)]
pub(crate) struct LoadedBiome<'a> {
    pub(super) handle: Handle<'a>,
    pub(crate) sky: SkyGradient,
    /// One for each layer of the biome that has been prepared, which is all once it is whole.
    pub(crate) layers: heapless::Vec<LoadedLayer, MAX_LAYERS>,
    /// The layers that the tier keeps, slot by slot, in the order drawn.
    pub(crate) order: Order,
    pub(crate) buffer_set: u32,
    pub(crate) has_images: bool,
    /// If it was prepared ahead, the share of each buffer's rows to keep painted while it is hidden.
    pub(crate) prepainted: Option<Share>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct LoadedLayer {
    /// A digest of all that shapes the layer's sheet, except the view, the wrap and the time.
    pub(crate) content: Fingerprint,
    atlas: Fingerprint,
    /// The tint in the active palette, with the layer's opacity in its alpha.
    pub(crate) color: Color,
    pub(crate) changes: Changes,
    /// Whether it has an extent or a band.
    pub(crate) is_bounded: bool,
    /// Whether the next band starts exactly where its own ends.
    pub(crate) meets_a_band: bool,
    /// At zoom `2^unfaded_octave` and above, the layer is too far within the work budget to fade.
    pub(crate) unfaded_octave: i8,
    pub(crate) has_coloring: bool,
    pub(crate) covers_view: bool,
}

/// How a layer's sheet changes with time.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Changes {
    Never,
    /// Only where a stamp moves on to its next frame.
    ByFrames,
    Anywhere,
}

impl<'a> LoadedBiome<'a> {
    /// It has no layers, and draws nothing until they are added.
    pub(super) fn new(handle: Handle<'a>) -> Self {
        Self {
            buffer_set: Fingerprint::of(handle.biome().id()).to_bits() as u32,
            handle,
            sky: SkyGradient::default(),
            layers: heapless::Vec::new(),
            order: Order::new(),
            prepainted: None,
            has_images: false,
        }
    }

    pub(crate) fn biome(&self) -> &Biome<'_> {
        self.handle.biome()
    }

    pub(crate) fn layer(&self, index: usize) -> &dyn Layer {
        self.biome().layers()[index]
    }

    /// The place in the biome of the first layer with this id.
    pub(crate) fn position(&self, id: &str) -> Option<usize> {
        let mut layers = self.biome().layers().iter();
        layers.position(|layer| layer.plane().id() == id)
    }

    /// The places in the biome of a slot's layers that the tier keeps, in the order drawn.
    pub(crate) fn in_slot(&self, slot: Slot) -> impl Iterator<Item = usize> + Clone {
        let (order, layers) = (self.order.iter(), self.biome().layers());
        order
            .map(|&index| index.into())
            .filter(move |&index: &usize| layers[index].plane().slot() == slot)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.layers.len() == self.biome().layers().len()
    }

    pub(super) fn uses_masks(&self, key: Fingerprint) -> bool {
        self.layers.iter().any(|loaded| loaded.atlas == key)
    }

    /// Adds the first layer that it lacks, whose masks are the biome's own or else those of `plan`.
    #[inline(never)]
    pub(super) fn add_layer(&mut self, plan: Option<&BakePlan>) {
        let (biome, index) = (self.handle.biome(), self.layers.len());
        let (layer, plane) = (biome.layers()[index], biome.layers()[index].plane());
        let baked = || Some(Atlas::new(biome.baked_masks(index)?)?.key());
        let atlas = plan.map(|plan| plan.key).or_else(baked);
        let atlas = atlas.unwrap_or(Fingerprint::from_bits(0));

        let (steady, identity) = (layer.fingerprint(), layer.identity());
        let plays = layer.plays().is_some_and(|it| !it.variants().is_empty());
        let changes = match (steady, identity) {
            (Some(_), _) => Changes::Never,
            (None, Some(_)) if plays => Changes::ByFrames,
            _ => Changes::Anywhere,
        };
        let meets_a_band = biome.layers().iter().any(|it| plane.meets(it.plane()));
        let digests = [
            steady.or(identity),
            Some(plane.fingerprint()),
            layer.carrier().map(|it| (it.ops.digest)(it.layer)),
        ];
        let flags = i64::from(layer.is_soft()) << 1 | i64::from(meets_a_band);
        let coloring = layer.coloring();
        self.has_images |= coloring.is_some_and(|coloring| coloring.image.is_some());
        self.layers.extend([LoadedLayer {
            content: (digests.into_iter().flatten()).fold(atlas.int(flags), Fingerprint::and),
            atlas,
            color: Color::default(),
            changes,
            is_bounded: layer.extent() != Extent::ENDLESS || plane.band().is_some(),
            meets_a_band,
            unfaded_octave: i8::MAX,
            has_coloring: coloring.is_some(),
            covers_view: (layer.coloring().and_then(|it| it.image()))
                .is_some_and(|it| it.covers_view),
        }]);
    }

    /// Disposes of each layer that was prepared.
    pub(super) fn dispose(&self) {
        let prepared = self.biome().layers().iter().take(self.layers.len());
        prepared.for_each(|layer| layer.dispose());
    }

    pub(super) fn apply_tier(&mut self, tier: Tier) {
        self.order = draw_order(self.handle.biome().layers(), tier);
    }

    #[inline(never)]
    pub(super) fn apply_lighting(&mut self, lighting: Lighting<'_>) {
        let biome = self.handle.biome();
        let resolve = lighting.on(biome);
        self.sky = SkyGradient::new(biome.sky(), &resolve);
        for (loaded, layer) in self.layers.iter_mut().zip(biome.layers()) {
            let plane = layer.plane();
            loaded.color = resolve(plane.tint()).faded(Share::new(plane.opacity()));
        }
    }

    #[inline(never)]
    pub(super) fn apply_budget(&mut self, budget: u32) {
        let zooms = core::iter::successors(Some(MAX_ZOOM), |zoom| Some(zoom / 2.0));
        for (loaded, &layer) in self.layers.iter_mut().zip(self.handle.biome().layers()) {
            let unfaded = |&zoom: &f64| {
                zoom >= MIN_ZOOM && within_budget(layer.work(zoom), budget) == Share::ALL
            };
            let octaves = zooms.clone().take_while(unfaded).count() as i8;
            loaded.unfaded_octave = octave(MAX_ZOOM) as i8 + 1 - octaves;
        }
    }

    pub(crate) fn atlas<'s>(&'s self, layer: usize, store: &'s MaskStore<'_>) -> Option<Atlas<'s>> {
        match self.biome().baked_masks(layer) {
            Some(bytes) => Atlas::new(bytes),
            None => store.get(self.layers[layer].atlas),
        }
    }
}

/// A layer is whole up to half of the budget, and gone at the budget.
#[inline(never)]
pub(crate) fn within_budget(work: f64, budget: u32) -> Share {
    Share::new(2.0 - 2.0 * work / f64::from(budget))
}

/// The power of two at or below a zoom.
pub(crate) const fn octave(zoom: f64) -> i32 {
    (zoom.to_bits() >> 52) as i32 - 1023
}
