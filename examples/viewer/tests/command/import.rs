//! `import`, from plain images.

use std::fs::{self, File};
use std::path::Path;

use crate::support::Folder;

const SIZE: [u32; 2] = [24, 20];

pub(crate) fn save(path: &Path, [width, height]: [u32; 2], pixel: impl Fn(u32, u32) -> [u8; 4]) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    let mut encoder = png::Encoder::new(File::create(path).unwrap(), width, height);
    encoder.set_color(png::ColorType::Rgba);
    let pixels: Vec<_> = (0..width * height)
        .map(|at| pixel(at % width, at / width))
        .collect();
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(pixels.as_flattened()).unwrap();
}

/// Ground from row `top` down, in a colour that tells that row.
fn ground(top: u32) -> impl Fn(u32, u32) -> [u8; 4] {
    move |_, y| [10 * top as u8, 90, 200, if y >= top { 255 } else { 0 }]
}

/// A folder whose `pack` has a file of [`ground`] for each name.
fn pack(images: &[(&str, u32)]) -> Folder {
    let folder = Folder::new();
    for &(name, top) in images {
        save(&folder.path(&format!("pack/{name}.png")), SIZE, ground(top));
    }
    folder
}

pub(crate) fn values<'r>(recipe: &'r str, key: &str) -> Vec<&'r str> {
    let value = |line: &'r str| line.strip_prefix(key)?.strip_prefix(" = ");
    let values = recipe.lines().filter_map(value);
    values.map(|value| value.trim_matches('"')).collect()
}

#[test]
fn a_folder_becomes_a_backdrop_with_no_hole_and_the_guesses_are_told() {
    let folder = pack(&[("trees", 15), ("sky", 0), ("hills", 8)]);
    let said = folder.said("import pack");
    for line in [
        "each image covers: sky, hills, trees",
        "guessed the parallax across: 0.247, 0.444, 0.8",
        "guessed the filter: nearest",
        "multiplane view pack.toml\n",
    ] {
        assert!(said.contains(line), "{said}");
    }
    folder.run("check pack.toml --strict");
    let frame = folder
        .render("pack.toml --size 50x40 --zoom 1 --camera 77,500")
        .concat();
    for (y, row) in (-10..).zip(frame.chunks(50)) {
        let top = [15, 8].into_iter().find(|&top| y >= top).unwrap_or(0);
        assert_eq!(row, [[10 * top as u8, 90, 200, 255]; 50], "{y}");
    }
}

#[test]
fn the_order_is_guessed_from_the_ways_that_packs_are_named() {
    let packs: [&[(&str, u32)]; 8] = [
        &[("layer-1", 0), ("layer-2", 9), ("layer-10", 5)],
        &[
            ("Layer_0011_0", 0),
            ("Layer_0002_7", 5),
            ("Layer_0000_9", 9),
        ],
        &[("sky", 0), ("3", 4), ("2", 9), ("1", 16)],
        &[
            ("bg", 0),
            ("mountain-far", 9),
            ("mountains", 5),
            ("trees", 3),
            ("foreground-trees", 2),
        ],
        &[
            ("Sky", 0),
            ("NearClouds", 12),
            ("FarHills", 9),
            ("MidHills", 3),
            ("Ground", 2),
        ],
        &[
            ("forest-back-trees", 9),
            ("forest-middle-trees", 5),
            ("forest-front-trees", 2),
        ],
        &[("sky", 0), ("hills_1", 6), ("hills_2", 9), ("trees_1", 3)],
        &[("z", 0), ("b", 4), ("c", 9), ("a", 16)],
    ];
    for images in packs {
        // Each cut-out has gaps of its own, so that none is hidden.
        let folder = Folder::new();
        for &(name, top) in images {
            let is_gap = |x| top > 0 && (8..16).contains(&x) && x != 8 + top % 8;
            let pixel = |x, y| if is_gap(x) { [0; 4] } else { ground(top)(x, y) };
            save(&folder.path(&format!("pack/{name}.png")), SIZE, pixel);
        }
        let recipe = folder.run("import pack --out -");
        let names: Vec<_> = images.iter().map(|(name, _)| *name).collect();
        assert_eq!(values(&recipe, "id"), names);
    }
}

#[test]
fn a_layer_that_the_names_would_hide_comes_forward_or_is_named() {
    let folder = pack(&[("sky", 0), ("far", 12), ("near", 6)]);
    assert!(
        folder
            .said("import pack")
            .contains("what hides what, and the names: sky, near, far")
    );
    let said = folder.said("import pack/far.png pack/near.png --keep-order");
    assert!(
        said.contains("warning: `far` is hidden by the layers in front"),
        "{said}"
    );
}

#[test]
fn the_order_and_the_filter_can_be_given() {
    let folder = pack(&[("near", 15), ("far", 8)]);
    let line = "import pack/near.png pack/far.png --keep-order --filter smooth";
    let said = folder.said(line);
    assert!(!said.contains("the order") && !said.contains("the filter"));
    let recipe = String::from_utf8(folder.read("backdrop.toml")).unwrap();
    assert_eq!(values(&recipe, "id"), ["near", "far"]);
    assert!(!recipe.contains("nearest"));
}

