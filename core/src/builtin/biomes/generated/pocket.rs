// @generated from examples/recipes/pocket.toml. After editing that, run
// UPDATE_GOLDEN=1 cargo test --workspace --test generated current

use crate::*;

pub(super) const BIOME: Biome<'static> = {
    Biome::new("pocket", &[
        &LandmarkLayer::new(
            Plane::new("sun", Slot::Back, 0.0, Tint::Named("sun"))
                .with_min_tier(Tier::Low),
            &Family::new("pocket_sun", 1.0, [50.0, 50.0], SHAPES_0),
        )
            .with_position([28.0, -42.0])
            .with_size(50.0),
        &StampLayer::new(
            Plane::new("peaks", Slot::Back, 0.12, Tint::Named("peaks"))
                .with_parallax([0.12, 0.1])
                .with_min_tier(Tier::Low),
            &Family::new("pocket_peaks", 1.0, [56.0, 66.0], SHAPES_1),
            64.0,
            3.0,
        )
            .with_ground(16.0)
            .with_spacing(0.36)
            .with_seed(2),
        &StampLayer::new(
            Plane::new("snow", Slot::Back, 0.12, Tint::Named("snow"))
                .with_parallax([0.12, 0.1])
                .with_band([-40.0, 8.0])
                .with_min_tier(Tier::Low),
            &Family::new("pocket_snow", 1.0, [56.0, 66.0], SHAPES_2),
            64.0,
            3.0,
        )
            .with_ground(16.0)
            .with_spacing(0.36)
            .with_seed(2),
        &RidgeLayer::new(
            Plane::new("hills", Slot::Mid, 0.3, Tint::Named("hills"))
                .with_parallax([0.3, 0.25])
                .with_min_tier(Tier::Low),
        )
            .with_ground(17.0)
            .with_height(17.0)
            .with_wavelength(70.0)
            .with_octaves(1)
            .with_sharpness(0.0)
            .with_seed(3),
        &StampLayer::new(
            Plane::new("trees", Slot::Mid, 0.6, Tint::Named("ground"))
                .with_parallax([0.6, 0.5])
                .with_min_tier(Tier::Low),
            &Family::new("pocket_trees", 1.0, [50.0, 50.0], SHAPES_4)
                .with_variants(&[
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(1.0).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.7).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.4).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.25).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.35).with_frames(1).with_fps(8.0),
                    Variant::new().with_weight(0.4).with_frames(1).with_fps(8.0),
                ]),
            64.0,
            1.8,
        )
            .with_mirror(true)
            .with_ground(28.0)
            .with_spacing(0.52)
            .with_seed(4),
    ])
        .with_palette(Palette::new(&[
            ("sky", Color::rgba(108, 192, 238, 255)),
            ("sun", Color::rgba(255, 251, 224, 255)),
            ("peaks", Color::rgba(90, 128, 192, 255)),
            ("snow", Color::rgba(255, 255, 255, 255)),
            ("hills", Color::rgba(156, 216, 120, 255)),
            ("ground", Color::rgba(22, 64, 60, 255)),
        ]))
        .with_other_palettes(&[
            ("dusk", Palette::new(&[
                    ("sky", Color::rgba(232, 112, 92, 255)),
                    ("sun", Color::rgba(255, 240, 192, 255)),
                    ("peaks", Color::rgba(128, 64, 124, 255)),
                    ("snow", Color::rgba(255, 216, 192, 255)),
                    ("hills", Color::rgba(224, 160, 160, 255)),
                    ("ground", Color::rgba(36, 22, 60, 255)),
                ])),
            ("night", Palette::new(&[
                    ("sky", Color::rgba(16, 28, 68, 255)),
                    ("sun", Color::rgba(240, 240, 216, 255)),
                    ("peaks", Color::rgba(44, 68, 132, 255)),
                    ("snow", Color::rgba(208, 224, 255, 255)),
                    ("hills", Color::rgba(124, 152, 208, 255)),
                    ("ground", Color::rgba(4, 8, 28, 255)),
                ])),
            ("ink", Palette::new(&[
                    ("sky", Color::rgba(0, 0, 0, 255)),
                    ("sun", Color::rgba(255, 255, 255, 255)),
                    ("peaks", Color::rgba(128, 128, 128, 255)),
                    ("snow", Color::rgba(255, 255, 255, 255)),
                    ("hills", Color::rgba(255, 255, 255, 255)),
                    ("ground", Color::rgba(0, 0, 0, 255)),
                ])),
            ("day", Palette::new(&[
                ])),
        ])
        .with_sky(Sky::Solid(Tint::Named("sky")))
};

