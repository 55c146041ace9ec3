/// Layers take turns to paint ahead sideways, one in each round, so that few are rewritten on one frame.
#[derive(Clone, Copy)]
pub(super) struct Turns {
    /// Whether there was room for margins, when last seen.
    pub(super) is_roomy: bool,
    pub(super) is_taken: bool,
    /// The layers that have missed their turn in this round, and those that did in the last.
    pub(super) waiting: u8,
    pub(super) owed: u8,
}

impl Turns {
    pub(super) const FIRST: Self = Self {
        is_roomy: false,
        is_taken: false,
        waiting: 0,
        owed: 0,
    };

    pub(super) const fn next(self) -> Self {
        Self {
            is_roomy: self.is_roomy,
            owed: self.waiting,
            ..Self::FIRST
        }
    }
}
