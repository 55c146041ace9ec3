use super::families::{BIRDS, BUILDING_LIGHTS, BUILDINGS, CLOUDS, DISC, ROOFTOPS, SKYLINE};
use super::kit::{haze, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{
    Biome, DustStreaksLayer, Family, LandmarkLayer, Layer, Plane, Sky, StampLayer, StarsLayer,
};

/// A city of towers at dawn.
pub static SUNRISE: Biome = Biome::new("sunrise", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 92 to 240;
    zenith:        0x35357e,       0x050818;
    sky:           0x9a62a8,       0x0e1840;
    low_sky:       0xf58f8f,       0x1f3268;
    horizon:       0xffd596,       0x44599a;
    stars:         0xffeef0 / 150, 0xe6eeff;
    glow:          0xffcc80 / 225, 0x8fb0f0 / 110;
    sun:           0xfffbe6,       0xeef3ff;
    clouds:        0xffb8a4 / 170, 0x4a5c9c / 130;
    far_towers:    0xec9088,       0x34468a;
    far_haze:      0xffcb9c / 220, 0x5a68ac / 200;
    towers:        0xb0547e,       0x232f6c;
    haze:          0xf7a092 / 215, 0x4c4f9c / 200;
    midtown:       0x6c3674,       0x161d4c;
    street_haze:   0xd0708e / 200, 0x58408c / 190;
    downtown:      0x3e2459,       0x0c1030;
    windows:       0xffcf8a / 220, 0xffd67a;
    rooftops:      0x190f2e,       0x040614;
    birds:         0x3e2459,       0x0c1030 / 0;
    dust_streaks:  0xffe2c0 / 70,  0xa8bcf0 / 50;
}

const SKY: Sky = Sky::Gradient(&[
    stop(0.0, "zenith"),
    stop(0.22, "sky"),
    stop(0.4, "low_sky"),
    stop(0.56, "horizon"),
]);

const SUN: [f64; 2] = [40.0, -18.0];
const STREET: f64 = 440.0;

const LAYERS: &[&dyn Layer] = &[
    &StarsLayer::new(plane("stars", Back, Tier::Mid, 0.0).with_band([-4000.0, -120.0]))
        .with_density(3.0)
        .with_feather([0.0, 420.0]),
    &LandmarkLayer::new(plane("glow", Back, Tier::Mid, 0.0), &DISC)
        .with_position(SUN)
        .with_size(210.0)
        .with_blur(50.0),
    &LandmarkLayer::new(plane("sun", Back, Low, 0.0), &DISC)
        .with_position(SUN)
        .with_size(104.0)
        .with_blur(0.8),
    &upright(
        plane("clouds", Back, Tier::Mid, 0.03)
            .with_drift([3.0, 0.0])
            .with_band([-660.0, 20.0]),
        &CLOUDS,
        360.0,
        [1.0, 2.0],
    )
    .with_blur(0.8),
    &upright(
        plane("far_towers", Back, Low, 0.06),
        &SKYLINE,
        26.0,
        [0.35, 0.6],
    )
    .with_ground(64.0)
    .with_blur(1.0)
    .with_seed(1),
    &haze(
        plane("far_haze", Back, Tier::Mid, 0.06),
        [10.0, 100.0, 220.0],
    ),
    &upright(plane("towers", Back, Low, 0.13), &SKYLINE, 50.0, [0.6, 1.0])
        .with_ground(128.0)
        .with_blur(0.6)
        .with_seed(2),
    &haze(plane("haze", Back, Tier::Mid, 0.13), [60.0, 190.0, 340.0]),
    &upright(
        plane("midtown", Mid, Low, 0.26),
        &BUILDINGS,
        88.0,
        [1.0, 1.6],
    )
    .with_ground(250.0)
    .with_seed(3),
    &haze(
        plane("street_haze", Mid, Tier::Mid, 0.26),
        [120.0, 340.0, 560.0],
    ),
    &downtown(plane("downtown", Mid, Low, 0.45), &BUILDINGS),
    &downtown(
        plane("windows", Mid, Tier::Mid, 0.45).with_band([-40.0, STREET - 2.0]),
        &BUILDING_LIGHTS,
    ),
    &upright(
        plane("rooftops", Mid, Tier::Mid, 0.75),
        &ROOFTOPS,
        210.0,
        [1.2, 1.6],
    )
    .with_ground(540.0)
    .with_seed(5),
    &upright(
        plane("birds", Near, Tier::Mid, 0.8)
            .with_drift([22.0, 0.0])
            .with_band([-420.0, -60.0]),
        &BIRDS,
        520.0,
        [0.8, 1.3],
    ),
    &DustStreaksLayer::new(plane("dust_streaks", Fg, High, 1.2).with_drift([60.0, 0.0]))
        .with_tile_size(420.0)
        .with_density(0.6)
        .with_angle(0.0),
];

const fn downtown<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> StampLayer<'a> {
    upright(plane, family, 150.0, [1.5, 2.3])
        .with_ground(STREET)
        .with_seed(4)
}
