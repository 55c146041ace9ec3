use core::fmt;

use super::presence::Presence;
use crate::art::Atlas;
use crate::{Canvas2d, Cover, Coverage, Family, Fixed, Pose, Rect, Roll, Sheet, Stamp, Tiling};

/// What [`Layer::draw`](crate::Layer::draw) paints one region of its buffer with.
///
/// Positions are in buffer coordinates. Whatever misses the region emits no command.
pub struct Painter<'a> {
    canvas: &'a mut dyn Canvas2d,
    sheet: &'a Sheet,
    atlas: Option<&'a Atlas<'a>>,
    area: Rect,
    time: f64,
    /// One repeat of a sheet that wraps. Coverage is cut to it, and a stamp is centred in it.
    pub(crate) repeat: Option<Rect>,
    /// Whether stamps and covers go to different buffers.
    pub(crate) is_split: bool,
    /// Whether the world wraps in x, even if this sheet is held still.
    pub(crate) wraps_across: bool,
    pub(super) presence: Presence<'a>,
    /// Is told of each stamp in the canvas's place, with its sheet and any id.
    pub(crate) census: Option<Census<'a>>,
    /// Leaves out the stamps that showed the same frame at this time, and places the others as both.
    pub(crate) since: Option<f64>,
}

pub(crate) type Census<'a> = &'a dyn Fn(&Stamp<'_>, &Sheet, Option<u64>);

impl<'a> Painter<'a> {
    pub(crate) fn new(
        canvas: &'a mut dyn Canvas2d,
        sheet: &'a Sheet,
        atlas: Option<&'a Atlas<'a>>,
        area: Rect,
        time: f64,
    ) -> Self {
        Self {
            canvas,
            sheet,
            atlas,
            area,
            time,
            repeat: None,
            is_split: false,
            wraps_across: false,
            presence: Presence(None),
            census: None,
            since: None,
        }
    }

    /// The same painter, for a while on another sheet and area.
    pub(crate) fn on<'b>(&'b mut self, sheet: &'b Sheet, area: Rect) -> Painter<'b> {
        Painter {
            canvas: self.canvas,
            sheet,
            area,
            ..*self
        }
    }

    /// The region to paint.
    pub const fn area(&self) -> Rect {
        self.area
    }

    /// The layer's transform and tile walk.
    pub const fn sheet(&self) -> &'a Sheet {
        self.sheet
    }

    /// The time in seconds: the view's, unless it is adjusted. A layer that reads it must have no
    /// [`fingerprint`](crate::Layer::fingerprint).
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// Takes over the layer's [presence](crate::Plane::with_presence). Until then the painter applies
    /// it, by fading coverage and by dropping stamps according to their places.
    pub const fn take_presence(&mut self) -> Presence<'a> {
        core::mem::replace(&mut self.presence, Presence(None))
    }

    /// Stamps a variant of the layer's [`artwork`](crate::Layer::artwork), through the smallest
    /// mask that is at least its size. A variant that the artwork lacks draws nothing, and so does
    /// a side larger than the [limits](crate::limits) allow.
    ///
    /// In a family with frames this counts shapes and not variants: see [`play`](Self::play).
    pub fn stamp(&mut self, variant: usize, pose: Pose) {
        self.place(variant, pose, None);
    }

    /// As [`stamp`](Self::stamp), with the id that [queries](crate::LayerShot::stamps) are to give
    /// it. Without one they make an id from its place.
    pub fn stamp_with_id(&mut self, variant: usize, pose: Pose, id: u64) {
        self.place(variant, pose, Some(id));
    }

    /// As [`stamp_with_id`](Self::stamp_with_id), with the frame that a variant of the artwork's `family`
    /// shows now, when it is `phase` of a loop ahead. See [`Layer::plays`](crate::Layer::plays).
    #[inline]
    pub fn play(
        &mut self,
        family: &Family<'_>,
        variant: usize,
        phase: impl Fn() -> Roll,
        pose: Pose,
        id: u64,
    ) {
        let shape = family.shape_at(variant, self.time, &phase);
        if let Some(since) = self.since {
            let earlier = family.shape_at(variant, since, phase);
            if earlier == shape {
                return;
            }
            self.place(earlier, pose, Some(id));
        }
        self.place(shape, pose, Some(id));
    }

    fn place(&mut self, variant: usize, pose: Pose, id: Option<u64>) {
        use crate::limits::{MAX_STAMP_SIZE, MAX_ZOOM};
        const LARGEST: Fixed = Fixed::from_int((MAX_STAMP_SIZE * MAX_ZOOM) as i32 + 1);

        let [x, y] = pose.center;
        if self
            .repeat
            .is_some_and(|repeat| !repeat.contains(x.floor(), y.floor()))
            || self
                .presence
                .0
                .is_some_and(|thinning| !thinning.keeps(pose.center))
        {
            return;
        }
        let pose = self.fitted(variant, pose);
        let atlas = self.atlas.filter(|_| pose.side <= LARGEST);
        let Some(mask) = atlas.and_then(|atlas| atlas.select(variant, pose.side)) else {
            return;
        };
        let stamp = Stamp::new(mask, pose);
        if stamp.touches(self.area) {
            match self.census {
                Some(census) => census(&stamp, self.sheet, id),
                None => self.canvas.stamp(&stamp),
            }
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

    /// The pose that a stamp is drawn in. Only pixel art's differs from the one asked for.
    pub(crate) fn fitted(&self, variant: usize, pose: Pose) -> Pose {
        self.atlas.map_or(pose, |atlas| atlas.fitted(variant, pose))
    }

    /// See [`Atlas::sole`].
    pub(crate) fn stamp_sole(&self, variant: usize) -> [i32; 3] {
        self.atlas.map_or([0; 3], |atlas| atlas.sole(variant))
    }

    /// Adds computed coverage within `area`.
    pub fn cover(&mut self, area: Rect, source: &dyn Coverage) {
        self.emit(area, Some(source));
    }

    /// Covers `area` fully.
    pub fn solid(&mut self, area: Rect) {
        self.emit(area, None);
    }

    /// Whether stamps may be left out where [`solid`](Self::solid) has been called. One that is cut
    /// short does not hide them, and a query wants them all.
    pub(crate) const fn solid_hides_stamps(&self) -> bool {
        self.repeat.is_none() && self.census.is_none() && !self.is_split
    }

    /// The part of the region that belongs to this repeat.
    pub(crate) fn own_area(&self) -> Option<Rect> {
        self.area.intersect(self.repeat.unwrap_or(self.area))
    }

    pub(crate) fn image(&mut self, tiling: &Tiling<'_>) {
        self.canvas.image(tiling);
    }

    fn emit(&mut self, area: Rect, source: Option<&dyn Coverage>) {
        let cut = self
            .repeat
            .map_or(Some(area), |repeat| area.intersect(repeat));
        if let Some(area) = cut.and_then(|area| area.intersect(self.area)) {
            match self.presence.0 {
                Some(thinning) => thinning.fade(self.canvas, &Cover { area, source }),
                None => self.canvas.cover(&Cover { area, source }),
            }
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
