//! The smallest program: one frame of a built-in biome, saved as `smallest.png`.

use multiplane::{Parallax, View};
use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.set_biome("sunrise")?;

    let view = View::new(1280, 720)?.with_camera(400.0, 0.0)?;
    let mut pixmap = Pixmap::new(1280, 720).expect("the size is not zero");
    backdrop.draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)?;

    Ok(pixmap.save_png("smallest.png")?)
}
