//! What a canvas that keeps buffers needs in order to scroll them.

use crate::{Buffer, Fingerprint, Rect};

/// Which sheet a kept buffer shows, and where on it the buffer lay. Store one with each kept buffer,
/// and ask it on the next frame how far the pixels have moved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
// Firmware has one for each layer, and little RAM for padding.
#[repr(Rust, packed(4))]
pub struct ScrollPosition {
    content: Fingerprint,
    origin: [i64; 2],
}

impl ScrollPosition {
    /// Where a buffer lies now. `None` if its layer may change on any frame, and so cannot be kept.
    #[inline]
    pub fn of(buffer: &Buffer<'_>) -> Option<Self> {
        Some(Self {
            content: buffer.content()?,
            origin: buffer.origin(),
        })
    }

    /// Whether `buffer` shows the same sheet.
    #[inline]
    pub fn has_content_of(self, buffer: &Buffer<'_>) -> bool {
        Some(self.content) == buffer.content()
    }

    /// Whether it also lies at the same place.
    #[inline]
    pub fn is_still_in(&self, buffer: &Buffer<'_>) -> bool {
        let ([x, y], [left, top]) = (self.origin, buffer.origin());
        self.has_content_of(buffer) && x == left && y == top
    }

    /// What to add to a kept pixel's coordinates to find it in `buffer`. `None` if that shows another
    /// sheet, or a part too far away for any pixel to be reused.
    pub fn moved_in(self, buffer: &Buffer<'_>) -> Option<[i32; 2]> {
        if !self.has_content_of(buffer) {
            return None;
        }
        let moved = |axis: usize| {
            let mut moved = { self.origin }[axis].checked_sub(buffer.origin()[axis])?;
            // On a sheet that wraps, take the shorter way round.
            if let Some(period) = buffer.period()[axis]
                && moved.unsigned_abs() > period.get() / 2
            {
                let period = period.get() as i64;
                moved -= if moved > 0 { period } else { -period };
            }
            i16::try_from(moved).ok().map(i32::from)
        };
        Some([moved(0)?, moved(1)?])
    }
}

impl Rect {
    /// The same rectangle, moved right and down.
    #[must_use]
    #[inline]
    pub const fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self::new(self.left + x, self.top + y, self.right + x, self.bottom + y)
    }

    /// The parts that lie above, left of, right of and below a rectangle within it: what a scroll
    /// leaves to paint. Some may be empty.
    #[inline]
    pub const fn around(self, kept: Self) -> [Self; 4] {
        [
            Self::new(self.left, self.top, self.right, kept.top),
            Self::new(self.left, kept.top, kept.left, kept.bottom),
            Self::new(kept.right, kept.top, self.right, kept.bottom),
            Self::new(self.left, kept.bottom, self.right, self.bottom),
        ]
    }
}
