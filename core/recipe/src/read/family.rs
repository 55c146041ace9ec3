//! `[[family]]` tables and their variants.

use bumpalo::Bump;
use multiplane::limits::MAX_VARIANTS;
use multiplane::{Family, Shape};

use super::Result;
use super::table::{Item, Table};
use crate::art::{Folder, Ink, Outline};
use crate::error::Remark;

/// `svg` and `png` are other spellings of `file`: a file's content decides how it is read.
const FILE_KEYS: [&str; 3] = ["file", "svg", "png"];

pub(super) fn read<'a>(
    table: &Table<'_>,
    arena: &'a Bump,
    folder: &mut Folder,
    doubts: &mut Vec<Remark>,
) -> Result<&'a Family<'a>> {
    table.allow("a family", &["id", "base_density", "size", "variants"])?;
    let id = arena.alloc_str(table.require("id")?.name()?);
    let base_density = table.require("base_density")?.number()?;
    let size = table.require("size")?.pair()?;
    let list = table.require("variants")?;
    let rule = format!("be a list of 1 to {MAX_VARIANTS} paths or files, in brackets");
    let variants = list.elements().ok_or_else(|| list.must(rule))?;
    // The numbers are checked first, since art is slow to load.
    let numbers = Family::baked(id, base_density, size, variants.len());
    numbers.validate().map_err(|error| table.blame(&error))?;

    let mut shapes = Vec::new();
    for variant in &variants {
        shapes.push(match variant.table() {
            Some(table) => file(&table, size[1], arena, folder)?,
            None => path(variant, arena, doubts)?,
        });
    }
    let shapes = arena.alloc_slice_copy(&shapes);
    Ok(arena.alloc(Family::new(id, base_density, size, shapes)))
}

fn path<'a>(item: &Item<'_>, arena: &'a Bump, doubts: &mut Vec<Remark>) -> Result<Shape<'a>> {
    let Some(data) = item.text() else {
        return Err(item.must(r#"hold SVG path data in quotes, or { file = "tree.svg" }"#));
    };
    let ending = data.rsplit_once('.').map(|(_, ending)| ending);
    if ending.is_some_and(|ending| FILE_KEYS.contains(&&*ending.to_lowercase())) {
        return Err(item.must(format!("name a file as {{ file = {data:?} }}")));
    }
    let outline = Outline::parse(data);
    let outline = outline.map_err(|cause| item.remark(format!("`variants`: {cause}")))?;
    if outline.leaves_box() && doubts.len() < MAX_VARIANTS {
        doubts.push(item.remark("this path leaves the 100 x 100 box, and is cut off there"));
    }
    Ok(Shape::path(arena.alloc_slice_copy(outline.segments())))
}

fn file<'a>(
    table: &Table<'_>,
    largest_side: f64,
    arena: &'a Bump,
    folder: &mut Folder,
) -> Result<Shape<'a>> {
    table.allow("a variant", &[&FILE_KEYS[..], &["ink"]].concat())?;
    let mut named = FILE_KEYS.iter().filter_map(|key| table.get(key));
    let item = named.next().map_or_else(|| table.require("file"), Ok)?;
    if let Some(second) = named.next() {
        return Err(second.about_key("a variant names only one file"));
    }
    let ink = table.get("ink").map(|ink| ink.choice(Ink::NAMED));
    let image = folder.load(item.name()?, ink.transpose()?, largest_side);
    let image = image.map_err(|cause| item.remark(cause))?;
    let coverage = arena.alloc_slice_copy(&image.coverage);
    Ok(Shape::coverage(image.width, image.height, coverage))
}
