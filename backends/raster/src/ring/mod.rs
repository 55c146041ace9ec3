//! Coverage that is kept between frames, in rings that scroll.

pub(crate) mod bytes;
pub(crate) mod nibbles;
mod pool;

use core::ops::Range;

use multiplane::{Fingerprint, Rect};

use crate::paint::Scratch;
pub(crate) use pool::Pool;

/// The bits of coverage kept for each pixel of a layer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Depth {
    /// Sixteen levels: half the memory, and enough for a 16-bit or one-bit display.
    Four,
    /// 256 levels.
    #[default]
    Eight,
}

impl Depth {
    /// The pixels in a line that holds at least `width`.
    pub(crate) const fn pitch(self, width: usize) -> usize {
        match self {
            Self::Four => width.next_multiple_of(nibbles::WORD),
            Self::Eight => width.next_multiple_of(bytes::BLOCK),
        }
    }

    /// The rows that a line holds.
    pub(crate) const fn line_rows(self) -> usize {
        match self {
            Self::Four => 1,
            Self::Eight => bytes::ROWS,
        }
    }

    /// The lines that hold this many rows.
    pub(crate) const fn lines(self, rows: usize) -> usize {
        match self {
            Self::Four => rows,
            Self::Eight => rows.div_ceil(bytes::ROWS),
        }
    }

    /// The bytes of a line that holds at least `width`. They are a multiple of four, so that every line is aligned.
    pub(crate) const fn line_bytes(self, width: usize) -> usize {
        match self {
            Self::Four => self.pitch(width) / 2,
            Self::Eight => bytes::line_bytes(self.pitch(width)),
        }
    }
}

/// A window on a layer's sheet, stored in lines that wrap around on both axes. When the window
/// moves, what stays in view stays where it is in memory.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    pub(crate) depth: Depth,
    pub(crate) pitch: usize,
    rows: usize,
    line_bytes: usize,
    /// In buffer coordinates.
    window: Rect,
    /// The column and row that hold the window's top left pixel.
    corner: [usize; 2],
}

/// What a ring holds: a sheet, and its pixel at the buffer's corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Holding {
    pub(crate) content: Fingerprint,
    pub(crate) origin: [i64; 2],
}

/// The regions that still need painting, last first.
pub(crate) type Damage = heapless::Vec<Rect, 4>;

impl Ring {
    pub(crate) const fn new(depth: Depth, [width, height]: [usize; 2], window: Rect) -> Self {
        let (pitch, line_bytes) = (depth.pitch(width), depth.line_bytes(width));
        Self {
            depth,
            pitch,
            rows: depth.lines(height) * depth.line_rows(),
            line_bytes,
            window,
            corner: [0; 2],
        }
    }

    /// Two lines that a tall window passes through, from top to bottom.
    pub(crate) const fn passing(depth: Depth, window: Rect) -> Self {
        Self::new(
            depth,
            [window.width() as usize, 2 * depth.line_rows()],
            window,
        )
    }

    pub(crate) const fn bytes(&self) -> usize {
        self.depth.lines(self.rows) * self.line_bytes
    }

    /// Lines this ring up with `old`, so as to reuse its memory as it is. Returns what that leaves
    /// to paint, or `None` if nothing can be reused.
    pub(crate) fn scroll_from(&mut self, old: &Self, was: Holding, now: Holding) -> Option<Damage> {
        if was.content != now.content || (old.pitch, old.rows) != (self.pitch, self.rows) {
            return None;
        }
        let moved =
            |axis: usize| i16::try_from(was.origin[axis].checked_sub(now.origin[axis])?).ok();
        let (x, y) = (i32::from(moved(0)?), i32::from(moved(1)?));
        let Rect {
            left,
            top,
            right,
            bottom,
        } = old.window;
        let before = Rect::new(left + x, top + y, right + x, bottom + y);
        let (window, kept) = (self.window, before.intersect(self.window)?);

        let wrap =
            |at: usize, by: i32, size: usize| (at as i32 + by).rem_euclid(size as i32) as usize;
        self.corner = [
            wrap(old.corner[0], window.left - before.left, self.pitch),
            wrap(old.corner[1], window.top - before.top, self.rows),
        ];
        let exposed = [
            Rect {
                top: kept.bottom,
                ..window
            },
            Rect {
                left: kept.right,
                right: window.right,
                ..kept
            },
            Rect {
                left: window.left,
                right: kept.left,
                ..kept
            },
            Rect {
                bottom: kept.top,
                ..window
            },
        ];
        Some(
            exposed
                .into_iter()
                .filter(|rect| !rect.is_empty())
                .collect(),
        )
    }

