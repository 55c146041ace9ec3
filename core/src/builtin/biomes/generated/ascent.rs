// @generated from examples/recipes/ascent.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &FillLayer::new(
            Plane::new("sky", Slot::Back, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.25])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0])
                .with_gradient(&[
                    GradientStop::new(-5300.0, Tint::Named("space")),
                    GradientStop::new(-4600.0, Tint::Named("high")),
                    GradientStop::new(-3800.0, Tint::Named("sky")),
                    GradientStop::new(-3200.0, Tint::Named("thin_air")),
                ]),
        ),
        &FbmLayer::new(
            Plane::new("galaxy", Slot::Back, 0.01, Tint::Named("galaxy"))
                .with_parallax([0.01, 0.12])
                .with_band([-6000.0, -2150.0])
                .with_min_tier(Tier::High)
                .with_limit_y([-20000.0, 0.0]),
        )
            .with_scale([900.0, 330.0])
            .with_angle(-32.0)
            .with_gain(0.62)
            .with_coverage(0.35)
            .with_feather([0.0, 500.0])
            .with_seed(1),
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.01, Tint::Named("stars"))
                .with_parallax([0.01, 0.12])
                .with_min_tier(Tier::Low)
                .with_presence_y(&[
                    [-19500.0, 1.0],
                    [-15500.0, 0.0],
                ]),
        )
            .with_density(9.0)
            .with_size([1.8, 6.0])
            .with_brightness([0.45, 1.0])
            .with_twinkle(0.5)
            .with_clump(Clump::new(300.0, 0.6)),
        &StampLayer::new(
            Plane::new("aurora", Slot::Back, 0.02, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.02, 0.16])
                .with_drift([5.0, 0.0])
                .with_band([-3900.0, -2860.0])
                .with_min_tier(Tier::Mid)
                .with_limit_y([-20000.0, 0.0])
                .with_gradient(&[
                    GradientStop::new(-3600.0, Tint::Named("aurora_top")),
                    GradientStop::new(-3150.0, Tint::Named("aurora")),
                ])
                .with_wave(&Wave::new(14.0, 420.0)
                    .with_speed(30.0)),
            &Family::new("curtains", 1.0, [800.0, 1100.0], SHAPES_3).with_inks(2),
            700.0,
            2.4,
        )
            .with_blur(9.0)
            .with_rotate(false)
            .with_spacing(0.5)
            .with_seed(2)
            .with_ink_tints(&[
                Tint::Named("aurora_hem"),
            ]),
        &FillLayer::new(
            Plane::new("horizon", Slot::Back, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.04])
                .with_band([-860.0, -300.0])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0])
                .with_gradient(&[
                    GradientStop::new(-860.0, Tint::Named("horizon_top")),
                    GradientStop::new(-640.0, Tint::Named("horizon_mid")),
                    GradientStop::new(-500.0, Tint::Named("horizon")),
                ]),
        ),
        &LandmarkLayer::new(
            Plane::new("moon", Slot::Back, 0.0, Tint::Named("moon"))
                .with_parallax([0.0, 0.07])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0]),
            &Family::new("moon", 1.0, [150.0, 150.0], SHAPES_5).with_inks(3),
        )
            .with_position([130.0, -1720.0])
            .with_ink_tints(&[
                Tint::Named("moon_sea"),
                Tint::Named("moon_shade"),
            ])
            .with_glow(Glow::new(44.0)
            .with_opacity(0.2)),
        &StampLayer::new(
            Plane::new("summits", Slot::Back, 0.04, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_band([-900.0, -300.0])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0])
                .with_gradient(&[
                    GradientStop::new(-640.0, Tint::Named("summit")),
                    GradientStop::new(-450.0, Tint::Named("cloud_far")),
                ]),
            &Family::new("summits", 1.0, [460.0, 700.0], SHAPES_6).with_inks(2),
            420.0,
            1.6,
        )
            .with_ground(-440.0)
            .with_spacing(0.45)
            .with_seed(3)
            .with_ink_tints(&[
                Tint::Named("snow"),
            ]),
        &StampLayer::new(
            Plane::new("far_billows", Slot::Back, 0.06, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.06, 0.045])
                .with_drift([-3.0, 0.0])
                .with_band([-1000.0, -300.0])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0])
                .with_gradient(&[
                    GradientStop::new(-560.0, Tint::Named("cloud_far")),
                    GradientStop::new(-380.0, Tint::Named("cloud_shade")),
                ]),
            &Family::new("billows", 1.0, [520.0, 820.0], SHAPES_7).with_inks(3),
            100.0,
            2.0,
        )
            .with_size_scale([0.36, 0.5])
            .with_ground(-490.0)
            .with_spacing(0.3)
            .with_seed(4)
            .with_ink_tints(&[
                Tint::Named("cloud"),
                Tint::Named("cloud_lit"),
            ]),
        &StampLayer::new(
            Plane::new("billows", Slot::Back, 0.12, Tint::Named("cloud_shade"))
                .with_parallax([0.12, 0.062])
                .with_drift([-6.0, 0.0])
                .with_min_tier(Tier::Low)
                .with_limit_y([-20000.0, 0.0]),
            &Family::new("billows", 1.0, [520.0, 820.0], SHAPES_7).with_inks(3),
            200.0,
            2.0,
        )
            .with_size_scale([0.7, 0.9])
            .with_ground(-660.0)
            .with_spacing(0.34)
            .with_seed(5)
            .with_ink_tints(&[
                Tint::Named("cloud"),
                Tint::Named("cloud_lit"),
            ]),
        &StampLayer::new(
            Plane::new("near_billows", Slot::Back, 0.2, Tint::Named("cloud_shade"))
                .with_parallax([0.2, 0.1])
                .with_drift([-9.0, 0.0])
                .with_min_tier(Tier::Mid)
                .with_limit_y([-20000.0, 0.0]),
            &Family::new("billows", 1.0, [520.0, 820.0], SHAPES_7).with_inks(3),
            300.0,
            2.0,
        )
            .with_size_scale([1.2, 1.4])
            .with_ground(-900.0)
            .with_spacing(0.34)
            .with_seed(22)
            .with_ink_tints(&[
                Tint::Named("cloud"),
                Tint::Named("cloud_lit"),
            ]),
        &FillLayer::new(
            Plane::new("air", Slot::Back, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.4])
                .with_band([-5500.0, 100000.0])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-5500.0, Tint::Named("air_top")),
                    GradientStop::new(-4800.0, Tint::Named("fog")),
                    GradientStop::new(-4500.0, Tint::Named("fog")),
                    GradientStop::new(-3500.0, Tint::Named("air")),
                    GradientStop::new(-2900.0, Tint::Named("air")),
                    GradientStop::new(-1700.0, Tint::Named("air_low")),
                ]),
        ),
        &StampLayer::new(
            Plane::new("far_cliffs", Slot::Back, 0.16, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-966.0, Tint::Named("far_rock")),
                    GradientStop::new(-548.0, Tint::Named("mist")),
                ]),
            &Family::new("pillars", 1.0, [1450.0, 1750.0], SHAPES_11).with_inks(4),
            260.0,
            2.0,
        )
            .with_size_scale([0.4, 0.5])
            .with_ground(-520.0)
            .with_spacing(0.27)
            .with_seed(6)
            .with_ink_tints(&[
                Tint::Named("far_pine"),
                Tint::Named("far_lit"),
                Tint::Named("far_pine"),
            ]),
        &FillLayer::new(
            Plane::new("far_cliffs_mist", Slot::Back, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.16])
                .with_band([-844.0, -510.0])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-844.0, Tint::Named("mist_top")),
                    GradientStop::new(-577.0, Tint::Named("mist")),
                ]),
        ),
        &StampLayer::new(
            Plane::new("far_clouds", Slot::Back, 0.2, Tint::Named("cloud_shade"))
                .with_drift([-7.0, 0.0])
                .with_band([-2600.0, -1350.0])
                .with_min_tier(Tier::Mid),
            &Family::new("cumulus", 1.0, [520.0, 900.0], SHAPES_13).with_inks(3),
            330.0,
            1.5,
        )
            .with_size_scale([0.45, 0.65])
            .with_rotate(false)
            .with_spacing(0.4)
            .with_seed(7)
            .with_ink_tints(&[
                Tint::Named("cloud"),
                Tint::Named("cloud_lit"),
            ]),
        &StampLayer::new(
            Plane::new("mid_cliffs", Slot::Mid, 0.25, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(-1233.0, Tint::Named("mid_rock")),
                    GradientStop::new(-566.0, Tint::Named("mist")),
                ]),
            &Family::new("pillars", 1.0, [1450.0, 1750.0], SHAPES_11).with_inks(4),
            480.0,
            2.0,
        )
            .with_size_scale([0.66, 0.78])
            .with_ground(-520.0)
            .with_spacing(0.27)
            .with_seed(8)
            .with_ink_tints(&[
                Tint::Named("crack"),
                Tint::Named("mid_lit"),
                Tint::Named("mid_pine"),
            ]),
        &StampLayer::new(
            Plane::new("balloons", Slot::Mid, 0.3, Tint::Named("bird"))
                .with_drift([8.0, 0.0])
                .with_band([-3200.0, -1900.0])
                .with_min_tier(Tier::Mid),
            &Family::new("balloons", 1.0, [70.0, 150.0], SHAPES_15).with_inks(4),
            520.0,
            0.7,
        )
            .with_rotate(false)
            .with_spacing(2.0)
            .with_seed(9)
            .with_ink_tints(&[
                Tint::Named("balloon"),
                Tint::Named("stripe"),
                Tint::Named("shadow"),
            ]),
        &StampLayer::new(
            Plane::new("cliffs", Slot::Mid, 0.38, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-1552.0, Tint::Named("rock")),
                    GradientStop::new(-624.0, Tint::Named("mist")),
                ]),
            &Family::new("pillars", 1.0, [1450.0, 1750.0], SHAPES_11).with_inks(4),
            600.0,
            2.0,
        )
            .with_ground(-560.0)
            .with_spacing(0.36)
            .with_seed(10)
            .with_ink_tints(&[
                Tint::Named("crack"),
                Tint::Named("rock_lit"),
                Tint::Named("pine"),
            ]),
        &FillLayer::new(
            Plane::new("cliffs_mist", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.0, 0.38])
                .with_band([-1280.0, -550.0])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-1280.0, Tint::Named("mist_top")),
                    GradientStop::new(-688.0, Tint::Named("mist")),
                ]),
        ),
        &StampLayer::new(
            Plane::new("swifts", Slot::Mid, 0.42, Tint::Named("bird"))
                .with_drift([40.0, 0.0])
                .with_band([-3500.0, -1300.0])
                .with_min_tier(Tier::Mid),
            &Family::new("swifts", 1.0, [26.0, 44.0], SHAPES_18)
                .with_variants(&[
                    Variant::new().with_weight(1.0).with_frames(6).with_fps(9.0),
                    Variant::new().with_weight(0.6).with_frames(1).with_fps(8.0),
                ]),
            130.0,
            0.25,
        )
            .with_rotate(false)
            .with_clump(Clump::new(380.0, 1.0))
            .with_spacing(1.0)
            .with_seed(11),
        &StampLayer::new(
            Plane::new("clouds", Slot::Mid, 0.55, Tint::Named("cloud_shade"))
                .with_drift([-14.0, 0.0])
                .with_min_tier(Tier::Low)
                .with_presence_y(&[
                    [-13200.0, 0.0],
                    [-12200.0, 1.0],
                    [-10400.0, 1.0],
                    [-9000.0, 0.2],
                    [-7600.0, 0.0],
                ]),
            &Family::new("cumulus", 1.0, [520.0, 900.0], SHAPES_13).with_inks(3),
            480.0,
            2.6,
        )
            .with_size_scale([1.2, 1.4])
            .with_rotate(false)
            .with_spacing(0.26)
            .with_seed(12)
            .with_ink_tints(&[
                Tint::Named("cloud"),
                Tint::Named("cloud_lit"),
            ]),
        &RidgeLayer::new(
            Plane::new("hills", Slot::Mid, 0.36, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_parallax([0.36, 0.39])
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-900.0, Tint::Named("hill")),
                    GradientStop::new(-480.0, Tint::Named("mist")),
                    GradientStop::new(-100.0, Tint::Named("glade")),
                ]),
        )
            .with_ground(-520.0)
            .with_height(380.0)
            .with_wavelength(800.0)
            .with_roughness(0.3)
            .with_sharpness(0.3)
            .with_seed(23),
        &StampLayer::new(
            Plane::new("hill_woods", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_offset([0.0, 22.0])
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(-900.0, Tint::Named("hill")),
                    GradientStop::new(-480.0, Tint::Named("mist")),
                ]),
            &Family::new("redwoods", 1.0, [1500.0, 1900.0], SHAPES_21).with_inks(4),
            40.0,
            2.6,
        )
            .with_size_scale([0.05, 0.11])
            .with_stand_on(&RidgeLayer::new(
                Plane::new("hills", Slot::Mid, 0.36, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_parallax([0.36, 0.39])
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(-900.0, Tint::Named("hill")),
                        GradientStop::new(-480.0, Tint::Named("mist")),
                        GradientStop::new(-100.0, Tint::Named("glade")),
                    ]),
            )
                .with_ground(-520.0)
                .with_height(380.0)
                .with_wavelength(800.0)
                .with_roughness(0.3)
                .with_sharpness(0.3)
                .with_seed(23))
            .with_seed(24),
        &StampLayer::new(
            Plane::new("far_woods", Slot::Mid, 0.42, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-520.0, Tint::Named("far_wood")),
                    GradientStop::new(60.0, Tint::Named("far_wood_low")),
                    GradientStop::new(200.0, Tint::Named("glade")),
                ]),
            &Family::new("redwoods", 1.0, [1500.0, 1900.0], SHAPES_21).with_inks(4),
            110.0,
            1.6,
        )
            .with_blur(1.5)
            .with_size_scale([0.5, 0.66])
            .with_ground(200.0)
            .with_spacing(0.07)
            .with_seed(13)
            .with_ink_tints(&[
                Tint::Color(Color::rgba(0, 0, 0, 0)),
                Tint::Named("far_wood"),
                Tint::Named("far_wood_lit"),
            ]),
        &StampLayer::new(
            Plane::new("woods", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-300.0, Tint::Named("wood")),
                    GradientStop::new(300.0, Tint::Named("wood_low")),
                ])
                .with_wave(&Wave::new(9.0, 2600.0)
                    .with_speed(-420.0)
                    .with_still(330.0)
                    .with_reach(1200.0)),
            &Family::new("redwoods", 1.0, [1500.0, 1900.0], SHAPES_21).with_inks(4),
            240.0,
            1.4,
        )
            .with_size_scale([0.74, 0.9])
            .with_stand_on(&RidgeLayer::new(
                Plane::new("rise", Slot::Mid, 0.56, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(-300.0, Tint::Named("wood")),
                        GradientStop::new(300.0, Tint::Named("wood_low")),
                        GradientStop::new(440.0, Tint::Named("moss")),
                    ]),
            )
                .with_ground(330.0)
                .with_height(130.0)
                .with_roughness(0.4)
                .with_sharpness(0.1)
                .with_seed(15))
            .with_spacing(0.13)
            .with_seed(14)
            .with_ink_tints(&[
                Tint::Named("wood_lit"),
                Tint::Named("wood"),
                Tint::Named("wood_lit"),
            ]),
        &RidgeLayer::new(
            Plane::new("rise", Slot::Mid, 0.56, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(-300.0, Tint::Named("wood")),
                    GradientStop::new(300.0, Tint::Named("wood_low")),
                    GradientStop::new(440.0, Tint::Named("moss")),
                ]),
        )
            .with_ground(330.0)
            .with_height(130.0)
            .with_roughness(0.4)
            .with_sharpness(0.1)
            .with_seed(15),
        &FbmLayer::new(
            Plane::new("shafts", Slot::Mid, 0.62, Tint::Named("shaft"))
                .with_drift([4.0, 0.0])
                .with_band([-1000.0, 460.0])
                .with_min_tier(Tier::High),
        )
            .with_scale([130.0, 2600.0])
            .with_angle(22.0)
            .with_octaves(2)
            .with_warp(0.0)
            .with_coverage(0.2)
            .with_softness(0.5)
            .with_feather([500.0, 240.0])
            .with_seed(16),
        &StampLayer::new(
            Plane::new("redwoods", Slot::Mid, 0.0, Tint::Named("trunk"))
                .with_min_tier(Tier::Low),
            &Family::new("redwoods", 1.0, [1500.0, 1900.0], SHAPES_21).with_inks(4),
            460.0,
            1.6,
        )
            .with_size_scale([1.1, 1.2])
            .with_stand_on(&RidgeLayer::new(
                Plane::new("floor", Slot::Mid, 0.8, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(290.0, Tint::Named("moss")),
                        GradientStop::new(470.0, Tint::Named("floor")),
                    ]),
            )
                .with_ground(530.0)
                .with_height(150.0)
                .with_wavelength(700.0)
                .with_sharpness(0.2)
                .with_seed(19))
            .with_spacing(0.22)
            .with_seed(17)
            .with_ink_tints(&[
                Tint::Named("bark"),
                Tint::Named("leaf"),
                Tint::Named("leaf_lit"),
            ]),
        &StampLayer::new(
            Plane::new("floor_life", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_offset([0.0, 3.0])
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(290.0, Tint::Named("moss")),
                    GradientStop::new(470.0, Tint::Named("floor")),
                ]),
            &Family::new("floor_life", 1.0, [230.0, 270.0], SHAPES_27).with_inks(3)
                .with_variants(&[
                    Variant::new().with_weight(0.8).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.5).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                ]),
            260.0,
            1.2,
        )
            .with_stand_on(&RidgeLayer::new(
                Plane::new("floor", Slot::Mid, 0.8, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(290.0, Tint::Named("moss")),
                        GradientStop::new(470.0, Tint::Named("floor")),
                    ]),
            )
                .with_ground(530.0)
                .with_height(150.0)
                .with_wavelength(700.0)
                .with_sharpness(0.2)
                .with_seed(19))
            .with_spacing(0.7)
            .with_seed(25)
            .with_ink_tints(&[
                Tint::Named("leaf_lit"),
                Tint::Named("balloon"),
            ]),
        &StampLayer::new(
            Plane::new("ferns", Slot::Mid, 0.0, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_offset([0.0, 5.0])
                .with_min_tier(Tier::Mid)
                .with_gradient(&[
                    GradientStop::new(290.0, Tint::Named("moss")),
                    GradientStop::new(470.0, Tint::Named("floor")),
                ])
                .with_wave(&Wave::new(3.0, 380.0)
                    .with_speed(-95.0)),
            &families::PLANTS,
            60.0,
            1.6,
        )
            .with_size_scale([0.8, 1.6])
            .with_mirror(true)
            .with_stand_on(&RidgeLayer::new(
                Plane::new("floor", Slot::Mid, 0.8, Tint::Color(Color::rgba(255, 255, 255, 255)))
                    .with_min_tier(Tier::Low)
                    .with_gradient(&[
                        GradientStop::new(290.0, Tint::Named("moss")),
                        GradientStop::new(470.0, Tint::Named("floor")),
                    ]),
            )
                .with_ground(530.0)
                .with_height(150.0)
                .with_wavelength(700.0)
                .with_sharpness(0.2)
                .with_seed(19))
            .with_lean(0.5)
            .with_spacing(0.25)
            .with_seed(18),
        &RidgeLayer::new(
            Plane::new("floor", Slot::Mid, 0.8, Tint::Color(Color::rgba(255, 255, 255, 255)))
                .with_min_tier(Tier::Low)
                .with_gradient(&[
                    GradientStop::new(290.0, Tint::Named("moss")),
                    GradientStop::new(470.0, Tint::Named("floor")),
                ]),
        )
            .with_ground(530.0)
            .with_height(150.0)
            .with_wavelength(700.0)
            .with_sharpness(0.2)
            .with_seed(19),
        &FbmLayer::new(
            Plane::new("wisps", Slot::Near, 0.9, Tint::Named("cloud_lit"))
                .with_opacity(0.6)
                .with_drift([-30.0, 0.0])
                .with_band([-12200.0, -7600.0])
                .with_min_tier(Tier::High),
        )
            .with_scale([800.0, 200.0])
            .with_coverage(0.3)
            .with_feather([1200.0, 1200.0])
            .with_seed(20),
        &StarsLayer::new(
            Plane::new("motes", Slot::Fg, 1.1, Tint::Named("motes"))
                .with_drift([-12.0, 0.0])
                .with_band([-2600.0, 520.0])
                .with_min_tier(Tier::Mid),
        )
            .with_tile_size(220.0)
            .with_density(3.0)
            .with_size([2.5, 6.0])
            .with_glow(0.8)
            .with_glint(0.0)
            .with_twinkle(0.7)
            .with_seed(21),
    ];
    Biome::new("ascent", LAYERS)
        .with_palette(Palette::new(&[
            ("space", Color::rgba(5, 7, 32, 255)),
            ("high", Color::rgba(20, 34, 106, 255)),
            ("sky", Color::rgba(58, 108, 196, 255)),
            ("thin_air", Color::rgba(120, 180, 236, 255)),
            ("horizon_top", Color::rgba(76, 136, 224, 0)),
            ("horizon_mid", Color::rgba(120, 168, 240, 160)),
            ("horizon", Color::rgba(255, 220, 196, 255)),
            ("stars", Color::rgba(238, 244, 255, 255)),
            ("galaxy", Color::rgba(156, 140, 240, 112)),
            ("aurora_top", Color::rgba(144, 96, 255, 0)),
            ("aurora", Color::rgba(64, 240, 192, 144)),
            ("aurora_hem", Color::rgba(176, 255, 224, 255)),
            ("moon", Color::rgba(216, 212, 196, 255)),
            ("moon_sea", Color::rgba(96, 108, 156, 112)),
            ("moon_shade", Color::rgba(12, 16, 64, 216)),
            ("summit", Color::rgba(108, 128, 196, 255)),
            ("snow", Color::rgba(255, 240, 228, 255)),
            ("cloud_far", Color::rgba(212, 196, 224, 255)),
            ("cloud_shade", Color::rgba(156, 176, 224, 255)),
            ("cloud", Color::rgba(220, 228, 248, 255)),
            ("cloud_lit", Color::rgba(255, 252, 242, 255)),
            ("fog", Color::rgba(224, 232, 248, 255)),
            ("air_top", Color::rgba(224, 232, 248, 0)),
            ("air", Color::rgba(92, 164, 220, 255)),
            ("air_low", Color::rgba(180, 220, 236, 255)),
            ("mist", Color::rgba(228, 240, 224, 255)),
            ("mist_top", Color::rgba(228, 240, 224, 0)),
            ("far_rock", Color::rgba(136, 174, 208, 255)),
            ("far_lit", Color::rgba(228, 224, 216, 144)),
            ("far_pine", Color::rgba(108, 160, 184, 255)),
            ("mid_rock", Color::rgba(100, 136, 176, 255)),
            ("mid_lit", Color::rgba(236, 216, 188, 176)),
            ("mid_pine", Color::rgba(60, 124, 136, 255)),
            ("rock", Color::rgba(72, 96, 136, 255)),
            ("crack", Color::rgba(28, 40, 80, 80)),
            ("rock_lit", Color::rgba(240, 196, 148, 255)),
            ("pine", Color::rgba(28, 84, 80, 255)),
            ("balloon", Color::rgba(232, 76, 60, 255)),
            ("stripe", Color::rgba(255, 240, 208, 255)),
            ("shadow", Color::rgba(40, 32, 92, 80)),
            ("bird", Color::rgba(36, 64, 92, 255)),
            ("hill", Color::rgba(108, 168, 164, 255)),
            ("glade", Color::rgba(230, 235, 173, 255)),
            ("far_wood", Color::rgba(120, 176, 160, 255)),
            ("far_wood_lit", Color::rgba(168, 204, 168, 255)),
            ("far_wood_low", Color::rgba(200, 224, 164, 255)),
            ("wood", Color::rgba(56, 128, 108, 255)),
            ("wood_lit", Color::rgba(120, 176, 116, 255)),
            ("wood_low", Color::rgba(124, 180, 132, 255)),
            ("shaft", Color::rgba(255, 252, 208, 192)),
            ("trunk", Color::rgba(52, 48, 44, 255)),
            ("bark", Color::rgba(184, 116, 60, 255)),
            ("leaf", Color::rgba(18, 68, 60, 255)),
            ("leaf_lit", Color::rgba(76, 144, 80, 255)),
            ("moss", Color::rgba(44, 108, 68, 255)),
            ("floor", Color::rgba(10, 36, 36, 255)),
            ("motes", Color::rgba(255, 252, 208, 176)),
        ]))
        .with_other_palettes(&[
            ("day", Palette::new(&[
                ])),
            ("dusk", Palette::new(&[
                    ("space", Color::rgba(7, 5, 30, 255)),
                    ("high", Color::rgba(36, 24, 88, 255)),
                    ("sky", Color::rgba(140, 68, 136, 255)),
                    ("thin_air", Color::rgba(200, 108, 148, 255)),
                    ("horizon_top", Color::rgba(160, 76, 152, 0)),
                    ("horizon_mid", Color::rgba(216, 104, 156, 160)),
                    ("horizon", Color::rgba(255, 172, 112, 255)),
                    ("stars", Color::rgba(255, 240, 240, 255)),
                    ("galaxy", Color::rgba(208, 140, 224, 112)),
                    ("aurora_top", Color::rgba(255, 80, 176, 0)),
                    ("aurora", Color::rgba(112, 240, 208, 128)),
                    ("aurora_hem", Color::rgba(192, 255, 232, 255)),
                    ("moon", Color::rgba(220, 204, 184, 255)),
                    ("moon_sea", Color::rgba(136, 92, 128, 112)),
                    ("moon_shade", Color::rgba(24, 12, 56, 216)),
                    ("summit", Color::rgba(116, 80, 156, 255)),
                    ("snow", Color::rgba(255, 200, 160, 255)),
                    ("cloud_far", Color::rgba(216, 136, 152, 255)),
                    ("cloud_shade", Color::rgba(156, 100, 160, 255)),
                    ("cloud", Color::rgba(232, 156, 164, 255)),
                    ("cloud_lit", Color::rgba(255, 220, 176, 255)),
                    ("fog", Color::rgba(228, 160, 168, 255)),
                    ("air_top", Color::rgba(228, 160, 168, 0)),
                    ("air", Color::rgba(108, 84, 152, 255)),
                    ("air_low", Color::rgba(240, 156, 144, 255)),
                    ("mist", Color::rgba(255, 204, 156, 255)),
                    ("mist_top", Color::rgba(255, 204, 156, 0)),
                    ("far_rock", Color::rgba(168, 112, 156, 255)),
                    ("far_lit", Color::rgba(255, 188, 156, 128)),
                    ("far_pine", Color::rgba(148, 100, 144, 255)),
                    ("mid_rock", Color::rgba(128, 84, 140, 255)),
                    ("mid_lit", Color::rgba(255, 172, 136, 160)),
                    ("mid_pine", Color::rgba(92, 68, 120, 255)),
                    ("rock", Color::rgba(84, 56, 108, 255)),
                    ("crack", Color::rgba(36, 16, 60, 80)),
                    ("rock_lit", Color::rgba(248, 152, 112, 255)),
                    ("pine", Color::rgba(44, 36, 80, 255)),
                    ("balloon", Color::rgba(200, 60, 80, 255)),
                    ("stripe", Color::rgba(255, 220, 168, 255)),
                    ("shadow", Color::rgba(40, 16, 76, 96)),
                    ("bird", Color::rgba(44, 28, 68, 255)),
                    ("hill", Color::rgba(160, 108, 144, 255)),
                    ("glade", Color::rgba(255, 184, 124, 255)),
                    ("far_wood", Color::rgba(176, 116, 136, 255)),
                    ("far_wood_lit", Color::rgba(220, 148, 144, 255)),
                    ("far_wood_low", Color::rgba(240, 164, 124, 255)),
                    ("wood", Color::rgba(108, 72, 112, 255)),
                    ("wood_lit", Color::rgba(184, 108, 116, 255)),
                    ("wood_low", Color::rgba(176, 108, 112, 255)),
                    ("shaft", Color::rgba(255, 224, 168, 128)),
                    ("trunk", Color::rgba(44, 26, 52, 255)),
                    ("bark", Color::rgba(184, 92, 72, 255)),
                    ("leaf", Color::rgba(36, 28, 64, 255)),
                    ("leaf_lit", Color::rgba(128, 72, 108, 255)),
                    ("moss", Color::rgba(76, 48, 84, 255)),
                    ("floor", Color::rgba(20, 14, 38, 255)),
                    ("motes", Color::rgba(255, 224, 160, 255)),
                ])),
            ("night", Palette::new(&[
                    ("space", Color::rgba(2, 3, 16, 255)),
                    ("high", Color::rgba(6, 12, 44, 255)),
                    ("sky", Color::rgba(16, 36, 90, 255)),
                    ("thin_air", Color::rgba(28, 60, 120, 255)),
                    ("horizon_top", Color::rgba(28, 60, 120, 0)),
                    ("horizon_mid", Color::rgba(40, 80, 140, 160)),
                    ("horizon", Color::rgba(60, 100, 152, 255)),
                    ("galaxy", Color::rgba(124, 140, 240, 112)),
                    ("aurora_top", Color::rgba(128, 80, 255, 0)),
                    ("aurora", Color::rgba(64, 255, 176, 160)),
                    ("aurora_hem", Color::rgba(160, 255, 208, 255)),
                    ("moon", Color::rgba(204, 208, 220, 255)),
                    ("moon_sea", Color::rgba(88, 104, 156, 112)),
                    ("moon_shade", Color::rgba(4, 8, 32, 216)),
                    ("summit", Color::rgba(36, 60, 116, 255)),
                    ("snow", Color::rgba(160, 188, 232, 255)),
                    ("cloud_far", Color::rgba(52, 84, 136, 255)),
                    ("cloud_shade", Color::rgba(32, 56, 104, 255)),
                    ("cloud", Color::rgba(60, 92, 144, 255)),
                    ("cloud_lit", Color::rgba(132, 164, 212, 255)),
                    ("fog", Color::rgba(56, 84, 136, 255)),
                    ("air_top", Color::rgba(56, 84, 136, 0)),
                    ("air", Color::rgba(14, 30, 76, 255)),
                    ("air_low", Color::rgba(34, 66, 122, 255)),
                    ("mist", Color::rgba(64, 104, 154, 255)),
                    ("mist_top", Color::rgba(64, 104, 154, 0)),
                    ("far_rock", Color::rgba(32, 60, 112, 255)),
                    ("far_lit", Color::rgba(80, 120, 176, 96)),
                    ("far_pine", Color::rgba(26, 52, 100, 255)),
                    ("mid_rock", Color::rgba(24, 46, 94, 255)),
                    ("mid_lit", Color::rgba(88, 128, 184, 128)),
                    ("mid_pine", Color::rgba(16, 36, 76, 255)),
                    ("rock", Color::rgba(16, 30, 68, 255)),
                    ("crack", Color::rgba(2, 6, 28, 96)),
                    ("rock_lit", Color::rgba(76, 108, 164, 255)),
                    ("pine", Color::rgba(6, 20, 48, 255)),
                    ("balloon", Color::rgba(168, 68, 80, 255)),
                    ("stripe", Color::rgba(255, 208, 136, 255)),
                    ("shadow", Color::rgba(8, 12, 48, 128)),
                    ("bird", Color::rgba(6, 14, 38, 255)),
                    ("hill", Color::rgba(28, 60, 104, 255)),
                    ("glade", Color::rgba(48, 100, 140, 255)),
                    ("far_wood", Color::rgba(32, 70, 112, 255)),
                    ("far_wood_lit", Color::rgba(44, 88, 132, 255)),
                    ("far_wood_low", Color::rgba(44, 92, 132, 255)),
                    ("wood", Color::rgba(18, 48, 88, 255)),
                    ("wood_lit", Color::rgba(36, 80, 124, 255)),
                    ("wood_low", Color::rgba(28, 68, 108, 255)),
                    ("shaft", Color::rgba(160, 208, 255, 64)),
                    ("trunk", Color::rgba(8, 18, 40, 255)),
                    ("bark", Color::rgba(40, 68, 108, 255)),
                    ("leaf", Color::rgba(6, 22, 48, 255)),
                    ("leaf_lit", Color::rgba(24, 60, 92, 255)),
                    ("moss", Color::rgba(14, 44, 72, 255)),
                    ("floor", Color::rgba(3, 10, 26, 255)),
                    ("motes", Color::rgba(220, 255, 128, 255)),
                ])),
            ("ink", Palette::new(&[
                    ("space", Color::rgba(0, 0, 0, 255)),
                    ("high", Color::rgba(0, 0, 0, 255)),
                    ("sky", Color::rgba(0, 0, 0, 255)),
                    ("thin_air", Color::rgba(0, 0, 0, 255)),
                    ("horizon_top", Color::rgba(0, 0, 0, 0)),
                    ("horizon_mid", Color::rgba(0, 0, 0, 0)),
                    ("horizon", Color::rgba(64, 64, 64, 255)),
                    ("stars", Color::rgba(255, 255, 255, 255)),
                    ("galaxy", Color::rgba(255, 255, 255, 0)),
                    ("aurora_top", Color::rgba(255, 255, 255, 0)),
                    ("aurora", Color::rgba(255, 255, 255, 102)),
                    ("aurora_hem", Color::rgba(255, 255, 255, 255)),
                    ("moon", Color::rgba(255, 255, 255, 255)),
                    ("moon_sea", Color::rgba(0, 0, 0, 85)),
                    ("moon_shade", Color::rgba(0, 0, 0, 170)),
                    ("summit", Color::rgba(64, 64, 64, 255)),
                    ("snow", Color::rgba(255, 255, 255, 255)),
                    ("cloud_far", Color::rgba(191, 191, 191, 255)),
                    ("cloud_shade", Color::rgba(191, 191, 191, 255)),
                    ("cloud", Color::rgba(255, 255, 255, 255)),
                    ("cloud_lit", Color::rgba(255, 255, 255, 255)),
                    ("fog", Color::rgba(128, 128, 128, 255)),
                    ("air_top", Color::rgba(128, 128, 128, 0)),
                    ("air", Color::rgba(191, 191, 191, 255)),
                    ("air_low", Color::rgba(255, 255, 255, 255)),
                    ("mist", Color::rgba(255, 255, 255, 255)),
                    ("mist_top", Color::rgba(255, 255, 255, 0)),
                    ("far_rock", Color::rgba(191, 191, 191, 255)),
                    ("far_lit", Color::rgba(255, 255, 255, 136)),
                    ("far_pine", Color::rgba(128, 128, 128, 255)),
                    ("mid_rock", Color::rgba(128, 128, 128, 255)),
                    ("mid_lit", Color::rgba(255, 255, 255, 170)),
                    ("mid_pine", Color::rgba(0, 0, 0, 255)),
                    ("rock", Color::rgba(0, 0, 0, 255)),
                    ("crack", Color::rgba(0, 0, 0, 0)),
                    ("rock_lit", Color::rgba(255, 255, 255, 255)),
                    ("pine", Color::rgba(0, 0, 0, 255)),
                    ("balloon", Color::rgba(0, 0, 0, 255)),
                    ("stripe", Color::rgba(255, 255, 255, 255)),
                    ("shadow", Color::rgba(0, 0, 0, 0)),
                    ("bird", Color::rgba(0, 0, 0, 255)),
                    ("hill", Color::rgba(128, 128, 128, 255)),
                    ("glade", Color::rgba(255, 255, 255, 255)),
                    ("far_wood", Color::rgba(191, 191, 191, 255)),
                    ("far_wood_lit", Color::rgba(191, 191, 191, 255)),
                    ("far_wood_low", Color::rgba(255, 255, 255, 255)),
                    ("wood", Color::rgba(128, 128, 128, 255)),
                    ("wood_lit", Color::rgba(191, 191, 191, 255)),
                    ("wood_low", Color::rgba(128, 128, 128, 255)),
                    ("shaft", Color::rgba(255, 255, 255, 0)),
                    ("trunk", Color::rgba(0, 0, 0, 255)),
                    ("bark", Color::rgba(255, 255, 255, 255)),
                    ("leaf", Color::rgba(0, 0, 0, 255)),
                    ("leaf_lit", Color::rgba(64, 64, 64, 255)),
                    ("moss", Color::rgba(0, 0, 0, 255)),
                    ("floor", Color::rgba(0, 0, 0, 255)),
                    ("motes", Color::rgba(255, 255, 255, 0)),
                ])),
        ])
        .with_sky(Sky::Solid(Tint::Named("space")))
        .with_design_height(1080.0)
};

