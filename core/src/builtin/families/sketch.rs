//! The drawing kit that the built-in families share.

use core::cell::{Cell, RefCell};

use crate::{Pen, hash3i};

/// `[x, y]`, with y growing upward.
pub(super) type Point = [f32; 2];

/// The most points in one contour.
const MAX_POINTS: usize = 192;

/// Lists a family's variants, each a function of a [`Sketch`]. A function that is named twice gets
/// another seed each time.
macro_rules! variants {
    ($origin:ident, $pass:ident: $($draw:expr),+ $(,)?) => {
        &const {
            use super::sketch::{BoxOrigin, Contours, Sketch};
            let mut seed = 0;
            [$({
                seed += 1;
                crate::Shape::drawn(
                    |pen, seed| Sketch::trace(pen, BoxOrigin::$origin, Contours::$pass, seed, $draw),
                    seed,
                )
            }),+]
        }
    };
}
pub(super) use variants;

/// Where in the box a drawing's origin lies.
#[derive(Clone, Copy)]
pub(super) enum BoxOrigin {
    /// In the middle of the bottom edge, for things that stand.
    Foot,
    /// In the centre, for things that float.
    Center,
}

/// Which of a drawing's contours make the shape. One drawing gives a family and its twins.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Contours {
    /// The silhouette, with its holes.
    Body,
    /// The silhouette without its holes.
    Mass,
    /// Only what is [`lit`](Sketch::lit).
    Light,
}

#[derive(Clone, Copy, PartialEq)]
enum ContourRole {
    Solid,
    Hole,
    Light,
}

/// How a contour's points are joined.
#[derive(Clone, Copy)]
enum Interpolation {
    Straight,
    Curved,
    Smooth,
}

/// A pen with its own transform, and a role for its contours. It winds each contour so that solids unite and holes cut.
#[derive(Clone, Copy)]
pub(super) struct Sketch<'a> {
    emit: &'a dyn Fn(ContourRole, Interpolation, &[Point]),
    random: &'a Cell<[i32; 2]>,
    origin: Point,
    axes: [Point; 2],
    role: ContourRole,
}