// "pocket_sun"
const SHAPES_0: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([26.0, 84.0]), Line([34.0, 84.0]), Line([34.0, 86.0]), Line([38.0, 86.0]), Line([38.0, 88.0]), Line([40.0, 88.0]), Line([40.0, 86.0]), Line([46.0, 86.0]), Line([46.0, 88.0]), Line([48.0, 88.0]), Line([48.0, 90.0]), Line([56.0, 90.0]), Line([56.0, 92.0]), Line([14.0, 92.0]), Line([14.0, 90.0]), Line([20.0, 90.0]), Line([20.0, 88.0]), Line([22.0, 88.0]), Line([22.0, 86.0]), Line([26.0, 86.0]), Close, Move([30.0, 94.0]), Line([50.0, 94.0]), Line([50.0, 96.0]), Line([30.0, 96.0]), Close, Move([64.0, 84.0]), Line([64.0, 80.0]), Line([66.0, 80.0]), Line([66.0, 78.0]), Line([70.0, 78.0]), Line([70.0, 76.0]), Line([78.0, 76.0]), Line([78.0, 78.0]), Line([82.0, 78.0]), Line([82.0, 80.0]), Line([84.0, 80.0]), Line([84.0, 84.0]), Line([86.0, 84.0]), Line([86.0, 92.0]), Line([84.0, 92.0]), Line([84.0, 96.0]), Line([82.0, 96.0]), Line([82.0, 98.0]), Line([78.0, 98.0]), Line([78.0, 100.0]), Line([70.0, 100.0]), Line([70.0, 98.0]), Line([66.0, 98.0]), Line([66.0, 96.0]), Line([64.0, 96.0]), Line([64.0, 92.0]), Line([62.0, 92.0]), Line([62.0, 84.0]), Close]),
    ]
};

// "pocket_peaks"
const SHAPES_1: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([0.0, 100.0]), Line([20.0, 80.0]), Line([26.0, 82.0]), Line([50.0, 52.0]), Line([68.0, 74.0]), Line([74.0, 71.0]), Line([100.0, 100.0]), Close]),
        Shape::path(&[Move([0.0, 100.0]), Line([38.0, 56.0]), Line([54.0, 73.0]), Line([64.0, 64.0]), Line([100.0, 100.0]), Close]),
        Shape::path(&[Move([0.0, 100.0]), Line([14.0, 90.0]), Line([50.0, 60.0]), Line([70.0, 80.0]), Line([78.0, 81.0]), Line([100.0, 100.0]), Close]),
        Shape::path(&[Move([0.0, 100.0]), Line([26.0, 72.0]), Line([34.0, 76.0]), Line([56.0, 54.0]), Line([62.0, 60.0]), Line([66.0, 59.0]), Line([100.0, 100.0]), Close]),
    ]
};