// "curtains"
const SHAPES_3: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([33.2, 59.9]), Line([33.5, 59.8]), Line([35.8, 46.0]), Line([34.3, 59.5]), Line([34.4, 59.5]), Line([37.0, 41.1]), Line([35.4, 59.0]), Line([35.8, 58.9]), Line([39.1, 36.3]), Line([38.0, 57.9]), Line([38.1, 57.9]), Line([41.1, 29.1]), Line([39.3, 57.3]), Line([39.7, 57.1]), Line([43.0, 31.9]), Line([41.7, 56.3]), Line([42.1, 56.1]), Line([45.5, 29.6]), Line([44.3, 55.2]), Line([45.1, 54.9]), Line([47.9, 38.6]), Line([46.8, 54.3]), Line([46.9, 54.3]), Line([50.5, 21.8]), Line([49.2, 53.6]), Line([49.5, 53.6]), Line([52.4, 26.2]), Line([50.7, 53.4]), Line([51.2, 53.3]), Line([54.2, 33.5]), Line([53.0, 53.1]), Line([53.4, 53.1]), Line([56.3, 32.4]), Line([54.9, 53.1]), Line([55.4, 53.1]), Line([58.6, 32.2]), Line([57.4, 53.4]), Line([58.1, 53.5]), Line([61.1, 36.4]), Line([59.9, 54.0]), Line([60.0, 54.0]), Line([63.6, 23.5]), Line([62.3, 54.9]), Line([62.7, 55.1]), Line([65.7, 33.2]), Line([64.2, 55.9]), Line([64.5, 56.0]), Line([67.9, 30.7]), Line([66.7, 57.4]), Line([67.4, 57.9]), Line([70.1, 44.7]), Line([68.8, 58.9]), Line([71.8, 35.5]), Line([70.2, 59.9]), Line([70.2, 60.0]), Line([73.3, 32.8]), Line([71.5, 61.0]), Line([71.6, 61.1]), Line([74.7, 34.5]), Line([73.0, 62.2]), Line([73.1, 62.3]), Line([76.3, 35.6]), Line([74.5, 63.6]), Line([75.0, 64.0]), Line([78.2, 46.9]), Line([76.9, 65.6]), Line([77.1, 65.8]), Line([80.3, 47.1]), Line([78.7, 67.2]), Line([79.3, 67.7]), Line([82.3, 55.8]), Line([80.9, 69.0]), Line([81.1, 69.2]), Line([84.0, 55.1]), Line([82.2, 70.2]), Line([82.5, 70.4]), Line([86.0, 55.3]), Line([84.8, 72.1]), Line([84.9, 72.2]), Line([87.8, 56.5]), Line([85.9, 73.0]), Line([86.1, 73.1]), Line([89.6, 57.3]), Line([88.2, 74.5]), Line([88.4, 74.6]), Line([91.4, 62.9]), Line([89.6, 75.4]), Line([89.8, 75.5]), Line([92.7, 66.0]), Line([90.8, 76.0]), Line([91.3, 76.3]), Line([94.0, 71.3]), Line([92.4, 76.9]), Line([93.0, 77.2]), Line([96.1, 73.8]), Line([94.7, 78.2]), Line([96.0, 79.0]), Line([94.5, 79.0]), Line([91.9, 78.7]), Line([91.7, 78.7]), Line([90.3, 78.3]), Line([89.2, 78.0]), Line([89.0, 78.0]), Line([87.6, 77.5]), Line([85.5, 76.5]), Line([84.5, 76.0]), Line([84.2, 75.9]), Line([81.7, 74.5]), Line([68.1, 65.3]), Quad([63.8, 62.7], [59.0, 61.5]), Quad([54.5, 60.6], [50.0, 61.5]), Quad([43.5, 63.1], [37.3, 65.7]), Line([34.8, 66.6]), Line([32.2, 67.3]), Line([30.5, 67.6]), Line([30.2, 67.7]), Line([27.9, 67.9]), Line([27.7, 68.0]), Line([26.2, 68.0]), Line([25.1, 67.9]), Line([25.0, 67.9]), Line([23.7, 67.8]), Line([23.5, 67.8]), Line([23.5, 67.7]), Line([21.8, 67.4]), Line([21.5, 67.4]), Line([21.5, 67.3]), Line([19.0, 66.6]), Line([18.8, 66.5]), Line([17.2, 65.9]), Line([15.7, 65.2]), Line([12.4, 63.2]), Line([4.0, 57.5]), Line([6.0, 57.7]), Line([7.3, 58.2]), Line([10.2, 56.5]), Line([12.3, 50.5]), Line([10.5, 59.3]), Line([10.7, 59.4]), Line([14.1, 50.9]), Line([12.8, 60.1]), Line([13.0, 60.2]), Line([16.0, 50.3]), Line([14.4, 60.6]), Line([14.7, 60.7]), Line([17.8, 49.9]), Line([16.5, 61.2]), Line([16.8, 61.3]), Line([19.5, 51.1]), Line([17.9, 61.5]), Line([18.0, 61.5]), Line([21.0, 46.5]), Line([19.5, 61.8]), Line([19.7, 61.8]), Line([23.3, 42.0]), Line([22.1, 62.0]), Line([22.7, 62.0]), Line([25.6, 48.9]), Line([24.3, 62.0]), Line([25.3, 61.9]), Line([26.8, 57.1]), Line([28.6, 47.0]), Line([26.9, 61.7]), Line([27.3, 61.6]), Line([30.0, 48.1]), Line([28.6, 61.4]), Line([28.9, 61.3]), Line([32.1, 44.3]), Line([31.0, 60.7]), Line([31.8, 60.4]), Line([34.3, 49.1]), Close],
            &[Move([4.0, 57.5]), Line([16.0, 64.0]), Quad([20.8, 66.1], [26.0, 66.1]), Quad([30.1, 66.0], [34.0, 64.7]), Quad([41.9, 61.4], [50.0, 59.1]), Quad([54.0, 58.2], [58.0, 58.9]), Quad([63.4, 60.1], [68.0, 63.2]), Quad([76.8, 69.7], [86.0, 75.6]), Quad([90.7, 78.1], [96.0, 79.0]), Quad([90.8, 79.0], [86.0, 76.8]), Quad([76.7, 71.5], [68.0, 65.3]), Quad([64.2, 62.9], [60.0, 61.7]), Quad([55.0, 60.5], [50.0, 61.5]), Quad([41.9, 63.8], [34.0, 66.8]), Quad([30.1, 68.0], [26.0, 68.0]), Quad([20.7, 67.7], [16.0, 65.3]), Quad([9.7, 61.8], [4.0, 57.5]), Close],
        ]),
        Shape::paths(&[
            &[Move([31.1, 58.8]), Line([31.3, 58.8]), Line([33.9, 42.3]), Line([32.2, 58.9]), Line([32.3, 58.9]), Line([35.7, 35.4]), Line([34.3, 59.0]), Line([34.7, 59.0]), Line([38.1, 34.3]), Line([36.9, 59.3]), Line([37.2, 59.4]), Line([40.6, 34.9]), Line([39.4, 59.8]), Line([40.1, 59.9]), Line([42.7, 46.5]), Line([41.5, 60.2]), Line([41.9, 60.3]), Line([44.7, 44.4]), Line([43.5, 60.6]), Line([43.7, 60.7]), Line([46.4, 41.2]), Line([44.7, 60.9]), Line([45.7, 61.1]), Line([48.3, 49.6]), Line([47.4, 61.4]), Line([47.7, 61.4]), Line([50.6, 43.1]), Line([49.3, 61.7]), Line([50.1, 61.9]), Line([52.5, 49.9]), Line([51.4, 62.0]), Line([51.9, 62.1]), Line([54.8, 47.2]), Line([53.8, 62.3]), Line([54.2, 62.3]), Line([57.2, 43.4]), Line([55.9, 62.4]), Line([56.0, 62.4]), Line([58.7, 40.1]), Line([56.9, 62.4]), Line([57.9, 62.4]), Line([59.9, 53.1]), Line([58.7, 62.4]), Line([58.9, 62.3]), Line([60.6, 53.5]), Line([62.3, 38.6]), Line([60.6, 62.2]), Line([60.7, 62.2]), Line([63.9, 30.1]), Line([62.4, 62.0]), Line([62.6, 61.9]), Line([66.2, 30.1]), Line([64.9, 61.5]), Line([65.5, 61.4]), Line([68.2, 43.7]), Line([66.6, 61.1]), Line([66.8, 61.0]), Line([69.6, 40.3]), Line([68.0, 60.7]), Line([68.2, 60.6]), Line([71.5, 35.6]), Line([70.0, 60.0]), Line([71.0, 59.6]), Line([73.6, 47.8]), Line([72.5, 59.0]), Line([72.8, 58.9]), Line([75.6, 41.9]), Line([74.2, 58.4]), Line([75.3, 57.9]), Line([77.0, 51.8]), Line([75.9, 57.6]), Line([76.4, 57.4]), Line([78.4, 50.0]), Line([77.4, 57.0]), Line([78.0, 56.7]), Line([80.5, 47.2]), Line([79.4, 56.0]), Line([80.1, 55.7]), Line([82.2, 47.9]), Line([80.8, 55.4]), Line([81.3, 55.1]), Line([83.5, 47.2]), Line([82.2, 54.7]), Line([82.5, 54.6]), Line([85.2, 43.1]), Line([83.9, 54.0]), Line([84.1, 53.9]), Line([87.0, 40.8]), Line([85.4, 53.4]), Line([85.5, 53.4]), Line([88.5, 37.7]), Line([86.7, 52.9]), Line([87.2, 52.7]), Line([90.6, 40.7]), Line([89.4, 52.0]), Line([90.0, 51.8]), Line([92.7, 44.2]), Line([91.2, 51.5]), Line([92.7, 51.3]), Line([94.6, 48.8]), Line([93.6, 51.2]), Line([96.0, 51.5]), Quad([84.3, 57.5], [73.4, 64.9]), Line([71.6, 65.9]), Line([69.6, 66.9]), Line([69.4, 67.0]), Line([67.5, 67.8]), Line([67.5, 67.9]), Line([67.3, 67.9]), Line([64.6, 68.9]), Line([64.4, 69.0]), Line([61.8, 69.6]), Quad([58.5, 70.3], [55.1, 70.3]), Line([53.3, 70.2]), Line([53.0, 70.2]), Line([50.6, 69.9]), Line([50.4, 69.9]), Line([48.7, 69.6]), Line([48.5, 69.6]), Line([46.7, 69.2]), Quad([35.3, 65.5], [23.4, 65.5]), Quad([12.8, 67.1], [4.0, 73.4]), Line([6.0, 70.9]), Line([9.6, 67.6]), Line([12.3, 60.3]), Line([10.8, 66.6]), Line([11.2, 66.3]), Line([13.9, 58.7]), Line([12.6, 65.2]), Line([13.2, 64.8]), Line([15.1, 59.6]), Line([16.5, 54.2]), Line([15.1, 62.6]), Line([17.8, 48.7]), Line([16.0, 62.9]), Line([16.3, 62.8]), Line([19.0, 49.7]), Line([17.2, 62.3]), Line([18.0, 61.9]), Line([20.1, 54.8]), Line([18.7, 61.5]), Line([19.7, 61.1]), Line([21.9, 55.4]), Line([23.8, 44.5]), Line([22.1, 60.2]), Line([23.4, 59.8]), Line([25.3, 54.3]), Line([24.4, 59.5]), Line([25.0, 59.4]), Line([27.6, 51.5]), Line([26.7, 59.1]), Line([27.0, 59.1]), Line([29.4, 46.4]), Line([27.8, 59.0]), Line([27.9, 59.0]), Line([31.0, 37.7]), Line([29.6, 58.8]), Line([30.2, 58.8]), Line([32.7, 45.1]), Close],
            &[Move([4.0, 73.4]), Quad([12.7, 65.8], [24.0, 63.7]), Quad([28.0, 63.2], [32.0, 63.7]), Quad([42.9, 66.2], [54.0, 67.9]), Quad([59.1, 68.1], [64.0, 66.9]), Quad([68.2, 65.7], [72.0, 63.8]), Line([88.0, 54.7]), Quad([91.8, 52.5], [96.0, 51.5]), Quad([83.7, 58.0], [72.0, 65.7]), Quad([67.3, 68.3], [62.0, 69.6]), Quad([57.0, 70.6], [52.0, 70.1]), Quad([41.9, 68.2], [32.0, 65.8]), Quad([28.0, 65.1], [24.0, 65.4]), Quad([13.0, 66.9], [4.0, 73.4]), Close],
        ]),
        Shape::paths(&[
            &[Move([34.1, 52.0]), Line([36.7, 40.8]), Line([35.7, 52.0]), Line([36.0, 52.0]), Line([38.8, 35.6]), Line([37.5, 52.1]), Line([37.6, 52.2]), Line([40.7, 26.5]), Line([39.2, 52.3]), Line([40.2, 52.5]), Line([42.5, 41.7]), Line([41.3, 52.7]), Line([41.9, 52.8]), Line([44.0, 42.8]), Line([43.9, 43.5]), Line([45.9, 28.8]), Line([44.7, 53.5]), Line([45.0, 53.6]), Line([48.5, 27.7]), Line([47.3, 54.4]), Line([47.5, 54.5]), Line([50.3, 29.1]), Line([48.4, 54.8]), Line([48.7, 54.9]), Line([52.1, 27.8]), Line([50.7, 55.7]), Line([51.3, 56.0]), Line([54.2, 38.2]), Line([52.8, 56.6]), Line([52.8, 56.7]), Line([56.0, 27.6]), Line([54.4, 57.4]), Line([54.8, 57.6]), Line([57.7, 35.6]), Line([56.0, 58.2]), Line([56.1, 58.2]), Line([59.4, 25.4]), Line([57.8, 59.0]), Line([58.0, 59.1]), Line([61.5, 27.2]), Line([60.1, 60.2]), Line([60.9, 60.6]), Line([63.9, 44.8]), Line([62.8, 61.5]), Line([63.0, 61.7]), Line([65.8, 41.7]), Line([64.2, 62.3]), Line([64.5, 62.4]), Line([67.3, 44.2]), Line([65.7, 63.0]), Line([65.8, 63.0]), Line([69.2, 33.7]), Line([67.7, 63.9]), Line([68.0, 64.1]), Line([71.3, 37.9]), Line([69.8, 64.9]), Line([70.3, 65.1]), Line([72.9, 49.9]), Line([71.2, 65.5]), Line([72.0, 65.8]), Line([74.9, 55.3]), Line([73.9, 66.5]), Line([74.7, 66.8]), Line([76.3, 61.3]), Line([78.5, 43.5]), Line([76.7, 67.5]), Line([77.1, 67.6]), Line([80.6, 49.3]), Line([79.4, 68.3]), Line([79.9, 68.4]), Line([82.5, 57.7]), Line([80.9, 68.6]), Line([83.9, 52.4]), Line([82.1, 68.9]), Line([82.7, 69.0]), Line([85.7, 57.3]), Line([84.4, 69.4]), Line([85.3, 69.5]), Line([87.7, 63.6]), Line([89.7, 54.0]), Line([88.1, 69.9]), Line([89.3, 70.0]), Line([91.9, 65.5]), Line([90.7, 70.2]), Line([90.8, 70.2]), Line([93.9, 61.3]), Line([92.3, 70.4]), Line([92.5, 70.4]), Line([95.6, 62.3]), Line([93.8, 70.6]), Line([96.0, 71.3]), Line([93.5, 72.0]), Line([91.8, 72.4]), Line([87.8, 73.1]), Line([87.6, 73.2]), Line([85.6, 73.4]), Line([83.7, 73.5]), Line([81.7, 73.5]), Line([81.7, 73.6]), Line([79.1, 73.4]), Line([78.8, 73.4]), Line([76.2, 73.1]), Line([74.9, 72.9]), Line([73.4, 72.6]), Line([73.1, 72.5]), Line([70.5, 71.8]), Line([69.2, 71.4]), Line([67.4, 70.8]), Line([67.1, 70.7]), Line([46.6, 62.1]), Quad([40.8, 59.9], [34.6, 59.3]), Quad([28.5, 58.7], [22.5, 60.1]), Quad([13.1, 62.5], [4.0, 65.9]), Line([4.0, 65.8]), Line([6.0, 64.0]), Line([9.0, 61.8]), Line([11.6, 55.5]), Line([10.1, 61.1]), Line([10.7, 60.7]), Line([13.1, 55.4]), Line([11.9, 60.0]), Line([12.3, 59.7]), Line([15.3, 52.1]), Line([14.4, 57.9]), Line([17.3, 44.1]), Line([15.6, 57.8]), Line([17.5, 56.8]), Line([18.9, 54.0]), Line([18.2, 56.4]), Line([18.9, 56.1]), Line([20.2, 53.1]), Line([22.7, 38.1]), Line([21.1, 55.1]), Line([22.9, 54.4]), Line([24.6, 50.0]), Line([23.9, 53.8]), Line([26.6, 41.5]), Line([25.3, 53.6]), Line([26.0, 53.3]), Line([28.4, 44.0]), Line([27.3, 53.0]), Line([28.2, 52.8]), Line([30.4, 45.6]), Line([29.4, 52.5]), Line([29.5, 52.5]), Line([32.1, 38.5]), Line([30.7, 52.3]), Line([31.9, 52.2]), Line([34.3, 44.1]), Line([33.4, 52.1]), Close],
            &[Move([4.0, 65.9]), Line([4.0, 65.8]), Quad([18.0, 57.8], [34.0, 57.1]), Quad([40.2, 57.4], [46.0, 59.5]), Quad([56.1, 63.6], [66.0, 68.2]), Quad([70.9, 70.2], [76.0, 71.3]), Quad([86.0, 73.2], [96.0, 71.3]), Quad([85.2, 74.9], [74.0, 72.7]), Quad([59.7, 68.2], [46.0, 61.9]), Quad([40.2, 59.8], [34.0, 59.2]), Quad([27.9, 58.8], [22.0, 60.2]), Quad([12.9, 62.6], [4.0, 65.9]), Close],
        ]),
    ]
};

// "moon"
const SHAPES_5: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([95.6, 44.0]), Quad([97.8, 62.8], [86.5, 78.0]), Quad([74.8, 92.9], [56.0, 95.6]), Quad([37.2, 97.8], [22.0, 86.5]), Quad([7.1, 74.8], [4.4, 56.0]), Quad([2.2, 37.2], [13.5, 22.0]), Quad([25.2, 7.1], [44.0, 4.4]), Quad([62.8, 2.2], [78.0, 13.5]), Quad([92.9, 25.2], [95.6, 44.0]), Close],
            &[Move([80.8, 34.9]), Quad([81.6, 37.5], [79.1, 38.8]), Quad([76.5, 39.6], [75.2, 37.1]), Quad([74.4, 34.5], [76.9, 33.2]), Quad([79.5, 32.4], [80.8, 34.9]), Close, Move([25.2, 36.2]), Quad([24.4, 27.4], [33.1, 24.7]), Quad([38.2, 23.4], [43.4, 24.5]), Quad([45.8, 22.8], [48.5, 21.6]), Quad([50.7, 20.8], [53.1, 21.1]), Quad([58.4, 21.5], [60.7, 26.2]), Quad([61.7, 30.3], [58.4, 32.9]), Line([55.5, 34.4]), Quad([53.4, 34.8], [51.4, 35.6]), Quad([49.6, 39.6], [45.8, 42.0]), Quad([42.5, 43.7], [38.8, 44.1]), Line([37.5, 44.9]), Line([36.8, 46.7]), Quad([37.3, 50.0], [36.7, 53.3]), Line([35.2, 57.8]), Quad([33.3, 61.7], [29.2, 62.9]), Quad([25.2, 63.4], [22.6, 60.4]), Quad([20.0, 57.3], [19.3, 53.3]), Quad([18.4, 48.3], [20.2, 43.6]), Quad([21.7, 40.0], [24.7, 37.6]), Close, Move([64.1, 54.1]), Quad([55.7, 53.9], [54.0, 46.0]), Quad([55.7, 38.2], [63.9, 38.0]), Quad([69.9, 38.0], [73.2, 42.9]), Quad([73.9, 44.4], [74.0, 46.0]), Quad([73.5, 48.3], [73.2, 50.6]), Line([73.8, 52.0]), Quad([76.2, 53.2], [77.5, 55.6]), Quad([78.5, 58.0], [77.5, 60.4]), Quad([74.8, 65.2], [69.6, 63.5]), Quad([67.9, 62.7], [66.9, 61.1]), Quad([65.7, 58.6], [65.9, 55.9]), Quad([65.4, 54.6], [64.1, 54.1]), Close, Move([50.1, 67.5]), Quad([52.5, 72.8], [46.7, 74.6]), Quad([40.1, 76.4], [37.1, 70.7]), Quad([37.1, 66.5], [41.3, 65.4]), Quad([46.3, 64.0], [50.1, 67.5]), Close, Move([64.6, 76.5]), Quad([65.7, 79.0], [63.5, 80.6]), Quad([61.0, 81.7], [59.4, 79.5]), Quad([58.3, 77.0], [60.5, 75.4]), Quad([63.0, 74.3], [64.6, 76.5]), Close],
            &[Move([30.0, 8.7]), Quad([17.9, 20.3], [15.4, 36.9]), Quad([13.7, 52.6], [21.3, 66.5]), Quad([29.5, 80.1], [44.0, 86.4]), Quad([59.9, 92.7], [76.2, 87.7]), Quad([58.6, 99.4], [38.1, 94.4]), Quad([19.9, 89.3], [10.2, 73.0]), Quad([0.9, 56.5], [5.6, 38.1]), Quad([11.4, 18.1], [30.0, 8.7]), Close],
        ]),
    ]
};

// "summits"
const SHAPES_6: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([93.8, 100.0]), Line([2.2, 100.0]), Line([4.6, 97.3]), Line([7.1, 94.1]), Line([11.1, 91.2]), Line([15.6, 87.4]), Line([19.0, 85.1]), Line([21.6, 83.0]), Line([25.5, 80.3]), Line([29.2, 77.1]), Line([32.0, 73.5]), Line([33.8, 69.4]), Line([35.6, 66.0]), Line([36.5, 62.8]), Line([39.1, 59.5]), Line([40.7, 56.2]), Line([43.5, 51.6]), Line([48.0, 48.0]), Line([51.0, 51.9]), Line([54.6, 54.6]), Line([59.9, 57.5]), Line([63.5, 60.4]), Line([68.5, 66.6]), Line([70.0, 69.2]), Line([72.7, 72.0]), Line([76.3, 74.8]), Line([78.7, 77.5]), Line([80.6, 81.5]), Line([84.0, 85.0]), Line([86.1, 88.0]), Line([88.2, 91.8]), Line([90.4, 96.4]), Close],
            &[Move([49.6, 50.1]), Line([51.0, 51.9]), Line([51.6, 52.4]), Line([50.3, 51.8]), Close, Move([38.4, 68.3]), Line([38.5, 69.6]), Line([37.9, 70.1]), Line([38.0, 71.7]), Line([33.0, 78.1]), Line([36.6, 71.4]), Line([35.4, 72.6]), Line([36.3, 69.6]), Line([37.5, 67.8]), Line([37.9, 66.1]), Line([39.5, 63.1]), Line([39.7, 66.1]), Close, Move([36.2, 79.2]), Line([39.5, 72.5]), Line([41.2, 69.5]), Line([41.4, 72.5]), Close, Move([90.6, 96.6]), Line([55.8, 91.5]), Line([60.1, 88.4]), Line([60.7, 84.0]), Line([62.4, 86.2]), Line([60.9, 82.5]), Line([61.5, 78.5]), Line([61.5, 76.6]), Line([61.8, 73.7]), Line([59.5, 70.8]), Line([58.8, 66.6]), Line([58.2, 69.1]), Line([56.1, 66.1]), Line([55.6, 63.1]), Line([55.0, 64.6]), Line([54.3, 62.7]), Line([52.5, 61.0]), Line([51.6, 57.0]), Line([53.6, 53.9]), Line([54.6, 54.6]), Line([59.9, 57.5]), Line([63.5, 60.4]), Line([68.5, 66.6]), Line([70.0, 69.2]), Line([72.7, 72.0]), Line([76.3, 74.8]), Line([78.7, 77.5]), Line([80.6, 81.5]), Line([84.0, 85.0]), Line([86.1, 88.0]), Line([88.2, 91.8]), Line([90.4, 96.4]), Close, Move([42.8, 80.2]), Line([38.8, 84.6]), Line([41.5, 80.2]), Line([42.6, 77.2]), Close],
        ]),
        Shape::paths(&[
            &[Move([3.3, 100.0]), Line([6.7, 97.3]), Line([8.9, 93.9]), Line([17.9, 86.8]), Line([20.0, 84.0]), Line([23.0, 82.1]), Line([24.7, 79.9]), Line([25.9, 77.2]), Line([30.8, 72.4]), Line([34.4, 69.1]), Line([36.2, 66.2]), Line([36.8, 63.4]), Line([40.0, 59.1]), Line([42.0, 56.0]), Line([43.8, 57.4]), Line([45.4, 59.1]), Line([46.1, 61.2]), Line([47.5, 63.4]), Line([49.3, 66.6]), Line([51.4, 69.6]), Line([54.7, 72.2]), Line([58.1, 70.7]), Line([61.2, 68.3]), Line([64.0, 67.5]), Line([66.0, 66.0]), Line([68.6, 68.6]), Line([71.3, 70.6]), Line([72.9, 72.1]), Line([74.6, 73.9]), Line([78.1, 78.4]), Line([79.0, 81.7]), Line([80.5, 84.2]), Line([81.7, 87.2]), Line([83.0, 89.4]), Line([84.2, 91.0]), Line([86.4, 93.2]), Line([89.2, 94.6]), Line([93.6, 98.3]), Line([95.9, 100.0]), Close],
            &[Move([60.0, 78.6]), Line([61.4, 74.7]), Line([62.7, 71.7]), Line([62.9, 74.7]), Line([60.3, 79.0]), Line([61.8, 80.8]), Line([65.8, 83.4]), Line([63.5, 82.0]), Line([63.7, 81.1]), Line([66.1, 80.0]), Line([65.3, 76.2]), Line([67.4, 72.3]), Line([65.4, 69.6]), Line([66.0, 66.0]), Line([68.6, 68.6]), Line([71.3, 70.6]), Line([72.9, 72.1]), Line([74.6, 73.9]), Line([78.1, 78.4]), Line([79.0, 81.7]), Line([80.5, 84.2]), Line([81.7, 87.2]), Line([83.0, 89.4]), Line([84.2, 91.0]), Line([86.4, 93.2]), Line([89.2, 94.6]), Line([92.8, 97.7]), Line([78.8, 97.1]), Line([78.7, 96.8]), Line([54.1, 95.4]), Line([52.3, 84.8]), Line([51.4, 88.8]), Line([53.7, 95.4]), Line([45.9, 95.0]), Line([45.7, 89.3]), Line([47.5, 87.4]), Line([47.2, 84.2]), Line([48.8, 81.3]), Line([48.5, 79.7]), Line([50.1, 78.9]), Line([51.3, 77.4]), Line([51.1, 75.7]), Line([51.5, 72.8]), Line([49.6, 70.4]), Line([48.8, 69.2]), Line([48.2, 67.5]), Line([45.2, 64.3]), Line([45.3, 59.1]), Line([42.0, 56.0]), Line([43.8, 57.4]), Line([45.4, 59.1]), Line([46.1, 61.2]), Line([47.5, 63.4]), Line([49.3, 66.6]), Line([51.4, 69.6]), Line([57.1, 74.0]), Line([58.9, 77.3]), Close, Move([73.8, 82.8]), Line([73.2, 86.8]), Line([73.4, 87.7]), Line([72.8, 89.4]), Line([76.4, 93.7]), Line([74.7, 91.7]), Line([74.4, 86.3]), Line([77.7, 94.2]), Line([76.6, 88.5]), Line([78.1, 91.8]), Line([76.7, 81.8]), Line([75.9, 84.4]), Line([75.5, 81.4]), Line([74.2, 84.9]), Close, Move([56.4, 87.0]), Line([56.6, 87.5]), Line([56.3, 85.7]), Line([55.5, 79.2]), Line([54.9, 75.2]), Line([54.6, 76.5]), Line([54.1, 73.6]), Line([52.8, 77.6]), Line([54.7, 82.6]), Line([56.7, 89.2]), Close, Move([49.8, 81.9]), Line([49.0, 85.9]), Line([51.0, 93.5]), Line([50.4, 85.9]), Close, Move([57.0, 83.2]), Line([60.7, 91.2]), Line([58.3, 83.2]), Line([57.7, 79.2]), Close, Move([70.6, 83.1]), Line([69.1, 71.7]), Line([67.6, 75.7]), Close, Move([26.9, 83.8]), Line([31.5, 75.2]), Line([31.7, 78.0]), Line([32.1, 76.6]), Line([34.0, 73.6]), Line([34.2, 76.6]), Line([31.2, 79.6]), Line([31.6, 78.3]), Close, Move([36.6, 79.2]), Line([36.8, 82.2]), Line([34.2, 88.2]), Line([35.3, 82.2]), Close, Move([29.2, 81.9]), Line([29.4, 84.9]), Line([27.7, 86.5]), Line([27.8, 87.8]), Line([25.2, 93.2]), Line([26.1, 88.0]), Line([25.7, 88.4]), Line([27.6, 84.8]), Line([27.6, 85.6]), Line([28.1, 84.9]), Close],
        ]),
        Shape::paths(&[
            &[Move([91.2, 100.0]), Line([7.6, 100.0]), Line([9.9, 97.4]), Line([11.6, 95.1]), Line([15.1, 92.6]), Line([18.1, 91.0]), Line([20.3, 88.5]), Line([21.7, 86.5]), Line([22.9, 84.4]), Line([24.8, 80.7]), Line([26.3, 79.2]), Line([27.0, 77.5]), Line([28.6, 75.1]), Line([30.3, 73.7]), Line([32.0, 72.7]), Line([32.7, 71.5]), Line([34.0, 70.0]), Line([35.9, 72.2]), Line([38.1, 74.4]), Line([38.6, 74.7]), Line([40.6, 72.2]), Quad([48.6, 66.5], [56.0, 60.0]), Line([58.7, 62.2]), Line([62.4, 67.5]), Line([64.8, 70.1]), Quad([66.2, 76.0], [69.5, 81.1]), Line([72.8, 82.9]), Line([75.9, 84.4]), Line([80.2, 88.9]), Line([82.1, 92.7]), Close],
            &[Move([50.8, 75.1]), Line([52.7, 70.8]), Line([54.3, 67.8]), Line([54.5, 70.8]), Close, Move([34.9, 73.9]), Line([34.8, 72.6]), Line([34.0, 71.0]), Line([34.0, 70.0]), Line([35.9, 72.2]), Line([38.1, 74.4]), Line([38.6, 74.7]), Line([36.0, 77.6]), Line([33.2, 79.5]), Line([31.9, 81.1]), Line([32.3, 78.8]), Line([33.5, 75.8]), Close, Move([49.6, 70.5]), Line([49.8, 73.5]), Line([48.5, 75.3]), Line([48.6, 77.1]), Line([44.9, 81.0]), Line([46.9, 77.1]), Line([48.2, 73.5]), Close, Move([87.7, 97.1]), Line([72.5, 96.0]), Line([71.5, 91.5]), Line([70.9, 87.5]), Line([69.2, 91.5]), Line([71.5, 95.9]), Line([63.4, 95.4]), Line([63.0, 88.4]), Line([63.6, 86.4]), Line([62.6, 85.5]), Line([62.3, 83.7]), Line([62.1, 85.0]), Line([61.2, 84.2]), Line([60.3, 80.8]), Line([61.0, 78.6]), Line([61.1, 77.6]), Line([62.2, 81.7]), Line([61.4, 71.8]), Line([60.8, 67.8]), Line([60.3, 69.4]), Line([58.9, 66.2]), Line([57.0, 64.0]), Line([56.0, 60.0]), Line([58.7, 62.2]), Line([62.4, 67.5]), Line([64.8, 70.1]), Quad([66.2, 76.0], [69.5, 81.1]), Line([72.8, 82.9]), Line([75.9, 84.4]), Line([80.2, 88.9]), Line([82.1, 92.7]), Close, Move([64.3, 70.5]), Line([63.6, 74.5]), Line([64.4, 77.0]), Line([64.0, 78.1]), Line([66.9, 83.3]), Line([65.4, 74.1]), Line([65.0, 75.3]), Close, Move([30.8, 80.6]), Line([30.9, 82.3]), Line([29.0, 84.3]), Line([29.2, 83.6]), Close, Move([29.2, 79.6]), Line([29.4, 82.6]), Line([25.7, 88.5]), Line([27.9, 82.6]), Close, Move([46.2, 86.7]), Line([41.2, 91.6]), Line([44.5, 86.7]), Line([46.0, 83.7]), Close, Move([51.1, 90.5]), Line([46.3, 93.8]), Line([49.0, 90.5]), Line([50.9, 87.5]), Close, Move([61.6, 93.8]), Line([61.5, 92.4]), Line([62.3, 90.6]), Line([63.4, 95.4]), Line([60.2, 95.1]), Close, Move([18.9, 97.8]), Line([22.1, 92.2]), Line([23.2, 89.2]), Line([23.4, 91.8]), Line([22.3, 93.1]), Line([22.0, 93.9]), Close],
        ]),
    ]
};

