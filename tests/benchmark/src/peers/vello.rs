//! vello_cpu on one thread, in its 8-bit pipeline, with its context and images kept between frames.

use std::collections::HashMap;
use std::sync::Arc;

use multiplane::{
    Buffer, Canvas2d, Color, Cover, Family, Feature, Fill, MaskKey, Parallax, Rect, Segment, Shape,
    Stamp, View,
};
use vello_cpu::color::{AlphaColor, Srgb};
use vello_cpu::kurbo::{self, Affine, BezPath};
use vello_cpu::peniko::ImageSampler;
use vello_cpu::{
    Image, ImageSource, Pixmap, RasterizerSettings, RenderContext, Resources, TargetInit,
};

use crate::race::Drawer;

pub(crate) struct Vello {
    context: RenderContext,
    resources: Resources,
    frame: Pixmap,
    sky: Color,
    color: Color,
    /// From the upright picture to the screen.
    turn: Affine,
    art: Art,
}

enum Art {
    Images(HashMap<(MaskKey, Color), Arc<Pixmap>>),
    /// One for each variant of the scene's family.
    Paths(Vec<BezPath>),
}

impl Vello {
    /// Draws the same blurred masks as ours.
    pub(crate) fn with_images(view: &View) -> Self {
        Self::new(view, Art::Images(HashMap::new()))
    }

    /// Fills the outlines and leaves out the blur, which is less work and another picture.
    pub(crate) fn with_paths(view: &View, family: &Family<'_>) -> Self {
        Self::new(view, Art::Paths(family.shapes().iter().map(path).collect()))
    }

    fn new(view: &View, art: Art) -> Self {
        let (width, height) = (view.width() as u16, view.height() as u16);
        Self {
            context: RenderContext::new(width, height),
            resources: Resources::new(),
            frame: Pixmap::new(width, height),
            sky: Color::default(),
            color: Color::default(),
            turn: Affine::IDENTITY,
            art,
        }
    }
}

impl Drawer for Vello {
    fn draw(&mut self, backdrop: &Parallax<'_>, view: &View) {
        let center = [view.width(), view.height()].map(|side| f64::from(side) / 2.0);
        self.turn = Affine::rotate_about(
            view.rotation().to_radians(),
            kurbo::Point::new(center[0], center[1]),
        );
        self.context.reset();
        backdrop.draw(self, view).expect("the scene is source-over");
        self.context.flush();
        let settings = RasterizerSettings {
            target_init: TargetInit::Clear(opaque(self.sky)),
            ..RasterizerSettings::default()
        };
        self.context
            .render_with(&mut self.frame, &mut self.resources, settings);
    }

    fn pixels(&self) -> &[u8] {
        self.frame.data_as_u8_slice()
    }
}

impl Canvas2d for Vello {
    fn fill(&mut self, fill: &Fill) {
        self.sky = fill.top();
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.color = buffer.paint().color();
        self.context
            .push_opacity_layer(f32::from(self.color.a) / 255.0);
        self.context.set_paint(opaque(self.color));
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let (mask, pose, color) = (stamp.mask(), stamp.pose(), self.color);
        match &mut self.art {
            Art::Images(images) => {
                let image = images.entry((mask.key(), color)).or_insert_with(|| {
                    let mut image = Pixmap::new(mask.width() as u16, mask.height() as u16);
                    super::tinted(mask, color, image.data_as_u8_slice_mut());
                    Arc::new(image)
                });
                self.context.set_paint(Image {
                    image: ImageSource::Pixmap(Arc::clone(image)),
                    sampler: ImageSampler::default(),
                });
                let size = (mask.width().into(), mask.height().into());
                let transform = Affine::new(super::texels_to_screen(stamp).map(f64::from));
                self.context.set_transform(self.turn * transform);
                self.context
                    .fill_rect(&kurbo::Rect::from_origin_size((0.0, 0.0), size));
            }
            Art::Paths(paths) => {
                let [x, y] = pose.flip.map(|flip| if flip { -0.01 } else { 0.01 });
                let side = pose.side.to_f64();
                let transform = Affine::translate((-50.0, -50.0))
                    .then_scale_non_uniform(x * side, y * side)
                    .then_rotate(pose.turn.to_radians())
                    .then_translate((pose.center[0].to_f64(), pose.center[1].to_f64()).into());
                self.context.set_transform(self.turn * transform);
                self.context.fill_path(&paths[mask.key().variant()]);
            }
        }
    }

    fn can(&self, feature: Feature) -> bool {
        feature == Feature::Rotation
    }

    fn cover(&mut self, _: &Cover<'_>) {
        unreachable!("the scene has only stamps");
    }

    fn blit(&mut self, _: &Buffer<'_>) {
        self.context.pop_layer();
    }
}

fn opaque(color: Color) -> AlphaColor<Srgb> {
    AlphaColor::from_rgb8(color.r, color.g, color.b)
}

fn path(shape: &Shape<'_>) -> BezPath {
    let point = |[x, y]: [f32; 2]| (f64::from(x), f64::from(y));
    let mut path = BezPath::new();
    shape.trace(|segment| match segment {
        Segment::Move(to) => path.move_to(point(to)),
        Segment::Line(to) => path.line_to(point(to)),
        Segment::Quad(control, to) => path.quad_to(point(control), point(to)),
        Segment::Cubic(first, second, to) => path.curve_to(point(first), point(second), point(to)),
        _ => path.close_path(),
    });
    path
}
