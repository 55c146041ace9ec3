use crate::limits::{MAX_COORDINATE, MAX_DRIFT, MAX_PARALLAX};
use crate::{Blend, Error, Sheet, Slot, Tier, Tint, View};

/// The fields that every kind of layer has: where it hangs, how it moves and how it is coloured.
///
/// ```
/// use multiplane::{Plane, Slot, Tint};
///
/// const CLOUDS: Plane = Plane::new("stamp_clouds", Slot::Back, 0.1, Tint::Named("cloud"))
///     .with_opacity(0.6)
///     .with_drift([4.0, 0.0])
///     .with_band([-500.0, -120.0]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Plane<'a> {
    id: &'a str,
    slot: Slot,
    parallax: [f64; 2],
    tint: Tint<'a>,
    depth: f64,
    opacity: f64,
    composite: Blend,
    offset: Option<[f64; 2]>,
    drift: Option<[f64; 2]>,
    zoom_influence: Option<f64>,
    band: Option<[f64; 2]>,
    min_tier: Option<Tier>,
}

impl<'a> Plane<'a> {
    /// An opaque plane that moves `parallax` times as fast as the camera.
    pub const fn new(id: &'a str, slot: Slot, parallax: f64, tint: Tint<'a>) -> Self {
        Self {
            id,
            slot,
            parallax: [parallax; 2],
            tint,
            depth: 0.0,
            opacity: 1.0,
            composite: Blend::SourceOver,
            offset: None,
            drift: None,
            zoom_influence: None,
            band: None,
            min_tier: None,
        }
    }

    /// Gives each axis a parallax of its own.
    #[must_use]
    pub const fn with_parallax(self, parallax: [f64; 2]) -> Self {
        Self { parallax, ..self }
    }

    /// Sets the order inside the slot: lower is drawn first, and ties keep the biome's order.
    #[must_use]
    pub const fn with_depth(self, depth: f64) -> Self {
        Self { depth, ..self }
    }

    /// Sets the opacity, from 0 to 1. It applies once, to the whole layer.
    #[must_use]
    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Sets the blend mode.
    #[must_use]
    pub const fn with_composite(self, composite: Blend) -> Self {
        Self { composite, ..self }
    }

    /// Moves the whole layer, band included, by this many world units.
    #[must_use]
    pub const fn with_offset(self, offset: [f64; 2]) -> Self {
        Self {
            offset: Some(offset),
            ..self
        }
    }

    /// Moves the whole layer, band included, by this many world units a second.
    #[must_use]
    pub const fn with_drift(self, drift: [f64; 2]) -> Self {
        Self {
            drift: Some(drift),
            ..self
        }
    }

    /// Sets how much of the view's zoom the layer takes, from 0 to 1. Its own zoom is
    /// `1 + (zoom - 1) * influence`.
    #[must_use]
    pub const fn with_zoom_influence(self, influence: f64) -> Self {
        Self {
            zoom_influence: Some(influence),
            ..self
        }
    }

    /// Confines the layer to `[top, bottom]` of its own world. Nothing is drawn outside.
    #[must_use]
    pub const fn with_band(self, band: [f64; 2]) -> Self {
        Self {
            band: Some(band),
            ..self
        }
    }

    /// Draws the layer at this tier and above, whatever its id.
    #[must_use]
    pub const fn with_min_tier(self, tier: Tier) -> Self {
        Self {
            min_tier: Some(tier),
            ..self
        }
    }

    /// The layer's name.
    pub const fn id(&self) -> &'a str {
        self.id
    }

    /// The slot that draws it.
    pub const fn slot(&self) -> Slot {
        self.slot
    }

    /// Its speed as a multiple of the camera's, on each axis.
    pub const fn parallax(&self) -> [f64; 2] {
        self.parallax
    }

    /// Its colour.
    pub const fn tint(&self) -> Tint<'a> {
        self.tint
    }

    /// Its order inside the slot.
    pub const fn depth(&self) -> f64 {
        self.depth
    }

    /// Its opacity.
    pub const fn opacity(&self) -> f64 {
        self.opacity
    }

    /// Its blend mode.
    pub const fn composite(&self) -> Blend {
        self.composite
    }

    /// How far it is moved, in world units.
    pub fn offset(&self) -> [f64; 2] {
        self.offset.unwrap_or_default()
    }

    /// How fast it moves, in world units a second.
    pub fn drift(&self) -> [f64; 2] {
        self.drift.unwrap_or_default()
    }

    /// How much of the view's zoom it takes.
    pub fn zoom_influence(&self) -> f64 {
        self.zoom_influence.unwrap_or(1.0)
    }

    /// The top and bottom that confine it, if any do.
    pub const fn band(&self) -> Option<[f64; 2]> {
        self.band
    }

    /// The lowest tier that draws it, if it stands outside the rules for ids.
    pub const fn min_tier(&self) -> Option<Tier> {
        self.min_tier
    }

    /// The layer's transform under a view, with its offset, drift and zoom influence.
    pub fn sheet(&self, view: &View) -> Sheet {
        // Fields that were never set cost nothing, which matters with no FPU.
        let centre = [0, 1].map(|axis| {
            let mut centre = view.camera()[axis] * self.parallax[axis];
            if let Some(offset) = self.offset {
                centre -= offset[axis];
            }
            if let Some(drift) = self.drift {
                centre -= drift[axis] * view.time();
            }
            centre
        });
        let zoom = match self.zoom_influence {
            Some(influence) if influence < 1.0 => 1.0 + (view.zoom() - 1.0) * influence,
            _ => view.zoom(),
        };
        Sheet::centred_on(view, centre, zoom)
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.id.is_empty() {
            return Err(Error::invalid("id", "not be empty"));
        }
        for axis in 0..2 {
            Error::check_within("parallax", self.parallax[axis], MAX_PARALLAX)?;
            Error::check_within("offset", self.offset()[axis], MAX_COORDINATE)?;
            Error::check_within("drift", self.drift()[axis], MAX_DRIFT)?;
        }
        Error::check_within("depth", self.depth, MAX_COORDINATE)?;
        Error::check("opacity", self.opacity, 0.0..=1.0)?;
        Error::check("zoom_influence", self.zoom_influence(), 0.0..=1.0)?;
        let world = -MAX_COORDINATE..=MAX_COORDINATE;
        self.band
            .map_or(Ok(()), |band| Error::check_pair("band", band, world))
    }
}
