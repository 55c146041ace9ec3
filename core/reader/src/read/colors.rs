//! Palettes and the sky.

use bumpalo::Bump;
use multiplane::{Biome, Palette, Sky, SkyStop, Tint};

use super::field::{Field, color};
use super::keys::{Describe, Keys, Value, keys};
use super::table::{Item, Table};
use super::{Result, Scope};
use crate::limits::{MAX_PALETTE_SLOTS, MAX_PALETTES};

pub(super) fn default_palette<'a>(root: &Table<'_>, arena: &'a Bump) -> Result<Palette<'a>> {
    let Some(item) = root.get("palette") else {
        return Ok(Palette::default());
    };
    palette(&entries(item, "colours", MAX_PALETTE_SLOTS)?, arena)
}

/// Each `[palettes.name]`, which may recolour only the slots that the default palette has.
pub(super) fn other_palettes<'a>(
    root: &Table<'_>,
    scope: &Scope<'a>,
) -> Result<&'a [(&'a str, Palette<'a>)]> {
    let Some(item) = root.get("palettes") else {
        return Ok(&[]);
    };
    let slots: Vec<_> = scope.palette.slots().iter().map(|slot| slot.0).collect();
    let mut palettes = Vec::new();
    for item in &entries(item, "palettes", MAX_PALETTES)?.items {
        if item.key == "default" {
            return Err(item.about_key("the default palette is written [palette]"));
        }
        let table = entries(item, "colours", MAX_PALETTE_SLOTS)?;
        table.allow("[palette]", &slots)?;
        let name = &*scope.arena.alloc_str(item.key);
        palettes.push((name, palette(&table, scope.arena)?));
    }
    Ok(scope.arena.alloc_slice_copy(&palettes))
}

fn entries<'t>(item: &Item<'t>, of: &str, most: usize) -> Result<Table<'t>> {
    match item.table() {
        None => Err(item.must(format!("be a table of {of}"))),
        Some(table) if table.items.len() > most => {
            Err(item.must(format!("keep to the limit of {most} {of}")))
        }
        Some(table) => Ok(table),
    }
}

fn palette<'a>(table: &Table<'_>, arena: &'a Bump) -> Result<Palette<'a>> {
    let slot = |item: &Item<'_>| Ok((&*arena.alloc_str(item.key), color(item)?));
    let slots: Vec<_> = table.items.iter().map(slot).collect::<Result<_>>()?;
    Ok(Palette::new(arena.alloc_slice_copy(&slots)))
}

keys! {
    SkyStop<'a> as "sky" {
        /// From 0, at the top of the view, to 1, at its bottom
        at, required(), range(0, 1);
        /// The colour there
        tint, is(Tint::describe()), required();
    }
}

impl Describe for Sky<'_> {
    fn describe() -> Value {
        Tint::describe().or(Tint::describe().or(SkyStop::describe()).list())
    }
}

/// One tint, or a list of stops. A stop that is only a tint is spaced evenly.
pub(super) fn sky<'a>(item: &Item<'_>, scope: &Scope<'a>) -> Result<Sky<'a>> {
    let Some(elements) = item.elements() else {
        return Tint::read(item, scope).map(Sky::Solid);
    };
    let last = elements.len().max(2) - 1;
    let stop = |(index, element): (usize, &Item<'_>)| match element.table() {
        Some(table) => {
            table.allow("a sky stop", SkyStop::NAMES)?;
            let tint = Tint::read(table.require("tint")?, scope)?;
            let stop = SkyStop::new(table.require("at")?.number()?, tint);
            validate(Sky::Gradient(&[stop]), scope).map_err(|error| table.blame(&error))?;
            Ok(stop)
        }
        None => {
            let at = index as f64 / last as f64;
            Ok(SkyStop::new(at, Tint::read(element, scope)?))
        }
    };
    let stops = elements.iter().enumerate().map(stop);
    let stops: Vec<_> = stops.collect::<Result<_>>()?;
    let sky = Sky::Gradient(scope.arena.alloc_slice_copy(&stops));
    validate(sky, scope).map_err(|error| item.remark(error))?;
    Ok(sky)
}

fn validate(sky: Sky<'_>, scope: &Scope<'_>) -> std::result::Result<(), multiplane::Error> {
    let alone = Biome::new("sky", &[]).with_sky(sky);
    alone.with_palette(scope.palette).validate()
}