// "billows"
const SHAPES_7: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([55.5, 60.5]), Quad([58.0, 59.8], [60.0, 61.5]), Quad([68.8, 62.1], [66.7, 70.6]), Line([68.5, 72.3]), Quad([70.8, 71.4], [72.8, 72.9]), Quad([77.3, 71.3], [79.3, 75.6]), Quad([84.0, 76.9], [82.9, 81.6]), Quad([84.7, 84.1], [82.8, 86.5]), Quad([84.5, 85.6], [86.0, 86.9]), Quad([87.1, 86.0], [88.3, 86.6]), Quad([91.5, 85.5], [92.2, 88.9]), Quad([93.0, 89.0], [93.3, 89.8]), Quad([94.4, 90.3], [94.6, 91.5]), Quad([97.1, 95.2], [92.7, 96.2]), Quad([90.8, 98.2], [88.0, 98.5]), Line([88.0, 100.0]), Line([12.0, 100.0]), Line([12.0, 98.3]), Quad([8.3, 98.0], [6.0, 95.1]), Quad([0.7, 92.9], [4.8, 88.9]), Quad([5.1, 86.6], [7.3, 86.3]), Quad([8.6, 84.0], [11.1, 85.0]), Quad([13.1, 83.5], [14.8, 85.3]), Line([16.2, 85.2]), Quad([13.5, 80.1], [18.8, 77.6]), Quad([20.1, 73.5], [24.3, 74.5]), Quad([25.7, 72.7], [28.0, 73.3]), Quad([29.7, 71.7], [31.9, 72.3]), Quad([32.7, 71.0], [34.0, 70.3]), Quad([32.4, 66.9], [34.6, 63.8]), Quad([37.3, 60.6], [41.4, 61.8]), Quad([42.7, 59.9], [44.9, 59.8]), Quad([50.6, 54.3], [55.5, 60.5]), Close, Move([20.3, 94.6]), Line([20.1, 95.0]), Line([79.7, 95.0]), Line([79.6, 94.4]), Quad([78.2, 93.0], [79.3, 91.3]), Line([79.3, 90.0]), Quad([70.1, 97.1], [60.9, 90.2]), Quad([56.4, 90.3], [56.0, 85.8]), Quad([49.4, 87.9], [42.9, 85.5]), Line([42.5, 85.9]), Quad([42.7, 88.6], [40.0, 89.3]), Quad([31.7, 96.9], [22.0, 91.1]), Line([21.4, 92.2]), Quad([21.8, 93.9], [20.3, 94.6]), Close],
            &[Move([34.0, 70.3]), Quad([32.4, 66.9], [34.6, 63.8]), Quad([37.3, 60.6], [41.4, 61.8]), Quad([42.7, 59.9], [44.9, 59.8]), Quad([50.6, 54.3], [55.5, 60.5]), Quad([58.0, 59.8], [60.0, 61.5]), Quad([68.8, 62.1], [66.7, 70.6]), Line([68.5, 72.3]), Quad([70.8, 71.4], [72.8, 72.9]), Quad([77.3, 71.3], [79.3, 75.6]), Quad([84.0, 76.9], [82.9, 81.6]), Quad([84.7, 84.1], [82.8, 86.5]), Quad([84.5, 85.6], [86.0, 86.9]), Quad([87.1, 86.0], [88.3, 86.6]), Quad([91.5, 85.5], [92.2, 88.8]), Quad([93.0, 89.0], [93.3, 89.8]), Quad([94.4, 90.3], [94.6, 91.5]), Quad([97.0, 94.9], [93.1, 96.2]), Line([91.5, 94.5]), Quad([91.7, 93.2], [90.9, 92.1]), Line([89.7, 91.2]), Quad([87.5, 91.0], [85.4, 90.2]), Quad([84.0, 91.1], [82.4, 91.0]), Quad([80.6, 91.9], [79.0, 93.1]), Quad([78.6, 92.2], [79.3, 91.3]), Quad([79.0, 88.7], [81.5, 88.0]), Line([82.0, 87.1]), Line([81.2, 87.5]), Quad([81.0, 88.0], [80.6, 88.0]), Quad([79.8, 86.8], [78.6, 86.0]), Quad([78.3, 84.5], [77.0, 83.5]), Quad([76.0, 82.7], [74.7, 82.6]), Quad([73.6, 80.1], [70.8, 79.6]), Quad([69.1, 79.4], [67.6, 80.4]), Quad([66.4, 79.8], [65.1, 80.2]), Line([63.2, 81.3]), Quad([61.9, 81.0], [60.7, 81.6]), Line([57.5, 84.8]), Quad([56.1, 85.3], [56.5, 84.2]), Quad([54.8, 79.4], [59.7, 77.9]), Line([60.6, 76.5]), Line([59.7, 76.0]), Quad([59.8, 72.8], [57.3, 70.7]), Quad([54.7, 68.9], [51.7, 69.6]), Quad([50.2, 67.9], [48.1, 67.3]), Line([45.6, 67.1]), Quad([43.3, 67.5], [41.6, 69.1]), Quad([40.1, 68.7], [38.6, 69.1]), Quad([36.2, 69.8], [35.0, 71.9]), Line([32.3, 72.1]), Quad([32.7, 70.9], [34.0, 70.3]), Close, Move([18.8, 77.6]), Quad([20.1, 73.5], [24.3, 74.5]), Quad([25.8, 72.7], [28.0, 73.3]), Quad([30.9, 70.9], [33.7, 73.4]), Quad([38.3, 72.3], [39.3, 76.9]), Quad([40.7, 77.3], [41.4, 78.6]), Quad([46.2, 81.5], [42.5, 85.9]), Quad([42.7, 88.5], [40.2, 89.2]), Line([39.7, 87.8]), Quad([38.0, 86.0], [36.7, 83.8]), Quad([34.5, 83.2], [32.6, 81.9]), Line([31.0, 81.9]), Quad([29.8, 79.7], [27.3, 79.5]), Quad([24.7, 80.6], [22.1, 81.0]), Quad([20.7, 82.6], [18.6, 83.1]), Line([17.6, 84.3]), Line([15.9, 84.6]), Quad([13.9, 79.7], [18.8, 77.6]), Close, Move([4.8, 88.9]), Quad([5.1, 86.6], [7.3, 86.3]), Quad([8.6, 84.0], [11.1, 85.0]), Quad([13.1, 83.5], [14.8, 85.3]), Line([16.4, 85.3]), Quad([19.9, 84.5], [20.6, 88.0]), Quad([23.1, 89.7], [21.4, 92.2]), Quad([21.8, 93.9], [20.3, 94.6]), Line([19.9, 94.8]), Line([16.6, 91.7]), Line([15.3, 91.2]), Quad([14.7, 89.8], [13.2, 89.5]), Quad([11.2, 89.7], [9.0, 89.2]), Quad([7.4, 90.3], [5.9, 91.4]), Quad([4.3, 91.3], [3.1, 92.3]), Quad([2.7, 90.1], [4.8, 88.9]), Close],
            &[Move([44.9, 59.8]), Quad([50.6, 54.3], [55.5, 60.5]), Quad([58.0, 59.8], [60.0, 61.5]), Quad([68.8, 62.1], [66.7, 70.6]), Line([68.5, 72.3]), Quad([70.8, 71.4], [72.8, 72.9]), Quad([77.3, 71.3], [79.3, 75.6]), Quad([84.0, 76.9], [82.9, 81.6]), Quad([84.7, 84.1], [82.8, 86.5]), Quad([84.5, 85.6], [86.0, 86.9]), Quad([87.1, 86.0], [88.3, 86.6]), Quad([91.5, 85.5], [92.2, 88.9]), Quad([93.0, 89.0], [93.3, 89.8]), Quad([94.4, 90.3], [94.6, 91.5]), Quad([96.2, 93.1], [95.1, 95.1]), Line([94.9, 95.1]), Quad([95.1, 93.6], [94.0, 92.5]), Quad([93.7, 91.3], [92.6, 90.8]), Line([91.5, 89.8]), Quad([90.7, 86.4], [87.4, 87.5]), Quad([86.2, 87.0], [85.1, 87.7]), Quad([83.5, 86.6], [81.8, 87.4]), Line([82.7, 86.6]), Quad([82.9, 84.9], [81.9, 83.5]), Quad([82.8, 78.7], [78.1, 77.2]), Quad([75.9, 72.9], [71.3, 74.3]), Quad([68.4, 72.6], [65.7, 74.6]), Quad([63.5, 73.6], [61.3, 74.6]), Quad([62.9, 72.3], [65.7, 72.6]), Line([65.6, 72.6]), Quad([66.7, 64.1], [58.2, 63.6]), Quad([56.2, 62.0], [53.7, 62.5]), Quad([48.4, 56.4], [42.5, 61.9]), Quad([40.4, 62.1], [39.0, 63.8]), Quad([36.6, 63.1], [34.3, 64.3]), Quad([37.0, 60.6], [41.4, 61.8]), Quad([42.7, 59.9], [44.9, 59.8]), Close, Move([28.0, 73.3]), Quad([30.9, 70.9], [33.7, 73.4]), Quad([38.3, 72.3], [39.3, 76.9]), Quad([40.7, 77.3], [41.4, 78.6]), Quad([45.9, 81.1], [43.0, 85.4]), Quad([43.4, 81.8], [40.2, 80.2]), Quad([39.5, 79.0], [38.2, 78.6]), Quad([37.0, 74.0], [32.3, 74.9]), Quad([29.3, 72.6], [26.3, 74.8]), Quad([24.1, 74.3], [22.6, 76.0]), Quad([20.9, 75.5], [19.3, 76.3]), Quad([21.2, 73.6], [24.3, 74.5]), Quad([25.7, 72.7], [28.0, 73.3]), Close, Move([11.1, 85.0]), Quad([13.1, 83.5], [14.8, 85.3]), Quad([15.6, 85.0], [16.4, 85.3]), Quad([19.9, 84.5], [20.6, 88.0]), Quad([23.1, 89.7], [21.4, 92.2]), Quad([21.8, 93.5], [20.8, 94.4]), Line([20.7, 93.7]), Quad([22.3, 91.0], [19.8, 89.2]), Quad([19.0, 85.6], [15.4, 86.3]), Line([13.9, 86.3]), Quad([12.1, 84.6], [10.0, 86.0]), Quad([8.8, 85.4], [7.5, 86.0]), Quad([8.9, 84.0], [11.1, 85.0]), Close],
        ]),
        Shape::paths(&[
            &[Move([43.7, 69.1]), Quad([48.7, 68.6], [49.1, 73.5]), Quad([51.4, 73.7], [52.9, 75.4]), Quad([56.0, 71.7], [60.1, 74.3]), Quad([62.7, 72.4], [65.2, 74.6]), Quad([67.7, 73.7], [69.4, 75.7]), Quad([73.5, 75.6], [74.3, 79.6]), Quad([77.5, 81.8], [76.3, 85.4]), Line([76.7, 85.5]), Quad([78.5, 83.1], [81.0, 84.9]), Quad([82.5, 84.0], [83.9, 85.0]), Quad([87.3, 84.4], [87.7, 87.8]), Quad([88.6, 88.2], [88.9, 89.1]), Quad([90.9, 90.4], [89.9, 92.6]), Quad([90.7, 95.3], [88.0, 96.3]), Line([88.0, 100.0]), Line([12.0, 100.0]), Line([12.0, 95.5]), Line([11.2, 94.6]), Quad([5.2, 91.9], [10.0, 87.5]), Quad([10.2, 85.5], [12.1, 84.9]), Quad([13.2, 82.4], [15.9, 82.8]), Quad([18.7, 80.1], [21.5, 82.8]), Quad([24.7, 81.9], [25.9, 85.0]), Line([26.9, 85.4]), Line([25.8, 83.6]), Quad([20.5, 80.6], [24.6, 76.0]), Quad([24.7, 72.2], [28.3, 71.7]), Quad([29.5, 69.0], [32.4, 69.4]), Quad([34.6, 66.7], [37.7, 68.2]), Quad([41.1, 66.2], [43.7, 69.1]), Close, Move([27.1, 94.1]), Line([26.5, 95.0]), Line([71.8, 95.0]), Quad([70.6, 92.9], [72.2, 91.0]), Line([72.1, 90.2]), Quad([67.4, 95.2], [60.4, 94.5]), Quad([54.4, 93.9], [51.1, 89.0]), Quad([49.0, 88.5], [48.1, 86.5]), Quad([38.2, 94.2], [28.1, 86.7]), Line([28.3, 87.2]), Quad([32.6, 91.5], [27.1, 94.1]), Close],
            &[Move([24.6, 76.0]), Quad([24.7, 72.2], [28.3, 71.7]), Quad([29.5, 69.0], [32.4, 69.4]), Quad([34.6, 66.7], [37.7, 68.2]), Quad([41.1, 66.2], [43.7, 69.1]), Quad([48.7, 68.6], [49.1, 73.5]), Quad([51.4, 73.7], [52.9, 75.4]), Quad([56.0, 71.7], [60.1, 74.3]), Quad([62.7, 72.4], [65.2, 74.6]), Quad([67.7, 73.7], [69.4, 75.7]), Quad([73.5, 75.6], [74.3, 79.6]), Quad([77.6, 81.8], [76.2, 85.4]), Line([76.7, 85.5]), Quad([78.5, 83.1], [81.0, 84.9]), Quad([82.5, 84.0], [83.9, 85.0]), Quad([87.3, 84.4], [87.7, 87.8]), Quad([88.6, 88.2], [88.9, 89.1]), Quad([90.9, 90.4], [89.9, 92.6]), Quad([90.8, 95.8], [87.7, 95.6]), Quad([86.6, 93.9], [85.9, 91.8]), Quad([83.9, 91.1], [82.3, 89.8]), Quad([80.2, 89.8], [78.0, 89.6]), Quad([75.9, 90.2], [74.0, 91.2]), Quad([72.6, 92.3], [71.5, 93.6]), Quad([71.0, 92.2], [72.2, 91.0]), Quad([71.9, 89.9], [72.4, 89.0]), Quad([70.3, 87.5], [69.0, 85.3]), Quad([66.9, 84.1], [64.9, 82.5]), Quad([62.6, 82.9], [60.7, 81.4]), Quad([59.4, 81.3], [58.2, 82.0]), Quad([57.0, 81.2], [55.5, 81.3]), Quad([53.9, 81.6], [52.9, 82.9]), Quad([51.6, 82.7], [50.4, 83.4]), Quad([49.1, 84.1], [48.7, 85.5]), Line([47.9, 85.8]), Line([46.7, 83.9]), Quad([47.0, 82.1], [46.0, 80.6]), Quad([44.7, 79.1], [42.8, 79.0]), Line([41.2, 77.7]), Line([38.8, 77.5]), Quad([37.9, 76.4], [36.4, 76.1]), Quad([34.9, 76.0], [33.6, 76.9]), Line([31.4, 76.4]), Line([30.1, 76.9]), Quad([28.4, 78.2], [26.5, 79.4]), Quad([24.6, 79.0], [22.9, 79.8]), Quad([22.6, 77.5], [24.6, 76.0]), Close, Move([10.0, 87.5]), Quad([10.2, 85.5], [12.1, 84.9]), Quad([13.2, 82.4], [15.9, 82.8]), Quad([18.7, 80.1], [21.5, 82.8]), Quad([24.7, 81.9], [25.9, 85.0]), Quad([27.8, 85.4], [28.3, 87.2]), Quad([32.6, 91.5], [27.1, 94.1]), Line([26.6, 94.3]), Quad([25.0, 92.5], [23.7, 90.5]), Quad([22.0, 90.3], [20.7, 89.1]), Line([19.3, 89.1]), Quad([18.4, 87.6], [16.6, 87.3]), Quad([14.7, 87.1], [13.5, 88.5]), Quad([12.1, 88.1], [10.9, 88.8]), Line([9.9, 89.7]), Quad([9.3, 91.4], [8.3, 92.6]), Quad([6.8, 89.3], [10.0, 87.5]), Close],
            &[Move([26.3, 73.4]), Line([25.0, 73.7]), Quad([25.9, 72.2], [27.7, 71.7]), Close, Move([37.7, 68.2]), Quad([41.1, 66.2], [43.7, 69.1]), Quad([48.7, 68.6], [49.1, 73.5]), Quad([51.4, 73.7], [52.9, 75.4]), Quad([56.0, 71.7], [60.1, 74.3]), Quad([62.7, 72.4], [65.2, 74.6]), Quad([67.7, 73.7], [69.4, 75.7]), Quad([73.5, 75.6], [74.3, 79.6]), Quad([77.5, 81.8], [76.3, 85.4]), Line([76.2, 85.4]), Line([76.7, 85.5]), Quad([78.5, 83.1], [81.0, 84.9]), Quad([82.5, 84.0], [83.9, 85.0]), Quad([87.3, 84.4], [87.7, 87.8]), Quad([88.6, 88.2], [88.9, 89.1]), Quad([90.9, 90.4], [89.9, 92.6]), Line([90.0, 94.4]), Line([89.3, 94.4]), Line([89.2, 94.0]), Quad([90.1, 91.6], [88.1, 90.2]), Line([87.0, 89.0]), Quad([86.4, 85.5], [82.9, 86.0]), Quad([81.5, 85.1], [80.0, 85.8]), Quad([77.4, 84.2], [75.5, 86.5]), Line([73.8, 86.8]), Quad([74.4, 85.8], [75.6, 85.5]), Quad([75.4, 82.8], [73.2, 81.4]), Quad([72.2, 77.3], [68.1, 77.2]), Quad([66.2, 75.4], [63.7, 76.1]), Quad([61.2, 74.1], [58.5, 75.8]), Quad([55.8, 74.0], [52.9, 75.4]), Line([52.4, 76.5]), Line([51.2, 76.8]), Line([50.4, 78.1]), Line([48.9, 78.7]), Quad([49.8, 77.4], [51.2, 76.8]), Quad([49.8, 75.5], [47.9, 75.3]), Quad([47.2, 70.4], [42.2, 70.7]), Quad([39.5, 67.9], [36.0, 69.8]), Quad([32.8, 68.5], [30.5, 71.0]), Line([28.5, 71.3]), Quad([29.8, 69.0], [32.4, 69.4]), Quad([34.6, 66.7], [37.7, 68.2]), Close, Move([15.9, 82.8]), Quad([18.7, 80.1], [21.5, 82.8]), Quad([24.7, 81.9], [25.9, 85.0]), Quad([27.8, 85.4], [28.3, 87.2]), Quad([31.5, 89.6], [29.3, 92.9]), Quad([29.8, 90.1], [27.4, 88.5]), Quad([26.8, 86.7], [25.0, 86.2]), Quad([23.7, 83.2], [20.5, 83.9]), Quad([17.5, 81.3], [14.6, 83.9]), Line([12.4, 84.2]), Quad([13.7, 82.4], [15.9, 82.8]), Close],
        ]),
        Shape::paths(&[
            &[Move([57.3, 55.3]), Quad([60.2, 53.6], [62.4, 56.1]), Quad([65.3, 55.4], [66.5, 58.2]), Quad([69.7, 58.8], [69.4, 62.0]), Quad([70.8, 63.2], [70.4, 64.9]), Quad([71.9, 67.6], [69.3, 69.2]), Quad([67.8, 72.3], [64.9, 73.8]), Line([64.7, 76.1]), Line([64.9, 76.5]), Quad([67.4, 75.4], [69.6, 76.8]), Quad([71.6, 75.1], [73.7, 76.6]), Quad([74.6, 76.1], [75.6, 76.3]), Quad([80.9, 74.0], [82.5, 79.5]), Quad([84.8, 80.4], [85.0, 82.9]), Quad([87.9, 85.8], [85.5, 89.1]), Line([86.4, 89.2]), Line([87.2, 88.7]), Quad([89.6, 86.7], [91.2, 89.4]), Quad([92.0, 89.3], [92.6, 89.9]), Quad([95.2, 90.4], [94.8, 93.0]), Quad([96.2, 96.0], [93.0, 96.7]), Quad([91.0, 98.8], [88.0, 98.8]), Line([88.0, 100.0]), Line([12.0, 100.0]), Line([12.0, 95.0]), Line([16.8, 95.0]), Quad([15.3, 93.9], [14.3, 92.2]), Quad([11.6, 91.4], [11.8, 88.6]), Quad([9.3, 83.6], [14.5, 81.8]), Quad([14.8, 80.7], [15.8, 80.0]), Quad([17.7, 74.4], [23.2, 76.6]), Quad([26.5, 74.1], [29.7, 76.7]), Line([31.0, 75.2]), Quad([30.7, 71.9], [33.7, 70.2]), Quad([35.3, 64.4], [41.3, 65.9]), Quad([42.7, 64.1], [44.9, 64.0]), Quad([44.4, 61.1], [47.1, 59.7]), Quad([48.0, 56.3], [51.5, 56.4]), Quad([53.9, 53.3], [57.3, 55.3]), Close, Move([33.7, 94.6]), Line([33.2, 95.0]), Line([82.1, 95.0]), Quad([81.3, 93.9], [82.1, 92.9]), Line([81.9, 91.2]), Quad([72.4, 98.7], [63.5, 90.5]), Quad([61.0, 90.1], [60.4, 87.7]), Line([59.8, 87.6]), Quad([49.6, 95.1], [38.3, 89.2]), Line([38.3, 89.3]), Quad([39.1, 94.6], [33.7, 94.6]), Close],
            &[Move([31.0, 75.2]), Quad([30.7, 71.9], [33.7, 70.2]), Quad([35.3, 64.4], [41.3, 65.9]), Quad([42.7, 64.1], [44.9, 64.0]), Quad([44.4, 61.1], [47.1, 59.7]), Quad([48.0, 56.3], [51.5, 56.4]), Quad([53.9, 53.3], [57.3, 55.3]), Quad([60.2, 53.6], [62.4, 56.1]), Quad([65.3, 55.5], [66.5, 58.2]), Quad([69.7, 58.8], [69.4, 62.0]), Quad([70.8, 63.2], [70.4, 64.9]), Quad([71.9, 67.6], [69.3, 69.2]), Quad([68.9, 70.2], [68.2, 70.6]), Quad([66.4, 68.7], [65.2, 66.3]), Quad([63.0, 65.9], [61.6, 64.1]), Line([59.6, 63.9]), Quad([58.8, 62.8], [57.5, 62.4]), Line([56.1, 62.4]), Quad([54.6, 63.3], [52.8, 63.1]), Quad([51.5, 64.3], [49.8, 64.1]), Line([48.7, 64.8]), Line([46.2, 64.2]), Quad([47.5, 64.6], [48.4, 65.6]), Quad([51.2, 64.0], [53.3, 66.4]), Quad([55.8, 65.8], [57.3, 67.8]), Quad([59.8, 67.7], [61.0, 69.9]), Quad([65.8, 71.3], [64.7, 76.1]), Line([64.8, 76.6]), Quad([67.3, 75.3], [69.6, 76.8]), Quad([71.6, 75.1], [73.7, 76.6]), Quad([74.6, 76.1], [75.6, 76.3]), Quad([80.9, 74.0], [82.5, 79.5]), Quad([84.8, 80.4], [85.0, 82.9]), Quad([88.0, 85.9], [85.4, 89.2]), Line([86.4, 89.2]), Line([87.2, 88.7]), Quad([89.6, 86.7], [91.2, 89.4]), Quad([92.0, 89.3], [92.6, 89.9]), Quad([95.2, 90.4], [94.8, 93.0]), Quad([96.2, 95.9], [93.1, 96.6]), Quad([91.9, 95.2], [91.0, 93.6]), Quad([89.3, 93.3], [88.4, 91.9]), Line([87.2, 91.5]), Quad([85.8, 92.4], [84.3, 91.8]), Quad([83.1, 92.1], [82.3, 93.0]), Quad([81.6, 92.1], [81.9, 91.0]), Line([80.8, 90.7]), Quad([81.1, 89.5], [80.5, 88.3]), Quad([78.7, 87.0], [77.7, 84.8]), Quad([75.3, 84.4], [73.4, 83.1]), Quad([72.2, 82.8], [71.1, 83.3]), Quad([70.1, 82.2], [68.7, 81.7]), Quad([66.9, 81.3], [65.4, 82.2]), Quad([63.1, 84.8], [60.5, 87.1]), Quad([60.1, 86.5], [60.5, 85.7]), Line([60.0, 83.7]), Line([58.1, 81.7]), Quad([58.4, 79.0], [56.8, 76.8]), Quad([55.4, 75.1], [53.3, 74.5]), Quad([51.5, 74.0], [49.7, 74.5]), Quad([47.8, 72.5], [45.0, 72.4]), Quad([40.8, 72.7], [39.1, 76.5]), Quad([34.7, 73.3], [30.2, 76.3]), Quad([30.2, 75.7], [31.0, 75.2]), Close, Move([14.5, 81.8]), Quad([14.8, 80.7], [15.8, 80.0]), Quad([17.7, 74.4], [23.2, 76.6]), Quad([27.7, 73.6], [30.7, 78.1]), Quad([35.2, 77.9], [35.4, 82.4]), Line([36.6, 83.6]), Quad([40.0, 85.7], [38.3, 89.3]), Quad([39.4, 94.2], [34.6, 93.4]), Quad([34.7, 91.5], [33.7, 89.7]), Quad([32.8, 88.6], [31.5, 88.2]), Quad([31.0, 86.9], [30.0, 86.1]), Line([28.6, 85.4]), Quad([26.3, 85.3], [24.1, 85.9]), Quad([22.8, 83.7], [20.3, 83.6]), Quad([18.4, 83.7], [17.0, 85.1]), Quad([15.4, 84.5], [13.8, 84.9]), Line([11.0, 86.5]), Quad([10.8, 82.7], [14.5, 81.8]), Close],
            &[Move([51.5, 56.4]), Quad([53.9, 53.3], [57.3, 55.3]), Quad([60.2, 53.6], [62.4, 56.1]), Quad([65.3, 55.4], [66.5, 58.2]), Quad([69.7, 58.8], [69.4, 62.0]), Quad([70.8, 63.2], [70.4, 64.9]), Quad([71.7, 67.1], [69.9, 68.9]), Line([69.3, 66.8]), Quad([69.6, 65.1], [68.4, 63.9]), Quad([68.5, 60.6], [65.3, 59.8]), Quad([63.9, 57.1], [61.0, 57.6]), Quad([58.7, 55.2], [55.7, 56.8]), Quad([52.3, 55.0], [49.7, 58.0]), Line([47.6, 58.4]), Quad([49.0, 56.2], [51.5, 56.4]), Close, Move([48.4, 65.6]), Quad([51.2, 64.0], [53.3, 66.4]), Quad([55.8, 65.8], [57.3, 67.8]), Quad([59.8, 67.7], [61.0, 69.9]), Quad([65.8, 71.3], [64.7, 76.1]), Line([64.9, 76.5]), Line([64.8, 76.6]), Quad([67.3, 75.3], [69.6, 76.8]), Quad([71.6, 75.1], [73.7, 76.6]), Quad([74.6, 76.1], [75.6, 76.3]), Quad([80.9, 74.0], [82.5, 79.5]), Quad([84.8, 80.4], [85.0, 82.9]), Quad([87.9, 85.8], [85.5, 89.1]), Quad([86.0, 86.4], [84.0, 84.5]), Quad([83.7, 82.0], [81.4, 81.1]), Quad([79.6, 75.5], [74.1, 77.7]), Line([72.3, 78.0]), Quad([70.2, 76.6], [68.1, 78.1]), Quad([65.7, 76.8], [63.3, 78.0]), Line([63.5, 77.7]), Quad([63.5, 73.3], [59.4, 72.0]), Quad([58.0, 69.9], [55.5, 69.9]), Quad([53.9, 68.0], [51.5, 68.4]), Quad([49.2, 66.3], [46.4, 67.5]), Quad([42.6, 64.6], [39.0, 67.8]), Quad([36.6, 67.1], [34.4, 68.2]), Quad([37.0, 64.5], [41.3, 65.9]), Quad([44.7, 62.4], [48.4, 65.6]), Close, Move([23.2, 76.6]), Quad([27.7, 73.6], [30.7, 78.1]), Quad([35.2, 77.9], [35.4, 82.4]), Line([36.6, 83.6]), Quad([40.0, 85.7], [38.3, 89.3]), Line([38.4, 91.6]), Line([37.3, 91.6]), Line([37.2, 91.4]), Quad([38.9, 87.5], [35.4, 85.3]), Line([34.3, 84.1]), Quad([33.9, 79.6], [29.4, 79.6]), Quad([26.2, 75.3], [21.6, 78.0]), Quad([19.1, 76.8], [16.6, 78.1]), Quad([19.3, 74.7], [23.2, 76.6]), Close, Move([86.4, 89.2]), Line([87.2, 88.7]), Quad([89.6, 86.7], [91.2, 89.4]), Quad([92.0, 89.3], [92.6, 89.9]), Quad([95.2, 90.4], [94.8, 93.0]), Quad([95.8, 94.4], [94.8, 95.8]), Line([94.7, 95.8]), Quad([94.8, 94.8], [94.3, 94.0]), Quad([94.7, 91.2], [91.9, 90.7]), Line([90.6, 90.2]), Quad([88.8, 87.5], [86.3, 89.5]), Line([85.5, 89.9]), Quad([84.6, 89.7], [83.9, 90.4]), Line([82.1, 90.5]), Quad([83.1, 89.1], [84.8, 89.7]), Quad([85.4, 88.9], [86.4, 89.2]), Close],
        ]),
        Shape::paths(&[
            &[Move([51.5, 76.8]), Quad([55.8, 75.7], [57.4, 79.8]), Quad([61.2, 81.1], [60.7, 85.0]), Quad([62.4, 80.7], [66.6, 82.7]), Quad([68.9, 81.0], [71.0, 82.9]), Quad([73.8, 82.2], [75.2, 84.8]), Quad([79.0, 85.8], [78.0, 89.6]), Quad([79.7, 93.3], [75.9, 94.5]), Line([75.5, 95.0]), Line([88.0, 95.0]), Line([88.0, 100.0]), Line([12.0, 100.0]), Line([12.0, 95.0]), Line([18.4, 95.0]), Quad([16.2, 92.7], [18.1, 90.1]), Quad([17.5, 87.9], [19.4, 86.7]), Quad([19.8, 84.2], [22.3, 83.9]), Quad([24.7, 80.6], [27.9, 83.2]), Quad([29.9, 82.1], [31.3, 83.9]), Line([32.3, 83.9]), Quad([34.8, 83.0], [36.6, 85.0]), Line([36.8, 84.5]), Quad([36.3, 81.0], [39.8, 80.4]), Quad([40.5, 78.8], [42.3, 78.8]), Quad([42.9, 77.7], [44.1, 77.4]), Quad([47.5, 73.3], [51.5, 76.8]), Close, Move([35.8, 94.5]), Line([35.5, 95.0]), Line([43.5, 95.0]), Quad([40.2, 93.9], [38.3, 91.1]), Line([37.0, 92.6]), Quad([37.1, 94.0], [35.8, 94.5]), Close, Move([52.5, 95.0]), Line([58.3, 95.0]), Quad([56.9, 93.8], [57.1, 91.9]), Quad([55.2, 94.1], [52.5, 95.0]), Close],
            &[Move([39.8, 80.4]), Quad([40.5, 78.8], [42.3, 78.8]), Quad([42.9, 77.7], [44.1, 77.4]), Quad([47.5, 73.3], [51.5, 76.8]), Quad([55.8, 75.7], [57.4, 79.8]), Quad([61.2, 81.1], [60.7, 85.0]), Quad([62.4, 80.7], [66.6, 82.7]), Quad([68.9, 81.0], [71.0, 82.9]), Quad([73.8, 82.2], [75.2, 84.8]), Quad([79.0, 85.8], [78.0, 89.6]), Quad([79.7, 93.3], [75.9, 94.5]), Quad([75.6, 95.0], [75.2, 94.9]), Quad([75.9, 92.2], [73.6, 90.6]), Quad([70.6, 89.4], [67.5, 89.5]), Quad([66.8, 88.2], [65.3, 87.7]), Line([63.7, 87.7]), Line([62.0, 88.7]), Quad([60.3, 88.2], [58.8, 89.0]), Quad([57.4, 90.1], [57.0, 91.9]), Line([56.7, 91.9]), Quad([55.5, 89.7], [54.9, 87.1]), Quad([53.8, 85.8], [52.0, 85.7]), Quad([51.2, 83.4], [48.9, 82.7]), Quad([46.8, 82.2], [45.1, 83.4]), Quad([43.9, 82.7], [42.5, 82.9]), Quad([40.8, 83.1], [39.7, 84.5]), Line([36.9, 84.6]), Quad([36.2, 81.0], [39.8, 80.4]), Close, Move([18.1, 90.1]), Quad([17.6, 87.9], [19.4, 86.7]), Quad([19.8, 84.2], [22.3, 83.9]), Quad([24.7, 80.6], [27.9, 83.2]), Quad([29.9, 82.1], [31.3, 83.9]), Line([32.3, 83.9]), Quad([37.0, 82.9], [37.3, 87.7]), Quad([39.7, 90.3], [37.0, 92.6]), Quad([37.1, 93.8], [36.1, 94.2]), Quad([34.6, 92.5], [32.6, 91.4]), Quad([32.4, 90.1], [31.4, 89.3]), Quad([30.1, 88.4], [28.6, 88.8]), Quad([27.7, 87.8], [26.5, 87.6]), Quad([22.6, 88.4], [19.4, 90.8]), Quad([17.6, 91.3], [18.1, 90.1]), Close],
            &[Move([42.3, 78.8]), Line([43.7, 77.6]), Line([42.4, 78.9]), Quad([41.3, 79.3], [40.6, 80.2]), Line([39.8, 80.4]), Quad([40.6, 78.8], [42.3, 78.8]), Close, Move([44.3, 77.2]), Quad([47.7, 73.4], [51.5, 76.8]), Quad([55.8, 75.7], [57.4, 79.8]), Quad([61.2, 81.1], [60.7, 85.0]), Line([59.8, 85.8]), Quad([59.6, 82.4], [56.3, 81.3]), Quad([54.6, 77.2], [50.2, 78.1]), Quad([47.6, 75.7], [44.3, 77.2]), Close, Move([27.9, 83.2]), Quad([29.9, 82.1], [31.3, 83.9]), Line([32.3, 83.9]), Quad([37.0, 82.9], [37.3, 87.7]), Quad([39.5, 89.8], [37.6, 92.2]), Quad([37.9, 90.3], [36.5, 89.1]), Quad([35.8, 83.6], [30.3, 85.0]), Quad([28.8, 83.4], [26.8, 84.3]), Quad([24.9, 82.6], [22.5, 83.6]), Quad([25.0, 80.7], [27.9, 83.2]), Close, Move([71.0, 82.9]), Quad([73.8, 82.2], [75.2, 84.8]), Quad([79.0, 85.8], [78.0, 89.6]), Quad([79.3, 91.7], [77.7, 93.6]), Quad([77.9, 92.3], [77.2, 91.1]), Quad([78.1, 87.2], [74.3, 86.0]), Quad([72.8, 83.4], [70.0, 84.1]), Quad([67.8, 82.3], [65.4, 83.8]), Quad([63.4, 82.6], [61.3, 83.7]), Quad([63.5, 81.0], [66.6, 82.7]), Quad([68.9, 81.0], [71.0, 82.9]), Close],
        ]),
    ]
};

