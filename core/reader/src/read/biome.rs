//! The top level of a recipe.

use bumpalo::Bump;
use multiplane::limits::{MAX_LAYERS, MAX_VIEW_SIDE, MAX_WRAP};
use multiplane::{Biome, Family, Layer, Sky};

use super::keys::{Describe, Keys, Value, keys};
use super::table::Table;
use super::{Result, Scope, color, colors, family, kinds, layer, lint};
use crate::art::Folder;
use crate::error::Remark;
use crate::rust::{Built, ToRust, indent};
use crate::syntax;

const FORMAT: f64 = 1.0;

keys! {
    Biome<'a> as "recipe" {
        /// The version of this format
        format = 1, is(Value::Whole), range(FORMAT, FORMAT);
        /// What `set_biome` takes
        id, is(Value::Text("name")), absent("the file's name, less its ending");
        /// Drawn first in the `back` slot, on every tier. Without one, the host's pixels show through
        sky, is(Sky::describe());
        /// The height in units that the scene was composed for. A picture is [fitted](#design-height) to it
        design_height => with_design_height, range(1, MAX_VIEW_SIDE);
        /// `[width, height]` of a [world that closes on itself](#a-world-that-wraps). 0 leaves an axis
        /// endless, and any other side is at least 64
        wrap = [0, 0] => with_wrap, range(0, MAX_WRAP);
        /// [Colours by name](#palettes)
        palette, is(Value::Text("color").map());
        /// [Other colours](#palettes) for those names
        palettes, is(Value::Text("color").map().map());
        /// [Sets of shapes](#families), each headed `[[family]]`
        family, is(Family::describe().list());
        /// [The layers](#every-layer), each headed `[[layer]]`
        layer, is(kinds::describe().list());
    }
}

/// Every key of a recipe, as the table of its top level.
pub fn schema() -> Value {
    Biome::describe()
}

/// Reads a whole recipe, and adds its likely mistakes to `warnings`.
pub(crate) fn read<'a>(
    text: &str,
    default_id: &str,
    arena: &'a Bump,
    folder: &mut Folder<'_>,
    warnings: &mut Vec<Remark>,
) -> Result<Built<Biome<'a>>> {
    let document = syntax::parse(text)?;
    let root = Table::root(document.get_ref());
    if root.items.is_empty() {
        return Err(root.remark("", "the recipe is empty; it needs a `sky` or a [[layer]]"));
    }
    // A later format may have other keys, so this comes before they are checked.
    if let Some(format) = root.get("format")
        && format.number()? != FORMAT
    {
        return Err(format.must("be 1, the only format that this version reads"));
    }
    root.allow("a recipe", Biome::NAMES)?;
    let id = root.get("id").map_or(Ok(default_id), |id| id.name())?;
    let id = &*arena.alloc_str(id);

    let mut scope = Scope {
        arena,
        palette: colors::default_palette(&root, arena)?,
        families: Vec::new(),
        inks: Vec::new(),
        ridges: Vec::new(),
        images: Vec::new(),
    };
    let other_palettes = colors::other_palettes(&root, &scope)?;
    let sky = root.get("sky").map(|sky| colors::sky(sky, &scope));
    let sky = sky.transpose()?;

    let family_tables = root.list("family", crate::limits::MAX_FAMILIES)?;
    for table in &family_tables {
        let inks = super::inks::Inks::read(table, arena)?;
        let family = family::read(table, &inks, arena, folder, warnings)?;
        scope.inks.push(inks);
        scope.families.push(family);
    }

    let layer_tables = root.list("layer", MAX_LAYERS)?;
    scope.ridges = layer::ridges(&layer_tables, &scope)?;
    scope.images = color::images(&layer_tables, &scope, folder, warnings)?;
    let (mut layers, mut layers_rust) = (Vec::<&dyn Layer>::new(), String::new());
    for table in &layer_tables {
        let layer = layer::read(table, &scope)?;
        layers.push(layer.value);
        layers_rust += &indent(&format!("\n&{},", layer.rust));
    }

    let biome = Biome::new(id, arena.alloc_slice_copy(&layers));
    let rust = format!("Biome::new({}, &[{layers_rust}\n])", id.to_rust());
    let mut biome = Built::new(biome, rust)
        .with("with_palette", Biome::with_palette, scope.palette)
        .with(
            "with_other_palettes",
            Biome::with_other_palettes,
            other_palettes,
        );
    if let Some(sky) = sky {
        biome = biome.with("with_sky", Biome::with_sky, sky);
    }
    let biome = Biome::apply(biome, &root, &scope)?;
    let without_layers = biome.value.with_layers(&[]);
    (without_layers.validate()).map_err(|error| root.blame(&error))?;
    if root.get("wrap").is_some() {
        for (&layer, table) in layers.iter().zip(&layer_tables) {
            layer::check(layer, table, &scope, biome.value.wrap())?;
        }
    }
    warnings.extend(lint::warnings(
        &biome.value,
        &root,
        &family_tables,
        &layer_tables,
        &scope.images,
    )?);
    Ok(biome)
}
