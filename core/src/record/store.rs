//! Where a recorder keeps things: a list of entries, and the bytes that they refer to.

#[cfg(feature = "alloc")]
use alloc::vec::Vec;
use core::ops::Range;

#[cfg(feature = "alloc")]
use crate::limits::{MAX_RECORDED_BYTES, MAX_RECORDED_COMMANDS};
use crate::{Buffer, Command, Error, Fill, Mask, Pose, Rect, Tiling};

/// One command, and what came between it and the last.
#[derive(Clone, Debug)]
pub(super) struct RecordedCall {
    /// The calls to `begin_batch` and `end_batch`, which alternate. They are counted here so that
    /// they take none of the room for commands.
    pub(super) batch_edges: u32,
    pub(super) call: Call,
}

/// A call on the canvas. What it borrowed has moved into the bytes.
#[derive(Clone, Debug)]
pub(super) enum Call {
    Fill(Fill),
    Begin(Buffer<'static>, ByteRange),
    Stamp(Mask<'static>, Pose, ByteRange),
    Cover(Rect, Option<u32>, ByteRange),
    /// With its placement's digest, and the bytes of its texture and of its fade.
    Image(Tiling<'static>, u32, [ByteRange; 2]),
    Blit(Command<'static>),
    /// No call, but a line of format 2 that says more of one.
    Note(Command<'static>),
}

pub(super) type ByteRange = Range<usize>;

/// Once full it goes on counting, so that the error can say how much would be enough.
#[derive(Debug)]
pub(super) struct Store<'a, const N: usize> {
    room: Backing<'a, N>,
    entries_wanted: usize,
    bytes_wanted: usize,
    is_in_batch: bool,
    /// Those since the last entry.
    batch_edges: u32,
}

#[derive(Debug)]
pub(super) enum Backing<'a, const N: usize> {
    Fixed(heapless::Vec<RecordedCall, N>, &'a mut [u8]),
    #[cfg(feature = "alloc")]
    Heap(Vec<RecordedCall>, Vec<u8>),
}

impl<'a, const N: usize> Store<'a, N> {
    pub(super) const fn new(room: Backing<'a, N>) -> Self {
        Self {
            room,
            entries_wanted: 0,
            bytes_wanted: 0,
            is_in_batch: false,
            batch_edges: 0,
        }
    }

    pub(super) fn contents(&self) -> (&[RecordedCall], &[u8]) {
        match &self.room {
            Backing::Fixed(entries, bytes) => (entries, bytes),
            #[cfg(feature = "alloc")]
            Backing::Heap(entries, bytes) => (entries, bytes),
        }
    }

    pub(super) fn check(&self) -> Result<(), Error> {
        let (entries, bytes) = self.contents();
        Error::check(
            "the number of recorded commands",
            self.entries_wanted as f64,
            0.0..=entries.len() as f64,
        )?;
        match self.room {
            Backing::Fixed(..) if self.bytes_wanted > bytes.len() => {
                Err(Error::storage(self.bytes_wanted, bytes.len()))
            }
            Backing::Fixed(..) => Ok(()),
            #[cfg(feature = "alloc")]
            Backing::Heap(..) => Error::check(
                "the number of recorded bytes",
                self.bytes_wanted as f64,
                0.0..=MAX_RECORDED_BYTES as f64,
            ),
        }
    }

    pub(super) fn set_in_batch(&mut self, is_in_batch: bool) {
        let is_edge = core::mem::replace(&mut self.is_in_batch, is_in_batch) != is_in_batch;
        // Wrapping loses only batches that were empty.
        self.batch_edges = self.batch_edges.wrapping_add(is_edge.into());
    }

    /// The edges after the last entry, with one more to end a batch that is still open.
    pub(super) fn last_batch_edges(&self) -> u32 {
        self.batch_edges.wrapping_add(self.is_in_batch.into())
    }

    pub(super) fn push(&mut self, call: Call) {
        let batch_edges = core::mem::take(&mut self.batch_edges);
        let entry = RecordedCall { batch_edges, call };
        self.entries_wanted = self.entries_wanted.saturating_add(1);
        match &mut self.room {
            Backing::Fixed(entries, _) => _ = entries.push(entry),
            #[cfg(feature = "alloc")]
            Backing::Heap(entries, _) => {
                if entries.len() < MAX_RECORDED_COMMANDS {
                    entries.push(entry);
                }
            }
        }
    }

    /// Takes the next `count` bytes, and has `write` fill them, zeroed, if there is room.
    pub(super) fn append(&mut self, count: usize, write: impl FnOnce(&mut [u8])) -> ByteRange {
        let span = self.bytes_wanted..self.bytes_wanted.saturating_add(count);
        self.bytes_wanted = span.end;
        let bytes: &mut [u8] = match &mut self.room {
            Backing::Fixed(_, bytes) => bytes,
            #[cfg(feature = "alloc")]
            Backing::Heap(_, bytes) => {
                if span.end <= MAX_RECORDED_BYTES {
                    bytes.resize(span.end, 0);
                }
                bytes
            }
        };
        if let Some(taken) = bytes.get_mut(span.clone()) {
            taken.fill(0);
            write(taken);
        }
        span
    }

    pub(super) fn copy(&mut self, bytes: &[u8]) -> ByteRange {
        self.append(bytes.len(), |taken| taken.copy_from_slice(bytes))
    }

    pub(super) fn clear(&mut self) {
        (self.entries_wanted, self.bytes_wanted) = (0, 0);
        self.batch_edges = self.is_in_batch.into();
        match &mut self.room {
            Backing::Fixed(entries, _) => entries.clear(),
            #[cfg(feature = "alloc")]
            Backing::Heap(entries, _) => entries.clear(),
        }
    }
}

#[cfg(all(test, feature = "alloc"))]
mod tests {
    use alloc::string::ToString;

    use super::*;

    fn on_heap() -> Store<'static, 0> {
        Store::new(Backing::Heap(Vec::new(), Vec::new()))
    }

    #[test]
    fn the_heap_holds_bytes_up_to_the_limit() {
        let mut store = on_heap();
        store.append(MAX_RECORDED_BYTES, |_| ());
        assert!(store.check().is_ok());
        store.append(1, |_| panic!("there is no room"));
        assert_eq!(
            store.check().unwrap_err().to_string(),
            "the number of recorded bytes is 536,870,913, but the limits are 0 to 536,870,912"
        );
    }

    #[test]
    fn the_heap_holds_commands_up_to_the_limit() {
        let (mut store, entry) = (on_heap(), Call::Cover(Rect::default(), None, 0..0));
        (0..MAX_RECORDED_COMMANDS).for_each(|_| store.push(entry.clone()));
        assert!(store.check().is_ok());
        store.push(entry);
        assert_eq!(
            store.check().unwrap_err().to_string(),
            "the number of recorded commands is 4,000,001, but the limits are 0 to 4,000,000"
        );
    }
}
