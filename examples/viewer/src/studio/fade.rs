/// In seconds.
const FADE_TIME: f64 = 0.8;

/// A change from one named thing to another, which takes a moment.
pub(super) struct Fade {
    from: String,
    pub(super) to: String,
    progress: f64,
}

impl Fade {
    pub(super) fn resting_at(name: &str) -> Self {
        Self {
            from: name.to_owned(),
            to: name.to_owned(),
            progress: 1.0,
        }
    }

    pub(super) fn start(&mut self, to: String) {
        self.from = std::mem::replace(&mut self.to, to);
        self.progress = 0.0;
    }

    pub(super) fn is_over(&self) -> bool {
        self.progress == 1.0
    }

    /// The two names, and how far from the first to the second it now is.
    pub(super) fn advance(&mut self, seconds: f64) -> (&str, &str, f64) {
        let t = (self.progress + seconds / FADE_TIME).min(1.0);
        self.progress = t;
        let from = if t < 1.0 { &self.from } else { &self.to };
        (from, &self.to, (t * t * (3.0 - 2.0 * t)).min(1.0))
    }
}
