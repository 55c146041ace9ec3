//! The text files of a pack, which all describe one list of sheets.

mod godot;
mod json;
mod readme;
mod recipe;
mod tiled;

pub(crate) use godot::godot;
pub(crate) use json::json;
pub(crate) use readme::readme;
pub(crate) use recipe::recipe;
pub(crate) use tiled::tiled;

use multiplane::{Edge, Repeat};

use crate::sheet::SheetStyle;

pub(crate) struct SheetList<'a> {
    /// The biome's.
    pub(crate) id: &'a str,
    /// Of the view that the sheets were drawn for.
    pub(crate) size: [u32; 2],
    /// From far to near.
    pub(crate) entries: &'a [SheetEntry],
}

/// All that is said about a sheet.
pub(crate) struct SheetEntry {
    pub(crate) id: String,
    /// The file's name without its ending. It needs no escaping in any format.
    pub(crate) name: String,
    /// The ids of the layers that it holds.
    pub(crate) layers: Vec<String>,
    pub(crate) size: [u32; 2],
    /// Of the top left corner, from the centre of the view.
    pub(crate) position: [f64; 2],
    pub(crate) repeats: [bool; 2],
    pub(crate) extends: [bool; 2],
    /// Whether all its columns are the same.
    pub(crate) is_level: bool,
    pub(crate) style: SheetStyle,
}

impl SheetEntry {
    pub(crate) fn file(&self) -> String {
        format!("{}.png", self.name)
    }

    const fn repeat(&self) -> Repeat {
        match self.repeats {
            [true, false] => Repeat::X,
            [false, true] => Repeat::Y,
            [true, true] => Repeat::Both,
            [false, false] => Repeat::None,
        }
    }

    fn extend(&self) -> Vec<&'static str> {
        let edges = [Edge::Top, Edge::Bottom].into_iter().zip(self.extends);
        edges
            .filter_map(|(edge, extends)| extends.then_some(edge.name()))
            .collect()
    }
}

/// A name from a recipe, kept from breaking a line or steering a terminal.
pub(crate) fn printable(name: &str) -> String {
    name.replace(char::is_control, " ")
}

/// Without the stray digits that a product of decimals leaves, or the sign of a zero.
fn number(value: f64) -> f64 {
    (value * 1e9).round() / 1e9 + 0.0
}

fn pair([x, y]: [f64; 2]) -> String {
    format!("{}, {}", number(x), number(y))
}
