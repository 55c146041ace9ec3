//! What a game changes about one frame.

use crate::layer::Moment;
use crate::scene::{LoadedBiome, SkyGradient};
use crate::{Color, Tint, View};

/// A [`Shot`](crate::Shot), as the planner sees it. It is a trait so that firmware which makes no shot
/// links none of its code.
pub(crate) trait Steer {
    /// A biome's sky, with no stops if it is not to be drawn.
    fn sky(&self, biome: &LoadedBiome<'_>) -> SkyGradient;
    fn color(&self, biome: &LoadedBiome<'_>, tint: Tint<'_>) -> Color;
    fn includes(&self, biome: &LoadedBiome<'_>, index: usize) -> bool;
    fn steering(&self, biome: &LoadedBiome<'_>, index: usize) -> Steering;
}

/// What a frame's adjustments and palettes make of a layer.
#[derive(Clone, Copy)]
pub(crate) struct Steering {
    /// The tint, with the opacity in its alpha.
    pub(crate) color: Color,
    pub(crate) offset: Option<[f64; 2]>,
    pub(crate) time: f64,
    /// Whether the colour is an adjustment's, which replaces any gradient.
    pub(crate) is_tinted: bool,
}

impl Steering {
    pub(super) const fn moment(&self, is_smooth: bool) -> Moment {
        Moment {
            time: self.time,
            offset: self.offset,
            is_smooth,
        }
    }

    pub(crate) fn none(biome: &LoadedBiome<'_>, index: usize, view: &View) -> Self {
        Self {
            color: biome.layers[index].color,
            offset: None,
            time: view.time(),
            is_tinted: false,
        }
    }
}
