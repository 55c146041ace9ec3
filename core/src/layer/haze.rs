//! The keys of a layer in colour: its image, its haze and its ground.

use super::coloring::{CheckTint, ColoringOps, ImageOps};
use super::look::{ColorInputs, Draw, Drawing, Look};
use super::painter::Marks;
use crate::color::{Share, TintSource};
use crate::image::times;
use crate::limits::MAX_LAYERS;
use crate::linked::Linked;
use crate::{
    Arrangement, Buffer, Color, Coloring, Error, Filter, Layer, Plane, Rect, Sheet, Tiling, Tint,
};

pub(super) const HAZE_OPS: Linked<ColoringOps> = Linked(&ColoringOps { validate, draw });

impl<'a> Coloring<'a> {
    /// Says that the layer [draws this image](crate::Painter::image) and nothing else.
    #[must_use]
    pub const fn with_image(mut self, image: &'a Arrangement<'a>) -> Self {
        let ops = Linked(&ImageOps {
            frame: |image, time| image.frame(time),
            covering: |image, view, anchor, moved| image.covering(view, anchor, moved),
            direct,
        });
        (self.is_color, self.is_nearest) = (true, matches!(image.filter, Filter::Nearest));
        self.image = Some((image, ops));
        self.ops = Some(HAZE_OPS);
        self
    }

    /// Mixes the layer's colours toward a tint, by an `amount` from 0 to 1.
    #[must_use]
    pub const fn with_haze(mut self, tint: Tint<'a>, amount: f64) -> Self {
        self.haze = Some((tint, amount));
        self.ops = Some(HAZE_OPS);
        self
    }

    /// Sets the colour of the layer's computed coverage, such as its ground. Without one, a layer in
    /// colour draws none.
    #[must_use]
    pub const fn with_ground_tint(mut self, tint: Tint<'a>) -> Self {
        self.ground = Some(tint);
        self.ops = Some(HAZE_OPS);
        self
    }
}

fn direct<'a>(
    image: &Arrangement<'a>,
    plane: &Plane<'_>,
    sheet: &Sheet,
    time: f64,
    clip: Rect,
) -> Option<Tiling<'a>> {
    // A wrap cuts and repeats what does not repeat by itself.
    let is_cut = |axis: usize| {
        let has_band = axis == 1 && plane.band().is_some();
        sheet.repeats(axis) && (has_band || !image.repeats[axis])
    };
    if is_cut(0) || is_cut(1) || plane.has_presence() {
        return None;
    }
    let tiling = image.on(sheet, image.frame(time), sheet.window().intersect(clip)?);
    tiling.filter(|tiling| tiling.magnification().is_some())
}

fn validate(layer: &dyn Layer, check_tint: CheckTint<'_>) -> Result<(), Error> {
    let coloring = layer.coloring().unwrap_or_default();
    let (haze, amount) = coloring.haze.unzip();
    for (key, tint) in [("haze", haze), ("ground_tint", coloring.ground)] {
        let Some(tint) = tint else { continue };
        if !coloring.is_color {
            return Err(Error::invalid(key, "be on a layer in colour"));
        }
        check_tint(tint).map_err(|error| error.with_key(key))?;
    }
    Error::check("the amount of haze", amount.unwrap_or(0.0), 0.0..=1.0)
        .map_err(|error| error.with_key("haze"))?;
    (coloring.ink_ops).map_or(Ok(()), |ops| (ops.validate)(layer, check_tint))
}

impl ColorInputs<'_> {
    /// The colour that `pick` finds in the layer, part of the way from its twin's in a crossfade.
    pub(super) fn mixed(
        &self,
        pick: &dyn Fn(&Coloring<'_>, &dyn TintSource) -> Option<Color>,
    ) -> Color {
        let of = |layer: &dyn Layer, tints| layer.coloring().and_then(|it| pick(&it, tints));
        let own = of(self.layer, self.tints.own).unwrap_or_default();
        let (Some(twin), Some((tints, fade))) = (self.twin, self.tints.old) else {
            return own;
        };
        let old = of(twin, tints).unwrap_or_default();
        // A colour that is missing takes the other's hue, so that it does not darken it.
        let or_like = |it: Color, other: Color| if it.a == 0 { other.with_alpha(0) } else { it };
        or_like(old, own).lerp(or_like(own, old), fade)
    }

    /// Cuts off the feet that a ground or a ceiling hides.
    pub(super) fn trim_to_horizons(&self, buffer: &mut Buffer<'_>) {
        if self.sheet.repeats(1) || self.layer.carrier().is_some() {
            return;
        }
        let [ground, ceiling] = self.layer.horizons().map(|y| Some(self.sheet.buffer_y(y?)));
        let spare = i32::from(buffer.shift.is_some());
        for rect in [&mut buffer.bounds, &mut buffer.reach] {
            rect.top = ceiling.map_or(rect.top, |line| rect.top.max(line.floor() - spare));
            rect.bottom = ground.map_or(rect.bottom, |line| rect.bottom.min(line.ceil() + spare));
        }
    }
}

impl Look<'_> {
    /// A copy for the layer's `nth` further buffer, of one tint.
    pub(super) fn further(&self, nth: u32, color: Color) -> Self {
        let mut look = *self;
        let buffer = &mut look.buffer;
        // The digest is the same on every target, which the limit on layers is not.
        let mark = buffer.id.index + 32 * nth;
        buffer.content = buffer.content.map(|own| own.int(mark.into()));
        buffer.id.index += nth * MAX_LAYERS as u32;
        (buffer.is_color, buffer.paint.color, buffer.paint.haze) = (false, color, Color::default());
        look
    }
}

fn draw(inputs: &ColorInputs<'_>, usual: &Look<'_>, draw: Draw<'_>) {
    let coloring = inputs.layer.coloring().unwrap_or_default();
    let haze = inputs.mixed(&|it, tints| {
        it.haze
            .map(|(tint, amount)| tints.color(tint).faded(Share::new(amount)))
    });
    let ground = inputs.mixed(&|it, tints| Some(tints.color(it.ground?)));
    let mut look = *usual;
    look.buffer.paint.haze = haze;
    if let Some((image, ops)) = coloring.image {
        let frame = (ops.frame)(image, inputs.time);
        look.buffer.content = look.buffer.content.map(|own| own.int(frame.into()));
    }
    // Feet would show through a sharp ground that is not opaque.
    let is_sharp = || {
        inputs
            .layer
            .artwork()
            .is_some_and(|art| art.blur_ratio() == 0.0)
    };
    if ground.a > 0 && look.buffer.effects.is_none() && is_sharp() {
        inputs.trim_to_horizons(&mut look.buffer);
    }
    match coloring.ink_ops {
        Some(ops) => (ops.draw)(inputs, &look, draw),
        None => draw(Drawing::Buffer(&look)),
    }
    if ground.a > 0 {
        let color = hazed(ground, usual.buffer.paint.color, haze);
        let effects = usual.buffer.effects.map(|it| it.recolored(color, false));
        let mut look = usual.further(1, color);
        (look.buffer.effects, look.marks, look.is_animated) =
            (effects.as_ref(), Marks::Covers, false);
        draw(Drawing::Buffer(&look));
    }
}

/// What a layer's `tint` and `haze` make of a colour.
fn hazed(color: Color, tint: Color, haze: Color) -> Color {
    let [color, tint] = [color, tint].map(Color::to_array);
    let [r, g, b, a] = core::array::from_fn(|channel| times(color[channel], tint[channel]));
    let amount = Share::ratio(haze.a.into(), 255);
    Color::rgb(r, g, b).lerp(haze, amount).with_alpha(a)
}
