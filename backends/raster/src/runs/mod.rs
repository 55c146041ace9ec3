//! 4-bit coverage for small CPUs, kept as runs of equal pixels.
//!
//! Silhouettes are mostly empty or solid, so a layer takes about a tenth of a byte for each pixel,
//! and its blit has nothing to search for. The lines lie end to end. To scroll, they are all
//! rewritten in one pass, which is cheap because they are so short.

mod blends;
mod brush;
mod ground;
mod level;
mod line;
mod open;
mod rewrite;
mod run;

use multiplane::Rect;

pub(crate) use ground::Ground;
pub(crate) use open::{OpenRuns, spare_bytes};
use run::Run;

/// A window on a layer's sheet, as lines of runs at the start of its memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Runs {
    /// In buffer coordinates.
    window: Rect,
    words: usize,
    /// A row and where its line starts, so that each strip reads on from the last.
    cursor: (i32, usize),
}

impl Runs {
    /// Room for an edge in every sixteen pixels, which is several times what most layers have.
    pub(crate) const fn ample_bytes(width: usize, height: usize) -> usize {
        // A rewrite needs room for one more line.
        size_of::<Run>() * (width.div_ceil(16) + 1) * (height + 1)
    }

    /// Where the line of row `y` starts.
    fn seek(&self, memory: &[u32], y: i32) -> usize {
        let (row, at) = if self.cursor.0 <= y {
            self.cursor
        } else {
            (self.window.top, 0)
        };
        (row..y).fold(at, |at, _| at + line_length(&memory[at..]))
    }
}

/// The words of the first of some lines.
fn line_length(lines: &[u32]) -> usize {
    lines
        .iter()
        .take_while(|&&run| !Run(run).ends_line())
        .count()
        + 1
}
