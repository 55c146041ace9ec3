use core::fmt;

use super::command::{Command, checksum};
use crate::{Blend, Buffer, Canvas2d, Cover, Fill, Rect, Stamp};

/// A canvas that writes each [`Command`] as a line of text, and keeps nothing.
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
/// assert_eq!(writer.finish()?, "fill 0 0 320 240 9 8 7 255 9 8 7 255\n");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct StreamWriter<W> {
    out: W,
    outcome: fmt::Result,
}

impl<W: fmt::Write> StreamWriter<W> {
    /// A canvas that writes to `out`.
    pub const fn new(out: W) -> Self {
        Self {
            out,
            outcome: Ok(()),
        }
    }

    /// Gives back what was written to.
    ///
    /// # Errors
    /// If a write failed. Nothing was written after it.
    pub fn finish(self) -> Result<W, fmt::Error> {
        self.outcome.map(|()| self.out)
    }

    fn write(&mut self, command: Command<'_>) {
        if self.outcome.is_ok() {
            self.outcome = writeln!(self.out, "{command}");
        }
    }
}

impl<W: fmt::Write> Canvas2d for StreamWriter<W> {
    fn fill(&mut self, fill: &Fill) {
        self.write(Command::Fill(*fill));
    }

    fn begin(&mut self, buffer: &Buffer<'_>) -> Option<Rect> {
        self.write(Command::buffer(buffer));
        self.outcome.is_ok().then_some(buffer.bounds())
    }

    fn stamp(&mut self, stamp: &Stamp<'_>) {
        self.write(Command::stamp(stamp));
    }

    fn cover(&mut self, cover: &Cover<'_>) {
        self.write(Command::Cover {
            area: cover.area(),
            checksum: checksum(cover),
        });
    }

    fn blit(&mut self, buffer: &Buffer<'_>) {
        self.write(Command::blit(buffer));
    }

    fn supports(&self, _: Blend) -> bool {
        true
    }
}
