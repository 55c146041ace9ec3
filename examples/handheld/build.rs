//! Bakes a recipe into Rust constants, and points the linker at the memory map.
//!
//! | Variable | Default | Meaning |
//! |---|---|---|
//! | `RECIPE` | `scenes/handheld.toml` | A recipe file, or a built-in biome's id |
//! | `TIER` | `high` | The tier to draw |
//! | `LAYERS` | 3 | How many layers get the storage to scroll |

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use multiplane::Tier;
use multiplane_recipe::{BakeOptions, bake};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let recipe = setting("RECIPE", "../../scenes/handheld.toml");
    let tier: Tier = setting("TIER", "high").parse()?;
    let layers: usize = setting("LAYERS", "3").parse()?;

    let options = BakeOptions::new().with_tier(tier);
    let options = options.with_quality(options.quality().with_largest_side(256)?);
    bake(recipe, out.join("biome.rs"), options)?;
    fs::write(
        out.join("settings.rs"),
        format!(
            "const TIER: multiplane::Tier = multiplane::Tier::{tier:?};\nconst LAYERS: usize = {layers};\n"
        ),
    )?;

    fs::copy("memory.x", out.join("memory.x"))?;
    println!("cargo::rerun-if-changed=memory.x");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    Ok(())
}

fn setting(name: &str, default: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).unwrap_or_else(|_| default.into())
}
