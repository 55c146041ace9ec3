//! Packs in the real Godot and Tiled. `backends/export/check` runs these.

use std::fs;
use std::path::Path;
use std::process::Command;

use multiplane::{Blend, Motion, View, biomes};
use multiplane_export::{Export, Pack};
use multiplane_recipe::Recipe;
use serde_json::json;

use crate::format::{fixture, oddly_named};
use crate::support::*;

/// Godot's frames last this many seconds.
const FRAME: f64 = 0.5;

fn save(pack: &Pack, folder: &Path) {
    fs::create_dir_all(folder).unwrap();
    for file in pack.files() {
        fs::write(folder.join(&file.name), &file.bytes).unwrap();
    }
}

fn run(command: &mut Command) {
    let output = command.output().unwrap();
    let said = [output.stdout, output.stderr].map(|it| String::from_utf8_lossy(&it).into_owned());
    let said = said.concat();
    assert!(
        output.status.success() && !said.contains("ERROR"),
        "{command:?}\n{said}"
    );
}

/// A band in each blend mode, over a colourful sky.
fn blends() -> Pack {
    let band = |(nth, blend): (i32, &Blend)| {
        let top = 5 * nth - 43;
        format!(
            "id = '{blend}', kind = 'fbm', slot = 'mid', parallax = 0, contrast = 0, feather = 0, band = [{top}, {}], tint = '#e08c28d0', composite = '{blend}'",
            top + 5
        )
    };
    let mut layers = Vec::from_iter((0..).zip(Blend::ALL).map(band));
    layers.insert(0, "id = 'art', kind = 'image', slot = 'back', parallax = 1, file = 'tiles.png', repeat = 'both', scale = 4".into());
    export(&small(
        "sky = '#58b'",
        &Vec::from_iter(layers.iter().map(String::as_str)),
    ))
}

#[test]
#[ignore = "needs Godot and a display"]
fn godot_draws_what_the_pack_s_recipe_does() {
    let half = |biome| {
        Export::new(biome)
            .with_height(540)
            .with_width(1024)
            .run()
            .unwrap()
    };
    let packs = [
        ("alpine_lake", half(&biomes::ALPINE_LAKE)),
        ("deep_space", half(&biomes::DEEP_SPACE)),
        ("glen", export(&example("recipes/glen.toml"))),
        (
            "fixture",
            export(&Recipe::load(fixture().join("source.toml")).unwrap()),
        ),
        ("names", oddly_named()),
        ("blends", blends()),
    ];
    // The window, the camera and its zoom. Each is one frame later than the last.
    let shots = [
        ([960, 540], [0.0, 0.0], 1.0),
        ([960, 540], [-3140.0, 60.0], 2.0),
        ([1500, 400], [91_020.0, -100.0], 1.0),
        ([400, 900], [780.0, 200.0], 0.5),
        ([641, 363], [12_345.6, -7.8], 1.3),
    ];

    let project = tempfile::tempdir().unwrap();
    let path = |name: &str| project.path().join(name);
    for (name, pack) in &packs {
        save(pack, &path(&format!("any folder/{name}")));
    }
    let plan = json!({ "packs": packs.each_ref().map(|it| it.0), "shots": shots });
    fs::write(path("plan.json"), plan.to_string()).unwrap();
    fs::write(path("project.godot"), "config_version=5\n").unwrap();
    fs::write(path("shoot.gd"), include_str!("shoot.gd")).unwrap();
    let godot = |arguments: &str| {
        let mut godot = Command::new(Path::new(env!("CARGO_MANIFEST_DIR")).join("godot"));
        run(godot
            .arg("--path")
            .arg(project.path())
            .args(arguments.split(' ')));
    };
    godot("--headless --import");
    godot(
        "--audio-driver Dummy --rendering-method gl_compatibility --fixed-fps 2 --script shoot.gd",
    );

    let mut worst: f64 = 0.0;
    for (name, pack) in &packs {
        let views: [View; 5] = std::array::from_fn(|nth| {
            let (size, camera, zoom) = shots[nth];
            let view = view(size, camera)
                .with_motion(Motion::Smooth)
                .with_zoom(zoom);
            view.unwrap()
                .with_time(FRAME * (2 * nth + 2) as f64)
                .unwrap()
        });
        let ours = draw_biome(recipe_of(pack).biome(), views);
        let theirs =
            |shot: &str| Bitmap::decode(&fs::read(path(&format!("{name}-{shot}.png"))).unwrap());
        let errors =
            Vec::from_iter((0..5).map(|nth| theirs(&nth.to_string()).difference(&ours[nth])));
        println!("{name}: {errors:.2?}");
        worst = errors.into_iter().fold(worst, f64::max);

        if *name == "blends" {
            // One wrong mode would be lost in the mean of a whole window.
            let theirs = theirs("0");
            for (nth, blend) in Blend::ALL.iter().enumerate() {
                let row = |bitmap: &Bitmap| Bitmap {
                    width: 960,
                    pixels: bitmap.pixels[(229 + 5 * nth) * 960..][..960].to_vec(),
                };
                assert!(row(&theirs).difference(&row(&ours[0])) < 1.5, "{blend}");
            }
        }
        if *name == "fixture" {
            // A white node hides the slots behind its z_index, and no others.
            let sheets = listed(pack);
            for (nth, (z_index, slot)) in [(-250, "mid"), (-150, "near"), (0, "fg")]
                .into_iter()
                .enumerate()
            {
                let first = sheets
                    .iter()
                    .position(|it| it.keys["slot"] == slot)
                    .unwrap();
                let view = view([160, 90], [0.0; 2])
                    .with_time(FRAME * (12 + 2 * nth) as f64)
                    .unwrap();
                let error =
                    theirs(&format!("z{z_index}")).difference(&on_white(&sheets[first..], &view));
                assert!(error < 1.0, "z_index {z_index}: {error}");
            }
        }
    }
    assert!(worst < 3.0);
}

