//! A camera that eases toward where the user steers it.

use std::ops::RangeInclusive;

use multiplane::limits::{MAX_COORDINATE, MAX_ZOOM, MIN_ZOOM};

/// In pixels a second.
const KEY_SPEED: f64 = 700.0;
const CRUISE_SPEED: f64 = 140.0;
/// The seconds in which speed and zoom get most of the way to their goals.
const EASING: f64 = 0.09;
const ZOOM_STEP: f64 = 1.15;
const MAX_RESCALE: f64 = 8.0;

#[derive(Clone, Copy, Debug)]
pub(super) struct Camera {
    pub(super) position: [f64; 2],
    pub(super) zoom: f64,
    /// Multiplies the scale that the flags give.
    pub(super) rescale: f64,
    /// The scale of the last frame.
    pub(super) scale: f64,
    /// In degrees clockwise.
    pub(super) angle: f64,
    pub(super) is_cruising: bool,
    goal_zoom: f64,
    /// In pixels a second.
    velocity: [f64; 2],
}

impl Camera {
    pub(super) const fn new(position: [f64; 2], zoom: f64, angle: f64) -> Self {
        Self {
            position,
            zoom,
            rescale: 1.0,
            scale: 1.0,
            angle,
            is_cruising: false,
            goal_zoom: zoom,
            velocity: [0.0; 2],
        }
    }

    /// Moves by this many pixels of a layer whose parallax is 1.
    fn shift(&mut self, pixels: [f64; 2]) {
        let magnification = self.magnification();
        for (along, pixels) in self.position.iter_mut().zip(pixels) {
            *along = (*along + pixels / magnification).clamp(-MAX_COORDINATE, MAX_COORDINATE);
        }
    }

    pub(super) fn zoom_by(&mut self, steps: f64) {
        self.goal_zoom = (self.goal_zoom * ZOOM_STEP.powf(steps)).clamp(MIN_ZOOM, MAX_ZOOM);
    }

    pub(super) fn limit_zoom(&mut self, limits: RangeInclusive<f64>) {
        for zoom in [&mut self.zoom, &mut self.goal_zoom] {
            *zoom = zoom.clamp(*limits.start(), *limits.end());
        }
    }

    /// Moves the world so that it follows the mouse, however the picture is turned.
    pub(super) fn drag(&mut self, [x, y]: [f64; 2]) {
        let (sin, cos) = self.angle.to_radians().sin_cos();
        self.shift([-x * cos - y * sin, x * sin - y * cos]);
    }

    /// Four steps double it.
    pub(super) fn scale_by(&mut self, steps: f64) {
        let steps = (4.0 * self.rescale.log2() + steps).round();
        self.rescale = (steps / 4.0).exp2().clamp(1.0 / MAX_RESCALE, MAX_RESCALE);
    }

    /// The pixels for each world unit.
    pub(super) fn magnification(&self) -> f64 {
        (self.zoom * self.scale).clamp(MIN_ZOOM, MAX_ZOOM)
    }

    pub(super) fn is_zooming(&self) -> bool {
        self.zoom != self.goal_zoom
    }

    /// `steering` is -1, 0 or 1 on each axis.
    pub(super) fn advance(&mut self, seconds: f64, steering: [f64; 2]) {
        let share = 1.0 - (-seconds / EASING).exp();
        let mut goal = steering.map(|along| along * KEY_SPEED);
        if self.is_cruising {
            goal[0] += CRUISE_SPEED;
        }
        for (speed, goal) in self.velocity.iter_mut().zip(goal) {
            *speed = ease(*speed, goal, share, 1.0);
        }
        self.shift(self.velocity.map(|speed| speed * seconds));
        self.zoom = ease(self.zoom, self.goal_zoom, share, self.goal_zoom / 1000.0);
    }
}

/// Arrives once it is `near`, since layers are repainted for as long as the zoom changes.
fn ease(from: f64, to: f64, share: f64, near: f64) -> f64 {
    let next = from + (to - from) * share;
    if (to - next).abs() < near { to } else { next }
}
