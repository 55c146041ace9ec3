use super::families::{
    ASTEROID_FACES, ASTEROIDS, DISC, GLOBE_SHARE, PLANET_DAY, PLANET_DUSK, PLANET_RINGS, WRECKAGE,
};
use super::kit::{free_plane, palettes, stop};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{
    Biome, Blend, DustStreaksLayer, Family, FbmLayer, LandmarkLayer, Layer, Plane, Sky, StampLayer,
    StarsLayer,
};

/// A ringed planet in a nebula, behind a belt of rocks and wrecks. It is endless on both axes.
pub static DEEP_SPACE: Biome = Biome::new("deep_space", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 42 to 190;
    void:          0x080a24,       0x020308;
    deep:          0x171446,       0x060c1c;
    nebula:        0xb03a9a / 190, 0x1c4a8c / 150;
    wisps:         0x2fb4e0 / 150, 0x1fa088 / 90;
    stars:         0xeaf0ff,       0xdce8ff;
    airglow:       0x58c8f0,       0x1c6890;
    giant:         0x3c88c8,       0x184870;
    giant_night:   0x141848,       0x060c1c;
    halo:          0xff9aa0 / 120, 0x4c80c8 / 80;
    planet:        0x48286c,       0x0c1630;
    planet_dusk:   0xd8607c,       0x2c4c88;
    planet_day:    0xffbc88,       0x78a4d8;
    rings:         0xf0e4ff / 235, 0xb8d4f0 / 220;
    far_rocks:     0x584490,       0x1c3050;
    wrecks:        0x7060a8,       0x2c446c;
    rocks:         0x0e0c26,       0x03050e;
    rock_faces:    0xb878a8,       0x3a5a88;
    pebbles:       0x07061a,       0x010206;
    dust_streaks:  0xbcd4ff / 90,  0x8fb0e0 / 60;
}

const SKY: Sky = Sky::Gradient(&[stop(0.0, "void"), stop(0.55, "deep"), stop(1.0, "void")]);

const LAYERS: &[&dyn Layer] = &[
    &FbmLayer::new(free_plane("nebula", Back, Low, 0.006).with_offset([400.0, 40.0]))
        .with_scale([900.0, 520.0])
        .with_angle(-24.0)
        .with_octaves(6)
        .with_gain(0.55)
        .with_warp(0.5)
        .with_coverage(0.38)
        .with_softness(1.0)
        .with_seed(1),
    &FbmLayer::new(free_plane("wisps", Back, Tier::Mid, 0.01).with_composite(Blend::Screen))
        .with_scale([760.0, 380.0])
        .with_angle(-24.0)
        .with_octaves(6)
        .with_gain(0.55)
        .with_warp(0.6)
        .with_coverage(0.21)
        .with_softness(1.0)
        .with_seed(2),
    &StarsLayer::new(free_plane("stars", Back, Low, 0.012)).with_density(10.0),
    &giant(free_plane("airglow", Back, Tier::Mid, 0.014), 10.0, 22.0),
    &giant(free_plane("giant", Back, Tier::Mid, 0.014), 0.0, 2.0),
    &giant(
        free_plane("giant_night", Back, Tier::Mid, 0.014),
        -62.0,
        44.0,
    ),
    &planet("halo", Tier::Mid, &DISC, 1.2 * GLOBE_SHARE).with_blur(28.0),
    &planet("planet", Low, &DISC, GLOBE_SHARE),
    &planet("planet_dusk", Tier::Mid, &PLANET_DUSK, GLOBE_SHARE),
    &planet("planet_day", Low, &PLANET_DAY, GLOBE_SHARE),
    &planet("rings", Low, &PLANET_RINGS, 1.0),
    &StampLayer::new(
        free_plane("far_rocks", Back, Tier::Mid, 0.1),
        &ASTEROIDS,
        150.0,
        0.8,
    )
    .with_size_scale([0.15, 0.4])
    .with_blur(1.5)
    .with_seed(3),
    &StampLayer::new(
        free_plane("wrecks", Mid, Tier::Mid, 0.22),
        &WRECKAGE,
        520.0,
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

/// A part of the ringed planet, at a share of the rings' size.
const fn planet<'a>(
    id: &'a str,
    tier: Tier,
    family: &'a Family<'a>,
    share: f64,
) -> LandmarkLayer<'a> {
    LandmarkLayer::new(free_plane(id, Back, tier, 0.016), family)
        .with_position([4.0, -22.0])
        .with_size(236.0 * share)
}

/// A near world's disc, moved `sunward` for the glow of its air, or away for its shadow.
const fn giant(plane: Plane<'_>, sunward: f64, blur: f64) -> LandmarkLayer<'_> {
    LandmarkLayer::new(plane, &DISC)
        .with_position([690.0 - sunward, 560.0 - sunward])
        .with_size(1100.0)
        .with_blur(blur)
}

const fn belt<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> StampLayer<'a> {
    StampLayer::new(plane, family, 400.0, 0.9)
        .with_size_scale([0.6, 1.7])
        .with_rotate(false)
        .with_seed(5)
}
