//! tiny-skia, which fills a rectangle with each image.

use multiplane::View;
use tiny_skia::{
    BlendMode, FilterQuality, IntSize, Paint, Pattern, Pixmap, Rect, SpreadMode, Transform,
};

use super::bands::{Art, Blit, Library};
use crate::scene::pixmap;

pub(super) struct Skia(Pixmap);

impl Library for Skia {
    type Image = (Pixmap, BlendMode);

    fn new(view: &View) -> Self {
        Self(pixmap(view))
    }

    fn load(art: Art) -> Self::Image {
        let size = IntSize::from_wh(art.size[0], art.size[1]).expect("a band is not empty");
        let image = Pixmap::from_vec(art.pixels.into_flattened(), size).expect("whole rows");
        match art.is_opaque {
            true => (image, BlendMode::Source),
            false => (image, BlendMode::SourceOver),
        }
    }

    fn draw(&mut self, blits: &[(&Self::Image, Blit)]) {
        for ((image, blend_mode), blit) in blits {
            let ([x, y], scale) = (blit.corner.map(|along| along as f32), blit.scale as f32);
            // It samples between pixels only under a transform that does more than move.
            let (quality, scale) = match blit.is_between_pixels() {
                true => (FilterQuality::Bilinear, scale + 1e-6),
                false => (FilterQuality::Nearest, scale),
            };
            let transform = Transform::from_row(scale, 0.0, 0.0, scale, x, y);
            let paint = Paint {
                shader: Pattern::new(image.as_ref(), SpreadMode::Pad, quality, 1.0, transform),
                blend_mode: *blend_mode,
                anti_alias: false,
                ..Paint::default()
            };
            let [top, bottom] = [blit.rows.start, blit.rows.end].map(|row| row as f32);
            let area = Rect::from_ltrb(0.0, top, self.0.width() as f32, bottom).expect("not empty");
            self.0.fill_rect(area, &paint, Transform::identity(), None);
        }
    }

    fn pixels(&self) -> &[u8] {
        self.0.data()
    }
}
