//! A random layer of each kind, with every field rolled.

use multiplane::limits::*;
use multiplane::{
    Clump, DustStreaksLayer, FbmLayer, FineGrainLayer, LandmarkLayer, Layer, Plane, RidgeLayer,
    StampLayer, StarsLayer,
};

use super::{Arena, Dice, family};

/// Makes a layer on a plane.
pub(super) type Maker = for<'a> fn(&mut Dice<'_>, &'a Arena, Plane<'a>) -> &'a dyn Layer;

/// Each kind's name and maker. Stamps, which most backdrops are made of, come three times.
pub(super) const KINDS: [(&str, Maker); 9] = [
    ("stamp", stamp),
    ("stamp", stamp),
    ("stamp", stamp),
    ("stars", stars),
    ("fbm", fbm),
    ("dust_streaks", dust_streaks),
    ("fine_grain", fine_grain),
    ("ridge", ridge),
    ("landmark", landmark),
];

fn seed(dice: &mut Dice<'_>) -> i32 {
    let any = dice.bits() as i32;
    dice.pick(&[any, any, any % 10, i32::MIN, i32::MAX])
}

fn line(dice: &mut Dice<'_>) -> f64 {
    dice.signed(50.0, MAX_COORDINATE)
}

fn tile_size(dice: &mut Dice<'_>) -> f64 {
    dice.number(40.0..=160.0, MIN_TILE_SIZE..=MAX_TILE_SIZE)
}

fn density(dice: &mut Dice<'_>, usual: f64) -> f64 {
    dice.number(0.3..=usual, 0.0..=MAX_STAMPS_PER_TILE)
}

fn angle(dice: &mut Dice<'_>) -> f64 {
    let angle = dice.signed(MAX_ANGLE, MAX_ANGLE);
    dice.maybe(3, angle, |angle, _| (angle / 90.0).round() * 90.0)
}

fn brightness(dice: &mut Dice<'_>) -> [f64; 2] {
    dice.pair(0.2..=1.2, 0.0..=1.0)
}

fn feather(dice: &mut Dice<'_>) -> [f64; 2] {
    [(); 2].map(|()| dice.number(-10.0..=50.0, 0.0..=MAX_FEATHER))
}

fn scale(dice: &mut Dice<'_>, usual: f64) -> f64 {
    dice.number(usual / 10.0..=usual, MIN_NOISE_SCALE..=MAX_NOISE_SCALE)
}

fn blur(dice: &mut Dice<'_>, size: f64) -> f64 {
    dice.number(-0.04..=0.08, 0.0..=MAX_BLUR_RATIO) * size
}

fn clump(dice: &mut Dice<'_>) -> Clump {
    Clump::new(scale(dice, 200.0), dice.share())
}

/// A stamp or landmark layer, and the ridge that it stands on.
pub(super) fn hillside<'a>(
    dice: &mut Dice<'_>,
    arena: &'a Arena,
    [own, ground]: [Plane<'a>; 2],
) -> [&'a dyn Layer; 2] {
    let ridge = &*arena.alloc(hills(dice, ground));
    let (lean, foot) = (
        dice.maybe(2, 0.0, |_, dice| dice.share()),
        dice.pair(0.0..=100.0, 0.0..=100.0),
    );
    if dice.one_in(4) {
        let layer = lone(dice, arena, own).with_stand_on(ridge).with_lean(lean);
        return [
            arena.alloc(dice.maybe(3, layer, |it, _| it.with_foot(foot))),
            ridge,
        ];
    }
    let layer = strewn(dice, arena, own)
        .with_stand_on(ridge)
        .with_lean(lean);
    [
        arena.alloc(dice.maybe(3, layer, |it, _| it.with_foot(foot))),
        ridge,
    ]
}

fn strewn<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> StampLayer<'a> {
    let family = family(dice, arena);
    let size = family.size()[1];
    let density = density(dice, 3.0) / family.base_density();
    let layer = StampLayer::new(plane, family, tile_size(dice), density)
        .with_blur(blur(dice, size))
        .with_size_scale(dice.pair(0.4..=1.6, 0.0..=(MAX_STAMP_SIZE / size).min(f64::MAX)))
        .with_rotate(!dice.one_in(3))
        .with_mirror(dice.one_in(2))
        .with_snap(dice.one_in(5))
        .with_seed(seed(dice));
    let layer = dice.maybe(4, layer, |layer, dice| layer.with_clump(clump(dice)));
    dice.maybe(3, layer, |layer, dice| {
        layer.with_spacing(dice.number(0.1..=1.2, 0.0..=MAX_SPACING))
    })
}