#[test]
fn soft_edges_mean_painted_art_even_before_a_flat_sky() {
    let folder = pack(&[("sky", 0)]);
    save(&folder.path("pack/mist.png"), SIZE, |_, y| {
        [9, 9, 9, 12 * y as u8]
    });
    assert!(folder.said("import pack").contains("the filter: smooth"));
}

#[test]
fn short_images_stand_on_the_bottom_or_float_at_the_top() {
    let folder = pack(&[("sky", 0)]);
    save(&folder.path("pack/ground.png"), [30, 5], ground(0));
    save(&folder.path("pack/clouds.png"), [24, 4], |_, y| {
        [255 * u8::from(y == 1); 4]
    });
    let recipe = folder.run("import pack --out -");
    assert_eq!(values(&recipe, "id"), ["sky", "clouds", "ground"]);
    assert_eq!(values(&recipe, "position"), ["[0, -8]", "[3, 7.5]"]);
    assert_eq!(
        values(&recipe, "extend"),
        [r#"["top", "bottom"]"#, r#"["bottom"]"#]
    );
}

#[test]
fn what_else_a_folder_holds_is_named_and_left_out() {
    let folder = pack(&[
        ("1", 0),
        ("2", 9),
        ("Preview", 0),
        ("blank", 20),
        ("old/3", 5),
    ]);
    save(&folder.path("pack/whole.png"), SIZE, |_, y| {
        [y as u8, 0, 0, 255]
    });
    folder.write("pack/licence.txt", "");
    folder.write("pack/._1.png", "");
    let said = folder.said("import pack");
    for name in [
        "Preview.png",
        "blank.png",
        "3.png",
        "whole.png",
        "licence.txt",
        "._1.png",
    ] {
        let is_about =
            |line: &str| line.starts_with("left out") && line.contains(&format!("{name}`: "));
        assert!(said.lines().any(is_about), "{name}: {said}");
    }
    assert!(said.contains(": 1, 2\n"), "{said}");
}

#[test]
fn nothing_is_overwritten_unasked_and_art_never() {
    let folder = pack(&[("sky", 0)]);
    let (recipe, art) = (folder.read("a.toml"), folder.read("pack/sky.png"));
    folder.assert_fails("import pack --out a.toml", 1, "a.toml exists");
    folder.assert_fails("import pack --out pack/sky.png --force", 1, "its art");
    folder.assert_fails("import gone.png --out a.toml --force", 1, "gone.png");
    assert_eq!(
        [folder.read("a.toml"), folder.read("pack/sky.png")],
        [recipe, art]
    );
    folder.run("import pack --out a.toml --force");
    assert!(folder.run("check a.toml").starts_with("a: 1 layer"));
}

#[test]
fn a_recipe_finds_its_art_from_where_it_is_saved() {
    let folder = pack(&[("sky", 0)]);
    fs::create_dir_all(folder.path("game/levels")).unwrap();
    folder.run("import pack --out game/levels/one.toml");
    let recipe = String::from_utf8(folder.read("game/levels/one.toml")).unwrap();
    assert_eq!(values(&recipe, "file"), ["../../pack/sky.png"]);
    folder.assert_fails("import pack --out nowhere/one.toml", 1, "its folder");
}

#[cfg(unix)]
#[test]
fn names_stay_text() {
    let names = ["it's \"far\" # away", "] sky = 1 '''", "été 山"];
    let folder = pack(&[(names[0], 0), (names[1], 5), (names[2], 9)]);
    let said = folder.said("import pack --out it's.toml");
    assert!(said.contains(r"view 'it'\''s.toml'"), "{said}");
    let recipe = multiplane_recipe::Recipe::load(folder.path("it's.toml")).unwrap();
    let layers = recipe.biome().layers().iter();
    assert_eq!(
        Vec::from_iter(layers.map(|layer| layer.plane().id())),
        names
    );
    for name in ["two\nlines", "back\\slash"] {
        pack(&[(name, 0)]).assert_fails("import pack", 1, "rename it");
    }
}

#[test]
fn a_file_that_cannot_be_used_is_named() {
    let folder = pack(&[("sky", 0)]);
    fs::write(folder.path("cut.png"), &folder.read("pack/sky.png")[..50]).unwrap();
    save(&folder.path("wide.png"), [16_385, 1], ground(0));
    for nth in 0..65 {
        save(&folder.path(&format!("many/{nth}.png")), [1, 1], ground(0));
    }
    for (source, cause) in [
        ("gone.png", "cannot use `gone.png`"),
        (
            "pack cut.png",
            "cannot use `cut.png`: it is a broken PNG file",
        ),
        (
            "wide.png",
            "`wide.png`: it is 16385 x 1 pixels, but the limit is 16384",
        ),
        ("a.toml", "it is a recipe already"),
        ("many", "65 images, but the limit is 64"),
    ] {
        folder.assert_fails(&format!("import {source} --out new.toml"), 1, cause);
    }
    pack(&[("blank", 20)]).assert_fails("import pack", 1, "blank.png`: it is wholly transparent");
    assert!(!folder.path("new.toml").exists());
}

#[test]
fn check_lists_the_pixel_art_that_a_view_scales_by_a_fraction() {
    let folder = pack(&[("sky", 0)]);
    folder.run("import pack");
    let report = folder.run("check pack.toml --size 90x90 --design-height 20");
    assert!(report.contains("by a fraction") && report.contains("by 4.500"));
    assert!(!folder.run("check pack.toml --scale 4").contains("fraction"));
}
