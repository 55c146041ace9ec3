//! A biome in use: all that is worked out once, so that a frame need not.

use super::ColorCode;
use super::lighting::Lighting;
use super::registry::Handle;
use super::sky::Gradient;
use crate::art::{Atlas, MaskStore, Plan};
use crate::color::Share;
use crate::limits::{MAX_LAYERS, MAX_ZOOM, MIN_ZOOM};
use crate::linked::Linked;
use crate::{Artwork, Biome, Color, Error, Extent, Fingerprint, MaskQuality, Slot, Tier};

/// A biome that has been checked, with a plan for each layer whose masks must be baked.
pub(super) struct Preparation(heapless::Vec<Option<Plan>, MAX_LAYERS>);

impl Preparation {
    pub(super) fn new(biome: &Biome<'_>, quality: MaskQuality) -> Result<Self, Error> {
        biome.validate()?;
        let mut plans = heapless::Vec::new();
        for (index, layer) in biome.layers().iter().enumerate() {
            let plan = Self::unbaked(biome, index).and_then(|artwork| {
                artwork
                    .map(|artwork| Plan::new(&artwork, quality))
                    .transpose()
            });
            plans.extend([plan.map_err(|error| error.in_layer(layer.plane().id()))?]);
        }
        Ok(Self(plans))
    }

    /// A layer's artwork, unless the biome brings its masks, which are then checked.
    pub(super) fn unbaked<'b>(
        biome: &Biome<'b>,
        layer: usize,
    ) -> Result<Option<Artwork<'b>>, Error> {
        match (biome.layers()[layer].artwork(), biome.baked_masks(layer)) {
            (Some(artwork), Some(bytes)) => Atlas::checked(bytes, &artwork).map(|_| None),
            (artwork, _) => Ok(artwork),
        }
    }

    pub(super) fn plans(&self) -> impl Iterator<Item = &Plan> + Clone {
        self.0.iter().flatten()
    }

    pub(super) fn jobs<'p>(
        &'p self,
        biome: &Biome<'p>,
    ) -> impl Iterator<Item = (Artwork<'p>, &'p Plan)> {
        let layers = biome.layers().iter().zip(&self.0);
        layers.filter_map(|(layer, plan)| Some((layer.artwork()?, plan.as_ref()?)))
    }
}

#[derive(Debug)]
pub(super) struct Stage<'a> {
    pub(super) handle: Handle<'a>,
    pub(super) sky: Gradient,
    /// One for each layer of the biome that has been prepared, which is all once it is whole.
    pub(super) layers: heapless::Vec<Staged, MAX_LAYERS>,
    /// The layers that the tier keeps, slot by slot, in the order drawn.
    pub(super) order: heapless::Vec<u8, MAX_LAYERS>,
    pub(super) buffer_set: u32,
    /// Set if any layer has a coloring.
    color_code: Option<Linked<ColorCode>>,
    has_images: bool,
    /// If it was prepared ahead, how much of each buffer to keep painted while it cannot be seen.
    pub(super) warmth: Option<Share>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Staged {
    /// Everything that shapes the layer's sheet, except the view and the wrap.
    pub(super) content: Fingerprint,
    pub(super) is_steady: bool,
    /// Whether it has an extent or a band.
    pub(super) is_bounded: bool,
    atlas: Fingerprint,
    /// The tint in the active palette, with the layer's opacity in its alpha.
    pub(super) color: Color,
    /// At zoom `2^unfaded_octave` and above, the layer is too far within the work budget to fade.
    pub(super) unfaded_octave: i8,
    has_coloring: bool,
}

impl<'a> Stage<'a> {
    /// A stage with no layers, which draws nothing until it is bound.
    pub(super) fn new(handle: Handle<'a>) -> Self {
        let (layers, order) = (heapless::Vec::new(), heapless::Vec::new());
        Self {
            buffer_set: Fingerprint::of(handle.biome().id()).to_bits() as u32,
            handle,
            sky: Gradient::default(),
            layers,
            order,
            warmth: None,
            color_code: None,
            has_images: false,
        }
    }

