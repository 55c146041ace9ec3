use core::ops::Range;

use multiplane::{Rect, Rotation};

/// The pixels of the upright picture that an area of the screen samples: a tilted rectangle. Its
/// bounding box can be far larger, so only what lies in the outline is drawn or stored.
#[derive(Clone, Copy)]
pub(crate) struct TurnedOutline {
    pub(super) rotation: Rotation,
    pub(super) screen: Rect,
    pub(super) bounds: Rect,
}

/// How far outside the screen's area a sampled pixel can lie, with room for the sine table's error.
const MARGIN: i32 = 3;

impl TurnedOutline {
    pub(super) fn new(rotation: Rotation, screen: Rect) -> Self {
        Self {
            rotation,
            screen,
            bounds: rotation.source(screen),
        }
    }

    /// The columns of row `y`, which lies within the bounds.
    pub(super) fn columns(&self, y: i32) -> Range<i32> {
        let (sin, cos) = self.rotation.turn().sin_cos();
        let (sin, cos, view) = (i64::from(sin), i64::from(cos), self.rotation.screen());
        // Distances are in half pixels from the view's centre.
        let from_center = |at: i32, side: i32| i64::from(2 * at - (side - 1));
        let (down, wide) = (
            from_center(y, view.bottom),
            self.screen.grow(MARGIN, MARGIN),
        );
        let (mut start, mut end) = (i64::from(self.bounds.left), i64::from(self.bounds.right));
        // On each axis of the screen, a pixel of this row lies at `slope * across + offset`.
        for (slope, offset, limits, side) in [
            (cos, -down * sin, [wide.left, wide.right], view.right),
            (sin, down * cos, [wide.top, wide.bottom], view.bottom),
        ] {
            if slope != 0 {
                let [a, b] = limits.map(|limit| {
                    let across = ((from_center(limit, side) << 16) - offset) / slope;
                    (across + i64::from(view.right - 1)) >> 1
                });
                (start, end) = (start.max(a.min(b)), end.min(a.max(b) + 2));
            }
        }
        start as i32..end.max(start) as i32
    }

    /// The smallest rectangle round all of `area` that lies in the outline.
    pub(crate) fn clip(&self, area: Rect) -> Option<Rect> {
        let area = area.intersect(self.bounds)?;
        let rows = (area.top..area.bottom).filter_map(|y| {
            let Range { start, end } = self.columns(y);
            Rect::new(start, y, end, y + 1).intersect(area)
        });
        rows.reduce(Rect::union)
    }

    /// The least stride at which no row runs into the next, and the pixels that all the rows then take.
    pub(super) fn packing(&self) -> (usize, usize) {
        let first = self.columns(self.bounds.top);
        let (mut stride, mut last) = (1, first.clone());
        for y in self.bounds.top + 1..self.bounds.bottom {
            let row = self.columns(y);
            (stride, last) = (stride.max(last.end - row.start), row);
        }
        let rows = i64::from(self.bounds.height()) - 1;
        let pixels = rows * i64::from(stride) + i64::from(last.end - first.start);
        (stride as usize, pixels as usize)
    }
}
