use core::ops::Range;

use crate::MaskQuality;

/// The budget of work that is left before a call must return, counted in plain passes over a texel.
#[derive(Debug)]
pub(crate) struct Effort(usize);

impl Effort {
    /// No limit, for baking all at once.
    pub(crate) const MOST: Self = Self(usize::MAX);

    /// What one frame can spare. A host that wants small masks has a small CPU.
    pub(crate) const fn of_a_frame(quality: MaskQuality) -> Self {
        Self(512 * quality.largest_side() as usize)
    }

    pub(crate) const fn is_spent(&self) -> bool {
        self.0 == 0
    }

    pub(crate) const fn spend(&mut self, work: usize) {
        self.0 = self.0.saturating_sub(work);
    }

    pub(super) const fn left(&self) -> usize {
        self.0
    }

    /// Returns as many of `items` as the budget covers at `cost` each, at least one, and deducts them.
    pub(crate) fn take(&mut self, items: Range<usize>, cost: usize) -> Range<usize> {
        let count = (self.0 / cost.max(1)).max(1).min(items.len());
        self.spend(count.saturating_mul(cost));
        items.start..items.start + count
    }
}
