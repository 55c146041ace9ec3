//! Bakes the handheld scene, so that no target has to parse it.

use std::{env, error::Error, path::Path};

use multiplane_recipe::{BakeOptions, bake};

fn main() -> Result<(), Box<dyn Error>> {
    let out = Path::new(&env::var("OUT_DIR")?).join("handheld.rs");
    Ok(bake(
        "../../examples/recipes/handheld.toml",
        out,
        BakeOptions::new(),
    )?)
}
