//! Seeded property tests: each property under usual dice, then under dice that go to the limits.

use multiplane_tests::properties::{self, Property};
use multiplane_tests::random::for_each_seed;

fn holds(property: Property, seeds: u64, wild: bool) {
    let (mut cases, mut shown) = (0, 0);
    for_each_seed(seeds, |dice, arena| {
        let mut dice = if wild { dice.wild() } else { dice };
        cases += 1;
        shown += u32::from(property(&mut dice, arena));
    });
    assert!(
        shown >= cases / 4,
        "only {shown} of {cases} cases drew anything"
    );
}

macro_rules! properties {
    ($($name:ident: $usual:literal usual, $wild:literal wild;)*) => {$(
        mod $name {
            #[test]
            fn usually() {
                super::holds(super::properties::$name, $usual, false);
            }

            #[test]
            fn at_the_limits() {
                super::holds(super::properties::$name, $wild, true);
            }
        }
    )*};
}

properties! {
    scrolled_equals_fresh: 150 usual, 40 wild;
    any_sequence_equals_fresh: 80 usual, 30 wild;
    simd_equals_scalar: 300 usual, 80 wild;
    strips_equal_whole: 100 usual, 40 wild;
    a_crop_equals_the_larger_view: 300 usual, 150 wild;
    a_replay_equals_direct_drawing: 100 usual, 40 wild;
}

#[test]
fn any_outline_bakes_alike_in_lent_storage_and_on_the_heap() {
    for_each_seed(200, |mut dice, _| {
        let script: Vec<_> = (0..64).flat_map(|_| dice.bits().to_le_bytes()).collect();
        multiplane_tests::fuzz::path(&script);
    });
}
