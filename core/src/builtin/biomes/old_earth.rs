use super::kit::{haze, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::families::{BIRDS, BROADLEAF, CLOUDS, PLANTS, RUINS, SHATTERED_MOON};
use crate::{Biome, DustStreaksLayer, LandmarkLayer, Layer, RidgeLayer, Sky, StarsLayer};

/// Overgrown ruins on a golden plain, under a broken moon.
pub static OLD_EARTH: Biome = Biome::new("old_earth", LAYERS)
    .with_sky(SKY)
    .with_palette(DAY)
    .with_other_palettes(&[("night", NIGHT)]);

palettes! {
    zenith:        0x2f7f92,       0x070a20;
    sky:           0x7fbcb4,       0x141c48;
    low_sky:       0xe2e2b8,       0x2c3a70;
    horizon:       0xffe6ac,       0x56629a;
    stars:         0xffffff / 0,   0xe8ecff;
    moon:          0xfffae4 / 190, 0xf4f0dc;
    clouds:        0xfff4d8 / 200, 0x505c94 / 150;
    mountains:     0xe8c494,       0x404c84;
    far_ruins:     0xdc9f68,       0x303a70;
    far_haze:      0xffdc9c / 210, 0x5c6ca4 / 190;
    hills:         0xc0703f,       0x222a58;
    ruins:         0xa85532,       0x1a214a;
    haze:          0xf0a862 / 200, 0x44548c / 180;
    trees:         0x78342a,       0x121838;
    near_ruins:    0x4e2026,       0x0b0f28;
    plants:        0x26101c,       0x040614;
    birds:         0x4e2026,       0x0b0f28 / 0;
    dust_streaks:  0xfff0c8 / 90,  0xa8bcf0 / 50;
}

const SKY: Sky = Sky::Gradient(&[
    stop(0.0, "zenith"),
    stop(0.24, "sky"),
    stop(0.44, "low_sky"),
    stop(0.56, "horizon"),
]);

const LAYERS: &[&dyn Layer] = &[
    &StarsLayer::new(plane("stars", Back, Tier::Mid, 0.0).with_band([-4000.0, 0.0]))
        .with_density(5.0)
        .with_feather([0.0, 360.0]),
    &LandmarkLayer::new(plane("moon", Back, Low, 0.0), &SHATTERED_MOON)
        .with_position([-150.0, -170.0])
        .with_size(360.0)
        .with_blur(0.8),
    &upright(
        plane("clouds", Back, Tier::Mid, 0.03)
            .with_drift([3.0, 0.0])
            .with_band([-620.0, 160.0]),
        &CLOUDS,
        400.0,
        [1.0, 2.0],
    )
    .with_blur(0.8)
    .with_seed(7),
    &RidgeLayer::new(plane("mountains", Back, Low, 0.04))
        .with_ground(70.0)
        .with_height(150.0)
        .with_wavelength(380.0)
        .with_blur(0.8),
    &upright(
        plane("far_ruins", Back, Low, 0.09),
        &RUINS,
        95.0,
        [0.3, 0.55],
    )
    .with_ground(72.0)
    .with_blur(1.0)
    .with_seed(1),
    &haze(plane("far_haze", Back, Tier::Mid, 0.09), [0.0, 90.0, 220.0]),
    &RidgeLayer::new(plane("hills", Back, Tier::Mid, 0.14))
        .with_ground(150.0)
        .with_height(80.0)
        .with_sharpness(0.0)
        .with_roughness(0.3)
        .with_seed(2),
    &upright(plane("ruins", Mid, Low, 0.22), &RUINS, 210.0, [0.8, 1.2])
        .with_ground(185.0)
        .with_seed(3),
    &haze(plane("haze", Mid, Tier::Mid, 0.22), [90.0, 260.0, 460.0]),
    &upright(
        plane("trees", Mid, Tier::Mid, 0.34),
        &BROADLEAF,
        200.0,
        [0.7, 1.2],
    )
    .with_ground(330.0)
    .with_seed(4),
    &upright(
        plane("near_ruins", Mid, Low, 0.5),
        &RUINS,
        520.0,
        [1.7, 2.4],
    )
    .with_ground(440.0)
    .with_seed(5),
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
