//! Coverage that is kept between frames, in rings that scroll.

pub(crate) mod bytes;
pub(crate) mod nibbles;
mod pool;

use core::ops::Range;

use multiplane::{Fingerprint, Rect};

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

    /// The bytes of such a line. They are a multiple of four, so that every line is aligned.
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
    lines: usize,
    line_bytes: usize,
    /// In buffer coordinates.
    window: Rect,
    /// The column and line that hold the window's top left pixel.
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
            lines: height,
            line_bytes,
            window,
            corner: [0; 2],
        }
    }

    pub(crate) const fn bytes(&self) -> usize {
        self.lines * self.line_bytes
    }

    /// Lines this ring up with `old`, so as to reuse its memory as it is. Returns what that leaves
    /// to paint, or `None` if nothing can be reused.
    pub(crate) fn scroll_from(&mut self, old: &Self, was: Holding, now: Holding) -> Option<Damage> {
        if was.content != now.content || (old.pitch, old.lines) != (self.pitch, self.lines) {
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
            wrap(old.corner[1], window.top - before.top, self.lines),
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

    /// Where row `y` of the buffer lies in the ring's memory.
    #[inline]
    pub(crate) fn line(&self, y: i32) -> Range<usize> {
        let line = self.corner[1] + (y - self.window.top) as usize;
        // A remainder would be a library call on a Cortex-M0.
        let line = match self.lines {
            2 => line % 2,
            lines if line >= lines => line - lines,
            _ => line,
        };
        line * self.line_bytes..(line + 1) * self.line_bytes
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

    /// Keeps a row of freshly painted coverage that starts at `(x, y)`.
    pub(crate) fn store(&self, memory: &mut [u8], x: i32, y: i32, coverage: &[u8]) {
        let line = &mut memory[self.line(y)];
        for (column, run) in self.runs(x, coverage.len()) {
            match self.depth {
                Depth::Four => nibbles::store(line, column, &coverage[run]),
                Depth::Eight => bytes::store(line, self.pitch, column, &coverage[run]),
            }
        }
    }

    /// The coverage in one column of a line. The column after the last is the first.
    #[inline]
    pub(crate) fn read(&self, line: &[u8], column: usize) -> u8 {
        let column = if column == self.pitch { 0 } else { column };
        match self.depth {
            Depth::Four => nibbles::coverage(nibbles::level(line, column)),
            Depth::Eight => line[column],
        }
    }
}
