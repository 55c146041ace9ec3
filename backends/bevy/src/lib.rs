//! Endless parallax backdrops for Bevy's 2D cameras, drawn by [multiplane].
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_multiplane::prelude::*;
//!
//! App::new()
//!     .add_plugins((DefaultPlugins, MultiplanePlugin))
//!     .add_systems(Startup, |mut commands: Commands, assets: Res<AssetServer>| {
//!         commands.spawn((Camera2d, Backdrop::new(assets.load("woods.toml"))));
//!     })
//!     .run();
//! ```
//!
//! A [`Backdrop`] shows a [`BiomeAsset`]. [`Crossfade`], [`BackdropPalette`], [`PaletteOverlay`] and
//! [`Adjustments`] on the same camera steer it, and its [`BackdropShot`] tells where things are.

mod asset;
mod backdrop;
mod faults;
mod layer;
mod lens;
mod loader;
mod render;
mod scene;
mod shot;
mod steering;
mod watch;

use bevy::camera::CameraUpdateSystems;
use bevy::prelude::*;

pub use asset::{AddBiome, BiomeAsset};
pub use backdrop::{Backdrop, SlotZ};
pub use layer::{BackdropLayer, BackdropStamp};
pub use loader::RecipeSettings;
pub use multiplane;
pub use shot::BackdropShot;
pub use steering::{Adjusted, Adjustment, Adjustments, BackdropPalette, Crossfade, PaletteOverlay};

/// What most games need.
pub mod prelude {
    #[doc(no_inline)]
    pub use crate::{
        AddBiome, Adjustment, Adjustments, Backdrop, BackdropPalette, BackdropShot,
        BackdropSystems, BiomeAsset, Crossfade, MultiplanePlugin, PaletteOverlay, SlotZ,
    };
    #[doc(no_inline)]
    pub use multiplane::{Motion, Slot, Tier, biomes};
}

/// Loads recipes, and draws each camera's [`Backdrop`]. Add it after `DefaultPlugins`.
#[derive(Clone, Copy, Debug, Default)]
pub struct MultiplanePlugin;

/// Fits cameras and updates each [`BackdropShot`], in [`PostUpdate`] before transforms are propagated.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct BackdropSystems;

impl Plugin for MultiplanePlugin {
    fn build(&self, app: &mut App) {
        app.init_asset::<BiomeAsset>()
            .register_asset_loader(loader::RecipeLoader)
            .add_plugins((watch::plugin, render::plugin))
            .add_observer(shot::remove_shot)
            .configure_sets(
                PostUpdate,
                BackdropSystems
                    .after(CameraUpdateSystems)
                    .before(TransformSystems::Propagate),
            )
            .add_systems(
                PostUpdate,
                (backdrop::fit_cameras, shot::update_shots)
                    .chain()
                    .in_set(BackdropSystems),
            );
    }
}

#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
