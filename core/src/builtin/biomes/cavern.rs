use super::kit::{haze, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::families::{CAVE_ROCK, CRYSTAL_FACETS, CRYSTALS};
use crate::{Biome, DustStreaksLayer, Family, Layer, Plane, Sky, StampLayer, StarsLayer};

/// A hall of dripstone, lit by crystals.
pub static CAVERN: Biome = Biome::new("cavern", LAYERS)
    .with_sky(SKY)
    .with_palette(DAY)
    .with_other_palettes(&[("night", NIGHT)]);

palettes! {
    vault:         0x2c4c9c,       0x120c30;
    glow:          0xa8f4ec,       0x5c3c9c;
    far_rock:      0x6cbcd8,       0x462c84;
    far_haze:      0xa0ecec / 190, 0x7048b0 / 150;
    rock:          0x407cb8,       0x301e68;
    haze:          0x60c0dc / 170, 0x6c38a0 / 150;
    pillars:       0x2a4488,       0x1e1248;
    crystals:      0xc848b0,       0x18b0c0;
    facets:        0xffb4e4,       0xb0fff0;
    near_rock:     0x181c50,       0x100a2c;
    walls:         0x090a24,       0x050312;
    spores:        0xc8fff4 / 220, 0x80ffe0;
    dust_streaks:  0xc8fff4 / 110, 0xb090ff / 80;
}

const SKY: Sky = Sky::Gradient(&[stop(0.0, "vault"), stop(0.5, "glow"), stop(1.0, "vault")]);

const SEAM: f64 = 372.0;

const LAYERS: &[&dyn Layer] = &[
    &upright(
        plane("far_rock", Back, Low, 0.07),
        &CAVE_ROCK,
        48.0,
        [0.35, 0.75],
    )
    .with_ground(70.0)
    .with_ceiling(-100.0)
    .with_blur(2.0)
    .with_seed(1),
    &haze(
        plane("far_haze", Back, Tier::Mid, 0.07),
        [-20.0, 90.0, 220.0],
    ),
    &upright(
        plane("rock", Back, Low, 0.15),
        &CAVE_ROCK,
        80.0,
        [0.6, 1.15],
    )
    .with_ground(140.0)
    .with_ceiling(-180.0)
    .with_blur(1.0)
    .with_seed(2),
    &haze(plane("haze", Back, Tier::Mid, 0.15), [50.0, 200.0, 360.0]),
    &upright(
        plane("pillars", Mid, Low, 0.28),
        &CAVE_ROCK,
        130.0,
        [0.9, 1.7],
    )
    .with_ground(255.0)
    .with_ceiling(-290.0)
    .with_blur(0.5)
    .with_seed(3),
    &seam(plane("crystals", Mid, Low, 0.46), &CRYSTALS),
    &seam(
        plane("facets", Mid, Tier::Mid, 0.46).with_band([0.0, SEAM - 2.0]),
        &CRYSTAL_FACETS,
    ),
    &upright(
        plane("near_rock", Mid, Low, 0.46),
        &CAVE_ROCK,
        210.0,
        [1.1, 2.0],
    )
    .with_ground(SEAM - 6.0)
    .with_ceiling(-410.0)
    .with_seed(5),
    &upright(
        plane("walls", Mid, Tier::Mid, 0.75),
        &CAVE_ROCK,
        280.0,
        [1.2, 2.0],
    )
    .with_ground(520.0)
    .with_ceiling(-540.0)
    .with_seed(6),
    &StarsLayer::new(plane("spores", Near, Tier::Mid, 0.9).with_drift([4.0, -7.0]))
        .with_tile_size(220.0)
        .with_density(2.0)
        .with_size([2.5, 6.0])
        .with_glow(1.0)
        .with_glint(0.0),
    &DustStreaksLayer::new(plane("dust_streaks", Fg, High, 1.15).with_drift([0.0, 320.0]))
        .with_tile_size(420.0)
        .with_density(0.6)
        .with_length([14.0, 40.0])
        .with_angle(90.0),
];

const fn seam<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> StampLayer<'a> {
    upright(plane, family, 230.0, [1.0, 1.9])
        .with_ground(SEAM)
        .with_seed(4)
}
