//! Canvases that wrap another, and the images that the inner one defers.

use multiplane::{
    Biome, Buffer, Canvas2d, Filter, Image, ImageLayer, Layer, Parallax, Pixels, Plane, Rect,
    Repeat, Slot, Tint, Wrapper,
};
use multiplane_tests::specimens::{built_in, view};
use multiplane_tiny_skia::SkiaRenderer;
use multiplane_tiny_skia::tiny_skia::Pixmap;

/// Drops the layer with this id, and overrides nothing else.
struct Without<'a>(&'a mut dyn Canvas2d, &'a str);

impl Wrapper for Without<'_> {
    fn inner(&self) -> &dyn Canvas2d {
        self.0
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        self.0
    }

    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        (buffer.layer() != self.1).then(|| self.0.begin(buffer))?
    }

    fn on_blit(&mut self, buffer: &Buffer<'_>) {
        if buffer.layer() != self.1 {
            self.0.blit(buffer);
        }
    }
}

fn draw(backdrop: &Parallax<'_>, slots: &[Slot], without: Option<&str>) -> Pixmap {
    let (mut renderer, mut pixmap) = (SkiaRenderer::new(), Pixmap::new(96, 64).unwrap());
    let (canvas, view) = (
        &mut renderer.canvas(&mut pixmap),
        view([96, 64], [0.0; 2], 1.0),
    );
    match without {
        Some(id) => backdrop.draw_slots(&mut Without(canvas, id), slots, &view),
        None => backdrop.draw_slots(canvas, slots, &view),
    }
    .unwrap();
    pixmap
}

#[test]
fn a_wrapper_has_the_features_of_its_canvas() {
    let harbor = built_in("harbor");
    assert!(draw(&harbor, &Slot::ALL, Some("")) == draw(&harbor, &Slot::ALL, None));
}

#[test]
fn no_image_is_lost_when_the_last_layer_is_dropped_or_the_sky_comes_late() {
    let [red, blue] =
        [[255, 0, 0, 255], [0, 0, 255, 255]].map(|rgba| Pixels::new(1, 1, &rgba).pack().unwrap());
    let layers = [("red", &red), ("blue", &blue)].map(|(id, packed)| {
        let layer = ImageLayer::new(
            Plane::new(id, Slot::Mid, 1.0, Tint::NONE),
            Image::new(packed),
        );
        layer.with_filter(Filter::Nearest).with_repeat(Repeat::Both)
    });
    let layers = layers.each_ref().map(|layer| layer as &dyn Layer);
    let clear = multiplane::Sky::Solid(Tint::Color(multiplane::Color::default()));
    let (biome, mut backdrop) = (
        Biome::new("two", &layers).with_sky(clear),
        Parallax::empty(),
    );
    backdrop.register(&biome).unwrap();
    backdrop.set_biome("two").unwrap();
    let first = |slots: &[Slot], without| draw(&backdrop, slots, without).data()[..4].to_vec();
    assert_eq!(first(&Slot::ALL, Some("blue")), [255, 0, 0, 255]);
    assert_eq!(first(&[Slot::Mid, Slot::Back], None), [0, 0, 255, 255]);
}
