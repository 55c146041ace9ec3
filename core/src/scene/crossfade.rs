//! The layers of two biomes, part of the way from one to the other.

use super::loaded::LoadedBiome;
use crate::Slot;
use crate::color::Share;

/// One layer's turn to be drawn.
#[derive(Clone, Copy)]
pub(crate) struct Appearance<'a> {
    pub(crate) biome: &'a LoadedBiome<'a>,
    pub(crate) index: usize,
    /// How much of it a crossfade leaves.
    pub(crate) fade: Share,
    /// If the biome that is fading out has the same layer, its position there.
    pub(crate) twin: Option<usize>,
}

/// The type of [`interleave`]. Only a call to `crossfade` refers to it, so other firmware does not link it.
pub(crate) type Interleave =
    for<'a> fn([&'a LoadedBiome<'a>; 2], Share, Slot, &mut dyn FnMut(Appearance<'a>));

/// Visits the old biome's layers and then the new one's. A layer that they share comes once, whole,
/// after what lies behind it in either.
pub(super) fn interleave<'a>(
    [from, to]: [&'a LoadedBiome<'a>; 2],
    fade: Share,
    slot: Slot,
    visit: &mut dyn FnMut(Appearance<'a>),
) {
    let mut show = |biome, index, fade, twin| {
        visit(Appearance {
            biome,
            index,
            fade,
            twin,
        })
    };
    // Each biome is still three-quarters there at halfway, so that shared ground stays solid.
    let [leaving, coming] = [fade, fade.rest()].map(|gone| gone.times(gone).rest());
    let mut waiting = to.in_slot(slot);
    for old in from.in_slot(slot) {
        let Some(new) = waiting
            .clone()
            .find(|&new| is_shared([from, to], [old, new]))
        else {
            show(from, old, leaving, None);
            continue;
        };
        for behind in waiting.by_ref().take_while(|&index| index != new) {
            show(to, behind, coming, None);
        }
        // The new biome's buffer is the one that will still be wanted when the fade ends.
        show(to, new, Share::ALL, Some(old));
    }
    waiting.for_each(|new| show(to, new, coming, None));
}

/// Whether two layers would draw the same thing, but for its colour.
fn is_shared([from, to]: [&LoadedBiome<'_>; 2], [old, new]: [usize; 2]) -> bool {
    let (first, second) = (from.layer(old), to.layer(new));
    let (a, b) = (first.plane(), second.plane());
    let is_same = || match first.identity() {
        Some(identity) => second.identity() == Some(identity),
        // Values of no size can share an address.
        None => core::ptr::addr_eq(first, second) && size_of_val(first) > 0,
    };
    from.layers[old].content == to.layers[new].content
        && (a.placement(), a.composite(), a.style) == (b.placement(), b.composite(), b.style)
        && from.biome().wrapping() == to.biome().wrapping()
        && is_same()
}
