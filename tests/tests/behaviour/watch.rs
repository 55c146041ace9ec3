//! Watches what the compositor asks to have painted.

use multiplane::{Buffer, Canvas2d, Cover, Feature, Fill, Parallax, Rect, Stamp, View};
use multiplane_raster::{Compositor, Rgba8888, Surface};

/// Counts the pixels that a canvas asks to have painted. It has the canvas's features only if told.
struct Watch<'a> {
    canvas: &'a mut dyn Canvas2d,
    has_features: bool,
    painted: u32,
    blits: u32,
}

impl Watch<'_> {
    fn count(&mut self, region: Option<Rect>) -> Option<Rect> {
        region.inspect(|region| self.painted += region.width() * region.height())
    }
}

impl Canvas2d for Watch<'_> {
    fn fill(&mut self, fill: &Fill) {
        assert!(self.has_features || fill.rotation().is_none());
    }
    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let region = self.canvas.begin(buffer);
        self.count(region)
    }
    fn next_region(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let region = self.canvas.next_region(buffer);
        self.count(region)
    }
    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.canvas.stamp(stamp);
    }
    fn cover(&mut self, cover: &Cover<'_>) {
        self.canvas.cover(cover);
    }
    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.blits += 1;
        self.canvas.blit(buffer);
    }
    fn can(&self, feature: Feature) -> bool {
        self.has_features && self.canvas.can(feature)
    }
}

/// The pixels painted, the blits and the outcome of one frame.
pub(crate) fn watch(
    compositor: &mut Compositor<'_>,
    has_features: bool,
    backdrop: &Parallax<'_>,
    view: &View,
) -> (u32, u32, Result<(), multiplane::Error>) {
    let mut pixels = vec![[0; 4]; (view.width() * view.height()) as usize];
    let surface = Surface::<Rgba8888>::new(&mut pixels, view.width(), view.height()).unwrap();
    let canvas = &mut compositor.canvas(surface).unwrap();
    let mut watch = Watch {
        canvas,
        has_features,
        painted: 0,
        blits: 0,
    };
    let outcome = backdrop.draw(&mut watch, view);
    (watch.painted, watch.blits, outcome)
}
