// @generated from examples/recipes/alpine_lake.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    Biome::new("alpine_lake", &[
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.01, Tint::Named("stars"))
                .with_band([-2400.0, -60.0])
                .with_min_tier(Tier::Mid),
        )
            .with_density(5.0)
            .with_feather([0.0, 260.0]),
        &LandmarkLayer::new(
            Plane::new("halo", Slot::Back, 0.0, Tint::Named("halo"))
                .with_parallax([0.0, 0.1])
                .with_min_tier(Tier::High),
            &Family::new("disc", 1.0, [96.0, 96.0], SHAPES_1),
        )
            .with_position([270.0, -285.0])
            .with_size(220.0)
            .with_blur(56.0),
        &LandmarkLayer::new(
            Plane::new("sun", Slot::Back, 0.0, Tint::Named("sun"))
                .with_parallax([0.0, 0.1])
                .with_min_tier(Tier::Low)
                .with_rim(&Rim::new(Tint::Named("moon"), [18.0, 10.0])),
            &Family::new("disc", 1.0, [96.0, 96.0], SHAPES_1),
        )
            .with_position([270.0, -285.0]),
        &StampLayer::new(
            Plane::new("clouds", Slot::Back, 0.03, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.03, 0.1])
                .with_drift([-7.0, 0.0])
                .with_band([-800.0, 20.0])
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(-380.0, Tint::Named("cloud")),
                    GradientStop::new(-40.0, Tint::Named("cloud_low")),
                ])
                .with_rim(&Rim::new(Tint::Named("cloud_edge"), [12.0, -9.0])),
            &Family::new("cumulus", 1.0, [700.0, 1000.0], SHAPES_3),
            700.0,
            1.7,
        )
            .with_mirror(true)
            .with_ground(30.0)
            .with_spacing(0.45)
            .with_seed(3),
        &RidgeLayer::new(
            Plane::new("far_range", Slot::Back, 0.05, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.05, 0.1])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-150.0, Tint::Named("far")),
                    GradientStop::new(110.0, Tint::Named("haze")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
        )
            .with_ground(70.0)
            .with_height(330.0)
            .with_wavelength(400.0)
            .with_roughness(0.44)
            .with_sharpness(1.0)
            .with_seed(2),
        &StampLayer::new(
            Plane::new("massifs", Slot::Back, 0.09, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.09, 0.1])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-150.0, Tint::Named("rock")),
                    GradientStop::new(100.0, Tint::Named("haze")),
                ])
                .with_rim(&Rim::new(Tint::Named("outline"), [5.0, -4.0]))
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
            &Family::new("massifs", 1.0, [800.0, 1100.0], SHAPES_5),
            620.0,
            1.5,
        )
            .with_ground(110.0)
            .with_spacing(0.48)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("massif_snow", Slot::Back, 0.09, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.09, 0.1])
                .with_band([-470.0, 100.0])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-90.0, Tint::Named("snow")),
                    GradientStop::new(100.0, Tint::Named("snow_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
            &Family::new("massif_snow", 1.0, [800.0, 1100.0], SHAPES_6),
            620.0,
            1.5,
        )
            .with_ground(110.0)
            .with_spacing(0.48)
            .with_seed(4),
        &StampLayer::new(
            Plane::new("massif_shade", Slot::Back, 0.09, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.09, 0.1])
                .with_band([-470.0, 100.0])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-130.0, Tint::Named("shade")),
                    GradientStop::new(100.0, Tint::Named("shade_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
            &Family::new("massif_shade", 1.0, [800.0, 1100.0], SHAPES_7),
            620.0,
            1.5,
        )
            .with_ground(110.0)
            .with_spacing(0.48)
            .with_seed(4),
        &RidgeLayer::new(
            Plane::new("hills", Slot::Mid, 0.17, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.17, 0.1])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-60.0, Tint::Named("hills")),
                    GradientStop::new(110.0, Tint::Named("hills_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
        )
            .with_ground(140.0)
            .with_height(250.0)
            .with_wavelength(800.0)
            .with_roughness(0.36)
            .with_sharpness(0.7)
            .with_seed(5),
        &StampLayer::new(
            Plane::new("hill_groves", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(-60.0, Tint::Named("hills")),
                    GradientStop::new(110.0, Tint::Named("hills_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
            &Family::new("firs", 1.0, [36.0, 84.0], SHAPES_9),
            60.0,
            13.0,
        )
            .with_size_scale([0.36, 0.44])
            .with_mirror(true)
            .with_stand_on(&RidgeLayer::new(
                Plane::new("hills", Slot::Mid, 0.17, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_parallax([0.17, 0.1])
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(-60.0, Tint::Named("hills")),
                        GradientStop::new(110.0, Tint::Named("hills_low")),
                    ])
                    .with_reflection(&Reflection::new(130.0)
                        .with_opacity(1.0)
                        .with_wave(Wave::new(4.5, 14.0)
                        .with_speed(10.0)
                        .with_still(130.0)
                        .with_reach(220.0))),
            )
                .with_ground(140.0)
                .with_height(250.0)
                .with_wavelength(800.0)
                .with_roughness(0.36)
                .with_sharpness(0.7)
                .with_seed(5))
            .with_clump(Clump::new(300.0, 0.8))
            .with_seed(6),
        &RidgeLayer::new(
            Plane::new("shore", Slot::Mid, 0.3, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.3, 0.1])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(0.0, Tint::Named("shore")),
                    GradientStop::new(135.0, Tint::Named("shore_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
        )
            .with_ground(160.0)
            .with_height(160.0)
            .with_wavelength(1100.0)
            .with_roughness(0.3)
            .with_sharpness(0.6)
            .with_seed(7),
        &StampLayer::new(
            Plane::new("shore_groves", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(0.0, Tint::Named("shore")),
                    GradientStop::new(135.0, Tint::Named("shore_low")),
                ])
                .with_reflection(&Reflection::new(130.0)
                    .with_opacity(1.0)
                    .with_wave(Wave::new(4.5, 14.0)
                    .with_speed(10.0)
                    .with_still(130.0)
                    .with_reach(220.0))),
            &Family::new("firs", 1.0, [36.0, 84.0], SHAPES_9),
            100.0,
            9.0,
        )
            .with_mirror(true)
            .with_stand_on(&RidgeLayer::new(
                Plane::new("shore", Slot::Mid, 0.3, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_parallax([0.3, 0.1])
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(0.0, Tint::Named("shore")),
                        GradientStop::new(135.0, Tint::Named("shore_low")),
                    ])
                    .with_reflection(&Reflection::new(130.0)
                        .with_opacity(1.0)
                        .with_wave(Wave::new(4.5, 14.0)
                        .with_speed(10.0)
                        .with_still(130.0)
                        .with_reach(220.0))),
            )
                .with_ground(160.0)
                .with_height(160.0)
                .with_wavelength(1100.0)
                .with_roughness(0.3)
                .with_sharpness(0.6)
                .with_seed(7))
            .with_clump(Clump::new(220.0, 0.85))
            .with_seed(8),
        &RidgeLayer::new(
            Plane::new("water", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.1])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(130.0, Tint::Named("shallows")),
                    GradientStop::new(200.0, Tint::Named("water")),
                    GradientStop::new(600.0, Tint::Named("deep")),
                ]),
        )
            .with_ground(130.0)
            .with_height(0.0)
            .with_seed(9),
        &StampLayer::new(
            Plane::new("ripples", Slot::Mid, 0.36, Tint::Named("glint"))
                .with_parallax([0.36, 0.1])
                .with_opacity(0.5)
                .with_drift([-9.0, 0.0])
                .with_band([112.0, 470.0])
                .with_min_tier(Tier::Mid)
                .with_wave(&Wave::new(9.0, 70.0)
                    .with_speed(16.0)),
            &Family::new("ripples", 1.0, [50.0, 190.0], SHAPES_13),
            130.0,
            0.7,
        )
            .with_rotate(false)
            .with_mirror(true)
            .with_seed(10),
        &StampLayer::new(
            Plane::new("birds", Slot::Mid, 0.22, Tint::Named("bird"))
                .with_parallax([0.22, 0.1])
                .with_drift([38.0, 0.0])
                .with_band([-400.0, -200.0])
                .with_min_tier(Tier::Low),
            &Family::new("flock", 1.0, [24.0, 42.0], SHAPES_14)
                .with_variants(&[
                    Variant::new().with_weight(1.0).with_frames(6).with_fps(9.0),
                ]),
            130.0,
            0.42,
        )
            .with_rotate(false)
            .with_clump(Clump::new(420.0, 1.0))
            .with_spacing(1.0)
            .with_seed(11),
        &RidgeLayer::new(
            Plane::new("bank", Slot::Near, 0.7, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.7, 0.4])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(150.0, Tint::Named("bank")),
                    GradientStop::new(540.0, Tint::Named("bank_low")),
                ]),
        )
            .with_ground(545.0)
            .with_height(220.0)
            .with_wavelength(1200.0)
            .with_roughness(0.34)
            .with_sharpness(0.2)
            .with_seed(12),
        &StampLayer::new(
            Plane::new("spruces", Slot::Near, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(150.0, Tint::Named("bank")),
                    GradientStop::new(540.0, Tint::Named("bank_low")),
                ]),
            &Family::new("spruces", 1.0, [280.0, 700.0], SHAPES_16)
                .with_variants(&[
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.2).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.3).with_frames(1).with_fps(8.0),
                ]),
            300.0,
            1.35,
        )
            .with_mirror(true)
            .with_stand_on(&RidgeLayer::new(
                Plane::new("bank", Slot::Near, 0.7, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_parallax([0.7, 0.4])
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(150.0, Tint::Named("bank")),
                        GradientStop::new(540.0, Tint::Named("bank_low")),
                    ]),
            )
                .with_ground(545.0)
                .with_height(220.0)
                .with_wavelength(1200.0)
                .with_roughness(0.34)
                .with_sharpness(0.2)
                .with_seed(12))
            .with_lean(0.1)
            .with_clump(Clump::new(620.0, 0.85))
            .with_spacing(0.16)
            .with_seed(13),
        &StampLayer::new(
            Plane::new("reeds", Slot::Near, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_offset([0.0, 3.0])
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(150.0, Tint::Named("bank")),
                    GradientStop::new(540.0, Tint::Named("bank_low")),
                ])
                .with_wave(&Wave::new(3.0, 420.0)
                    .with_speed(-130.0)),
            &Family::new("reeds", 1.0, [70.0, 150.0], SHAPES_17),
            100.0,
            2.0,
        )
            .with_mirror(true)
            .with_stand_on(&RidgeLayer::new(
                Plane::new("bank", Slot::Near, 0.7, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_parallax([0.7, 0.4])
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(150.0, Tint::Named("bank")),
                        GradientStop::new(540.0, Tint::Named("bank_low")),
                    ]),
            )
                .with_ground(545.0)
                .with_height(220.0)
                .with_wavelength(1200.0)
                .with_roughness(0.34)
                .with_sharpness(0.2)
                .with_seed(12))
            .with_lean(0.5)
            .with_clump(Clump::new(300.0, 0.8))
            .with_seed(14),
    ])
        .with_palette(Palette::new(&[
            ("zenith", Color::rgba(47, 120, 188, 255)),
            ("sky", Color::rgba(116, 184, 220, 255)),
            ("horizon", Color::rgba(238, 240, 220, 255)),
            ("stars", Color::rgba(255, 255, 255, 0)),
            ("halo", Color::rgba(255, 248, 220, 176)),
            ("sun", Color::rgba(255, 253, 240, 255)),
            ("moon", Color::rgba(255, 255, 255, 0)),
            ("cloud", Color::rgba(169, 208, 236, 255)),
            ("cloud_low", Color::rgba(220, 236, 236, 255)),
            ("cloud_edge", Color::rgba(242, 248, 244, 255)),
            ("far", Color::rgba(147, 184, 218, 255)),
            ("haze", Color::rgba(200, 226, 228, 255)),
            ("rock", Color::rgba(124, 140, 180, 255)),
            ("outline", Color::rgba(0, 0, 0, 0)),
            ("snow", Color::rgba(255, 248, 232, 255)),
            ("snow_low", Color::rgba(200, 226, 228, 255)),
            ("shade", Color::rgba(44, 98, 184, 132)),
            ("shade_low", Color::rgba(95, 147, 192, 0)),
            ("hills", Color::rgba(76, 143, 166, 255)),
            ("hills_low", Color::rgba(160, 204, 202, 255)),
            ("shore", Color::rgba(29, 92, 108, 255)),
            ("shore_low", Color::rgba(58, 130, 132, 255)),
            ("shallows", Color::rgba(168, 232, 224, 80)),
            ("water", Color::rgba(47, 156, 176, 80)),
            ("deep", Color::rgba(20, 96, 136, 192)),
            ("glint", Color::rgba(244, 255, 248, 255)),
            ("bird", Color::rgba(42, 79, 106, 255)),
            ("bank", Color::rgba(17, 57, 74, 255)),
            ("bank_low", Color::rgba(10, 34, 50, 255)),
        ]))
        .with_other_palettes(&[
            ("dusk", Palette::new(&[
                    ("zenith", Color::rgba(52, 54, 122, 255)),
                    ("sky", Color::rgba(184, 102, 154, 255)),
                    ("horizon", Color::rgba(255, 190, 124, 255)),
                    ("halo", Color::rgba(255, 217, 160, 208)),
                    ("sun", Color::rgba(255, 244, 210, 255)),
                    ("cloud", Color::rgba(196, 116, 156, 255)),
                    ("cloud_low", Color::rgba(248, 172, 140, 255)),
                    ("cloud_edge", Color::rgba(255, 196, 160, 255)),
                    ("far", Color::rgba(168, 112, 160, 255)),
                    ("haze", Color::rgba(236, 160, 144, 255)),
                    ("rock", Color::rgba(168, 92, 132, 255)),
                    ("snow", Color::rgba(255, 214, 184, 255)),
                    ("snow_low", Color::rgba(236, 160, 144, 255)),
                    ("shade", Color::rgba(68, 40, 160, 152)),
                    ("shade_low", Color::rgba(122, 79, 152, 0)),
                    ("hills", Color::rgba(108, 74, 138, 255)),
                    ("hills_low", Color::rgba(196, 126, 146, 255)),
                    ("shore", Color::rgba(56, 44, 98, 255)),
                    ("shore_low", Color::rgba(90, 60, 116, 255)),
                    ("shallows", Color::rgba(255, 160, 160, 72)),
                    ("water", Color::rgba(208, 112, 136, 56)),
                    ("deep", Color::rgba(53, 48, 110, 192)),
                    ("glint", Color::rgba(255, 224, 176, 255)),
                    ("bird", Color::rgba(44, 33, 72, 255)),
                    ("bank", Color::rgba(31, 24, 56, 255)),
                    ("bank_low", Color::rgba(18, 14, 38, 255)),
                ])),
            ("night", Palette::new(&[
                    ("zenith", Color::rgba(6, 11, 36, 255)),
                    ("sky", Color::rgba(16, 33, 74, 255)),
                    ("horizon", Color::rgba(48, 88, 132, 255)),
                    ("stars", Color::rgba(228, 238, 255, 255)),
                    ("halo", Color::rgba(156, 196, 255, 80)),
                    ("sun", Color::rgba(31, 56, 101, 255)),
                    ("moon", Color::rgba(244, 246, 255, 255)),
                    ("cloud", Color::rgba(24, 46, 92, 255)),
                    ("cloud_low", Color::rgba(43, 80, 128, 255)),
                    ("cloud_edge", Color::rgba(60, 94, 146, 255)),
                    ("far", Color::rgba(31, 60, 108, 255)),
                    ("haze", Color::rgba(60, 102, 144, 255)),
                    ("rock", Color::rgba(40, 68, 120, 255)),
                    ("snow", Color::rgba(169, 198, 238, 255)),
                    ("snow_low", Color::rgba(60, 102, 144, 255)),
                    ("shade", Color::rgba(10, 26, 88, 144)),
                    ("shade_low", Color::rgba(10, 23, 72, 0)),
                    ("hills", Color::rgba(22, 50, 92, 255)),
                    ("hills_low", Color::rgba(48, 90, 132, 255)),
                    ("shore", Color::rgba(10, 28, 62, 255)),
                    ("shore_low", Color::rgba(19, 50, 84, 255)),
                    ("shallows", Color::rgba(74, 126, 170, 72)),
                    ("water", Color::rgba(23, 57, 104, 80)),
                    ("deep", Color::rgba(10, 26, 62, 192)),
                    ("glint", Color::rgba(192, 216, 255, 255)),
                    ("bird", Color::rgba(7, 16, 38, 255)),
                    ("bank", Color::rgba(5, 13, 32, 255)),
                    ("bank_low", Color::rgba(3, 7, 20, 255)),
                ])),
            ("ink", Palette::new(&[
                    ("zenith", Color::rgba(255, 255, 255, 255)),
                    ("sky", Color::rgba(255, 255, 255, 255)),
                    ("horizon", Color::rgba(255, 255, 255, 255)),
                    ("halo", Color::rgba(255, 255, 255, 0)),
                    ("sun", Color::rgba(0, 0, 0, 255)),
                    ("cloud", Color::rgba(255, 255, 255, 255)),
                    ("cloud_low", Color::rgba(255, 255, 255, 255)),
                    ("cloud_edge", Color::rgba(153, 153, 153, 255)),
                    ("far", Color::rgba(221, 221, 221, 255)),
                    ("haze", Color::rgba(255, 255, 255, 255)),
                    ("rock", Color::rgba(255, 255, 255, 255)),
                    ("outline", Color::rgba(0, 0, 0, 255)),
                    ("snow", Color::rgba(255, 255, 255, 0)),
                    ("snow_low", Color::rgba(255, 255, 255, 0)),
                    ("shade", Color::rgba(0, 0, 0, 204)),
                    ("shade_low", Color::rgba(0, 0, 0, 68)),
                    ("hills", Color::rgba(136, 136, 136, 255)),
                    ("hills_low", Color::rgba(255, 255, 255, 255)),
                    ("shore", Color::rgba(0, 0, 0, 255)),
                    ("shore_low", Color::rgba(0, 0, 0, 255)),
                    ("shallows", Color::rgba(255, 255, 255, 102)),
                    ("water", Color::rgba(255, 255, 255, 136)),
                    ("deep", Color::rgba(255, 255, 255, 255)),
                    ("glint", Color::rgba(0, 0, 0, 255)),
                    ("bird", Color::rgba(0, 0, 0, 255)),
                    ("bank", Color::rgba(0, 0, 0, 255)),
                    ("bank_low", Color::rgba(0, 0, 0, 255)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("zenith")),
            SkyStop::new(0.24, Tint::Named("sky")),
            SkyStop::new(0.46, Tint::Named("horizon")),
            SkyStop::new(0.8, Tint::Named("horizon")),
            SkyStop::new(1.0, Tint::Named("sky")),
        ]))
};

// "disc"
const SHAPES_1: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([2.0, 50.0]), Cubic([2.0, 23.490332], [23.490332, 2.0], [50.0, 2.0]), Cubic([76.50967, 2.0], [98.0, 23.490332], [98.0, 50.0]), Cubic([98.0, 76.50967], [76.50967, 98.0], [50.0, 98.0]), Cubic([23.490332, 98.0], [2.0, 76.50967], [2.0, 50.0]), Close]),
    ]
};

