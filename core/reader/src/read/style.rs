//! Gradients, rims, waves, reflections and haze.

use multiplane::limits::*;
use multiplane::{GradientStop, Reflection, Rim, Tint, Wave};

use super::field::{Argument, Field};
use super::keys::{Keys, keys};
use super::table::{Item, Table};
use super::{Result, Scope};
use crate::rust::{Built, ToRust};

keys! {
    GradientStop<'a> as "gradient" {
        /// The layer's own y. Stops go from the top down
        at, required(), within(MAX_COORDINATE);
        /// The colour there
        tint, is(Tint::describe()), required();
    }
}

keys! {
    Rim<'a> as "rim" {
        /// What the edges turn toward, as far as its alpha says
        tint, is(Tint::describe()), required();
        /// Points toward the light: `[3, -3]` is the upper right. It is rounded to whole pixels
        offset, is(<[f64; 2]>::describe()), required(), within(MAX_RIM_OFFSET);
    }
}

keys! {
    Wave as "wave" {
        /// The most that a row shifts, up to four wavelengths
        amplitude, required(), range(0, MAX_WAVE_AMPLITUDE);
        /// The distance between crests
        wavelength, required(), range(1, MAX_WAVELENGTH);
        /// Units a second that the crests move down
        speed = 0 => with_speed, within(MAX_DRIFT);
        /// The y of a row that stays put
        still => with_still, within(MAX_COORDINATE);
        /// The distance from `still` over which the wave grows to full size
        reach => with_reach, absent("one wavelength"), range(1, MAX_WAVELENGTH);
    }
}

keys! {
    Reflection as "reflection" {
        /// The y of the waterline, where the layer ends
        at, required(), within(MAX_COORDINATE);
        /// The opacity of what is mirrored
        opacity = 1 => with_opacity, range(0, 1);
        /// Moves only what is mirrored, and grows from nothing at the waterline
        wave => with_wave;
    }
}

/// Stands for the table of `haze`, whose builders take its two values apart.
pub(super) struct Haze;

keys! {
    Haze as "haze" {
        /// What the colours are mixed toward
        tint, is(Tint::describe()), required();
        /// How far, times the tint's alpha
        amount, required(), range(0, 1);
    }
}

/// An inline table that has only these `keys`.
pub(super) fn table<'t>(item: &Item<'t>, keys: &[&str]) -> Result<Table<'t>> {
    let table = item.table().ok_or_else(|| {
        item.must(format!(
            "be written {{ {} = ... }}",
            keys[..2].join(" = ..., ")
        ))
    })?;
    table.allow(&format!("a `{}`", item.key), keys)?;
    Ok(table)
}

impl<'a> Field<'a> for &'a [GradientStop<'a>] {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let rule = "be a list of stops, each written { at = ..., tint = ... }";
        let stop = |element: &Item<'_>| {
            let table = table(element, GradientStop::NAMES)?;
            let tint = Tint::read(table.require("tint")?, scope)?;
            Ok(GradientStop::new(table.require("at")?.number()?, tint))
        };
        let elements = item.elements().ok_or_else(|| item.must(rule))?;
        let stops: Vec<_> = elements.iter().map(stop).collect::<Result<_>>()?;
        Ok(scope.arena.alloc_slice_copy(&stops))
    }
}

impl ToRust for GradientStop<'_> {
    fn to_rust(&self) -> String {
        format!(
            "GradientStop::new({:?}, {})",
            self.at(),
            self.tint().to_rust()
        )
    }
}

impl<'a> Field<'a> for &'a Rim<'a> {
    fn read(item: &Item<'_>, scope: &Scope<'a>) -> Result<Self> {
        let table = table(item, Rim::NAMES)?;
        let tint = Tint::read(table.require("tint")?, scope)?;
        Ok(scope
            .arena
            .alloc(Rim::new(tint, table.require("offset")?.pair()?)))
    }
}

impl ToRust for &Rim<'_> {
    fn to_rust(&self) -> String {
        format!("&Rim::new({}, {:?})", self.tint().to_rust(), self.offset())
    }
}

impl<'a> Argument<'a> for Wave {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
        let table = table(item, Self::NAMES)?;
        let amplitude = table.require("amplitude")?.number()?;
        let wavelength = table.require("wavelength")?.number()?;
        let rust = format!("Wave::new({amplitude:?}, {wavelength:?})");
        let wave = Built::new(Self::new(amplitude, wavelength), rust);
        Self::apply(wave, &table, scope)
    }
}

impl<'a> Argument<'a> for &'a Wave {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
        Ok(Wave::built(item, scope)?.borrowed(scope.arena))
    }
}

impl<'a> Argument<'a> for &'a Reflection {
    fn built(item: &Item<'_>, scope: &Scope<'a>) -> Result<Built<Self>> {
        let table = table(item, Reflection::NAMES)?;
        let at = table.require("at")?.number()?;
        let water = Built::new(Reflection::new(at), format!("Reflection::new({at:?})"));
        Ok(Reflection::apply(water, &table, scope)?.borrowed(scope.arena))
    }
}
