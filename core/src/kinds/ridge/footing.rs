//! Stands stamps on a ridge.

use super::skyline::Skyline;
use super::slopes;
use crate::digest::Digest;
use crate::limits::MAX_COORDINATE;
use crate::{
    Error, Extent, Fingerprint, Fixed, Layer, Painter, Pose, Rect, RidgeLayer, Sheet, Turn,
};

/// How a layer's stamps meet the ridge that carries them.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stance {
    pub(crate) lean: f64,
    /// The part of the box's bottom edge that is the foot, unless each shape's own is.
    pub(crate) foot: Option<[f64; 2]>,
    /// How far the layer's own offset moves its stamps down.
    pub(crate) sink: f64,
}

impl Stance {
    pub(crate) const UPRIGHT: Self = Self {
        lean: 0.0,
        foot: None,
        sink: 0.0,
    };

    pub(crate) fn validate(&self) -> Result<(), Error> {
        Error::check("lean", self.lean, 0.0..=1.0)?;
        Error::check_pair("foot", self.foot.unwrap_or_default(), 0.0..=100.0)?;
        Error::check_within("offset", self.sink, MAX_COORDINATE)
    }

    /// Refuses what means nothing to a layer that stands on no ridge.
    pub(crate) fn validate_unused(&self) -> Result<(), Error> {
        let key = if self.foot.is_some() { "foot" } else { "lean" };
        if self.foot.is_some() || self.leans() {
            return Err(Error::invalid(key, "go with stand_on"));
        }
        Ok(())
    }

    pub(crate) const fn leans(&self) -> bool {
        self.lean.to_bits() << 1 != 0
    }

    /// The most that leaning can widen a box by, as a factor.
    pub(crate) fn widening(&self) -> f64 {
        let (sin, cos) = Turn::from_degrees(self.lean.min(0.5) * 90.0).sin_cos();
        f64::from(sin + cos) / 65_536.0
    }

    /// The rows that stamps of up to this side can be in. `blur` is their sigma.
    pub(crate) fn extent(
        &self,
        ridge: &RidgeLayer<'_>,
        side: f64,
        blur: f64,
        turns: bool,
    ) -> Extent {
        let (above, below) = if turns || self.leans() {
            (1.5 * side, 1.5 * side)
        } else {
            (side, side / 16.0)
        };
        let (out, within) = (ridge.height + above, below + 3.0 * (ridge.blur_px + blur));
        let [ground, ceiling] = ridge.horizons();
        let rows = [
            ground.map(|y| [y - out, y + within]),
            ceiling.map(|y| [y - within, y + out]),
        ];
        let both = |a: [f64; 2], b: [f64; 2]| [a[0].min(b[0]), a[1].max(b[1])];
        let [top, bottom] = rows.into_iter().flatten().reduce(both).unwrap_or_default();
        Extent::ENDLESS.with_rows(top + self.sink, bottom + self.sink)
    }
}

impl Digest for Stance {
    fn digest(&self, so_far: Fingerprint) -> Fingerprint {
        let Self { lean, foot, sink } = self;
        foot.digest([*lean, *sink].digest(so_far))
    }
}

/// A ridge's skyline or its ceiling, as what stands on it sees it.
pub(crate) struct Footing<'a> {
    skyline: Skyline<'a>,
    pub(crate) hangs: bool,
    pub(crate) line: Fixed,
    height: Fixed,
    /// From the skyline to where the ridge is surely solid.
    solid_depth: Fixed,
    sink: Fixed,
    /// These three are shares, times 2^16: of the slope, and of a stamp's side.
    lean: i32,
    foot: Option<[i32; 2]>,
    blur: i32,
}

