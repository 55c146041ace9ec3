//! The desktop backends pass the kit.

use multiplane_conformance::{Kit, Report, Verdict};
use multiplane_raster::{Bgra8888, Compositor, PixelFormat, Rgb888, Surface};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::PixmapMut;

use crate::assert_passed;

#[test]
fn tiny_skia_passes_with_every_blend_mode() {
    let renderers = [
        SkiaRenderer::new(),
        SkiaRenderer::new().without_simd(),
        SkiaRenderer::with_buffer_limit(0),
    ];
    for mut renderer in renderers {
        let report = Kit::new().with_transparency().run(|picture, frame| {
            let (width, height) = (picture.width(), picture.height());
            let mut pixmap = PixmapMut::from_bytes(picture.bytes_mut(), width, height).unwrap();
            frame.draw(&mut renderer.canvas(&mut pixmap));
        });
        assert_passed(&report);
        let is_plain = |scene: &str| {
            !["image", "color", "pixel"]
                .iter()
                .any(|word| scene.starts_with(word))
        };
        let outcomes = report
            .outcomes()
            .iter()
            .filter(|outcome| is_plain(&outcome.scene));
        let mut verdicts = outcomes.map(|outcome| outcome.verdict);
        assert!(verdicts.all(|verdict| verdict == Verdict::Passed));
    }
}

fn compose<F: PixelFormat>(kit: Kit) -> Report {
    let mut compositor = Compositor::new();
    kit.run(|picture, frame| {
        let pack = |&rgba| F::pack(rgba, multiplane_raster::Dither::NONE);
        let mut pixels: Vec<_> = picture.pixels().iter().map(pack).collect();
        let surface = Surface::<F>::new(&mut pixels, picture.width(), picture.height()).unwrap();
        frame.draw(&mut compositor.canvas(surface).unwrap());
        for (rgba, pixel) in picture.pixels_mut().iter_mut().zip(pixels) {
            *rgba = F::unpack(pixel);
        }
    })
}

#[test]
fn the_compositor_passes_on_an_engine_s_own_pixels() {
    assert_passed(&compose::<Bgra8888>(Kit::new().with_transparency()));
    assert_passed(&compose::<Rgb888>(Kit::new()));
}