// "pillars"
const SHAPES_11: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([35.2, 100.0]), Line([36.0, 98.8]), Line([38.6, 97.3]), Line([37.6, 92.1]), Line([37.5, 88.6]), Line([38.2, 85.8]), Line([40.1, 84.6]), Line([39.0, 79.6]), Line([39.3, 76.2]), Line([39.8, 73.4]), Line([41.1, 72.9]), Line([40.2, 67.6]), Line([40.2, 64.1]), Line([40.6, 61.1]), Line([41.9, 60.6]), Line([40.6, 53.6]), Line([40.6, 48.9]), Line([41.3, 45.0]), Line([44.1, 43.4]), Line([42.8, 39.9]), Line([42.7, 37.6]), Line([43.5, 35.6]), Line([45.2, 34.8]), Line([43.8, 29.6]), Line([43.9, 26.1]), Line([44.6, 23.2]), Line([45.8, 22.5]), Line([45.0, 15.6]), Line([45.0, 11.0]), Line([45.6, 7.2]), Line([47.4, 6.3]), Line([52.5, 6.0]), Line([54.2, 7.2]), Line([54.7, 10.7]), Line([55.0, 14.8]), Line([53.8, 21.1]), Line([56.3, 22.6]), Line([56.6, 26.2]), Line([56.8, 30.6]), Line([56.4, 37.2]), Line([57.7, 38.2]), Line([58.3, 42.2]), Line([57.6, 54.0]), Line([59.6, 55.3]), Line([60.0, 57.7]), Line([60.1, 60.5]), Line([59.8, 64.8]), Line([61.4, 66.0]), Line([61.9, 68.1]), Line([61.8, 70.5]), Line([60.8, 74.1]), Line([63.3, 75.4]), Quad([64.9, 80.2], [62.5, 84.6]), Line([63.2, 86.7]), Line([62.2, 92.8]), Line([63.5, 93.5]), Line([64.4, 95.9]), Line([64.3, 98.7]), Line([63.1, 100.0]), Close],
            &[Move([45.0, 13.3]), Line([45.5, 13.7]), Line([45.2, 17.8]), Line([45.0, 15.6]), Close, Move([53.3, 22.8]), Line([53.1, 15.0]), Line([52.5, 25.8]), Line([52.4, 13.2]), Line([53.1, 13.7]), Line([53.1, 13.1]), Line([53.7, 13.6]), Close, Move([49.4, 41.1]), Line([48.5, 49.0]), Line([48.6, 40.6]), Close, Move([44.5, 45.4]), Line([43.5, 51.4]), Line([43.6, 44.9]), Close, Move([47.6, 53.9]), Line([47.4, 46.5]), Line([47.3, 47.8]), Line([47.2, 42.6]), Line([47.6, 43.1]), Line([47.6, 43.2]), Line([48.1, 43.6]), Close, Move([51.6, 61.8]), Line([52.4, 62.3]), Line([51.7, 75.8]), Close],
            &[Move([51.9, 6.1]), Line([52.5, 6.0]), Line([53.5, 6.7]), Line([53.7, 8.8]), Line([52.7, 13.4]), Line([51.6, 14.3]), Line([52.0, 10.2]), Close, Move([49.0, 34.5]), Line([48.6, 28.3]), Line([48.6, 21.6]), Line([49.5, 20.7]), Line([49.6, 26.2]), Close, Move([46.4, 38.4]), Line([46.0, 31.1]), Line([45.9, 23.1]), Line([46.5, 22.2]), Line([46.7, 28.7]), Close, Move([53.2, 29.2]), Line([53.0, 42.0]), Line([52.0, 42.9]), Line([51.6, 36.7]), Line([51.7, 30.1]), Close, Move([43.9, 42.9]), Line([43.1, 40.8]), Line([43.2, 36.2]), Line([43.5, 35.6]), Line([44.0, 35.4]), Close, Move([43.5, 53.0]), Line([43.0, 44.0]), Line([43.9, 43.6]), Close, Move([53.1, 63.2]), Line([52.0, 64.1]), Line([51.6, 54.7]), Line([51.8, 44.2]), Line([53.3, 43.3]), Close, Move([49.0, 67.8]), Line([48.6, 60.6]), Line([48.7, 52.8]), Line([49.6, 51.9]), Line([49.7, 58.2]), Close, Move([46.6, 52.6]), Line([46.6, 60.6]), Line([45.5, 72.6]), Line([45.0, 63.6]), Line([46.1, 53.5]), Close, Move([53.3, 63.9]), Line([53.1, 68.4]), Line([52.0, 75.1]), Line([51.4, 70.1]), Line([51.9, 64.8]), Close, Move([42.2, 88.9]), Line([42.1, 81.0]), Line([41.6, 72.2]), Line([42.2, 71.3]), Line([43.0, 78.3]), Close, Move([54.5, 9.1]), Line([55.0, 14.8]), Line([53.8, 21.1]), Line([54.7, 21.6]), Line([54.5, 25.6]), Line([53.3, 26.5]), Line([53.4, 20.7]), Line([52.9, 27.8]), Line([51.9, 28.7]), Line([51.5, 15.3]), Line([52.9, 14.4]), Line([53.4, 19.8]), Line([53.8, 9.5]), Close, Move([55.9, 22.3]), Line([56.3, 22.6]), Line([56.7, 28.4]), Line([55.9, 28.8]), Close, Move([55.0, 26.2]), Line([55.6, 33.4]), Line([54.6, 43.3]), Line([53.3, 44.2]), Line([53.3, 27.1]), Close, Move([57.7, 38.2]), Line([58.1, 41.2]), Line([58.2, 45.1]), Line([56.4, 45.9]), Line([55.3, 38.5]), Line([56.1, 30.2]), Line([56.7, 30.0]), Line([56.4, 37.2]), Close, Move([55.1, 61.1]), Line([53.9, 62.0]), Line([53.3, 53.9]), Line([53.3, 44.9]), Line([55.0, 44.0]), Line([55.2, 51.2]), Close, Move([58.1, 61.5]), Line([56.3, 62.4]), Line([56.6, 55.1]), Line([56.4, 46.9]), Line([58.1, 46.3]), Line([57.6, 54.0]), Line([58.8, 54.8]), Close, Move([59.9, 63.7]), Line([59.2, 60.9]), Line([59.7, 55.9]), Line([60.0, 57.7]), Line([60.1, 60.5]), Close, Move([60.7, 67.6]), Line([60.1, 65.0]), Line([61.3, 65.9]), Close, Move([53.9, 62.9]), Line([55.5, 62.0]), Line([56.0, 67.7]), Line([56.3, 63.5]), Line([58.7, 62.6]), Line([58.6, 66.7]), Line([57.3, 72.7]), Line([56.0, 68.4]), Line([56.1, 69.0]), Line([54.9, 78.6]), Line([53.7, 79.5]), Close, Move([54.8, 86.4]), Line([53.9, 83.2]), Line([53.7, 80.3]), Line([55.3, 79.4]), Line([55.6, 82.2]), Close],
            &[Move([55.3, 7.3]), Line([51.6, 7.7]), Line([47.9, 7.6]), Line([44.7, 7.3]), Line([44.8, 6.6]), Line([45.1, 6.2]), Line([45.7, 6.0]), Line([46.5, 4.5]), Line([46.1, 4.5]), Line([46.7, 2.3]), Line([47.3, 4.2]), Line([47.0, 4.2]), Line([47.6, 5.7]), Line([48.1, 5.7]), Line([48.5, 5.9]), Line([48.8, 5.2]), Line([48.6, 5.2]), Line([49.0, 3.9]), Line([49.3, 5.1]), Line([49.1, 5.1]), Line([49.3, 5.5]), Line([49.8, 5.3]), Line([50.1, 4.7]), Line([49.8, 4.7]), Line([50.4, 2.8]), Line([50.9, 4.5]), Line([50.6, 4.5]), Line([51.3, 6.1]), Line([51.1, 6.3]), Line([51.1, 6.5]), Quad([51.8, 5.4], [52.9, 6.2]), Line([53.2, 5.5]), Line([53.1, 5.5]), Line([53.3, 4.4]), Line([53.6, 5.4]), Line([53.5, 5.4]), Line([53.8, 6.2]), Quad([54.7, 5.8], [55.2, 6.7]), Close, Move([54.0, 20.0]), Line([54.2, 20.6]), Line([54.7, 20.8]), Line([54.9, 20.3]), Line([54.7, 20.3]), Line([55.0, 19.1]), Line([55.4, 20.2]), Line([55.2, 20.2]), Line([55.5, 20.9]), Line([56.2, 21.0]), Line([56.4, 21.3]), Line([56.4, 21.8]), Line([54.8, 22.1]), Line([51.9, 21.8]), Line([51.9, 21.2]), Quad([52.6, 20.4], [53.3, 21.2]), Line([53.6, 20.7]), Line([53.9, 20.6]), Close, Move([41.7, 33.7]), Quad([42.0, 33.2], [42.4, 33.7]), Line([42.4, 33.9]), Line([42.0, 34.0]), Line([42.7, 34.2]), Line([42.3, 32.8]), Line([41.1, 32.7]), Line([41.2, 32.3]), Quad([41.5, 31.8], [41.9, 32.3]), Quad([42.5, 31.4], [42.8, 32.4]), Quad([43.2, 31.9], [43.6, 32.4]), Line([43.7, 32.7]), Line([42.6, 32.8]), Line([43.0, 34.3]), Line([43.3, 34.6]), Line([43.8, 34.7]), Line([44.1, 35.0]), Quad([45.1, 34.0], [46.0, 35.0]), Quad([46.9, 34.2], [47.7, 35.0]), Line([47.8, 35.5]), Line([45.9, 35.8]), Line([42.3, 35.5]), Line([42.4, 35.0]), Line([43.0, 34.6]), Line([42.8, 34.4]), Line([41.6, 34.1]), Line([40.1, 33.9]), Line([40.1, 33.7]), Quad([40.5, 33.3], [40.9, 33.7]), Quad([41.2, 33.1], [41.7, 33.7]), Close, Move([55.8, 36.6]), Line([56.1, 36.6]), Line([56.4, 36.8]), Line([56.7, 37.3]), Line([57.1, 36.9]), Line([57.4, 36.9]), Line([57.7, 37.1]), Line([58.1, 36.6]), Line([58.6, 35.1]), Line([57.4, 34.9]), Line([57.5, 34.6]), Quad([57.9, 34.1], [58.3, 34.6]), Quad([58.7, 33.6], [59.2, 34.5]), Quad([59.7, 34.0], [60.1, 34.5]), Line([60.1, 34.9]), Line([58.8, 35.1]), Line([58.4, 36.6]), Line([59.2, 36.4]), Line([58.8, 36.3]), Line([58.8, 36.0]), Quad([59.2, 35.6], [59.6, 36.0]), Quad([59.9, 35.5], [60.4, 35.9]), Quad([60.8, 35.5], [61.2, 35.9]), Line([61.2, 36.3]), Line([59.7, 36.4]), Line([58.3, 36.7]), Line([57.8, 37.2]), Line([57.8, 37.3]), Line([57.9, 37.9]), Line([56.6, 38.2]), Line([54.1, 37.9]), Line([54.1, 37.4]), Line([54.6, 37.0]), Line([54.9, 37.0]), Line([55.3, 37.4]), Line([55.6, 36.8]), Close, Move([39.5, 42.0]), Quad([39.9, 41.5], [40.4, 42.0]), Line([40.4, 42.3]), Line([39.9, 42.4]), Line([40.9, 42.6]), Line([40.4, 40.9]), Line([38.9, 40.7]), Line([38.9, 40.3]), Quad([39.4, 39.7], [39.9, 40.3]), Quad([40.4, 39.2], [41.0, 40.3]), Quad([41.5, 39.7], [41.9, 40.3]), Line([42.0, 40.7]), Line([40.6, 40.9]), Line([41.1, 42.7]), Line([41.9, 43.3]), Line([42.1, 43.2]), Line([42.4, 43.2]), Line([42.8, 43.6]), Line([43.1, 43.1]), Line([43.3, 43.0]), Line([43.7, 43.0]), Line([43.9, 43.1]), Line([44.2, 43.6]), Line([44.6, 43.2]), Line([44.9, 43.2]), Line([45.4, 43.6]), Line([45.4, 44.1]), Line([44.1, 44.4]), Line([41.6, 44.1]), Line([41.7, 43.5]), Line([40.9, 42.8]), Quad([39.3, 42.3], [37.6, 42.3]), Line([37.6, 41.9]), Quad([38.1, 41.4], [38.5, 41.9]), Quad([39.1, 41.3], [39.5, 42.0]), Close, Move([44.1, 52.3]), Line([44.2, 51.7]), Quad([44.8, 51.0], [45.5, 51.7]), Quad([45.6, 51.0], [46.3, 51.0]), Line([46.6, 49.9]), Line([46.9, 50.9]), Line([46.8, 50.9]), Line([47.1, 51.7]), Quad([47.8, 51.1], [48.4, 51.8]), Line([48.4, 52.3]), Line([46.7, 52.5]), Line([46.6, 52.6]), Line([46.6, 52.5]), Close, Move([57.4, 53.6]), Line([57.4, 53.5]), Line([57.2, 53.5]), Line([57.5, 52.7]), Line([57.7, 53.5]), Line([57.6, 53.5]), Line([57.6, 53.6]), Line([58.1, 53.6]), Line([58.3, 53.1]), Line([58.1, 53.1]), Line([58.5, 51.8]), Line([58.8, 53.0]), Line([58.6, 53.0]), Line([59.0, 53.8]), Quad([59.8, 53.5], [60.3, 54.1]), Line([60.4, 54.7]), Line([58.4, 55.0]), Line([54.8, 54.7]), Line([54.9, 54.2]), Quad([55.7, 53.3], [56.6, 54.2]), Quad([56.8, 53.7], [57.4, 53.6]), Close, Move([53.5, 55.9]), Line([53.6, 55.2]), Line([53.9, 56.0]), Line([53.7, 56.0]), Line([53.8, 56.2]), Quad([54.6, 55.6], [55.2, 56.3]), Line([55.2, 56.9]), Line([53.7, 57.1]), Line([53.6, 57.2]), Line([53.6, 57.1]), Line([50.7, 56.9]), Line([50.8, 56.5]), Quad([51.5, 55.7], [52.2, 56.5]), Quad([52.4, 55.4], [53.5, 55.9]), Close, Move([58.6, 64.9]), Quad([59.4, 63.8], [60.3, 64.9]), Quad([60.6, 64.4], [61.2, 64.5]), Line([62.0, 63.9]), Line([62.7, 61.8]), Line([61.1, 61.6]), Line([61.1, 61.2]), Quad([61.6, 60.5], [62.2, 61.2]), Quad([62.7, 60.2], [63.5, 61.1]), Quad([64.0, 60.4], [64.6, 61.1]), Line([64.6, 61.6]), Line([62.9, 61.8]), Line([62.3, 63.8]), Line([63.5, 63.5]), Line([62.8, 63.4]), Line([62.9, 62.9]), Quad([63.4, 62.3], [63.9, 62.9]), Quad([64.5, 61.9], [65.0, 63.0]), Quad([65.5, 62.4], [66.0, 63.0]), Line([66.0, 63.4]), Line([64.9, 63.6]), Line([63.9, 63.5]), Line([62.2, 64.0]), Line([61.5, 64.6]), Line([61.7, 64.9]), Line([61.8, 65.5]), Line([60.1, 65.7]), Line([57.1, 65.5]), Line([57.2, 64.9]), Quad([57.9, 64.1], [58.6, 64.9]), Close],
        ]),
        Shape::paths(&[
            &[Move([32.4, 100.0]), Line([32.2, 95.9]), Line([32.8, 91.9]), Line([34.6, 90.9]), Line([33.7, 86.3]), Line([33.9, 83.2]), Line([34.3, 80.6]), Line([35.4, 80.0]), Line([34.3, 72.9]), Line([34.4, 68.2]), Line([35.2, 64.3]), Line([36.8, 63.3]), Line([35.7, 58.7]), Line([36.5, 53.0]), Line([37.5, 52.3]), Line([36.8, 46.8]), Line([37.0, 43.2]), Line([37.5, 40.2]), Line([38.6, 39.5]), Line([37.8, 34.3]), Line([37.8, 30.9]), Line([38.5, 28.0]), Line([40.9, 26.5]), Line([39.9, 20.5]), Line([40.1, 16.5]), Line([40.6, 13.2]), Line([42.4, 12.5]), Line([47.4, 12.2]), Line([49.0, 13.2]), Line([49.5, 16.1]), Line([49.7, 19.5]), Line([48.8, 24.6]), Line([49.7, 25.2]), Line([50.2, 28.0]), Line([50.4, 31.5]), Line([49.4, 36.6]), Line([51.6, 37.9]), Line([52.3, 41.9]), Line([52.2, 46.6]), Line([51.3, 53.6]), Line([52.4, 54.2]), Line([52.9, 57.6]), Line([53.0, 61.7]), Line([52.3, 67.8]), Line([53.5, 68.6]), Line([54.2, 72.3]), Line([54.4, 76.7]), Line([53.6, 80.1]), Line([55.2, 78.9]), Line([54.6, 74.8]), Line([54.8, 72.1]), Line([55.3, 69.9]), Line([54.3, 65.9]), Line([54.8, 61.5]), Line([56.4, 60.4]), Line([55.8, 55.4]), Line([55.9, 52.1]), Line([56.3, 49.3]), Line([58.3, 48.0]), Line([57.4, 42.2]), Line([58.2, 35.2]), Line([59.3, 34.2]), Line([62.8, 34.4]), Line([64.0, 35.2]), Line([64.5, 39.2]), Line([63.8, 51.1]), Line([65.6, 52.3]), Line([66.3, 56.0]), Line([66.1, 60.4]), Line([64.9, 67.0]), Line([67.6, 68.4]), Line([68.5, 71.6]), Line([67.6, 81.0]), Line([66.7, 81.6]), Line([67.3, 85.6]), Line([67.5, 90.4]), Line([66.4, 97.5]), Line([67.4, 98.0]), Line([67.9, 100.0]), Close],
            &[Move([38.8, 30.2]), Line([38.1, 36.0]), Line([37.9, 34.8]), Line([37.9, 30.7]), Line([38.1, 29.8]), Close, Move([40.6, 38.1]), Line([39.8, 48.3]), Line([39.8, 37.6]), Close, Move([40.6, 55.7]), Line([40.6, 47.7]), Line([41.5, 48.2]), Line([41.0, 51.7]), Close, Move([46.5, 49.9]), Line([46.9, 50.4]), Line([46.9, 56.0]), Line([46.4, 62.0]), Line([46.4, 57.7]), Line([46.1, 61.6]), Line([45.8, 66.3]), Line([45.7, 56.9]), Line([46.5, 57.4]), Close, Move([38.8, 69.6]), Line([38.0, 83.9]), Line([38.0, 69.1]), Close, Move([46.1, 38.2]), Line([46.2, 23.3]), Line([46.8, 23.8]), Line([46.6, 30.8]), Close, Move([63.1, 43.8]), Line([62.6, 46.0]), Line([62.4, 48.6]), Line([62.2, 43.3]), Close, Move([58.6, 55.5]), Line([58.4, 48.3]), Line([59.2, 48.8]), Close, Move([62.9, 63.6]), Line([61.9, 78.0]), Line([61.9, 71.3]), Line([61.7, 76.0]), Line([61.5, 65.8]), Line([61.9, 66.1]), Line([61.9, 63.1]), Close, Move([60.9, 68.9]), Line([61.4, 69.4]), Line([61.3, 72.0]), Line([60.8, 75.1]), Close],
            &[Move([40.0, 18.5]), Line([40.3, 22.9]), Line([39.9, 20.5]), Close, Move([48.8, 24.6]), Line([48.9, 24.7]), Line([48.3, 31.8]), Line([46.6, 32.7]), Line([47.0, 12.2]), Line([47.4, 12.2]), Line([49.0, 13.2]), Line([49.5, 16.1]), Line([49.7, 19.5]), Line([49.2, 22.5]), Line([49.1, 21.7]), Close, Move([45.0, 14.9]), Line([45.5, 21.8]), Line([44.3, 32.2]), Line([44.3, 24.4]), Line([44.0, 15.8]), Close, Move([39.0, 27.7]), Line([40.5, 26.7]), Line([40.6, 27.8]), Line([39.7, 42.5]), Close, Move([42.9, 48.3]), Line([42.1, 37.9]), Line([42.1, 26.0]), Line([43.2, 25.1]), Line([43.3, 34.4]), Close, Move([48.7, 33.3]), Line([49.0, 38.1]), Line([49.0, 44.5]), Line([47.3, 45.4]), Line([46.6, 39.9]), Line([46.5, 34.2]), Close, Move([44.4, 53.6]), Line([44.6, 48.6]), Line([44.5, 43.3]), Line([45.4, 42.4]), Line([45.8, 46.9]), Close, Move([48.5, 54.9]), Line([46.8, 55.8]), Line([46.6, 51.3]), Line([47.0, 46.7]), Line([49.3, 45.8]), Close, Move([39.6, 52.5]), Line([39.9, 59.0]), Line([38.9, 68.7]), Line([38.5, 53.4]), Close, Move([48.9, 56.4]), Line([49.5, 65.3]), Line([49.2, 77.9]), Line([47.5, 78.8]), Line([46.6, 68.7]), Line([46.6, 57.3]), Close, Move([42.3, 73.5]), Line([41.5, 68.3]), Line([41.7, 62.8]), Line([42.8, 61.9]), Line([42.9, 66.5]), Close, Move([45.7, 68.9]), Line([45.8, 71.5]), Line([44.3, 74.4]), Line([44.8, 69.8]), Close, Move([49.6, 78.7]), Line([49.8, 82.5]), Line([48.4, 88.3]), Line([47.3, 84.0]), Line([47.4, 79.6]), Close, Move([49.9, 34.3]), Line([49.4, 34.5]), Line([49.2, 24.9]), Line([49.7, 25.2]), Line([50.2, 28.0]), Line([50.4, 31.5]), Close, Move([51.4, 49.1]), Line([49.7, 50.0]), Line([49.7, 43.3]), Line([49.5, 36.7]), Line([51.6, 37.9]), Line([51.9, 39.9]), Line([52.0, 41.1]), Close, Move([62.8, 34.4]), Line([64.0, 35.2]), Line([64.5, 39.2]), Line([63.8, 51.1]), Line([64.3, 51.4]), Line([64.1, 55.3]), Line([62.5, 56.2]), Line([63.0, 45.3]), Close, Move([65.4, 52.1]), Line([65.6, 52.3]), Line([65.9, 53.5]), Line([65.5, 53.7]), Close, Move([57.2, 48.7]), Line([58.1, 48.1]), Line([57.4, 61.0]), Close, Move([52.1, 61.3]), Line([50.4, 62.2]), Line([49.7, 51.7]), Line([51.7, 51.0]), Line([51.3, 53.6]), Line([52.4, 54.2]), Line([52.7, 56.2]), Close, Move([65.5, 55.3]), Line([66.1, 55.2]), Line([66.3, 56.0]), Line([66.1, 60.4]), Line([65.8, 62.2]), Line([65.9, 59.4]), Close, Move([62.5, 57.6]), Line([64.7, 56.7]), Line([64.5, 74.8]), Line([64.3, 75.7]), Line([62.5, 67.1]), Close, Move([51.0, 70.4]), Line([50.2, 66.8]), Line([50.4, 63.4]), Line([52.7, 62.5]), Line([52.8, 63.5]), Line([52.4, 67.0]), Line([51.2, 69.5]), Close, Move([65.7, 67.4]), Line([67.6, 68.4]), Line([68.1, 70.4]), Line([67.5, 71.8]), Line([65.8, 68.5]), Close, Move([53.9, 71.0]), Line([54.3, 74.9]), Close, Move([56.4, 79.3]), Line([56.9, 75.0]), Line([56.1, 70.6]), Line([57.1, 69.7]), Line([57.9, 73.5]), Line([56.5, 78.4]), Close, Move([60.5, 89.9]), Line([59.9, 78.2]), Line([59.5, 64.8]), Line([60.2, 63.9]), Line([61.1, 74.3]), Close],
            &[Move([49.6, 13.3]), Line([46.4, 13.7]), Line([43.1, 13.6]), Line([40.4, 13.3]), Line([40.4, 12.6]), Line([40.7, 12.2]), Line([41.1, 11.9]), Line([41.3, 11.9]), Line([42.0, 10.6]), Line([41.7, 10.6]), Line([42.2, 8.6]), Line([42.7, 10.4]), Line([42.5, 10.4]), Line([43.0, 11.7]), Line([43.4, 11.7]), Line([43.5, 11.7]), Line([44.0, 10.9]), Line([43.7, 10.9]), Line([44.2, 9.1]), Line([44.6, 10.7]), Line([44.4, 10.7]), Line([44.8, 11.7]), Line([45.2, 11.7]), Line([45.6, 11.9]), Line([45.8, 11.6]), Line([45.6, 11.6]), Line([45.9, 10.5]), Line([46.2, 11.5]), Line([46.0, 11.5]), Line([46.2, 11.8]), Line([46.6, 11.5]), Line([47.1, 11.5]), Line([47.3, 11.6]), Line([47.3, 11.4]), Line([47.2, 11.4]), Line([47.5, 10.3]), Line([47.8, 11.3]), Line([47.6, 11.3]), Line([48.0, 12.3]), Line([47.8, 12.5]), Line([47.8, 12.7]), Line([48.1, 12.3]), Line([48.5, 12.1]), Line([48.9, 12.1]), Line([49.3, 12.3]), Line([49.6, 12.7]), Close, Move([46.3, 23.5]), Line([46.2, 23.6]), Line([46.1, 23.5]), Line([43.9, 23.3]), Line([44.0, 22.7]), Quad([44.8, 22.0], [45.7, 22.7]), Line([46.0, 22.3]), Line([46.2, 21.4]), Line([46.4, 22.1]), Line([46.8, 22.1]), Line([47.4, 22.5]), Line([47.5, 22.9]), Quad([48.4, 22.1], [49.2, 22.9]), Line([49.3, 23.3]), Line([47.4, 23.5]), Close, Move([37.2, 25.3]), Quad([37.6, 24.9], [37.9, 25.3]), Line([37.9, 25.6]), Line([37.5, 25.7]), Line([38.3, 25.9]), Line([37.9, 24.4]), Line([36.6, 24.3]), Line([36.7, 23.9]), Quad([37.1, 23.4], [37.5, 23.9]), Quad([38.0, 22.9], [38.4, 23.9]), Quad([38.8, 23.4], [39.2, 23.9]), Line([39.3, 24.3]), Line([38.1, 24.4]), Line([38.6, 25.9]), Line([39.1, 26.4]), Line([39.3, 26.2]), Line([39.6, 26.2]), Line([40.0, 26.7]), Line([40.5, 26.2]), Line([40.8, 26.2]), Line([41.3, 26.7]), Line([41.8, 26.2]), Line([42.1, 26.2]), Line([42.5, 26.7]), Line([42.5, 27.2]), Line([41.2, 27.5]), Line([38.8, 27.2]), Line([38.9, 26.5]), Line([38.4, 26.0]), Quad([37.0, 25.6], [35.6, 25.6]), Line([35.6, 25.3]), Quad([36.0, 24.9], [36.3, 25.3]), Quad([36.8, 24.7], [37.2, 25.3]), Close, Move([46.2, 26.2]), Quad([47.0, 25.4], [47.8, 26.2]), Line([47.8, 26.7]), Line([45.5, 26.9]), Line([45.5, 27.0]), Line([45.4, 26.9]), Line([42.8, 26.7]), Line([42.8, 26.2]), Quad([43.6, 25.5], [44.4, 26.2]), Quad([44.7, 25.8], [45.2, 25.7]), Line([45.3, 25.5]), Line([45.1, 25.5]), Line([45.5, 24.3]), Line([45.8, 25.4]), Line([45.6, 25.4]), Line([45.8, 25.9]), Close, Move([48.7, 36.9]), Line([48.8, 36.4]), Line([49.3, 36.0]), Line([49.5, 35.5]), Line([49.6, 36.0]), Line([50.2, 36.2]), Line([50.3, 35.9]), Line([50.1, 35.9]), Line([50.5, 34.7]), Line([50.8, 35.7]), Line([50.6, 35.7]), Line([50.9, 36.5]), Quad([51.6, 36.3], [52.1, 36.9]), Line([52.1, 37.3]), Line([50.3, 37.6]), Line([47.0, 37.3]), Line([47.0, 36.9]), Quad([47.9, 36.1], [48.7, 36.9]), Close, Move([33.4, 62.2]), Quad([33.8, 61.7], [34.2, 62.2]), Line([34.2, 62.4]), Line([33.7, 62.5]), Line([34.5, 62.7]), Line([34.1, 61.3]), Line([32.9, 61.1]), Line([32.9, 60.8]), Quad([33.3, 60.3], [33.7, 60.8]), Quad([34.1, 60.1], [34.6, 60.8]), Quad([35.0, 60.3], [35.4, 60.8]), Line([35.5, 61.1]), Line([34.3, 61.3]), Line([34.8, 62.8]), Line([35.2, 63.2]), Line([35.7, 63.3]), Line([35.9, 63.6]), Quad([36.8, 62.2], [37.8, 63.5]), Quad([38.7, 62.7], [39.5, 63.5]), Line([39.6, 64.0]), Line([37.7, 64.3]), Line([34.2, 64.0]), Line([34.2, 63.6]), Line([34.9, 63.2]), Line([34.6, 62.9]), Quad([33.2, 62.5], [31.9, 62.4]), Line([31.9, 62.2]), Quad([32.2, 61.7], [32.6, 62.2]), Quad([33.0, 61.4], [33.4, 62.2]), Close, Move([64.1, 35.3]), Line([61.9, 35.7]), Line([59.8, 35.6]), Line([57.9, 35.3]), Line([57.9, 34.7]), Line([58.3, 34.2]), Line([58.1, 34.1]), Line([58.8, 32.8]), Line([58.5, 32.8]), Line([59.0, 31.0]), Line([59.4, 32.3]), Line([60.0, 30.2]), Line([60.5, 32.2]), Line([60.2, 32.2]), Line([60.7, 33.3]), Line([61.1, 32.5]), Line([60.8, 32.5]), Line([61.3, 30.4]), Line([61.9, 32.3]), Line([61.6, 32.3]), Line([62.2, 33.8]), Line([62.4, 33.8]), Line([62.7, 34.0]), Line([63.0, 33.4]), Line([62.8, 33.4]), Line([63.1, 32.3]), Line([63.4, 33.3]), Line([63.3, 33.3]), Line([63.6, 34.1]), Line([64.1, 34.7]), Close, Move([54.0, 46.8]), Quad([54.4, 45.8], [54.8, 46.8]), Quad([55.2, 46.3], [55.6, 46.8]), Line([55.6, 47.0]), Line([55.1, 47.1]), Line([56.0, 47.3]), Line([55.5, 45.8]), Line([54.3, 45.7]), Line([54.3, 45.3]), Quad([54.7, 44.8], [55.1, 45.3]), Quad([55.6, 44.6], [56.1, 45.3]), Quad([56.5, 44.8], [56.9, 45.3]), Line([56.9, 45.7]), Line([55.8, 45.8]), Line([56.2, 47.4]), Line([56.6, 47.7]), Line([57.3, 47.9]), Line([57.5, 48.1]), Quad([58.4, 46.5], [59.3, 48.1]), Quad([60.0, 47.3], [60.8, 48.1]), Line([60.9, 48.7]), Line([59.1, 48.9]), Line([55.9, 48.7]), Line([55.9, 48.1]), Line([56.3, 47.8]), Line([56.0, 47.5]), Quad([54.6, 47.1], [53.2, 47.0]), Line([53.2, 46.8]), Quad([53.6, 46.3], [54.0, 46.8]), Close, Move([69.1, 49.4]), Quad([69.6, 48.9], [70.1, 49.4]), Line([70.1, 49.8]), Line([69.0, 50.0]), Line([68.1, 50.0]), Line([66.4, 50.4]), Line([65.8, 50.9]), Line([66.3, 51.3]), Line([66.3, 51.8]), Line([64.5, 52.1]), Line([61.1, 51.8]), Line([61.2, 51.4]), Quad([62.0, 50.5], [62.8, 51.4]), Quad([63.7, 50.3], [64.7, 51.3]), Line([64.9, 51.0]), Line([65.5, 50.9]), Line([66.2, 50.3]), Line([66.8, 48.3]), Line([65.3, 48.1]), Line([65.4, 47.6]), Quad([65.9, 46.9], [66.4, 47.6]), Quad([67.0, 46.8], [67.6, 47.6]), Quad([68.2, 47.0], [68.7, 47.6]), Line([68.7, 48.1]), Line([67.1, 48.3]), Line([66.5, 50.2]), Line([67.7, 49.9]), Line([67.0, 49.8]), Line([67.1, 49.5]), Quad([67.5, 48.9], [68.0, 49.5]), Quad([68.5, 48.4], [69.1, 49.4]), Close, Move([52.9, 59.7]), Line([52.9, 59.1]), Line([53.3, 59.4]), Quad([53.6, 59.0], [54.0, 59.4]), Line([54.0, 59.6]), Line([53.6, 59.7]), Line([54.3, 59.9]), Line([53.9, 58.5]), Line([52.9, 58.4]), Line([52.9, 57.9]), Quad([53.3, 57.6], [53.5, 58.0]), Quad([54.0, 57.3], [54.4, 58.0]), Quad([54.8, 57.5], [55.2, 58.0]), Line([55.2, 58.4]), Line([54.1, 58.5]), Line([54.6, 59.9]), Line([54.8, 60.1]), Line([55.5, 60.3]), Line([55.7, 60.5]), Quad([56.7, 59.5], [57.5, 60.6]), Quad([58.3, 59.8], [59.1, 60.6]), Line([59.1, 61.1]), Line([57.4, 61.4]), Line([54.1, 61.1]), Line([54.1, 60.5]), Line([54.5, 60.2]), Line([54.4, 60.0]), Close, Move([61.7, 61.3]), Line([61.9, 61.0]), Line([61.7, 61.0]), Line([62.0, 60.0]), Line([62.3, 60.9]), Line([62.1, 60.9]), Line([62.3, 61.3]), Quad([63.0, 61.0], [63.4, 61.6]), Line([63.5, 62.0]), Line([62.1, 62.2]), Line([62.0, 62.3]), Line([61.9, 62.3]), Line([58.7, 62.0]), Line([58.8, 61.6]), Quad([59.5, 60.9], [60.3, 61.6]), Quad([60.8, 60.7], [61.7, 61.3]), Close, Move([64.1, 66.8]), Line([64.4, 66.8]), Line([64.8, 67.2]), Line([65.2, 66.7]), Line([65.3, 66.5]), Line([65.2, 66.5]), Line([65.4, 65.5]), Line([65.7, 66.4]), Line([65.5, 66.4]), Line([65.6, 66.6]), Line([65.7, 66.6]), Line([65.9, 66.7]), Line([66.2, 66.0]), Line([66.0, 66.0]), Line([66.4, 64.6]), Line([66.8, 65.9]), Line([66.6, 65.9]), Line([67.0, 66.8]), Line([67.3, 67.2]), Line([67.4, 67.7]), Line([66.1, 68.0]), Line([63.6, 67.7]), Line([63.7, 67.2]), Close],
        ]),
        Shape::paths(&[
            &[Move([33.9, 100.0]), Line([34.7, 99.9]), Line([36.6, 99.1]), Line([35.3, 94.8]), Line([35.5, 91.9]), Line([35.9, 89.5]), Line([38.0, 88.1]), Line([37.3, 82.6]), Line([37.4, 78.9]), Line([37.9, 75.8]), Line([39.5, 74.8]), Line([38.5, 71.6]), Line([38.6, 69.4]), Line([39.4, 67.7]), Line([41.3, 66.8]), Line([40.2, 60.7]), Line([39.8, 56.6]), Line([40.6, 53.2]), Line([41.9, 52.5]), Line([41.2, 46.3]), Line([41.1, 42.2]), Line([41.6, 38.8]), Line([43.6, 37.8]), Line([42.3, 33.0]), Line([43.0, 27.2]), Line([45.8, 26.1]), Line([54.3, 26.4]), Line([57.2, 27.2]), Line([57.9, 32.7]), Line([57.1, 37.2]), Line([58.5, 38.1]), Line([59.2, 41.7]), Line([59.3, 46.0]), Line([57.8, 52.5]), Line([60.4, 53.8]), Line([61.2, 62.0]), Line([60.0, 68.7]), Line([62.4, 70.1]), Line([63.2, 73.8]), Line([61.9, 84.6]), Line([63.9, 85.7]), Line([64.5, 88.0]), Line([64.8, 90.7]), Line([64.1, 94.8]), Line([64.9, 95.5]), Line([65.7, 97.6]), Line([65.5, 100.0]), Close],
            &[Move([44.6, 31.1]), Line([43.8, 38.9]), Line([43.9, 30.6]), Close, Move([44.0, 41.2]), Line([43.7, 47.9]), Line([43.1, 55.1]), Line([43.3, 40.7]), Close, Move([49.0, 43.4]), Line([49.4, 43.9]), Line([49.4, 50.4]), Line([49.1, 57.3]), Close, Move([51.8, 47.9]), Line([52.4, 48.4]), Line([52.0, 62.1]), Close, Move([52.9, 50.1]), Line([53.6, 50.6]), Line([53.1, 60.2]), Close, Move([40.8, 53.1]), Line([40.1, 57.2]), Line([40.1, 55.4]), Line([40.6, 53.2]), Close, Move([49.5, 51.6]), Line([50.0, 52.1]), Line([49.9, 56.1]), Line([49.2, 60.6]), Close, Move([44.0, 70.0]), Line([44.1, 60.2]), Line([44.8, 60.7]), Close, Move([47.3, 68.6]), Line([47.2, 62.2]), Line([47.7, 62.7]), Close],
            &[Move([51.0, 33.8]), Line([50.6, 26.3]), Line([52.3, 26.4]), Line([52.5, 27.7]), Line([52.1, 32.9]), Close, Move([52.3, 45.3]), Line([51.3, 46.2]), Line([50.9, 35.2]), Line([52.4, 34.3]), Line([52.6, 39.1]), Close, Move([46.0, 46.1]), Line([46.1, 41.8]), Line([46.0, 37.5]), Line([46.7, 36.6]), Line([47.3, 40.4]), Line([46.1, 45.2]), Close, Move([43.1, 61.9]), Line([42.8, 52.6]), Line([43.0, 42.2]), Line([44.1, 41.3]), Line([44.4, 49.5]), Close, Move([41.0, 53.0]), Line([41.6, 62.6]), Line([41.2, 66.6]), Line([40.7, 63.6]), Line([40.4, 54.3]), Line([40.5, 53.7]), Close, Move([46.0, 73.1]), Line([45.3, 65.9]), Line([45.5, 57.9]), Line([46.2, 57.0]), Line([46.4, 63.5]), Close, Move([49.1, 78.3]), Line([48.5, 67.7]), Line([48.5, 55.7]), Line([49.6, 54.8]), Line([50.5, 64.2]), Close, Move([40.3, 76.9]), Line([40.8, 67.0]), Line([41.2, 66.8]), Close, Move([57.5, 46.3]), Line([57.0, 52.5]), Line([55.3, 53.4]), Line([55.3, 41.5]), Line([57.2, 40.7]), Line([57.2, 39.0]), Line([57.1, 39.7]), Line([55.4, 40.6]), Line([54.8, 37.5]), Line([54.4, 44.5]), Line([52.9, 45.4]), Line([52.6, 29.5]), Line([54.4, 28.7]), Line([54.4, 28.5]), Line([56.7, 27.6]), Line([57.5, 32.5]), Line([57.7, 30.4]), Line([57.9, 32.7]), Line([57.1, 37.2]), Line([58.5, 38.1]), Line([59.2, 41.7]), Line([59.3, 45.7]), Line([57.5, 46.6]), Close, Move([58.3, 57.6]), Line([57.7, 52.6]), Line([57.6, 47.4]), Line([59.1, 46.8]), Line([57.8, 52.5]), Line([60.1, 53.7]), Line([60.1, 56.7]), Close, Move([53.5, 56.4]), Line([52.9, 54.4]), Line([52.6, 68.0]), Line([51.5, 68.9]), Line([50.8, 58.7]), Line([51.1, 47.1]), Line([52.6, 46.2]), Line([52.6, 48.1]), Line([52.8, 46.7]), Line([54.7, 45.8]), Line([54.9, 55.5]), Close, Move([57.4, 67.5]), Line([55.7, 68.4]), Line([54.9, 62.2]), Line([53.7, 66.4]), Line([53.0, 61.8]), Line([53.3, 57.2]), Line([55.2, 56.3]), Line([55.2, 56.5]), Line([55.3, 55.1]), Line([57.6, 54.2]), Line([58.1, 59.7]), Line([58.2, 58.6]), Line([60.6, 57.7]), Line([60.5, 61.9]), Line([58.6, 68.2]), Line([57.7, 64.2]), Close, Move([60.7, 65.1]), Line([61.0, 58.6]), Line([61.2, 62.0]), Close, Move([55.7, 76.3]), Line([55.2, 72.6]), Line([55.6, 68.9]), Line([57.9, 68.0]), Line([57.8, 71.4]), Line([55.9, 75.4]), Close, Move([60.9, 69.3]), Line([62.4, 70.1]), Line([62.9, 72.2]), Line([62.6, 77.0]), Line([62.3, 77.9]), Close, Move([51.5, 85.4]), Line([51.0, 78.3]), Line([51.3, 70.4]), Line([52.8, 69.5]), Line([52.4, 75.9]), Close],
            &[Move([44.5, 25.5]), Line([44.3, 25.5]), Line([44.6, 26.1]), Line([45.0, 26.2]), Line([45.4, 26.6]), Line([46.0, 26.1]), Line([47.0, 25.8]), Line([47.7, 24.4]), Line([47.4, 24.4]), Line([48.0, 22.2]), Line([48.6, 24.2]), Line([48.3, 24.2]), Line([48.9, 25.7]), Quad([49.8, 25.1], [50.8, 25.5]), Line([51.4, 24.3]), Line([51.1, 24.3]), Line([51.7, 22.0]), Line([52.3, 24.1]), Line([51.9, 24.1]), Line([52.6, 25.7]), Line([52.9, 25.7]), Line([53.6, 24.3]), Line([53.2, 24.3]), Line([53.8, 22.1]), Line([54.4, 24.1]), Line([54.1, 24.1]), Line([54.9, 26.1]), Line([54.5, 26.4]), Line([54.6, 26.6]), Quad([56.0, 25.3], [57.4, 26.6]), Line([57.4, 27.3]), Line([52.2, 27.7]), Line([47.0, 27.6]), Line([42.6, 27.3]), Line([42.6, 26.6]), Line([43.1, 26.2]), Line([43.9, 26.0]), Line([44.1, 25.6]), Line([43.9, 25.6]), Line([44.2, 24.5]), Close, Move([62.0, 35.9]), Line([62.0, 36.2]), Line([60.5, 36.3]), Line([59.1, 36.7]), Line([58.6, 37.2]), Line([58.6, 37.9]), Line([57.4, 38.1]), Line([55.0, 37.9]), Line([55.0, 37.3]), Line([55.4, 36.9]), Line([55.7, 36.9]), Line([56.1, 37.3]), Line([56.6, 36.8]), Line([56.9, 36.8]), Line([57.2, 36.9]), Line([57.4, 37.3]), Line([57.9, 36.9]), Line([58.2, 36.9]), Line([58.4, 37.0]), Line([58.9, 36.6]), Line([59.4, 35.0]), Line([58.2, 34.9]), Line([58.3, 34.5]), Quad([58.7, 34.0], [59.1, 34.5]), Quad([59.6, 33.6], [60.1, 34.5]), Quad([60.5, 34.0], [60.9, 34.5]), Line([60.9, 34.9]), Line([59.6, 35.0]), Line([59.2, 36.5]), Line([60.0, 36.3]), Line([59.6, 36.2]), Line([59.6, 35.9]), Quad([60.0, 35.5], [60.4, 35.9]), Quad([60.8, 35.4], [61.2, 35.9]), Quad([61.6, 35.5], [62.0, 35.9]), Close, Move([39.1, 36.1]), Quad([39.6, 35.5], [40.1, 36.1]), Line([40.1, 36.5]), Line([39.5, 36.6]), Line([40.6, 36.9]), Line([40.0, 35.0]), Line([38.4, 34.8]), Line([38.5, 34.4]), Quad([39.0, 33.7], [39.5, 34.4]), Quad([40.1, 33.3], [40.7, 34.3]), Quad([41.2, 33.7], [41.7, 34.3]), Line([41.8, 34.8]), Line([40.3, 35.0]), Line([40.9, 36.9]), Line([41.7, 37.7]), Line([42.0, 37.5]), Line([42.3, 37.5]), Line([42.7, 37.9]), Line([42.9, 37.4]), Line([43.2, 37.2]), Line([43.5, 37.2]), Line([43.8, 37.4]), Line([44.0, 38.0]), Line([44.4, 37.6]), Line([44.7, 37.6]), Line([45.2, 38.0]), Line([45.2, 38.5]), Line([43.9, 38.7]), Line([41.5, 38.5]), Line([41.6, 37.9]), Line([40.7, 37.1]), Line([40.7, 37.0]), Quad([38.9, 36.6], [37.1, 36.5]), Line([37.1, 36.2]), Quad([37.6, 35.6], [38.1, 36.2]), Quad([38.5, 35.5], [39.1, 36.1]), Close, Move([47.4, 40.1]), Quad([48.3, 39.3], [49.1, 40.1]), Line([49.2, 40.6]), Line([46.4, 40.8]), Line([46.4, 40.9]), Line([46.3, 40.8]), Line([43.7, 40.6]), Line([43.7, 40.1]), Quad([44.6, 39.3], [45.4, 40.1]), Line([46.2, 39.6]), Line([46.2, 39.5]), Line([46.1, 39.5]), Line([46.4, 38.4]), Line([46.7, 39.4]), Line([46.5, 39.4]), Line([46.6, 39.6]), Quad([47.1, 39.7], [47.4, 40.1]), Close, Move([51.2, 41.6]), Quad([51.9, 40.9], [52.6, 41.6]), Line([52.7, 42.1]), Line([51.1, 42.3]), Line([49.7, 42.3]), Line([49.6, 42.4]), Line([49.5, 42.3]), Line([48.1, 42.1]), Line([48.2, 41.5]), Quad([48.6, 40.9], [49.3, 41.3]), Line([49.5, 40.9]), Line([49.3, 40.9]), Line([49.6, 39.8]), Line([49.9, 40.8]), Line([49.8, 40.8]), Line([49.9, 41.2]), Quad([50.8, 40.8], [51.2, 41.6]), Close, Move([64.3, 51.0]), Line([64.3, 51.3]), Line([62.5, 51.4]), Line([60.9, 51.8]), Line([60.4, 52.3]), Line([60.8, 52.7]), Line([60.9, 53.2]), Line([59.1, 53.4]), Line([55.9, 53.2]), Line([55.9, 52.7]), Quad([56.7, 51.9], [57.5, 52.7]), Quad([58.4, 51.2], [59.2, 52.7]), Line([59.5, 52.4]), Line([60.1, 52.3]), Line([60.7, 51.7]), Line([61.3, 49.9]), Line([59.9, 49.7]), Line([59.9, 49.2]), Quad([60.4, 48.6], [60.9, 49.2]), Quad([61.5, 48.1], [62.0, 49.3]), Quad([62.5, 48.7], [63.0, 49.3]), Line([63.1, 49.7]), Line([61.5, 49.9]), Line([61.0, 51.6]), Line([62.1, 51.4]), Line([61.5, 51.3]), Line([61.5, 51.0]), Quad([61.9, 50.5], [62.4, 51.0]), Quad([62.9, 49.9], [63.4, 51.0]), Quad([63.8, 50.5], [64.3, 51.0]), Close, Move([49.4, 54.7]), Line([49.4, 54.2]), Quad([50.2, 53.4], [51.0, 54.2]), Quad([51.4, 53.2], [52.4, 53.6]), Line([52.7, 52.7]), Line([52.9, 53.6]), Line([52.8, 53.6]), Line([53.0, 54.0]), Quad([53.8, 53.6], [54.4, 54.2]), Line([54.4, 54.7]), Line([52.7, 54.9]), Line([52.7, 55.0]), Line([52.6, 54.9]), Close, Move([47.2, 62.2]), Line([47.6, 61.8]), Line([47.8, 61.8]), Line([48.2, 62.2]), Line([48.2, 62.6]), Line([46.8, 62.9]), Line([46.7, 62.9]), Line([45.1, 62.6]), Line([45.1, 62.2]), Line([45.5, 61.9]), Line([45.8, 61.9]), Line([46.1, 62.2]), Line([46.2, 61.8]), Line([46.5, 61.5]), Line([46.8, 60.4]), Line([47.0, 61.4]), Line([46.9, 61.4]), Line([46.9, 61.5]), Close, Move([37.1, 65.3]), Quad([37.5, 64.8], [37.9, 65.3]), Line([38.0, 65.6]), Line([37.4, 65.7]), Line([38.4, 66.0]), Line([37.9, 64.3]), Line([36.4, 64.1]), Line([36.5, 63.7]), Quad([37.0, 63.1], [37.4, 63.7]), Quad([37.9, 63.0], [38.5, 63.6]), Line([38.5, 63.7]), Quad([39.0, 63.1], [39.5, 63.7]), Line([39.5, 64.1]), Line([38.2, 64.3]), Line([38.7, 66.0]), Line([39.4, 66.7]), Quad([40.0, 66.4], [40.3, 67.0]), Quad([41.0, 65.4], [41.7, 67.0]), Quad([42.4, 66.1], [43.0, 67.0]), Line([43.0, 67.5]), Line([41.6, 67.7]), Line([39.0, 67.5]), Line([39.1, 67.0]), Line([39.2, 66.8]), Line([38.5, 66.2]), Line([38.5, 66.1]), Quad([36.9, 65.7], [35.2, 65.6]), Line([35.2, 65.4]), Quad([35.7, 64.9], [36.1, 65.4]), Quad([36.5, 64.7], [37.1, 65.3]), Close, Move([59.4, 69.0]), Line([59.5, 68.6]), Line([60.1, 68.2]), Line([60.2, 67.6]), Line([60.4, 68.2]), Line([60.8, 68.3]), Line([61.1, 67.8]), Line([60.9, 67.8]), Line([61.2, 66.5]), Line([61.6, 67.7]), Line([61.4, 67.7]), Line([61.8, 68.6]), Quad([62.4, 68.5], [62.8, 69.0]), Line([62.9, 69.4]), Line([61.1, 69.7]), Line([57.8, 69.4]), Line([57.9, 69.0]), Quad([58.6, 68.2], [59.4, 69.0]), Close],
        ]),
        Shape::paths(&[
            &[Move([33.0, 100.0]), Line([33.6, 97.3]), Line([33.2, 96.8]), Line([32.3, 91.4]), Line([32.0, 87.7]), Line([32.8, 84.7]), Line([34.4, 83.9]), Line([33.2, 79.7]), Line([33.4, 76.8]), Line([33.9, 74.5]), Line([35.7, 73.5]), Line([34.3, 68.5]), Line([34.3, 65.1]), Line([35.2, 62.3]), Line([36.8, 61.2]), Line([36.5, 54.0]), Line([36.5, 49.2]), Line([36.8, 45.2]), Line([37.7, 44.2]), Line([40.3, 44.2]), Line([41.1, 45.2]), Line([42.0, 47.2]), Line([41.5, 49.5]), Line([41.0, 53.1]), Line([42.8, 54.2]), Line([43.4, 60.3]), Line([42.4, 65.3]), Line([44.4, 66.5]), Line([45.1, 71.3]), Line([44.5, 75.3]), Line([43.7, 75.8]), Line([44.5, 78.9]), Line([43.8, 88.0]), Line([44.2, 87.1]), Line([45.1, 86.4]), Line([44.6, 79.5]), Line([45.2, 77.2]), Line([47.3, 76.2]), Line([46.3, 70.2]), Line([45.8, 66.1]), Line([46.7, 62.7]), Line([46.3, 62.4]), Line([45.5, 58.2]), Line([45.6, 55.4]), Line([46.2, 53.1]), Line([47.7, 52.4]), Line([46.4, 47.3]), Line([46.4, 44.0]), Line([47.2, 41.2]), Line([49.3, 39.7]), Line([48.8, 32.0]), Line([49.3, 29.5]), Line([51.2, 28.5]), Line([50.0, 24.3]), Line([49.9, 21.5]), Line([50.7, 19.2]), Line([52.0, 18.5]), Line([55.9, 18.4]), Line([57.2, 19.2]), Line([57.8, 26.6]), Line([57.0, 32.6]), Line([59.0, 33.9]), Line([59.6, 40.0]), Line([59.2, 44.9]), Line([60.3, 45.8]), Line([61.0, 48.0]), Line([61.2, 50.7]), Line([59.8, 54.7]), Line([61.5, 55.5]), Line([62.3, 58.0]), Line([61.9, 60.9]), Line([61.1, 65.2]), Line([62.7, 66.1]), Line([63.2, 68.9]), Line([63.5, 72.4]), Line([62.8, 77.6]), Line([61.7, 78.2]), Line([62.2, 81.1]), Line([62.3, 84.4]), Line([61.3, 89.5]), Line([62.4, 90.0]), Line([63.0, 92.0]), Line([62.9, 94.4]), Line([61.9, 98.1]), Line([64.0, 99.2]), Line([64.9, 100.0]), Close],
            &[Move([51.7, 38.1]), Line([51.6, 27.3]), Line([52.6, 27.8]), Close, Move([49.3, 29.5]), Line([49.9, 29.1]), Line([49.2, 36.9]), Close, Move([53.6, 37.4]), Line([52.7, 46.0]), Line([52.7, 36.9]), Close, Move([56.1, 57.9]), Line([56.4, 45.1]), Line([56.5, 45.2]), Line([56.5, 43.0]), Line([57.4, 43.5]), Line([57.1, 45.8]), Line([56.8, 51.5]), Close, Move([39.1, 55.0]), Line([39.9, 55.5]), Line([38.8, 69.4]), Close, Move([54.2, 56.3]), Line([53.8, 62.3]), Line([53.7, 68.7]), Line([53.4, 55.8]), Close, Move([35.2, 67.7]), Line([35.4, 62.2]), Line([36.0, 61.8]), Close],
            &[Move([49.0, 49.1]), Line([49.3, 39.7]), Line([49.0, 31.1]), Line([49.3, 29.5]), Line([49.5, 29.4]), Line([50.3, 36.7]), Close, Move([50.6, 38.4]), Line([51.3, 37.5]), Line([51.9, 42.8]), Line([51.3, 50.7]), Close, Move([41.0, 53.1]), Line([42.8, 54.2]), Line([43.4, 60.3]), Line([42.8, 63.4]), Line([42.1, 58.0]), Line([42.0, 65.6]), Line([40.7, 66.5]), Line([40.0, 47.0]), Line([41.5, 46.2]), Line([41.8, 46.9]), Line([41.9, 47.6]), Close, Move([48.6, 66.5]), Line([48.6, 60.7]), Line([49.2, 59.8]), Line([49.4, 62.5]), Line([48.7, 65.6]), Close, Move([50.9, 70.5]), Line([50.9, 65.4]), Line([50.2, 60.0]), Line([51.0, 59.1]), Line([52.0, 63.7]), Close, Move([35.5, 62.1]), Line([36.2, 61.6]), Line([35.3, 69.5]), Close, Move([44.5, 75.3]), Line([43.7, 75.8]), Line([44.3, 78.0]), Line([44.1, 78.5]), Line([42.8, 72.5]), Line([43.1, 66.1]), Line([43.6, 66.0]), Line([44.4, 66.5]), Line([45.1, 71.3]), Close, Move([40.8, 68.3]), Line([42.6, 67.4]), Line([42.8, 75.7]), Line([41.0, 88.0]), Line([40.6, 78.7]), Close, Move([38.0, 74.5]), Line([38.8, 73.6]), Line([39.3, 78.7]), Line([38.4, 86.5]), Close, Move([57.0, 33.2]), Line([56.0, 25.5]), Line([56.3, 18.6]), Line([57.2, 19.2]), Line([57.8, 26.6]), Line([57.0, 32.6]), Line([57.5, 33.0]), Close, Move([54.1, 36.5]), Line([53.5, 32.4]), Line([53.2, 28.2]), Line([54.4, 27.3]), Line([54.9, 31.0]), Close, Move([58.5, 44.6]), Line([56.5, 45.5]), Line([56.9, 34.5]), Line([58.8, 33.8]), Line([59.0, 33.9]), Line([59.6, 40.0]), Line([59.3, 42.9]), Line([59.5, 39.3]), Close, Move([60.9, 51.7]), Line([59.9, 52.0]), Line([59.5, 45.1]), Line([60.3, 45.8]), Line([61.0, 48.0]), Line([61.2, 50.7]), Close, Move([60.0, 52.8]), Line([60.5, 52.7]), Line([60.0, 54.2]), Close, Move([58.3, 68.8]), Line([56.6, 58.3]), Line([56.3, 46.4]), Line([58.9, 45.5]), Line([59.4, 54.8]), Line([58.6, 67.9]), Close, Move([61.3, 64.0]), Line([61.0, 64.1]), Line([59.8, 58.6]), Line([59.9, 54.8]), Line([61.5, 55.5]), Line([62.3, 58.0]), Close, Move([54.1, 74.7]), Line([53.5, 65.9]), Line([53.2, 56.0]), Line([54.4, 55.1]), Line([54.2, 73.8]), Close, Move([62.3, 73.3]), Line([60.8, 69.1]), Line([60.9, 64.8]), Line([61.2, 64.8]), Line([61.1, 65.2]), Line([62.7, 66.1]), Line([63.4, 70.9]), Close],
            &[Move([47.3, 27.1]), Quad([47.7, 26.6], [48.1, 27.1]), Line([48.1, 27.4]), Line([47.6, 27.5]), Line([48.5, 27.7]), Line([48.0, 26.1]), Line([46.6, 25.9]), Line([46.7, 25.6]), Quad([47.1, 25.0], [47.6, 25.6]), Quad([48.1, 24.6], [48.6, 25.6]), Quad([49.1, 25.0], [49.5, 25.6]), Line([49.6, 25.9]), Line([48.3, 26.1]), Line([48.8, 27.8]), Line([49.3, 28.3]), Quad([49.9, 28.1], [50.3, 28.7]), Quad([51.0, 27.7], [51.7, 28.6]), Line([51.8, 28.6]), Quad([52.5, 27.7], [53.2, 28.6]), Line([53.3, 29.2]), Line([51.7, 29.5]), Line([48.8, 29.2]), Line([48.9, 28.7]), Line([49.1, 28.4]), Line([48.6, 27.9]), Quad([47.1, 27.5], [45.5, 27.4]), Line([45.5, 27.1]), Quad([45.9, 26.6], [46.3, 27.1]), Quad([46.8, 26.4], [47.3, 27.1]), Close, Move([41.8, 45.3]), Line([39.8, 45.7]), Line([37.9, 45.6]), Line([36.2, 45.3]), Line([36.4, 44.2]), Line([36.9, 43.1]), Line([36.7, 43.1]), Line([37.1, 41.7]), Line([37.5, 43.0]), Line([37.3, 43.0]), Line([37.6, 43.7]), Line([38.2, 42.4]), Line([37.9, 42.4]), Line([38.5, 40.2]), Line([39.1, 42.2]), Line([38.8, 42.2]), Line([39.1, 43.0]), Line([39.5, 41.6]), Line([39.9, 42.9]), Line([39.7, 42.9]), Line([39.9, 43.5]), Line([40.0, 43.4]), Line([40.1, 43.4]), Line([40.4, 42.7]), Line([40.2, 42.7]), Line([40.7, 40.8]), Line([41.2, 42.5]), Line([40.9, 42.5]), Line([41.6, 44.1]), Line([41.5, 44.2]), Line([41.8, 44.7]), Close, Move([40.0, 53.2]), Line([40.6, 52.7]), Line([40.7, 52.5]), Line([40.5, 52.5]), Line([40.8, 51.5]), Line([41.0, 52.4]), Line([40.9, 52.4]), Line([41.0, 52.6]), Line([41.4, 52.8]), Line([41.6, 52.2]), Line([41.5, 52.2]), Line([41.8, 50.9]), Line([42.1, 52.1]), Line([41.9, 52.1]), Line([42.3, 52.9]), Quad([42.9, 52.8], [43.3, 53.3]), Line([43.3, 53.8]), Line([41.6, 54.0]), Line([38.5, 53.8]), Line([38.5, 53.2]), Quad([39.3, 52.4], [40.0, 53.2]), Close, Move([38.7, 60.3]), Line([38.7, 59.9]), Line([39.1, 59.5]), Line([39.4, 59.5]), Line([39.8, 59.9]), Line([40.2, 59.3]), Line([40.5, 59.3]), Line([40.8, 59.6]), Line([40.9, 59.4]), Line([40.8, 59.4]), Line([41.1, 58.4]), Line([41.3, 59.3]), Line([41.2, 59.3]), Line([41.3, 59.5]), Line([41.6, 59.5]), Line([42.0, 59.9]), Line([42.0, 60.3]), Line([41.2, 60.5]), Line([41.1, 60.6]), Line([41.0, 60.5]), Line([39.7, 60.5]), Close, Move([39.8, 61.9]), Line([37.9, 62.2]), Line([34.4, 61.9]), Line([34.4, 61.4]), Quad([34.9, 60.8], [35.6, 61.0]), Line([36.0, 60.3]), Line([35.8, 60.3]), Line([36.2, 58.9]), Line([36.5, 60.1]), Line([36.3, 60.1]), Line([36.7, 60.9]), Line([37.0, 60.8]), Line([37.2, 60.1]), Line([37.4, 60.8]), Line([37.3, 60.8]), Line([38.0, 61.3]), Quad([38.9, 60.5], [39.7, 61.3]), Close, Move([46.5, 63.4]), Line([46.3, 64.1]), Line([45.8, 64.0]), Line([45.9, 63.7]), Quad([46.1, 63.3], [46.5, 63.4]), Close, Move([39.9, 65.4]), Quad([40.8, 64.6], [41.6, 65.4]), Quad([42.5, 63.9], [43.5, 65.4]), Line([43.7, 65.2]), Line([44.4, 65.0]), Line([45.0, 64.5]), Line([45.6, 62.5]), Line([44.1, 62.3]), Line([44.1, 61.8]), Quad([44.7, 61.1], [45.2, 61.8]), Quad([45.5, 61.2], [46.1, 61.5]), Line([46.3, 62.4]), Line([46.4, 62.5]), Line([45.9, 62.5]), Line([45.3, 64.4]), Line([46.3, 64.2]), Line([46.3, 64.3]), Line([45.2, 64.6]), Line([44.7, 65.1]), Line([45.1, 65.4]), Line([45.2, 66.0]), Line([43.3, 66.3]), Line([39.9, 66.0]), Close, Move([36.5, 73.7]), Quad([37.2, 72.9], [38.0, 73.7]), Line([38.0, 74.2]), Line([36.3, 74.5]), Line([33.1, 74.2]), Line([33.2, 73.8]), Line([33.4, 73.5]), Line([34.0, 73.4]), Line([34.5, 72.4]), Line([34.3, 72.4]), Line([34.7, 70.9]), Line([35.1, 72.2]), Line([34.9, 72.2]), Line([35.3, 73.2]), Line([35.6, 72.7]), Line([35.4, 72.7]), Line([35.7, 71.5]), Line([36.0, 72.6]), Line([35.8, 72.6]), Close, Move([51.0, 17.2]), Line([50.8, 17.2]), Line([51.1, 15.8]), Line([51.5, 17.1]), Line([51.3, 17.1]), Line([51.8, 18.3]), Line([51.6, 18.4]), Line([51.7, 18.7]), Quad([52.2, 17.5], [52.8, 16.4]), Line([52.5, 16.4]), Line([53.1, 14.1]), Line([53.7, 16.1]), Line([53.3, 16.1]), Line([53.9, 17.4]), Line([54.1, 17.4]), Line([54.4, 16.9]), Line([54.2, 16.9]), Line([54.6, 15.2]), Line([55.0, 16.7]), Line([54.8, 16.7]), Line([55.2, 17.7]), Line([55.3, 17.7]), Line([55.7, 17.7]), Line([55.9, 17.9]), Line([56.2, 17.3]), Line([56.0, 17.3]), Line([56.4, 16.0]), Line([56.7, 17.2]), Line([56.5, 17.2]), Line([56.8, 18.0]), Line([57.2, 18.0]), Line([57.7, 18.6]), Line([57.7, 19.3]), Line([55.1, 19.7]), Line([52.5, 19.6]), Line([50.3, 19.3]), Line([50.3, 18.7]), Line([50.5, 18.3]), Line([50.5, 18.2]), Close, Move([56.1, 32.8]), Line([56.5, 32.2]), Line([56.7, 32.1]), Line([56.8, 32.0]), Line([56.6, 32.0]), Line([56.9, 30.9]), Line([57.2, 31.9]), Line([57.0, 31.9]), Line([57.1, 32.1]), Line([57.5, 32.2]), Line([57.8, 31.8]), Line([57.6, 31.8]), Line([57.9, 30.5]), Line([58.3, 31.6]), Line([58.1, 31.6]), Line([58.4, 32.5]), Quad([59.1, 32.4], [59.5, 32.9]), Line([59.5, 33.3]), Line([57.8, 33.6]), Line([54.5, 33.3]), Line([54.6, 32.8]), Quad([55.3, 31.9], [56.1, 32.8]), Close, Move([51.5, 39.8]), Line([51.6, 40.4]), Line([50.0, 40.7]), Line([47.2, 40.4]), Line([47.2, 39.9]), Line([47.4, 39.6]), Line([47.9, 39.5]), Line([48.3, 38.8]), Line([48.1, 38.8]), Line([48.5, 37.4]), Line([48.8, 38.6]), Line([48.6, 38.6]), Line([48.9, 39.2]), Line([49.3, 39.1]), Line([49.3, 39.0]), Line([49.2, 39.0]), Line([49.5, 37.8]), Line([49.8, 38.9]), Line([49.6, 38.9]), Line([49.7, 39.2]), Line([50.2, 39.8]), Quad([50.9, 39.0], [51.5, 39.8]), Close, Move([54.7, 42.9]), Line([54.9, 42.3]), Line([55.1, 43.0]), Line([55.5, 43.3]), Quad([56.3, 42.6], [57.0, 43.3]), Line([57.1, 43.9]), Line([54.9, 44.1]), Line([54.9, 44.2]), Line([54.8, 44.1]), Line([52.1, 43.9]), Line([52.1, 43.3]), Quad([52.9, 42.6], [53.7, 43.3]), Quad([54.1, 42.8], [54.7, 42.9]), Close, Move([57.8, 45.0]), Quad([58.7, 43.7], [59.5, 45.1]), Line([60.1, 44.6]), Line([60.5, 44.6]), Line([61.2, 44.0]), Line([61.8, 42.0]), Line([60.2, 41.8]), Line([60.3, 41.4]), Quad([60.8, 40.8], [61.4, 41.4]), Quad([61.9, 40.5], [62.6, 41.3]), Quad([63.1, 40.7], [63.7, 41.3]), Line([63.7, 41.8]), Line([62.0, 42.0]), Line([61.4, 44.0]), Line([62.6, 43.7]), Line([62.0, 43.5]), Line([62.0, 43.2]), Quad([62.5, 42.6], [63.0, 43.2]), Quad([63.6, 42.2], [64.1, 43.2]), Quad([64.6, 42.6], [65.1, 43.2]), Line([65.1, 43.5]), Line([64.0, 43.7]), Line([63.0, 43.7]), Line([61.4, 44.1]), Line([60.7, 44.7]), Line([61.0, 45.1]), Line([61.1, 45.6]), Line([59.4, 45.9]), Line([56.2, 45.6]), Line([56.3, 45.0]), Quad([57.0, 44.2], [57.8, 45.0]), Close, Move([64.3, 53.5]), Quad([64.7, 53.1], [65.1, 53.5]), Line([65.1, 53.8]), Line([63.6, 53.9]), Line([62.2, 54.3]), Line([62.0, 54.5]), Line([62.6, 54.9]), Line([62.6, 55.4]), Line([60.7, 55.7]), Line([57.2, 55.4]), Line([57.2, 54.8]), Quad([58.1, 54.0], [58.9, 54.8]), Quad([59.9, 53.5], [60.9, 54.9]), Line([61.1, 54.6]), Line([61.7, 54.5]), Line([62.0, 54.1]), Line([62.5, 52.6]), Line([61.3, 52.5]), Line([61.4, 52.1]), Quad([61.8, 51.6], [62.2, 52.1]), Quad([62.7, 51.2], [63.2, 52.2]), Quad([63.6, 51.6], [64.0, 52.2]), Line([64.0, 52.5]), Line([62.7, 52.6]), Line([62.3, 54.1]), Line([63.1, 53.9]), Line([62.7, 53.8]), Line([62.7, 53.5]), Quad([63.1, 53.1], [63.5, 53.5]), Quad([63.9, 52.8], [64.3, 53.5]), Close, Move([55.6, 63.2]), Quad([56.4, 62.5], [57.2, 63.2]), Line([57.2, 63.7]), Line([55.5, 63.9]), Line([54.2, 63.9]), Line([54.1, 64.0]), Line([54.0, 63.9]), Line([52.3, 63.7]), Line([52.3, 63.2]), Quad([52.9, 62.6], [53.6, 63.0]), Line([53.9, 62.4]), Line([53.7, 62.4]), Line([54.1, 61.2]), Line([54.4, 62.3]), Line([54.2, 62.3]), Line([54.4, 62.6]), Quad([55.3, 62.3], [55.6, 63.2]), Close, Move([60.4, 65.4]), Quad([61.1, 63.8], [61.8, 65.4]), Quad([62.1, 64.8], [62.7, 65.1]), Line([63.3, 64.5]), Line([63.8, 62.9]), Line([62.6, 62.8]), Line([62.6, 62.3]), Quad([63.0, 61.8], [63.5, 62.3]), Quad([64.0, 61.6], [64.5, 62.3]), Quad([64.9, 61.8], [65.4, 62.3]), Line([65.4, 62.8]), Line([64.0, 62.9]), Line([63.6, 64.5]), Line([64.5, 64.3]), Line([64.0, 64.2]), Line([64.0, 63.9]), Quad([64.4, 63.4], [64.8, 63.9]), Quad([65.3, 63.0], [65.7, 63.9]), Quad([66.1, 63.5], [66.5, 63.9]), Line([66.5, 64.2]), Line([64.9, 64.3]), Line([63.5, 64.7]), Line([62.9, 65.2]), Line([63.0, 65.4]), Line([63.1, 65.9]), Line([61.7, 66.2]), Line([59.1, 65.9]), Line([59.1, 65.4]), Quad([59.8, 64.6], [60.4, 65.4]), Close],
        ]),
    ]
};

