//! A game's own test that its backdrop has not changed. It draws no pixels.
//!
//! After a change that was meant, run it with `UPDATE_GOLDEN=1` and review the file's diff.

use std::{env, fs};

use multiplane::Segment::{Line, Move};
use multiplane::{
    Biome, Color, Family, Parallax, Plane, Shape, Sky, Slot, StampLayer, StreamDiff, StreamWriter,
    Tint, View,
};

const GOLDEN: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/golden_stream.txt");

const SHARD: Shape = Shape::path(&[Move([10.0, 90.0]), Line([50.0, 0.0]), Line([80.0, 70.0])]);
const SHARDS: Family = Family::new("shards", 1.0, [30.0, 90.0], &[SHARD]);
const ICE: Tint = Tint::Color(Color::hex(0x9fd8ef));
const FAR: Plane = Plane::new("stamp_far", Slot::Back, 0.2, ICE).with_opacity(0.4);
const NEAR: Plane = Plane::new("stamp_near", Slot::Near, 0.8, ICE);

/// The commands of one frame of the game's backdrop.
fn stream(far: Plane<'_>) -> String {
    let far = StampLayer::new(far, &SHARDS, 128.0, 1.0).with_blur(2.0);
    let near = StampLayer::new(NEAR, &SHARDS, 192.0, 1.0).with_seed(7);
    let layers = [&far as _, &near as _];
    let sky = Sky::Solid(Tint::Color(Color::hex(0x0b1d33)));
    let biome = Biome::new("glacier", &layers).with_sky(sky);

    let mut backdrop = Parallax::new();
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("glacier").unwrap();
    let view = View::new(320, 240).unwrap();
    // Format 2 sees the art, as well as where it lies.
    let mut writer = StreamWriter::new(String::new());
    backdrop
        .draw(&mut writer, &view.with_camera(500.0, 40.0).unwrap())
        .unwrap();
    writer.finish().unwrap()
}

#[test]
fn the_glacier_has_not_changed() {
    let drawn = stream(FAR);
    if env::var_os("UPDATE_GOLDEN").is_some() {
        fs::write(GOLDEN, &drawn).unwrap();
    }
    let golden = fs::read_to_string(GOLDEN).unwrap();
    if let Some(diff) = StreamDiff::between(&golden, &drawn) {
        panic!("the backdrop is not as in {GOLDEN}:\n{diff}");
    }
}

#[test]
fn a_failure_names_the_layer_and_the_field() {
    let (before, after) = (stream(FAR), stream(FAR.with_opacity(0.6)));
    let diff = StreamDiff::between(&before, &after).unwrap().to_string();
    println!("{diff}");
    assert!(diff.starts_with("layer `stamp_far` differs"));
    assert!(diff.ends_with("alpha: 102 -> 153\n"));
}