    pub(super) fn biome(&self) -> &Biome<'_> {
        self.handle.biome()
    }

    /// The place in the biome of the first layer with this id.
    pub(super) fn position(&self, id: &str) -> Option<usize> {
        let mut layers = self.biome().layers().iter();
        layers.position(|layer| layer.plane().id() == id)
    }

    /// The places in the biome of a slot's layers that the tier keeps, in the order drawn.
    pub(super) fn in_slot(&self, slot: Slot) -> impl Iterator<Item = usize> + Clone {
        let (order, layers) = (self.order.iter(), self.biome().layers());
        order
            .map(|&index| index.into())
            .filter(move |&index: &usize| layers[index].plane().slot() == slot)
    }

    /// What draws a layer, if it has a coloring.
    pub(super) fn coloring(&self, layer: usize) -> Option<Linked<ColorCode>> {
        self.color_code.filter(|_| self.layers[layer].has_coloring)
    }

    /// What finds the stage's images, if it has any.
    pub(super) fn images(&self) -> Option<Linked<ColorCode>> {
        self.color_code.filter(|_| self.has_images)
    }

    pub(super) fn is_whole(&self) -> bool {
        self.layers.len() == self.biome().layers().len()
    }

    pub(super) fn uses_masks(&self, key: Fingerprint) -> bool {
        self.layers.iter().any(|staged| staged.atlas == key)
    }

    /// Ties each layer to its masks.
    pub(super) fn bind(&mut self, preparation: &Preparation) {
        self.layers.clear();
        for plan in &preparation.0 {
            self.bind_next(plan.as_ref());
        }
    }

    /// Ties the first layer that the stage lacks to its masks.
    #[inline(never)]
    pub(super) fn bind_next(&mut self, plan: Option<&Plan>) {
        let (biome, index) = (self.handle.biome(), self.layers.len());
        let layer = biome.layers()[index];
        let baked = || Some(Atlas::new(biome.baked_masks(index)?)?.key());
        let atlas = plan
            .map(|plan| plan.key)
            .or_else(baked)
            .unwrap_or(Fingerprint::from_bits(0));
        let (own, coloring) = (layer.fingerprint(), layer.coloring());
        if let Some(coloring) = coloring {
            self.color_code = Some(coloring.code);
            self.has_images |= coloring.image.is_some();
        }
        self.layers.extend([Staged {
            content: own
                .unwrap_or(atlas)
                .and(atlas)
                .and(layer.plane().fingerprint())
                .int(layer.is_soft().into()),
            is_steady: own.is_some(),
            is_bounded: layer.extent() != Extent::ENDLESS || layer.plane().band().is_some(),
            atlas,
            color: Color::default(),
            unfaded_octave: i8::MAX,
            has_coloring: coloring.is_some(),
        }]);
    }

    /// Disposes of each layer that was prepared.
    pub(super) fn dispose(&self) {
        let prepared = self.biome().layers().iter().take(self.layers.len());
        prepared.for_each(|layer| layer.dispose());
    }

    #[inline(never)]
    pub(super) fn bucket(&mut self, tier: Tier) {
        let biome = self.handle.biome();
        self.order = biome.draw_order(tier).map(|index| index as u8).collect();
    }

    #[inline(never)]
    pub(super) fn light(&mut self, lighting: Lighting<'_>) {
        let biome = self.handle.biome();
        let resolve = lighting.on(biome);
        self.sky = Gradient::new(biome.sky(), &resolve);
        for (staged, layer) in self.layers.iter_mut().zip(biome.layers()) {
            let plane = layer.plane();
            staged.color = resolve(plane.tint()).faded(Share::new(plane.opacity()));
        }
    }

    #[inline(never)]
    pub(super) fn ration(&mut self, budget: u32) {
        let zooms = core::iter::successors(Some(MAX_ZOOM), |zoom| Some(zoom / 2.0));
        for (staged, &layer) in self.layers.iter_mut().zip(self.handle.biome().layers()) {
            let unfaded =
                |&zoom: &f64| zoom >= MIN_ZOOM && strength(layer.work(zoom), budget) == Share::ALL;
            let octaves = zooms.clone().take_while(unfaded).count() as i8;
            staged.unfaded_octave = octave(MAX_ZOOM) as i8 + 1 - octaves;
        }
    }

    pub(super) fn atlas<'s>(&'s self, layer: usize, store: &'s MaskStore<'_>) -> Option<Atlas<'s>> {
        Atlas::new(
            self.biome()
                .baked_masks(layer)
                .or_else(|| store.get(self.layers[layer].atlas))?,
        )
    }
}

/// A layer is whole up to half of the budget, and gone at the budget.
pub(super) fn strength(work: f64, budget: u32) -> Share {
    Share::new(2.0 - 2.0 * work / f64::from(budget))
}

/// The power of two at or below a zoom.
pub(super) const fn octave(zoom: f64) -> i32 {
    (zoom.to_bits() >> 52) as i32 - 1023
}