// "pocket_snow"
const SHAPES_2: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([50.0, 52.0]), Line([66.0, 71.5]), Line([60.0, 69.0]), Line([61.0, 78.0]), Line([53.0, 70.0]), Line([50.0, 75.0]), Line([46.0, 67.0]), Line([38.0, 71.0]), Line([41.0, 63.3]), Close, Move([47.0, 98.0]), Line([53.0, 98.0]), Line([53.0, 100.0]), Line([47.0, 100.0]), Close]),
        Shape::path(&[Move([38.0, 56.0]), Line([50.0, 68.8]), Line([45.0, 68.0]), Line([45.0, 77.0]), Line([38.0, 69.0]), Line([33.0, 73.0]), Line([33.0, 67.0]), Line([27.0, 68.8]), Close, Move([64.0, 64.0]), Line([74.0, 74.0]), Line([68.0, 73.0]), Line([67.0, 78.0]), Line([62.0, 71.0]), Line([58.0, 69.4]), Close, Move([47.0, 98.0]), Line([53.0, 98.0]), Line([53.0, 100.0]), Line([47.0, 100.0]), Close]),
        Shape::path(&[Move([50.0, 60.0]), Line([64.0, 74.0]), Line([58.0, 73.0]), Line([58.0, 81.0]), Line([51.0, 73.0]), Line([45.0, 77.0]), Line([44.0, 71.0]), Line([36.0, 71.7]), Close, Move([47.0, 98.0]), Line([53.0, 98.0]), Line([53.0, 100.0]), Line([47.0, 100.0]), Close]),
        Shape::path(&[Move([56.0, 54.0]), Line([62.0, 60.0]), Line([66.0, 59.0]), Line([77.0, 72.3]), Line([70.0, 70.0]), Line([69.0, 78.0]), Line([62.0, 69.0]), Line([56.0, 74.0]), Line([54.0, 66.0]), Line([44.0, 70.0]), Line([47.0, 63.0]), Close, Move([47.0, 98.0]), Line([53.0, 98.0]), Line([53.0, 100.0]), Line([47.0, 100.0]), Close]),
    ]
};

