//! Random biomes.

use multiplane::limits::{MAX_COORDINATE, MAX_DRIFT, MAX_PARALLAX, MAX_WRAP, MIN_WRAP};
use multiplane::{
    Anchor, Biome, Blend, Color, Layer, MaskQuality, Palette, Plane, Sky, SkyStop, Slot, Tier, Tint,
};

use super::layers::{KINDS, hillside};
use super::{Arena, Dice, packed};
use crate::{Rig, Target};

const SLOTS: [&str; 3] = ["far", "middle", "close"];

/// What a random biome may use.
#[derive(Clone, Copy, Debug)]
pub struct Features {
    /// Blend modes that only tiny-skia has.
    pub rare_blends: bool,
    /// A gradient sky, which is fixed to the view.
    pub gradient_sky: bool,
    /// Layers that a shallow display dithers.
    pub soft_layers: bool,
    /// Gradients, rims, waves, reflections and rotation.
    pub effects: bool,
    /// Layers that hang from the top or the bottom of the view.
    pub anchors: bool,
    /// Images, stamps in colour and pixel art.
    pub color: bool,
}

impl Features {
    /// All that `rig` can draw.
    pub fn of(rig: Rig) -> Self {
        Self {
            rare_blends: rig.target == Target::Skia,
            gradient_sky: true,
            soft_layers: true,
            effects: true,
            anchors: true,
            color: false,
        }
    }
}

/// A valid biome of one to four layers, with a second palette named `night`.
pub fn biome<'a>(
    dice: &mut Dice<'_>,
    arena: &'a Arena,
    id: &'a str,
    features: Features,
) -> &'a Biome<'a> {
    let count = dice.int(1..=4) as usize;
    let layers = arena.alloc_slice_fill_with(count, |_| layer(dice, arena, features));
    if count >= 2 && dice.one_in(3) {
        let planes = ["stamp_standing", "ridge_under"].map(|id| plane(dice, arena, id, features));
        let pair = hillside(dice, arena, planes);
        if pair
            .iter()
            .all(|layer| layer.validate().is_ok() && (features.soft_layers || !layer.is_soft()))
        {
            layers[..2].copy_from_slice(&pair);
        }
    }
    let biome = Biome::new(id, layers)
        .with_palette(palette(dice, arena))
        .with_other_palettes(arena.alloc([("night", palette(dice, arena))]));
    let wrapped = dice.maybe(3, biome, |it, dice| {
        it.with_wrap([4, 2].map(|times| match dice.one_in(times) {
            true => 0.0,
            false => dice.number(MIN_WRAP..=900.0, MIN_WRAP..=MAX_WRAP),
        }))
    });
    // Some effects cannot wrap from bottom to top, and no ridge can repeat much sooner than its stamps.
    let wraps = [wrapped, wrapped.with_wrap([wrapped.wrap()[0], 0.0])];
    let biome = wraps
        .into_iter()
        .find(|it| it.validate().is_ok())
        .unwrap_or(biome);
    let biome = &*arena.alloc(match dice.int(0..=3) {
        0 => biome,
        1 | 2 if features.gradient_sky => biome.with_sky(gradient(dice, arena)),
        _ => biome.with_sky(Sky::Solid(tint(dice))),
    });
    dice.maybe(5, biome, |biome, dice| {
        let quality = MaskQuality::new().with_largest_side(dice.int(2..=160));
        packed(biome, quality.unwrap(), arena).unwrap()
    })
}

/// Wild dice can roll fields that are too much together, and then they roll again.
fn layer<'a>(dice: &mut Dice<'_>, arena: &'a Arena, features: Features) -> &'a dyn Layer {
    loop {
        let (kind, make) = match features.color && dice.one_in(2) {
            true => dice.pick(&super::color::KINDS),
            false => dice.pick(&KINDS),
        };
        let id = arena.alloc_str(&format!("{kind}_{}", dice.int(0..=2)));
        let mut plane = plane(dice, arena, id, features);
        if features.effects {
            plane = super::effects::styled(dice, arena, plane, tint, features.soft_layers);
        }
        let layer = make(dice, arena, plane);
        let slots = SLOTS.map(|slot| (slot, Color::default()));
        let alone = Biome::new("alone", &[layer])
            .with_palette(Palette::new(&slots))
            .validate();
        let checked = if layer.coloring().is_some() {
            alone
        } else {
            layer.validate()
        };
        if checked.is_ok() && (features.soft_layers || !layer.is_soft()) {
            return layer;
        }
    }
}

