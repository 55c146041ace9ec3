//! The camera move that every case is measured on.

use multiplane::{Error, Parallax, StreamWriter, View};

use crate::Checksum;

/// The width and height of the colour panel.
pub const SIDE: u32 = 240;

/// The frames that follow the first.
pub const FRAMES: u32 = 200;

/// The view on a frame of a pan of (4, 1) units a frame, at 60 frames a second.
pub fn view(screen: View, frame: u32) -> Result<View, Error> {
    screen
        .with_camera((4 * frame).into(), frame.into())?
        .with_time(f64::from(frame) * (1.0 / 60.0))
}

/// A checksum of the text of the command stream of every twentieth frame.
pub fn stream_checksum(backdrop: &Parallax<'_>, screen: View) -> Result<Checksum, Error> {
    let mut writer = StreamWriter::new(Checksum::default());
    for frame in (0..=FRAMES).step_by(20) {
        backdrop.draw(&mut writer, &view(screen, frame)?)?;
    }
    Ok(writer.finish().expect("a checksum takes any text"))
}
