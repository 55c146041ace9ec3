//! Which layers have a ring, and the memory behind them.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::ops::Range;

use multiplane::limits::MAX_LAYERS;
use multiplane::{BufferId, Rect};

use super::Ring;
use crate::runs::Runs;
use crate::scroll::Holding;
use crate::shift::shift;

/// With a heap, enough for a crossfade of the largest biomes. Without one, RAM runs out first.
const MAX_RINGS: usize = if cfg!(feature = "alloc") {
    2 * MAX_LAYERS
} else {
    16
};

#[cfg(feature = "alloc")]
const CACHE_LINE: usize = 64;

pub(crate) struct Pool<'s> {
    memory: Memory<'s>,
    entries: heapless::Vec<Entry, MAX_RINGS>,
    /// Each set drawn in this round, with a bit for each of its layers. A canvas is never told
    /// where frames begin, so a round ends when a layer comes up again.
    round: heapless::Vec<(u32, u32), 4>,
}

/// Memory is held as words so that lines can be read a word at a time.
enum Memory<'s> {
    #[cfg(feature = "alloc")]
    Heap {
        scratch: Vec<u32>,
        rings: Vec<Vec<u32>>,
        limit: usize,
    },
    /// The rings lie end to end, in the order of the entries.
    Lent {
        scratch: &'s mut [u32],
        rings: &'s mut [u32],
    },
}

struct Entry {
    id: BufferId,
    /// The words that it takes, if the rings were end to end.
    place: Range<usize>,
    held: Held,
    is_stale: bool,
}

/// What an entry held when its painting was last finished.
#[derive(Clone, Copy, Default)]
pub(crate) enum Held {
    #[default]
    Nothing,
    Ring(Ring, Holding),
    Runs(Runs, Holding),
    /// Nothing, since the runs of this window did not fit.
    TooLarge(Rect, Holding),
}

impl<'s> Pool<'s> {
    #[cfg(feature = "alloc")]
    pub(crate) fn on_heap(limit: usize) -> Self {
        Self::new(Memory::Heap {
            scratch: Vec::new(),
            rings: Vec::new(),
            limit: limit / 4,
        })
    }

    pub(crate) fn lent(scratch: &'s mut [u32], rings: &'s mut [u32]) -> Self {
        Self::new(Memory::Lent { scratch, rings })
    }

    fn new(memory: Memory<'s>) -> Self {
        Self {
            memory,
            entries: heapless::Vec::new(),
            round: heapless::Vec::new(),
        }
    }

    pub(crate) fn is_lent(&self) -> bool {
        matches!(self.memory, Memory::Lent { .. })
    }

    pub(crate) fn ring_count(&self) -> usize {
        let fits = |entry: &&Entry| !matches!(entry.held, Held::TooLarge(..));
        self.entries.iter().filter(fits).count()
    }

    pub(crate) fn bytes_used(&self) -> usize {
        self.scratch_bytes() + 4 * self.words_used()
    }

    pub(crate) fn scratch_bytes(&self) -> usize {
        match &self.memory {
            #[cfg(feature = "alloc")]
            Memory::Heap { scratch, .. } => 4 * scratch.len(),
            Memory::Lent { scratch, .. } => 4 * scratch.len(),
        }
    }

    fn words_used(&self) -> usize {
        self.entries.last().map_or(0, |entry| entry.place.end)
    }

    /// Makes the scratch at least this large, if it is on the heap.
    pub(crate) fn grow_scratch(&mut self, bytes: usize) {
        #[cfg(feature = "alloc")]
        if let Memory::Heap { scratch, .. } = &mut self.memory
            && 4 * scratch.len() < bytes
        {
            *scratch = vec![0; bytes.div_ceil(4)];
        }
        let _ = bytes;
    }

    /// The scratch, and the memory of a ring if one is named.
    pub(crate) fn memory(&mut self, ring: Option<usize>) -> (&mut [u8], &mut [u8]) {
        let (scratch, ring): (&mut [u32], Option<&mut [u32]>) = match &mut self.memory {
            #[cfg(feature = "alloc")]
            Memory::Heap { scratch, rings, .. } => {
                (scratch, ring.map(|ring| aligned(&mut rings[ring])))
            }
            Memory::Lent { scratch, rings } => (
                scratch,
                ring.map(|ring| &mut rings[self.entries[ring].place.clone()]),
            ),
        };
        (
            bytemuck::cast_slice_mut(scratch),
            bytemuck::cast_slice_mut(ring.unwrap_or_default()),
        )
    }

