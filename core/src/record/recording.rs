use core::fmt;

use super::Command;
use super::store::{ByteRange, Call, RecordedCall};
use crate::canvas::{check_support, draw_buffer};
use crate::{
    Buffer, Canvas2d, Cover, Coverage, CoverageTile, Effects, Error, ErrorKind, Feature, Rect,
    Stamp,
};

/// The whole of what a [`Recorder`](crate::Recorder) was given.
///
/// Two are equal when their commands are. It displays as a [`StreamWriter`](crate::StreamWriter)
/// would have written it.
#[derive(Clone, Copy)]
pub struct Recording<'a> {
    pub(super) entries: &'a [RecordedCall],
    pub(super) bytes: &'a [u8],
    pub(super) last_batch_edges: u32,
    pub(super) has_pixels: bool,
}

impl<'a> Recording<'a> {
    /// The commands, in order.
    pub fn commands(self) -> impl ExactSizeIterator<Item = Command<'a>> + Clone {
        self.entries.iter().map(move |entry| match entry.call {
            Call::Fill(fill) => Command::Fill(fill),
            Call::Begin(buffer, ref id) => Command::buffer(&buffer.renamed(self.text(id))),
            Call::Stamp(mask, pose, _) => Command::stamp(&Stamp::new(mask, pose)),
            Call::Cover(area, checksum, _) => Command::Cover { area, checksum },
            Call::Image(ref tiling, placement, _) => Command::image(tiling, placement),
            Call::Blit(command) | Call::Note(command) => command,
        })
    }

    /// Draws on `canvas` what drawing on it directly would have, in the same batches.
    ///
    /// # Errors
    /// If it was recorded [without pixels](crate::Recorder::without_pixels). Or if the canvas lacks
    /// a layer's blend mode, in which case the other layers are still drawn.
    pub fn replay(self, canvas: &mut dyn Canvas2d) -> Result<(), Error> {
        if !self.has_pixels {
            return Err(Error::invalid(
                "a recording",
                "keep its pixels to be replayed",
            ));
        }
        let mut is_in_batch = false;
        let mut cross_edges = |canvas: &mut dyn Canvas2d, count: u32| {
            for _ in 0..count {
                is_in_batch = !is_in_batch;
                if is_in_batch {
                    canvas.begin_batch();
                } else {
                    canvas.end_batch();
                }
            }
        };
        let mut outcome = Ok(());
        for (index, entry) in self.entries.iter().enumerate() {
            cross_edges(canvas, entry.batch_edges);
            match &entry.call {
                Call::Fill(fill) if fill.rotation().is_some() && !canvas.can(Feature::Rotation) => {
                    outcome =
                        outcome.and(Err(ErrorKind::UnsupportedFeature(Feature::Rotation).into()));
                }
                Call::Fill(fill) => canvas.fill(fill),
                Call::Begin(buffer, id) => {
                    let buffer = buffer.renamed(self.text(id));
                    let drawn = self.layer(buffer, &self.entries[index + 1..], canvas);
                    outcome = outcome
                        .and(drawn.map_err(|kind| Error::from(kind).in_layer(buffer.layer())));
                }
                // These are drawn with their buffer.
                Call::Stamp(..)
                | Call::Cover(..)
                | Call::Image(..)
                | Call::Blit(_)
                | Call::Note(_) => {}
            }
        }
        cross_edges(canvas, self.last_batch_edges);
        outcome
    }

    /// Draws a buffer, which `entries` follow.
    fn layer(
        self,
        buffer: Buffer<'_>,
        entries: &[RecordedCall],
        canvas: &mut dyn Canvas2d,
    ) -> Result<(), ErrorKind> {
        let first = entries
            .iter()
            .find(|entry| !matches!(entry.call, Call::Note(_)));
        let has_image = first.is_some_and(|first| matches!(first.call, Call::Image(..)));
        let mut own = entries
            .iter()
            .take_while(|entry| !matches!(entry.call, Call::Begin(..)));
        let is_packed =
            own.any(|entry| matches!(&entry.call, Call::Stamp(mask, ..) if mask.is_packed()));
        let notes = entries.iter().map_while(|entry| match entry.call {
            Call::Note(Command::Effect(effect)) => Some(Some(effect)),
            Call::Note(_) => Some(None),
            _ => None,
        });
        let mut effects = Effects::new(buffer.paint().color(), buffer.shift(), notes.flatten());
        effects.aim(buffer.bounds(), buffer.view_size());
        let buffer = Buffer {
            effects: effects.iter().next().map(|_| &effects),
            ..buffer
        };
        let is_pixel_art = buffer.paint().is_nearest() && !has_image;
        check_support(canvas, &buffer, [is_pixel_art, is_packed])?;
        draw_buffer(canvas, &buffer, |canvas, region| {
            self.paint(entries, canvas, region)
        });
        Ok(())
    }

    /// Emits those of the stamps and covers at the start of `entries` that touch `region`.
    fn paint(self, entries: &[RecordedCall], canvas: &mut dyn Canvas2d, region: Rect) {
        for entry in entries {
            match &entry.call {
                Call::Stamp(mask, pose, bytes) => {
                    let stamp = Stamp::new(mask.moved_to(self.slice(bytes)), *pose);
                    if stamp.touches(region) {
                        canvas.stamp(&stamp);
                    }
                }
                Call::Cover(whole, checksum, bytes) => {
                    let kept = Kept {
                        area: *whole,
                        bytes: self.slice(bytes),
                    };
                    if let Some(area) = whole.intersect(region) {
                        let source = checksum.map(|_| &kept as &dyn Coverage);
                        canvas.cover(&Cover { area, source });
                    }
                }
                Call::Image(tiling, _, [texture, fade]) => {
                    if let Some(area) = tiling.area().intersect(region) {
                        canvas.image(
                            &tiling
                                .moved_to(self.slice(texture), self.slice(fade))
                                .within(area),
                        );
                    }
                }
                Call::Note(_) => {}
                Call::Fill(_) | Call::Begin(..) | Call::Blit(_) => return,
            }
        }
    }

    fn slice(self, span: &ByteRange) -> &'a [u8] {
        &self.bytes[span.clone()]
    }

    fn text(self, span: &ByteRange) -> &'a str {
        str::from_utf8(self.slice(span)).expect("ids are copied whole")
    }
}

/// Coverage that was computed while recording.
struct Kept<'a> {
    area: Rect,
    bytes: &'a [u8],
}

impl Coverage for Kept<'_> {
    fn write(&self, tile: &mut CoverageTile<'_>) {
        let Rect { top, bottom, .. } = tile.area();
        let rows = self.bytes.chunks_exact(self.area.width() as usize);
        for (y, row) in (top..bottom).zip(rows.skip(top.abs_diff(self.area.top) as usize)) {
            tile.add_row(self.area.left, y, row);
        }
    }
}

impl PartialEq for Recording<'_> {
    fn eq(&self, other: &Self) -> bool {
        self.commands().eq(other.commands())
    }
}

impl Eq for Recording<'_> {}

impl fmt::Display for Recording<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.commands()
            .try_for_each(|command| writeln!(f, "{command}"))
    }
}

impl fmt::Debug for Recording<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.commands()).finish()
    }
}
