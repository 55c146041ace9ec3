//! One row of a texture, as runs of a fixed size, so that it can be searched and walked either way.
//!
//! Two bytes count the runs, with the top bit set if all are opaque. The runs follow, and then the
//! texels that they refer to: a byte each if the texture has a palette, and otherwise four.

use core::ops::Range;

use super::{CLEAR, Rgba};
use crate::limits::MAX_IMAGE_SIDE;

/// Premultiplied texels, in the form that they are packed in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Texels<'a> {
    /// All have this place in the [palette](crate::Tiling::palette).
    Index(u8),
    /// Each has its place in the palette.
    Indices(&'a [u8]),
    /// All have this colour.
    Color([u8; 4]),
    /// Each has its colour.
    Colors(&'a [[u8; 4]]),
}

/// A run is two numbers of 16 bits. The first is its last column, under these flags. The second is
/// where its texels start, or the palette index itself of a flat run. The flags leave 13 bits for
/// the column, so its 14th is the top bit of the second number.
#[derive(Clone, Copy)]
pub(super) struct Run {
    head: u16,
    value: u16,
    wide: u16,
}

impl Run {
    pub(super) const OPAQUE: u16 = 1 << 15;
    pub(super) const FLAT: u16 = 1 << 14;
    pub(super) const CLEAR: u16 = 1 << 13;

    /// The bit of the second number that belongs to the column, where an image can be that wide.
    const WIDE: u16 = ((MAX_IMAGE_SIDE - 1) >> 13 << 15) as u16;

    #[cfg(feature = "alloc")]
    pub(super) const fn encode(end: usize, flags: u16, value: u16) -> [u16; 2] {
        let last = (end - 1) as u16;
        [last & (Self::CLEAR - 1) | flags, value | last >> 13 << 15]
    }

    #[inline(always)]
    const fn read(&[a, b, c, d]: &[u8; 4]) -> Self {
        let tail = u16::from_le_bytes([c, d]);
        Self {
            head: u16::from_le_bytes([a, b]),
            value: tail & !Self::WIDE,
            wide: tail & Self::WIDE,
        }
    }

    #[inline(always)]
    const fn end(self) -> usize {
        (self.head & (Self::CLEAR - 1) | self.wide >> 2) as usize + 1
    }

    #[inline(always)]
    pub(super) const fn is(self, flag: u16) -> bool {
        self.head & flag != 0
    }
}

/// Some columns of one run.
pub(super) struct Piece {
    pub(super) run: Run,
    pub(super) columns: Range<usize>,
    /// The run's columns before these.
    skipped: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub(super) is_opaque: bool,
    runs: &'a [[u8; 4]],
    data: &'a [u8],
    palette: &'a [Rgba],
}

impl<'a> Line<'a> {
    #[inline]
    pub(super) fn new(bytes: &'a [u8], palette: &'a [Rgba]) -> Option<Self> {
        let (&count, rest) = bytes.split_first_chunk()?;
        let count = u16::from_le_bytes(count);
        let (runs, data) = rest.split_at_checked(4 * usize::from(count & !Run::OPAQUE))?;
        Some(Self {
            is_opaque: count & Run::OPAQUE != 0,
            runs: runs.as_chunks().0,
            data,
            palette,
        })
    }

    #[inline]
    pub(super) fn is_clear(&self) -> bool {
        matches!(self.runs, [only] if Run::read(only).is(Run::CLEAR))
    }

    /// Visits the runs that some `columns` cross, from the left or else from the right.
    #[inline(always)]
    pub(super) fn walk(&self, columns: Range<usize>, backward: bool, mut visit: impl FnMut(Piece)) {
        let first = if backward {
            columns.end - 1
        } else {
            columns.start
        };
        let mut nth = self.holding(first);
        loop {
            let (start, run) = (self.start(nth), Run::read(&self.runs[nth]));
            let (left, right) = (start.max(columns.start), run.end().min(columns.end));
            visit(Piece {
                run,
                columns: left..right,
                skipped: left - start,
            });
            match backward {
                true if left > columns.start => nth -= 1,
                false if right < columns.end => nth += 1,
                _ => return,
            }
        }
    }

    #[inline(always)]
    fn holding(&self, column: usize) -> usize {
        match column {
            0 => 0,
            _ => self
                .runs
                .partition_point(|run| Run::read(run).end() <= column),
        }
    }

    #[inline(always)]
    fn start(&self, nth: usize) -> usize {
        let before = self.runs.get(nth.wrapping_sub(1));
        before.map_or(0, |run| Run::read(run).end())
    }

    /// The texels of a piece that is not clear.
    #[inline(always)]
    pub(super) fn texels(&self, piece: &Piece) -> Texels<'a> {
        let value = usize::from(piece.run.value);
        let places = value + piece.skipped..value + piece.skipped + piece.columns.len();
        match (self.palette.is_empty(), piece.run.is(Run::FLAT)) {
            (false, true) => Texels::Index(value as u8),
            (false, false) => Texels::Indices(&self.data[places]),
            (true, true) => Texels::Color(self.data.as_chunks().0[value]),
            (true, false) => Texels::Colors(&self.data.as_chunks().0[places]),
        }
    }

    /// The runs from column `first` on, if there is a palette.
    #[inline(always)]
    pub(super) fn index_runs(&self, first: usize) -> IndexRuns<'a> {
        let nth = self.holding(first);
        IndexRuns {
            runs: self.runs[nth..].iter(),
            data: self.data,
            column: first,
            skipped: first - self.start(nth),
        }
    }

    /// The colour of all these `columns`, if one flat run holds them.
    pub(super) fn flat(&self, columns: Range<usize>) -> Option<Rgba> {
        let run = Run::read(&self.runs[self.holding(columns.start)]);
        let color = || match self.palette {
            _ if run.is(Run::CLEAR) => CLEAR,
            [] => self.data.as_chunks().0[usize::from(run.value)],
            palette => palette[usize::from(run.value)],
        };
        (run.is(Run::FLAT | Run::CLEAR) && run.end() >= columns.end).then(color)
    }

    /// Writes the colours from column `first` on.
    pub(super) fn read(&self, first: usize, colors: &mut [Rgba]) {
        if colors.is_empty() {
            return;
        }
        self.walk(first..first + colors.len(), false, |piece| {
            let colors = &mut colors[piece.columns.start - first..piece.columns.end - first];
            if piece.run.is(Run::CLEAR) {
                return colors.fill(CLEAR);
            }
            match self.texels(&piece) {
                Texels::Index(index) => colors.fill(self.palette[usize::from(index)]),
                Texels::Color(color) => colors.fill(color),
                Texels::Colors(source) => colors.copy_from_slice(source),
                Texels::Indices(indices) => {
                    for (color, &index) in colors.iter_mut().zip(indices) {
                        *color = self.palette[usize::from(index)];
                    }
                }
            }
        });
    }

    /// Whether the runs fill the width exactly, and refer only to what is there.
    pub(super) fn is_sound(&self, width: usize) -> bool {
        let mut start = 0;
        let is_known = |index: usize| index < self.palette.len();
        let is_sound = |run: Run| {
            let length = run.end().saturating_sub(start);
            start = run.end();
            let value = usize::from(run.value);
            let places = value..value + if run.is(Run::FLAT) { 1 } else { length };
            let has_texels = match self.palette {
                _ if run.is(Run::CLEAR) => true,
                [] => (self.data.as_chunks().0.get(places))
                    .is_some_and(|colors| colors.iter().all(is_premultiplied)),
                _ if run.is(Run::FLAT) => is_known(value),
                _ => (self.data.get(places))
                    .is_some_and(|indices| indices.iter().all(|&index| is_known(index.into()))),
            };
            length > 0 && has_texels
        };
        self.runs.iter().map(Run::read).all(is_sound) && start == width
    }
}