// "cumulus"
const SHAPES_13: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([47.4, 29.8]), Quad([48.4, 28.6], [50.0, 28.4]), Quad([52.6, 25.4], [56.5, 26.3]), Quad([60.4, 27.5], [61.1, 31.5]), Quad([62.9, 31.5], [64.1, 32.9]), Quad([69.7, 34.4], [68.3, 40.0]), Line([69.0, 41.7]), Line([70.0, 42.8]), Line([71.8, 42.5]), Quad([77.4, 40.5], [78.0, 46.3]), Line([79.0, 47.0]), Quad([83.2, 48.6], [81.4, 52.8]), Line([81.6, 53.6]), Quad([84.0, 51.6], [85.6, 54.3]), Line([86.6, 54.4]), Quad([90.1, 54.4], [89.2, 57.8]), Quad([91.6, 60.1], [89.0, 62.1]), Line([92.3, 62.6]), Quad([87.9, 63.3], [83.4, 63.4]), Line([55.1, 63.9]), Quad([52.6, 64.6], [50.0, 64.5]), Quad([47.4, 64.6], [44.9, 63.9]), Line([19.0, 63.6]), Quad([12.6, 63.5], [6.3, 62.6]), Quad([10.1, 61.9], [13.9, 61.9]), Line([12.8, 60.5]), Quad([11.5, 60.0], [11.6, 58.7]), Quad([10.4, 56.8], [12.2, 55.6]), Quad([12.3, 54.4], [13.3, 54.0]), Quad([13.9, 52.2], [15.7, 52.4]), Quad([16.9, 50.9], [18.6, 51.8]), Quad([19.3, 51.3], [20.3, 51.4]), Quad([19.9, 46.9], [24.3, 46.0]), Line([24.9, 45.1]), Quad([25.7, 40.5], [30.2, 41.8]), Quad([31.7, 40.2], [33.8, 41.0]), Line([35.3, 40.3]), Line([36.7, 39.1]), Line([36.9, 37.7]), Quad([36.2, 29.8], [44.0, 31.2]), Quad([45.3, 29.4], [47.4, 29.8]), Close, Move([24.4, 61.5]), Line([41.6, 61.3]), Line([40.5, 59.5]), Line([39.5, 58.6]), Quad([32.5, 61.5], [26.3, 57.3]), Line([26.2, 57.8]), Quad([26.7, 59.1], [25.6, 59.9]), Close, Move([59.2, 60.1]), Line([58.4, 61.3]), Line([78.0, 61.6]), Line([77.9, 61.6]), Quad([75.6, 61.2], [75.9, 58.9]), Quad([68.6, 62.9], [61.6, 58.5]), Quad([60.7, 59.7], [59.2, 60.1]), Close, Move([78.8, 66.4]), Quad([56.8, 67.8], [34.8, 66.4]), Quad([56.8, 65.0], [78.8, 66.4]), Close],
            &[Move([47.4, 29.8]), Quad([48.4, 28.6], [50.0, 28.4]), Quad([52.6, 25.4], [56.5, 26.3]), Quad([60.4, 27.5], [61.1, 31.5]), Quad([62.9, 31.5], [64.1, 32.9]), Quad([69.7, 34.4], [68.3, 40.0]), Line([69.0, 41.7]), Line([70.0, 42.8]), Line([71.8, 42.5]), Quad([77.4, 40.5], [78.0, 46.3]), Line([79.0, 47.0]), Quad([83.2, 48.6], [81.4, 52.8]), Line([81.6, 53.6]), Quad([84.0, 51.6], [85.6, 54.3]), Line([86.6, 54.4]), Quad([90.1, 54.4], [89.2, 57.8]), Quad([91.3, 59.6], [89.6, 61.7]), Line([87.8, 61.7]), Line([87.6, 61.4]), Quad([87.8, 59.2], [85.6, 58.9]), Line([84.8, 58.7]), Quad([84.1, 56.9], [82.3, 57.5]), Quad([79.7, 55.2], [77.9, 58.3]), Line([77.5, 58.8]), Quad([76.5, 58.6], [75.8, 59.3]), Quad([75.9, 58.2], [76.7, 57.6]), Line([77.0, 56.5]), Quad([76.9, 55.1], [77.9, 54.2]), Quad([76.5, 52.5], [74.2, 52.7]), Quad([73.5, 49.0], [69.8, 49.7]), Quad([67.4, 47.2], [64.7, 49.4]), Quad([63.2, 49.1], [62.2, 50.2]), Quad([60.9, 49.8], [59.7, 50.6]), Quad([60.5, 51.7], [60.5, 52.9]), Quad([64.6, 57.4], [59.2, 60.1]), Line([58.7, 61.0]), Quad([57.8, 59.2], [55.7, 58.9]), Quad([55.6, 56.3], [53.1, 56.1]), Quad([51.1, 51.8], [47.1, 54.4]), Quad([46.0, 54.2], [45.1, 55.0]), Quad([42.2, 52.8], [39.5, 55.1]), Quad([39.5, 53.2], [41.4, 52.6]), Line([41.5, 52.2]), Line([40.0, 51.8]), Line([39.1, 51.4]), Quad([38.2, 48.0], [34.8, 48.7]), Quad([30.4, 43.7], [26.8, 49.3]), Line([26.4, 49.7]), Quad([24.4, 49.2], [23.4, 51.0]), Quad([22.0, 50.8], [20.8, 51.6]), Line([21.2, 51.9]), Quad([23.7, 51.3], [24.4, 53.8]), Quad([26.0, 54.3], [25.8, 56.0]), Quad([26.6, 56.7], [26.2, 57.8]), Quad([26.7, 59.1], [25.6, 59.9]), Line([24.8, 61.2]), Line([24.0, 61.2]), Quad([24.0, 60.4], [23.3, 59.9]), Quad([23.3, 58.8], [22.2, 58.4]), Quad([21.7, 54.4], [17.9, 55.8]), Quad([16.0, 54.8], [14.6, 56.3]), Quad([13.1, 56.1], [12.3, 57.5]), Line([11.1, 57.7]), Quad([11.0, 56.3], [12.2, 55.6]), Quad([12.3, 54.4], [13.3, 54.0]), Quad([13.9, 52.2], [15.7, 52.4]), Quad([16.9, 50.9], [18.6, 51.8]), Quad([19.3, 51.3], [20.3, 51.4]), Quad([19.9, 46.9], [24.3, 46.0]), Line([24.9, 45.1]), Quad([25.7, 40.5], [30.2, 41.8]), Quad([31.7, 40.2], [33.8, 41.0]), Line([35.3, 40.3]), Line([36.7, 39.1]), Line([36.9, 37.7]), Quad([36.2, 29.8], [44.0, 31.2]), Quad([45.3, 29.4], [47.4, 29.8]), Close, Move([45.9, 49.0]), Quad([47.2, 47.5], [49.0, 48.3]), Quad([51.3, 46.6], [53.3, 48.6]), Quad([54.9, 48.1], [56.1, 49.2]), Line([56.7, 49.2]), Line([58.1, 48.2]), Quad([58.3, 46.3], [60.2, 45.6]), Quad([60.7, 44.0], [62.3, 43.4]), Line([61.0, 42.9]), Quad([59.6, 40.9], [57.2, 40.9]), Quad([55.4, 38.4], [52.5, 39.4]), Quad([50.9, 38.4], [49.2, 39.3]), Quad([46.4, 36.6], [43.6, 39.3]), Quad([41.5, 38.9], [40.1, 40.6]), Quad([38.5, 39.8], [36.6, 40.2]), Quad([38.8, 40.5], [39.7, 42.5]), Quad([41.5, 42.4], [42.6, 43.9]), Quad([46.8, 44.8], [45.9, 49.0]), Close],
            &[Move([44.0, 31.2]), Quad([45.3, 29.4], [47.4, 29.8]), Quad([48.4, 28.6], [50.0, 28.4]), Quad([52.6, 25.4], [56.5, 26.3]), Quad([60.4, 27.5], [61.1, 31.5]), Quad([62.9, 31.5], [64.1, 32.9]), Quad([69.7, 34.4], [68.3, 40.0]), Line([69.0, 41.7]), Line([68.9, 41.6]), Line([70.0, 42.8]), Line([71.8, 42.5]), Quad([77.4, 40.5], [78.0, 46.3]), Line([79.0, 47.0]), Quad([83.2, 48.6], [81.4, 52.8]), Line([81.6, 53.6]), Quad([84.0, 51.6], [85.6, 54.3]), Line([86.6, 54.4]), Quad([90.1, 54.4], [89.2, 57.8]), Quad([90.8, 58.9], [90.2, 60.8]), Line([89.8, 60.8]), Quad([89.8, 59.5], [88.8, 58.7]), Quad([89.4, 55.2], [85.8, 55.2]), Line([85.0, 55.1]), Quad([83.8, 52.9], [81.5, 53.8]), Line([81.6, 53.7]), Line([81.1, 54.3]), Line([80.9, 54.2]), Line([80.3, 55.0]), Quad([78.9, 54.1], [77.4, 54.8]), Quad([78.8, 53.1], [80.8, 54.1]), Line([80.7, 54.0]), Quad([81.6, 49.5], [77.1, 47.9]), Quad([76.1, 41.9], [70.3, 43.9]), Line([68.7, 44.1]), Quad([66.2, 41.2], [62.7, 42.7]), Quad([64.5, 40.3], [67.4, 40.9]), Line([67.3, 40.9]), Quad([67.1, 36.0], [62.4, 34.9]), Quad([61.3, 33.7], [59.6, 33.5]), Quad([55.6, 24.5], [47.7, 30.4]), Quad([46.3, 30.6], [45.2, 31.7]), Quad([43.2, 31.5], [41.9, 33.0]), Quad([39.6, 32.3], [37.4, 33.3]), Quad([39.9, 29.8], [44.0, 31.2]), Close, Move([21.0, 48.0]), Quad([21.8, 46.8], [23.1, 46.3]), Line([23.0, 46.8]), Line([22.6, 47.5]), Close, Move([25.4, 43.3]), Quad([27.2, 40.7], [30.2, 41.8]), Quad([31.7, 40.2], [33.8, 41.0]), Quad([37.5, 38.8], [39.7, 42.5]), Quad([41.5, 42.4], [42.6, 43.9]), Quad([46.8, 44.8], [45.9, 49.0]), Quad([47.2, 47.5], [49.0, 48.3]), Quad([51.3, 46.6], [53.3, 48.6]), Quad([54.9, 48.1], [56.1, 49.2]), Quad([60.0, 49.1], [60.5, 52.9]), Quad([63.6, 55.5], [61.3, 58.9]), Quad([61.8, 56.1], [59.6, 54.4]), Quad([58.9, 50.5], [55.0, 50.5]), Quad([53.7, 49.5], [52.1, 49.9]), Quad([50.0, 48.0], [47.7, 49.5]), Quad([45.8, 48.9], [44.5, 50.3]), Line([42.6, 50.4]), Quad([43.5, 48.8], [45.4, 48.9]), Line([45.1, 48.9]), Quad([44.4, 45.9], [41.4, 45.3]), Quad([40.3, 43.9], [38.5, 44.0]), Quad([36.1, 40.3], [32.3, 42.4]), Quad([30.2, 41.7], [28.6, 43.1]), Quad([27.0, 42.5], [25.4, 43.3]), Close, Move([15.7, 52.4]), Quad([16.9, 50.9], [18.6, 51.8]), Quad([20.0, 50.9], [21.2, 51.9]), Quad([23.7, 51.3], [24.4, 53.8]), Quad([26.0, 54.3], [25.8, 56.0]), Quad([26.6, 56.7], [26.2, 57.8]), Quad([26.7, 59.0], [25.7, 59.8]), Line([25.6, 59.0]), Quad([25.9, 57.9], [25.2, 57.1]), Quad([25.3, 55.3], [23.7, 54.7]), Quad([22.9, 52.3], [20.4, 52.8]), Quad([19.1, 51.9], [17.7, 52.7]), Quad([15.9, 51.9], [14.6, 53.3]), Line([13.5, 53.5]), Quad([14.3, 52.2], [15.7, 52.4]), Close],
        ]),
        Shape::paths(&[
            &[Move([35.3, 34.2]), Quad([36.9, 32.7], [39.0, 33.6]), Quad([42.9, 31.6], [44.9, 35.6]), Line([46.5, 35.9]), Quad([51.9, 35.8], [52.0, 41.2]), Line([53.0, 42.6]), Line([54.7, 43.0]), Line([55.6, 42.2]), Quad([57.5, 39.2], [60.7, 40.6]), Quad([65.0, 38.4], [67.3, 42.6]), Quad([70.6, 42.8], [71.3, 46.0]), Quad([73.6, 47.5], [73.6, 50.2]), Line([75.2, 51.0]), Quad([76.7, 50.0], [77.8, 51.4]), Line([78.7, 51.3]), Quad([82.1, 50.3], [82.4, 53.8]), Quad([83.4, 54.4], [83.3, 55.6]), Quad([84.8, 57.8], [82.5, 59.0]), Quad([81.7, 60.7], [80.1, 61.5]), Quad([89.1, 61.5], [98.1, 62.6]), Quad([91.9, 63.5], [85.5, 63.5]), Line([48.1, 63.9]), Line([45.0, 64.4]), Line([41.7, 63.8]), Quad([26.9, 63.9], [12.1, 62.6]), Quad([15.9, 61.9], [19.8, 61.9]), Quad([17.9, 61.2], [16.5, 59.7]), Quad([11.2, 58.5], [14.2, 53.9]), Quad([14.1, 50.5], [17.6, 50.5]), Quad([18.0, 49.7], [19.0, 49.4]), Quad([21.7, 46.1], [24.5, 49.3]), Quad([25.3, 48.9], [26.2, 49.3]), Line([26.1, 49.1]), Quad([21.4, 46.9], [24.3, 42.6]), Quad([23.8, 39.4], [26.7, 38.2]), Quad([27.7, 35.0], [31.1, 35.4]), Quad([32.7, 33.1], [35.3, 34.2]), Close, Move([26.8, 61.6]), Line([38.2, 61.4]), Line([37.7, 60.5]), Quad([33.8, 58.7], [36.4, 55.3]), Line([32.2, 54.3]), Line([32.1, 54.5]), Quad([34.1, 58.6], [29.6, 59.6]), Quad([28.4, 60.9], [26.8, 61.6]), Close, Move([53.7, 61.3]), Line([71.7, 61.4]), Line([70.0, 59.9]), Quad([67.7, 59.3], [68.4, 57.0]), Line([68.3, 56.8]), Quad([61.9, 61.7], [54.4, 58.6]), Quad([54.7, 60.1], [53.7, 61.3]), Close, Move([59.8, 66.4]), Quad([37.8, 67.8], [15.8, 66.4]), Quad([37.8, 65.0], [59.8, 66.4]), Close],
            &[Move([35.3, 34.2]), Quad([36.9, 32.7], [39.0, 33.6]), Quad([42.9, 31.6], [44.9, 35.6]), Line([46.5, 35.9]), Quad([51.9, 35.8], [52.0, 41.2]), Line([53.0, 42.6]), Line([54.7, 43.0]), Line([55.6, 42.2]), Quad([57.5, 39.2], [60.7, 40.6]), Quad([65.0, 38.4], [67.3, 42.6]), Quad([70.6, 42.8], [71.3, 46.0]), Quad([73.6, 47.5], [73.6, 50.2]), Line([75.2, 51.0]), Quad([76.7, 50.0], [77.8, 51.4]), Line([78.7, 51.3]), Quad([82.1, 50.3], [82.4, 53.8]), Quad([83.4, 54.4], [83.3, 55.6]), Quad([84.8, 57.8], [82.5, 59.0]), Line([81.8, 60.2]), Line([81.5, 60.2]), Quad([81.6, 58.9], [80.5, 58.3]), Quad([80.3, 54.7], [76.8, 55.5]), Line([75.3, 55.5]), Quad([73.7, 54.0], [72.1, 55.4]), Quad([69.4, 54.3], [68.3, 56.9]), Quad([67.7, 55.2], [69.1, 54.2]), Line([69.3, 53.4]), Line([69.2, 53.6]), Quad([68.4, 52.0], [66.7, 51.4]), Quad([65.2, 46.7], [60.5, 48.2]), Quad([59.0, 47.5], [57.6, 48.4]), Quad([53.2, 44.4], [49.9, 49.4]), Quad([48.7, 49.6], [47.9, 50.5]), Quad([49.1, 50.6], [49.9, 51.6]), Quad([53.6, 51.8], [53.1, 55.5]), Quad([54.0, 56.3], [53.9, 57.4]), Quad([55.4, 59.7], [53.3, 61.6]), Line([50.9, 61.6]), Line([50.8, 61.4]), Quad([51.9, 57.9], [48.3, 57.1]), Quad([46.8, 54.2], [43.8, 55.5]), Quad([41.0, 53.4], [38.9, 56.1]), Quad([36.3, 56.0], [35.7, 58.5]), Line([35.5, 58.6]), Quad([34.9, 56.5], [36.5, 55.2]), Quad([36.8, 51.8], [40.2, 52.2]), Quad([40.7, 51.5], [41.6, 51.3]), Quad([43.8, 48.4], [46.6, 50.8]), Line([47.1, 50.6]), Quad([46.6, 48.8], [47.7, 47.3]), Line([46.1, 46.3]), Quad([45.0, 43.5], [42.1, 43.5]), Quad([39.8, 39.1], [35.3, 41.1]), Quad([29.0, 37.3], [26.4, 44.2]), Line([26.2, 44.7]), Quad([24.5, 44.4], [23.1, 45.4]), Quad([23.1, 43.8], [24.3, 42.6]), Quad([23.8, 39.4], [26.7, 38.2]), Quad([27.7, 35.0], [31.1, 35.4]), Quad([32.7, 33.1], [35.3, 34.2]), Close, Move([24.5, 49.3]), Quad([25.8, 48.8], [26.8, 49.8]), Quad([27.9, 49.5], [28.8, 50.3]), Quad([32.7, 50.7], [32.1, 54.5]), Quad([34.1, 58.6], [29.7, 59.6]), Quad([30.1, 56.8], [27.4, 55.9]), Quad([26.4, 53.7], [24.0, 54.1]), Quad([21.7, 51.4], [19.0, 53.6]), Quad([16.9, 53.1], [15.7, 54.9]), Quad([14.1, 54.8], [13.0, 56.1]), Quad([13.2, 54.8], [14.2, 53.9]), Quad([14.1, 50.5], [17.6, 50.5]), Quad([18.0, 49.7], [19.0, 49.4]), Quad([21.7, 46.1], [24.5, 49.3]), Close],
            &[Move([31.1, 35.4]), Quad([32.7, 33.1], [35.3, 34.2]), Quad([36.9, 32.7], [39.0, 33.6]), Quad([42.9, 31.6], [44.9, 35.6]), Line([46.5, 35.9]), Quad([51.9, 35.8], [52.0, 41.2]), Line([53.0, 42.6]), Line([54.5, 42.9]), Line([53.9, 43.8]), Line([53.1, 44.3]), Quad([51.4, 43.6], [49.7, 44.4]), Line([51.0, 43.1]), Line([50.9, 43.2]), Line([50.8, 43.1]), Quad([50.5, 37.5], [44.9, 37.6]), Line([43.5, 37.3]), Quad([41.3, 33.4], [37.2, 35.2]), Quad([35.2, 34.5], [33.5, 35.8]), Quad([30.9, 34.9], [29.1, 37.0]), Line([27.1, 37.3]), Quad([28.4, 35.0], [31.1, 35.4]), Close, Move([55.8, 41.9]), Quad([57.7, 39.2], [60.7, 40.6]), Quad([65.0, 38.4], [67.3, 42.6]), Quad([70.6, 42.8], [71.3, 46.0]), Quad([73.6, 47.5], [73.6, 50.2]), Line([75.2, 51.0]), Quad([76.7, 50.0], [77.8, 51.4]), Line([78.7, 51.3]), Quad([82.1, 50.3], [82.4, 53.8]), Quad([83.4, 54.4], [83.3, 55.6]), Quad([84.5, 57.1], [83.3, 58.6]), Quad([83.4, 57.5], [82.7, 56.7]), Quad([82.7, 55.5], [81.8, 54.9]), Quad([81.3, 51.2], [77.7, 52.2]), Line([77.0, 52.2]), Quad([75.8, 51.0], [74.3, 51.8]), Quad([72.8, 50.6], [71.0, 51.5]), Quad([71.6, 50.6], [72.6, 50.3]), Line([72.4, 50.4]), Quad([71.8, 48.6], [70.2, 47.6]), Quad([69.4, 44.4], [66.2, 44.0]), Quad([63.7, 39.9], [59.3, 41.9]), Quad([57.5, 41.1], [55.8, 41.9]), Close, Move([14.6, 51.9]), Quad([15.7, 50.3], [17.6, 50.5]), Line([18.4, 49.7]), Line([17.7, 50.5]), Line([16.4, 51.6]), Close, Move([40.2, 52.2]), Line([41.3, 51.4]), Line([40.4, 52.4]), Line([39.0, 53.2]), Quad([38.0, 53.0], [37.0, 53.5]), Quad([38.2, 51.8], [40.2, 52.2]), Close, Move([19.2, 49.1]), Quad([21.9, 46.2], [24.5, 49.3]), Quad([25.8, 48.8], [26.8, 49.8]), Quad([27.9, 49.5], [28.8, 50.3]), Quad([32.7, 50.7], [32.1, 54.5]), Quad([33.5, 56.5], [32.1, 58.4]), Line([32.0, 58.4]), Quad([32.2, 57.0], [31.4, 55.8]), Quad([31.9, 51.8], [27.9, 51.3]), Quad([27.0, 50.6], [25.9, 50.8]), Quad([24.8, 49.9], [23.6, 50.3]), Quad([21.8, 48.0], [19.2, 49.1]), Close, Move([46.6, 50.8]), Quad([48.5, 50.0], [49.9, 51.6]), Quad([53.6, 51.8], [53.1, 55.5]), Quad([54.0, 56.3], [53.9, 57.4]), Quad([54.9, 58.8], [54.3, 60.4]), Line([53.8, 60.4]), Line([53.2, 58.7]), Quad([53.2, 57.5], [52.4, 56.7]), Quad([52.7, 53.0], [49.0, 52.6]), Quad([47.6, 51.1], [45.6, 51.8]), Quad([43.9, 50.2], [41.7, 51.1]), Quad([44.0, 48.5], [46.6, 50.8]), Close],
        ]),
        Shape::paths(&[
            &[Move([61.8, 26.0]), Quad([66.2, 25.0], [67.4, 29.4]), Quad([71.1, 30.9], [69.8, 34.7]), Quad([71.3, 37.8], [68.2, 39.3]), Quad([67.0, 41.5], [64.9, 42.8]), Line([65.0, 43.8]), Quad([66.5, 45.1], [66.5, 47.1]), Quad([67.9, 46.4], [69.3, 46.8]), Quad([73.0, 43.7], [75.6, 47.8]), Quad([77.0, 47.3], [77.9, 48.4]), Quad([80.0, 48.2], [80.7, 50.1]), Quad([83.1, 51.2], [82.3, 53.7]), Line([82.7, 54.7]), Quad([84.9, 59.8], [79.4, 60.1]), Line([76.9, 61.5]), Quad([87.9, 61.4], [98.8, 62.6]), Quad([79.2, 64.1], [59.4, 63.9]), Quad([57.8, 64.6], [56.0, 64.6]), Quad([54.2, 64.6], [52.6, 63.9]), Quad([41.3, 63.7], [30.0, 64.0]), Quad([21.4, 63.5], [12.8, 62.6]), Quad([17.9, 61.8], [23.1, 61.8]), Line([21.7, 60.5]), Quad([18.6, 60.4], [17.6, 57.4]), Quad([17.0, 54.3], [19.7, 52.6]), Quad([19.9, 49.9], [22.6, 49.6]), Quad([23.2, 48.1], [24.8, 47.8]), Quad([27.5, 44.0], [31.1, 47.0]), Quad([32.3, 46.3], [33.6, 46.7]), Line([34.7, 45.2]), Quad([34.4, 42.9], [36.4, 41.6]), Quad([36.7, 38.6], [39.6, 38.0]), Quad([41.1, 34.7], [44.7, 35.3]), Line([46.0, 33.4]), Quad([45.9, 29.4], [49.8, 29.0]), Quad([51.2, 26.4], [53.9, 27.5]), Line([54.2, 27.2]), Quad([57.3, 22.2], [61.8, 26.0]), Close, Move([39.1, 59.3]), Line([37.3, 61.4]), Line([49.6, 61.3]), Quad([48.4, 61.0], [47.9, 59.9]), Quad([44.3, 59.5], [41.1, 57.7]), Quad([40.5, 59.0], [39.1, 59.3]), Close, Move([63.6, 61.3]), Line([68.8, 61.4]), Quad([66.7, 60.5], [65.3, 58.7]), Line([64.0, 58.3]), Line([63.8, 58.8]), Quad([64.5, 60.1], [63.6, 61.3]), Close, Move([67.7, 66.4]), Quad([45.7, 67.8], [23.7, 66.4]), Quad([45.7, 65.0], [67.7, 66.4]), Close],
            &[Move([61.8, 26.0]), Quad([66.2, 25.0], [67.4, 29.4]), Quad([71.1, 30.9], [69.8, 34.7]), Quad([71.3, 37.8], [68.2, 39.3]), Line([67.1, 40.9]), Quad([66.7, 39.8], [65.8, 39.2]), Quad([65.5, 37.2], [63.6, 36.6]), Quad([62.7, 34.1], [60.0, 34.4]), Quad([58.5, 32.6], [56.3, 33.6]), Quad([55.1, 32.5], [53.6, 32.9]), Quad([58.1, 33.3], [59.0, 37.8]), Quad([61.3, 37.9], [62.1, 39.9]), Quad([64.9, 40.8], [65.0, 43.8]), Quad([66.5, 45.1], [66.5, 47.1]), Quad([67.9, 46.4], [69.3, 46.8]), Quad([73.0, 43.7], [75.6, 47.8]), Quad([77.0, 47.3], [77.9, 48.4]), Quad([80.0, 48.2], [80.7, 50.1]), Quad([83.1, 51.2], [82.3, 53.7]), Line([82.7, 54.7]), Quad([84.3, 56.9], [82.7, 59.0]), Line([81.1, 59.0]), Line([80.3, 57.9]), Quad([80.3, 54.4], [76.8, 54.0]), Quad([75.5, 52.4], [73.5, 52.9]), Quad([70.6, 49.6], [67.5, 52.7]), Quad([66.0, 52.7], [65.3, 54.0]), Quad([63.7, 53.7], [62.6, 54.9]), Quad([61.7, 53.1], [62.6, 51.3]), Line([62.5, 51.6]), Quad([61.2, 49.9], [59.1, 49.4]), Quad([58.1, 48.0], [56.4, 47.7]), Quad([54.7, 43.1], [50.0, 44.4]), Quad([45.8, 39.9], [41.2, 43.9]), Quad([36.5, 42.8], [34.5, 47.2]), Line([35.6, 48.6]), Quad([37.2, 48.5], [38.1, 49.8]), Quad([41.9, 50.8], [40.9, 54.6]), Quad([42.5, 57.9], [39.1, 59.3]), Line([38.3, 60.4]), Quad([38.0, 59.1], [36.7, 58.4]), Quad([36.3, 57.1], [35.0, 56.7]), Quad([34.3, 54.5], [32.1, 54.7]), Quad([29.7, 50.0], [25.4, 53.0]), Quad([23.3, 52.6], [22.1, 54.3]), Quad([19.3, 53.5], [17.5, 55.8]), Quad([17.8, 53.7], [19.7, 52.6]), Quad([19.9, 49.9], [22.6, 49.6]), Quad([23.2, 48.1], [24.8, 47.8]), Quad([27.5, 44.0], [31.1, 47.0]), Quad([32.4, 46.3], [33.9, 46.8]), Line([33.6, 46.7]), Line([34.7, 45.2]), Quad([34.4, 42.9], [36.4, 41.6]), Quad([36.7, 38.6], [39.6, 38.0]), Quad([41.1, 34.7], [44.7, 35.3]), Line([46.0, 33.4]), Quad([45.9, 29.4], [49.8, 29.0]), Quad([51.2, 26.4], [53.9, 27.5]), Line([54.2, 27.2]), Quad([57.3, 22.2], [61.8, 26.0]), Close, Move([52.0, 33.1]), Line([51.5, 33.3]), Quad([49.8, 32.8], [48.3, 33.8]), Line([47.7, 33.8]), Line([50.0, 34.1]), Close, Move([56.0, 52.5]), Quad([59.3, 50.6], [60.7, 54.2]), Quad([61.8, 54.3], [62.3, 55.3]), Quad([64.7, 56.3], [63.8, 58.8]), Quad([64.8, 61.1], [62.5, 62.2]), Line([61.3, 60.7]), Quad([60.9, 59.0], [59.2, 58.7]), Quad([58.4, 57.4], [56.9, 57.7]), Quad([54.4, 54.3], [51.8, 57.6]), Line([51.3, 58.0]), Quad([48.6, 57.1], [48.0, 59.9]), Line([47.9, 59.9]), Quad([47.2, 57.8], [49.2, 56.7]), Line([49.9, 55.5]), Quad([50.5, 53.2], [52.7, 53.8]), Line([54.0, 53.2]), Quad([54.7, 52.3], [56.0, 52.5]), Close],
            &[Move([49.9, 28.8]), Quad([51.1, 26.8], [53.4, 27.3]), Line([52.4, 28.8]), Quad([51.1, 28.4], [49.9, 28.8]), Close, Move([48.1, 30.4]), Line([46.5, 30.8]), Quad([47.5, 29.2], [49.5, 29.0]), Close, Move([54.7, 26.3]), Quad([58.1, 22.5], [61.8, 26.0]), Quad([66.2, 25.0], [67.4, 29.4]), Quad([71.1, 30.9], [69.8, 34.7]), Quad([71.0, 36.8], [69.3, 38.7]), Line([68.9, 36.5]), Quad([70.1, 32.6], [66.4, 30.9]), Quad([65.0, 26.6], [60.5, 27.3]), Quad([57.9, 24.8], [54.7, 26.3]), Close, Move([39.8, 37.5]), Quad([41.6, 34.6], [44.9, 35.4]), Quad([47.0, 33.1], [50.0, 34.1]), Quad([56.6, 30.7], [59.0, 37.8]), Quad([61.3, 37.9], [62.1, 39.9]), Quad([64.9, 40.8], [65.0, 43.8]), Quad([66.5, 45.1], [66.5, 47.1]), Quad([67.9, 46.4], [69.3, 46.8]), Quad([73.0, 43.7], [75.6, 47.8]), Quad([77.0, 47.3], [77.9, 48.4]), Quad([80.0, 48.2], [80.7, 50.1]), Quad([83.1, 51.2], [82.3, 53.7]), Line([82.7, 54.7]), Quad([83.7, 56.1], [83.4, 57.7]), Line([82.6, 57.7]), Line([81.5, 55.2]), Quad([82.2, 52.6], [79.8, 51.4]), Quad([79.0, 49.5], [76.9, 49.5]), Quad([75.9, 48.6], [74.6, 48.9]), Quad([71.8, 44.9], [68.1, 48.0]), Quad([66.5, 47.6], [65.1, 48.3]), Line([65.2, 48.1]), Line([65.0, 48.4]), Quad([64.7, 47.0], [63.6, 46.0]), Quad([63.4, 43.0], [60.6, 42.0]), Quad([59.7, 40.1], [57.5, 39.7]), Quad([54.8, 32.7], [47.9, 36.0]), Quad([45.0, 35.1], [42.7, 37.3]), Quad([41.2, 36.9], [39.8, 37.5]), Close, Move([25.0, 47.5]), Quad([27.8, 44.2], [31.1, 47.0]), Quad([34.1, 45.7], [35.6, 48.6]), Quad([37.2, 48.5], [38.1, 49.8]), Quad([41.9, 50.8], [40.9, 54.6]), Quad([42.2, 56.7], [40.5, 58.6]), Quad([40.7, 57.3], [40.0, 56.2]), Quad([40.9, 52.3], [37.0, 51.1]), Quad([36.1, 49.9], [34.6, 49.9]), Quad([32.9, 47.1], [29.9, 48.2]), Quad([27.7, 46.3], [25.0, 47.5]), Close, Move([54.0, 53.2]), Quad([54.7, 52.3], [56.0, 52.5]), Quad([59.3, 50.6], [60.7, 54.2]), Quad([61.8, 54.3], [62.3, 55.3]), Quad([64.7, 56.3], [63.8, 58.8]), Quad([64.4, 59.9], [63.8, 61.1]), Line([63.5, 61.1]), Line([63.2, 60.0]), Quad([64.1, 57.4], [61.6, 56.2]), Quad([61.1, 55.3], [60.0, 55.1]), Quad([58.4, 51.5], [55.0, 53.4]), Quad([53.7, 53.2], [52.9, 54.1]), Line([51.7, 54.7]), Line([50.2, 54.7]), Quad([51.1, 53.3], [52.7, 53.8]), Close],
        ]),
        Shape::paths(&[
            &[Move([48.5, 46.4]), Quad([50.5, 45.8], [51.6, 47.6]), Quad([53.1, 47.6], [53.9, 48.8]), Quad([56.0, 49.4], [56.5, 51.5]), Line([58.3, 51.2]), Quad([59.9, 49.2], [62.1, 50.6]), Quad([64.3, 49.5], [65.5, 51.7]), Line([66.9, 52.0]), Quad([70.6, 52.5], [69.4, 56.1]), Quad([70.3, 57.8], [68.6, 58.8]), Quad([67.9, 60.4], [66.4, 61.4]), Quad([81.2, 61.3], [95.8, 62.6]), Quad([74.4, 64.2], [52.8, 63.9]), Quad([31.3, 64.3], [9.8, 62.6]), Quad([17.8, 61.6], [26.0, 61.6]), Line([25.6, 61.1]), Quad([23.5, 60.3], [24.5, 58.3]), Quad([24.1, 56.7], [25.7, 56.0]), Quad([26.0, 54.8], [27.2, 54.6]), Quad([28.0, 53.1], [29.6, 53.6]), Quad([31.7, 52.0], [33.1, 54.2]), Quad([34.3, 54.0], [34.9, 55.0]), Line([35.5, 55.2]), Line([35.8, 55.2]), Quad([34.6, 52.7], [36.8, 51.0]), Quad([37.0, 48.3], [39.8, 48.2]), Quad([40.5, 46.8], [42.1, 47.0]), Quad([43.2, 45.6], [44.9, 46.2]), Quad([46.8, 44.8], [48.5, 46.4]), Close, Move([36.6, 60.7]), Line([36.2, 61.4]), Line([57.5, 61.3]), Line([56.4, 60.4]), Quad([53.9, 60.2], [53.9, 57.7]), Line([53.7, 57.8]), Quad([50.6, 61.2], [46.0, 61.2]), Quad([40.9, 61.2], [37.9, 57.1]), Quad([38.1, 58.3], [37.2, 59.2]), Quad([37.5, 60.2], [36.6, 60.7]), Close, Move([79.1, 66.4]), Quad([57.1, 67.8], [35.1, 66.4]), Quad([57.1, 65.0], [79.1, 66.4]), Close],
            &[Move([48.5, 46.4]), Quad([50.5, 45.8], [51.6, 47.6]), Quad([53.1, 47.6], [53.9, 48.8]), Quad([56.0, 49.4], [56.5, 51.5]), Line([56.2, 51.7]), Quad([57.2, 51.0], [58.3, 51.2]), Quad([59.9, 49.2], [62.1, 50.6]), Quad([64.3, 49.5], [65.5, 51.7]), Line([66.9, 52.0]), Quad([70.6, 52.5], [69.4, 56.1]), Quad([70.3, 57.8], [68.6, 58.8]), Line([67.8, 60.2]), Line([67.5, 60.2]), Quad([68.1, 57.6], [65.5, 56.8]), Quad([64.7, 55.1], [62.8, 55.6]), Quad([61.7, 54.7], [60.5, 55.4]), Quad([58.5, 53.7], [56.8, 55.6]), Quad([55.1, 55.6], [54.5, 57.1]), Line([54.0, 57.2]), Line([54.0, 57.1]), Line([53.9, 57.7]), Line([53.7, 57.8]), Line([53.4, 58.0]), Line([53.2, 58.0]), Line([52.3, 56.8]), Quad([52.3, 54.6], [50.2, 54.2]), Quad([49.3, 52.6], [47.6, 52.9]), Quad([46.7, 52.1], [45.6, 52.5]), Quad([44.1, 50.6], [42.0, 52.0]), Quad([38.4, 49.6], [36.4, 53.5]), Line([35.4, 54.0]), Quad([35.2, 52.1], [36.8, 51.0]), Quad([37.0, 48.3], [39.8, 48.2]), Quad([40.5, 46.8], [42.1, 47.0]), Quad([43.2, 45.6], [44.9, 46.2]), Quad([46.8, 44.8], [48.5, 46.4]), Close, Move([33.1, 54.2]), Quad([34.3, 54.0], [34.9, 55.0]), Line([35.5, 55.2]), Quad([39.1, 56.0], [37.2, 59.2]), Quad([37.5, 60.2], [36.6, 60.7]), Line([36.0, 61.7]), Line([34.8, 60.8]), Quad([34.8, 59.7], [33.8, 59.3]), Quad([33.4, 58.2], [32.1, 58.3]), Quad([30.6, 55.3], [28.1, 57.5]), Line([27.0, 58.0]), Quad([25.1, 57.3], [24.2, 59.2]), Line([24.5, 58.3]), Quad([24.1, 56.7], [25.7, 56.0]), Quad([26.0, 54.8], [27.2, 54.6]), Quad([28.0, 53.1], [29.6, 53.6]), Quad([31.7, 52.0], [33.1, 54.2]), Close],
            &[Move([44.9, 46.2]), Quad([46.8, 44.8], [48.5, 46.4]), Quad([50.5, 45.8], [51.6, 47.6]), Quad([53.1, 47.6], [53.9, 48.8]), Quad([56.0, 49.4], [56.5, 51.5]), Line([56.2, 51.7]), Quad([57.2, 51.0], [58.3, 51.2]), Quad([59.9, 49.2], [62.1, 50.6]), Quad([64.3, 49.5], [65.5, 51.7]), Line([66.9, 52.0]), Quad([70.6, 52.5], [69.4, 56.1]), Quad([70.2, 57.4], [69.1, 58.5]), Line([68.8, 57.3]), Quad([70.0, 53.5], [66.1, 52.9]), Line([64.8, 52.6]), Quad([63.5, 50.5], [61.2, 51.5]), Quad([59.0, 50.1], [57.2, 52.1]), Line([55.6, 52.4]), Line([55.8, 52.2]), Line([55.6, 52.5]), Quad([54.9, 50.6], [52.9, 50.0]), Quad([52.1, 48.9], [50.7, 48.8]), Quad([49.5, 47.0], [47.4, 47.5]), Quad([45.6, 46.0], [43.7, 47.3]), Quad([42.0, 46.8], [40.8, 48.2]), Quad([39.2, 48.1], [38.4, 49.4]), Line([37.1, 49.6]), Quad([38.0, 48.1], [39.8, 48.2]), Quad([40.5, 46.8], [42.1, 47.0]), Quad([43.2, 45.6], [44.9, 46.2]), Close, Move([33.1, 54.2]), Quad([34.3, 54.0], [34.9, 55.0]), Line([35.5, 55.2]), Quad([39.0, 55.9], [37.4, 59.0]), Quad([37.4, 55.9], [34.2, 55.8]), Quad([33.6, 54.8], [32.5, 55.0]), Quad([30.9, 52.8], [28.8, 54.3]), Line([27.3, 54.4]), Quad([28.1, 53.2], [29.6, 53.6]), Quad([31.7, 52.0], [33.1, 54.2]), Close],
        ]),
    ]
};

