//! Frames as commands: to compare, to print and to replay.

mod command;
mod diff;
mod format;
mod notes;
mod recorder;
mod recording;
mod store;
mod writer;

pub use command::Command;
pub use diff::StreamDiff;
pub use format::StreamFormat;
pub use recorder::Recorder;
pub use recording::Recording;
pub use writer::StreamWriter;
