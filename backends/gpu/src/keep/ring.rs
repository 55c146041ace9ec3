//! What a kept layer's texture holds, and what a move leaves to paint.

use multiplane::{Animation, Buffer, Rect, ScrollPosition};

/// The most that is painted beyond the view, in pixels. It is also the room to leave for that.
pub(super) const MOST_AHEAD: u32 = 64;
/// A layer is painted this many of its steps ahead, so that most frames begin no pass for it.
const STEPS_AHEAD: u32 = 8;

/// A texture as a window on a layer's sheet. It wraps on both axes, so a scroll moves no texel.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ring {
    pub(crate) size: [i32; 2],
    /// The texel of buffer pixel `(0, 0)`.
    pub(crate) corner: [i32; 2],
    held: Option<RingContents>,
}

#[derive(Clone, Copy, Debug)]
struct RingContents {
    position: ScrollPosition,
    /// The pixels of the buffer that are painted.
    area: Rect,
    /// The clock of a layer that plays frames.
    time: f64,
}

/// The regions that a layer lacks. They neither overlap nor cross the ring's seams.
#[derive(Clone, Debug, Default)]
pub(crate) struct RingDamage {
    pub(crate) regions: Vec<Rect>,
    /// Whether nothing is kept.
    pub(crate) is_total: bool,
}

impl Ring {
    pub(super) const fn new([width, height]: [u32; 2]) -> Self {
        Self {
            size: [width as i32, height as i32],
            corner: [0; 2],
            held: None,
        }
    }

    pub(crate) const fn forget(&mut self) {
        self.held = None;
    }

    /// Moves the window over a buffer, whose bounds must fit it. The caller must paint the `damage`.
    pub(crate) fn follow(
        &mut self,
        buffer: &Buffer<'_>,
        animation: Option<&Animation<'_>>,
        damage: &mut RingDamage,
    ) {
        let bounds = buffer.bounds();
        let scrolled = self.held.and_then(|held| {
            let moved = held.position.moved_in(buffer)?;
            let kept = held.area.moved(moved).intersect(buffer.reach())?;
            kept.intersect(bounds).map(|_| (held.time, moved, kept))
        });
        damage.regions.clear();
        damage.is_total = scrolled.is_none();
        let mut area = bounds;
        if let Some((since, moved, kept)) = scrolled {
            self.corner =
                [0, 1].map(|axis| (self.corner[axis] - moved[axis]).rem_euclid(self.size[axis]));
            area = self.window(kept, moved, buffer);
            let kept = kept.intersect(area).unwrap_or_default();
            let changed = animation.and_then(|animation| changes(animation, since, kept));
            for region in area.around(kept).into_iter().chain(changed) {
                self.split(region, &mut damage.regions);
            }
        } else {
            self.corner = [-bounds.left, -bounds.top];
            damage.regions.push(bounds);
        }
        self.held = ScrollPosition::of(buffer).map(|position| RingContents {
            position,
            area,
            time: animation.map_or(0.0, Animation::time),
        });
    }

    /// The texel that holds a pixel of the buffer.
    pub(crate) fn texel(&self, pixel: [i32; 2]) -> [i32; 2] {
        [0, 1].map(|axis| (pixel[axis] + self.corner[axis]).rem_euclid(self.size[axis]))
    }

    /// What to hold: the bounds, a margin on any side where they have left what is `kept`, and as
    /// much of that as there is still room for.
    fn window(&self, kept: Rect, moved: [i32; 2], buffer: &Buffer<'_>) -> Rect {
        let [kept, bounds, reach] = [kept, buffer.bounds(), buffer.reach()].map(spans);
        let [[left, right], [top, bottom]] = [0, 1].map(|axis| {
            let ([low, high], [start, end], size) = (kept[axis], bounds[axis], self.size[axis]);
            let ahead = (moved[axis].unsigned_abs() * STEPS_AHEAD).min(MOST_AHEAD) as i32;
            let ahead = ahead.min(size - (end - start));
            match (start < low, end > high) {
                (false, false) => [low, high],
                (true, true) => [start, end],
                (true, false) => {
                    let low = (start - ahead).max(reach[axis][0]);
                    [low, high.min(low + size)]
                }
                (false, true) => {
                    let high = (end + ahead).min(reach[axis][1]);
                    [low.max(high - size), high]
                }
            }
        });
        Rect::new(left, top, right, bottom)
    }

    /// Adds the parts of a region that lie on each side of the seams.
    fn split(&self, region: Rect, parts: &mut Vec<Rect>) {
        let [x, y] = self.texel([region.left, region.top]);
        let seams = [
            (region.left + self.size[0] - x).min(region.right),
            (region.top + self.size[1] - y).min(region.bottom),
        ];
        for [top, bottom] in [[region.top, seams[1]], [seams[1], region.bottom]] {
            let columns = [[region.left, seams[0]], [seams[0], region.right]];
            let row = columns.map(|[left, right]| Rect::new(left, top, right, bottom));
            parts.extend(row.into_iter().filter(|part| !part.is_empty()));
        }
    }
}

/// One box round all the stamps that have changed frame. Each region costs the CPU a walk over the
/// layer's tiles, while the stamps between them cost the GPU next to nothing.
fn changes(animation: &Animation<'_>, since: f64, area: Rect) -> Option<Rect> {
    let mut all: Option<Rect> = None;
    animation.changes(since, area, |part| {
        all = Some(all.map_or(part, |all| all.union(part)));
    });
    all
}

const fn spans(area: Rect) -> [[i32; 2]; 2] {
    [[area.left, area.right], [area.top, area.bottom]]
}
