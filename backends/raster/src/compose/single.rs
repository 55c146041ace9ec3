//! Draws one fill or layer at once: a layer that is not kept, or anything that is turned by itself.

use multiplane::{Blend, Fill, Rect, Rotation};

use super::fill::FillShader;
use super::layer::LayerRows;
use super::queue::BlockCode;
use super::rows;
use super::runs::styled;
use super::screen::{ColorBlend, Screen, SurfaceScreen};
use super::step::{DrawStep, StepKind};
use super::turn::{self, Turning};
use crate::features::EFFECTS;
use crate::lanes::Vectors;
use crate::{Rgba8888, Surface};

/// Draws a layer on an `area` of the screen: by blocks, or with no `blocks` as four-bit coverage.
#[inline(never)]
pub(crate) fn draw_layer(
    layer: LayerRows<'_>,
    blocks: Option<&BlockCode>,
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    let style = layer.style;
    let Some(rotation) = style.rotation() else {
        return match blocks {
            Some(code) => (code.steps)(
                &mut [DrawStep::new(area, StepKind::Blit(layer))],
                screen,
                vectors,
            ),
            None => draw_four_bits(&mut { layer }, area, screen),
        };
    };
    let turning = Turning {
        rotation,
        is_nearest: style.is_nearest(),
        blend: ColorBlend::of(style.row_paint(0)),
    };
    let style = style.unturned(false);
    let mut step = DrawStep::new(area, StepKind::Blit(LayerRows { style, ..layer }));
    turn::in_patches(turning, area, screen, vectors, &mut |patch| {
        match (blocks, &mut step.kind) {
            (Some(code), _) => return (code.patch)(&mut step, patch, vectors),
            (None, StepKind::Blit(layer)) => styled::draw_patch(layer, patch),
            (None, StepKind::Fill(_)) => {}
        }
        true
    });
}

/// Draws four-bit coverage that is not turned, and has effects or a rare blend mode.
pub(super) fn draw_four_bits(layer: &mut LayerRows<'_>, area: Rect, screen: &mut dyn Screen) {
    match layer.style.paint.blend() {
        _ if !EFFECTS => {}
        Blend::SourceOver => screen.styled_runs(layer, area),
        _ => styled::draw_blended(layer, screen, area),
    }
}

/// Draws a layer by blocks on a clear patch, unless it has nothing there.
pub(super) fn draw_patch(
    step: &mut DrawStep<'_>,
    patch: Surface<'_, Rgba8888>,
    vectors: Vectors,
) -> bool {
    let is_empty = |layer: &LayerRows<'_>| layer.source.is_empty(layer.style.source(patch.area()));
    if !EFFECTS || matches!(&step.kind, StepKind::Blit(layer) if is_empty(layer)) {
        return false;
    }
    step.area = patch.area();
    let mut patch = SurfaceScreen {
        surface: patch,
        blender: None,
        outline: None,
    };
    rows::draw(core::slice::from_mut(step), &mut patch, vectors);
    true
}

/// Draws a turned fill on an `area` of the screen.
#[inline(never)]
pub(crate) fn draw_turned_fill(
    (fill, rotation): (&Fill, Rotation),
    area: Rect,
    screen: &mut dyn Screen,
    vectors: Vectors,
) {
    let shader = FillShader::new(fill);
    let turning = Turning {
        rotation,
        // Fills that meet would leave a seam if each were smoothed.
        is_nearest: true,
        blend: ColorBlend::of_fill(shader.is_graded),
    };
    turn::in_patches(turning, area, screen, vectors, &mut |mut patch| {
        let all = patch.area();
        let rows = Rect::new(all.left, shader.rows.start, all.right, shader.rows.end);
        let part = rows.intersect(all);
        part.inspect(|&part| shader.draw_premultiplied(&mut patch, part))
            .is_some()
    });
}
