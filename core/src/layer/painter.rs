use core::fmt;

use super::presence::{Presence, PresenceCurve};
use crate::art::Atlas;
use crate::{
    Arrangement, Canvas2d, Cover, Coverage, Family, Fixed, Pose, Rect, Roll, Sheet, Stamp,
};

/// What [`Layer::draw`](crate::Layer::draw) paints one region of its buffer with.
///
/// Positions are in buffer coordinates. Whatever misses the region emits no command.
pub struct Painter<'a> {
    pub(crate) output: Output<'a>,
    pub(crate) sheet: &'a Sheet,
    pub(crate) atlas: Option<&'a Atlas<'a>>,
    pub(crate) area: Rect,
    /// The part of the area that covers and images are cut to.
    pub(crate) clip: Rect,
    pub(crate) time: f64,
    /// One repeat of a sheet that wraps. Only stamps that are centred in it are drawn.
    pub(crate) repeat: Option<Rect>,
    /// By x and by y, unless the layer has taken them over.
    pub(crate) presence: [Presence<'a>; 2],
}

/// Where a painter's commands go.
pub(crate) enum Output<'a> {
    Canvas(&'a mut dyn Canvas2d, Marks),
    /// Lists the stamps, each with its sheet and any id. Given an earlier time, it lists only those that
    /// have changed frame since, once for each of the two frames.
    List(
        &'a mut dyn FnMut(&Stamp<'_>, &Sheet, Option<u64>),
        Option<f64>,
    ),
}

impl Output<'_> {
    pub(crate) fn reborrow(&mut self) -> Output<'_> {
        match self {
            Self::Canvas(canvas, marks) => Output::Canvas(*canvas, *marks),
            Self::List(visit, since) => Output::List(*visit, *since),
        }
    }
}

/// The commands that belong in a buffer. A layer in colour has one for each sort.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Marks {
    All,
    Stamps,
    Covers,
}

impl<'a> Painter<'a> {
    /// A copy whose fields can be set to shorter-lived values.
    pub(crate) fn reborrow(&mut self) -> Painter<'_> {
        Painter {
            output: self.output.reborrow(),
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
        core::mem::replace(&mut self.presence[0], Presence::WHOLE)
    }

    /// The same for its [presence by y](crate::Plane::with_presence_y).
    pub const fn take_presence_y(&mut self) -> Presence<'a> {
        core::mem::replace(&mut self.presence[1], Presence::WHOLE)
    }

    /// Either axis's curve, if the painter has a presence to apply.
    fn curve(&self) -> Option<&'a dyn PresenceCurve> {
        self.presence[0].0.or(self.presence[1].0)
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
        if let Output::List(_, Some(since)) = self.output {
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
                .curve()
                .is_some_and(|curve| !curve.keeps(self.presence, pose.center))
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
            match &mut self.output {
                Output::Canvas(_, Marks::Covers) => {}
                Output::Canvas(canvas, _) => canvas.stamp(&stamp),
                Output::List(visit, _) => visit(&stamp, self.sheet, id),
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

    /// The side of a texel of the largest mask, in a stamp of this side. A [foot](Self::stamp_foot) is
    /// rounded up to a whole one. It is 0 for pixel art, whose foot is exact.
    pub fn stamp_texel(&self, side: Fixed) -> Fixed {
        self.atlas
            .map_or(Fixed::ZERO, |atlas| atlas.filtered_texel(side))
    }

    /// The pose that a stamp is drawn in. Only pixel art's differs from the one asked for.
    pub fn fitted(&self, variant: usize, pose: Pose) -> Pose {
        self.atlas.map_or(pose, |atlas| atlas.fitted(variant, pose))
    }

    /// What a shape stands on: the left and right ends of the ink in its lowest 1/32, and the y where
    /// that starts. Each is from the box's centre, as a share of the side times 2^16.
    pub fn stamp_sole(&self, variant: usize) -> [i32; 3] {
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

    /// Whether stamps are wanted at all. They are not while the ground of a layer in colour is painted.
    #[doc(hidden)]
    pub const fn takes_stamps(&self) -> bool {
        !matches!(self.output, Output::Canvas(_, Marks::Covers))
    }

    /// Whether stamps may be left out where [`solid`](Self::solid) has been called. They may not for a
    /// query, or if the solid part is cut short or goes to another buffer.
    #[doc(hidden)]
    pub fn solid_hides_stamps(&self) -> bool {
        let is_whole = self.repeat.is_none() && self.clip == self.area;
        is_whole && matches!(self.output, Output::Canvas(_, Marks::All))
    }

    /// Draws the copies of an image. The layer's [`Coloring`](crate::Coloring) must
    /// [name it](crate::Coloring::with_image).
    pub fn image(&mut self, image: &Arrangement<'_>) {
        /// The columns that are faded at a time.
        const STRIP: usize = 256;

        let (area, [across, down], is_whole) = (self.clip, self.presence, self.curve().is_none());
        let tiling = image.on(self.sheet, image.frame(self.time), area);
        let tiling = tiling.filter(|_| !area.is_empty());
        let (Some(tiling), Output::Canvas(canvas, _)) = (tiling, &mut self.output) else {
            return;
        };
        if is_whole {
            return canvas.image(&tiling);
        }
        // A tiling fades by columns, so each run of rows with one share gets its own.
        let of_row = |y| (down.of_pixel(y) * 255 + (1 << 14)) >> 15;
        let mut top = area.top;
        while top < area.bottom {
            let row_share = of_row(top);
            let bottom = (top..area.bottom)
                .find(|&y| of_row(y) != row_share)
                .unwrap_or(area.bottom);
            for left in (area.left..area.right).step_by(STRIP) {
                let right = area.right.min(left + STRIP as i32);
                let shares = &mut [0; STRIP][..right.abs_diff(left) as usize];
                for (x, share) in (left..).zip(&mut *shares) {
                    *share = ((across.of_pixel(x) * row_share + (1 << 14)) >> 15) as u8;
                }
                let strip = tiling.within(Rect::new(left, top, right, bottom));
                if shares.iter().all(|&share| share == 255) {
                    canvas.image(&strip);
                } else if shares.iter().any(|&share| share > 0) {
                    canvas.image(&strip.moved_to(strip.texture().bytes(), shares));
                }
            }
            top = bottom;
        }
    }

    fn emit(&mut self, area: Rect, source: Option<&dyn Coverage>) {
        let curve = self.curve();
        if let Output::Canvas(canvas, Marks::All | Marks::Covers) = &mut self.output
            && let Some(area) = area.intersect(self.clip)
        {
            match curve {
                Some(curve) => curve.fade(self.presence, *canvas, &Cover { area, source }),
                None => canvas.cover(&Cover { area, source }),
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
