// @generated from examples/recipes/cavern.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &StampLayer::new(
            Plane::new("far_rock", Slot::Back, 0.07, Tint::Named("far_rock"))
                .with_parallax([0.07, 0.0245])
                .with_min_tier(Tier::Low),
            &families::CAVE_ROCK,
            26.0,
            1.0,
        )
            .with_blur(2.0)
            .with_size_scale([0.25, 0.55])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(56.0)
            .with_ceiling(-66.0)
            .with_seed(1),
        &FbmLayer::new(
            Plane::new("far_haze", Slot::Back, 0.0, Tint::Named("far_haze"))
                .with_parallax([0.0, 0.0245])
                .with_band([0.0, 200.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([90.0, 110.0]),
        &StampLayer::new(
            Plane::new("far_crystals", Slot::Back, 0.15, Tint::Named("far_crystals"))
                .with_parallax([0.15, 0.0525])
                .with_min_tier(Tier::Mid),
            &families::CRYSTALS,
            110.0,
            1.0,
        )
            .with_size_scale([0.6, 0.9])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(110.0)
            .with_seed(7),
        &StampLayer::new(
            Plane::new("rock", Slot::Back, 0.15, Tint::Named("rock"))
                .with_parallax([0.15, 0.0525])
                .with_min_tier(Tier::Low),
            &families::CAVE_ROCK,
            46.0,
            1.0,
        )
            .with_blur(0.8)
            .with_size_scale([0.4, 0.8])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(108.0)
            .with_ceiling(-124.0)
            .with_seed(2),
        &FbmLayer::new(
            Plane::new("haze", Slot::Back, 0.0, Tint::Named("haze"))
                .with_parallax([0.0, 0.0525])
                .with_band([90.0, 380.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([130.0, 160.0]),
        &FbmLayer::new(
            Plane::new("high_haze", Slot::Back, 0.0, Tint::Named("high_haze"))
                .with_parallax([0.0, 0.0525])
                .with_band([-400.0, -104.0])
                .with_min_tier(Tier::Mid),
        )
            .with_contrast(0.0)
            .with_feather([160.0, 136.0]),
        &StampLayer::new(
            Plane::new("pillars", Slot::Mid, 0.28, Tint::Named("pillars"))
                .with_parallax([0.28, 0.098])
                .with_min_tier(Tier::Low),
            &families::CAVE_ROCK,
            95.0,
            1.0,
        )
            .with_size_scale([0.8, 1.5])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(262.0)
            .with_ceiling(-290.0)
            .with_seed(3),
        &RidgeLayer::new(
            Plane::new("pillar_feet", Slot::Mid, 0.28, Tint::Named("pillars"))
                .with_parallax([0.28, 0.098])
                .with_band([222.0, 266.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(262.0)
            .with_height(40.0)
            .with_wavelength(280.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(262),
        &StampLayer::new(
            Plane::new("crystals", Slot::Mid, 0.46, Tint::Named("crystals"))
                .with_parallax([0.46, 0.161])
                .with_min_tier(Tier::Low),
            &families::CRYSTALS,
            230.0,
            1.0,
        )
            .with_size_scale([1.4, 2.4])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(372.0)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("facets", Slot::Mid, 0.46, Tint::Named("facets"))
                .with_parallax([0.46, 0.161])
                .with_band([0.0, 370.0])
                .with_min_tier(Tier::Mid),
            &families::CRYSTAL_FACETS,
            230.0,
            1.0,
        )
            .with_size_scale([1.4, 2.4])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(372.0)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("near_rock", Slot::Mid, 0.46, Tint::Named("near_rock"))
                .with_parallax([0.46, 0.161])
                .with_min_tier(Tier::Low),
            &families::CAVE_ROCK,
            170.0,
            1.0,
        )
            .with_size_scale([1.1, 2.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(366.0)
            .with_ceiling(-430.0)
            .with_seed(5),
        &RidgeLayer::new(
            Plane::new("rubble", Slot::Mid, 0.46, Tint::Named("near_rock"))
                .with_parallax([0.46, 0.161])
                .with_band([336.0, 370.0])
                .with_min_tier(Tier::Mid),
        )
            .with_ground(366.0)
            .with_height(30.0)
            .with_wavelength(210.0)
            .with_roughness(0.36)
            .with_sharpness(0.0)
            .with_seed(366),
        &StampLayer::new(
            Plane::new("walls", Slot::Mid, 0.75, Tint::Named("walls"))
                .with_parallax([0.75, 0.26249999999999996])
                .with_min_tier(Tier::Mid),
            &families::CAVE_ROCK,
            190.0,
            1.0,
        )
            .with_size_scale([1.2, 2.0])
            .with_rotate(false)
            .with_mirror(true)
            .with_ground(545.0)
            .with_ceiling(-560.0)
            .with_seed(6),
        &StarsLayer::new(
            Plane::new("spores", Slot::Near, 0.9, Tint::Named("spores"))
                .with_parallax([0.9, 0.315])
                .with_drift([4.0, -7.0])
                .with_min_tier(Tier::Mid),
        )
            .with_tile_size(220.0)
            .with_density(2.0)
            .with_size([2.5, 6.0])
            .with_glow(1.0)
            .with_glint(0.0),
        &DustStreaksLayer::new(
            Plane::new("dust_streaks", Slot::Fg, 1.15, Tint::Named("dust_streaks"))
                .with_parallax([1.15, 0.40249999999999997])
                .with_drift([0.0, 320.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(420.0)
            .with_density(0.6)
            .with_length([14.0, 40.0])
            .with_angle(90.0),
    ];
    Biome::new("cavern", LAYERS)
        .with_palette(Palette::new(&[
            ("vault", Color::rgba(76, 140, 196, 255)),
            ("glow", Color::rgba(196, 252, 240, 255)),
            ("far_rock", Color::rgba(100, 180, 212, 255)),
            ("far_haze", Color::rgba(160, 236, 236, 150)),
            ("far_crystals", Color::rgba(248, 160, 224, 255)),
            ("rock", Color::rgba(48, 92, 164, 255)),
            ("haze", Color::rgba(88, 172, 216, 190)),
            ("high_haze", Color::rgba(72, 144, 204, 170)),
            ("pillars", Color::rgba(34, 52, 120, 255)),
            ("crystals", Color::rgba(200, 72, 176, 255)),
            ("facets", Color::rgba(255, 180, 228, 255)),
            ("near_rock", Color::rgba(20, 24, 70, 255)),
            ("walls", Color::rgba(9, 10, 36, 255)),
            ("spores", Color::rgba(200, 255, 244, 220)),
            ("dust_streaks", Color::rgba(200, 255, 244, 110)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("vault", Color::rgba(36, 24, 88, 255)),
                    ("glow", Color::rgba(128, 88, 192, 255)),
                    ("far_rock", Color::rgba(76, 48, 144, 255)),
                    ("far_haze", Color::rgba(120, 80, 184, 130)),
                    ("far_crystals", Color::rgba(88, 224, 224, 255)),
                    ("rock", Color::rgba(42, 24, 96, 255)),
                    ("haze", Color::rgba(108, 56, 160, 150)),
                    ("high_haze", Color::rgba(88, 48, 144, 140)),
                    ("pillars", Color::rgba(28, 16, 68, 255)),
                    ("crystals", Color::rgba(24, 176, 192, 255)),
                    ("facets", Color::rgba(176, 255, 240, 255)),
                    ("near_rock", Color::rgba(16, 10, 44, 255)),
                    ("walls", Color::rgba(5, 3, 18, 255)),
                    ("spores", Color::rgba(128, 255, 224, 255)),
                    ("dust_streaks", Color::rgba(176, 144, 255, 80)),
                ])),
            ("ink", Palette::new(&[
                    ("vault", Color::rgba(94, 94, 94, 255)),
                    ("glow", Color::rgba(255, 255, 255, 255)),
                    ("far_rock", Color::rgba(153, 153, 153, 255)),
                    ("far_haze", Color::rgba(251, 251, 251, 150)),
                    ("far_crystals", Color::rgba(214, 214, 214, 255)),
                    ("rock", Color::rgba(20, 20, 20, 255)),
                    ("haze", Color::rgba(138, 138, 138, 190)),
                    ("high_haze", Color::rgba(98, 98, 98, 170)),
                    ("pillars", Color::rgba(0, 0, 0, 255)),
                    ("crystals", Color::rgba(85, 85, 85, 255)),
                    ("facets", Color::rgba(240, 240, 240, 255)),
                    ("near_rock", Color::rgba(0, 0, 0, 255)),
                    ("walls", Color::rgba(0, 0, 0, 255)),
                    ("spores", Color::rgba(255, 255, 255, 220)),
                    ("dust_streaks", Color::rgba(255, 255, 255, 110)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("vault")),
            SkyStop::new(0.5, Tint::Named("glow")),
            SkyStop::new(1.0, Tint::Named("vault")),
        ]))
        .with_design_height(1080.0)
};
