use super::kit::{free_plane, palettes, stop};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::families::{ASTEROID_FACES, ASTEROIDS, RINGED_PLANET, RINGED_PLANET_LIGHT, WRECKAGE};
use crate::{
    Biome, Blend, DustStreaksLayer, Family, FbmLayer, LandmarkLayer, Layer, Plane, Sky, StampLayer,
    StarsLayer,
};

/// A ringed planet in a nebula, behind a belt of rocks and wrecks. It is endless on both axes.
pub static DEEP_SPACE: Biome = Biome::new("deep_space", LAYERS)
    .with_sky(SKY)
    .with_palette(DAY)
    .with_other_palettes(&[("night", NIGHT)]);

palettes! {
    void:          0x080a24,       0x020308;
    deep:          0x171446,       0x060c1c;
    nebula:        0xb03a9a / 190, 0x1c4a8c / 150;
    wisps:         0x2fb4e0 / 150, 0x1fa088 / 90;
    stars:         0xeaf0ff,       0xdce8ff;
    planet:        0x2c1c58,       0x080e22;
    planet_light:  0xffcfa0,       0x7fa8d8;
    far_rocks:     0x40357e,       0x14223e;
    wrecks:        0x1c1844,       0x0a1226;
    rocks:         0x0e0c26,       0x03050e;
    rock_faces:    0xb878a8,       0x3a5a88;
    pebbles:       0x07061a,       0x010206;
    dust_streaks:  0xbcd4ff / 90,  0x8fb0e0 / 60;
}

const SKY: Sky = Sky::Gradient(&[stop(0.0, "void"), stop(0.55, "deep"), stop(1.0, "void")]);

const LAYERS: &[&dyn Layer] = &[
    &FbmLayer::new(free_plane("nebula", Back, Low, 0.006))
        .with_scale([900.0, 520.0])
        .with_angle(-24.0)
        .with_octaves(6)
        .with_gain(0.55)
        .with_warp(0.5)
        .with_softness(1.0)
        .with_seed(1),
    &FbmLayer::new(free_plane("wisps", Back, Tier::Mid, 0.01).with_composite(Blend::Screen))
        .with_scale([760.0, 380.0])
        .with_angle(-24.0)
        .with_octaves(6)
        .with_gain(0.55)
        .with_warp(0.6)
        .with_coverage(0.25)
        .with_softness(1.0)
        .with_seed(2),
    &StarsLayer::new(free_plane("stars", Back, Low, 0.012)).with_density(10.0),
    &planet(free_plane("planet", Back, Low, 0.016), &RINGED_PLANET),
    &planet(
        free_plane("planet_light", Back, Low, 0.016),
        &RINGED_PLANET_LIGHT,
    ),
    &StampLayer::new(
        free_plane("far_rocks", Back, Tier::Mid, 0.1),
        &ASTEROIDS,
        220.0,
        0.8,
    )
    .with_size_scale([0.15, 0.4])
    .with_blur(1.5)
    .with_seed(3),
    &StampLayer::new(
        free_plane("wrecks", Mid, Tier::Mid, 0.22),
        &WRECKAGE,
        620.0,
        0.7,
    )
    .with_size_scale([0.8, 1.2])
    .with_seed(4),
    &belt(free_plane("rocks", Mid, Low, 0.42), &ASTEROIDS),
    &belt(free_plane("rock_faces", Mid, Low, 0.42), &ASTEROID_FACES),
    &StampLayer::new(
        free_plane("pebbles", Near, Tier::Mid, 1.0),
        &ASTEROIDS,
        700.0,
        0.6,
    )
    .with_size_scale([0.4, 0.8])
    .with_blur(2.0)
    .with_seed(6),
    &DustStreaksLayer::new(free_plane("dust_streaks", Fg, High, 1.3).with_drift([-90.0, 40.0]))
        .with_tile_size(380.0)
        .with_density(0.7)
        .with_angle(156.0),
];

const fn planet<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> LandmarkLayer<'a> {
    LandmarkLayer::new(plane, family)
        .with_position([130.0, -70.0])
        .with_size(560.0)
}

const fn belt<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> StampLayer<'a> {
    StampLayer::new(plane, family, 400.0, 0.9)
        .with_size_scale([0.6, 1.7])
        .with_rotate(false)
        .with_seed(5)
}
