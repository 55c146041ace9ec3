//! What a kept layer still holds after a move, and what is left to paint.

use multiplane::{Animation, Buffer, Fingerprint, Rect};

/// What a kept layer holds: a sheet, and its pixel at the buffer's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
// A small CPU has one for each layer, and little RAM for padding.
#[repr(Rust, packed(4))]
pub(super) struct Holding {
    pub(super) content: Fingerprint,
    origin: [i64; 2],
}

impl Holding {
    /// `None` if the layer may change on any frame.
    pub(super) fn of(buffer: &Buffer<'_>) -> Option<Self> {
        Some(Self {
            content: buffer.content()?,
            origin: buffer.origin(),
        })
    }

    #[inline(always)]
    pub(super) fn is_still_in(&self, buffer: &Buffer<'_>) -> bool {
        let ([x, y], [left, top]) = (self.origin, buffer.origin());
        Some(self.content) == buffer.content() && x == left && y == top
    }

    /// How far its pixels have moved in `buffer`. `None` if none can be reused.
    pub(super) fn moved_in(self, buffer: &Buffer<'_>) -> Option<[i32; 2]> {
        if Some(self.content) != buffer.content() {
            return None;
        }
        let moved = |axis: usize| {
            let mut moved = { self.origin }[axis].checked_sub(buffer.origin()[axis])?;
            // Across the seam of a wrapped sheet, the short way round.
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

/// What an animated layer has changed since it was kept.
#[derive(Clone, Copy)]
pub(super) struct Changes<'a> {
    pub(super) animation: &'a Animation<'a>,
    pub(super) since: f64,
}

/// The regions that still need painting, the topmost last.
pub(super) type Damage = heapless::Vec<Rect, 4>;

/// A window that has moved, and still overlaps its old place. All is in the new buffer's coordinates.
#[derive(Clone, Copy, Debug)]
pub(super) struct Scroll {
    pub(super) before: Rect,
    pub(super) window: Rect,
    pub(super) kept: Rect,
}

impl Scroll {
    /// From `old`, whose pixels have `moved`, to `window`. `None` if they share no pixel.
    pub(super) fn between(old: Rect, moved: [i32; 2], window: Rect) -> Option<Self> {
        let before = shifted(old, moved);
        Some(Self {
            before,
            window,
            kept: before.intersect(window)?,
        })
    }

    /// Keeps only the rows above all changes or those below them, whichever are more.
    pub(super) fn sparing(mut self, Changes { animation, since }: Changes<'_>) -> Option<Self> {
        let (mut above, mut below) = (self.kept, self.kept);
        animation.changes(since, self.kept, |changed| {
            above.bottom = above.bottom.min(changed.top);
            below.top = below.top.max(changed.bottom);
        });
        self.kept = if above.height() > below.height() {
            above
        } else {
            below
        };
        Some(self).filter(|scroll| !scroll.kept.is_empty())
    }
}

pub(super) const fn shifted(area: Rect, [x, y]: [i32; 2]) -> Rect {
    Rect::new(area.left + x, area.top + y, area.right + x, area.bottom + y)
}

/// The parts of `window` round `kept`, which lies within it.
pub(super) fn around(kept: Rect, window: Rect) -> Damage {
    let sides = [
        Rect::new(window.left, kept.bottom, window.right, window.bottom),
        Rect::new(kept.right, kept.top, window.right, kept.bottom),
        Rect::new(window.left, kept.top, kept.left, kept.bottom),
        Rect::new(window.left, window.top, window.right, kept.top),
    ];
    sides.into_iter().filter(|side| !side.is_empty()).collect()
}
