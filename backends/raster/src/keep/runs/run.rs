//! The word that lines are made of.

use super::level::{EMPTY, SOLID, quantize};

/// A run of one level, and the edge that follows it.
///
/// | Bits | Hold |
/// |---|---|
/// | 31 to 12 | The levels of up to five pixels of edge, the first at the top, then zeros |
/// | 11 | Whether it ends its line |
/// | 10 | Whether the run has any coverage |
/// | 9 to 0 | Its pixels, less one. If it has coverage, the top four bits are its level instead |
#[derive(Clone, Copy)]
pub(crate) struct CoverageRun(pub(crate) u32);

const EDGE: u32 = 0xffff_f000;
const ENDS_LINE: u32 = 1 << 11;
const INKED: u32 = 1 << 10;

impl CoverageRun {
    /// A placeholder that nothing can be added to.
    pub(super) const CLOSED: Self = Self(EDGE);

    /// One pixel.
    #[inline(always)]
    pub(super) const fn new(level: u32) -> Self {
        Self(if level == EMPTY {
            0
        } else {
            INKED | level << 6
        })
    }

    #[inline(always)]
    pub(crate) const fn is_inked(self) -> bool {
        self.0 & INKED != 0
    }

    #[inline(always)]
    pub(crate) const fn level(self) -> u32 {
        if self.is_inked() {
            self.0 >> 6 & 15
        } else {
            EMPTY
        }
    }

    #[inline(always)]
    const fn longest(self) -> u32 {
        if self.is_inked() { 1 << 6 } else { 1 << 10 }
    }

    /// The pixels before the edge.
    #[inline(always)]
    pub(crate) const fn count(self) -> u32 {
        (self.0 & (self.longest() - 1)) + 1
    }

    #[inline(always)]
    pub(crate) const fn edge(self) -> EdgeLevels {
        EdgeLevels(self.0 & EDGE)
    }

    #[inline(always)]
    pub(crate) const fn ends_line(self) -> bool {
        self.0 & ENDS_LINE != 0
    }

    /// Whether it is a whole line, given that it starts one, with nothing on it.
    #[inline(always)]
    pub(crate) const fn is_blank_line(self) -> bool {
        self.0 / INKED == ENDS_LINE / INKED
    }

    #[inline(always)]
    pub(crate) const fn ending_line(self, ends: bool) -> Self {
        Self(self.0 & !ENDS_LINE | if ends { ENDS_LINE } else { 0 })
    }

    /// How many more pixels of this level the run could hold.
    #[inline(always)]
    pub(super) const fn room_for(self, level: u32) -> u32 {
        let first = Self::new(level);
        (first.longest() - 1).saturating_sub(self.0.wrapping_sub(first.0))
    }

    /// Adds a pixel that is neither empty nor solid to its edge, and tells whether it could.
    #[inline(always)]
    pub(super) fn add_edge(&mut self, level: u32) -> bool {
        let shift = match self.0 {
            // A long run that is not flat is part of a gradient, and the next level will be long too.
            ..0x1000 if self.count() > 3 && !is_flat(self.level()) => return false,
            ..0x1000 => 28,
            word if word << 4 < 1 << 16 => 24,
            word if word << 8 < 1 << 20 => 20,
            word if word << 12 < 1 << 24 => 16,
            word if word << 16 < 1 << 28 => 12,
            _ => return false,
        };
        self.0 |= level << shift;
        true
    }

    /// If its edge has just one pixel, adds as much more of that edge as it can hold from some 8-bit
    /// `coverage`. Gives the pixels that it took. It is three times as quick as adding each.
    #[inline(always)]
    pub(super) fn continue_edge(&mut self, coverage: &[u8]) -> usize {
        let has_one = self.0 >> 28 != 0 && self.0 << 4 < 1 << 16;
        let Some(pixels) = coverage.first_chunk::<4>().filter(|_| has_one) else {
            return 0;
        };
        for (nth, &pixel) in pixels.iter().enumerate() {
            let level = quantize(pixel);
            if level.wrapping_sub(1) >= SOLID - 1 {
                return nth;
            }
            self.0 |= level << (24 - 4 * nth);
        }
        pixels.len()
    }

    /// This run and the `next` merged into one, if they fit.
    #[inline(always)]
    pub(super) fn joined(mut self, next: Self) -> Option<Self> {
        if self.room_for(next.level()) >= next.count() {
            return Some(Self(next.0 + self.count()));
        }
        if is_flat(next.level()) {
            return None;
        }
        let mut levels = (0..next.count()).map(|_| next.level()).chain(next.edge());
        levels
            .all(|level| self.add_edge(level))
            .then(|| self.ending_line(next.ends_line()))
    }

    /// Drops `pixels` from its left. If it has no more than that, gives how many are still to go.
    #[inline(always)]
    pub(super) fn drop_left(&mut self, mut pixels: u32) -> Option<u32> {
        while pixels >= self.count() {
            pixels -= self.count();
            let mut edge = self.edge();
            let Some(level) = edge.next() else {
                return Some(pixels);
            };
            self.0 = edge.0 | Self::new(level).0 | self.0 & ENDS_LINE;
        }
        self.0 -= pixels;
        None
    }

    /// The same, from its right.
    #[inline(always)]
    pub(super) fn drop_right(&mut self, pixels: u32) -> Option<u32> {
        let edge = self.edge().count() as u32;
        let Some(pixels) = pixels.checked_sub(edge) else {
            self.0 &= !EDGE | !(u32::MAX >> (4 * (edge - pixels)));
            return None;
        };
        let rest = pixels.checked_sub(self.count());
        if rest.is_none() {
            self.0 = (self.0 & !EDGE) - pixels;
        }
        rest
    }
}

#[inline(always)]
const fn is_flat(level: u32) -> bool {
    matches!(level, EMPTY | SOLID)
}

/// The levels of the pixels after a run. None is empty.
#[derive(Clone, Copy)]
pub(crate) struct EdgeLevels(u32);

impl EdgeLevels {
    pub(super) const NONE: Self = Self(0);
    pub(crate) const LONGEST: usize = 5;
}

impl Iterator for EdgeLevels {
    type Item = u32;

    #[inline(always)]
    fn next(&mut self) -> Option<u32> {
        let levels = self.0;
        self.0 <<= 4;
        (levels != 0).then_some(levels >> 28)
    }
}

/// What is left of the `run` that a line has after its first pixels. It may be one of the `rest`.
#[inline(always)]
pub(crate) fn first_run(
    mut run: CoverageRun,
    rest: &mut impl Iterator<Item = CoverageRun>,
    mut skipped: u32,
) -> CoverageRun {
    while let Some(further) = run.drop_left(skipped)
        && let Some(next) = rest.next()
    {
        (run, skipped) = (next, further);
    }
    run
}