/// The rest of a row of an image that has a palette, for `multiplane-raster`. Each run comes with
/// its length.
#[doc(hidden)]
#[derive(Clone, Debug)]
pub struct IndexRuns<'a> {
    runs: core::slice::Iter<'a, [u8; 4]>,
    data: &'a [u8],
    column: usize,
    /// The texels of the next run that lie before that column.
    skipped: usize,
}

/// What a run holds. Indices go on past its end.
#[doc(hidden)]
#[derive(Clone, Copy, Debug)]
pub enum IndexRun<'a> {
    Clear,
    Flat(u8),
    Opaque(&'a [u8]),
    Mixed(&'a [u8]),
}

impl<'a> Iterator for IndexRuns<'a> {
    type Item = (usize, IndexRun<'a>);

    #[inline(always)]
    fn next(&mut self) -> Option<Self::Item> {
        let run = Run::read(self.runs.next()?);
        let length = run.end() - core::mem::replace(&mut self.column, run.end());
        let first = usize::from(run.value) + core::mem::take(&mut self.skipped);
        let texels = if run.is(Run::CLEAR) {
            IndexRun::Clear
        } else if run.is(Run::FLAT) {
            IndexRun::Flat(run.value as u8)
        } else if run.is(Run::OPAQUE) {
            IndexRun::Opaque(self.data.get(first..)?)
        } else {
            IndexRun::Mixed(self.data.get(first..)?)
        };
        Some((length, texels))
    }
}

pub(super) fn is_premultiplied(&[r, g, b, a]: &Rgba) -> bool {
    r.max(g).max(b) <= a
}
