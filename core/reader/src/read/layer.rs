//! `[[layer]]` tables: finds each one's kind, reads it, and checks it.

use multiplane::{Biome, Layer, Plane, RidgeLayer};

use super::field::Argument;
use super::keys::Keys;
use super::kinds::{FromTable, KINDS, LayerKind};
use super::table::Table;
use super::{Result, Scope};
use crate::rust::Built;

pub(super) fn read<'a>(table: &Table<'_>, scope: &Scope<'a>) -> Result<Built<&'a dyn Layer>> {
    let kind = kind(table)?;
    let owner = format!("a layer of kind `{}`", kind.name);
    table.allow(&owner, &[Plane::NAMES, kind.keys].concat())?;
    let layer = (kind.read)(table, scope)?;
    check(layer.value, table, scope, [0.0; 2])?;
    Ok(layer)
}

/// Checks a layer alone, or with the ridge that it stands on, in a world of this `wrap`.
pub(super) fn check(
    layer: &dyn Layer,
    table: &Table<'_>,
    scope: &Scope<'_>,
    wrap: [f64; 2],
) -> Result<()> {
    let mut layers = vec![layer];
    if let Some(item) = table.get("stand_on") {
        layers.push(<&RidgeLayer<'_>>::built(item, scope)?.value);
    }
    let alone = Biome::new("layer", &layers).with_palette(scope.palette);
    (alone.with_wrap(wrap).validate()).map_err(|error| table.blame(&error))
}

/// The recipe's ridges, if anything stands on one. They are read first, since they may be drawn last.
pub(super) fn ridges<'a>(
    tables: &[Table<'_>],
    scope: &Scope<'a>,
) -> Result<Vec<Built<&'a RidgeLayer<'a>>>> {
    let is_needed = tables.iter().any(|table| table.get("stand_on").is_some());
    let mut ridges = Vec::new();
    for table in tables {
        if is_needed && kind(table)?.name == "ridge" {
            read(table, scope)?;
            ridges.push(RidgeLayer::read(table, scope)?.borrowed(scope.arena));
        }
    }
    Ok(ridges)
}

fn kind(table: &Table<'_>) -> Result<&'static LayerKind> {
    let Some(item) = table.get("kind") else {
        // The key may be there, but misspelt.
        let keys = KINDS.iter().flat_map(|kind| kind.keys).chain(Plane::NAMES);
        table.allow("a layer", &keys.copied().collect::<Vec<_>>())?;
        let names: Vec<_> = KINDS.iter().map(|kind| kind.name).collect();
        let message = format!("this layer needs a `kind`: {}", names.join(", "));
        return Err(table.remark("kind", message));
    };
    item.choice(KINDS.iter().map(|kind| (kind.name, kind)))
}
