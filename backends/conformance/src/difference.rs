//! How far one picture lies from another.

use std::fmt;

use crate::Picture;

/// The error of a picture, in levels of 255.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Difference {
    /// The mean error of the red, green and blue channels.
    pub mean: f64,
    /// The largest error in any channel, alpha included.
    pub worst: f64,
    /// The column and row of the worst error.
    pub worst_at: [u32; 2],
}

impl Difference {
    /// Compares two pictures pixel by pixel.
    ///
    /// # Panics
    /// If their sizes differ.
    pub fn between(expected: &Picture, actual: &Picture) -> Self {
        Self::over_blocks(expected, actual, 1)
    }

    /// Compares the means of squares that are `side` pixels across. The last in each row and column
    /// moves back to stay whole, since part of a dither pattern has the wrong mean. For the same
    /// reason, a picture too small for one square shows no error.
    pub(crate) fn over_blocks(expected: &Picture, actual: &Picture, side: u32) -> Self {
        let size = [expected.width(), expected.height()];
        assert_eq!(size, [actual.width(), actual.height()], "the sizes differ");
        let spans = |length: u32| {
            (0..length).step_by(side as usize).filter_map(move |start| {
                let end = start.saturating_add(side).min(length);
                Some(end.checked_sub(side)?..end)
            })
        };
        let (mut found, mut blocks) = (Self::default(), 0_u32);
        for rows in spans(size[1]) {
            for columns in spans(size[0]) {
                let mut sums = [0.0; 4];
                for (x, y) in rows
                    .clone()
                    .flat_map(|y| columns.clone().map(move |x| (x, y)))
                {
                    let (wanted, got) = (expected.at(x, y), actual.at(x, y));
                    (0..4).for_each(|c| sums[c] += f64::from(wanted[c]) - f64::from(got[c]));
                }
                let errors = sums.map(|sum| sum.abs() / (rows.len() * columns.len()) as f64);
                let worst = errors.into_iter().fold(0.0, f64::max);
                if worst > found.worst {
                    (found.worst, found.worst_at) = (worst, [columns.start, rows.start]);
                }
                found.mean += errors[..3].iter().sum::<f64>() / 3.0;
                blocks += 1;
            }
        }
        found.mean /= f64::from(blocks.max(1));
        found
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "mean {:.2}, worst {:.0}", self.mean, self.worst)
    }
}

/// How much error passes.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Tolerance {
    pub(crate) mean: f64,
    pub(crate) worst: f64,
    pub(crate) block: u32,
}

impl Tolerance {
    pub(crate) fn measure(self, expected: &Picture, actual: &Picture) -> Difference {
        Difference::over_blocks(expected, actual, self.block)
    }

    pub(crate) fn allows(self, difference: Difference) -> bool {
        difference.mean <= self.mean && difference.worst <= self.worst
    }

    /// Looks for a simple mistake that would turn `expected` into `actual`, drawn over `before`.
    pub(crate) fn explain(
        self,
        before: &Picture,
        expected: &Picture,
        actual: &Picture,
    ) -> Option<&'static str> {
        let flipped = expected.map(|x, y| expected.at(x, expected.height() - 1 - y));
        let swapped = expected.map(|x, y| {
            let [r, g, b, a] = expected.at(x, y);
            [b, g, r, a]
        });
        let mistakes = [
            (
                before,
                "Nothing was drawn, or the target was not read back.",
            ),
            (&flipped, "The picture is upside down: row 0 is the top."),
            (&swapped, "Red and blue are swapped."),
        ];
        mistakes
            .into_iter()
            .find(|(mistaken, _)| self.allows(self.measure(mistaken, actual)))
            .map(|(_, explanation)| explanation)
    }
}
