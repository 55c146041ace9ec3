//! Prints the header for the sources in the folder above.

use std::error::Error;
use std::path::Path;
use std::{env, fs, io};

fn main() -> Result<(), Box<dyn Error>> {
    let here = Path::new(env!("CARGO_MANIFEST_DIR"));
    let mut config = cbindgen::Config::from_file(here.join("cbindgen.toml"))?;
    let version = env::args().nth(1).ok_or("give the library's version")?;
    let part = |name| fs::read_to_string(here.join(name)).map(|text| text.trim_end().to_owned());
    config.header = Some(part("top.h")?.replace("@VERSION@", &version));
    config.trailer = Some(part("bottom.h")? + "\n");
    let builder = cbindgen::Builder::new().with_config(config);
    let header = builder.with_src(here.join("../src/lib.rs")).generate()?;
    header.write(io::stdout());
    Ok(())
}
