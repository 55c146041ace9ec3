//! From a recipe's text to a biome that borrows from an arena.

mod allow;
mod color;
mod colors;
mod family;
mod field;
mod image_lint;
mod layer;
mod lint;
mod style;
mod table;
mod variant;

use bumpalo::Bump;
use multiplane::limits::MAX_LAYERS;
use multiplane::{Biome, Family, Layer, Palette, RidgeLayer};
use toml::de::DeTable;

use crate::art::Folder;
use crate::error::Remark;
use crate::rust::{Built, ToRust, indent};
use table::Table;

type Result<T> = std::result::Result<T, Remark>;

const FORMAT: f64 = 1.0;
const KEYS: [&str; 8] = [
    "format", "id", "sky", "wrap", "palette", "palettes", "family", "layer",
];

/// Where values are kept, and what the names in them can refer to.
struct Scope<'a> {
    arena: &'a Bump,
    palette: Palette<'a>,
    families: Vec<&'a Family<'a>>,
    ridges: Vec<Built<&'a RidgeLayer<'a>>>,
    images: color::Images<'a>,
}

/// Reads a whole recipe, and adds its likely mistakes to `doubts`.
pub(crate) fn biome<'a>(
    text: &str,
    default_id: &str,
    arena: &'a Bump,
    folder: &mut Folder<'_>,
    doubts: &mut Vec<Remark>,
) -> Result<Built<Biome<'a>>> {
    let document = DeTable::parse(text).map_err(|error| syntax_error(text, &error))?;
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
    root.allow("a recipe", &KEYS)?;
    let id = root.get("id").map_or(Ok(default_id), |id| id.name())?;
    let id = &*arena.alloc_str(id);

    let mut scope = Scope {
        arena,
        palette: colors::default_palette(&root, arena)?,
        families: Vec::new(),
        ridges: Vec::new(),
        images: Vec::new(),
    };
    let other_palettes = colors::other_palettes(&root, &scope)?;
    let sky = root.get("sky").map(|sky| colors::sky(sky, &scope));
    let sky = sky.transpose()?;

    let family_tables = root.list("family", crate::limits::MAX_FAMILIES)?;
    for table in &family_tables {
        let family = family::read(table, arena, folder, doubts)?;
        scope.families.push(family);
    }

    let layer_tables = root.list("layer", MAX_LAYERS)?;
    scope.ridges = layer::ridges(&layer_tables, &scope)?;
    scope.images = color::images(&layer_tables, &scope, folder, doubts)?;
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
    if let Some(wrap) = root.get("wrap") {
        let size = wrap.pair()?;
        let alone = Biome::new(id, &[]).with_wrap(size);
        alone.validate().map_err(|error| root.blame(&error))?;
        for (&layer, table) in layers.iter().zip(&layer_tables) {
            layer::check(layer, table, &scope, size)?;
        }
        biome = biome.with("with_wrap", Biome::with_wrap, size);
    }
    doubts.extend(lint::doubts(
        &biome.value,
        &root,
        &family_tables,
        &layer_tables,
        &scope.images,
    )?);
    Ok(biome)
}

fn syntax_error(text: &str, error: &toml::de::Error) -> Remark {
    let rest = error.span().and_then(|span| text.get(span.start..));
    let before = error.span().and_then(|span| text.get(..span.start));
    let after_equals = before.is_some_and(|before| before.trim_end_matches(' ').ends_with('='));
    let hint = match rest.map(str::trim_start) {
        Some(rest) if after_equals && rest.starts_with('#') => {
            "; put a colour in quotes, since # starts a comment"
        }
        _ => "",
    };
    Remark {
        span: error.span(),
        key: None,
        message: format!("this is not valid TOML: {}{hint}", error.message()),
    }
}
