//! Playing one scene on a backend and on the reference.

use std::cell::Cell;

use multiplane::{Biome, Canvas2d, Error, ErrorKind, Palette, Parallax, Turn, View};

use crate::difference::Tolerance;
use crate::inks::Palettes;
use crate::picture::Picture;
use crate::report::{Outcome, Verdict};

/// One frame of a scene, ready to draw.
#[derive(Debug)]
pub struct Frame<'a> {
    backdrop: &'a Parallax<'a>,
    view: View,
    /// `Some` if the canvas refused a layer, with whether what it lacks is optional.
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

type Script = dyn Fn(&mut Session<'_>) -> Result<(), Error>;

pub(crate) struct Scene {
    pub(crate) name: String,
    /// The rule that a backend has most likely broken if this is the first scene to fail.
    pub(crate) hint: &'static str,
    pub(crate) is_transparent: bool,
    pub(crate) script: Box<Script>,
}

impl Scene {
    pub(crate) fn new(
        name: impl Into<String>,
        hint: &'static str,
        script: impl Fn(&mut Session<'_>) -> Result<(), Error> + 'static,
    ) -> Self {
        Self {
            name: name.into(),
            hint,
            is_transparent: false,
            script: Box::new(script),
        }
    }

    pub(crate) fn play(
        &self,
        tolerance: Tolerance,
        inks: &'static Palettes,
        backend: &mut dyn FnMut(&mut Picture, &Frame<'_>),
    ) -> Outcome {
        let mut session = Session {
            tolerance,
            inks,
            scene: self,
            backend,
            frames: 0,
            outcome: None,
        };
        (self.script)(&mut session).expect("the kit's scenes are valid");
        session.outcome.expect("every scene draws a frame")
    }
}

/// One scene in progress.
pub(crate) struct Session<'a> {
    tolerance: Tolerance,
    inks: &'static Palettes,
    scene: &'a Scene,
    backend: &'a mut dyn FnMut(&mut Picture, &Frame<'_>),
    frames: usize,
    /// The first frame that did not pass, or else the one with the worst error.
    outcome: Option<Outcome>,
}

impl Session<'_> {
    pub(crate) const fn is_grey(&self) -> bool {
        self.inks.is_grey
    }

    pub(crate) fn palettes(&self) -> [Palette<'static>; 2] {
        self.inks.palettes()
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
        let (tolerance, scene) = (self.tolerance, self.scene);
        let before = self.inks.background(&view, scene.is_transparent);
        let (mut expected, mut actual) = (before.clone(), before.clone());
        let frame = Frame {
            backdrop,
            view,
            refusal: Cell::new(None),
        };
        expected.draw_reference(|canvas| frame.draw(canvas));
        (self.backend)(&mut actual, &frame);
        self.frames += 1;
        if view.rotation() != Turn::ZERO {
            // Each order is right, and so is any mix of them.
            let others = before.turned_otherwise(|canvas| frame.draw(canvas));
            for (at, wanted) in expected.bytes_mut().iter_mut().enumerate() {
                let [a, b, c] = [*wanted, others[0].bytes()[at], others[1].bytes()[at]];
                *wanted = actual.bytes()[at].clamp(a.min(b).min(c), a.max(b).max(c));
            }
        }

        let difference = tolerance.measure(&expected, &actual);
        let (verdict, hint) = match frame.refusal.get() {
            Some(true) => (Verdict::Skipped, scene.hint),
            Some(false) => (
                Verdict::Failed,
                "Every canvas must support source-over, lighter, multiply and screen.",
            ),
            None if tolerance.allows(difference) => (Verdict::Passed, scene.hint),
            None => (Verdict::Failed, scene.hint),
        };
        let is_worse = |kept: &Outcome| kept.difference.worst > difference.worst;
        if verdict == Verdict::Passed && self.outcome.as_ref().is_some_and(is_worse) {
            return;
        }
        let explain = || tolerance.explain(&before, &expected, &actual);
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
