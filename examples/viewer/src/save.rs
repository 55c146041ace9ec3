//! Output files, which are written whole or not at all.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use multiplane_recipe::write_whole;
use png::{BitDepth, ColorType, Compression, Encoder};

use crate::output::Witness;
use crate::screen::Screen;

/// An animation's frames are encoded from a copy. A larger still is compressed only lightly, or
/// that would take far longer than drawing it.
const MAX_ANIMATED_PIXELS: u32 = 4096 * 4096;
/// Browsers take a delay of less than two hundredths of a second as a tenth.
const MAX_GIF_FPS: u16 = 50;

pub(crate) fn has_ending(path: &Path, ending: &str) -> bool {
    (path.extension()).is_some_and(|own| own.eq_ignore_ascii_case(ending))
}

/// Whether `--out` names standard output. A file of that name is written `./-`.
pub(crate) fn is_standard_output(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// Whether `--out` is written to and not replaced, as standard output or a pipe is.
pub(crate) fn is_stream(path: &Path) -> bool {
    let is_descriptor = path == Path::new("/dev/stdout") || path.starts_with("/dev/fd");
    let is_device = path
        .metadata()
        .is_ok_and(|it| !it.is_file() && !it.is_dir());
    is_standard_output(path) || is_descriptor || is_device
}

/// Refuses a path that is one of the files that the output is made from.
pub(crate) fn spare_sources(path: &Path, sources: &[PathBuf]) -> Result<()> {
    let same =
        |real| (sources.iter().flat_map(|file| file.canonicalize())).any(|file| file == real);
    ensure!(
        is_standard_output(path) || !path.canonicalize().is_ok_and(same),
        "{} is the recipe or its art; choose another --out",
        path.display()
    );
    Ok(())
}

/// Replaces the file at `path` with what `fill` writes, or on any error leaves it as it was.
pub(crate) fn file(path: &Path, fill: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let write = |out: &mut dyn Write| {
        let mut out = Witness::new(out);
        let filled = fill(&mut out).and_then(|()| Ok(out.flush()?));
        out.finish()?;
        filled
    };
    let written = match is_standard_output(path) {
        true => write(&mut BufWriter::new(io::stdout())),
        false => write_whole(path, write),
    };
    written.map_err(|error| match error.is::<io::Error>() {
        true => error.context(format!("cannot write {}", path.display())),
        false => error,
    })
}

/// Draws frame number N of an animation on the screen.
type DrawFrame<'a> = &'a mut dyn FnMut(&mut Screen, u32) -> Result<()>;

/// Saves `screen` as each call of `draw` leaves it: as a GIF file if the name says so, or else as PNG.
pub(crate) fn picture(
    path: &Path,
    screen: &mut Screen,
    frames: u32,
    frames_a_second: u16,
    mut draw: impl FnMut(&mut Screen, u32) -> Result<()>,
) -> Result<()> {
    let is_gif = has_ending(path, "gif");
    ensure!(
        !(is_huge(screen) && (frames > 1 || is_gif)),
        "the limit for an animation or a GIF file is {MAX_ANIMATED_PIXELS} pixels a frame, as in 4096x4096"
    );
    ensure!(
        !(is_gif && frames > 1 && frames_a_second > MAX_GIF_FPS),
        "browsers play a GIF file at no more than {MAX_GIF_FPS} frames a second; lower --fps, or write a PNG file"
    );
    ensure!(
        !(is_standard_output(path) && io::stdout().is_terminal()),
        "a terminal cannot show a PNG file; send standard output to a file or a pipe"
    );
    let encode = if is_gif { gif } else { png };
    file(path, |out| {
        encode(out, screen, frames, frames_a_second, &mut draw)
    })
}

fn is_huge(screen: &Screen) -> bool {
    let [width, height] = screen.size().0;
    width * height > MAX_ANIMATED_PIXELS
}

fn png(
    out: &mut dyn Write,
    screen: &mut Screen,
    frames: u32,
    frames_a_second: u16,
    draw: DrawFrame<'_>,
) -> Result<()> {
    let [width, height] = screen.size().0;
    let mut encoder = Encoder::new(out, width, height);
    encoder.set_color(ColorType::Rgba);
    encoder.set_depth(BitDepth::Eight);
    if is_huge(screen) {
        encoder.set_compression(Compression::Fast);
    }
    if frames > 1 {
        encoder.set_animated(frames, 0)?;
        encoder.set_frame_delay(1, frames_a_second)?;
    }
    let mut writer = encoder.write_header()?;
    for frame in 0..frames {
        draw(screen, frame)?;
        // The encoder's stream needs no copy, but garbles any frame after the first.
        if frames == 1 {
            let mut stream = writer.stream_writer_with_size(1 << 16)?;
            write_rows(screen, &mut stream)?;
            stream.finish()?;
        } else {
            let mut copy = Vec::new();
            write_rows(screen, &mut copy)?;
            writer.write_image_data(&copy)?;
        }
    }
    Ok(writer.finish()?)
}

fn gif(
    out: &mut dyn Write,
    screen: &mut Screen,
    frames: u32,
    frames_a_second: u16,
    draw: DrawFrame<'_>,
) -> Result<()> {
    /// The palette is chosen from one pixel in this many.
    const SAMPLING: i32 = 10;

    let [width, height] = screen.size().0.map(|side| side as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    // Delays are in hundredths of a second. Rounding each frame's start keeps the mean rate exact.
    let start = |frame: u32| (f64::from(frame) * 100.0 / f64::from(frames_a_second)).round();
    for frame in 0..frames {
        draw(screen, frame)?;
        let mut copy = Vec::new();
        write_rows(screen, &mut copy)?;
        // GIF has no partial alpha, and the encoder would make even the faintest pixel solid.
        for pixel in copy.chunks_exact_mut(4).filter(|pixel| pixel[3] < 128) {
            pixel.fill(0);
        }
        encoder.write_frame(&gif::Frame {
            delay: (start(frame + 1) - start(frame)) as u16,
            dispose: gif::DisposalMethod::Background,
            ..gif::Frame::from_rgba_speed(width, height, &mut copy, SAMPLING)
        })?;
    }
    encoder.into_inner()?;
    Ok(())
}

fn write_rows(screen: &mut Screen, out: &mut impl Write) -> io::Result<()> {
    let [_, height] = screen.size().0;
    (0..height as usize).try_for_each(|y| out.write_all(screen.row(y).as_flattened()))
}
