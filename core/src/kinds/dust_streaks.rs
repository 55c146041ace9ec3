//! Thin, parallel streaks: blown dust, rain, meteors.

#[cfg(feature = "alloc")]
use {crate::Field, alloc::vec::Vec};

use super::parts::unit::{self, Divisor, ONE};
use super::parts::{Feather, Item, Scatter, around, middle};
use crate::digest::fingerprint;
use crate::limits::{MAX_ANGLE, MAX_STREAK_LENGTH, MAX_STREAK_WIDTH};
use crate::{
    Coverage, CoverageTile, Error, Fingerprint, Fixed, Layer, Painter, Plane, Rect, Sheet, Turn,
};

/// Streaks that all point one way, each with a bright head and a fading tail.
///
/// They do not move by themselves: give the plane a [drift](Plane::with_drift) along their angle.
///
/// ```
/// use multiplane::{DustStreaksLayer, Plane, Slot, Tint};
///
/// const PLANE: Plane = Plane::new("dust_streaks_rain", Slot::Fg, 1.1, Tint::Named("rain"))
///     .with_drift([-160.0, 900.0]);
/// static RAIN: DustStreaksLayer = DustStreaksLayer::new(PLANE).with_angle(100.0).with_density(6.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct DustStreaksLayer<'a> {
    plane: Plane<'a>,
    scatter: Scatter,
    length: [f64; 2],
    width: f64,
    angle: f64,
    brightness: [f64; 2],
}

impl<'a> DustStreaksLayer<'a> {
    /// Sparse dust on a wind that blows to the right and a little downward.
    pub const fn new(plane: Plane<'a>) -> Self {
        Self {
            plane,
            scatter: Scatter::new(192.0, 1.5),
            length: [30.0, 140.0],
            width: 1.6,
            angle: 8.0,
            brightness: [0.2, 0.8],
        }
    }

    /// Sets the side of a tile, in world units. The default is 192.
    #[must_use]
    pub const fn with_tile_size(mut self, tile_size: f64) -> Self {
        self.scatter.tile_size = tile_size;
        self
    }

    /// Sets the streaks in an average tile. The default is 1.5.
    #[must_use]
    pub const fn with_density(mut self, density: f64) -> Self {
        self.scatter.density = density;
        self
    }

    /// Sets the lengths of the shortest and the longest streak, in world units. The default is
    /// `[30, 140]`.
    #[must_use]
    pub const fn with_length(mut self, length: [f64; 2]) -> Self {
        self.length = length;
        self
    }

    /// Sets the width of a streak's head, in world units. The default is 1.6.
    #[must_use]
    pub const fn with_width(mut self, width: f64) -> Self {
        self.width = width;
        self
    }

    /// Sets the way that the heads point, in degrees clockwise from the right: 90 is straight down.
    /// The default is 8.
    #[must_use]
    pub const fn with_angle(mut self, angle: f64) -> Self {
        self.angle = angle;
        self
    }

    /// Sets the brightness of the faintest and the brightest streak, from 0 to 1. The default is
    /// `[0.2, 0.8]`.
    #[must_use]
    pub const fn with_brightness(mut self, brightness: [f64; 2]) -> Self {
        self.brightness = brightness;
        self
    }

