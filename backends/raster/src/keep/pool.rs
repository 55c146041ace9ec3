//! Which layers are kept, and for how long.

use multiplane::{Buffer, BufferId, Fingerprint, Rect, ScrollPosition};

use super::memory::{MAX_ENTRIES, Memory};
use super::runs::{RunRows, Runs};
use super::schedule::Schedule;
use super::source::RowSource;
use super::tiles::{TileCode, TileRing, TileRows};
use crate::Depth;
use crate::features::{COLOR, EFFECTS};

pub(crate) struct Pool<'s> {
    pub(crate) memory: Memory<'s>,
    pub(super) depth: Depth,
    /// `None` in firmware that keeps every layer as runs.
    pub(super) tile_code: Option<&'static TileCode>,
    pub(super) entries: heapless::Vec<PoolEntry, MAX_ENTRIES>,
    /// Each set drawn in this round, with a bit for each of its layers. A canvas is never told
    /// where frames begin, so a round ends when a layer comes up again.
    round: heapless::Vec<(u32, LayerBits), 4>,
    /// Whether a layer has gone without room in this round.
    pub(super) is_short: bool,
    pub(super) schedule: Schedule,
}

pub(super) struct PoolEntry {
    id: BufferId,
    /// A digest of the layer's id, by which it is found when its place in a biome changes.
    name: u16,
    /// Whether another layer has taken its place.
    is_displaced: bool,
    pub(super) position: Option<ScrollPosition>,
    pub(super) held: Contents,

    /// `false` while it is short of rows and may gain more on the next frame.
    pub(super) is_settled: bool,
    /// The average when it last held any runs, or else an estimate.
    pub(super) words_per_line: u16,
    /// The time that an animated layer was last brought up to. Only a build with effects keeps one.
    pub(super) time: [f64; EFFECTS as usize],
}

/// What an entry held when its painting was last finished.
#[derive(Clone, Copy)]
pub(super) enum Contents {
    Nothing,
    Tiles(TileRing),
    Runs(Runs),
    /// Nothing, since the tiles of this window did not fit.
    TooLarge(Rect),
}

impl<'s> Pool<'s> {
    #[inline(always)]
    pub(crate) const fn new(memory: Memory<'s>, depth: Depth) -> Self {
        Self {
            memory,
            depth,
            tile_code: match depth {
                Depth::Four if !COLOR => None,
                _ => Some(TileCode::CODE),
            },
            entries: heapless::Vec::new(),
            round: heapless::Vec::new(),
            is_short: false,
            schedule: Schedule::FIRST,
        }
    }

    /// The number of layers that scroll.
    pub(crate) fn count(&self) -> usize {
        let scrolls = |entry: &&PoolEntry| {
            entry.position.is_some()
                && !matches!(entry.held, Contents::TooLarge(_))
                && entry.first_lacking_row().is_none()
        };
        self.entries.iter().filter(scrolls).count()
    }

    pub(super) fn entry(&mut self, index: usize) -> &mut PoolEntry {
        &mut self.entries[index]
    }