// "balloons"
const SHAPES_15: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([44.4, 77.4]), Line([46.5, 88.0]), Line([53.5, 88.0]), Line([55.6, 77.4]), Line([56.6, 77.6]), Line([54.5, 88.0]), Line([55.0, 88.0]), Line([55.0, 96.0]), Line([45.0, 96.0]), Line([45.0, 88.0]), Line([45.5, 88.0]), Line([43.4, 77.6]), Close],
            &[Move([76.0, 54.6]), Line([57.0, 78.0]), Line([43.0, 78.0]), Line([24.0, 54.6]), Quad([13.0, 37.8], [22.3, 20.0]), Quad([31.9, 4.6], [50.0, 4.0]), Quad([68.1, 4.6], [77.7, 20.0]), Quad([87.0, 37.8], [76.0, 54.6]), Close],
            &[Move([50.0, 4.0]), Quad([45.3, 4.5], [42.3, 8.3]), Quad([38.4, 13.6], [36.7, 20.0]), Quad([32.3, 37.4], [37.5, 54.6]), Line([46.6, 78.0]), Line([44.7, 78.0]), Line([30.2, 54.6]), Line([30.3, 54.6]), Quad([21.9, 37.6], [28.9, 20.0]), Quad([31.9, 13.0], [37.8, 8.3]), Quad([43.2, 4.2], [50.0, 4.0]), Close, Move([54.4, 54.6]), Line([51.2, 78.0]), Line([48.8, 78.0]), Line([45.6, 54.6]), Quad([43.7, 37.3], [45.3, 20.0]), Quad([45.8, 14.1], [47.3, 8.3]), Quad([47.8, 5.5], [50.0, 4.0]), Quad([52.2, 5.5], [52.7, 8.3]), Quad([54.2, 14.1], [54.7, 20.0]), Quad([56.3, 37.3], [54.4, 54.6]), Close, Move([69.7, 54.6]), Line([69.8, 54.6]), Line([55.3, 78.0]), Line([53.4, 78.0]), Line([62.5, 54.6]), Quad([67.7, 37.4], [63.3, 20.0]), Quad([61.6, 13.6], [57.7, 8.3]), Quad([54.7, 4.5], [50.0, 4.0]), Quad([56.8, 4.2], [62.2, 8.3]), Quad([68.1, 13.0], [71.1, 20.0]), Quad([78.1, 37.6], [69.7, 54.6]), Close],
            &[Move([29.4, 11.6]), Quad([22.1, 32.1], [30.8, 52.0]), Quad([35.4, 61.7], [44.0, 68.1]), Quad([51.4, 73.3], [60.4, 73.9]), Line([57.0, 78.0]), Line([43.0, 78.0]), Line([24.0, 54.6]), Quad([16.8, 44.3], [18.3, 31.8]), Quad([20.1, 19.7], [29.4, 11.6]), Close],
        ]),
        Shape::paths(&[
            &[Move([44.4, 77.4]), Line([46.5, 88.0]), Line([53.5, 88.0]), Line([55.6, 77.4]), Line([56.6, 77.6]), Line([54.5, 88.0]), Line([55.0, 88.0]), Line([55.0, 96.0]), Line([45.0, 96.0]), Line([45.0, 88.0]), Line([45.5, 88.0]), Line([43.4, 77.6]), Close],
            &[Move([76.0, 54.6]), Line([57.0, 78.0]), Line([43.0, 78.0]), Line([24.0, 54.6]), Quad([13.0, 37.8], [22.3, 20.0]), Quad([31.9, 4.6], [50.0, 4.0]), Quad([68.1, 4.6], [77.7, 20.0]), Quad([87.0, 37.8], [76.0, 54.6]), Close],
            &[Move([81.6, 31.3]), Quad([82.4, 36.0], [81.6, 40.8]), Quad([50.0, 47.2], [18.4, 40.8]), Quad([17.6, 36.0], [18.4, 31.3]), Quad([50.0, 36.7], [81.6, 31.3]), Close, Move([24.0, 54.6]), Line([23.9, 54.4]), Quad([50.0, 57.6], [76.1, 54.4]), Line([76.0, 54.6]), Line([70.9, 60.9]), Quad([50.0, 63.1], [29.1, 60.9]), Close],
            &[Move([29.4, 11.6]), Quad([22.1, 32.1], [30.8, 52.0]), Quad([35.4, 61.7], [44.0, 68.1]), Quad([51.4, 73.3], [60.4, 73.9]), Line([57.0, 78.0]), Line([43.0, 78.0]), Line([24.0, 54.6]), Quad([16.8, 44.3], [18.3, 31.8]), Quad([20.1, 19.7], [29.4, 11.6]), Close],
        ]),
    ]
};

// "swifts"
const SHAPES_18: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([6.0, 26.0]), Line([30.0, 23.8]), Line([50.0, 50.0]), Line([70.0, 23.8]), Line([94.0, 26.0]), Line([69.0, 35.2]), Line([54.0, 50.8]), Quad([58.9, 50.8], [60.9, 54.4]), Quad([50.0, 60.4], [39.1, 54.4]), Quad([41.1, 50.8], [46.0, 50.8]), Line([31.0, 35.2]), Close]),
        Shape::path(&[Move([6.0, 40.0]), Line([30.0, 35.0]), Line([50.0, 50.0]), Line([70.0, 35.0]), Line([94.0, 40.0]), Line([69.0, 45.0]), Line([56.9, 51.4]), Quad([60.7, 51.8], [60.6, 54.9]), Quad([55.8, 57.7], [50.0, 57.4]), Quad([44.2, 57.7], [39.4, 54.9]), Quad([39.3, 51.8], [43.1, 51.4]), Line([31.0, 45.0]), Close]),
        Shape::path(&[Move([6.0, 58.0]), Line([30.0, 49.4]), Line([50.0, 50.0]), Line([70.0, 49.4]), Line([94.0, 58.0]), Line([69.0, 57.6]), Line([58.5, 56.2]), Line([51.4, 57.4]), Quad([46.4, 57.6], [41.5, 56.2]), Line([31.0, 57.6]), Close]),
        Shape::path(&[Move([60.7, 54.8]), Line([94.0, 70.0]), Line([69.0, 66.0]), Line([53.8, 57.2]), Line([46.2, 57.2]), Line([31.0, 66.0]), Line([6.0, 70.0]), Line([39.3, 54.8]), Quad([38.7, 52.6], [41.3, 51.9]), Line([50.0, 50.0]), Line([58.7, 51.9]), Quad([61.3, 52.6], [60.7, 54.8]), Close]),
        Shape::path(&[Move([6.0, 54.0]), Line([30.0, 46.2]), Line([50.0, 50.0]), Line([70.0, 46.2]), Line([94.0, 54.0]), Line([60.6, 54.9]), Quad([50.0, 59.9], [39.4, 54.9]), Close]),
        Shape::path(&[Move([6.0, 36.0]), Line([30.0, 31.8]), Line([50.0, 50.0]), Line([70.0, 31.8]), Line([94.0, 36.0]), Line([69.0, 42.2]), Line([55.8, 51.1]), Quad([60.3, 51.3], [60.6, 54.9]), Quad([55.8, 57.7], [50.0, 57.4]), Quad([44.2, 57.7], [39.4, 54.9]), Quad([39.7, 51.3], [44.2, 51.1]), Line([31.0, 42.2]), Close]),
        Shape::path(&[Move([6.0, 42.0]), Line([30.0, 36.6]), Line([50.0, 50.0]), Line([70.0, 36.6]), Line([94.0, 42.0]), Line([69.0, 46.4]), Line([57.6, 51.6]), Quad([61.7, 52.2], [60.2, 55.3]), Quad([55.4, 57.6], [50.0, 57.4]), Quad([44.6, 57.6], [39.8, 55.3]), Quad([38.3, 52.2], [42.4, 51.6]), Line([31.0, 46.4]), Close]),
    ]
};

