//! Components that change a camera's backdrop. None bakes anything, so each may change on every frame.

use std::borrow::Cow;

use bevy::prelude::*;
use multiplane::{Part, Slot, Tint};

use crate::BiomeAsset;

/// Shows a [`Backdrop`](crate::Backdrop) part of the way to another biome, once that has loaded. A layer
/// that both have, with one id and the same keys, only changes colour.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct Crossfade {
    /// The other biome.
    pub to: Handle<BiomeAsset>,
    /// From 0 to 1.
    pub amount: f32,
}

/// Colours a backdrop with its biome's palettes. `"default"` names the recipe's `[palette]`.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
pub struct BackdropPalette {
    /// The palette at an amount of 0.
    pub from: Cow<'static, str>,
    /// The palette at an amount of 1.
    pub to: Cow<'static, str>,
    /// From 0 to 1.
    pub amount: f32,
}

impl BackdropPalette {
    /// One palette.
    pub fn new(name: impl Into<Cow<'static, str>>) -> Self {
        let name = name.into();
        Self::blend(name.clone(), name, 0.0)
    }

    /// Part of the way from one palette to another.
    pub fn blend(
        from: impl Into<Cow<'static, str>>,
        to: impl Into<Cow<'static, str>>,
        amount: f32,
    ) -> Self {
        Self {
            from: from.into(),
            to: to.into(),
            amount,
        }
    }
}

impl Default for BackdropPalette {
    fn default() -> Self {
        Self::new("default")
    }
}

/// Lays the game's own colours over some of the palette's slots, as for a flash of lightning.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
pub struct PaletteOverlay {
    /// Colours by their names in the palette.
    pub colors: Vec<(Cow<'static, str>, Color)>,
    /// From 0 to 1.
    pub amount: f32,
}

/// Changes to a backdrop's layers. Where several reach one layer, opacities multiply, offsets add up,
/// and the last tint and time count.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq, Deref, DerefMut)]
#[reflect(Component, Default)]
pub struct Adjustments(pub Vec<Adjustment>);

/// A change to a layer or a slot. The sky is never changed.
#[derive(Reflect, Clone, Debug, PartialEq)]
pub struct Adjustment {
    /// What it changes.
    pub part: Adjusted,
    /// Multiplies the opacity, from 0 to 1. At 0 a layer costs nothing.
    pub opacity: f32,
    /// Replaces the tint, and any gradient.
    pub tint: Option<Color>,
    /// Moves it, in Bevy's units with y up.
    pub offset: Vec2,
    /// Replaces the clock, in seconds. Advancing it faster or slower changes the wind with no jump.
    pub time: Option<f64>,
}

/// What an [`Adjustment`] changes.
#[derive(Reflect, Clone, Debug, PartialEq, Eq)]
#[reflect(opaque, Clone, Debug, PartialEq)]
pub enum Adjusted {
    /// The layer with this id.
    Layer(Cow<'static, str>),
    /// Every layer of this slot.
    Slot(Slot),
}

impl Adjustment {
    /// No change yet to the layer with this id.
    pub fn layer(id: impl Into<Cow<'static, str>>) -> Self {
        Self::of(Adjusted::Layer(id.into()))
    }

    /// No change yet to the layers of a slot.
    pub const fn slot(slot: Slot) -> Self {
        Self::of(Adjusted::Slot(slot))
    }

    const fn of(part: Adjusted) -> Self {
        Self {
            part,
            opacity: 1.0,
            tint: None,
            offset: Vec2::ZERO,
            time: None,
        }
    }

    pub(crate) fn to_core(&self, unit: f32) -> multiplane::Adjustment<'_> {
        let part = match &self.part {
            Adjusted::Layer(id) => Part::Layer(id),
            Adjusted::Slot(slot) => Part::Slot(*slot),
        };
        let offset = (self.offset / unit).as_dvec2();
        let mut core = multiplane::Adjustment::new(part)
            .with_opacity(share(self.opacity))
            .with_offset([offset.x, -offset.y]);
        if let Some(tint) = self.tint {
            core = core.with_tint(Tint::Color(core_color(tint)));
        }
        self.time.map_or(core, |time| core.with_time(time))
    }
}

/// Easing curves overshoot, so an amount past either end counts as that end. NaN counts as 0.
pub(crate) fn share(amount: f32) -> f64 {
    f64::from(amount.max(0.0)).min(1.0)
}

pub(crate) fn core_color(color: Color) -> multiplane::Color {
    let [r, g, b, a] = color.to_srgba().to_u8_array();
    multiplane::Color::rgba(r, g, b, a)
}

pub(crate) fn bevy_color(color: multiplane::Color) -> Color {
    Color::srgba_u8(color.r, color.g, color.b, color.a)
}
