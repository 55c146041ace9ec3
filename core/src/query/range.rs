//! Where a shot's range of layers starts and ends.

use crate::Slot;
use crate::scene::LoadedBiome;

/// A point in the order of drawing: before or after a slot, or a layer of it.
#[derive(Clone, Copy)]
pub(super) struct Cut<'a> {
    pub(super) slot: Slot,
    /// The layer's id, depth and speed.
    pub(super) layer: Option<(&'a str, f64, f64)>,
    pub(super) is_after: bool,
}

impl Cut<'_> {
    pub(super) const FIRST: Self = Self {
        slot: Slot::Back,
        layer: None,
        is_after: false,
    };
    pub(super) const LAST: Self = Self {
        slot: Slot::Fg,
        layer: None,
        is_after: true,
    };

    pub(super) fn follows_sky(&self) -> bool {
        self.slot > Slot::Back || self.layer.is_some() || self.is_after
    }

    pub(super) fn follows(&self, biome: &LoadedBiome<'_>, index: usize) -> bool {
        let layers = biome.biome().layers();
        let place = |index: usize| {
            (
                layers[index].plane().slot(),
                layers[index].plane().depth(),
                index,
            )
        };
        let Some((id, depth, speed)) = self.layer else {
            return (place(index).0, false) < (self.slot, self.is_after);
        };
        if let Some(named) = biome.position(id) {
            return place(index) < place(named) || index == named && self.is_after;
        }
        let is_nearer = |&other: &usize| {
            place(other) == (self.slot, depth, other)
                && layers[other].plane().parallax()[0].abs() > speed
        };
        let nearer = (0..layers.len()).find(is_nearer);
        place(index) < (self.slot, depth, nearer.unwrap_or(usize::MAX))
    }
}
