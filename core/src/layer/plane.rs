use super::carrier::Carrier;
use super::presence::Course;
use super::style::{GradientStop, Reflection, Rim, Style, Wave};
use crate::fingerprint::fingerprint;
use crate::limits::{MAX_COORDINATE, MAX_DRIFT, MAX_PARALLAX};
use crate::linked::Linked;
use crate::system::styled;
use crate::{Anchor, Blend, Color, Error, Fingerprint, RidgeLayer, Sheet, Slot, Tier, Tint, View};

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
    limits: [Option<[f64; 2]>; 2],
    anchor: Anchor,
    presence: Option<Course<'a>>,
    carrier: Option<Carrier<'a>>,
    style: Style<'a>,
    /// Set along with any of the style.
    styled: Option<Linked<styled::Code>>,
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
            limits: [None; 2],
            anchor: Anchor::Center,
            presence: None,
            carrier: None,
            style: Style::NONE,
            styled: None,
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

    /// Clamps the camera's x to `[min, max]` before the layer sees it.
    #[must_use]
    pub const fn with_limit_x(mut self, limit: [f64; 2]) -> Self {
        self.limits[0] = Some(limit);
        self
    }

    /// Clamps the camera's y to `[min, max]` before the layer sees it.
    #[must_use]
    pub const fn with_limit_y(mut self, limit: [f64; 2]) -> Self {
        self.limits[1] = Some(limit);
        self
    }

    /// Sets the height in the view at which the layer's `y = 0` lies when the camera's y is 0.
    #[must_use]
    pub const fn with_anchor(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }

    /// Sets how much of the layer there is along a level, as `[x, share]` points from left to right:
    /// linear between them, and constant beyond. `x` is the camera position that brings that spot
    /// to the view's centre.
    ///
    /// Stamps, stars and streaks are kept or dropped whole, noise fades, and a ridge sinks to its
    /// ground. A layer that drifts in x, or has no parallax in x, fades whole as the camera moves.
    ///
    /// ```
    /// use multiplane::{Plane, Slot, Tint};
    ///
    /// const WOOD: Plane = Plane::new("stamp_wood", Slot::Mid, 0.5, Tint::Named("pine"))
    ///     .with_presence(&[[2000.0, 1.0], [3500.0, 0.0]]);
    /// ```
    #[must_use]
    pub const fn with_presence(self, points: &'a [[f64; 2]]) -> Self {
        Self {
            presence: Some(Course::new(points)),
            ..self
        }
    }

    /// Colours the layer by its own y, in place of its tint. The colours are constant beyond the
    /// first and the last stop, and two stops at one y make a hard edge.
    ///
    /// ```
    /// use multiplane::{GradientStop, Plane, Reflection, Rim, Slot, Tint, Wave};
    ///
    /// const PEAKS: Plane = Plane::new("peaks", Slot::Back, 0.1, Tint::Named("rock"))
    ///     .with_gradient(&[
    ///         GradientStop::new(-300.0, Tint::Named("rock")),
    ///         GradientStop::new(0.0, Tint::Named("mist")),
    ///     ])
    ///     .with_rim(&Rim::new(Tint::Named("sun"), [3.0, -3.0]))
    ///     .with_reflection(&Reflection::new(0.0).with_wave(Wave::new(4.0, 14.0).with_speed(8.0)));
    /// ```
    #[must_use]
    pub const fn with_gradient(mut self, stops: &'a [GradientStop<'a>]) -> Self {
        (self.style.gradient, self.styled) = (Some(stops), Some(styled::CODE));
        self.tint = Tint::Color(Color::hex(0xffffff));
        self
    }

    /// Lights the edges that face one way.
    #[must_use]
    pub const fn with_rim(mut self, rim: &'a Rim<'a>) -> Self {
        (self.style.rim, self.styled) = (Some(rim), Some(styled::CODE));
        self
    }

    /// Shifts the layer's rows sideways by a moving sine.
    #[must_use]
    pub const fn with_wave(mut self, wave: &'a Wave) -> Self {
        (self.style.wave, self.styled) = (Some(wave), Some(styled::CODE));
        self
    }

    /// Ends the layer at a waterline, and mirrors it below.
    #[must_use]
    pub const fn with_reflection(mut self, reflection: &'a Reflection) -> Self {
        (self.style.reflection, self.styled) = (Some(reflection), Some(styled::CODE));
        self
    }

    /// Takes on all that moves a ridge, so that the two sheets have the same pixels.
    pub(crate) const fn carried_by(self, ridge: &'a RidgeLayer<'a>, plane: &Self) -> Self {
        Self {
            parallax: plane.parallax,
            offset: plane.offset,
            drift: plane.drift,
            zoom_influence: plane.zoom_influence,
            limits: plane.limits,
            anchor: plane.anchor,
            carrier: Some(Carrier::new(ridge)),
            ..self
        }
    }

    pub(crate) const fn carrier(&self) -> Option<&Carrier<'a>> {
        self.carrier.as_ref()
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
    pub const fn offset(&self) -> [f64; 2] {
        match self.offset {
            Some(offset) => offset,
            None => [0.0; 2],
        }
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

    /// The least and greatest camera x that it sees, if it has them.
    pub const fn limit_x(&self) -> Option<[f64; 2]> {
        self.limits[0]
    }

    /// The least and greatest camera y that it sees, if it has them.
    pub const fn limit_y(&self) -> Option<[f64; 2]> {
        self.limits[1]
    }

    /// The height in the view that it hangs from.
    pub const fn anchor(&self) -> Anchor {
        self.anchor
    }

    /// The `[x, share]` points of its presence. With none, it is whole everywhere.
    pub fn presence(&self) -> &'a [[f64; 2]] {
        self.presence.map_or(&[], |course| course.points)
    }

    pub(crate) const fn style(&self) -> Style<'a> {
        self.style
    }

    pub(crate) const fn styled(&self) -> Option<Linked<styled::Code>> {
        self.styled
    }

    pub(crate) const fn course(&self) -> Option<Course<'a>> {
        self.presence
    }

    /// The layer's transform under a view. [`Shot::layer`](crate::Shot::layer) gives one that also
    /// knows of adjustments and of a world that wraps.
    pub fn sheet(&self, view: &View) -> Sheet {
        let centre = self.centre(view.camera(), view.time());
        Sheet::centred_on(view, centre, self.zoom(view), self.anchor)
    }

    /// The point of the layer's world that lies at its anchor.
    pub(crate) fn centre(&self, camera: [f64; 2], time: f64) -> [f64; 2] {
        // Fields that were never set cost nothing, which matters with no FPU.
        [0, 1].map(|axis| {
            let mut camera = camera[axis];
            if let Some([min, max]) = self.limits[axis] {
                camera = camera.max(min).min(max);
            }
            let mut centre = camera * self.parallax[axis];
            if let Some(offset) = self.offset {
                centre -= offset[axis];
            }
            if let Some(drift) = self.drift {
                centre -= drift[axis] * time;
            }
            centre
        })
    }

    /// The pixels for each unit of the layer's world.
    pub(crate) fn zoom(&self, view: &View) -> f64 {
        view.scaled(match self.zoom_influence {
            Some(influence) if influence < 1.0 => 1.0 + (view.zoom() - 1.0) * influence,
            _ => view.zoom(),
        })
    }

    /// A digest of the fields that shape the sheet. The others only move or colour it.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let own = fingerprint!("plane", self, { band } except {
            id, slot, parallax, tint, depth, opacity, composite, offset, drift, zoom_influence,
            min_tier, limits, anchor, carrier, presence, style, styled
        });
        // The layer ends at its waterline.
        let mut own = self
            .style
            .reflection
            .map_or(own, |water| own.float(water.at));
        if let Some(Carrier { ridge, code }) = self.carrier {
            own = (code.fingerprint)(ridge, own);
        }
        self.presence
            .map_or(own, |course| (course.code.fingerprint)(self, own))
    }

    /// Whether the two are the same but for their colour and what orders or drops them.
    pub(crate) fn hangs_like(&self, other: &Self) -> bool {
        let bare = |plane: &Self| Self {
            tint: self.tint,
            opacity: 1.0,
            depth: 0.0,
            min_tier: None,
            offset: Some(plane.offset()),
            drift: Some(plane.drift()),
            zoom_influence: Some(plane.zoom_influence()),
            ..*plane
        };
        self.id == other.id && bare(self) == bare(other)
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
        let [limit_x, limit_y] = self.limits;
        for (key, pair) in [
            ("band", self.band),
            ("limit_x", limit_x),
            ("limit_y", limit_y),
        ] {
            Error::check_pair(
                key,
                pair.unwrap_or_default(),
                -MAX_COORDINATE..=MAX_COORDINATE,
            )?;
        }
        self.presence
            .map_or(Ok(()), |course| (course.code.validate)(course.points))
    }
}
