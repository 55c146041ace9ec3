// @generated from examples/recipes/old_earth.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.0, Tint::Named("stars"))
                .with_band([-4000.0, 0.0])
                .with_min_tier(Tier::Mid),
        )
            .with_density(5.0)
            .with_feather([0.0, 360.0]),
        &LandmarkLayer::new(
            Plane::new("moon", Slot::Back, 0.0, Tint::Named("moon"))
                .with_min_tier(Tier::Low),
            &families::SHATTERED_MOON,
        )
            .with_position([2.0, -24.0])
            .with_size(190.0)
            .with_blur(0.8),
        &StampLayer::new(
            Plane::new("clouds", Slot::Back, 0.03, Tint::Named("clouds"))
                .with_parallax([0.03, 0.010499999999999999])
                .with_drift([3.0, 0.0])
                .with_band([-640.0, -20.0])
                .with_min_tier(Tier::Mid),
            &families::CLOUDS,
            400.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([1.0, 2.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_seed(7),
        &RidgeLayer::new(
            Plane::new("mountains", Slot::Back, 0.04, Tint::Named("mountains"))
                .with_parallax([0.04, 0.013999999999999999])
                .with_min_tier(Tier::Low),
        )
            .with_ground(74.0)
            .with_height(110.0)
            .with_wavelength(260.0)
            .with_blur(0.8),
        &StampLayer::new(
            Plane::new("far_ruins", Slot::Back, 0.09, Tint::Named("far_ruins"))
                .with_parallax([0.09, 0.0315])
                .with_min_tier(Tier::Low),
            &families::RUINS,
            56.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([0.25, 0.45])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(70.0)
            .with_seed(1),
        &FbmLayer::new(
            Plane::new("far_haze", Slot::Back, 0.0, Tint::Named("far_haze"))
                .with_parallax([0.0, 0.0315])
                .with_band([30.0, 200.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([70.0, 100.0]),
        &StampLayer::new(
            Plane::new("ruins", Slot::Mid, 0.2, Tint::Named("ruins"))
                .with_parallax([0.2, 0.06999999999999999])
                .with_min_tier(Tier::Low),
            &families::RUINS,
            135.0,
            1.0,
        )
            .with_size_scale([0.55, 0.9])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(112.0)
            .with_seed(3),
        &RidgeLayer::new(
            Plane::new("rubble", Slot::Mid, 0.2, Tint::Named("ruins"))
                .with_parallax([0.2, 0.06999999999999999])
                .with_band([94.0, 116.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(112.0)
            .with_height(18.0)
            .with_wavelength(126.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(112),
        &FbmLayer::new(
            Plane::new("haze", Slot::Mid, 0.0, Tint::Named("haze"))
                .with_parallax([0.0, 0.06999999999999999])
                .with_band([96.0, 460.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([134.0, 230.0]),
        &StampLayer::new(
            Plane::new("trees", Slot::Mid, 0.34, Tint::Named("trees"))
                .with_parallax([0.34, 0.119])
                .with_min_tier(Tier::Mid),
            &families::BROADLEAF,
            170.0,
            1.0,
        )
            .with_size_scale([0.7, 1.2])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(300.0)
            .with_seed(4),
        &RidgeLayer::new(
            Plane::new("meadow", Slot::Mid, 0.34, Tint::Named("trees"))
                .with_parallax([0.34, 0.119])
                .with_band([256.0, 304.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(300.0)
            .with_height(44.0)
            .with_wavelength(308.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(300),
        &FbmLayer::new(
            Plane::new("near_haze", Slot::Mid, 0.0, Tint::Named("near_haze"))
                .with_parallax([0.0, 0.119])
                .with_band([250.0, 560.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([160.0, 150.0]),
        &StampLayer::new(
            Plane::new("near_ruins", Slot::Mid, 0.5, Tint::Named("near_ruins"))
                .with_parallax([0.5, 0.175])
                .with_min_tier(Tier::Low),
            &families::RUINS,
            540.0,
            1.0,
        )
            .with_size_scale([2.2, 3.2])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(450.0)
            .with_seed(5),
        &RidgeLayer::new(
            Plane::new("barrows", Slot::Mid, 0.5, Tint::Named("near_ruins"))
                .with_parallax([0.5, 0.175])
                .with_band([394.0, 454.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(450.0)
            .with_height(56.0)
            .with_wavelength(392.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(450),
        &StampLayer::new(
            Plane::new("plants", Slot::Mid, 0.8, Tint::Named("plants"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_min_tier(Tier::Mid),
            &families::PLANTS,
            50.0,
            1.0,
        )
            .with_size_scale([0.8, 1.4])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(525.0)
            .with_seed(6),
        &StampLayer::new(
            Plane::new("birds", Slot::Near, 0.8, Tint::Named("birds"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_drift([22.0, 0.0])
                .with_band([-420.0, -60.0])
                .with_min_tier(Tier::Mid),
            &families::BIRDS,
            600.0,
            1.0,
        )
            .with_size_scale([0.8, 1.3])
            .with_rotate(false)
            .with_mirror(true)
            .with_seed(8),
        &DustStreaksLayer::new(
            Plane::new("dust_streaks", Slot::Fg, 1.2, Tint::Named("dust_streaks"))
                .with_parallax([1.2, 0.42])
                .with_drift([80.0, 8.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(360.0)
            .with_density(0.7)
            .with_angle(6.0),
    ];
    Biome::new("old_earth", LAYERS)
        .with_palette(Palette::new(&[
            ("zenith", Color::rgba(47, 127, 146, 255)),
            ("sky", Color::rgba(127, 188, 180, 255)),
            ("low_sky", Color::rgba(192, 216, 180, 255)),
            ("horizon", Color::rgba(255, 220, 156, 255)),
            ("stars", Color::rgba(255, 255, 255, 0)),
            ("moon", Color::rgba(255, 252, 236, 235)),
            ("clouds", Color::rgba(255, 244, 216, 200)),
            ("mountains", Color::rgba(228, 184, 144, 255)),
            ("far_ruins", Color::rgba(204, 138, 92, 255)),
            ("far_haze", Color::rgba(255, 212, 148, 190)),
            ("ruins", Color::rgba(148, 69, 46, 255)),
            ("haze", Color::rgba(240, 168, 98, 215)),
            ("trees", Color::rgba(120, 52, 42, 255)),
            ("near_haze", Color::rgba(212, 124, 68, 190)),
            ("near_ruins", Color::rgba(78, 32, 38, 255)),
            ("plants", Color::rgba(38, 16, 28, 255)),
            ("birds", Color::rgba(78, 32, 38, 255)),
            ("dust_streaks", Color::rgba(255, 240, 200, 90)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("zenith", Color::rgba(7, 10, 32, 255)),
                    ("sky", Color::rgba(20, 28, 72, 255)),
                    ("low_sky", Color::rgba(44, 58, 112, 255)),
                    ("horizon", Color::rgba(86, 98, 154, 255)),
                    ("stars", Color::rgba(232, 236, 255, 255)),
                    ("moon", Color::rgba(244, 240, 220, 255)),
                    ("clouds", Color::rgba(80, 92, 148, 150)),
                    ("mountains", Color::rgba(60, 72, 128, 255)),
                    ("far_ruins", Color::rgba(44, 54, 108, 255)),
                    ("far_haze", Color::rgba(92, 108, 164, 170)),
                    ("ruins", Color::rgba(22, 28, 68, 255)),
                    ("haze", Color::rgba(68, 84, 140, 190)),
                    ("trees", Color::rgba(18, 24, 56, 255)),
                    ("near_haze", Color::rgba(48, 60, 112, 170)),
                    ("near_ruins", Color::rgba(11, 15, 40, 255)),
                    ("plants", Color::rgba(4, 6, 20, 255)),
                    ("birds", Color::rgba(11, 15, 40, 0)),
                    ("dust_streaks", Color::rgba(168, 188, 240, 50)),
                ])),
            ("ink", Palette::new(&[
                    ("zenith", Color::rgba(24, 24, 24, 255)),
                    ("sky", Color::rgba(128, 128, 128, 255)),
                    ("low_sky", Color::rgba(187, 187, 187, 255)),
                    ("horizon", Color::rgba(218, 218, 218, 255)),
                    ("stars", Color::rgba(255, 255, 255, 0)),
                    ("moon", Color::rgba(255, 255, 255, 235)),
                    ("clouds", Color::rgba(253, 253, 253, 200)),
                    ("mountains", Color::rgba(167, 167, 167, 255)),
                    ("far_ruins", Color::rgba(102, 102, 102, 255)),
                    ("far_haze", Color::rgba(208, 208, 208, 190)),
                    ("ruins", Color::rgba(0, 0, 0, 255)),
                    ("haze", Color::rgba(149, 149, 149, 215)),
                    ("trees", Color::rgba(0, 0, 0, 255)),
                    ("near_haze", Color::rgba(88, 88, 88, 190)),
                    ("near_ruins", Color::rgba(0, 0, 0, 255)),
                    ("plants", Color::rgba(0, 0, 0, 255)),
                    ("birds", Color::rgba(0, 0, 0, 255)),
                    ("dust_streaks", Color::rgba(245, 245, 245, 90)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("zenith")),
            SkyStop::new(0.24, Tint::Named("sky")),
            SkyStop::new(0.44, Tint::Named("low_sky")),
            SkyStop::new(0.6, Tint::Named("horizon")),
        ]))
        .with_design_height(1080.0)
};
