//! What a camera's backdrop shows on this frame.

use std::fmt;

use bevy::ecs::query::QueryData;
use bevy::prelude::*;
use multiplane::{Error, Parallax, Shot, View};

use crate::faults::Faults;
use crate::lens::{BackdropCamera, Lens};
use crate::scene::Scene;
use crate::steering::{bevy_color, share};
use crate::{
    Adjustments, Backdrop, BackdropLayer, BackdropPalette, BiomeAsset, Crossfade, PaletteOverlay,
};

/// Answers questions about a camera's [`Backdrop`], as it was drawn when
/// [`BackdropSystems`](crate::BackdropSystems) last ran.
///
/// The camera gets one when its biome has loaded, so a system that takes a `Single<&BackdropShot>`
/// waits until then.
#[derive(Component)]
pub struct BackdropShot {
    system: Parallax<'static>,
    pub(crate) scene: Scene,
    pub(crate) lens: Lens,
}

impl BackdropShot {
    /// A layer to ask questions of. In a crossfade it is that of the biome which shows more.
    ///
    /// # Errors
    /// If no biome in use has a layer with this id.
    pub fn layer<'a>(&'a self, id: &'a str) -> Result<BackdropLayer<'a>, Error> {
        self.system.shot(self.view()).layer(id)?;
        Ok(BackdropLayer { shot: self, id })
    }

    /// The colour that a slot of the palette has now, to light sprites by.
    pub fn color(&self, slot: &str) -> Option<Color> {
        let color = self.with_shot(|shot| Ok(shot.color(slot)));
        color.ok()?.map(bevy_color)
    }

    /// The camera as the backdrop sees it: in physical pixels and the recipe's units, with y down.
    pub const fn view(&self) -> &View {
        &self.lens.view
    }

    pub(crate) fn with_shot<T>(
        &self,
        take: impl FnOnce(Shot<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.scene.with_shot(&self.system, self.view(), take)
    }

    /// Readies the system, and drops from the scene whatever it refuses, so that the rest is drawn.
    fn load(&mut self, mut passes: impl FnMut(Result<(), Error>) -> bool) {
        let Self {
            system,
            scene,
            lens,
        } = self;
        passes(scene.load_biomes(system));
        if !passes(scene.load_palette(system)) {
            scene.palette = BackdropPalette::default();
        }
        scene.adjustments.retain(|adjustment| {
            let alone = [adjustment.to_core(scene.unit)];
            passes(system.shot(&lens.view).with_adjustments(&alone).map(drop))
        });
    }
}

impl fmt::Debug for BackdropShot {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("BackdropShot")
            .field("view", self.view())
            .finish_non_exhaustive()
    }
}

#[derive(QueryData)]
pub(crate) struct Steering {
    crossfade: Option<&'static Crossfade>,
    palette: Option<&'static BackdropPalette>,
    overlay: Option<&'static PaletteOverlay>,
    adjustments: Option<&'static Adjustments>,
}

pub(crate) fn update_shots(
    mut commands: Commands,
    mut cameras: Query<(Entity, BackdropCamera, Steering, Option<&mut BackdropShot>)>,
    (transforms, propagated): (TransformHelper, Query<&GlobalTransform>),
    assets: Res<Assets<BiomeAsset>>,
    server: Res<AssetServer>,
    time: Res<Time>,
    mut faults: Local<Faults>,
) {
    faults.start_frame();
    for (entity, camera, steering, last) in &mut cameras {
        // Bevy still draws a camera whose parent has no transform.
        let transform = transforms.compute_global_transform(entity);
        let Ok(transform) = transform.or_else(|_| propagated.get(entity).copied()) else {
            continue;
        };
        let loaded = |handle: &Handle<BiomeAsset>| assets.get(handle).map(|asset| &asset.0);
        let shown = last.as_ref().map(|last| &last.scene.biomes[0]);
        let from = loaded(&camera.backdrop.biome).or(shown);
        let to = steering.crossfade.and_then(|fade| loaded(&fade.to));
        let last_lens = last.as_ref().map(|last| last.lens);
        let lens = faults.check(entity, camera.lens(&transform, &time, last_lens));
        let lens = lens.flatten().or(last_lens);
        let (Some(from), Some(lens)) = (from, lens) else {
            continue;
        };
        let scene = Scene {
            biomes: [from.clone(), to.unwrap_or(from).clone()],
            fade: steering.crossfade.map_or(0.0, |fade| share(fade.amount)),
            tier: camera.backdrop.tier,
            unit: camera.backdrop.unit,
            palette: steering.palette.cloned().unwrap_or_default(),
            overlay: steering.overlay.cloned().unwrap_or_default(),
            adjustments: steering.adjustments.cloned().unwrap_or_default().0,
        };
        // A name that is unknown may belong to the biome that is on its way.
        let awaited = steering.crossfade.map(|fade| &fade.to);
        let awaited = awaited.into_iter().chain([&camera.backdrop.biome]);
        let is_loading = || awaited.clone().any(|it| server.load_state(it).is_loading());
        let passes = |result: Result<(), Error>| match result {
            Err(_) if is_loading() => false,
            result => faults.check(entity, result).is_some(),
        };
        if let Some(mut shot) = last {
            (shot.scene, shot.lens) = (scene, lens);
            shot.load(passes);
        } else {
            let mut shot = BackdropShot {
                system: Parallax::empty(),
                scene,
                lens,
            };
            shot.load(passes);
            commands.entity(entity).try_insert(shot);
        }
    }
}

pub(crate) fn remove_shot(removed: On<Remove, Backdrop>, mut commands: Commands) {
    commands.entity(removed.entity).try_remove::<BackdropShot>();
}