    /// Sets the distances inside the top and the bottom of a [band](Plane::with_band) over which
    /// the streaks thin out. By default each is half of the band's height, up to 200.
    #[must_use]
    pub const fn with_feather(mut self, feather: [f64; 2]) -> Self {
        self.scatter.feather = Feather(Some(feather));
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(mut self, seed: i32) -> Self {
        self.scatter.seed = seed;
        self
    }
}

impl Layer for DustStreaksLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "dust_streaks"
    }

    fn hard_edges(&self) -> [bool; 2] {
        [false; 2]
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let style = StreakStyle::new(self, painter.sheet());
        let reach = style.reach(style.length[1]);
        self.scatter
            .draw(&self.plane, painter, reach, &|painter, item| {
                style.draw(painter, item)
            });
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(fingerprint!("dust_streaks", self, {
            scatter, length, width, angle, brightness
        } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        Error::check_pair("length", self.length, 0.0..=MAX_STREAK_LENGTH)?;
        Error::check("width", self.width, 0.0..=MAX_STREAK_WIDTH)?;
        Error::check("angle", self.angle, -MAX_ANGLE..=MAX_ANGLE)?;
        Error::check_pair("brightness", self.brightness, 0.0..=1.0)?;
        self.scatter.validate(self.overdraw())
    }

    fn overdraw(&self) -> f64 {
        self.scatter.overdraw(self.widest())
    }

    fn widest(&self) -> f64 {
        self.length[1] + 2.0 * RADIUS * self.width
    }

    fn work(&self, zoom: f64) -> f64 {
        self.scatter.work(zoom)
    }
}

/// The number of each of a streak's rolls.
const LENGTH: u32 = 0;
const BRIGHTNESS: u32 = 1;

/// From a streak's spine to its edge, for each unit of its width at half brightness.
const RADIUS: f64 = 1.25;
/// The smallest radius and length that can be sampled evenly. Smaller streaks are dimmed instead.
const THINNEST: i32 = 3 * Fixed::ONE.to_bits() / 2;
const SHORTEST: i32 = 4 * Fixed::ONE.to_bits();

/// A layer's numbers at one zoom, in integers.
struct StreakStyle {
    length: [i32; 2],
    brightness: [i32; 2],
    radius: i32,
    across: Divisor,
    sin: i32,
    cos: i32,
    /// Unless streaks are nearly level: the columns that the spine moves by in each row, and half
    /// of the columns that a streak covers in a row, both in 1/256ths.
    slant: Option<[i32; 2]>,
}

impl StreakStyle {
    fn new(layer: &DustStreaksLayer<'_>, sheet: &Sheet) -> Self {
        let (sin, cos) = Turn::from_degrees(layer.angle).sin_cos();
        let (sin, cos) = (sin / 2, cos / 2);
        let wanted = sheet.length(layer.width * RADIUS).to_bits();
        let radius = wanted.max(THINNEST);
        let thinning = wanted.min(THINNEST) * ONE / THINNEST;
        let slant = || [(cos << 8) / sin, (radius / (sin.abs() >> 7) + 1) << 8];
        Self {
            length: layer.length.map(|length| sheet.length(length).to_bits()),
            brightness: layer
                .brightness
                .map(|amount| unit::mul(unit::from_f64(amount), thinning)),
            radius,
            across: Divisor::new(radius),
            sin,
            cos,
            slant: (sin.abs() > ONE / 32).then(slant),
        }
    }

    /// Half of the width and height of the box around a streak.
    fn reach(&self, length: i32) -> [Fixed; 2] {
        let (half, sin, cos) = (length.max(SHORTEST) / 2, self.sin.abs(), self.cos.abs());
        [[cos, sin], [sin, cos]].map(|[along, across]| {
            Fixed::from_bits(unit::of(along, half) + unit::of(across, self.radius))
        })
    }

    fn draw(&self, painter: &mut Painter<'_>, streak: &Item) {
        let roll = streak.amount(LENGTH);
        let wanted = unit::lerp(self.length, unit::mul(roll, roll));
        let Some(area) = around(streak.center, self.reach(wanted)).intersect(painter.area()) else {
            return;
        };
        let brightness = unit::lerp(self.brightness, streak.amount(BRIGHTNESS));
        let peak = unit::mul(brightness, streak.presence) * wanted.min(SHORTEST) / SHORTEST;
        let streak = Streak {
            style: self,
            center: streak.center,
            length: wanted.max(SHORTEST),
            peak,
        };
        painter.cover(area, &streak);
    }

    /// The columns that a slanted streak can touch in row `y`.
    fn columns(&self, center: [Fixed; 2], y: i32) -> Option<[i32; 2]> {
        let [slope, half] = self.slant?;
        let rows = y - center[1].floor();
        let spine = center[0].to_bits() + rows * slope;
        // The spine is found from whole rows and a rounded slope.
        let half = half + slope.abs() + rows.abs();
        Some([
            Fixed::from_bits(spine - half).floor(),
            Fixed::from_bits(spine + half).ceil(),
        ])
    }
}

struct Streak<'a> {
    style: &'a StreakStyle,
    center: [Fixed; 2],
    length: i32,
    peak: i32,
}

impl Coverage for Streak<'_> {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let (style, span, area) = (self.style, Divisor::new(self.length), tile.area());
        let [center_x, center_y] = self.center.map(Fixed::to_bits);
        let coverage = |x, y| {
            let [x, y] = [
                middle(x).to_bits() - center_x,
                middle(y).to_bits() - center_y,
            ];
            let along = unit::of(style.cos, x) + unit::of(style.sin, y);
            let across = unit::of(style.cos, y) - unit::of(style.sin, x);
            let across = style.across.share(across.abs());
            let taper = taper(span.share(along + self.length / 2));
            unit::to_coverage(unit::mul(
                unit::mul(self.peak, taper),
                unit::bell(unit::mul(across, across)),
            ))
        };
        for y in area.top..area.bottom {
            let [left, right] = (style.columns(self.center, y)).unwrap_or([area.left, area.right]);
            tile.add_with(Rect::new(left, y, right, y + 1), coverage);
        }
    }

    #[cfg(feature = "alloc")]
    fn describe<'v>(&self, _: Rect, _: &'v mut Vec<f32>) -> Option<Field<'v>> {
        let share = |amount: i32| amount as f32 / ONE as f32;
        Some(Field::Streak {
            center: self.center,
            direction: [self.style.cos, self.style.sin].map(share),
            length: Fixed::from_bits(self.length),
            radius: Fixed::from_bits(self.style.radius),
            peak: share(self.peak),
        })
    }
}

/// The brightness from the tail (0) to the head (1): `t^3 (1 - t^3)`, scaled to a peak of 1.
fn taper(t: i32) -> i32 {
    let cubed = unit::mul(unit::mul(t, t), t);
    4 * unit::mul(cubed, ONE - cubed)
}
