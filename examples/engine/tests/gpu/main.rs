//! The GPU canvas passes the conformance kit, and the game looks the same on tiny-skia.

mod conformance;
mod screenshots;

use std::path::Path;
use std::process;

use hopper::{GpuCanvas, window};

#[macroquad::main(window)]
async fn main() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    let mut canvas = GpuCanvas::new().unwrap();
    let conforms = conformance::run(&mut canvas, &folder.join("conformance"));
    let matches = screenshots::run(&mut canvas, &folder.join("screenshots")).await;
    println!("The pictures are in {}", folder.display());
    process::exit(if conforms && matches { 0 } else { 1 });
}
