use super::families::{CORAL, FISH, KELP, WHALE};
use super::kit::{haze, mounds, palettes, plane, stop, upright};
use crate::Slot::{Back, Fg, Mid, Near};
use crate::Tier::{self, High, Low};
use crate::{Biome, FbmLayer, LandmarkLayer, Layer, Plane, RidgeLayer, Sky, StarsLayer};

/// A coral garden in sunlit water.
pub static REEF: Biome = Biome::new("reef", LAYERS)
    .with_sky(SKY)
    .with_design_height(1080.0)
    .with_palette(DAY)
    .with_other_palettes(OTHER_PALETTES);

palettes! {
    ink from 80 to 182;
    surface:       0xa4f4e0,       0x1c4c7c;
    shallows:      0x44cccc,       0x0e2c5c;
    deeps:         0x1684b4,       0x081840;
    rays:          0xf0ffe8 / 130, 0x80b8f0 / 60;
    whale:         0x1c90b4 / 170, 0x061434 / 190;
    far_reef:      0x28a4c4,       0x103468;
    far_fish:      0x105c94,       0x3888c0;
    far_fans:      0xf49cac,       0x7058c0;
    far_coral:     0x0e5c94,       0x081c48;
    haze:          0x38b8cc / 200, 0x184888 / 170;
    kelp:          0x0c4c7c,       0x08183c;
    sea_fans:      0xf8b478,       0x4890e0;
    coral:         0xf0688c,       0xa048d0;
    seabed:        0x0a2c5c,       0x060e2c;
    weed:          0x061838,       0x020616;
    fish:          0xffd060,       0x60f0e0;
    bubbles:       0xe8fffc / 170, 0x80ffe8;
}

const SKY: Sky = Sky::Gradient(&[
    stop(0.0, "surface"),
    stop(0.45, "shallows"),
    stop(1.0, "deeps"),
]);

const KELP_BED: Plane = plane("kelp", Mid, Low, 0.27);
const SEABED: Plane = plane("seabed", Mid, Low, 0.46);
const FLOOR: f64 = 430.0;

const LAYERS: &[&dyn Layer] = &[
    &LandmarkLayer::new(plane("whale", Back, Tier::Mid, 0.02), &WHALE)
        .with_position([430.0, -250.0])
        .with_size(560.0)
        .with_blur(2.0),
    &RidgeLayer::new(plane("far_reef", Back, Low, 0.05))
        .with_ground(100.0)
        .with_height(130.0)
        .with_wavelength(220.0)
        .with_sharpness(0.1)
        .with_roughness(0.5)
        .with_blur(1.5),
    &FbmLayer::new(
        plane("rays", Back, Tier::Mid, 0.08)
            .with_drift([5.0, 0.0])
            .with_band([-1400.0, 240.0]),
    )
    .with_scale([110.0, 3000.0])
    .with_octaves(3)
    .with_warp(0.0)
    .with_angle(16.0)
    .with_feather([400.0, 800.0]),
    &upright(
        plane("far_fish", Back, Low, 0.12)
            .with_drift([9.0, 0.0])
            .with_band([-300.0, 60.0]),
        &FISH,
        130.0,
        [0.45, 0.8],
    )
    .with_mirror(false)
    .with_blur(0.6)
    .with_seed(1),
    &upright(
        plane("far_fans", Back, Low, 0.13),
        &CORAL,
        120.0,
        [0.5, 0.8],
    )
    .with_ground(116.0)
    .with_blur(0.6)
    .with_seed(9),
    &upright(
        plane("far_coral", Back, Low, 0.14),
        &CORAL,
        34.0,
        [0.3, 0.6],
    )
    .with_ground(112.0)
    .with_blur(0.6)
    .with_seed(2),
    &haze(plane("haze", Back, Tier::Mid, 0.14), [80.0, 210.0, 400.0]),
    &upright(KELP_BED, &KELP, 70.0, [0.8, 1.6])
        .with_ground(300.0)
        .with_seed(3),
    &mounds("sandbank", KELP_BED, 300.0, 44.0),
    &upright(
        plane("sea_fans", Mid, Tier::Mid, 0.44),
        &CORAL,
        230.0,
        [1.1, 1.7],
    )
    .with_ground(FLOOR + 4.0)
    .with_seed(8),
    &upright(plane("coral", Mid, Low, 0.45), &CORAL, 170.0, [0.9, 1.5])
        .with_ground(FLOOR + 4.0)
        .with_seed(4),
    &upright(SEABED, &CORAL, 110.0, [0.6, 1.0])
        .with_ground(FLOOR)
        .with_seed(5),
    &mounds("boulders", SEABED, FLOOR, 46.0),
    &upright(plane("weed", Mid, Tier::Mid, 0.8), &KELP, 190.0, [0.8, 1.7])
        .with_ground(545.0)
        .with_seed(6),
    &upright(
        plane("fish", Near, Tier::Mid, 0.85)
            .with_drift([26.0, 0.0])
            .with_band([-300.0, 400.0]),
        &FISH,
        560.0,
        [1.0, 1.4],
    )
    .with_mirror(false)
    .with_seed(7),
    &StarsLayer::new(plane("bubbles", Fg, High, 1.15).with_drift([0.0, -30.0]))
        .with_tile_size(220.0)
        .with_density(2.0)
        .with_size([2.5, 7.0])
        .with_glint(0.0),
];
