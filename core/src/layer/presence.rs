//! How much of a layer there is along a level.

use core::cell::Cell;
use core::fmt;

use super::movement::Movement;
use crate::color::Share;
use crate::limits::{MAX_COORDINATE, MAX_PRESENCE_POINTS};
use crate::linked::Linked;
use crate::world::floor_scaled;
use crate::{Canvas2d, Cover, CoverageTile, Error, Fixed, Rect, Roll, Sheet};

const ALL: i32 = 1 << Share::BITS;

/// A layer's [presence](crate::Plane::with_presence) across its buffer, from
/// [`Painter::take_presence`](crate::Painter::take_presence).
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
    fn amount(&self, x: Fixed) -> i32;
    fn keeps(&self, center: [Fixed; 2]) -> bool;
    fn fade(&self, canvas: &mut dyn Canvas2d, cover: &Cover<'_>);
}

type Points = [[f64; 2]];

/// A plane's `[x, share]` points.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct PresenceKeys<'a> {
    pub(super) points: &'a Points,
    pub(super) ops: Linked<PresenceOps>,
}

pub(super) struct PresenceOps {
    pub(super) validate: fn(&Points) -> Result<(), Error>,
    pub(super) of_whole: fn(&Points, &Movement, &Sheet, f64, Option<f64>) -> Share,
    pub(super) on_sheet: fn(&Points, &Movement, &Sheet, WithPresence<'_>),
}

type WithPresence<'a> = &'a mut dyn FnMut(Presence<'_>);

impl<'a> PresenceKeys<'a> {
    pub(super) const fn new(points: &'a Points) -> Self {
        let ops = Linked(&PresenceOps {
            validate,
            of_whole,
            on_sheet,
        });
        Self { points, ops }
    }
}

fn validate(points: &Points) -> Result<(), Error> {
    let check = || {
        let most = MAX_PRESENCE_POINTS as f64;
        Error::check(
            "the number of points in presence",
            points.len() as f64,
            1.0..=most,
        )?;
        for &[x, share] in points {
            Error::check_within("an x of presence", x, MAX_COORDINATE)?;
            Error::check("a share of presence", share, 0.0..=1.0)?;
        }
        if !points.is_sorted_by_key(|[x, _]| x) {
            return Err(Error::invalid(
                "presence",
                "list its points from left to right",
            ));
        }
        Ok(())
    };
    check().map_err(|error| error.with_key("presence"))
}

/// Whether each spot of the sheet belongs to one place in the level. It does not if the sheet stands
/// still, or drifts past.
fn keeps_its_place(movement: &Movement, sheet: &Sheet) -> bool {
    let drift = movement.drift.unwrap_or_default();
    movement.parallax[0] != 0.0 && drift[0] == 0.0 && !sheet.is_held(0)
}

/// Where the lap of a wrapped world starts: at 0, unless the points start before that.
fn lap_start(points: &Points) -> f64 {
    points[0][0].min(0.0)
}

/// How much of the whole layer shows with the camera at this x. `lap` is the width of a wrapped world.
fn of_whole(
    points: &Points,
    movement: &Movement,
    sheet: &Sheet,
    mut camera: f64,
    lap: Option<f64>,
) -> Share {
    if keeps_its_place(movement, sheet) {
        return Share::ALL;
    }
    if let Some(lap) = lap {
        camera -= lap * libm::floor((camera - lap_start(points)) / lap);
    }
    let camera = movement.limited(0, camera);
    let next = points.partition_point(|&[x, _]| x <= camera);
    let [[left, from], [right, to]] = either_side(points, next);
    let along = if left < right {
        (camera - left) / (right - left)
    } else {
        0.0
    };
    Share::new(from + (to - from) * along)
}

/// The points before and at `next`, which are one point beyond either end.
fn either_side(points: &Points, next: usize) -> [[f64; 2]; 2] {
    [next.saturating_sub(1), next.min(points.len() - 1)].map(|index| points[index])
}

fn on_sheet(points: &Points, movement: &Movement, sheet: &Sheet, visit: WithPresence<'_>) {
    let curve = keeps_its_place(movement, sheet).then(|| Curve::new(points, movement, sheet));
    visit(Presence(curve.as_ref().map(|curve| curve as _)));
}

/// The points on a sheet. Places are in 1/256ths of a pixel, and grow the way that the camera's x does.
struct Curve<'a> {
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

    fn new(points: &'a Points, movement: &'a Movement, sheet: &'a Sheet) -> Self {
        let mut curve = Self {
            points,
            movement,
            sheet,
            direction: if movement.parallax[0] < 0.0 { -1 } else { 1 },
            lap: None,
            ramp: Cell::default(),
        };
        let start = || curve.place(lap_start(points));
        curve.lap = sheet.period()[0].map(|pixels| [start(), (pixels.get() as i64) << 8]);
        if sheet.is_tiled(0) {
            // Every copy stands for the whole level, so the lap is the one spot that camera 0 sees.
            curve.lap = Some([curve.place(0.0), 1]);
        }
        curve
    }

    /// The spot that a camera at this x brings to the view's centre.
    fn place(&self, camera: f64) -> i64 {
        let world =
            camera * self.movement.parallax[0] - self.movement.offset.unwrap_or_default()[0];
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
        let mut place = ((self.sheet.origin()[0] << 8) + i64::from(x.to_bits())) * self.direction;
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

    fn keeps(&self, center: [Fixed; 2]) -> bool {
        Presence(Some(self)).keeps(center[0], || self.sheet.dice_at(center).roll(0))
    }

    fn fade(&self, canvas: &mut dyn Canvas2d, cover: &Cover<'_>) {
        let source = |tile: &mut CoverageTile<'_>| {
            let area = tile.area();
            for left in (area.left..area.right).step_by(COLUMNS) {
                let right = area.right.min(left + COLUMNS as i32);
                let area = Rect {
                    left,
                    right,
                    ..area
                };
                self.fade_strip(&Cover { area, ..*cover }, tile);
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

impl Curve<'_> {
    fn fade_strip(&self, cover: &Cover<'_>, tile: &mut CoverageTile<'_>) {
        let (strip, width) = (cover.area(), cover.area().width() as usize);
        let amounts = &mut [0_u16; COLUMNS][..width];
        for (x, amount) in (strip.left..).zip(&mut *amounts) {
            *amount = self.amount(Fixed::from_int(x) + Fixed::HALF) as u16;
        }
        if amounts.iter().all(|&amount| amount == 0) {
            return;
        }
        if amounts.iter().all(|&amount| i32::from(amount) == ALL) {
            return cover.write(tile);
        }
        for top in (strip.top..strip.bottom).step_by(ROWS) {
            let bottom = strip.bottom.min(top + ROWS as i32);
            let mut bytes = [0; COLUMNS * ROWS];
            if let Some(mut block) = CoverageTile::new(
                Rect {
                    top,
                    bottom,
                    ..strip
                },
                &mut bytes,
                width,
            ) {
                cover.write(&mut block);
            }
            for (y, row) in (top..bottom).zip(bytes.chunks_exact_mut(width)) {
                for (coverage, &amount) in row.iter_mut().zip(&*amounts) {
                    let faded = i32::from(*coverage) * i32::from(amount) + ALL / 2;
                    *coverage = (faded >> Share::BITS) as u8;
                }
                tile.add_row(strip.left, y, row);
            }
        }
    }
}
