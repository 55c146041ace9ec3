//! Fractal noise: nebulae, clouds, fog and haze.

mod coverage;
mod noise;
mod spline;

use super::parts::Feather;
use super::parts::unit::{self, ONE};
use crate::digest::fingerprint;
use crate::limits::{MAX_ANGLE, MAX_NOISE_SCALE, MAX_OCTAVES, MIN_NOISE_SCALE};
use crate::{Error, Fingerprint, Layer, Painter, Plane};
use coverage::NoiseCoverage;

/// Soft, endless noise, summed over octaves.
///
/// | For | Try |
/// |---|---|
/// | A nebula | The defaults, with more `warp` |
/// | Clouds | `scale = [500, 200]`, `softness = 0.2`, `coverage = 0.4` and a band |
/// | Valley mist | `scale = [600, 90]`, `contrast = 0.4` and a band |
/// | A glow on the horizon | `contrast = 0` and a band |
/// | Shafts of light | `scale = [70, 3000]`, `octaves = 2`, `warp = 0`, `angle = 15` |
///
/// Its cost follows its finest octave, and octaves too fine to see are left out.
///
/// ```
/// use multiplane::{FbmLayer, Plane, Slot, Tint};
///
/// const PLANE: Plane = Plane::new("fbm_mist", Slot::Mid, 0.3, Tint::Named("mist")).with_band([0.0, 240.0]);
/// static MIST: FbmLayer = FbmLayer::new(PLANE).with_scale([600.0, 90.0]).with_contrast(0.4);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct FbmLayer<'a> {
    plane: Plane<'a>,
    scale: [f64; 2],
    angle: f64,
    octaves: u32,
    gain: f64,
    warp: f64,
    coverage: f64,
    softness: f64,
    contrast: f64,
    feather: Feather,
    seed: i32,
}

impl<'a> FbmLayer<'a> {
    /// Soft, wispy cloud over a little less than half of the plane.
    pub const fn new(plane: Plane<'a>) -> Self {
        Self {
            plane,
            scale: [480.0; 2],
            angle: 0.0,
            octaves: 5,
            gain: 0.5,
            warp: 0.3,
            coverage: 0.4,
            softness: 0.8,
            contrast: 1.0,
            feather: Feather(None),
            seed: 0,
        }
    }

    /// Sets the width and height of the largest features, in world units. The default is 480 for
    /// both.
    #[must_use]
    pub const fn with_scale(mut self, scale: [f64; 2]) -> Self {
        self.scale = scale;
        self
    }

    /// Turns the noise, in degrees clockwise, to slant stretched features. The band stays level.
    #[must_use]
    pub const fn with_angle(mut self, angle: f64) -> Self {
        self.angle = angle;
        self
    }

    /// Sets the levels of detail, each a little over twice as fine as the last. The default is 5.
    #[must_use]
    pub const fn with_octaves(mut self, octaves: u32) -> Self {
        self.octaves = octaves;
        self
    }

    /// Sets each octave's strength as a share of the last one's, from 0 to 1. The default is 0.5.
    #[must_use]
    pub const fn with_gain(mut self, gain: f64) -> Self {
        self.gain = gain;
        self
    }

    /// Sets how far each octave drags the finer ones into wisps, from 0 to 1. The default is 0.3.
    #[must_use]
    pub const fn with_warp(mut self, warp: f64) -> Self {
        self.warp = warp;
        self
    }

    /// Sets roughly how much of the plane is covered, from 0 to 1. The default is 0.4.
    #[must_use]
    pub const fn with_coverage(mut self, coverage: f64) -> Self {
        self.coverage = coverage;
        self
    }

    /// Sets how gradual the edges are, from 0 (crisp clouds) to 1 (haze). The default is 0.8.
    #[must_use]
    pub const fn with_softness(mut self, softness: f64) -> Self {
        self.softness = softness;
        self
    }

    /// Sets how much the noise takes away from an even, solid layer, from 0 to 1. The default is 1.
    /// At 0 no noise is computed, and a band is a plain gradient.
    #[must_use]
    pub const fn with_contrast(mut self, contrast: f64) -> Self {
        self.contrast = contrast;
        self
    }

    /// Sets the distances inside the top and the bottom of a [band](Plane::with_band) over which
    /// the layer fades. By default each is half of the band's height, up to 200.
    #[must_use]
    pub const fn with_feather(mut self, feather: [f64; 2]) -> Self {
        self.feather = Feather(Some(feather));
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(mut self, seed: i32) -> Self {
        self.seed = seed;
        self
    }
}

impl Layer for FbmLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "fbm"
    }

    fn hard_edges(&self) -> [bool; 2] {
        self.feather.hard_edges()
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let (sheet, area) = (painter.sheet(), painter.area());
        let envelope = self.feather.envelope(&self.plane, sheet);
        let contrast = unit::from_f64(self.contrast).min(ONE);
        if contrast > 0 {
            return painter.cover(area, &NoiseCoverage::new(self, sheet, envelope, contrast));
        }
        painter.cover(area, &envelope);
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        Some(fingerprint!("fbm", self, {
            scale, angle, octaves, gain, warp, coverage, softness, contrast, feather, seed
        } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        for scale in self.scale {
            Error::check("scale", scale, MIN_NOISE_SCALE..=MAX_NOISE_SCALE)?;
        }
        Error::check("angle", self.angle, -MAX_ANGLE..=MAX_ANGLE)?;
        Error::check("octaves", self.octaves.into(), 1.0..=MAX_OCTAVES.into())?;
        Error::check("gain", self.gain, 0.0..=1.0)?;
        Error::check("warp", self.warp, 0.0..=1.0)?;
        Error::check("coverage", self.coverage, 0.0..=1.0)?;
        Error::check("softness", self.softness, 0.0..=1.0)?;
        Error::check("contrast", self.contrast, 0.0..=1.0)?;
        self.feather.validate()
    }

    fn is_soft(&self) -> bool {
        true
    }
}