// "cumulus"
const SHAPES_3: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([2.0, 100.0]), Cubic([1.8275311, 99.066], [2.0536013, 98.10244], [2.623475, 97.342606]), Cubic([3.1933486, 96.58277], [4.0550694, 96.09595], [5.0, 96.0]), Cubic([4.7838287, 95.331566], [4.8850026, 94.60099], [5.2746897, 94.01646]), Cubic([5.664377, 93.43193], [6.299842, 93.05755], [7.0, 93.0]), Cubic([6.959826, 91.74069], [7.5153337, 90.536064], [8.499186, 89.748985]), Cubic([9.483038, 88.9619], [10.780229, 88.68437], [12.0, 89.0]), Cubic([11.805136, 88.159424], [12.05751, 87.27779], [12.667647, 86.66765]), Cubic([13.277785, 86.05751], [14.159427, 85.80514], [15.0, 86.0]), Cubic([15.0686245, 84.78012], [15.652953, 83.64703], [16.607023, 82.88378]), Cubic([17.561094, 82.12052], [18.794811, 81.79917], [20.0, 82.0]), Cubic([19.738665, 81.33106], [19.820292, 80.57667], [20.218664, 79.97911]), Cubic([20.617039, 79.38155], [21.282001, 79.01605], [22.0, 79.0]), Cubic([21.682352, 78.33267], [21.738878, 77.5475], [22.14884, 76.93256]), Cubic([22.558802, 76.31762], [23.261837, 75.96345], [24.0, 76.0]), Cubic([23.60365, 75.05155], [23.738997, 73.964165], [24.355755, 73.141815]), Cubic([24.972513, 72.31947], [25.978514, 71.88507], [27.0, 72.0]), Cubic([27.347305, 70.51018], [28.299406, 69.23231], [29.627617, 68.47333]), Cubic([30.95583, 67.714355], [32.540134, 67.54285], [34.0, 68.0]), Cubic([33.309273, 65.9937], [33.594673, 63.77996], [34.77168, 62.014454]), Cubic([35.948685, 60.248947], [37.882362, 59.13406], [40.0, 59.0]), Cubic([39.82134, 58.333256], [39.938404, 57.62187], [40.321297, 57.04753]), Cubic([40.704185, 56.473194], [41.315826, 56.091522], [42.0, 56.0]), Cubic([42.374332, 54.804554], [43.300114, 53.86168], [44.488514, 53.465546]), Cubic([45.676918, 53.069412], [46.983265, 53.26824], [48.0, 54.0]), Cubic([50.035786, 53.632824], [52.128006, 54.2123], [53.68481, 55.574505]), Cubic([55.24161, 56.936707], [56.09369, 58.93349], [56.0, 61.0]), Cubic([57.09566, 60.86968], [58.190575, 61.24901], [58.970783, 62.029217]), Cubic([59.75099, 62.809425], [60.13032, 63.90434], [60.0, 65.0]), Cubic([61.446556, 64.250946], [63.17429, 64.28667], [64.588646, 65.09487]), Cubic([66.003006, 65.903076], [66.910934, 67.37345], [67.0, 69.0]), Cubic([69.15831, 69.4684], [71.02697, 70.80822], [72.16326, 72.70204]), Cubic([73.29955, 74.59586], [73.60238, 76.87518], [73.0, 79.0]), Cubic([73.664375, 78.85325], [74.35986, 78.98361], [74.92598, 79.36103]), Cubic([75.492096, 79.73844], [75.87994, 80.330284], [76.0, 81.0]), Cubic([77.85687, 80.44692], [79.858284, 80.66554], [81.551956, 81.606476]), Cubic([83.24563, 82.5474], [84.48861, 84.13122], [85.0, 86.0]), Cubic([86.64224, 86.15734], [88.13575, 87.01849], [89.09466, 88.36096]), Cubic([90.05356, 89.70342], [90.38378, 91.3955], [90.0, 93.0]), Cubic([90.92978, 92.857475], [91.87779, 93.09521], [92.6303, 93.65959]), Cubic([93.38282, 94.223976], [93.87648, 95.067505], [94.0, 96.0]), Line([94.0, 100.0]), Close, Move([6.0, 36.0]), Quad([30.0, 34.0], [54.0, 36.0]), Quad([30.0, 36.6], [6.0, 36.0]), Close, Move([24.0, 38.0]), Quad([49.0, 36.8], [64.0, 38.0]), Quad([44.0, 38.4], [24.0, 38.0]), Close]),
        Shape::path(&[Move([2.0, 100.0]), Cubic([1.7386652, 99.33106], [1.8202919, 98.57667], [2.218665, 97.97911]), Cubic([2.6170378, 97.38155], [3.2820022, 97.01605], [4.0, 97.0]), Cubic([4.091522, 96.31583], [4.473193, 95.704185], [5.0475297, 95.3213]), Cubic([5.621866, 94.9384], [6.3332553, 94.82134], [7.0, 95.0]), Cubic([6.6370525, 93.77601], [6.8961577, 92.451866], [7.693689, 91.45495]), Cubic([8.49122, 90.45804], [9.726188, 89.91459], [11.0, 90.0]), Cubic([10.888722, 89.44277], [11.063205, 88.8668], [11.465002, 88.465004]), Cubic([11.866798, 88.0632], [12.442776, 87.888725], [13.0, 88.0]), Cubic([12.799172, 86.794815], [13.120523, 85.5611], [13.88378, 84.607025]), Cubic([14.647036, 83.652954], [15.780123, 83.06863], [17.0, 83.0]), Cubic([17.256142, 81.45785], [18.192493, 80.112755], [19.5498, 79.33715]), Cubic([20.907108, 78.56155], [22.541334, 78.43774], [24.0, 79.0]), Cubic([24.234201, 77.920845], [24.904112, 76.98652], [25.85102, 76.41837]), Cubic([26.797932, 75.85022], [27.93759, 75.69881], [29.0, 76.0]), Cubic([28.853245, 75.335625], [28.983616, 74.64014], [29.361027, 74.07402]), Cubic([29.73844, 73.507904], [30.330288, 73.12006], [31.0, 73.0]), Cubic([30.830744, 71.79994], [31.163965, 70.583206], [31.921057, 69.63685]), Cubic([32.678146, 68.69048], [33.792057, 68.0983], [35.0, 68.0]), Cubic([35.11733, 67.11161], [35.667778, 66.33931], [36.46928, 65.93856]), Cubic([37.270782, 65.53781], [38.21889, 65.56083], [39.0, 66.0]), Cubic([39.333492, 65.49724], [39.896687, 65.194984], [40.5, 65.194984]), Cubic([41.103313, 65.194984], [41.666508, 65.49724], [42.0, 66.0]), Cubic([43.45943, 65.573326], [45.029625, 65.758446], [46.349808, 66.51284]), Cubic([47.66999, 67.26723], [48.62666, 68.526024], [49.0, 70.0]), Cubic([50.856873, 69.44692], [52.858288, 69.66554], [54.55196, 70.606476]), Cubic([56.24563, 71.5474], [57.48861, 73.13122], [58.0, 75.0]), Cubic([58.625393, 74.02408], [59.634647, 73.358475], [60.77799, 73.16792]), Cubic([61.921326, 72.97736], [63.0919, 73.27966], [64.0, 74.0]), Cubic([64.43684, 73.09924], [65.27004, 72.45483], [66.2517, 72.25849]), Cubic([67.23335, 72.062164], [68.25032, 72.33655], [69.0, 73.0]), Cubic([70.04517, 72.38657], [71.30438, 72.25451], [72.45409, 72.63774]), Cubic([73.60379, 73.02098], [74.53191, 73.88215], [75.0, 75.0]), Cubic([77.067955, 75.24265], [78.92516, 76.380806], [80.080124, 78.11325]), Cubic([81.23509, 79.845695], [81.57138, 81.997795], [81.0, 84.0]), Cubic([81.664375, 83.85325], [82.35986, 83.98361], [82.92598, 84.36103]), Cubic([83.492096, 84.73844], [83.87994, 85.330284], [84.0, 86.0]), Cubic([85.61656, 85.91242], [87.1941, 86.51639], [88.33885, 87.66115]), Cubic([89.48361, 88.8059], [90.08758, 90.38344], [90.0, 92.0]), Cubic([92.01109, 92.0733], [93.902725, 92.973564], [95.22792, 94.488075]), Cubic([96.55311, 96.00258], [97.194305, 97.99697], [97.0, 100.0]), Line([97.0, 100.0]), Close, Move([30.0, 44.0]), Quad([59.0, 41.6], [90.0, 44.0]), Quad([60.0, 44.7], [30.0, 44.0]), Close, Move([32.0, 42.0]), Quad([49.0, 40.2], [64.0, 42.0]), Quad([48.0, 42.5], [32.0, 42.0]), Close, Move([56.0, 47.0]), Quad([79.0, 46.0], [92.0, 47.0]), Quad([74.0, 47.3], [56.0, 47.0]), Close]),
        Shape::path(&[Move([2.0, 100.0]), Cubic([1.8051356, 99.159424], [2.05751, 98.27779], [2.6676474, 97.66765]), Cubic([3.2777848, 97.05751], [4.1594267, 96.80514], [5.0, 97.0]), Cubic([5.005894, 95.493416], [5.67762, 94.06653], [6.8350205, 93.10203]), Cubic([7.992421, 92.13753], [9.517049, 91.734116], [11.0, 92.0]), Cubic([11.217134, 90.3853], [12.0923, 88.93226], [13.418062, 87.98529]), Cubic([14.743825, 87.038315], [16.402159, 86.68171], [18.0, 87.0]), Cubic([18.403555, 86.06574], [19.239965, 85.38906], [20.237894, 85.189476]), Cubic([21.235825, 84.98988], [22.268156, 85.292816], [23.0, 86.0]), Cubic([23.600702, 84.22848], [24.914639, 82.78874], [26.62401, 82.02902]), Cubic([28.333384, 81.2693], [30.282524, 81.25878], [32.0, 82.0]), Cubic([32.098297, 80.79206], [32.690483, 79.67815], [33.636845, 78.92106]), Cubic([34.583206, 78.16396], [35.799942, 77.83074], [37.0, 78.0]), Cubic([37.374485, 77.3117], [38.020252, 76.811806], [38.78044, 76.62176]), Cubic([39.540627, 76.43171], [40.345665, 76.5689], [41.0, 77.0]), Cubic([41.034508, 75.34879], [41.93316, 73.83687], [43.367123, 73.01746]), Cubic([44.801083, 72.19805], [46.559902, 72.19143], [48.0, 73.0]), Cubic([47.71691, 72.204895], [47.770245, 71.32874], [48.147694, 70.573845]), Cubic([48.52514, 69.818954], [49.19406, 69.25059], [50.0, 69.0]), Cubic([49.88872, 68.44277], [50.063206, 67.8668], [50.465, 67.465004]), Cubic([50.8668, 67.0632], [51.442776, 66.888725], [52.0, 67.0]), Cubic([51.941616, 65.922295], [52.344257, 64.8706], [53.10743, 64.10743]), Cubic([53.8706, 63.344257], [54.922295, 62.941616], [56.0, 63.0]), Cubic([56.515457, 61.925014], [57.44507, 61.105206], [58.57607, 60.728207]), Cubic([59.70707, 60.351208], [60.942642, 60.449287], [62.0, 61.0]), Cubic([62.740948, 60.108006], [63.840405, 59.591988], [65.0, 59.591988]), Cubic([66.15959, 59.591988], [67.25905, 60.108006], [68.0, 61.0]), Cubic([68.77193, 60.5034], [69.7485, 60.4506], [70.56946, 60.86108]), Cubic([71.39043, 61.271564], [71.93413, 62.0845], [72.0, 63.0]), Cubic([72.98751, 62.989304], [73.921036, 63.44976], [74.51357, 64.239815]), Cubic([75.10612, 65.02988], [75.28677, 66.054985], [75.0, 67.0]), Cubic([76.79535, 67.26701], [78.383514, 68.30736], [79.34551, 69.84655]), Cubic([80.30751, 71.38575], [80.54671, 73.269196], [80.0, 75.0]), Cubic([80.94493, 75.09595], [81.80665, 75.58277], [82.376526, 76.342606]), Cubic([82.946396, 77.10244], [83.17247, 78.066], [83.0, 79.0]), Cubic([84.65685, 79.124054], [86.17307, 79.977425], [87.138794, 81.32944]), Cubic([88.10451, 82.68144], [88.42001, 84.39248], [88.0, 86.0]), Cubic([89.70459, 86.00642], [91.30206, 86.832306], [92.29284, 88.2194]), Cubic([93.28362, 89.60649], [93.54677, 91.38547], [93.0, 93.0]), Line([93.0, 100.0]), Close]),
        Shape::path(&[Move([2.0, 100.0]), Cubic([1.9395455, 99.18732], [2.2361465, 98.388626], [2.8123858, 97.812386]), Cubic([3.3886251, 97.236145], [4.1873198, 96.939545], [5.0, 97.0]), Cubic([4.862996, 95.710915], [5.3926005, 94.44092], [6.4048777, 93.631096]), Cubic([7.417155, 92.82127], [8.772428, 92.58337], [10.0, 93.0]), Cubic([9.914586, 91.72619], [10.458037, 90.49122], [11.454951, 89.69369]), Cubic([12.451865, 88.89616], [13.776006, 88.637054], [15.0, 89.0]), Cubic([15.057548, 88.29984], [15.431929, 87.664375], [16.01646, 87.27469]), Cubic([16.60099, 86.885], [17.331566, 86.78383], [18.0, 87.0]), Cubic([18.224478, 86.17635], [18.789225, 85.48735], [19.552786, 85.105576]), Cubic([20.316347, 84.72379], [21.206396, 84.685394], [22.0, 85.0]), Cubic([22.123518, 84.067505], [22.617182, 83.223976], [23.369694, 82.65959]), Cubic([24.122206, 82.09521], [25.070219, 81.857475], [26.0, 82.0]), Cubic([27.000805, 80.337326], [28.655518, 79.172966], [30.558475, 78.79237]), Cubic([32.461433, 78.41178], [34.43669, 78.85015], [36.0, 80.0]), Cubic([36.28746, 79.22761], [36.93712, 78.646515], [37.73666, 78.44663]), Cubic([38.536198, 78.24675], [39.38288, 78.45376], [40.0, 79.0]), Cubic([41.717476, 78.25878], [43.66662, 78.2693], [45.375988, 79.02902]), Cubic([47.08536, 79.78874], [48.3993, 81.22848], [49.0, 83.0]), Cubic([49.320015, 82.009605], [50.064217, 81.21302], [51.030586, 80.82647]), Cubic([51.99696, 80.43992], [53.08523, 80.50352], [54.0, 81.0]), Cubic([54.80711, 79.13148], [56.47993, 77.778114], [58.47579, 77.378944]), Cubic([60.47165, 76.979774], [62.536312, 77.58564], [64.0, 79.0]), Cubic([64.66733, 78.68235], [65.4525, 78.73888], [66.06744, 79.14884]), Cubic([66.68238, 79.5588], [67.03655, 80.26183], [67.0, 81.0]), Cubic([68.61562, 80.287254], [70.48739, 80.479576], [71.92432, 81.50595]), Cubic([73.36125, 82.53233], [74.15023, 84.240555], [74.0, 86.0]), Cubic([74.9246, 85.57092], [75.98525, 85.54228], [76.93166, 85.920845]), Cubic([77.87807, 86.29941], [78.62638, 87.051636], [79.0, 88.0]), Cubic([80.30129, 87.26983], [81.86815, 87.18636], [83.239655, 87.77415]), Cubic([84.61115, 88.36193], [85.6313, 89.554115], [86.0, 91.0]), Cubic([86.94742, 90.66315], [88.000595, 90.82333], [88.805016, 91.42665]), Cubic([89.60943, 92.02996], [90.058105, 92.996155], [90.0, 94.0]), Cubic([90.934, 93.82753], [91.89756, 94.053604], [92.657394, 94.623474]), Cubic([93.41723, 95.19335], [93.90405, 96.05507], [94.0, 97.0]), Line([94.0, 100.0]), Close, Move([10.0, 28.0]), Quad([34.0, 25.8], [74.0, 28.0]), Quad([42.0, 28.7], [10.0, 28.0]), Close, Move([36.0, 30.0]), Quad([59.0, 28.6], [84.0, 30.0]), Quad([60.0, 30.4], [36.0, 30.0]), Close, Move([10.0, 56.0]), Quad([36.0, 54.4], [50.0, 56.0]), Quad([30.0, 56.5], [10.0, 56.0]), Close]),
    ]
};

