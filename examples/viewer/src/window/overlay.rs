//! Text over the picture: the settings with their keys, and messages.

use embedded_graphics::mono_font::iso_8859_1::FONT_7X14;
use embedded_graphics::mono_font::{MonoFont, MonoTextStyle};
use embedded_graphics::pixelcolor::Rgb888;
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::Rectangle;
use embedded_graphics::text::{Baseline, Text};

use super::picture::Picture;
use crate::output::printable;
use crate::studio::Tone;

const FONT: &MonoFont<'_> = &FONT_7X14;
/// The room that a letter takes, with the gap between lines.
const CELL: Size = Size::new(FONT.character_size.width, FONT.character_size.height + 2);
const PADDING: u32 = 8;

const KEY: Rgb888 = Rgb888::new(0x8f, 0xd0, 0xff);
const LABEL: Rgb888 = Rgb888::new(0xb0, 0xb4, 0xbc);
const WARNING: Rgb888 = Rgb888::new(0xff, 0xd8, 0x70);
const ERROR: Rgb888 = Rgb888::new(0xff, 0x90, 0x88);

const OTHER_KEYS: [(&str, &str); 5] = [
    ("Shift", "go backward"),
    ("R", "reset the camera"),
    ("S", "save a screenshot"),
    ("H", "hide this"),
    ("Q", "quit"),
];

/// Runs of text, each in a colour.
type Line = Vec<(Rgb888, String)>;

/// Lists the settings and the keys at the top left.
pub(super) fn panel(picture: &mut Picture, settings: &[(&str, &str, String)]) {
    let key = |key: &str| (KEY, format!("{key:<14}"));
    let settings = settings.iter().map(|(keys, name, value)| {
        let value = format!("{:<14.40}", printable(value));
        vec![
            key(keys),
            (LABEL, format!("{name:<9}")),
            (Rgb888::WHITE, value),
        ]
    });
    let others = OTHER_KEYS.map(|(keys, does)| vec![key(keys), (LABEL, does.to_owned())]);
    let lines: Vec<_> = settings.chain([Vec::new()]).chain(others).collect();
    let letters = |line: &Line| line.iter().map(|(_, run)| run.chars().count() as u32).sum();
    let columns: u32 = lines.iter().map(letters).max().unwrap_or_default();
    let size = Size::new(columns * CELL.width + 2 * PADDING, height(&lines));
    write(picture, Rectangle::new(Point::zero(), size), &lines);
}

/// Shows messages along the bottom, wrapped to the window.
pub(super) fn messages<'a>(
    picture: &mut Picture,
    messages: impl Iterator<Item = &'a (Tone, String)>,
) {
    let window = picture.size();
    let columns = (window.width.saturating_sub(2 * PADDING) / CELL.width).max(1);
    let mut lines = Vec::new();
    for (tone, message) in messages {
        let color = match tone {
            Tone::Plain => Rgb888::WHITE,
            Tone::Warning => WARNING,
            Tone::Error => ERROR,
        };
        for line in message.lines() {
            let letters: Vec<_> = line.chars().collect();
            let rows = letters.chunks(columns as usize);
            lines.extend(rows.map(|row| vec![(color, row.iter().collect())]));
        }
    }
    if !lines.is_empty() {
        let size = Size::new(window.width, height(&lines));
        let top = window.height.saturating_sub(size.height) as i32;
        write(picture, Rectangle::new(Point::new(0, top), size), &lines);
    }
}

fn height(lines: &[Line]) -> u32 {
    lines.len() as u32 * CELL.height + 2 * PADDING
}

fn write(picture: &mut Picture, area: Rectangle, lines: &[Line]) {
    picture.shade(area);
    for (row, line) in (0..).zip(lines) {
        let mut pen = area.top_left + Size::new(PADDING, PADDING + row * CELL.height);
        for (color, run) in line {
            let style = MonoTextStyle::new(FONT, *color);
            let Ok(end) = Text::with_baseline(run, pen, style, Baseline::Top).draw(picture);
            pen = end;
        }
    }
}
