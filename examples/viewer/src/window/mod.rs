//! The window of `multiplane view`.

mod input;
mod overlay;
mod picture;

use std::time::Instant;

use anyhow::{Result, anyhow};
use minifb::{ScaleMode, Window, WindowOptions};
use multiplane::limits::MAX_VIEW_SIDE;

use crate::flags::Size;
use crate::output::note;
use crate::studio::{Studio, Tone};
use input::{Input, Request};
use picture::Picture;

const FRAMES_A_SECOND: usize = 60;
/// After a stall, such as a reload, the world goes on from where it was and does not leap.
const LONGEST_STEP: f64 = 0.1;

/// Runs until the user closes the window.
pub(crate) fn show(mut studio: Studio, title: &str, size: Size) -> Result<()> {
    let mut window = open(title, size)?;
    let mut input = Input::attach(&mut window);
    let mut picture = Picture::default();
    let (mut has_panel, mut last_frame) = (true, Instant::now());
    let mut messages = Vec::new();
    while window.is_open() {
        let (requests, steering) = input.take(&window, picture.magnification());
        for request in requests {
            match request {
                Request::Act(action) => studio.act(action),
                Request::TogglePanel => has_panel ^= true,
                Request::Quit => return Ok(()),
            }
        }
        let seconds = std::mem::replace(&mut last_frame, Instant::now()).elapsed();
        studio.advance(seconds.as_secs_f64().min(LONGEST_STEP), steering);

        let sides = <[usize; 2]>::from(window.get_size());
        let size = Size(sides.map(|side| (side as u32).clamp(1, MAX_VIEW_SIDE)));
        picture.present(size, studio.draw(size)?);
        if has_panel {
            overlay::panel(&mut picture, &studio.settings());
        }
        let earlier = std::mem::replace(&mut messages, studio.messages());
        let is_shown = |(tone, _): &&(Tone, String)| has_panel || *tone != Tone::Warning;
        overlay::messages(&mut picture, messages.iter().filter(is_shown));
        // The terminal keeps them, and has the letters that the overlay's font lacks.
        for (_, message) in messages.iter().filter(|shown| !earlier.contains(shown)) {
            note(format_args!("{message}"));
        }
        window.update_with_buffer(picture.pixels(), size.0[0] as usize, size.0[1] as usize)?;
    }
    Ok(())
}

fn open(title: &str, Size([width, height]): Size) -> Result<Window> {
    let options = WindowOptions {
        resize: true,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window =
        Window::new(title, width as usize, height as usize, options).map_err(|error| {
            anyhow!(
                "there is no display to open a window on ({error}); \
                 `multiplane render RECIPE --out F.png` needs none"
            )
        })?;
    window.set_target_fps(FRAMES_A_SECOND);
    Ok(window)
}
