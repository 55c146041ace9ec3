//! `import`, from packs as they are downloaded, and from the files that come in them.

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use zip::write::SimpleFileOptions;

use crate::import::{save, values};
use crate::support::Folder;

/// A folder with a copy of one of the cases in `tests/import`.
pub(crate) fn case(name: &str) -> Folder {
    fn copy(from: &Path, to: &Path) {
        fs::create_dir_all(to).unwrap();
        for entry in fs::read_dir(from).unwrap().flatten() {
            match entry.path().is_dir() {
                true => copy(&entry.path(), &to.join(entry.file_name())),
                false => _ = fs::copy(entry.path(), to.join(entry.file_name())).unwrap(),
            }
        }
    }
    let folder = Folder::new();
    copy(
        &Path::new(env!("CARGO_MANIFEST_DIR"))
            .join("tests/import")
            .join(name),
        &folder.path(""),
    );
    folder
}

/// What `import` says, and the recipe that it writes to `r.toml`.
pub(crate) fn import(folder: &Folder, arguments: &str) -> (String, String) {
    let said = folder.said(&format!("import {arguments} --out r.toml --force"));
    (said, String::from_utf8(folder.read("r.toml")).unwrap())
}

#[track_caller]
fn assert_draws(folder: &Folder, picture: &str) {
    folder.run(&format!("import {picture} --out whole.toml --force"));
    let [ours, theirs] =
        ["r", "whole"].map(|name| folder.render(&format!("{name}.toml --size 96x54 --zoom 1")));
    assert!(ours == theirs, "{picture}");
}

#[test]
fn each_pack_gets_its_layers_in_their_order() {
    for (name, source, ids, word) in [
        (
            "advert",
            "pack",
            "1 sky, 2 far, 3 near",
            "store banner.png`: its name says",
        ),
        ("opaque-ground", "pack", "1, 2, 3", "by the numbers"),
        (
            "order-numbered-by-cover",
            "pack",
            "sky, cloud, slope_1, slope_2, slope_3",
            "--keep-order",
        ),
        (
            "order-preview",
            "pack",
            "sky, mountains, cloud",
            "by the preview",
        ),
        (
            "order-word-hides-layer",
            "pack",
            "sky, mountains, trees_back, trees_front",
            "--keep-order",
        ),
        (
            "pack-root-flat-preview",
            "valley",
            "sky, far, near",
            "by the preview",
        ),
        (
            "pack-root-flat-preview",
            "valley/layers",
            "sky, far, near",
            "by the preview",
        ),
        ("pixel-art", "pack", "1, 2", "the filter: nearest"),
        ("over-4096", "wide.png", "wide", "wrote"),
        ("sheet", "sheet.json", "sky, hill", "wrote"),
        ("sheet", ".", "sky, hill", "sheet.json` has the layers"),
        (
            "zips",
            "macos-french.zip",
            "1 ciel, 2 fore\u{302}t, 3 e\u{301}tang",
            "3 of its files",
        ),
        (
            "zips",
            "windows-german.zip",
            "1 Himmel, 2 Hügel, 3 Bäume",
            "3 of its files",
        ),
        (
            "zips",
            "windows-japanese.zip",
            "1 空, 2 地表, 3 ソ",
            "3 of its files",
        ),
    ] {
        let folder = case(name);
        let (said, recipe) = import(&folder, source);
        assert_eq!(values(&recipe, "id").join(", "), ids, "{name}: {said}");
        assert!(
            said.contains(word) && recipe.contains("design_height"),
            "{name}: {said}"
        );
        folder.run("check r.toml");
    }
}

#[test]
fn a_preview_places_trimmed_layers_and_without_one_that_is_said() {
    let folder = case("trimmed-layers");
    assert!(!import(&folder, "pack").0.contains("warning"));
    assert_draws(&folder, "pack/preview.png");
    fs::remove_file(folder.path("pack/preview.png")).unwrap();
    let (said, recipe) = import(&folder, "pack");
    assert!(
        said.contains("warning: `1_sun` is smaller than the scene"),
        "{said}"
    );
    assert_eq!(values(&recipe, "gap"), ["[84, 0]"]);
}

/// Bands that overlap, so that only a preview can give their order.
fn band(nth: u32) -> impl Fn(u32, u32) -> [u8; 4] {
    move |x, y| match nth == 0 || (x + 7 * nth + y * nth) % 24 < 9 && y > 9 {
        true => [50 * nth as u8, 250 - 60 * nth as u8, 90, 255],
        false => [0; 4],
    }
}

