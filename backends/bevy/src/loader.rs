//! Reads a recipe and its art through the asset system.

use std::collections::{HashMap, HashSet};
use std::error::Error;
use std::fmt;
use std::path::Path;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use multiplane::MaskQuality;
use multiplane_recipe::Recipe;
use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use crate::BiomeAsset;

/// How large a recipe's masks are baked, as in [`MaskQuality`]. Give it in a `.meta` file, or with the load.
#[derive(Serialize, Deserialize, Clone, Copy, Debug, PartialEq)]
#[serde(default)]
pub struct RecipeSettings {
    /// Stamps are sharp up to this many physical pixels for each of the recipe's units: 2 by default.
    pub sharp_zoom: f64,
    /// Caps the side of a stamp's mask: 2,048 texels by default.
    pub largest_side: u32,
}

impl Default for RecipeSettings {
    fn default() -> Self {
        let quality = MaskQuality::new();
        Self {
            sharp_zoom: quality.sharp_zoom(),
            largest_side: quality.largest_side(),
        }
    }
}

#[derive(TypePath)]
pub(crate) struct RecipeLoader;

impl AssetLoader for RecipeLoader {
    type Asset = BiomeAsset;
    type Settings = RecipeSettings;
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        settings: &RecipeSettings,
        context: &mut LoadContext<'_>,
    ) -> Result<BiomeAsset> {
        let quality = MaskQuality::new()
            .with_sharp_zoom(settings.sharp_zoom)?
            .with_largest_side(settings.largest_side)?;
        let mut text = Vec::new();
        reader.read_to_end(&mut text).await?;
        let recipe = read(&text, context).await.map_err(|bad| *bad)?;
        for warning in recipe.warnings() {
            warn!("{warning}");
        }
        Ok(BiomeAsset::bake(recipe, quality).await?)
    }

    /// A `Handle<BiomeAsset>` loads a file of any name. This is for folders, where other TOML may lie.
    fn extensions(&self) -> &[&str] {
        &["backdrop.toml"]
    }
}

/// A recipe that was refused, with the last art file that it asked for, which may be at fault.
#[derive(Debug)]
pub(crate) struct BadRecipe {
    error: multiplane_recipe::Error,
    pub(crate) last_art: Option<AssetPath<'static>>,
    /// Why that file could not be read, if it could not.
    pub(crate) unread: Option<String>,
}

impl fmt::Display for BadRecipe {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.error.fmt(f)?;
        self.unread.iter().try_for_each(|why| write!(f, "\n{why}"))
    }
}

impl Error for BadRecipe {}

async fn read(text: &[u8], context: &mut LoadContext<'_>) -> Result<Recipe, Box<BadRecipe>> {
    let recipe = context.path().clone();
    let beside = |name: &str| {
        let name = name.replace('\\', "/");
        recipe.resolve_embed(&AssetPath::from_path(Path::new(&name)))
    };
    // The recipe's reader cannot wait for a file, so all are read first.
    let mut art = HashMap::new();
    let paths: HashSet<_> = art_names(text).iter().map(|name| beside(name)).collect();
    for path in paths {
        if path.is_unapproved() && !recipe.is_unapproved() {
            art.insert(path, Err("It lies outside the assets folder".to_owned()));
        } else {
            let bytes = context.read_asset_bytes(&path).await;
            art.insert(path, bytes.map_err(|error| error.to_string()));
        }
    }
    let mut last_art = None;
    let find = |name: &str| art.get(last_art.insert(beside(name)))?.as_ref().ok();
    Recipe::from_memory(&recipe.to_string(), text, find).map_err(|error| {
        let last_read = last_art.as_ref().and_then(|path| art.get(path));
        Box::new(BadRecipe {
            unread: last_read.and_then(|bytes| bytes.as_ref().err().cloned()),
            error,
            last_art,
        })
    })
}

/// The files that a recipe's families and layers name. Its mistakes are left for the reader to find.
fn art_names(text: &[u8]) -> Vec<String> {
    fn collect(key: &str, value: &DeValue<'_>, names: &mut Vec<String>) {
        match value {
            DeValue::String(name) if ["file", "svg", "png"].contains(&key) => {
                names.push(name.to_string());
            }
            DeValue::Array(items) => {
                (items.iter()).for_each(|item| collect(key, item.get_ref(), names));
            }
            DeValue::Table(table) => {
                (table.iter())
                    .for_each(|(key, item)| collect(key.get_ref(), item.get_ref(), names));
            }
            _ => {}
        }
    }

    let (text, mut names) = (String::from_utf8_lossy(text), Vec::new());
    let (root, _) = DeTable::parse_recoverable(&text);
    collect("", &DeValue::Table(root.into_inner()), &mut names);
    names
}
