//! The component that gives a camera a backdrop.

use bevy::camera::ScalingMode;
use bevy::math::DVec2;
use bevy::prelude::*;
use multiplane::{Motion, Slot, Tier};

use crate::steering::share;
use crate::{BiomeAsset, Crossfade};

/// Draws a biome among a 2D camera's sprites. A layer whose parallax is 1 stays locked to them.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Camera2d)]
pub struct Backdrop {
    /// What it shows. Until a new one has loaded, the last goes on drawing.
    pub biome: Handle<BiomeAsset>,
    /// Where its slots lie among sprites.
    pub z: SlotZ,
    /// Whether it sets the camera's `scaling_mode`, so that the biome's design height fills the
    /// viewport. Sprites are scaled with it.
    pub fit_camera: bool,
    /// The size of one of the recipe's units in Bevy's world. The default is 1.
    pub unit: f32,
    /// Added to the camera's position, to shift the backdrop or to follow a floating origin.
    pub origin: DVec2,
    /// Chooses another world from the same biome.
    pub seed: i32,
    /// The default is smooth, as sprites are.
    #[reflect(ignore, clone, default = "smooth")]
    pub motion: Motion,
    /// Which layers are drawn. The default is all.
    #[reflect(ignore, clone)]
    pub tier: Tier,
}

impl Backdrop {
    /// A backdrop of this biome.
    pub fn new(biome: Handle<BiomeAsset>) -> Self {
        Self {
            biome,
            z: SlotZ::default(),
            fit_camera: false,
            unit: 1.0,
            origin: DVec2::ZERO,
            seed: 0,
            motion: smooth(),
            tier: Tier::High,
        }
    }

    /// The same, with [`fit_camera`](Self::fit_camera) set.
    pub fn fitted(biome: Handle<BiomeAsset>) -> Self {
        Self {
            fit_camera: true,
            ..Self::new(biome)
        }
    }
}

impl Default for Backdrop {
    fn default() -> Self {
        Self::new(Handle::default())
    }
}

const fn smooth() -> Motion {
    Motion::Smooth
}

/// The z of each slot. A sprite or a mesh with a greater z is in front of it.
#[derive(Reflect, Clone, Copy, Debug, PartialEq)]
#[reflect(Default)]
pub struct SlotZ {
    /// The sky and the farthest layers: -750 by default.
    pub back: f32,
    /// Behind the terrain: -500.
    pub mid: f32,
    /// Between the terrain and the sprites: -250.
    pub near: f32,
    /// In front of the sprites: 500.
    pub fg: f32,
}

impl SlotZ {
    pub(crate) fn back_to_front(self) -> [(Slot, f32); 4] {
        let mut slots = [
            (Slot::Back, self.back),
            (Slot::Mid, self.mid),
            (Slot::Near, self.near),
            (Slot::Fg, self.fg),
        ];
        slots.sort_by(|a, b| a.1.total_cmp(&b.1));
        slots
    }
}

impl Default for SlotZ {
    fn default() -> Self {
        Self {
            back: -750.0,
            mid: -500.0,
            near: -250.0,
            fg: 500.0,
        }
    }
}

pub(crate) fn fit_cameras(
    mut cameras: Query<(&Backdrop, Option<&Crossfade>, &mut Camera, &mut Projection)>,
    assets: Res<Assets<BiomeAsset>>,
) {
    for (backdrop, crossfade, mut camera, mut projection) in &mut cameras {
        let sizes = (camera.logical_viewport_size()).zip(camera.physical_viewport_size());
        let Some((size, pixels)) = sizes.filter(|(size, _)| size.min_element() > 0.0) else {
            continue;
        };
        let units_shown = |handle: &Handle<BiomeAsset>| {
            let biome = assets.get(handle)?.biome();
            (biome.design_height()).map(|_| f64::from(pixels.y) / biome.fitted_scale(pixels.y))
        };
        let Some(from) = units_shown(&backdrop.biome).filter(|_| backdrop.fit_camera) else {
            continue;
        };
        let faded = |fade: &Crossfade| Some(from.lerp(units_shown(&fade.to)?, share(fade.amount)));
        let height = crossfade.and_then(faded).unwrap_or(from) as f32 * backdrop.unit;
        // A projection that is only written to counts as changed.
        if let Projection::Orthographic(ortho) = projection.bypass_change_detection()
            && !matches!(ortho.scaling_mode, ScalingMode::FixedVertical { viewport_height } if viewport_height == height)
        {
            ortho.scaling_mode = ScalingMode::FixedVertical {
                viewport_height: height,
            };
            // The size is known only once Bevy has updated the camera, so that is done again.
            projection.update(size.x, size.y);
            camera.computed.clip_from_view = match &camera.sub_camera_view {
                Some(part) => projection.get_clip_from_view_for_sub(part),
                None => projection.get_clip_from_view(),
            };
        }
    }
}
