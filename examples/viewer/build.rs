//! Lists the text of each example recipe, for `multiplane new --from`.

use std::error::Error;
use std::path::{Path, absolute};
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    // `recipes` links to `../recipes`, so that the packaged crate holds a copy. A checkout on Windows
    // may have no links.
    let is_packaged = Path::new("Cargo.toml.orig").exists();
    let folder = if is_packaged { "recipes" } else { "../recipes" };
    println!("cargo::rerun-if-changed={folder}");

    let mut entries = Vec::new();
    for file in fs::read_dir(folder)? {
        let file = file?;
        let (name, path) = (file.file_name(), absolute(file.path())?);
        if let Some(id) = name.to_str().and_then(|name| name.strip_suffix(".toml")) {
            entries.push(format!("({id:?}, include_str!({path:?}))"));
        }
    }
    entries.sort();
    let out = Path::new(&env::var("OUT_DIR")?).join("recipes.rs");
    Ok(fs::write(out, format!("&[{}]", entries.join(",\n")))?)
}
