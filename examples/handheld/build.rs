//! Bakes a recipe into Rust constants, and points the linker at the memory map.
//!
//! | Variable | Default | Meaning |
//! |---|---|---|
//! | `RECIPE` | `examples/recipes/handheld.toml` | A recipe file, or a built-in biome's id |
//! | `TIER` | `high` | The tier to draw |
//! | `STORAGE` | 32768 | The bytes that are lent to the renderer |
//! | `ROWS` | 16 | The rows of a strip, and those painted at a time |
//! | `WIDTH`, `HEIGHT` | 240 | The screen's size |
//! | `SHRINK` | 1 | The zoom is one over this, and masks are sharp up to that |
//! | `PACKED` | `true` | Whether masks are packed |
//! | `STREAM` | `false` | Whether `framebuffer` also gives a checksum of its command stream |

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
    let width: u32 = setting("WIDTH", "240").parse()?;
    let height: u32 = setting("HEIGHT", "240").parse()?;
    let zoom = 1.0 / setting("SHRINK", "1").parse::<f64>()?;
    let packed: bool = setting("PACKED", "true").parse()?;
    let stream: bool = setting("STREAM", "false").parse()?;

    let options = BakeOptions::new().with_tier(tier).with_packed(packed);
    let options = options.with_quality(options.quality().with_sharp_zoom(zoom)?);
    bake(recipe, out.join("biome.rs"), options)?;
    fs::write(
        out.join("settings.rs"),
        format!(
            "const TIER: multiplane::Tier = multiplane::Tier::{tier:?};\n\
             const STORAGE: usize = {storage};\n\
             const ROWS: u32 = {rows};\n\
             const WIDTH: u32 = {width};\n\
             const HEIGHT: u32 = {height};\n\
             const ZOOM: f64 = {zoom:?};\n\
             #[allow(dead_code)]\n\
             const STREAM: bool = {stream};\n"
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