impl Footing<'_> {
    /// The most columns under one foot that are looked at.
    const SAMPLES: i32 = 64;

    /// Calls `draw` for the ridge's skyline and for its ceiling, as it has them on `sheet`.
    /// `blur` is the stamps' sigma as a share of their side.
    pub(crate) fn each(
        (ridge, stance): (&RidgeLayer<'_>, &Stance),
        blur: f64,
        sheet: &Sheet,
        painter: &mut Painter<'_>,
        draw: &mut dyn FnMut(&mut Painter<'_>, &Footing<'_>),
    ) {
        let share = |share: f64| (share * 65_536.0) as i32;
        ridge.plane.presence_on(sheet, &mut |presence| {
            for (y, hangs) in ridge.horizons().into_iter().zip([false, true]) {
                let Some(y) = y else { continue };
                let line = sheet.buffer_y(y);
                let edge = slopes::half_edge(sheet.length(ridge.blur_px));
                let footing = Footing {
                    skyline: Skyline::new(ridge, sheet, presence, line, hangs),
                    hangs,
                    line,
                    height: sheet.length(ridge.height),
                    solid_depth: Fixed::from_bits(edge) + Fixed::HALF,
                    sink: sheet.length(stance.sink),
                    lean: share(stance.lean),
                    foot: stance.foot.map(|ends| ends.map(|x| share(x / 100.0 - 0.5))),
                    blur: share(blur),
                };
                draw(painter, &footing);
            }
        });
    }

    /// Whether a stamp that has this reach could touch an area, wherever along the ridge it stands.
    pub(crate) fn is_near(&self, area: Rect, reach: i32) -> bool {
        let ends = [
            self.line + self.downward(self.solid_depth),
            self.line - self.downward(self.height),
        ];
        let [a, b] = ends.map(|y| (y + self.sink).floor());
        // Farther out than this, the skyline's own sums could overflow.
        self.line.floor().abs() < 1 << 22
            && Rect::new(area.left, a.min(b), area.right, a.max(b) + 1)
                .grow(0, 3 * reach)
                .intersect(area)
                .is_some()
    }

    /// Tilts a stamp and moves it up or down, until all of the foot of this `shape` is in the ridge.
    pub(crate) fn stand(&self, painter: &Painter<'_>, shape: usize, mut pose: Pose) -> Pose {
        let [left, right, depth] = match self.foot {
            Some([left, right]) => [left, right, 1 << 15],
            None => painter.stamp_sole(shape),
        };
        let ends = if pose.flip[0] {
            [-right, -left]
        } else {
            [left, right]
        };
        (pose.center[1], pose.flip[1]) = (Fixed::ZERO, self.hangs);
        if self.lean > 0 {
            let tilt = self.tilt(
                pose.center[0],
                ends.map(|end| pose.side.scale(end)),
                pose.side,
            );
            pose.turn = Turn::from_bits(pose.turn.to_bits().wrapping_add_signed(tilt));
        }
        let Pose {
            center: [x, nudged],
            side,
            ..
        } = painter.fitted(shape, pose);
        // Blur rounds off a stamp's base, so it is sunk by two sigmas more.
        let depth = self.downward(side.scale(depth - 2 * self.blur));
        let ends = ends.map(|end| side.scale(end));
        let (sin, cos) = pose.turn.sin_cos();
        let mut ends = ends.map(|end| {
            let below = end.scale(sin) + depth.scale(cos);
            [x + end.scale(cos) - depth.scale(sin), self.downward(below)]
        });
        if ends[0] > ends[1] {
            ends.swap(0, 1);
        }
        pose.center[1] = self.downward(self.deepest(ends) + self.solid_depth) + self.sink - nudged;
        pose
    }

    /// Between screen y and depth into the ridge, which are opposite under a ceiling.
    fn downward(&self, y: Fixed) -> Fixed {
        if self.hangs { -y } else { y }
    }

    /// The skyline's y at the left edge of a column.
    fn edge(&self, column: i32) -> Fixed {
        Fixed::from_bits(self.skyline.from(column)())
    }

    fn y_at(&self, x: Fixed) -> Fixed {
        let [left, right] = [0, 1].map(|next| self.edge(x.floor() + next));
        left + (right - left).scale((x.to_bits() & 0xff) << 8)
    }

    /// The depth at which a stamp's centre brings all of a foot to the skyline or under it. Each end
    /// of the foot is an x, and a depth from that centre.
    fn deepest(&self, [[left, from], [right, to]]: [[Fixed; 2]; 2]) -> Fixed {
        // Anti-aliasing spreads both the foot and the ridge's edge sideways.
        let spread = Fixed::ONE + Fixed::HALF;
        let (start, end) = (left - spread, right + spread);
        let at_ends =
            [(start, from), (end, to)].map(|(x, foot)| self.downward(self.y_at(x)) - foot);
        let stride = (end - start).floor() / Self::SAMPLES + 1;
        let width = i64::from((right - left).to_bits()).max(1);
        let slope = (i64::from((to - from).to_bits()) << 16) / width;

        let (mut deepest, mut last, mut steepest) = (at_ends[0].max(at_ends[1]), at_ends[0], 0);
        for column in (start.ceil()..=end.floor()).step_by(stride as usize) {
            let along = (Fixed::from_int(column).clamp(left, right) - left).to_bits();
            let foot = from + Fixed::saturate((slope * i64::from(along)) >> 16);
            let here = self.downward(self.edge(column)) - foot;
            steepest = steepest.max((here - last).to_bits().abs());
            (deepest, last) = (deepest.max(here), here);
        }
        // A notch between two samples is no deeper than their slopes allow, nor than the ridge's base.
        let notch = Fixed::from_bits(steepest / stride * (stride - 1));
        (deepest + notch).min(self.downward(self.line) - from.min(to))
    }

    /// The share `lean` of the slope under a foot. A thin foot follows the hill and not its pebbles.
    fn tilt(&self, x: Fixed, [left, right]: [Fixed; 2], side: Fixed) -> i16 {
        let middle = x + Fixed::from_bits((left + right).to_bits() / 2);
        let half = Fixed::from_bits(((right - left).to_bits() / 2).max(side.to_bits() / 4));
        let fall = self.y_at(middle + half) - self.y_at(middle - half);
        let (run, rise) = (half + half, fall.max(-fall));
        // The arc tangent, a bit at a time, up to a quarter of a turn.
        let angle = (0..14).rev().fold(0_u16, |angle, bit| {
            let (sin, cos) = Turn::from_bits(angle | 1 << bit).sin_cos();
            angle | u16::from(run.scale(sin) < rise.scale(cos)) << bit
        });
        (((i32::from(angle) * self.lean) >> 16) * fall.to_bits().signum()) as i16
    }
}
