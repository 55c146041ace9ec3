//! The layers of two biomes, part of the way from one to the other.

use super::draw::Pass;
use super::stage::Stage;
use crate::Slot;
use crate::color::Share;

/// [`layers`], which only a call to `crossfade` names, so that other firmware does not link it.
pub(super) type Crossfade = fn(&mut Pass<'_>, [&Stage<'_>; 2], Share, Slot);

/// Draws the old biome's layers and then the new one's. A layer that they share is drawn once, whole,
/// after what lies behind it in either.
pub(super) fn layers(pass: &mut Pass<'_>, [from, to]: [&Stage<'_>; 2], fade: Share, slot: Slot) {
    // Each biome is still three-quarters there at halfway, so that shared ground stays solid.
    let [leaving, coming] = [fade, fade.rest()].map(|gone| gone.times(gone).rest());
    let mut waiting = to.in_slot(slot);
    for old in from.in_slot(slot) {
        let Some(new) = waiting
            .clone()
            .find(|&new| is_shared([from, to], [old, new]))
        else {
            pass.layer(from, old, pass.steering(from, old), leaving);
            continue;
        };
        for behind in waiting.by_ref().take_while(|&index| index != new) {
            pass.layer(to, behind, pass.steering(to, behind), coming);
        }
        // The new biome's buffer is the one that will still be wanted when the fade ends.
        let mut steering = pass.steering(to, new);
        steering.color = pass.steering(from, old).color.lerp(steering.color, fade);
        steering.is_shared = true;
        pass.layer(to, new, steering, Share::ALL);
    }
    waiting.for_each(|new| pass.layer(to, new, pass.steering(to, new), coming));
}

/// Whether two layers would draw the same thing, but for its colour.
fn is_shared([from, to]: [&Stage<'_>; 2], [old, new]: [usize; 2]) -> bool {
    let (first, second) = (from.biome().layers()[old], to.biome().layers()[new]);
    let is_same = || match first.identity() {
        Some(identity) => second.identity() == Some(identity),
        // Values of no size can share an address.
        None => core::ptr::addr_eq(first, second) && size_of_val(first) > 0,
    };
    first.plane().hangs_like(second.plane())
        && from.biome().wrapping() == to.biome().wrapping()
        && from.layers[old].content == to.layers[new].content
        && is_same()
}
