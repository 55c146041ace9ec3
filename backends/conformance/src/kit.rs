//! Running the scenes on a backend.

use crate::difference::Tolerance;
use crate::inks::Palettes;
use crate::picture::Picture;
use crate::report::Report;
use crate::scenes;
use crate::session::Frame;

/// The scenes, and how closely a backend must match them.
///
/// The default suits an opaque target with eight bits a channel. A shallower one needs more room:
///
/// ```
/// use multiplane_conformance::Kit;
///
/// let dithered_rgb565 = Kit::new().with_tolerance(4.0, 24.0);
/// let one_bit = Kit::new().with_greys().with_blocks(8).with_tolerance(8.0, 40.0);
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Kit {
    tolerance: Tolerance,
    inks: &'static Palettes,
    transparency: bool,
}

impl Kit {
    /// A kit that allows a mean error of 1 level in 255, and a worst of 8.
    pub const fn new() -> Self {
        Self {
            tolerance: Tolerance {
                mean: 1.0,
                worst: 8.0,
                block: 1,
            },
            inks: &Palettes::COLORS,
            transparency: false,
        }
    }

    /// Sets the mean and the worst error that each frame may have, in levels of 255.
    pub const fn with_tolerance(mut self, mean: f64, worst: f64) -> Self {
        (self.tolerance.mean, self.tolerance.worst) = (mean, worst);
        self
    }

    /// Compares the means of squares that are `side` pixels across, so that dither is no error.
    /// A frame too small for one square is drawn, but not judged.
    pub const fn with_blocks(mut self, side: u32) -> Self {
        self.tolerance.block = if side == 0 { 1 } else { side };
        self
    }

    /// Draws every scene in greys, for a target that has no colour.
    pub const fn with_greys(mut self) -> Self {
        self.inks = &Palettes::GREYS;
        self
    }

    /// Adds the scenes that draw over transparent pixels, for a target that has alpha.
    pub const fn with_transparency(mut self) -> Self {
        self.transparency = true;
        self
    }

    /// Calls `backend` for each frame of each scene, and compares what it draws.
    ///
    /// `backend` must load the picture into its target, [draw the frame](Frame::draw) over that,
    /// and store the result in the picture. Sizes vary. Keep one renderer for the whole run, as a
    /// game would: some scenes look for faults in what it keeps between frames.
    pub fn run(&self, mut backend: impl FnMut(&mut Picture, &Frame<'_>)) -> Report {
        let scenes = scenes::all().filter(|scene| self.transparency || !scene.is_transparent);
        let outcomes = scenes.map(|scene| scene.play(self.tolerance, self.inks, &mut backend));
        Report {
            outcomes: outcomes.collect(),
            tolerance: self.tolerance,
        }
    }
}

impl Default for Kit {
    fn default() -> Self {
        Self::new()
    }
}
