use core::fmt;

use super::StreamFormat;
use super::command::{Command, checksum};
use super::notes::{self, Notes};
use crate::{Blend, Buffer, Canvas2d, Cover, Feature, Fill, Rect, Stamp, Tiling};

/// A canvas that writes each [`Command`] as a line of text, and keeps nothing.
///
/// It writes [format 2](StreamFormat::Two), in which a change of art is a change in the stream.
///
/// ```
/// use multiplane::{Biome, Color, Parallax, Sky, StreamWriter, Tint, View};
///
/// static DUSK: Biome = Biome::new("dusk", &[]).with_sky(Sky::Solid(Tint::Color(Color::rgb(9, 8, 7))));
/// let mut backdrop = Parallax::with_storage(&mut []);
/// backdrop.register(&DUSK)?;
/// backdrop.set_biome("dusk")?;
///
/// let mut writer = StreamWriter::new(String::new());
/// backdrop.draw(&mut writer, &View::new(320, 240)?)?;
/// assert_eq!(writer.finish()?, "format 2\nfill 0 0 320 240 9 8 7 255 9 8 7 255\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct StreamWriter<W> {
    out: W,
    outcome: fmt::Result,
    notes: Notes,
}

impl<W: fmt::Write> StreamWriter<W> {
    /// A canvas that writes to `out`.
    pub const fn new(out: W) -> Self {
        Self {
            out,
            outcome: Ok(()),
            notes: Notes::new(StreamFormat::Two),
        }
    }

    /// Writes at least this format. Asked for format 1, it changes to format 2 just before the first
    /// layer that needs a line which format 1 lacks.
    #[must_use]
    pub const fn with_format(mut self, format: StreamFormat) -> Self {
        self.notes.least = format;
        self
    }

    /// The format that it is writing now: the one asked for, or a later one that a frame needed.
    pub fn format(&self) -> StreamFormat {
        self.notes.format()
    }

    /// Gives back what was written to.
    ///
    /// # Errors
    /// If a write failed. Nothing was written after it.
    pub fn finish(self) -> Result<W, fmt::Error> {
        self.outcome.map(|()| self.out)
    }

    fn open_section(
        &mut self,
        first: Command<'_>,
        notes: impl Iterator<Item = Command<'static>> + Clone,
    ) {
        if let Some(format) = self.notes.before_section(notes.clone()) {
            self.write(format);
        }
        self.write(first);
        notes.for_each(|note| self.write(note));
    }

    fn write(&mut self, command: Command<'_>) {
        if self.outcome.is_ok() {
            self.outcome = writeln!(self.out, "{command}");
        }
    }
}

impl<W: fmt::Write> Canvas2d for StreamWriter<W> {
    fn fill(&mut self, fill: &Fill) {
        self.open_section(Command::Fill(*fill), notes::on_fill(fill));
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.open_section(Command::buffer(buffer), notes::on_buffer(buffer));
        self.outcome.is_ok().then_some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        if let Some(mask) = self.notes.before_stamp(stamp.mask()) {
            self.write(mask);
        }
        if stamp.erases() {
            self.write(Command::Erase);
        }
        self.write(Command::stamp(stamp));
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.write(Command::Cover {
            area: cover.area(),
            checksum: checksum(cover),
        });
    }

    fn image(&mut self, tiling: &Tiling<'_>) {
        self.write(Command::image(tiling, tiling.placement()));
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.write(Command::blit(buffer));
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }

    fn can(&self, feature: Feature) -> bool {
        !matches!(feature, Feature::Keeping | Feature::PaintingAhead)
    }
}
