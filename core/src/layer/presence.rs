//! How much of a layer there is along a level.

use core::cell::Cell;
use core::fmt;

use super::movement::Movement;
use crate::color::Share;
use crate::digest::Digest;
use crate::limits::{MAX_COORDINATE, MAX_PRESENCE_POINTS};
use crate::linked::Linked;
use crate::world::floor_scaled;
use crate::{Canvas2d, Cover, CoverageTile, Error, Fingerprint, Fixed, Rect, Roll, Sheet, View};

const ALL: i32 = 1 << Share::BITS;

/// A layer's [presence](crate::Plane::with_presence) along one axis of its buffer, from
/// [`Painter::take_presence`](crate::Painter::take_presence). `x` is a position on that axis.
#[derive(Clone, Copy)]
pub struct Presence<'a>(pub(super) Option<&'a dyn PresenceCurve>);

impl Presence<'_> {
    pub(crate) const WHOLE: Self = Self(None);

    /// How much of the layer there is at a buffer x, from 0 to 1.
    pub fn share(self, x: Fixed) -> f64 {
        self.amount(x)
            .map_or(1.0, |amount| f64::from(amount) / f64::from(ALL))
    }

    /// Whether a thing centred on `x` is kept. Give it a roll that the thing uses for nothing else.
    #[inline]
    pub fn keeps(self, x: Fixed, roll: impl FnOnce() -> Roll) -> bool {
        let is_below = |amount| roll().to_bits() >> (Roll::BITS - Share::BITS) < amount;
        self.amount(x).is_none_or(|amount| is_below(amount as u32))
    }

    /// The share, times 2^15, at the middle of a column or a row.
    pub(super) fn of_pixel(self, pixel: i32) -> i32 {
        self.amount(Fixed::from_int(pixel) + Fixed::HALF)
            .unwrap_or(ALL)
    }

    /// The share times 2^15, for code with no floats, or `None` if the layer is whole everywhere.
    #[inline]
    pub fn amount(self, x: Fixed) -> Option<i32> {
        self.0.map(|curve| curve.amount(x))
    }
}

impl fmt::Debug for Presence<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Presence").finish_non_exhaustive()
    }
}

