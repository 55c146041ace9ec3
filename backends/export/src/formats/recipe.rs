//! `backdrop.toml`, which draws the pack again.

use multiplane::limits::MAX_LAYERS;
use toml_writer::ToTomlValue;

use super::{SheetEntry, SheetList, pair};
use crate::notes::{Note, Notes};

pub(crate) fn recipe(list: &SheetList<'_>, notes: &mut Notes) -> String {
    for entry in list.entries.iter().skip(MAX_LAYERS) {
        notes.add(Note::TooManyForRecipe, &entry.id);
    }
    let (id, height) = (list.id.to_toml_value(), list.size[1]);
    let layers: String = list.entries.iter().take(MAX_LAYERS).map(layer).collect();
    format!("format = 1\nid = {id}\ndesign_height = {height}\n{layers}")
}

fn layer(entry: &SheetEntry) -> String {
    let style = entry.style;
    let centre = [0, 1].map(|axis| entry.position[axis] + f64::from(entry.size[axis]) / 2.0);
    let keys = [
        ("id", entry.id.to_toml_value()),
        ("kind", "image".to_toml_value()),
        ("file", entry.file().to_toml_value()),
        ("slot", style.slot.name().to_toml_value()),
        ("position", format!("[{}]", pair(centre))),
        ("parallax", format!("[{}]", pair(style.parallax))),
        ("drift", format!("[{}]", pair(style.drift))),
        ("repeat", entry.repeat().name().to_toml_value()),
        ("extend", entry.extend().to_toml_value()),
        ("composite", style.blend.name().to_toml_value()),
        ("filter", style.filter.name().to_toml_value()),
    ];
    let lines = keys.map(|(key, value)| format!("{key} = {value}\n"));
    format!("\n[[layer]]\n{}", lines.concat())
}
