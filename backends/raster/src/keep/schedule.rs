/// Lets one layer in each round paint ahead sideways, so that few are rewritten on the same frame.
#[derive(Clone, Copy)]
pub(super) struct Schedule {
    /// Whether there was room for margins, when last seen.
    pub(super) has_spare_room: bool,
    /// Whether a layer has painted ahead in this round.
    pub(super) is_taken: bool,
    /// The layers that have missed their turn in this round, and those that did in the last.
    pub(super) waiting: u8,
    pub(super) owed: u8,
}

impl Schedule {
    pub(super) const FIRST: Self = Self {
        has_spare_room: false,
        is_taken: false,
        waiting: 0,
        owed: 0,
    };

    pub(super) const fn next(self) -> Self {
        Self {
            has_spare_room: self.has_spare_room,
            owed: self.waiting,
            ..Self::FIRST
        }
    }
}
