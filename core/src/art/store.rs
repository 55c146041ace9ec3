//! The mask cache: atlases by content, on the heap or in lent bytes.

use core::fmt;
use core::ops::Range;

use super::bake::bake;
#[cfg(feature = "alloc")]
use super::heap::Heap;
use crate::limits::{MAX_BAKE_WORK, MAX_LAYERS, MAX_MASK_BYTES};
use crate::{Error, Fingerprint};

use super::{Atlas, BakeInput, BakePlan, Baker, Effort};

/// The memory that a set of atlases takes together.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    atlases: usize,
    scratch: usize,
    work: f32,
}

impl Footprint {
    /// Counts shared atlases once.
    pub(crate) fn of<'p>(
        plans: impl IntoIterator<Item = &'p BakePlan, IntoIter: Clone>,
    ) -> Result<Self, Error> {
        let plans = plans.into_iter();
        let mut total = Self::default();
        for (index, plan) in plans.clone().enumerate() {
            if plans
                .clone()
                .take(index)
                .all(|earlier| earlier.key != plan.key)
            {
                total = total.with(plan);
            }
        }
        total.checked()
    }

    pub(crate) fn with(self, plan: &BakePlan) -> Self {
        Self {
            atlases: self.atlases.saturating_add(plan.bytes),
            scratch: self.scratch.max(plan.scratch),
            work: self.work + plan.work,
        }
    }

    pub(crate) fn checked(self) -> Result<Self, Error> {
        Error::check(
            "the masks' size in bytes",
            self.atlases as f64,
            0.0..=MAX_MASK_BYTES as f64,
        )?;
        Error::check("the work of baking", self.work.into(), 0.0..=MAX_BAKE_WORK)?;
        Ok(self)
    }

    /// The bytes that must be lent to bake them.
    pub(crate) const fn to_bake(self) -> usize {
        self.atlases + self.scratch
    }
}

#[allow(
    clippy::large_enum_variant,
    reason = "the large variant is the one with no heap"
)]
pub(crate) enum MaskStore<'a> {
    #[cfg(feature = "alloc")]
    Heap(Heap),
    Lent(Arena<'a>),
}

type Bake = fn(&BakeInput<'_>, &BakePlan, &mut [u8], &mut [u8]);

/// Atlases packed from the start of lent bytes. What is left over is the baker's scratch.
pub(crate) struct Arena<'a> {
    bytes: &'a mut [u8],
    /// Where each atlas ends. Each starts with its own key, and a crossfade holds two biomes.
    ends: heapless::Vec<u32, { 2 * MAX_LAYERS }>,
    /// A pointer, so that the baker is not linked into firmware that lends it no bytes.
    bake: Option<Bake>,
}

impl Arena<'_> {
    fn places(&self) -> impl Iterator<Item = Range<usize>> + '_ {
        self.ends.iter().scan(0, |start, &end| {
            Some(core::mem::replace(start, end as usize)..end as usize)
        })
    }

    fn key_at(&self, place: Range<usize>) -> Option<Fingerprint> {
        Atlas::new(&self.bytes[place]).map(|atlas| atlas.key())
    }

    fn used(&self) -> usize {
        self.ends.last().map_or(0, |&end| end as usize)
    }
}

impl<'a> MaskStore<'a> {
    #[inline(always)]
    pub(crate) const fn lent(bytes: &'a mut [u8]) -> Self {
        Self::Lent(Arena {
            bake: if bytes.is_empty() { None } else { Some(bake) },
            bytes,
            ends: heapless::Vec::new(),
        })
    }

    /// Refuses a footprint that would not fit once everything else is freed.
    pub(crate) fn admit(&self, footprint: Footprint) -> Result<(), Error> {
        match self {
            Self::Lent(arena) if footprint.to_bake() > arena.bytes.len() => {
                Err(Error::storage(footprint.to_bake(), arena.bytes.len()))
            }
            _ => Ok(()),
        }
    }

    pub(crate) fn get(&self, key: Fingerprint) -> Option<Atlas<'_>> {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap(heap) => heap.get(key),
            Self::Lent(arena) => {
                let place = arena
                    .places()
                    .find(|place| arena.key_at(place.clone()) == Some(key))?;
                Atlas::new(&arena.bytes[place])
            }
        }
    }

    /// What is here, as the start of a larger footprint.
    pub(crate) fn footprint(&self) -> Footprint {
        let atlases = match self {
            #[cfg(feature = "alloc")]
            Self::Heap(heap) => heap.planned_bytes(),
            Self::Lent(arena) => arena.used(),
        };
        Footprint {
            atlases,
            ..Footprint::default()
        }
    }

    pub(crate) fn bytes_used(&self) -> usize {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap(heap) => heap.bytes_used(),
            Self::Lent(arena) => arena.used(),
        }
    }

    /// Frees each atlas that is not `wanted`, and any that is unfinished.
    #[inline(never)]
    pub(crate) fn retain(&mut self, wanted: &dyn Fn(Fingerprint) -> bool) {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap(heap) => heap.retain(wanted),
            Self::Lent(arena) => {
                let mut start = 0;
                for end in core::mem::take(&mut arena.ends) {
                    let place = core::mem::replace(&mut start, end as usize)..end as usize;
                    if arena.key_at(place.clone()).is_some_and(wanted) {
                        let to = arena.used();
                        arena.ends.extend([(to + place.len()) as u32]);
                        arena.bytes.copy_within(place, to);
                    }
                }
            }
        }
    }

    /// Bakes each of an admitted set of artworks that is not here already.
    #[inline(never)]
    pub(crate) fn bake<'p>(&mut self, jobs: impl Iterator<Item = (BakeInput<'p>, &'p BakePlan)>) {
        #[cfg(feature = "alloc")]
        let mut scratch = alloc::vec::Vec::new();
        for (artwork, plan) in jobs {
            if self.get(plan.key).is_some() {
                continue;
            }
            match self {
                #[cfg(feature = "alloc")]
                Self::Heap(heap) => heap.bake(&artwork, plan, &mut scratch),
                Self::Lent(arena) => {
                    let start = arena.used();
                    let (atlas, scratch) = arena.bytes[start..].split_at_mut(plan.bytes);
                    let bake = arena.bake.expect("masks were admitted, so bytes were lent");
                    bake(&artwork, plan, atlas, scratch);
                    arena.ends.extend([(start + plan.bytes) as u32]);
                }
            }
        }
    }

    /// Goes on baking one admitted artwork, and tells whether it is now here. The store must not
    /// change between the calls for one `baker`.
    pub(crate) fn bake_some(
        &mut self,
        artwork: &BakeInput<'_>,
        plan: &BakePlan,
        baker: &mut Baker,
        effort: &mut Effort,
    ) -> bool {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap(heap) => heap.bake_some(artwork, plan, baker, effort),
            Self::Lent(arena) => {
                let start = arena.used();
                let memory = arena.bytes[start..].split_at_mut(plan.bytes);
                let is_whole = baker.advance(artwork, plan, memory.into(), effort);
                if is_whole {
                    arena.ends.extend([(start + plan.bytes) as u32]);
                }
                is_whole
            }
        }
    }
}

impl fmt::Debug for MaskStore<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("MaskStore")
            .field("bytes_used", &self.bytes_used())
            .finish()
    }
}
