//! Stream format 1, and the world that each built-in biome gives. Later versions must still produce
//! every file in `golden`, and no test writes there. A new biome's test fails with the path of the
//! stream that it drew, to look over and copy in.

use std::fs;

use multiplane::{Parallax, Recorder, StreamDiff, Tier, View, biomes};
use multiplane_tests::Rig;
use multiplane_tests::pictures::{Difference, flat};
use multiplane_tests::specimens::{built_in, showing, view};

fn assert_golden(name: &str, backdrop: &Parallax<'_>, view: &View) {
    let mut recorder = Recorder::new();
    backdrop.draw(&mut recorder, view).unwrap();
    let recording = recorder.recording().unwrap();

    // The plain renderer of the conformance kit shares no code with the backend.
    let mut replayed = flat([view.width(), view.height()], [0; 4]);
    replayed
        .draw_reference(|canvas| recording.replay(canvas))
        .unwrap();
    let difference = Difference::between(&replayed, &Rig::SKIA.draw(backdrop, view));
    assert!(difference.mean <= 1.0, "{name}: {difference}");

    let (path, stream) = (
        format!("{}/golden/{name}.txt", env!("CARGO_MANIFEST_DIR")),
        recording.to_string(),
    );
    let Ok(golden) = fs::read_to_string(&path) else {
        let drawn = format!("{}/{name}.txt", env!("CARGO_TARGET_TMPDIR"));
        fs::write(&drawn, &stream).unwrap();
        panic!("{path} cannot be read. What was drawn is in {drawn}");
    };
    if let Some(diff) = StreamDiff::between(&golden, &stream) {
        panic!("{name}: {diff}");
    }
}

#[test]
fn each_biome_on_each_tier() {
    let view = view([320, 360], [700.0, 0.0], 0.3).with_time(12.5).unwrap();
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        let mut backdrop = built_in(id);
        for tier in Tier::ALL {
            backdrop.set_perf_tier(tier);
            assert_golden(&format!("{id}-{tier}"), &backdrop, &view);
        }
    }
}

/// The view is the one that is compared with Chromium's picture.
#[test]
fn the_handheld_scene() {
    let backdrop = showing(include_str!("../../../examples/recipes/handheld.toml"));
    assert_golden("handheld", &backdrop, &view([240, 240], [77.0, -13.0], 1.0));
}
