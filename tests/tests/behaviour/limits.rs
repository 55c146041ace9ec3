//! Each limit admits the value that it names, and refuses the next with an error that names it.

use multiplane::Segment::{Line, Move};
use multiplane::limits::*;
use multiplane::{
    Biome, Color, DustStreaksLayer, Error, ErrorKind, Family, FbmLayer, FineGrainLayer,
    LandmarkLayer, Layer, MaskQuality, Parallax, Plane, RidgeLayer, Shape, Sky, SkyStop, Slot,
    StampLayer, StarsLayer, Tint, View,
};
use multiplane_tests::Rig;
use multiplane_tests::pictures::is_flat;
use multiplane_tests::specimens::{SQUARE, every_kind, view};

const WHITE: Tint = Tint::Color(Color::hex(0xffffff));
const PLANE: Plane = Plane::new("layer", Slot::Mid, 1.0, WHITE);
static SQUARES: Family = Family::new("squares", 1.0, [1.0; 2], &[SQUARE]);

type Attempt<'a> = &'a dyn Fn(f64) -> Result<(), Error>;

#[track_caller]
fn assert_refused(result: Result<(), Error>, limit: f64) {
    let error = result.expect_err("it is past the limit");
    let names_it = matches!(error.kind(), ErrorKind::OutOfRange { limits, .. } if [*limits.start(), *limits.end()].contains(&limit));
    assert!(names_it, "{error} does not name {limit}");
}

#[track_caller]
fn assert_range(low: f64, high: f64, attempt: Attempt<'_>) {
    for (limit, past) in [(low, low.next_down()), (high, high.next_up())] {
        attempt(limit).unwrap();
        assert_refused(attempt(past), limit);
    }
    for unreal in [f64::NAN, f64::INFINITY, f64::NEG_INFINITY] {
        assert!(attempt(unreal).is_err(), "{unreal} was let in");
    }
}

#[track_caller]
fn assert_most(most: usize, attempt: &dyn Fn(usize) -> Result<(), Error>) {
    attempt(most).unwrap();
    assert_refused(attempt(most + 1), most as f64);
}

/// Bakes and draws a biome at the smallest, the usual and the largest zoom.
fn show(biome: Biome<'_>) -> Result<(), Error> {
    let mut backdrop = Parallax::new();
    backdrop.set_mask_quality(MaskQuality::new().with_largest_side(32)?)?;
    backdrop.register(&biome)?;
    backdrop.set_biome(biome.id())?;
    for zoom in [MIN_ZOOM, 1.0, MAX_ZOOM] {
        Rig::SKIA.draw(&backdrop, &view([16, 16], [0.0; 2], zoom));
    }
    Ok(())
}

fn layer(layer: impl Layer) -> Result<(), Error> {
    show(Biome::new("limits", &[&layer]))
}

