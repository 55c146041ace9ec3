//! What a game changes about some layers for one frame.

use crate::limits::{MAX_COORDINATE, MAX_TIME};
use crate::{Error, Plane, Slot, Tint};

/// One layer of a backdrop, or all the layers of one slot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Part<'a> {
    /// The layer with this id.
    Layer(&'a str),
    /// The layers of this slot.
    Slot(Slot),
}

impl Part<'_> {
    pub(super) fn holds(self, plane: &Plane<'_>) -> bool {
        match self {
            Self::Layer(id) => plane.id() == id,
            Self::Slot(slot) => plane.slot() == slot,
        }
    }
}

/// A change to a layer or a slot, for [`Shot::with_adjustments`](crate::Shot::with_adjustments).
///
/// None bakes a mask, and none repaints a kept buffer. Where several reach one layer, opacities
/// multiply, offsets add up, and the last tint and time count. The sky is never changed.
///
/// ```
/// use multiplane::{Adjustment, Slot, Tint};
///
/// let (gusts, storm) = (612.5, 0.7);
/// let weather = [
///     Adjustment::layer("stamp_clouds").with_time(gusts).with_tint(Tint::Named("thunder")),
///     Adjustment::slot(Slot::Fg).with_opacity(storm),
/// ];
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjustment<'a> {
    pub(super) part: Part<'a>,
    pub(super) opacity: f64,
    pub(super) tint: Option<Tint<'a>>,
    pub(super) offset: [f64; 2],
    pub(super) time: Option<f64>,
}

impl<'a> Adjustment<'a> {
    /// No change yet to a part.
    pub const fn new(part: Part<'a>) -> Self {
        Self {
            part,
            opacity: 1.0,
            tint: None,
            offset: [0.0; 2],
            time: None,
        }
    }

    /// No change yet to the layer with this id.
    pub const fn layer(id: &'a str) -> Self {
        Self::new(Part::Layer(id))
    }

    /// No change yet to the layers of a slot.
    pub const fn slot(slot: Slot) -> Self {
        Self::new(Part::Slot(slot))
    }

    /// Multiplies the opacity by this, from 0 to 1. At 0 a layer costs nothing.
    #[must_use]
    pub const fn with_opacity(self, opacity: f64) -> Self {
        Self { opacity, ..self }
    }

    /// Replaces the tint.
    #[must_use]
    pub const fn with_tint(self, tint: Tint<'a>) -> Self {
        Self {
            tint: Some(tint),
            ..self
        }
    }

    /// Adds to the offset, in world units.
    #[must_use]
    pub const fn with_offset(self, offset: [f64; 2]) -> Self {
        Self { offset, ..self }
    }

    /// Replaces the view's time. Advancing it faster or slower changes the wind with no jump.
    #[must_use]
    pub const fn with_time(self, seconds: f64) -> Self {
        Self {
            time: Some(seconds),
            ..self
        }
    }

    /// What it changes.
    pub const fn part(&self) -> Part<'a> {
        self.part
    }

    pub(super) fn validate(&self) -> Result<(), Error> {
        Error::check("opacity", self.opacity, 0.0..=1.0)?;
        for along in self.offset {
            Error::check_within("offset", along, MAX_COORDINATE)?;
        }
        Error::check_within("time", self.time.unwrap_or_default(), MAX_TIME)
    }
}
