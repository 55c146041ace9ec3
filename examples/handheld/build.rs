//! Bakes a recipe into Rust constants, and points the linker at the memory map.
//!
//! | Variable | Default | Meaning |
//! |---|---|---|
//! | `RECIPE` | `examples/recipes/handheld.toml` | A recipe file, or a built-in biome's id |
//! | `TIER` | `high` | The tier to draw |
//! | `STORAGE` | 32768 | The bytes that are lent to the renderer |
//! | `ROWS` | 16 | The rows of a strip, and those painted at a time |
//! | `SIDE` | 256 | The largest side of a mask |

use std::error::Error;
use std::path::PathBuf;
use std::{env, fs};

use multiplane::Tier;
use multiplane_recipe::{BakeOptions, bake};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let recipe = setting("RECIPE", "../recipes/handheld.toml");
    let tier: Tier = setting("TIER", "high").parse()?;
    let storage: usize = setting("STORAGE", "32768").parse()?;
    let rows: u32 = setting("ROWS", "16").parse()?;
    let side = setting("SIDE", "256").parse()?;

    let options = BakeOptions::new().with_tier(tier);
    let options = options.with_quality(options.quality().with_largest_side(side)?);
    bake(recipe, out.join("biome.rs"), options)?;
    fs::write(
        out.join("settings.rs"),
        format!(
            "const TIER: multiplane::Tier = multiplane::Tier::{tier:?};\n\
             const STORAGE: usize = {storage};\n\
             const ROWS: u32 = {rows};\n"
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
