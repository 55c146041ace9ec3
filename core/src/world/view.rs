use crate::Error;
use crate::limits::{MAX_COORDINATE, MAX_TIME, MAX_VIEW_SIDE, MAX_ZOOM, MIN_ZOOM};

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

    /// Sets the pixels for each world unit.
    ///
    /// # Errors
    /// Unless it lies from [`MIN_ZOOM`] to [`MAX_ZOOM`].
    pub fn with_zoom(self, zoom: f64) -> Result<Self, Error> {
        Error::check("zoom", zoom, MIN_ZOOM..=MAX_ZOOM)?;
        Ok(Self { zoom, ..self })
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

    /// The pixels for each world unit.
    pub const fn zoom(&self) -> f64 {
        self.zoom
    }

    /// The time in seconds.
    pub const fn time(&self) -> f64 {
        self.time
    }

    /// How layers move between whole pixels.
    pub const fn motion(&self) -> Motion {
        self.motion
    }
}