// "massifs"
const SHAPES_5: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([92.4, 95.8]), Line([94.4, 99.9]), Line([5.3, 100.0]), Line([7.4, 96.9]), Line([9.2, 95.2]), Line([10.4, 93.5]), Line([11.8, 92.6]), Line([13.2, 90.6]), Line([15.4, 88.6]), Line([17.2, 86.2]), Line([21.2, 82.1]), Line([22.6, 79.6]), Line([23.8, 78.1]), Line([24.8, 77.6]), Line([25.9, 75.8]), Line([26.9, 74.6]), Line([27.5, 74.6]), Line([29.5, 75.9]), Line([30.5, 75.7]), Line([31.5, 74.5]), Line([33.1, 71.7]), Line([36.3, 67.8]), Line([39.5, 62.4]), Line([41.1, 60.4]), Line([42.7, 57.2]), Line([46.9, 50.9]), Line([49.5, 54.2]), Line([50.9, 55.5]), Line([52.3, 56.4]), Line([54.7, 59.5]), Line([57.1, 64.8]), Line([59.7, 69.0]), Line([61.5, 69.8]), Line([62.7, 71.2]), Line([63.5, 70.8]), Line([64.5, 70.6]), Line([65.7, 69.5]), Line([67.5, 68.4]), Line([67.7, 68.6]), Line([68.9, 70.3]), Line([69.9, 70.9]), Line([73.7, 75.7]), Line([75.4, 78.2]), Line([76.4, 80.3]), Line([77.4, 80.9]), Line([79.8, 84.3]), Line([80.8, 85.0]), Line([81.6, 86.4]), Line([82.8, 87.1]), Line([84.4, 88.8]), Line([85.8, 89.8]), Line([87.6, 92.6]), Line([88.8, 93.4]), Line([89.8, 93.5]), Line([91.4, 95.2]), Close]),
        Shape::path(&[Move([92.4, 96.0]), Line([94.3, 100.0]), Line([5.5, 100.0]), Line([7.8, 96.8]), Line([10.8, 91.0]), Line([13.8, 88.8]), Line([15.0, 87.1]), Line([17.0, 82.7]), Line([21.4, 75.3]), Line([23.4, 72.6]), Line([25.1, 71.2]), Line([28.5, 66.1]), Line([29.5, 64.2]), Line([30.7, 63.1]), Line([32.1, 60.9]), Line([33.3, 59.6]), Line([33.7, 59.6]), Line([34.9, 61.7]), Line([37.3, 65.0]), Line([38.5, 66.1]), Line([39.3, 67.5]), Line([40.3, 67.9]), Line([42.9, 70.3]), Line([43.9, 70.4]), Line([44.7, 71.1]), Line([45.7, 71.4]), Line([46.5, 70.6]), Line([47.5, 70.1]), Line([48.3, 68.9]), Line([50.1, 67.1]), Line([51.9, 65.5]), Line([52.7, 65.1]), Line([54.5, 62.1]), Line([58.1, 57.1]), Line([59.1, 56.3]), Line([59.5, 55.4]), Line([59.9, 55.3]), Line([60.9, 56.1]), Line([62.3, 56.7]), Line([63.5, 58.1]), Line([66.7, 64.5]), Line([69.9, 68.7]), Line([74.7, 77.1]), Line([77.0, 79.7]), Line([77.6, 79.9]), Line([79.4, 81.3]), Line([80.6, 82.7]), Line([81.6, 83.1]), Line([84.4, 87.5]), Line([85.2, 87.8]), Line([87.8, 90.3]), Line([88.8, 92.2]), Line([89.8, 93.0]), Line([90.6, 94.3]), Close]),
        Shape::path(&[Move([90.2, 94.2]), Line([94.4, 99.9]), Line([5.2, 100.0]), Line([8.4, 95.5]), Line([11.4, 93.5]), Line([13.0, 91.1]), Line([15.4, 89.6]), Line([17.6, 85.9]), Line([18.6, 85.5]), Line([20.0, 84.5]), Line([23.0, 80.2]), Line([25.7, 75.7]), Line([25.9, 75.5]), Line([26.9, 76.3]), Line([28.1, 76.4]), Line([28.5, 76.2]), Line([29.5, 76.7]), Line([30.3, 76.7]), Line([31.3, 78.0]), Line([32.1, 77.7]), Line([33.5, 78.0]), Line([34.3, 76.9]), Line([35.7, 75.9]), Line([36.7, 73.7]), Line([39.5, 70.7]), Line([42.5, 69.0]), Line([45.5, 67.9]), Line([46.9, 66.8]), Line([47.5, 66.6]), Line([48.3, 66.8]), Line([49.3, 66.0]), Line([50.7, 65.9]), Line([52.1, 63.0]), Line([55.5, 58.7]), Line([59.3, 56.0]), Line([61.5, 53.9]), Line([63.5, 56.2]), Line([65.3, 59.5]), Line([66.9, 61.6]), Line([70.3, 67.2]), Line([71.5, 68.4]), Line([73.1, 71.3]), Line([76.0, 74.8]), Line([77.2, 75.4]), Line([78.6, 76.7]), Line([81.4, 81.1]), Line([82.8, 82.6]), Line([84.0, 84.6]), Line([86.8, 87.3]), Close]),
        Shape::path(&[Move([92.6, 96.4]), Line([95.4, 100.0]), Line([5.6, 100.0]), Line([12.4, 89.4]), Line([16.6, 83.9]), Line([18.0, 81.3]), Line([22.2, 76.0]), Line([24.0, 72.1]), Line([25.1, 70.5]), Line([26.7, 71.4]), Line([27.3, 71.3]), Line([29.1, 72.7]), Line([31.5, 69.4]), Line([33.9, 65.2]), Line([35.9, 63.7]), Line([37.5, 64.9]), Line([38.5, 65.1]), Line([39.7, 66.7]), Line([41.1, 64.1]), Line([42.7, 61.9]), Line([44.9, 57.5]), Line([45.9, 59.6]), Line([50.1, 65.7]), Line([50.5, 65.8]), Line([51.7, 64.9]), Line([53.9, 64.2]), Line([55.5, 65.7]), Line([58.5, 71.1]), Line([60.3, 73.5]), Line([63.7, 75.8]), Line([64.5, 75.6]), Line([66.1, 76.9]), Line([67.3, 78.6]), Line([68.1, 78.8]), Line([70.1, 80.0]), Line([71.1, 79.4]), Line([73.5, 80.0]), Line([75.8, 79.1]), Line([76.2, 79.6]), Line([77.4, 79.8]), Line([78.8, 81.4]), Line([79.8, 83.7]), Line([80.8, 84.1]), Line([82.6, 86.4]), Line([83.4, 86.8]), Line([84.4, 87.8]), Line([85.2, 89.1]), Line([86.4, 90.1]), Line([89.0, 93.7]), Line([91.2, 96.0]), Close]),
        Shape::path(&[Move([94.0, 99.0]), Line([95.0, 100.0]), Line([4.7, 100.0]), Line([6.2, 98.4]), Line([8.0, 95.7]), Line([9.6, 94.1]), Line([11.4, 92.7]), Line([12.4, 92.8]), Line([14.0, 90.6]), Line([15.0, 90.2]), Line([17.6, 87.3]), Line([18.6, 86.7]), Line([20.4, 84.5]), Line([21.4, 84.0]), Line([22.6, 82.8]), Line([25.1, 79.9]), Line([26.9, 75.8]), Line([28.5, 74.1]), Line([29.5, 73.5]), Line([33.1, 69.3]), Line([34.5, 68.2]), Line([37.3, 64.6]), Line([38.1, 64.1]), Line([39.3, 64.9]), Line([40.3, 64.8]), Line([41.7, 65.4]), Line([43.3, 64.9]), Line([43.9, 65.0]), Line([45.3, 66.3]), Line([49.1, 71.6]), Line([50.9, 72.3]), Line([51.9, 74.2]), Line([53.7, 74.5]), Line([54.9, 75.3]), Line([55.7, 75.3]), Line([57.3, 76.4]), Line([58.3, 76.0]), Line([59.1, 75.1]), Line([60.1, 74.9]), Line([61.7, 73.5]), Line([64.5, 72.1]), Line([65.3, 72.3]), Line([66.9, 71.5]), Line([68.3, 73.3]), Line([68.9, 73.5]), Line([69.9, 73.2]), Line([72.1, 76.4]), Line([74.3, 78.2]), Line([76.2, 80.7]), Line([79.0, 83.2]), Line([79.8, 84.7]), Line([80.8, 85.9]), Line([82.2, 86.5]), Line([84.4, 89.9]), Line([85.2, 90.2]), Line([86.2, 91.4]), Line([87.0, 91.7]), Line([87.8, 92.8]), Line([88.8, 93.1]), Line([89.6, 94.2]), Line([90.8, 94.7]), Line([91.6, 95.4]), Close]),
    ]
};

// "massif_snow"
const SHAPES_6: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([40.5, 74.8]), Line([36.7, 78.1]), Line([35.3, 78.2]), Line([37.3, 73.6]), Line([37.3, 72.4]), Line([36.9, 72.0]), Line([35.4, 73.4]), Line([34.4, 75.8]), Line([31.4, 78.8]), Line([32.1, 75.8]), Line([31.2, 75.0]), Line([31.2, 74.6]), Line([33.0, 71.6]), Line([35.4, 68.7]), Line([34.9, 70.1]), Line([36.3, 68.0]), Line([36.2, 67.8]), Line([39.4, 62.4]), Line([41.0, 60.3]), Line([42.6, 57.1]), Line([46.9, 50.8]), Line([49.6, 54.1]), Line([51.0, 55.4]), Line([52.4, 56.3]), Line([54.8, 59.5]), Line([57.2, 64.7]), Line([59.8, 68.9]), Line([60.6, 69.2]), Line([61.6, 70.4]), Line([64.1, 71.7]), Line([66.1, 70.2]), Line([65.9, 69.3]), Line([67.0, 68.6]), Line([67.8, 69.4]), Line([68.9, 71.2]), Line([69.3, 74.6]), Line([66.7, 73.0]), Line([65.3, 73.3]), Line([65.1, 74.4]), Line([65.7, 75.3]), Line([66.7, 75.0]), Line([67.9, 75.6]), Line([68.2, 76.8]), Line([67.1, 76.4]), Line([67.5, 78.1]), Line([67.7, 78.4]), Line([68.3, 76.9]), Line([70.0, 82.4]), Line([69.5, 82.4]), Line([67.9, 80.8]), Line([68.4, 82.8]), Line([67.7, 83.3]), Line([65.3, 80.2]), Line([63.3, 79.0]), Line([61.3, 75.6]), Line([61.1, 77.1]), Line([58.9, 76.0]), Line([57.1, 73.6]), Line([55.7, 70.3]), Line([55.9, 73.0]), Line([56.8, 76.0]), Line([56.5, 78.6]), Line([53.7, 74.7]), Line([51.7, 73.8]), Line([54.1, 78.6]), Line([52.7, 77.1]), Line([51.9, 77.2]), Line([51.9, 79.2]), Line([51.1, 80.2]), Line([51.8, 83.6]), Line([51.3, 84.1]), Line([50.7, 83.8]), Line([49.3, 82.2]), Line([50.0, 78.6]), Line([49.5, 72.2]), Line([50.1, 69.4]), Line([52.3, 71.9]), Line([52.4, 71.6]), Line([50.1, 68.2]), Line([46.4, 77.8]), Line([44.5, 80.8]), Line([43.5, 81.7]), Line([44.4, 75.6]), Line([43.3, 73.8]), Line([42.7, 75.6]), Line([41.1, 77.1]), Line([40.4, 76.8]), Close, Move([43.3, 73.7]), Line([43.5, 72.8]), Line([43.5, 69.6]), Line([42.3, 72.2]), Close, Move([23.8, 80.6]), Line([24.6, 79.1]), Line([25.5, 78.5]), Line([25.9, 80.6]), Line([28.3, 79.3]), Line([26.7, 83.3]), Line([26.1, 84.1]), Line([25.3, 84.1]), Line([24.0, 86.0]), Line([23.4, 86.2]), Line([23.3, 84.6]), Close, Move([73.6, 78.8]), Line([73.3, 79.1]), Line([72.0, 78.0]), Line([71.5, 76.2]), Line([72.9, 77.4]), Close, Move([50.0, 100.0]), Line([50.4, 100.0]), Line([50.4, 99.6]), Line([50.0, 99.6]), Close]),
        Shape::path(&[Move([21.8, 77.9]), Line([23.9, 73.6]), Line([23.6, 72.3]), Line([25.0, 71.1]), Line([28.4, 66.1]), Line([29.4, 64.1]), Line([30.6, 63.0]), Line([32.0, 60.9]), Line([33.2, 59.5]), Line([33.7, 59.5]), Line([35.0, 61.6]), Line([37.3, 64.9]), Line([38.6, 66.1]), Line([39.3, 67.4]), Line([40.3, 67.8]), Line([40.7, 68.1]), Line([40.4, 68.4]), Line([40.9, 69.0]), Line([41.4, 68.8]), Line([41.7, 69.1]), Line([41.9, 70.4]), Line([42.8, 71.4]), Line([45.1, 71.8]), Line([47.5, 71.0]), Line([48.3, 71.2]), Line([49.8, 69.0]), Line([49.9, 67.1]), Line([51.8, 65.4]), Line([52.6, 65.0]), Line([54.4, 62.0]), Line([58.0, 57.0]), Line([59.0, 56.2]), Line([59.4, 55.3]), Line([59.9, 55.2]), Line([61.0, 56.0]), Line([62.4, 56.6]), Line([63.6, 58.0]), Line([66.8, 64.4]), Line([70.0, 68.6]), Line([75.1, 77.3]), Line([75.7, 78.6]), Line([74.9, 80.3]), Line([73.7, 80.5]), Line([71.3, 78.3]), Line([70.7, 79.3]), Line([69.9, 79.1]), Line([68.8, 77.6]), Line([67.4, 73.6]), Line([64.9, 71.1]), Line([64.6, 71.4]), Line([65.6, 75.2]), Line([68.0, 80.0]), Line([65.9, 80.0]), Line([65.5, 82.1]), Line([63.2, 75.4]), Line([60.3, 70.9]), Line([58.9, 69.7]), Line([59.3, 72.2]), Line([60.1, 72.5]), Line([60.9, 73.7]), Line([61.3, 77.0]), Line([63.3, 81.4]), Line([61.3, 79.4]), Line([60.3, 79.0]), Line([59.6, 77.8]), Line([59.1, 72.8]), Line([57.0, 75.4]), Line([55.6, 79.0]), Line([54.7, 79.6]), Line([53.7, 77.1]), Line([52.7, 76.7]), Line([51.5, 78.7]), Line([50.9, 78.2]), Line([49.9, 75.8]), Line([48.9, 75.5]), Line([49.9, 73.1]), Line([49.7, 72.3]), Line([45.5, 79.8]), Line([45.4, 81.0]), Line([46.1, 83.4]), Line([45.5, 85.2]), Line([45.0, 84.0]), Line([45.1, 81.2]), Line([44.2, 80.0]), Line([44.3, 77.6]), Line([43.1, 78.2]), Line([42.7, 80.0]), Line([42.0, 79.2]), Line([42.5, 78.1]), Line([42.3, 77.3]), Line([41.7, 76.6]), Line([41.1, 77.0]), Line([39.9, 75.5]), Line([39.6, 78.4]), Line([38.5, 77.9]), Line([37.9, 78.6]), Line([37.3, 78.4]), Line([37.8, 77.4]), Line([36.9, 75.4]), Line([35.6, 74.4]), Line([34.0, 71.8]), Line([34.9, 68.4]), Line([34.4, 67.4]), Line([32.8, 72.2]), Line([32.9, 72.7]), Line([33.7, 72.6]), Line([33.7, 74.0]), Line([32.3, 75.6]), Line([32.5, 76.4]), Line([30.9, 79.8]), Line([31.2, 82.2]), Line([30.3, 82.9]), Line([29.3, 80.7]), Line([27.0, 84.0]), Line([25.3, 85.5]), Line([25.5, 77.8]), Line([25.1, 76.6]), Line([23.4, 77.7]), Line([21.2, 81.3]), Line([20.2, 81.9]), Line([19.3, 81.4]), Line([20.2, 79.5]), Close, Move([68.5, 73.4]), Line([68.7, 74.4]), Line([70.7, 76.9]), Line([71.6, 76.4]), Line([70.7, 73.9]), Line([69.9, 73.0]), Close, Move([56.3, 74.3]), Line([55.1, 75.3]), Line([55.6, 76.4]), Close, Move([54.1, 71.9]), Line([54.7, 69.0]), Line([53.7, 69.2]), Line([52.7, 68.8]), Line([52.6, 69.6]), Close, Move([38.8, 74.6]), Line([38.7, 72.4]), Line([37.9, 72.0]), Line([37.2, 74.2]), Line([37.5, 74.9]), Close, Move([29.5, 75.2]), Line([30.7, 74.0]), Line([30.9, 72.6]), Line([29.7, 73.8]), Close, Move([33.7, 80.6]), Line([33.7, 74.7]), Line([34.5, 75.6]), Line([35.4, 75.8]), Line([35.8, 76.8]), Line([35.2, 79.2]), Close, Move([35.3, 80.2]), Line([36.7, 78.2]), Line([36.7, 79.4]), Line([35.9, 80.9]), Line([35.3, 81.0]), Close, Move([50.3, 81.4]), Line([50.3, 79.4]), Line([51.0, 80.8]), Line([51.1, 81.9]), Line([50.7, 82.1]), Close, Move([50.0, 100.0]), Line([50.4, 100.0]), Line([50.4, 99.6]), Line([50.0, 99.6]), Close]),
        Shape::path(&[Move([46.9, 69.4]), Line([47.9, 67.0]), Line([47.8, 66.6]), Line([48.3, 66.7]), Line([49.3, 65.9]), Line([50.6, 65.8]), Line([52.0, 63.0]), Line([55.4, 58.7]), Line([59.3, 55.9]), Line([61.5, 53.8]), Line([63.6, 56.1]), Line([65.4, 59.5]), Line([67.0, 61.6]), Line([70.4, 67.1]), Line([71.6, 68.4]), Line([73.2, 71.3]), Line([74.5, 72.8]), Line([73.7, 73.7]), Line([74.6, 76.8]), Line([73.7, 76.6]), Line([71.4, 74.0]), Line([73.3, 77.6]), Line([73.1, 78.6]), Line([74.3, 81.2]), Line([70.4, 76.8]), Line([70.6, 79.4]), Line([69.5, 79.8]), Line([69.9, 82.7]), Line([65.5, 76.5]), Line([65.1, 76.2]), Line([64.3, 76.8]), Line([62.9, 75.6]), Line([61.5, 76.2]), Line([62.4, 79.2]), Line([61.5, 81.3]), Line([59.9, 80.0]), Line([59.2, 76.2]), Line([58.1, 74.6]), Line([56.6, 78.4]), Line([55.7, 79.1]), Line([54.5, 76.6]), Line([53.6, 77.0]), Line([53.1, 73.9]), Line([51.9, 75.6]), Line([53.0, 77.6]), Line([52.8, 78.2]), Line([52.3, 78.4]), Line([51.2, 76.6]), Line([50.3, 76.4]), Line([49.6, 78.8]), Line([48.7, 79.6]), Line([48.5, 78.0]), Line([49.7, 74.7]), Line([49.3, 74.0]), Line([48.5, 74.1]), Line([47.9, 73.2]), Line([46.7, 74.5]), Line([45.9, 78.1]), Line([42.3, 82.3]), Line([41.0, 79.4]), Line([41.0, 77.4]), Line([42.5, 76.1]), Line([43.5, 76.5]), Line([44.3, 73.2]), Line([43.1, 71.1]), Line([42.7, 73.4]), Line([41.5, 73.6]), Line([39.7, 74.9]), Line([39.9, 73.8]), Line([39.2, 73.0]), Line([40.0, 71.4]), Line([39.2, 71.0]), Line([39.2, 70.9]), Line([39.4, 70.6]), Line([42.4, 69.0]), Line([43.4, 68.6]), Line([43.1, 70.2]), Line([45.3, 70.2]), Line([44.9, 72.5]), Close, Move([68.7, 73.4]), Line([68.5, 74.0]), Line([70.4, 76.7]), Line([69.5, 74.5]), Close, Move([43.8, 78.6]), Line([43.5, 77.8]), Line([42.5, 79.3]), Line([42.6, 80.6]), Line([43.3, 80.6]), Close, Move([78.5, 77.8]), Line([79.4, 80.9]), Line([76.8, 78.5]), Line([76.7, 79.2]), Line([76.2, 78.9]), Line([75.3, 77.4]), Line([76.2, 77.8]), Line([75.5, 75.2]), Close, Move([33.0, 83.0]), Line([30.9, 86.6]), Line([32.6, 80.4]), Line([33.7, 78.9]), Close, Move([28.7, 79.0]), Line([28.9, 80.8]), Line([29.5, 81.4]), Line([28.9, 83.0]), Line([27.5, 80.6]), Line([27.7, 79.8]), Close, Move([35.7, 76.8]), Line([37.9, 74.7]), Line([37.3, 76.0]), Line([36.1, 77.6]), Line([35.4, 77.8]), Close, Move([38.1, 80.3]), Line([37.9, 81.6]), Line([36.9, 82.6]), Line([37.0, 81.8]), Close, Move([50.0, 100.0]), Line([50.4, 100.0]), Line([50.4, 99.6]), Line([50.0, 99.6]), Close]),
        Shape::path(&[Move([30.7, 71.9]), Line([30.1, 71.4]), Line([29.7, 71.6]), Line([31.4, 69.3]), Line([33.8, 65.1]), Line([34.6, 64.6]), Line([34.5, 65.0]), Line([35.2, 65.2]), Line([35.7, 66.3]), Line([37.2, 64.6]), Line([37.5, 64.8]), Line([38.5, 65.0]), Line([39.7, 66.5]), Line([41.0, 64.1]), Line([42.6, 61.9]), Line([44.9, 57.3]), Line([46.0, 59.5]), Line([50.2, 65.7]), Line([50.5, 65.7]), Line([51.7, 64.8]), Line([53.9, 64.1]), Line([54.8, 64.9]), Line([56.1, 67.0]), Line([56.7, 67.5]), Line([58.6, 71.1]), Line([60.4, 73.4]), Line([60.6, 73.6]), Line([60.9, 74.0]), Line([65.1, 78.3]), Line([67.3, 84.4]), Line([64.8, 81.2]), Line([61.7, 78.4]), Line([59.9, 75.3]), Line([59.5, 77.0]), Line([58.5, 76.5]), Line([54.5, 70.4]), Line([53.4, 71.8]), Line([54.9, 72.0]), Line([55.4, 72.8]), Line([56.5, 75.2]), Line([56.9, 78.6]), Line([55.5, 79.4]), Line([52.7, 75.4]), Line([51.9, 73.3]), Line([51.1, 73.3]), Line([50.8, 76.0]), Line([52.5, 80.4]), Line([52.0, 81.2]), Line([52.3, 82.4]), Line([50.3, 80.2]), Line([49.7, 80.9]), Line([48.1, 79.8]), Line([47.8, 80.4]), Line([48.6, 81.4]), Line([48.1, 82.3]), Line([46.1, 78.2]), Line([46.7, 77.1]), Line([48.9, 78.4]), Line([48.8, 77.4]), Line([48.0, 75.4]), Line([45.9, 73.7]), Line([46.0, 76.2]), Line([45.1, 77.8]), Line([44.7, 74.8]), Line([41.3, 78.5]), Line([41.9, 76.0]), Line([40.7, 75.2]), Line([39.6, 76.4]), Line([39.7, 78.0]), Line([37.5, 80.0]), Line([35.9, 83.2]), Line([35.3, 83.2]), Line([34.6, 82.0]), Line([35.7, 76.2]), Line([34.5, 74.8]), Line([32.9, 76.6]), Line([32.4, 76.2]), Line([34.1, 73.0]), Line([33.5, 67.3]), Line([32.7, 71.8]), Line([31.5, 72.6]), Line([32.5, 69.6]), Close, Move([56.7, 70.9]), Line([56.8, 69.6]), Line([55.5, 68.0]), Line([55.9, 69.6]), Close, Move([48.9, 71.2]), Line([47.2, 67.2]), Line([46.3, 66.2]), Line([46.6, 70.2]), Line([47.7, 70.0]), Close, Move([41.3, 74.2]), Line([41.7, 74.7]), Line([42.5, 74.1]), Line([43.9, 71.2]), Line([42.9, 71.7]), Close, Move([25.7, 79.9]), Line([26.6, 78.2]), Line([28.7, 76.0]), Line([29.2, 76.2]), Line([29.5, 77.7]), Line([30.7, 76.7]), Line([31.7, 76.6]), Line([31.9, 78.0]), Line([30.9, 81.0]), Line([27.7, 82.7]), Line([26.5, 84.5]), Line([25.7, 84.4]), Line([25.4, 81.8]), Close, Move([26.3, 72.4]), Line([27.9, 72.5]), Line([28.2, 71.9]), Line([29.0, 72.5]), Line([27.9, 75.5]), Line([23.3, 81.0]), Line([23.4, 79.2]), Line([26.8, 74.8]), Close, Move([69.5, 81.6]), Line([71.1, 83.9]), Line([71.7, 85.4]), Line([70.7, 85.2]), Close, Move([22.7, 74.8]), Line([22.6, 75.4]), Line([24.6, 74.0]), Line([24.2, 75.0]), Line([22.4, 76.3]), Line([22.1, 76.1]), Close, Move([56.7, 85.9]), Line([54.7, 82.6]), Line([54.5, 81.4]), Line([56.5, 84.7]), Close, Move([32.3, 80.3]), Line([32.1, 81.2]), Line([30.6, 83.4]), Line([30.6, 82.0]), Close, Move([52.9, 78.7]), Line([54.1, 79.4]), Line([53.5, 80.3]), Line([52.7, 80.2]), Close, Move([50.0, 100.0]), Line([50.4, 100.0]), Line([50.4, 99.6]), Line([50.0, 99.6]), Close]),
        Shape::path(&[Move([34.7, 74.2]), Line([35.0, 75.4]), Line([34.4, 78.0]), Line([32.1, 79.5]), Line([34.1, 75.0]), Line([33.1, 75.6]), Line([32.2, 77.0]), Line([30.1, 81.6]), Line([29.7, 82.0]), Line([29.3, 81.6]), Line([28.3, 82.9]), Line([30.2, 80.0]), Line([29.5, 77.6]), Line([29.9, 76.1]), Line([29.1, 76.3]), Line([25.7, 80.7]), Line([25.7, 80.0]), Line([28.3, 75.1]), Line([29.1, 74.3]), Line([30.3, 74.1]), Line([34.9, 68.0]), Line([36.0, 66.0]), Line([37.2, 64.5]), Line([38.1, 64.0]), Line([39.3, 64.8]), Line([40.3, 64.7]), Line([41.7, 65.3]), Line([43.3, 64.8]), Line([43.9, 64.9]), Line([45.4, 66.3]), Line([45.1, 67.1]), Line([45.3, 68.6]), Line([46.7, 69.4]), Line([47.1, 68.6]), Line([48.0, 69.9]), Line([47.6, 70.6]), Line([48.3, 71.6]), Line([48.8, 71.0]), Line([49.2, 71.5]), Line([48.9, 72.4]), Line([49.1, 76.0]), Line([48.7, 78.6]), Line([48.5, 78.9]), Line([47.9, 78.4]), Line([47.3, 77.1]), Line([46.3, 76.2]), Line([45.9, 78.8]), Line([44.3, 77.8]), Line([43.7, 75.9]), Line([42.9, 77.8]), Line([43.9, 78.3]), Line([43.9, 78.8]), Line([42.7, 80.4]), Line([42.1, 79.2]), Line([41.3, 78.8]), Line([41.1, 77.0]), Line([40.1, 78.3]), Line([39.1, 77.0]), Line([39.1, 75.9]), Line([41.7, 72.6]), Line([41.7, 72.0]), Line([41.3, 71.5]), Line([40.9, 71.7]), Line([38.7, 75.6]), Line([37.6, 74.2]), Line([37.2, 72.2]), Line([38.0, 70.0]), Line([37.1, 70.0]), Line([35.7, 71.1]), Line([35.7, 70.4]), Line([34.7, 70.9]), Line([31.7, 76.0]), Line([31.9, 76.4]), Line([35.1, 72.0]), Close, Move([44.9, 74.9]), Line([45.5, 75.2]), Line([45.9, 74.8]), Line([44.7, 71.8]), Line([44.6, 72.0]), Close, Move([61.1, 76.6]), Line([62.4, 79.6]), Line([61.9, 81.4]), Line([61.5, 81.4]), Line([60.6, 79.8]), Line([59.3, 78.8]), Line([60.3, 82.6]), Line([58.7, 82.2]), Line([58.5, 83.9]), Line([55.5, 78.8]), Line([57.3, 80.6]), Line([57.3, 78.0]), Line([58.3, 77.9]), Line([58.9, 78.3]), Line([59.9, 76.3]), Close, Move([36.5, 80.8]), Line([34.1, 83.8]), Line([34.1, 82.2]), Line([35.8, 80.4]), Line([35.2, 76.8]), Line([36.3, 74.3]), Line([36.8, 75.0]), Line([36.5, 77.8]), Line([37.1, 79.2]), Close, Move([50.3, 75.8]), Line([50.3, 74.1]), Line([51.7, 75.6]), Line([53.2, 80.2]), Line([52.9, 80.6]), Line([52.3, 80.3]), Line([51.3, 78.6]), Close, Move([64.5, 75.8]), Line([66.3, 80.2]), Line([62.3, 76.0]), Line([62.9, 74.4]), Close, Move([69.3, 78.6]), Line([68.1, 74.0]), Line([68.9, 75.7]), Line([70.1, 76.8]), Line([69.9, 78.6]), Line([69.5, 78.9]), Close, Move([50.5, 83.3]), Line([50.0, 82.6]), Line([50.3, 80.8]), Line([51.2, 82.4]), Close, Move([40.5, 78.8]), Line([41.6, 80.4]), Line([41.5, 81.9]), Line([41.1, 81.6]), Close, Move([50.0, 100.0]), Line([50.4, 100.0]), Line([50.4, 99.6]), Line([50.0, 99.6]), Close]),
    ]
};