fn shapes(shapes: &[Shape<'_>]) -> Result<(), Error> {
    layer(LandmarkLayer::new(
        PLANE,
        &Family::new("shapes", 1.0, [16.0; 2], shapes),
    ))
}

#[test]
fn views() {
    let view = View::new(1, 1).unwrap();
    assert_most(MAX_VIEW_SIDE as usize, &|side| {
        View::new(side as u32, 0).map(drop)
    });
    assert_most(MAX_VIEW_SIDE as usize, &|side| {
        View::new(0, side as u32).map(drop)
    });
    assert_range(-MAX_COORDINATE, MAX_COORDINATE, &|x| {
        view.with_camera(x, 0.0).map(drop)
    });
    assert_range(-MAX_COORDINATE, MAX_COORDINATE, &|y| {
        view.with_camera(0.0, y).map(drop)
    });
    assert_range(-MAX_TIME, MAX_TIME, &|time| view.with_time(time).map(drop));
    assert_range(MIN_ZOOM, MAX_ZOOM, &|zoom| view.with_zoom(zoom).map(drop));
}

#[test]
fn zoom_times_scale_is_limited_unless_the_window_chose_the_scale() -> Result<(), Error> {
    let view = View::new(64, 48)?;
    for (one, other, limit) in [(16.0, 8.0, MAX_ZOOM), (0.01, 0.05, MIN_ZOOM)] {
        assert_refused(view.with_zoom(one)?.with_scale(other).map(drop), limit);
        assert_refused(view.with_scale(one)?.with_zoom(other).map(drop), limit);
    }
    for step in 1..=6400 {
        let view = view.with_scale(f64::from(step) / 100.0)?;
        let (least, most) = view.zoom_limits().into_inner();
        view.with_zoom(least)?.with_zoom(most)?;
    }
    View::new(0, 0)?.with_design_height(720.0)?.with_zoom(0.5)?;
    view.with_zoom(16.0)?.with_design_height(6.0).map(drop)
}

#[test]
fn the_widest_and_tallest_views_draw() {
    let backdrop = every_kind();
    for size in [[MAX_VIEW_SIDE, 5], [5, MAX_VIEW_SIDE]] {
        let view = view(size, [MAX_COORDINATE, 0.0], 1.0)
            .with_time(MAX_TIME)
            .unwrap();
        assert!(
            Rig::USUAL
                .iter()
                .all(|rig| !is_flat(&rig.draw(&backdrop, &view)))
        );
    }
}

#[test]
fn biomes() {
    let stars = StarsLayer::new(PLANE);
    assert_most(MAX_LAYERS, &|count| {
        show(Biome::new("limits", &vec![&stars as &dyn Layer; count]))
    });
    // Each of these has an overdraw of 2,048, and noise has 1.
    let (thick, noise) = (
        StampLayer::new(PLANE, &SQUARES, 1.0, 1.0).with_size_scale([32.0; 2]),
        FbmLayer::new(PLANE),
    );
    assert_most(MAX_BIOME_OVERDRAW as usize, &|overdraw| {
        let layers: [&dyn Layer; 5] = [&thick, &thick, &thick, &thick, &noise];
        Biome::new("limits", &layers[..overdraw.div_ceil(2048)]).validate()
    });
    assert_most(MAX_SKY_STOPS, &|count| {
        let stops = Vec::from_iter((0..count).map(|stop| SkyStop::new(stop as f64 / 20.0, WHITE)));
        show(Biome::new("limits", &[]).with_sky(Sky::Gradient(&stops)))
    });
    assert_most(MAX_WORK_BUDGET as usize, &|budget| {
        Parallax::new().set_work_budget(budget as u32)
    });
}

#[test]
fn planes() {
    let plane = |plane| layer(FbmLayer::new(plane));
    assert_range(-MAX_PARALLAX, MAX_PARALLAX, &|y| {
        plane(PLANE.with_parallax([0.0, y]))
    });
    assert_range(-MAX_DRIFT, MAX_DRIFT, &|x| {
        plane(PLANE.with_drift([x, 0.0]))
    });
    assert_range(-MAX_COORDINATE, MAX_COORDINATE, &|x| {
        plane(PLANE.with_offset([x, 0.0]))
    });
    assert_range(-MAX_COORDINATE, MAX_COORDINATE, &|depth| {
        plane(PLANE.with_depth(depth))
    });
    assert_range(0.0, 1.0, &|opacity| plane(PLANE.with_opacity(opacity)));
    assert_range(0.0, 1.0, &|influence| {
        plane(PLANE.with_zoom_influence(influence))
    });
}

#[test]
fn stamps() {
    let stamps = |tile_size, density| StampLayer::new(PLANE, &SQUARES, tile_size, density);
    assert_range(MIN_TILE_SIZE, MAX_TILE_SIZE, &|side| {
        layer(stamps(side, 1.0))
    });
    assert_most(MAX_STAMPS_PER_TILE as usize, &|count| {
        layer(stamps(64.0, count as f64))
    });
    assert_range(0.0, MAX_STAMP_SIZE, &|scale| {
        layer(stamps(1e4, 1.0).with_size_scale([0.0, scale]))
    });
    assert_range(0.0, MAX_BLUR_RATIO, &|blur| {
        layer(stamps(64.0, 1.0).with_blur(blur))
    });
    assert_range(-MAX_COORDINATE, MAX_COORDINATE, &|y| {
        layer(stamps(64.0, 1.0).with_ground(y))
    });
    // A stamp spans 32 by 32 tiles, each of which counts once, and once more for its stamp.
    assert_most(MAX_OVERDRAW as usize, &|overdraw| {
        layer(stamps(1.0, overdraw as f64 / 1024.0 - 1.0).with_size_scale([32.0; 2]))
    });
    assert_range(-MAX_ANGLE, MAX_ANGLE, &|angle| {
        layer(LandmarkLayer::new(PLANE, &SQUARES).with_angle(angle))
    });
}

#[test]
fn stars_and_streaks() {
    let stars = StarsLayer::new(PLANE)
        .with_tile_size(2000.0)
        .with_twinkle(1.0);
    assert_range(0.0, MAX_STAR_SIZE, &|size| {
        layer(stars.with_size([0.0, size]))
    });
    assert_range(0.0, MAX_TWINKLE_SPEED, &|speed| {
        layer(stars.with_twinkle_speed(speed))
    });
    assert_range(0.0, MAX_STAMPS_PER_TILE, &|density| {
        layer(stars.with_density(density))
    });
    let streaks = DustStreaksLayer::new(PLANE.with_band([-9.0, 9.0])).with_tile_size(2000.0);
    assert_range(0.0, MAX_STREAK_LENGTH, &|length| {
        layer(streaks.with_length([0.0, length]))
    });
    assert_range(0.0, MAX_STREAK_WIDTH, &|width| {
        layer(streaks.with_width(width))
    });
    assert_range(0.0, MAX_FEATHER, &|feather| {
        layer(streaks.with_feather([feather; 2]))
    });
}

#[test]
fn noise_and_ridges() {
    let (noise, ridge) = (FbmLayer::new(PLANE), RidgeLayer::new(PLANE));
    assert_range(MIN_NOISE_SCALE, MAX_NOISE_SCALE, &|scale| {
        layer(noise.with_scale([scale; 2]))
    });
    assert_range(MIN_NOISE_SCALE, MAX_NOISE_SCALE, &|size| {
        layer(FineGrainLayer::new(PLANE).with_size(size))
    });
    assert_range(MIN_NOISE_SCALE, MAX_NOISE_SCALE, &|length| {
        layer(ridge.with_wavelength(length))
    });
    assert_most(MAX_OCTAVES as usize, &|octaves| {
        layer(noise.with_octaves(octaves as u32))
    });
    assert_most(MAX_OCTAVES as usize, &|octaves| {
        layer(ridge.with_octaves(octaves as u32))
    });
    assert_range(0.0, MAX_RIDGE_HEIGHT, &|height| {
        layer(ridge.with_height(height))
    });
    assert_range(0.0, MAX_RIDGE_BLUR, &|blur| layer(ridge.with_blur(blur)));
}

#[test]
fn art() {
    assert_most(MAX_VARIANTS, &|count| shapes(&vec![SQUARE; count]));
    assert_most(MAX_PATH_SEGMENTS, &|count| {
        shapes(&[Shape::path(&vec![Line([9.0; 2]); count])])
    });
    assert_most(MAX_PATH_COORDINATE as usize, &|far| {
        shapes(&[Shape::path(&[
            Move([0.0; 2]),
            Line([far as f32, 0.0]),
            Line([0.0, -(far as f32)]),
        ])])
    });
    assert_most(MAX_COVERAGE_SIDE as usize, &|side| {
        shapes(&[Shape::coverage(side as u32, 1, &vec![255; side])])
    });
    assert_most(MAX_MASK_SIDE as usize, &|side| {
        MaskQuality::new().with_largest_side(side as u32).map(drop)
    });
}

#[test]
fn the_cost_of_baking_is_refused_before_it_is_paid() {
    let storage = |shapes: &[Shape<'_>]| {
        let family = Family::new("huge", 1.0, [4096.0; 2], shapes);
        let quality = MaskQuality::new().with_largest_side(MAX_MASK_SIDE)?;
        Biome::new("limits", &[&LandmarkLayer::new(PLANE, &family)])
            .storage_needed(quality)
            .map(drop)
    };
    // Each variant's ladder takes 22.7 MiB.
    storage(&[SQUARE; 22]).unwrap();
    assert_refused(storage(&[SQUARE; 23]), MAX_MASK_BYTES as f64);

    // Each line crosses 8,192 texels, and each texel counts four times.
    let scribble = |lines| {
        Vec::from_iter(
            [Line([0.0; 2]), Line([100.0; 2])]
                .into_iter()
                .cycle()
                .take(lines),
        )
    };
    storage(&[Shape::path(&scribble(30_000))]).unwrap();
    assert_refused(storage(&[Shape::path(&scribble(31_000))]), MAX_BAKE_WORK);
}

/// Eight towers in four colours, drawn as large as an SVG file is, each at three distances.
#[test]
fn a_city_of_large_drawings_is_within_the_cost_of_baking() {
    const SIDE: usize = 1800;
    let tower = |nth: usize| {
        let mut row = vec![0; SIDE];
        row[700..1000 + nth].fill(255);
        row.repeat(SIDE)
    };
    let towers = Vec::from_iter((0..32).map(tower));
    let shape = |tower| Shape::coverage(SIDE as u32, SIDE as u32, tower);
    let shapes = Vec::from_iter(towers.iter().map(Vec::as_slice).map(shape));
    let family = Family::new("towers", 1.0, [450.0; 2], &shapes);
    let layers =
        [450.0, 700.0, 1000.0].map(|size| LandmarkLayer::new(PLANE, &family).with_size(size));
    let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
    Biome::new("city", &layers)
        .storage_needed(MaskQuality::new())
        .unwrap();
}

#[test]
fn a_limit_on_the_whole_biome_names_the_costliest_layer_and_a_remedy() {
    let plane = |id| Plane::new(id, PLANE.slot(), 1.0, PLANE.tint());
    let refusal = |layers: &[&dyn Layer]| {
        let quality = MaskQuality::new().with_largest_side(MAX_MASK_SIDE).unwrap();
        let error = Biome::new("limits", layers).storage_needed(quality);
        error.unwrap_err().to_string()
    };
    let landmarks = |shapes: &[Shape<'_>]| {
        let family = Family::new("huge", 1.0, [2048.0; 2], shapes);
        let [far, near] = [("far", 1500.0), ("near", 2048.0)]
            .map(|(id, size)| LandmarkLayer::new(plane(id), &family).with_size(size));
        refusal(&[&far, &near])
    };
    let message = landmarks(&[SQUARE; 20]);
    assert!(
        message.starts_with("layer `near`: the masks' size"),
        "{message}"
    );
    assert!(
        message.contains("0 to 536,870,912; use fewer variants"),
        "{message}"
    );

    let scribble = [Line([0.0; 2]), Line([100.0; 2])].repeat(12_000);
    let message = landmarks(&[Shape::path(&scribble)]);
    assert!(
        message.starts_with("layer `near`: the work of baking is 1,3"),
        "{message}"
    );
    assert!(message.contains("simpler outlines"), "{message}");

    let family = Family::new("wide", 1.0, [400.0; 2], &[SQUARE]);
    let dense = |id, tile| StampLayer::new(plane(id), &family, tile, 1.0).with_rotate(false);
    let (usual, densest) = (dense("usual", 17.0), dense("densest", 16.0));
    let mut layers: [&dyn Layer; 20] = [&usual; 20];
    layers[7] = &densest;
    let message = refusal(&layers);
    assert!(
        message.starts_with("layer `densest`: the overdraw of all"),
        "{message}"
    );
    assert!(message.contains("; raise `tile_size`"), "{message}");
}