// "pocket_trees"
const SHAPES_4: &[Shape<'static>] = {
    use Segment::*;
    &[
        Shape::path(&[Move([52.0, 52.0]), Line([52.0, 56.0]), Line([54.0, 56.0]), Line([54.0, 60.0]), Line([56.0, 60.0]), Line([56.0, 62.0]), Line([54.0, 62.0]), Line([54.0, 66.0]), Line([56.0, 66.0]), Line([56.0, 68.0]), Line([58.0, 68.0]), Line([58.0, 70.0]), Line([60.0, 70.0]), Line([60.0, 72.0]), Line([56.0, 72.0]), Line([56.0, 76.0]), Line([58.0, 76.0]), Line([58.0, 78.0]), Line([60.0, 78.0]), Line([60.0, 80.0]), Line([62.0, 80.0]), Line([62.0, 82.0]), Line([58.0, 82.0]), Line([58.0, 86.0]), Line([60.0, 86.0]), Line([60.0, 88.0]), Line([62.0, 88.0]), Line([62.0, 90.0]), Line([64.0, 90.0]), Line([64.0, 92.0]), Line([66.0, 92.0]), Line([66.0, 94.0]), Line([52.0, 94.0]), Line([52.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 94.0]), Line([34.0, 94.0]), Line([34.0, 92.0]), Line([36.0, 92.0]), Line([36.0, 90.0]), Line([38.0, 90.0]), Line([38.0, 88.0]), Line([40.0, 88.0]), Line([40.0, 86.0]), Line([42.0, 86.0]), Line([42.0, 82.0]), Line([38.0, 82.0]), Line([38.0, 80.0]), Line([40.0, 80.0]), Line([40.0, 78.0]), Line([42.0, 78.0]), Line([42.0, 76.0]), Line([44.0, 76.0]), Line([44.0, 72.0]), Line([40.0, 72.0]), Line([40.0, 70.0]), Line([42.0, 70.0]), Line([42.0, 68.0]), Line([44.0, 68.0]), Line([44.0, 66.0]), Line([46.0, 66.0]), Line([46.0, 62.0]), Line([44.0, 62.0]), Line([44.0, 60.0]), Line([46.0, 60.0]), Line([46.0, 56.0]), Line([48.0, 56.0]), Line([48.0, 52.0]), Close]),
        Shape::path(&[Move([40.0, 66.0]), Line([40.0, 70.0]), Line([42.0, 70.0]), Line([42.0, 72.0]), Line([44.0, 72.0]), Line([44.0, 74.0]), Line([42.0, 74.0]), Line([42.0, 78.0]), Line([44.0, 78.0]), Line([44.0, 80.0]), Line([46.0, 80.0]), Line([46.0, 82.0]), Line([48.0, 82.0]), Line([48.0, 84.0]), Line([44.0, 84.0]), Line([44.0, 86.0]), Line([46.0, 86.0]), Line([46.0, 88.0]), Line([48.0, 88.0]), Line([48.0, 90.0]), Line([50.0, 90.0]), Line([50.0, 92.0]), Line([52.0, 92.0]), Line([52.0, 94.0]), Line([40.0, 94.0]), Line([40.0, 100.0]), Line([36.0, 100.0]), Line([36.0, 94.0]), Line([24.0, 94.0]), Line([24.0, 92.0]), Line([26.0, 92.0]), Line([26.0, 90.0]), Line([28.0, 90.0]), Line([28.0, 88.0]), Line([30.0, 88.0]), Line([30.0, 86.0]), Line([32.0, 86.0]), Line([32.0, 84.0]), Line([28.0, 84.0]), Line([28.0, 82.0]), Line([30.0, 82.0]), Line([30.0, 80.0]), Line([32.0, 80.0]), Line([32.0, 78.0]), Line([34.0, 78.0]), Line([34.0, 74.0]), Line([32.0, 74.0]), Line([32.0, 72.0]), Line([34.0, 72.0]), Line([34.0, 70.0]), Line([36.0, 70.0]), Line([36.0, 66.0]), Close, Move([68.0, 78.0]), Line([68.0, 82.0]), Line([70.0, 82.0]), Line([70.0, 84.0]), Line([72.0, 84.0]), Line([72.0, 86.0]), Line([70.0, 86.0]), Line([70.0, 88.0]), Line([72.0, 88.0]), Line([72.0, 90.0]), Line([74.0, 90.0]), Line([74.0, 92.0]), Line([76.0, 92.0]), Line([76.0, 94.0]), Line([68.0, 94.0]), Line([68.0, 100.0]), Line([64.0, 100.0]), Line([64.0, 94.0]), Line([56.0, 94.0]), Line([56.0, 92.0]), Line([58.0, 92.0]), Line([58.0, 90.0]), Line([60.0, 90.0]), Line([60.0, 88.0]), Line([62.0, 88.0]), Line([62.0, 86.0]), Line([60.0, 86.0]), Line([60.0, 84.0]), Line([62.0, 84.0]), Line([62.0, 82.0]), Line([64.0, 82.0]), Line([64.0, 78.0]), Close]),
        Shape::path(&[Move([52.0, 66.0]), Line([52.0, 70.0]), Line([54.0, 70.0]), Line([54.0, 72.0]), Line([56.0, 72.0]), Line([56.0, 74.0]), Line([54.0, 74.0]), Line([54.0, 78.0]), Line([56.0, 78.0]), Line([56.0, 80.0]), Line([58.0, 80.0]), Line([58.0, 82.0]), Line([60.0, 82.0]), Line([60.0, 84.0]), Line([56.0, 84.0]), Line([56.0, 86.0]), Line([58.0, 86.0]), Line([58.0, 88.0]), Line([60.0, 88.0]), Line([60.0, 90.0]), Line([62.0, 90.0]), Line([62.0, 92.0]), Line([64.0, 92.0]), Line([64.0, 94.0]), Line([52.0, 94.0]), Line([52.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 94.0]), Line([36.0, 94.0]), Line([36.0, 92.0]), Line([38.0, 92.0]), Line([38.0, 90.0]), Line([40.0, 90.0]), Line([40.0, 88.0]), Line([42.0, 88.0]), Line([42.0, 86.0]), Line([44.0, 86.0]), Line([44.0, 84.0]), Line([40.0, 84.0]), Line([40.0, 82.0]), Line([42.0, 82.0]), Line([42.0, 80.0]), Line([44.0, 80.0]), Line([44.0, 78.0]), Line([46.0, 78.0]), Line([46.0, 74.0]), Line([44.0, 74.0]), Line([44.0, 72.0]), Line([46.0, 72.0]), Line([46.0, 70.0]), Line([48.0, 70.0]), Line([48.0, 66.0]), Close]),
        Shape::path(&[Move([34.0, 78.0]), Line([34.0, 82.0]), Line([36.0, 82.0]), Line([36.0, 84.0]), Line([38.0, 84.0]), Line([38.0, 86.0]), Line([36.0, 86.0]), Line([36.0, 88.0]), Line([38.0, 88.0]), Line([38.0, 90.0]), Line([40.0, 90.0]), Line([40.0, 92.0]), Line([42.0, 92.0]), Line([42.0, 94.0]), Line([34.0, 94.0]), Line([34.0, 100.0]), Line([30.0, 100.0]), Line([30.0, 94.0]), Line([22.0, 94.0]), Line([22.0, 92.0]), Line([24.0, 92.0]), Line([24.0, 90.0]), Line([26.0, 90.0]), Line([26.0, 88.0]), Line([28.0, 88.0]), Line([28.0, 86.0]), Line([26.0, 86.0]), Line([26.0, 84.0]), Line([28.0, 84.0]), Line([28.0, 82.0]), Line([30.0, 82.0]), Line([30.0, 78.0]), Close, Move([64.0, 52.0]), Line([64.0, 56.0]), Line([66.0, 56.0]), Line([66.0, 60.0]), Line([68.0, 60.0]), Line([68.0, 62.0]), Line([66.0, 62.0]), Line([66.0, 66.0]), Line([68.0, 66.0]), Line([68.0, 68.0]), Line([70.0, 68.0]), Line([70.0, 70.0]), Line([72.0, 70.0]), Line([72.0, 72.0]), Line([68.0, 72.0]), Line([68.0, 76.0]), Line([70.0, 76.0]), Line([70.0, 78.0]), Line([72.0, 78.0]), Line([72.0, 80.0]), Line([74.0, 80.0]), Line([74.0, 82.0]), Line([70.0, 82.0]), Line([70.0, 86.0]), Line([72.0, 86.0]), Line([72.0, 88.0]), Line([74.0, 88.0]), Line([74.0, 90.0]), Line([76.0, 90.0]), Line([76.0, 92.0]), Line([78.0, 92.0]), Line([78.0, 94.0]), Line([64.0, 94.0]), Line([64.0, 100.0]), Line([60.0, 100.0]), Line([60.0, 94.0]), Line([46.0, 94.0]), Line([46.0, 92.0]), Line([48.0, 92.0]), Line([48.0, 90.0]), Line([50.0, 90.0]), Line([50.0, 88.0]), Line([52.0, 88.0]), Line([52.0, 86.0]), Line([54.0, 86.0]), Line([54.0, 82.0]), Line([50.0, 82.0]), Line([50.0, 80.0]), Line([52.0, 80.0]), Line([52.0, 78.0]), Line([54.0, 78.0]), Line([54.0, 76.0]), Line([56.0, 76.0]), Line([56.0, 72.0]), Line([52.0, 72.0]), Line([52.0, 70.0]), Line([54.0, 70.0]), Line([54.0, 68.0]), Line([56.0, 68.0]), Line([56.0, 66.0]), Line([58.0, 66.0]), Line([58.0, 62.0]), Line([56.0, 62.0]), Line([56.0, 60.0]), Line([58.0, 60.0]), Line([58.0, 56.0]), Line([60.0, 56.0]), Line([60.0, 52.0]), Close]),
        Shape::path(&[Move([46.0, 76.0]), Line([46.0, 74.0]), Line([54.0, 74.0]), Line([54.0, 76.0]), Line([58.0, 76.0]), Line([58.0, 78.0]), Line([60.0, 78.0]), Line([60.0, 74.0]), Line([66.0, 74.0]), Line([66.0, 82.0]), Line([70.0, 82.0]), Line([70.0, 84.0]), Line([72.0, 84.0]), Line([72.0, 86.0]), Line([68.0, 86.0]), Line([68.0, 100.0]), Line([62.0, 100.0]), Line([62.0, 90.0]), Line([54.0, 90.0]), Line([54.0, 100.0]), Line([32.0, 100.0]), Line([32.0, 86.0]), Line([28.0, 86.0]), Line([28.0, 84.0]), Line([30.0, 84.0]), Line([30.0, 82.0]), Line([34.0, 82.0]), Line([34.0, 80.0]), Line([38.0, 80.0]), Line([38.0, 78.0]), Line([42.0, 78.0]), Line([42.0, 76.0]), Close, Move([46.0, 88.0]), Line([38.0, 88.0]), Line([38.0, 94.0]), Line([46.0, 94.0]), Close]),
        Shape::path(&[Move([46.0, 86.0]), Line([48.0, 86.0]), Line([48.0, 82.0]), Line([50.0, 82.0]), Line([50.0, 80.0]), Line([54.0, 80.0]), Line([54.0, 82.0]), Line([56.0, 82.0]), Line([56.0, 86.0]), Line([58.0, 86.0]), Line([58.0, 88.0]), Line([60.0, 88.0]), Line([60.0, 92.0]), Line([62.0, 92.0]), Line([62.0, 94.0]), Line([64.0, 94.0]), Line([64.0, 98.0]), Line([66.0, 98.0]), Line([66.0, 100.0]), Line([58.0, 100.0]), Line([58.0, 96.0]), Line([56.0, 96.0]), Line([56.0, 92.0]), Line([54.0, 92.0]), Line([54.0, 90.0]), Line([50.0, 90.0]), Line([50.0, 92.0]), Line([48.0, 92.0]), Line([48.0, 96.0]), Line([46.0, 96.0]), Line([46.0, 100.0]), Line([38.0, 100.0]), Line([38.0, 98.0]), Line([40.0, 98.0]), Line([40.0, 94.0]), Line([42.0, 94.0]), Line([42.0, 92.0]), Line([44.0, 92.0]), Line([44.0, 88.0]), Line([46.0, 88.0]), Close]),
        Shape::path(&[Move([64.0, 88.0]), Line([70.0, 88.0]), Line([70.0, 90.0]), Line([74.0, 90.0]), Line([74.0, 92.0]), Line([70.0, 92.0]), Line([70.0, 96.0]), Line([74.0, 96.0]), Line([74.0, 98.0]), Line([70.0, 98.0]), Line([70.0, 100.0]), Line([64.0, 100.0]), Line([64.0, 98.0]), Line([54.0, 98.0]), Line([54.0, 100.0]), Line([48.0, 100.0]), Line([48.0, 98.0]), Line([38.0, 98.0]), Line([38.0, 100.0]), Line([32.0, 100.0]), Line([32.0, 98.0]), Line([28.0, 98.0]), Line([28.0, 96.0]), Line([32.0, 96.0]), Line([32.0, 92.0]), Line([28.0, 92.0]), Line([28.0, 90.0]), Line([32.0, 90.0]), Line([32.0, 88.0]), Line([38.0, 88.0]), Line([38.0, 90.0]), Line([48.0, 90.0]), Line([48.0, 88.0]), Line([54.0, 88.0]), Line([54.0, 90.0]), Line([64.0, 90.0]), Close, Move([38.0, 96.0]), Line([48.0, 96.0]), Line([48.0, 92.0]), Line([38.0, 92.0]), Close, Move([54.0, 96.0]), Line([64.0, 96.0]), Line([64.0, 92.0]), Line([54.0, 92.0]), Close]),
        Shape::path(&[Move([30.0, 100.0]), Line([34.0, 90.0]), Line([42.0, 86.0]), Line([50.0, 90.0]), Line([54.0, 100.0]), Close, Move([60.0, 100.0]), Line([62.0, 94.0]), Line([68.0, 94.0]), Line([72.0, 100.0]), Close]),
    ]
};
