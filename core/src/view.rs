use core::ops::RangeInclusive;

use crate::limits::{MAX_COORDINATE, MAX_SHAKE, MAX_TIME, MAX_VIEW_SIDE, MAX_ZOOM, MIN_ZOOM};
use crate::linked::Linked;
use crate::style::{EFFECT_OPS, EffectOps};
use crate::world::{floor_scaled, zoomed};
use crate::{Anchor, Error, Fixed, Rect, Rotation, Sheet, Turn};

/// What the host is looking at: a camera position, a zoom, a time and a size in pixels.
///
/// Each value is checked as it enters, so every `View` can be drawn.
///
/// ```
/// use multiplane::{Motion, View};
///
/// let view = View::new(320, 240)?.with_camera(-80.0, 12.5)?.with_motion(Motion::Smooth);
/// assert!(view.with_zoom(f64::NAN).is_err());
/// # Ok::<(), multiplane::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct View {
    camera: [f64; 2],
    zoom: f64,
    time: f64,
    width: u32,
    height: u32,
    motion: Motion,
    /// `None` is 1, and saves a multiplication on a CPU with no floats.
    scale: Option<f64>,
    /// Whether the scale came from the height. A window of any size must still draw.
    is_fitted: bool,
    shake: [Fixed; 2],
    seed: i32,
    turn: Turn,
    /// Set while it is turned.
    effect_ops: Option<Linked<EffectOps>>,
}

/// How layers move between whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Motion {
    /// Each layer moves by whole pixels, as one rigid sheet. The crispest and the fastest.
    #[default]
    Snapped,
    /// Each layer glides by fractions of a pixel.
    Smooth,
}

impl View {
    /// A view of the origin at zoom 1 and time 0, with snapped motion. An empty one draws nothing.
    ///
    /// # Errors
    /// If a side is longer than [`MAX_VIEW_SIDE`].
    pub fn new(width: u32, height: u32) -> Result<Self, Error> {
        let motion = Motion::Snapped;
        Self {
            camera: [0.0; 2],
            zoom: 1.0,
            time: 0.0,
            width: 0,
            height: 0,
            motion,
            scale: None,
            is_fitted: false,
            shake: [Fixed::ZERO; 2],
            seed: 0,
            turn: Turn::ZERO,
            effect_ops: None,
        }
        .with_size(width, height)
    }

    /// Changes the size in pixels.
    ///
    /// # Errors
    /// If a side is longer than [`MAX_VIEW_SIDE`].
    pub fn with_size(self, width: u32, height: u32) -> Result<Self, Error> {
        Error::check("view width", width.into(), 0.0..=MAX_VIEW_SIDE.into())?;
        Error::check("view height", height.into(), 0.0..=MAX_VIEW_SIDE.into())?;
        Ok(Self {
            width,
            height,
            ..self
        })
    }

    /// Centres the view on a point of the world. `y` grows downward.
    ///
    /// # Errors
    /// If a coordinate is NaN or beyond [`MAX_COORDINATE`].
    pub fn with_camera(self, x: f64, y: f64) -> Result<Self, Error> {
        Error::check_within("camera x", x, MAX_COORDINATE)?;
        Error::check_within("camera y", y, MAX_COORDINATE)?;
        Ok(Self {
            camera: [x, y],
            ..self
        })
    }

    /// Sets the pixels for each world unit, at scale 1.
    ///
    /// # Errors
    /// Unless it lies from [`MIN_ZOOM`] to [`MAX_ZOOM`], and so does its product with a scale that
    /// [`with_scale`](Self::with_scale) has set. See [`zoom_limits`](Self::zoom_limits).
    pub fn with_zoom(self, zoom: f64) -> Result<Self, Error> {
        Error::check("zoom", zoom, MIN_ZOOM..=MAX_ZOOM)?;
        if let Some(scale) = self.scale.filter(|_| !self.is_fitted) {
            Error::check("zoom times scale", zoom * scale, MIN_ZOOM..=MAX_ZOOM)?;
        }
        Ok(Self { zoom, ..self })
    }