// "redwoods"
const SHAPES_21: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([50.6, 1.0]), Quad([52.4, 34.9], [52.2, 68.8]), Line([54.3, 68.5]), Line([56.7, 66.8]), Line([54.5, 69.0]), Line([52.2, 69.6]), Line([52.2, 94.0]), Quad([52.1, 97.3], [53.9, 100.0]), Line([46.1, 100.0]), Quad([47.8, 97.8], [48.0, 95.0]), Quad([48.7, 85.3], [48.9, 75.6]), Line([46.8, 75.0]), Line([44.6, 72.8]), Line([47.0, 74.5]), Line([49.0, 74.8]), Quad([50.2, 37.9], [50.6, 1.0]), Close],
            &[Move([50.0, 73.1]), Line([50.1, 69.9]), Line([50.0, 70.6]), Line([50.1, 65.0]), Line([50.2, 65.7]), Line([50.2, 65.5]), Quad([50.4, 69.3], [50.0, 73.1]), Close, Move([49.7, 82.9]), Line([49.9, 75.2]), Line([50.0, 79.0]), Close, Move([49.6, 90.9]), Line([49.8, 85.6]), Line([49.9, 88.2]), Close, Move([50.2, 92.9]), Line([50.3, 87.7]), Line([50.5, 90.3]), Close, Move([49.3, 94.6]), Line([49.5, 88.2]), Line([49.6, 91.4]), Close, Move([51.6, 38.1]), Line([52.0, 38.1]), Quad([52.4, 66.0], [52.2, 94.0]), Quad([52.1, 97.3], [53.9, 100.0]), Line([52.4, 100.0]), Quad([51.3, 97.1], [51.4, 94.0]), Quad([51.8, 66.0], [51.6, 38.1]), Close, Move([50.7, 72.2]), Line([50.7, 67.1]), Line([50.9, 69.7]), Close, Move([50.7, 87.5]), Line([50.8, 80.1]), Line([51.0, 83.8]), Close, Move([50.3, 86.2]), Line([50.4, 81.5]), Line([50.6, 83.9]), Close, Move([50.8, 89.7]), Line([51.0, 93.3]), Line([50.8, 96.9]), Line([50.8, 95.1]), Line([50.7, 96.4]), Line([50.7, 89.4]), Line([50.8, 90.3]), Close],
            &[Move([50.3, 3.0]), Line([50.0, 2.6]), Line([50.0, 2.1]), Quad([51.0, 2.0], [51.9, 2.5]), Line([51.8, 3.3]), Line([51.3, 2.9]), Line([51.2, 3.8]), Line([52.2, 4.2]), Line([52.1, 4.9]), Line([51.5, 4.5]), Line([51.4, 5.4]), Line([51.3, 5.3]), Line([51.3, 5.5]), Line([50.9, 6.2]), Line([52.6, 6.8]), Line([52.4, 7.6]), Line([51.7, 7.2]), Line([51.6, 7.8]), Line([51.3, 7.6]), Line([51.3, 7.7]), Line([51.0, 8.1]), Line([53.4, 8.8]), Line([53.2, 9.8]), Line([52.3, 9.4]), Line([52.2, 10.2]), Line([53.4, 10.6]), Line([53.1, 11.4]), Line([52.3, 11.0]), Line([52.1, 11.8]), Line([51.2, 11.0]), Line([51.1, 11.4]), Line([51.4, 11.4]), Line([51.4, 12.2]), Line([51.0, 12.7]), Line([53.5, 13.4]), Line([53.3, 14.2]), Line([52.4, 13.9]), Line([52.2, 14.8]), Line([51.4, 13.9]), Line([51.4, 14.1]), Line([50.8, 15.0]), Line([54.0, 15.7]), Line([53.7, 16.7]), Line([52.7, 16.3]), Line([52.5, 17.3]), Line([51.5, 16.2]), Line([51.5, 16.8]), Line([51.2, 17.3]), Line([51.2, 17.2]), Line([50.8, 17.6]), Quad([53.1, 17.6], [55.3, 18.3]), Line([54.9, 19.2]), Line([53.6, 18.8]), Line([53.3, 19.9]), Line([51.9, 18.8]), Line([51.6, 19.5]), Line([51.5, 19.4]), Line([51.5, 19.7]), Line([50.9, 20.5]), Quad([53.5, 21.4], [56.2, 21.8]), Line([55.8, 23.0]), Line([54.2, 22.6]), Line([53.8, 23.9]), Line([52.3, 22.3]), Line([51.9, 22.9]), Line([51.5, 22.5]), Line([51.0, 23.2]), Quad([53.7, 24.0], [56.4, 24.5]), Line([56.1, 25.7]), Line([54.9, 25.2]), Line([54.6, 26.3]), Line([53.4, 25.2]), Line([53.2, 26.0]), Line([55.6, 26.6]), Line([55.2, 27.7]), Line([53.8, 27.2]), Line([53.5, 28.6]), Line([52.1, 27.2]), Line([51.7, 28.3]), Line([51.6, 28.1]), Line([51.6, 28.6]), Line([50.8, 29.4]), Quad([54.4, 30.9], [58.3, 31.3]), Line([58.0, 32.7]), Line([56.7, 32.2]), Line([56.4, 34.0]), Line([56.8, 34.0]), Line([56.5, 35.4]), Line([55.2, 34.8]), Line([54.9, 36.1]), Line([53.6, 34.9]), Line([53.3, 35.6]), Line([52.0, 34.3]), Line([51.7, 35.6]), Line([51.6, 35.5]), Line([50.6, 36.8]), Quad([53.9, 36.9], [57.2, 37.8]), Line([56.8, 39.1]), Line([55.5, 38.5]), Line([55.2, 40.3]), Line([53.8, 38.8]), Line([53.5, 40.0]), Line([52.1, 38.4]), Line([51.8, 39.1]), Line([51.6, 39.0]), Line([51.6, 39.9]), Line([50.8, 40.9]), Quad([54.5, 41.2], [58.0, 42.1]), Line([57.7, 43.4]), Line([56.5, 42.8]), Line([56.2, 44.0]), Line([55.0, 43.0]), Line([54.7, 44.6]), Line([53.4, 43.0]), Line([53.1, 44.6]), Line([51.9, 42.7]), Line([51.6, 43.4]), Line([51.5, 43.2]), Line([50.9, 44.0]), Line([56.6, 46.2]), Quad([58.7, 46.8], [60.8, 46.7]), Line([60.5, 48.4]), Line([59.1, 47.8]), Line([58.7, 49.7]), Line([57.3, 48.3]), Line([57.2, 49.1]), Line([58.4, 49.4]), Line([58.0, 50.4]), Line([57.0, 50.1]), Line([56.9, 50.0]), Line([56.8, 50.0]), Line([56.4, 51.9]), Line([55.2, 50.5]), Line([54.8, 51.5]), Line([53.6, 50.1]), Line([53.2, 52.0]), Line([52.0, 50.0]), Line([51.6, 50.5]), Line([51.5, 50.4]), Line([51.5, 51.3]), Line([51.1, 52.0]), Quad([54.5, 52.1], [57.9, 53.0]), Line([57.6, 54.6]), Line([56.4, 53.8]), Line([56.1, 55.5]), Line([54.9, 54.1]), Line([54.6, 55.8]), Line([53.3, 54.0]), Line([53.0, 55.5]), Line([51.8, 53.7]), Line([51.5, 54.7]), Line([51.5, 54.6]), Line([51.5, 54.7]), Line([50.6, 56.1]), Quad([54.3, 57.6], [58.3, 58.0]), Line([58.0, 59.2]), Line([56.7, 58.9]), Line([56.4, 60.8]), Line([55.1, 59.3]), Line([54.8, 60.6]), Line([53.5, 58.8]), Line([53.2, 60.3]), Line([51.9, 58.1]), Line([51.6, 59.2]), Line([51.5, 59.0]), Line([51.5, 59.4]), Line([50.1, 61.2]), Line([49.7, 60.3]), Line([48.3, 62.3]), Line([48.0, 60.4]), Line([46.6, 61.8]), Line([46.2, 60.2]), Line([44.8, 60.6]), Line([44.5, 59.5]), Line([46.9, 59.0]), Line([46.6, 57.0]), Line([45.3, 59.0]), Line([44.9, 57.1]), Line([43.6, 58.7]), Line([43.3, 56.6]), Line([42.0, 57.2]), Line([41.7, 55.6]), Quad([44.1, 55.4], [46.4, 54.8]), Line([46.2, 53.3]), Line([44.8, 54.6]), Line([44.4, 53.0]), Line([43.0, 53.3]), Line([42.7, 52.2]), Quad([47.1, 51.5], [51.4, 50.2]), Line([50.4, 49.1]), Line([50.2, 49.5]), Line([49.8, 48.2]), Line([48.4, 50.2]), Line([48.1, 49.2]), Line([46.7, 51.1]), Line([46.4, 49.7]), Line([45.0, 51.0]), Line([44.6, 49.4]), Line([43.2, 50.0]), Line([42.9, 48.4]), Quad([47.2, 48.0], [51.2, 46.2]), Line([50.4, 44.9]), Line([50.4, 44.6]), Line([50.3, 44.7]), Line([49.9, 44.0]), Line([48.6, 45.7]), Line([48.3, 44.8]), Line([46.9, 46.6]), Line([46.6, 45.2]), Line([45.3, 46.6]), Line([44.9, 44.8]), Line([43.6, 45.3]), Line([43.2, 44.0]), Quad([45.2, 43.8], [47.1, 43.2]), Line([46.8, 41.1]), Line([45.5, 42.6]), Line([45.2, 41.1]), Line([43.9, 42.1]), Line([43.6, 41.0]), Line([42.3, 41.9]), Line([42.0, 40.1]), Quad([46.6, 39.0], [51.4, 38.7]), Line([50.4, 37.7]), Line([50.4, 37.0]), Line([50.3, 37.1]), Line([50.0, 36.4]), Line([48.7, 38.1]), Line([48.4, 37.1]), Line([47.1, 38.5]), Line([46.7, 36.8]), Line([45.4, 37.2]), Line([45.1, 36.1]), Quad([48.1, 35.5], [51.1, 34.8]), Line([50.4, 33.8]), Line([50.4, 33.6]), Line([50.3, 33.8]), Line([49.9, 33.1]), Line([48.6, 35.0]), Line([48.3, 33.4]), Line([47.0, 34.8]), Line([46.7, 33.6]), Line([45.4, 34.6]), Line([45.0, 33.6]), Line([43.7, 34.1]), Line([43.4, 32.8]), Quad([47.3, 32.1], [51.1, 31.2]), Line([50.4, 30.1]), Line([50.4, 29.9]), Line([50.0, 30.3]), Line([49.6, 28.8]), Line([48.0, 29.9]), Line([47.6, 29.0]), Line([46.1, 29.7]), Line([45.7, 28.4]), Line([48.0, 27.8]), Line([47.8, 27.0]), Line([46.4, 28.1]), Line([46.0, 27.1]), Line([44.5, 27.5]), Line([44.1, 26.2]), Quad([46.4, 26.1], [48.5, 25.2]), Line([48.2, 24.0]), Line([46.9, 25.3]), Line([46.6, 24.1]), Line([45.3, 24.6]), Line([44.9, 23.2]), Quad([48.0, 22.9], [50.8, 21.7]), Line([50.4, 21.2]), Line([50.3, 21.3]), Line([50.0, 20.2]), Line([48.8, 21.7]), Line([48.5, 20.6]), Line([47.3, 22.0]), Line([47.0, 20.1]), Line([45.8, 20.5]), Line([45.5, 19.6]), Quad([48.0, 18.9], [50.7, 18.7]), Line([50.3, 18.3]), Line([50.3, 17.9]), Line([50.1, 17.5]), Line([49.0, 18.6]), Line([48.7, 17.4]), Line([47.6, 17.7]), Line([47.3, 17.0]), Line([50.5, 16.2]), Line([50.3, 15.8]), Line([50.3, 14.9]), Line([50.2, 14.6]), Line([49.3, 15.5]), Line([49.0, 14.7]), Line([48.1, 15.0]), Line([47.9, 14.3]), Line([50.6, 13.5]), Line([50.2, 13.0]), Line([50.2, 12.5]), Line([50.3, 12.5]), Line([50.2, 12.4]), Line([49.3, 13.2]), Line([49.1, 12.3]), Line([48.1, 12.6]), Line([47.9, 12.0]), Quad([49.3, 11.3], [50.7, 11.3]), Line([50.2, 10.7]), Line([50.2, 10.2]), Line([49.6, 11.0]), Line([49.4, 10.1]), Line([48.6, 10.5]), Line([48.4, 9.6]), Line([50.3, 9.0]), Line([50.1, 8.7]), Line([50.1, 8.4]), Line([49.4, 9.2]), Line([49.2, 8.3]), Line([48.4, 8.5]), Line([48.1, 7.8]), Line([50.5, 7.2]), Line([50.1, 6.7]), Line([50.1, 6.8]), Line([49.9, 5.8]), Line([49.4, 6.1]), Line([49.2, 5.5]), Line([50.6, 5.0]), Line([50.2, 4.4]), Line([50.1, 4.5]), Line([50.0, 3.7]), Line([49.5, 4.0]), Line([49.3, 3.4]), Close, Move([51.4, 9.5]), Line([51.1, 10.0]), Line([51.8, 10.1]), Close, Move([51.1, 27.5]), Line([50.4, 26.7]), Line([50.4, 26.6]), Line([50.1, 26.9]), Line([49.7, 26.6]), Line([49.1, 27.6]), Close, Move([50.6, 24.5]), Line([50.4, 24.2]), Line([50.2, 24.5]), Line([49.9, 23.6]), Line([48.9, 25.1]), Close, Move([51.6, 31.9]), Line([51.6, 32.1]), Line([51.0, 32.9]), Line([53.0, 33.2]), Line([52.0, 31.4]), Line([51.6, 32.0]), Close, Move([50.8, 42.3]), Line([50.4, 41.9]), Line([50.4, 41.5]), Line([50.3, 41.5]), Line([50.0, 40.4]), Line([48.7, 42.2]), Line([48.4, 41.2]), Line([47.2, 43.2]), Close, Move([51.6, 46.8]), Line([51.6, 47.2]), Line([51.0, 48.2]), Line([53.0, 48.3]), Line([52.1, 46.5]), Line([51.8, 47.1]), Close, Move([51.1, 58.4]), Line([50.3, 57.1]), Line([50.3, 56.5]), Line([50.2, 56.6]), Line([49.9, 55.4]), Line([48.6, 57.2]), Line([48.2, 56.7]), Line([47.0, 59.0]), Quad([49.0, 58.5], [51.1, 58.4]), Close, Move([50.8, 53.7]), Line([50.3, 53.1]), Line([50.3, 53.0]), Line([50.1, 53.3]), Line([49.8, 52.2]), Line([48.3, 54.1]), Line([48.0, 53.3]), Line([47.2, 54.6]), Close, Move([52.4, 25.9]), Line([51.8, 25.0]), Line([51.6, 25.8]), Close, Move([56.3, 34.0]), Line([55.1, 32.6]), Line([54.8, 33.6]), Line([53.5, 32.0]), Line([53.3, 33.3]), Close, Move([53.9, 47.3]), Line([53.7, 48.4]), Line([54.7, 48.6]), Close, Move([55.6, 48.1]), Line([55.4, 48.8]), Line([56.2, 48.9]), Close],
            &[Move([51.6, 2.8]), Line([50.8, 2.4]), Line([50.4, 2.8]), Line([50.0, 2.5]), Line([50.0, 2.1]), Quad([51.0, 2.0], [51.9, 2.5]), Close, Move([51.3, 3.0]), Line([51.3, 3.4]), Line([51.0, 3.7]), Line([52.2, 4.2]), Line([51.9, 4.4]), Line([51.0, 4.1]), Line([50.4, 4.4]), Line([50.1, 4.2]), Line([50.1, 3.7]), Line([50.9, 3.7]), Line([50.4, 3.3]), Line([49.7, 3.6]), Line([49.3, 3.4]), Quad([50.2, 2.8], [51.3, 3.0]), Close, Move([51.3, 5.0]), Line([51.3, 5.4]), Line([51.0, 5.7]), Line([50.4, 5.4]), Line([49.6, 5.7]), Line([49.2, 5.5]), Quad([50.2, 4.9], [51.3, 5.0]), Close, Move([52.6, 6.8]), Line([52.2, 7.0]), Line([51.2, 6.6]), Line([50.5, 7.0]), Line([50.1, 6.6]), Line([50.1, 6.2]), Quad([51.4, 6.2], [52.6, 6.8]), Close, Move([51.3, 7.1]), Line([51.3, 7.7]), Line([50.8, 8.0]), Line([53.4, 8.8]), Line([52.9, 9.1]), Line([51.6, 8.7]), Line([50.7, 9.2]), Line([50.1, 8.6]), Line([50.1, 8.0]), Line([50.7, 8.0]), Line([50.0, 7.7]), Line([48.7, 8.0]), Line([48.1, 7.8]), Quad([49.7, 7.2], [51.3, 7.1]), Close, Move([53.4, 10.6]), Line([52.8, 10.8]), Line([51.6, 10.4]), Line([50.7, 10.9]), Line([50.2, 10.5]), Line([50.2, 10.0]), Quad([51.8, 9.9], [53.4, 10.6]), Close, Move([51.4, 11.4]), Line([51.4, 12.0]), Line([50.8, 12.3]), Line([49.9, 11.8]), Line([48.5, 12.1]), Line([47.9, 12.0]), Quad([49.6, 11.1], [51.4, 11.4]), Close, Move([50.6, 13.5]), Line([50.2, 13.0]), Line([50.2, 12.6]), Quad([51.9, 12.9], [53.5, 13.4]), Line([53.0, 13.7]), Line([51.6, 13.3]), Line([51.2, 13.5]), Line([51.4, 13.4]), Line([51.4, 14.1]), Line([50.8, 14.5]), Line([49.9, 14.1]), Line([48.5, 14.5]), Line([47.9, 14.3]), Close, Move([51.0, 18.9]), Line([49.2, 20.3]), Line([48.0, 19.6]), Line([46.2, 19.9]), Line([45.5, 19.6]), Line([49.1, 18.8]), Line([50.3, 18.7]), Close, Move([51.6, 27.5]), Line([51.6, 28.3]), Line([50.6, 28.9]), Line([49.0, 28.2]), Line([46.7, 28.8]), Line([45.7, 28.4]), Quad([48.6, 27.4], [51.6, 27.5]), Close, Move([51.1, 35.0]), Line([49.2, 36.8]), Line([47.9, 36.1]), Line([45.9, 36.4]), Line([45.1, 36.1]), Quad([47.7, 35.7], [50.3, 35.0]), Close, Move([51.1, 38.9]), Line([49.2, 40.6]), Line([47.9, 39.7]), Line([46.0, 41.0]), Line([44.7, 40.1]), Line([42.8, 40.6]), Line([42.0, 40.1]), Line([47.8, 39.0]), Line([49.7, 38.8]), Close, Move([51.6, 46.4]), Line([51.6, 47.2]), Line([50.7, 48.1]), Line([49.3, 47.5]), Line([47.2, 49.5]), Line([45.8, 48.5]), Line([43.7, 48.9]), Line([42.9, 48.4]), Line([43.7, 48.4]), Line([45.5, 48.1]), Quad([48.5, 47.1], [51.6, 46.4]), Close, Move([51.5, 50.4]), Line([51.5, 51.2]), Line([50.7, 52.0]), Line([49.2, 51.4]), Line([47.1, 53.4]), Line([45.7, 52.3]), Line([43.5, 52.5]), Line([42.7, 52.2]), Line([45.3, 51.8]), Quad([48.4, 50.9], [51.5, 50.4]), Close, Move([50.9, 58.6]), Line([48.8, 60.4]), Line([47.4, 59.4]), Line([45.4, 59.8]), Line([44.5, 59.5]), Line([49.4, 58.5]), Line([50.1, 58.4]), Close, Move([54.0, 15.7]), Line([53.4, 16.0]), Line([51.9, 15.6]), Line([50.9, 16.1]), Line([50.3, 15.6]), Line([50.3, 15.0]), Quad([52.2, 15.1], [54.0, 15.7]), Close, Move([55.3, 18.3]), Line([54.4, 18.6]), Line([52.4, 18.1]), Line([51.1, 18.6]), Line([50.3, 18.2]), Line([50.3, 17.6]), Quad([52.8, 17.4], [55.3, 18.3]), Close, Move([56.2, 21.8]), Line([55.2, 22.2]), Line([52.8, 21.6]), Line([51.3, 22.0]), Line([50.8, 21.6]), Line([50.3, 21.1]), Line([50.3, 20.5]), Line([51.5, 20.6]), Quad([53.8, 21.5], [56.2, 21.8]), Close, Move([56.4, 24.5]), Line([55.6, 24.8]), Line([53.8, 24.5]), Line([52.6, 25.3]), Line([50.8, 23.3]), Line([51.5, 23.3]), Quad([53.9, 24.1], [56.4, 24.5]), Close, Move([55.6, 26.6]), Line([54.7, 26.9]), Line([52.6, 26.4]), Line([51.2, 27.0]), Line([50.4, 26.5]), Line([50.4, 25.8]), Quad([53.0, 25.8], [55.6, 26.6]), Close, Move([55.6, 31.5]), Line([54.3, 32.2]), Line([52.4, 30.5]), Line([51.2, 30.9]), Line([50.4, 30.1]), Line([50.4, 29.5]), Quad([53.2, 30.1], [55.9, 31.0]), Line([58.3, 31.3]), Line([57.5, 31.7]), Close, Move([56.8, 34.0]), Line([56.0, 34.4]), Line([54.1, 34.0]), Line([52.8, 34.6]), Line([50.9, 33.1]), Line([51.7, 33.0]), Line([52.3, 33.1]), Close, Move([57.2, 37.8]), Line([56.3, 38.2]), Line([54.3, 37.7]), Line([52.9, 38.5]), Line([50.9, 37.0]), Line([51.8, 36.8]), Line([53.1, 37.0]), Close, Move([57.3, 42.5]), Line([55.4, 42.0]), Line([54.2, 42.9]), Line([52.4, 41.5]), Line([51.2, 42.2]), Line([50.4, 41.7]), Line([50.4, 40.9]), Quad([54.3, 41.1], [58.0, 42.1]), Close, Move([60.8, 46.7]), Line([59.9, 47.2]), Line([57.9, 47.0]), Line([56.5, 48.1]), Line([54.4, 46.2]), Line([53.0, 47.1]), Line([50.9, 44.2]), Quad([54.3, 45.4], [57.7, 46.4]), Line([59.8, 46.7]), Close, Move([57.6, 49.7]), Line([55.6, 49.3]), Line([54.4, 50.1]), Line([52.4, 48.8]), Line([51.2, 49.4]), Line([50.4, 48.9]), Line([50.4, 48.2]), Quad([54.4, 48.3], [58.4, 49.4]), Close, Move([57.1, 53.5]), Line([55.3, 53.0]), Line([54.1, 54.0]), Line([52.3, 52.6]), Line([51.1, 53.3]), Line([50.3, 52.8]), Line([50.3, 52.0]), Quad([54.2, 52.0], [57.9, 53.0]), Close, Move([57.5, 58.4]), Line([55.6, 58.2]), Line([54.3, 59.0]), Line([52.4, 57.2]), Line([51.1, 57.8]), Line([50.3, 57.1]), Line([50.3, 56.2]), Quad([53.1, 56.8], [55.9, 57.7]), Line([58.3, 58.0]), Close],
        ]),
        Shape::paths(&[
            &[Move([48.8, 10.0]), Quad([48.9, 42.4], [50.3, 74.8]), Line([52.7, 74.5]), Line([55.1, 72.8]), Line([52.9, 75.0]), Line([50.3, 75.7]), Quad([50.7, 85.4], [51.4, 95.0]), Quad([51.7, 97.8], [53.4, 100.0]), Line([46.6, 100.0]), Quad([48.2, 97.8], [48.2, 95.0]), Quad([48.3, 88.3], [48.1, 81.7]), Line([45.5, 81.0]), Line([43.3, 78.8]), Line([45.7, 80.5]), Line([48.1, 80.8]), Quad([47.1, 45.4], [48.8, 10.0]), Close],
            &[Move([48.8, 75.1]), Line([48.7, 71.7]), Line([48.7, 72.5]), Line([48.5, 66.3]), Quad([49.2, 70.7], [48.8, 75.1]), Close, Move([49.7, 75.7]), Line([49.4, 67.8]), Line([49.7, 71.7]), Close, Move([49.2, 77.5]), Line([49.1, 72.8]), Line([49.3, 75.1]), Close, Move([49.4, 92.9]), Line([49.2, 87.3]), Line([49.5, 90.1]), Close, Move([49.2, 97.8]), Line([49.2, 90.6]), Line([49.5, 94.2]), Close, Move([49.0, 43.3]), Line([49.3, 43.3]), Quad([49.8, 67.7], [51.1, 92.0]), Quad([51.3, 94.5], [51.8, 97.0]), Line([52.6, 99.0]), Line([53.4, 100.0]), Line([52.1, 100.0]), Quad([50.5, 96.2], [50.6, 92.0]), Quad([49.4, 67.7], [49.0, 43.3]), Close, Move([49.4, 83.7]), Line([49.6, 85.2]), Line([49.5, 84.0]), Line([49.8, 86.8]), Line([49.7, 90.0]), Line([50.1, 93.0]), Line([50.0, 95.4]), Line([50.0, 94.8]), Line([49.9, 95.2]), Line([49.7, 90.2]), Line([49.7, 91.5]), Close, Move([50.6, 97.2]), Line([50.1, 90.1]), Line([50.5, 93.7]), Close],
            &[Move([49.4, 12.3]), Line([49.4, 12.9]), Line([49.1, 13.5]), Line([50.7, 14.1]), Line([50.5, 14.9]), Line([49.8, 14.5]), Line([49.7, 15.6]), Line([49.3, 15.1]), Line([49.0, 15.5]), Line([50.8, 16.1]), Line([50.6, 17.0]), Line([49.9, 16.6]), Line([49.7, 17.4]), Line([49.3, 16.9]), Line([49.3, 17.0]), Line([48.8, 17.7]), Quad([50.4, 17.9], [51.9, 18.4]), Line([51.6, 19.3]), Line([50.6, 18.9]), Line([50.3, 20.0]), Line([49.3, 18.9]), Line([49.3, 19.5]), Line([48.9, 20.1]), Line([52.4, 21.0]), Line([52.1, 21.7]), Line([50.9, 21.5]), Line([50.7, 22.8]), Line([52.6, 23.3]), Line([52.3, 24.5]), Line([51.1, 24.0]), Line([50.8, 25.2]), Line([49.5, 23.9]), Line([49.2, 24.6]), Line([49.2, 24.5]), Line([49.2, 24.8]), Line([48.9, 25.2]), Line([53.9, 26.3]), Line([53.5, 27.1]), Line([51.9, 26.8]), Line([51.5, 28.6]), Line([49.9, 27.0]), Line([49.5, 27.8]), Line([49.2, 27.4]), Line([49.2, 27.5]), Line([48.6, 28.2]), Quad([50.5, 28.9], [52.4, 29.3]), Line([52.1, 30.4]), Line([50.9, 30.0]), Line([50.6, 31.1]), Line([49.4, 29.7]), Line([49.1, 30.2]), Line([49.1, 30.1]), Line([49.1, 30.4]), Line([48.7, 31.0]), Quad([51.7, 32.1], [54.9, 32.5]), Line([54.5, 33.9]), Line([53.1, 33.4]), Line([52.8, 34.5]), Line([54.9, 34.9]), Line([54.6, 35.9]), Line([53.2, 35.6]), Line([52.8, 36.6]), Line([51.4, 35.6]), Line([51.2, 36.8]), Line([53.4, 37.3]), Line([53.1, 38.3]), Line([51.6, 37.9]), Line([51.2, 39.7]), Line([49.7, 38.1]), Line([49.4, 38.5]), Line([49.1, 38.3]), Line([49.1, 38.9]), Line([48.4, 39.8]), Quad([52.5, 40.9], [56.7, 41.6]), Line([56.4, 42.7]), Line([55.0, 42.3]), Line([54.6, 43.8]), Line([53.2, 42.6]), Line([52.8, 44.3]), Line([51.4, 42.5]), Line([51.2, 44.0]), Quad([53.0, 44.7], [54.9, 44.8]), Line([54.5, 45.7]), Line([53.1, 45.5]), Line([52.8, 47.4]), Line([51.4, 45.8]), Line([51.1, 46.7]), Line([49.7, 45.0]), Line([49.3, 45.7]), Line([49.0, 45.3]), Line([48.0, 46.5]), Quad([53.0, 48.2], [58.3, 48.8]), Line([58.0, 50.8]), Line([56.6, 50.0]), Line([56.2, 51.0]), Line([54.9, 50.0]), Line([54.7, 51.0]), Line([55.3, 51.1]), Line([55.0, 52.2]), Line([54.6, 52.1]), Line([54.5, 52.6]), Line([54.1, 51.9]), Line([53.5, 51.7]), Line([53.1, 53.1]), Line([51.7, 51.9]), Line([51.3, 53.5]), Line([49.8, 51.7]), Line([49.5, 52.3]), Line([49.2, 52.0]), Line([49.2, 53.1]), Line([48.9, 53.6]), Quad([52.4, 55.0], [56.3, 55.4]), Line([55.9, 56.9]), Line([54.6, 56.4]), Line([54.3, 58.3]), Line([53.0, 56.7]), Line([52.6, 58.1]), Line([57.3, 59.0]), Line([57.0, 60.3]), Line([55.7, 59.7]), Line([55.4, 61.3]), Line([54.2, 60.1]), Line([53.9, 62.2]), Line([52.7, 60.3]), Line([52.4, 61.6]), Line([51.2, 59.8]), Line([50.9, 61.5]), Quad([52.9, 62.1], [55.1, 62.4]), Line([54.7, 63.5]), Line([53.3, 63.1]), Line([53.0, 64.7]), Line([51.6, 63.4]), Line([51.3, 64.3]), Line([49.9, 62.7]), Line([49.5, 63.5]), Line([49.4, 63.4]), Line([49.4, 64.2]), Line([48.2, 66.2]), Line([47.9, 65.4]), Line([46.6, 67.5]), Line([46.3, 66.2]), Line([45.1, 67.9]), Line([44.8, 66.5]), Line([43.5, 67.5]), Line([43.2, 66.4]), Line([42.0, 67.0]), Line([41.7, 65.4]), Quad([45.7, 65.0], [49.3, 63.3]), Line([48.2, 61.9]), Line([48.2, 61.7]), Line([48.0, 61.9]), Line([47.7, 61.5]), Line([46.3, 63.9]), Line([46.0, 62.2]), Line([44.7, 64.2]), Line([44.3, 62.4]), Line([43.0, 63.8]), Line([42.7, 62.9]), Line([41.3, 64.3]), Line([41.0, 62.5]), Line([39.7, 63.1]), Line([39.3, 61.4]), Quad([44.1, 60.8], [48.7, 59.4]), Line([48.1, 58.6]), Line([48.1, 57.6]), Quad([50.4, 57.6], [52.6, 58.1]), Line([51.3, 56.3]), Line([51.0, 57.0]), Line([49.7, 55.2]), Line([49.3, 56.1]), Line([49.3, 55.9]), Line([49.3, 56.2]), Line([48.0, 57.5]), Line([47.7, 56.9]), Line([46.5, 58.4]), Line([46.2, 57.6]), Line([45.0, 59.4]), Line([44.7, 57.8]), Line([43.5, 59.3]), Line([43.2, 57.9]), Line([42.0, 59.0]), Line([41.7, 57.5]), Line([40.5, 58.2]), Line([40.2, 56.8]), Line([42.5, 56.4]), Line([42.1, 54.4]), Line([40.7, 55.1]), Line([40.3, 53.5]), Quad([44.7, 52.7], [49.1, 51.9]), Line([48.0, 50.8]), Line([48.0, 50.4]), Line([47.9, 50.5]), Line([47.6, 49.5]), Line([46.4, 51.1]), Line([46.1, 50.0]), Line([44.8, 51.6]), Line([44.5, 50.1]), Line([43.3, 51.3]), Line([43.0, 49.8]), Line([41.7, 50.4]), Line([41.4, 49.1]), Line([46.3, 48.1]), Line([46.1, 46.6]), Line([44.8, 48.1]), Line([44.5, 46.8]), Line([43.3, 48.1]), Line([43.0, 46.7]), Line([41.8, 47.4]), Line([41.4, 45.8]), Line([45.9, 44.9]), Line([45.5, 43.5]), Line([44.1, 45.3]), Line([43.7, 43.4]), Line([42.3, 44.6]), Line([42.0, 43.4]), Line([40.5, 44.3]), Line([40.2, 42.5]), Line([45.5, 41.4]), Line([45.1, 40.5]), Line([43.6, 40.7]), Line([43.2, 39.8]), Quad([46.2, 39.4], [49.0, 38.1]), Line([48.0, 37.2]), Line([47.6, 37.7]), Line([47.2, 36.6]), Line([45.8, 38.4]), Line([45.4, 37.3]), Line([43.9, 38.9]), Line([43.5, 37.1]), Line([42.1, 37.6]), Line([41.7, 36.2]), Line([45.4, 35.5]), Line([45.2, 34.4]), Line([43.6, 34.8]), Line([43.2, 33.5]), Quad([45.8, 33.3], [48.2, 32.2]), Line([48.0, 31.9]), Line([47.9, 32.0]), Line([47.6, 31.1]), Line([46.4, 32.5]), Line([46.1, 31.8]), Line([44.9, 33.2]), Line([44.6, 31.5]), Line([43.4, 31.7]), Line([43.1, 30.9]), Quad([45.9, 30.4], [48.7, 29.6]), Line([48.1, 28.8]), Line([47.7, 29.2]), Line([47.4, 27.9]), Line([45.9, 29.0]), Line([45.6, 28.0]), Line([44.2, 28.3]), Line([43.8, 27.4]), Line([45.8, 27.0]), Line([45.6, 26.1]), Line([44.1, 26.6]), Line([43.8, 25.4]), Quad([46.3, 25.0], [48.7, 24.0]), Line([48.2, 23.4]), Line([48.1, 23.6]), Line([47.8, 22.5]), Line([46.6, 23.7]), Line([46.4, 22.8]), Line([45.2, 23.2]), Line([44.9, 22.2]), Line([46.8, 21.8]), Line([46.6, 20.4]), Line([45.5, 20.8]), Line([45.2, 19.8]), Quad([46.9, 19.5], [48.4, 18.9]), Line([48.1, 18.5]), Line([48.1, 18.4]), Line([47.9, 18.8]), Line([47.7, 17.5]), Line([47.1, 17.7]), Line([46.9, 17.2]), Line([48.5, 16.6]), Line([48.1, 16.0]), Line([48.0, 16.2]), Line([47.9, 15.5]), Line([47.3, 15.8]), Line([47.2, 15.1]), Line([48.5, 14.6]), Line([48.2, 14.1]), Line([48.2, 13.5]), Line([48.2, 13.2]), Line([47.7, 13.6]), Line([47.6, 12.8]), Quad([48.4, 12.3], [49.4, 12.3]), Close, Move([48.2, 21.3]), Line([48.0, 20.9]), Line([47.9, 20.4]), Line([47.0, 21.7]), Close, Move([46.6, 26.8]), Line([47.6, 26.6]), Line([47.4, 25.9]), Close, Move([48.1, 34.9]), Line([47.9, 34.6]), Line([47.9, 34.3]), Line([47.5, 34.8]), Line([47.1, 34.2]), Line([46.2, 35.3]), Close, Move([49.3, 33.7]), Line([48.8, 33.1]), Line([48.5, 33.6]), Close, Move([49.3, 49.9]), Line([48.9, 49.2]), Line([48.3, 50.0]), Line([50.4, 50.1]), Line([49.7, 48.8]), Close, Move([48.1, 47.9]), Line([47.9, 47.7]), Line([47.9, 46.5]), Line([47.9, 46.6]), Line([47.6, 46.3]), Line([46.6, 48.1]), Close, Move([48.3, 44.5]), Line([47.9, 44.0]), Line([47.9, 43.9]), Line([47.7, 44.2]), Line([47.3, 43.0]), Line([46.0, 44.8]), Close, Move([49.1, 42.1]), Line([49.1, 42.3]), Line([48.4, 43.2]), Line([50.8, 43.9]), Line([49.7, 42.0]), Line([49.3, 42.3]), Close, Move([48.3, 41.2]), Line([47.9, 40.6]), Line([47.9, 40.5]), Line([47.5, 41.0]), Line([47.1, 40.1]), Line([45.7, 41.4]), Close, Move([48.9, 55.4]), Line([48.2, 54.5]), Line([47.8, 55.1]), Line([47.4, 53.8]), Line([46.0, 55.6]), Line([45.7, 54.3]), Line([44.2, 55.9]), Line([43.9, 54.8]), Line([42.5, 56.4]), Quad([45.7, 55.6], [48.9, 55.4]), Close, Move([49.3, 60.2]), Line([48.6, 61.1]), Line([50.8, 61.5]), Line([49.6, 59.5]), Close, Move([49.2, 22.5]), Line([50.6, 22.8]), Line([49.5, 21.5]), Close, Move([52.7, 34.5]), Line([51.4, 33.3]), Line([51.2, 34.1]), Close, Move([50.5, 34.0]), Line([49.7, 32.8]), Line([49.3, 33.7]), Close, Move([49.7, 35.5]), Line([49.3, 36.5]), Line([50.4, 36.6]), Close, Move([51.8, 50.3]), Line([51.4, 49.7]), Line([51.3, 50.3]), Close, Move([49.4, 11.9]), Line([49.1, 11.6]), Line([49.0, 12.2]), Line([48.6, 11.6]), Line([48.6, 12.0]), Line([48.2, 11.5]), Line([48.2, 11.1]), Quad([48.9, 10.7], [49.5, 11.3]), Close],
            &[Move([49.5, 11.3]), Line([49.3, 11.5]), Line([48.8, 11.2]), Line([48.4, 11.5]), Line([48.2, 11.3]), Line([48.2, 11.1]), Quad([48.9, 10.7], [49.5, 11.3]), Close, Move([50.7, 14.1]), Line([50.2, 14.3]), Line([49.2, 13.9]), Line([48.6, 14.4]), Line([48.2, 14.0]), Line([48.2, 13.5]), Quad([49.5, 13.5], [50.7, 14.1]), Close, Move([50.8, 16.1]), Line([50.3, 16.4]), Line([49.3, 16.0]), Line([48.6, 16.3]), Line([48.1, 16.0]), Line([48.1, 15.5]), Quad([49.5, 15.5], [50.8, 16.1]), Close, Move([49.3, 16.5]), Line([49.3, 17.0]), Line([48.9, 17.3]), Line([48.3, 17.0]), Line([47.3, 17.3]), Line([46.9, 17.2]), Quad([48.0, 16.6], [49.3, 16.5]), Close, Move([51.9, 18.4]), Line([51.2, 18.7]), Line([49.7, 18.2]), Line([48.7, 18.8]), Line([48.1, 18.3]), Line([48.1, 17.7]), Quad([50.0, 17.7], [51.9, 18.4]), Close, Move([49.3, 18.8]), Line([49.3, 19.5]), Line([48.6, 20.1]), Line([52.4, 21.0]), Line([51.7, 21.2]), Line([49.9, 20.8]), Line([49.2, 21.2]), Line([49.2, 21.9]), Line([48.5, 22.5]), Quad([50.6, 22.7], [52.6, 23.3]), Line([51.9, 23.7]), Line([50.0, 23.2]), Line([48.8, 23.6]), Line([48.0, 23.2]), Line([48.0, 22.5]), Line([48.5, 22.5]), Line([47.4, 22.1]), Line([45.6, 22.5]), Line([44.9, 22.2]), Quad([46.8, 21.9], [48.6, 21.3]), Line([48.0, 20.8]), Line([48.0, 20.1]), Line([48.4, 20.1]), Line([47.5, 19.7]), Line([45.9, 20.1]), Line([45.2, 19.8]), Quad([47.2, 19.3], [49.3, 18.8]), Close, Move([48.7, 29.8]), Line([46.9, 31.5]), Line([45.7, 30.9]), Line([43.9, 31.2]), Line([43.1, 30.9]), Quad([45.6, 30.5], [47.9, 29.8]), Close, Move([48.5, 35.1]), Line([46.3, 37.0]), Line([44.8, 36.2]), Line([42.6, 36.7]), Line([41.7, 36.2]), Quad([44.7, 35.7], [47.6, 35.0]), Close, Move([48.7, 41.2]), Line([47.9, 40.6]), Line([47.9, 39.9]), Line([49.7, 40.1]), Quad([53.1, 41.1], [56.7, 41.6]), Line([55.8, 41.9]), Line([53.7, 41.6]), Line([52.3, 42.6]), Line([50.2, 40.8]), Line([49.0, 41.2]), Line([49.1, 41.2]), Line([49.1, 42.0]), Line([48.2, 42.6]), Line([46.8, 41.9]), Line([44.6, 43.5]), Line([43.2, 42.4]), Line([41.1, 43.0]), Line([40.2, 42.5]), Quad([44.4, 41.4], [48.7, 41.2]), Close, Move([49.1, 44.5]), Line([49.1, 45.1]), Line([48.4, 45.7]), Line([47.1, 45.2]), Line([45.3, 46.6]), Line([44.1, 45.8]), Line([42.2, 46.3]), Line([41.4, 45.8]), Quad([45.3, 44.9], [49.1, 44.5]), Close, Move([49.2, 52.0]), Line([49.2, 52.9]), Line([48.3, 53.6]), Line([46.9, 52.8]), Line([44.8, 54.4]), Line([43.4, 53.6]), Line([41.2, 54.0]), Line([40.3, 53.5]), Quad([44.8, 52.6], [49.2, 52.0]), Close, Move([48.8, 59.6]), Line([46.8, 62.0]), Line([45.5, 61.0]), Line([43.5, 62.5]), Line([42.2, 61.6]), Line([40.2, 61.9]), Line([39.3, 61.4]), Line([42.3, 61.1]), Quad([45.6, 60.1], [48.8, 59.6]), Close, Move([49.4, 63.5]), Line([49.4, 64.2]), Line([48.6, 65.0]), Line([47.4, 64.6]), Line([45.5, 66.4]), Line([44.3, 65.6]), Line([42.4, 65.9]), Line([41.7, 65.4]), Line([44.0, 65.2]), Quad([46.7, 64.2], [49.4, 63.5]), Close, Move([53.9, 26.3]), Line([52.9, 26.5]), Line([50.5, 26.1]), Line([48.9, 26.6]), Line([48.0, 26.0]), Line([48.0, 25.2]), Quad([51.0, 25.5], [53.9, 26.3]), Close, Move([52.4, 29.3]), Line([51.7, 29.6]), Line([49.9, 29.1]), Line([48.7, 29.4]), Line([47.9, 28.6]), Line([47.9, 28.1]), Quad([50.2, 28.7], [52.4, 29.3]), Close, Move([54.9, 32.5]), Line([54.0, 32.9]), Line([51.9, 32.5]), Line([50.5, 33.2]), Line([48.4, 31.1]), Line([49.3, 31.2]), Line([53.5, 32.3]), Close, Move([54.9, 34.9]), Line([54.0, 35.2]), Line([51.9, 34.9]), Line([50.5, 35.8]), Line([48.4, 33.8]), Line([49.3, 33.7]), Quad([52.1, 34.4], [54.9, 34.9]), Close, Move([53.4, 37.3]), Line([52.5, 37.6]), Line([50.3, 37.2]), Line([48.8, 37.6]), Line([47.9, 37.1]), Line([47.9, 36.4]), Quad([50.7, 36.5], [53.4, 37.3]), Close, Move([54.9, 44.8]), Line([54.0, 45.1]), Line([51.9, 44.8]), Line([50.5, 45.5]), Line([48.4, 43.5]), Line([49.3, 43.5]), Quad([52.0, 44.5], [54.9, 44.8]), Close, Move([58.3, 48.8]), Line([57.4, 49.4]), Line([55.4, 49.0]), Line([54.0, 50.3]), Line([51.9, 48.4]), Line([50.5, 49.3]), Line([48.5, 46.8]), Quad([51.9, 47.5], [55.2, 48.5]), Line([57.3, 48.8]), Close, Move([55.3, 51.1]), Line([54.4, 51.4]), Line([52.2, 51.0]), Line([50.7, 51.9]), Line([48.5, 50.2]), Line([49.5, 50.0]), Line([50.2, 50.1]), Close, Move([53.5, 55.5]), Line([52.1, 56.5]), Line([50.2, 54.5]), Line([48.8, 55.0]), Line([48.0, 54.2]), Line([48.0, 53.5]), Quad([50.9, 54.1], [53.8, 55.1]), Line([56.3, 55.4]), Line([55.4, 55.8]), Close, Move([57.3, 59.0]), Line([56.5, 59.4]), Line([54.7, 58.9]), Line([53.4, 60.1]), Line([51.6, 58.6]), Line([50.4, 59.6]), Line([48.6, 57.8]), Line([49.9, 57.7]), Line([50.8, 57.8]), Close, Move([55.1, 62.4]), Line([54.2, 62.7]), Line([52.1, 62.4]), Line([50.8, 63.0]), Line([48.7, 61.3]), Line([49.5, 61.2]), Close],
        ]),
        Shape::paths(&[
            &[Move([50.2, 5.0]), Quad([51.5, 33.9], [51.8, 62.8]), Line([53.8, 62.5]), Line([56.2, 60.8]), Line([54.0, 63.0]), Line([51.8, 63.6]), Quad([52.0, 78.8], [52.3, 94.0]), Quad([52.2, 97.3], [54.1, 100.0]), Line([45.9, 100.0]), Quad([47.8, 97.3], [47.8, 94.0]), Quad([48.3, 81.8], [48.5, 69.6]), Line([46.4, 69.0]), Line([44.2, 66.8]), Line([46.6, 68.5]), Line([48.5, 68.8]), Quad([49.2, 36.9], [50.2, 5.0]), Close],
            &[Move([50.2, 61.5]), Line([50.2, 60.5]), Line([50.1, 61.1]), Line([50.1, 56.7]), Line([50.2, 57.3]), Line([50.2, 56.2]), Line([50.4, 59.9]), Quad([50.1, 62.2], [50.4, 64.5]), Line([50.2, 66.3]), Line([50.3, 66.9]), Line([50.0, 68.9]), Line([50.1, 64.9]), Line([50.1, 65.7]), Close, Move([50.2, 82.0]), Line([50.2, 77.0]), Line([50.4, 79.5]), Close, Move([50.2, 95.5]), Line([50.2, 87.6]), Line([50.4, 91.5]), Close, Move([50.8, 57.1]), Line([51.1, 60.6]), Line([50.9, 64.2]), Line([50.9, 60.5]), Line([50.5, 65.8]), Line([50.5, 59.4]), Line([50.7, 61.8]), Line([50.7, 56.0]), Line([50.8, 58.9]), Close, Move([51.0, 40.4]), Line([51.4, 40.4]), Line([52.2, 92.0]), Quad([52.2, 94.5], [52.7, 97.0]), Line([53.4, 99.0]), Line([54.1, 100.0]), Line([52.6, 100.0]), Quad([51.4, 97.1], [51.4, 94.0]), Close, Move([50.7, 81.5]), Line([50.7, 74.1]), Line([51.0, 77.8]), Close, Move([50.9, 87.8]), Line([50.9, 80.3]), Line([51.1, 84.0]), Close],
            &[Move([49.9, 7.4]), Line([49.6, 6.7]), Line([49.6, 6.1]), Quad([50.5, 6.1], [51.2, 6.6]), Line([51.1, 7.1]), Line([50.7, 6.9]), Line([50.6, 7.2]), Line([50.8, 7.2]), Line([50.8, 7.6]), Line([50.5, 8.1]), Line([52.0, 8.6]), Line([51.8, 9.2]), Line([51.2, 8.9]), Line([51.0, 10.0]), Line([50.8, 9.7]), Line([50.8, 9.8]), Line([50.7, 10.0]), Line([52.8, 10.6]), Line([52.6, 11.4]), Line([51.8, 11.0]), Line([51.5, 12.0]), Line([50.8, 11.2]), Line([50.8, 11.6]), Line([50.6, 12.0]), Line([52.7, 12.6]), Line([52.5, 13.5]), Line([51.7, 13.0]), Line([51.5, 14.0]), Line([50.8, 13.3]), Line([50.8, 13.6]), Line([50.3, 14.3]), Line([53.0, 15.1]), Line([52.8, 16.0]), Line([51.9, 15.6]), Line([51.7, 16.7]), Line([53.7, 17.2]), Line([53.4, 18.2]), Line([52.4, 17.8]), Line([52.1, 18.8]), Line([51.0, 17.7]), Line([50.9, 18.7]), Quad([53.2, 18.9], [55.5, 19.6]), Line([55.1, 20.8]), Line([53.5, 20.2]), Line([53.1, 21.6]), Line([51.6, 20.3]), Line([51.2, 20.9]), Line([50.9, 20.6]), Line([50.9, 20.7]), Line([50.3, 21.4]), Quad([52.3, 21.5], [54.3, 22.2]), Line([54.0, 22.9]), Line([52.7, 22.6]), Line([52.4, 24.3]), Line([51.2, 22.9]), Line([50.9, 23.5]), Line([50.9, 23.7]), Line([50.2, 24.6]), Line([56.1, 25.9]), Line([55.8, 27.3]), Line([54.5, 26.7]), Line([54.2, 28.0]), Line([52.9, 26.7]), Line([52.7, 27.8]), Line([57.6, 28.8]), Line([57.3, 30.2]), Line([56.0, 29.6]), Line([55.7, 31.4]), Line([54.5, 30.0]), Line([54.1, 31.2]), Line([52.9, 29.6]), Line([52.6, 31.2]), Line([58.6, 32.4]), Line([58.2, 33.7]), Line([56.8, 33.2]), Line([56.5, 34.3]), Line([59.0, 34.8]), Line([58.7, 36.4]), Line([57.5, 35.6]), Line([57.1, 37.4]), Line([55.9, 36.0]), Line([55.6, 37.5]), Line([54.4, 35.9]), Line([54.0, 37.8]), Line([52.8, 35.8]), Line([52.5, 36.7]), Line([51.3, 35.1]), Line([50.9, 35.7]), Line([50.9, 35.6]), Line([50.9, 36.2]), Line([50.1, 37.4]), Quad([55.0, 39.2], [60.1, 39.7]), Line([59.7, 41.2]), Line([58.3, 40.7]), Line([58.0, 42.4]), Line([56.6, 41.1]), Line([56.4, 42.7]), Line([57.2, 42.8]), Line([56.9, 44.2]), Line([55.7, 43.7]), Line([55.4, 44.7]), Line([54.2, 43.7]), Line([54.1, 44.8]), Line([57.9, 45.6]), Line([57.5, 46.7]), Line([56.2, 46.2]), Line([55.9, 48.1]), Line([54.6, 46.7]), Line([54.3, 47.8]), Line([53.0, 46.4]), Line([52.6, 47.2]), Line([51.3, 45.9]), Line([51.0, 46.9]), Line([50.9, 46.8]), Line([50.9, 47.2]), Line([49.8, 48.7]), Quad([54.1, 50.2], [58.5, 50.7]), Line([58.2, 52.4]), Line([56.8, 51.8]), Line([56.4, 53.1]), Line([55.0, 51.9]), Line([54.6, 53.2]), Line([53.2, 51.5]), Line([52.9, 52.7]), Line([51.5, 50.7]), Line([51.1, 51.7]), Line([50.9, 51.4]), Line([50.9, 51.6]), Line([50.0, 53.0]), Quad([53.4, 54.4], [57.0, 54.8]), Line([56.7, 56.4]), Line([55.2, 55.8]), Line([54.8, 56.8]), Line([53.4, 55.6]), Line([53.0, 56.8]), Line([51.5, 55.0]), Line([51.1, 55.7]), Line([49.7, 53.8]), Line([49.7, 53.5]), Line([49.6, 53.5]), Line([49.3, 52.7]), Line([48.1, 54.7]), Line([47.8, 53.3]), Line([46.6, 54.8]), Line([46.2, 53.1]), Line([45.0, 53.5]), Line([44.7, 52.3]), Quad([47.7, 51.8], [50.5, 50.8]), Line([49.7, 49.7]), Line([49.7, 48.8]), Line([49.6, 48.9]), Line([49.3, 48.1]), Line([47.9, 50.0]), Line([47.6, 49.2]), Line([46.3, 51.4]), Line([46.0, 49.5]), Line([44.7, 51.2]), Line([44.3, 49.8]), Line([43.0, 51.4]), Line([42.7, 49.4]), Line([41.4, 50.1]), Line([41.1, 48.4]), Quad([45.9, 47.7], [50.5, 46.3]), Line([49.7, 45.5]), Line([49.7, 45.0]), Line([49.7, 45.1]), Line([49.4, 43.9]), Line([48.1, 45.4]), Line([47.8, 44.5]), Line([46.6, 46.2]), Line([46.3, 44.6]), Line([45.1, 45.9]), Line([44.8, 44.3]), Line([43.5, 44.8]), Line([43.2, 43.6]), Line([44.7, 43.3]), Line([44.4, 41.8]), Line([43.1, 42.1]), Line([42.8, 41.0]), Quad([46.6, 40.5], [50.3, 39.3]), Line([49.7, 38.4]), Line([49.7, 38.0]), Line([49.4, 38.4]), Line([49.0, 37.5]), Line([47.5, 39.9]), Line([47.2, 38.0]), Line([45.7, 39.5]), Line([45.3, 37.8]), Line([43.8, 38.3]), Line([43.4, 36.9]), Quad([47.0, 36.4], [50.5, 35.3]), Line([49.8, 34.5]), Line([49.6, 34.8]), Line([49.2, 34.1]), Line([47.9, 35.8]), Line([47.5, 34.5]), Line([46.2, 35.7]), Line([45.9, 34.5]), Line([44.5, 35.1]), Line([44.2, 33.7]), Line([44.4, 33.6]), Line([44.2, 32.6]), Line([42.9, 33.1]), Line([42.5, 31.5]), Quad([46.8, 31.2], [50.7, 29.3]), Line([49.7, 28.2]), Line([49.7, 28.0]), Line([49.4, 27.1]), Line([48.1, 28.4]), Line([47.8, 27.5]), Line([46.6, 28.5]), Line([46.3, 27.3]), Line([45.0, 27.6]), Line([44.7, 26.8]), Line([46.6, 26.3]), Line([46.3, 25.4]), Line([45.1, 25.7]), Line([44.8, 24.7]), Quad([47.8, 24.3], [50.5, 23.1]), Line([49.7, 22.3]), Line([49.7, 22.1]), Line([49.6, 22.2]), Line([49.3, 21.7]), Line([48.0, 23.5]), Line([47.7, 21.9]), Line([46.5, 23.1]), Line([46.1, 21.7]), Line([44.9, 22.1]), Line([44.6, 21.1]), Line([48.2, 20.3]), Line([47.9, 19.6]), Line([46.7, 19.8]), Line([46.4, 19.0]), Quad([48.3, 18.7], [50.2, 18.0]), Line([49.7, 17.3]), Line([49.6, 16.4]), Line([48.5, 17.5]), Line([48.3, 16.4]), Line([47.2, 16.8]), Line([47.0, 16.0]), Line([49.9, 15.3]), Line([49.7, 14.9]), Line([49.6, 14.1]), Line([48.6, 15.3]), Line([48.3, 14.0]), Line([47.3, 14.4]), Line([47.0, 13.5]), Quad([48.4, 13.1], [49.8, 12.9]), Line([49.6, 12.6]), Line([49.6, 11.9]), Line([49.8, 11.9]), Line([49.7, 11.8]), Line([48.9, 12.6]), Line([48.7, 11.9]), Line([47.8, 12.4]), Line([47.6, 11.4]), Line([49.2, 10.9]), Line([49.1, 10.2]), Line([48.4, 10.6]), Line([48.2, 9.8]), Line([49.9, 9.2]), Line([49.8, 9.1]), Line([49.8, 9.2]), Line([49.6, 8.7]), Line([49.6, 8.2]), Line([49.2, 8.5]), Line([49.1, 7.8]), Close, Move([50.9, 15.7]), Line([50.9, 15.9]), Line([50.6, 16.5]), Line([51.6, 16.7]), Close, Move([49.5, 20.1]), Line([49.4, 19.4]), Line([48.5, 20.3]), Close, Move([51.0, 27.0]), Line([50.7, 26.7]), Line([50.2, 27.4]), Line([52.1, 27.7]), Line([51.3, 26.4]), Close, Move([49.9, 25.8]), Line([49.7, 25.4]), Line([49.7, 25.3]), Line([49.4, 25.0]), Line([48.8, 25.9]), Close, Move([47.9, 25.5]), Line([47.1, 26.2]), Line([48.0, 26.0]), Close, Move([50.9, 29.5]), Line([50.9, 30.3]), Line([50.5, 30.9]), Line([52.4, 31.2]), Line([51.3, 29.3]), Line([51.0, 29.6]), Close, Move([46.0, 33.4]), Line([45.9, 32.8]), Line([45.2, 33.5]), Close, Move([47.7, 32.9]), Line([47.5, 32.3]), Line([47.0, 33.1]), Close, Move([49.5, 32.5]), Line([49.2, 31.6]), Line([48.6, 32.7]), Close, Move([50.9, 43.7]), Line([50.9, 43.6]), Line([50.1, 44.5]), Line([52.0, 44.5]), Line([51.2, 43.0]), Close, Move([50.1, 42.5]), Line([49.8, 42.0]), Line([49.6, 42.4]), Line([49.3, 41.0]), Line([48.0, 42.6]), Line([47.7, 41.7]), Line([46.7, 42.8]), Quad([48.4, 42.5], [50.1, 42.5]), Close, Move([50.9, 40.3]), Line([50.4, 41.1]), Line([52.5, 41.7]), Line([51.4, 39.7]), Line([51.1, 40.6]), Close, Move([46.0, 42.2]), Line([45.0, 43.2]), Line([46.2, 42.9]), Close, Move([52.0, 33.6]), Line([51.5, 32.8]), Line([51.2, 33.6]), Close, Move([55.0, 33.3]), Line([54.9, 34.0]), Line([56.4, 34.3]), Close, Move([52.7, 43.7]), Line([52.5, 44.6]), Line([53.3, 44.7]), Close, Move([54.0, 42.2]), Line([53.2, 40.6]), Line([52.9, 41.9]), Close, Move([54.9, 41.1]), Line([54.7, 42.4]), Line([55.9, 42.7]), Close],
            &[Move([51.2, 6.6]), Line([50.9, 6.7]), Line([50.3, 6.5]), Line([49.9, 6.9]), Line([49.6, 6.5]), Line([49.6, 6.1]), Quad([50.5, 6.1], [51.2, 6.6]), Close, Move([50.8, 7.2]), Line([50.8, 7.6]), Line([50.5, 7.9]), Line([50.1, 7.6]), Line([49.3, 8.0]), Line([49.1, 7.8]), Quad([49.9, 7.2], [50.8, 7.2]), Close, Move([52.0, 8.6]), Line([51.6, 8.8]), Line([50.6, 8.5]), Line([50.0, 8.9]), Line([49.6, 8.6]), Line([49.6, 8.1]), Quad([50.9, 8.0], [52.0, 8.6]), Close, Move([50.8, 9.2]), Line([50.8, 9.7]), Line([50.5, 10.0]), Line([52.8, 10.6]), Line([52.3, 10.9]), Line([51.0, 10.5]), Line([50.4, 10.8]), Line([50.8, 10.9]), Line([50.8, 11.4]), Line([50.3, 11.8]), Line([49.4, 11.3]), Line([48.1, 11.7]), Line([47.6, 11.4]), Quad([48.7, 10.9], [49.9, 10.8]), Line([49.6, 10.6]), Line([49.6, 10.0]), Line([50.3, 10.0]), Line([49.7, 9.7]), Line([48.6, 10.1]), Line([48.2, 9.8]), Quad([49.5, 9.2], [50.8, 9.2]), Close, Move([52.7, 12.6]), Line([52.2, 12.8]), Line([51.0, 12.4]), Line([50.2, 12.9]), Line([49.6, 12.5]), Line([49.6, 11.9]), Quad([51.2, 11.9], [52.7, 12.6]), Close, Move([50.0, 15.3]), Line([49.7, 14.9]), Line([49.7, 14.2]), Quad([51.4, 14.6], [53.0, 15.1]), Line([52.5, 15.4]), Line([51.1, 14.9]), Line([50.5, 15.3]), Line([50.9, 15.3]), Line([50.9, 15.8]), Line([50.2, 16.3]), Line([49.2, 15.8]), Line([47.6, 16.2]), Line([47.0, 16.0]), Quad([48.5, 15.5], [50.0, 15.3]), Close, Move([50.9, 18.0]), Line([50.9, 18.7]), Quad([53.2, 18.9], [55.5, 19.6]), Line([54.5, 19.9]), Line([52.2, 19.4]), Line([50.6, 19.9]), Line([49.7, 19.5]), Line([49.7, 19.2]), Line([48.9, 18.9]), Line([47.2, 19.3]), Line([46.4, 19.0]), Quad([48.6, 18.5], [50.9, 18.0]), Close, Move([50.4, 20.1]), Line([48.5, 21.9]), Line([47.2, 21.1]), Line([45.4, 21.4]), Line([44.6, 21.1]), Line([49.6, 20.1]), Close, Move([50.4, 23.3]), Line([48.6, 25.5]), Line([47.4, 24.7]), Line([45.6, 25.0]), Line([44.8, 24.7]), Line([46.6, 24.4]), Quad([48.5, 23.7], [50.4, 23.3]), Close, Move([50.9, 42.5]), Line([50.9, 43.3]), Line([50.1, 43.8]), Line([48.9, 43.1]), Line([47.1, 44.5]), Line([45.8, 43.5]), Line([44.0, 44.0]), Line([43.2, 43.6]), Quad([47.0, 42.5], [50.9, 42.5]), Close, Move([50.4, 46.5]), Line([48.4, 48.6]), Line([47.1, 47.9]), Line([45.2, 49.5]), Line([43.9, 48.5]), Line([41.9, 48.9]), Line([41.1, 48.4]), Line([44.0, 48.0]), Quad([47.2, 47.1], [50.4, 46.5]), Close, Move([53.7, 17.2]), Line([53.0, 17.5]), Line([51.4, 17.1]), Line([50.3, 17.6]), Line([49.7, 17.2]), Line([49.7, 16.5]), Quad([51.7, 16.5], [53.7, 17.2]), Close, Move([51.7, 22.0]), Line([50.4, 22.5]), Line([49.7, 22.1]), Line([49.7, 21.5]), Quad([52.0, 21.3], [54.3, 22.2]), Line([53.5, 22.4]), Close, Move([56.1, 25.9]), Line([55.3, 26.3]), Line([53.4, 25.9]), Line([52.1, 26.7]), Line([50.2, 24.8]), Line([51.0, 24.8]), Quad([53.5, 25.4], [56.1, 25.9]), Close, Move([56.8, 29.2]), Line([54.9, 28.8]), Line([53.7, 29.7]), Line([51.8, 28.2]), Line([50.5, 28.6]), Line([49.7, 28.1]), Line([49.7, 27.5]), Quad([53.7, 27.9], [57.6, 28.8]), Close, Move([55.6, 32.4]), Line([54.1, 33.5]), Line([52.0, 31.7]), Line([50.6, 32.4]), Line([49.7, 31.8]), Line([49.7, 31.0]), Quad([54.2, 31.4], [58.6, 32.4]), Line([57.7, 32.8]), Close, Move([59.0, 34.8]), Line([58.2, 35.3]), Line([56.4, 34.7]), Line([55.1, 35.8]), Line([53.3, 34.5]), Line([52.0, 35.2]), Line([50.2, 33.7]), Line([51.6, 33.6]), Line([53.4, 33.7]), Close, Move([60.1, 39.7]), Line([59.2, 40.1]), Line([57.1, 39.9]), Line([55.7, 41.1]), Line([53.7, 39.2]), Line([52.3, 40.2]), Line([50.2, 37.6]), Quad([53.6, 38.4], [57.0, 39.4]), Line([59.0, 39.7]), Close, Move([54.7, 42.9]), Line([53.5, 43.9]), Line([51.7, 42.0]), Line([50.5, 42.5]), Line([49.7, 41.8]), Line([49.7, 41.1]), Quad([52.4, 41.6], [55.0, 42.5]), Line([57.2, 42.8]), Line([56.5, 43.2]), Close, Move([57.0, 45.9]), Line([55.1, 45.5]), Line([53.8, 46.4]), Line([51.8, 45.1]), Line([50.5, 45.7]), Line([49.7, 45.2]), Line([49.7, 44.5]), Quad([53.8, 44.4], [57.9, 45.6]), Close, Move([55.5, 50.9]), Line([54.1, 51.7]), Line([52.0, 49.9]), Line([50.6, 50.4]), Line([49.7, 49.7]), Line([49.7, 48.9]), Quad([52.8, 49.4], [55.9, 50.4]), Line([58.5, 50.7]), Line([57.6, 51.3]), Close, Move([57.0, 54.8]), Line([56.1, 55.3]), Line([53.9, 54.9]), Line([52.4, 55.5]), Line([50.2, 53.3]), Quad([52.6, 53.8], [54.8, 54.5]), Close],
        ]),
    ]
};

