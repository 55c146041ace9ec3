use super::placed::Placed;
use crate::layer::Marks;
use crate::{Buffer, Effects, Tiling};

/// One buffer of one layer on one frame, as plain data.
#[derive(Clone, Copy)]
pub(crate) struct LayerPlan<'a> {
    /// Its sheet, and what paints it.
    pub(crate) placed: Placed<'a>,
    pub(crate) marks: Marks,
    /// Its bounds, content and paint. What a buffer borrows from the plan is added as it is emitted.
    pub(crate) buffer: Buffer<'a>,
    /// Whether its stamps play frames. The buffer's content then stands for all but the time.
    pub(crate) is_animated: bool,
    pub(crate) effects: Option<Effects>,
}

impl<'a> LayerPlan<'a> {
    /// The whole layer, if it is an image that a canvas can blit with no buffer.
    pub(crate) fn direct_image(&self) -> Option<Tiling<'a>> {
        let Placed { layer, sheet, .. } = &self.placed;
        let ((image, ops), plane) = (layer.coloring()?.image?, layer.plane());
        // A wrap cuts and repeats what does not repeat by itself.
        let is_cut = |axis: usize| {
            let has_band = axis == 1 && plane.band().is_some();
            sheet.repeats(axis) && (has_band || !image.repeats[axis])
        };
        if self.effects.is_some() || is_cut(0) || is_cut(1) || !plane.presence().is_empty() {
            return None;
        }
        let area = sheet.window().intersect(self.placed.clip)?;
        (ops.direct)(image, sheet, self.placed.time, area)
    }
}
