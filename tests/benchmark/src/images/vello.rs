//! vello_cpu on one thread, in its 8-bit pipeline, told which images are opaque.

use std::sync::Arc;

use multiplane::View;
use vello_cpu::kurbo::{Affine, Rect};
use vello_cpu::peniko::{ImageQuality, ImageSampler};
use vello_cpu::{Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources};

use super::bands::{Art, Blit, Library};

pub(super) struct Vello {
    context: RenderContext,
    resources: Resources,
    frame: Pixmap,
}

impl Library for Vello {
    type Image = Arc<Pixmap>;

    fn new(view: &View) -> Self {
        let (width, height) = (view.width() as u16, view.height() as u16);
        Self {
            context: RenderContext::new(width, height),
            resources: Resources::new(),
            frame: Pixmap::new(width, height),
        }
    }

    fn load(art: Art) -> Self::Image {
        let mut image = Pixmap::new(art.size[0] as u16, art.size[1] as u16);
        (image.data_as_u8_slice_mut()).copy_from_slice(art.pixels.as_flattened());
        image.set_may_have_transparency(!art.is_opaque);
        Arc::new(image)
    }

    fn draw(&mut self, blits: &[(&Self::Image, Blit)]) {
        self.context.reset();
        for (image, blit) in blits {
            let quality = match blit.is_between_pixels() {
                true => ImageQuality::Medium,
                false => ImageQuality::Low,
            };
            self.context.set_paint(Image {
                image: ImageSource::Pixmap(Arc::clone(image)),
                sampler: ImageSampler::default().with_quality(quality),
            });
            let ([x, y], rows) = (blit.corner, &blit.rows);
            let transform = Affine::scale(blit.scale).then_translate((x, y).into());
            self.context.set_paint_transform(transform);
            let right = self.frame.width().into();
            self.context
                .fill_rect(&Rect::new(0.0, rows.start.into(), right, rows.end.into()));
        }
        self.context.flush();
        let settings = RasterizerSettings::default();
        self.context
            .render_with(&mut self.frame, &mut self.resources, settings);
    }

    fn pixels(&self) -> &[u8] {
        self.frame.data_as_u8_slice()
    }
}
