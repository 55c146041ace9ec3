//! Which layers a tier keeps, and in what order they are drawn.

use crate::limits::MAX_LAYERS;
use crate::{Carrier, Layer, Slot, Tier};

/// Positions in a biome's layers.
pub(super) type Order = heapless::Vec<u8, MAX_LAYERS>;

const HIGH_TIER_WORDS: [&str; 2] = ["dust_streaks", "fine_grain"];
const LOW_TIER_PREFIXES: [&str; 3] = ["stamp_", "fbm_", "stars_"];
/// These stand in for the prefixes in a biome that says nothing of tiers. The last is a user's kind.
const LOW_TIER_KINDS: [&str; 6] = ["stamp", "fbm", "stars", "ridge", "landmark", ""];

pub(super) fn draw_order(layers: &[&dyn Layer], tier: Tier) -> Order {
    let mut order: Order = (0..layers.len().min(MAX_LAYERS) as u8).collect();
    // An insertion sort is stable without a heap, and small in flash.
    for next in 1..order.len() {
        let mut at = next;
        while at > 0
            && is_behind(
                layers[usize::from(order[at])],
                layers[usize::from(order[at - 1])],
            )
        {
            order.swap(at - 1, at);
            at -= 1;
        }
    }

    // A layer goes if its carrier does, and then takes no other's place.
    let bits = kept(layers, &order, tier, kept(layers, &order, tier, u64::MAX));
    order.retain(|index| bits >> index & 1 == 1);
    order
}

#[inline(never)]
fn is_behind(layer: &dyn Layer, other: &dyn Layer) -> bool {
    let (layer, other) = (layer.plane(), other.plane());
    (layer.slot(), layer.depth()) < (other.slot(), other.depth())
}

/// A bit for each layer that is kept, if those of `carriers` are.
#[inline(never)]
fn kept(layers: &[&dyn Layer], order: &[u8], tier: Tier, carriers: u64) -> u64 {
    let prefix = |id: &str| LOW_TIER_PREFIXES.iter().position(|it| id.starts_with(it));
    let goes_by_id = layers.iter().any(|layer| {
        // An image or a fill has the low tier without being told.
        let unsaid = matches!(layer.kind(), "image" | "fill").then_some(Tier::Low);
        prefix(layer.plane().id()).is_some() || layer.plane().min_tier() != unsaid
    });
    let mut taken = [[false; LOW_TIER_KINDS.len()]; Slot::ALL.len()];
    let keeps = |index: &u8| {
        let layer = layers[usize::from(*index)];
        let (plane, id) = (layer.plane(), layer.plane().id());
        let is_stranded = |it: Carrier<'_>| !(it.ops.is_among)(it.layer, layers, carriers);
        match (plane.min_tier(), tier) {
            _ if layer.carrier().is_some_and(is_stranded) => false,
            (Some(lowest), _) => tier >= lowest,
            (None, Tier::High) => true,
            _ if HIGH_TIER_WORDS.iter().any(|word| contains(id, word)) => false,
            (None, Tier::Mid) => true,
            (None, Tier::Low) => {
                let group = match goes_by_id {
                    true => prefix(id),
                    false => LOW_TIER_KINDS.iter().position(|&kind| kind == layer.kind()),
                };
                let taken = &mut taken[plane.slot() as usize];
                group.is_some_and(|group| !core::mem::replace(&mut taken[group], true))
            }
        }
    };
    order
        .iter()
        .copied()
        .filter(keeps)
        .fold(0, |bits, index| bits | 1 << index)
}

/// As `str::contains`, which takes a kilobyte and a half of flash.
#[inline(never)]
fn contains(text: &str, word: &str) -> bool {
    let mut places = text.as_bytes().windows(word.len());
    places.any(|place| place == word.as_bytes())
}
