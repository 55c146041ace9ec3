// @generated from examples/recipes/sunrise.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.0, Tint::Named("stars"))
                .with_band([-4000.0, -120.0])
                .with_min_tier(Tier::Mid),
        )
            .with_density(3.0)
            .with_feather([0.0, 420.0]),
        &LandmarkLayer::new(
            Plane::new("glow", Slot::Back, 0.0, Tint::Named("glow"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([40.0, -18.0])
            .with_size(210.0)
            .with_blur(50.0),
        &LandmarkLayer::new(
            Plane::new("sun", Slot::Back, 0.0, Tint::Named("sun"))
                .with_min_tier(Tier::Low),
            &families::DISC,
        )
            .with_position([40.0, -18.0])
            .with_size(104.0)
            .with_blur(0.8),
        &StampLayer::new(
            Plane::new("clouds", Slot::Back, 0.03, Tint::Named("clouds"))
                .with_parallax([0.03, 0.010499999999999999])
                .with_drift([3.0, 0.0])
                .with_band([-660.0, 20.0])
                .with_min_tier(Tier::Mid),
            &families::CLOUDS,
            360.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([1.0, 2.0])
            .with_rotate(false)
            .with_mirror(true),
        &StampLayer::new(
            Plane::new("far_towers", Slot::Back, 0.06, Tint::Named("far_towers"))
                .with_parallax([0.06, 0.020999999999999998])
                .with_min_tier(Tier::Low),
            &families::SKYLINE,
            26.0,
            1.0,
        )
            .with_blur(1.0)
            .with_size_scale([0.35, 0.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(64.0)
            .with_seed(1),
        &FbmLayer::new(
            Plane::new("far_haze", Slot::Back, 0.0, Tint::Named("far_haze"))
                .with_parallax([0.0, 0.020999999999999998])
                .with_band([10.0, 220.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([90.0, 120.0]),
        &StampLayer::new(
            Plane::new("towers", Slot::Back, 0.13, Tint::Named("towers"))
                .with_parallax([0.13, 0.0455])
                .with_min_tier(Tier::Low),
            &families::SKYLINE,
            50.0,
            1.0,
        )
            .with_blur(0.6)
            .with_size_scale([0.6, 1.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(128.0)
            .with_seed(2),
        &FbmLayer::new(
            Plane::new("haze", Slot::Back, 0.0, Tint::Named("haze"))
                .with_parallax([0.0, 0.0455])
                .with_band([60.0, 340.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([130.0, 150.0]),
        &StampLayer::new(
            Plane::new("midtown", Slot::Mid, 0.26, Tint::Named("midtown"))
                .with_parallax([0.26, 0.091])
                .with_min_tier(Tier::Low),
            &families::BUILDINGS,
            88.0,
            1.0,
        )
            .with_size_scale([1.0, 1.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(250.0)
            .with_seed(3),
        &FbmLayer::new(
            Plane::new("street_haze", Slot::Mid, 0.0, Tint::Named("street_haze"))
                .with_parallax([0.0, 0.091])
                .with_band([120.0, 560.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([220.0, 220.0]),
        &StampLayer::new(
            Plane::new("downtown", Slot::Mid, 0.45, Tint::Named("downtown"))
                .with_parallax([0.45, 0.1575])
                .with_min_tier(Tier::Low),
            &families::BUILDINGS,
            150.0,
            1.0,
        )
            .with_size_scale([1.5, 2.3])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(440.0)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("windows", Slot::Mid, 0.45, Tint::Named("windows"))
                .with_parallax([0.45, 0.1575])
                .with_band([-40.0, 438.0])
                .with_min_tier(Tier::Mid),
            &families::BUILDING_LIGHTS,
            150.0,
            1.0,
        )
            .with_size_scale([1.5, 2.3])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(440.0)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("rooftops", Slot::Mid, 0.75, Tint::Named("rooftops"))
                .with_parallax([0.75, 0.26249999999999996])
                .with_min_tier(Tier::Mid),
            &families::ROOFTOPS,
            210.0,
            1.0,
        )
            .with_size_scale([1.2, 1.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(540.0)
            .with_seed(5),
        &StampLayer::new(
            Plane::new("birds", Slot::Near, 0.8, Tint::Named("birds"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_drift([22.0, 0.0])
                .with_band([-420.0, -60.0])
                .with_min_tier(Tier::Mid),
            &families::BIRDS,
            520.0,
            1.0,
        )
            .with_size_scale([0.8, 1.3])
            .with_rotate(false)
            .with_mirror(true),
        &DustStreaksLayer::new(
            Plane::new("dust_streaks", Slot::Fg, 1.2, Tint::Named("dust_streaks"))
                .with_parallax([1.2, 0.42])
                .with_drift([60.0, 0.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(420.0)
            .with_density(0.6)
            .with_angle(0.0),
    ];
    Biome::new("sunrise", LAYERS)
        .with_palette(Palette::new(&[
            ("zenith", Color::rgba(53, 53, 126, 255)),
            ("sky", Color::rgba(154, 98, 168, 255)),
            ("low_sky", Color::rgba(245, 143, 143, 255)),
            ("horizon", Color::rgba(255, 213, 150, 255)),
            ("stars", Color::rgba(255, 238, 240, 150)),
            ("glow", Color::rgba(255, 204, 128, 225)),
            ("sun", Color::rgba(255, 251, 230, 255)),
            ("clouds", Color::rgba(255, 184, 164, 170)),
            ("far_towers", Color::rgba(236, 144, 136, 255)),
            ("far_haze", Color::rgba(255, 203, 156, 220)),
            ("towers", Color::rgba(176, 84, 126, 255)),
            ("haze", Color::rgba(247, 160, 146, 215)),
            ("midtown", Color::rgba(108, 54, 116, 255)),
            ("street_haze", Color::rgba(208, 112, 142, 200)),
            ("downtown", Color::rgba(62, 36, 89, 255)),
            ("windows", Color::rgba(255, 207, 138, 220)),
            ("rooftops", Color::rgba(25, 15, 46, 255)),
            ("birds", Color::rgba(62, 36, 89, 255)),
            ("dust_streaks", Color::rgba(255, 226, 192, 70)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("zenith", Color::rgba(5, 8, 24, 255)),
                    ("sky", Color::rgba(14, 24, 64, 255)),
                    ("low_sky", Color::rgba(31, 50, 104, 255)),
                    ("horizon", Color::rgba(68, 89, 154, 255)),
                    ("stars", Color::rgba(230, 238, 255, 255)),
                    ("glow", Color::rgba(143, 176, 240, 110)),
                    ("sun", Color::rgba(238, 243, 255, 255)),
                    ("clouds", Color::rgba(74, 92, 156, 130)),
                    ("far_towers", Color::rgba(52, 70, 138, 255)),
                    ("far_haze", Color::rgba(90, 104, 172, 200)),
                    ("towers", Color::rgba(35, 47, 108, 255)),
                    ("haze", Color::rgba(76, 79, 156, 200)),
                    ("midtown", Color::rgba(22, 29, 76, 255)),
                    ("street_haze", Color::rgba(88, 64, 140, 190)),
                    ("downtown", Color::rgba(12, 16, 48, 255)),
                    ("windows", Color::rgba(255, 214, 122, 255)),
                    ("rooftops", Color::rgba(4, 6, 20, 255)),
                    ("birds", Color::rgba(12, 16, 48, 0)),
                    ("dust_streaks", Color::rgba(168, 188, 240, 50)),
                ])),
            ("ink", Palette::new(&[
                    ("zenith", Color::rgba(0, 0, 0, 255)),
                    ("sky", Color::rgba(51, 51, 51, 255)),
                    ("low_sky", Color::rgba(139, 139, 139, 255)),
                    ("horizon", Color::rgba(217, 217, 217, 255)),
                    ("stars", Color::rgba(255, 255, 255, 150)),
                    ("glow", Color::rgba(203, 203, 203, 225)),
                    ("sun", Color::rgba(255, 255, 255, 255)),
                    ("clouds", Color::rgba(191, 191, 191, 170)),
                    ("far_towers", Color::rgba(134, 134, 134, 255)),
                    ("far_haze", Color::rgba(208, 208, 208, 220)),
                    ("towers", Color::rgba(41, 41, 41, 255)),
                    ("haze", Color::rgba(158, 158, 158, 215)),
                    ("midtown", Color::rgba(0, 0, 0, 255)),
                    ("street_haze", Color::rgba(89, 89, 89, 200)),
                    ("downtown", Color::rgba(0, 0, 0, 255)),
                    ("windows", Color::rgba(208, 208, 208, 220)),
                    ("rooftops", Color::rgba(0, 0, 0, 255)),
                    ("birds", Color::rgba(0, 0, 0, 255)),
                    ("dust_streaks", Color::rgba(237, 237, 237, 70)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("zenith")),
            SkyStop::new(0.22, Tint::Named("sky")),
            SkyStop::new(0.4, Tint::Named("low_sky")),
            SkyStop::new(0.56, Tint::Named("horizon")),
        ]))
        .with_design_height(1080.0)
};
