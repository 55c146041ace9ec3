//! The low tier of a biome whose ids say nothing of it.

use multiplane::Tier;
use multiplane_tests::specimens::backdrop;

const TREES: &str = "kind = 'stamp'; family = 'conifers'; tile_size = 90; density = 1";
const PLAIN: [&str; 8] = [
    "id = 'alps'; kind = 'ridge'",
    "id = 'hills'; kind = 'ridge'",
    "id = 'clouds'; kind = 'fbm'",
    "id = 'rain'; kind = 'dust_streaks'",
    "id = 'firs'; kind = 'stamp'; family = 'conifers'; tile_size = 90; density = 1; stand_on = 'hills'",
    TREES,
    TREES,
    "id = 'dunes'; kind = 'ridge'; slot = 'near'",
];

fn low(extra: &[&str]) -> Vec<usize> {
    let backdrop = backdrop(&[&PLAIN, extra].concat());
    backdrop
        .active_biome()
        .unwrap()
        .draw_order(Tier::Low)
        .collect()
}

#[test]
fn the_first_of_each_kind_in_a_slot_stays() {
    assert_eq!(low(&[]), [0, 2, 5, 7]);
}

#[test]
fn one_prefix_or_one_min_tier_brings_back_the_rule_by_id() {
    assert_eq!(low(&["id = 'stars_far'; kind = 'stars'"]), [8]);
    assert_eq!(low(&["kind = 'stars'; min_tier = 'low'"]), [8]);
}
