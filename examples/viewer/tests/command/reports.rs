//! The commands that print.

use multiplane::{Parallax, StreamWriter, View, biomes, families};
use multiplane_embedded_graphics::{EgRenderer, Surface, format};
use multiplane_recipe::{BakeOptions, Baked, Recipe};
use serde_json::Value;

use crate::support::{Folder, RECIPE};

fn first_words(text: &str) -> Vec<&str> {
    text.lines()
        .filter_map(|line| line.split(' ').next())
        .collect()
}

/// The bytes on the line of `check` that starts with `purpose`.
fn need(report: &str, purpose: &str) -> u64 {
    let rest = report
        .lines()
        .find_map(|line| line.trim().strip_prefix(purpose));
    rest.unwrap()
        .split_whitespace()
        .next()
        .unwrap()
        .parse()
        .unwrap()
}

#[test]
fn list_starts_each_line_with_an_id_that_works() {
    let folder = Folder::new();
    let ids: Vec<_> = biomes::ALL.iter().map(|biome| biome.id()).collect();
    assert_eq!(first_words(&folder.run("list")), ids);
    for id in ids {
        let stream = folder.run(&format!("commands {id} --size 64x64 --mask-size 16"));
        assert!(stream.contains("\nblit "), "{id}");
    }
    let ids: Vec<_> = families::ALL.iter().map(|family| family.id()).collect();
    assert_eq!(first_words(&folder.run("list --families")), ids);
}

#[test]
fn commands_prints_the_library_s_stream() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.register_owned(Recipe::parse(RECIPE)?)?;
    backdrop.set_biome("plain")?;
    let mut writer = StreamWriter::new(String::new());
    backdrop.draw(&mut writer, &View::new(90, 60)?.with_camera(-1e9, 3.0)?)?;
    let folder = Folder::new();
    assert_eq!(
        folder.run("commands a.toml --size 90x60 --camera -1e9,3"),
        writer.finish()?
    );
    assert_eq!(folder.run("commands a.toml --size 0x60"), "");
    Ok(())
}

#[test]
fn commands_sees_the_art_unless_asked_for_format_1() {
    let folder = Folder::new();
    let disc = "M0 50 A50 50 0 0 1 100 50 A50 50 0 0 1 0 50 Z";
    let ring = format!("{disc} M30 50 A20 20 0 0 0 70 50 A20 20 0 0 0 30 50 Z");
    for (name, path) in [("disc.toml", disc), ("ring.toml", &ring)] {
        folder.write(name, &RECIPE.replace("M10 90 L50 0 L80 70 Z", path));
    }
    let streams = |flags| {
        ["ring", "disc"]
            .map(|name| folder.run(&format!("commands {name}.toml --size 90x60{flags}")))
    };
    let [ring, disc] = streams(" --format 1");
    assert_eq!(ring, disc);
    let [ring, disc] = streams("");
    assert_eq!(
        multiplane::StreamDiff::between(&ring, &disc)
            .unwrap()
            .to_string(),
        "layer `stamp_far` differs:\n  the art of variant 0 changed\n"
    );
    folder.assert_fails("commands a.toml --format 3", 2, "the formats are 1 and 2");
}

#[test]
fn bench_times_whole_frames_and_each_layer_in_the_order_drawn() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        &RECIPE.replace("\"stamp_far\"", r#""far \"\\\n""#),
    );
    for backend in ["skia", "rgb565", "mono"] {
        let line = format!("bench a.toml --frames 3 --size 200x200 --backend {backend}");
        let report: Value = serde_json::from_str(&folder.run(&format!("{line} --json"))).unwrap();
        assert!(report["median_ms"].is_f64() && report["layers"][1]["median_ms"].is_f64());
        assert_eq!(report["frames"], 3);
        assert_eq!(report["layers"][0]["id"], "far \"\\\n");
        assert_eq!(
            first_words(&folder.run(&line))[3..7],
            ["sky", "far", "dust_streaks", "whole"]
        );
    }
}

#[test]
fn check_foretells_the_memory_that_drawing_and_baking_take() {
    let folder = Folder::new();
    let foretold = need(
        &folder.run("check a.toml --size 320x200"),
        "RAM for buffers",
    );
    let bench = folder.run("bench a.toml --size 320x200 --frames 1 --json");
    let used = serde_json::from_str::<Value>(&bench).unwrap()["buffer_bytes"]
        .as_u64()
        .unwrap();
    assert!(
        (used..=used + used / 4).contains(&foretold),
        "{used} of {foretold}"
    );

    let recipe = Recipe::parse(RECIPE).unwrap();
    let report = folder.run("check a.toml --backend rgb565");
    for (purpose, scrolling) in [("RAM for buffers", 2), ("RAM, least", 0)] {
        let [mut masks, mut buffers] =
            ["RAM for masks", purpose].map(|line| vec![0; need(&report, line) as usize]);
        let mut backdrop = Parallax::with_storage(&mut masks);
        backdrop
            .set_mask_quality(BakeOptions::new().quality())
            .unwrap();
        backdrop.register(recipe.biome()).unwrap();
        backdrop.set_biome("plain").unwrap();
        let mut renderer =
            EgRenderer::with_storage(EgRenderer::layout(240, 240), &mut buffers).unwrap();
        let mut pixels = vec![0; need(&report, "RAM for the frame") as usize / 2];
        let frame = Surface::<format::Rgb565>::new(&mut pixels, 240, 240).unwrap();
        backdrop
            .draw(
                &mut renderer.canvas(frame).unwrap(),
                &View::new(240, 240).unwrap(),
            )
            .unwrap();
        assert_eq!(renderer.buffer_count(), scrolling);
    }

    let baked = Baked::new(&recipe, BakeOptions::new()).unwrap();
    assert_eq!(need(&report, "flash for masks"), baked.mask_bytes() as u64);
    folder.run("bake a.toml --out a.rs");
    assert_eq!(folder.read("a.rs"), baked.to_string().as_bytes());
}