// "floor_life"
const SHAPES_27: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::paths(&[
            &[Move([54.0, 44.6]), Line([53.9, 44.7]), Line([54.5, 45.6]), Line([56.6, 41.0]), Line([57.3, 41.3]), Line([55.0, 46.5]), Line([56.9, 49.6]), Line([58.8, 44.5]), Line([59.5, 44.8]), Line([57.4, 50.4]), Line([59.7, 53.8]), Line([60.0, 49.7]), Line([59.9, 49.5]), Line([60.0, 49.4]), Line([60.5, 45.0]), Line([60.4, 44.7]), Line([60.5, 44.7]), Line([60.8, 42.6]), Line([60.3, 37.5]), Line([61.1, 37.4]), Line([61.5, 41.3]), Line([65.8, 37.3]), Line([66.3, 37.9]), Line([61.6, 42.2]), Line([61.6, 43.1]), Line([61.5, 43.1]), Line([61.4, 44.2]), Line([66.0, 41.9]), Line([66.3, 42.6]), Line([61.3, 45.2]), Line([60.9, 48.8]), Line([65.5, 46.0]), Line([65.9, 46.6]), Line([60.8, 49.8]), Line([60.4, 54.5]), Quad([60.8, 54.0], [61.4, 54.2]), Quad([64.8, 56.3], [67.9, 58.5]), Quad([67.8, 59.6], [67.1, 60.4]), Line([61.7, 60.6]), Line([59.0, 74.0]), Line([58.9, 73.9]), Quad([58.6, 75.7], [57.5, 77.2]), Line([59.0, 88.1]), Line([58.2, 88.2]), Line([58.7, 100.0]), Line([57.4, 100.0]), Line([56.9, 88.4]), Line([56.4, 88.5]), Line([55.1, 78.8]), Line([54.3, 79.0]), Line([54.3, 89.3]), Line([53.6, 89.3]), Line([53.0, 100.0]), Line([51.7, 100.0]), Line([52.3, 89.3]), Line([51.7, 89.3]), Line([51.7, 78.3]), Line([51.0, 77.7]), Quad([46.5, 78.6], [42.1, 77.9]), Line([43.6, 83.9]), Line([42.3, 84.3]), Line([40.7, 89.0]), Line([42.8, 99.9]), Line([41.5, 100.0]), Line([39.3, 89.0]), Line([40.9, 84.1]), Line([39.5, 78.3]), Line([38.8, 78.5]), Line([39.5, 84.1]), Line([37.9, 84.3]), Line([35.2, 88.2]), Line([35.7, 100.0]), Line([34.4, 100.0]), Line([33.8, 87.8]), Line([36.8, 83.6]), Line([36.1, 78.2]), Quad([32.5, 76.1], [32.5, 72.0]), Line([31.0, 72.0]), Line([33.5, 68.0]), Line([33.5, 68.2]), Quad([36.4, 63.9], [40.8, 66.4]), Quad([46.4, 65.2], [52.0, 66.6]), Line([53.0, 66.1]), Line([57.8, 57.4]), Line([57.7, 57.0]), Line([57.0, 57.5]), Line([54.5, 52.5]), Line([58.8, 55.9]), Line([59.6, 55.2]), Line([59.6, 55.1]), Line([56.7, 50.8]), Line([56.5, 50.7]), Line([56.6, 50.6]), Line([54.2, 46.8]), Line([54.0, 46.7]), Line([54.0, 46.5]), Line([53.0, 44.7]), Line([49.4, 41.0]), Line([50.0, 40.4]), Line([52.7, 43.3]), Line([53.7, 37.5]), Line([54.5, 37.7]), Line([53.4, 43.9]), Close],
            &[],
            &[],
        ]),
        Shape::paths(&[
            &[Move([32.5, 72.0]), Line([31.0, 72.0]), Line([33.5, 68.0]), Line([33.5, 68.2]), Quad([36.4, 63.9], [40.8, 66.4]), Quad([46.4, 65.2], [52.0, 66.6]), Quad([54.3, 65.3], [56.5, 66.9]), Quad([59.1, 69.2], [59.0, 72.7]), Line([66.9, 83.8]), Line([70.0, 79.5]), Line([68.2, 84.9]), Line([69.9, 93.5]), Line([69.5, 94.1]), Quad([68.6, 94.7], [67.8, 94.2]), Line([64.1, 88.1]), Line([64.0, 86.5]), Line([57.9, 80.0]), Line([59.0, 88.1]), Line([58.2, 88.2]), Line([58.7, 100.0]), Line([57.4, 100.0]), Line([56.9, 88.4]), Line([56.4, 88.5]), Line([55.1, 78.8]), Line([54.3, 79.0]), Line([54.3, 89.3]), Line([53.6, 89.3]), Line([53.0, 100.0]), Line([51.7, 100.0]), Line([52.3, 89.3]), Line([51.7, 89.3]), Line([51.7, 78.3]), Line([51.0, 77.7]), Quad([46.5, 78.6], [42.1, 77.9]), Line([43.6, 83.9]), Line([42.3, 84.3]), Line([40.7, 89.0]), Line([42.8, 99.9]), Line([41.5, 100.0]), Line([39.3, 89.0]), Line([40.9, 84.1]), Line([39.5, 78.3]), Line([38.8, 78.5]), Line([39.5, 84.1]), Line([37.9, 84.3]), Line([35.2, 88.2]), Line([35.7, 100.0]), Line([34.4, 100.0]), Line([33.8, 87.8]), Line([36.8, 83.6]), Line([36.1, 78.2]), Quad([32.5, 76.1], [32.5, 72.0]), Close],
            &[],
            &[],
        ]),
        Shape::paths(&[
            &[Move([42.8, 100.0]), Line([42.8, 91.0]), Line([45.2, 91.0]), Line([45.2, 100.0]), Close, Move([54.8, 100.0]), Line([53.2, 100.0]), Line([53.2, 94.5]), Line([54.8, 94.5]), Close, Move([60.5, 100.0]), Line([59.5, 100.0]), Line([59.5, 97.0]), Line([60.5, 97.0]), Close],
            &[],
            &[Move([50.0, 92.0]), Line([38.0, 92.0]), Quad([38.1, 90.0], [39.8, 88.8]), Quad([41.7, 87.5], [44.0, 87.5]), Quad([46.3, 87.5], [48.2, 88.8]), Quad([49.9, 90.0], [50.0, 92.0]), Close, Move([58.0, 95.5]), Line([50.0, 95.5]), Quad([50.8, 92.5], [54.0, 92.5]), Quad([57.2, 92.5], [58.0, 95.5]), Close, Move([62.6, 98.0]), Line([57.4, 98.0]), Quad([57.9, 96.0], [60.0, 96.0]), Quad([62.1, 96.0], [62.6, 98.0]), Close],
        ]),
        Shape::paths(&[
            &[Move([47.0, 100.0]), Line([47.0, 93.0]), Line([49.0, 93.0]), Line([49.0, 100.0]), Close, Move([39.4, 100.0]), Line([39.4, 96.0]), Line([40.6, 96.0]), Line([40.6, 100.0]), Close],
            &[],
            &[Move([53.0, 94.0]), Line([43.0, 94.0]), Quad([43.1, 92.3], [44.5, 91.3]), Quad([46.1, 90.3], [48.0, 90.2]), Quad([49.9, 90.3], [51.5, 91.3]), Quad([52.9, 92.3], [53.0, 94.0]), Close, Move([43.0, 97.0]), Line([37.0, 97.0]), Quad([37.6, 94.7], [40.0, 94.8]), Quad([42.4, 94.7], [43.0, 97.0]), Close],
        ]),
        Shape::paths(&[
            &[Move([76.2, 100.0]), Line([23.0, 100.0]), Quad([22.6, 99.2], [22.9, 98.3]), Quad([24.9, 92.1], [27.1, 86.1]), Quad([33.5, 82.3], [40.2, 79.1]), Line([53.8, 83.0]), Quad([57.2, 87.4], [60.2, 91.9]), Line([61.1, 92.6]), Line([62.3, 92.7]), Line([69.0, 91.2]), Line([70.3, 91.5]), Line([76.1, 97.8]), Quad([76.8, 98.9], [76.2, 100.0]), Close],
            &[Move([76.2, 100.0]), Line([71.5, 100.0]), Quad([69.4, 97.4], [66.8, 95.3]), Quad([62.9, 95.8], [59.1, 96.7]), Line([57.8, 96.4]), Quad([54.4, 92.0], [51.3, 87.4]), Quad([50.0, 86.5], [48.5, 86.3]), Quad([47.0, 84.5], [44.9, 85.3]), Quad([41.0, 84.1], [37.0, 83.2]), Quad([33.8, 84.7], [30.6, 86.4]), Quad([29.9, 85.5], [28.7, 85.1]), Quad([34.3, 82.0], [40.0, 79.2]), Quad([46.7, 80.8], [53.3, 82.8]), Line([54.3, 83.4]), Quad([57.5, 88.1], [61.0, 92.5]), Line([62.1, 92.7]), Line([69.0, 91.2]), Quad([69.8, 91.1], [70.5, 91.6]), Line([76.1, 97.8]), Quad([76.8, 98.9], [76.2, 100.0]), Close],
            &[],
        ]),
    ]
};