    pub(crate) fn held(&mut self, entry: usize) -> &mut Held {
        &mut self.entries[entry].held
    }

    /// Where a layer's ring is, if it has one.
    pub(crate) fn find(&self, id: BufferId) -> Option<usize> {
        self.entries.iter().position(|entry| entry.id == id)
    }

    /// Notes that a layer is being drawn. Tells whether that ends a round which some set sat out.
    pub(crate) fn note(&mut self, id: BufferId) -> bool {
        let bit = 1 << (id.index() % MAX_LAYERS);
        let same_round = match self.round.iter_mut().find(|(set, _)| *set == id.set()) {
            Some((_, drawn)) => core::mem::replace(drawn, *drawn | bit) & bit == 0,
            None => self.round.push((id.set(), bit)).is_ok(),
        };
        if same_round {
            return false;
        }
        for entry in &mut self.entries {
            entry.is_stale = self.round.iter().all(|&(set, _)| set != entry.id.set());
        }
        self.round = heapless::Vec::from_array([(id.set(), bit)]);
        self.entries.iter().any(|entry| entry.is_stale)
    }

    /// Frees the rings of the sets that sat out the last round.
    pub(crate) fn free_stale(&mut self) {
        while let Some(ring) = self.entries.iter().rposition(|entry| entry.is_stale) {
            self.free(ring);
        }
    }

    /// Finds or makes a ring of `bytes` for a layer, if there is room.
    pub(crate) fn claim(&mut self, id: BufferId, bytes: usize) -> Option<usize> {
        let words = bytes / 4;
        if let Some(ring) = self.find(id) {
            if self.entries[ring].place.len() == words {
                return Some(ring);
            }
            self.free(ring);
        }
        let place = self.words_used()..self.words_used() + words;
        match &mut self.memory {
            _ if self.entries.is_full() => return None,
            #[cfg(feature = "alloc")]
            Memory::Heap { rings, limit, .. } if place.end <= *limit => {
                rings.push(vec![0; words + CACHE_LINE / 4]);
            }
            Memory::Lent { rings, .. } if place.end <= rings.len() => {}
            _ => return None,
        }
        self.entries.extend([Entry {
            id,
            place,
            held: Held::Nothing,
            is_stale: false,
        }]);
        Some(self.entries.len() - 1)
    }

    /// Finds or makes an entry whose needs change. On the heap it takes the `most` bytes that it
    /// could need, and in lent storage what [`resize`](Self::resize) gives it.
    pub(crate) fn claim_elastic(&mut self, id: BufferId, most: usize) -> Option<usize> {
        if self.is_lent() {
            return self.find(id).or_else(|| self.claim(id, 0));
        }
        self.claim(id, most)
    }

    /// Brings a lent entry as near to `bytes` as there is room for. It keeps its first bytes.
    pub(crate) fn resize(&mut self, entry: usize, bytes: usize) {
        let (end, place) = (self.words_used(), self.entries[entry].place.clone());
        #[allow(irrefutable_let_patterns, reason = "there is no heap without `alloc`")]
        let Memory::Lent { rings, .. } = &mut self.memory else {
            return;
        };
        let mut at = place.start + bytes.div_ceil(4).min(place.len() + rings.len() - end);
        shift(rings, place.end..end, at);
        self.entries[entry].place.end = at;
        for later in &mut self.entries[entry + 1..] {
            later.place = at..at + later.place.len();
            at = later.place.end;
        }
    }

    fn free(&mut self, ring: usize) {
        let end = self.words_used();
        let freed = self.entries.remove(ring).place;
        match &mut self.memory {
            #[cfg(feature = "alloc")]
            Memory::Heap { rings, .. } => drop(rings.remove(ring)),
            Memory::Lent { rings, .. } => rings.copy_within(freed.end..end, freed.start),
        }
        for entry in &mut self.entries[ring..] {
            entry.place = entry.place.start - freed.len()..entry.place.end - freed.len();
        }
        for entry in &mut self.entries {
            if let Held::TooLarge(..) = entry.held {
                entry.held = Held::Nothing;
            }
        }
    }
}

/// From the first word that starts a cache line, so that no block lies across two.
#[cfg(feature = "alloc")]
fn aligned(words: &mut [u32]) -> &mut [u32] {
    let skipped = words.as_ptr().addr().wrapping_neg() % CACHE_LINE / 4;
    &mut words[skipped..]
}
