//! Random edits of a recipe's text, and small panels to draw it on.

use multiplane::{Motion, View};
use multiplane_raster::Depth;

use super::Dice;
use crate::{Cut, Memory, Rig, Target};

/// A line of a recipe with one of its numbers changed, be it in a key, a path or a colour. `None` if
/// it has no number. The recipe may no longer be valid.
pub fn edit(dice: &mut Dice<'_>, line: &str) -> Option<String> {
    let is_digit = |letter: char| letter.is_ascii_digit() || letter == '.';
    let mut numbers = Vec::new();
    for word in line.split(|letter| !is_digit(letter)) {
        let start = word.as_ptr().addr() - line.as_ptr().addr();
        numbers.extend(
            word.parse::<f64>()
                .map(|number| (start, start + word.len(), number)),
        );
    }
    let (start, end, number) = (!numbers.is_empty()).then(|| dice.pick(&numbers))?;
    let changed = dice.pick(&[number + 1.0, number / 2.0, number * 2.0, number * 20.0]);
    Some(format!("{}{changed}{}", &line[..start], &line[end..]))
}

/// A tiny or odd view of the 200 x 140 units round the origin, and a backend that has anything from
/// the least storage to plenty.
pub fn panel(dice: &mut Dice<'_>) -> (View, Rig) {
    let [width, height] = dice.pick(&[[64, 64], [96, 64], [84, 48], [128, 32], [33, 47], [7, 5]]);
    let view = View::new(width, height)
        .and_then(|view| view.with_zoom(dice.pick(&[0.3, 0.5, 0.5, 2.0])))
        .and_then(|view| view.with_rotation(dice.pick(&[0.0, 0.0, 0.0, 30.0])))
        .unwrap()
        .with_motion(dice.pick(&[Motion::Snapped, Motion::Snapped, Motion::Smooth]));
    let rig = Rig {
        depth: dice.pick(&[Depth::Four, Depth::Four, Depth::Eight]),
        memory: Memory::Lent {
            layers: dice.pick(&[0, 1, 6, 100, 100]),
            paint_rows: dice.pick(&[1, 16]),
        },
        cut: dice.pick(&[Cut::Whole, Cut::Strips(13)]),
        ..Rig::new(dice.pick(&[Target::Rgb565, Target::Gray8]))
    };
    (view, dice.maybe(4, rig, |_, _| Rig::SKIA))
}