// The families call these from hundreds of places, so inlining them would double their code.
impl Sketch<'_> {
    #[inline(never)]
    pub(super) fn trace(
        pen: &mut Pen<'_>,
        origin: BoxOrigin,
        pass: Contours,
        seed: u32,
        draw: fn(Sketch<'_>),
    ) {
        let origin = match origin {
            BoxOrigin::Foot => {
                // A stamp stands on its lowest point. This line has no area, and gives twins the same one.
                pen.polygon(&[[49.0, 99.0], [50.0, 100.0]]);
                [50.0, 100.0]
            }
            BoxOrigin::Center => [50.0, 50.0],
        };
        let pen = RefCell::new(pen);
        let emit = |role, join, points: &[Point]| {
            let shows = match role {
                ContourRole::Solid => pass != Contours::Light,
                ContourRole::Hole => pass == Contours::Body,
                ContourRole::Light => pass == Contours::Light,
            };
            if shows {
                join_up(&mut pen.borrow_mut(), join, points);
            }
        };
        draw(Sketch {
            emit: &emit,
            random: &Cell::new([seed as i32, 0]),
            origin,
            axes: [[1.0, 0.0], [0.0, -1.0]],
            role: ContourRole::Solid,
        });
    }

    /// Moves the origin.
    #[inline(never)]
    pub(super) fn at(self, point: Point) -> Self {
        let origin = self.place(point);
        Self { origin, ..self }
    }

    /// Turns the frame anticlockwise.
    #[inline(never)]
    pub(super) fn turned(self, degrees: f32) -> Self {
        let axes = [degrees, degrees + 90.0].map(|angle| self.along(polar(1.0, angle)));
        Self { axes, ..self }
    }

    #[inline(never)]
    pub(super) fn stretched(self, x: f32, y: f32) -> Self {
        let axes = [self.along([x, 0.0]), self.along([0.0, y])];
        Self { axes, ..self }
    }

    pub(super) fn scaled(self, factor: f32) -> Self {
        self.stretched(factor, factor)
    }

    /// This frame and its mirror image.
    pub(super) fn both_sides(self) -> [Self; 2] {
        [self, self.stretched(-1.0, 1.0)]
    }

    /// Cuts instead of filling. A hole must lie on exactly one solid contour.
    pub(super) fn cut(self) -> Self {
        let role = ContourRole::Hole;
        Self { role, ..self }
    }

    /// Draws for the family's twin, which a layer of another tint lays over the silhouette.
    pub(super) fn lit(self) -> Self {
        let role = ContourRole::Light;
        Self { role, ..self }
    }

    /// The drawing's next roll, from `low` to `high`.
    #[inline(never)]
    pub(super) fn between(self, low: f32, high: f32) -> f32 {
        let [seed, count] = self.random.get();
        self.random.set([seed, count + 1]);
        lerp(low, high, hash3i(seed, count, 0).to_f64() as f32)
    }

    /// The next roll, up to `reach` either side of zero.
    #[inline(never)]
    pub(super) fn jitter(self, reach: f32) -> f32 {
        self.between(-reach, reach)
    }

    pub(super) fn chance(self, odds: f32) -> bool {
        self.between(0.0, 1.0) < odds
    }

    #[inline(never)]
    pub(super) fn polygon(self, corners: impl IntoIterator<Item = Point>) {
        self.contour(Interpolation::Straight, &mut corners.into_iter());
    }

    /// A contour of quadratic curves, whose points are a corner and a control point in turn.
    #[inline(never)]
    pub(super) fn curved(self, points: impl IntoIterator<Item = Point>) {
        self.contour(Interpolation::Curved, &mut points.into_iter());
    }

    /// A polygon with its corners rounded away. A point given twice stays sharp.
    #[inline(never)]
    pub(super) fn smooth(self, points: impl IntoIterator<Item = Point>) {
        self.contour(Interpolation::Smooth, &mut points.into_iter());
    }

    #[inline(never)]
    fn contour(self, join: Interpolation, points: &mut dyn Iterator<Item = Point>) {
        let mut points: heapless::Vec<Point, MAX_POINTS> =
            points.map(|point| self.place(point)).collect();
        let area: f32 = (points.iter().zip(points.iter().cycle().skip(1)))
            .map(|(a, b)| a[0] * b[1] - a[1] * b[0])
            .sum();
        if (area < 0.0) != (self.role == ContourRole::Hole) {
            points[1..].reverse();
        }
        (self.emit)(self.role, join, &points);
    }

    fn along(self, [x, y]: Point) -> Point {
        [0, 1].map(|axis| x * self.axes[0][axis] + y * self.axes[1][axis])
    }

    fn place(self, point: Point) -> Point {
        add(self.origin, self.along(point))
    }
}

fn join_up(pen: &mut Pen<'_>, join: Interpolation, points: &[Point]) {
    let point = |index: usize| points[index % points.len()];
    match join {
        Interpolation::Straight => pen.polygon(points),
        Interpolation::Curved => {
            pen.move_to(point(0));
            for control in (1..points.len()).step_by(2) {
                pen.quad_to(point(control), point(control + 1));
            }
        }
        Interpolation::Smooth => {
            let middle = |index| mix(point(index), point(index + 1), 0.5);
            pen.move_to(middle(0));
            for control in 1..=points.len() {
                pen.quad_to(point(control), middle(control));
            }
        }
    }
}

pub(super) fn lerp(from: f32, to: f32, t: f32) -> f32 {
    from + (to - from) * t
}

pub(super) fn mix(from: Point, to: Point, t: f32) -> Point {
    [lerp(from[0], to[0], t), lerp(from[1], to[1], t)]
}

pub(super) fn add(a: Point, b: Point) -> Point {
    [a[0] + b[0], a[1] + b[1]]
}

/// The point at `radius`, `degrees` anticlockwise from the x axis.
#[inline(never)]
pub(super) fn polar(radius: f32, degrees: f32) -> Point {
    let (sin, cos) = libm::sincosf(degrees.to_radians());
    [radius * cos, radius * sin]
}

/// `count` even steps from `from` to `to`, both included.
pub(super) fn steps(from: f32, to: f32, count: u8) -> impl DoubleEndedIterator<Item = f32> + Clone {
    let last = f32::from(count.max(2) - 1);
    (0..count).map(move |step| lerp(from, to, f32::from(step) / last))
}

/// `count` even angles round a circle, in degrees.
pub(super) fn around(count: u8) -> impl Iterator<Item = f32> {
    steps(0.0, 360.0, count + 1).take(count.into())
}
