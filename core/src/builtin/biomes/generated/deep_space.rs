// @generated from examples/recipes/deep_space.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    const LAYERS: &[&dyn Layer] = &[
        &FbmLayer::new(
            Plane::new("nebula", Slot::Back, 0.006, Tint::Named("nebula"))
                .with_offset([400.0, 40.0])
                .with_min_tier(Tier::Low),
        )
            .with_scale([900.0, 520.0])
            .with_angle(-24.0)
            .with_octaves(6)
            .with_gain(0.55)
            .with_warp(0.5)
            .with_coverage(0.38)
            .with_softness(1.0)
            .with_seed(1),
        &FbmLayer::new(
            Plane::new("wisps", Slot::Back, 0.01, Tint::Named("wisps"))
                .with_composite(Blend::Screen)
                .with_min_tier(Tier::Mid),
        )
            .with_scale([760.0, 380.0])
            .with_angle(-24.0)
            .with_octaves(6)
            .with_gain(0.55)
            .with_warp(0.6)
            .with_coverage(0.21)
            .with_softness(1.0)
            .with_seed(2),
        &StarsLayer::new(
            Plane::new("stars", Slot::Back, 0.012, Tint::Named("stars"))
                .with_min_tier(Tier::Low),
        )
            .with_density(10.0),
        &LandmarkLayer::new(
            Plane::new("airglow", Slot::Back, 0.014, Tint::Named("airglow"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([680.0, 550.0])
            .with_size(1100.0)
            .with_blur(22.0),
        &LandmarkLayer::new(
            Plane::new("giant", Slot::Back, 0.014, Tint::Named("giant"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([690.0, 560.0])
            .with_size(1100.0)
            .with_blur(2.0),
        &LandmarkLayer::new(
            Plane::new("giant_night", Slot::Back, 0.014, Tint::Named("giant_night"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([752.0, 622.0])
            .with_size(1100.0)
            .with_blur(44.0),
        &LandmarkLayer::new(
            Plane::new("halo", Slot::Back, 0.016, Tint::Named("halo"))
                .with_min_tier(Tier::Mid),
            &families::DISC,
        )
            .with_position([4.0, -22.0])
            .with_size(132.93061637878418)
            .with_blur(28.0),
        &LandmarkLayer::new(
            Plane::new("planet", Slot::Back, 0.016, Tint::Named("planet"))
                .with_min_tier(Tier::Low),
            &families::DISC,
        )
            .with_position([4.0, -22.0])
            .with_size(110.77551364898682),
        &LandmarkLayer::new(
            Plane::new("planet_dusk", Slot::Back, 0.016, Tint::Named("planet_dusk"))
                .with_min_tier(Tier::Mid),
            &families::PLANET_DUSK,
        )
            .with_position([4.0, -22.0])
            .with_size(110.77551364898682),
        &LandmarkLayer::new(
            Plane::new("planet_day", Slot::Back, 0.016, Tint::Named("planet_day"))
                .with_min_tier(Tier::Low),
            &families::PLANET_DAY,
        )
            .with_position([4.0, -22.0])
            .with_size(110.77551364898682),
        &LandmarkLayer::new(
            Plane::new("rings", Slot::Back, 0.016, Tint::Named("rings"))
                .with_min_tier(Tier::Low),
            &families::PLANET_RINGS,
        )
            .with_position([4.0, -22.0])
            .with_size(236.0),
        &StampLayer::new(
            Plane::new("far_rocks", Slot::Back, 0.1, Tint::Named("far_rocks"))
                .with_min_tier(Tier::Mid),
            &families::ASTEROIDS,
            150.0,
            0.8,
        )
            .with_blur(1.5)
            .with_size_scale([0.15, 0.4])
            .with_seed(3),
        &StampLayer::new(
            Plane::new("wrecks", Slot::Mid, 0.22, Tint::Named("wrecks"))
                .with_min_tier(Tier::Mid),
            &families::WRECKAGE,
            520.0,
            0.7,
        )
            .with_size_scale([0.8, 1.2])
            .with_seed(4),
        &StampLayer::new(
            Plane::new("rocks", Slot::Mid, 0.42, Tint::Named("rocks"))
                .with_min_tier(Tier::Low),
            &families::ASTEROIDS,
            400.0,
            0.9,
        )
            .with_size_scale([0.6, 1.7])
            .with_rotate(false)
            .with_seed(5),
        &StampLayer::new(
            Plane::new("rock_faces", Slot::Mid, 0.42, Tint::Named("rock_faces"))
                .with_min_tier(Tier::Low),
            &families::ASTEROID_FACES,
            400.0,
            0.9,
        )
            .with_size_scale([0.6, 1.7])
            .with_rotate(false)
            .with_seed(5),
        &StampLayer::new(
            Plane::new("pebbles", Slot::Near, 1.0, Tint::Named("pebbles"))
                .with_min_tier(Tier::Mid),
            &families::ASTEROIDS,
            700.0,
            0.6,
        )
            .with_blur(2.0)
            .with_size_scale([0.4, 0.8])
            .with_seed(6),
        &DustStreaksLayer::new(
            Plane::new("dust_streaks", Slot::Fg, 1.3, Tint::Named("dust_streaks"))
                .with_drift([-90.0, 40.0])
                .with_min_tier(Tier::High),
        )
            .with_tile_size(380.0)
            .with_density(0.7)
            .with_angle(156.0),
    ];
    Biome::new("deep_space", LAYERS)
        .with_palette(Palette::new(&[
            ("void", Color::rgba(8, 10, 36, 255)),
            ("deep", Color::rgba(23, 20, 70, 255)),
            ("nebula", Color::rgba(176, 58, 154, 190)),
            ("wisps", Color::rgba(47, 180, 224, 150)),
            ("stars", Color::rgba(234, 240, 255, 255)),
            ("airglow", Color::rgba(88, 200, 240, 255)),
            ("giant", Color::rgba(60, 136, 200, 255)),
            ("giant_night", Color::rgba(20, 24, 72, 255)),
            ("halo", Color::rgba(255, 154, 160, 120)),
            ("planet", Color::rgba(72, 40, 108, 255)),
            ("planet_dusk", Color::rgba(216, 96, 124, 255)),
            ("planet_day", Color::rgba(255, 188, 136, 255)),
            ("rings", Color::rgba(240, 228, 255, 235)),
            ("far_rocks", Color::rgba(88, 68, 144, 255)),
            ("wrecks", Color::rgba(112, 96, 168, 255)),
            ("rocks", Color::rgba(14, 12, 38, 255)),
            ("rock_faces", Color::rgba(184, 120, 168, 255)),
            ("pebbles", Color::rgba(7, 6, 26, 255)),
            ("dust_streaks", Color::rgba(188, 212, 255, 90)),
        ]))
        .with_other_palettes(&[
            ("night", Palette::new(&[
                    ("void", Color::rgba(2, 3, 8, 255)),
                    ("deep", Color::rgba(6, 12, 28, 255)),
                    ("nebula", Color::rgba(28, 74, 140, 150)),
                    ("wisps", Color::rgba(31, 160, 136, 90)),
                    ("stars", Color::rgba(220, 232, 255, 255)),
                    ("airglow", Color::rgba(28, 104, 144, 255)),
                    ("giant", Color::rgba(24, 72, 112, 255)),
                    ("giant_night", Color::rgba(6, 12, 28, 255)),
                    ("halo", Color::rgba(76, 128, 200, 80)),
                    ("planet", Color::rgba(12, 22, 48, 255)),
                    ("planet_dusk", Color::rgba(44, 76, 136, 255)),
                    ("planet_day", Color::rgba(120, 164, 216, 255)),
                    ("rings", Color::rgba(184, 212, 240, 220)),
                    ("far_rocks", Color::rgba(28, 48, 80, 255)),
                    ("wrecks", Color::rgba(44, 68, 108, 255)),
                    ("rocks", Color::rgba(3, 5, 14, 255)),
                    ("rock_faces", Color::rgba(58, 90, 136, 255)),
                    ("pebbles", Color::rgba(1, 2, 6, 255)),
                    ("dust_streaks", Color::rgba(143, 176, 224, 60)),
                ])),
            ("ink", Palette::new(&[
                    ("void", Color::rgba(0, 0, 0, 255)),
                    ("deep", Color::rgba(0, 0, 0, 255)),
                    ("nebula", Color::rgba(106, 106, 106, 190)),
                    ("wisps", Color::rgba(175, 175, 175, 150)),
                    ("stars", Color::rgba(255, 255, 255, 255)),
                    ("airglow", Color::rgba(220, 220, 220, 255)),
                    ("giant", Color::rgba(134, 134, 134, 255)),
                    ("giant_night", Color::rgba(0, 0, 0, 255)),
                    ("halo", Color::rgba(246, 246, 246, 120)),
                    ("planet", Color::rgba(25, 25, 25, 255)),
                    ("planet_dusk", Color::rgba(160, 160, 160, 255)),
                    ("planet_day", Color::rgba(255, 255, 255, 255)),
                    ("rings", Color::rgba(255, 255, 255, 235)),
                    ("far_rocks", Color::rgba(68, 68, 68, 255)),
                    ("wrecks", Color::rgba(113, 113, 113, 255)),
                    ("rocks", Color::rgba(0, 0, 0, 255)),
                    ("rock_faces", Color::rgba(175, 175, 175, 255)),
                    ("pebbles", Color::rgba(0, 0, 0, 255)),
                    ("dust_streaks", Color::rgba(255, 255, 255, 90)),
                ])),
        ])
        .with_sky(Sky::Gradient(&[
            SkyStop::new(0.0, Tint::Named("void")),
            SkyStop::new(0.55, Tint::Named("deep")),
            SkyStop::new(1.0, Tint::Named("void")),
        ]))
        .with_design_height(1080.0)
};
