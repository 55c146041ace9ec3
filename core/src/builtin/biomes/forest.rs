use super::families::{BIRDS, CLOUDS, CONIFERS, DISC, PEAK_FACES, PEAKS, PLANTS};
use super::kit::{haze, mounds, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{Biome, Family, LandmarkLayer, Layer, Plane, Sky, StampLayer, StarsLayer};

/// Misty pine woods below a mountain range.
pub static FOREST: Biome = Biome::new("forest", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 85 to 255;
    zenith:        0x4f9cc8,       0x040a1c;
    sky:           0xa4d8dc,       0x0c2444;
    horizon:       0xf6f6d4,       0x2a6078;
    stars:         0xffffff / 0,   0xe4f4ff;
    sun:           0xfffff0,       0xe8f8f4;
    clouds:        0xffffff / 180, 0x3c6c8c / 130;
    peaks:         0x74a4c4,       0x1a3c5c;
    peak_faces:    0xf4f4e4,       0x6c9cb4;
    far_haze:      0xdcf0d8 / 240, 0x34748a / 230;
    far_pines:     0x5ca89c,       0x1c5068;
    haze:          0xc4e8c8 / 220, 0x2c7080 / 200;
    pines:         0x2a7c74,       0x10384c;
    mist:          0x8cd0ac / 210, 0x1e5c68 / 190;
    near_pines:    0x14524f,       0x082030;
    plants:        0x08262c,       0x020c16;
    birds:         0x14524f,       0x082030 / 0;
    fireflies:     0xfff8c0 / 150, 0xe4ff80;
}

const SKY: Sky = Sky::Gradient(&[
    stop(0.0, "zenith"),
    stop(0.28, "sky"),
    stop(0.52, "horizon"),
]);

const FOOTHILLS: f64 = 70.0;

const NEAR_PINES: Plane = plane("near_pines", Mid, Low, 0.45);

const LAYERS: &[&dyn Layer] = &[
    &StarsLayer::new(plane("stars", Back, Tier::Mid, 0.0).with_band([-4000.0, 0.0]))
        .with_density(6.0)
        .with_feather([0.0, 360.0]),
    &LandmarkLayer::new(plane("sun", Back, Tier::Mid, 0.0), &DISC)
        .with_position([-330.0, -270.0])
        .with_size(90.0)
        .with_blur(1.0),
    &upright(
        plane("clouds", Back, Tier::Mid, 0.02)
            .with_drift([3.0, 0.0])
            .with_band([-680.0, 60.0]),
        &CLOUDS,
        420.0,
        [1.0, 2.0],
    )
    .with_blur(0.8)
    .with_seed(9),
    &range(plane("peaks", Back, Low, 0.04), &PEAKS),
    &range(
        plane("peak_faces", Back, Low, 0.04).with_band([-600.0, FOOTHILLS - 4.0]),
        &PEAK_FACES,
    ),
    &haze(
        plane("far_haze", Back, Tier::Mid, 0.04),
        [-70.0, 72.0, 220.0],
    ),
    &upright(
        plane("far_pines", Back, Low, 0.1),
        &CONIFERS,
        7.0,
        [0.2, 0.42],
    )
    .with_ground(84.0)
    .with_blur(1.2)
    .with_seed(2),
    &haze(plane("haze", Back, Tier::Mid, 0.1), [50.0, 150.0, 300.0]),
    &upright(plane("pines", Mid, Low, 0.22), &CONIFERS, 18.0, [0.5, 1.0])
        .with_ground(195.0)
        .with_seed(3),
    &haze(plane("mist", Mid, Tier::Mid, 0.22), [110.0, 290.0, 520.0]),
    &upright(NEAR_PINES, &CONIFERS, 70.0, [1.2, 2.6])
        .with_ground(440.0)
        .with_seed(4),
    &mounds("forest_floor", NEAR_PINES, 440.0, 40.0),
    &upright(
        plane("plants", Mid, Tier::Mid, 0.8),
        &PLANTS,
        46.0,
        [0.8, 1.4],
    )
    .with_ground(525.0)
    .with_seed(5),
    &upright(
        plane("birds", Near, Tier::Mid, 0.8)
            .with_drift([22.0, 0.0])
            .with_band([-460.0, -100.0]),
        &BIRDS,
        640.0,
        [0.8, 1.3],
    )
    .with_seed(6),
    &StarsLayer::new(
        plane("fireflies", Fg, High, 1.1)
            .with_drift([9.0, 0.0])
            .with_band([40.0, 700.0]),
    )
    .with_tile_size(200.0)
    .with_density(2.5)
    .with_size([3.0, 7.0])
    .with_glow(1.0)
    .with_glint(0.0),
];

const fn range<'a>(plane: Plane<'a>, family: &'a Family<'a>) -> StampLayer<'a> {
    upright(plane, family, 210.0, [1.0, 2.4])
        .with_mirror(false)
        .with_ground(FOOTHILLS)
        .with_blur(0.8)
        .with_seed(1)
}
