use super::placed::Placed;
use crate::layer::{Look, Output};
use crate::{Canvas2d, Rect, Tiling};

/// One buffer of one layer on one frame, as plain data.
#[derive(Clone, Copy)]
pub(crate) struct LayerPlan<'p, 'a> {
    /// Its sheet, and what paints it.
    pub(crate) placed: &'p Placed<'a>,
    /// Its buffer's bounds, content, paint and effects.
    pub(crate) look: &'p Look<'p>,
}

impl<'a> LayerPlan<'_, 'a> {
    /// Paints a region of the open buffer.
    pub(crate) fn paint(&self, canvas: &mut dyn Canvas2d, area: Rect) {
        let Self { placed, look } = *self;
        match (&look.ink, &placed.atlas) {
            (Some(pass), Some(atlas)) => {
                (pass.paint)(pass, atlas, canvas, area, &|area, output| {
                    placed.paint(area, output)
                })
            }
            _ => placed.paint(area, Output::Canvas(canvas, look.marks)),
        }
    }

    /// The whole layer, if it is an image that a canvas can blit with no buffer.
    pub(crate) fn direct_image(&self) -> Option<Tiling<'a>> {
        let Placed {
            layer,
            sheet,
            time,
            clip,
            ..
        } = self.placed;
        let (image, ops) = layer
            .coloring()
            .filter(|_| self.look.buffer.effects.is_none())?
            .image?;
        (ops.direct)(image, layer.plane(), sheet, *time, *clip)
    }
}
