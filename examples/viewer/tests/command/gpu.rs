//! `--backend wgpu`. With the feature, these need an adapter.

use crate::support::Folder;

#[test]
fn only_render_and_bench_take_it() {
    for command in ["check", "view"] {
        let line = format!("{command} a.toml --backend wgpu");
        Folder::new().assert_fails(&line, 1, "only `render` and `bench`");
    }
}

#[test]
#[cfg(not(feature = "wgpu"))]
fn a_build_without_the_feature_names_it() {
    Folder::new().assert_fails("bench a.toml --backend wgpu", 1, "--features wgpu");
}

#[test]
#[cfg(feature = "wgpu")]
fn it_renders_what_skia_does() {
    let folder = Folder::new();
    // It is taller than a band that is read back, and its rows need padding.
    let scene = "a.toml --size 70x1100 --frames 3 --pan 9,2";
    let [skia, wgpu] = ["skia", "wgpu"].map(|it| folder.render(&format!("{scene} --backend {it}")));
    let [skia, wgpu] = [skia, wgpu].map(|frames| frames.concat().concat());
    assert_eq!(wgpu.len(), skia.len());
    assert!(skia.iter().zip(wgpu).all(|(a, b)| a.abs_diff(b) <= 4));
}

#[test]
#[cfg(feature = "wgpu")]
fn bench_tells_what_the_gpu_was_asked_for() {
    let json = Folder::new().run("bench a.toml --backend wgpu --size 200x100 --frames 20 --json");
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    let number = |key: &str| report[key].as_f64().unwrap();
    assert!((3.0..=7.0).contains(&number("draw_calls")));
    assert!((100.0..number("worst_upload_bytes")).contains(&number("upload_bytes")));
    assert!(number("prepare_ms") > 0.0);
    assert!(!report["adapter"].as_str().unwrap().is_empty());
}

#[test]
#[cfg(feature = "wgpu")]
fn with_no_adapter_it_says_so() {
    let folder = Folder::new();
    let mut command = folder.command("render a.toml --backend wgpu --out a.png");
    let output = command.env("WGPU_BACKEND", "webgpu").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&output.stderr).contains("wgpu found no adapter"));
    assert_eq!(folder.file_count(), 1);
}
