//! Export format 1, and names that must stay text in it.

use std::fs;
use std::io::{Cursor, Read};
use std::path::{Path, PathBuf};

use multiplane_export::Pack;
use multiplane_recipe::Recipe;

use crate::support::*;

/// A recipe, and beside it the pack that was exported when the format was fixed. Neither may change.
pub(crate) fn fixture() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/pack/format-1")
}

#[test]
fn format_1_keeps_its_keys_and_their_meaning() {
    let pack = export(&Recipe::load(fixture().join("source.toml")).unwrap());
    let stored = |name: &str| fs::read(fixture().join("pack").join(name)).unwrap();
    let list: serde_json::Value = serde_json::from_slice(&stored("backdrop.json")).unwrap();
    let now: serde_json::Value = serde_json::from_slice(file(&pack, "backdrop.json")).unwrap();
    assert_eq!(
        [&now["format"], &now["size"]],
        [&list["format"], &list["size"]]
    );

    let (sheets, old) = (listed(&pack), list["layers"].as_array().unwrap());
    assert_eq!(sheets.len(), old.len());
    for (sheet, old) in sheets.iter().zip(old) {
        for (key, value) in old.as_object().unwrap() {
            assert_eq!(sheet.keys[key], *value, "{key} of {}", old["id"]);
        }
    }
    let old_recipe = Recipe::load(fixture().join("pack/backdrop.toml")).unwrap();
    let view = view([200, 300], [-800.0, 40.0]).with_time(5.0).unwrap();
    let [expected] = draw_biome(old_recipe.biome(), [view]);
    assert!(draw_list(&sheets, &view).difference(&expected) < 0.5);
}

pub(crate) const ODD_IDS: [&str; 6] = [
    "../up\\and:out",
    "\"quoted\" 'twice' \"\"\"",
    "]]></map><!-- &amp; %VIEW%",
    "two\nlines\t\u{1b}[31m",
    "雲 à l'été 🌧",
    "sky",
];

pub(crate) fn oddly_named() -> Pack {
    let long = "é".repeat(300);
    let ids = ODD_IDS.into_iter().chain([long.as_str()]);
    let layers = Vec::from_iter(ids.enumerate().map(|(nth, id)| {
        let id = serde_json::to_string(id).unwrap();
        format!("id = {id}, kind = 'ridge', slot = 'back', parallax = 0.{nth}, height = 30, ground = 1{nth}, tint = '#{nth}8{nth}', drift = [2, 0]")
    }));
    export(&small(
        "sky = '#def'",
        &Vec::from_iter(layers.iter().map(String::as_str)),
    ))
}

#[test]
fn an_id_stays_text_in_every_file_and_name() {
    let pack = oddly_named();
    let (sheets, recipe) = (listed(&pack), recipe_of(&pack));
    assert_eq!(ids(&sheets)[1..6], ODD_IDS[..5]);
    assert_eq!([ids(&sheets)[0], ids(&sheets)[6]], ["sky", "sky_2"]);
    let layers = recipe.biome().layers().iter();
    assert_eq!(
        Vec::from_iter(layers.map(|it| it.plane().id())),
        ids(&sheets)
    );

    assert_eq!(pack.files()[1].name, "01-___up_and_out.png");
    assert_eq!(pack.files()[5].name, "05-雲_à_l_été__.png");
    assert!(pack.files().iter().all(|file| file.name.len() < 80));
    let readme = str::from_utf8(file(&pack, "README.txt")).unwrap();
    assert!(readme.contains("two lines  [31m") && !readme.contains('\u{1b}'));
}

#[test]
fn an_archive_holds_the_same_files() {
    let pack = oddly_named();
    let mut archive = zip::ZipArchive::new(Cursor::new(pack.to_zip())).unwrap();
    assert_eq!(archive.len(), pack.files().len());
    for file in pack.files() {
        let mut bytes = Vec::new();
        archive
            .by_name(&file.name)
            .unwrap()
            .read_to_end(&mut bytes)
            .unwrap();
        assert!(bytes == file.bytes);
    }
}
