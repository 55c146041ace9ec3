//! `export` saves what the library gives, whole or not at all. `render` writes GIF files.

use std::collections::BTreeMap;
use std::fs;

use multiplane::Tier;
use multiplane_export::{Export, Pack};
use multiplane_recipe::Recipe;

use crate::support::{Folder, RECIPE};

const SMALL: &str = "export a.toml --width 128 --height 72";

type Files = BTreeMap<String, Vec<u8>>;

fn saved(folder: &Folder, name: &str) -> Files {
    let entries = fs::read_dir(folder.path(name)).unwrap().map(Result::unwrap);
    let read = |entry: fs::DirEntry| {
        let bytes = fs::read(entry.path()).unwrap_or_default();
        (entry.file_name().into_string().unwrap(), bytes)
    };
    entries.map(read).collect()
}

fn files(pack: &Pack) -> Files {
    let files = pack.files().iter().cloned();
    files.map(|file| (file.name, file.bytes)).collect()
}

#[test]
fn every_flag_reaches_the_pack_in_a_folder_or_an_archive() {
    let recipe = Recipe::parse(RECIPE).unwrap();
    let export = Export::new(recipe.biome()).with_width(128).with_height(72);
    let folder = Folder::new();
    let said = folder.said(&format!("{SMALL} --out art/new/pack"));
    assert!(saved(&folder, "art/new/pack") == files(&export.run().unwrap()));
    assert!(said.contains("note: Tiled shows no drift") && said.contains("9 files"));

    let export = export.with_palette("night").with_tier(Tier::Mid);
    let archive = export.with_seed(-7).run().unwrap().to_zip();
    let line = format!("{SMALL} --palette night --tier mid --seed -7");
    folder.run(&format!("{line} --out pack.ZIP"));
    assert!(folder.read("pack.ZIP") == archive);
    for out in &["-", "/dev/stdout"][..1 + usize::from(cfg!(unix))] {
        let mut piped = folder.command(&format!("{line} --out {out}"));
        assert!(piped.output().unwrap().stdout == archive);
    }
}

#[test]
fn only_force_replaces_a_pack_and_it_spares_other_files() {
    let folder = Folder::new();
    for out in ["pack", "pack.zip"] {
        folder.run(&format!("{SMALL} --out {out}"));
        folder.assert_fails(&format!("{SMALL} --out {out}"), 1, "add --force");
    }
    folder.write("pack/00-sky.png.import", "Godot's");
    folder.write("pack/05-mine.png", "the user's");
    let mut expected = saved(&folder, "pack");
    expected.remove("02-dust_streaks.png").unwrap();

    folder.run(&format!("{SMALL} --tier mid --out pack --force"));
    let now = saved(&folder, "pack");
    assert!(now.keys().eq(expected.keys()));
    assert!(now["backdrop.json"] != expected["backdrop.json"]);
    assert_eq!(now["05-mine.png"], b"the user's");

    let line = "export pack/backdrop.toml --out pack --force";
    folder.assert_fails(line, 1, "is the recipe or its art");
    assert!(saved(&folder, "pack") == now);

    folder.write("README.txt", "the game's");
    folder.assert_fails(&format!("{SMALL} --out . --force"), 1, "no part of a pack");
    assert_eq!(folder.read("README.txt"), b"the game's");
}

#[test]
fn a_failure_writes_nothing() {
    let folder = Folder::new();
    for (flags, status, cause) in [
        ("--out new/pack --width 10", 2, "64..=8192"),
        ("--out new/pack --height 99999", 2, "16..=4320"),
        ("--out new/pack --palette dusk", 1, "default, night"),
        ("--out a.toml --force", 1, "is not a folder"),
        ("--out no/../../pack --height 72", 1, "cannot write"),
        ("--out a.toml/pack --height 72", 1, "cannot write"),
    ] {
        folder.assert_fails(&format!("export a.toml {flags}"), status, cause);
        assert_eq!(folder.file_count(), 1, "{flags}");
    }
}

#[cfg(unix)]
#[test]
fn a_disk_that_fills_up_leaves_the_old_pack() {
    let folder = Folder::new();
    folder.run(&format!("{SMALL} --out old"));
    let old = saved(&folder, "old");
    for out in ["old", "new/pack", "new.zip"] {
        // Room for the first sheet, and not for the second.
        let script = format!(
            "trap '' XFSZ; ulimit -f 4; \"$0\" export a.toml --height 72 --width 512 --out {out} --force"
        );
        let mut shell = std::process::Command::new("sh");
        shell.args(["-c", &script, env!("CARGO_BIN_EXE_multiplane")]);
        let output = shell.current_dir(folder.path("")).output().unwrap();
        assert!(String::from_utf8_lossy(&output.stderr).contains("cannot write"));
        assert!(saved(&folder, "old") == old && folder.file_count() == 2);
    }
}

#[test]
fn a_gif_holds_each_frame_at_the_mean_rate() {
    let folder = Folder::new();
    folder.write("a.toml", &RECIPE.replace("sky =", "# sky ="));
    let scene = "a.toml --size 70x40 --tier mid --frames 3 --pan -16,4";
    folder.run(&format!("render {scene} --out a.gif"));
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let decoder = options.read_info(fs::File::open(folder.path("a.gif")).unwrap());
    let frames = Vec::from_iter(decoder.unwrap().into_iter().map(Result::unwrap));
    assert_eq!(Vec::from_iter(frames.iter().map(|it| it.delay)), [3, 4, 3]);
    for (frame, expected) in frames.iter().zip(folder.render(scene)) {
        assert_eq!(frame.dispose, gif::DisposalMethod::Background);
        for (pixel, [r, g, b, alpha]) in frame.buffer.chunks(4).zip(expected) {
            assert!(pixel == [r, g, b, 255] && alpha >= 128 || pixel[3] == 0 && alpha < 128);
        }
    }
    folder.assert_fails(&format!("render {scene} --fps 60 --out a.gif"), 1, "--fps");
}

#[test]
fn importing_the_map_gives_the_pack_again() {
    let folder = Folder::new();
    let source = include_str!("../../../../backends/export/tests/pack/format-1/source.toml");
    let source = source.replace("\"hills\"", r#""<hills> & \"dales\"\n""#);
    folder.write("a.toml", &source.replace("\"lighter\"", "\"luminosity\""));
    folder.run("export a.toml --width 256 --out pack");
    folder.run("import pack/backdrop.tmx --out again.toml");
    folder.run("export again.toml --out again");
    assert!(folder.read("again/backdrop.json") == folder.read("pack/backdrop.json"));
    for view in ["", "--camera -900,40 --time 7 --zoom 1.5"] {
        let render = |recipe: &str| folder.render(&format!("{recipe} --size 200x300 {view}"));
        assert!(render("again.toml") == render("pack/backdrop.toml"));
    }
}
