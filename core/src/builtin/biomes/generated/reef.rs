// @generated from examples/recipes/reef.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &LandmarkLayer::new(
            Plane::new("whale", Slot::Back, 0.02, Tint::Named("whale"))
                .with_parallax([0.02, 0.006999999999999999])
                .with_min_tier(Tier::Mid),
            &families::WHALE,
        )
            .with_position([430.0, -250.0])
            .with_size(560.0)
            .with_blur(2.0),
        &RidgeLayer::new(
            Plane::new("far_reef", Slot::Back, 0.05, Tint::Named("far_reef"))
                .with_parallax([0.05, 0.017499999999999998])
                .with_min_tier(Tier::Low),
        )
            .with_ground(100.0)
            .with_height(130.0)
            .with_wavelength(220.0)
            .with_roughness(0.5)
            .with_sharpness(0.1)
            .with_blur(1.5),
        &FbmLayer::new(
            Plane::new("rays", Slot::Back, 0.08, Tint::Named("rays"))
                .with_parallax([0.08, 0.027999999999999997])
                .with_drift([5.0, 0.0])
                .with_band([-1400.0, 240.0])
                .with_min_tier(Tier::Mid),
        )
            .with_scale([110.0, 3000.0])
            .with_angle(16.0)
            .with_octaves(3)
            .with_warp(0.0)
            .with_feather([400.0, 800.0]),
        &StampLayer::new(
            Plane::new("far_fish", Slot::Back, 0.12, Tint::Named("far_fish"))
                .with_parallax([0.12, 0.041999999999999996])
                .with_drift([9.0, 0.0])
                .with_band([-300.0, 60.0])
                .with_min_tier(Tier::Low),
            &families::FISH,
            130.0,
            1.0,
        )
            .with_blur(0.6)
            .with_size_scale([0.45, 0.8])
            .with_rotate(false)
            .with_seed(1),
        &StampLayer::new(
            Plane::new("far_fans", Slot::Back, 0.13, Tint::Named("far_fans"))
                .with_parallax([0.13, 0.0455])
                .with_min_tier(Tier::Low),
            &families::CORAL,
            120.0,
            1.0,
        )
            .with_blur(0.6)
            .with_size_scale([0.5, 0.8])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(116.0)
            .with_seed(9),
        &StampLayer::new(
            Plane::new("far_coral", Slot::Back, 0.14, Tint::Named("far_coral"))
                .with_parallax([0.14, 0.049])
                .with_min_tier(Tier::Low),
            &families::CORAL,
            34.0,
            1.0,
        )
            .with_blur(0.6)
            .with_size_scale([0.3, 0.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(112.0)
            .with_seed(2),
        &FbmLayer::new(
            Plane::new("haze", Slot::Back, 0.0, Tint::Named("haze"))
                .with_parallax([0.0, 0.049])
                .with_band([80.0, 400.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([130.0, 190.0]),
        &StampLayer::new(
            Plane::new("kelp", Slot::Mid, 0.27, Tint::Named("kelp"))
                .with_parallax([0.27, 0.0945])
                .with_min_tier(Tier::Low),
            &families::KELP,
            70.0,
            1.0,
        )
            .with_size_scale([0.8, 1.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(300.0)
            .with_seed(3),
        &RidgeLayer::new(
            Plane::new("sandbank", Slot::Mid, 0.27, Tint::Named("kelp"))
                .with_parallax([0.27, 0.0945])
                .with_band([256.0, 304.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(300.0)
            .with_height(44.0)
            .with_wavelength(308.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(300),
        &StampLayer::new(
            Plane::new("sea_fans", Slot::Mid, 0.44, Tint::Named("sea_fans"))
                .with_parallax([0.44, 0.154])
                .with_min_tier(Tier::Mid),
            &families::CORAL,
            230.0,
            1.0,
        )
            .with_size_scale([1.1, 1.7])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(434.0)
            .with_seed(8),
        &StampLayer::new(
            Plane::new("coral", Slot::Mid, 0.45, Tint::Named("coral"))
                .with_parallax([0.45, 0.1575])
                .with_min_tier(Tier::Low),
            &families::CORAL,
            170.0,
            1.0,
        )
            .with_size_scale([0.9, 1.5])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(434.0)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("seabed", Slot::Mid, 0.46, Tint::Named("seabed"))
                .with_parallax([0.46, 0.161])
                .with_min_tier(Tier::Low),
            &families::CORAL,
            110.0,
            1.0,
        )
            .with_size_scale([0.6, 1.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(430.0)
            .with_seed(5),
        &RidgeLayer::new(
            Plane::new("boulders", Slot::Mid, 0.46, Tint::Named("seabed"))
                .with_parallax([0.46, 0.161])
                .with_band([384.0, 434.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(430.0)
            .with_height(46.0)
            .with_wavelength(322.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(430),
        &StampLayer::new(
            Plane::new("weed", Slot::Mid, 0.8, Tint::Named("weed"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_min_tier(Tier::Mid),
            &families::KELP,
            190.0,
            1.0,
        )
            .with_size_scale([0.8, 1.7])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(545.0)
            .with_seed(6),
        &StampLayer::new(
            Plane::new("fish", Slot::Near, 0.85, Tint::Named("fish"))
                .with_parallax([0.85, 0.2975])
                .with_drift([26.0, 0.0])
                .with_band([-300.0, 400.0])
                .with_min_tier(Tier::Mid),
            &families::FISH,
            560.0,
            1.0,
        )
            .with_size_scale([1.0, 1.4])
            .with_rotate(false)
            .with_seed(7),
        &StarsLayer::new(
            Plane::new("bubbles", Slot::Fg, 1.15, Tint::Named("bubbles"))
                .with_parallax([1.15, 0.40249999999999997])
                .with_drift([0.0, -30.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(220.0)
            .with_density(2.0)
            .with_size([2.5, 7.0])
            .with_glint(0.0),
    ];
    Biome::new("reef", LAYERS)
        .with_palette(Palette::new(&[
            ("surface", Color::rgba(164, 244, 224, 255)),
            ("shallows", Color::rgba(68, 204, 204, 255)),
            ("deeps", Color::rgba(22, 132, 180, 255)),
            ("rays", Color::rgba(240, 255, 232, 130)),
            ("whale", Color::rgba(28, 144, 180, 170)),
            ("far_reef", Color::rgba(40, 164, 196, 255)),
            ("far_fish", Color::rgba(16, 92, 148, 255)),
            ("far_fans", Color::rgba(244, 156, 172, 255)),
            ("far_coral", Color::rgba(14, 92, 148, 255)),
            ("haze", Color::rgba(56, 184, 204, 200)),
            ("kelp", Color::rgba(12, 76, 124, 255)),
            ("sea_fans", Color::rgba(248, 180, 120, 255)),
            ("coral", Color::rgba(240, 104, 140, 255)),
            ("seabed", Color::rgba(10, 44, 92, 255)),
            ("weed", Color::rgba(6, 24, 56, 255)),
            ("fish", Color::rgba(255, 208, 96, 255)),
            ("bubbles", Color::rgba(232, 255, 252, 170)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("surface", Color::rgba(28, 76, 124, 255)),
                    ("shallows", Color::rgba(14, 44, 92, 255)),
                    ("deeps", Color::rgba(8, 24, 64, 255)),
                    ("rays", Color::rgba(128, 184, 240, 60)),
                    ("whale", Color::rgba(6, 20, 52, 190)),
                    ("far_reef", Color::rgba(16, 52, 104, 255)),
                    ("far_fish", Color::rgba(56, 136, 192, 255)),
                    ("far_fans", Color::rgba(112, 88, 192, 255)),
                    ("far_coral", Color::rgba(8, 28, 72, 255)),
                    ("haze", Color::rgba(24, 72, 136, 170)),
                    ("kelp", Color::rgba(8, 24, 60, 255)),
                    ("sea_fans", Color::rgba(72, 144, 224, 255)),
                    ("coral", Color::rgba(160, 72, 208, 255)),
                    ("seabed", Color::rgba(6, 14, 44, 255)),
                    ("weed", Color::rgba(2, 6, 22, 255)),
                    ("fish", Color::rgba(96, 240, 224, 255)),
                    ("bubbles", Color::rgba(128, 255, 232, 255)),
                ])),
            ("ink", Palette::new(&[
                    ("surface", Color::rgba(255, 255, 255, 255)),
                    ("shallows", Color::rgba(207, 207, 207, 255)),
                    ("deeps", Color::rgba(60, 60, 60, 255)),
                    ("rays", Color::rgba(255, 255, 255, 130)),
                    ("whale", Color::rgba(82, 82, 82, 170)),
                    ("far_reef", Color::rgba(125, 125, 125, 255)),
                    ("far_fish", Color::rgba(0, 0, 0, 255)),
                    ("far_fans", Color::rgba(255, 255, 255, 255)),
                    ("far_coral", Color::rgba(0, 0, 0, 255)),
                    ("haze", Color::rgba(167, 167, 167, 200)),
                    ("kelp", Color::rgba(0, 0, 0, 255)),
                    ("sea_fans", Color::rgba(255, 255, 255, 255)),
                    ("coral", Color::rgba(170, 170, 170, 255)),
                    ("seabed", Color::rgba(0, 0, 0, 255)),
                    ("weed", Color::rgba(0, 0, 0, 255)),
                    ("fish", Color::rgba(255, 255, 255, 255)),
                    ("bubbles", Color::rgba(255, 255, 255, 170)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("surface")),
            SkyStop::new(0.45, Tint::Named("shallows")),
            SkyStop::new(1.0, Tint::Named("deeps")),
        ]))
        .with_design_height(1080.0)
};