    /// The rows that an entry holds.
    pub(crate) fn source(&self, entry: usize) -> Option<RowSource<'_>> {
        let memory = self.memory.bytes(entry);
        match &self.entries[entry].held {
            Contents::Tiles(tiles) => Some(RowSource::Tiles(TileRows::new(tiles, memory))),
            Contents::Runs(runs) => Some(RowSource::Runs(RunRows::new(*runs, memory))),
            Contents::Nothing | Contents::TooLarge(_) => None,
        }
    }

    /// The same, if they are runs.
    pub(crate) fn run_rows(&self, entry: usize) -> Option<RunRows<'_>> {
        match self.entries[entry].held {
            Contents::Runs(runs) => Some(RunRows::new(runs, self.memory.bytes(entry))),
            _ => None,
        }
    }

    /// The runs that an entry holds, if that is how it is kept.
    pub(crate) fn runs(&mut self, entry: usize) -> Option<&mut Runs> {
        match &mut self.entries[entry].held {
            Contents::Runs(runs) => Some(runs),
            _ => None,
        }
    }

    /// Notes that a layer is being drawn. `false` if it has been already, and the round must end.
    pub(crate) fn mark_drawn(&mut self, id: BufferId) -> bool {
        match self.round.iter_mut().find(|(set, _)| *set == id.set()) {
            Some((_, drawn)) => {
                // A layer's further buffers share its bit.
                let is_further = id.index() >= multiplane::limits::MAX_LAYERS;
                core::mem::replace(drawn, *drawn | bit(id)) & bit(id) == 0 || is_further
            }
            None => self.round.push((id.set(), bit(id))).is_ok(),
        }
    }

    /// Frees the biomes that were not drawn in this round. A single layer that was not drawn may only be
    /// out of sight, so it stays unless another needs the room.
    pub(crate) fn end_round(&mut self) {
        let mut has_freed = false;
        for index in (0..self.entries.len()).rev() {
            let PoolEntry {
                id, is_displaced, ..
            } = self.entries[index];
            let is_idle = self
                .drawn(id)
                .is_none_or(|is_drawn| !is_drawn && self.is_short);
            if is_idle || is_displaced {
                self.entries.remove(index);
                self.memory.remove(index);
                has_freed = true;
            }
        }
        for entry in self.entries.iter_mut().filter(|_| has_freed) {
            entry.is_settled = false;
            if let Contents::TooLarge(_) = entry.held {
                entry.held = Contents::Nothing;
            }
        }
        self.round.clear();
        (self.is_short, self.schedule) = (false, self.schedule.next());
    }

    /// Whether a layer has been drawn in this round, if any of its set has.
    fn drawn(&self, id: BufferId) -> Option<bool> {
        let set = self.round.iter().find(|(set, _)| *set == id.set());
        set.map(|(_, drawn)| drawn & bit(id) != 0)
    }

    /// Finds or makes a layer's entry.
    pub(super) fn claim(&mut self, buffer: &Buffer<'_>) -> Option<usize> {
        let is_placed = |entry: &PoolEntry| entry.id == buffer.id() && !entry.is_displaced;
        match self.entries.iter().position(is_placed) {
            Some(index) if self.entries[index].shows(buffer) => Some(index),
            placed => self.claim_by_name(buffer, placed),
        }
    }

    /// A layer keeps its buffer when other layers are added or removed, or another biome has it too.
    #[inline(never)]
    fn claim_by_name(&mut self, buffer: &Buffer<'_>, placed: Option<usize>) -> Option<usize> {
        let (id, name) = (
            buffer.id(),
            (Fingerprint::of(buffer.layer()).to_bits() as u16) ^ u16::from(buffer.is_color()),
        );
        match placed.map(|index| &mut self.entries[index]) {
            Some(entry) if entry.name == name => return placed,
            Some(entry) => entry.is_displaced = true,
            None => {}
        }
        let found = self.entries.iter().position(|entry| {
            let is_free = entry.is_displaced || self.drawn(entry.id) != Some(true);
            entry.name == name && is_free && (entry.id.set() == id.set() || entry.shows(buffer))
        });
        if let Some(index) = found {
            (self.entries[index].id, self.entries[index].is_displaced) = (id, false);
            return found;
        }
        let entry = PoolEntry {
            id,
            name,
            is_displaced: false,
            position: None,
            held: Contents::Nothing,
            is_settled: true,
            words_per_line: (buffer.bounds().width() / 32 + 1) as u16,
            time: Default::default(),
        };
        if self.entries.push(entry).is_err() {
            self.is_short = true;
            return None;
        }
        self.memory.push();
        Some(self.entries.len() - 1)
    }
}

impl PoolEntry {
    fn shows(&self, buffer: &Buffer<'_>) -> bool {
        self.position
            .is_some_and(|position| position.has_content_of(buffer))
    }
}

/// A bit for each buffer of a biome. A layer in colour may have two.
#[cfg(feature = "color")]
type LayerBits = u64;
#[cfg(not(feature = "color"))]
type LayerBits = u32;

const fn bit(id: BufferId) -> LayerBits {
    1 << (id.index() % multiplane::limits::MAX_LAYERS)
}
