//! Questions about a layer agree with its pixels and its commands.

use std::collections::BTreeMap;

use multiplane::{Adjustment, LayerShot, Motion, PlacedStamp};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{light, pixel};
use multiplane_tests::specimens::{KINDS, backdrop, recipe, showing, stamps, view};

const SIZE: [u32; 2] = [201, 160];
const ROW: &str = "kind = 'stamp'; family = 'wedges'; tile_size = 30; density = 1; ground = 20";
const WORLDS: [&str; 2] = ["", "wrap = [700, 0]\n"];
const STEERED: &str = "parallax = [0.37, 0.2]; drift = [3, 0]; presence = [[0, 1], [700, 0.5]]";

fn found(layer: &LayerShot<'_>, area: [[f64; 2]; 2]) -> Vec<PlacedStamp> {
    let mut found = Vec::new();
    layer.stamps(area, |stamp| found.push(stamp)).unwrap();
    found
}

#[test]
fn the_skyline_is_where_the_picture_turns_solid() {
    for (kind, world) in [ROW, KINDS[1], KINDS[7], KINDS[8]]
        .into_iter()
        .flat_map(|kind| WORLDS.map(|world| (kind, world)))
    {
        let backdrop = showing(&format!(
            "{world}{}",
            recipe(&[&format!("{kind}; parallax = 0.37")])
        ));
        let camera = if kind == KINDS[8] { 20.0 } else { 1e6 };
        let now = view(SIZE, [camera, 9.0], 1.3)
            .with_seed(5)
            .with_shake(3.0, -4.0)
            .unwrap();
        let (picture, layer) = (
            Rig::SKIA.draw(&backdrop, &now),
            backdrop.shot(&now).layer("layer_0").unwrap(),
        );
        let mut agreed = 0;
        for x in 0..SIZE[0] {
            let is_solid = |y| pixel(&picture, x, y)[1] > 127;
            let [floor, roof] = [true, false].map(|solid| {
                (1..SIZE[1]).find(|&y| is_solid(y) == solid && is_solid(y - 1) != solid)
            });
            let [world_x, _] = layer.to_world([f64::from(x) + 0.5, 0.0]);
            let agrees = |asked: Option<f64>, row: Option<u32>| match (asked, row) {
                (Some(y), Some(row)) => {
                    (layer.to_screen([world_x, y])[1] - f64::from(row)).abs() <= 0.6
                }
                (asked, row) => asked.is_none() && row.is_none(),
            };
            let roof = roof.filter(|_| kind.contains("ceiling"));
            agreed += u32::from(
                agrees(layer.skyline(world_x), floor) && agrees(layer.roofline(world_x), roof),
            );
        }
        // An upright edge that half covers a column can round either way.
        assert!(agreed >= SIZE[0] - 2, "{world}{kind}: {agreed}");
    }
}

#[test]
fn the_skyline_is_known_out_of_view_and_unknown_where_there_is_none() {
    let backdrop = backdrop(&[KINDS[7], KINDS[4], KINDS[8]]);
    let ask = |id, camera, x| {
        backdrop
            .shot(&view(SIZE, camera, 1.0))
            .layer(id)
            .unwrap()
            .skyline(x)
    };
    assert_eq!(
        ask("layer_0", [-9e8, 5e4], 77.0),
        ask("layer_0", [77.0, 0.0], 77.0)
    );
    for (id, x) in [
        ("layer_0", f64::NAN),
        ("layer_0", 1e300),
        ("layer_1", 0.0),
        ("layer_2", 500.0),
    ] {
        assert_eq!(ask(id, [0.0; 2], x), None, "{id} at {x}");
    }
}

#[test]
fn the_stamps_in_view_are_those_drawn() {
    for (kind, world) in [KINDS[0], ROW, KINDS[8]]
        .into_iter()
        .flat_map(|kind| WORLDS.map(|world| (kind, world)))
    {
        let backdrop = showing(&format!(
            "{world}{}",
            recipe(&[&format!("{kind}; {STEERED}")])
        ));
        let camera = if world.is_empty() {
            100.0
        } else {
            100.0 - 5.0 * 700.0
        };
        let now = view(SIZE, [camera, 9.0], 0.8)
            .with_time(2.0)
            .unwrap()
            .with_seed(3);
        let layer = backdrop.shot(&now).layer("layer_0").unwrap();
        let (drawn, found) = (stamps(&backdrop, &now), found(&layer, layer.visible_area()));
        assert!(
            !drawn.is_empty() && drawn.len() == found.len(),
            "{world}{kind}"
        );
        for ((variant, pose), stamp) in drawn.into_iter().zip(found) {
            assert_eq!(
                (variant, pose.turn, pose.flip),
                (stamp.variant, stamp.turn, stamp.flip)
            );
            let [x, y] = layer.to_screen(stamp.center);
            let errors = [
                x - pose.center[0].to_f64(),
                y - pose.center[1].to_f64(),
                stamp.side * 0.8 - pose.side.to_f64(),
            ];
            assert!(
                errors.iter().all(|error| error.abs() < 1e-6),
                "{world}{kind}: {errors:?}"
            );
        }
    }
}

