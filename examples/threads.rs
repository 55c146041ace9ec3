//! Bands of one frame on threads of their own, with the same bytes as one thread gives. The last
//! frame is saved as `threads.png`.

use std::thread;

use multiplane::{Error, Parallax, View};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::{BYTES_PER_PIXEL, Pixmap, PixmapMut};

const BANDS: usize = 4;

/// Gives each renderer one band, the same on every frame, so that it keeps only those rows.
/// A game would use its job system's threads, and start none of its own.
fn draw_in_bands(
    backdrop: &Parallax<'_>,
    renderers: &mut [SkiaRenderer],
    pixmap: &mut Pixmap,
    view: &View,
) -> Result<(), Error> {
    let (width, rows) = (
        pixmap.width(),
        pixmap.height().div_ceil(renderers.len() as u32),
    );
    let row_bytes = width as usize * BYTES_PER_PIXEL;
    let bands = pixmap.data_mut().chunks_mut(rows as usize * row_bytes);
    thread::scope(|scope| {
        let mut threads = Vec::new();
        for ((index, bytes), renderer) in (0..).zip(bands).zip(renderers) {
            threads.push(scope.spawn(move || {
                let height = (bytes.len() / row_bytes) as u32;
                let mut band = PixmapMut::from_bytes(bytes, width, height).expect("rows are whole");
                backdrop.draw(&mut renderer.band(&mut band, index * rows), view)
            }));
        }
        (threads.into_iter())
            .try_for_each(|thread| thread.join().expect("a band's thread panicked"))
    })
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut backdrop = Parallax::new();
    backdrop.set_biome("reef")?;

    let mut renderers: [_; BANDS] = std::array::from_fn(|_| SkiaRenderer::new());
    let mut lone_renderer = SkiaRenderer::new();
    let mut banded = Pixmap::new(1280, 719).expect("the size is not zero");
    let mut whole = banded.clone();
    for frame in (0..30).map(f64::from) {
        let view = View::new(banded.width(), banded.height())?
            .with_camera(4.0 * frame, frame)?
            .with_time(frame / 60.0)?;
        draw_in_bands(&backdrop, &mut renderers, &mut banded, &view)?;
        backdrop.draw(&mut lone_renderer.canvas(&mut whole), &view)?;
        assert!(banded == whole, "frame {frame} differs");
    }
    Ok(banded.save_png("threads.png")?)
}
