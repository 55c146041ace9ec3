//! What a run found.

use std::path::Path;
use std::{fmt, fs, io};

use crate::difference::Tolerance;
use crate::{Difference, Picture};

/// The outcome of every scene. It displays as a table, then what is likely wrong.
#[derive(Clone, Debug)]
#[must_use]
pub struct Report {
    pub(crate) outcomes: Vec<Outcome>,
    pub(crate) tolerance: Tolerance,
}

impl Report {
    /// Whether no scene failed.
    pub fn passed(&self) -> bool {
        self.failures().next().is_none()
    }

    /// Every scene, simplest first.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// The scenes that failed. Later scenes build on earlier ones, so mend the first one first.
    pub fn failures(&self) -> impl Iterator<Item = &Outcome> {
        self.with_verdict(Verdict::Failed)
    }

    /// Writes `SCENE.expected.png`, `SCENE.actual.png` and `SCENE.error.png` for every scene into
    /// `folder`, which is made if need be. The last shows each channel's error, eight times as bright.
    ///
    /// # Errors
    /// If a file cannot be written.
    pub fn save_pictures(&self, folder: impl AsRef<Path>) -> io::Result<()> {
        let folder = folder.as_ref();
        fs::create_dir_all(folder)?;
        for outcome in &self.outcomes {
            let path = |kind: &str| folder.join(format!("{}.{kind}.png", outcome.scene));
            outcome.expected.save_png(path("expected"))?;
            outcome.actual.save_png(path("actual"))?;
            outcome.error_picture().save_png(path("error"))?;
        }
        Ok(())
    }

    fn with_verdict(&self, verdict: Verdict) -> impl Iterator<Item = &Outcome> {
        (self.outcomes.iter()).filter(move |outcome| outcome.verdict == verdict)
    }
}

/// One fault fails many scenes, and only the first few tell anything.
const FAILURES_EXPLAINED: usize = 3;

impl fmt::Display for Report {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for outcome in &self.outcomes {
            let (scene, difference) = (&outcome.scene, outcome.difference);
            match outcome.verdict {
                Verdict::Passed => writeln!(f, "ok       {scene:24} {difference}")?,
                Verdict::Failed => writeln!(f, "FAILED   {scene:24} {difference}")?,
                Verdict::Skipped => writeln!(f, "skipped  {scene:24} not supported")?,
            }
        }
        for outcome in self.failures().take(FAILURES_EXPLAINED) {
            let [x, y] = outcome.difference.worst_at;
            let (scene, frame) = (&outcome.scene, outcome.frame);
            let (expected, actual) = (outcome.expected.at(x, y), outcome.actual.at(x, y));
            writeln!(f, "\n{scene}, frame {frame}:")?;
            writeln!(f, "  Pixel ({x}, {y}) is {actual:?}, not {expected:?}.")?;
            for line in outcome.symptom.into_iter().chain([outcome.hint]) {
                writeln!(f, "  {line}")?;
            }
        }
        let [passed, failed, skipped] = [Verdict::Passed, Verdict::Failed, Verdict::Skipped]
            .map(|verdict| self.with_verdict(verdict).count());
        let Tolerance { mean, worst, .. } = self.tolerance;
        write!(
            f,
            "\n{passed} passed, {failed} failed, {skipped} skipped, \
             allowing a mean error of {mean} and a worst of {worst} levels in 255"
        )
    }
}

/// How one scene went: its first frame that failed, or else the one with the worst error.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Outcome {
    /// The scene's name.
    pub scene: String,
    /// The frame's number within the scene, from 1.
    pub frame: usize,
    /// Whether it passed.
    pub verdict: Verdict,
    /// How far the backend's picture lies from the expected one.
    pub difference: Difference,
    /// What the reference canvas drew.
    pub expected: Picture,
    /// What the backend drew.
    pub actual: Picture,
    /// The rule that the scene checks.
    pub(crate) hint: &'static str,
    pub(crate) symptom: Option<&'static str>,
}

impl Outcome {
    fn error_picture(&self) -> Picture {
        self.expected.map(|x, y| {
            let (expected, actual) = (self.expected.at(x, y), self.actual.at(x, y));
            let error = |c: usize| expected[c].abs_diff(actual[c]).saturating_mul(8);
            let [r, g, b] = [0, 1, 2].map(|c| error(c).max(error(3)));
            [r, g, b, 255]
        })
    }
}

/// Whether a scene passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Verdict {
    /// Every frame was within the tolerance.
    Passed,
    /// A frame was not.
    Failed,
    /// The canvas lacks the scene's blend mode, and may.
    Skipped,
}
