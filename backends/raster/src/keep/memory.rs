//! The bytes behind the scratch and each kept layer: on the heap, or in lent storage.

#[cfg(feature = "alloc")]
use alloc::{vec, vec::Vec};
use core::ops::Range;

use bytemuck::{cast_slice, cast_slice_mut};
use multiplane::limits::MAX_LAYERS;

use super::shift::shift;

/// With a heap, enough for a crossfade of the largest biomes, and a third that is being prepared.
/// Without one, RAM runs out first.
pub(super) const MAX_ENTRIES: usize = if cfg!(feature = "alloc") {
    3 * MAX_LAYERS
} else {
    16
};

/// The memory ran out.
pub(crate) struct OutOfRoom;

/// It is held as words so that lines can be read a word at a time.
#[allow(clippy::large_enum_variant, reason = "lent storage must need no heap")]
pub(crate) enum Memory<'s> {
    #[cfg(feature = "alloc")]
    Heap {
        scratch: Aligned,
        entries: Vec<Aligned>,
        /// The bytes that the entries may still take.
        spare: usize,
    },
    Lent {
        /// The scratch, and then the entries, end to end.
        words: &'s mut [u32],
        scratch_end: usize,
        ends: heapless::Vec<usize, MAX_ENTRIES>,
    },
}

impl<'s> Memory<'s> {
    #[cfg(feature = "alloc")]
    pub(crate) fn on_heap(limit: usize) -> Self {
        Self::Heap {
            scratch: Aligned::default(),
            entries: Vec::new(),
            spare: limit,
        }
    }

    pub(crate) const fn lent(words: &'s mut [u32], scratch_bytes: usize) -> Self {
        Self::Lent {
            words,
            scratch_end: scratch_bytes / 4,
            ends: heapless::Vec::new(),
        }
    }

    pub(crate) const fn is_lent(&self) -> bool {
        matches!(self, Self::Lent { .. })
    }

    pub(crate) fn bytes_used(&self) -> usize {
        let entries = match self {
            #[cfg(feature = "alloc")]
            Self::Heap { entries, .. } => entries.iter().map(|entry| entry.bytes().len()).sum(),
            Self::Lent { ends, .. } => 4 * ends.last().unwrap_or(&0),
        };
        self.scratch_bytes() + entries
    }

