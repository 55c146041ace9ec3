//! What the command says: messages, progress bars and amounts.

use std::fmt;
use std::io::{self, Write};

use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use multiplane_recipe::Warning;

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub(crate) fn note(line: fmt::Arguments<'_>) {
    let _ = writeln!(io::stderr(), "{line}");
}

/// Passes on the warnings about art files, since what is drawn or baked may not be what they hold.
pub(crate) fn note_doubtful_art(warnings: &[Warning]) {
    for warning in warnings {
        if matches!(warning.key(), Some("file" | "svg" | "png")) {
            note(format_args!("warning: {warning}"));
        }
    }
}

/// A bar that shows only on a terminal, and leaves nothing behind.
pub(crate) fn progress(frames: u32) -> ProgressBar {
    if frames == 1 {
        return ProgressBar::hidden();
    }
    let bar = progress_in("frames");
    bar.set_length(frames.into());
    bar
}

/// The same, for a count of other things that is not known yet.
pub(crate) fn progress_in(things: &'static str) -> ProgressBar {
    let style = ProgressStyle::with_template("{wide_bar} {pos}/{len} {msg}, {eta} left");
    ProgressBar::no_length()
        .with_message(things)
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

/// A writer that keeps its first error, for encoders that would reword or drop it. So a closed
/// pipe is known for one, and a full disk is never missed.
pub(crate) struct Witness<'a> {
    out: &'a mut dyn Write,
    error: Option<io::Error>,
}

impl<'a> Witness<'a> {
    pub(crate) fn new(out: &'a mut dyn Write) -> Self {
        Self { out, error: None }
    }

    pub(crate) fn finish(self) -> io::Result<()> {
        self.error.map_or(Ok(()), Err)
    }

    fn keep(&mut self, error: io::Error) -> io::Error {
        let kind = error.kind();
        self.error.get_or_insert(error);
        kind.into()
    }
}

impl Write for Witness<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let written = self.out.write_all(bytes).map(|()| bytes.len());
        written.map_err(|error| self.keep(error))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush().map_err(|error| self.keep(error))
    }
}

impl fmt::Write for Witness<'_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        self.write_all(text.as_bytes()).map_err(|_| fmt::Error)
    }
}