    /// The zooms that keep zoom times scale within its limits, for a game to clamp its own to.
    pub fn zoom_limits(&self) -> RangeInclusive<f64> {
        match self.scale() {
            // The quotient may have been rounded down.
            scale if scale < 1.0 => (MIN_ZOOM / scale).next_up()..=MAX_ZOOM,
            scale => MIN_ZOOM..=MAX_ZOOM / scale,
        }
    }

    /// Sets the pixels for each unit on every layer, whatever its
    /// [zoom influence](crate::Plane::with_zoom_influence), and multiplies the zoom. 2560 x 1440 at
    /// scale 2 shows what 1280 x 720 shows at 1, sharper.
    ///
    /// # Errors
    /// Unless it lies from [`MIN_ZOOM`] to [`MAX_ZOOM`], and so does its product with the zoom.
    pub fn with_scale(self, scale: f64) -> Result<Self, Error> {
        Error::check("scale", scale, MIN_ZOOM..=MAX_ZOOM)?;
        self.rescaled(scale, false).with_zoom(self.zoom)
    }

    fn rescaled(self, scale: f64, is_fitted: bool) -> Self {
        Self {
            scale: Some(scale).filter(|&scale| scale != 1.0),
            is_fitted: is_fitted && scale != 1.0,
            ..self
        }
    }

    /// Sets the scale at which the view's present height shows this many units at zoom 1, or the
    /// nearest to it that the limits allow at the view's zoom. So no size of window is an error.
    ///
    /// ```
    /// let view = multiplane::View::new(3840, 2160)?.with_design_height(720.0)?;
    /// assert_eq!(view.scale(), 3.0);
    /// # Ok::<(), multiplane::Error>(())
    /// ```
    ///
    /// # Errors
    /// Unless it lies from 1 to [`MAX_VIEW_SIDE`].
    pub fn with_design_height(self, units: f64) -> Result<Self, Error> {
        Error::check("design height", units, 1.0..=MAX_VIEW_SIDE.into())?;
        let scale = (f64::from(self.height) / units).clamp(MIN_ZOOM, MAX_ZOOM);
        Ok(self.rescaled(scale, true))
    }

    /// Moves every layer by this many pixels, whatever its parallax. The sky stays. Under snapped
    /// motion it is rounded first, so that all layers move alike.
    ///
    /// # Errors
    /// If either is NaN or beyond [`MAX_SHAKE`].
    pub fn with_shake(self, x: f64, y: f64) -> Result<Self, Error> {
        Error::check_within("shake x", x, MAX_SHAKE)?;
        Error::check_within("shake y", y, MAX_SHAKE)?;
        let shake = [x, y].map(Fixed::from_f64);
        Ok(Self { shake, ..self })
    }

    /// Chooses another world from the same biome. Layers that share an arrangement still do, and
    /// landmarks stay. The default, 0, is the world as its biome was written.
    #[must_use]
    pub const fn with_seed(self, seed: i32) -> Self {
        Self { seed, ..self }
    }

    /// Sets the time in seconds, which drives drift and twinkle.
    ///
    /// # Errors
    /// If it is NaN or beyond [`MAX_TIME`].
    pub fn with_time(self, seconds: f64) -> Result<Self, Error> {
        Error::check_within("time", seconds, MAX_TIME)?;
        Ok(Self {
            time: seconds,
            ..self
        })
    }

    /// Turns the whole picture, sky included, clockwise about the view's centre. No corner is left
    /// bare, and a change of angle repaints nothing.
    ///
    /// # Errors
    /// If it is NaN or beyond [`MAX_COORDINATE`].
    pub fn with_rotation(self, degrees: f64) -> Result<Self, Error> {
        Error::check_within("rotation", degrees, MAX_COORDINATE)?;
        let turn = Turn::from_degrees(degrees);
        Ok(Self {
            turn,
            effect_ops: (turn != Turn::ZERO).then_some(EFFECT_OPS),
            ..self
        })
    }