#[test]
fn warnings_fail_check_only_when_it_is_strict() {
    let folder = Folder::new();
    assert!(
        folder
            .run("check a.toml --strict")
            .starts_with("plain: 2 layers (mid 1, low 1), 0 warnings")
    );
    folder.write("a.toml", &format!("{RECIPE}composite = 'overlay'"));
    assert!(
        folder
            .run("check a.toml")
            .starts_with("warning: a.toml:30: handhelds lack the composite")
    );
    folder.assert_fails("check a.toml --strict", 1, "1 warning");
}

#[test]
fn check_says_at_which_zoom_a_dense_layer_fades() {
    let folder = Folder::new();
    for more in ["", "zoom_influence = 0.9"] {
        folder.write(
            "a.toml",
            &(RECIPE.replace("tile_size = 64", "tile_size = 32") + more),
        );
        let report = folder.run("check a.toml");
        let line = report
            .lines()
            .find(|line| line.contains("stamp_far"))
            .unwrap();
        let zooms: Vec<f64> = line.split([' ', ',']).flat_map(str::parse).collect();
        let alpha = |zoom: f64| {
            let line = format!("a.toml --size 64x64 --tier low --zoom {zoom}");
            let darkest = folder.render(&line)[0]
                .iter()
                .map(|pixel| pixel[2])
                .min()
                .unwrap();
            f64::from(0xee - darkest) / f64::from(0xee - 0x55)
        };
        assert_eq!(alpha(zooms[0] + 0.001), 1.0, "{line}");
        assert!((0.01..0.99).contains(&alpha(zooms[0] - 0.01)), "{line}");
        assert!(alpha(zooms[1] + 0.01) > 0.0, "{line}");
        assert_eq!(alpha(zooms[1] - 0.001), 0.0, "{line}");
    }
    folder.write("a.toml", &format!("{RECIPE}zoom_influence = 0"));
    assert!(!folder.run("check a.toml").contains("stamp_far"));
}

#[test]
fn render_and_bake_name_what_their_art_leaves_out() {
    let folder = Folder::new();
    folder.write(
        "a.toml",
        &RECIPE.replace(r#""M10 90 L50 0 L80 70 Z""#, "{ file = 'a.svg' }"),
    );
    folder.write(
        "a.svg",
        "<svg viewBox='0 0 9 9'><circle r='5'/><use href='b.svg#a'/></svg>",
    );
    for line in [
        "render a.toml --size 9x9 --out a.png",
        "bake a.toml --out a.rs",
    ] {
        folder.assert_fails(line, 0, "warning: a.toml:10: `a.svg` is not drawn in full");
    }
    folder.assert_fails("check a.toml --strict", 1, "1 warning");
}

#[test]
fn check_gives_storage_that_lasts_a_long_walk() {
    let folder = Folder::new();
    let text = include_str!("../../../recipes/handheld.toml");
    folder.write("a.toml", text);
    let report = folder.run("check a.toml --backend rgb565 --size 120x120");
    let recipe = Recipe::parse(text).unwrap();
    let mut backdrop = Parallax::new();
    backdrop
        .set_mask_quality(BakeOptions::new().quality())
        .unwrap();
    backdrop.register(recipe.biome()).unwrap();
    backdrop.set_biome("handheld").unwrap();

    let short_frames = |bytes: u64| {
        let (mut storage, mut pixels) = (vec![0; bytes as usize], vec![0; 120 * 120]);
        let mut renderer =
            EgRenderer::with_storage(EgRenderer::layout(120, 120), &mut storage).unwrap();
        let is_short = |&frame: &u32| {
            let view = View::new(120, 120)
                .unwrap()
                .with_camera(7.0 * f64::from(frame), 9.0)
                .unwrap();
            let surface = Surface::<format::Rgb565>::new(&mut pixels, 120, 120).unwrap();
            backdrop
                .draw(&mut renderer.canvas(surface).unwrap(), &view)
                .unwrap();
            renderer.shortfall() > 0
        };
        (0..1000).filter(is_short).count()
    };
    let enough = need(&report, "RAM for a walk");
    assert_eq!(short_frames(enough), 0, "{report}");
    assert!(short_frames(enough * 3 / 4) > 0, "{report}");

    let packed = Baked::new(&recipe, BakeOptions::new().with_packed(true)).unwrap();
    assert_eq!(need(&report, "flash, packed"), packed.mask_bytes() as u64);
    folder.run("bake a.toml --packed --out a.rs");
    assert_eq!(folder.read("a.rs"), packed.to_string().as_bytes());
}

#[test]
fn check_counts_the_memory_of_a_wide_wave() {
    let folder = Folder::new();
    let hills =
        "[[layer]]\nid = 'hills'\nkind = 'ridge'\nslot = 'mid'\nparallax = 0.5\ntint = '#fff'\n";
    let wave = "wave = { amplitude = 512, wavelength = 200 }";
    folder.write("still.toml", hills);
    folder.write("waving.toml", &format!("{hills}{wave}"));
    let [still, waving] = ["still", "waving"].map(|name| {
        folder.run(&format!(
            "check {name}.toml --backend mono --size 64x64 --zoom 2"
        ))
    });
    // Each row of its buffer is 2,048 pixels wider.
    assert!(
        need(&waving, "RAM for a walk") > need(&still, "RAM for a walk") + 512,
        "{waving}"
    );
    assert!(
        need(&waving, "RAM for buffers") > need(&waving, "RAM for a walk"),
        "{waving}"
    );
}
