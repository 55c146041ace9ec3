use super::BufferId;
use crate::Tiling;

/// The [direct images](crate::Buffer::image) of a batch so far, for a canvas that defers its blits and
/// so cannot keep what they borrow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Images<'a> {
    pub(crate) tilings: &'a [(BufferId, Tiling<'a>)],
    pub(crate) are_lent_again: bool,
}

impl<'a> Images<'a> {
    /// What [`Buffer::image`](crate::Buffer::image) gave for this buffer, or for an earlier one.
    pub fn get(&self, id: BufferId) -> Option<Tiling<'a>> {
        let found = self.tilings.iter().find(|(own, _)| *own == id);
        found.map(|&(_, tiling)| tiling)
    }

    /// Whether no later buffer will lend them. Ask in [`blit`](crate::Canvas2d::blit), and if so draw
    /// every blit that needs them before returning.
    pub const fn expire(&self) -> bool {
        !self.tilings.is_empty() && !self.are_lent_again
    }
}
