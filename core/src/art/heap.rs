//! The atlases that a system owns.

use alloc::vec::Vec;

use super::bake::bake;
use super::{Atlas, BakeInput, BakePlan, Baker, Effort};
#[cfg(feature = "simd")]
use super::{sparse::HeapMask, split::Splitter};
use crate::Fingerprint;

#[derive(Default)]
pub(crate) struct Heap {
    /// Those of two biomes at most, which is few enough to search.
    atlases: Vec<HeapAtlas>,
    /// The atlas that is being baked, and its scratch if that takes several calls.
    unfinished: [Vec<u8>; 2],
    #[cfg(feature = "simd")]
    splitter: Splitter,
}

struct HeapAtlas {
    key: Fingerprint,
    bytes: Vec<u8>,
    /// Its size as it was baked, which is what the limits count.
    planned_bytes: usize,
    /// The masks, if they have been taken out of the bytes.
    #[cfg(feature = "simd")]
    masks: Vec<HeapMask>,
}

impl Heap {
    pub(super) fn get(&self, key: Fingerprint) -> Option<Atlas<'_>> {
        let held = self.atlases.iter().find(|held| held.key == key)?;
        let atlas = Atlas::new(&held.bytes)?;
        #[cfg(feature = "simd")]
        let atlas = atlas.with_masks(&held.masks);
        Some(atlas)
    }

    pub(super) fn planned_bytes(&self) -> usize {
        self.atlases.iter().map(|it| it.planned_bytes).sum()
    }

    pub(super) fn bytes_used(&self) -> usize {
        let bytes = self.atlases.iter().map(|it| it.bytes.len());
        #[cfg(feature = "simd")]
        let bytes = bytes
            .chain((self.atlases.iter()).flat_map(|it| it.masks.iter().map(HeapMask::bytes_used)));
        bytes.sum()
    }

    pub(super) fn retain(&mut self, wanted: &dyn Fn(Fingerprint) -> bool) {
        self.atlases.retain(|held| wanted(held.key));
        *self = Self {
            atlases: core::mem::take(&mut self.atlases),
            ..Self::default()
        };
    }

    pub(super) fn bake(&mut self, artwork: &BakeInput<'_>, plan: &BakePlan, scratch: &mut Vec<u8>) {
        scratch.resize(plan.scratch.max(scratch.len()), 0);
        self.unfinished[0] = alloc::vec![0; plan.bytes];
        bake(artwork, plan, &mut self.unfinished[0], scratch);
        while !self.shelve(plan, &mut { Effort::MOST }) {}
    }

    pub(super) fn bake_some(
        &mut self,
        artwork: &BakeInput<'_>,
        plan: &BakePlan,
        baker: &mut Baker,
        effort: &mut Effort,
    ) -> bool {
        // Even clearing this much memory is more than a frame's share.
        for (bytes, size) in self.unfinished.iter_mut().zip([plan.bytes, plan.scratch]) {
            bytes.reserve_exact(size - bytes.len());
            bytes.resize(effort.take(bytes.len()..size, 2).end, 0);
            if bytes.len() < size {
                return false;
            }
        }
        let memory = self.unfinished.each_mut().map(|bytes| &mut bytes[..]);
        baker.advance(artwork, plan, memory, effort) && self.shelve(plan, effort)
    }

    /// Goes on putting the baked atlas among the others, and tells whether it is there.
    fn shelve(&mut self, plan: &BakePlan, effort: &mut Effort) -> bool {
        #[cfg(feature = "simd")]
        let Some(masks) = self.splitter.advance(&mut self.unfinished[0], effort) else {
            return false;
        };
        let _ = effort;
        let [bytes, _] = core::mem::take(&mut self.unfinished);
        let atlas = HeapAtlas {
            key: plan.key,
            bytes,
            planned_bytes: plan.bytes,
            #[cfg(feature = "simd")]
            masks,
        };
        self.atlases.push(atlas);
        true
    }
}
