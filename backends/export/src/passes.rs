//! A layer with a glow is drawn in two blend modes, and so needs two sheets.

use multiplane::{Blend, Buffer, Canvas2d, Layer, Rect, Wrapper};

/// A canvas that draws only the buffers in one blend mode.
pub(crate) struct BlendFilter<'a> {
    pub(crate) canvas: &'a mut dyn Canvas2d,
    pub(crate) blend: Blend,
}

impl Wrapper for BlendFilter<'_> {
    fn inner(&self) -> &dyn Canvas2d {
        self.canvas
    }

    fn inner_mut(&mut self) -> &mut dyn Canvas2d {
        self.canvas
    }

    fn on_begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let is_wanted = buffer.paint().blend() == self.blend;
        is_wanted.then(|| self.canvas.begin(buffer)).flatten()
    }

    fn on_blit(&mut self, buffer: &Buffer<'_>) {
        if buffer.paint().blend() == self.blend {
            self.canvas.blit(buffer);
        }
    }
}

/// The blend modes of a layer's sheets, in the order drawn.
pub(crate) fn blends(layer: &dyn Layer) -> Vec<Blend> {
    let glow = layer.coloring().and_then(|coloring| coloring.glow());
    let mut blends = vec![layer.plane().composite()];
    blends.extend(glow.map(|_| Blend::Lighter));
    blends.dedup();
    blends
}