/// What a painter needs of a presence. It is a trait so that only firmware with a presence links it.
pub(super) trait PresenceCurve {
    fn amount(&self, along: Fixed) -> i32;
    /// Whether `both` axes keep a stamp whose layer has not taken them over.
    fn keeps(&self, both: [Presence<'_>; 2], center: [Fixed; 2]) -> bool;
    /// Emits a cover, faded by `both` axes.
    fn fade(&self, both: [Presence<'_>; 2], canvas: &mut dyn Canvas2d, cover: &Cover<'_>);
}

type Points = [[f64; 2]];

/// A plane's `[position, share]` points, by x and by y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PresenceKeys<'a> {
    pub(super) points: [Option<&'a Points>; 2],
    pub(super) ops: Linked<PresenceOps>,
}

pub(super) struct PresenceOps {
    pub(super) validate: fn(&PresenceKeys<'_>) -> Result<(), Error>,
    pub(super) digest: fn(&PresenceKeys<'_>, &Movement, Fingerprint) -> Fingerprint,
    pub(super) of_whole: fn(&PresenceKeys<'_>, &Movement, &Sheet, Camera<'_>) -> Share,
    pub(super) on_sheet: fn(&PresenceKeys<'_>, &Movement, &Sheet, WithPresence<'_>),
}

/// A view, and the size of a world that wraps.
type Camera<'a> = (&'a View, Option<&'a [Option<f64>; 2]>);
type WithPresence<'a> = &'a mut dyn FnMut([Presence<'_>; 2]);

impl<'a> PresenceKeys<'a> {
    pub(super) const fn with(so_far: Option<Self>, axis: usize, own: &'a Points) -> Self {
        let mut points = match so_far {
            Some(keys) => keys.points,
            None => [None; 2],
        };
        points[axis] = Some(own);
        let ops = Linked(&PresenceOps {
            validate,
            // Where the points lie on the sheet depends on how the plane moves.
            digest: |keys, movement, so_far| keys.points.digest(movement.digest(so_far)),
            of_whole,
            on_sheet,
        });
        Self { points, ops }
    }
}

fn validate(keys: &PresenceKeys<'_>) -> Result<(), Error> {
    let check = |points: &Points, key, order| {
        let most = MAX_PRESENCE_POINTS as f64;
        Error::check(
            "the number of points in presence",
            points.len() as f64,
            1.0..=most,
        )?;
        for &[place, share] in points {
            Error::check_within("a position of presence", place, MAX_COORDINATE)?;
            Error::check("a share of presence", share, 0.0..=1.0)?;
        }
        match points.is_sorted_by_key(|[place, _]| place) {
            true => Ok(()),
            false => Err(Error::invalid(key, order)),
        }
    };
    let words = [
        ("presence", "list its points from left to right"),
        ("presence_y", "list its points from the top down"),
    ];
    keys.points
        .iter()
        .zip(words)
        .try_for_each(|(points, (key, order))| {
            points.map_or(Ok(()), |points| {
                check(points, key, order).map_err(|error| error.with_key(key))
            })
        })
}

/// Whether each spot of the sheet belongs to one place in the level. It does not if the sheet stands
/// still, or drifts past.
fn keeps_its_place(axis: usize, movement: &Movement, sheet: &Sheet) -> bool {
    let drift = movement.drift.unwrap_or_default();
    movement.parallax[axis] != 0.0 && drift[axis] == 0.0 && !sheet.is_held(axis)
}

/// Where the lap of a wrapped world starts: at 0, unless the points start before that.
fn lap_start(points: &Points) -> f64 {
    points[0][0].min(0.0)
}

/// How much of the whole layer shows, by the axes on which its sheet does not keep its place.
fn of_whole(
    keys: &PresenceKeys<'_>,
    movement: &Movement,
    sheet: &Sheet,
    (view, wrap): Camera<'_>,
) -> Share {
    let along = |axis: usize| {
        let points = keys.points[axis].filter(|_| !keeps_its_place(axis, movement, sheet))?;
        let mut camera = view.camera()[axis];
        if let Some(lap) = wrap.and_then(|size| size[axis]) {
            camera -= lap * libm::floor((camera - lap_start(points)) / lap);
        }
        let camera = movement.limited(axis, camera);
        let next = points.partition_point(|&[place, _]| place <= camera);
        let [[start, from], [end, to]] = either_side(points, next);
        let along = if start < end {
            (camera - start) / (end - start)
        } else {
            0.0
        };
        Some(Share::new(from + (to - from) * along))
    };
    (0..2).filter_map(along).fold(Share::ALL, Share::times)
}

/// The points before and at `next`, which are one point beyond either end.
fn either_side(points: &Points, next: usize) -> [[f64; 2]; 2] {
    [next.saturating_sub(1), next.min(points.len() - 1)].map(|index| points[index])
}

fn on_sheet(keys: &PresenceKeys<'_>, movement: &Movement, sheet: &Sheet, visit: WithPresence<'_>) {
    let curves = [0, 1].map(|axis| {
        let points = keys.points[axis].filter(|_| keeps_its_place(axis, movement, sheet))?;
        Some(Curve::new(axis, points, movement, sheet))
    });
    visit(
        curves
            .each_ref()
            .map(|curve| Presence(curve.as_ref().map(|curve| curve as _))),
    );
}

/// The points on one axis of a sheet. Places are in 1/256ths of a pixel, and grow as the camera's does.
struct Curve<'a> {
    axis: usize,
    points: &'a Points,
    movement: &'a Movement,
    sheet: &'a Sheet,
    /// -1 under a negative parallax.
    direction: i64,
    /// The start and the length of a lap.
    lap: Option<[i64; 2]>,
    /// The last ramp that was used, so that floats are needed only where a point is passed.
    ramp: Cell<Ramp>,
}

/// The straight line from one point to the next.
#[derive(Clone, Copy, Default)]
struct Ramp {
    places: [i64; 2],
    amounts: [i32; 2],
}

impl<'a> Curve<'a> {
    /// Beyond any pixel that is drawn, and short of overflow.
    const FARTHEST: i64 = 1 << 61;

    fn new(axis: usize, points: &'a Points, movement: &'a Movement, sheet: &'a Sheet) -> Self {
        let mut curve = Self {
            axis,
            points,
            movement,
            sheet,
            direction: if movement.parallax[axis] < 0.0 { -1 } else { 1 },
            lap: None,
            ramp: Cell::default(),
        };
        let start = || curve.place(lap_start(points));
        curve.lap = sheet.period()[axis].map(|pixels| [start(), (pixels.get() as i64) << 8]);
        if sheet.is_tiled(axis) {
            // Every copy stands for the whole level, so the lap is the one spot that camera 0 sees.
            curve.lap = Some([curve.place(0.0), 1]);
        }
        curve
    }

    /// The spot that a camera at this position brings to the view's centre.
    fn place(&self, camera: f64) -> i64 {
        let world = camera * self.movement.parallax[self.axis]
            - self.movement.offset.unwrap_or_default()[self.axis];
        floor_scaled(world * self.sheet.zoom(), 8).clamp(-Self::FARTHEST, Self::FARTHEST)
            * self.direction
    }

    fn ramp_at(&self, place: i64) -> Ramp {
        let points = self.points;
        let next = points.partition_point(|&[x, _]| self.place(x) <= place);
        let ends = either_side(points, next);
        let [left, right] = ends.map(|[x, _]| self.place(x));
        Ramp {
            places: [
                if next == 0 { i64::MIN } else { left },
                if next == points.len() {
                    i64::MAX
                } else {
                    right
                },
            ],
            amounts: ends.map(|[_, share]| Share::new(share).of(ALL as u32) as i32),
        }
    }
}

impl PresenceCurve for Curve<'_> {
    fn amount(&self, x: Fixed) -> i32 {
        let mut place =
            ((self.sheet.origin()[self.axis] << 8) + i64::from(x.to_bits())) * self.direction;
        if let Some([start, length]) = self.lap {
            place = start + (place - start).rem_euclid(length);
        }
        let [left, right] = self.ramp.get().places;
        if !(left..right).contains(&place) {
            self.ramp.set(self.ramp_at(place));
        }
        let Ramp {
            places: [left, right],
            amounts: [from, to],
        } = self.ramp.get();
        if from == to {
            return from;
        }
        // Sixteen bits of the length are enough, and keep the product within 32.
        let spare = (right - left).ilog2().saturating_sub(15);
        let [along, length] = [place - left, right - left].map(|length| (length >> spare) as i32);
        from + (to - from) * along / length
    }

    fn keeps(&self, both: [Presence<'_>; 2], center: [Fixed; 2]) -> bool {
        (0..2).all(|axis| {
            both[axis].keeps(center[axis], || {
                self.sheet.dice_at(center).roll(axis as i32)
            })
        })
    }

    fn fade(&self, both: [Presence<'_>; 2], canvas: &mut dyn Canvas2d, cover: &Cover<'_>) {
        let source = |tile: &mut CoverageTile<'_>| {
            let all = tile.area();
            for left in (all.left..all.right).step_by(COLUMNS) {
                let area = Rect::new(
                    left,
                    all.top,
                    all.right.min(left + COLUMNS as i32),
                    all.bottom,
                );
                fade_strip(both, &Cover { area, ..*cover }, tile);
            }
        };
        canvas.cover(&Cover {
            area: cover.area(),
            source: Some(&source),
        });
    }
}

/// The block that is faded at a time. It fits a microcontroller's stack.
const COLUMNS: usize = 64;
const ROWS: usize = 32;

fn fade_strip([across, down]: [Presence<'_>; 2], cover: &Cover<'_>, tile: &mut CoverageTile<'_>) {
    let (strip, width) = (cover.area(), cover.area().width() as usize);
    let amounts = &mut [0_u16; COLUMNS][..width];
    for (x, amount) in (strip.left..).zip(&mut *amounts) {
        *amount = across.of_pixel(x) as u16;
    }
    if amounts.iter().all(|&amount| amount == 0) {
        return;
    }
    let is_whole_across = amounts.iter().all(|&amount| i32::from(amount) == ALL);
    if is_whole_across && down.0.is_none() {
        return cover.write(tile);
    }
    for top in (strip.top..strip.bottom).step_by(ROWS) {
        let area = Rect::new(
            strip.left,
            top,
            strip.right,
            strip.bottom.min(top + ROWS as i32),
        );
        if (top..area.bottom).all(|y| down.of_pixel(y) == 0) {
            continue;
        }
        let mut bytes = [0; COLUMNS * ROWS];
        if let Some(mut block) = CoverageTile::new(area, &mut bytes, width) {
            cover.write(&mut block);
        }
        for (y, row) in (top..area.bottom).zip(bytes.chunks_exact_mut(width)) {
            let of_row = down.of_pixel(y);
            for (coverage, &amount) in row.iter_mut().zip(&*amounts) {
                let faded =
                    i32::from(*coverage) * ((i32::from(amount) * of_row) >> Share::BITS) + ALL / 2;
                *coverage = (faded >> Share::BITS) as u8;
            }
            tile.add_row(strip.left, y, row);
        }
    }
}
