use super::families::{BIRDS, BROADLEAF, CLOUDS, PLANTS, RUINS, SHATTERED_MOON};
use super::kit::{haze, mounds, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{Biome, DustStreaksLayer, LandmarkLayer, Layer, Plane, RidgeLayer, Sky, StarsLayer};

/// Overgrown ruins on a golden plain, under a broken moon.
pub static OLD_EARTH: Biome = Biome::new("old_earth", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 90 to 245;
    zenith:        0x2f7f92,       0x070a20;
    sky:           0x7fbcb4,       0x141c48;
    low_sky:       0xc0d8b4,       0x2c3a70;
    horizon:       0xffdc9c,       0x56629a;
    stars:         0xffffff / 0,   0xe8ecff;
    moon:          0xfffcec / 235, 0xf4f0dc;
    clouds:        0xfff4d8 / 200, 0x505c94 / 150;
    mountains:     0xe4b890,       0x3c4880;
    far_ruins:     0xcc8a5c,       0x2c366c;
    far_haze:      0xffd494 / 190, 0x5c6ca4 / 170;
    ruins:         0x94452e,       0x161c44;
    haze:          0xf0a862 / 215, 0x44548c / 190;
    trees:         0x78342a,       0x121838;
    near_haze:     0xd47c44 / 190, 0x303c70 / 170;
    near_ruins:    0x4e2026,       0x0b0f28;
    plants:        0x26101c,       0x040614;
    birds:         0x4e2026,       0x0b0f28 / 0;
    dust_streaks:  0xfff0c8 / 90,  0xa8bcf0 / 50;
}

const SKY: Sky = Sky::Gradient(&[
    stop(0.0, "zenith"),
    stop(0.24, "sky"),
    stop(0.44, "low_sky"),
    stop(0.6, "horizon"),
]);

const RUINED: Plane = plane("ruins", Mid, Low, 0.2);
const TREES: Plane = plane("trees", Mid, Tier::Mid, 0.34);
const NEAR_RUINS: Plane = plane("near_ruins", Mid, Low, 0.5);

const LAYERS: &[&dyn Layer] = &[
    &StarsLayer::new(plane("stars", Back, Tier::Mid, 0.0).with_band([-4000.0, 0.0]))
        .with_density(5.0)
        .with_feather([0.0, 360.0]),
    &LandmarkLayer::new(plane("moon", Back, Low, 0.0), &SHATTERED_MOON)
        .with_position([2.0, -24.0])
        .with_size(190.0)
        .with_blur(0.8),
    &upright(
        plane("clouds", Back, Tier::Mid, 0.03)
            .with_drift([3.0, 0.0])
            .with_band([-640.0, -20.0]),
        &CLOUDS,
        400.0,
        [1.0, 2.0],
    )
    .with_blur(0.8)
    .with_seed(7),
    &RidgeLayer::new(plane("mountains", Back, Low, 0.04))
        .with_ground(74.0)
        .with_height(110.0)
        .with_wavelength(260.0)
        .with_blur(0.8),
    &upright(
        plane("far_ruins", Back, Low, 0.09),
        &RUINS,
        56.0,
        [0.25, 0.45],
    )
    .with_ground(70.0)
    .with_blur(0.8)
    .with_seed(1),
    &haze(
        plane("far_haze", Back, Tier::Mid, 0.09),
        [30.0, 100.0, 200.0],
    ),
    &upright(RUINED, &RUINS, 135.0, [0.55, 0.9])
        .with_ground(112.0)
        .with_seed(3),
    &mounds("rubble", RUINED, 112.0, 18.0),
    &haze(plane("haze", Mid, Tier::Mid, 0.2), [96.0, 230.0, 460.0]),
    &upright(TREES, &BROADLEAF, 170.0, [0.7, 1.2])
        .with_ground(300.0)
        .with_seed(4),
    &mounds("meadow", TREES, 300.0, 44.0),
    &haze(
        plane("near_haze", Mid, Tier::Mid, 0.34),
        [250.0, 410.0, 560.0],
    ),
    &upright(NEAR_RUINS, &RUINS, 540.0, [2.2, 3.2])
        .with_ground(450.0)
        .with_seed(5),
    &mounds("barrows", NEAR_RUINS, 450.0, 56.0),
    &upright(
        plane("plants", Mid, Tier::Mid, 0.8),
        &PLANTS,
        50.0,
        [0.8, 1.4],
    )
    .with_ground(525.0)
    .with_seed(6),
    &upright(
        plane("birds", Near, Tier::Mid, 0.8)
            .with_drift([22.0, 0.0])
            .with_band([-420.0, -60.0]),
        &BIRDS,
        600.0,
        [0.8, 1.3],
    )
    .with_seed(8),
    &DustStreaksLayer::new(plane("dust_streaks", Fg, High, 1.2).with_drift([80.0, 8.0]))
        .with_tile_size(360.0)
        .with_density(0.7)
        .with_angle(6.0),
];
