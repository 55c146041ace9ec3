//! Gradients, rims, waves and reflections.

use multiplane::{GradientStop, Reflection, Rim, Tint, Wave};

use super::field::Field;
use super::table::{Item, Table};
use super::{Result, Scope};
use crate::rust::{Built, ToRust};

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
            let table = table(element, &["at", "tint"])?;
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
        let table = table(item, &["tint", "offset"])?;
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

/// Calls a builder if the table has its key.
fn optional<T>(
    built: Built<T>,
    table: &Table<'_>,
    key: &str,
    method: fn(T, f64) -> T,
) -> Result<Built<T>> {
    Ok(match table.get(key) {
        Some(item) => built.with(&format!("with_{key}"), method, item.number()?),
        None => built,
    })
}

pub(super) fn wave(item: &Item<'_>) -> Result<Built<Wave>> {
    let table = table(
        item,
        &["amplitude", "wavelength", "speed", "still", "reach"],
    )?;
    let (amplitude, wavelength) = (
        table.require("amplitude")?.number()?,
        table.require("wavelength")?.number()?,
    );
    let mut wave = Built::new(
        Wave::new(amplitude, wavelength),
        format!("Wave::new({amplitude:?}, {wavelength:?})"),
    );
    wave = optional(wave, &table, "speed", Wave::with_speed)?;
    wave = optional(wave, &table, "still", Wave::with_still)?;
    optional(wave, &table, "reach", Wave::with_reach)
}

pub(super) fn reflection(item: &Item<'_>) -> Result<Built<Reflection>> {
    let table = table(item, &["at", "opacity", "wave"])?;
    let at = table.require("at")?.number()?;
    let water = Built::new(Reflection::new(at), format!("Reflection::new({at:?})"));
    let water = optional(water, &table, "opacity", Reflection::with_opacity)?;
    Ok(match table.get("wave") {
        Some(item) => water.with_built("with_wave", Reflection::with_wave, wave(item)?),
        None => water,
    })
}
