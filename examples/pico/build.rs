//! Bakes a recipe into Rust constants, and points the linker at the memory map.
//!
//! | Variable | Default | Meaning |
//! |---|---|---|
//! | `RECIPE` | `alpine_lake` | A recipe file, or a built-in biome's id |
//! | `TIER` | `low` | The tier to draw |
//! | `SHRINK` | 3 | The zoom is one over this |
//! | `HOT_CODE` | `ram` | Where the code of a frame runs: `ram` or `flash` |

use std::error::Error;
use std::fmt::Write;
use std::path::PathBuf;
use std::{env, fs};

use multiplane::Tier;
use multiplane_recipe::{BakeOptions, bake};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let tier: Tier = setting("TIER", "low").parse()?;
    let zoom = 1.0 / setting("SHRINK", "3").parse::<f64>()?;

    let options = BakeOptions::new().with_tier(tier).with_packed(true);
    let options = options.with_quality(options.quality().with_sharp_zoom(zoom)?);
    bake(
        setting("RECIPE", "alpine_lake"),
        out.join("biome.rs"),
        options,
    )?;
    let mut scene = fs::read_to_string(out.join("biome.rs"))?;
    writeln!(
        scene,
        "const TIER: multiplane::Tier = multiplane::Tier::{tier:?};"
    )?;
    writeln!(scene, "const ZOOM: f64 = {zoom:?};")?;
    fs::write(out.join("scene.rs"), scene)?;

    let hot_code = match setting("HOT_CODE", "ram").as_str() {
        "ram" => include_str!("hot.x"),
        "flash" => "",
        other => return Err(format!("HOT_CODE must be ram or flash, and is {other:?}").into()),
    };
    fs::write(
        out.join("memory.x"),
        [include_str!("layout.x"), hot_code].concat(),
    )?;
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg-bins=-Tlink.x");
    println!("cargo::rustc-link-arg-bins=--nmagic");
    println!("cargo::rustc-env=SCENE={}", out.join("scene.rs").display());
    Ok(())
}

fn setting(name: &str, default: &str) -> String {
    println!("cargo::rerun-if-env-changed={name}");
    env::var(name).unwrap_or_else(|_| default.into())
}
