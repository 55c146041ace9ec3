//! Random shapes and families.

use multiplane::limits::{MAX_PATH_COORDINATE, MAX_STAMP_SIZE};
use multiplane::{Family, Segment, Shape};

use super::{Arena, Dice};

/// A family of one to three variants.
pub fn family<'a>(dice: &mut Dice<'_>, arena: &'a Arena) -> &'a Family<'a> {
    let count = dice.int(1..=3) as usize;
    let shapes = arena.alloc_slice_fill_with(count, |_| shape(dice, arena));
    let size = dice.pair(4.0..=110.0, 0.0..=MAX_STAMP_SIZE);
    arena.alloc(Family::new("random", dice.float(0.5..=2.0), size, shapes))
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
