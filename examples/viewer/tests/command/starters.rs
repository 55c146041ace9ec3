//! The recipes that users start from have nothing to warn of.

use std::fs;
use std::path::Path;

use crate::support::Folder;

#[test]
fn every_example_recipe_passes_a_strict_check() {
    let recipes = Path::new(env!("CARGO_MANIFEST_DIR")).join("../recipes");
    let files = fs::read_dir(recipes)
        .unwrap()
        .map(|file| file.unwrap().path());
    let files: Vec<_> = files
        .filter(|file| file.extension().is_some_and(|ending| ending == "toml"))
        .collect();
    assert!(files.len() >= 4);
    for file in files {
        let output = Folder::new()
            .command("check --strict")
            .arg(&file)
            .output()
            .unwrap();
        let [report, error] =
            [output.stdout, output.stderr].map(|text| String::from_utf8(text).unwrap());
        assert!(output.status.success(), "{report}{error}");
    }
}
