//! What a kept layer still holds after a move, and what is left to paint.

use multiplane::{Animation, Rect};

/// An animated layer, and the time at which it was last painted.
#[derive(Clone, Copy)]
pub(super) struct AnimationSince<'a> {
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
        let before = old.moved(moved);
        Some(Self {
            before,
            window,
            kept: before.intersect(window)?,
        })
    }

    /// Keeps only the rows above all changes or those below them, whichever are more.
    pub(super) fn without_changes(
        mut self,
        AnimationSince { animation, since }: AnimationSince<'_>,
    ) -> Option<Self> {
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

/// The parts of `window` round `kept`, which lies within it.
pub(super) fn around(kept: Rect, window: Rect) -> Damage {
    let sides = window.around(kept).into_iter().rev();
    sides.filter(|side| !side.is_empty()).collect()
}