#[test]
fn a_preview_outranks_the_names_at_any_scale_and_wherever_it_lies() {
    let names = ["sky", "trees_1", "clouds", "rocks_2", "rocks_1"];
    for (preview, scale) in [
        ("pack/a/orig", 1),
        ("pack/a/7", 1),
        ("pack/scene", 2),
        ("pack/Previews/x", 3),
    ] {
        let folder = Folder::new();
        for (nth, name) in (0..).zip(names) {
            save(
                &folder.path(&format!("pack/a/{name}.png")),
                [96, 54],
                band(nth),
            );
        }
        for nth in 0..9 {
            save(
                &folder.path(&format!("pack/hero/{nth}.png")),
                [64, 64],
                |x, _| [255 * u8::from(x == 9); 4],
            );
        }
        let front = |x, y| {
            (0..5)
                .rev()
                .map(|nth| band(nth)(x / scale, y / scale))
                .find(|it| it[3] > 0)
        };
        save(
            &folder.path(&format!("{preview}.png")),
            [96 * scale, 54 * scale],
            |x, y| front(x, y).unwrap(),
        );
        let (said, recipe) = import(&folder, "pack");
        assert_eq!(values(&recipe, "id"), names, "{preview}: {said}");
        assert!(
            said.contains("hero`: its 9 images are another set"),
            "{said}"
        );
    }
}

#[test]
fn art_that_meets_at_the_top_and_bottom_scrolls_down_unless_told_otherwise() {
    let folder = case("vertical-pack");
    for (flag, repeat, nearest) in [
        ("", "both", "[0.8, 0.8]"),
        ("--scroll y", "both", "[0, 0.8]"),
        ("--scroll x", "", "[0.8, 0]"),
    ] {
        let (_, recipe) = import(&folder, &format!("pack {flag}"));
        let found = (
            values(&recipe, "repeat").pop().unwrap_or_default(),
            values(&recipe, "parallax")[1],
        );
        assert_eq!(found, (repeat, nearest), "{flag}");
    }
}

#[test]
fn what_is_not_read_gets_advice() {
    case("godot-scene").assert_fails(
        "import bg.tscn",
        1,
        "it is a Godot scene, which is not read; import the folder",
    );
    let folder = case("layered-file");
    folder.assert_fails(
        "import scene.ora",
        1,
        "an OpenRaster file, which is not read; export each layer",
    );
    folder.assert_fails("import world.ldtk", 1, "have LDtk export one PNG");
    folder.assert_fails("import scene.kra", 1, "a Krita file");
    folder.write("package.json", "{}");
    folder.assert_fails(
        "import package.json",
        1,
        "it is not a Tiled map, nor the JSON of a sheet",
    );
}

