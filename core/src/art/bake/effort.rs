use core::ops::Range;

use crate::MaskQuality;

/// The work that may still be done before a call returns, counted in plain passes over a texel.
#[derive(Debug)]
pub(crate) struct Effort(usize);

impl Effort {
    /// Enough for any [admitted](crate::art::Footprint) artwork to take only a few rounds.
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

    /// Pays for as many of `items` as it can afford at `cost` each, and for one at least.
    pub(crate) fn take(&mut self, items: Range<usize>, cost: usize) -> Range<usize> {
        let count = (self.0 / cost.max(1)).max(1).min(items.len());
        self.spend(count.saturating_mul(cost));
        items.start..items.start + count
    }
}
