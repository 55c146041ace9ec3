use core::fmt;

use crate::art::Atlas;
use crate::{Canvas2d, Cover, Coverage, Fixed, Pose, Rect, Sheet, Stamp};

/// What [`Layer::draw`](crate::Layer::draw) paints one region of its buffer with.
///
/// Positions are in buffer coordinates. Whatever misses the region emits no command.
pub struct Painter<'a> {
    pub(crate) canvas: &'a mut dyn Canvas2d,
    pub(crate) sheet: &'a Sheet,
    pub(crate) atlas: Option<&'a Atlas<'a>>,
    pub(crate) area: Rect,
    pub(crate) time: f64,
}

impl<'a> Painter<'a> {
    /// The region to paint.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The layer's transform and tile walk.
    pub const fn sheet(&self) -> &'a Sheet {
        self.sheet
    }

    /// The view's time in seconds. A layer that reads it must have no
    /// [`fingerprint`](crate::Layer::fingerprint).
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// Stamps a variant of the layer's [`artwork`](crate::Layer::artwork), through the smallest
    /// mask that is at least its size. A variant that the artwork lacks draws nothing, and so does
    /// a side larger than the [limits](crate::limits) allow.
    pub fn stamp(&mut self, variant: usize, pose: Pose) {
        use crate::limits::{MAX_STAMP_SIZE, MAX_ZOOM};
        const LARGEST: Fixed = Fixed::from_int((MAX_STAMP_SIZE * MAX_ZOOM) as i32 + 1);

        let atlas = self.atlas.filter(|_| pose.side <= LARGEST);
        let Some(mask) = atlas.and_then(|atlas| atlas.select(variant, pose.side)) else {
            return;
        };
        let stamp = Stamp::new(mask, pose);
        if stamp.touches(self.area) {
            self.canvas.stamp(&stamp);
        }
    }

    /// The farthest, in pixels along either axis, that a stamp of this side can reach from its
    /// centre, blur included.
    pub fn stamp_reach(&self, side: Fixed, turned: bool) -> i32 {
        const HALF: i32 = 1 << 15;
        let upright = self.atlas.map_or(0, |atlas| HALF + atlas.margin());
        // 363 / 256 is just over the square root of two.
        let share = if turned {
            (upright >> 8) * 363 + 363
        } else {
            upright
        };
        side.scale(share).ceil() + Atlas::SLACK
    }

    /// How far below its centre a variant's shape ends, in an upright stamp of this side.
    pub fn stamp_foot(&self, variant: usize, side: Fixed) -> Fixed {
        self.atlas
            .map_or(Fixed::ZERO, |atlas| atlas.foot(variant, side))
    }

    /// Adds computed coverage within `area`.
    pub fn cover(&mut self, area: Rect, source: &dyn Coverage) {
        self.emit(area, Some(source));
    }

    /// Covers `area` fully.
    pub fn solid(&mut self, area: Rect) {
        self.emit(area, None);
    }

    fn emit(&mut self, area: Rect, source: Option<&dyn Coverage>) {
        if let Some(area) = area.intersect(self.area) {
            self.canvas.cover(&Cover { area, source });
        }
    }
}

impl fmt::Debug for Painter<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Painter")
            .field("area", &self.area)
            .finish_non_exhaustive()
    }
}
