//! Messages, progress bars and PNG files.

use std::fmt;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use png::{BitDepth, ColorType, Encoder, EncodingError};

use crate::flags::Size;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(line: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// A bar that shows only on a terminal, and leaves nothing behind.
pub(crate) fn progress(frames: u32) -> ProgressBar {
    if frames == 1 {
        return ProgressBar::hidden();
    }
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} frames, {eta} left");
    ProgressBar::new(frames.into())
        .with_style(style.expect("the template is well formed"))
        .with_finish(ProgressFinish::AndClear)
}

/// A name from a recipe, kept from steering the terminal or breaking a line.
pub(crate) fn printable(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// An amount of memory, displayed in KiB or MiB.
pub(crate) struct Bytes(pub(crate) usize);

impl fmt::Display for Bytes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let kibibytes = self.0 as f64 / 1024.0;
        match kibibytes < 1024.0 {
            true => f.pad(&format!("{kibibytes:.1} KiB")),
            false => f.pad(&format!("{:.1} MiB", kibibytes / 1024.0)),
        }
    }
}

/// A PNG file being written: one picture, or an animation that loops.
pub(crate) struct Png<W: Write>(png::Writer<W>);

impl<W: Write> Png<W> {
    pub(crate) fn new(out: W, size: Size, frames: u32, frames_a_second: u16) -> io::Result<Self> {
        let mut encoder = Encoder::new(out, size.0[0], size.0[1]);
        encoder.set_color(ColorType::Rgba);
        encoder.set_depth(BitDepth::Eight);
        if frames > 1 {
            encoder.set_animated(frames, 0).map_err(cause)?;
            (encoder.set_frame_delay(1, frames_a_second)).map_err(cause)?;
        }
        encoder.write_header().map(Self).map_err(cause)
    }

    pub(crate) fn add(&mut self, rgba: &[[u8; 4]]) -> io::Result<()> {
        self.0.write_image_data(rgba.as_flattened()).map_err(cause)
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.0.finish().map_err(cause)
    }
}

/// Keeps the kind of an I/O error, so that a closed pipe is known for one.
fn cause(error: EncodingError) -> io::Error {
    match error {
        EncodingError::IoError(error) => error,
        error => io::Error::other(error),
    }
}
