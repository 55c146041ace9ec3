//! A new project that draws a biome through each backend. With `--kit` it runs the conformance kit too.

use multiplane::{Parallax, View};
use multiplane_conformance::Kit;
use multiplane_embedded_graphics::{EgRenderer, format};
use multiplane_raster::{Bgra8888, Compositor, Surface};
use multiplane_recipe::Recipe;
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::{Pixmap, PixmapMut};

const SIDE: u32 = 120;
const PIXELS: usize = (SIDE * SIDE) as usize;

fn main() {
    // Even an unoptimised build must fit the stack of a test or a thread.
    std::thread::spawn(|| draw().unwrap()).join().unwrap();
    if std::env::args().any(|argument| argument == "--kit") {
        run_kit();
    }
}

fn draw() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.register_owned(Recipe::open("sunrise")?)?;
    backdrop.register_owned(multiplane_reader::Recipe::parse("sky = '#123'")?)?;
    backdrop.set_biome("sunrise")?;
    let view = View::new(SIDE, SIDE)?.with_zoom(0.2)?;

    let mut pixmap = Pixmap::new(SIDE, SIDE).unwrap();
    backdrop.draw(&mut SkiaRenderer::new().canvas(&mut pixmap), &view)?;

    let mut bgra = vec![[0; 4]; PIXELS];
    let surface = Surface::<Bgra8888>::new(&mut bgra, SIDE, SIDE)?;
    backdrop.draw(&mut Compositor::new().canvas(surface)?, &view)?;

    let (layout, mut panel) = (EgRenderer::layout(SIDE, SIDE), vec![0; PIXELS]);
    let mut storage = vec![0; layout.min_bytes()];
    let surface = Surface::<format::Rgb565>::new(&mut panel, SIDE, SIDE)?;
    let mut renderer = EgRenderer::with_storage(layout, &mut storage)?;
    backdrop.draw(&mut renderer.canvas(surface)?, &view)?;

    let reds = Vec::from_iter(pixmap.pixels().iter().map(|pixel| pixel.red()));
    assert!(reds.iter().any(|&red| red < 64) && reds.iter().any(|&red| red > 240));
    assert!(reds.iter().zip(&bgra).all(|(&red, pixel)| red == pixel[2]));
    let off = |(&red, &pixel): (&u8, &u16)| usize::from(red.abs_diff((pixel >> 11 << 3) as u8));
    assert!(reds.iter().zip(&panel).map(off).sum::<usize>() < 8 * PIXELS);
    println!("{} drew through each backend", env!("CARGO_PKG_NAME"));
    Ok(())
}

fn run_kit() {
    let mut renderer = SkiaRenderer::new();
    let report = Kit::new().run(|picture, frame| {
        let (width, height) = (picture.width(), picture.height());
        if let Some(mut pixmap) = PixmapMut::from_bytes(picture.bytes_mut(), width, height) {
            frame.draw(&mut renderer.canvas(&mut pixmap));
        }
    });
    assert!(report.passed(), "{report}");
}
