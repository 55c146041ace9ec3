//! A line of hills, filled below.

mod footing;
mod profile;
mod skyline;
mod slopes;

use crate::digest::fingerprint;
use crate::limits::{
    MAX_COORDINATE, MAX_NOISE_SCALE, MAX_OCTAVES, MAX_RIDGE_BLUR, MAX_RIDGE_HEIGHT, MIN_NOISE_SCALE,
};
use crate::{Error, Extent, Fingerprint, Layer, Painter, Plane};
pub(super) use footing::{Footing, Stance};
use slopes::Slopes;

/// An endless range of hills, dunes or mountains, or the roof of a cave.
///
/// ```
/// use multiplane::{Plane, RidgeLayer, Slot, Tint};
///
/// const PLANE: Plane = Plane::new("alps", Slot::Back, 0.1, Tint::Named("haze"));
/// static ALPS: RidgeLayer = RidgeLayer::new(PLANE).with_ground(80.0).with_height(320.0).with_sharpness(1.0);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct RidgeLayer<'a> {
    pub(super) plane: Plane<'a>,
    ground: Option<f64>,
    ceiling: Option<f64>,
    height: f64,
    wavelength: f64,
    octaves: u32,
    roughness: f64,
    sharpness: f64,
    blur_px: f64,
    seed: i32,
}

impl<'a> RidgeLayer<'a> {
    /// Weathered hills that stand on the line `y = 0`.
    pub const fn new(plane: Plane<'a>) -> Self {
        Self {
            plane,
            ground: None,
            ceiling: None,
            height: 220.0,
            wavelength: 520.0,
            octaves: 6,
            roughness: 0.42,
            sharpness: 0.6,
            blur_px: 0.0,
            seed: 0,
        }
    }

    /// Stands the hills on the line at this y, and fills everything below. The default is 0, unless
    /// there is a ceiling.
    #[must_use]
    pub const fn with_ground(mut self, ground: f64) -> Self {
        self.ground = Some(ground);
        self
    }

    /// Hangs hills from the line at this y, and fills everything above.
    #[must_use]
    pub const fn with_ceiling(mut self, ceiling: f64) -> Self {
        self.ceiling = Some(ceiling);
        self
    }

    /// Sets the most that a peak can rise from the line, in world units. The skyline averages half
    /// of this. The default is 220.
    #[must_use]
    pub const fn with_height(mut self, height: f64) -> Self {
        self.height = height;
        self
    }

    /// Sets the average distance between the main peaks, in world units. The default is 520.
    #[must_use]
    pub const fn with_wavelength(mut self, wavelength: f64) -> Self {
        self.wavelength = wavelength;
        self
    }

    /// Sets the levels of detail, each twice as fine as the last. The default is 6.
    #[must_use]
    pub const fn with_octaves(mut self, octaves: u32) -> Self {
        self.octaves = octaves;
        self
    }

    /// Sets each octave's height as a share of the last one's, from 0 to 1: about 0.25 for dunes
    /// and 0.55 for crags. The default is 0.42.
    #[must_use]
    pub const fn with_roughness(mut self, roughness: f64) -> Self {
        self.roughness = roughness;
        self
    }

    /// Sets the shape, from 0 (rolling hills) to 1 (pointed peaks). The default is 0.6.
    #[must_use]
    pub const fn with_sharpness(mut self, sharpness: f64) -> Self {
        self.sharpness = sharpness;
        self
    }

    /// Softens the skyline by this sigma, in world units.
    #[must_use]
    pub const fn with_blur(mut self, blur_px: f64) -> Self {
        self.blur_px = blur_px;
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(mut self, seed: i32) -> Self {
        self.seed = seed;
        self
    }
}

impl Layer for RidgeLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "ridge"
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let presence = [painter.take_presence(), painter.take_presence_y()];
        for (line, hangs) in self.horizons().into_iter().zip([false, true]) {
            if let Some(y) = line {
                Slopes::draw(self, painter, presence, y, hangs);
            }
        }
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(fingerprint!("ridge", self, {
            ground, ceiling, height, wavelength, octaves, roughness, sharpness, blur_px, seed
        } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        for (field, y) in [("ground", self.ground), ("ceiling", self.ceiling)] {
            Error::check(
                field,
                y.unwrap_or_default(),
                -MAX_COORDINATE..=MAX_COORDINATE,
            )?;
        }
        Error::check("height", self.height, 0.0..=MAX_RIDGE_HEIGHT)?;
        Error::check(
            "wavelength",
            self.wavelength,
            MIN_NOISE_SCALE..=MAX_NOISE_SCALE,
        )?;
        Error::check("octaves", self.octaves.into(), 1.0..=MAX_OCTAVES.into())?;
        Error::check("roughness", self.roughness, 0.0..=1.0)?;
        Error::check("sharpness", self.sharpness, 0.0..=1.0)?;
        Error::check("blur_px", self.blur_px, 0.0..=MAX_RIDGE_BLUR)
    }

    fn horizons(&self) -> [Option<f64>; 2] {
        match (self.ground, self.ceiling) {
            (None, None) => [Some(0.0), None],
            (ground, ceiling) => [ground, ceiling],
        }
    }

    fn extent(&self) -> Extent {
        let reach = self.height + 3.0 * self.blur_px;
        match self.horizons() {
            [Some(y), None] => Extent::ENDLESS.with_rows(y - reach, f64::INFINITY),
            [None, Some(y)] => Extent::ENDLESS.with_rows(f64::NEG_INFINITY, y + reach),
            _ => Extent::ENDLESS,
        }
    }
}