    /// Which of the ring's rows holds row `y` of the buffer.
    #[inline]
    fn row(&self, y: i32) -> usize {
        let row = self.corner[1] + (y - self.window.top) as usize;
        // A remainder would be a library call on a Cortex-M0. Only a passing ring wraps twice.
        match self.rows {
            rows if rows.is_power_of_two() => row & (rows - 1),
            rows if row >= rows => row - rows,
            _ => row,
        }
    }

    /// The rows of the buffer that share a line with row `y`.
    #[inline]
    pub(crate) fn line_around(&self, y: i32) -> Range<i32> {
        let rows = self.depth.line_rows();
        let top = y - (self.row(y) & (rows - 1)) as i32;
        top..top + rows as i32
    }

    /// Where the line that holds row `y` of the buffer lies in the ring's memory.
    #[inline]
    pub(crate) fn line(&self, y: i32) -> Range<usize> {
        let line = self.depth.lines(self.row(y) + 1) - 1;
        line * self.line_bytes..(line + 1) * self.line_bytes
    }

    /// That line, from the first byte of the row.
    #[inline]
    pub(crate) fn row_in<'m>(&self, memory: &'m [u8], y: i32) -> &'m [u8] {
        &memory[self.line(y)][(y - self.line_around(y).start) as usize..]
    }

    /// Splits `count` pixels from buffer column `x` where the ring wraps. Gives the ring's column for
    /// each run, and its place among those pixels.
    #[inline]
    pub(crate) fn runs(
        &self,
        x: i32,
        count: usize,
    ) -> impl Iterator<Item = (usize, Range<usize>)> + use<> {
        let column = self.corner[0] + (x - self.window.left) as usize;
        let column = if column >= self.pitch {
            column - self.pitch
        } else {
            column
        };
        let first = count.min(self.pitch - column);
        [(column, 0..first), (0, first..count)]
            .into_iter()
            .filter(|(_, run)| !run.is_empty())
    }

    /// Keeps freshly painted rows, which all lie in one line.
    #[inline]
    pub(crate) fn store(&self, memory: &mut [u8], painted: &Scratch<'_>, rows: Range<i32>) {
        let (line, area) = (&mut memory[self.line(rows.start)], painted.area());
        for (column, run) in self.runs(area.left, area.width() as usize) {
            let part = |y: i32| &painted.row(y)[run.clone()];
            match self.depth {
                Depth::Four => nibbles::store(line, column, part(rows.start)),
                Depth::Eight => {
                    let (top, mut parts) =
                        (self.line_around(rows.start).start, [&[][..]; bytes::ROWS]);
                    rows.clone()
                        .for_each(|y| parts[(y - top) as usize] = part(y));
                    bytes::store(line, self.pitch, column, parts);
                }
            }
        }
    }

    /// The coverage in one column of a row. The column after the last is the first.
    #[inline]
    pub(crate) fn read(&self, line: &[u8], column: usize) -> u8 {
        let column = if column == self.pitch { 0 } else { column };
        match self.depth {
            Depth::Four => nibbles::coverage(nibbles::level(line, column)),
            Depth::Eight => line[column * bytes::ROWS],
        }
    }
}
