//! Random images, and stamps in colour and of pixel art.

use multiplane::limits::{
    MAX_COORDINATE, MAX_IMAGE_FPS, MAX_IMAGE_GAP, MAX_IMAGE_SCALE, MAX_STAMP_SIZE, MIN_IMAGE_SCALE,
};
use multiplane::{
    Edge, Family, Filter, Image, ImageLayer, LandmarkLayer, Layer, Pixels, Plane, Repeat, Shape,
    StampLayer,
};

use super::biome::tint;
use super::layers::Maker;
use super::{Arena, Dice};

pub(super) const KINDS: [(&str, Maker); 4] = [
    ("image", image),
    ("image", image),
    ("stamp", stamp),
    ("landmark", landmark),
];

/// Pixels in runs of every kind and length, in few colours or in many.
pub fn pixels(dice: &mut Dice<'_>, [width, height]: [u32; 2]) -> Vec<[u8; 4]> {
    let dice = &mut Dice::seeded(dice.bits());
    let levels = dice.pick(&[2, 255]);
    let (mut left, mut is_flat, mut alpha, mut color) = (0, false, 0, [0; 3]);
    let next = |_| {
        if left == 0 {
            left = dice.pick(&[1, 2, 5, 11, 20, 70, 700]);
            (is_flat, alpha) = (dice.one_in(2), dice.pick(&[0, 90, 255, 255]));
        }
        left -= 1;
        if !is_flat {
            color = color.map(|_| (dice.int(0..=levels) * 255 / levels) as u8);
        }
        [color[0], color[1], color[2], alpha]
    };
    (0..width * height).map(next).collect()
}

fn image<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let (filter, frames) = (dice.pick(&Filter::ALL), dice.pick(&[1, 1, 3]));
    let size = [
        dice.pick(&[1, 7, 40, 151]),
        frames * dice.pick(&[1, 16, 45]),
    ];
    let pixels = pixels(dice, size);
    let source = Pixels::new(size[0], size[1], pixels.as_flattened()).with_frames([1, frames]);
    let packed = arena.alloc_slice_copy(&source.with_filter(filter).pack().unwrap());
    let any = dice.number(0.3..=4.0, MIN_IMAGE_SCALE..=MAX_IMAGE_SCALE);
    let scale = dice.pick(&[1.0, 1.0, 3.0, any]);
    let gap = |dice: &mut Dice<'_>| {
        let any = dice.number(0.0..=30.0, 0.0..=MAX_IMAGE_GAP * scale);
        dice.pick(&[0.0, 0.0, any.floor(), any])
    };
    let repeat = dice.pick(&[Repeat::X, Repeat::X, Repeat::Y, Repeat::Both, Repeat::None]);
    let layer = ImageLayer::new(plane, Image::new(packed))
        .with_position([(); 2].map(|()| dice.signed(50.0, MAX_COORDINATE)))
        .with_scale(scale)
        .with_repeat(repeat)
        .with_gap([gap(dice), gap(dice)])
        .with_mirror(dice.one_in(2))
        .with_filter(filter);
    let edges: [&[Edge]; 3] = [&[Edge::Top], &[Edge::Bottom], &Edge::ALL];
    let layer = dice.maybe(3, layer, |it, dice| it.with_extend(dice.pick(&edges)));
    let layer = dice.maybe(3, layer, |it, dice| it.with_haze(tint(dice), dice.share()));
    arena.alloc(match frames {
        1 => layer,
        _ => layer.with_fps(dice.number(1.0..=12.0, 0.0..=MAX_IMAGE_FPS)),
    })
}

/// One in colour, perhaps with a silhouette in it, or else a plain one.
fn family<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> &'a Family<'a> {
    if dice.one_in(4) {
        return super::family(dice, arena);
    }
    let count = dice.int(1..=3) as usize;
    let shapes = arena.alloc_slice_fill_with(count, |nth| {
        let size = [(); 2].map(|()| dice.int(1..=21));
        let rgba = arena.alloc_slice_copy(pixels(dice, size).as_flattened());
        if nth == 2 {
            crate::specimens::SQUARE
        } else {
            Shape::color(size[0], size[1], rgba)
        }
    });
    let size = dice.pair(4.0..=70.0, 0.0..=MAX_STAMP_SIZE);
    arena.alloc(Family::new("random", 1.0, size, shapes))
}

fn stamp<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let family = family(dice, arena);
    let layer = StampLayer::new(
        plane,
        family,
        dice.float(40.0..=160.0),
        dice.float(0.5..=3.0),
    )
    .with_rotate(dice.one_in(2))
    .with_mirror(dice.one_in(2));
    let layer = match dice.int(0..=3) {
        0 | 1 => layer.with_filter(Filter::Nearest),
        2 => layer.with_blur(family.size()[1] / 30.0),
        _ => layer,
    };
    let line = |dice: &mut Dice<'_>| dice.signed(50.0, MAX_COORDINATE);
    let layer = dice.maybe(2, layer, |it, dice| it.with_ground(line(dice)));
    let layer = dice.maybe(5, layer, |it, dice| it.with_ceiling(line(dice)));
    let layer = dice.maybe(2, layer, |it, dice| it.with_ground_tint(tint(dice)));
    arena.alloc(dice.maybe(3, layer, |it, dice| it.with_haze(tint(dice), dice.share())))
}

fn landmark<'a>(dice: &mut Dice<'_>, arena: &'a Arena, plane: Plane<'a>) -> &'a dyn Layer {
    let layer = LandmarkLayer::new(plane, family(dice, arena))
        .with_position([(); 2].map(|()| dice.signed(50.0, MAX_COORDINATE)))
        .with_size(dice.number(10.0..=200.0, 0.0..=MAX_STAMP_SIZE))
        .with_angle(dice.pick(&[0.0, 0.0, 90.0, 33.0]))
        .with_mirror(dice.one_in(2))
        .with_filter(dice.pick(&Filter::ALL));
    arena.alloc(dice.maybe(3, layer, |it, dice| it.with_haze(tint(dice), dice.share())))
}