// "massif_shade"
const SHAPES_7: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([46.4, 98.2]), Line([45.2, 100.0]), Line([43.9, 100.0]), Line([44.1, 99.6]), Line([43.9, 98.2]), Line([43.3, 100.0]), Line([5.2, 100.0]), Line([7.3, 96.8]), Line([9.1, 95.1]), Line([10.4, 93.4]), Line([11.8, 92.5]), Line([13.2, 90.5]), Line([15.4, 88.5]), Line([17.2, 86.1]), Line([21.2, 82.0]), Line([22.6, 79.5]), Line([23.8, 78.1]), Line([24.8, 77.5]), Line([25.8, 75.7]), Line([26.8, 74.5]), Line([27.5, 74.5]), Line([29.5, 75.8]), Line([30.4, 75.6]), Line([31.4, 74.4]), Line([33.0, 71.6]), Line([36.2, 67.7]), Line([39.4, 62.4]), Line([41.0, 60.3]), Line([42.6, 57.1]), Line([46.8, 50.8]), Line([45.1, 59.5]), Line([46.7, 54.5]), Line([46.9, 56.7]), Line([47.2, 57.4]), Line([47.5, 57.0]), Line([47.7, 58.0]), Line([47.4, 60.0]), Line([47.0, 59.6]), Line([47.2, 57.4]), Line([46.5, 59.2]), Line([46.7, 60.9]), Line([48.1, 59.6]), Line([48.7, 62.6]), Line([47.4, 65.2]), Line([48.2, 68.4]), Line([50.0, 66.0]), Line([50.1, 62.9]), Line([51.2, 63.8]), Line([50.0, 68.4]), Line([52.5, 72.2]), Line([52.9, 80.0]), Line([53.4, 81.0]), Line([53.0, 86.4]), Line([52.7, 86.8]), Line([52.3, 86.2]), Line([52.6, 83.6]), Line([51.5, 85.4]), Line([51.1, 92.2]), Line([50.3, 93.4]), Line([48.9, 99.1]), Line([48.2, 97.2]), Line([49.1, 93.9]), Line([47.9, 94.8]), Line([47.5, 96.0]), Line([47.5, 93.1]), Close, Move([49.3, 86.9]), Line([50.9, 84.2]), Line([51.0, 76.0]), Line([49.8, 69.9]), Line([48.3, 77.2]), Line([47.9, 77.8]), Line([47.3, 77.2]), Line([47.1, 78.0]), Line([47.2, 84.4]), Line([47.9, 84.6]), Close, Move([46.1, 72.0]), Line([47.2, 69.4]), Line([47.1, 67.6]), Line([46.2, 69.0]), Close, Move([46.5, 67.0]), Line([45.7, 67.1]), Line([43.3, 69.6]), Line([43.7, 79.4]), Line([44.4, 76.0]), Line([44.4, 73.2]), Close, Move([66.1, 75.0]), Line([66.2, 73.4]), Line([65.5, 72.8]), Line([64.9, 76.4]), Line([64.0, 75.0]), Line([63.7, 72.8]), Line([64.1, 72.2]), Line([64.1, 70.6]), Line([64.5, 70.6]), Line([65.7, 69.4]), Line([67.5, 68.3]), Line([67.8, 74.0]), Line([68.5, 76.4]), Line([68.3, 77.1]), Line([67.8, 76.6]), Line([67.3, 81.6]), Line([66.5, 76.1]), Line([67.8, 76.5]), Close, Move([57.3, 75.0]), Line([56.5, 77.9]), Line([55.5, 70.8]), Close, Move([52.3, 61.5]), Line([51.7, 59.8]), Line([51.5, 56.8]), Line([52.8, 60.8]), Close]),
        Shape::path(&[Move([34.3, 97.0]), Line([35.7, 97.8]), Line([34.9, 100.0]), Line([32.4, 100.0]), Line([33.5, 98.6]), Line([33.0, 96.1]), Line([31.9, 99.0]), Line([31.8, 100.0]), Line([5.4, 100.0]), Line([7.7, 96.7]), Line([10.7, 91.0]), Line([13.8, 88.8]), Line([14.9, 87.1]), Line([16.9, 82.6]), Line([21.4, 75.2]), Line([23.4, 72.5]), Line([25.0, 71.1]), Line([28.4, 66.1]), Line([29.4, 64.1]), Line([30.6, 63.0]), Line([32.0, 60.9]), Line([33.2, 59.5]), Line([33.5, 59.5]), Line([33.0, 63.0]), Line([34.5, 67.4]), Line([33.6, 71.8]), Line([34.5, 72.8]), Line([35.1, 75.2]), Line([35.5, 75.0]), Line([36.4, 75.8]), Line([33.5, 83.9]), Line([33.0, 86.8]), Line([33.7, 86.6]), Line([33.7, 89.6]), Line([31.9, 92.0]), Line([31.2, 95.8]), Line([32.7, 94.0]), Line([33.9, 93.4]), Line([33.4, 95.2]), Close, Move([33.3, 74.3]), Line([33.0, 75.4]), Line([32.9, 80.5]), Line([33.3, 81.2]), Line([34.0, 80.6]), Line([34.6, 77.4]), Close, Move([58.5, 74.4]), Line([59.6, 79.8]), Line([58.5, 84.8]), Line([58.4, 92.4]), Line([58.8, 93.0]), Line([57.7, 95.2]), Line([58.7, 98.4]), Line([58.1, 100.0]), Line([46.7, 100.0]), Line([46.4, 95.0]), Line([44.6, 84.4]), Line([43.4, 81.0]), Line([42.2, 74.0]), Line([42.2, 69.5]), Line([42.9, 70.2]), Line([43.9, 70.3]), Line([44.7, 71.0]), Line([45.7, 71.3]), Line([46.4, 70.5]), Line([47.4, 70.1]), Line([48.2, 68.8]), Line([50.0, 67.0]), Line([51.8, 65.4]), Line([52.6, 65.0]), Line([54.4, 62.0]), Line([58.0, 57.0]), Line([59.0, 56.2]), Line([59.4, 55.3]), Line([59.9, 55.2]), Line([59.9, 56.0]), Line([59.7, 56.5]), Line([58.9, 56.4]), Line([58.1, 58.4]), Line([57.1, 59.3]), Line([55.0, 67.0]), Line([55.1, 68.0]), Line([57.1, 66.2]), Line([57.6, 67.1]), Line([58.1, 66.5]), Line([60.1, 70.2]), Close, Move([69.8, 97.6]), Line([70.0, 100.0]), Line([67.5, 100.0]), Line([67.7, 97.0]), Line([69.2, 94.2]), Line([69.1, 90.6]), Line([70.3, 93.0]), Line([69.0, 96.6]), Close, Move([60.3, 94.2]), Line([61.0, 100.0]), Line([60.0, 100.0]), Line([59.3, 98.2]), Line([60.1, 94.2]), Close, Move([62.5, 69.2]), Line([63.4, 69.0]), Line([62.5, 73.7]), Line([61.2, 71.6]), Close, Move([80.6, 82.9]), Line([81.8, 83.9]), Line([82.3, 85.8]), Line([81.6, 87.3]), Line([80.3, 84.4]), Close, Move([86.0, 96.8]), Line([85.5, 95.8]), Line([85.8, 90.0]), Line([86.7, 93.4]), Close, Move([35.6, 84.2]), Line([36.3, 80.4]), Line([36.5, 79.9]), Line([36.9, 85.8]), Close, Move([60.6, 64.4]), Line([60.9, 63.2]), Line([62.1, 61.2]), Line([61.5, 65.9]), Close]),
        Shape::path(&[Move([39.8, 86.0]), Line([37.4, 90.2]), Line([37.5, 94.8]), Line([35.6, 97.2]), Line([35.8, 100.0]), Line([5.1, 100.0]), Line([8.3, 95.5]), Line([11.4, 93.4]), Line([13.0, 91.0]), Line([15.4, 89.6]), Line([17.6, 85.8]), Line([18.6, 85.5]), Line([20.0, 84.5]), Line([23.0, 80.1]), Line([25.6, 75.6]), Line([25.9, 75.4]), Line([26.1, 75.5]), Line([26.1, 78.7]), Line([25.5, 81.5]), Line([26.3, 78.8]), Line([26.8, 80.4]), Line([27.5, 76.8]), Line([27.5, 76.2]), Line([28.0, 76.3]), Line([28.5, 76.1]), Line([29.5, 76.6]), Line([30.3, 76.6]), Line([31.3, 77.9]), Line([32.1, 77.6]), Line([33.4, 77.9]), Line([34.2, 76.8]), Line([35.6, 75.8]), Line([36.6, 73.6]), Line([39.4, 70.6]), Line([42.4, 69.0]), Line([45.4, 67.8]), Line([46.8, 66.7]), Line([47.5, 66.5]), Line([48.3, 66.7]), Line([49.3, 65.9]), Line([50.6, 65.8]), Line([52.0, 63.0]), Line([55.4, 58.7]), Line([59.3, 55.9]), Line([61.5, 53.8]), Line([60.4, 57.4]), Line([58.7, 61.1]), Line([58.0, 61.6]), Line([58.1, 66.0]), Line([57.1, 65.4]), Line([57.9, 67.8]), Line([56.9, 69.0]), Line([56.1, 76.6]), Line([57.0, 76.0]), Line([57.9, 74.4]), Line([58.4, 76.4]), Line([58.1, 78.5]), Line([58.2, 75.6]), Line([57.3, 77.8]), Line([59.7, 81.6]), Line([57.1, 86.6]), Line([56.8, 89.6]), Line([58.1, 89.1]), Line([58.7, 85.2]), Line([59.7, 86.4]), Line([59.8, 87.6]), Line([56.9, 92.5]), Line([56.0, 98.8]), Line([56.2, 100.0]), Line([39.6, 100.0]), Line([39.7, 98.4]), Line([38.6, 92.8]), Line([40.1, 88.0]), Line([40.2, 85.0]), Line([41.2, 81.2]), Line([41.1, 80.1]), Line([40.5, 81.2]), Line([39.6, 81.6]), Line([40.1, 77.1]), Line([40.8, 78.5]), Line([40.7, 77.0]), Line([42.1, 74.4]), Line([41.9, 73.9]), Line([40.0, 75.4]), Line([38.3, 81.6]), Line([38.3, 83.1]), Line([39.4, 82.4]), Line([39.2, 85.0]), Close, Move([56.8, 62.0]), Line([58.6, 57.4]), Line([56.9, 58.8]), Close, Move([60.1, 74.0]), Line([60.6, 71.8]), Line([60.4, 70.6]), Line([59.9, 72.2]), Line([60.4, 68.8]), Line([59.3, 69.6]), Line([59.0, 61.2]), Line([61.1, 57.6]), Line([60.6, 64.2]), Line([60.1, 64.6]), Line([60.7, 65.8]), Line([61.4, 71.8]), Line([60.9, 74.5]), Line([59.9, 76.2]), Line([59.2, 75.4]), Close, Move([80.1, 83.2]), Line([79.2, 80.2]), Line([79.2, 78.4]), Line([80.2, 80.7]), Line([81.3, 81.6]), Line([82.0, 84.0]), Line([81.6, 85.4]), Close, Move([60.7, 99.3]), Line([59.5, 97.6]), Line([59.9, 95.7]), Line([60.3, 97.4]), Line([61.1, 98.0]), Close, Move([83.4, 92.0]), Line([83.3, 89.4]), Line([84.0, 87.7]), Line([84.3, 89.4]), Close]),
        Shape::path(&[Move([20.2, 91.6]), Line([18.2, 93.8]), Line([17.4, 100.0]), Line([16.2, 100.0]), Line([17.2, 97.8]), Line([17.6, 95.1]), Line([15.5, 99.0]), Line([15.5, 100.0]), Line([5.5, 100.0]), Line([12.3, 89.4]), Line([16.5, 83.9]), Line([18.0, 81.2]), Line([22.2, 76.0]), Line([24.0, 72.0]), Line([25.0, 70.4]), Line([26.7, 71.3]), Line([27.3, 71.2]), Line([29.0, 72.6]), Line([31.4, 69.3]), Line([33.8, 65.1]), Line([35.5, 63.8]), Line([35.5, 69.0]), Line([34.9, 71.0]), Line([34.2, 67.2]), Line([35.1, 64.9]), Line([34.0, 65.8]), Line([33.3, 71.8]), Line([30.5, 74.8]), Line([31.4, 76.0]), Line([32.7, 73.4]), Line([32.3, 76.6]), Line([32.7, 77.3]), Line([33.5, 74.8]), Line([33.7, 76.6]), Line([33.6, 79.0]), Line([32.4, 81.6]), Line([33.0, 86.6]), Line([31.2, 91.0]), Line([31.7, 98.8]), Line([32.1, 99.4]), Line([31.9, 100.0]), Line([30.8, 100.0]), Line([31.1, 99.6]), Line([30.8, 98.1]), Line([29.9, 100.0]), Line([19.0, 100.0]), Line([19.4, 96.6]), Line([20.7, 93.2]), Close, Move([36.4, 98.4]), Line([36.1, 100.0]), Line([35.5, 100.0]), Line([36.6, 95.0]), Line([36.4, 91.8]), Line([35.6, 89.6]), Line([35.5, 82.8]), Line([36.5, 80.4]), Line([36.4, 73.6]), Line([37.7, 66.8]), Line([37.3, 65.4]), Line([37.3, 64.7]), Line([37.5, 64.8]), Line([38.5, 65.0]), Line([39.7, 66.5]), Line([41.0, 64.1]), Line([42.6, 61.9]), Line([44.9, 57.4]), Line([43.2, 64.0]), Line([42.5, 75.7]), Line([44.7, 72.2]), Line([44.1, 76.6]), Line([43.3, 76.7]), Line([42.8, 77.4]), Line([43.3, 77.8]), Line([43.5, 79.8]), Line([45.1, 77.4]), Line([45.3, 73.3]), Line([46.8, 74.8]), Line([45.0, 79.6]), Line([45.5, 83.8]), Line([44.1, 89.0]), Line([45.7, 87.1]), Line([46.6, 92.3]), Line([45.3, 94.6]), Line([46.4, 98.2]), Line([48.4, 99.8]), Line([48.3, 100.0]), Line([45.9, 100.0]), Line([45.5, 99.0]), Line([45.6, 96.2]), Line([44.6, 98.6]), Line([44.8, 100.0]), Line([43.3, 100.0]), Line([43.3, 99.2]), Line([42.5, 99.5]), Line([42.4, 100.0]), Line([37.1, 100.0]), Line([38.0, 97.8]), Line([38.6, 94.3]), Close, Move([77.5, 90.4]), Line([75.9, 95.0]), Line([76.6, 99.4]), Line([76.5, 100.0]), Line([73.4, 100.0]), Line([72.6, 97.4]), Line([71.1, 95.0]), Line([71.1, 93.6]), Line([72.8, 90.0]), Line([72.6, 86.3]), Line([71.2, 85.4]), Line([72.1, 83.7]), Line([74.6, 82.8]), Line([75.6, 79.7]), Line([75.9, 82.6]), Line([77.5, 87.2]), Close, Move([53.0, 67.8]), Line([53.1, 68.6]), Line([54.1, 67.2]), Line([54.1, 65.7]), Line([55.0, 66.6]), Line([55.5, 68.2]), Line([54.1, 71.3]), Line([52.5, 72.9]), Line([51.3, 73.3]), Line([51.6, 70.4]), Line([50.3, 66.0]), Line([50.3, 65.7]), Line([50.5, 65.7]), Line([51.7, 64.8]), Line([53.9, 64.1]), Line([53.9, 65.4]), Close, Move([46.1, 88.3]), Line([47.1, 88.6]), Line([48.1, 90.4]), Line([47.3, 92.7]), Line([47.0, 92.6]), Close, Move([54.9, 86.3]), Line([55.6, 88.4]), Line([53.9, 94.8]), Line([53.9, 92.0]), Line([54.8, 90.0]), Close, Move([57.1, 96.9]), Line([57.3, 99.0]), Line([57.2, 100.0]), Line([55.9, 100.0]), Line([56.6, 97.6]), Line([55.9, 94.6]), Close, Move([46.2, 68.4]), Line([45.3, 65.0]), Line([47.0, 67.8]), Line([46.1, 70.6]), Close]),
        Shape::path(&[Move([34.3, 89.8]), Line([32.8, 92.4]), Line([32.2, 100.0]), Line([30.3, 100.0]), Line([29.9, 95.4]), Line([28.8, 98.6]), Line([28.8, 100.0]), Line([21.7, 100.0]), Line([21.6, 99.7]), Line([21.5, 100.0]), Line([4.5, 100.0]), Line([6.1, 98.3]), Line([7.9, 95.6]), Line([9.6, 94.1]), Line([11.4, 92.6]), Line([12.4, 92.7]), Line([14.0, 90.6]), Line([15.0, 90.1]), Line([17.6, 87.2]), Line([18.6, 86.7]), Line([20.4, 84.4]), Line([21.4, 83.9]), Line([22.6, 82.7]), Line([25.0, 79.8]), Line([26.8, 75.7]), Line([28.4, 74.0]), Line([29.4, 73.5]), Line([33.0, 69.2]), Line([34.4, 68.1]), Line([37.2, 64.5]), Line([37.7, 64.2]), Line([37.6, 66.0]), Line([38.0, 67.1]), Line([38.5, 66.3]), Line([39.5, 66.8]), Line([39.7, 69.8]), Line([39.3, 71.4]), Line([38.7, 69.8]), Line([37.3, 70.0]), Line([36.3, 70.8]), Line([38.5, 76.6]), Line([37.5, 79.6]), Line([35.9, 82.2]), Line([34.9, 90.0]), Close, Move([36.2, 72.5]), Line([35.1, 76.0]), Line([34.6, 79.0]), Line([34.3, 82.2]), Line([35.1, 80.6]), Line([34.7, 79.4]), Line([35.3, 78.6]), Close, Move([71.9, 88.4]), Line([72.0, 93.6]), Line([70.7, 100.0]), Line([59.8, 100.0]), Line([59.9, 98.6]), Line([60.5, 97.3]), Line([59.9, 96.8]), Line([59.9, 91.8]), Line([58.0, 83.0]), Line([58.4, 79.4]), Line([57.5, 76.2]), Line([58.3, 75.9]), Line([59.1, 75.0]), Line([60.1, 74.8]), Line([61.7, 73.4]), Line([64.5, 72.0]), Line([64.0, 73.0]), Line([64.8, 74.6]), Line([65.4, 72.8]), Line([65.4, 72.1]), Line([66.4, 71.7]), Line([66.4, 80.6]), Line([66.7, 82.0]), Line([68.1, 81.4]), Line([68.1, 84.2]), Line([69.4, 80.8]), Line([69.5, 78.2]), Line([70.5, 76.3]), Line([70.1, 82.6]), Line([70.3, 83.6]), Line([70.5, 80.6]), Line([71.5, 82.2]), Line([70.6, 85.4]), Close, Move([36.3, 90.2]), Line([36.7, 85.2]), Line([37.5, 86.2]), Line([37.7, 89.0]), Line([36.8, 95.8]), Line([35.7, 98.5]), Line([34.7, 97.7]), Line([34.6, 100.0]), Line([33.3, 100.0]), Line([34.8, 94.4]), Line([34.8, 92.8]), Line([34.2, 92.0]), Line([34.9, 91.6]), Line([34.9, 90.1]), Line([35.7, 89.6]), Line([35.6, 91.7]), Close, Move([48.3, 71.0]), Line([48.7, 72.7]), Line([49.4, 72.8]), Line([49.6, 75.4]), Line([48.7, 78.4]), Line([47.2, 74.8]), Line([47.7, 70.6]), Close, Move([76.6, 100.0]), Line([76.5, 96.8]), Line([77.2, 95.8]), Line([78.2, 97.2]), Line([78.2, 100.0]), Close, Move([90.2, 98.3]), Line([89.6, 97.4]), Line([89.8, 94.8]), Line([90.4, 94.7]), Close, Move([76.2, 84.3]), Line([77.4, 84.6]), Line([77.8, 87.7]), Close]),
    ]
};