    /// Chooses snapped or smooth motion.
    #[must_use]
    pub const fn with_motion(self, motion: Motion) -> Self {
        Self { motion, ..self }
    }

    /// The width in pixels.
    pub const fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub const fn height(&self) -> u32 {
        self.height
    }

    /// The point of the world at the view's centre.
    pub const fn camera(&self) -> [f64; 2] {
        self.camera
    }

    /// The pixels for each world unit, at scale 1.
    pub const fn zoom(&self) -> f64 {
        self.zoom
    }

    /// What multiplies the zoom of every layer.
    pub fn scale(&self) -> f64 {
        self.scale.unwrap_or(1.0)
    }

    /// How far every layer is moved, in pixels.
    pub fn shake(&self) -> [f64; 2] {
        self.shake.map(Fixed::to_f64)
    }

    /// Which of the biome's worlds is shown.
    pub const fn seed(&self) -> i32 {
        self.seed
    }

    /// The pixels for each unit of a layer that has this zoom.
    pub(crate) fn scaled(&self, zoom: f64) -> f64 {
        match self.scale {
            Some(scale) => (zoom * scale).clamp(MIN_ZOOM, MAX_ZOOM),
            None => zoom,
        }
    }

    /// The zoom that the work budget is judged at. A scale above 1 is left out, so that a dense screen
    /// drops the same layers as a plain one.
    pub(crate) fn apparent(&self, sheet_zoom: f64) -> f64 {
        match self.scale {
            Some(scale) if scale > 1.0 => sheet_zoom / scale,
            _ => sheet_zoom,
        }
    }

    /// In 1/256ths of a pixel.
    const fn shake_bits(&self, axis: usize, smooth: bool) -> i32 {
        let bits = self.shake[axis].to_bits();
        if smooth { bits } else { (bits + 128) & !255 }
    }

    /// The time in seconds.
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// How far the picture is turned.
    pub const fn rotation(&self) -> Turn {
        self.turn
    }

    pub(crate) const fn turned(&self) -> Rotation {
        Rotation::new(self.turn, [self.width, self.height])
    }

    pub(crate) const fn effect_ops(&self) -> Option<Linked<EffectOps>> {
        self.effect_ops
    }

    /// How layers move between whole pixels.
    pub const fn motion(&self) -> Motion {
        self.motion
    }
}

impl Sheet {
    /// The sheet that moves `parallax` times as fast as the camera, on each axis.
    pub fn new(view: &View, parallax: [f64; 2]) -> Self {
        let [x, y] = view.camera();
        let centre = [x * parallax[0], y * parallax[1]];
        Self::centred_on(
            view,
            centre,
            view.scaled(view.zoom()),
            Anchor::Center,
            view.motion == Motion::Smooth,
        )
    }

    /// The sheet whose world point `centre` lies in the middle of the view, or above or below that
    /// at the anchor's height.
    pub(crate) fn centred_on(
        view: &View,
        centre: [f64; 2],
        zoom: f64,
        anchor: Anchor,
        smooth: bool,
    ) -> Self {
        /// Past any position that the limits allow, and short of overflow.
        const FARTHEST: i64 = 1 << 62;

        // In 1/256ths of a pixel. Half of the view is subtracted in integers, where that is exact.
        let corner = |axis: usize, halves: u32| {
            let centre = floor_scaled(zoomed(centre[axis], zoom), 8).clamp(-FARTHEST, FARTHEST);
            let corner = centre - i64::from(128 * halves as i32 + view.shake_bits(axis, smooth));
            if smooth {
                corner
            } else {
                (corner + 128) & !255
            }
        };
        let corner = [
            corner(0, view.width),
            corner(1, view.height * anchor.halves()),
        ];
        let side = |side: u32| side as i32 + i32::from(smooth && side > 0);
        let window = Rect::new(0, 0, side(view.width), side(view.height));
        // An odd factor, so that no two seeds give one world, and near ones do not swap layers.
        Self::at(corner, zoom, window, view.seed.wrapping_mul(0x2c1b_3c6d))
    }
}
