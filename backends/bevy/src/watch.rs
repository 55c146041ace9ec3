//! Loads a refused recipe again when the art at fault is saved. Bevy watches only the art of a recipe that
//! has loaded.

use std::collections::HashMap;
use std::convert::Infallible;

use bevy::asset::io::Reader;
use bevy::asset::{AssetLoadError, AssetLoadFailedEvent, AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;

use crate::BiomeAsset;
use crate::loader::BadRecipe;

pub(crate) fn plugin(app: &mut App) {
    let is_watching = |assets: Res<AssetServer>| assets.watching_for_changes();
    app.init_asset::<WatchedArt>()
        .register_asset_loader(WatchedArtLoader)
        .add_systems(Last, retry_recipes.run_if(is_watching));
}

/// It holds nothing: its handle makes Bevy report changes to the file.
#[derive(Asset, TypePath)]
struct WatchedArt;

#[derive(TypePath)]
struct WatchedArtLoader;

impl AssetLoader for WatchedArtLoader {
    type Asset = WatchedArt;
    type Settings = ();
    type Error = Infallible;

    async fn load(
        &self,
        _: &mut dyn Reader,
        (): &(),
        _: &mut LoadContext<'_>,
    ) -> Result<WatchedArt, Infallible> {
        Ok(WatchedArt)
    }
}

struct Watch {
    recipe: AssetPath<'static>,
    art: Handle<WatchedArt>,
    was_missing: bool,
}

fn retry_recipes(
    mut failures: MessageReader<AssetLoadFailedEvent<BiomeAsset>>,
    mut recipe_events: MessageReader<AssetEvent<BiomeAsset>>,
    mut art_events: MessageReader<AssetEvent<WatchedArt>>,
    assets: Res<AssetServer>,
    mut watches: Local<HashMap<AssetId<BiomeAsset>, Watch>>,
) {
    for event in recipe_events.read() {
        if let AssetEvent::LoadedWithDependencies { id } | AssetEvent::Unused { id } = event {
            watches.remove(id);
        }
    }
    for event in art_events.read() {
        for Watch {
            recipe,
            art,
            was_missing,
        } in watches.values()
        {
            if event.is_modified(art) || *was_missing && event.is_added(art) {
                assets.reload(recipe);
            }
        }
    }
    for failure in failures.read() {
        if let AssetLoadError::AssetLoaderError(error) = &failure.error
            && let Some(bad) = error.error().downcast_ref::<BadRecipe>()
            && let Some(art) = &bad.last_art
        {
            let art = assets.load(art);
            // The recipe may find a new file before Bevy reports it.
            let earlier = watches.get(&failure.id).filter(|it| it.art == art);
            let watch = Watch {
                recipe: failure.path.clone(),
                was_missing: bad.unread.is_some() || earlier.is_some_and(|it| it.was_missing),
                art,
            };
            watches.insert(failure.id, watch);
        }
    }
}