// "firs"
const SHAPES_9: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([48.0, 10.7]), Line([46.1, 11.3]), Line([50.0, 1.0]), Line([53.7, 10.7]), Line([51.9, 10.1]), Line([55.6, 26.3]), Line([52.8, 25.7]), Line([57.6, 36.6]), Line([53.8, 36.0]), Line([60.7, 49.4]), Line([55.3, 48.8]), Line([59.9, 58.0]), Line([54.9, 57.4]), Line([63.8, 74.2]), Line([56.9, 73.6]), Line([63.8, 85.7]), Line([56.9, 85.1]), Line([68.7, 95.7]), Line([52.0, 95.1]), Line([52.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 93.8]), Line([33.8, 94.4]), Line([42.2, 83.2]), Line([34.3, 83.8]), Line([43.9, 68.9]), Line([37.7, 69.5]), Line([44.4, 58.1]), Line([38.8, 58.7]), Line([45.1, 50.5]), Line([40.1, 51.1]), Line([46.3, 33.2]), Line([42.6, 33.8]), Line([47.3, 26.5]), Line([44.6, 27.1]), Close]),
        Shape::path(&[Move([48.7, 10.7]), Line([47.5, 11.3]), Line([50.0, 1.0]), Line([53.4, 14.0]), Line([51.7, 13.4]), Line([53.4, 19.8]), Line([51.7, 19.2]), Line([56.1, 34.4]), Line([53.1, 33.8]), Line([56.6, 44.1]), Line([53.3, 43.5]), Line([58.6, 54.3]), Line([54.3, 53.7]), Line([58.8, 64.8]), Line([54.4, 64.2]), Line([60.7, 74.5]), Line([55.3, 73.9]), Line([64.3, 86.6]), Line([57.1, 86.0]), Line([64.3, 98.4]), Line([52.0, 97.8]), Line([52.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 96.3]), Line([37.3, 96.9]), Line([42.9, 84.9]), Line([35.9, 85.5]), Line([45.1, 73.4]), Line([40.2, 74.0]), Line([45.9, 62.3]), Line([41.8, 62.9]), Line([45.8, 53.3]), Line([41.6, 53.9]), Line([46.2, 42.0]), Line([42.5, 42.6]), Line([47.4, 31.9]), Line([44.8, 32.5]), Line([48.3, 19.1]), Line([46.7, 19.7]), Close]),
        Shape::path(&[Move([47.8, 27.6]), Line([45.6, 28.2]), Line([50.0, 16.0]), Line([54.4, 25.9]), Line([52.2, 25.3]), Line([57.4, 38.1]), Line([53.7, 37.5]), Line([59.0, 51.0]), Line([54.5, 50.4]), Line([63.2, 58.9]), Line([56.6, 58.3]), Line([64.0, 71.8]), Line([57.0, 71.2]), Line([68.5, 87.4]), Line([59.3, 86.8]), Line([71.0, 97.9]), Line([52.0, 97.3]), Line([52.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 97.5]), Line([29.0, 98.1]), Line([42.3, 82.8]), Line([34.5, 83.4]), Line([41.9, 74.0]), Line([33.9, 74.6]), Line([44.3, 62.1]), Line([38.6, 62.7]), Line([44.6, 49.8]), Line([39.3, 50.4]), Line([45.8, 39.0]), Line([41.7, 39.6]), Close]),
        Shape::path(&[Move([37.1, 28.0]), Line([40.0, 15.9]), Line([38.1, 16.5]), Line([42.0, 3.0]), Line([44.8, 13.1]), Line([43.4, 12.5]), Line([46.6, 25.6]), Line([44.3, 25.0]), Line([48.3, 35.4]), Line([45.2, 34.8]), Line([51.8, 51.9]), Line([46.9, 51.3]), Line([51.9, 62.7]), Line([46.9, 62.1]), Line([53.2, 72.5]), Line([59.1, 60.4]), Line([56.1, 61.0]), Line([60.1, 51.3]), Line([58.1, 51.9]), Line([62.0, 38.0]), Line([66.3, 50.3]), Line([64.1, 49.7]), Line([69.5, 62.9]), Line([65.8, 62.3]), Line([72.2, 74.2]), Line([67.1, 73.6]), Line([72.6, 81.7]), Line([67.3, 81.1]), Line([76.9, 98.6]), Line([64.0, 98.0]), Line([64.0, 100.0]), Line([60.0, 100.0]), Line([60.0, 94.1]), Line([46.9, 94.7]), Line([47.6, 93.9]), Line([44.0, 93.7]), Line([44.0, 100.0]), Line([40.0, 100.0]), Line([40.0, 95.2]), Line([28.0, 95.8]), Line([35.6, 83.8]), Line([29.2, 84.4]), Line([35.6, 72.8]), Line([29.1, 73.4]), Line([37.2, 62.7]), Line([32.4, 63.3]), Line([37.1, 50.2]), Line([32.3, 50.8]), Line([38.5, 36.2]), Line([35.0, 36.8]), Line([39.5, 27.4]), Close, Move([53.5, 81.4]), Line([54.2, 82.5]), Line([48.1, 81.9]), Line([52.7, 86.9]), Line([57.1, 81.0]), Close, Move([52.9, 73.1]), Line([47.7, 72.4]), Line([52.9, 80.3]), Line([57.5, 72.5]), Close]),
        Shape::path(&[Move([51.0, 30.4]), Line([54.1, 19.1]), Line([52.1, 19.7]), Line([56.0, 8.0]), Line([58.9, 18.0]), Line([57.4, 17.4]), Line([60.6, 30.8]), Line([58.3, 30.2]), Line([62.7, 41.2]), Line([59.3, 40.6]), Line([64.3, 49.6]), Line([60.1, 49.0]), Line([65.8, 60.5]), Line([60.9, 59.9]), Line([66.5, 71.6]), Line([61.3, 71.0]), Line([71.2, 84.6]), Line([63.6, 84.0]), Line([70.3, 93.9]), Line([58.0, 93.3]), Line([58.0, 100.0]), Line([54.0, 100.0]), Line([54.0, 96.2]), Line([40.7, 96.8]), Line([42.1, 94.3]), Line([38.0, 94.1]), Line([38.0, 100.0]), Line([34.0, 100.0]), Line([34.0, 97.3]), Line([22.5, 97.9]), Line([29.7, 86.1]), Line([23.4, 86.7]), Line([31.3, 75.1]), Line([26.7, 75.7]), Line([32.3, 60.7]), Line([28.6, 61.3]), Line([33.1, 51.6]), Line([30.2, 52.2]), Line([34.2, 41.7]), Line([32.4, 42.3]), Line([36.0, 30.0]), Line([40.1, 42.6]), Line([38.0, 42.0]), Line([41.1, 51.9]), Line([38.6, 51.3]), Line([43.4, 60.3]), Line([39.7, 59.7]), Line([44.7, 70.4]), Line([51.5, 60.4]), Line([46.9, 61.0]), Line([51.8, 53.4]), Line([47.5, 54.0]), Line([52.8, 43.0]), Line([49.6, 43.6]), Line([53.5, 29.8]), Close, Move([41.2, 73.2]), Line([44.9, 79.0]), Line([49.5, 72.3]), Line([45.8, 72.7]), Line([46.3, 73.8]), Close, Move([47.4, 82.8]), Line([48.2, 84.0]), Line([49.0, 82.6]), Close, Move([48.0, 84.3]), Line([42.2, 83.7]), Line([45.7, 88.2]), Close]),
    ]
};

// "ripples"
const SHAPES_13: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([0.0, 50.0]), Quad([50.0, 48.4], [100.0, 50.0]), Quad([50.0, 51.6], [0.0, 50.0]), Close]),
        Shape::path(&[Move([0.0, 48.0]), Quad([35.0, 46.4], [70.0, 48.0]), Quad([35.0, 49.6], [0.0, 48.0]), Close, Move([44.0, 53.0]), Quad([72.0, 51.6], [100.0, 53.0]), Quad([72.0, 54.4], [44.0, 53.0]), Close]),
    ]
};