    pub(crate) fn scratch_bytes(&self) -> usize {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { scratch, .. } => scratch.bytes().len(),
            Self::Lent { scratch_end, .. } => 4 * scratch_end,
        }
    }

    /// Makes the scratch at least this large, if it is on the heap.
    pub(crate) fn grow_scratch(&mut self, bytes: usize) {
        #[cfg(feature = "alloc")]
        if let Self::Heap { scratch, .. } = self
            && scratch.bytes().len() < bytes
        {
            *scratch = Aligned::new(bytes);
        }
        let _ = bytes;
    }

    /// Makes any scratch at least this large, if there is room. Lent storage never gets the bytes back.
    pub(super) fn widen_scratch(&mut self, bytes: usize) -> bool {
        self.grow_scratch(bytes);
        if self.scratch_bytes() < bytes
            && let Self::Lent {
                words,
                scratch_end,
                ends,
            } = self
            && let (end, used) = (bytes.div_ceil(4), *ends.last().unwrap_or(&0))
            && end + used <= words.len()
        {
            shift(words, *scratch_end..*scratch_end + used, end);
            *scratch_end = end;
        }
        self.scratch_bytes() >= bytes
    }

    pub(crate) fn scratch(&mut self) -> &mut [u8] {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { scratch, .. } => scratch.bytes_mut(),
            Self::Lent {
                words, scratch_end, ..
            } => cast_slice_mut(&mut words[..*scratch_end]),
        }
    }

    pub(super) fn bytes(&self, entry: usize) -> &[u8] {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { entries, .. } => entries[entry].bytes(),
            Self::Lent {
                words,
                scratch_end,
                ends,
            } => cast_slice(&words[*scratch_end..][place(ends, entry)]),
        }
    }

    /// The scratch, and the bytes of an entry.
    pub(super) fn split(&mut self, entry: usize) -> (&mut [u8], &mut [u8]) {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap {
                scratch, entries, ..
            } => (scratch.bytes_mut(), entries[entry].bytes_mut()),
            Self::Lent {
                words,
                scratch_end,
                ends,
            } => {
                let (scratch, words) = words.split_at_mut(*scratch_end);
                (
                    cast_slice_mut(scratch),
                    cast_slice_mut(&mut words[place(ends, entry)]),
                )
            }
        }
    }

    /// Adds an entry with no bytes.
    pub(super) fn push(&mut self) {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { entries, .. } => entries.push(Aligned::default()),
            Self::Lent { ends, .. } => _ = ends.push(*ends.last().unwrap_or(&0)),
        }
    }

    pub(super) fn remove(&mut self, entry: usize) {
        self.empty(entry);
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { entries, .. } => _ = entries.remove(entry),
            Self::Lent { ends, .. } => _ = ends.remove(entry),
        }
    }

    /// Takes back all of an entry's bytes.
    pub(super) fn empty(&mut self, entry: usize) {
        #[cfg(feature = "alloc")]
        self.replace(entry, 0, |_, _| ());
        self.resize(entry, 0);
    }

    /// Brings an entry as near to `bytes` as there is room for. It keeps its first bytes, and on
    /// the heap it never shrinks.
    pub(super) fn resize(&mut self, entry: usize, bytes: usize) {
        match self {
            #[cfg(feature = "alloc")]
            Self::Heap { entries, spare, .. } => {
                let held = entries[entry].bytes().len();
                let bytes = bytes.min(spare.saturating_add(held)) & !3;
                if bytes > held {
                    self.replace(entry, bytes, |old, new| {
                        new[..old.len()].copy_from_slice(old)
                    });
                }
            }
            Self::Lent {
                words,
                scratch_end,
                ends,
            } => {
                let words = &mut words[*scratch_end..];
                let (old, used) = (place(ends, entry), *ends.last().unwrap_or(&0));
                let end = old.start + bytes.div_ceil(4).min(old.len() + words.len() - used);
                if end != old.end {
                    shift(words, old.end..used, end);
                    ends[entry..]
                        .iter_mut()
                        .for_each(|later| *later = *later + end - old.end);
                }
            }
        }
    }

    /// Gives an entry on the heap new, zeroed bytes, which `carry` fills from the old ones. `None`
    /// if there is no room.
    #[cfg(feature = "alloc")]
    pub(super) fn replace<T>(
        &mut self,
        entry: usize,
        bytes: usize,
        carry: impl FnOnce(&[u8], &mut [u8]) -> T,
    ) -> Option<T> {
        let Self::Heap { entries, spare, .. } = self else {
            return None;
        };
        *spare = (*spare + entries[entry].bytes().len()).checked_sub(bytes.next_multiple_of(4))?;
        let old = core::mem::replace(&mut entries[entry], Aligned::new(bytes));
        Some(carry(old.bytes(), entries[entry].bytes_mut()))
    }
}

fn place(ends: &[usize], entry: usize) -> Range<usize> {
    entry.checked_sub(1).map_or(0, |before| ends[before])..ends[entry]
}

/// Bytes that start on a cache line, so that no block lies across two.
#[cfg(feature = "alloc")]
#[derive(Default)]
pub(crate) struct Aligned(Vec<u32>);

#[cfg(feature = "alloc")]
impl Aligned {
    const LINE_WORDS: usize = 16;

    fn new(bytes: usize) -> Self {
        // Zeroed words come from the system untouched, where a wider type would be written.
        Self(vec![
            0;
            if bytes == 0 {
                0
            } else {
                bytes.div_ceil(4) + Self::LINE_WORDS
            }
        ])
    }

    fn words(&self) -> Range<usize> {
        let Some(count) = self.0.len().checked_sub(Self::LINE_WORDS) else {
            return 0..0;
        };
        let skipped = (self.0.as_ptr().addr() / 4).wrapping_neg() % Self::LINE_WORDS;
        skipped..skipped + count
    }

    fn bytes(&self) -> &[u8] {
        cast_slice(&self.0[self.words()])
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        let words = self.words();
        cast_slice_mut(&mut self.0[words])
    }
}