fn plane<'a>(dice: &mut Dice<'_>, arena: &'a Arena, id: &'a str, features: Features) -> Plane<'a> {
    let parallax = |dice: &mut Dice<'_>| dice.number(-0.2..=1.5, -MAX_PARALLAX..=MAX_PARALLAX);
    let both = |dice: &mut Dice<'_>, usual, limit| [(); 2].map(|()| dice.signed(usual, limit));
    let blends = if features.rare_blends && dice.one_in(3) {
        Blend::ALL
    } else {
        &Blend::ALL[..4]
    };

    let plane = Plane::new(id, dice.pick(&Slot::ALL), parallax(dice), tint(dice))
        .with_depth(dice.int(0..=2).into())
        .with_opacity(dice.share());
    let plane = dice.maybe(2, plane, |it, dice| it.with_composite(dice.pick(blends)));
    let plane = dice.maybe(4, plane, |it, dice| {
        it.with_parallax([parallax(dice), parallax(dice)])
    });
    let plane = dice.maybe(4, plane, |it, dice| {
        it.with_offset(both(dice, 40.0, MAX_COORDINATE))
    });
    let plane = dice.maybe(4, plane, |it, dice| {
        it.with_drift(both(dice, 20.0, MAX_DRIFT))
    });
    let plane = dice.maybe(4, plane, |it, dice| it.with_zoom_influence(dice.share()));
    let plane = dice.maybe(4, plane, |it, dice| {
        it.with_band(dice.pair(-120.0..=120.0, -MAX_COORDINATE..=MAX_COORDINATE))
    });
    let limit = |dice: &mut Dice<'_>| dice.pair(-120.0..=120.0, -MAX_COORDINATE..=MAX_COORDINATE);
    let plane = dice.maybe(8, plane, |it, dice| it.with_limit_x(limit(dice)));
    let plane = dice.maybe(8, plane, |it, dice| it.with_limit_y(limit(dice)));
    let anchors = &Anchor::ALL[..if features.anchors { 3 } else { 1 }];
    let plane = dice.maybe(5, plane, |it, dice| it.with_anchor(dice.pick(anchors)));
    let plane = dice.maybe(3, plane, |it, dice| it.with_presence(presence(dice, arena)));
    dice.maybe(6, plane, |it, dice| it.with_min_tier(dice.pick(&Tier::ALL)))
}

fn presence<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> &'a [[f64; 2]] {
    let count = dice.int(1..=4) as usize;
    let points = arena.alloc_slice_fill_with(count, |_| {
        [dice.signed(200.0, MAX_COORDINATE), dice.share()]
    });
    points.sort_by(|a, b| a[0].total_cmp(&b[0]));
    points
}

fn color(dice: &mut Dice<'_>) -> Color {
    let [r, g, b] = [(); 3].map(|()| (dice.float(-30.0..=285.0)) as u8);
    dice.maybe(5, Color::rgb(r, g, b), |color, dice| {
        color.with_alpha(dice.int(0..=255) as u8)
    })
}

pub(super) fn tint(dice: &mut Dice<'_>) -> Tint<'static> {
    if dice.one_in(2) {
        Tint::Named(dice.pick(&SLOTS))
    } else {
        Tint::Color(color(dice))
    }
}

pub(super) fn palette<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> Palette<'a> {
    Palette::new(arena.alloc(SLOTS.map(|slot| (slot, color(dice)))))
}

fn gradient<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> Sky<'a> {
    let count = dice.int(1..=4) as usize;
    let stops = arena.alloc_slice_fill_with(count, |_| SkyStop::new(dice.share(), tint(dice)));
    stops.sort_by(|a, b| a.at().total_cmp(&b.at()));
    Sky::Gradient(stops)
}
