// @generated from examples/recipes/forest.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.0, Tint::Named("stars"))
                .with_band([-4000.0, 0.0])
                .with_min_tier(Tier::Mid),
        )
            .with_density(6.0)
            .with_feather([0.0, 360.0]),
        &LandmarkLayer::new(
            Plane::new("sun", Slot::Back, 0.0, Tint::Named("sun"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([-330.0, -270.0])
            .with_size(90.0)
            .with_blur(1.0),
        &StampLayer::new(
            Plane::new("clouds", Slot::Back, 0.02, Tint::Named("clouds"))
                .with_parallax([0.02, 0.006999999999999999])
                .with_drift([3.0, 0.0])
                .with_band([-680.0, 60.0])
                .with_min_tier(Tier::Mid),
            &families::CLOUDS,
            420.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([1.0, 2.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_seed(9),
        &StampLayer::new(
            Plane::new("peaks", Slot::Back, 0.04, Tint::Named("peaks"))
                .with_parallax([0.04, 0.013999999999999999])
                .with_min_tier(Tier::Low),
            &families::PEAKS,
            210.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([1.0, 2.4])
            .with_rotate(false)
            .with_ground(70.0)
            .with_seed(1),
        &StampLayer::new(
            Plane::new("peak_faces", Slot::Back, 0.04, Tint::Named("peak_faces"))
                .with_parallax([0.04, 0.013999999999999999])
                .with_band([-600.0, 66.0])
                .with_min_tier(Tier::Low),
            &families::PEAK_FACES,
            210.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([1.0, 2.4])
            .with_rotate(false)
            .with_ground(70.0)
            .with_seed(1),
        &FbmLayer::new(
            Plane::new("far_haze", Slot::Back, 0.0, Tint::Named("far_haze"))
                .with_parallax([0.0, 0.013999999999999999])
                .with_band([-70.0, 220.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([142.0, 148.0]),
        &StampLayer::new(
            Plane::new("far_pines", Slot::Back, 0.1, Tint::Named("far_pines"))
                .with_parallax([0.1, 0.034999999999999996])
                .with_min_tier(Tier::Low),
            &families::CONIFERS,
            7.0,
            1.0,
        )
            .with_blur(1.2)
            .with_size_scale([0.2, 0.42])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(84.0)
            .with_seed(2),
        &FbmLayer::new(
            Plane::new("haze", Slot::Back, 0.0, Tint::Named("haze"))
                .with_parallax([0.0, 0.034999999999999996])
                .with_band([50.0, 300.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([100.0, 150.0]),
        &StampLayer::new(
            Plane::new("pines", Slot::Mid, 0.22, Tint::Named("pines"))
                .with_parallax([0.22, 0.077])
                .with_min_tier(Tier::Low),
            &families::CONIFERS,
            18.0,
            1.0,
        )
            .with_size_scale([0.5, 1.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(195.0)
            .with_seed(3),
        &FbmLayer::new(
            Plane::new("mist", Slot::Mid, 0.0, Tint::Named("mist"))
                .with_parallax([0.0, 0.077])
                .with_band([110.0, 520.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([180.0, 230.0]),
        &StampLayer::new(
            Plane::new("near_pines", Slot::Mid, 0.45, Tint::Named("near_pines"))
                .with_parallax([0.45, 0.1575])
                .with_min_tier(Tier::Low),
            &families::CONIFERS,
            70.0,
            1.0,
        )
            .with_size_scale([1.2, 2.6])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(440.0)
            .with_seed(4),
        &RidgeLayer::new(
            Plane::new("forest_floor", Slot::Mid, 0.45, Tint::Named("near_pines"))
                .with_parallax([0.45, 0.1575])
                .with_band([400.0, 444.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(440.0)
            .with_height(40.0)
            .with_wavelength(280.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(440),
        &StampLayer::new(
            Plane::new("plants", Slot::Mid, 0.8, Tint::Named("plants"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_min_tier(Tier::Mid),
            &families::PLANTS,
            46.0,
            1.0,
        )
            .with_size_scale([0.8, 1.4])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(525.0)
            .with_seed(5),
        &StampLayer::new(
            Plane::new("birds", Slot::Near, 0.8, Tint::Named("birds"))
                .with_parallax([0.8, 0.27999999999999997])
                .with_drift([22.0, 0.0])
                .with_band([-460.0, -100.0])
                .with_min_tier(Tier::Mid),
            &families::BIRDS,
            640.0,
            1.0,
        )
            .with_size_scale([0.8, 1.3])
            .with_rotate(false)
            .with_mirror(true)
            .with_seed(6),
        &StarsLayer::new(
            Plane::new("fireflies", Slot::Fg, 1.1, Tint::Named("fireflies"))
                .with_parallax([1.1, 0.385])
                .with_drift([9.0, 0.0])
                .with_band([40.0, 700.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(200.0)
            .with_density(2.5)
            .with_size([3.0, 7.0])
            .with_glow(1.0)
            .with_glint(0.0),
    ];
    Biome::new("forest", LAYERS)
        .with_palette(Palette::new(&[
            ("zenith", Color::rgba(79, 156, 200, 255)),
            ("sky", Color::rgba(164, 216, 220, 255)),
            ("horizon", Color::rgba(246, 246, 212, 255)),
            ("stars", Color::rgba(255, 255, 255, 0)),
            ("sun", Color::rgba(255, 255, 240, 255)),
            ("clouds", Color::rgba(255, 255, 255, 180)),
            ("peaks", Color::rgba(116, 164, 196, 255)),
            ("peak_faces", Color::rgba(244, 244, 228, 255)),
            ("far_haze", Color::rgba(220, 240, 216, 240)),
            ("far_pines", Color::rgba(92, 168, 156, 255)),
            ("haze", Color::rgba(196, 232, 200, 220)),
            ("pines", Color::rgba(42, 124, 116, 255)),
            ("mist", Color::rgba(140, 208, 172, 210)),
            ("near_pines", Color::rgba(20, 82, 79, 255)),
            ("plants", Color::rgba(8, 38, 44, 255)),
            ("birds", Color::rgba(20, 82, 79, 255)),
            ("fireflies", Color::rgba(255, 248, 192, 150)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("zenith", Color::rgba(4, 10, 28, 255)),
                    ("sky", Color::rgba(12, 36, 68, 255)),
                    ("horizon", Color::rgba(42, 96, 120, 255)),
                    ("stars", Color::rgba(228, 244, 255, 255)),
                    ("sun", Color::rgba(232, 248, 244, 255)),
                    ("clouds", Color::rgba(60, 108, 140, 130)),
                    ("peaks", Color::rgba(26, 60, 92, 255)),
                    ("peak_faces", Color::rgba(108, 156, 180, 255)),
                    ("far_haze", Color::rgba(52, 116, 138, 230)),
                    ("far_pines", Color::rgba(28, 80, 104, 255)),
                    ("haze", Color::rgba(44, 112, 128, 200)),
                    ("pines", Color::rgba(16, 56, 76, 255)),
                    ("mist", Color::rgba(30, 92, 104, 190)),
                    ("near_pines", Color::rgba(8, 32, 48, 255)),
                    ("plants", Color::rgba(2, 12, 22, 255)),
                    ("birds", Color::rgba(8, 32, 48, 0)),
                    ("fireflies", Color::rgba(228, 255, 128, 255)),
                ])),
            ("ink", Palette::new(&[
                    ("zenith", Color::rgba(78, 78, 78, 255)),
                    ("sky", Color::rgba(172, 172, 172, 255)),
                    ("horizon", Color::rgba(235, 235, 235, 255)),
                    ("stars", Color::rgba(255, 255, 255, 0)),
                    ("sun", Color::rgba(252, 252, 252, 255)),
                    ("clouds", Color::rgba(255, 255, 255, 180)),
                    ("peaks", Color::rgba(102, 102, 102, 255)),
                    ("peak_faces", Color::rgba(235, 235, 235, 255)),
                    ("far_haze", Color::rgba(219, 219, 219, 240)),
                    ("far_pines", Color::rgba(87, 87, 87, 255)),
                    ("haze", Color::rgba(198, 198, 198, 220)),
                    ("pines", Color::rgba(19, 19, 19, 255)),
                    ("mist", Color::rgba(147, 147, 147, 210)),
                    ("near_pines", Color::rgba(0, 0, 0, 255)),
                    ("plants", Color::rgba(0, 0, 0, 255)),
                    ("birds", Color::rgba(0, 0, 0, 255)),
                    ("fireflies", Color::rgba(237, 237, 237, 150)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("zenith")),
            SkyStop::new(0.28, Tint::Named("sky")),
            SkyStop::new(0.52, Tint::Named("horizon")),
        ]))
        .with_design_height(1080.0)
};
