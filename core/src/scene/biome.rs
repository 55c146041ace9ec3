use super::tiers::draw_order;
use crate::layer::Wrap;
use crate::limits::{MAX_BIOME_OVERDRAW, MAX_LAYERS, MAX_VIEW_SIDE};
use crate::{Error, ErrorKind, Layer, Name, Palette, Sky, Tier, Tint};

/// A whole backdrop: a sky, palettes and layers. It only borrows, so it can live in flash.
///
/// ```
/// use multiplane::Segment::{Line, Move};
/// use multiplane::{Biome, Color, Family, Palette, Plane, Shape, Sky, Slot, StampLayer, Tint};
///
/// const SHARD: Shape = Shape::path(&[Move([10.0, 90.0]), Line([50.0, 0.0]), Line([80.0, 70.0])]);
/// const SHARDS: Family = Family::new("shards", 2.0, [40.0, 120.0], &[SHARD]);
///
/// const FAR: Plane = Plane::new("stamp_far", Slot::Back, 0.2, Tint::Named("ice"));
/// static ICE: Biome = Biome::new("ice", &[&StampLayer::new(FAR, &SHARDS, 256.0, 1.0)])
///     .with_sky(Sky::Solid(Tint::Color(Color::hex(0x0b1d33))))
///     .with_palette(Palette::new(&[("ice", Color::hex(0x9fd8ef))]));
///
/// assert_eq!(ICE.validate(), Ok(()));
/// ```
#[derive(Clone, Copy, Debug)]
pub struct Biome<'a> {
    id: &'a str,
    layers: &'a [&'a dyn Layer],
    sky: Option<Sky<'a>>,
    palette: Palette<'a>,
    other_palettes: &'a [(&'a str, Palette<'a>)],
    masks: &'a [&'a [u8]],
    wrap: Option<Wrap>,
    design_height: Option<f64>,
}

impl<'a> Biome<'a> {
    /// A biome of these layers, with no sky and an empty palette.
    pub const fn new(id: &'a str, layers: &'a [&'a dyn Layer]) -> Self {
        Self {
            id,
            layers,
            sky: None,
            palette: Palette::new(&[]),
            other_palettes: &[],
            masks: &[],
            wrap: None,
            design_height: None,
        }
    }

    /// Renames it, so that a system can hold two versions of one biome.
    #[must_use]
    pub const fn with_id(self, id: &'a str) -> Self {
        Self { id, ..self }
    }

    /// Sets the sky. Without one, the host's own pixels show through.
    #[must_use]
    pub const fn with_sky(self, sky: Sky<'a>) -> Self {
        Self {
            sky: Some(sky),
            ..self
        }
    }

    /// Sets the default palette, which must hold every slot that a tint names.
    #[must_use]
    pub const fn with_palette(self, palette: Palette<'a>) -> Self {
        Self { palette, ..self }
    }

    /// Adds palettes by name, such as `night`. A slot that one lacks keeps its default colour.
    #[must_use]
    pub const fn with_other_palettes(self, palettes: &'a [(&'a str, Palette<'a>)]) -> Self {
        Self {
            other_palettes: palettes,
            ..self
        }
    }

    /// Closes the world on itself: cameras `[width, height]` apart give the same picture, and passing
    /// the seam is an ordinary scroll. 0 leaves an axis endless.
    ///
    /// Each layer repeats after that times its parallax, so a slow one repeats within the view. See
    /// [`repeat`](Self::repeat).
    #[must_use]
    pub const fn with_wrap(self, size: [f64; 2]) -> Self {
        Self {
            wrap: Wrap::new(size, false),
            ..self
        }
    }

    /// In place of any wrap, makes each layer repeat after this many of its own units, whatever its
    /// parallax, with its presence held as it is at camera 0. 0 leaves an axis endless.
    // Shared with `multiplane-export`, and no part of this crate's API.
    #[doc(hidden)]
    #[must_use]
    pub const fn with_tiling(mut self, units: [f64; 2]) -> Self {
        self.wrap = Wrap::new(units, true);
        self
    }

    /// Says how many units high the scene was composed. It changes no frame by itself: give it to
    /// [`View::with_design_height`](crate::View::with_design_height) to fit the scene to a window.
    #[must_use]
    pub const fn with_design_height(mut self, units: f64) -> Self {
        self.design_height = Some(units);
        self
    }

    /// Brings masks baked ahead of time, so that the system bakes nothing and needs no storage.
    /// There is one entry for each layer, in order: what `Artwork::bake` or `bake_packed` gave for
    /// it, or no bytes.
    #[must_use]
    pub const fn with_masks(self, masks: &'a [&'a [u8]]) -> Self {
        Self { masks, ..self }
    }

