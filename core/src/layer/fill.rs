//! Draws a layer of plain colour as fills, so that it needs no buffer.

use super::coloring::ColoringOps;
use super::look::{ColorInputs, Draw, Drawing, Look};
use crate::canvas::Kind;
use crate::color::Share;
use crate::linked::Linked;
use crate::{Blend, Coloring, Effect, Effects, Feature, Fill, Fixed, Rect};

/// The straight pieces that stand for a feather's curve. They stray from it by under a level.
const PIECES: i32 = 16;

impl Coloring<'_> {
    /// Says that the layer is solid, but for an eased fade over these distances inside the top and the
    /// bottom of its band. Where [`Fill`]s can draw that, its [`draw`](crate::Layer::draw) is not called.
    pub const fn fill(feather: [f64; 2]) -> Self {
        let ops = Linked(&ColoringOps {
            validate: |_, _| Ok(()),
            draw,
        });
        Self {
            feather,
            ops: Some(ops),
            ..Self::new()
        }
    }
}

fn draw(inputs: &ColorInputs<'_>, look: &Look<'_>, draw: Draw<'_>) {
    let (buffer, plane, sheet) = (&look.buffer, inputs.layer.plane(), inputs.sheet);
    let (effects, rotation) = (buffer.effects, buffer.effects.and_then(Effects::rotation));
    let uses = |feature| effects.is_some_and(|it| it.uses(feature));
    if buffer.paint.blend != Blend::SourceOver
        || plane.has_presence()
        || sheet.repeats(1)
        || [Feature::Rim, Feature::Reflection].into_iter().any(uses)
        || rotation.is_some() && !inputs.turns_fills
    {
        return draw(Drawing::Buffer(look));
    }
    let [width, height] = buffer.view_size.map(|side| side as i32);
    let screen = Rect::new(0, 0, width, height);
    let all = rotation.map_or(screen, |rotation| rotation.source(screen));

    // These are rows of the screen in 1/256ths of a pixel, with room for any distance.
    let shift = i64::from(buffer.shift.map_or(0, |[_, down]| down));
    let edges = plane.band().map_or([-1 << 40, 1 << 40], |band| {
        band.map(|y| (sheet.nearest(1, y).clamp(-1 << 32, 1 << 32) << 8) - shift)
    });
    // As in a buffer, a band that meets the next lies a row under it.
    let underlap = 256 * i64::from(inputs.underlaps && (shift > 0 || rotation.is_some()));
    let feather = inputs.layer.coloring().unwrap_or_default().feather;
    let feather = feather.map(|units| i64::from(sheet.length(units).to_bits()));
    let color = |y: i32| {
        let middle = i64::from(y) * 256 + 128;
        let share = |inside: i64, feather: i64| {
            let (inside, length) = if feather > 256 {
                (inside, feather)
            } else {
                (inside + 128, 256)
            };
            let t = Share::ratio((inside.clamp(0, length) * 4096 / length) as u32, 4096);
            if feather > 256 { t.eased() } else { t }
        };
        let left = share(middle - edges[0], feather[0])
            .times(share(edges[1] + underlap - middle, feather[1]));
        effects
            .map_or(buffer.paint.color, |it| it.color(y))
            .faded(left)
    };
    // The colour is linear between these rows.
    let stops = effects
        .into_iter()
        .flat_map(Effects::iter)
        .filter_map(|effect| match effect {
            Effect(Kind::Stop(place, _)) => Some(place - shift + 127),
            _ => None,
        });
    let pieces = (0..=PIECES).map(i64::from).flat_map(|nth| {
        let [down, up] = feather.map(|length| length.max(256) * nth / i64::from(PIECES));
        [edges[0] + down, edges[1] + underlap - up + 255]
    });
    let corners = stops
        .chain(pieces)
        .map(|place| Fixed::saturate(place).floor());

    let mut top = all.top;
    while top < all.bottom && buffer.paint.color.a > 0 {
        let bottom = corners
            .clone()
            .filter(|&row| row > top)
            .fold(all.bottom, i32::min);
        let area = Rect { top, bottom, ..all };
        let fill = Fill {
            area,
            top: color(top),
            bottom: color(bottom - 1),
            rotation,
        };
        if fill.top.a | fill.bottom.a > 0 {
            draw(Drawing::Fill(&fill));
        }
        top = bottom;
    }
}
