//! Random shapes and families.

use multiplane::limits::{MAX_FPS, MAX_PATH_COORDINATE, MAX_STAMP_SIZE, MAX_WEIGHT};
use multiplane::{Family, Segment, Shape, Variant};

use super::{Arena, Dice};

/// A family of one to three shapes, which may have weights or be frames.
pub fn family<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> &'a Family<'a> {
    let count = dice.int(1..=3) as usize;
    let shapes = arena.alloc_slice_fill_with(count, |_| shape(dice, arena));
    let size = dice.pair(4.0..=110.0, 0.0..=MAX_STAMP_SIZE);
    let family = Family::new("random", dice.float(0.5..=2.0), size, shapes);
    arena.alloc(dice.maybe(3, family, |family, dice| {
        let first = dice.int(1..=count as u32) as usize;
        let frames = [first, count - first]
            .into_iter()
            .filter(|&frames| frames > 0);
        let variants: Vec<_> = frames.map(|frames| variant(dice, frames)).collect();
        family.with_variants(arena.alloc_slice_copy(&variants))
    }))
}

fn variant(dice: &mut Dice<'_>, frames: usize) -> Variant {
    Variant::new()
        .with_frames(frames)
        .with_weight(dice.number(0.1..=3.0, 0.0..=MAX_WEIGHT))
        .with_fps(dice.number(0.2..=12.0, 0.0..=MAX_FPS))
}

/// Lines and curves that cross themselves, leave the box and may never close.
pub fn outline(dice: &mut Dice<'_>, segments: u32) -> Vec<Segment> {
    let point = |dice: &mut Dice<'_>| {
        let limits = -MAX_PATH_COORDINATE..=MAX_PATH_COORDINATE;
        let point = [(); 2].map(|()| dice.number(-5.0..=105.0, limits.clone()) as f32);
        // Edges that fall exactly on a texel's are a case of their own.
        dice.maybe(4, point, |point, _| {
            point.map(|at| (at / 25.0).round() * 25.0)
        })
    };
    let first = Segment::Move(point(dice));
    let rest = (0..segments).map(|_| match dice.int(0..=11) {
        0..=6 => Segment::Line(point(dice)),
        7 => Segment::Quad(point(dice), point(dice)),
        8 | 9 => Segment::Cubic(point(dice), point(dice), point(dice)),
        10 => Segment::Move(point(dice)),
        _ => Segment::Close,
    });
    [first].into_iter().chain(rest).collect()
}

fn shape<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> Shape<'a> {
    match dice.int(0..=5) {
        0..=3 => {
            let segments = dice.int(3..=9);
            Shape::path(arena.alloc_slice_copy(&outline(dice, segments)))
        }
        4 => crate::specimens::SQUARE,
        _ => {
            let [width, height] = [(); 2].map(|()| dice.int(1..=9));
            let mut texels = Dice::seeded(dice.bits());
            let coverage = arena.alloc_slice_fill_with((width * height) as usize, |_| {
                (texels.share() * 255.0) as u8
            });
            Shape::coverage(width, height, coverage)
        }
    }
}
