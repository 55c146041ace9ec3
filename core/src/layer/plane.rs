use super::movement::{Moment, Movement};
use super::presence::{Presence, PresenceKeys};
use crate::color::Share;
use crate::digest::{Digest, fingerprint};
use crate::limits::{MAX_COORDINATE, MAX_DRIFT, MAX_PARALLAX, MAX_STEP};
use crate::linked::Linked;
use crate::style::{EFFECT_OPS, EffectOps, Style};
use crate::{
    Anchor, Blend, Color, Error, Fingerprint, GradientStop, Motion, Reflection, Rim, Sheet, Slot,
    Tier, Tint, View, Wave,
};

/// The fields that every kind of layer has: where it lies, how it moves and how it is coloured.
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
    tint: Tint<'a>,
    depth: f64,
    opacity: f64,
    composite: Blend,
    band: Option<[f64; 2]>,
    min_tier: Option<Tier>,
    presence: Option<PresenceKeys<'a>>,
    pub(crate) movement: Movement,
    pub(crate) style: Style<'a>,
    /// Set along with any of the style.
    pub(crate) effect_ops: Option<Linked<EffectOps>>,
}

impl<'a> Plane<'a> {
    /// An opaque plane that moves `parallax` times as fast as the camera.
    pub const fn new(id: &'a str, slot: Slot, parallax: f64, tint: Tint<'a>) -> Self {
        Self {
            id,
            slot,
            tint,
            depth: 0.0,
            opacity: 1.0,
            composite: Blend::SourceOver,
            band: None,
            min_tier: None,
            presence: None,
            movement: Movement {
                parallax: [parallax; 2],
                offset: None,
                drift: None,
                zoom_influence: None,
                limits: [None; 2],
                anchor: Anchor::Center,
                step: None,
            },
            style: Style::NONE,
            effect_ops: None,
        }
    }

    /// Gives each axis a parallax of its own.
    #[must_use]
    pub const fn with_parallax(mut self, parallax: [f64; 2]) -> Self {
        self.movement.parallax = parallax;
        self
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
    pub const fn with_offset(mut self, offset: [f64; 2]) -> Self {
        self.movement.offset = Some(offset);
        self
    }

    /// Moves the whole layer, band included, by this many world units a second.
    #[must_use]
    pub const fn with_drift(mut self, drift: [f64; 2]) -> Self {
        self.movement.drift = Some(drift);
        self
    }

    /// Sets how much of the view's zoom the layer takes, from 0 to 1. Its own zoom is
    /// `1 + (zoom - 1) * influence`.
    #[must_use]
    pub const fn with_zoom_influence(mut self, influence: f64) -> Self {
        self.movement.zoom_influence = Some(influence);
        self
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
        self.movement.limits[0] = Some(limit);
        self
    }

    /// Clamps the camera's y to `[min, max]` before the layer sees it.
    #[must_use]
    pub const fn with_limit_y(mut self, limit: [f64; 2]) -> Self {
        self.movement.limits[1] = Some(limit);
        self
    }

    /// Sets the height in the view at which the layer's `y = 0` lies when the camera's y is 0.
    #[must_use]
    pub const fn with_anchor(mut self, anchor: Anchor) -> Self {
        self.movement.anchor = anchor;
        self
    }

    /// Makes the layer move by whole multiples of this many pixels, even under smooth motion. At 2, a
    /// dither that is drawn into the art does not flash. The default, 1, changes nothing.
    #[must_use]
    pub const fn with_step(mut self, pixels: u32) -> Self {
        self.movement.step = if pixels == 1 { None } else { Some(pixels) };
        self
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
    pub const fn with_presence(mut self, points: &'a [[f64; 2]]) -> Self {
        self.presence = Some(PresenceKeys::with(self.presence, 0, points));
        self
    }

    /// As [`with_presence`](Self::with_presence), by the camera's y, with points from the top down. With
    /// both, the shares multiply. A ridge or a row of stamps takes the share at its line.
    #[must_use]
    pub const fn with_presence_y(mut self, points: &'a [[f64; 2]]) -> Self {
        self.presence = Some(PresenceKeys::with(self.presence, 1, points));
        self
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
        (self.style.gradient, self.effect_ops) = (Some(stops), Some(EFFECT_OPS));
        self.tint = Tint::Color(Color::hex(0xffffff));
        self
    }

    /// Lights the edges that face one way.
    #[must_use]
    pub const fn with_rim(mut self, rim: &'a Rim<'a>) -> Self {
        (self.style.rim, self.effect_ops) = (Some(rim), Some(EFFECT_OPS));
        self
    }

    /// Shifts the layer's rows sideways by a moving sine.
    #[must_use]
    pub const fn with_wave(mut self, wave: &'a Wave) -> Self {
        (self.style.wave, self.effect_ops) = (Some(wave), Some(EFFECT_OPS));
        self
    }

    /// Ends the layer at a waterline, and mirrors it below.
    #[must_use]
    pub const fn with_reflection(mut self, reflection: &'a Reflection) -> Self {
        (self.style.reflection, self.effect_ops) = (Some(reflection), Some(EFFECT_OPS));
        self
    }

    /// Takes on all that moves another plane, so that the two sheets have the same pixels. See
    /// [`Layer::carrier`](crate::Layer::carrier).
    #[must_use]
    pub const fn moving_with(mut self, other: &Plane<'_>) -> Self {
        self.movement = other.movement;
        self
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
        self.movement.parallax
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
        match self.movement.offset {
            Some(offset) => offset,
            None => [0.0; 2],
        }
    }

    /// How fast it moves, in world units a second.
    pub fn drift(&self) -> [f64; 2] {
        self.movement.drift.unwrap_or_default()
    }

    /// How much of the view's zoom it takes.
    pub fn zoom_influence(&self) -> f64 {
        self.movement.zoom_influence.unwrap_or(1.0)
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
        self.movement.limits[0]
    }

    /// The least and greatest camera y that it sees, if it has them.
    pub const fn limit_y(&self) -> Option<[f64; 2]> {
        self.movement.limits[1]
    }

    /// The height in the view that it is anchored to.
    pub const fn anchor(&self) -> Anchor {
        self.movement.anchor
    }

    /// The `[x, share]` points of its presence. With none, it is whole everywhere.
    pub fn presence(&self) -> &'a [[f64; 2]] {
        let points = self.presence.and_then(|keys| keys.points[0]);
        points.unwrap_or_default()
    }

    /// The same for its presence by y.
    pub fn presence_y(&self) -> &'a [[f64; 2]] {
        let points = self.presence.and_then(|keys| keys.points[1]);
        points.unwrap_or_default()
    }