    /// Replaces the layers: with a few of its own, say, so that firmware links no others. Any
    /// [masks](Self::with_masks) must be given again.
    #[must_use]
    pub const fn with_layers(self, layers: &'a [&'a dyn Layer]) -> Self {
        Self {
            layers,
            masks: &[],
            ..self
        }
    }

    /// The name that [`Parallax::set_biome`](crate::Parallax::set_biome) takes.
    pub const fn id(&self) -> &'a str {
        self.id
    }

    /// Every layer, in the order given.
    pub const fn layers(&self) -> &'a [&'a dyn Layer] {
        self.layers
    }

    /// The sky, if there is one.
    pub const fn sky(&self) -> Option<Sky<'a>> {
        self.sky
    }

    /// The default palette.
    pub const fn palette(&self) -> Palette<'a> {
        self.palette
    }

    /// The other palettes, with their names.
    pub const fn other_palettes(&self) -> &'a [(&'a str, Palette<'a>)] {
        self.other_palettes
    }

    /// The height in units that the scene was composed for, if it says.
    pub const fn design_height(&self) -> Option<f64> {
        self.design_height
    }

    /// The width and height of the world, with 0 for an axis that is endless.
    pub fn wrap(&self) -> [f64; 2] {
        let lengths = self.wrap.map_or([None; 2], |wrap| wrap.world());
        lengths.map(Option::unwrap_or_default)
    }

    /// The world units after which the wrap makes a layer repeat, on each axis. `None` where the
    /// world is endless, or where the layer is [so slow](crate::limits::MIN_REPEAT) that it is
    /// held still instead.
    pub fn repeat(&self, layer: &dyn Layer) -> [Option<f64>; 2] {
        self.wrap.map_or([None; 2], |wrap| wrap.repeats(layer))
    }

    pub(crate) const fn wrapping(&self) -> Option<&Wrap> {
        self.wrap.as_ref()
    }

    /// The positions in [`layers`](Self::layers) of those that `tier` keeps, in the order drawn.
    pub fn draw_order(&self, tier: Tier) -> impl Iterator<Item = usize> + use<'a> {
        draw_order(self.layers, tier).into_iter().map(usize::from)
    }

    /// Checks every field against the [limits](crate::limits), and every tint against the palette.
    /// Shapes are checked by [`storage_needed`](Self::storage_needed).
    pub fn validate(&self) -> Result<(), Error> {
        if self.id.is_empty() {
            return Err(Error::invalid("id", "not be empty"));
        }
        Error::check(
            "the number of layers",
            self.layers.len() as f64,
            0.0..=MAX_LAYERS as f64,
        )?;
        if !self.masks.is_empty() && self.masks.len() != self.layers.len() {
            return Err(Error::invalid(
                "baked masks",
                "have one entry for each layer",
            ));
        }
        let height = self.design_height.unwrap_or(1.0);
        Error::check("design_height", height, 1.0..=MAX_VIEW_SIDE.into())?;
        if let Some(sky) = self.sky {
            sky.validate()?;
            sky.stops()
                .try_for_each(|(_, tint)| self.validate_tint(tint))?;
        }
        self.layers.iter().try_for_each(|layer| {
            self.validate_layer(*layer)
                .map_err(|error| error.in_layer(layer.plane().id()))
        })?;
        if let Some(wrap) = &self.wrap {
            (wrap.ops.validate)(wrap, self.layers)?;
        }
        let overdraw = self.layers.iter().map(|layer| layer.overdraw()).sum();
        let field = "the overdraw of all layers (tiles and stamps that reach one point)";
        Error::check(field, overdraw, 0.0..=MAX_BIOME_OVERDRAW)
            .map_err(|error| self.blame_costliest(error, &|index| self.layers[index].overdraw()))
    }

    /// For a limit on all layers together, names the one that adds the most to it.
    #[cold]
    pub(super) fn blame_costliest(&self, error: Error, cost: &dyn Fn(usize) -> f64) -> Error {
        let costlier = |most, index| {
            if cost(index) > cost(most) {
                index
            } else {
                most
            }
        };
        let index = (0..self.layers.len()).fold(0, costlier);
        error.in_layer(self.layers[index].plane().id())
    }

    fn validate_layer(&self, layer: &dyn Layer) -> Result<(), Error> {
        let (plane, check_tint) = (layer.plane(), &|tint: Tint<'_>| self.validate_tint(tint));
        plane.validate()?;
        check_tint(plane.tint())?;
        let coloring = layer.coloring();
        if let Some(ops) = plane.effect_ops {
            let wraps_in_y = self.wrap()[1] != 0.0 && plane.parallax()[1] != 0.0;
            let is_color = coloring.is_some_and(|coloring| coloring.is_color);
            (ops.validate)(&plane.style, check_tint, [is_color, wraps_in_y])?;
        }
        layer.validate()?;
        if let Some(ops) = coloring.and_then(|coloring| coloring.ops) {
            (ops.validate)(layer, check_tint)?;
        }
        if (layer.carrier()).is_some_and(|it| !(it.ops.is_among)(it.layer, self.layers, u64::MAX)) {
            let rule = "name a ridge that is one of the biome's layers";
            return Err(Error::invalid("stand_on", rule));
        }
        layer.artwork().map_or(Ok(()), |artwork| artwork.validate())
    }

    fn validate_tint(&self, tint: Tint<'_>) -> Result<(), Error> {
        match tint {
            Tint::Named(slot) if self.palette.get(slot).is_none() => {
                Err(ErrorKind::UnknownTint(Name::new(slot)).into())
            }
            _ => Ok(()),
        }
    }

    pub(super) fn baked_masks(&self, layer: usize) -> Option<&'a [u8]> {
        self.masks
            .get(layer)
            .copied()
            .filter(|bytes| !bytes.is_empty())
    }
}

/// Something that owns a biome's parts, such as a loaded recipe, so that a system can own it in turn.
pub trait BiomeSource: Send + Sync {
    /// The biome. It must be the same on every call.
    fn biome(&self) -> &Biome<'_>;
}

impl BiomeSource for Biome<'_> {
    fn biome(&self) -> &Biome<'_> {
        self
    }
}
