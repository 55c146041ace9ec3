//! Running the scenes on a backend.

use std::cell::Cell;

use multiplane::{Biome, Canvas2d, Error, ErrorKind, Palette, Parallax, View};

use crate::difference::Tolerance;
use crate::scenes::{self, Inks};
use crate::{Outcome, Picture, Report, Verdict};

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
    inks: &'static Inks,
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
            inks: &Inks::COLORS,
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
        self.inks = &Inks::GREYS;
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
        let outcomes = scenes.map(|scene| {
            let mut session = Session {
                kit: self,
                scene: &scene,
                backend: &mut backend,
                frames: 0,
                outcome: None,
            };
            (scene.script)(&mut session).expect("the kit's scenes are valid");
            session.outcome.expect("every scene draws a frame")
        });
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

/// One frame of a scene, ready to draw.
#[derive(Debug)]
pub struct Frame<'a> {
    backdrop: &'a Parallax<'a>,
    view: View,
    /// Whether what the canvas lacked, if anything, is optional.
    refusal: Cell<Option<bool>>,
}

impl Frame<'_> {
    /// Draws the frame. A backend that works in strips calls this once for each.
    pub fn draw(&self, canvas: &mut dyn Canvas2d) {
        let outcome = self.backdrop.draw(canvas, &self.view);
        match outcome.as_ref().map_err(Error::kind) {
            Err(ErrorKind::UnsupportedBlend(blend)) => self.refusal.set(Some(!blend.is_portable())),
            Err(ErrorKind::UnsupportedFeature(_)) => self.refusal.set(Some(true)),
            _ => {}
        }
    }

    /// The frame's view, which has the picture's size.
    pub const fn view(&self) -> &View {
        &self.view
    }
}

/// One scene in progress.
pub(crate) struct Session<'a> {
    kit: &'a Kit,
    scene: &'a scenes::Scene,
    backend: &'a mut dyn FnMut(&mut Picture, &Frame<'_>),
    frames: usize,
    /// The first frame that did not pass, or else the one with the worst error.
    outcome: Option<Outcome>,
}

impl Session<'_> {
    pub(crate) const fn is_grey(&self) -> bool {
        self.kit.inks.is_grey
    }

    pub(crate) fn palettes(&self) -> [Palette<'static>; 2] {
        self.kit.inks.palettes()
    }

    /// A system that knows `biomes`, in the kit's inks, and shows the first.
    pub(crate) fn backdrop<'a>(&self, biomes: &'a [Biome<'a>]) -> Result<Parallax<'a>, Error> {
        let mut backdrop = Parallax::new();
        for biome in biomes {
            backdrop.register(biome)?;
        }
        backdrop.set_biome(biomes[0].id())?;
        backdrop.set_palette(self.palettes()[0])?;
        Ok(backdrop)
    }

    /// Has the backend and the reference each draw one frame.
    pub(crate) fn compare(&mut self, backdrop: &Parallax<'_>, view: View) {
        let passing = |outcome: &Outcome| outcome.verdict == Verdict::Passed;
        if !self.outcome.as_ref().is_none_or(passing) {
            return;
        }
        let (kit, scene) = (self.kit, self.scene);
        let before = kit.inks.background(&view, scene.is_transparent);
        let (mut expected, mut actual) = (before.clone(), before.clone());
        let frame = Frame {
            backdrop,
            view,
            refusal: Cell::new(None),
        };
        expected.draw_reference(|canvas| frame.draw(canvas));
        (self.backend)(&mut actual, &frame);
        self.frames += 1;

        let difference = kit.tolerance.measure(&expected, &actual);
        let (verdict, hint) = match frame.refusal.get() {
            Some(true) => (Verdict::Skipped, scene.hint),
            Some(false) => (
                Verdict::Failed,
                "Every canvas must support source-over, lighter, multiply and screen.",
            ),
            None if kit.tolerance.allows(difference) => (Verdict::Passed, scene.hint),
            None => (Verdict::Failed, scene.hint),
        };
        let is_worse = |kept: &Outcome| kept.difference.worst > difference.worst;
        if verdict == Verdict::Passed && self.outcome.as_ref().is_some_and(is_worse) {
            return;
        }
        let explain = || kit.tolerance.explain(&before, &expected, &actual);
        self.outcome = Some(Outcome {
            scene: scene.name.clone(),
            frame: self.frames,
            verdict,
            difference,
            hint,
            symptom: (verdict == Verdict::Failed).then(explain).flatten(),
            expected,
            actual,
        });
    }
}
