//! Stamps in several inks, and their glow.
//!
//! Each ink is a plain buffer of coverage, so it scrolls and is tinted as any other. The first holds
//! whole silhouettes. In each later one a stamp erases its silhouette and then adds its own ink, so that
//! it hides what lies behind it.

use super::coloring::{CheckTint, ColoringOps};
use super::haze::HAZE_OPS;
use super::look::{ColorInputs, Draw, Drawing, InkPass, Look, PaintLayer};
use super::painter::{Marks, Output};
use crate::art::Atlas;
use crate::color::Share;
use crate::image::times;
use crate::limits::MAX_INKS;
use crate::linked::Linked;
use crate::{Blend, Canvas2d, Color, Coloring, Error, Feature, Glow, Layer, Rect, Stamp, Tint};

impl<'a> Coloring<'a> {
    /// Sets the tints of a family's [inks](crate::Family::with_inks) after the first, which has the plane's.
    #[must_use]
    pub const fn with_ink_tints(mut self, tints: &'a [Tint<'a>]) -> Self {
        self.inks = tints;
        self.with_ink_ops()
    }

    /// Adds a glow. The layer's artwork must [have its halo](crate::Artwork::with_halo).
    #[must_use]
    pub const fn with_glow(mut self, glow: Glow) -> Self {
        self.glow = Some(glow);
        self.with_ink_ops()
    }

    const fn with_ink_ops(mut self) -> Self {
        (self.ops, self.ink_ops) = (
            Some(HAZE_OPS),
            Some(Linked(&ColoringOps { validate, draw })),
        );
        self
    }
}

fn validate(layer: &dyn Layer, check_tint: CheckTint<'_>) -> Result<(), Error> {
    let (coloring, artwork) = (layer.coloring().unwrap_or_default(), layer.artwork());
    let inks = artwork.map_or(0, |it| it.family().ink_count());
    if !coloring.inks.is_empty() && coloring.inks.len() + 1 != inks {
        return Err(Error::invalid("tint", "name each of the family's inks"));
    }
    let checked = coloring.inks.iter().copied().try_for_each(check_tint);
    checked.map_err(|error| error.with_key("tint"))?;
    let Some((glow, artwork)) = coloring.glow.zip(artwork) else {
        return Ok(());
    };
    if coloring.is_nearest {
        return Err(Error::invalid(
            "glow",
            "be left out under the nearest filter",
        ));
    }
    if glow.radius == 0.0 {
        return Err(Error::invalid("the radius of glow", "be above 0").with_key("glow"));
    }
    let sigma = artwork.halo.map_or(glow.radius, |halo| halo.sigma);
    let widest = artwork.family().size()[1];
    Error::check("the opacity of glow", glow.opacity, 0.0..=1.0)
        .and(Error::check("the radius of glow", sigma, 0.0..=widest))
        .and(Error::check(
            "the ink of glow",
            glow.ink as f64,
            0.0..=inks as f64 - 1.0,
        ))
        .map_err(|error| error.with_key("glow"))
}

