//! The blend modes that tiny-skia supplies, on BGRA pixels. tiny-skia itself knows only RGBA.

use multiplane::{Blend, Paint};
use multiplane_raster::{Bgra8888, Blender, Rgba8888};
use multiplane_tiny_skia::SkiaBlender;

#[derive(Default)]
pub(crate) struct BgraBlender(pub(crate) SkiaBlender);

impl Blender<Bgra8888> for BgraBlender {
    fn supports(&self, blend: Blend) -> bool {
        Blender::<Rgba8888>::supports(&self.0, blend)
    }

    fn blend(&mut self, pixels: &mut [[u8; 4]], coverage: &[u8], paint: Paint) {
        let swap = |pixels: &mut [[u8; 4]]| pixels.iter_mut().for_each(|pixel| pixel.swap(0, 2));
        swap(pixels);
        Blender::<Rgba8888>::blend(&mut self.0, pixels, coverage, paint);
        swap(pixels);
    }
}