// "flock"
const SHAPES_14: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([63.7, 40.1]), Line([58.7, 50.3]), Line([68.9, 50.5]), Line([69.1, 51.5]), Line([63.1, 55.4]), Line([56.4, 58.1]), Line([49.2, 59.2]), Line([41.5, 57.0]), Line([33.0, 57.0]), Line([33.0, 53.0]), Line([41.9, 52.8]), Line([34.6, 40.4]), Line([30.4, 35.8]), Line([25.2, 32.3]), Line([10.9, 25.0]), Line([11.1, 24.2]), Line([27.5, 26.7]), Line([34.6, 29.6]), Line([41.3, 34.3]), Line([49.7, 46.6]), Line([56.6, 34.6]), Line([62.6, 29.7]), Line([68.9, 26.8]), Line([83.0, 24.2]), Line([83.3, 24.9]), Line([67.2, 35.7]), Close]),
        Shape::path(&[Move([59.4, 50.4]), Line([68.9, 50.5]), Line([69.1, 51.5]), Line([56.4, 58.1]), Line([49.2, 59.2]), Line([41.5, 57.0]), Line([33.0, 57.0]), Line([33.0, 53.0]), Line([41.4, 53.0]), Line([35.0, 45.0]), Line([13.7, 24.0]), Line([14.2, 23.4]), Line([41.1, 38.4]), Line([49.7, 48.0]), Line([56.7, 38.6]), Line([80.4, 23.4]), Line([80.9, 24.0]), Line([75.9, 30.5]), Close]),
        Shape::path(&[Move([49.2, 50.2]), Line([54.4, 47.9]), Line([64.6, 46.7]), Line([84.9, 48.7]), Line([84.9, 49.5]), Line([65.6, 54.1]), Line([56.4, 58.1]), Line([49.2, 59.2]), Line([41.5, 57.0]), Line([33.0, 57.0]), Line([33.0, 54.5]), Line([8.9, 49.5]), Line([9.0, 48.7]), Line([26.0, 46.8]), Line([38.7, 46.8]), Line([49.5, 49.2]), Close]),
        Shape::path(&[Move([33.0, 54.1]), Line([33.0, 53.0]), Line([46.8, 49.2]), Line([47.2, 50.8]), Line([53.3, 50.2]), Line([53.6, 49.3]), Line([55.9, 50.2]), Line([68.9, 50.5]), Line([69.1, 51.5]), Line([64.9, 54.2]), Line([72.0, 59.5]), Line([83.5, 75.2]), Line([82.9, 75.7]), Line([75.0, 68.5]), Line([68.4, 64.3]), Line([63.1, 61.9]), Line([51.1, 58.9]), Line([34.1, 62.0]), Line([28.0, 64.4]), Line([20.4, 68.6]), Line([11.3, 75.7]), Line([10.7, 75.1]), Line([18.2, 66.0]), Line([24.7, 59.4]), Close]),
        Shape::path(&[Move([42.2, 57.3]), Line([34.6, 57.1]), Line([29.3, 60.0]), Line([22.4, 66.1]), Line([14.3, 76.5]), Line([13.6, 76.1]), Line([25.2, 55.7]), Line([31.2, 50.4]), Line([37.5, 47.8]), Line([43.9, 47.9]), Line([49.4, 49.2]), Line([49.1, 50.2]), Line([54.9, 47.9]), Line([60.6, 47.8]), Line([66.4, 50.5]), Line([68.9, 50.5]), Line([68.1, 52.2]), Line([71.7, 55.8]), Line([76.3, 64.2]), Line([81.0, 76.1]), Line([80.3, 76.5]), Line([73.4, 66.0]), Line([67.2, 59.8]), Line([62.6, 57.0]), Line([59.7, 56.8]), Line([49.2, 59.2]), Close]),
        Shape::path(&[Move([59.4, 50.4]), Line([68.9, 50.5]), Line([69.1, 51.5]), Line([56.4, 58.1]), Line([49.2, 59.2]), Line([41.5, 57.0]), Line([33.0, 57.0]), Line([33.0, 53.0]), Line([41.3, 53.0]), Line([35.6, 46.6]), Line([31.9, 44.6]), Line([26.6, 44.5]), Line([18.9, 46.4]), Line([9.2, 51.2]), Line([8.7, 50.5]), Line([24.9, 38.7]), Line([32.6, 37.1]), Line([40.1, 38.8]), Line([46.6, 43.9]), Line([49.7, 48.0]), Line([52.0, 44.3]), Line([57.7, 38.9]), Line([64.7, 37.1]), Line([71.7, 38.8]), Line([78.2, 43.5]), Line([85.1, 50.5]), Line([84.7, 51.2]), Line([76.3, 46.4]), Line([69.8, 44.5]), Line([65.4, 44.6]), Close]),
    ]
};

