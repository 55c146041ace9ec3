//! Bakes the scenes as the firmware's build script does, so that no target has to parse them.

use std::{env, error::Error, path::PathBuf};

use multiplane::Tier;
use multiplane_recipe::{BakeOptions, bake};

fn main() -> Result<(), Box<dyn Error>> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let packed = BakeOptions::new().with_packed(true);
    for name in ["handheld", "glen"] {
        let recipe = format!("../../examples/recipes/{name}.toml");
        bake(recipe, out.join(format!("{name}.rs")), packed)?;
    }
    let small = packed.quality().with_sharp_zoom(1.0 / 3.0)?;
    let low = packed.with_tier(Tier::Low).with_quality(small);
    for name in ["deep_space", "harbor"] {
        bake(name, out.join(format!("{name}.rs")), low)?;
    }
    Ok(())
}
