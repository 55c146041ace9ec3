//! How much a backend that keeps its buffers has to paint.

use multiplane::{Buffer, Canvas2d, Error, Rect, Wrapper};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

/// The pixels that one renderer asks to have painted on each of some frames.
pub fn regions_painted(
    [width, height]: [u32; 2],
    frames: usize,
    draw: impl Fn(usize, &mut dyn Canvas2d) -> Result<(), Error>,
) -> Vec<u32> {
    let (mut renderer, mut pixmap) = (SkiaRenderer::new(), Pixmap::new(width, height).unwrap());
    let painted = |frame| {
        pixels_asked(&mut renderer.canvas(&mut pixmap), |canvas| {
            draw(frame, canvas)
        })
    };
    (0..frames).map(painted).collect()
}

/// The pixels that any canvas asks to have painted on one frame.
pub fn pixels_asked(
    canvas: &mut dyn Canvas2d,
    draw: impl FnOnce(&mut dyn Canvas2d) -> Result<(), Error>,
) -> u32 {
    let mut meter = Meter { canvas, pixels: 0 };
    draw(&mut meter).unwrap();
    meter.pixels
}

struct Meter<'a> {
    canvas: &'a mut dyn Canvas2d,
    pixels: u32,
}

impl Meter<'_> {
    fn count(&mut self, region: Option<Rect>) -> Option<Rect> {
        region.inspect(|region| self.pixels += region.width() * region.height())
    }
}

impl Wrapper for Meter<'_> {
    const PASSES_EVERY_BLIT: bool = true;

    fn inner(&self) -> &dyn Canvas2d {
        self.canvas
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        self.canvas
    }

    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let region = self.canvas.begin(buffer);
        self.count(region)
    }

    fn on_next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let region = self.canvas.next_region(buffer);
        self.count(region)
    }
}