fn draw(inputs: &ColorInputs<'_>, usual: &Look<'_>, draw: Draw<'_>) {
    let (Some(coloring), Some(artwork)) = (inputs.layer.coloring(), inputs.layer.artwork()) else {
        return;
    };
    let (first, effects) = (usual.buffer.paint.color, usual.buffer.effects);
    let tints: [Color; MAX_INKS] = core::array::from_fn(|ink| {
        let tint = |it: &Coloring<'_>, tints: &dyn crate::color::TintSource| {
            Some(tints.color(*it.inks.get(ink.checked_sub(1)?)?))
        };
        Some(inputs.mixed(&tint))
            .filter(|_| !inputs.is_tinted)
            .unwrap_or_default()
    });
    let shown = || (1..MAX_INKS).filter(|&ink| tints[ink].a > 0);
    let pass = |adds, erases| InkPass {
        paint,
        reach: 0,
        shapes: artwork.family().shape_count() as u16,
        adds,
        erases,
    };

    // The first ink would show through the others if they were not opaque, so they are cut out of it.
    // A rim would light the edges of those holes.
    let is_opaque = first.a == u8::MAX && usual.buffer.paint.blend == Blend::SourceOver;
    let has_holes = !is_opaque && !effects.is_some_and(|it| it.uses(Feature::Rim));
    let holes = shown()
        .filter(|_| has_holes)
        .fold(0, |bits, ink| bits | 1 << ink);
    let mut base = *usual;
    if holes != 0 {
        base.buffer.content = base.buffer.content.map(|own| own.int(holes.into()));
        (base.buffer.has_erasers, base.ink) = (true, Some(pass(Some(0), holes)));
    }
    draw(Drawing::Buffer(&base));

    for ink in shown() {
        let color = match has_holes {
            true => first
                .lerp(tints[ink], Share::ratio(tints[ink].a.into(), 255))
                .with_alpha(first.a),
            false => tints[ink].with_alpha(times(tints[ink].a, first.a)),
        };
        let look = usual.further(ink as u32, color);
        draw_pass(inputs, look, pass(Some(ink as u8), 1), false, draw);
    }

    let halo = inputs.atlas.and_then(Atlas::halo);
    if let Some((glow, halo)) = coloring.glow.zip(halo) {
        let is_first = glow.ink == 0 || coloring.inks.is_empty() || inputs.is_tinted;
        let tint = if is_first {
            first.with_alpha(u8::MAX)
        } else {
            tints[glow.ink]
        };
        let color = tint
            .with_alpha(times(tint.a, first.a))
            .faded(Share::new(glow.opacity));
        let mut look = usual.further(MAX_INKS as u32, color);
        (look.buffer.paint.blend, look.buffer.paint.soft) = (Blend::Lighter, true);
        let largest = inputs.sheet.length(artwork.largest());
        let pass = InkPass {
            // Twice the blur allows for a turned box.
            reach: 2 * largest.scale(halo.margin()).ceil() + Atlas::SLACK,
            ..pass(None, u8::from(glow.ink > 0))
        };
        if color.a > 0 || first.a == 0 {
            draw_pass(inputs, look, pass, is_first, draw);
        }
    }
}

/// Draws a further buffer, which ends at the ground and has no rim.
fn draw_pass(
    inputs: &ColorInputs<'_>,
    look: Look<'_>,
    pass: InkPass,
    keeps_gradient: bool,
    draw: Draw<'_>,
) {
    let mut buffer = look.buffer;
    inputs.trim_to_horizons(&mut buffer);
    let effects = buffer.effects.map(|usual| {
        let mut effects = usual.recolored(buffer.paint.color, keeps_gradient);
        effects.aim(buffer.bounds, buffer.view_size);
        effects
    });
    buffer.effects = effects.as_ref().filter(|it| it.iter().next().is_some());
    if buffer.effects.is_none() {
        // A gradient or a rim may have widened the bounds, which a plain blit must not.
        let spare = i32::from(buffer.shift.is_some());
        let [width, height] = buffer.view_size.map(|side| side as i32 + spare);
        buffer.bounds = buffer
            .bounds
            .intersect(Rect::new(0, 0, width, height))
            .unwrap_or_default();
    }
    buffer.has_erasers = pass.erases != 0;
    draw(Drawing::Buffer(&Look {
        buffer,
        ink: Some(pass),
        ..look
    }));
}

fn paint(
    pass: &InkPass,
    atlas: &Atlas<'_>,
    canvas: &mut dyn Canvas2d,
    area: Rect,
    layer: PaintLayer<'_>,
) {
    let halo = atlas.halo().filter(|_| pass.adds.is_none());
    let mut visit = |stamp: &Stamp<'_>, _: &_, _| {
        let (shape, pose) = (stamp.mask().key().variant(), stamp.pose());
        let mut put = |atlas: &Atlas<'_>, ink: u8, erases: bool| {
            let variant = usize::from(ink) * usize::from(pass.shapes) + shape;
            let mask = atlas.select(variant, pose.side);
            let stamp = mask.map(|mask| Stamp::new(mask.erasing(erases), pose));
            stamp
                .filter(|stamp| stamp.touches(area))
                .inspect(|stamp| canvas.stamp(stamp));
        };
        if pass.erases & 1 == 1 {
            put(atlas, 0, true);
        }
        put(
            halo.as_ref().unwrap_or(atlas),
            pass.adds.unwrap_or(0),
            false,
        );
        for ink in (1..MAX_INKS as u8).filter(|ink| pass.erases >> ink & 1 == 1) {
            put(atlas, ink, true);
        }
    };
    layer(
        area.grow(pass.reach, pass.reach),
        Output::List(&mut visit, None),
    );
    // The ground comes last, so that nothing erases it.
    if pass.adds == Some(0) {
        layer(area, Output::Canvas(canvas, Marks::Covers));
    }
}
