//! Plans the layers that have a [`Coloring`](crate::Coloring).

use super::layer_plan::LayerPlan;
use super::placed::Placed;
use crate::color::Share;
use crate::image::times;
use crate::layer::Marks;
use crate::limits::MAX_LAYERS;
use crate::{Color, Layer, Tint};

/// A layer's haze, with the amount in its alpha, and the colour of its ground. Each is clear if it has none.
#[derive(Clone, Copy)]
pub(super) struct ColorLook([Color; 2]);

impl ColorLook {
    #[inline(never)]
    pub(super) fn new(layer: &dyn Layer, color_of: &dyn Fn(Tint<'_>) -> Color) -> Self {
        let coloring = layer.coloring().unwrap_or_default();
        let haze = coloring
            .haze
            .map(|(tint, amount)| color_of(tint).faded(Share::new(amount)));
        Self([haze, coloring.ground.map(color_of)].map(Option::unwrap_or_default))
    }

    pub(super) fn lerp(self, other: Self, amount: Share) -> Self {
        // A tint that is missing takes the other's hue, so that it does not darken it.
        let or_like = |it: Color, other: Color| if it.a == 0 { other.with_alpha(0) } else { it };
        let mix = |from, to| or_like(from, to).lerp(or_like(to, from), amount);
        Self([0, 1].map(|at| mix(self.0[at], other.0[at])))
    }
}

/// Finishes the `plan` that a plain layer would have. A ground becomes a second plan, of one tint.
#[inline(never)]
pub(super) fn plan_colored<'a>(
    plan: &mut LayerPlan<'a>,
    ColorLook([haze, ground]): ColorLook,
    visit: &mut dyn FnMut(&LayerPlan<'a>),
) {
    let coloring = plan.placed.layer.coloring().unwrap_or_default();
    let buffer = &mut plan.buffer;
    (buffer.is_color, buffer.paint.nearest) = (coloring.is_color, coloring.is_nearest);
    buffer.paint.haze = haze;
    if let Some((image, ops)) = coloring.image {
        let frame = (ops.frame)(image, plan.placed.time);
        buffer.content = buffer.content.map(|own| own.int(frame.into()));
    }
    if coloring.is_color {
        plan.marks = Marks::Stamps;
    }
    if ground.a == 0 {
        return visit(plan);
    }

    let untrimmed = (buffer.bounds, buffer.reach);
    if plan.effects.is_none() {
        trim_to_horizons(plan);
    }
    visit(plan);

    let buffer = &mut plan.buffer;
    (buffer.bounds, buffer.reach) = untrimmed;
    buffer.id.index += MAX_LAYERS as u8;
    buffer.content = buffer.content.map(|own| own.int(MAX_LAYERS as i64));
    buffer.paint.color = hazed(ground, buffer.paint.color, haze);
    (buffer.is_color, buffer.paint.haze) = (false, Color::default());
    if let Some(effects) = &mut plan.effects {
        effects.color = buffer.paint.color;
    }
    (plan.marks, plan.is_animated) = (Marks::Covers, false);
    visit(plan);
}

/// What a layer's `tint` and `haze` make of a colour.
fn hazed(color: Color, tint: Color, haze: Color) -> Color {
    let [color, tint] = [color, tint].map(Color::to_array);
    let [r, g, b, a] = core::array::from_fn(|channel| times(color[channel], tint[channel]));
    let amount = Share::ratio(haze.a.into(), 255);
    Color::rgb(r, g, b).lerp(haze, amount).with_alpha(a)
}

/// Cuts off the feet that a sharp ground hides, which would show through one that is not opaque.
fn trim_to_horizons(LayerPlan { placed, buffer, .. }: &mut LayerPlan<'_>) {
    let Placed { layer, sheet, .. } = placed;
    let is_sharp = layer.artwork().is_some_and(|art| art.blur_ratio() == 0.0);
    if !is_sharp || sheet.repeats(1) {
        return;
    }
    let [ground, ceiling] = layer.horizons().map(|line| Some(sheet.buffer_y(line?)));
    let spare = i32::from(buffer.shift.is_some());
    for rect in [&mut buffer.bounds, &mut buffer.reach] {
        rect.top = ceiling.map_or(rect.top, |line| rect.top.max(line.floor() - spare));
        rect.bottom = ground.map_or(rect.bottom, |line| rect.bottom.min(line.ceil() + spare));
    }
}
