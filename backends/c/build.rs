//! Lists the baked biomes to link: the files that `MULTIPLANE_BAKED` names, joined as `PATH` is.

use std::error::Error;
use std::fmt::Write;
use std::path::Path;
use std::{env, fs};

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-env-changed=MULTIPLANE_BAKED");
    let files = env::var_os("MULTIPLANE_BAKED").unwrap_or_default();

    let mut source = String::from("&[");
    for file in env::split_paths(&files).filter(|file| !file.as_os_str().is_empty()) {
        if !(file.is_absolute() && file.is_file()) {
            let file = file.display();
            return Err(format!("MULTIPLANE_BAKED: {file} is not the whole path of a file").into());
        }
        write!(
            source,
            "{{ mod baked {{ include!({file:?}); }} &baked::BIOME }},"
        )?;
    }
    let out = Path::new(&env::var("OUT_DIR")?).join("baked.rs");
    Ok(fs::write(out, source + "]")?)
}
