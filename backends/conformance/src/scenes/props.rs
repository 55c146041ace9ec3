//! What the scenes are made of: shapes and layers.

use multiplane::Segment::{Line, Move};
use multiplane::{
    Artwork, Biome, CoverageTile, Error, Family, Fingerprint, Fixed, Layer, Painter, Palette,
    Plane, Pose, Rect, Shape, Slot, Tint, Turn, View,
};

use crate::inks::DAY;

/// A flag on a pole, and a wedge. No turn or flip leaves either the same.
pub(super) const FLAGS: Family = Family::new(
    "flags",
    1.5,
    [14.0, 40.0],
    &[
        Shape::path(&[
            Move([10.0, 4.0]),
            Line([95.0, 28.0]),
            Line([34.0, 55.0]),
            Line([34.0, 96.0]),
            Line([10.0, 96.0]),
        ]),
        Shape::path(&[Move([40.0, 35.0]), Line([98.0, 90.0]), Line([5.0, 70.0])]),
    ],
);

/// Other shapes under the same variant numbers, and with masks of the same sizes.
pub(super) const PENNANTS: Family = Family::new(
    "pennants",
    1.5,
    [14.0, 40.0],
    &[
        Shape::path(&[Move([95.0, 4.0]), Line([95.0, 96.0]), Line([10.0, 70.0])]),
        Shape::path(&[Move([5.0, 35.0]), Line([98.0, 45.0]), Line([70.0, 90.0])]),
    ],
);

pub(super) fn biome<'a>(id: &'a str, layers: &'a [&'a dyn Layer]) -> Biome<'a> {
    Biome::new(id, layers).with_palette(Palette::new(&DAY))
}

pub(super) const fn plane(ink: &'static str) -> Plane<'static> {
    Plane::new(ink, Slot::Mid, 1.0, Tint::Named(ink))
}

/// Odd sides catch a wrong stride, and the camera puts the world's origin at the top left corner.
pub(super) fn view() -> Result<View, Error> {
    View::new(131, 75)?.with_camera(65.5, 37.5)
}

pub(super) fn pose(x: f64, y: f64, side: f64, degrees: f64) -> Pose {
    Pose::new([x, y].map(Fixed::from_f64), Fixed::from_f64(side))
        .turned(Turn::from_degrees(degrees))
}

/// Covers `area` with `coverage(x, y)`, where `x` and `y` are pixels of the layer's sheet.
pub(super) fn compute(painter: &mut Painter<'_>, area: Rect, coverage: impl Fn(i64, i64) -> i64) {
    let [left, top] = painter.sheet().origin();
    painter.cover(area, &|tile: &mut CoverageTile<'_>| {
        let area = tile.area();
        for y in area.top..area.bottom {
            for x in area.left..area.right {
                let value = coverage(left + i64::from(x), top + i64::from(y));
                tile.add(x, y, value.clamp(0, 255) as u8);
            }
        }
    });
}

/// Slanted stripes with a hard and a soft edge, which show any misplacement.
pub(super) fn stripes(painter: &mut Painter<'_>) {
    compute(painter, painter.area(), |x, y| {
        (x + 2 * y).rem_euclid(37) * 20 - 300
    });
}

/// A layer that paints whatever a function says.
#[derive(Clone, Copy)]
pub(super) struct FunctionLayer {
    pub(super) plane: Plane<'static>,
    pub(super) draw: fn(&mut Painter<'_>),
    pub(super) artwork: Artwork<'static>,
    pub(super) fingerprint: Option<Fingerprint>,
    pub(super) is_soft: bool,
}

impl FunctionLayer {
    pub(super) const fn new(plane: Plane<'static>, draw: fn(&mut Painter<'_>)) -> Self {
        Self {
            plane,
            draw,
            artwork: Artwork::new(&FLAGS),
            fingerprint: None,
            is_soft: false,
        }
    }
}

impl Layer for FunctionLayer {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        (self.draw)(painter);
    }

    fn artwork(&self) -> Option<Artwork<'_>> {
        Some(self.artwork)
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        self.fingerprint
    }

    fn is_soft(&self) -> bool {
        self.is_soft
    }
}
