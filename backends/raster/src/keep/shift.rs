//! Moves words within a slice.

use core::cell::Cell;
use core::ops::Range;

use crate::features::keep_rolled;

/// As `copy_within`. The `memmove` of a bare-metal target takes twice the instructions.
pub(crate) fn shift(words: &mut [u32], from: Range<usize>, to: usize) {
    let words = Cell::from_mut(words).as_slice_of_cells();
    let (is_rising, to) = (to > from.start, &words[to..to + from.len()]);
    let (from, from_rest) = words[from].as_chunks::<4>();
    let (to, to_rest) = to.as_chunks::<4>();
    let (fours, rest) = (from.iter().zip(to), from_rest.iter().zip(to_rest));
    let one = |(from, to): (&Cell<u32>, &Cell<u32>)| {
        to.set(from.get());
        keep_rolled();
    };
    let four = |([a, b, c, d], to): (&[Cell<u32>; 4], &[Cell<u32>; 4])| {
        let words = [a.get(), b.get(), c.get(), d.get()];
        to.iter().zip(words).for_each(|(to, word)| to.set(word));
        keep_rolled();
    };
    if is_rising {
        rest.rev().for_each(one);
        fours.rev().for_each(four);
    } else {
        fours.for_each(four);
        rest.for_each(one);
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn it_moves_as_copy_within_does() {
        for (start, length, to) in (0..8 * 14 * 8).map(|case| (case % 8, case / 64, case / 8 % 8)) {
            let mut ours: [u32; 21] = core::array::from_fn(|at| at as u32);
            let mut theirs = ours;
            super::shift(&mut ours, start..start + length, to);
            theirs.copy_within(start..start + length, to);
            assert_eq!(ours, theirs);
        }
    }
}
