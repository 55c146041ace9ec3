//! Walks through a biome in Rust, as pan.c does in C: `pan BIOME WIDTH HEIGHT FRAMES`. It prints the
//! mean and the worst frame in microseconds, and a checksum of the last.

use std::error::Error;
use std::time::Instant;

use multiplane::{Parallax, View};
use multiplane_tiny_skia::{SkiaRenderer, tiny_skia::Pixmap};

fn main() -> Result<(), Box<dyn Error>> {
    let arguments: Vec<_> = std::env::args().collect();
    let [_, biome, width, height, frames] = &arguments[..] else {
        return Err("usage: pan BIOME WIDTH HEIGHT FRAMES".into());
    };
    let (width, height, frames): (u32, u32, u32) =
        (width.parse()?, height.parse()?, frames.parse()?);
    let (mut backdrop, mut renderer) = (Parallax::new(), SkiaRenderer::new());
    let mut pixmap = Pixmap::new(width, height).ok_or("the size is empty")?;
    backdrop.set_biome(biome)?;

    let (mut total, mut worst) = (0.0, 0.0_f64);
    for frame in 0..=frames {
        let (at, start) = (f64::from(frame), Instant::now());
        let view = View::new(width, height)?
            .with_camera(
                4.0 * at + 400.0 * (at / 50.0).sin(),
                40.0 * (at / 70.0).sin(),
            )?
            .with_time(at / 60.0)?;
        backdrop.draw(&mut renderer.canvas(&mut pixmap), &view)?;
        if frame > 0 {
            let taken = start.elapsed().as_secs_f64() * 1e6;
            (total, worst) = (total + taken, worst.max(taken));
        }
    }
    let add = |sum: u32, &byte: &u8| sum.wrapping_mul(31).wrapping_add(byte.into());
    let checksum = pixmap.data().iter().fold(0, add);
    println!("{:.1} {worst:.1} {checksum:08x}", total / f64::from(frames));
    Ok(())
}