// "spruces"
const SHAPES_16: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([33.8, 81.5]), Line([31.9, 81.6]), Line([37.7, 79.1]), Line([44.6, 73.5]), Line([48.0, 69.6]), Line([48.2, 68.9]), Line([45.2, 70.8]), Line([45.6, 69.6]), Line([42.3, 71.1]), Line([42.9, 70.0]), Line([40.1, 71.0]), Line([40.2, 70.3]), Line([38.0, 70.2]), Line([41.9, 68.6]), Line([45.8, 65.8]), Line([46.0, 65.4]), Line([42.9, 66.8]), Line([43.5, 65.7]), Line([40.5, 66.7]), Line([41.0, 65.9]), Line([38.4, 67.0]), Line([38.6, 66.0]), Line([36.6, 65.8]), Line([40.9, 64.4]), Line([46.1, 61.5]), Line([49.2, 58.4]), Line([49.2, 58.3]), Line([48.3, 59.3]), Line([48.4, 58.3]), Line([45.7, 60.4]), Line([45.9, 58.8]), Line([42.9, 59.9]), Line([43.4, 59.1]), Line([40.3, 60.0]), Line([40.8, 59.2]), Line([38.8, 59.0]), Line([42.5, 57.7]), Line([45.9, 55.5]), Line([46.0, 54.5]), Line([43.3, 55.6]), Line([43.5, 54.7]), Line([40.8, 56.2]), Line([41.1, 54.9]), Line([38.2, 56.5]), Line([38.6, 54.9]), Line([36.6, 54.7]), Line([41.0, 53.5]), Line([46.2, 50.9]), Line([48.3, 49.0]), Line([48.4, 47.6]), Line([45.5, 48.7]), Line([45.7, 47.9]), Line([42.8, 49.3]), Line([42.9, 48.0]), Line([39.6, 49.7]), Line([40.2, 48.1]), Line([38.0, 47.8]), Line([42.0, 46.7]), Line([46.6, 44.5]), Line([48.6, 42.7]), Line([48.7, 42.1]), Line([46.0, 43.7]), Line([46.4, 42.1]), Line([43.9, 43.5]), Line([44.1, 42.0]), Line([41.6, 43.5]), Line([41.8, 41.9]), Line([39.9, 41.5]), Line([43.3, 40.6]), Line([47.2, 39.1]), Line([48.5, 38.1]), Line([48.6, 37.4]), Line([45.5, 38.8]), Line([46.0, 37.4]), Line([42.8, 38.3]), Line([43.4, 37.2]), Line([41.3, 36.8]), Line([46.1, 35.2]), Line([46.3, 33.7]), Line([44.4, 33.0]), Line([48.6, 31.4]), Line([49.9, 30.0]), Line([49.9, 28.4]), Line([48.8, 29.3]), Line([49.1, 27.6]), Line([46.7, 28.4]), Line([47.0, 27.2]), Line([45.3, 26.5]), Line([48.7, 25.2]), Line([49.0, 24.6]), Line([46.4, 25.0]), Line([46.7, 24.1]), Line([44.8, 23.4]), Line([48.9, 22.1]), Line([50.2, 20.8]), Line([50.2, 19.3]), Line([48.7, 20.3]), Line([49.3, 18.6]), Line([46.9, 19.0]), Line([47.2, 18.1]), Line([45.6, 17.4]), Line([48.9, 16.4]), Line([49.0, 15.9]), Line([47.0, 14.9]), Line([49.6, 14.0]), Line([50.0, 13.6]), Line([49.2, 14.0]), Line([49.5, 12.3]), Line([48.0, 11.3]), Line([50.0, 10.6]), Line([50.5, 9.6]), Line([50.6, 8.6]), Line([49.7, 9.3]), Line([49.9, 7.6]), Line([48.9, 6.6]), Line([50.2, 6.0]), Line([50.4, 5.0]), Line([49.9, 4.0]), Line([50.6, 3.4]), Line([50.9, 0.5]), Line([51.1, 0.5]), Line([51.3, 2.8]), Line([52.1, 3.4]), Line([51.5, 4.4]), Line([51.7, 5.7]), Line([51.1, 5.2]), Line([51.1, 5.5]), Line([51.5, 6.2]), Line([53.0, 6.9]), Line([51.8, 7.9]), Line([52.0, 8.7]), Line([51.1, 8.6]), Line([51.1, 9.6]), Line([51.7, 10.5]), Line([53.7, 11.2]), Line([52.2, 12.3]), Line([52.3, 13.5]), Line([51.1, 13.1]), Line([51.7, 14.0]), Line([54.1, 14.9]), Line([52.3, 15.9]), Line([52.8, 16.6]), Line([55.2, 17.3]), Line([52.8, 18.3]), Line([53.1, 19.3]), Line([51.1, 19.0]), Line([51.1, 20.3]), Line([51.9, 21.4]), Line([55.0, 22.4]), Line([52.7, 23.5]), Line([53.0, 24.7]), Line([51.5, 24.3]), Line([52.2, 25.2]), Line([56.2, 26.5]), Line([54.4, 27.2]), Line([54.7, 28.2]), Line([52.1, 27.7]), Line([52.2, 29.3]), Line([51.1, 28.4]), Line([51.1, 29.0]), Line([52.9, 30.6]), Line([58.6, 32.3]), Line([56.7, 32.9]), Line([57.3, 34.5]), Line([54.4, 33.2]), Line([54.6, 34.2]), Line([52.1, 33.4]), Line([52.6, 34.8]), Line([51.1, 33.8]), Line([51.1, 34.5]), Line([53.0, 36.5]), Line([56.2, 38.0]), Line([58.9, 38.8]), Line([57.0, 39.2]), Line([57.4, 40.3]), Line([54.6, 39.4]), Line([54.9, 41.0]), Line([52.2, 39.4]), Line([52.6, 39.9]), Line([55.5, 41.3]), Line([58.0, 42.0]), Line([56.2, 42.5]), Line([56.7, 43.7]), Line([54.0, 42.8]), Line([54.2, 44.1]), Line([51.9, 43.0]), Line([53.4, 44.5]), Line([57.3, 46.4]), Line([60.6, 47.4]), Line([58.7, 47.7]), Line([59.2, 49.0]), Line([56.5, 47.8]), Line([56.8, 49.0]), Line([54.2, 47.7]), Line([54.3, 48.5]), Line([51.9, 47.6]), Line([52.2, 48.6]), Line([53.6, 49.9]), Line([57.8, 52.0]), Line([61.4, 53.1]), Line([59.4, 53.4]), Line([59.8, 55.1]), Line([56.9, 53.4]), Line([57.4, 54.7]), Line([54.5, 53.4]), Line([55.0, 54.4]), Line([52.0, 53.2]), Line([54.0, 55.1]), Line([58.7, 57.7]), Line([62.7, 58.9]), Line([60.9, 59.2]), Line([61.3, 60.9]), Line([58.6, 59.1]), Line([58.7, 60.7]), Line([56.4, 59.0]), Line([56.9, 60.6]), Line([54.1, 58.8]), Line([54.5, 60.4]), Line([52.8, 59.1]), Line([53.4, 59.9]), Line([57.6, 62.9]), Line([61.1, 64.3]), Line([59.1, 64.5]), Line([59.5, 65.4]), Line([56.7, 64.3]), Line([57.1, 65.5]), Line([54.3, 64.0]), Line([54.6, 65.1]), Line([53.0, 64.1]), Line([54.5, 65.6]), Line([60.1, 68.8]), Line([64.7, 70.2]), Line([62.6, 70.4]), Line([62.8, 71.3]), Line([60.0, 70.2]), Line([60.3, 71.8]), Line([57.3, 70.0]), Line([57.7, 71.4]), Line([58.1, 71.6]), Line([61.9, 72.9]), Line([59.8, 73.2]), Line([60.3, 74.2]), Line([57.2, 73.1]), Line([57.3, 74.5]), Line([54.6, 72.9]), Line([54.8, 73.8]), Line([52.0, 72.6]), Line([54.0, 75.2]), Line([59.0, 79.3]), Line([63.2, 81.2]), Line([61.3, 81.2]), Line([61.6, 82.3]), Line([58.9, 80.9]), Line([59.2, 81.6]), Line([56.5, 80.4]), Line([56.8, 81.6]), Line([54.1, 79.8]), Line([54.3, 80.6]), Line([53.7, 80.2]), Line([54.4, 81.2]), Line([60.0, 86.2]), Line([64.6, 88.4]), Line([62.5, 88.2]), Line([62.6, 89.0]), Line([59.9, 87.7]), Line([60.0, 89.2]), Line([57.2, 87.0]), Line([57.4, 88.5]), Line([54.6, 86.1]), Line([55.0, 87.4]), Line([51.9, 84.8]), Line([52.1, 86.6]), Line([51.3, 85.0]), Line([51.4, 100.0]), Line([48.6, 100.0]), Line([48.8, 84.3]), Line([47.9, 85.2]), Line([48.4, 84.0]), Line([45.5, 85.6]), Line([46.0, 84.6]), Line([43.4, 85.7]), Line([43.5, 84.8]), Line([41.0, 86.3]), Line([41.1, 85.0]), Line([39.2, 84.8]), Line([42.7, 83.3]), Line([43.8, 82.4]), Line([43.0, 82.8]), Line([43.6, 81.8]), Line([40.9, 84.0]), Line([41.2, 82.4]), Line([38.5, 83.9]), Line([38.8, 82.9]), Line([35.8, 84.4]), Line([36.4, 83.3]), Line([34.5, 83.3]), Line([38.3, 81.7]), Line([38.7, 80.3]), Line([35.8, 82.7]), Line([36.2, 80.9]), Line([33.7, 82.4]), Close]),
        Shape::path(&[Move([45.5, 12.6]), Line([46.9, 11.9]), Line([47.0, 11.7]), Line([45.4, 10.7]), Line([47.5, 9.9]), Line([48.1, 9.0]), Line([48.0, 7.5]), Line([47.2, 8.0]), Line([47.6, 6.7]), Line([46.9, 5.7]), Line([47.7, 5.2]), Line([47.8, 4.7]), Line([47.3, 3.7]), Line([47.9, 3.2]), Line([47.9, 0.5]), Line([48.1, 0.5]), Line([48.3, 3.0]), Line([48.6, 3.9]), Line([49.7, 4.5]), Line([48.9, 5.5]), Line([49.0, 6.3]), Line([50.2, 6.9]), Line([49.2, 7.9]), Line([49.6, 9.3]), Line([50.4, 9.8]), Line([49.3, 10.8]), Line([49.6, 12.3]), Line([48.8, 11.8]), Line([48.8, 12.1]), Line([49.7, 13.3]), Line([52.4, 14.2]), Line([50.4, 15.2]), Line([51.3, 15.6]), Line([49.8, 16.7]), Line([50.1, 17.8]), Line([49.0, 17.5]), Line([49.1, 19.0]), Line([50.1, 20.4]), Line([53.3, 21.7]), Line([50.9, 22.6]), Line([51.1, 23.4]), Line([53.0, 24.2]), Line([50.8, 25.2]), Line([51.4, 26.6]), Line([50.6, 26.3]), Line([50.9, 26.7]), Line([53.5, 27.9]), Line([55.6, 28.7]), Line([53.5, 29.2]), Line([54.0, 30.9]), Line([50.8, 29.4]), Line([51.3, 31.0]), Line([50.7, 30.6]), Line([51.4, 31.4]), Line([54.5, 33.1]), Line([57.0, 34.0]), Line([55.2, 34.3]), Line([55.4, 35.8]), Line([52.9, 34.4]), Line([53.4, 35.6]), Line([50.6, 34.3]), Line([51.0, 35.5]), Line([49.8, 34.5]), Line([49.8, 34.8]), Line([51.5, 37.0]), Line([54.3, 38.8]), Line([56.7, 39.8]), Line([55.0, 40.1]), Line([55.3, 41.8]), Line([52.9, 40.2]), Line([53.4, 41.4]), Line([51.7, 40.5]), Line([54.8, 42.4]), Line([57.4, 43.4]), Line([55.6, 43.7]), Line([55.8, 45.2]), Line([53.2, 43.8]), Line([53.4, 45.0]), Line([56.6, 47.2]), Line([59.9, 48.6]), Line([58.1, 48.7]), Line([58.4, 50.0]), Line([55.7, 48.5]), Line([56.1, 49.9]), Line([53.4, 48.2]), Line([53.6, 49.2]), Line([51.0, 47.7]), Line([51.8, 49.4]), Line([54.8, 51.9]), Line([57.2, 53.1]), Line([55.5, 53.4]), Line([55.9, 55.0]), Line([53.3, 53.2]), Line([53.4, 54.3]), Line([55.7, 56.3]), Line([58.5, 57.8]), Line([56.5, 57.9]), Line([56.6, 59.1]), Line([53.9, 57.5]), Line([54.4, 58.5]), Line([52.9, 57.7]), Line([58.0, 61.5]), Line([61.9, 63.0]), Line([59.7, 63.1]), Line([60.0, 64.0]), Line([57.0, 62.9]), Line([57.4, 63.7]), Line([54.3, 62.5]), Line([54.8, 63.3]), Line([53.7, 62.8]), Line([58.6, 66.6]), Line([62.7, 68.3]), Line([60.8, 68.4]), Line([61.0, 69.8]), Line([58.5, 68.1]), Line([58.8, 68.9]), Line([56.1, 67.7]), Line([56.7, 68.6]), Line([53.7, 67.1]), Line([56.7, 69.7]), Line([60.0, 71.2]), Line([58.2, 71.3]), Line([58.5, 72.8]), Line([55.9, 71.2]), Line([56.4, 72.8]), Line([53.6, 70.8]), Line([54.1, 72.5]), Line([52.9, 71.5]), Line([53.2, 72.0]), Line([57.5, 76.2]), Line([61.1, 78.1]), Line([59.1, 78.0]), Line([59.2, 79.2]), Line([56.6, 77.6]), Line([57.1, 78.5]), Line([54.1, 77.0]), Line([54.5, 78.1]), Line([51.6, 76.0]), Line([51.9, 76.9]), Line([51.0, 75.7]), Line([51.2, 84.1]), Line([52.0, 84.5]), Line([53.3, 84.4]), Line([53.4, 84.6]), Line([51.9, 85.0]), Line([51.2, 84.7]), Line([51.3, 91.0]), Line([52.8, 91.5]), Line([54.6, 91.4]), Line([54.6, 91.6]), Line([52.7, 92.0]), Line([51.3, 91.6]), Line([51.4, 100.0]), Line([48.6, 100.0]), Line([48.7, 91.1]), Line([47.4, 91.4]), Line([45.7, 91.0]), Line([45.7, 90.8]), Line([47.4, 90.9]), Line([48.7, 90.4]), Line([48.7, 84.2]), Line([48.3, 84.4]), Line([47.1, 84.0]), Line([47.1, 83.8]), Line([48.2, 83.9]), Line([48.7, 83.6]), Line([48.8, 76.2]), Line([47.6, 78.0]), Line([48.0, 76.3]), Line([45.0, 78.1]), Line([45.4, 77.2]), Line([42.3, 79.0]), Line([42.8, 77.8]), Line([40.7, 77.8]), Line([43.6, 76.1]), Line([45.4, 74.0]), Line([45.4, 73.8]), Line([42.7, 75.1]), Line([42.8, 74.2]), Line([40.8, 74.1]), Line([43.7, 72.6]), Line([45.3, 70.8]), Line([45.7, 69.3]), Line([42.9, 71.6]), Line([43.4, 70.0]), Line([40.8, 71.6]), Line([41.0, 70.5]), Line([38.4, 72.1]), Line([38.6, 70.8]), Line([36.7, 70.8]), Line([40.9, 69.0]), Line([45.8, 64.8]), Line([46.0, 64.5]), Line([44.6, 65.5]), Line([45.0, 64.3]), Line([41.7, 66.0]), Line([42.2, 65.0]), Line([39.1, 66.6]), Line([39.4, 65.4]), Line([37.2, 65.5]), Line([41.2, 63.7]), Line([45.9, 59.7]), Line([48.0, 56.9]), Line([47.7, 57.2]), Line([47.9, 55.8]), Line([44.9, 57.4]), Line([45.5, 56.0]), Line([42.5, 57.4]), Line([43.0, 56.0]), Line([41.1, 55.7]), Line([43.3, 54.8]), Line([43.4, 54.2]), Line([41.6, 54.0]), Line([44.1, 52.8]), Line([47.1, 50.2]), Line([48.6, 47.9]), Line([48.6, 46.5]), Line([47.4, 47.6]), Line([47.7, 46.5]), Line([44.9, 47.5]), Line([45.3, 46.7]), Line([42.5, 47.7]), Line([42.9, 46.7]), Line([40.9, 46.4]), Line([43.6, 45.3]), Line([47.0, 43.0]), Line([44.9, 43.7]), Line([45.0, 42.7]), Line([43.0, 42.2]), Line([45.0, 41.3]), Line([47.2, 39.6]), Line([43.9, 40.8]), Line([44.5, 39.4]), Line([42.2, 39.0]), Line([44.5, 38.1]), Line([47.1, 36.5]), Line([48.5, 34.7]), Line([48.5, 34.5]), Line([47.0, 35.1]), Line([47.2, 34.3]), Line([44.1, 35.2]), Line([44.4, 33.9]), Line([42.3, 33.3]), Line([47.0, 31.4]), Line([48.3, 29.9]), Line([46.8, 30.7]), Line([47.2, 29.5]), Line([44.2, 30.9]), Line([44.8, 29.1]), Line([42.8, 28.5]), Line([47.1, 26.8]), Line([48.3, 25.4]), Line([46.4, 26.0]), Line([46.8, 24.8]), Line([44.5, 23.8]), Line([47.5, 22.5]), Line([47.8, 22.1]), Line([46.8, 22.2]), Line([47.1, 21.4]), Line([45.2, 20.4]), Line([47.6, 19.2]), Line([48.2, 18.3]), Line([48.2, 17.9]), Line([46.9, 18.0]), Line([47.0, 17.2]), Line([45.1, 16.2]), Line([47.6, 15.2]), Line([48.1, 14.4]), Line([46.6, 15.0]), Line([47.1, 13.6]), Close]),
        Shape::path(&[Move([49.5, 61.6]), Line([48.4, 63.1]), Line([48.9, 61.5]), Line([46.0, 63.9]), Line([46.5, 62.3]), Line([43.6, 63.7]), Line([44.1, 62.7]), Line([41.5, 64.3]), Line([41.7, 63.1]), Line([38.8, 64.4]), Line([39.3, 63.3]), Line([37.4, 63.2]), Line([41.6, 61.5]), Line([45.7, 58.4]), Line([45.8, 57.9]), Line([42.5, 59.2]), Line([42.9, 57.9]), Line([40.7, 57.6]), Line([43.9, 56.4]), Line([45.6, 55.1]), Line([46.1, 53.5]), Line([42.9, 55.4]), Line([43.3, 53.7]), Line([41.1, 53.5]), Line([44.2, 52.1]), Line([48.1, 48.9]), Line([46.5, 49.6]), Line([46.7, 48.8]), Line([44.0, 50.2]), Line([44.3, 49.1]), Line([41.4, 50.5]), Line([41.8, 49.2]), Line([38.9, 50.9]), Line([39.3, 49.3]), Line([37.4, 49.0]), Line([41.7, 47.7]), Line([46.8, 44.9]), Line([48.7, 43.2]), Line([49.2, 42.0]), Line([45.9, 43.9]), Line([46.5, 42.3]), Line([43.6, 43.1]), Line([43.8, 42.3]), Line([41.6, 42.0]), Line([44.7, 40.9]), Line([48.3, 38.6]), Line([49.8, 36.8]), Line([47.0, 37.9]), Line([47.5, 36.9]), Line([45.1, 38.0]), Line([45.3, 36.9]), Line([42.6, 37.9]), Line([43.1, 36.9]), Line([41.3, 36.5]), Line([44.5, 35.5]), Line([48.3, 33.6]), Line([49.4, 32.5]), Line([49.2, 32.6]), Line([49.7, 31.6]), Line([47.0, 32.8]), Line([47.2, 31.3]), Line([45.1, 30.6]), Line([47.2, 29.9]), Line([49.6, 28.7]), Line([50.1, 27.6]), Line([47.6, 28.8]), Line([47.9, 27.4]), Line([45.1, 28.1]), Line([45.7, 27.1]), Line([43.9, 26.6]), Line([49.3, 24.8]), Line([49.6, 24.5]), Line([47.9, 25.1]), Line([48.2, 23.7]), Line([46.5, 23.0]), Line([50.2, 21.6]), Line([51.5, 20.0]), Line([51.6, 18.6]), Line([49.6, 18.9]), Line([49.9, 17.9]), Line([47.4, 16.9]), Line([50.2, 16.0]), Line([50.4, 14.7]), Line([48.3, 13.7]), Line([51.1, 12.8]), Line([51.6, 12.1]), Line([50.7, 12.3]), Line([51.0, 11.2]), Line([49.4, 10.1]), Line([51.5, 9.4]), Line([52.3, 8.2]), Line([52.3, 7.7]), Line([51.4, 8.0]), Line([52.0, 7.0]), Line([51.2, 5.9]), Line([52.0, 5.4]), Line([52.2, 4.9]), Line([51.5, 3.9]), Line([52.4, 3.3]), Line([52.8, 0.5]), Line([53.1, 0.5]), Line([53.0, 2.6]), Line([53.1, 3.0]), Line([53.9, 3.5]), Line([53.3, 4.5]), Line([53.6, 5.6]), Line([54.0, 6.0]), Line([53.3, 7.0]), Line([53.5, 8.0]), Line([52.8, 7.8]), Line([52.7, 9.6]), Line([53.3, 10.5]), Line([55.5, 11.3]), Line([53.9, 12.4]), Line([56.2, 13.2]), Line([54.1, 14.3]), Line([54.5, 15.8]), Line([52.5, 15.0]), Line([52.5, 16.2]), Line([53.2, 17.3]), Line([56.0, 18.4]), Line([53.9, 19.5]), Line([54.0, 19.9]), Line([58.4, 21.3]), Line([56.3, 21.9]), Line([56.8, 23.6]), Line([53.7, 22.4]), Line([54.2, 24.1]), Line([52.3, 22.8]), Line([52.3, 23.2]), Line([54.0, 24.9]), Line([59.4, 26.8]), Line([57.6, 27.3]), Line([58.2, 28.9]), Line([55.4, 27.6]), Line([55.6, 28.5]), Line([53.2, 27.8]), Line([53.3, 28.7]), Line([54.0, 29.3]), Line([57.1, 30.7]), Line([59.8, 31.5]), Line([57.9, 32.0]), Line([58.2, 33.1]), Line([55.5, 32.2]), Line([55.8, 33.6]), Line([53.1, 32.4]), Line([53.5, 33.8]), Line([54.5, 34.9]), Line([58.6, 37.1]), Line([62.1, 38.2]), Line([60.2, 38.5]), Line([60.8, 39.9]), Line([57.8, 38.5]), Line([57.9, 39.9]), Line([62.4, 41.5]), Line([60.4, 41.8]), Line([60.7, 42.6]), Line([57.9, 41.8]), Line([58.5, 43.6]), Line([55.4, 41.7]), Line([55.6, 43.3]), Line([53.0, 41.5]), Line([54.7, 43.3]), Line([59.3, 46.3]), Line([63.2, 47.7]), Line([61.1, 47.9]), Line([61.2, 49.3]), Line([58.3, 47.7]), Line([58.5, 49.2]), Line([55.6, 47.4]), Line([55.9, 49.0]), Line([52.9, 46.8]), Line([53.5, 48.0]), Line([51.7, 46.3]), Line([51.7, 46.6]), Line([54.1, 49.4]), Line([58.3, 52.1]), Line([61.9, 53.2]), Line([59.9, 53.5]), Line([60.3, 54.3]), Line([57.4, 53.6]), Line([57.6, 54.7]), Line([55.1, 53.6]), Line([60.5, 57.7]), Line([65.1, 59.6]), Line([63.0, 59.6]), Line([63.3, 60.9]), Line([60.4, 59.2]), Line([60.8, 60.6]), Line([57.8, 58.7]), Line([58.2, 60.1]), Line([55.1, 58.1]), Line([55.6, 59.8]), Line([52.7, 57.3]), Line([53.4, 58.3]), Line([57.1, 61.3]), Line([60.2, 62.6]), Line([58.0, 62.9]), Line([58.6, 64.2]), Line([55.2, 62.9]), Line([55.6, 63.6]), Line([52.5, 62.5]), Line([52.8, 63.9]), Line([51.4, 62.5]), Line([51.4, 67.0]), Line([53.2, 67.7]), Line([55.0, 67.6]), Line([55.0, 67.8]), Line([53.1, 68.2]), Line([51.3, 67.7]), Line([51.3, 74.0]), Line([53.1, 74.7]), Line([54.9, 74.6]), Line([54.9, 74.8]), Line([53.0, 75.2]), Line([51.3, 74.8]), Line([51.3, 81.4]), Line([51.8, 81.7]), Line([52.8, 81.6]), Line([52.8, 81.8]), Line([51.7, 82.2]), Line([51.3, 82.0]), Line([51.3, 88.1]), Line([52.9, 88.7]), Line([54.7, 88.6]), Line([54.8, 88.8]), Line([52.8, 89.2]), Line([51.3, 88.8]), Line([51.4, 100.0]), Line([48.6, 100.0]), Line([48.8, 88.9]), Line([48.0, 89.2]), Line([46.6, 88.7]), Line([46.6, 88.5]), Line([47.9, 88.7]), Line([48.8, 88.2]), Line([48.9, 82.0]), Line([48.6, 82.2]), Line([47.4, 81.7]), Line([47.5, 81.5]), Line([48.4, 81.7]), Line([48.9, 81.3]), Line([49.1, 74.7]), Line([46.9, 75.2]), Line([44.7, 74.7]), Line([44.7, 74.5]), Line([46.9, 74.7]), Line([49.1, 73.9]), Line([49.3, 67.7]), Line([47.5, 68.2]), Line([45.6, 67.7]), Line([45.6, 67.5]), Line([47.5, 67.7]), Line([49.3, 67.0]), Close]),
        Shape::path(&[Move([32.7, 73.5]), Line([30.7, 73.5]), Line([36.8, 71.5]), Line([44.1, 67.3]), Line([48.9, 63.0]), Line([48.9, 62.5]), Line([47.8, 63.6]), Line([48.1, 62.3]), Line([45.5, 64.1]), Line([45.6, 62.8]), Line([42.7, 64.8]), Line([43.2, 63.1]), Line([40.2, 64.8]), Line([40.7, 63.3]), Line([38.1, 65.1]), Line([38.2, 63.4]), Line([35.5, 64.3]), Line([35.8, 63.5]), Line([32.9, 64.7]), Line([33.3, 63.6]), Line([31.3, 63.4]), Line([37.2, 62.0]), Line([44.3, 59.1]), Line([47.7, 56.7]), Line([48.1, 55.9]), Line([45.3, 57.3]), Line([45.7, 56.2]), Line([42.7, 57.5]), Line([43.3, 56.4]), Line([40.4, 57.4]), Line([40.9, 56.5]), Line([38.3, 57.4]), Line([38.5, 56.5]), Line([35.6, 57.4]), Line([36.0, 56.6]), Line([34.1, 56.3]), Line([39.8, 54.9]), Line([40.3, 53.8]), Line([37.3, 54.9]), Line([37.7, 53.8]), Line([35.7, 53.6]), Line([40.2, 52.4]), Line([45.5, 50.1]), Line([48.9, 47.4]), Line([48.9, 45.0]), Line([47.8, 46.0]), Line([48.1, 44.5]), Line([45.5, 46.1]), Line([45.8, 44.5]), Line([43.1, 45.2]), Line([43.5, 44.4]), Line([40.8, 45.7]), Line([41.2, 44.2]), Line([39.3, 43.8]), Line([42.6, 43.0]), Line([46.6, 41.4]), Line([47.4, 40.7]), Line([44.9, 41.8]), Line([45.2, 40.5]), Line([42.4, 41.6]), Line([42.6, 40.4]), Line([39.4, 41.1]), Line([39.9, 40.2]), Line([37.8, 39.8]), Line([41.6, 39.0]), Line([46.1, 37.6]), Line([47.8, 36.4]), Line([47.9, 36.1]), Line([44.9, 37.0]), Line([45.4, 36.0]), Line([42.5, 36.7]), Line([43.0, 35.9]), Line([40.3, 37.3]), Line([40.6, 35.7]), Line([38.7, 35.3]), Line([46.3, 33.3]), Line([48.2, 31.9]), Line([47.3, 32.2]), Line([47.4, 31.3]), Line([44.1, 32.5]), Line([44.4, 30.8]), Line([42.0, 30.1]), Line([47.3, 28.7]), Line([48.9, 27.2]), Line([48.9, 26.2]), Line([47.6, 26.8]), Line([48.0, 25.7]), Line([45.3, 26.0]), Line([45.9, 25.2]), Line([44.2, 24.5]), Line([47.8, 23.3]), Line([48.9, 21.9]), Line([47.5, 22.8]), Line([47.8, 21.3]), Line([45.1, 21.7]), Line([45.5, 20.8]), Line([43.7, 20.1]), Line([47.7, 19.0]), Line([48.9, 17.8]), Line([47.1, 17.8]), Line([47.2, 17.0]), Line([44.7, 16.0]), Line([47.9, 15.1]), Line([48.9, 14.0]), Line([47.5, 14.7]), Line([47.8, 13.1]), Line([46.1, 12.0]), Line([48.3, 11.3]), Line([48.9, 10.4]), Line([48.9, 8.3]), Line([47.5, 8.8]), Line([48.1, 7.5]), Line([46.8, 6.5]), Line([48.4, 5.9]), Line([48.6, 5.6]), Line([48.7, 4.6]), Line([48.2, 3.6]), Line([48.8, 3.0]), Line([48.9, 0.5]), Line([49.1, 0.5]), Line([49.3, 3.1]), Line([50.0, 3.6]), Line([49.5, 4.6]), Line([49.7, 5.4]), Line([49.3, 5.5]), Line([49.9, 6.5]), Line([51.8, 7.1]), Line([50.4, 8.1]), Line([50.8, 9.1]), Line([49.4, 8.9]), Line([49.5, 9.5]), Line([50.1, 10.5]), Line([52.2, 11.2]), Line([50.6, 12.2]), Line([50.8, 13.2]), Line([49.6, 13.0]), Line([49.6, 14.3]), Line([50.9, 15.5]), Line([54.7, 16.5]), Line([53.0, 17.2]), Line([53.5, 18.1]), Line([50.8, 17.7]), Line([51.0, 19.1]), Line([51.4, 19.4]), Line([56.0, 20.5]), Line([53.9, 21.2]), Line([54.0, 22.6]), Line([51.2, 21.7]), Line([51.4, 22.3]), Line([55.9, 23.4]), Line([53.8, 24.2]), Line([54.4, 25.8]), Line([51.2, 24.7]), Line([51.6, 25.8]), Line([50.0, 25.2]), Line([50.0, 27.5]), Line([52.1, 29.2]), Line([58.0, 30.9]), Line([56.1, 31.4]), Line([56.6, 32.7]), Line([53.6, 31.7]), Line([53.8, 32.5]), Line([59.9, 33.9]), Line([58.0, 34.4]), Line([58.2, 35.8]), Line([55.7, 34.7]), Line([56.0, 35.9]), Line([53.5, 34.9]), Line([53.8, 36.0]), Line([51.2, 35.0]), Line([51.8, 36.0]), Line([50.2, 35.3]), Line([50.3, 35.7]), Line([52.3, 37.5]), Line([55.7, 38.8]), Line([58.5, 39.6]), Line([56.5, 40.1]), Line([56.7, 41.2]), Line([54.0, 40.3]), Line([54.4, 41.4]), Line([51.4, 40.5]), Line([52.4, 41.6]), Line([55.8, 42.9]), Line([58.7, 43.6]), Line([56.7, 44.1]), Line([57.1, 45.5]), Line([54.1, 44.4]), Line([54.3, 45.5]), Line([51.5, 44.6]), Line([51.6, 45.3]), Line([53.8, 47.2]), Line([59.0, 49.4]), Line([63.4, 50.6]), Line([61.4, 50.8]), Line([62.0, 52.3]), Line([58.9, 50.8]), Line([59.5, 51.6]), Line([56.5, 50.7]), Line([56.7, 52.4]), Line([54.0, 50.6]), Line([54.4, 51.7]), Line([51.5, 50.2]), Line([52.0, 51.6]), Line([50.6, 50.4]), Line([50.6, 52.0]), Line([53.7, 54.6]), Line([58.7, 56.7]), Line([62.9, 57.7]), Line([61.0, 58.1]), Line([61.3, 58.9]), Line([58.6, 58.1]), Line([58.9, 59.8]), Line([56.2, 58.1]), Line([56.5, 58.9]), Line([53.8, 58.1]), Line([53.9, 58.8]), Line([58.3, 61.3]), Line([62.3, 62.6]), Line([60.1, 62.8]), Line([60.4, 63.8]), Line([57.3, 62.7]), Line([57.4, 63.5]), Line([54.5, 62.5]), Line([54.7, 63.9]), Line([51.8, 62.1]), Line([51.9, 62.7]), Line([54.3, 65.2]), Line([60.0, 68.6]), Line([64.7, 70.2]), Line([62.6, 70.3]), Line([62.7, 71.5]), Line([59.9, 70.0]), Line([60.3, 71.2]), Line([57.2, 69.7]), Line([57.8, 71.0]), Line([54.6, 69.4]), Line([56.1, 70.7]), Line([63.9, 75.2]), Line([70.5, 77.3]), Line([68.6, 77.3]), Line([68.9, 78.1]), Line([66.2, 77.0]), Line([66.4, 78.0]), Line([63.7, 76.7]), Line([63.9, 77.7]), Line([61.3, 76.3]), Line([61.8, 77.2]), Line([58.9, 75.9]), Line([59.0, 77.5]), Line([56.5, 75.3]), Line([56.8, 77.1]), Line([54.0, 74.6]), Line([54.3, 76.3]), Line([54.9, 76.8]), Line([61.2, 80.2]), Line([66.5, 81.7]), Line([64.5, 81.9]), Line([64.7, 83.6]), Line([62.0, 81.8]), Line([62.5, 83.5]), Line([59.4, 81.7]), Line([59.7, 83.1]), Line([56.8, 81.5]), Line([57.3, 82.9]), Line([55.0, 81.5]), Line([62.9, 87.4]), Line([69.0, 89.7]), Line([67.0, 89.7]), Line([67.1, 91.4]), Line([64.5, 89.3]), Line([65.0, 90.7]), Line([61.9, 88.8]), Line([62.0, 90.5]), Line([59.4, 88.3]), Line([59.5, 90.0]), Line([56.8, 87.6]), Line([57.3, 88.4]), Line([54.3, 86.8]), Line([54.5, 88.1]), Line([51.7, 85.6]), Line([52.1, 87.0]), Line([51.2, 85.7]), Line([51.4, 100.0]), Line([48.6, 100.0]), Line([48.7, 92.0]), Line([47.9, 92.2]), Line([46.4, 91.8]), Line([46.4, 91.6]), Line([47.8, 91.7]), Line([48.7, 91.3]), Line([48.8, 84.5]), Line([48.0, 85.2]), Line([48.2, 84.3]), Line([45.4, 86.2]), Line([45.6, 84.9]), Line([42.7, 86.9]), Line([43.0, 85.2]), Line([40.0, 86.8]), Line([40.5, 85.4]), Line([37.3, 86.4]), Line([37.9, 85.5]), Line([35.8, 85.3]), Line([40.4, 83.8]), Line([45.6, 80.4]), Line([45.7, 79.6]), Line([43.1, 81.0]), Line([43.3, 80.0]), Line([40.4, 81.4]), Line([40.8, 80.4]), Line([37.8, 82.3]), Line([38.3, 80.6]), Line([36.4, 80.5]), Line([40.7, 78.8]), Line([45.6, 75.4]), Line([45.7, 74.9]), Line([42.9, 77.0]), Line([43.2, 75.6]), Line([40.7, 77.0]), Line([40.8, 76.1]), Line([38.1, 77.7]), Line([38.3, 76.5]), Line([35.6, 78.5]), Line([35.9, 76.9]), Line([32.8, 78.4]), Line([33.4, 77.2]), Line([31.4, 77.2]), Line([37.3, 75.2]), Line([40.3, 73.3]), Line([40.4, 72.4]), Line([37.5, 74.4]), Line([37.9, 72.8]), Line([34.9, 74.7]), Line([35.3, 73.2]), Line([32.6, 74.9]), Close]),
        Shape::path(&[Move([68.0, 100.0]), Line([30.0, 100.0]), Line([33.0, 93.0]), Line([39.0, 89.0]), Line([47.0, 88.0]), Line([53.0, 91.0]), Line([56.0, 95.0]), Line([61.0, 93.6]), Line([66.0, 96.0]), Close]),
        Shape::path(&[Move([49.4, 73.2]), Line([50.1, 73.8]), Line([50.9, 74.1]), Line([50.5, 72.7]), Line([50.7, 72.6]), Line([51.3, 74.4]), Line([51.8, 75.0]), Line([52.0, 73.3]), Line([52.1, 73.3]), Line([52.3, 74.5]), Line([52.1, 75.4]), Line([53.0, 76.4]), Line([53.2, 75.7]), Line([53.3, 74.6]), Line([53.4, 74.5]), Line([53.6, 75.7]), Line([53.3, 76.8]), Line([54.1, 78.0]), Line([54.2, 78.0]), Line([55.1, 76.5]), Line([54.8, 75.5]), Line([55.0, 74.3]), Line([55.1, 74.3]), Line([55.2, 75.5]), Line([55.4, 76.1]), Line([56.1, 74.8]), Line([56.4, 73.0]), Line([56.6, 73.1]), Line([56.3, 75.1]), Line([56.9, 74.8]), Line([57.7, 74.1]), Line([57.9, 74.2]), Line([57.2, 75.1]), Line([56.2, 75.6]), Line([56.1, 75.5]), Line([55.0, 77.3]), Line([56.0, 76.8]), Line([56.2, 77.0]), Line([55.5, 77.5]), Line([54.8, 77.7]), Line([54.7, 78.0]), Line([57.0, 79.2]), Line([57.0, 79.9]), Line([56.1, 80.1]), Line([55.0, 80.1]), Line([54.8, 83.5]), Line([53.6, 86.7]), Line([53.3, 92.0]), Line([53.5, 92.3]), Line([57.0, 92.2]), Line([60.0, 93.6]), Line([61.0, 96.6]), Line([65.0, 100.0]), Line([35.0, 100.0]), Line([37.0, 96.0]), Line([41.0, 94.6]), Line([43.0, 92.4]), Line([44.7, 92.4]), Line([44.8, 88.8]), Line([45.3, 87.1]), Line([45.0, 85.0]), Line([44.5, 84.8]), Line([45.0, 83.7]), Line([45.9, 82.6]), Line([48.0, 82.4]), Line([50.6, 82.6]), Line([52.3, 82.0]), Line([53.1, 80.5]), Line([53.3, 79.0]), Line([52.5, 78.2]), Line([52.3, 77.5]), Line([53.6, 78.0]), Line([51.0, 74.3]), Line([50.9, 74.6]), Line([49.9, 74.1]), Line([49.2, 73.3]), Close, Move([45.5, 89.2]), Line([45.2, 92.0]), Line([45.3, 92.4]), Line([47.0, 92.3]), Line([46.4, 89.2]), Line([46.5, 87.7]), Close, Move([47.2, 89.2]), Line([47.5, 92.0]), Line([47.7, 92.3]), Line([51.1, 92.3]), Line([51.4, 86.7]), Line([49.7, 86.7]), Line([48.2, 86.0]), Close, Move([51.8, 89.4]), Line([51.6, 92.0]), Line([51.7, 92.3]), Line([52.9, 92.3]), Line([52.8, 89.4]), Line([52.5, 87.1]), Close]),
    ]
};