fn stamp<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = strewn(dice, arena, plane);
    let layer = dice.maybe(5, layer, |layer, dice| layer.with_ground(line(dice)));
    arena.alloc(dice.maybe(8, layer, |layer, dice| layer.with_ceiling(line(dice))))
}

fn stars<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = StarsLayer::new(plane)
        .with_tile_size(tile_size(dice))
        .with_density(density(dice, 10.0))
        .with_size(dice.pair(0.3..=6.0, 0.0..=MAX_STAR_SIZE))
        .with_brightness(brightness(dice))
        .with_glow(dice.share())
        .with_glint(dice.share())
        .with_twinkle_speed(dice.number(0.1..=3.0, 0.0..=MAX_TWINKLE_SPEED))
        .with_seed(seed(dice));
    let layer = dice.maybe(3, layer, |layer, dice| layer.with_twinkle(dice.share()));
    let layer = dice.maybe(3, layer, |layer, dice| layer.with_clump(clump(dice)));
    arena.alloc(dice.maybe(2, layer, |layer, dice| layer.with_feather(feather(dice))))
}

fn fbm<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = FbmLayer::new(plane)
        .with_scale([scale(dice, 300.0), scale(dice, 300.0)])
        .with_angle(angle(dice))
        .with_octaves(dice.int(1..=MAX_OCTAVES))
        .with_gain(dice.share())
        .with_warp(dice.share())
        .with_coverage(dice.share())
        .with_softness(dice.share())
        .with_contrast(dice.share())
        .with_seed(seed(dice));
    arena.alloc(dice.maybe(2, layer, |layer, dice| layer.with_feather(feather(dice))))
}

fn dust_streaks<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = DustStreaksLayer::new(plane)
        .with_tile_size(tile_size(dice))
        .with_density(density(dice, 4.0))
        .with_length(dice.pair(2.0..=120.0, 0.0..=MAX_STREAK_LENGTH))
        .with_width(dice.number(0.3..=5.0, 0.0..=MAX_STREAK_WIDTH))
        .with_angle(angle(dice))
        .with_brightness(brightness(dice))
        .with_seed(seed(dice));
    arena.alloc(dice.maybe(2, layer, |layer, dice| layer.with_feather(feather(dice))))
}

fn fine_grain<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = FineGrainLayer::new(plane)
        .with_size(scale(dice, 6.0))
        .with_coverage(dice.share())
        .with_strength(dice.share())
        .with_seed(seed(dice));
    arena.alloc(dice.maybe(2, layer, |layer, dice| layer.with_feather(feather(dice))))
}

fn ridge<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    arena.alloc(hills(dice, plane))
}

fn hills<'a>(dice: &mut Dice<'_>, plane: Plane<'a>) -> RidgeLayer<'a> {
    let layer = RidgeLayer::new(plane)
        .with_height(dice.number(5.0..=120.0, 0.0..=MAX_RIDGE_HEIGHT))
        .with_wavelength(scale(dice, 300.0))
        .with_octaves(dice.int(1..=MAX_OCTAVES))
        .with_roughness(dice.share())
        .with_sharpness(dice.share())
        .with_blur(dice.number(-4.0..=5.0, 0.0..=MAX_RIDGE_BLUR))
        .with_seed(seed(dice));
    let layer = dice.maybe(2, layer, |layer, dice| layer.with_ground(line(dice)));
    dice.maybe(4, layer, |layer, dice| layer.with_ceiling(line(dice)))
}

fn landmark<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    arena.alloc(lone(dice, arena, plane))
}

fn lone<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> LandmarkLayer<'a> {
    let family = family(dice, arena);
    let size = dice.number(10.0..=200.0, 0.0..=MAX_STAMP_SIZE);
    LandmarkLayer::new(plane, family)
        .with_position([line(dice), line(dice)])
        .with_size(size)
        .with_variant(dice.int(0..=family.variant_count() as u32 - 1) as usize)
        .with_blur(blur(dice, size))
        .with_angle(angle(dice))
        .with_mirror(dice.one_in(2))
}