#[test]
fn a_sheet_from_aseprite_gives_layers_with_their_frames() {
    let folder = Folder::new();
    save(&folder.path("s.png"), [3, 2], |x, y| {
        [100 * x as u8, 200 * y as u8, 0, 255 - 200 * y as u8]
    });
    for (last, keys) in [
        (100, "frames = [3, 1]\nframe_count = 3\nfps = 10"),
        (300, "file = \"r/drawn/1-wall.png\""),
    ] {
        let cell = |(layer, y, x): (&str, u32, u32)| {
            let duration = if x == 2 { last } else { 100 };
            format!(
                r#""s ({layer}) {x}.aseprite": {{"frame": {{"x": {x}, "y": {y}, "w": 1, "h": 1}}, "duration": {duration}}}"#
            )
        };
        let cells = Vec::from_iter(
            (0..3)
                .flat_map(|x| [("wall", 0, x), ("dust", 1, x)])
                .map(cell),
        )
        .join(",");
        let meta = r#"{"image": "C:\\art\\s.png", "layers": [{"name": "wall"}, {"name": "dust"}]}"#;
        folder.write(
            "s.json",
            &format!(r#"{{"frames": {{{cells}}}, "meta": {meta}}}"#),
        );
        let (_, recipe) = import(&folder, "s.json");
        assert!(
            values(&recipe, "id") == ["wall", "dust"] && recipe.contains(keys),
            "{recipe}"
        );
        let red = |time| folder.render(&format!("r.toml --size 1x1 --time {time}"))[0][0][0];
        assert_eq!(
            [0.05, 0.15, 0.25, 0.35].map(red),
            [0, 100, 200, if last == 100 { 0 } else { 200 }]
        );
    }
}

#[test]
fn a_sheet_keeps_the_numbers_and_the_blend_modes_of_its_layers() {
    let folder = Folder::new();
    save(&folder.path("s.png"), [2, 1], |x, _| [100 + x as u8; 4]);
    let cells = [0, 1].map(|x| {
        format!(r#""Layer {x}": {{"frame": {{"x": {x}, "y": 0, "w": 1, "h": 1}}, "duration": 9}}"#)
    });
    let layers = r#"{"name": "Layer 0"}, {"name": "Layer 1", "blendMode": "hsl_hue"}"#;
    let (cells, meta) = (
        cells.join(","),
        format!(r#""image": "s.png", "layers": [{layers}]"#),
    );
    folder.write(
        "s.json",
        &format!(r#"{{"frames": {{{cells}}}, "meta": {{{meta}}}}}"#),
    );
    let (_, recipe) = import(&folder, "s.json");
    assert_eq!(values(&recipe, "id"), ["Layer 0", "Layer 1"]);
    assert_eq!(values(&recipe, "composite"), ["hue"]);
}

#[test]
fn a_film_too_large_for_a_layer_is_left_out_and_a_colour_key_is_told() {
    let folder = Folder::new();
    save(&folder.path("pack/sky.png"), [96, 54], band(0));
    save(&folder.path("pack/hills.png"), [96, 54], |_, y| {
        [255, 0, 255 * u8::from(y < 30), 255]
    });
    let file = fs::File::create(folder.path("pack/walk.gif")).unwrap();
    let mut film = gif::Encoder::new(file, 8192, 8192, &[0; 6]).unwrap();
    (film.write_frame(&gif::Frame::from_indexed_pixels(1, 1, [0], None))).unwrap();
    drop(film);
    let (said, recipe) = import(&folder, "pack");
    assert_eq!(values(&recipe, "id"), ["sky", "hills"]);
    assert!(
        said.contains("walk.gif`: it is 8192 x 8192 pixels"),
        "{said}"
    );
    assert!(said.contains("that magenta is clear in `hills`"), "{said}");
}

#[test]
fn a_folder_is_imported_through_its_map_and_again_in_the_same_way() {
    let folder = Folder::new();
    let (mut tiles, mut objects) = (String::new(), String::new());
    for nth in 0..3 {
        save(
            &folder.path(&format!("pack/{nth}.png")),
            [96, 54],
            band(nth),
        );
        tiles += &format!("<tile id='{nth}'><image source='{nth}.png'/></tile>");
        objects += &format!("<object gid='{}' y='54'/>", nth + 1).repeat(nth.min(1) as usize);
    }
    folder.write(
        "pack/m.tmx",
        &format!(
        "<map><tileset>{tiles}</tileset><imagelayer name='a'><image source='0.png'/></imagelayer>
         <objectgroup name='b' parallaxx='0.5'>{objects}</objectgroup></map>"
    ),
    );
    let [first, second] = [0, 1].map(|_| {
        folder.run("import pack --force");
        String::from_utf8(folder.read("pack.toml")).unwrap()
    });
    assert_eq!(values(&first, "id"), ["a", "b"]);
    assert_eq!(first, second);
}

fn zip(folder: &Folder, files: &[(&str, &[u8])]) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    fs::write(folder.path("in/p.zip"), zip.finish().unwrap().into_inner()).unwrap();
}

#[test]
fn a_zip_file_is_unpacked_beside_the_recipe_and_nowhere_else() {
    let folder = case("order-preview");
    fs::create_dir(folder.path("in")).unwrap();
    let [sky, hills, preview] =
        ["sky", "mountains", "preview"].map(|name| folder.read(&format!("pack/{name}.png")));
    let files: [(_, &[u8]); 6] = [
        ("Pack/layers/sky.png", &sky),
        ("Pack/layers/hills.png", &hills),
        ("Pack/preview.png", &preview),
        ("Pack/License.txt", b"terms"),
        ("Pack/layers/../../../out.png", &hills),
        ("__MACOSX/Pack/._sky.png", b""),
    ];
    zip(&folder, &files);
    let line = "import in/p.zip --out in/p.toml";
    assert!(
        folder
            .said(line)
            .contains("out.png`: it is a link, or would lie outside")
    );
    assert_eq!(
        [
            folder.read("in/p/layers/sky.png"),
            folder.read("in/p/License.txt")
        ],
        [&sky[..], b"terms"]
    );
    assert_eq!(
        [
            folder.file_count(),
            fs::read_dir(folder.path("in/p")).unwrap().count()
        ],
        [3, 2]
    );
    folder.run("check in/p.toml");

    fs::remove_file(folder.path("in/p.toml")).unwrap();
    folder.write("in/p/layers/sky.png", "repainted");
    folder.assert_fails(line, 1, "sky.png exists");
    assert!(
        folder.read("in/p/layers/sky.png") == b"repainted" && !folder.path("in/p.toml").exists()
    );
    folder.assert_fails("import in/p.zip --out -", 1, "name a file with --out");
}

#[test]
fn a_zip_file_past_a_limit_or_locked_is_refused_from_its_list() {
    let folder = Folder::new();
    fs::create_dir(folder.path("in")).unwrap();
    // Each patch is to a field of the entries in the list at the end.
    for (field, patch, cause) in [
        (8, &[1][..], "locked with a password"),
        (24, &[254; 4], "the limit of 4 GiB"),
    ] {
        zip(&folder, &[("a.png", b"a"), ("b.png", b"b")]);
        let mut bytes = folder.read("in/p.zip");
        for at in 0..bytes.len() {
            if bytes[at..].starts_with(b"PK\x01\x02") {
                bytes[at + field..][..patch.len()].copy_from_slice(patch);
            }
        }
        fs::write(folder.path("in/p.zip"), bytes).unwrap();
        folder.assert_fails("import in/p.zip", 1, cause);
    }
    let names = Vec::from_iter((0..20_001).map(|nth| format!("{nth}/")));
    zip(
        &folder,
        &Vec::from_iter(names.iter().map(|name| (&name[..], &b""[..]))),
    );
    folder.assert_fails("import in/p.zip", 1, "the limit of 20000 files");
}