// "reeds"
const SHAPES_17: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([29.6, 60.2]), Line([34.2, 67.7]), Line([39.6, 79.3]), Line([42.4, 89.4]), Line([44.0, 100.0]), Line([40.1, 100.0]), Line([38.7, 88.5]), Line([36.3, 77.5]), Line([34.2, 70.5]), Line([30.0, 64.1]), Line([33.5, 68.4]), Close, Move([73.6, 80.9]), Line([71.3, 83.4]), Line([66.7, 91.7]), Line([64.4, 100.0]), Line([62.3, 100.0]), Line([65.5, 90.2]), Line([63.6, 93.3]), Line([61.6, 100.0]), Line([59.5, 100.0]), Line([61.9, 92.6]), Line([66.7, 85.4]), Line([69.9, 82.7]), Line([77.1, 75.5]), Line([86.0, 69.9]), Line([77.7, 76.2]), Line([75.5, 78.6]), Line([82.4, 75.2]), Close, Move([55.0, 64.5]), Line([53.4, 74.9]), Line([52.2, 87.1]), Line([51.8, 100.0]), Line([49.9, 100.0]), Line([50.4, 86.9]), Line([51.8, 74.7]), Line([54.2, 64.3]), Line([57.3, 55.7]), Close, Move([74.5, 59.9]), Line([67.7, 68.0]), Line([62.7, 77.5]), Line([59.3, 88.5]), Line([57.8, 100.0]), Line([55.7, 100.0]), Line([57.5, 88.1]), Line([61.3, 76.9]), Line([67.0, 67.5]), Close, Move([100.0, 80.4]), Line([87.8, 84.2]), Line([77.5, 89.3]), Line([70.5, 95.0]), Line([67.6, 100.0]), Line([65.3, 100.0]), Line([69.1, 93.8]), Line([76.7, 88.0]), Line([87.5, 83.4]), Close, Move([15.4, 83.7]), Line([24.3, 88.2]), Line([30.7, 93.9]), Line([34.2, 100.0]), Line([31.9, 100.0]), Line([29.3, 95.1]), Line([23.4, 89.5]), Line([15.0, 84.5]), Line([4.0, 80.3]), Close, Move([60.9, 69.9]), Line([58.5, 76.0]), Line([56.8, 83.1]), Line([55.5, 91.5]), Line([54.8, 100.0]), Line([52.8, 100.0]), Line([53.7, 91.2]), Line([55.3, 82.8]), Line([57.7, 75.7]), Close, Move([12.8, 77.8]), Line([22.0, 81.8]), Line([29.3, 86.9]), Line([34.5, 93.3]), Line([37.3, 100.0]), Line([35.2, 100.0]), Line([32.9, 94.2]), Line([28.2, 88.1]), Line([21.5, 82.6]), Close, Move([38.3, 71.7]), Line([41.7, 77.1]), Line([44.4, 83.8]), Line([46.2, 91.8]), Line([47.1, 100.0]), Line([45.1, 100.0]), Line([44.4, 92.1]), Line([42.9, 84.2]), Line([40.9, 77.5]), Close]),
        Shape::path(&[Move([81.7, 86.3]), Line([76.7, 89.1]), Line([71.1, 94.6]), Line([68.3, 100.0]), Line([66.1, 100.0]), Line([68.5, 95.6]), Line([66.0, 100.0]), Line([63.8, 100.0]), Line([67.0, 94.6]), Line([72.9, 89.5]), Line([85.5, 82.6]), Line([97.3, 78.7]), Line([85.9, 83.4]), Line([83.4, 84.9]), Line([92.2, 82.5]), Close, Move([3.0, 79.5]), Line([14.7, 83.2]), Line([24.0, 87.9]), Line([30.6, 93.8]), Line([34.1, 100.0]), Line([31.9, 100.0]), Line([29.2, 94.9]), Line([23.1, 89.2]), Line([14.4, 84.0]), Close, Move([47.9, 74.9]), Line([49.3, 82.3]), Line([50.5, 100.0]), Line([48.5, 100.0]), Line([47.7, 82.4]), Line([47.0, 75.0]), Line([45.9, 68.9]), Close, Move([57.1, 77.6]), Line([54.8, 92.1]), Line([54.2, 100.0]), Line([52.3, 100.0]), Line([53.0, 91.9]), Line([54.3, 84.0]), Line([56.3, 77.3]), Line([58.8, 71.9]), Close, Move([69.5, 81.0]), Line([64.9, 86.8]), Line([61.6, 93.5]), Line([60.1, 100.0]), Line([58.0, 100.0]), Line([59.9, 92.9]), Line([63.6, 86.0]), Line([68.9, 80.3]), Line([75.5, 75.9]), Close, Move([27.8, 80.5]), Line([32.8, 86.1]), Line([36.5, 92.9]), Line([38.7, 100.0]), Line([36.7, 100.0]), Line([34.9, 93.6]), Line([31.5, 87.0]), Line([27.2, 81.1]), Line([21.5, 76.2]), Close, Move([34.2, 79.6]), Line([38.5, 85.5]), Line([41.4, 92.6]), Line([43.0, 100.0]), Line([41.0, 100.0]), Line([39.7, 93.2]), Line([37.0, 86.2]), Line([33.5, 80.2]), Line([28.8, 75.0]), Close, Move([40.8, 79.8]), Line([43.8, 85.7]), Line([45.8, 92.8]), Line([46.8, 100.0]), Line([44.8, 100.0]), Line([44.0, 93.1]), Line([42.3, 86.2]), Line([40.0, 80.2]), Line([36.8, 75.1]), Close]),
        Shape::path(&[Move([39.8, 4.0]), Line([40.2, 4.0]), Line([41.2, 10.1]), Line([42.3, 10.4]), Line([43.0, 11.7]), Line([44.9, 28.6]), Line([44.5, 30.0]), Line([43.6, 30.6]), Line([44.9, 47.4]), Line([46.0, 67.6]), Line([46.7, 100.0]), Line([44.4, 100.0]), Line([42.4, 67.0]), Line([41.6, 58.9]), Line([43.3, 66.8]), Line([45.2, 83.1]), Line([44.5, 57.4]), Line([42.8, 30.6]), Line([41.9, 30.3]), Line([41.2, 29.1]), Line([39.3, 12.1]), Line([39.7, 10.7]), Line([40.6, 10.2]), Close, Move([61.5, 24.7]), Line([62.8, 19.9]), Line([63.2, 20.1]), Line([62.0, 24.9]), Line([62.9, 25.5]), Line([63.2, 26.9]), Line([60.3, 41.1]), Line([59.5, 42.3]), Line([58.5, 42.5]), Line([56.7, 56.3]), Line([55.4, 73.2]), Line([54.7, 100.0]), Line([51.9, 100.0]), Line([53.2, 72.0]), Line([54.4, 60.5]), Line([55.8, 51.0]), Line([55.2, 62.2]), Line([57.8, 42.4]), Line([56.8, 41.8]), Line([56.5, 40.4]), Line([59.4, 26.2]), Line([60.2, 25.0]), Close, Move([70.5, 56.1]), Line([64.6, 69.0]), Line([60.6, 83.9]), Line([58.7, 100.0]), Line([56.7, 100.0]), Line([58.9, 83.6]), Line([63.1, 68.4]), Line([69.7, 55.6]), Line([78.3, 45.1]), Close, Move([34.1, 54.6]), Line([38.9, 67.7]), Line([42.1, 83.2]), Line([43.8, 100.0]), Line([41.8, 100.0]), Line([40.3, 83.5]), Line([37.4, 68.1]), Line([33.3, 54.9]), Line([27.7, 43.8]), Close, Move([79.5, 53.5]), Line([73.1, 62.8]), Line([68.2, 73.8]), Line([64.5, 86.5]), Line([62.5, 100.0]), Line([60.5, 100.0]), Line([62.8, 86.1]), Line([66.7, 73.2]), Line([72.4, 62.3]), Close, Move([18.5, 57.4]), Line([26.6, 65.5]), Line([32.9, 75.4]), Line([37.3, 87.3]), Line([39.7, 100.0]), Line([37.7, 100.0]), Line([35.6, 87.8]), Line([31.5, 76.1]), Line([25.9, 66.0]), Close, Move([51.1, 56.7]), Line([51.2, 100.0]), Line([49.3, 100.0]), Line([49.7, 75.3]), Close]),
        Shape::path(&[Move([63.4, 44.1]), Line([63.1, 45.2]), Line([63.9, 45.2]), Line([63.0, 47.7]), Line([62.4, 48.1]), Line([63.6, 48.2]), Line([62.5, 50.7]), Line([61.7, 50.8]), Line([61.6, 51.1]), Line([63.3, 51.2]), Line([62.0, 53.7]), Line([61.0, 53.8]), Line([60.9, 54.2]), Line([63.1, 54.4]), Line([61.5, 56.9]), Line([60.3, 56.9]), Line([60.2, 57.4]), Line([63.0, 57.6]), Line([61.2, 60.1]), Line([59.8, 60.2]), Line([59.7, 60.8]), Line([62.9, 60.9]), Line([60.8, 63.4]), Line([59.3, 63.5]), Line([59.2, 64.2]), Line([62.9, 64.3]), Line([60.6, 66.8]), Line([58.7, 66.9]), Line([58.6, 67.7]), Line([63.0, 67.9]), Line([60.4, 70.4]), Line([58.2, 70.4]), Line([57.1, 84.5]), Line([57.0, 91.0]), Line([58.1, 88.7]), Line([62.6, 84.1]), Line([68.4, 80.7]), Line([63.2, 84.8]), Line([59.5, 89.5]), Line([56.9, 94.9]), Line([56.8, 100.0]), Line([52.1, 100.0]), Line([53.3, 87.5]), Line([55.6, 77.9]), Line([54.1, 99.3]), Line([55.5, 93.9]), Line([55.8, 84.4]), Line([57.1, 70.5]), Line([55.2, 70.6]), Line([52.6, 68.2]), Line([57.5, 67.7]), Line([57.6, 67.0]), Line([55.9, 67.0]), Line([53.5, 64.7]), Line([58.1, 64.2]), Line([58.2, 63.5]), Line([56.6, 63.6]), Line([54.5, 61.3]), Line([58.6, 60.7]), Line([58.7, 60.2]), Line([57.5, 60.3]), Line([55.6, 58.0]), Line([59.2, 57.4]), Line([59.3, 57.0]), Line([58.3, 57.1]), Line([56.7, 54.8]), Line([59.9, 54.2]), Line([60.0, 53.9]), Line([59.3, 53.9]), Line([57.9, 51.6]), Line([60.7, 51.0]), Line([60.3, 50.9]), Line([59.2, 48.6]), Line([61.5, 48.0]), Line([60.5, 45.6]), Line([62.3, 45.1]), Line([62.6, 43.9]), Close, Move([39.4, 25.9]), Line([39.7, 28.0]), Line([41.3, 28.2]), Line([40.5, 30.7]), Line([40.1, 30.7]), Line([40.2, 31.9]), Line([42.4, 32.0]), Line([41.3, 34.5]), Line([40.6, 34.6]), Line([40.8, 35.9]), Line([43.4, 36.1]), Line([42.0, 38.6]), Line([41.2, 38.6]), Line([41.4, 40.0]), Line([44.4, 40.2]), Line([42.8, 42.7]), Line([41.8, 42.8]), Line([41.9, 44.3]), Line([45.3, 44.4]), Line([43.5, 46.9]), Line([42.2, 47.0]), Line([42.3, 48.6]), Line([46.2, 48.8]), Line([44.1, 51.3]), Line([42.6, 51.4]), Line([42.7, 53.1]), Line([47.1, 53.3]), Line([44.8, 55.8]), Line([43.0, 55.9]), Line([43.2, 57.8]), Line([48.0, 58.0]), Line([45.4, 60.4]), Line([43.4, 60.5]), Line([44.3, 79.3]), Line([44.6, 93.9]), Line([45.8, 100.0]), Line([43.2, 100.0]), Line([42.9, 94.4]), Line([40.9, 88.5]), Line([38.2, 83.4]), Line([34.5, 79.0]), Line([38.9, 82.9]), Line([42.4, 87.8]), Line([43.1, 89.9]), Line([42.2, 60.6]), Line([40.2, 60.6]), Line([37.6, 58.4]), Line([42.0, 57.8]), Line([41.9, 55.9]), Line([40.1, 56.0]), Line([37.7, 53.7]), Line([41.6, 53.2]), Line([41.5, 51.4]), Line([39.9, 51.5]), Line([37.8, 49.2]), Line([41.3, 48.7]), Line([41.1, 47.1]), Line([39.8, 47.1]), Line([37.9, 44.8]), Line([40.9, 44.4]), Line([40.8, 42.8]), Line([39.6, 42.9]), Line([38.0, 40.6]), Line([40.5, 40.1]), Line([40.3, 38.7]), Line([39.3, 38.8]), Line([38.0, 36.5]), Line([39.9, 36.0]), Line([39.8, 34.7]), Line([39.1, 34.7]), Line([38.0, 32.4]), Line([39.4, 32.1]), Line([39.2, 30.8]), Line([38.8, 30.9]), Line([37.9, 28.6]), Line([38.9, 28.2]), Line([38.6, 26.1]), Close, Move([25.1, 73.3]), Line([31.0, 78.2]), Line([35.7, 84.5]), Line([39.0, 92.1]), Line([41.0, 100.0]), Line([38.9, 100.0]), Line([37.3, 92.6]), Line([34.3, 85.3]), Line([30.3, 78.8]), Close, Move([14.8, 77.6]), Line([22.9, 81.6]), Line([29.3, 86.8]), Line([34.0, 93.3]), Line([36.7, 100.0]), Line([34.6, 100.0]), Line([32.4, 94.1]), Line([28.2, 87.9]), Line([22.4, 82.3]), Close, Move([90.7, 83.7]), Line([81.0, 87.4]), Line([73.7, 91.6]), Line([68.5, 96.2]), Line([66.3, 100.0]), Line([64.0, 100.0]), Line([67.1, 95.0]), Line([72.8, 90.2]), Line([80.7, 86.5]), Close, Move([74.5, 80.9]), Line([69.2, 85.1]), Line([65.1, 89.8]), Line([62.1, 95.1]), Line([60.6, 100.0]), Line([58.6, 100.0]), Line([60.4, 94.4]), Line([63.8, 88.8]), Line([68.6, 84.4]), Close, Move([44.9, 80.6]), Line([46.5, 84.3]), Line([47.7, 89.0]), Line([48.9, 100.0]), Line([46.9, 100.0]), Line([46.1, 89.2]), Close]),
    ]
};
