//! Points of light: many faint, a few bright.

mod shine;

use super::parts::{Feather, Scatter};
use crate::digest::fingerprint;
use crate::limits::{MAX_STAR_SIZE, MAX_TWINKLE_SPEED};
use crate::{Clump, Error, Fingerprint, Layer, Painter, Plane};
use shine::StarStyle;

/// A field of stars, or of fireflies, plankton or snow.
///
/// Most are small and faint. The few largest have a glow and a four-pointed glint. A star gives the
/// same light wherever it falls between pixels, and one too small to draw grows dim instead.
///
/// ```
/// use multiplane::{Color, Plane, Slot, StarsLayer, Tint};
///
/// const PLANE: Plane = Plane::new("stars_far", Slot::Back, 0.02, Tint::Color(Color::hex(0xe8f0ff)));
/// static STARS: StarsLayer = StarsLayer::new(PLANE).with_density(12.0).with_twinkle(0.4);
/// ```
#[derive(Clone, Copy, Debug)]
pub struct StarsLayer<'a> {
    plane: Plane<'a>,
    scatter: Scatter,
    size: [f64; 2],
    brightness: [f64; 2],
    glow: f64,
    glint: f64,
    twinkle: f64,
    twinkle_speed: f64,
}

impl<'a> StarsLayer<'a> {
    /// A clear, still night sky.
    pub const fn new(plane: Plane<'a>) -> Self {
        Self {
            plane,
            scatter: Scatter::new(128.0, 8.0),
            size: [1.4, 3.6],
            brightness: [0.3, 1.0],
            glow: 0.5,
            glint: 0.5,
            twinkle: 0.0,
            twinkle_speed: 0.5,
        }
    }

    /// Sets the side of a tile, in world units. The default is 128.
    #[must_use]
    pub const fn with_tile_size(mut self, tile_size: f64) -> Self {
        self.scatter.tile_size = tile_size;
        self
    }

    /// Sets the stars in an average tile. The default is 8.
    #[must_use]
    pub const fn with_density(mut self, density: f64) -> Self {
        self.scatter.density = density;
        self
    }

    /// Sets the widths of the smallest and the largest star, in world units. The default is
    /// `[1.4, 3.6]`.
    #[must_use]
    pub const fn with_size(mut self, size: [f64; 2]) -> Self {
        self.size = size;
        self
    }

    /// Sets the brightness of the smallest and the largest star, from 0 to 1. The default is
    /// `[0.3, 1]`.
    #[must_use]
    pub const fn with_brightness(mut self, brightness: [f64; 2]) -> Self {
        self.brightness = brightness;
        self
    }

    /// Sets the strength of the halo around the larger stars, from 0 to 1. The default is 0.5.
    #[must_use]
    pub const fn with_glow(mut self, glow: f64) -> Self {
        self.glow = glow;
        self
    }

    /// Sets the strength of the rays of the largest stars, from 0 to 1. The default is 0.5.
    #[must_use]
    pub const fn with_glint(mut self, glint: f64) -> Self {
        self.glint = glint;
        self
    }

    /// Sets how much of its light a star can lose as it twinkles, from 0 to 1. The default is 0,
    /// which lets the layer scroll. Any more has it repainted on every frame.
    #[must_use]
    pub const fn with_twinkle(mut self, twinkle: f64) -> Self {
        self.twinkle = twinkle;
        self
    }

    /// Sets the twinkles a second of an average star. The default is 0.5.
    #[must_use]
    pub const fn with_twinkle_speed(mut self, twinkle_speed: f64) -> Self {
        self.twinkle_speed = twinkle_speed;
        self
    }

    /// Sets the distances inside the top and the bottom of a [band](Plane::with_band) over which
    /// the stars thin out. By default each is half of the band's height, up to 200.
    #[must_use]
    pub const fn with_feather(mut self, feather: [f64; 2]) -> Self {
        self.scatter.feather = Feather(Some(feather));
        self
    }

    /// Gathers the stars into clusters.
    #[must_use]
    pub const fn with_clump(mut self, clump: Clump) -> Self {
        self.scatter.clump = Some(clump);
        self
    }

    /// Chooses another arrangement.
    #[must_use]
    pub const fn with_seed(mut self, seed: i32) -> Self {
        self.scatter.seed = seed;
        self
    }
}

impl Layer for StarsLayer<'_> {
    fn plane(&self) -> &Plane<'_> {
        &self.plane
    }

    fn kind(&self) -> &'static str {
        "stars"
    }

    fn hard_edges(&self) -> [bool; 2] {
        [false; 2]
    }

    fn draw(&self, painter: &mut Painter<'_>) {
        let style = StarStyle::new(self, painter);
        let reach = [style.reach(); 2];
        self.scatter
            .draw(&self.plane, painter, reach, &|painter, star| {
                style.draw(painter, star)
            });
    }

    fn paints_ahead(&self) -> bool {
        true
    }

    fn fingerprint(&self) -> Option<Fingerprint> {
        self.identity().filter(|_| self.twinkle == 0.0)
    }

    fn identity(&self) -> Option<Fingerprint> {
        Some(fingerprint!("stars", self, {
            scatter, size, brightness, glow, glint, twinkle, twinkle_speed
        } except { plane }))
    }

    fn validate(&self) -> Result<(), Error> {
        Error::check_pair("size", self.size, 0.0..=MAX_STAR_SIZE)?;
        Error::check_pair("brightness", self.brightness, 0.0..=1.0)?;
        Error::check("glow", self.glow, 0.0..=1.0)?;
        Error::check("glint", self.glint, 0.0..=1.0)?;
        Error::check("twinkle", self.twinkle, 0.0..=1.0)?;
        Error::check("twinkle_speed", self.twinkle_speed, 0.0..=MAX_TWINKLE_SPEED)?;
        self.scatter.validate(self.overdraw())
    }

    fn overdraw(&self) -> f64 {
        self.scatter.overdraw(self.widest())
    }

    fn widest(&self) -> f64 {
        self.size[1] * StarStyle::WIDEST
    }

    fn work(&self, zoom: f64) -> f64 {
        self.scatter.work(zoom)
    }
}
