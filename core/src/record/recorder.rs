use super::command::checksum;
use super::notes::{self, Notes};
use super::store::{Backing, ByteRange, Call, Store};
use super::{Command, Recording, StreamFormat};
use crate::{
    Blend, Buffer, Canvas2d, Cover, CoverageTile, Error, Feature, Fill, Mask, Rect, Stamp, Tiling,
};

/// A canvas that keeps what is drawn on it, as a [`Recording`].
///
/// It copies layers' ids, masks (once each) and computed coverage, so a recording outlives the
/// biome that it came from. With no heap it holds `COMMANDS` commands, and borrows the rest:
///
/// ```
/// use multiplane::{Error, Parallax, Recorder, View};
///
/// fn draw_alike(first: &Parallax, second: &Parallax, view: &View) -> Result<bool, Error> {
///     let [mut first_ids, mut second_ids] = [[0; 64]; 2];
///     let mut left = Recorder::<200>::with_storage(&mut first_ids).without_pixels();
///     let mut right = Recorder::<200>::with_storage(&mut second_ids).without_pixels();
///     first.draw(&mut left, view)?;
///     second.draw(&mut right, view)?;
///     Ok(left.recording()? == right.recording()?)
/// }
/// ```
#[derive(Debug)]
pub struct Recorder<'a, const COMMANDS: usize = 0> {
    store: Store<'a, COMMANDS>,
    keeps_pixels: bool,
    notes: Notes,
}

#[cfg(feature = "alloc")]
impl Recorder<'_> {
    /// A recorder that grows on the heap, up to the [limits](crate::limits::MAX_RECORDED_COMMANDS).
    pub fn new() -> Self {
        Self::backed_by(Backing::Heap(Default::default(), Default::default()))
    }
}

#[cfg(feature = "alloc")]
impl Default for Recorder<'_> {
    fn default() -> Self {
        Self::new()
    }
}

impl<'a, const COMMANDS: usize> Recorder<'a, COMMANDS> {
    /// A recorder of up to `COMMANDS` commands, which copies ids and pixels into `storage`.
    pub fn with_storage(storage: &'a mut [u8]) -> Self {
        Self::backed_by(Backing::Fixed(heapless::Vec::new(), storage))
    }

    fn backed_by(room: Backing<'a, COMMANDS>) -> Self {
        Self {
            store: Store::new(room),
            keeps_pixels: true,
            notes: Notes::new(StreamFormat::Two),
        }
    }

    /// Keeps no masks or coverage, so that storage is needed only for the id of each buffer. The
    /// recording compares and prints as any other, but cannot be replayed.
    #[must_use]
    pub fn without_pixels(mut self) -> Self {
        self.keeps_pixels = false;
        self
    }

    /// Records at least this format, as a [`StreamWriter`](crate::StreamWriter) would write it. In
    /// format 2, recordings of different art are unequal, and each added line is one more command.
    #[must_use]
    pub fn with_format(mut self, format: StreamFormat) -> Self {
        self.notes.least = format;
        self
    }

    /// All that was drawn since the recorder was made or cleared.
    ///
    /// # Errors
    /// If it overflowed. The error tells how many commands, or else bytes, would be enough.
    pub fn recording(&self) -> Result<Recording<'_>, Error> {
        self.store.check()?;
        let (entries, bytes) = self.store.contents();
        Ok(Recording {
            entries,
            bytes,
            last_batch_edges: self.store.last_batch_edges(),
            has_pixels: self.keeps_pixels,
        })
    }

    /// Forgets what was drawn, and any overflow.
    pub fn clear(&mut self) {
        self.store.clear();
        self.notes = Notes::new(self.notes.least);
    }

    fn open_section(&mut self, first: Call, notes: impl Iterator<Item = Command<'static>> + Clone) {
        if let Some(format) = self.notes.before_section(notes.clone()) {
            self.store.push(Call::Note(format));
        }
        self.store.push(first);
        notes.for_each(|note| self.store.push(Call::Note(note)));
    }

    fn keep(&mut self, mask: &Mask<'_>) -> ByteRange {
        // A layer uses its few masks over and over, so a search from the end is short.
        let (entries, _) = self.store.contents();
        let kept = entries.iter().rev().find_map(|entry| match &entry.call {
            Call::Stamp(kept, _, span) if kept.key() == mask.key() => Some(span.clone()),
            _ => None,
        });
        kept.unwrap_or_else(|| self.store.copy(mask.padded_texels()))
    }
}

impl<const COMMANDS: usize> Canvas2d for Recorder<'_, COMMANDS> {
    fn fill(&mut self, fill: &Fill) {
        self.open_section(Call::Fill(*fill), notes::on_fill(fill));
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        let id = self.store.copy(buffer.layer().as_bytes());
        self.open_section(
            Call::Begin(buffer.renamed(""), id),
            notes::on_buffer(buffer),
        );
        Some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        let mask = stamp.mask();
        if let Some(note) = self.notes.before_stamp(mask) {
            self.store.push(Call::Note(note));
        }
        if stamp.erases() {
            self.store.push(Call::Note(Command::Erase));
        }
        let bytes = if self.keeps_pixels {
            self.keep(mask)
        } else {
            ByteRange::default()
        };
        let call = Call::Stamp(mask.moved_to(&[]), stamp.pose(), bytes);
        self.store.push(call);
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        let area = cover.area();
        let [width, height] = [area.width(), area.height()].map(|side| side as usize);
        let kept = self.keeps_pixels && !cover.is_solid();
        let count = if kept { width * height } else { 0 };
        let bytes = self.store.append(count, |bytes| {
            if let Some(mut tile) = CoverageTile::new(area, bytes, width) {
                cover.write(&mut tile);
            }
        });
        self.store.push(Call::Cover(area, checksum(cover), bytes));
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        let (texture, mut bytes) = (tiling.texture(), <[ByteRange; 2]>::default());
        if self.keeps_pixels {
            let (entries, _) = self.store.contents();
            let kept = entries.iter().rev().find_map(|entry| match &entry.call {
                Call::Image(kept, _, [span, _]) if kept.texture() == texture => Some(span.clone()),
                _ => None,
            });
            let texels = kept.unwrap_or_else(|| self.store.copy(texture.bytes()));
            bytes = [texels, self.store.copy(tiling.fade())];
        }
        let placement = tiling.placement();
        self.store
            .push(Call::Image(tiling.moved_to(&[], &[]), placement, bytes));
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.store.push(Call::Blit(Command::blit(buffer)));
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, feature: Feature) -> bool {
        !matches!(feature, Feature::Keeping | Feature::PaintingAhead)
    }

    fn begin_batch(&mut self) {
        self.store.set_in_batch(true);
    }

    fn end_batch(&mut self) {
        self.store.set_in_batch(false);
    }
}
