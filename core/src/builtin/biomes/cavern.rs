use super::families::{CAVE_ROCK, CRYSTAL_FACETS, CRYSTALS};
use super::kit::{haze, mounds, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{Biome, DustStreaksLayer, Family, Layer, Plane, Sky, StampLayer, StarsLayer};

/// A hall of dripstone, lit by crystals.
pub static CAVERN: Biome = Biome::new("cavern", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 75 to 215;
    vault:         0x4c8cc4,       0x241858;
    glow:          0xc4fcf0,       0x8058c0;
    far_rock:      0x64b4d4,       0x4c3090;
    far_haze:      0xa0ecec / 150, 0x7850b8 / 130;
    far_crystals:  0xf8a0e0,       0x58e0e0;
    rock:          0x305ca4,       0x2a1860;
    haze:          0x58acd8 / 190, 0x6c38a0 / 150;
    high_haze:     0x4890cc / 170, 0x583090 / 140;
    pillars:       0x223478,       0x1c1044;
    crystals:      0xc848b0,       0x18b0c0;
    facets:        0xffb4e4,       0xb0fff0;
    near_rock:     0x141846,       0x100a2c;
    walls:         0x090a24,       0x050312;
    spores:        0xc8fff4 / 220, 0x80ffe0;
    dust_streaks:  0xc8fff4 / 110, 0xb090ff / 80;
}

const SKY: Sky = Sky::Gradient(&[stop(0.0, "vault"), stop(0.5, "glow"), stop(1.0, "vault")]);

const SEAM: f64 = 372.0;

const PILLARS: Plane = plane("pillars", Mid, Low, 0.28);
const NEAR_ROCK: Plane = plane("near_rock", Mid, Low, 0.46);

const LAYERS: &[&dyn Layer] = &[
    &upright(
        plane("far_rock", Back, Low, 0.07),
        &CAVE_ROCK,
        26.0,
        [0.25, 0.55],
    )
    .with_ground(56.0)
    .with_ceiling(-66.0)
    .with_blur(2.0)
    .with_seed(1),
    &haze(plane("far_haze", Back, Tier::Mid, 0.07), [0.0, 90.0, 200.0]),
    &upright(
        plane("far_crystals", Back, Tier::Mid, 0.15),
        &CRYSTALS,
        110.0,
        [0.6, 0.9],
    )
    .with_ground(110.0)
    .with_seed(7),
    &upright(plane("rock", Back, Low, 0.15), &CAVE_ROCK, 46.0, [0.4, 0.8])
        .with_ground(108.0)
        .with_ceiling(-124.0)
        .with_blur(0.8)
        .with_seed(2),
    &haze(plane("haze", Back, Tier::Mid, 0.15), [90.0, 220.0, 380.0]),
    &haze(
        plane("high_haze", Back, Tier::Mid, 0.15),
        [-400.0, -240.0, -104.0],
    ),
    &upright(PILLARS, &CAVE_ROCK, 95.0, [0.8, 1.5])
        .with_ground(262.0)
        .with_ceiling(-290.0)
        .with_seed(3),
    &mounds("pillar_feet", PILLARS, 262.0, 40.0),
    &seam(plane("crystals", Mid, Low, 0.46), &CRYSTALS),
    &seam(
        plane("facets", Mid, Tier::Mid, 0.46).with_band([0.0, SEAM - 2.0]),
        &CRYSTAL_FACETS,
    ),
    &upright(NEAR_ROCK, &CAVE_ROCK, 170.0, [1.1, 2.0])
        .with_ground(SEAM - 6.0)
        .with_ceiling(-430.0)
        .with_seed(5),
    &mounds("rubble", NEAR_ROCK, SEAM - 6.0, 30.0),
    &upright(
        plane("walls", Mid, Tier::Mid, 0.75),
        &CAVE_ROCK,
        190.0,
        [1.2, 2.0],
    )
    .with_ground(545.0)
    .with_ceiling(-560.0)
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
    upright(plane, family, 230.0, [1.4, 2.4])
        .with_ground(SEAM)
        .with_seed(4)
}
