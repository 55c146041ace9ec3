//! What a kept layer still holds after a move, and what is left to paint.

use multiplane::{Buffer, Fingerprint, Rect};

/// What a kept layer holds: a sheet, and its pixel at the buffer's corner.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Holding {
    content: Fingerprint,
    origin: [i64; 2],
}

impl Holding {
    /// `None` if the layer may change on any frame.
    pub(crate) fn of(buffer: &Buffer<'_>) -> Option<Self> {
        Some(Self {
            content: buffer.content()?,
            origin: buffer.origin(),
        })
    }
}

/// The regions that still need painting, the topmost last.
pub(crate) type Damage = heapless::Vec<Rect, 4>;

/// A window that has moved, and still overlaps its old place. All is in the new buffer's coordinates.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scroll {
    pub(crate) before: Rect,
    pub(crate) window: Rect,
    pub(crate) kept: Rect,
}

impl Scroll {
    /// `None` if nothing can be reused.
    pub(crate) fn between(
        (old, was): (Rect, Holding),
        (window, now): (Rect, Holding),
    ) -> Option<Self> {
        if was.content != now.content {
            return None;
        }
        let moved =
            |axis: usize| i16::try_from(was.origin[axis].checked_sub(now.origin[axis])?).ok();
        let (x, y) = (i32::from(moved(0)?), i32::from(moved(1)?));
        let before = Rect::new(old.left + x, old.top + y, old.right + x, old.bottom + y);
        Some(Self {
            before,
            window,
            kept: before.intersect(window)?,
        })
    }

    pub(crate) fn exposed(self) -> Damage {
        let Self { window, kept, .. } = self;
        let sides = [
            Rect::new(window.left, kept.bottom, window.right, window.bottom),
            Rect::new(kept.right, kept.top, window.right, kept.bottom),
            Rect::new(window.left, kept.top, kept.left, kept.bottom),
            Rect::new(window.left, window.top, window.right, kept.top),
        ];
        sides.into_iter().filter(|side| !side.is_empty()).collect()
    }
}