#[test]
fn an_id_names_one_stamp_under_every_view() {
    for kind in [KINDS[0], KINDS[1]] {
        let (backdrop, mut known) = (backdrop(&[&format!("{kind}; {STEERED}")]), BTreeMap::new());
        for (zoom, camera, left) in [
            (1.0, 0.0, -900.0),
            (0.31, 5e5, -700.0),
            (3.7, -40.0, -333.3),
        ] {
            let layer = backdrop
                .shot(&view(SIZE, [camera, 0.0], zoom))
                .layer("layer_0")
                .unwrap();
            let (found, is_first) = (
                found(&layer, [[left, -200.0], [-left, 200.0]]),
                known.is_empty(),
            );
            assert!(found.len() > 20);
            for stamp in found {
                if is_first {
                    assert_eq!(known.insert(stamp.id, stamp), None, "an id is used twice");
                } else if stamp.center[1].abs() < 190.0 {
                    assert!((known[&stamp.id].center[0] - stamp.center[0]).abs() < 0.05);
                }
            }
        }
    }
}

#[test]
fn a_point_goes_to_the_screen_and_back_under_every_setting() {
    let layer = format!(
        "{}; position = [7, -5]; parallax = 0.5; anchor = 'bottom'; limit_y = [0, 0]; zoom_influence = 0",
        KINDS[8]
    );
    for world in WORLDS {
        let backdrop = showing(&format!("{world}{}", recipe(&[&layer])));
        let now = view(SIZE, [20.5, 99.0], 0.3).with_motion(Motion::Smooth);
        let now = now.with_scale(2.0).unwrap().with_shake(1.25, 0.0).unwrap();
        let lifted = [Adjustment::layer("layer_0").with_offset([0.0, -30.0])];
        let layer = backdrop
            .shot(&now)
            .with_adjustments(&lifted)
            .unwrap()
            .layer("layer_0")
            .unwrap();
        let screen = [
            (7.0 - 10.25) * 2.0 + 100.5 + 1.25,
            (-5.0 - 30.0) * 2.0 + 160.0,
        ];
        assert_eq!(layer.to_screen([7.0, -5.0]), screen);
        assert_eq!(layer.to_world(screen), [7.0, -5.0]);
    }
}

#[test]
fn a_point_follows_the_picture_as_it_turns() {
    let square = "kind = 'landmark'; family = 'squares'; size = 10; blur_px = 1; position = [47, -21]; parallax = 0.5";
    let backdrop = backdrop(&[square]);
    for degrees in [1.0, 45.0, 90.0, -150.0] {
        let now = view(SIZE, [9.3, 4.0], 1.2)
            .with_shake(3.0, 2.0)
            .unwrap()
            .with_rotation(degrees)
            .unwrap();
        let (picture, layer) = (
            Rig::SKIA.draw(&backdrop, &now),
            backdrop.shot(&now).layer("layer_0").unwrap(),
        );
        let screen = layer.to_screen([47.0, -21.0]);
        for axis in 0..2 {
            let moment = (0..).zip(picture.pixels()).map(|(at, pixel)| {
                (f64::from([at % SIZE[0], at / SIZE[0]][axis]) + 0.5) * f64::from(pixel[1])
            });
            let middle = moment.sum::<f64>() / light(&picture);
            assert!(
                (middle - screen[axis]).abs() < 0.1,
                "{degrees}: {middle}, {screen:?}"
            );
            assert!((layer.to_world(screen)[axis] - [47.0, -21.0][axis]).abs() < 1e-9);
        }
    }
}

#[test]
fn an_area_that_is_reversed_or_too_much_work_is_refused() {
    let backdrop = backdrop(&[KINDS[0]]);
    let layer = backdrop
        .shot(&view(SIZE, [0.0; 2], 1.0))
        .layer("layer_0")
        .unwrap();
    for (corner, cause) in [
        ([-1.0, 5.0], "a side of the area"),
        ([f64::NAN, 5.0], "a side of the area"),
        ([5e6, 5.0], "a side of the area"),
        ([1e6, 1e6], "tiles and stamps expected"),
    ] {
        let error = layer
            .stamps([[0.0; 2], corner], |_| panic!("it began"))
            .unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}
