//! `bench --motion`.

use serde_json::Value;

use crate::support::{Folder, RECIPE};

const MOTIONS: [&str; 6] = ["pan", "zoom", "jump", "crossfade", "resize", "tier"];

#[test]
fn bench_reports_the_worst_frame_of_each_motion() {
    let folder = Folder::new();
    folder.write("b.toml", &RECIPE.replace("plain", "other"));
    for backend in ["skia", "rgb565", "mono"] {
        let line = format!(
            "bench a.toml --into b.toml --frames 6 --size 90x60 --backend {backend} --motion {}",
            MOTIONS.join(",")
        );
        let report: Value = serde_json::from_str(&folder.run(&format!("{line} --json"))).unwrap();
        let text = folder.run(&line);
        assert_eq!(report["worst_ms"], report["motions"][0]["worst_ms"]);
        for (index, motion) in MOTIONS.into_iter().enumerate() {
            let run = &report["motions"][index];
            assert_eq!(run["motion"], motion);
            assert!(run["worst_ms"].as_f64().unwrap() >= run["median_ms"].as_f64().unwrap());
            assert!((1..=6).contains(&run["worst_frame"].as_u64().unwrap()));
            let preparing = run["preparing"]["frames"].as_u64();
            assert_eq!(preparing > Some(32), motion == "crossfade");
            assert!(text.lines().any(|line| line.starts_with(motion)), "{text}");
        }
    }
}

#[test]
fn a_crossfade_goes_to_a_built_in_biome_unless_told_otherwise() {
    let line = "bench a.toml --motion crossfade --frames 1 --size 40x30 --mask-size 32";
    assert!(
        Folder::new()
            .run(line)
            .contains("Preparing the crossfade took")
    );
}