fn on_white(sheets: &[Listed], view: &View) -> Bitmap {
    let white = Listed {
        keys: json!({ "position": [0, 0], "parallax": [0, 0], "drift": [0, 0], "repeat": "both", "extend": [], "blend": "source-over" }),
        bitmap: Bitmap {
            width: 1,
            pixels: vec![[255; 4]],
        },
    };
    draw_list(&[&[white], sheets].concat(), view)
}

#[test]
#[ignore = "needs Tiled"]
fn tmxrasterizer_draws_the_preview() {
    let half = |biome| {
        Export::new(biome)
            .with_height(540)
            .with_width(1024)
            .run()
            .unwrap()
    };
    let glen = export(&example("recipes/glen.toml"));
    for pack in [
        half(&biomes::ALPINE_LAKE),
        half(&biomes::CAVERN),
        glen,
        oddly_named(),
    ] {
        let folder = tempfile::tempdir().unwrap();
        save(&pack, folder.path());
        let mut tiled = Command::new("tmxrasterizer");
        tiled
            .env("QT_QPA_PLATFORM", "offscreen")
            .current_dir(&folder);
        run(tiled.args(["--no-smoothing", "backdrop.tmx", "map.png"]));
        let map = Bitmap::decode(&fs::read(folder.path().join("map.png")).unwrap());

        // Its picture starts at the least offset of any layer.
        let (sheets, preview) = (listed(&pack), Bitmap::decode(file(&pack, "preview.png")));
        let [left, top] = [(0, preview.width), (1, preview.height())].map(|(axis, side)| {
            let least = sheets
                .iter()
                .map(|it| it.pair("position")[axis])
                .fold(0.0, f64::min);
            -least as usize - side / 2
        });
        let pixel = |at: usize| map.at(left + at % preview.width, top + at / preview.width);
        let (width, pixels) = (
            preview.width,
            (0..preview.pixels.len()).map(pixel).collect(),
        );
        let error = preview.difference(&Bitmap { width, pixels });
        println!("{}: {error:.2}", ids(&sheets)[1].escape_debug());
        assert!(error < 1.0);
    }
}
