//! `backdrop.json`, in export format 1.

use serde_json::json;

use super::{SheetEntry, SheetList, pair};

pub(crate) fn json(list: &SheetList<'_>) -> String {
    let [width, height] = list.size;
    let layers: Vec<_> = list.entries.iter().map(layer).collect();
    let layers = layers.join(",");
    format!("{{ \"format\": 1, \"size\": [{width}, {height}], \"layers\": [{layers}\n] }}\n")
}

fn layer(entry: &SheetEntry) -> String {
    let style = entry.style;
    let keys = [
        ("id", json!(entry.id).to_string()),
        ("file", json!(entry.file()).to_string()),
        ("slot", format!("\"{}\"", style.slot)),
        ("position", format!("[{}]", pair(entry.position))),
        ("parallax", format!("[{}]", pair(style.parallax))),
        ("drift", format!("[{}]", pair(style.drift))),
        ("repeat", format!("\"{}\"", entry.repeat())),
        ("extend", format!("{:?}", entry.extend())),
        ("blend", format!("\"{}\"", style.blend)),
        ("filter", format!("\"{}\"", style.filter)),
    ];
    let keys = keys.map(|(key, value)| format!("\"{key}\": {value}"));
    format!("\n  {{ {} }}", keys.join(", "))
}
