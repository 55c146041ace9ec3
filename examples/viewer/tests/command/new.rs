//! `new`, `schema` and the picture of the families: where an author starts.

use std::fs;

use multiplane::biomes;

use crate::support::Folder;

#[test]
fn new_writes_a_recipe_with_no_warning_and_replaces_nothing_unasked() {
    let folder = Folder::new();
    folder.run("new mine");
    let recipe = multiplane_recipe::Recipe::load(folder.path("mine.toml")).unwrap();
    assert_eq!(recipe.warnings(), []);

    folder.write("mine.toml", "# my work");
    folder.assert_fails("new mine.toml", 1, "pass --force");
    let text = || fs::read_to_string(folder.path("mine.toml")).unwrap();
    assert_eq!(text(), "# my work");
    folder.run("new mine.toml --from reef --force");
    assert!(text().starts_with("# A coral garden"));
    folder.assert_fails("new b.toml --from sunrse", 2, "sunrise");
}

#[test]
fn a_copy_of_each_built_in_biome_gives_its_stream() {
    let folder = Folder::new();
    for id in biomes::ALL.iter().map(|biome| biome.id()) {
        folder.run(&format!("new copy.toml --force --from {id}"));
        let flags = "--size 96x96 --zoom 0.1 --mask-size 16 --palette night";
        let [copy, built_in] =
            ["copy.toml", id].map(|it| folder.run(&format!("commands {it} {flags}")));
        assert!(copy == built_in && copy.contains("\nmask "), "{id}");
    }
}

#[test]
fn the_schema_gives_a_key_s_type_range_default_and_meaning() {
    let schema: serde_json::Value = Folder::new().run("schema").parse().unwrap();
    let expected = serde_json::json!({
        "type": "integer", "minimum": 1.0, "maximum": 10.0, "default": 6, "description": "Levels of detail"
    });
    assert_eq!(
        schema["definitions"]["ridge"]["properties"]["octaves"],
        expected
    );
    let wrap = &schema["properties"]["wrap"];
    assert_eq!(wrap["x-manual"], "recipes.md#a-world-that-wraps");
}

#[test]
fn the_picture_of_the_families_has_ink_in_every_row() {
    let folder = Folder::new();
    folder.run("list --families --out f.png");
    let picture = multiplane_tiny_skia::tiny_skia::Pixmap::load_png(folder.path("f.png")).unwrap();
    let rows = picture
        .pixels()
        .chunks_exact(152 * picture.width() as usize);
    assert!(rows.len() > 8);
    for row in rows {
        assert!(row.iter().filter(|pixel| pixel.red() == 36).count() > 20);
    }
    folder.assert_fails("list --out f.png", 2, "--families");
}