    pub(crate) const fn has_presence(&self) -> bool {
        self.presence.is_some()
    }

    /// The pixels that it moves by whole multiples of.
    pub fn step(&self) -> u32 {
        self.movement.step.unwrap_or(1)
    }

    /// The stops of its gradient. With none, it has one tint.
    pub fn gradient(&self) -> &'a [GradientStop<'a>] {
        self.style.gradient.unwrap_or_default()
    }

    /// The sine that shifts its rows, if it has one.
    pub const fn wave(&self) -> Option<&'a Wave> {
        self.style.wave
    }

    /// The water that mirrors it, if any does.
    pub const fn reflection(&self) -> Option<&'a Reflection> {
        self.style.reflection
    }

    /// Calls `visit` with its presence on a sheet, by x and by y. A layer's own comes from
    /// [`Painter::take_presence`](crate::Painter::take_presence), so this is for its carrier's.
    pub fn presence_on(&self, sheet: &Sheet, visit: &mut dyn FnMut([Presence<'_>; 2])) {
        match &self.presence {
            Some(keys) => (keys.ops.on_sheet)(keys, &self.movement, sheet, visit),
            None => visit([Presence::WHOLE; 2]),
        }
    }

    /// How much of the whole layer its presence leaves. `wrap` is the size of a world that wraps.
    pub(crate) fn whole_presence(
        &self,
        sheet: &Sheet,
        view: &View,
        wrap: Option<&[Option<f64>; 2]>,
    ) -> Share {
        self.presence.as_ref().map_or(Share::ALL, |keys| {
            (keys.ops.of_whole)(keys, &self.movement, sheet, (view, wrap))
        })
    }

    /// The layer's transform under a view. [`Shot::layer`](crate::Shot::layer) gives one that also
    /// knows of adjustments and of a world that wraps.
    pub fn sheet(&self, view: &View) -> Sheet {
        let moment = Moment {
            time: view.time(),
            offset: None,
            is_smooth: view.motion() == Motion::Smooth,
        };
        let (centre, zoom) = (
            self.movement.centre(view.camera(), &moment),
            self.movement.zoom(view),
        );
        self.movement.sheet(view, centre, zoom, moment.is_smooth)
    }

    /// A digest of the fields that shape the sheet. The others only move or colour it.
    pub(crate) fn fingerprint(&self) -> Fingerprint {
        let own = fingerprint!("plane", self, { band } except {
            id, slot, tint, depth, opacity, composite, min_tier, presence, movement, style, effect_ops
        });
        // The layer ends at its waterline.
        let own = self.style.reflection.map_or(own, |it| own.float(it.at));
        (self.presence.as_ref()).map_or(own, |keys| (keys.ops.digest)(keys, &self.movement, own))
    }

    /// A digest of its id, its place and the shape of its sheet: all that a layer on top of it relies on.
    pub(crate) fn placement(&self) -> Fingerprint {
        self.movement.digest(self.id.digest(self.fingerprint()))
    }

    /// Whether the top of an opaque band `below` meets the bottom of this one under every view.
    #[inline(never)]
    pub(crate) fn meets(&self, below: &Plane<'_>) -> bool {
        let edge = |plane: &Plane<'_>, edge: usize| {
            let y = plane.band?[edge] + plane.offset()[1];
            let is_opaque = plane.opacity == 1.0 && plane.composite == Blend::SourceOver;
            is_opaque.then_some([y, plane.parallax()[1], plane.drift()[1]])
        };
        edge(self, 1).is_some_and(|bottom| edge(below, 0) == Some(bottom))
    }

    pub(crate) fn validate(&self) -> Result<(), Error> {
        if self.id.is_empty() {
            return Err(Error::invalid("id", "not be empty"));
        }
        for axis in 0..2 {
            Error::check_within("parallax", self.parallax()[axis], MAX_PARALLAX)?;
            Error::check_within("offset", self.offset()[axis], MAX_COORDINATE)?;
            Error::check_within("drift", self.drift()[axis], MAX_DRIFT)?;
        }
        Error::check_within("depth", self.depth, MAX_COORDINATE)?;
        Error::check("opacity", self.opacity, 0.0..=1.0)?;
        Error::check("zoom_influence", self.zoom_influence(), 0.0..=1.0)?;
        Error::check(
            "step",
            self.movement.step.unwrap_or(1).into(),
            1.0..=MAX_STEP.into(),
        )?;
        let [limit_x, limit_y] = self.movement.limits;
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
            .map_or(Ok(()), |keys| (keys.ops.validate)(&keys))
    }
}
