//! tiny-skia used the plain way: an RGBA buffer for the layer, and `draw_pixmap` for each stamp.

use std::collections::HashMap;

use multiplane::{
    Buffer, Canvas2d, Color, Cover, Feature, Fill, MaskKey, Parallax, Rect, Stamp, View,
};
use tiny_skia::{BlendMode, FilterQuality, Pixmap, PixmapPaint, Transform};

use crate::race::Drawer;
use crate::scene::pixmap;

pub(crate) struct PlainSkia {
    frame: Pixmap,
    layer: Pixmap,
    color: Color,
    /// From the upright picture to the screen.
    turn: Transform,
    images: HashMap<(MaskKey, Color), Pixmap>,
}

impl PlainSkia {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            frame: pixmap(view),
            layer: pixmap(view),
            color: Color::default(),
            turn: Transform::identity(),
            images: HashMap::new(),
        }
    }
}

impl Drawer for PlainSkia {
    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) {
        let degrees = view.rotation().to_radians().to_degrees() as f32;
        let [x, y] = [view.width(), view.height()].map(|side| side as f32 / 2.0);
        self.turn = Transform::from_rotate_at(degrees, x, y);
        backdrop.draw(self, view).expect("the scene is source-over");
    }

    fn pixels(&self) -> &[u8] {
        self.frame.data()
    }
}

impl Canvas2d for PlainSkia {
    fn fill(&mut self, fill: &Fill) {
        let [r, g, b, a] = fill.top().to_array();
        self.frame.fill(tiny_skia::Color::from_rgba8(r, g, b, a));
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.color = buffer.paint().color();
        self.layer.data_mut().fill(0);
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let (mask, color) = (stamp.mask(), self.color);
        let image = self.images.entry((mask.key(), color)).or_insert_with(|| {
            let mut image = Pixmap::new(mask.width(), mask.height()).expect("masks are not empty");
            super::tinted(mask, color, image.data_mut());
            image
        });
        let paint = PixmapPaint {
            blend_mode: BlendMode::DestinationOver,
            quality: FilterQuality::Bilinear,
            opacity: 1.0,
        };
        let [a, b, c, d, x, y] = super::texels_to_screen(stamp);
        let transform = Transform::from_row(a, b, c, d, x, y).post_concat(self.turn);
        self.layer
            .draw_pixmap(0, 0, image.as_ref(), &paint, transform, None);
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Rotation
    }

    fn cover(&mut self, _: &Cover<'_>) {
        unreachable!("the scene has only stamps");
    }

    fn blit(&mut self, _: &Buffer<'_>) {
        let paint = PixmapPaint {
            opacity: f32::from(self.color.a) / 255.0,
            ..PixmapPaint::default()
        };
        self.frame.draw_pixmap(
            0,
            0,
            self.layer.as_ref(),
            &paint,
            Transform::identity(),
            None,
        );
    }
}
